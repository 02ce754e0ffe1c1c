//! Where there is no confinement, nothing runs unasked.

use std::io::{Read, Write};
use std::process::Command;
use std::thread;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::desk::{Desk, PROGRAM, RIGHT, rows};
use super::tools::has_tools_for;

/// Runs a test on a thread for which, as for all that it starts, a system call
/// only gives this error.
fn with_mocked_call(call: i64, error: i32, test: impl FnOnce() + Send) {
    let filter = SeccompFilter::new(
        [(call, Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(error as u32),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    let filter: BpfProgram = filter.unwrap().try_into().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            if has_tools_for("a.py") {
                test();
            }
        });
    });
}

fn without_landlock(test: impl FnOnce() + Send) {
    with_mocked_call(libc::SYS_landlock_create_ruleset, libc::ENOSYS, test);
}

/// Its program leaves the file `ran` if it runs unconfined.
fn desk() -> Desk {
    let desk = Desk::new();
    let marks = "try: open('@DESK@/ran', 'w')\nexcept OSError: pass\n";
    desk.write("class/a.py", &format!("{marks}{RIGHT}"));
    desk
}

fn assert_refuses(desk: &Desk, command: &mut Command, said: &[&str]) {
    let output = command.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), output.stdout.len()),
        (Some(2), 0),
        "{errors}"
    );
    assert!(said.iter().all(|words| errors.contains(words)), "{errors}");
    assert!(!desk.path("ran").exists());
}

#[test]
fn a_script_is_told_of_the_flag_which_no_assignment_can_set() {
    without_landlock(|| {
        let desk = desk();
        let said = ["no Landlock", "Edited copies", "--unconfined"];
        assert_refuses(&desk, &mut desk.grade("class"), &said);
        assert_refuses(
            &desk,
            desk.grade("class").args(["--run", "python3 {file} docker"]),
            &said,
        );
        desk.write("homework.toml", "unconfined = true");
        assert_refuses(
            &desk,
            &mut desk.grade("class --assignment homework.toml"),
            &["no key `unconfined`"],
        );
        assert_eq!(
            rows(&mut desk.grade("class --unconfined"))["a.py"]["verdict"],
            "optimal"
        );
    });
}

#[test]
fn a_confinement_that_only_claims_to_work_is_found_out() {
    with_mocked_call(libc::SYS_landlock_restrict_self, 0, || {
        let desk = desk();
        assert_refuses(&desk, &mut desk.grade("class"), &["a trial got through"]);
    });
}

#[test]
fn a_terminal_is_asked_once_and_enter_means_no() {
    without_landlock(|| {
        for (command, answer, status) in [
            ("grade", "\n", 2),
            ("grade", "n\n", 2),
            ("debug", "\n", 2),
            ("grade", "Y\n", 0),
        ] {
            let desk = desk();
            desk.write("class/b.py", RIGHT);
            let (mut terminal, other_end) = pty_process::blocking::open().unwrap();
            let mut child = pty_process::blocking::Command::new(PROGRAM)
                .args([command, "--lang", "en"])
                .arg(desk.path("class"))
                .spawn(other_end)
                .unwrap();
            terminal.write_all(answer.as_bytes()).unwrap();
            let mut shown: Vec<u8> = Vec::new();
            // Reading a terminal whose program has ended is an error.
            _ = terminal.read_to_end(&mut shown);
            let shown = String::from_utf8_lossy(&shown);
            assert_eq!(child.wait().unwrap().code(), Some(status), "{shown}");
            assert!(
                shown.matches("[y/N]").count() == 1 && shown.contains("Edited copies"),
                "{shown}"
            );
            assert_eq!(desk.path("ran").exists(), status == 0);
        }
    });
}

#[test]
fn gradescope_is_confined_where_it_can_be_and_runs_either_way() {
    let has_run_unconfined = || {
        let desk = desk();
        let output = desk.grade("class --format gradescope").output().unwrap();
        assert!(output.status.success(), "{output:?}");
        desk.path("ran").exists()
    };
    without_landlock(|| assert!(has_run_unconfined()));
    assert!(!has_tools_for("a.py") || !has_run_unconfined());
}

#[test]
fn a_container_s_client_runs_as_it_is() {
    let runs_unconfined = || {
        for client in ["docker", "podman"] {
            let desk = desk();
            desk.script(
                &format!("tools/{client}"),
                ": > \"$HOME/ran\"; echo 'A -> C'",
            );
            let mut command = desk.grade("class --sizes 1");
            command.args(["--run", &format!("{client} run {{file}}")]);
            assert_eq!(
                rows(command.env("PATH", desk.path("tools")))["a.py"]["verdict"],
                "optimal"
            );
            assert!(desk.path("home/ran").exists());
        }
    };
    runs_unconfined();
    without_landlock(runs_unconfined);
}
