//! The recursion is judged in whatever form it comes, and nothing false is said
//! of it.

use std::fs;

use regex::Regex;
use serde_json::json;

use super::class::*;
use super::tools::has_tools_for;
use super::{program, run};

const RIGHT: &str = include_str!("../../assets/examples/programs/right.py");

/// Grades each case of a folder's `expected.tsv`, in which an empty field may
/// be anything.
fn assert_expected(folder: &str, sayings: &[(&str, &str)]) {
    let table = fs::read_to_string(format!("tests/programs/{folder}/expected.tsv")).unwrap();
    let mut header = table.lines().next().unwrap().split('\t');
    let never_says = header.position(|column| column == "never_says");
    let split = |arguments: &str| match arguments.strip_prefix("--call ") {
        Some(call) => vec!["--call".to_owned(), call.trim_matches('"').to_owned()],
        None => arguments.split_whitespace().map(str::to_owned).collect(),
    };
    for (fields, row) in graded_table(folder, split) {
        for (field, allowed) in ["verdict", "recursion", "source_line"]
            .into_iter()
            .zip(&fields[2..])
        {
            let found = row[field].to_string().replace('"', "");
            assert!(
                allowed.is_empty() || allowed.split(' ').any(|one| one == found),
                "{row:#}"
            );
        }
        if let Some(pattern) = never_says
            .map(|column| &fields[column])
            .filter(|pattern| !pattern.is_empty())
        {
            let said = ["message", "fix"].map(|field| row[field].as_str().unwrap_or_default());
            assert!(
                !Regex::new(pattern).unwrap().is_match(&said.join("\n")),
                "{row:#}"
            );
        }
        for (_, saying) in sayings.iter().filter(|(file, _)| *file == fields[0]) {
            assert!(row["message"].as_str().unwrap().contains(saying), "{row:#}");
        }
    }
}

#[test]
fn right_recursions_in_any_form() {
    assert_expected(
        "any-form",
        &[
            (
                "hard_coded.java",
                "They are for a tower of 5. With the number of disks on line 9 changed to each size: Your recursion is right for 1 to 4 and 8 disks.",
            ),
            ("ninety.js", "a tower of 90"),
            ("main_never_called.py", "main is never called"),
        ],
    );
}

#[test]
fn programs_that_invite_a_false_sentence() {
    assert_expected(
        "misjudged",
        &[
            ("refuses_eight.py", "right for 1 to 4 disks"),
            (
                "first_move_is_the_mistake.py",
                "Move 1 is the first to leave the solution",
            ),
            ("never_shrinks.py", "No call ever stops"),
            ("same_disk_always_es.py", "Each move's pegs were checked"),
        ],
    );
}

#[test]
fn the_mistakes_of_beginners() {
    assert_expected(
        "beginners",
        &[
            ("missing_braces.c", "The compiler warns on line 3"),
            ("assignment_in_test.c", "`==`"),
            ("returns_too_early.py", "Lines 5, 6 never ran"),
            ("fixed_and_wrong.js", "With 4 disks: Move"),
        ],
    );
}

#[test]
fn an_early_return_is_not_a_fixed_size() {
    if has_tools_for("a.py") {
        let folder = class(&[("a.py", &RIGHT.replace("n == 1", "n >= 1"))]);
        let grades = graded(
            program("grade class").current_dir(&folder),
            &["verdict", "recursion", "source_line"],
        );
        assert_eq!(grades, (1, json!({"a.py": ["unfinished", "wrong", 2]})));
    }
}

#[test]
fn two_bugs_get_two_edits_and_the_file_is_left_as_it_was() {
    if has_tools_for("a.py") {
        let text = RIGHT
            .replace("aux, dest, source)", "source, dest, aux)")
            .replace("n == 1", "n == 2");
        let folder = class(&[("a.py", &text)]);
        let (_, rows) = graded(program("grade class").current_dir(&folder), &["fix"]);
        let added: Vec<&str> = rows["a.py"][0]
            .as_str()
            .unwrap()
            .lines()
            .filter(|line| line.starts_with("+ "))
            .collect();
        assert_eq!(
            added,
            ["+    if n == 1:", "+    hanoi(n - 1, aux, dest, source)"]
        );
        assert_eq!(
            fs::read_to_string(folder.path().join("class/a.py")).unwrap(),
            text
        );
    }
}

