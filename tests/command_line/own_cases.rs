//! The teacher's solution, or her written cases, say what is right.

use std::fs;

use regex::Regex;
use serde_json::{Value, json};

use super::class::*;
use super::tools::has_tools_for;
use super::{program, run};

const FACTORIAL: &str = include_str!("../programs/exercises/factorial/solution.py");
const ADDS: &str = include_str!("../programs/exercises/factorial/adds.py");

/// Grades a class whose solution is `class/../solution.EXTENSION`.
fn by_solution(
    solution: (&str, &str),
    files: &[(&str, &str)],
    options: &[&str],
    fields: &[&str],
) -> Value {
    let folder = class(files);
    fs::write(folder.path().join(solution.0), solution.1).unwrap();
    let mut command = program("grade class --solution");
    graded(
        command.arg(solution.0).args(options).current_dir(&folder),
        fields,
    )
    .1
}

/// The status, output and errors of a command that is run among these files.
fn run_among(files: &[(&str, &str)], arguments: &str) -> (i32, String, String) {
    let folder = class(files);
    let words = shlex::split(arguments).unwrap();
    let mut command = program(&format!("{} ", words[0]));
    run(command
        .args(&words[1..])
        .current_dir(folder.path().join("class")))
}

#[test]
fn each_exercise_gets_its_verdict_its_line_and_its_cause() {
    let split = |arguments: &str| shlex::split(arguments).unwrap();
    for (fields, row) in graded_table("exercises", split) {
        let [_, _, verdict, recursion, line, says] = &fields[..] else {
            panic!("{fields:?}");
        };
        assert_eq!(row["verdict"], *verdict, "{row:#}");
        assert!(
            recursion.is_empty() || row["recursion"] == *recursion,
            "{row:#}"
        );
        assert!(
            line.is_empty() || row["source_line"] == line.parse::<u64>().unwrap(),
            "{row:#}"
        );
        let message = row["message"].as_str().unwrap();
        assert!(Regex::new(says).unwrap().is_match(message), "{row:#}");
    }
}

#[test]
fn the_first_call_to_go_wrong_is_named_in_every_language() {
    let files = [
        ("a.py", ADDS),
        (
            "a.js",
            "function factorial(n) {\n  if (n === 0) return 1;\n  return n + factorial(n - 1);\n}\n",
        ),
        (
            "A.java",
            "class A {\n  static long factorial(int n) {\n    if (n == 0) return 1;\n    return n + factorial(n - 1);\n  }\n}\n",
        ),
        (
            "a.c",
            "long factorial(int n) {\n  if (n == 0) return 1;\n  return n + factorial(n - 1);\n}\n",
        ),
        (
            "a.cpp",
            "long factorial(int n) {\n  if (n == 0) return 1;\n  return n + factorial(n - 1);\n}\n",
        ),
    ];
    let files: Vec<_> = files
        .into_iter()
        .filter(|(name, _)| has_tools_for(name) && has_tools_for("a.py"))
        .collect();
    if files.is_empty() {
        return;
    }
    let options = [
        "--call",
        "factorial(0)",
        "--call",
        "factorial(6)",
        "--hints",
        "line",
    ];
    let rows = by_solution(
        ("s.py", FACTORIAL),
        &files,
        &options,
        &["passed", "case", "recursion", "message", "fix"],
    );
    for (name, _) in files {
        let row = rows[name].as_array().unwrap();
        assert_eq!(
            row[..3],
            [json!(1), json!("factorial(6)"), json!("wrong")],
            "{rows:#}"
        );
        let sentence =
            "factorial(1) returned 2, and should return 1. Its call factorial(0) was right.";
        assert!(row[3].as_str().unwrap().contains(sentence), "{rows:#}");
        assert!(
            row[4].as_str().unwrap().contains("n * factorial(n - 1)"),
            "{rows:#}"
        );
    }
}

