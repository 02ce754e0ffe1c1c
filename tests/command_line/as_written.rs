//! Every program is run as its author would run it, whoever its neighbours are.

#[cfg(unix)]
use std::fs;

#[cfg(unix)]
use serde_json::json;

use super::class::*;
use super::program;
use super::tools::has_tools_for;

fn has_all_tools() -> bool {
    ["a.py", "a.js", "a.java", "a.c", "a.cpp"]
        .into_iter()
        .all(has_tools_for)
}

#[test]
fn the_programs_that_guesses_once_failed_get_their_expected_verdicts() {
    if !has_all_tools() || !cfg!(unix) {
        return;
    }
    let expected = include_str!("../programs/as-written/expected.tsv");
    assert!(expected.lines().count() > 1);
    for case in expected.lines().skip(1) {
        let fields: Vec<&str> = case.split('\t').collect();
        let (_, rows) = graded(
            program("grade --sizes 1,2,4")
                .arg(fields[0])
                .current_dir("tests/programs/as-written"),
            &["verdict", "message"],
        );
        let verdicts: Vec<&str> = rows
            .as_object()
            .unwrap()
            .values()
            .map(|row| row[0].as_str().unwrap())
            .collect();
        assert_eq!(verdicts.join(" "), fields[2], "{rows:#}");
    }
}

#[test]
fn a_neighbour_is_brought_in_only_when_its_tool_asks_and_the_row_names_it() {
    if !has_all_tools() {
        return;
    }
    let rows = rows(
        &[
            ("a.py", &format!("from towers import hanoi\n{PY_MAIN}")),
            ("towers.py", PY_FUNCTION),
            (
                "b.py",
                &format!("open('words.txt').read()\n{PY_FUNCTION}{PY_MAIN}"),
            ),
            ("words.txt", "data"),
            (
                "c.js",
                &format!("const hanoi = require('./' + 'solver');\n{JS_MAIN}"),
            ),
            (
                "solver.js",
                &format!("{JS_FUNCTION}module.exports = hanoi;"),
            ),
            ("d.c", &format!("#include \"parts.h\"\n{C_MAIN}")),
            ("parts.h", "void hanoi(int, char, char, char);"),
            ("moves.c", C_FUNCTION),
            (
                "E.java",
                &format!(
                    "public class E {{ {} }}",
                    JAVA_MAIN.replace("hanoi(", "Solver.hanoi(")
                ),
            ),
            ("Solver.java", &format!("class Solver {{ {JAVA_METHOD} }}")),
        ],
        &["verdict", "message"],
    );
    for (file, needed) in [
        ("a.py", "towers.py"),
        ("b.py", "words.txt"),
        ("c.js", "solver.js"),
        ("d.c", "parts.h, moves.c"),
        ("E.java", "Solver.java"),
    ] {
        assert!(
            rows[file][0] == "optimal" && rows[file][1].as_str().unwrap().contains(needed),
            "{rows:#}"
        );
    }
    assert!(
        rows.get("moves.c").is_none() && rows.get("Solver.java").is_none(),
        "{rows:#}"
    );
}

