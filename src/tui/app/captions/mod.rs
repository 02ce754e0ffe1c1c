//! The sentences under the board. Each mode has a file that writes its own.
//! `narration.rs` describes a stop of any run, and `diagnosis.rs` a bad ending.

mod debug;
mod diagnosis;
mod lesson;
mod loops;
mod narration;
mod practice;
mod predict;
mod replay;
mod watch;

use super::App;
use super::modes::Mode;
use crate::i18n::Lang;
use crate::listing::Listing;

pub struct Caption {
    pub paragraphs: Vec<Paragraph>,
    /// The rows kept for it at 80 columns, so that the board stays put as the
    /// sentences change.
    pub reserved: u16,
    /// The first paragraph quotes a student's file. It is cut to one row, or
    /// left out if it is empty.
    pub quotes: bool,
}

#[derive(Clone)]
pub struct Paragraph {
    pub text: String,
    pub tone: Tone,
}

/// How a paragraph stands out. The theme gives each its colour.
#[derive(Clone, Copy)]
pub enum Tone {
    Strong,
    Quiet,
    Accent,
    Selected,
    Good,
    Bad,
}

impl Paragraph {
    pub fn new(text: impl Into<String>, tone: Tone) -> Paragraph {
        Paragraph {
            text: text.into(),
            tone,
        }
    }
}

/// What every caption is written with.
#[derive(Clone, Copy)]
struct CaptionContext<'a> {
    lang: Lang,
    listing: &'a Listing,
    /// The formula 2^n - 1 may be mentioned.
    knows_formula: bool,
}

impl App {
    pub fn caption(&self, listing: &Listing) -> Caption {
        let scene = self.scene();
        let context = CaptionContext {
            lang: self.appearance.lang,
            listing,
            knows_formula: scene.shown.formula,
        };
        let (paragraphs, reserved) = match (&self.mode, scene.playback) {
            (Mode::Lesson(lesson), playback) => (lesson::paragraphs(context, lesson, playback), 4),
            (Mode::Debug(debug), _) => (
                debug::paragraphs(context, debug),
                if debug.has_board() { 4 } else { 2 },
            ),
            (Mode::Watch(watch), _) => watch::paragraphs(context, watch),
            (Mode::Predict(predict), _) => (predict::paragraphs(context, predict.quiz()), 4),
            (Mode::Practice(practice), Some(playback)) => {
                (practice::paragraphs(context, practice, &playback), 2)
            }
            (Mode::Replay(replay), Some(playback)) => {
                (replay::paragraphs(context, replay, &playback), 3)
            }
            (_, None) => (Vec::new(), 0),
        };
        Caption {
            paragraphs,
            reserved,
            quotes: matches!(self.mode, Mode::Replay(_) | Mode::Debug(_)),
        }
    }
}
