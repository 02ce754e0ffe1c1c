//! Proposes small edits that may mend a program.
//!
//! Each kind of edit has a file, with its sentence and its tests. It proposes
//! `Candidate`s for a `Place`, which is one statement. `candidates.rs` puts them
//! in order, by the `Clues` of a failing run.

mod candidates;
mod clues;
mod expressions;
mod own_call;
mod place;
mod replacing;
mod scope;
#[cfg(test)]
mod testing;

mod added_term;
mod assignment_in_test;
mod base_case;
mod borrowed;
mod comparison;
mod constant;
mod count_argument;
mod decrement;
mod dropped_result;
mod due_call;
mod exchanged_names;
mod exchanged_values;
mod extra_part;
mod indentation;
mod missing_address;
mod missing_bound;
mod missing_braces;
mod missing_call;
mod missing_count;
mod missing_line_end;
mod missing_move;
mod missing_return;
mod misspelt_name;
mod narrow_type;
mod not_global;
mod number_as_text;
mod off_by_one;
mod operator;
mod other_name;
mod passed_by_copy;
mod peg_arguments;
mod removal;
mod renamed_pegs;
mod reordering;
mod shared_list;
mod stray_return;
mod stray_semicolon;
mod text_as_number;
mod unfilled_braces;
mod unreturned;
mod unset_variable;
mod wording;
mod wrong_block;

use itertools::Itertools;

use self::candidates::{Candidate, candidates};
use self::clues::Clues;
pub use self::clues::Evidence;
use self::place::Place;
use crate::student::lab::Setup;
use crate::student::syntax::{Edit, Sources};
use crate::student::trace::puzzle_signs::solutions;

type Propose = fn(Place<'_>) -> Vec<Candidate>;

/// Text that a beginner writes, and the language reads in another way.
const SLIPS: &[Propose] = &[
    assignment_in_test::propose,
    decrement::propose,
    dropped_result::propose,
    missing_address::propose,
    missing_braces::propose,
    misspelt_name::propose,
    not_global::propose,
    number_as_text::propose,
    passed_by_copy::propose,
    stray_return::propose,
    stray_semicolon::propose,
    text_as_number::propose,
    unfilled_braces::propose,
];
const OF_ONE_STATEMENT: &[Propose] = &[
    due_call::propose,
    peg_arguments::propose,
    count_argument::propose,
    comparison::propose,
    exchanged_names::propose,
    other_name::propose,
    constant::propose,
];
const OF_WHOLE_STATEMENTS: &[Propose] = &[
    base_case::propose,
    missing_return::propose,
    missing_move::propose,
    missing_call::propose,
    reordering::propose,
    indentation::propose,
    removal::propose,
];
const OF_A_COUNT: &[Propose] = &[
    added_term::propose,
    missing_count::propose,
    constant::propose,
    comparison::propose,
    count_argument::propose,
    other_name::propose,
    indentation::propose,
    removal::propose,
    base_case::propose,
];
const OF_A_RESULT: &[Propose] = &[
    unreturned::propose,
    shared_list::propose,
    wording::propose,
    missing_line_end::propose,
    comparison::propose,
    constant::propose,
    off_by_one::propose,
    operator::propose,
    exchanged_names::propose,
    exchanged_values::propose,
    other_name::propose,
    extra_part::propose,
    missing_bound::propose,
    unset_variable::propose,
    narrow_type::propose,
    base_case::propose,
    missing_return::propose,
    wrong_block::propose,
    reordering::propose,
    indentation::propose,
    removal::propose,
    borrowed::propose,
];

/// What is lacking, which says what kinds of edit may be made, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The moves are wrong, or the program fails before it has made them.
    Moves,
    /// No moves can be read. They may be right all the same.
    Slips,
    /// The number of moves is wrong.
    Count,
    /// The recursion is right, so only what is around it may change.
    Caller,
    /// The tower ends on the peg that the function calls its spare one.
    NamedPegs,
    /// It fails one of the teacher's own cases.
    Result,
}

impl Goal {
    fn kinds(self) -> Vec<Propose> {
        match self {
            Goal::Moves => [SLIPS, OF_ONE_STATEMENT, OF_WHOLE_STATEMENTS].concat(),
            Goal::Slips => SLIPS.to_vec(),
            Goal::Count => [SLIPS, OF_A_COUNT].concat(),
            Goal::Caller => [SLIPS, OF_ONE_STATEMENT].concat(),
            Goal::Result => [SLIPS, OF_A_RESULT].concat(),
            Goal::NamedPegs => vec![renamed_pegs::propose],
        }
    }
}

/// The setup of a failing run with one more edit, in every way. `sources` have no edits.
pub fn setups(sources: &Sources, evidence: &Evidence<'_>, goal: Goal) -> Vec<Setup> {
    let Evidence { failing, trace, .. } = *evidence;
    // An earlier edit that adds a line would put the trace's lines out of step.
    let line_counts = |sources: &Sources| {
        sources
            .files
            .iter()
            .map(|file| file.line_count)
            .collect_vec()
    };
    let trace = trace.filter(|trace| line_counts(trace.sources()) == line_counts(sources));
    let clues = Clues::of(&Evidence { trace, ..*evidence });
    // A program that runs two solutions would pass if an edit only silenced the wrong one.
    let running = solutions(sources).filter(|(file, function)| {
        clues
            .ran
            .range(file.lines_of_function(function))
            .nth(1)
            .is_some()
    });
    if goal != Goal::Result && running.count() > 1 {
        return Vec::new();
    }
    let made = failing.setup.edits(failing.disks());
    let is_clear = |candidate: &Candidate| {
        candidate
            .edits()
            .all(|edit: &Edit| made.iter().all(|other| !edit.overlaps(other)))
    };
    let setup = |candidate: Candidate| {
        let mut changes = failing.setup.changes.clone();
        // An earlier edit's reason would name the pegs as they were before.
        for change in changes.iter_mut().filter(|_| goal == Goal::NamedPegs) {
            change.reason = candidate.changes[0].reason.clone();
        }
        changes.extend(candidate.changes);
        failing.setup.with_changes(changes)
    };
    candidates(sources, &clues, goal)
        .into_iter()
        .filter(is_clear)
        .map(setup)
        .collect()
}
