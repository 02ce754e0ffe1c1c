//! Wording that nobody has taught the reader, rival lines, boards, several runs and crashes.

use fastrand::Rng;

use super::*;
use crate::movelist::judge::{Mistake, Verdict};
use crate::movelist::read::{self, Pattern};
use crate::puzzle::testing::count;
use crate::puzzle::{Board, Peg};
use crate::solver::Bug;

const SCRIPTS: [&str; 5] =
    ["bdfghjklmpqruvwxz", "бвгджзклмнпф", "βγδζθλμξπφψ", "移動盘柱从到将把步", "ぁかきくけこさしすせそ"];

/// A program's way of printing, made up from a seed.
struct Invention {
    random: Rng,
    template: String,
    names: [&'static str; 3],
    title: String,
    footer: String,
    trace: Option<String>,
}

fn words(random: &mut Rng, script: &str, how_many: std::ops::Range<usize>) -> String {
    let letters: Vec<char> = script.chars().collect();
    let word = |random: &mut Rng| {
        (0..random.usize(3..7)).map(|_| letters[random.usize(..letters.len())]).collect::<String>()
    };
    (0..random.usize(how_many)).map(|_| word(random) + " ").collect()
}

impl Invention {
    fn new(seed: u64) -> Invention {
        let random = &mut Rng::with_seed(seed);
        let script = random.choice(SCRIPTS).unwrap();
        let noise = random
            .choice(["", "", "%i. ", "[%rms] ", "[10:%r:%r] ", "[1] ", "(%p) ", "0.0%r | %i | "])
            .unwrap();
        let disk = if random.bool() { format!("%d {}", words(random, script, 1..3)) } else { String::new() };
        let link = if random.bool() {
            words(random, script, 1..3)
        } else {
            random.choice(["-> ", "=> ", "→ ", "a "]).unwrap().to_owned()
        };
        let template = format!(
            "{noise}{}{disk}%f {link}%t {}\n",
            words(random, script, 1..4),
            words(random, script, 0..3)
        );
        let around = |random: &mut Rng| {
            let detail = random.choice(["", "2024-03-05", "A C", "A -> C", "17", "1 3"]).unwrap();
            (0..random.usize(..3))
                .map(|_| format!("{}{detail} {}\n", words(random, script, 2..6), words(random, script, 0..2)))
                .collect::<String>()
        };
        let trace = random
            .choice([None, None, Some("DEBUG n=%n from=%f to=%t\n"), Some("hanoi(%n, %f, %t, %v)\n")])
            .unwrap();
        let (names, title, footer) =
            (random.choice([LETTERS, DIGITS]).unwrap(), around(random), around(random));
        Invention { random: random.clone(), template, names, title, footer, trace: trace.map(str::to_owned) }
    }

