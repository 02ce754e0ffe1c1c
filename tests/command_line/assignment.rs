//! A program is held to the assignment that the teacher really set.

use std::fs;

use serde_json::{Value, json};

use super::class::*;
use super::tools::has_tools_for;
use super::{program, run};

const WRONG: &str = include_str!("../../assets/examples/programs/second_call.py");
const FLAT: &str = "def hanoi(n, a, c, b):\n    if n == 0:\n        return []\n    return hanoi(n - 1, a, b, c) + [(a, c)] + hanoi(n - 1, b, c, a)\n";
const LOOP: &str = "def power(e):\n    return 1 if e == 0 else 2 * power(e - 1)\ndef hanoi(n, a, c, b):\n    pegs = [a, b, c] if n % 2 else [a, c, b]\n    return [(pegs[(m & m - 1) % 3], pegs[((m | m - 1) + 1) % 3]) for m in range(1, power(n))]\n";
const JUDGE: &str = "def go(n, a, c, b):\n    if n:\n        go(n - 1, a, b, c)\n        print(a, c)\n        go(n - 1, b, c, a)\nn = int(input())\nprint(2 ** n - 1)\ngo(n, 1, 3, 2)\n";

fn grades(files: &[(&str, &str)], options: &[&str], fields: &[&str]) -> Value {
    let folder = class(files);
    let in_project = |option: &&str| {
        if option.ends_with(".toml") && option.contains('/') {
            format!("{}/{option}", env!("CARGO_MANIFEST_DIR"))
        } else {
            option.to_string()
        }
    };
    graded(
        program("grade class")
            .args(options.iter().map(in_project))
            .current_dir(&folder),
        fields,
    )
    .1
}

#[test]
fn a_recursive_function_must_return_one_flat_list_each_time() {
    if has_tools_for("a.py") && has_tools_for("a.js") {
        let default = "def hanoi(n, a, c, b, moves=[]):\n    if n:\n        hanoi(n - 1, a, b, c)\n        moves.append((a, c))\n        hanoi(n - 1, b, c, a)\n    return moves\n";
        let nested = FLAT.replace(
            "hanoi(n - 1, a, b, c) + [(a, c)] + hanoi(n - 1, b, c, a)",
            "[hanoi(n - 1, a, b, c), (a, c), hanoi(n - 1, b, c, a)]",
        );
        let files = [
            ("flat.py", FLAT),
            (
                "flat.js",
                "const hanoi = (n, a, c, b) => n ? [...hanoi(n - 1, a, b, c), [a, c], ...hanoi(n - 1, b, c, a)] : [];\n",
            ),
            ("loop.py", LOOP),
            ("prints.py", PY_FUNCTION),
            ("nested.py", &nested),
            ("default.py", default),
        ];
        assert_eq!(
            grades(
                &files,
                &["--assignment", "tests/programs/released/function.toml"],
                &["verdict", "recursion", "points"]
            ),
            json!({
                "flat.py": ["optimal", "right", 10.0],
                "flat.js": ["optimal", "right", 10.0],
                "loop.py": ["not-recursive", "unknown", 0.0],
                "prints.py": ["wrong-format", "right", 0.0],
                "nested.py": ["wrong-format", "right", 0.0],
                "default.py": ["wrong-format", "right", 0.0],
            })
        );
        assert_eq!(
            grades(
                &[files[0], files[3]],
                &[
                    "--assignment",
                    "tests/programs/released/function.toml",
                    "--answer",
                    "printed"
                ],
                &["verdict"]
            ),
            json!({"flat.py": ["wrong-format"], "prints.py": ["optimal"]})
        );
    }
}