#[test]
fn a_missing_call_is_added_where_a_call_makes_the_move() {
    if has_tools_for("a.py") {
        let text = "\
def hanoi(n, a, c, b):
    if n == 1:
        print(a, '->', c)
        return
    hanoi(n - 1, a, b, c)
    hanoi(1, a, c, b)
hanoi(int(input()), 'A', 'C', 'B')
";
        let folder = class(&[("a.py", text)]);
        let (_, rows) = graded(program("grade class").current_dir(&folder), &["fix"]);
        let fix = rows["a.py"][0].as_str().unwrap();
        assert!(fix.contains("\n+    hanoi(n - 1, b, c, a)\n"), "{fix}");
    }
}

#[test]
fn switching_off_one_of_two_solutions_is_not_a_fix() {
    if has_tools_for("a.py") {
        let text = "\
def listed(n, a, c, b):
    if n == 0:
        return []
    return listed(n - 1, a, b, c) + [[a, c]] + listed(n - 1, b, c, a)
print(listed(3, 1, 3, 2))

def printed(n, a, c, b):
    if n == 1:
        print(f'{a}->{c}', end='  ')
    else:
        printed(n - 1, a, b, c)
        printed(1, a, c, b)
        printed(n - 1, a, c, b)
printed(3, 1, 3, 2)
";
        let folder = class(&[("a.py", text)]);
        let (_, rows) = graded(
            program("grade class").current_dir(&folder),
            &["source_line"],
        );
        assert_eq!(rows, json!({"a.py": [null]}));
    }
}

#[test]
fn a_message_that_goes_on_in_the_next_line_is_quoted_whole() {
    if has_tools_for("a.java") {
        let folder = class(&[("Count.java", "public class Count {}")]);
        let (_, rows) = graded(program("grade class").current_dir(&folder), &["message"]);
        let message = rows["Count.java"][0].as_str().unwrap();
        assert!(message.contains("public static void main("), "{message}");
    }
}

#[test]
fn a_bug_in_another_file_is_named_with_that_file() {
    if has_tools_for("a.py") {
        let (function, main) = RIGHT.split_once("\n\n\n").unwrap();
        let folder = class(&[
            ("kim/main.py", &format!("from towers import hanoi\n{main}")),
            (
                "kim/towers.py",
                &function.replace("aux, dest, source)", "source, dest, aux)"),
            ),
        ]);
        let (_, rows) = graded(
            program("grade class").current_dir(&folder),
            &["source_file", "source_line", "fix"],
        );
        let row = &rows["kim/main.py"];
        assert!(
            row[0].as_str().unwrap().ends_with("towers.py") && row[1] == 7,
            "{row}"
        );
        assert!(
            row[2].as_str().unwrap().starts_with("--- a/towers.py\n"),
            "{row}"
        );
    }
}

