//! `debug`, beside Python's own tracer.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::PROGRAM;
use crate::process::peak_mebibytes;
use crate::pty::{Terminal, command};
use crate::report::{Goal, compare, goals_heading, heading, median, yes_or_no};

/// Each language's name for `code`, and a file's name.
pub const FILES: [(&str, &str); 5] = [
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
pub fn timed(command: &mut Command) -> (f64, f64) {
    let started = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = peak_mebibytes(&child).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(1) + started.elapsed() / 200);
    }
    // Status 1 is a grade that is not a pass.
    assert!(matches!(child.wait().unwrap().code(), Some(0 | 1)));
    (started.elapsed().as_secs_f64(), peak)
}

pub fn in_turns(count: usize, mut pair: impl FnMut() -> (f64, f64)) -> (f64, f64) {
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
    let returned = "def hanoi(n, a, c, b):\n    return hanoi(n - 1, a, b, c) + [(a, c)] + hanoi(n - 1, b, c, a) if n else []\n";
    fs::write(path("returns.py"), returned).unwrap();
    let recorded = |disks: &str| {
        shown(
            &[
                "debug",
                &path("returns.py"),
                "-n",
                disks,
                "--call",
                "hanoi({n}, 'A', 'C', 'B')",
            ],
            ["· Debug"],
        )[0]
    };
    let (ten, eight) = in_turns(7, || (recorded("10"), recorded("8")));
    compare(
        "1,023 returned moves recorded",
        " ms",
        ten,
        ("255", Some(eight)),
        Goal::AtMost(4.0),
    );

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
