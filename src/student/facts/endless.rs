//! Calls that go on, each inside the last, and the first of them to lose its way to an end.

use itertools::Itertools;

use crate::i18n::{Lang, printable, quotable};
use crate::solver::Value;
use crate::student::lab::{ENDLESS_DEPTH, End, Run, Trace};
use crate::student::runner::LogEvent;
use crate::student::syntax::{LineNumber, SourceLine};
use crate::student::trace::{CallIndex, Calls};

const SHOWN_CALLS: usize = 3;

#[derive(Debug)]
pub struct Endless {
    /// The first few of the chain.
    calls: Vec<String>,
    has_any_ended: bool,
    pub cause: Option<Cause>,
}

#[derive(Debug)]
pub struct Cause {
    pub call: CallIndex,
    shown: String,
    /// The line that makes the call, or has the test that it is past.
    line: SourceLine,
    /// The base case's test. Without one, the call repeats the arguments of a call that it is in.
    passed_test: Option<String>,
}

impl Endless {
    /// `run` is the same experiment without a recorder.
    pub fn of(run: &Run, trace: &Trace) -> Option<Endless> {
        let calls = trace.calls();
        let outermost = &trace.recursions.outermost;
        // A deep call is unwound when the program catches the overflow, or dies of it.
        let inner = outermost.iter().positions(Option::is_some);
        let deepest = inner.max_by_key(|&call| calls.tree[call].depth)?;
        let start = outermost[deepest]?;
        let is_own = |call: &CallIndex| *call == start || outermost[*call] == Some(start);
        let mut chain = calls
            .stack((deepest, 0))
            .map(|(call, _)| call)
            .filter(is_own)
            .collect_vec();
        chain.reverse();
        if run.end == End::Exited
            || chain.len() < ENDLESS_DEPTH / 4
            || trace.recorded.log.deepest <= ENDLESS_DEPTH
        {
            return None;
        }
        let before_deepest = &trace.recorded.log.events[..calls.spans[deepest].start];
        let has_ended = |call: CallIndex| {
            let end = calls.spans[call]
                .end
                .and_then(|end| before_deepest.get(end));
            matches!(end, Some((_, LogEvent::Return(_))))
        };
        let shown = |call: CallIndex| trace.analysis.findings.listing.call(&calls.tree[call]);
        // The recording may have been broken off in a side branch that would have ended,
        // so the deepest quarter of the chain is left out.
        let trunk = &chain[..chain.len() * 3 / 4];
        let found = repeating(&calls, trunk).or_else(|| past_base_case(&calls, trunk));
        Some(Endless {
            calls: chain.iter().copied().take(SHOWN_CALLS).map(shown).collect(),
            has_any_ended: (0..calls.tree.len()).filter(is_own).any(has_ended),
            cause: found.and_then(|(call, program_line, passed_test)| {
                Some(Cause {
                    call,
                    shown: shown(call),
                    line: SourceLine::of(trace.sources(), program_line)?,
                    passed_test,
                })
            }),
        })
    }

    /// Whether the chain is of the recursion that seems to move the tower, and not of a menu.
    pub fn is_of_solver(trace: &Trace) -> bool {
        let calls = trace.calls();
        let deepest = (0..calls.tree.len())
            .filter(|&call| trace.recursions.outermost[call].is_some())
            .max_by_key(|&call| calls.tree[call].depth);
        deepest.and_then(|call| trace.recursions.outermost[call])
            == trace.recursions.starts.last().copied()
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let chain = self.calls.iter().map(|call| printable(call)).join(" > ");
        let chain = match self.has_any_ended {
            true => lang.calls_never_stop(&chain),
            false => lang.no_call_stops(&chain),
        };
        let cause = self.cause.iter().map(|cause| cause.sentence(lang));
        [chain].into_iter().chain(cause).join(" ")
    }
}

impl Cause {
    pub fn sentence(&self, lang: Lang) -> String {
        let (call, line) = (quotable(&self.shown), self.line.shown());
        match &self.passed_test {
            Some(test) => lang.past_base_case(&call, &quotable(test), &line),
            None => lang.same_arguments(&call, &line),
        }
    }
}

/// A call, a program line, and the test that it is past.
type Found = (CallIndex, LineNumber, Option<String>);

/// The first call of a chain to repeat an earlier one's arguments, if the rest do so too.
fn repeating(calls: &Calls<'_>, chain: &[CallIndex]) -> Option<Found> {
    let arguments = chain
        .iter()
        .map(|&call| &calls.tree[call].arguments)
        .collect_vec();
    let repeats = |&place: &usize| arguments[..place].contains(&arguments[place]);
    let first = (0..chain.len()).rev().take_while(repeats).last()?;
    if arguments[first].is_empty()
        || !arguments[first].iter().all(Value::is_shown_whole)
        || first > chain.len() / 2
    {
        return None;
    }
    Some((chain[first], calls.caller(chain[first])?.1, None))
}

/// The first call of a chain whose number is beyond every test such as `n == 1`, and goes on away from them.
fn past_base_case(calls: &Calls<'_>, chain: &[CallIndex]) -> Option<Found> {
    let LogEvent::Call { line, function, .. } = calls.log.events[calls.spans[chain[0]].start].1
    else {
        return None;
    };
    let (file, written) = calls.log.sources.function_at(line)?;
    let parameters = calls.log.functions[function].parameters.iter();
    parameters.enumerate().find_map(|(place, parameter)| {
        let number = |&call: &CallIndex| calls.arguments(call).get(place)?.text.parse::<f64>().ok();
        let numbers: Vec<f64> = chain.iter().map(number).collect::<Option<_>>()?;
        let direction = (numbers[1] - numbers[0]).signum();
        let is_steady = numbers
            .windows(2)
            .all(|pair| (pair[1] - pair[0]) * direction > 0.0);
        let tokens = written
            .body
            .clone()
            .flat_map(|statement| file.statements[statement].tokens.clone());
        let tests = tokens.filter(|&token| {
            file.word(token) == parameter.name
                && ["if", "elif", "(", "||", "or", "return"].contains(&file.word(token - 1))
                && ["==", "==="].contains(&file.word(token + 1))
                && [":", ")", "?", "||", "or", "else"].contains(&file.word(token + 3))
        });
        let bases = tests
            .filter_map(|token| Some((token, file.word(token + 2).parse::<f64>().ok()?)))
            .collect_vec();
        // A base case that was reached has not been stepped past. It has failed to end the call.
        let is_reached = bases.iter().any(|(_, base)| numbers.contains(base));
        let (token, base) = bases
            .into_iter()
            .max_by(|one, other| (one.1 * direction).total_cmp(&(other.1 * direction)))?;
        let past = numbers
            .iter()
            .position(|number| (number - base) * direction > 0.0);
        let test = file.text[file.span(&(token..token + 3))].to_owned();
        let call = chain[past.filter(|_| is_steady && !is_reached)?];
        Some((
            call,
            file.lines_before + file.tokens[token].line,
            Some(test),
        ))
    })
}