#[test]
fn without_a_fix_there_are_only_facts_and_no_flags() {
    if has_tools_for("a.py") {
        let text = "def hanoi(n, a, b, c):\n    if n > 0:\n        hanoi(n - 1, a, b, c)\n        print('A -> B')\n        print('B -> A')\n        hanoi(n - 1, a, b, c)\nhanoi(int(input()), 'A', 'C', 'B')\n";
        let counts = "def count(n):\n    return 2 * count(n - 1) + 1 if n else 0\nprint(count(int(input())), 'in all')\n";
        let folder = class(&[("a.py", text), ("b.py", "print('Hello')"), ("c.py", counts)]);
        let grades = graded(
            program("grade class --feedback letters").current_dir(&folder),
            &["source_line", "fix"],
        );
        assert_eq!(
            grades.1,
            json!({"a.py": [null, null], "b.py": [null, null], "c.py": [null, null]})
        );

        let letter = |name: &str| {
            fs::read_to_string(folder.path().join(format!("letters/{name}.feedback.txt"))).unwrap()
        };
        assert!(
            letter("a.py").contains("The list ends after 2 moves")
                && !letter("a.py").contains("The bug"),
            "{}",
            letter("a.py")
        );
        // The quoted run is not always the one that failed first.
        assert!(
            letter("c.py").contains("With 3 disks: Its output begins: 7 in all"),
            "{}",
            letter("c.py")
        );
        assert_eq!(letter("b.py").matches("No moves were found").count(), 1);
        assert!(
            !letter("b.py").contains("--p") && !letter("b.py").contains("--call"),
            "{}",
            letter("b.py")
        );
    }
}

#[test]
fn no_size_is_named_that_a_program_does_not_always_solve() {
    if has_tools_for("a.py") {
        let power = "def power(b, e):\n    return 1 if e == 0 else b * power(b, e - 1)\nprint(power(2, 3))\n";
        let from_zero = "def hanoi(k, a, c, b):\n    if k < 0: return\n    hanoi(k - 1, a, b, c)\n    print('Disk', k + 1, 'from', a, 'to', c)\n    hanoi(k - 1, b, c, a)\nhanoi(3, 'A', 'C', 'B')\n";
        let rows = rows(
            &[
                (
                    "demos.py",
                    &format!("{PY_FUNCTION}hanoi(1, 'A', 'C', 'B')\nhanoi(5, 'A', 'C', 'B')\n"),
                ),
                ("power.py", &format!("{PY_FUNCTION}{power}")),
                ("zero.py", from_zero),
            ],
            &["verdict", "recursion", "message"],
        );
        for (file, verdict, recursion) in [
            ("demos.py", "fixed-size", "right"),
            ("power.py", "unreadable", "right"),
            ("zero.py", "fixed-size", "unknown"),
        ] {
            let row = &rows[file];
            assert!(
                row[0] == verdict
                    && row[1] == recursion
                    && row[2].as_str().unwrap().contains("a tower of") == (file == "zero.py"),
                "{row}"
            );
        }
        assert!(
            rows["zero.py"][2]
                .as_str()
                .unwrap()
                .contains("a tower of 4")
        );
    }
}

#[test]
fn a_tall_tower_of_its_own_is_not_taken_for_a_wrong_small_one() {
    if has_tools_for("a.py") {
        // The sum slows it down, so that a brief run is cut off in the middle.
        let slow = "def hanoi(n, a, c, b):\n    if n == 0: return\n    hanoi(n - 1, a, b, c)\n    print(a, '->', c, '.' * 0 * sum(range(3000)))\n    hanoi(n - 1, b, c, a)\nhanoi(13, 'A', 'C', 'B')\n";
        let rows = rows(&[("a.py", slow)], &["verdict", "recursion"]);
        assert_eq!(rows, json!({"a.py": ["fixed-size", "right"]}));
    }
}

#[test]
fn a_recursion_that_overflows_after_its_last_move_is_not_praised() {
    if has_tools_for("a.py") {
        let main = "def fall(n):\n    fall(n - 2)\nn = int(input())\nhanoi(n, 'A', 'C', 'B')\nif n == 1:\n    fall(n)\n";
        let text = format!("{PY_FUNCTION}{main}");
        let rows = rows(&[("a.py", &text)], &["verdict", "recursion"]);
        assert_eq!(rows, json!({"a.py": ["crashed", "unknown"]}));
    }
}

