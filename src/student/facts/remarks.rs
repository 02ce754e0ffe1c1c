//! Small things that a run was seen to do, which may help where no fix is known.

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::i18n::encoding::decode;
use crate::i18n::{Lang, quotable};
use crate::student::lab::{Case, End, Progress, Run, Setup, Trace, WholeTrace};
use crate::student::runner::{ErrorMessage, RunFailure};
use crate::student::syntax::{LineNumber, SourceFile, SourceLine, Sources, StatementKind};
use crate::student::trace::MovesFrom;

const QUOTED_LINES: usize = 3;
const QUOTED_BYTES: usize = 4096;

#[derive(Debug)]
pub struct Remark {
    /// The run that it is about, unless it is about the text.
    run: Option<(Setup, Case)>,
    what: What,
}

#[derive(Debug)]
enum What {
    NeverCalled(String),
    NeverRan(Vec<SourceLine>),
    UnusedResult(SourceLine),
    LastLine(SourceLine),
    Warning(ErrorMessage),
    FirstLines(Vec<String>),
    MoveNotDue(usize),
    StopsAfter(usize),
    Failed(RunFailure),
}

impl Remark {
    fn about(run: &Run, what: What) -> Remark {
        Remark {
            run: Some((run.setup.clone(), run.case.clone())),
            what,
        }
    }

    pub fn warning(warning: ErrorMessage) -> Remark {
        Remark {
            run: None,
            what: What::Warning(warning),
        }
    }

    /// How a run went wrong that is not one of the assignment's own.
    pub fn outcome(run: &Run) -> Option<Remark> {
        let sees_moves = run.has_moves() || run.setup.reading.from == MovesFrom::Lists;
        let what = match (run.progress(), &run.end) {
            _ if run.setup.is_as_assigned() => return None,
            (Progress::WrongAfter(good), _) if good < run.moves.made.len() => {
                What::MoveNotDue(good + 1)
            }
            (_, End::Failed(failure)) => What::Failed(failure.clone()),
            (Progress::StopAfter(good), End::Exited) if sees_moves => What::StopsAfter(good),
            _ => return None,
        };
        Some(Remark::about(run, what))
    }

    /// For an output that could not be read.
    pub fn first_lines(run: &Run) -> Option<Remark> {
        run.moves.judged.as_ref().err()?;
        let start = &run.output[..run.output.len().min(QUOTED_BYTES)];
        let text = decode(
            &start[..memchr::memrchr(b'\n', start)
                .filter(|_| start.len() == QUOTED_BYTES)
                .unwrap_or(start.len())],
        );
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let lines: Vec<String> = lines.take(QUOTED_LINES).map(str::to_owned).collect();
        (!lines.is_empty()).then(|| Remark::about(run, What::FirstLines(lines)))
    }

    /// For a crash that names no line of its own, as one in C does not.
    pub fn last_line(trace: &Trace) -> Option<Remark> {
        let is_unplaced = matches!(
            trace.run.failure(),
            Some(RunFailure::Crash(ErrorMessage { line: None, .. }))
        );
        let line = trace
            .recorded
            .log
            .lines()
            .next_back()
            .filter(|_| is_unplaced)?;
        Some(Remark::about(
            &trace.run,
            What::LastLine(SourceLine::of(trace.sources(), line)?),
        ))
    }

    /// A function that would start the recursion, and that neither ran nor is named anywhere else.
    pub fn never_called(trace: WholeTrace<'_>) -> Option<Remark> {
        let sources = trace.sources();
        let is_unused = |name: &&str| {
            let mentions = sources.files.iter().flat_map(|file| {
                let is_outside = |&statement: &usize| {
                    file.function_around(statement)
                        .is_none_or(|function| function.name != *name)
                };
                (0..file.statements.len())
                    .filter(is_outside)
                    .flat_map(|statement| file.words(statement))
            });
            let has_run = trace
                .recorded
                .log
                .functions
                .iter()
                .any(|function| function.name == *name);
            let is_in_template = sources
                .files
                .iter()
                .any(|file| file.embedded_words().any(|word| word == *name));
            !has_run && !is_in_template && mentions.filter(|word| word == name).count() <= 1
        };
        let unused = sources.recursion_starters().into_iter().filter(is_unused);
        let name = unused
            .filter(|_| trace.recursions.starts.is_empty())
            .find_or_first(|name| *name == "main")?;
        Some(Remark {
            run: None,
            what: What::NeverCalled(name.to_owned()),
        })
    }

