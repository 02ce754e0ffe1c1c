//! Whether the answer comes from a recursion. Only a whole trace can say.

use std::collections::BTreeSet;
use std::rc::Rc;

use itertools::Itertools;

use crate::i18n::Lang;
use crate::puzzle::DiskCount;
use crate::student::lab::{Assignment, Case, End, Setup, Trace, WholeTrace};
use crate::student::runner::RunFailure;
use crate::student::syntax::{LineNumber, Sources};
use crate::student::trace::{CallIndex, Calls};

/// Words with which a program may run code that the recorder does not follow.
const HIDING_WORDS: [&str; 12] = [
    "thread",
    "threading",
    "pthread_create",
    "async",
    "executors",
    "worker",
    "multiprocessing",
    "futures",
    "subprocess",
    "fork",
    "exec",
    "eval",
];

#[derive(Debug)]
pub enum Origin {
    Recursion(MovesFromRecursion),
    /// Some function called itself, but no such call can have made the moves.
    Elsewhere(MovesFromElsewhere),
    NoSelfCall(NoSelfCall),
}

/// The moves are made across the calls of a function that calls itself.
#[derive(Debug)]
pub struct MovesFromRecursion {
    setup: Setup,
}

#[derive(Debug)]
pub struct MovesFromElsewhere {
    disks: DiskCount,
}

#[derive(Debug)]
pub struct NoSelfCall {
    /// The case that was watched. `None` if they all were.
    case: Option<Case>,
}

impl MovesFromRecursion {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }
}

impl Origin {
    /// `None` if the trace does not settle it.
    pub fn of_moves(trace: WholeTrace<'_>) -> Option<Origin> {
        let events = &trace.analysis.findings.move_events;
        if !trace.recursions.has_self_call() || events.len() < 2 {
            return Origin::without_self_call(trace);
        }
        let calls = trace.calls();
        let recursing_call = |&event: &usize| {
            let mut stack = calls.stack(*calls.places.get(event)?).map(|(call, _)| call);
            stack.find(|&call| trace.recursions.is_recursing(call))
        };
        // All the moves in one call may be a loop inside a menu that calls itself.
        let is_across_calls = events
            .iter()
            .filter_map(recursing_call)
            .unique()
            .nth(1)
            .is_some();
        let outermost = || {
            trace
                .recursions
                .outermost
                .iter()
                .flatten()
                .copied()
                .unique()
        };
        let mut collectors = outermost()
            .filter(|&call| may_collect_moves(trace, &calls, call))
            .peekable();
        if is_across_calls {
            Some(Origin::from_recursion(&trace))
        } else if collectors.peek().is_none() {
            Some(Origin::Elsewhere(MovesFromElsewhere {
                disks: trace.run.disks(),
            }))
        } else {
            collectors
                .any(|call| branches(trace, &calls, call))
                .then(|| Origin::from_recursion(&trace))
        }
    }

    /// For an assignment that asks only for the number of moves. Some recursion
    /// must be started with the number of disks, or one fewer.
    pub fn of_count(trace: WholeTrace<'_>) -> Option<Origin> {
        if !trace.recursions.has_self_call() {
            return Origin::without_self_call(trace);
        }
        let calls = trace.calls();
        let disks = trace.run.disks().get();
        let is_size = |text: &str| {
            text.parse()
                .is_ok_and(|number: u8| number == disks || number == disks - 1)
        };
        let mut outermost = trace.recursions.outermost.iter().flatten();
        let takes_size = outermost.any(|&call| {
            calls
                .arguments(call)
                .iter()
                .any(|value| is_size(value.unquoted()))
        });
        takes_size.then(|| Origin::from_recursion(&trace))
    }

    /// For the teacher's own cases, where any function that calls itself will do. That is absent
    /// only if every case shows so, or if one does and the text has no such function.
    pub fn of_cases(traces: &[Rc<Trace>], assignment: &Assignment) -> Option<Origin> {
        if let Some(trace) = traces.iter().find(|trace| trace.recursions.has_self_call()) {
            return Some(Origin::from_recursion(trace));
        }
        let mut absences = traces
            .iter()
            .filter_map(|trace| Origin::without_self_call(trace.whole()?));
        if absences.clone().count() == assignment.cases.len() {
            return Some(Origin::NoSelfCall(NoSelfCall { case: None }));
        }
        let is_written = !traces.first()?.sources().recursion_starters().is_empty();
        absences.next().filter(|_| !is_written)
    }

