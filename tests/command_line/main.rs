//! The commands that need no terminal.

mod as_written;
mod assignment;
mod check;
mod class;
mod course_sites;
mod export;
mod files;
#[cfg(unix)]
mod fixes;
mod grade;
mod gradebook;
#[cfg(unix)]
mod grading_limits;
mod keeping;
mod own_cases;
mod plain_python;
mod recursion;
mod solve;
#[path = "../support/tools.rs"]
mod tools;
mod usage;

use assert_cmd::Command;

fn program(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-tui"));
    command
        .args(arguments.split_whitespace())
        .env("LC_ALL", "C")
        .env("PATH", plain_python::path());
    if cfg!(windows) && arguments.starts_with("grade ") {
        command.arg("--unconfined");
    }
    command
}

/// The exit status, the standard output and the standard error.
fn run(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn printed(arguments: &str) -> String {
    let (status, output, errors) = run(&mut program(arguments));
    assert_eq!((status, errors.as_str()), (0, ""), "{arguments}");
    output
}
