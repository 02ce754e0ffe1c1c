//! What a page of the lesson is made of.

use crate::i18n::{Lang, Sentence};
use crate::puzzle::Peg;
use crate::solver::{Bug, LoopAlgorithm, Signature};
use crate::tui::app::{Action, Panel};

pub struct Page {
    pub text: PageText,
    pub exhibit: Exhibit,
    /// The page to show instead, if the textbook's base case is 0.
    pub at_zero: Option<&'static Page>,
}

#[derive(Clone, Copy)]
pub enum PageText {
    Plain(Sentence),
    /// A sentence that uses the names in the textbook's signature.
    Named(fn(Lang, &Signature) -> String),
}

/// What a page shows above its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exhibit {
    /// A live run, after these actions have been applied. The class sees the
    /// last one happen.
    Run {
        shown: DemoProgram,
        disks: u8,
        panel: Option<Panel>,
        actions: &'static [Action],
    },
    /// One disk's move, legal or not, from a position given smallest disk
    /// first.
    Rule {
        position: &'static [Peg],
        attempt: (u8, Peg, Peg),
        /// False while the class is asked whether the move is legal.
        is_tried: bool,
    },
    HandsOn,
    Chart(Chart),
    Proof(ProofLine),
    /// The legend's figures: 64 disks at one move a second.
    Legend,
    /// The same figures, with keys to change the disks and the rate.
    LegendDials,
    Homework(Homework),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DemoProgram {
    Textbook,
    /// The textbook's moves, without the labels that show its calls.
    Moves,
    Bug(Bug),
    Loop(LoopAlgorithm),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chart {
    /// The counts for 1 to this many disks.
    UpTo(u8),
    Guess,
    /// Every bar split into the three steps.
    Split,
}

/// How far the proof has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProofLine {
    Recurrence,
    AddOne,
    Factor,
    OneFewer,
    DownToTwo,
    Multiply,
    Strike,
    Cancel,
    BaseCase,
    Result,
}

/// The cards of the homework pages, in the order that they appear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Homework {
    Write,
    Judge,
    Grade,
    Debug,
}