#[test]
fn compiled_functions_return_lists_and_counts() {
    if ["a.java", "a.c", "a.cpp"].into_iter().all(has_tools_for) {
        let java = "import java.util.*;\nclass A { static List<String> hanoi(int n, int a, int c) {\nList<String> all = new ArrayList<>();\nif (n == 0) return all;\nall.addAll(hanoi(n - 1, a, 6 - a - c));\nall.add(a + \" -> \" + c);\nall.addAll(hanoi(n - 1, 6 - a - c, c));\nreturn all; } }\n";
        let cpp = "#include <vector>\nstd::vector<std::vector<int>> all;\nauto &moves = all;\nstd::vector<std::vector<int>> hanoi(int n, int a, int c) {\nif (n) { hanoi(n - 1, a, 6 - a - c); all.push_back({a, c}); hanoi(n - 1, 6 - a - c, c); }\nreturn all; }\n";
        assert_eq!(
            grades(
                &[("A.java", java), ("global.cpp", cpp)],
                &[
                    "--call",
                    "hanoi({n}, 1, 3)",
                    "--answer",
                    "returned",
                    "--sizes",
                    "3"
                ],
                &["verdict"]
            ),
            json!({"A.java": ["optimal"], "global.cpp": ["wrong-format"]})
        );
        let count = "long count(int n) { return n ? 2 * count(n - 1) + 1 : 0; }\n";
        let files = [
            ("a.c", count),
            ("a.cpp", count),
            ("b.c", &count.replace("+ 1", "+ 2")),
        ];
        assert_eq!(
            grades(
                &files,
                &["--call", "count({n})", "--answer", "count", "--sizes", "20"],
                &["verdict"]
            ),
            json!({"a.c": ["optimal"], "a.cpp": ["optimal"], "b.c": ["wrong-count"]})
        );
    }
}

#[test]
fn a_count_may_be_printed_among_words() {
    if has_tools_for("a.py") {
        let recursive = "def count(n):\n    return 2 * count(n - 1) + 1 if n else 0\nn = int(input('Disks: '))\nprint(count(n), 'moves for', n, 'disks')\n";
        let files = [
            ("right.py", recursive),
            ("formula.py", "print(2 ** int(input()) - 1)"),
            ("wrong.py", &recursive.replace("+ 1", "+ 2")),
        ];
        assert_eq!(
            grades(&files, &["--answer", "count", "--recursive"], &["verdict"]),
            json!({"right.py": ["optimal"], "formula.py": ["not-recursive"], "wrong.py": ["wrong-count"]})
        );
    }
}

#[test]
fn what_the_judge_would_refuse_is_refused_with_its_line() {
    if has_tools_for("a.py") {
        let count = "print(2 ** n - 1)\n";
        let cases = [
            (
                JUDGE.replace(count, ""),
                "line 1 of the output: it should be \"3\", and is \"1 2\"",
            ),
            (JUDGE.replace(count, "") + count, "line 1 "),
            (
                JUDGE.replace(count, "print('%f' % (2 ** n - 1))\n"),
                "is \"3.000000\"",
            ),
            (JUDGE.replace("input()", "input('n? ')"), "is \"n? 3\""),
            (JUDGE.replace("print(a, c)", "print(a, '->', c)"), "line 2 "),
            (
                format!("{JUDGE}print('Bye')"),
                "line 5 of the output: it should have ended",
            ),
        ];
        for (text, said) in cases {
            let row = &grades(
                &[("a.py", &text)],
                &["--exact", "judge", "--sizes", "2"],
                &["verdict", "message"],
            )["a.py"];
            assert!(
                row[0] == "wrong-format" && row[1].as_str().unwrap().contains(said),
                "{row}"
            );
        }
        let spaced = JUDGE.replace("print(a, c)", "print(a, c, '')") + "print()";
        let rows = grades(
            &[("a.py", &spaced)],
            &[
                "--assignment",
                "assets/assignments/judge.toml",
                "--timeout",
                "60",
            ],
            &["verdict", "total"],
        );
        assert_eq!(rows, json!({"a.py": ["optimal", 5]}));
    }
}

#[test]
fn more_input_and_any_form() {
    if has_tools_for("a.py") {
        let files = [
            (
                "names.py",
                &*format!("{PY_FUNCTION}n = int(input())\nhanoi(n, *input().split())\n"),
            ),
            (
                "five.py",
                &format!("{PY_FUNCTION}hanoi(5, 'A', 'B', 'C')\n"),
            ),
            ("wrong.py", WRONG),
        ];
        assert_eq!(
            grades(
                &files,
                &[
                    "--stdin",
                    r"{n}\nA C B",
                    "--assignment",
                    "tests/programs/released/program.toml"
                ],
                &["verdict", "points"]
            ),
            json!({"names.py": ["optimal", 10.0], "five.py": ["fixed-size", 0.0], "wrong.py": ["illegal", 2.0]})
        );
        assert_eq!(
            grades(&files, &["--lenient"], &["verdict", "passed"]),
            json!({"names.py": ["optimal", 5], "five.py": ["optimal", 5], "wrong.py": ["illegal", 1]})
        );
    }
}

