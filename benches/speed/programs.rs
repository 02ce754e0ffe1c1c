//! `debug` and `grade`, beside Python's own tracer and a shell loop.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::process::peak_mebibytes;
use crate::pty::{PROGRAM, Terminal, command};
use crate::report::{Goal, compare, goals_heading, heading, median, yes_or_no};

const FILES: [(&str, &str); 5] = [
    ("python", "a.py"),
    ("javascript", "a.js"),
    ("java", "a.java"),
    ("c", "a.c"),
    ("c", "a.cpp"),
];

/// Milliseconds from the start until the screen has had each of these in turn.
fn shown<const N: usize>(arguments: &[&str], texts: [&str; N]) -> [f64; N] {
    let mut terminal = Terminal::start(command(PROGRAM, arguments), 80, 24);
    let times = texts.map(|text| {
        let time = terminal.wait_until(text, |terminal| terminal.screen().contains(text))
            - terminal.started;
        time.as_secs_f64() * 1000.0
    });
    terminal.send("q").finish();
    times
}

/// Seconds, and the peak memory.
fn timed(command: &mut Command) -> (f64, f64) {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = peak_mebibytes(&child).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1) + started.elapsed() / 200);
    }
    assert!(child.wait().unwrap().success());
    (started.elapsed().as_secs_f64(), peak)
}

fn in_turns(count: usize, mut pair: impl FnMut() -> (f64, f64)) -> (f64, f64) {
    let (ours, peers): (Vec<f64>, Vec<f64>) = (0..count).map(|_| pair()).unzip();
    (median(ours), median(peers))
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    for (code, file) in FILES {
        timed(Command::new(PROGRAM).args(["code", "--code", code, "--output", &path(file)]));
    }
    let python = path("a.py");
    fs::write(path("ten"), "10\n").unwrap();

    goals_heading();
    let (ours, plain) = in_turns(31, || {
        (
            shown(&["debug", &python, "-n", "10"], ["? help"])[0],
            shown(&["-n", "10"], ["? help"])[0],
        )
    });
    compare(
        "`debug`, first frame",
        " ms",
        ours,
        ("the visualizer", Some(plain)),
        Goal::AtMost(2.0),
    );
    let (ours, traced) = in_turns(15, || {
        let mut tracer = Command::new("python3");
        tracer
            .args(["-m", "trace", "--trace", &python])
            .stdin(fs::File::open(path("ten")).unwrap());
        (
            shown(&["debug", &python, "-n", "10"], ["· Debug"])[0],
            timed(&mut tracer).0 * 1000.0,
        )
    });
    compare(
        "10 disks recorded, Python",
        " ms",
        ours,
        ("python3 -m trace", Some(traced)),
        Goal::AtMost(2.0),
    );
    report_grading(folder.path());

    heading(&[
        "Program",
        "First stop",
        "End of 10 disks",
        "Moves a second",
        "At least 20",
    ]);
    for (_, file) in FILES {
        let [_, first, end] = shown(
            &["debug", &path(file), "-n", "10"],
            ["? help", "►", "· Debug"],
        );
        let rate = 1023.0 / end * 1000.0;
        println!(
            "| {file} | {:.2} s | {:.2} s | {rate:.0} | {} |",
            first / 1000.0,
            end / 1000.0,
            yes_or_no(rate >= 20.0)
        );
    }
}

fn report_grading(folder: &Path) {
    let class = |students: usize| {
        let class = folder.join(students.to_string());
        fs::create_dir(&class).unwrap();
        for student in 0..students {
            _ = fs::copy(folder.join("a.py"), class.join(format!("{student}.py"))).unwrap();
        }
        class
    };
    let grade = |class: &Path| timed(Command::new(PROGRAM).arg("grade").arg(class));
    let small = class(30);
    let large = class(300);
    let script = r#"for file in "$0"/*.py; do for n in 1 2 3 4 8; do echo $n | python3 "$file" $n; done; done"#;
    let (ours, looped) = in_turns(5, || {
        (
            grade(&small).0,
            timed(Command::new("sh").args(["-c", script]).arg(&small)).0,
        )
    });
    compare(
        "`grade`, 30 programs",
        " s",
        ours,
        ("a shell loop", Some(looped)),
        Goal::AtMost(0.65),
    );
    let (_, few) = grade(&small);
    let (seconds, many) = grade(&large);
    compare(
        "`grade`, 300 programs",
        " s",
        seconds,
        ("30", Some(ours)),
        Goal::AtMost(11.0),
    );
    compare(
        "its peak memory",
        " MiB",
        many,
        ("30", Some(few)),
        Goal::AtMost(1.25),
    );

    // With no tool on PATH nothing is run, so this is the time to list the class
    // and to write its rows.
    let list = |class: &Path| {
        let began = Instant::now();
        Command::new(PROGRAM)
            .arg("grade")
            .arg(class)
            .env("PATH", "")
            .output()
            .unwrap();
        began.elapsed().as_secs_f64()
    };
    let huge = class(3000);
    let (ours, peer) = in_turns(3, || (list(&huge), list(&large)));
    compare(
        "listing 3,000 files",
        " s",
        ours,
        ("300", Some(peer)),
        Goal::AtMost(11.0),
    );
}