#[test]
fn results_are_compared_by_structure_across_languages() {
    let solution = "def f(n):\n    return [('a\"é', n, 0.5), ('', 2 ** 40, 1.0)]\n";
    let files = [
        (
            "a.js",
            "const f = (n) => [['a\"é', n, 0.5], ['', 2n ** 40n, 1]];\n",
        ),
        (
            "A.java",
            "import java.util.*;\nclass A { static List<Object[]> f(int n) { return Arrays.asList(new Object[] {\"a\\\"é\", n, 0.5}, new Object[] {\"\", 1L << 40, 1f}); } }\n",
        ),
        (
            "a.cpp",
            "#include <string>\n#include <tuple>\n#include <vector>\nstd::vector<std::tuple<std::string, long long, double>> f(int n) { return {{\"a\\\"é\", n, 0.5}, {\"\", 1LL << 40, 1}}; }\n",
        ),
        (
            "text.js",
            "const f = (n) => [['a\"é', String(n), 0.5], ['', 2 ** 40, 1]];\n",
        ),
        (
            "prints.py",
            "def f(n):\n    print([('a\"é', n, 0.5), ('', 2 ** 40, 1.0)])\n",
        ),
        ("exits.py", "def f(n):\n    exit()\n"),
        (
            "pointer.c",
            "int *f(int n) { static int a[2]; return a; }\n",
        ),
    ];
    if files.iter().all(|(name, _)| has_tools_for(name)) {
        let verdict = |name: &str| {
            if name.to_lowercase().starts_with("a.") {
                "correct"
            } else {
                "wrong-answer"
            }
        };
        let expected: Value = files
            .iter()
            .map(|(name, _)| (name.to_string(), json!([verdict(name)])))
            .collect();
        assert_eq!(
            by_solution(
                ("s.py", solution),
                &files,
                &["--call", "f(3)"],
                &["verdict"]
            ),
            expected
        );
    }
}

#[test]
fn a_list_that_the_solution_changes_must_be_changed_alike() {
    for (name, call, right, wrong) in [
        (
            "a.js",
            "f([1, 2], 9)",
            "function f(xs, x) { xs[0] = x; }",
            "function f(xs, x) { xs = [x, 2]; }",
        ),
        (
            "A.java",
            "f(new int[] {1, 2}, 9)",
            "class A { static void f(int[] xs, long x) { xs[0] = (int) x; } }",
            "class A { static void f(int[] xs, long x) { } }",
        ),
    ] {
        if has_tools_for(name) {
            let rows = by_solution(
                (name, right),
                &[(name, wrong)],
                &["--call", call],
                &["message"],
            );
            let message = rows[name][0].as_str().unwrap();
            assert!(
                message.contains("left argument 1 as [1, 2], and should leave it as [9, 2]"),
                "{message}"
            );
        }
    }
}

#[test]
fn a_function_that_is_missing_costs_only_its_own_cases() {
    if has_tools_for("a.c") {
        let one = "int one(int n) { return n; }\n";
        let both = format!("{one}int two(int n) {{ return 2 * n; }}\n");
        let options = ["--call", "two(1)", "--call", "one(1)"];
        let rows = by_solution(
            ("s.c", &both),
            &[("half.c", one), ("broken.c", "int one(")],
            &options,
            &["verdict", "passed"],
        );
        assert_eq!(
            rows,
            json!({"half.c": ["no-build", 1], "broken.c": ["no-build", 0]})
        );
    }
}

#[test]
fn no_call_is_blamed_where_results_depend_on_more_than_arguments() {
    if has_tools_for("a.py") {
        let numbered = "step = 0\ndef f(n):\n    global step\n    if n:\n        f(n - 1)\n        step += 1\n        print(step, n)\n        f(n - 1)\n";
        let late = numbered.replace("print(step, n)", "print(step + (n == 3), n)");
        let rows = by_solution(
            ("s.py", numbered),
            &[("a.py", &late)],
            &["--call", "f({n})", "--sizes", "1,3"],
            &["message"],
        );
        let message = rows["a.py"][0].as_str().unwrap();
        assert!(
            message.contains("\"5 3\" as line 4") && !message.contains("go wrong"),
            "{message}"
        );
    }
}

#[test]
fn the_solution_is_lent_only_with_the_fix_and_earns_nobody_a_mark() {
    if has_tools_for("a.py") {
        let solution = "def f(n):\n    return 'liftoff' if n == 4711 else f(n + 1)\n";
        let guessed = solution.replace("4711", "4750");
        let files = [
            ("s.py", solution),
            ("a.py", &guessed),
            ("thief.py", "from s import f\n"),
        ];
        let grade = |file: &str, hints: &str| {
            run_among(
                &files,
                &format!(
                    "grade {file} --solution s.py --call f(4760) --format json --hints {hints}"
                ),
            )
        };
        assert!(
            grade("a.py", "fix")
                .2
                .contains("does not work, so nobody was graded. Called as f(4760): Too many calls")
        );

        let wrong = solution.replace("4711", "4705").replace("liftoff", "done");
        let files = [files[0], ("a.py", &wrong), files[2]];
        let grade = |file: &str, hints: &str| {
            run_among(
                &files,
                &format!(
                    "grade {file} --solution s.py --call f(4700) --format json --hints {hints}"
                ),
            )
            .1
        };
        assert!(grade("a.py", "fix").contains("+    return 'liftoff' if"));
        assert!(grade("a.py", "line").contains("\"fix\":null"));
        assert!(grade("thief.py", "fix").contains("\"verdict\":\"not-run\""));
    }
}

