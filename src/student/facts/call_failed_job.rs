//! A call that was started rightly, and did not do what it was there for.

use itertools::Itertools;

use crate::i18n::{Lang, printable, quotable};
use crate::puzzle::{DiskCount, Peg, Tower};
use crate::student::lab::{ENDLESS_DEPTH, End, Run, Setup, Trace};
use crate::student::runner::LogEvent;
use crate::student::trace::CallIndex;

const SHOWN_CALLS: usize = 3;

#[derive(Debug)]
pub struct CallFailedJob {
    setup: Setup,
    disks: DiskCount,
    failing: Failing,
}

#[derive(Debug)]
enum Failing {
    /// The first call to end without having moved its tower. So its own calls did move theirs.
    DidNotMove {
        call: String,
        tower: Tower,
        pegs: [String; 3],
    },
    /// The first few of a chain of calls, each inside the last.
    NeverStops {
        calls: Vec<String>,
        has_any_ended: bool,
    },
}

impl CallFailedJob {
    /// `run` is the same experiment without a recorder. The recursion must have
    /// been given the run's number of disks, or the fault may be its caller's.
    /// `written` is a run of the program as it is written.
    pub fn of(run: &Run, trace: &Trace, written: Option<&Run>) -> Option<CallFailedJob> {
        let is_same = run.setup == trace.run.setup && run.disks == trace.run.disks;
        // Pegs may be numbers too. Where the calls do not show the count, it is the first number.
        let mut arguments = trace.first_arguments().first()?.iter();
        let first_number = arguments.find_map(|value| value.text.parse::<i32>().ok());
        let by_job = trace.analysis.findings.first_job.map(|job| job.count);
        let is_started_rightly = by_job.or(first_number) == Some(run.disks.get().into());
        if !is_same || !is_started_rightly || run.solved().is_some() {
            return None;
        }
        // A program that solves its own tower may count its disks from 0, and not as we did.
        let solves_its_own = written.is_some_and(|written| written.moves.solved().is_some())
            && !run.setup.is_as_assigned();
        let may_be_our_doing = solves_its_own || run.setup.outgrows(run.disks);
        Some(CallFailedJob {
            setup: run.setup.clone(),
            disks: run.disks,
            failing: never_stops(run, trace)
                .or_else(|| did_not_move(run, trace).filter(|_| !may_be_our_doing))?,
        })
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.failing, Failing::NeverStops { .. })
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let sentence = match &self.failing {
            Failing::DidNotMove { call, tower, pegs } => {
                let [from, to] =
                    [tower.source(), tower.dest()].map(|peg| quotable(&pegs[peg.index()]));
                lang.call_failed_job(&quotable(call), tower.disks(), &from, &to)
            }
            Failing::NeverStops {
                calls,
                has_any_ended,
            } => {
                let chain = calls.iter().map(|call| printable(call)).join(" > ");
                if *has_any_ended {
                    lang.calls_never_stop(&chain)
                } else {
                    lang.no_call_stops(&chain)
                }
            }
        };
        self.setup.tell(Some(self.disks), sentence, lang)
    }
}

fn never_stops(run: &Run, trace: &Trace) -> Option<Failing> {
    let start = *trace.recursions.starts.last()?;
    let calls = trace.calls();
    let is_own =
        |call: &CallIndex| *call == start || trace.recursions.outermost[*call] == Some(start);
    let own = || (0..calls.tree.len()).filter(is_own);
    // A deep call is unwound when the program catches the overflow, or dies of it.
    let deepest = own().max_by_key(|&call| calls.tree[call].depth)?;
    let chain = calls
        .stack((deepest, 0))
        .map(|(call, _)| call)
        .filter(is_own)
        .collect_vec();
    if run.end == End::Exited
        || chain.len() < ENDLESS_DEPTH / 2
        || trace.recorded.log.deepest <= ENDLESS_DEPTH
    {
        return None;
    }
    let before_deepest = &trace.recorded.log.events[..calls.spans[deepest].start];
    let has_ended = |call: CallIndex| {
        calls.spans[call]
            .end
            .is_some_and(|end| matches!(before_deepest.get(end), Some((_, LogEvent::Return(_)))))
    };
    let shown = |&call: &CallIndex| trace.analysis.findings.listing.call(&calls.tree[call]);
    Some(Failing::NeverStops {
        calls: chain.iter().rev().take(SHOWN_CALLS).map(shown).collect(),
        has_any_ended: own().any(has_ended),
    })
}

/// Moves that could not be read are not known to be missing.
fn did_not_move(run: &Run, trace: &Trace) -> Option<Failing> {
    let findings = &trace.analysis.findings;
    let (call, tower) = findings
        .failed_job
        .filter(|_| run.has_moves() && run.moves.made == trace.run.moves.made)?;
    // A picture of the board gives its pegs no names.
    let has_named_pegs = run
        .moves
        .report()
        .is_some_and(|report| !report.reading.format.patterns.is_empty());
    let letters = || Peg::ALL.map(|peg| peg.letter().to_string());
    Some(Failing::DidNotMove {
        call: findings.listing.call(trace.analysis.recording.call(call)),
        tower,
        pegs: findings
            .peg_names
            .clone()
            .filter(|_| has_named_pegs)
            .unwrap_or_else(letters),
    })
}
