//! What a student's run means: which call made each move, what its parameters are for, and which
//! line is wrong.
//!
//! ```text
//! output ─ printed ─► moves ─┐
//!                            ├─ ties ─► each call's acts ─ roles, outline ─► a Procedure ─ blame ─► a line
//! log ──── calls ──► a tree ─┘
//! ```
//!
//! Names decide nothing. Every way of giving the parameters their roles is tried, and read as a
//! `Procedure`; the one that needs the fewest repairs wins, and if two win then nothing is blamed.

mod blame;
mod calls;
mod grade;
mod outline;
mod printed;
mod roles;
mod session;
mod source;
mod ties;
mod traces;

use calls::Calls;
pub use grade::{Exam, Fault, Grade};
use printed::Printed;
use roles::Roles;
pub use session::Session;
use source::Lines;

use crate::listing::Listing;
use crate::movelist::judge::Verdict;
use crate::movelist::read::{Cause, Options, Unreadable};
use crate::programs::{Mishap, Take};
use crate::puzzle::{DiskCount, Tower};
use crate::recording::{Blame, Ending, Notes, Recording};
use crate::solver::Job;

/// The most disks that the board draws.
pub const MOST_DISKS: DiskCount = DiskCount::clamped(10);

/// What a program was asked to do.
#[derive(Clone)]
pub struct Task {
    /// The file's name, and its text.
    pub name: String,
    pub text: String,
    pub disks: DiskCount,
    /// The program may choose another number of disks.
    pub may_resize: bool,
    pub options: Options,
}

pub struct Study {
    pub recording: Recording,
    pub findings: Findings,
}

pub struct Findings {
    pub listing: Listing,
    pub output: Vec<u8>,
    pub stage: Stage,
    /// The program's names for A, B and C.
    pub peg_names: Option<[String; 3]>,
    pub blame: Option<Blame>,
    pub is_over: bool,
    pub mishap: Option<Mishap>,
    /// What to install, if there are only moves and no calls.
    pub missing: Option<&'static str>,
}

/// Whether there is a board to show, or why not.
#[derive(Debug)]
pub enum Stage {
    Board,
    NoMoves,
    TooManyDisks(DiskCount),
    Unreadable(Unreadable),
}

impl Study {
    pub fn new(task: &Task, take: &Take) -> Study {
        let (lines, calls, mut printed) = (
            Lines::new(&task.text),
            Calls::new(&take.log),
            Printed::read(take, &task.options),
        );
        let ties = ties::tie(&calls, &printed.moves, &lines);
        printed.number_from_zero(ties::are_at_zero(&calls, &ties, task.disks));
        let mut roles = Roles::find(&calls, &printed, &ties, &lines, task);
        let tower = tower(task, take, &printed, roles.as_ref().map(Roles::first_job));

        let has_ended = printed.is_whole;
        let has_strayed = printed.is_wrong(tower, false);
        let stage = match printed
            .fault
            .take()
            .filter(|fault| take.is_over && !matches!(fault.cause, Cause::NoMoves))
        {
            Some(fault) if (printed.moves.is_empty() || has_ended) && !has_strayed => {
                Stage::Unreadable(fault)
            }
            _ if tower.disks() > MOST_DISKS => Stage::TooManyDisks(tower.disks()),
            _ if printed.moves.is_empty() && take.is_over && (has_ended || roles.is_none()) => {
                Stage::NoMoves
            }
            _ => Stage::Board,
        };
        let has_board = matches!(stage, Stage::Board);
        let is_wrong = match stage {
            Stage::Board => {
                printed.is_wrong(tower, has_ended) || take.mishap == Some(Mishap::Overflow)
            }
            Stage::NoMoves => has_ended,
            // A disk or a peg that does not exist, after some that do.
            Stage::Unreadable(_) => printed.broken_at.is_some() && !printed.moves.is_empty(),
            Stage::TooManyDisks(_) => false,
        };
        let blame = roles
            .as_ref()
            .filter(|_| is_wrong)
            .and_then(|roles| blame::find(roles, &calls, &lines, tower));
        roles.take_if(|_| !has_board);

        let ending = match &take.mishap {
            _ if !take.is_over => Some(Ending::Unknown),
            Some(Mishap::Overflow) => Some(Ending::Overflow),
            Some(_) => Some(Ending::Cut),
            None => (!has_board).then_some(Ending::Ended),
        };
        let outline = roles.as_ref().and_then(|roles| roles.outline.as_ref());
        let notes = Notes {
            ending,
            ..outline.map(outline::Outline::notes).unwrap_or_default()
        };
        let moves = printed
            .moves
            .iter()
            .zip(&ties)
            .filter(|_| has_board)
            .map(|(made, &tie)| (tie, made));
        let traces = traces::of(take, &calls, &lines, roles.as_ref(), moves.collect());
        let findings = Findings {
            listing: lines.listing(&task.name, &calls, roles.as_ref()),
            output: take.output.clone(),
            stage,
            peg_names: printed.report.map(|report| report.reading.peg_names),
            blame,
            is_over: take.is_over,
            mishap: take.mishap.clone(),
            missing: take.missing,
        };
        Study {
            recording: Recording::new(tower, traces, notes),
            findings,
        }
    }
}

/// The tower that the program means to move, which a hard-coded number may have chosen.
fn tower(task: &Task, take: &Take, printed: &Printed, first: Option<Job>) -> Tower {
    let (asked, first) = (
        task.options.tower.with_disks(task.disks),
        first.and_then(Job::tower),
    );
    let shown = printed.report.as_ref().filter(|_| take.is_over);
    let solved =
        shown.filter(|report| matches!(report.verdict, Verdict::Optimal | Verdict::WrongCount));
    let own = match (first, solved.map(|report| report.tower)) {
        (Some(first), solved) if first.disks() == task.disks || solved.is_none() => first,
        // A wrong program for three disks may look like a right one for two, to the other peg.
        (None, Some(solved)) if take.has_read && solved.dest() != asked.dest() => {
            solved.with_disks(task.disks)
        }
        (_, Some(solved)) => solved,
        (_, None) => shown.map_or(asked, |report| {
            report.tower.with_disks(if take.has_read {
                task.disks
            } else {
                report.tower.disks()
            })
        }),
    };
    let may_end_there = task.options.any_goal && own.source() == asked.source();
    if may_end_there { own } else { asked }.with_disks(if task.may_resize {
        own.disks()
    } else {
        task.disks
    })
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
