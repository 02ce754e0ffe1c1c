//! The groups of options that several commands have. The `///` comments are the
//! help's text.

use std::path::PathBuf;
use std::sync::Arc;

use clap::{Args, ValueEnum, ValueHint};

use super::help::{CODE_HEADING, PEGS_HEADING, PLAYBACK_HEADING, READING_HEADING, SCREEN_HEADING};
use super::{Failure, values};
use crate::i18n::Lang;
use crate::listing::Syntax;
use crate::puzzle::{DiskCount, Peg, Tower};
use crate::report::{Goal, ReadingFlags};
use crate::solver::{BaseCase, Bug, LoopAlgorithm, Procedure, Signature};
use crate::tui::app::Theme;
use crate::tui::app::modes::watch::ProgramChoice;
use crate::tui::app::playback::Speed;

#[derive(Args)]
pub struct PlaybackArgs {
    /// Moves a second, 0.1 to 1000
    #[arg(long, value_name = "MOVES_PER_S", default_value = "1", value_parser = values::speed, allow_negative_numbers = true, help_heading = PLAYBACK_HEADING)]
    pub speed: Speed,
    /// Start playing at once
    #[arg(long, help_heading = PLAYBACK_HEADING)]
    pub play: bool,
}

#[derive(Args)]
pub struct ReadingArgs {
    /// What a move looks like, with {from}, {to}, and if wanted {disk}, {move}
    /// and {any}
    #[arg(long, value_name = "P", allow_hyphen_values = true, help_heading = READING_HEADING)]
    pub pattern: Option<String>,
    /// The list's names for pegs A, B and C
    #[arg(long, value_name = "X,Y,Z", value_parser = values::peg_names, help_heading = READING_HEADING)]
    pub pegs: Option<[String; 3]>,
    /// The peg that the tower starts on
    #[arg(long, value_name = "PEG", default_value = "A", value_parser = values::peg, help_heading = READING_HEADING)]
    pub from: Peg,
    /// The peg that it must reach, or `any` for either of the others
    #[arg(long, value_name = "PEG", default_value = "C", value_parser = values::goal, help_heading = READING_HEADING)]
    pub to: Goal,
}

impl Default for ReadingArgs {
    fn default() -> ReadingArgs {
        ReadingArgs {
            pattern: None,
            pegs: None,
            from: Peg::A,
            to: Goal::Peg(Peg::C),
        }
    }
}

impl ReadingArgs {
    pub fn flags(&self) -> ReadingFlags {
        ReadingFlags {
            pattern: self.pattern.clone(),
            pegs: self.pegs.clone(),
            from: self.from,
            to: self.to,
        }
    }
}

#[derive(Args, Clone, Copy)]
pub struct RouteArgs {
    /// The peg that the tower starts on
    #[arg(long, value_name = "PEG", default_value = "A", value_parser = values::peg, help_heading = PEGS_HEADING)]
    pub from: Peg,
    /// The peg that it must reach
    #[arg(long, value_name = "PEG", default_value = "C", value_parser = values::peg, help_heading = PEGS_HEADING)]
    pub to: Peg,
}

impl RouteArgs {
    pub fn tower(self, disks: DiskCount, lang: Lang) -> Result<Tower, Failure> {
        Tower::new(disks, self.from, self.to)
            .ok_or_else(|| Failure::Usage(lang.same_peg(self.from)))
    }
}

#[derive(Args)]
pub struct ScreenArgs {
    /// Colours [default: dark, or mono with NO_COLOR or few colours]
    #[arg(long, help_heading = SCREEN_HEADING)]
    pub theme: Option<Theme>,
    /// Draw without Unicode symbols
    #[arg(long, help_heading = SCREEN_HEADING)]
    pub ascii: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, help_heading = SCREEN_HEADING)]
    pub no_mouse: bool,
}

#[derive(Args)]
pub struct DestinationArgs {
    /// Write to this file, in UTF-8, instead of standard output
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct TextbookArgs {
    /// The code's language [default: pseudocode; for `code`, python]
    #[arg(long, value_name = "LANGUAGE", ignore_case = true, help_heading = CODE_HEADING)]
    pub code: Option<Syntax>,
    /// Your textbook's names and order, as in 'towers(n, from, via, to)'
    #[arg(long, value_name = "CALL", value_parser = values::signature, help_heading = CODE_HEADING)]
    pub signature: Option<Signature>,
    /// The number of disks at which the recursion stops
    #[arg(long, value_name = "0|1", default_value = "1", hide_possible_values = true, help_heading = CODE_HEADING)]
    pub base: BaseCase,
}

impl TextbookArgs {
    pub fn procedure(&self) -> Procedure {
        Procedure::textbook(
            Arc::new(self.signature.clone().unwrap_or_default()),
            self.base,
        )
    }
}

#[derive(Args)]
pub struct ProgramArgs {
    /// Put a classic bug in the recursion
    #[arg(long, value_name = "NAME", help_heading = CODE_HEADING)]
    pub bug: Option<Bug>,
    /// How the moves are found
    #[arg(long, value_name = "NAME", default_value = "recursive", help_heading = CODE_HEADING)]
    pub algorithm: Algorithm,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Algorithm {
    Recursive,
    Iterative,
    Binary,
}

impl ProgramArgs {
    pub fn choice(&self, textbook: &Procedure, lang: Lang) -> Result<ProgramChoice, Failure> {
        match (self.algorithm, self.bug) {
            (Algorithm::Recursive, Some(bug)) => Ok(ProgramChoice::what_if(textbook, bug)),
            (_, Some(_)) => Err(Failure::Usage(lang.bug_needs_recursion())),
            (Algorithm::Recursive, None) => Ok(ProgramChoice::textbook(textbook, None)),
            (Algorithm::Iterative, None) => Ok(ProgramChoice::textbook(
                textbook,
                Some(LoopAlgorithm::Iterative),
            )),
            (Algorithm::Binary, None) => Ok(ProgramChoice::textbook(
                textbook,
                Some(LoopAlgorithm::Binary),
            )),
        }
    }
}