#[test]
fn adding_any_other_submission_changes_nobody_s_row() {
    if !has_all_tools() {
        return;
    }
    let java = format!("public class Main {{ {JAVA_METHOD}{JAVA_MAIN} }}");
    let submissions = [
        ("1.java", java.clone()),
        ("2.java", java.clone()),
        ("hanoi.java", java.replace("Main", "Classmate")),
        ("typo.java", java.replace("b, c, a);", "b, c, hanoi);")),
        ("random.py", format!("{PY_FUNCTION}{PY_MAIN}")),
        (
            "uses_random.py",
            format!("import random\nrandom.seed(1)\n{PY_FUNCTION}{PY_MAIN}"),
        ),
        ("only_imports.py", "import random\n".to_owned()),
        ("fs.js", format!("{JS_FUNCTION}{JS_MAIN}")),
        ("stdio.c", format!("{C_FUNCTION}{C_MAIN}")),
        ("unfinished.c", C_MAIN.to_owned()),
        ("kim/hanoi.py", format!("{PY_FUNCTION}{PY_MAIN}")),
        ("random/main.py", "1 / 0".to_owned()),
    ];
    let all: Vec<(&str, &str)> = submissions
        .iter()
        .map(|(name, text)| (*name, text.as_str()))
        .collect();
    let fields = ["verdict", "passed", "source_line", "message"];
    let mut alone = serde_json::Map::new();
    for submission in &all {
        alone.extend(rows(&[*submission], &fields).as_object().unwrap().clone());
    }
    assert_eq!(
        ["1.java", "typo.java", "only_imports.py", "unfinished.c"].map(|name| &alone[name][0]),
        ["optimal", "no-build", "unfinished", "no-build"]
    );

    let mut random = fastrand::Rng::with_seed(23);
    for size in [4, 7, all.len()] {
        let class = random.choose_multiple(all.iter().copied(), size);
        let rows = rows(&class, &fields);
        assert_eq!(rows.as_object().unwrap().len(), size);
        for (name, row) in rows.as_object().unwrap() {
            assert_eq!(
                row,
                &alone[name],
                "{name} among {:?}",
                class.iter().map(|file| file.0).collect::<Vec<_>>()
            );
        }
    }
}

#[test]
fn a_student_s_folder_works_as_its_tools_would_have_it() {
    if !has_all_tools() {
        return;
    }
    let java_main = JAVA_MAIN.replace("hanoi(", "Solver.hanoi(");
    assert_all_optimal(
        &[
            (
                "root_imports/src/main.py",
                &format!("from src.solver import hanoi\n{PY_MAIN}"),
            ),
            ("root_imports/src/solver.py", PY_FUNCTION),
            (
                "relative/towers/__main__.py",
                &format!("from .solver import hanoi\n{PY_MAIN}"),
            ),
            ("relative/towers/solver.py", PY_FUNCTION),
            (
                "named_test/test.py",
                &format!("from solver import hanoi\n{PY_MAIN}"),
            ),
            ("named_test/solver.py", PY_FUNCTION),
            (
                "modules/index.js",
                &format!(
                    "import fs from 'fs';\nimport {{ hanoi }} from './lib/solver.js';\n{}",
                    JS_MAIN.replace("require('fs')", "fs")
                ),
            ),
            ("modules/lib/solver.js", &format!("export {JS_FUNCTION}")),
            ("modules/package.json", "{\"name\": \"towers\"}"),
            (
                "packages/src/app/Main.java",
                &format!("package app;\nimport lib.Solver;\npublic class Main {{ {java_main} }}"),
            ),
            (
                "packages/src/lib/Solver.java",
                &format!("package lib;\npublic class Solver {{ {JAVA_METHOD} }}"),
            ),
            (
                "packages/src/app/MainTest.java",
                "import org.junit.Test; // main",
            ),
            (
                "renamed/Main-1.java",
                &format!("public class Main {{ {java_main} }}"),
            ),
            (
                "renamed/Solver-2.java",
                &format!("public class Solver {{ {JAVA_METHOD} }}"),
            ),
            (
                "headers/src/main.cpp",
                &format!("#include \"Solver.H\"\n{C_MAIN}"),
            ),
            (
                "headers/include/solver.h",
                "void hanoi(int, char, char, char);",
            ),
            ("headers/src/solver.cpp", C_FUNCTION),
            (
                "headers/old/solver.cpp",
                "void hanoi(int, char, char, char) {}",
            ),
        ],
        7,
    );
}

#[test]
fn a_folder_s_row_is_about_its_program_and_says_so_if_there_are_two() {
    if !has_all_tools() {
        return;
    }
    let right = format!("{PY_FUNCTION}{PY_MAIN}");
    let wrong = right.replace("b, c, a)", "a, c, b)");
    let rows = rows(
        &[
            ("two/draft.py", &wrong),
            ("two/final.py", &right),
            ("copy/hanoi.py", &wrong),
            ("copy/hanoi - Copy.py", &right),
            ("copy/backup/hanoi.py", &right),
            ("broken/main.c", C_MAIN),
            ("broken/solver.c", &C_FUNCTION.replace("== 0", "==")),
        ],
        &["verdict", "source_line", "message"],
    );
    assert_eq!(rows.as_object().unwrap().len(), 3, "{rows:#}");
    assert!(
        rows["two/final.py"][2]
            .as_str()
            .unwrap()
            .contains("final.py was graded, and not draft.py"),
        "{rows:#}"
    );
    assert_eq!(rows["copy/hanoi.py"][0], "illegal");
    // The error is in another file, so no line of this one is named.
    assert!(
        rows["broken/main.c"][1].is_null()
            && rows["broken/main.c"][2]
                .as_str()
                .unwrap()
                .contains("solver.c:"),
        "{rows:#}"
    );
}

