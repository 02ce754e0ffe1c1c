//! `grade`, beside a serial shell loop that only builds and runs the same
//! programs.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use super::programs::{FILES, in_turns, timed};
use super::report::{Goal, compare, goals_heading};
use crate::PROGRAM;

/// A third of a class has these in turn.
const BUGS: [&str; 10] = [
    "second-call",
    "first-call",
    "no-base-case",
    "no-return",
    "base-without-move",
    "same-n",
    "calls-exchanged",
    "no-second-call",
    "move-first",
    "move-last",
];

/// A folder of programs. With `has_bugs`, every third is wrong.
fn class(under: &Path, (code, file): (&str, &str), students: usize, has_bugs: bool) -> PathBuf {
    let class = under.join(format!("{file}-{students}-{has_bugs}"));
    fs::create_dir(&class).unwrap();
    for student in 0..students {
        let bug = (has_bugs && student % 3 == 0)
            .then(|| format!("--bug={}", BUGS[student / 3 % BUGS.len()]));
        let listing = Command::new(PROGRAM)
            .args(["code", "--code", code])
            .args(bug)
            .output()
            .unwrap()
            .stdout;
        let header = match file {
            "iostream.cpp" => "#include <iostream>\n",
            "bits.cpp" => "#include <bits/stdc++.h>\n",
            _ => "",
        };
        let text = [header.as_bytes(), &listing].concat();
        fs::write(class.join(format!("{student}{file}")), text).unwrap();
    }
    class
}

fn grade(class: &Path) -> (f64, f64) {
    timed(Command::new(PROGRAM).arg("grade").arg(class))
}

fn shell_loop(class: &Path, file: &str) -> f64 {
    let (build, run) = match file {
        "a.py" => ("", r#"python3 "$file""#),
        "a.js" => ("", r#"node "$file""#),
        "a.java" => (r#"cp "$file" Main.java; javac Main.java;"#, "java Main"),
        "a.c" => (r#"gcc -w "$file";"#, "./a.out"),
        _ => (r#"g++ -w "$file";"#, "./a.out"),
    };
    let script = format!(
        r#"exec 2>/dev/null; for file in "$0"/*; do {build} for n in 1 2 3 4 8; do echo $n | {run}; done; done; true"#
    );
    let scratch = tempfile::tempdir().unwrap();
    timed(
        Command::new("sh")
            .args(["-c", &script])
            .arg(class)
            .current_dir(&scratch),
    )
    .0
}

pub fn run() {
    let folder = tempfile::tempdir().unwrap();
    goals_heading();
    let right = class(folder.path(), FILES[0], 30, false);
    let (ours, looped) = in_turns(5, || (grade(&right).0, shell_loop(&right, FILES[0].1)));
    compare(
        "30 right, a.py",
        " s",
        ours,
        ("a shell loop", Some(looped)),
        Goal::AtMost(0.8),
    );

    let unconfined = || {
        timed(
            Command::new(PROGRAM)
                .args(["grade", "--unconfined"])
                .arg(&right),
        )
        .0
    };
    let (confined, unconfined) = in_turns(9, || (grade(&right).0, unconfined()));
    compare(
        "the same, confined",
        " s",
        confined,
        ("--unconfined", Some(unconfined)),
        Goal::AtMost(1.1),
    );

    let with_headers = [("c", "iostream.cpp"), ("c", "bits.cpp")];
    for (code, file) in FILES.into_iter().chain(with_headers) {
        let mixed = class(folder.path(), (code, file), 30, true);
        let rounds = if file == "a.py" { 5 } else { 1 };
        let goal = Goal::AtMost(match file {
            "a.py" => 0.8,
            "a.js" => 0.55,
            "a.java" => 0.75,
            "a.c" => 3.1,
            "a.cpp" => 5.7,
            _ => 0.5,
        });
        let (ours, looped) = in_turns(rounds, || (grade(&mixed).0, shell_loop(&mixed, file)));
        compare(
            &format!("30 with 10 wrong, {file}"),
            " s",
            ours,
            ("a shell loop", Some(looped)),
            goal,
        );
    }

    let large = class(folder.path(), FILES[0], 300, false);
    let (seconds, many) = grade(&large);
    compare(
        "300 right, a.py",
        " s",
        seconds,
        ("30", Some(ours)),
        Goal::AtMost(11.0),
    );
    compare(
        "its peak memory",
        " MiB",
        many,
        ("30", Some(grade(&right).1)),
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
    let huge = class(folder.path(), FILES[0], 3000, false);
    let (ours, peer) = in_turns(3, || (list(&huge), list(&large)));
    compare(
        "listing 3,000 files",
        " s",
        ours,
        ("300", Some(peer)),
        Goal::AtMost(11.0),
    );
}
