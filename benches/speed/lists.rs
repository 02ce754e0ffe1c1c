//! `solve` beside `dd`, and `check` beside the Python program whose output it
//! reads.

use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{io, thread};

use crate::PROGRAM;
use crate::process::peak_mebibytes;
use crate::report::{Goal, compare, goals_heading, median, yes_or_no};

/// The usual answer to an online judge's problem.
const PYTHON_SOLUTION: &str = "
def hanoi(n, source, dest, aux):
    if n == 1:
        print(source, dest)
        return
    hanoi(n - 1, source, aux, dest)
    print(source, dest)
    hanoi(n - 1, aux, dest, source)

print(2 ** 20 - 1)
hanoi(20, 1, 3, 2)
";

const RUNS: usize = 7;

/// Seconds for a shell script in which `$0` is the program.
fn time(script: &str) -> f64 {
    let began = Instant::now();
    let status = Command::new("sh")
        .args(["-c", script, PROGRAM])
        .env("LC_ALL", "C")
        .stdout(Stdio::null())
        .status();
    assert!(status.unwrap().success(), "{script}");
    began.elapsed().as_secs_f64()
}

/// The median of each, run turn about.
fn race(ours: &str, peer: &str) -> (f64, f64) {
    let (ours, peer) = (0..RUNS).map(|_| (time(ours), time(peer))).unzip();
    (median(ours), median(peer))
}

fn dd(bytes: u64) -> String {
    format!(
        "dd if=/dev/zero bs=64K count={} status=none | cat",
        bytes >> 16
    )
}

/// The bytes that the program prints, and its peak memory, sampled while it
/// runs.
fn observe(arguments: &[&str]) -> (u64, f64) {
    let mut child = Command::new(PROGRAM)
        .args(arguments)
        .env("LC_ALL", "C")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = child.stdout.take().unwrap();
    let counter = thread::spawn(move || io::copy(&mut output.by_ref(), &mut io::sink()).unwrap());
    let mut peak: f64 = 0.0;
    while let Some(mebibytes) = peak_mebibytes(&child) {
        peak = mebibytes;
        thread::sleep(Duration::from_millis(1));
    }
    assert!(child.wait().unwrap().success());
    (counter.join().unwrap(), peak)
}

pub fn run() {
    goals_heading();
    report_solve();
    report_check();
}

fn report_solve() {
    let (bytes, mebibytes) = observe(&["solve", "-n", "28", "--format", "judge"]);
    let (ours, peer) = race(r#""$0" solve -n 28 --format judge | cat"#, &dd(bytes));
    compare(
        "`solve -n 28 --format judge`, 1 GiB",
        " s",
        ours,
        ("dd", Some(peer)),
        Goal::AtMost(1.25),
    );
    println!(
        "| its peak memory | {mebibytes:.2} MiB | | | under 8 MiB | {} |",
        yes_or_no(mebibytes < 8.0)
    );
}

fn report_check() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let judge_list = |disks: &str| {
        let list = path(disks);
        time(&format!(
            r#""$0" solve -n {disks} --format judge > '{list}'"#
        ));
        list
    };
    let program = path("hanoi.py");
    std::fs::write(&program, PYTHON_SOLUTION).unwrap();
    let list = judge_list("20");
    // PYTHONUNBUFFERED would slow the peer down, and -E ignores it.
    let (ours, peer) = race(
        &format!(r#""$0" check '{list}'"#),
        &format!("python3 -E '{program}' > '{}'", path("printed")),
    );
    compare(
        "`check`, 20-disk judge list",
        " s",
        ours,
        ("Python printing it", Some(peer)),
        Goal::AtMost(0.5),
    );

    let (_, small) = observe(&["check", &list]);
    let (_, large) = observe(&["check", &judge_list("24")]);
    compare(
        "its peak memory with 24 disks",
        " MiB",
        large,
        ("20 disks", Some(small)),
        Goal::AtMost(1.1),
    );
}
