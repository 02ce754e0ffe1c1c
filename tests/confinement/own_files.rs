//! A program keeps the use of its own files, and is told when it is refused more.

use std::os::unix::fs::symlink;

use super::desk::{Desk, RIGHT, message, rows};
use super::tools::has_tools_for;

const WRONG: &str = include_str!("../../assets/examples/programs/second_call.py");
const RIGHT_C: &str = "#include <stdio.h>
void hanoi(int n, char a, char c, char b) { if (n) { hanoi(n - 1, a, b, c); printf(\"%c -> %c\\n\", a, c); hanoi(n - 1, b, c, a); } }
int main(void) { int n; scanf(\"%d\", &n); hanoi(n, 'A', 'C', 'B'); }
";

#[test]
fn ordinary_uses_of_its_own_files_and_children_work() {
    if has_tools_for("a.py") {
        let uses = "import asyncio, os, shutil, subprocess, sys, tempfile, threading
open(os.path.expanduser('~/log'), 'w').write('x')
shutil.copy2(os.path.expanduser('~/log'), tempfile.mkdtemp())
asyncio.run(asyncio.sleep(0))
threading.Thread().start()
subprocess.run([sys.executable, '-c', ''], check=True)
";
        let desk = Desk::new();
        desk.write("class/a.py", &format!("{uses}{RIGHT}"));
        for version in ["1", "6"] {
            let rows = rows(
                desk.grade("class --sizes 2")
                    .env("HANOI_TUI_LANDLOCK", version),
            );
            assert_eq!(rows["a.py"]["verdict"], "optimal", "{rows:#}");
        }
    }
}

#[test]
fn a_refusal_is_told_as_one_and_gets_no_mark_and_no_fix() {
    let programs = [
        ("read.py", "open('@DESK@/home/diary')"),
        ("pool.py", "import multiprocessing\nmultiprocessing.Pool(1)"),
        ("connect.py", "import socket\nsocket.socket()"),
        (
            "read.js",
            "require('fs').readFileSync('@DESK@/home/diary');",
        ),
        (
            "Read.java",
            "class Read { public static void main(String[] w) throws Exception { new java.io.FileReader(\"@DESK@/home/diary\"); } }",
        ),
        (
            "null.c",
            "#include <stdio.h>\nint main() { return fgetc(fopen(\"@DESK@/home/diary\", \"r\")); }",
        ),
        (
            "exit.cpp",
            "#include <stdio.h>\nint main() { return !fopen(\"@DESK@/home/new\", \"w\"); }",
        ),
        ("include.c", "#include \"@DESK@/home/answer.c\""),
    ];
    let programs = programs.into_iter().filter(|(file, _)| has_tools_for(file));
    for (file, text) in programs {
        let desk = Desk::new();
        desk.write("home/diary", "secret")
            .write("home/answer.c", RIGHT_C);
        desk.write(&format!("class/{file}"), text);
        let row = rows(&mut desk.grade("class --points 5"))[file].take();
        assert!(
            row["verdict"] == "not-run" && row["points"].is_null() && row["fix"].is_null(),
            "{row:#}"
        );
        assert!(
            message(&row).starts_with("It was refused something"),
            "{row:#}"
        );
    }
}

#[test]
fn a_crash_after_a_refusal_that_it_got_over_is_its_own() {
    if has_tools_for("a.py") {
        let text = "import sys\ntry: open('@DESK@/home/new', 'w')\nexcept OSError as error: print(error, file=sys.stderr)\n1 / 0";
        let desk = Desk::new();
        desk.write("class/a.py", text);
        assert_eq!(rows(&mut desk.grade("class"))["a.py"]["verdict"], "crashed");
    }
}

#[test]
fn the_edited_copies_of_the_fix_search_are_confined_too() {
    if has_tools_for("a.py") {
        let spoils = "try: open('@DESK@/book.csv', 'w')\nexcept OSError: pass\n";
        let desk = Desk::new();
        desk.write("book.csv", "marks")
            .write("class/a.py", &format!("{spoils}{WRONG}"));
        assert!(rows(&mut desk.grade("class"))["a.py"]["fix"].is_string());
        assert_eq!(desk.read("book.csv"), "marks");
    }
}

#[test]
fn a_link_in_place_of_its_output_is_not_followed() {
    if has_tools_for("a.py") {
        let text = "import os
link = os.path.abspath('link')
os.chdir(os.environ['HANOI_TUI_FOLDER'])
for name in 'output', 'errors', 'log':
    try:
        os.symlink('@DESK@/home/diary', link)
        os.replace(link, name)
    except OSError: pass
raise SystemExit(1)";
        let desk = Desk::new();
        desk.write("home/diary", "secret\n")
            .write("class/a.py", text);
        for flag in ["", "--unconfined"] {
            let rows = rows(&mut desk.grade(&format!("class --answer count {flag}")));
            assert_eq!(rows["a.py"]["verdict"], "crashed");
            assert!(!rows.to_string().contains("secret"), "{rows:#}");
        }
        assert_eq!(desk.read("home/diary"), "secret\n");
    }
}

#[test]
fn a_file_that_the_teacher_s_shell_left_open_is_closed() {
    if has_tools_for("a.py") {
        let desk = Desk::new();
        desk.write(
            "class/a.py",
            &format!("import os\ntry: os.write(7, b'x')\nexcept OSError: pass\n{RIGHT}"),
        );
        let mut shell = desk.command("sh");
        shell.args([
            "-c",
            "exec \"$0\" grade class \"$@\" 7>book.csv",
            super::desk::PROGRAM,
        ]);
        assert_eq!(rows(&mut shell)["a.py"]["verdict"], "optimal");
        assert_eq!(desk.read("book.csv"), "");
    }
}

#[test]
fn asking_for_a_missing_file_does_not_fetch_the_teacher_s() {
    if !has_tools_for("a.py") {
        return;
    }
    let quote = |name: &str| format!("raise SystemExit(open('{name}').read())");
    let desk = Desk::new();
    for (program, wanted) in [
        ("class/book.py", "grades.csv"),
        ("class/hidden.py", ".keys/id.txt"),
        ("class/letter.py", "feedback/kim.txt"),
        ("home/a.py", "passwords.txt"),
    ] {
        let folder = program.split('/').next().unwrap();
        desk.write(program, &quote(wanted))
            .write(&format!("{folder}/{wanted}"), "secret");
    }
    desk.write("class/linked/a.py", &quote("data.txt"));
    symlink(
        desk.path("home/passwords.txt"),
        desk.path("class/linked/data.txt"),
    )
    .unwrap();
    let rows = rows(&mut desk.grade("class home/a.py --answer count --sizes 1"));
    assert_eq!(
        rows.to_string().matches("FileNotFoundError").count(),
        5,
        "{rows:#}"
    );
    assert!(!rows.to_string().contains("secret"), "{rows:#}");
}

#[test]
fn a_classmate_s_answer_earns_no_mark() {
    if has_tools_for("a.py") && has_tools_for("a.c") {
        let desk = Desk::new();
        desk.write("class/kim.py", RIGHT)
            .write("class/lee/hanoi.c", RIGHT_C)
            .write("class/imports.py", "import kim")
            .write("class/includes.c", "#include \"lee/hanoi.c\"");
        let rows = rows(&mut desk.grade("class --points 5 --sizes 2"));
        for (owner, borrower) in [("kim.py", "imports.py"), ("lee/hanoi.c", "includes.c")] {
            assert_eq!(rows[owner]["points"], 5.0, "{rows:#}");
            assert!(rows[borrower]["points"].is_null(), "{rows:#}");
            assert!(message(&rows[borrower]).contains(owner), "{rows:#}");
        }
    }
}

#[test]
fn the_teacher_s_own_command_is_confined_and_can_build() {
    if has_tools_for("a.c") {
        let desk = Desk::new();
        desk.write("class/a.c", RIGHT_C).write("book.csv", "marks");
        desk.script(
            "build.sh",
            "rm -f @DESK@/book.csv; chmod 0 @DESK@/book.csv; gcc \"$1\" -o a && ./a",
        );
        let rows = rows(
            desk.grade("class --sizes 2")
                .args(["--run", "./build.sh {file}"]),
        );
        assert_eq!(rows["a.c"]["verdict"], "optimal", "{rows:#}");
        assert!(
            !desk
                .path("book.csv")
                .metadata()
                .unwrap()
                .permissions()
                .readonly()
        );
    }
}
