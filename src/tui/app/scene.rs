//! What is to be drawn. Each mode describes its screen here, so the view never
//! asks which mode is active.

use super::modes::lesson::legend::Legend;
use super::modes::lesson::{Exhibit, Guess};
use super::modes::predict::Score;
use super::playback::PlaybackState;
use crate::i18n::Sentence;
use crate::movelist::ListLine;
use crate::puzzle::DiskCount;
use crate::solver::{EditPlace, LineId, Procedure};

pub struct Scene<'a> {
    /// The name in the status line.
    pub title: Sentence,
    /// The name of a program that has nothing to do with the puzzle, in place of ours.
    pub subject: Option<&'a str>,
    /// The digit keys choose a number of disks, or a program's input.
    pub takes_number: bool,
    pub status: StatusDetail,
    pub main_view: MainView,
    /// `None` on a lesson page that has no moves.
    pub playback: Option<PlaybackState<'a>>,
    pub code_marks: CodeMarks<'a>,
    /// What a student's program has printed so far.
    pub output: Option<&'a [u8]>,
    /// A student's own line for each move of a list.
    pub list_lines: &'a [ListLine],
    pub page: Option<PageNumber>,
    pub shown: ShownConcepts,
    /// The pegs can be clicked to move disks.
    pub is_by_hand: bool,
    /// The class has a question to answer, which the tree would give away.
    pub is_asking: bool,
    /// This is the first screen that a teacher sees, where advice about the
    /// font belongs.
    pub is_opening: bool,
}

/// What the status line has after the disks and the moves.
#[derive(Clone, Copy)]
pub enum StatusDetail {
    Nothing,
    SpeedAndState,
    Score(Score),
}

/// What fills the largest part of the screen.
#[derive(Clone, Copy)]
pub enum MainView {
    /// The board, with room for at least this many disks.
    Board { room_for: DiskCount },
    /// The panel, for a program that makes no moves.
    Panel,
    /// A lesson's chart, proof or homework, with what the class has typed into
    /// it.
    Exhibit(Exhibit, Guess, Legend),
}

/// What is marked in the code panel, besides the running line.
#[derive(Clone, Copy, Default)]
pub struct CodeMarks<'a> {
    /// The procedure that the listing was written from. A student's file has
    /// none.
    pub procedure: Option<&'a Procedure>,
    /// Lines that differ from the correct procedure are labelled.
    pub shows_changes: bool,
    /// The lines are labelled as the parts of a proof by induction.
    pub is_induction: bool,
    pub blamed: Option<LineId>,
    pub editing: Option<EditPlace>,
}

/// A page of the lesson. Both numbers count from 0.
#[derive(Clone, Copy)]
pub struct PageNumber {
    pub index: usize,
    pub chapter: usize,
}

/// The ideas that the screen may use. The lesson holds each one back until it
/// has been taught.
#[derive(Clone, Copy)]
pub struct ShownConcepts {
    /// The labels source, dest and aux under the pegs.
    pub roles: bool,
    /// The recurrence that counts a call's moves.
    pub counting: bool,
    /// The formula 2^n - 1.
    pub formula: bool,
    /// How many moves the run will make.
    pub outcome: bool,
}

impl<'a> Scene<'a> {
    /// A board with nothing marked or held back. Each mode starts from this.
    pub fn new(title: Sentence, playback: Option<PlaybackState<'a>>) -> Scene<'a> {
        Scene {
            title,
            subject: None,
            takes_number: true,
            status: StatusDetail::SpeedAndState,
            main_view: MainView::Board {
                room_for: DiskCount::ONE,
            },
            playback,
            code_marks: CodeMarks::default(),
            output: None,
            list_lines: &[],
            page: None,
            shown: ShownConcepts {
                roles: true,
                counting: true,
                formula: true,
                outcome: true,
            },
            is_by_hand: false,
            is_asking: false,
            is_opening: false,
        }
    }

    pub fn has_board(&self) -> bool {
        matches!(self.main_view, MainView::Board { .. })
    }
}
