//! Each listing, recorded by its real compiler or interpreter, does what its `Procedure` does.

use std::ops::ControlFlow;
use std::sync::Arc;

use clap::ValueEnum;

use crate::listing::{Gaps, Listing, Syntax};
use crate::puzzle::testing::tower;
use crate::recording::{Beat, Recording, repairs};
use crate::solver::{Base, Bug, Loop, Procedure, Program, Signature, Trace};
use crate::student::testing::{has_tools_for, study};
use crate::words::Lang;

/// Between them they have every kind of clash with a language's words and the listings' own.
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
    let (mut printed, mut depth) = (String::new(), 0);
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

/// The recursive function's calls with their lines, and the moves with the calls that make them.
fn story(recording: &Recording, listing: &Listing) -> Vec<String> {
    let told = recording.stops.iter().filter_map(|stop| {
        let (id, _) = recording.owner(stop.call)?;
        let call = recording.call(id);
        let from = call
            .caller
            .filter(|_| id != recording.trunk)
            .map(|(_, line)| listing.number_of(line));
        match stop.beat {
            Beat::Entered if id == stop.call => {
                Some(format!("{} from {from:?}", listing.call(call)))
            }
            Beat::Moved => Some(format!(
                "{:?} in {}",
                recording.journey.numbered(stop.tried),
                listing.call(call)
            )),
            _ => None,
        }
    });
    told.take(500).collect()
}

fn assert_listings_record(syntax: Syntax, file: &str) {
    if !has_tools_for(file) {
        return;
    }
    for (program, disks) in programs().iter().zip([3, 4].into_iter().cycle()) {
        let listing = Listing::new(program, tower(1), syntax, Lang::En, Gaps::Noted);
        let (text, expected) = (listing.text(), Recording::of(program, tower(disks)));
        let study = study(file, &text, disks);
        let (recording, findings) = (&study.recording, &study.findings);
        let context = format!("{disks} disks, {:?}\n{text}", findings.mishap);

        if let Some(output) = output(program, disks) {
            assert_eq!(
                String::from_utf8_lossy(&findings.output).replace('\r', ""),
                output,
                "{context}"
            );
        }
        assert_eq!(
            (recording.ending, recording.journey.moves()),
            (expected.ending, expected.journey.moves()),
            "{context}"
        );
        assert_eq!(
            story(recording, &findings.listing),
            story(&expected, &listing),
            "{context}"
        );
        let blamed = program
            .procedure()
            .and_then(|procedure| Some(listing.number_of(repairs(procedure).first()?.line)));
        assert_eq!(
            findings.blame.as_ref().map(|blame| blame.line),
            blamed,
            "{:?} {context}",
            findings.blame
        );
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
