//! Each listing, recorded by its real compiler or interpreter, does what its
//! `Procedure` does.

use std::ops::ControlFlow;
use std::sync::Arc;

use itertools::izip;

use crate::blame::repairs;
use crate::i18n::Lang;
use crate::listing::{Listing, MissingLines, Syntax};
use crate::puzzle::testing::tower;
use crate::recording::{Recording, StopKind};
use crate::solver::{BaseCase, Bug, LoopAlgorithm, Procedure, Program, Signature, Trace};
use crate::student::trace::testing::{analyses, has_tools_for};

/// Between them they have every kind of clash with a language's words and the
/// listings' own.
const SIGNATURES: [&str; 5] = [
    "hanoi(n, source, dest, aux)",
    "towers(n, from, via, to)",
    "report(disk=source, k=aux, goal=dest, typed=n)",
    "main(int=n, with=aux, print=source, print_=dest)",
    "console(from, ring=to, at=via, final=n)",
];

fn programs() -> Vec<Program> {
    let mut signatures = SIGNATURES
        .map(|text| Arc::new(Signature::parse(text).unwrap()))
        .into_iter()
        .cycle();
    let mut programs = Vec::new();
    for base in [BaseCase::Zero, BaseCase::One] {
        for &bug in Bug::ALL.as_slice() {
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
    for algorithm in [LoopAlgorithm::Iterative, LoopAlgorithm::Binary] {
        programs.extend(
            signatures
                .clone()
                .take(5)
                .map(|signature| Program::Loop(algorithm, signature)),
        );
    }
    programs
}

/// What it prints, unless it never ends.
fn output(program: &Program, disks: u8) -> Option<String> {
    let mut printed = String::new();
    let mut depth = 0;
    let ends = program.run(tower(disks), |trace| {
        match trace {
            Trace::Move { disk, from, to, .. } => {
                printed += &format!("{} {from} -> {to}\n", disk.unwrap())
            }
            Trace::Call { .. } => depth += 1,
            Trace::Return => depth -= 1,
            _ => {}
        }
        if depth > 100 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    ends.is_continue().then_some(printed)
}

/// The recursive function's calls with their lines, and the moves with the
/// calls that make them.
fn origin(recording: &Recording, listing: &Listing) -> Vec<String> {
    let told = recording.stops.iter().filter_map(|stop| {
        let (id, _) = recording.calls.owner(stop.call)?;
        let call = recording.call(id);
        let from = call
            .caller
            .filter(|_| id != recording.root)
            .map(|(_, line)| listing.number_of(line));
        match stop.kind {
            StopKind::Entered if id == stop.call => {
                Some(format!("{} from {from:?}", listing.call(call)))
            }
            StopKind::Moved => Some(format!(
                "{:?} in {}",
                recording.history.numbered(stop.tried),
                listing.call(call)
            )),
            _ => None,
        }
    });
    // A student's pegs are shown in their language's quotes.
    told.map(|text| text.replace(['\'', '"'], ""))
        .take(500)
        .collect()
}

fn assert_listings_record(syntax: Syntax, file: &str) {
    if !has_tools_for(file) {
        return;
    }
    let listing = |program| Listing::new(program, tower(1), syntax, Lang::En, MissingLines::Noted);
    let programs = programs();
    let texts = programs.iter().map(|program| listing(program).text());
    let runs: Vec<(String, u8)> = texts.zip([3, 4].into_iter().cycle()).collect();
    for (program, analysis, (text, disks)) in izip!(&programs, analyses(file, &runs), runs) {
        let listing = listing(program);
        let expected = Recording::of(program, tower(disks));
        let recording = &analysis.recording;
        let findings = &analysis.findings;
        let context = format!("{disks} disks, {:?}\n{text}", findings.failure);

        if let Some(output) = output(program, disks) {
            assert_eq!(
                String::from_utf8_lossy(&findings.output).replace('\r', ""),
                output,
                "{context}"
            );
        }
        assert_eq!(
            (recording.ending, recording.history.moves()),
            (expected.ending, expected.history.moves()),
            "{context}"
        );
        assert_eq!(
            origin(recording, &findings.listing),
            origin(&expected, &listing),
            "{context}"
        );
        let has_bug = program
            .procedure()
            .is_some_and(|procedure| !repairs(procedure).is_empty());
        assert_eq!(findings.is_wrong, has_bug, "{context}");
    }
}

#[test]
fn python() {
    assert_listings_record(Syntax::Python, "hanoi.py");
}

#[test]
fn javascript() {
    assert_listings_record(Syntax::JavaScript, "hanoi.js");
}

#[test]
fn java() {
    assert_listings_record(Syntax::Java, "homework (2).java");
}

#[test]
fn c() {
    assert_listings_record(Syntax::C, "hanoi.c");
}
