//! Works out what one recorded run means: which call made each move, and what
//! each parameter is for.
//!
//! An [`Analysis`] is a `Recording` for the screen to step through, and the
//! [`Findings`]. It is made in these steps.
//!
//! 1. `printed.rs` reads the moves in the output, or `peg_lists.rs` finds them
//!    on three lists.
//! 2. `calls.rs` builds the call tree from the recorder's log.
//! 3. `attribution.rs` finds the event of the log that made each move.
//! 4. `roles.rs` tries every way of giving the parameters their roles. The way
//!    in which `jobs.rs` finds the fewest lines at odds with their calls' jobs
//!    wins.
//! 5. `stops.rs` adds the stops and moves to the call tree, which makes the
//!    recording.

use super::calls::{Calls, EventIndex};
use super::jobs::{Mismatch, TextbookLayout};
use super::moves_from::MovesFrom;
use super::peg_lists::PegLists;
use super::printed::PrintedMoves;
use super::roles::Roles;
use super::shown_source::SourceLines;
use super::{attribution, puzzle_signs, stops};
use crate::listing::Listing;
use crate::movelist::judge::ListVerdict;
use crate::movelist::read::{Cause, Options, Unreadable};
use crate::puzzle::{DiskCount, Tower};
use crate::recording::{CallId, Ending, MAX_DISKS, Recording};
use crate::solver::Job;
use crate::student::runner::{NotRecorded, RecordedRun, RunFailure};

/// What a program was asked to do.
#[derive(Clone)]
pub struct AnalysisRequest {
    /// The call that stands in for the file's own start.
    pub call: Option<String>,
    pub disks: DiskCount,
    /// The board may take its size from the program, which can ignore `disks`.
    pub may_resize: bool,
    pub options: Options,
    pub moves_from: MovesFrom,
    pub judged_by: JudgedBy,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JudgedBy {
    Rules,
    /// The teacher's own case, with the tower that its due moves carry, if they are moves.
    Case(Option<Tower>),
}

pub struct Analysis {
    pub recording: Recording,
    pub findings: Findings,
}

pub struct Findings {
    /// The number that the program was offered.
    pub asked: DiskCount,
    pub listing: Listing,
    pub output: Vec<u8>,
    pub stage: BoardStatus,
    /// The program's names for A, B and C.
    pub peg_names: Option<[String; 3]>,

