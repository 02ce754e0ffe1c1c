//! The one-word result of `check` and `grade`.

use crate::i18n::Lang;
use crate::movelist::judge::ListVerdict;
use crate::student::runner::RunFailure;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    /// It passes the teacher's own cases.
    Correct,
    WrongAnswer,
    Longer,
    Illegal,
    Unfinished,
    WrongPeg,
    WrongCount,
    NoBuild,
    Crashed,
    Timeout,
    FixedSize,
    /// The answer is not given in the way that the assignment asks.
    WrongFormat,
    NotRecursive,
    /// The program could not be tried, which is not its fault.
    NotRun,
    /// The moves could not be read, so nothing is known of them.
    Unreadable,
}

impl Verdict {
    /// The name that scripts and gradebooks rely on. It is the same in every
    /// language.
    pub fn name(self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Correct => "correct",
            Verdict::WrongAnswer => "wrong-answer",
            Verdict::Longer => "longer",
            Verdict::Illegal => "illegal",
            Verdict::Unfinished => "unfinished",
            Verdict::WrongPeg => "wrong-peg",
            Verdict::WrongCount => "wrong-count",
            Verdict::NoBuild => "no-build",
            Verdict::Crashed => "crashed",
            Verdict::Timeout => "timeout",
            Verdict::FixedSize => "fixed-size",
            Verdict::WrongFormat => "wrong-format",
            Verdict::NotRecursive => "not-recursive",
            Verdict::NotRun => "not-run",
            Verdict::Unreadable => "unreadable",
        }
    }

    /// The name, with its translation where the language has one.
    pub fn label(self, lang: Lang) -> String {
        let label = match self {
            Verdict::Optimal => Lang::label_optimal,
            Verdict::Correct => Lang::label_correct,
            Verdict::WrongAnswer => Lang::label_wrong_answer,
            Verdict::Longer => Lang::label_longer,
            Verdict::Illegal => Lang::label_illegal,
            Verdict::Unfinished => Lang::label_unfinished,
            Verdict::WrongPeg => Lang::label_wrong_peg,
            Verdict::WrongCount => Lang::label_wrong_count,
            Verdict::NoBuild => Lang::label_no_build,
            Verdict::Crashed => Lang::label_crashed,
            Verdict::Timeout => Lang::label_timeout,
            Verdict::FixedSize => Lang::label_fixed_size,
            Verdict::WrongFormat => Lang::label_wrong_format,
            Verdict::NotRecursive => Lang::label_not_recursive,
            Verdict::NotRun => Lang::label_not_run,
            Verdict::Unreadable => Lang::label_unreadable,
        };
        label(lang, self.name())
    }

    /// The verdict in a student's words.
    pub fn headline(self, lang: Lang) -> String {
        match self {
            Verdict::Optimal | Verdict::Correct => lang.headline_passed(),
            Verdict::WrongAnswer => lang.headline_wrong_answer(),
            Verdict::Longer => lang.headline_longer(),
            Verdict::Illegal => lang.headline_illegal(),
            Verdict::Unfinished => lang.headline_unfinished(),
            Verdict::WrongPeg => lang.mistake_wrong_peg(),
            Verdict::WrongCount => lang.mistake_wrong_count(),
            Verdict::NoBuild => lang.mistake_no_build(),
            Verdict::Crashed => lang.mistake_crashed(),
            Verdict::Timeout => lang.mistake_timeout(),
            Verdict::FixedSize => lang.mistake_fixed_size(),
            Verdict::WrongFormat => lang.mistake_wrong_format(),
            Verdict::NotRecursive => lang.mistake_not_recursive(),
            Verdict::NotRun => lang.headline_not_run(),
            Verdict::Unreadable => lang.headline_unreadable(),
        }
    }

    /// Whether the work was judged at all. If not, a teacher must look at it.
    pub fn is_judged(self) -> bool {
        !matches!(self, Verdict::NotRun | Verdict::Unreadable)
    }

    pub fn exit_status(self) -> u8 {
        match self {
            Verdict::Optimal | Verdict::Correct => 0,
            _ if self.is_judged() => 1,
            _ => 2,
        }
    }
}

impl From<&ListVerdict> for Verdict {
    fn from(verdict: &ListVerdict) -> Verdict {
        match verdict {
            ListVerdict::Optimal => Verdict::Optimal,
            ListVerdict::Longer(_) => Verdict::Longer,
            ListVerdict::Illegal(..) => Verdict::Illegal,
            ListVerdict::Unfinished(_) => Verdict::Unfinished,
            ListVerdict::WrongPeg(_) => Verdict::WrongPeg,
            ListVerdict::WrongCount => Verdict::WrongCount,
        }
    }
}

impl From<&RunFailure> for Verdict {
    fn from(failure: &RunFailure) -> Verdict {
        match failure {
            RunFailure::NoBuild(_) => Verdict::NoBuild,
            RunFailure::Crash(_) | RunFailure::Overflow | RunFailure::Memory(_) => Verdict::Crashed,
            RunFailure::Time(_)
            | RunFailure::Output(_)
            | RunFailure::Moves(_)
            | RunFailure::Files
            | RunFailure::Steps => Verdict::Timeout,
            _ => Verdict::NotRun,
        }
    }
}