#[test]
fn a_guessed_call_that_showed_nothing_is_not_quoted_as_the_program_s_own_run() {
    if has_tools_for("a.py") {
        let text = "\
def hanoi(n, a, c, b, moves=None):
    if n == 0:
        return 0
    before = hanoi(n - 1, a, b, c, moves)
    if moves is not None:
        moves.append((a, c))
    return before + 1 + hanoi(n - 1, b, c, a, moves)
def measure(n):
    return 100 + hanoi(n, 'A', 'C', 'B')
if __name__ == '__main__':
    import no_such_plotter
    no_such_plotter.plot(measure(5))
";
        let rows = rows(&[("a.py", text)], &["verdict", "recursion", "message"]);
        let row = &rows["a.py"];
        let message = row[2].as_str().unwrap();
        assert!(row[0] == "crashed" && row[1] == "unknown", "{row}");
        assert!(message.contains("no_such_plotter"), "{row}");
        assert!(!message.contains("never ran"), "{row}");
        assert!(!message.contains("output begins"), "{row}");
    }
}

#[test]
fn an_endless_recursion_on_lists_gets_its_fix() {
    if has_tools_for("a.js") {
        let text = "\
function hanoi(n, from, to, via) {
  if (n === 0) return;
  hanoi(n, from, via, to);
  to.push(from.pop());
  hanoi(n - 1, via, to, from);
}
hanoi(3, [3, 2, 1], [], []);
";
        let rows = rows(&[("a.js", text)], &["recursion", "source_line"]);
        assert_eq!(rows, json!({"a.js": ["wrong", 3]}));
    }
}

#[test]
fn a_game_s_instructions_are_not_its_moves() {
    if has_tools_for("a.py") {
        let endless = "while True: print('> Type one of these: AB, AC, BA, BC, CA, CB')\n";
        let ending = "print('To take a disk from B to C, type BC.')\ninput()\n";
        let asking =
            format!("{PY_FUNCTION}n = int(input())\nwhile True: print('From which peg (1-3)?')\n");
        let rows = rows(
            &[
                ("endless.py", endless),
                ("ending.py", ending),
                ("asking.py", &asking),
            ],
            &["verdict", "recursion"],
        );
        let due = json!({
            "endless.py": ["timeout", "unknown"],
            "ending.py": ["unreadable", "none"],
            "asking.py": ["timeout", "right"],
        });
        assert_eq!(rows, due);
    }
}

#[test]
fn a_loop_that_floods_is_blamed_inside_the_recursion_or_around_it() {
    let python = PY_FUNCTION.replace("if n:", "while n:") + PY_MAIN;
    let around = format!("{PY_FUNCTION}n = int(input())\nwhile n:\n    hanoi(n, 'A', 'C', 'B')\n");
    let javascript = JS_FUNCTION
        .replace("if (n === 0) return;", "while (n > 0) {")
        .replace("\n}", " }\n}")
        + JS_MAIN;
    for (name, text, recursion, line) in [
        ("inside.py", python, "wrong", 2),
        ("around.py", around, "right", 7),
        ("inside.js", javascript, "wrong", 2),
    ] {
        if has_tools_for(name) {
            let row = &rows(&[(name, &text)], &["recursion", "source_line", "message"])[name];
            assert_eq!(
                (&row[0], &row[1]),
                (&json!(recursion), &json!(line)),
                "{row}"
            );
            let message = row[2].as_str().unwrap();
            assert!(
                message.ends_with("it needs `if` where it has `while`."),
                "{row}"
            );
        }
    }
}

#[test]
fn the_call_that_repeats_is_named_though_each_has_a_branch_that_ends() {
    if has_tools_for("a.py") {
        let text = PY_FUNCTION.replace("n - 1, b", "n, b") + PY_MAIN;
        let row = &rows(&[("a.py", &text)], &["message"])["a.py"];
        let due = "The call hanoi(1, 'A', 'C', 'B') on line 5 has the same arguments";
        assert!(row[0].as_str().unwrap().contains(due), "{row}");
    }
}

