//! Which program the class is watching, and why.

use std::sync::Arc;

use crate::blame::first_failure;
use crate::i18n::{Lang, Sentence};
use crate::puzzle::DiskCount;
use crate::solver::{Bug, LoopAlgorithm, Procedure, Program};

/// A program, and how the class came to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProgramChoice {
    pub program: Program,
    pub origin: ProgramOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramOrigin {
    Textbook,
    WhatIf(Bug),
    Edited,
    /// A bug hunt. `has_tried` is set once the class has run a repair. Nothing
    /// on screen gives the bug away until `is_told`.
    Hunt {
        has_tried: bool,
        is_told: bool,
    },
}

impl ProgramChoice {
    pub fn textbook(textbook: &Procedure, algorithm: Option<LoopAlgorithm>) -> ProgramChoice {
        let program = match algorithm {
            Some(algorithm) => Program::Loop(algorithm, Arc::clone(&textbook.signature)),
            None => Program::Recursion(textbook.clone()),
        };
        ProgramChoice {
            program,
            origin: ProgramOrigin::Textbook,
        }
    }

    pub fn what_if(textbook: &Procedure, bug: Bug) -> ProgramChoice {
        ProgramChoice {
            program: Program::Recursion(textbook.with_bug(bug)),
            origin: ProgramOrigin::WhatIf(bug),
        }
    }

    /// The smallest tower that the program does not solve.
    pub(super) fn failure(&self) -> Option<DiskCount> {
        match self.origin {
            ProgramOrigin::Textbook => None,
            _ => first_failure(self.program.procedure()?),
        }
    }

    pub(super) fn title(&self) -> Sentence {
        match (&self.program, self.origin) {
            (Program::Loop(LoopAlgorithm::Iterative, _), _) => Lang::mode_iterative,
            (Program::Loop(LoopAlgorithm::Binary, _), _) => Lang::mode_binary,
            (_, ProgramOrigin::Textbook) => Lang::mode_watch,
            (_, ProgramOrigin::WhatIf(_)) => Lang::mode_what_if,
            (_, ProgramOrigin::Edited) => Lang::mode_edited,
            (_, ProgramOrigin::Hunt { .. }) => Lang::mode_hunt,
        }
    }
}
