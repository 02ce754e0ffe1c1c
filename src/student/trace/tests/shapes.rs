//! Programs that are not written as ours are.

use crate::i18n::Lang;
use crate::puzzle::Peg::{A, B};
use crate::puzzle::Tower;
use crate::puzzle::testing::{iterative_solution, tower};
use crate::recording::{Ending, StopKind};
use crate::student::runner::RunFailure;
use crate::student::trace::testing::{analysis, has_tools_for, take, task};
use crate::student::trace::{Analysis, BoardStatus};

const RIGHT: &str = include_str!("../../../../assets/examples/programs/right.py");

/// Each with its file's name and its `--call`.
pub fn shapes() -> impl Iterator<Item = (&'static str, Option<&'static str>, &'static str)> {
    let shapes = include_str!("../../../../tests/programs/shapes.txt")
        .split("\n==== ")
        .skip(1)
        .map(|shape| {
            let (heading, text) = shape.split_once('\n').unwrap();
            heading
                .split_once(' ')
                .map_or((heading, None, text), |(file, call)| {
                    (file, Some(call), text)
                })
        });
    shapes.filter(|(file, ..)| has_tools_for(file))
}

#[test]
fn every_shape_is_solved_with_each_move_tied_to_its_line_and_call() {
    for ((file, call, text), disks) in shapes().zip([4, 3].into_iter().cycle()) {
        let Analysis {
            recording,
            findings,
        } = Analysis::new(&task(disks), &take(file, text, disks, call));
        let solution = iterative_solution(tower(disks));
        assert_eq!(
            (recording.ending, recording.history.moves()),
            (Ending::Solved, &solution[..]),
            "{file}: {:?}",
            findings.failure
        );
        assert_eq!(
            (findings.is_wrong, recording.first_violation),
            (false, None),
            "{file}"
        );
        assert_eq!(
            recording
                .call(recording.root)
                .job
                .and_then(|job| job.tower()),
            Some(tower(disks)),
            "{file}"
        );
        for (stop, due) in recording
            .stops
            .iter()
            .filter(|stop| stop.kind == StopKind::Moved)
            .zip(solution)
        {
            assert!(
                text.lines()
                    .nth(stop.line.0 as usize - 1)
                    .unwrap()
                    .contains("MOVES"),
                "{file}: {stop:?}"
            );
            let own = recording
                .calls
                .owner(stop.call)
                .unwrap()
                .1
                .tower()
                .unwrap()
                .own_move();
            assert!(
                own == due || file == "loop_for_a_call.py",
                "{file}: {own:?} for {due:?}"
            );
        }
    }
}

#[test]
fn the_board_follows_a_number_and_a_goal_of_the_program_s_own() {
    if has_tools_for("a.py") {
        let analysis = analysis(
            "a.py",
            &RIGHT.replace(
                "int(input(\"How many disks? \")), \"A\", \"C\", \"B\"",
                "5, 'A', 'B', 'C'",
            ),
            3,
        );
        assert_eq!(
            (Some(analysis.recording.tower), analysis.recording.ending),
            (Tower::new(tower(5).disks(), A, B), Ending::Solved)
        );
    }
}

#[test]
fn a_recursion_with_no_moves_has_calls_and_no_board() {
    for (file, text) in [
        (
            "a.py",
            "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(int(input())))",
        ),
        (
            "a.js",
            "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(3));",
        ),
        (
            "a.c",
            "int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\nint main() { return fib(3) - 2; }",
        ),
        (
            "A.java",
            "class A {\nstatic int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\npublic static void main(String[] a) { fib(3); } }",
        ),
    ] {
        if has_tools_for(file) {
            let Analysis {
                recording,
                findings,
            } = analysis(file, text, 3);
            let calls: Vec<(usize, String)> = recording.calls[1..]
                .iter()
                .map(|call| (call.depth, findings.listing.call(call)))
                .collect();
            assert_eq!(
                calls,
                [(2, 3), (3, 2), (4, 1), (4, 0), (3, 1)]
                    .map(|(depth, n)| (depth, format!("fib({n})"))),
                "{file}"
            );
            assert!(
                matches!(
                    (findings.stage, recording.ending, findings.is_wrong),
                    (BoardStatus::NotHanoi, Ending::Ended, false)
                ),
                "{file}"
            );
        }
    }
}

#[test]
fn a_wrong_program_of_another_shape_is_shown_up_to_its_illegal_move() {
    if let Some((file, _, text)) = shapes().find(|(file, ..)| *file == "loop_for_a_call.py") {
        let Analysis {
            recording,
            findings,
        } = analysis(file, &text.replace("n - 1, b, a", "n - 1, a, b"), 3);
        assert!(matches!(recording.ending, Ending::Illegal(_)));
        assert_eq!(
            (
                recording.stops[recording.last_stop].line.0,
                findings.is_wrong
            ),
            (4, true)
        );
    }
}

#[test]
fn a_crash_and_a_compile_error_have_their_cause_and_line_in_every_language() {
    for (file, text, said) in [
        (
            "a.py",
            "def f(n):\n    return 1 // n\nf(0)",
            "It crashed on line 2: ZeroDivisionError",
        ),
        (
            "a.py",
            "print(1)\nif True print(2)",
            "It does not compile on line 2: SyntaxError",
        ),
        (
            "a.py",
            "import sys\nsys.exit(3)",
            "It crashed on line 2: exit",
        ),
        (
            "a.js",
            "function f(n) {\n  return n.a.b;\n}\nf({});",
            "It crashed on line 2: TypeError",
        ),
        (
            "a.js",
            "let a;\nif (a {}",
            "It does not compile on line 2: SyntaxError",
        ),
        (
            "A.java",
            "class A { public static void main(String[] a) {\na[5] = null;\n} }",
            "It crashed on line 2: java.lang.ArrayIndexOutOfBounds",
        ),
        (
            "A.java",
            "class A {\nint a = b;\n}",
            "It does not compile on line 2: cannot find symbol",
        ),
        (
            "a.c",
            "int main() {\n*(int *)0 = 1;\n}",
            "It crashed on line 2: Segmentation fault",
        ),
        (
            "a.c",
            "void f(void);\nint main() { f(); }",
            "undefined reference to `f'",
        ),
        (
            "a.cpp",
            "#include <stdexcept>\nint main() {\nthrow std::runtime_error(\"no\");\n}",
            "It crashed on line 3: no",
        ),
    ] {
        if has_tools_for(file) {
            let Analysis {
                recording,
                findings,
            } = analysis(file, text, 3);
            let line = recording.stops[recording.last_stop].line.0;
            let sentence = findings
                .failure
                .as_ref()
                .map(|failure| RunFailure::sentence(failure, Some(line), Lang::En));
            assert!(
                sentence
                    .as_ref()
                    .is_some_and(|sentence| sentence.contains(said)),
                "{text}: {sentence:?}"
            );
            assert_eq!(recording.ending, Ending::Cut);
        }
    }
}