#[test]
fn a_hidden_case_is_only_counted_in_feedback() {
    if has_tools_for("a.py") {
        let assignment = "points = 10\n[[case]]\ncall = 'factorial(23)'\nreturns = 25852016738884976640000\nhidden = true\n[[case]]\ncall = 'factorial(3)'\nreturns = 6\n";
        let rounds = FACTORIAL.replace("return 1", "return 1.0");
        let files = [
            ("h.toml", assignment),
            ("a.py", &rounds),
            ("b.py", ADDS),
            ("c.py", FACTORIAL),
        ];
        let grade = |rest: &str| run_among(&files, &format!("grade --assignment h.toml {rest}")).1;
        assert_eq!(
            grade("a.py"),
            "a.py: It does not pass\nPoints: 5 of 10. 1 of 2 cases passed.\n\nA hidden case failed.\n"
        );
        let both = grade("b.py");
        assert!(
            both.contains("Called as factorial(3)")
                && both.contains("A hidden case failed.")
                && !both.contains("23"),
            "{both}"
        );
        assert!(grade("c.py").contains("Points: 10 of 10."));
        assert!(
            grade("a.py --format json")
                .trim_end()
                .ends_with(r#""points":5.0,"case":"factorial(23)"}"#)
        );

        let results: Value = serde_json::from_str(&grade("b.py --format gradescope")).unwrap();
        assert_eq!(results["tests"][0]["visibility"], "after_published");
        assert!(
            !results["tests"][1].to_string().contains("23")
                && results["tests"][1].get("visibility").is_none()
        );
    }
}

#[test]
fn an_exported_assignment_grades_as_its_solution_does() {
    if has_tools_for("a.py") {
        let solution = "def f(n, out):\n    out.append(None)\n    print(n, '\"\\\\ ')\n    return {2 ** n: {'b', 'a'}}\n";
        let noisy = solution.replace("    return", "    print(0)\n    return");
        let folder = class(&[
            ("right.py", solution),
            ("noisy.py", &noisy),
            ("idle.py", &solution.replace("out.append(None)", "pass")),
        ]);
        let export = || {
            let mut command = program(
                "export assignment --solution class/right.py --sizes 0,100 --points 4 --output h.toml",
            );
            command.args(cfg!(windows).then_some("--unconfined"));
            run(command.args(["--call", "f({n}, [])"]).current_dir(&folder))
        };
        assert_eq!(export().0, 0);
        let rows = graded(
            program("grade class --assignment h.toml").current_dir(&folder),
            &["verdict", "points"],
        )
        .1;
        assert_eq!(
            rows,
            json!({"right.py": ["correct", 4.0], "noisy.py": ["wrong-answer", 0.0], "idle.py": ["wrong-answer", 0.0]})
        );

        fs::write(folder.path().join("h.toml"), "# edited").unwrap();
        assert_eq!(export().0, 0);
        assert_eq!(
            fs::read_to_string(folder.path().join("h.toml.replaced-1")).unwrap(),
            "# edited"
        );
    }
}

#[test]
fn what_cannot_be_meant_is_refused_before_anybody_is_graded() {
    let files = [
        ("s.py", FACTORIAL),
        ("long.py", "print('x' * 200000)\n"),
        (
            "late.toml",
            "[[case]]\ncall = 'f(1)'\nreturns = 1\npoints = 5\n",
        ),
        ("bare.toml", "[[case]]\ncall = 'f(1)'\n"),
        (
            "beside.toml",
            "sizes = [1]\n[[case]]\nstdin = '1'\nprints = '1'\n",
        ),
        (
            "other.toml",
            "[[case]]\ncall = 'factorial(3)'\nreturns = 7\n",
        ),
    ];
    let unconfined = if cfg!(windows) { " --unconfined" } else { "" };
    let export = format!("export assignment --solution long.py --output h.toml{unconfined}");
    for (arguments, cause, runs_python) in [
        (
            "grade s.py --call f(1) --call f(2)",
            "needs --solution",
            false,
        ),
        (
            "grade s.py --sizes 0",
            "from 1 to 20, or from 0 to 100",
            false,
        ),
        (
            "grade s.py --solution s.py --lenient",
            "--lenient is about the puzzle's own rules",
            false,
        ),
        (
            "grade s.py --points 5 --recursion-points 6",
            "the whole assignment is worth 5",
            false,
        ),
        (
            "grade s.py --assignment late.toml",
            "line 4: `points` is for the whole assignment",
            false,
        ),
        (
            "grade s.py --assignment bare.toml",
            "nothing says what the case f(1) must give",
            false,
        ),
        (
            "grade s.py --assignment beside.toml",
            "line 1: with [[case]] tables",
            false,
        ),
        ("grade s.py --solution s.py --output s.py", "s.py", false),
        (
            "export board --solution s.py --output b.svg",
            "--solution",
            false,
        ),
        (
            "grade s.py --solution s.py",
            "an empty file would pass",
            true,
        ),
        (
            "grade s.py --solution s.py --assignment other.toml",
            "It returned 6, and should return 7",
            true,
        ),
        (&export, "too large to write down", true),
    ] {
        if !runs_python || has_tools_for("a.py") {
            let (status, output, errors) = run_among(&files, arguments);
            assert!(
                status == 2 && output.is_empty() && errors.contains(cause),
                "{arguments}: {errors}"
            );
        }
    }
}

#[test]
fn an_endless_recursion_is_explained_without_a_solution() {
    if has_tools_for("a.py") {
        let past = "def f(n):\n    if n == 0:\n        return 1\n    return f(n - 2)\n";
        let told = run_among(&[("a.py", past)], "grade a.py --call f({n})").1;
        assert!(
            told.contains("The call f(-1) is past the base case `n == 0` on line 2"),
            "{told}"
        );
        // A recursion that is only deep would end.
        let deep = [
            ("a.py", past),
            ("h.toml", "[[case]]\ncall = 'f(9000)'\nreturns = 1\n"),
        ];
        let told = run_among(&deep, "grade a.py --assignment h.toml").1;
        assert!(
            told.contains("stack overflow") && !told.contains("stop"),
            "{told}"
        );
    }
}

#[test]
fn a_right_recursion_earns_its_points() {
    if has_tools_for("a.py") {
        let forgot_int = format!("{PY_FUNCTION}hanoi(input(), 'A', 'C', 'B')\n");
        let right = format!("{PY_FUNCTION}{PY_MAIN}");
        let folder = class(&[
            ("forgot.py", &forgot_int),
            ("right.py", &right),
            ("nonsense.py", "print('Move disk 1 from A to C')\n"),
        ]);
        let mut command = program("grade class --points 10 --recursion-points 7");
        assert_eq!(
            graded(command.current_dir(&folder), &["points"]).1,
            json!({"forgot.py": [7.0], "right.py": [10.0], "nonsense.py": [2.0]})
        );
    }
}

#[test]
fn each_shipped_assignment_passes_its_answer_and_fails_a_near_miss() {
    if !has_tools_for("a.py") || !has_tools_for("a.c") {
        return;
    }
    let read = |path: &str| fs::read_to_string(format!("tests/programs/{path}")).unwrap();
    let classic = super::printed("code");
    let function = read("assignments/function.py");
    let ignores_pegs = function.replace("hanoi", "go")
        + "def hanoi(n, source, dest, aux):\n    return go(n, 'A', 'C', 'B')\n";
    let looped = "def stairs(n):\n    a = b = c = 1\n    for _ in range(n):\n        a, b, c = b, c, a + c\n    return a\n";
    for (assignment, answer, miss, verdict) in [
        (
            "program",
            "assignments/program.py",
            classic.as_str(),
            "crashed",
        ),
        (
            "function",
            "assignments/function.py",
            &ignores_pegs,
            "wrong-answer",
        ),
        (
            "adjacent",
            "exercises/adjacent/solution.py",
            &classic,
            "wrong-answer",
        ),
        (
            "kth-move",
            "exercises/kth_move/solution.c",
            "print(1, 3)\n",
            "wrong-answer",
        ),
        (
            "four-pegs",
            "assignments/four-pegs.py",
            &classic,
            "wrong-answer",
        ),
        ("stairs", "assignments/stairs.py", looped, "not-recursive"),
    ] {
        let name = format!("answer.{}", answer.rsplit('.').next().unwrap());
        let folder = class(&[(&name, &read(answer)), ("miss.py", miss)]);
        let file = format!(
            "{}/assets/assignments/{assignment}.toml",
            env!("CARGO_MANIFEST_DIR")
        );
        let rows = graded(
            program("grade class --assignment")
                .arg(file)
                .current_dir(&folder),
            &["verdict"],
        )
        .1;
        assert_eq!(
            rows,
            json!({name: ["correct"], "miss.py": [verdict]}),
            "{assignment}"
        );
    }
}