    /// The lines of the recursion that ran which would make a call, and did not run.
    pub fn never_ran(trace: WholeTrace<'_>) -> Option<Remark> {
        let ran: BTreeSet<LineNumber> = trace.recorded.log.lines().collect();
        let has_not_run = |file: &SourceFile, statement: usize| {
            let is_guard = file
                .words(statement)
                .any(|word| ["raise", "throw"].contains(&word));
            let is_in_one_that_ran = file.function_around(statement).is_some_and(|function| {
                ran.range(file.lines_of_function(function)).next().is_some()
            });
            file.statements[statement].kind == StatementKind::Simple
                && !is_guard
                && is_in_one_that_ran
                && file.calls_in(statement).next().is_some()
                && ran.range(file.lines_of(statement)).next().is_none()
        };
        let mut lines = lines_in_recursion(trace.sources(), has_not_run);
        let file = lines.first()?.other_file.clone();
        lines.retain(|line| line.other_file == file);
        (trace.run.end == End::Exited).then(|| Remark::about(&trace.run, What::NeverRan(lines)))
    }

    /// A line that is nothing but a recursive call, which was seen to return a value.
    pub fn unused_result(trace: &Trace) -> Option<Remark> {
        let is_worth_having = |value: &str| !["0", "[]", "null"].contains(&value);
        let calls = trace.analysis.recording.calls.iter();
        let with_value = calls.filter(|call| call.value().is_some_and(is_worth_having));
        let callers: BTreeSet<LineNumber> = with_value
            .filter_map(|call| Some(call.caller?.1.0))
            .collect();
        let is_dropped = |file: &SourceFile, statement: usize| {
            let own_name = file
                .function_around(statement)
                .map(|function| function.name.as_str());
            let is_bare = file
                .bare_call(statement)
                .is_some_and(|name| Some(file.word(name)) == own_name);
            is_bare && callers.contains(file.lines_of(statement).start())
        };
        let line = lines_in_recursion(trace.sources(), is_dropped)
            .into_iter()
            .next()?;
        Some(Remark::about(&trace.run, What::UnusedResult(line)))
    }

    /// Whether it says where to look, and not only what happened.
    pub fn is_a_hint(&self) -> bool {
        matches!(
            self.what,
            What::NeverRan(_) | What::UnusedResult(_) | What::LastLine(_) | What::Warning(_)
        )
    }

    pub fn crash_line(&self) -> Option<&SourceLine> {
        if let What::LastLine(line) = &self.what {
            Some(line)
        } else {
            None
        }
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let sentence = match &self.what {
            What::NeverCalled(name) => lang.never_called(&quotable(name)),
            What::NeverRan(lines) => {
                let numbers = lines.iter().map(|line| line.number).join(", ");
                lines[0].in_its_file(lang.fact_never_ran(&numbers, lines.len()))
            }
            What::UnusedResult(line) => line.in_its_file(lang.fact_unused_result(line.number)),
            What::LastLine(line) => line.in_its_file(lang.fact_last_line(line.number)),
            What::Warning(warning) => {
                let place = warning.line.map(|line| lang.on_line(line));
                lang.fact_warning(&place.unwrap_or_default(), &warning.message)
            }
            What::FirstLines(lines) => {
                lang.fact_first_lines(&lines.iter().map(|line| quotable(line)).join(" / "))
            }
            What::MoveNotDue(number) => lang.move_is_not_due(*number),
            What::StopsAfter(made) => {
                let needed = self
                    .run
                    .as_ref()
                    .map_or(0, |(_, case)| case.disks().fewest_moves());
                lang.stops_after(*made, needed)
            }
            What::Failed(failure) => failure.sentence(None, lang),
        };
        match &self.run {
            Some((setup, Case::Tower(disks))) => setup.tell(Some(*disks), sentence, lang),
            // The teacher's own case is the one whose failure has just been told.
            Some((_, Case::Own(_))) | None => sentence,
        }
    }
}

/// The first line of each statement of a recursive function that passes a test.
fn lines_in_recursion(
    sources: &Sources,
    test: impl Fn(&SourceFile, usize) -> bool,
) -> Vec<SourceLine> {
    let mut lines: Vec<LineNumber> = Vec::new();
    for (file, function) in sources
        .functions()
        .filter(|(file, function)| sources.is_recursive(file, function))
    {
        let statements = function
            .body
            .clone()
            .filter(|&statement| test(file, statement));
        lines.extend(statements.map(|statement| *file.lines_of(statement).start()));
    }
    lines
        .into_iter()
        .dedup()
        .filter_map(|line| SourceLine::of(sources, line))
        .collect()
}