#[test]
fn the_arguments_show_where_the_pegs_are_in_a_line_without_spaces() {
    if has_tools_for("a.py") {
        let glued = "def f(n, a, c, b):\n  if n:\n    f(n - 1, a, b, c)\n    print(f'Move {n}From {a}to {c}')\n    f(n - 1, b, c, a)\nf(int(input()), 'A', 'C', 'B')\n";
        assert_eq!(
            rows(&[("a.py", glued)], &["verdict"]),
            json!({"a.py": ["optimal"]})
        );
    }
}

#[test]
fn a_crash_at_an_import_shows_nothing_of_the_recursion() {
    if has_tools_for("a.py") {
        let rows = rows(
            &[("a.py", "import no_such_solver\n")],
            &["verdict", "recursion"],
        );
        assert_eq!(rows, json!({"a.py": ["crashed", "unknown"]}));
    }
}

#[test]
fn whole_letters() {
    if !has_tools_for("a.py") {
        return;
    }
    for (name, file, options) in [
        ("wrong_move", "first_move_is_the_mistake.py", "--points 10"),
        (
            "wrong_move_korean",
            "first_move_is_the_mistake.py",
            "--points 10 --lang ko",
        ),
        (
            "wrong_move_without_hints",
            "first_move_is_the_mistake.py",
            "--hints none",
        ),
        ("endless_with_a_line", "never_shrinks.py", "--hints line"),
        ("wrong_caller", "peg_twice_fixed.py", ""),
        ("empty", "empty_stub.py", "--points 10"),
        ("pass", "banner_first.py", "--points 10 --recursive"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        run(program(&format!("grade {file} {options}"))
            .arg("--feedback")
            .arg(folder.path().join("letters"))
            .current_dir("tests/programs/misjudged"));
        let letter = folder.path().join(format!("letters/{file}.feedback.txt"));
        insta::assert_snapshot!(
            format!("letter_{name}"),
            fs::read_to_string(letter).unwrap()
        );
    }
}

#[test]
fn a_recursion_is_not_blamed_for_a_tower_that_we_made_too_tall() {
    if has_tools_for("a.py") {
        let slots = "def hanoi(n, a, b, c):\n  if n:\n    hanoi(n - 1, a, c, b)\n    top = next(i for i, disk in enumerate(a) if disk)\n    free = max([0] + [i for i, disk in enumerate(c) if not disk])\n    c[free], a[top] = a[top], 0\n    hanoi(n - 1, b, a, c)\na, b, c = [1, 2, 3], [0, 0, 0], [0, 0, 0]\nhanoi(len(a), a, b, c)\n";
        assert_ne!(
            rows(&[("a.py", slots)], &["recursion"]),
            json!({"a.py": ["wrong"]})
        );
    }
}

#[test]
fn the_same_wrong_peg_in_both_moves_is_mended_there() {
    if has_tools_for("a.py") {
        let text = "def f(n, a, b, c):\n  if n == 1:\n    print(a, '->', b)\n    return\n  f(n - 1, a, c, b)\n  print(a, '->', b)\n  f(n - 1, b, a, c)\nf(int(input()), 'A', 'B', 'C')\n";
        let rows = rows(&[("a.py", text)], &["fix"]);
        let fix = rows["a.py"][0].as_str().unwrap();
        let added: Vec<&str> = fix.lines().filter(|line| line.starts_with("+ ")).collect();
        assert_eq!(added, ["+    print(a, '->', c)", "+  print(a, '->', c)"]);
    }
}

#[test]
fn a_fix_ends_on_the_peg_that_the_program_calls_its_goal() {
    if has_tools_for("a.py") {
        let text = "def f(n, source, target, spare):\n  if n == 1:\n    print(source, '->', spare)\n    return\n  f(n - 1, source, spare, target)\n  print(source, '->', spare)\n  f(n - 1, spare, target, source)\nf(4, 'A', 'C', 'B')\n";
        assert_eq!(
            rows(&[("a.py", text)], &["source_line"]),
            json!({"a.py": [3]})
        );
    }
}
