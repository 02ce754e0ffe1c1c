//! `solve` beside `dd`, and `check` beside `wc`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use hanoi_tui::puzzle::{Board, DiskCount, Peg, Tower};
use hanoi_tui::solver::{Event, solve};

use crate::process::peak_mebibytes;
use crate::pty::PROGRAM;
use crate::report::{Goal, compare, goals_heading, heading, median, yes_or_no};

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

/// The bytes that the program prints, and its peak memory, sampled while it runs.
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
    let folder = tempfile::tempdir().unwrap();
    let list = |disks: &str, format: &str| {
        let path = folder
            .path()
            .join(format!("{disks}.{format}"))
            .display()
            .to_string();
        let solve = Command::new(PROGRAM)
            .args(["solve", "-n", disks, "--format", format, "--lang", "en"])
            .stdout(File::create(&path).unwrap())
            .status();
        assert!(solve.unwrap().success());
        path
    };
    let check_race = |path: &str| {
        race(
            &format!(r#""$0" check '{path}'"#),
            &format!("wc -w '{path}'"),
        )
    };

    goals_heading();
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
    let judge_list = list("24", "judge");
    let (ours, peer) = check_race(&judge_list);
    compare(
        "`check`, 24-disk judge list",
        " s",
        ours,
        ("wc -w", Some(peer)),
        Goal::AtMost(3.0),
    );
    let [small, large] = [list("20", "judge"), judge_list].map(|path| observe(&["check", &path]).1);
    println!(
        "| its peak memory | {large:.2} MiB | 20 disks: {small:.2} MiB | {:.2}x | no growth | {} |",
        large / small,
        yes_or_no(large < small * 1.1)
    );

    heading(&[
        "Format",
        "`solve -n 24`",
        "Against dd",
        "Peak memory",
        "`check`, 20 disks",
        "Against wc -w",
    ]);
    for format in ["text", "csv", "jsonl", "trace"] {
        let (bytes, mebibytes) = observe(&["solve", "-n", "24", "--format", format]);
        let (solve, dd) = race(
            &format!(r#""$0" solve -n 24 --format {format} | cat"#),
            &dd(bytes),
        );
        let (check, wc) = check_race(&list("20", format));
        println!(
            "| {format} | {solve:.2} s, {} MiB | {:.2}x | {mebibytes:.1} MiB | {check:.2} s | {:.2}x |",
            bytes >> 20,
            solve / dd,
            check / wc
        );
    }
    report_shapes(folder.path());
}

/// `%i` is the move's number, `%d` its disk, `%f` and `%t` its pegs, and `%A` to `%C` the board after it.
/// `%P` is a picture of that board, and `%w` a space, or a line end after every tenth move.
const SHAPES: [(&str, &str); 17] = [
    (
        "two changing numbers",
        "[%rms] step %i: move disk %d from %f to %t\n",
    ),
    ("Korean", "%i번째 이동: %d번 원판을 %f에서 %t로 옮깁니다\n"),
    ("Chinese", "第%i步：圆盘%d：%f柱 移到 %t柱\n"),
    ("a blank line after each move", "%f -> %t\n\n"),
    ("two lines to a move", "From: %f\nTo: %t\n"),
    (
        "a debug line for each move",
        "DEBUG n=%d from=%f to=%t\nMove disk %d from %f to %t\n",
    ),
    (
        "a board after each move",
        "%f -> %t\nA: [%A] B: [%B] C: [%C]\n",
    ),
    ("a board beside each move", "%f -> %t [%A] [%B] [%C]\n"),
    (
        "a picture after each move",
        "Move disk %d from %f to %t\n%P",
    ),
    ("only boards", "[%A] [%B] [%C]\n"),
    (
        "only boards, with names",
        "Source: [%A] Helper: [%B] Target: [%C]\n",
    ),
    (
        "only boards, a peg to a line",
        "Step %i\nRod A: %A\nRod B: %B\nRod C: %C\n\n",
    ),
    (
        "only boards, as indented JSON",
        "[\n  [%A],\n  [%B],\n  [%C]\n],\n",
    ),
    ("only boards, on one line", "[[%A], [%B], [%C]], "),
    ("ten moves to a line", "%f %t%w"),
    ("all on one line", "(%f, %t), "),
    (
        "indented JSON",
        "  {\n    \"from\": \"%f\",\n    \"to\": \"%t\"\n  },\n",
    ),
];

fn picture(board: Board, disks: u8) -> String {
    let row = |height: usize| {
        let disk = |peg: Peg| {
            board
                .stack(peg)
                .nth(height)
                .map_or("|".to_owned(), |disk| disk.to_string())
        };
        Peg::ALL.map(|peg| format!("{:^6}", disk(peg))).concat() + "\n"
    };
    (0..disks.into()).rev().map(row).collect()
}

fn write_shape(path: &Path, disks: u8, shape: &str) {
    let tower = Tower::standard(DiskCount::new(disks).unwrap());
    let (mut file, mut board, mut number) = (
        BufWriter::new(File::create(path).unwrap()),
        tower.start(),
        0u64,
    );
    _ = solve::<()>(tower, |event| {
        if let Event::Move(made) = event {
            board.apply(made).unwrap();
            number += 1;
            let mut pieces = shape.split('%');
            file.write_all(pieces.next().unwrap().as_bytes()).unwrap();
            for (field, rest) in pieces.map(|piece| piece.split_at(1)) {
                let value = match field {
                    "i" => number.to_string(),
                    "r" => (number * 37 % 101).to_string(),
                    "d" => made.disk.to_string(),
                    "f" => made.from.to_string(),
                    "t" => made.to.to_string(),
                    "w" => if number % 10 == 0 { "\n" } else { " " }.to_owned(),
                    "P" => picture(board, disks),
                    peg => {
                        let stack =
                            board.stack(peg.parse().ok().and_then(Peg::from_letter).unwrap());
                        stack
                            .map(|disk| disk.to_string())
                            .collect::<Vec<String>>()
                            .join(", ")
                    }
                };
                write!(file, "{value}{rest}").unwrap();
            }
        }
        ControlFlow::Continue(())
    });
}

fn report_shapes(folder: &Path) {
    heading(&[
        "Shape",
        "`check`, 18 disks",
        "Against wc -w",
        "At most 3x",
        "Peak memory",
        "With 15 disks",
    ]);
    let path = folder.join("shape");
    let name = path.display().to_string();
    for (title, shape) in SHAPES {
        let [small, large] = [15, 18].map(|disks| {
            write_shape(&path, disks, shape);
            observe(&["check", &name]).1
        });
        let (check, wc) = race(
            &format!(r#""$0" check '{name}'"#),
            &format!("wc -w '{name}'"),
        );
        println!(
            "| {title} | {check:.2} s | {:.2}x | {} | {large:.1} MiB | {small:.1} MiB |",
            check / wc,
            yes_or_no(check <= 3.0 * wc)
        );
    }
}
