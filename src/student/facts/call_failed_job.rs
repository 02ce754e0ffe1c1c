//! A call that was started rightly, and did not do what it was there for.

use super::endless::Endless;
use super::wrong_call::WrongCall;
use crate::i18n::{Lang, quotable};
use crate::puzzle::{Peg, Tower};
use crate::student::lab::{CallTable, Case, Run, Setup, Trace};
use crate::student::runner::RunFailure;
use crate::student::trace::CallIndex;

#[derive(Debug)]
pub struct CallFailedJob {
    setup: Setup,
    case: Case,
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
    WrongResult(WrongCall),
    NeverStops(Endless),
}

impl CallFailedJob {
    /// `run` is the same experiment without a recorder. The recursion must have
    /// been given the run's number of disks, or the fault may be its caller's.
    /// `written` is a run of the program as it is written.
    pub fn of_tower(run: &Run, trace: &Trace, written: Option<&Run>) -> Option<CallFailedJob> {
        // Pegs may be numbers too. Where the calls do not show the count, it is the first number.
        let mut arguments = trace.first_arguments().first()?.iter();
        let first_number = arguments.find_map(|value| value.text.parse::<i32>().ok());
        let by_job = trace.analysis.findings.first_job.map(|job| job.count);
        let is_started_rightly = by_job.or(first_number) == Some(run.disks().get().into());
        if !is_started_rightly || run.solved().is_some() {
            return None;
        }
        // A program that solves its own tower may count its disks from 0, and not as we did.
        let solves_its_own = written.is_some_and(|written| written.moves.solved().is_some())
            && !run.setup.is_as_assigned();
        let may_be_our_doing = solves_its_own || run.setup.outgrows(run.disks());
        let endless = Endless::of(run, trace).filter(|_| Endless::is_of_solver(trace));
        let failing = endless
            .map(Failing::NeverStops)
            .or_else(|| did_not_move(run, trace).filter(|_| !may_be_our_doing));
        CallFailedJob::new(run, trace, failing?)
    }

    /// For a run that fails the teacher's own case, which calls `function`.
    pub fn of_result(
        run: &Run,
        trace: &Trace,
        function: &str,
        table: &CallTable,
    ) -> Option<CallFailedJob> {
        let wrong = WrongCall::of(trace, function, table)?;
        CallFailedJob::new(run, trace, Failing::WrongResult(wrong))
    }

    /// For any recursion. One that is only deep may overflow too, so this needs a cause.
    pub fn of_endless(run: &Run, trace: &Trace) -> Option<CallFailedJob> {
        // A chain that repeats itself may be a menu's, which ends when the input does.
        let has_broken_off =
            matches!(run.failure(), Some(RunFailure::Crash(error)) if error.is_end_of_input());
        let endless =
            Endless::of(run, trace).filter(|endless| endless.cause.is_some() && !has_broken_off)?;
        CallFailedJob::new(run, trace, Failing::NeverStops(endless))
    }

    fn new(run: &Run, trace: &Trace, failing: Failing) -> Option<CallFailedJob> {
        let is_same = run.setup == trace.run.setup && run.case == trace.run.case;
        is_same.then(|| CallFailedJob {
            setup: run.setup.clone(),
            case: run.case.clone(),
            failing,
        })
    }

    pub fn is_endless(&self) -> bool {
        matches!(self.failing, Failing::NeverStops(_))
    }

    /// Whether it is the case's own call that goes wrong, so that the case's failure says how.
    pub fn is_the_case_s(&self) -> bool {
        matches!(&self.failing, Failing::WrongResult(wrong) if wrong.is_outermost())
    }

    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The call's place among those of its run.
    pub fn call(&self) -> Option<CallIndex> {
        match &self.failing {
            Failing::DidNotMove { .. } => None,
            Failing::WrongResult(wrong) => Some(wrong.index),
            Failing::NeverStops(endless) => Some(endless.cause.as_ref()?.call),
        }
    }

    /// What it says, without naming its run. `None` if the case's own failure has said it all.
    pub fn finding(&self, lang: Lang) -> Option<String> {
        match &self.failing {
            Failing::DidNotMove { call, tower, pegs } => {
                let [from, to] =
                    [tower.source(), tower.dest()].map(|peg| quotable(&pegs[peg.index()]));
                Some(lang.call_failed_job(&quotable(call), tower.disks(), &from, &to))
            }
            Failing::WrongResult(wrong) => wrong.sentence(lang),
            Failing::NeverStops(endless) => Some(endless.sentence(lang)),
        }
    }

    /// The teacher's own case is the one whose failure has just been told, so it is not named again.
    pub fn sentence(&self, lang: Lang) -> Option<String> {
        let finding = self.finding(lang)?;
        Some(match self.case {
            Case::Tower(disks) => self.setup.tell(Some(disks), finding, lang),
            Case::Own(_) => finding,
        })
    }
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
