//! Two wordings, rival lines, prompts and crashes.

use super::*;
use crate::movelist::judge::{ListVerdict, Mistake};
use crate::movelist::read::{self, Pattern};
use crate::puzzle::testing::count;
use crate::solver::Bug;

/// What a recursion prints with one wording for its base case, one for the
/// rest, and a trace on entry.
fn recursion(n: u8, [from, to, via]: [&str; 3], forms: [&str; 3]) -> String {
    let [base, general, trace] = forms.map(|format| {
        format
            .replace("%d", &n.to_string())
            .replace("%f", from)
            .replace("%t", to)
            .replace("%v", via)
    });
    match n {
        1 => trace + &base,
        _ => {
            trace
                + &recursion(n - 1, [from, via, to], forms)
                + &general
                + &recursion(n - 1, [via, to, from], forms)
        }
    }
}

#[test]
fn two_wordings_are_merged_and_rival_lines_are_set_aside() {
    let usual = "Move disk %d from %f to %t\n";
    let forms = [
        [
            "Move disk 1 from rod %f to rod %t\n",
            "Move disk %d from %f to %t\n",
            "",
        ],
        [
            "Move the top disk from %f to %t\n",
            "Disk %d: %f -> %t\n",
            "",
        ],
        [
            "Move 1 disk from %f to %t\n",
            "Move %d disks from %f to %t\n",
            "",
        ],
        [
            "Sposta il disco 1 da %f a %t\n",
            "Muovi %d dalla torre %f alla torre %t\n",
            "",
        ],
        ["base case: %f -> %t\n", "%f -> %t\n", ""],
        [usual, usual, "Moving %d disks from %f to %t\n"],
        [usual, usual, "calling with n=%d, from %f to %t using %v\n"],
        [usual, usual, "n = %d\n"],
        ["%f -> %t\n", "%f -> %t\n", "solve %d: %f -> %t\n"],
        [
            "aro %d de %f a %t\n",
            "aro %d de %f a %t\n",
            "llamada %d de %f a %t\n",
        ],
        [
            "Take %f to %t\nPut %f on %t\n",
            "Take %f to %t\nPut %f on %t\n",
            "",
        ],
        [
            "Move disk %d from %f to %t using %v\n",
            "Move disk %d from %f to %t using %v\n",
            "",
        ],
        [
            "Take disk %d\nMove it from %f to %t\n",
            "Take disk %d\nMove it from %f to %t\n",
            "",
        ],
        ["Move %f to %t (%f%t%v)\n", "Move %f to %t (%f%t%v)\n", ""],
        ["From: %f\nTo: %t\n", "From: %f\nTo: %t\n", ""],
    ];
    let mut failures = Vec::new();
    for (forms, pegs) in forms
        .into_iter()
        .flat_map(|forms| [["A", "C", "B"], ["1", "3", "2"]].map(|pegs| (forms, pegs)))
    {
        for disks in [2, 3, 4, 13] {
            let result = summary(check(&recursion(disks, pegs, forms)));
            if result != format!("optimal {disks}") {
                failures.push(format!("{forms:?} {pegs:?} {disks}: {result}"));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    // A base case that prints half a move leaves a whole solution for one disk
    // fewer.
    for broken in ["Move from %f to\n", "Move from %f to None\n"] {
        assert!(
            check(&recursion(
                4,
                ["A", "C", "B"],
                [broken, "Move from %f to %t\n", ""]
            ))
            .is_err(),
            "{broken}"
        );
    }
    let rivals = recursion(
        3,
        ["A", "C", "B"],
        ["zug %f nach %t\n", "zug %f nach %t\n", "weg %f bis %t\n"],
    );
    assert!(summary(check(&rivals)).starts_with("TwoLists"));
}

#[test]
fn one_move_needs_no_second_to_show_its_shape() {
    for list in [
        "A -> C\n",
        "1 3\n",
        "1\n1 3\n",
        "AC\n",
        "圆盘1：A柱 移到 C柱\n",
        "Mover disco 1 de A a C\n",
        "Mover disco 1 de 1 a 3\n",
        "DEBUG:root:Move disk 1 from A to C\n",
        "[[1, 3]]",
        "Enter the number of disks: Move disk 1 from A to C\n",
        "Start: A  End: C\nMove disk 1 from A to C\nThe tower has been moved from A to C.\n",
        "[\n {\n  \"from\": \"A\",\n  \"to\": \"C\"\n }\n]\n",
    ] {
        assert_eq!(summary(check(list)), "optimal 1", "{list}");
    }
    for title in [
        "Moving 3 disks from A to C\n",
        "Move the tower from A to C\n",
        "Homework 1 2\n",
        "hanoi(3, A, C, B)\nhanoi(2, A, B, C)\n",
    ] {
        assert_eq!(summary(check(title)), "NoMoves at 0", "{title}");
    }
}

#[test]
fn the_caption_of_a_picture_is_not_a_move() {
    for caption in [
        "Source Auxiliary Destination",
        "SOURCE | AUX | TARGET",
        "Start Middle End",
        "Source(A) Aux(B) Dest(C)",
        "Peg 1   Peg 2   Peg 3",
        "Origen Auxiliar Destino",
        "출발 보조 도착",
    ] {
        let pictures = ["  x\n xxx", " xxx   x", "  x  xxx", "      x\n     xxx"];
        let list = pictures.map(|picture| format!("{picture}\n{caption}\n"));
        assert_eq!(summary(check(&list.concat())), "NoMoves at 0", "{caption}");

        let still = format!("  o   |   |\n ooo  |   |\n=========\n{caption}\n").repeat(8);
        assert_eq!(summary(check(&still)), "NoMoves at 0", "{caption}");

        let template = format!("Move disk %d from %f to %t\n  *\n ***\n{caption}\n");
        let with_moves = summary(check(&solution(3, &template, LETTERS)));
        assert_eq!(with_moves, "optimal 3", "{caption}");
    }
}

#[test]
fn a_wrong_list_that_uses_two_pegs_is_still_read() {
    for line in ["A -> C\n", "1 3\n", "Move from A to C\n\n", "de A a C\n"] {
        assert_eq!(summary(check(&line.repeat(7))), "illegal 3", "{line}");
    }
    assert_eq!(
        summary(check(&solution(3, "Move disk %d to %t\n", DIGITS))),
        "NoSource at 1"
    );
}

#[test]
fn the_pattern_that_is_shown_reads_the_list_as_it_was_read() {
    for template in [
        "[%i ms] step %i: move disk %d from %f to %t\n",
        "%d번 원판을 %f에서 %t로\n",
        "{\"to\": \"%t\", \"from\": \"%f\"}\n",
        "(%f, %t), ",
    ] {
        let list = solution(4, template, LETTERS);
        let shown = check(&list).unwrap().reading.format.patterns[0]
            .text
            .clone();
        let pattern = Some(Pattern::new(&shown, &[]).unwrap());
        assert_eq!(
            summary(check_with(
                &list,
                &Options {
                    pattern,
                    ..options()
                }
            )),
            "optimal 4",
            "{shown}"
        );
    }
    for (pattern, template, names) in [
        ("{from}->{to}", "%f -> %t\n", LETTERS),
        ("{from} -> {to}", "%f->%t\n", LETTERS),
        ("{from}{to}", "%f%t\n", DIGITS),
    ] {
        let options = Options {
            pattern: Pattern::new(pattern, &[]).ok(),
            ..options()
        };
        assert_eq!(
            summary(check_with(&solution(3, template, names), &options)),
            "optimal 3",
            "{pattern}"
        );
    }
}

#[test]
fn a_crash_is_never_optimal_and_an_illegal_move_before_it_counts() {
    let crashes = [
        (
            "Error: x\n    at Object.<anonymous> (/tmp/a.js:9:7)\n",
            "a.js:9",
        ),
        (
            "Error: C stack usage 7971092 is too close to the limit\nExecution halted\n",
            "halted",
        ),
        ("Abort trap: 6\n", "Abort"),
        ("double free or corruption (out)\n", "double free"),
        (
            "Traceback (most recent call last):\n  File \"t.py\", line 9, in <module>\n    print(\"Move disk \" + n + \" from \" + a)\nTypeError: no\n",
            "TypeError",
        ),
        (
            "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.hanoi(Main.java:3)\n\tat Main.hanoi(Main.java:3)\n",
            "StackOverflowError",
        ),
        (
            "/tmp/a.js:3\n  hanoi(n - 1, a, c, b);\n  ^\n\nRangeError: Maximum call stack size exceeded\n    at hanoi (/tmp/a.js:3:1)\n    at hanoi (/tmp/a.js:1:3)\n",
            "RangeError",
        ),
        ("Segmentation fault (core dumped)\n", "Segmentation"),
        ("thread 'main' panicked at src/main.rs:2:1:\n", "panicked"),
    ];
    let right = solution(3, "Move disk %d from %f to %t\n", LETTERS);
    for (crash, cause) in crashes {
        for list in [
            format!("{right}{crash}"),
            format!("{crash}{right}"),
            crash.to_owned(),
        ] {
            let fault = check(&list).unwrap_err();
            assert!(
                matches!(fault.cause, read::Cause::Crashed)
                    && fault.source.unwrap().text.contains(cause),
                "{list}"
            );
        }
        assert_eq!(
            summary(check(&format!("3 disks\nA -> B\nA -> B\n{crash}"))),
            "illegal 3"
        );
    }
    assert_eq!(
        summary(check(&format!(
            "Error: enter a positive number\n{right}Errors: 0\n"
        ))),
        "optimal 3"
    );
    let runaway = check_with(
        &"A -> C\n".repeat(200),
        &Options {
            max_moves: 100,
            ..options()
        },
    )
    .unwrap();
    assert_eq!(
        (
            runaway.verdict.moment().unwrap().number,
            runaway.tower.disks()
        ),
        (2, count(2))
    );
}

#[test]
fn another_size_a_move_at_zero_and_another_goal_are_told_apart() {
    let with = |list: String, disks| {
        judge(list.as_bytes(), &options(), Some(count(disks)), |_| {})
            .unwrap()
            .bug
    };
    assert_eq!(
        with(solution(3, "%f %t\n", DIGITS), 4),
        Some(Mistake::OtherSize(count(3)))
    );
    assert_eq!(
        with(solution(5, "disk %d: %f -> %t\n", LETTERS), 3),
        Some(Mistake::OtherSize(count(5)))
    );
    assert_eq!(
        with(solution(4, "disk %z: %f -> %t\n", LETTERS), 3),
        Some(Mistake::Classic(Bug::MoveAtZero))
    );
    for (names, disks) in [LETTERS, ["A", "C", "B"]]
        .into_iter()
        .flat_map(|names| [1, 2, 3].map(|disks| (names, disks)))
    {
        let report = check_with(
            &solution(disks, "%f -> %t\n", names),
            &Options {
                any_goal: true,
                ..options()
            },
        )
        .unwrap();
        assert_eq!(
            (report.verdict, report.tower.dest().to_string()),
            (ListVerdict::Optimal, names[2].to_owned())
        );
    }
}

#[test]
fn an_unknown_prompt_before_the_first_move_does_not_shift_the_numbers() {
    for (disks, after) in (2..=4).cartesian_product(["", "-----\n"]) {
        let list = format!(
            "n: {}",
            solution(
                disks,
                &format!("Mover disco %d de %f a %t\n{after}"),
                DIGITS
            )
        );
        assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
    }
}

#[test]
fn source_that_defines_no_recursion_is_still_source() {
    for source in [
        "#include <stdio.h>\nint main() {\n    printf(\"A -> C\")\n}\n",
        "n = int(input())\n",
    ] {
        assert!(
            matches!(check(source).unwrap_err().cause, read::Cause::SourceCode),
            "{source}"
        );
    }
}

#[test]
fn a_prompt_may_run_into_the_first_word_of_the_first_move() {
    for (template, disks) in ["move disk %d from %f to %t\n", "move from %f to %t\n"]
        .into_iter()
        .flat_map(|template| [1, 2, 3, 5].map(|disks| (template, disks)))
    {
        let list = format!("enter how many rings{}", solution(disks, template, LETTERS));
        assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
    }
}

#[test]
fn wording_may_be_inflected_or_touch_the_pegs() {
    for disks in 1..=4 {
        let counted =
            solution(disks, "%f -> %t (%i moves so far)\n", LETTERS).replacen("moves", "move", 1);
        for list in [
            counted,
            solution(disks, "Move disk %d from T%f to T%t\n", DIGITS),
        ] {
            assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
        }
    }
    let unknown = solution(3, "from source %f to destination %t\n", ["P", "Q", "U"]);
    assert_eq!(summary(check(&unknown)), "UnknownPeg(\"P\") at 1");
}

#[test]
fn lines_that_announce_a_tower_are_not_its_moves() {
    let moves = ["aro %d de %f a %t\n", "Moving %d disks from %f to %t\n"];
    let list = recursion(3, ["A", "C", "B"], [moves[0], moves[0], moves[1]]);
    let announced: String = list
        .split_inclusive('\n')
        .filter(|line| !line.contains("1 disks"))
        .collect();
    assert_eq!(summary(check(&announced)), "optimal 3");
    assert_eq!(
        summary(check(
            &(solution(2, "%f -> %t\n", LETTERS) + "3 disks moved\n")
        )),
        "optimal 2"
    );
}

#[test]
fn a_first_move_with_much_else_in_it_is_an_error_and_no_title() {
    let with_junk = |list: String| list.replacen('\n', " 48 kg, 84 mm, 2 g, nr 28\n", 1);
    for list in [
        with_junk(solution(3, "Paso %i: aro de %f a %t\n", DIGITS)),
        with_junk(format!(
            "Number of disks: {}",
            solution(3, "Move disk %d from %f to %t\n", LETTERS)
        )),
        solution(3, "[%f, %t], ", DIGITS).replacen('1', "\"n/a\"", 1),
    ] {
        assert!(summary(check(&list)).ends_with(" at 1"), "{list}");
    }
}

#[test]
fn a_general_case_that_prints_too_early_is_not_a_trace() {
    for disks in 3..=6 {
        let early = [
            "Take the top disk from %f to %t\n",
            "",
            "Move disk %d from %f to %t\n",
        ];
        let list = recursion(disks, ["A", "C", "B"], early);
        let list: String = list
            .split_inclusive('\n')
            .filter(|line| !line.contains("disk 1"))
            .collect();
        let report = check(&list).unwrap();
        assert_eq!(
            (report.moves, report.bug),
            ((1 << disks) - 1, Some(Mistake::Classic(Bug::MoveFirst)))
        );
    }
}

#[test]
fn lists_with_two_readings_are_refused_and_not_judged_by_either() {
    assert_eq!(
        summary(check(&solution(3, "%f->%d->%t\n", DIGITS))),
        "DiskOrPeg at 1"
    );
    // Both calls before the move; or else a right list with its disk in the middle.
    assert_eq!(
        summary(check("1: 1 -> 2\n1: 2 -> 3\n2: 1 -> 3\n")),
        "DiskOrPeg at 1"
    );
    for disks in 3..=5 {
        let list = recursion(disks, ["A", "C", "B"], ["%f %t\n", "%f -> %t\n", ""]);
        assert!(
            matches!(check(&list).unwrap_err().cause, read::Cause::TwoLists(_)),
            "{list}"
        );
    }
}

#[test]
fn the_input_echoed_above_the_moves_is_a_wrong_count_only_in_a_judges_format() {
    let with =
        |top: &str, names| summary(check(&format!("{top}\n{}", solution(4, "%f %t\n", names))));
    assert_eq!(
        [with("4", LETTERS), with("0", LETTERS), with("4", DIGITS)],
        ["optimal 4", "wrong-count 4", "wrong-count 4"]
    );
}

#[test]
fn a_trace_alone_has_no_moves_and_is_not_a_program_that_moves_too_early() {
    for disks in 3..=5 {
        let list = recursion(
            disks,
            ["A", "C", "B"],
            ["", "", "DEBUG n=%d from=%f to=%t\n"],
        );
        assert_eq!(summary(check(&list)), "NoMoves at 0", "{list}");
    }
}

#[test]
fn a_move_after_a_prompt_is_read_or_refused_and_never_dropped() {
    let moves = solution(3, "%f->%t\n", ["1", "2", "3"]);
    assert_eq!(summary(check(&format!("Disks 1->{moves}"))), "optimal 3");
    assert_eq!(summary(check(&format!("Disks->{moves}"))), "optimal 3");
    for prompt in ["Discos ", "n 3 ", "disks>> ", "Combien? "] {
        let read = summary(check(&format!("{prompt}{moves}")));
        assert!(
            read == "optimal 3" || read.ends_with(" at 1"),
            "{prompt}: {read}"
        );
    }
}

#[test]
fn pegs_with_two_names_each_are_three_pegs() {
    for names in [
        ["A - Home", "B - Shed", "C - Barn"],
        ["Home (A)", "Shed (B)", "Barn (C)"],
        ["1 (red)", "2 (green)", "3 (blue)"],
        ["x", "y", "z"],
    ] {
        assert_eq!(
            summary(check(&solution(3, "Move from %f to %t\n", names))),
            "optimal 3",
            "{names:?}"
        );
    }
}

#[test]
fn a_closing_line_may_begin_with_its_count() {
    let moves = solution(3, "%f -> %t\n", ["A", "B", "C"]);
    assert_eq!(
        summary(check(&format!("{moves}7 is the total of moves\n"))),
        "optimal 3"
    );
    assert_eq!(
        check(&format!("{moves}1 is the total of moves\n"))
            .unwrap()
            .verdict,
        ListVerdict::WrongCount
    );
}