#[test]
fn hints_keep_back_the_fix_and_then_the_line() {
    if has_tools_for("a.py") {
        let folder = class(&[("a.py", WRONG)]);
        for format in ["text", "gradescope"] {
            for (hints, has_line, has_fix) in [
                ("fix", true, true),
                ("line", true, false),
                ("none", false, false),
            ] {
                let (_, report, _) = run(program(&format!(
                    "grade class/a.py --format {format} --hints {hints}"
                ))
                .current_dir(&folder));
                assert!(report.contains("Move 3 breaks a rule"), "{report}");
                assert_eq!(
                    (
                        report.contains("line 6"),
                        report.contains("via, start, end")
                    ),
                    (has_line, has_fix),
                    "{report}"
                );
            }
        }
    }
}

#[test]
fn a_mistake_in_the_file_gets_its_line_and_what_is_allowed() {
    let folder = class(&[("a.py", "")]);
    for (entry, said) in [
        (
            "run = 'rm {file}'",
            "there is no key `run`. The keys are call, stdin",
        ),
        ("feedback = '/tmp'", "there is no key `feedback`"),
        (
            "answer = 'shouted'",
            "expected one of printed, returned, count",
        ),
        ("recursive = 'yes'", "expected one of true, false"),
        ("sizes = [1, 21]", "from 1 to 20"),
        ("to = 'D'", "any"),
        ("pattern = '{from}'", "{from} and {to}"),
        ("call = 3", "a text in quotes"),
        ("hints = line", "not TOML"),
    ] {
        fs::write(
            folder.path().join("a.toml"),
            format!("\u{FEFF}# Week 5\r\npoints = 7.5\r\n{entry}\r\n"),
        )
        .unwrap();
        for command in ["grade", "debug"] {
            let (status, _, errors) = run(program(&format!(
                "{command} class/a.py --assignment a.toml"
            ))
            .current_dir(&folder));
            assert!(
                status == 2 && errors.contains("a.toml, line 3: ") && errors.contains(said),
                "{errors}"
            );
        }
    }
}

#[test]
fn gradescope_always_gets_its_results_and_they_follow_the_points() {
    if has_tools_for("a.py") {
        let right = format!("{PY_FUNCTION}{PY_MAIN}");
        let folder = class(&[
            ("none/essay.pdf", ""),
            ("two/hanoi.py", &right),
            ("two/hello.py", "print('Hello')"),
            ("wrong/a.py", WRONG),
        ]);
        for (paths, score) in [
            ("none", 0.0),
            ("two", 12.0),
            ("two/hello.py two/hanoi.py", 12.0),
            ("wrong", 4.0),
        ] {
            let (_, output, _) = run(program(&format!(
                "grade {paths} --format gradescope --points 12 --sizes 1,2,3"
            ))
            .current_dir(folder.path().join("class")));
            let results: Value = serde_json::from_str(&output).unwrap();
            let sum = |field: &str| {
                results["tests"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|test| test[field].as_f64().unwrap())
                    .sum::<f64>()
            };
            assert_eq!(
                (results["score"].as_f64(), sum("score"), sum("max_score")),
                (Some(score), score, 12.0),
                "{results}"
            );
        }
    }
}

#[test]
fn an_error_in_the_teacher_s_call_is_on_no_line_of_the_student_s() {
    for file in ["right.py", "move_last.js", "Judge.java", "never_smaller.c"] {
        if has_tools_for(file) {
            let path = format!("assets/examples/programs/{file}");
            let (status, rows) = graded(
                program("grade --sizes 1 --call absent({n},)").arg(path),
                &["source_line", "message"],
            );
            let row = rows.as_object().unwrap().values().next().unwrap();
            assert!(
                status == 1 && row[0].is_null() && !row[1].as_str().unwrap().contains("on line"),
                "{row}"
            );
        }
    }
}