#[test]
fn each_program_is_given_its_number_in_the_way_that_it_takes_it() {
    if !has_all_tools() {
        return;
    }
    let python = |main: &str| format!("import sys, argparse\n{PY_FUNCTION}{main}\n");
    assert_all_optimal(
        &[
            (
                "argument.py",
                &python("hanoi(int(sys.argv[1]), 'A', 'C', 'B')"),
            ),
            (
                "default.py",
                &python("hanoi(int(sys.argv[1]) if sys.argv[1:] else 2, 'A', 'C', 'B')"),
            ),
            (
                "options.py",
                &python(&format!(
                    "argparse.ArgumentParser().parse_args()\n{PY_MAIN}"
                )),
            ),
            (
                "pauses.py",
                &python(PY_MAIN).replace("'to', c)", "'to', c); input()"),
            ),
            (
                "menu.c",
                &format!(
                    "{C_FUNCTION}int main(void) {{ int n; do {{ scanf(\"%d\", &n); hanoi(n, 'A', 'C', 'B'); }} while (n > 0); }}"
                ),
            ),
            (
                "Menu.java",
                &format!(
                    "public class Menu {{ {JAVA_METHOD} public static void main(String[] a) {{ var in = new java.util.Scanner(System.in); do hanoi(in.nextInt(), 'A', 'C', 'B'); while (in.next().equals(\"y\")); }} }}"
                ),
            ),
        ],
        6,
    );

    // A crash of its own is still a crash, and is not put down to the input.
    let rows = rows(
        &[
            ("after.py", &python(&format!("{PY_MAIN}1 / 0"))),
            ("before.py", &python("int(sys.argv[1]) / 0")),
        ],
        &["verdict", "message"],
    );
    for row in rows.as_object().unwrap().values() {
        assert!(
            row[0] == "crashed" && row[1].as_str().unwrap().contains("ZeroDivisionError"),
            "{rows:#}"
        );
    }
}

#[test]
fn source_text_is_left_to_the_tools() {
    if !has_all_tools() {
        return;
    }
    assert_all_optimal(
        &[
            (
                "Block.java",
                &format!(
                    "/* package none; */ public class Block {{ static String s = \"\"\"\n}} public class Other {{ void main(\n\"\"\"; {JAVA_METHOD}{JAVA_MAIN} }}"
                ),
            ),
            (
                "mains.java",
                &format!(
                    "class A {{ {JAVA_METHOD}{JAVA_MAIN} }} class Z {{ public static void main(String[] a) {{}} }}"
                ),
            ),
            (
                "모듈 1.js",
                &format!(
                    "import fs from 'fs';\n{JS_FUNCTION}{}",
                    JS_MAIN.replace("require('fs')", "fs")
                ),
            ),
            (
                "studio.cpp",
                &format!(
                    "#include \"stdafx.h\"\n#include <Windows.h>\n{}void main() {{ int n; scanf_s(\"%d\", &n); SetConsoleOutputCP(CP_UTF8); hanoi(n, 'A', 'C', 'B'); Sleep(100); return; }}",
                    C_FUNCTION.replace("printf", "printf_s")
                ),
            ),
            (
                "dev.c",
                &format!(
                    "#include <conio.h>\n{C_FUNCTION}void main() {{ char s[9]; clrscr(); scanf(\"%s\", s); hanoi(atoi(s), 'A', 'C', 'B'); getch(); }}"
                ),
            ),
        ],
        5,
    );
}

