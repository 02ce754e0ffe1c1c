//! Why a list cannot be read, in words.

use super::read::{Cause, MAX_LINE_LENGTH, MAX_LINES_WITHOUT_MOVE, Unreadable};
use crate::i18n::{Lang, quotable};
use crate::puzzle::DiskCount;

impl Unreadable {
    /// The cause, and the flag that may help.
    pub fn reason(&self, lang: Lang) -> String {
        let remedy = match self.cause {
            Cause::NoMoves => lang.remedy_no_moves(),
            Cause::TwoLists(_) | Cause::WhichNumberIsTheDisk => lang.remedy_which(),
            Cause::NoSource | Cause::NoTarget => lang.remedy_unusual(),
            Cause::UnknownPeg(_) => lang.remedy_unknown_peg(),
            Cause::DiskOrPeg => lang.remedy_disk_or_peg(),
            Cause::TitleOrMove => lang.remedy_title(),
            Cause::AmbiguousLetters => lang.remedy_letters(),
            Cause::UngroupedNumbers => lang.remedy_describe(),
            _ => return self.finding(lang),
        };
        format!("{} {remedy}", self.finding(lang))
    }

    /// The cause alone, for a student, who does not choose the flags.
    pub fn finding(&self, lang: Lang) -> String {
        match &self.cause {
            Cause::Crashed => lang.cause_crashed(
                &self
                    .source
                    .as_ref()
                    .map(|line| quotable(&line.text))
                    .unwrap_or_default(),
            ),
            Cause::SourceCode => lang.cause_source_code(),
            Cause::BoardsApart => lang.cause_boards_apart(),
            Cause::TwoLists(other) => lang.cause_two_lists(
                self.source.as_ref().map_or(0, |line| line.line),
                other.line,
                &quotable(&other.text),
            ),
            Cause::Io(error) => lang.cause_io(&lang.system_error(error)),
            Cause::Binary => lang.cause_binary(),
            Cause::LineTooLong => lang.cause_line_too_long(MAX_LINE_LENGTH >> 20),
            Cause::TooManyMoves(limit) => lang.cause_too_many_moves(*limit),
            Cause::TooManyLinesWithoutMove => lang.cause_no_move_for(MAX_LINES_WITHOUT_MOVE),
            Cause::NoMoves => lang.cause_no_moves(),
            Cause::NoSource => lang.cause_no_source(),
            Cause::NoTarget => lang.cause_no_target(),
            Cause::UnlikeTheOthers => lang.cause_unlike(),
            Cause::NotThePattern => lang.cause_not_the_pattern(),
            Cause::UnknownPeg(name) => lang.cause_unknown_peg(&quotable(name)),
            Cause::BadDisk => lang.cause_bad_disk(DiskCount::MAX),
            Cause::DiskOrPeg => lang.cause_disk_or_peg(),
            Cause::WhichNumberIsTheDisk => lang.cause_which_number(),
            Cause::TitleOrMove => lang.cause_title_or_move(),
            Cause::AmbiguousLetters => lang.cause_ambiguous_letters(),
            Cause::UngroupedNumbers => lang.cause_ungrouped(),
        }
    }
}
