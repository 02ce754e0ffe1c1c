//! The recursion is judged in whatever form it comes, and nothing false is said
//! of it.

use std::fs;

use serde_json::{Value, json};

use super::class::*;
use super::tools::has_tools_for;
use super::{program, run};

const RIGHT: &str = include_str!("../../assets/examples/programs/right.py");

/// Grades each case of a folder's `expected.tsv`, in which an empty field may
/// be anything.
fn assert_expected(folder: &str, sayings: &[(&str, &str)]) {
    let folder = format!("tests/programs/{folder}");
    for case in fs::read_to_string(format!("{folder}/expected.tsv"))
        .unwrap()
        .lines()
        .skip(1)
    {
        let fields: Vec<&str> = case.split('\t').collect();
        if !has_tools_for(fields[0]) {
            continue;
        }
        let call = fields[1]
            .strip_prefix("--call ")
            .map(|call| format!("--call={}", call.trim_matches('"')));
        let (_, output, _) = run(program("grade --format json")
            .arg(fields[0])
            .args(call)
            .current_dir(&folder));
        let row: Value = serde_json::from_str(&output).unwrap();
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
                "Your recursion is right for 1 to 4 and 8 disks. But the program always solves 5: line 9 should read the number.",
            ),
            ("ninety.js", "always solves 90"),
            ("main_never_called.py", "main is never called"),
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
            ("fixed_and_wrong.js", "With 4 disks: Move 4"),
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
            letter("a.py").contains("Its output begins: A -> B")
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
                    && !row[2].as_str().unwrap().contains("always solves"),
                "{row}"
            );
        }
        assert!(
            rows["zero.py"][2]
                .as_str()
                .unwrap()
                .contains("move 4 disks")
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