    fn from_recursion(trace: &Trace) -> Origin {
        Origin::Recursion(MovesFromRecursion {
            setup: trace.run.setup.clone(),
        })
    }

    fn without_self_call(trace: WholeTrace<'_>) -> Option<Origin> {
        let sources = trace.sources();
        let is_tower = trace.run.case.own().is_none();
        // A program that made no moves, or that crashed, may have stopped short of its recursion.
        let may_have_missed_it = trace.run.end != End::Exited
            || (is_tower && (!trace.recursions.starts.is_empty() || !trace.run.has_moves()))
            || may_hide_calls(sources)
            || has_unseen_call(trace);
        let is_written = !sources.recursion_starters().is_empty();
        // One that could not import its solver has not shown what that does.
        let has_broken_off = matches!(trace.run.failure(), Some(RunFailure::Crash(error)) if !error.is_end_of_input());
        let is_in_doubt = has_broken_off || (is_written && may_have_missed_it);
        let is_absent = !trace.recursions.has_self_call() && !is_in_doubt;
        is_absent.then_some(Origin::NoSelfCall(NoSelfCall {
            case: Some(trace.run.case.clone()),
        }))
    }

    /// That the moves come from a recursion is said with its being right.
    pub fn sentence(&self, lang: Lang) -> Option<String> {
        match self {
            Origin::Recursion(_) => None,
            Origin::Elsewhere(fact) => {
                Some(lang.with_disks(fact.disks, &lang.moves_from_elsewhere()))
            }
            Origin::NoSelfCall(NoSelfCall { case: None }) => Some(lang.no_self_call_in_cases()),
            Origin::NoSelfCall(NoSelfCall { case: Some(case) }) if case.is_hidden() => None,
            Origin::NoSelfCall(NoSelfCall { case: Some(case) }) => {
                Some(case.tell(&lang.no_self_call(), lang))
            }
        }
    }
}

/// A recursion may gather its moves to be printed later, unless it only works out a number or prints a rule.
fn may_collect_moves(trace: WholeTrace<'_>, calls: &Calls<'_>, call: CallIndex) -> bool {
    let arguments = calls.arguments(call);
    let returns_more_than_number = calls.tree[call].returned.as_deref().is_some_and(|text| {
        text.parse::<f64>().is_err()
            && ![
                "None",
                "undefined",
                "null",
                "true",
                "false",
                "True",
                "False",
            ]
            .contains(&text)
    });
    let is_silent = trace.recorded.log.events[calls.spans[call].start].0
        == calls.spans[call]
            .end
            .map_or(usize::MAX, |end| trace.recorded.log.events[end].0);
    arguments.len() >= 3
        || returns_more_than_number
        || (is_silent && calls.tree[call].returned.is_none())
}

/// Whether some call under this one calls itself twice, as a solution does and a banner does not.
fn branches(trace: WholeTrace<'_>, calls: &Calls<'_>, outermost: CallIndex) -> bool {
    let inner = trace
        .recursions
        .outermost
        .iter()
        .positions(|&first| first == Some(outermost));
    let function = calls.tree[outermost].function;
    let own_caller = |call: CallIndex| {
        let mut callers = calls.stack(calls.caller(call)?).map(|(caller, _)| caller);
        callers.find(|&caller| calls.tree[caller].function == function)
    };
    !inner.filter_map(own_caller).all_unique()
}

fn may_hide_calls(sources: &Sources) -> bool {
    sources.files.iter().any(|file| {
        let mut words = file
            .tokens
            .iter()
            .map(|token| file.text_of(token).to_lowercase());
        words.any(|word| HIDING_WORDS.contains(&word.as_str()))
    })
}

/// Whether a line ran that calls a recursive function, which the recorder never saw.
fn has_unseen_call(trace: WholeTrace<'_>) -> bool {
    let (sources, log) = (trace.sources(), &trace.recorded.log);
    let mut unseen = sources.recursion_starters();
    unseen.retain(|name| log.functions.iter().all(|seen| seen.name != *name));
    let ran: BTreeSet<LineNumber> = log.lines().collect();
    sources.files.iter().any(|file| {
        let has_run = |&statement: &usize| ran.range(file.lines_of(statement)).next().is_some();
        let statements = (0..file.statements.len()).filter(has_run);
        let mut calls = statements.flat_map(|statement| file.calls_in(statement));
        calls.any(|name| unseen.contains(file.word(name)))
    })
}