    /// Every line, and whether it is a move.
    fn print(&mut self, n: u8, depth: u8, [from, to, via]: [usize; 3], lines: &mut Vec<(String, bool)>) {
        let names = self.names;
        let fill = |text: &str| {
            text.replace("%f", names[from])
                .replace("%t", names[to])
                .replace("%v", names[via])
                .replace("%n", &n.to_string())
        };
        lines.extend(self.trace.as_deref().map(|trace| (fill(trace), false)));
        if n > 1 {
            self.print(n - 1, depth + 1, [from, via, to], lines);
        }
        let number = lines.iter().filter(|(_, is_move)| *is_move).count() + 1;
        let line = fill(&self.template)
            .replace("%d", &n.to_string())
            .replace("%i", &number.to_string())
            .replace("%p", &depth.to_string());
        lines.push((line.replace("%r", &self.random.u8(..60).to_string()), true));
        if n > 1 {
            self.print(n - 1, depth + 1, [via, to, from], lines);
        }
    }
}

#[test]
fn an_invented_wording_is_optimal_until_one_move_is_dropped_reversed_or_damaged() {
    let mut failures = Vec::new();
    for seed in 0..1500 {
        let (mut invention, mut lines) = (Invention::new(seed), Vec::new());
        let disks = invention.random.u8(2..=6);
        invention.print(disks, 0, [0, 2, 1], &mut lines);
        let Invention { mut random, title, footer, template, names, .. } = invention;
        let list = |lines: &[(String, bool)]| {
            format!("{title}{}{footer}", lines.iter().map(|(line, _)| line.as_str()).collect::<String>())
        };
        let result = summary(check(&list(&lines)));
        failures.extend(
            (result != format!("optimal {disks}"))
                .then(|| format!("{seed}: {result}\n{}", list(&lines[..lines.len().min(8)]))),
        );

        let moves: Vec<usize> = (0..lines.len()).filter(|&index| lines[index].1).collect();
        let number = random.usize(..moves.len());
        let (made, whole) = (iterative_solution(tower(disks))[number], &lines[moves[number]].0);
        let link = template.split_once("%f").unwrap().1.split_once("%t").unwrap().0;
        let (from, to) = (names[made.from.index()], names[made.to.index()]);
        let route = format!("{from}{link}{to}");
        for wrong in [
            String::new(),
            whole.replace(&route, &format!("{to}{link}{from}")),
            whole.replace(&route, &format!("{from}{link}")),
            whole.replace(&route, &format!("{from}{link}9")),
        ] {
            let mut lines = lines.clone();
            lines[moves[number]].0 = wrong;
            failures.extend(
                summary(check(&list(&lines)))
                    .starts_with("optimal")
                    .then(|| format!("{seed}: passes\n{}", list(&lines))),
            );
        }
    }
    assert!(
        failures.is_empty(),
        "{} failures:\n{}",
        failures.len(),
        failures[..failures.len().min(10)].join("\n")
    );
}

/// What a recursion prints with one wording for its base case, one for the rest, and a trace on entry.
fn recursion(n: u8, [from, to, via]: [&str; 3], forms: [&str; 3]) -> String {
    let [base, general, trace] = forms.map(|form| {
        form.replace("%d", &n.to_string()).replace("%f", from).replace("%t", to).replace("%v", via)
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
        ["Move disk 1 from rod %f to rod %t\n", "Move disk %d from %f to %t\n", ""],
        ["Move the top disk from %f to %t\n", "Disk %d: %f -> %t\n", ""],
        ["Move 1 disk from %f to %t\n", "Move %d disks from %f to %t\n", ""],
        ["Sposta il disco 1 da %f a %t\n", "Muovi %d dalla torre %f alla torre %t\n", ""],
        ["base case: %f -> %t\n", "%f -> %t\n", ""],
        [usual, usual, "Moving %d disks from %f to %t\n"],
        [usual, usual, "calling with n=%d, from %f to %t using %v\n"],
        [usual, usual, "n = %d\n"],
        ["%f -> %t\n", "%f -> %t\n", "solve %d: %f -> %t\n"],
        ["aro %d de %f a %t\n", "aro %d de %f a %t\n", "llamada %d de %f a %t\n"],
        ["Take %f to %t\nPut %f on %t\n", "Take %f to %t\nPut %f on %t\n", ""],
        ["Move disk %d from %f to %t using %v\n", "Move disk %d from %f to %t using %v\n", ""],
        ["Take disk %d\nMove it from %f to %t\n", "Take disk %d\nMove it from %f to %t\n", ""],
        ["Move %f to %t (%f%t%v)\n", "Move %f to %t (%f%t%v)\n", ""],
        ["From: %f\nTo: %t\n", "From: %f\nTo: %t\n", ""],
    ];
    let mut failures = Vec::new();
    for (forms, pegs) in
        forms.into_iter().flat_map(|forms| [["A", "C", "B"], ["1", "3", "2"]].map(|pegs| (forms, pegs)))
    {
        for disks in [2, 3, 4, 13] {
            let result = summary(check(&recursion(disks, pegs, forms)));
            failures.extend(
                (result != format!("optimal {disks}"))
                    .then(|| format!("{forms:?} {pegs:?} {disks}: {result}")),
            );
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    // A base case that prints half a move leaves a whole solution for one disk fewer.
    for broken in ["Move from %f to\n", "Move from %f to None\n"] {
        assert!(
            check(&recursion(4, ["A", "C", "B"], [broken, "Move from %f to %t\n", ""])).is_err(),
            "{broken}"
        );
    }
    let rivals = recursion(3, ["A", "C", "B"], ["zug %f nach %t\n", "zug %f nach %t\n", "weg %f bis %t\n"]);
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
fn a_wrong_list_that_uses_two_pegs_is_still_read() {
    for line in ["A -> C\n", "1 3\n", "Move from A to C\n\n", "de A a C\n"] {
        assert_eq!(summary(check(&line.repeat(7))), "illegal 3", "{line}");
    }
    assert_eq!(summary(check(&solution(3, "Move disk %d to %t\n", DIGITS))), "NoSource at 1");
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
        let shown = check(&list).unwrap().reading.form.patterns[0].text.clone();
        let pattern = Some(Pattern::new(&shown, &[]).unwrap());
        assert_eq!(summary(check_with(&list, &Options { pattern, ..options() })), "optimal 4", "{shown}");
    }
    for (pattern, template, names) in [
        ("{from}->{to}", "%f -> %t\n", LETTERS),
        ("{from} -> {to}", "%f->%t\n", LETTERS),
        ("{from}{to}", "%f%t\n", DIGITS),
    ] {
        let options = Options { pattern: Pattern::new(pattern, &[]).ok(), ..options() };
        assert_eq!(summary(check_with(&solution(3, template, names), &options)), "optimal 3", "{pattern}");
    }
}

fn boards(disks: u8, moves: &[Move], form: &str) -> Vec<String> {
    let drawn = |board: &Board| {
        Peg::ALL.into_iter().fold(form.to_owned(), |text, peg| {
            text.replace(
                &format!("%{peg}"),
                &board.stack(peg).map(|disk| disk.to_string()).collect::<Vec<_>>().join(", "),
            )
        })
    };
    let mut board = tower(disks).start();
    [drawn(&board)]
        .into_iter()
        .chain(moves.iter().map(|&made| board.apply(made).map(|()| drawn(&board)).unwrap()))
        .collect()
}

#[test]
fn boards_alone_are_read_from_their_differences() {
    let forms = [
        "[%A] [%B] [%C]\n",
        "{'C': [%C], 'A': [%A], 'B': [%B]}\n",
        "A: [%A]\nB: [%B]\nC: [%C]\n\n",
        "Peg 1: %A\nPeg 2: %B\nPeg 3: %C\n",
        "Source [%A] Helper [%B] Target [%C]\n",
        "Rod A: %A\nRod B: %B\nRod C: %C\n---\n",
        "[[%A], [%B], [%C]], ",
        "[\n [\n%A\n ],\n [\n%B\n ],\n [%C]\n],\n",
    ];
    for (form, disks) in forms.into_iter().flat_map(|form| [1, 2, 3, 6, 12].map(|disks| (form, disks))) {
        let mut boards = boards(disks, &iterative_solution(tower(disks)), form);
        assert_eq!(summary(check(&boards.concat())), format!("optimal {disks}"), "{form}");
        assert_eq!(summary(check(&boards[1..].concat())), format!("optimal {disks}"), "{form}");
        if disks > 2 {
            assert_eq!(summary(check(&boards[..5].concat())), format!("unfinished {disks}"), "{form}");
            boards.remove(2);
            assert!(summary(check(&boards.concat())).starts_with("BoardsApart"), "{form}");
        }
    }
    assert_eq!(summary(check("[2, 1] [] []\n[2] [] [1]\n[] [] [1, 2]\n")), "illegal 2");
}

#[test]
fn a_step_and_its_disk_above_each_board_are_not_two_pegs() {
    for disks in 1..=3 {
        let moves = iterative_solution(tower(disks));
        let boards = boards(disks, &moves, "Source: %A\nTarget: %C\nSpare: %B\n\n");
        let steps = (1..)
            .zip(&moves)
            .map(|(step, made)| format!("Step {step}: disk {}\n{}", made.disk, boards[step]));
        let list = boards[0].clone() + &steps.collect::<String>();
        assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
    }
}

#[test]
fn a_board_on_the_line_of_its_move_is_passed_over() {
    for (form, disks) in [" [%A] [%B] [%C]\n", ": A=[%A] B=[%B] C=[%C]\n"]
        .into_iter()
        .flat_map(|form| [1, 2, 3, 5].map(|disks| (form, disks)))
    {
        let moves = iterative_solution(tower(disks));
        let lines = moves
            .iter()
            .zip(&boards(disks, &moves, form)[1..])
            .map(|(made, board)| format!("{} -> {}{board}", made.from, made.to))
            .collect::<String>();
        assert_eq!(summary(check(&lines)), format!("optimal {disks}"), "{lines}");
    }
}

#[test]
fn each_of_several_runs_is_judged() {
    let layouts = [
        ("n = %n\n", ""),
        ("", "\n"),
        ("Enter the number of disks: %n\n", "Total moves: %m\n"),
        ("%m\n", ""),
        ("", "Solved %n disks in %m moves\n"),
        ("Torre con %n discos\n", ""),
    ];
    for ((heading, footer), template) in layouts
        .into_iter()
        .flat_map(|layout| ["%f %t\n", "disk %d: %f -> %t\n"].map(|template| (layout, template)))
    {
        let run = |disks: u8, moves: &[Move]| {
            let fill =
                |text: &str| text.replace("%n", &disks.to_string()).replace("%m", &moves.len().to_string());
            fill(heading) + &printed(moves, template, DIGITS) + &fill(footer)
        };
        let [one, two, three, four] = [1, 2, 3, 4].map(|disks| run(disks, &iterative_solution(tower(disks))));
        let report = check(&format!("{one}{two}{three}{four}")).unwrap();
        assert_eq!(
            (report.verdict, report.run, report.moves),
            (Verdict::Optimal, (4, 4), 15),
            "{heading}{template}{footer}"
        );
        let mut moves = iterative_solution(tower(3));
        moves.swap(2, 4);
        assert!(
            !summary(check(&format!("{two}{}{four}", run(3, &moves)))).starts_with("optimal"),
            "{heading}{template}{footer}"
        );
    }
    // A remark in the middle of one run does not end it.
    assert_eq!(
        summary(check("A -> C\nA -> B\nC -> B\nhalf way there\nA -> C\nB -> A\nB -> C\nA -> C\n")),
        "optimal 3"
    );
}

#[test]
fn a_crash_is_never_optimal_and_an_illegal_move_before_it_counts() {
    let crashes = [
        ("Error: x\n    at Object.<anonymous> (/tmp/a.js:9:7)\n", "a.js:9"),
        ("Error: C stack usage 7971092 is too close to the limit\nExecution halted\n", "halted"),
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
        for list in [format!("{right}{crash}"), format!("{crash}{right}"), crash.to_owned()] {
            let fault = check(&list).unwrap_err();
            assert!(
                matches!(fault.cause, read::Cause::Crashed) && fault.source.unwrap().text.contains(cause),
                "{list}"
            );
        }
        assert_eq!(summary(check(&format!("3 disks\nA -> B\nA -> B\n{crash}"))), "illegal 3");
    }
    assert_eq!(summary(check(&format!("Error: enter a positive number\n{right}Errors: 0\n"))), "optimal 3");
    let runaway = check_with(&"A -> C\n".repeat(200), &Options { most_moves: 100, ..options() }).unwrap();
    assert_eq!((runaway.verdict.moment().unwrap().number, runaway.tower.disks()), (2, count(2)));
}

#[test]
fn another_size_a_move_at_zero_and_another_goal_are_told_apart() {
    let with =
        |list: String, disks| judge(list.as_bytes(), &options(), Some(count(disks)), |_| {}).unwrap().bug;
    assert_eq!(with(solution(3, "%f %t\n", DIGITS), 4), Some(Mistake::OtherSize(count(3))));
    assert_eq!(with(solution(5, "disk %d: %f -> %t\n", LETTERS), 3), Some(Mistake::OtherSize(count(5))));
    assert_eq!(with(solution(4, "disk %z: %f -> %t\n", LETTERS), 3), Some(Mistake::Classic(Bug::MoveAtZero)));
    for (names, disks) in
        [LETTERS, ["A", "C", "B"]].into_iter().flat_map(|names| [1, 2, 3].map(|disks| (names, disks)))
    {
        let report =
            check_with(&solution(disks, "%f -> %t\n", names), &Options { any_goal: true, ..options() })
                .unwrap();
        assert_eq!(
            (report.verdict, report.tower.dest().to_string()),
            (Verdict::Optimal, names[2].to_owned())
        );
    }
}

#[test]
fn an_unknown_prompt_before_the_first_move_does_not_shift_the_numbers() {
    for disks in 2..=4 {
        let list = format!("n: {}", solution(disks, "Mover disco %d de %f a %t\n", DIGITS));
        assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
    }
}

#[test]
fn source_that_defines_no_recursion_is_still_source() {
    for source in ["#include <stdio.h>\nint main() {\n    printf(\"A -> C\")\n}\n", "n = int(input())\n"] {
        assert!(matches!(check(source).unwrap_err().cause, read::Cause::SourceCode), "{source}");
    }
}

#[test]
fn a_broken_move_is_seen_among_commentary_that_is_skimmed() {
    let list = solution(5, "  DEBUG n=%d from=%f to=%t\nMove disk %d from %f to %t\n", LETTERS);
    assert_eq!(summary(check(&list)), "optimal 5");
    let broken = list.replace("Move disk 5 from A to C", "Move disk 5 from A to");
    assert_eq!(check(&broken).unwrap_err().source.unwrap().line, 32);
}

#[test]
fn a_numbered_peg_and_its_disks_are_not_a_move() {
    let boards = "Pino 1:[1]\nPino 2:[]\nPino 3:[]\nPino 1:[]\nPino 2:[]\nPino 3:[1]\n";
    assert_eq!(summary(check(boards)), "optimal 1");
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
        let counted = solution(disks, "%f -> %t (%i moves so far)\n", LETTERS).replacen("moves", "move", 1);
        for list in [counted, solution(disks, "Move disk %d from T%f to T%t\n", DIGITS)] {
            assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
        }
    }
    let unknown = solution(3, "from source %f to destination %t\n", ["X", "Y", "Z"]);
    assert_eq!(summary(check(&unknown)), "UnknownPeg(\"X\") at 1");
}

#[test]
fn a_title_that_names_two_pegs_does_not_hide_boards_or_moves_across_lines() {
    let moves = iterative_solution(tower(3));
    for list in
        [boards(3, &moves, "[%A] [%B] [%C]\n").concat(), printed(&moves, "From: %f\nTo: %t\n", LETTERS)]
    {
        assert_eq!(summary(check(&format!("Going from A to C\n{list}"))), "optimal 3", "{list}");
    }
}

#[test]
fn runs_may_be_parted_by_boards_or_by_a_prompt_in_unknown_words() {
    let run = |disks: u8, [before, after]: [&str; 2]| {
        let boards = boards(disks, &iterative_solution(tower(disks)), "[%A] [%B] [%C]\n");
        let moves = solution(disks, "aro %d de %f a %t\n", DIGITS);
        before.replace("%B", &boards[0]) + &moves + &after.replace("%B", &boards[boards.len() - 1])
    };
    for layout in [["%B", ""], ["", "%B"], ["%B", "%B"], ["Cuantos aros: ", "Fin\n"]] {
        let report = check(&[2, 3, 4].map(|disks| run(disks, layout)).concat()).unwrap();
        assert_eq!((report.verdict, report.run, report.moves), (Verdict::Optimal, (3, 3), 15), "{layout:?}");
    }
}

#[test]
fn lines_that_announce_a_tower_are_not_its_moves() {
    let moves = ["aro %d de %f a %t\n", "Moving %d disks from %f to %t\n"];
    let list = recursion(3, ["A", "C", "B"], [moves[0], moves[0], moves[1]]);
    let announced: String = list.split_inclusive('\n').filter(|line| !line.contains("1 disks")).collect();
    assert_eq!(summary(check(&announced)), "optimal 3");
    assert_eq!(summary(check(&(solution(2, "%f -> %t\n", LETTERS) + "3 disks moved\n"))), "optimal 2");
}

/// The short cut takes only moves that are spaced exactly as a recent one was.
#[test]
fn a_long_list_reads_the_same_with_and_without_the_short_cut() {
    let read = |list: &str| {
        let mut moves = Vec::new();
        let outcome = judge(list.as_bytes(), &options(), None, |entry| {
            moves.push((entry.attempt, entry.source().line))
        });
        (summary(outcome), moves)
    };
    for template in
        ["%i. disk %d:_%f -> %t\n", "%f_%t\n", "(%f,_%t), ", " {\n  \"from\":_%f,\n  \"to\": %t\n },\n"]
    {
        let (list, random) = (solution(15, template, DIGITS), &mut Rng::with_seed(1));
        let uneven: String = list
            .split_inclusive('_')
            .map(|part| part.replace('_', &" ".repeat(random.usize(1..30))))
            .collect();
        let even = read(&list.replace('_', " "));
        assert!(even.0 == "optimal 15" && even == read(&uneven), "{template}");
    }
}

#[test]
fn a_first_move_with_much_else_in_it_is_an_error_and_no_title() {
    let with_junk = |list: String| list.replacen('\n', " 48 kg, 84 mm, 2 g, nr 28\n", 1);
    for list in [
        with_junk(solution(3, "Paso %i: aro de %f a %t\n", DIGITS)),
        with_junk(format!("Number of disks: {}", solution(3, "Move disk %d from %f to %t\n", LETTERS))),
        solution(3, "[%f, %t], ", DIGITS).replacen('1', "\"n/a\"", 1),
    ] {
        assert!(summary(check(&list)).ends_with(" at 1"), "{list}");
    }
}

#[test]
fn a_general_case_that_prints_too_early_is_not_a_trace() {
    for disks in 3..=6 {
        let early = ["Take the top disk from %f to %t\n", "", "Move disk %d from %f to %t\n"];
        let list = recursion(disks, ["A", "C", "B"], early);
        let list: String = list.split_inclusive('\n').filter(|line| !line.contains("disk 1")).collect();
        let report = check(&list).unwrap();
        assert_eq!((report.moves, report.bug), ((1 << disks) - 1, Some(Mistake::Classic(Bug::MoveFirst))));
    }
}

#[test]
fn a_wrong_program_that_piles_its_disks_up_early_is_still_one_run() {
    for separator in [" ", "\n"] {
        let boards = ["[3, 2] [] [1]", "[3] [] [1, 2]"].into_iter().chain(["[] [] [1, 2, 3]"; 5]);
        let list: String = [1, 2, 1, 3, 1, 2, 1]
            .iter()
            .zip(boards)
            .map(|(disk, board)| format!("disk {disk}: A -> C{separator}{board}\n"))
            .collect();
        let report = check(&list).unwrap();
        assert_eq!((report.run, report.bug), ((1, 1), Some(Mistake::BothCalls)), "{list}");
    }
}
