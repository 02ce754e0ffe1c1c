//! The modes: one for each thing that a class can do.
//!
//! A [`Mode`] holds the state of one of them. Every mode implements
//! [`Activity`], through which the app passes it actions and time, and asks
//! what to draw.

pub mod debug;
mod game;
pub mod lesson;
pub mod practice;
pub mod predict;
pub mod replay;
mod stores;
pub mod watch;

use std::time::Duration;

use debug::DebugMode;
use lesson::Lesson;
use practice::Practice;
use predict::Predict;
use replay::Replay;
use watch::Watch;

use super::keys::KeyContext;
use super::playback::StartSolver;
use super::scene::Scene;
use super::{Action, MAX_DISKS, PlaybackState};
use crate::puzzle::DiskCount;

pub enum Mode {
    Watch(Box<Watch>),
    Predict(Predict),
    Practice(Practice),
    Lesson(Box<Lesson>),
    Replay(Replay),
    Debug(Box<DebugMode>),
}

/// What the app needs from every mode.
pub trait Activity {
    fn act(&mut self, action: Action);
    fn advance(&mut self, elapsed: Duration);
    /// Stops playback. The app calls this on leaving the mode, so that nothing
    /// runs on unseen.
    fn pause(&mut self);
    /// Which rows of the key table apply.
    fn context(&self) -> KeyContext;
    /// The moves on screen, if there are any.
    fn playback(&self) -> Option<PlaybackState<'_>>;

    fn scene(&self) -> Scene<'_>;

    /// Takes what the solver thread has sent, in a mode that has one.
    fn receive_traces(&mut self, _start_solver: StartSolver<'_>) {}
}

impl Mode {
    pub fn activity(&self) -> &dyn Activity {
        match self {
            Mode::Watch(watch) => watch.as_ref(),
            Mode::Debug(debug) => debug.as_ref(),
            Mode::Predict(predict) => predict,
            Mode::Practice(practice) => practice,
            Mode::Lesson(lesson) => lesson.as_ref(),
            Mode::Replay(replay) => replay,
        }
    }

    pub fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Mode::Watch(watch) => watch.as_mut(),
            Mode::Debug(debug) => debug.as_mut(),
            Mode::Predict(predict) => predict,
            Mode::Practice(practice) => practice,
            Mode::Lesson(lesson) => lesson.as_mut(),
            Mode::Replay(replay) => replay,
        }
    }

    pub fn kind(&self) -> ModeKind {
        match self {
            Mode::Watch(_) => ModeKind::Watch,
            Mode::Predict(_) => ModeKind::Predict,
            Mode::Practice(_) => ModeKind::Practice,
            Mode::Lesson(_) => ModeKind::Lesson,
            Mode::Replay(_) | Mode::Debug(_) => ModeKind::Student,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModeKind {
    Watch,
    Predict,
    Practice,
    Lesson,
    /// A student's list or program.
    Student,
}

/// The number of disks that an action asks for. `None` if it asks for no
/// change, or for more than the board can draw.
fn requested_disks(action: Action, current: DiskCount) -> Option<DiskCount> {
    let wanted = match action {
        Action::Disks(0) => MAX_DISKS.get(),
        Action::Disks(digit) => digit,
        Action::FewerDisks => current.get() - 1,
        Action::MoreDisks => current.get() + 1,
        _ => return None,
    };
    DiskCount::new(wanted).filter(|&disks| disks <= MAX_DISKS && disks != current)
}
