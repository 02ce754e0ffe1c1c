//! Limits on what a program may do, and nothing lost when grading goes wrong.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use rustix::process::{Pid, Signal, kill_process};

use super::class::*;
use super::tools::has_tools_for;
use super::{program, run};

/// Starts `grade class` after a shell has run `setup`, and waits until the
/// program `b.py` is running. That must be unconfined, to say so.
fn start_grading(folder: &Path, setup: &str, arguments: &str) -> Child {
    let script = format!(
        "{setup} exec \"$0\" grade class --jobs 1 --timeout 60 --format csv --unconfined {arguments}"
    );
    let child = Command::new("sh")
        .args(["-c", &script, env!("CARGO_BIN_EXE_hanoi-tui")])
        .env("LC_ALL", "C")
        .current_dir(folder)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let began = Instant::now();
    while !folder.join("started").exists() {
        assert!(began.elapsed() < Duration::from_secs(60));
        thread::sleep(Duration::from_millis(10));
    }
    child
}

/// A right program, and a second that waits until the file `go` exists.
fn class_that_waits() -> tempfile::TempDir {
    let right = format!("{PY_FUNCTION}{PY_MAIN}");
    let folder = class(&[("a.py", &right)]);
    let place = folder.path().display();
    let waits = format!(
        "import os, time\nopen('{place}/started', 'w')\nwhile not os.path.exists('{place}/go'): time.sleep(0.01)\n{right}"
    );
    fs::write(folder.path().join("class/b.py"), waits).unwrap();
    folder
}

#[test]
fn an_interrupted_run_keeps_the_old_grades_and_prints_the_new() {
    if has_tools_for("a.py") {
        let folder = class_that_waits();
        fs::write(folder.path().join("grades.csv"), "old").unwrap();
        let child = start_grading(folder.path(), "", "--output grades.csv");
        kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(143));
        assert_eq!(
            fs::read_to_string(folder.path().join("grades.csv")).unwrap(),
            "old"
        );
        assert!(String::from_utf8_lossy(&output.stdout).contains("a.py,optimal"));
        assert!(String::from_utf8_lossy(&output.stderr).contains("grades.csv was left as it was"));
    }
}

#[test]
fn a_hang_up_that_is_being_ignored_does_not_end_the_run() {
    if has_tools_for("a.py") {
        let folder = class_that_waits();
        let child = start_grading(folder.path(), "trap '' HUP;", "");
        kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
        fs::write(folder.path().join("go"), "").unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success()
                && String::from_utf8_lossy(&output.stdout).contains("b.py,optimal")
        );
    }
}

#[test]
fn a_program_s_own_files_are_limited_and_all_go_afterwards() {
    if has_tools_for("a.py") {
        let right = format!("{PY_FUNCTION}{PY_MAIN}");
        let folder = class(&[
            (
                "fills.py",
                "file = open('big', 'wb')\nwhile True: file.write(b'x' * 1000000)",
            ),
            (
                "locks.py",
                &format!(
                    "import os\nos.makedirs('a/b')\nos.chmod('a/b', 0)\nos.chmod('a', 0o500)\n{right}"
                ),
            ),
        ]);
        let scratch = tempfile::tempdir().unwrap();
        let (_, rows) = graded(
            program("grade class --sizes 1,2")
                .env("TMPDIR", scratch.path())
                .current_dir(&folder),
            &["verdict", "message"],
        );
        assert!(
            rows["fills.py"][1]
                .as_str()
                .unwrap()
                .contains("limit of 64 MiB"),
            "{rows:#}"
        );
        assert_eq!(rows["locks.py"][0], "optimal");
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_full_disk_a_huge_folder_and_an_unreadable_one_are_not_run() {
    if !has_tools_for("a.py") {
        return;
    }
    let right = format!("{PY_FUNCTION}{PY_MAIN}");
    let folder = class(&[
        ("full.py", "open('/dev/full', 'wb', 0).write(b'x')"),
        ("huge/a.py", &right),
        ("video/a.py", &right),
        ("locked/a.py", &right),
    ]);
    for large in ["huge/data.bin", "video/demo.mp4"] {
        fs::File::create(folder.path().join("class").join(large))
            .unwrap()
            .set_len(40 << 20)
            .unwrap();
    }
    let locked = folder.path().join("class/locked");
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o000)).unwrap();
    // Root can read it all the same.
    let is_locked = fs::read_dir(&locked).is_err();
    let (_, rows) = graded(
        program("grade class --sizes 1").current_dir(&folder),
        &["verdict", "message"],
    );
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o700)).unwrap();
    let is_not_run = |name: &str, said: &str| {
        rows[name][0] == "not-run" && rows[name][1].as_str().unwrap().contains(said)
    };
    assert!(
        is_not_run("huge", "32 MiB") && rows["video/a.py"][0] == "optimal",
        "{rows:#}"
    );
    assert!(
        !cfg!(target_os = "linux") || is_not_run("full.py", "TMPDIR"),
        "{rows:#}"
    );
    assert!(!is_locked || is_not_run("locked", "ermission"), "{rows:#}");
}

#[test]
fn output_through_a_dangling_link_makes_an_ordinary_file() {
    let folder = tempfile::tempdir().unwrap();
    symlink("moves.txt", folder.path().join("link")).unwrap();
    assert_eq!(
        run(program("solve -n 1 --output link").current_dir(&folder)).0,
        0
    );
    let mode = fs::metadata(folder.path().join("moves.txt"))
        .unwrap()
        .permissions()
        .mode();
    assert!(mode & 0o111 == 0 && folder.path().join("link").is_symlink());
}

#[test]
fn after_one_limit_a_small_tower_that_only_computes_is_not_waited_for() {
    if has_tools_for("a.py") {
        let text = "n = int(input())\nwhile n == 1: print('no' * 1000)\nwhile n == 3: pass\nprint('A -> B\\nA -> C\\nB -> C')\n";
        let folder = class(&[("a.py", text)]);
        let arguments = "grade class/a.py --sizes 1,2,3 --timeout 60 --format gradescope";
        let (_, output, _) = run(program(arguments).current_dir(&folder));
        let results: serde_json::Value = serde_json::from_str(&output).unwrap();
        let said = |test: usize| results["tests"][test]["output"].as_str().unwrap();
        assert!(said(0).contains("limit of 16 MiB"), "{output}");
        assert_eq!(said(1), "Passed.");
        assert!(said(2).contains("time limit of"), "{output}");
        assert!(!said(2).contains("60 s"), "{output}");
    }
}
