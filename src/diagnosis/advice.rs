//! A [`Diagnosis`] in words for the student. `grade` and `debug` say the same.

use itertools::Itertools;

use super::facts::Fact;
use super::fix::DiffLine;
use super::form::Start;
use super::observation::MovesSeen;
use super::{Diagnosis, Recursion, SourceLine};
use crate::i18n::{Lang, printable, quotable, shortened};
use crate::puzzle::DiskCount;

/// A longer line of a diff is cut.
const MAX_DIFF_WIDTH: u16 = 200;

/// How much a student is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hints {
    /// Only what failed.
    None,
    /// The line to look at too.
    Line,
    /// The fix too.
    #[default]
    Fix,
}

impl Hints {
    /// The name that `--hints` takes.
    pub fn name(self) -> &'static str {
        match self {
            Hints::None => "none",
            Hints::Line => "line",
            Hints::Fix => "fix",
        }
    }
}

impl Diagnosis {
    /// Whether the recursion is right, and how it was run to see that.
    pub fn about_recursion(&self, hints: Hints, lang: Lang) -> Vec<String> {
        let mut sentences: Vec<String> = Vec::new();
        sentences.extend(match self.recursion {
            Recursion::Right => Some(lang.recursion_right(&spans(&self.sizes, lang))),
            Recursion::Wrong => Some(lang.recursion_wrong()),
            Recursion::None => Some(lang.recursion_none()),
            Recursion::Unknown => None,
        });
        if let Some(own) = self.own_size.filter(|_| self.recursion == Recursion::Right) {
            sentences.push(
                match self.own_size_line.as_ref().filter(|_| hints >= Hints::Line) {
                    _ if self.has_several_towers => lang.but_ignores_the_number(),
                    Some(line) => line.in_its_file(lang.but_always_solves_on(own, line.number)),
                    None => lang.but_always_solves(own),
                },
            );
        }
        sentences.extend(
            self.never_called
                .as_ref()
                .map(|name| lang.never_called(&quotable(name))),
        );
        if self.is_inconclusive() {
            return sentences;
        }
        sentences.extend(match &self.start {
            Start::Called(call) => Some(lang.tried_by_call(&quotable(&call.replace("{n}", "n")))),
            Start::MoreInput(input) => {
                Some(lang.tried_with_input(&input.replace("{n}", "n").lines().join(" / ")))
            }
            Start::AsWritten | Start::Resized(_) => None,
        });
        sentences.extend(self.is_on_lists.then(|| lang.seen_on_lists()));
        sentences.extend(self.failure_in_other_form(lang));
        sentences
    }

    /// What went wrong in a run that the assignment's own runs do not show.
    /// Nothing is said of a size that a program with a size of its own
    /// never had.
    fn failure_in_other_form(&self, lang: Lang) -> Option<String> {
        let is_other_form = self.start != Start::AsWritten || self.is_on_lists;
        let seen = self
            .first_failure
            .as_ref()
            .filter(|_| is_other_form && self.own_size.is_none())?;
        let outcome = match (seen.seen, &seen.failure) {
            (MovesSeen::WrongAfter(good), _) => lang.move_is_not_due(good + 1),
            (_, Some(failure)) => failure.sentence(None, lang),
            (MovesSeen::StopAfter(good), None) => lang.stops_after(good, seen.disks.fewest_moves()),
            _ => return None,
        };
        Some(lang.with_disks(seen.disks, &outcome))
    }

    /// The line of the confirmed fix and, if that may be given away, the
    /// reason.
    pub fn about_bug(&self, hints: Hints, lang: Lang) -> Option<String> {
        let fix = self.fix.as_ref()?;
        let line = fix.diff.first.number as usize;
        let sentence = match (hints, fix.places) {
            (Hints::None, _) => return None,
            (Hints::Line, _) => lang.look_at_line(line),
            (Hints::Fix, 1) => lang.bug_is_on(line, &fix.change.reason(lang)),
            (Hints::Fix, places) => lang.first_bug_is_on(places, line, &fix.change.reason(lang)),
        };
        Some(fix.diff.first.in_its_file(sentence))
    }

    /// The fix, line by line. It is empty if there is none, or if it is kept
    /// back.
    pub fn diff_lines(&self, hints: Hints) -> &[DiffLine] {
        self.fix
            .as_ref()
            .filter(|_| hints == Hints::Fix)
            .map_or(&[], |fix| &fix.diff.lines)
    }

    /// Says what the fix was seen to do.
    pub fn about_trial_of_fix(&self, lang: Lang) -> String {
        lang.fix_passes(&spans(&self.sizes, lang))
    }

    pub fn about_facts(&self, hints: Hints, lang: Lang) -> Vec<String> {
        let sentence = |fact: &Fact| match fact {
            Fact::FirstLines(disks, lines) => {
                let quoted = lines.iter().map(|line| quotable(line)).join(" / ");
                Some(lang.with_disks(*disks, &lang.fact_first_lines(&quoted)))
            }
            _ if hints == Hints::None => None,
            Fact::FailedJob { disks, call, tower } => {
                Some(lang.with_disks(*disks, &lang.fact_failed_job(&quotable(call), *tower)))
            }
            Fact::NeverRan(disks, lines) => {
                let first = lines.first()?;
                let numbers: Vec<u32> = lines
                    .iter()
                    .filter(|line| line.other_file == first.other_file)
                    .map(|line| line.number)
                    .collect();
                Some(first.in_its_file(lang.with_disks(
                    *disks,
                    &lang.fact_never_ran(&numbers.iter().join(", "), numbers.len()),
                )))
            }
            Fact::UnusedResult(line) => {
                Some(line.in_its_file(lang.fact_unused_result(line.number)))
            }
            Fact::Warning(warning) => {
                let place = warning
                    .line
                    .map(|line| lang.on_line(line))
                    .unwrap_or_default();
                Some(lang.fact_warning(&place, &warning.message))
            }
        };
        self.facts.iter().filter_map(sentence).collect()
    }
}

impl SourceLine {
    /// Puts the file's name before a sentence about this line, unless it is the
    /// file that the program starts in.
    fn in_its_file(&self, sentence: String) -> String {
        match &self.other_file {
            Some(file) => format!("{}: {sentence}", quotable(&file.to_string_lossy())),
            None => sentence,
        }
    }
}

impl DiffLine {
    /// With its sign and its number, and safe to print.
    pub fn shown(&self) -> String {
        let (sign, number, text) = match self {
            DiffLine::Kept(number, text) => (' ', number.to_string(), text),
            DiffLine::Removed(number, text) => ('-', number.to_string(), text),
            DiffLine::Added(text) => ('+', String::new(), text),
        };
        let text = shortened(&printable(&text.replace('\t', "    ")), MAX_DIFF_WIDTH);
        format!("{sign} {number:>3} | {text}").trim_end().to_owned()
    }
}

/// Ascending sizes as a short list, such as "1 to 4 and 8".
pub fn spans(sizes: &[DiskCount], lang: Lang) -> String {
    let runs = sizes.chunk_by(|one, next| one.get() + 1 == next.get());
    let words = |run: &[DiskCount]| match run {
        [first, _, .., last] => vec![lang.size_span(*first, *last)],
        _ => run.iter().map(DiskCount::to_string).collect(),
    };
    let mut parts: Vec<String> = runs.flat_map(words).collect();
    let last = parts.pop().unwrap_or_default();
    if parts.is_empty() {
        last
    } else {
        lang.one_and_other(&parts.join(", "), &last)
    }
}