    /// Its moves are not the shortest solution, or it overflows its stack.
    pub is_wrong: bool,
    pub mismatches: Vec<Mismatch>,
    /// The event of the log that made each move.
    pub move_events: Vec<EventIndex>,
    /// What the recursion was started to do.
    pub first_job: Option<Job>,
    /// The first call to end without having moved its tower.
    pub failed_job: Option<(CallId, Tower)>,
    pub is_over: bool,
    pub failure: Option<RunFailure>,
    /// Set if the program could be run but not recorded.
    pub missing: Option<NotRecorded>,
}

/// Whether there is a board to show, or why not.
#[derive(Debug)]
pub enum BoardStatus {
    Board,
    /// It is some other program.
    NotHanoi,
    NoMoves,
    TooManyDisks(DiskCount),
    Unreadable(Unreadable),
}

impl Analysis {
    pub fn new(task: &AnalysisRequest, recorded: &RecordedRun) -> Analysis {
        let sources = &recorded.log.sources;
        let lines = SourceLines::new(sources, task.call.as_deref());
        let calls = Calls::new(&recorded.log);
        let mut printed = PrintedMoves::read(recorded, &calls, task);
        let is_printed = puzzle_signs::is_printed(&printed);
        let has_rules = task.judged_by == JudgedBy::Rules;
        let lists = has_rules
            .then(|| PegLists::find(&recorded.log, task.options.tower))
            .flatten()
            .filter(|lists| task.moves_from == MovesFrom::Lists || printed.gives_way_to(lists));
        let move_events = match &lists {
            Some(lists) => printed.take_from(lists),
            None => attribution::attribute_moves(&calls, &printed.moves),
        };
        printed.number_from_zero(attribution::are_at_zero(&calls, &move_events, task.disks));
        // Under other rules, the calls have other jobs than the usual ones.
        let mut roles = has_rules
            .then(|| Roles::find(&calls, &printed, &move_events, task))
            .flatten();
        let first_job = roles.as_ref().map(Roles::first_job);
        let tower = tower(task, recorded, &printed, first_job);

        let has_ended = printed.is_whole;
        let is_hanoi = is_printed
            || (roles.is_some() && !printed.moves.is_empty())
            || lists.is_some_and(|lists| lists.moves.len() >= 3 && !printed.is_wrong(tower, false))
            || puzzle_signs::is_in_text(sources, &task.options);
        let stage = match task.judged_by {
            JudgedBy::Rules if is_hanoi => {
                board_status(recorded, &mut printed, tower, roles.is_some())
            }
            JudgedBy::Case(Some(_)) if printed.fault.is_none() || !recorded.is_over => {
                BoardStatus::Board
            }
            _ => BoardStatus::NotHanoi,
        };
        let has_board = matches!(stage, BoardStatus::Board);
        let is_wrong = match stage {
            _ if !has_rules => false,
            BoardStatus::Board => {
                printed.is_wrong(tower, has_ended) || recorded.failure == Some(RunFailure::Overflow)
            }
            BoardStatus::NoMoves => has_ended,
            // The output names a disk or a peg that does not exist, after some valid moves.
            BoardStatus::Unreadable(_) => printed.broken_at.is_some() && !printed.moves.is_empty(),
            BoardStatus::TooManyDisks(_) | BoardStatus::NotHanoi => false,
        };
        let mismatches = roles
            .as_ref()
            .map_or(Vec::new(), |roles| roles.mismatches.clone());
        let failed_job = roles
            .as_ref()
            .filter(|roles| is_wrong && roles.first_job().count == i32::from(tower.disks().get()))
            .and_then(|roles| {
                let call = roles.failed_call?;
                Some((CallId(call), roles.jobs[&call].tower()?))
            });
        if !has_board {
            roles = None;
        }

        let ending = match &recorded.failure {
            _ if !recorded.is_over => Some(Ending::Unknown),
            Some(RunFailure::Overflow) => Some(Ending::Overflow),
            Some(_) => Some(Ending::Cut),
            None => (!has_board || !has_rules).then_some(Ending::Ended),
        };
        let layout = roles.as_ref().and_then(|roles| roles.layout.as_ref());
        let annotations = layout.map(TextbookLayout::annotations).unwrap_or_default();
        let moves = if has_board {
            move_events.iter().copied().zip(&printed.moves).collect()
        } else {
            Vec::new()
        };
        let listing = lines.listing(&calls, roles.as_ref());
        let mut recording =
            stops::record(recorded, calls, roles.as_ref(), moves, (tower, annotations));
        recording.finish(ending);
        let findings = Findings {
            asked: task.disks,
            listing,
            output: recorded.output.clone(),
            stage,
            peg_names: printed.report.map(|report| report.reading.peg_names),
            is_wrong,
            mismatches,
            move_events,
            first_job,
            failed_job,
            is_over: recorded.is_over,
            failure: recorded.failure.clone(),
            missing: recorded.missing,
        };
        Analysis {
            recording,
            findings,
        }
    }
}

/// The tower that the program means to move. A number in its source may have
/// chosen that, and not the task.
fn tower(
    task: &AnalysisRequest,
    recorded: &RecordedRun,
    printed: &PrintedMoves,
    first: Option<Job>,
) -> Tower {
    let asked = task.options.tower.with_disks(task.disks);
    if let JudgedBy::Case(tower) = task.judged_by {
        return tower.unwrap_or(asked);
    }
    if let Some(tower) = printed.tower_on_lists {
        return tower;
    }
    let first = first.and_then(Job::tower);
    let shown = if recorded.is_over {
        printed.report.as_ref()
    } else {
        None
    };
    let solved = shown.filter(|report| {
        matches!(
            report.verdict,
            ListVerdict::Optimal | ListVerdict::WrongCount
        )
    });
    let own = match (first, solved.map(|report| report.tower)) {
        (Some(first), solved) if first.disks() == task.disks || solved.is_none() => first,
        // A wrong program for three disks can print the right moves for two, to the other peg. If
        // it read its input, trust the size that it was given.
        (None, Some(solved)) if recorded.has_read && solved.dest() != asked.dest() => {
            solved.with_disks(task.disks)
        }
        (_, Some(solved)) => solved,
        (_, None) => shown.map_or(asked, |report| {
            report.tower.with_disks(if recorded.has_read {
                task.disks
            } else {
                report.tower.disks()
            })
        }),
    };
    let may_end_there = task.options.any_goal && own.source() == asked.source();
    let route = if may_end_there { own } else { asked };
    let disks = if task.may_resize {
        own.disks()
    } else {
        task.disks
    };
    route.with_disks(disks)
}

/// Whether the run can be shown on a board. This takes the reader's error out
/// of `printed`.
fn board_status(
    recorded: &RecordedRun,
    printed: &mut PrintedMoves,
    tower: Tower,
    has_roles: bool,
) -> BoardStatus {
    let has_moves = !printed.moves.is_empty();
    // A wrong move before the unreadable line is worth showing, and so are the
    // moves before a crash.
    let is_worth_showing = printed.is_wrong(tower, false) || (has_moves && !printed.is_whole);
    if let Some(fault) = printed.fault.take()
        && recorded.is_over
        && !matches!(fault.cause, Cause::NoMoves)
        // A program with a fourth peg is not playing on this board.
        && (!is_worth_showing || matches!(fault.cause, Cause::UnknownPeg(_)))
    {
        return BoardStatus::Unreadable(fault);
    }
    if tower.disks() > MAX_DISKS {
        BoardStatus::TooManyDisks(tower.disks())
    } else if !has_moves
        && printed.tower_on_lists.is_none()
        && recorded.is_over
        && (printed.is_whole || !has_roles)
    {
        BoardStatus::NoMoves
    } else {
        BoardStatus::Board
    }
}