#[cfg(unix)]
#[test]
fn output_that_is_opened_anew_for_each_move_is_whole_also_when_it_is_wrong() {
    if !has_all_tools() {
        return;
    }
    let python = format!("{PY_FUNCTION}{PY_MAIN}")
        .replace("'to', c)", "'to', c, file=open('/dev/stdout', 'w'))");
    let script = format!("{JS_FUNCTION}{JS_MAIN}")
        .replace(
            "console.log(",
            "require('fs').writeFileSync('/dev/stdout', ",
        )
        .replace("${c}`", "${c}\\n`");
    let rows = rows(
        &[
            ("right.py", &python),
            ("wrong.py", &python.replace("b, c, a)", "a, c, b)")),
            ("wrong.js", &script.replace("b, c, a)", "a, c, b)")),
        ],
        &["verdict", "source_line"],
    );
    assert_eq!(
        rows,
        json!({"right.py": ["optimal", null], "wrong.py": ["illegal", 5], "wrong.js": ["illegal", 5]})
    );
}

#[cfg(unix)]
#[test]
fn the_teacher_s_command_gets_the_number_and_the_file_in_one_word() {
    if has_tools_for("a.py") {
        let folder = class(&[(
            "{n}.py",
            &format!("{PY_FUNCTION}import os\nhanoi(int(os.environ['N']), 'A', 'C', 'B')"),
        )]);
        let (status, rows) = graded(
            program("grade class")
                .args(["--run", "sh -c 'N={n} python3 {file}'"])
                .current_dir(&folder),
            &["passed"],
        );
        assert_eq!((status, rows), (0, json!({"{n}.py": [5]})));
    }
}

/// A folder for PATH with these shell scripts, and links to these real tools.
#[cfg(unix)]
fn tools(scripts: &[(&str, &str)], real: &[&str]) -> tempfile::TempDir {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    for (name, script) in scripts {
        fs::write(folder.path().join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(folder.path().join(name), fs::Permissions::from_mode(0o755)).unwrap();
    }
    for name in real {
        symlink(which::which(name).unwrap(), folder.path().join(name)).unwrap();
    }
    folder
}

#[cfg(unix)]
#[test]
fn a_stub_or_an_old_tool_is_not_held_against_the_student() {
    let stub = "echo 'No developer tools were found.' >&2; exit 1";
    let path = tools(
        &[
            ("python3", stub),
            ("gcc", stub),
            ("javac", stub),
            ("node", "echo v12.22.0"),
        ],
        &[],
    );
    let folder = class(&[("a.py", ""), ("a.c", ""), ("a.java", ""), ("a.js", "")]);
    let (status, rows) = graded(
        program("grade class")
            .env("PATH", path.path())
            .current_dir(&folder),
        &["verdict", "message"],
    );
    assert_eq!(status, 2);
    for (file, said) in [
        ("a.py", "No developer tools"),
        ("a.c", "Install it"),
        ("a.java", "does not work"),
        ("a.js", "version 12.22, which is too old"),
    ] {
        assert!(
            rows[file][0] == "not-run" && rows[file][1].as_str().unwrap().contains(said),
            "{rows:#}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn clang_is_used_where_gcc_is_a_stub_and_accepts_the_same_programs() {
    if !has_tools_for("a.clang") {
        return;
    }
    let path = tools(
        &[("gcc", "exit 1"), ("g++", "exit 1")],
        &["clang", "clang++", "ld"],
    );
    let folder = class(&[
        (
            "old.c",
            &format!(
                "{C_FUNCTION}void main() {{ char s[9]; scanf(\"%s\", s); hanoi(atoi(s), 'A', 'C', 'B'); }}"
            ),
        ),
        (
            "studio.cpp",
            &format!(
                "#include <bits/stdc++.h>\n#include <conio.h>\n{C_FUNCTION}void main() {{ auto n = 0; std::cin >> n; hanoi(n, 'A', 'C', 'B'); _getch(); return; }}"
            ),
        ),
        ("split/main.c", C_MAIN),
        ("split/solver.c", C_FUNCTION),
    ]);
    let (status, rows) = graded(
        program("grade class")
            .env("PATH", path.path())
            .current_dir(&folder),
        &["message"],
    );
    assert_eq!(
        (status, rows.as_object().unwrap().len()),
        (0, 3),
        "{rows:#}"
    );
}
