//! Each listing, run by its real compiler or interpreter, makes the moves that the board makes.

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Output};
use std::sync::Arc;

use super::*;
use crate::puzzle::testing::tower;
use crate::recording::{Ending, Recording};
use crate::solver::{Base, Bug, Procedure, Trace};

/// Between them they have every kind of clash with a language's words and the listings' own.
const SIGNATURES: [&str; 5] = [
    "hanoi(n, source, dest, aux)",
    "towers(n, from, via, to)",
    "report(disk=source, k=aux, goal=dest, typed=n)",
    "main(int=n, with=aux, print=source, print_=dest)",
    "console(from, ring=to, at=via, final=n)",
];

fn programs() -> Vec<Program> {
    let mut signatures = SIGNATURES.map(|text| Arc::new(Signature::parse(text).unwrap())).into_iter().cycle();
    let mut programs = Vec::new();
    for base in [Base::Zero, Base::One] {
        for &bug in Bug::value_variants() {
            programs.push(Program::Recursion(
                Procedure::textbook(signatures.next().unwrap(), base).with_bug(bug),
            ));
        }
        programs.extend(
            signatures
                .clone()
                .take(5)
                .map(|signature| Program::Recursion(Procedure::textbook(signature, base))),
        );
    }
    for algorithm in [Loop::Iterative, Loop::Binary] {
        programs.extend(signatures.clone().take(5).map(|signature| Program::Loop(algorithm, signature)));
    }
    programs
}

/// `run` starts the source in a folder, with the number of disks in the file `input`.
fn assert_listings_run(syntax: Syntax, file: &str, tool: &str, run: impl Fn(&Path) -> Output) {
    if Command::new(tool).arg("--version").output().is_err() {
        assert!(std::env::var_os("CI").is_none() || cfg!(windows), "{tool} is not installed");
        return eprintln!("skipped: {tool} is not installed");
    }
    for (program, disks) in programs().iter().zip([3, 4].into_iter().cycle()) {
        let (folder, text) = (
            tempfile::tempdir().unwrap(),
            Listing::new(program, tower(1), syntax, Lang::En, Gaps::Noted).text(),
        );
        fs::write(folder.path().join(file), &text).unwrap();
        fs::write(folder.path().join("input"), format!("{disks}\n")).unwrap();
        let (output, recording) = (run(folder.path()), Recording::of(program, tower(disks)));

        let mut tried: Vec<String> = Vec::new();
        let mut depth = 0;
        let ends = program.run(tower(disks), |trace| {
            match trace {
                Trace::Move { disk, from, to, .. } => tried.push(format!("{} {from} -> {to}", disk.unwrap())),
                Trace::Call { .. } => depth += 1,
                Trace::Return => depth -= 1,
                _ => {}
            }
            if depth > 100 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let printed = String::from_utf8_lossy(&output.stdout);
        let context = format!(
            "{text}\n{}",
            String::from_utf8_lossy(&output.stderr).chars().take(500).collect::<String>()
        );
        assert_eq!(printed.lines().collect::<Vec<&str>>(), tried, "{context}");
        assert!(!context.contains("SyntaxError") && !context.contains("IndentationError"), "{context}");
        assert_eq!(
            (output.status.success(), recording.ending == Ending::Overflow),
            (ends.is_continue(), ends.is_break()),
            "{context}"
        );
        let on_board = recording
            .journey
            .moves()
            .iter()
            .map(|made| format!("{} {} -> {}", made.disk, made.from, made.to));
        assert!(on_board.eq(printed.lines().take(recording.journey.moves().len())), "{context}");
    }
}

fn started(folder: &Path, program: impl AsRef<Path>, arguments: &[&str]) -> Output {
    let input = File::open(folder.join("input")).unwrap();
    Command::new(program.as_ref()).args(arguments).current_dir(folder).stdin(input).output().unwrap()
}

#[test]
fn python() {
    assert_listings_run(Syntax::Python, "hanoi.py", "python3", |folder| {
        started(folder, "python3", &["hanoi.py"])
    });
}

#[test]
fn javascript() {
    assert_listings_run(Syntax::JavaScript, "hanoi.js", "node", |folder| {
        started(folder, "node", &["hanoi.js"])
    });
}

#[test]
fn java() {
    assert_listings_run(Syntax::Java, "Main.java", "javac", |folder| {
        let built = started(folder, "javac", &["-J-XX:TieredStopAtLevel=1", "Main.java"]);
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        started(folder, "java", &["Main"])
    });
}

#[test]
fn c() {
    assert_listings_run(Syntax::C, "hanoi.c", "cc", |folder| {
        let built = started(folder, "cc", &["hanoi.c", "-o", "hanoi"]);
        assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
        started(folder, folder.join("hanoi"), &[])
    });
}
