//! The state of the screen, and how keys and time change it. Nothing here draws
//! or reads the clock.
//!
//! The [`App`] has one active [`Mode`], such as watching or practising. The key
//! table turns a key into an [`Action`], and [`App::update`] applies it. The
//! mode then describes what to draw as a [`Scene`]. An [`Overlay`] is a box
//! over the mode that takes keys first, and a [`Request`] is something that the
//! app asks the render loop to do.

mod action;
pub mod captions;
pub mod keys;
pub mod modes;
mod overlay;
mod panels;
pub mod playback;
pub mod quoting;
pub mod scene;
mod settings;
mod typed;

use std::borrow::Cow;
use std::mem;
use std::time::Duration;

pub use action::Action;
use keys::{Key, KeyContext};
use modes::lesson::Lesson;
use modes::practice::Practice;
use modes::predict::Predict;
use modes::watch::Watch;
use modes::{Mode, ModeKind};
pub use overlay::Overlay;
pub use playback::PlaybackState;
use playback::{Player, Speed, StartSolver};
pub use scene::Scene;
pub use settings::{Appearance, Panel, Theme, Zoom};
use settings::{after, before};

use crate::i18n::Lang;
use crate::listing::{Listing, MissingLines, Syntax};
use crate::puzzle::Tower;
use crate::recording::MAX_DISKS;
use crate::solver::{Procedure, Program};
use crate::student::DebugUpdate;

/// Something that only the render loop can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
}

pub struct App {
    mode: Mode,
    /// The modes that were left. Each is kept as it was, so that `m` can come
    /// back to it.
    left: Vec<Mode>,
    appearance: Appearance,
    overlay: Option<Overlay>,
    /// The panel chosen while watching or predicting.
    recursion_panel: Panel,
    /// The panel chosen while practising or replaying.
    moves_panel: Panel,
    /// The procedure, tower, speed and seed that a mode starts with when it is
    /// first entered.
    textbook: Procedure,
    tower: Tower,
    speed: Speed,
    seed: u64,
}

impl App {
    pub fn new(
        mode: Mode,
        textbook: Procedure,
        tower: Tower,
        appearance: Appearance,
        seed: u64,
    ) -> App {
        let recursion_panel = Panel::default();
        let moves_panel = Panel::Moves;
        let speed = Speed::default();
        App {
            mode,
            left: Vec::new(),
            appearance,
            overlay: None,
            recursion_panel,
            moves_panel,
            textbook,
            tower,
            speed,
            seed,
        }
    }

    pub fn appearance(&self) -> Appearance {
        self.appearance
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    pub fn playback(&self) -> Option<PlaybackState<'_>> {
        self.mode.activity().playback()
    }

    pub fn scene(&self) -> Scene<'_> {
        self.mode.activity().scene()
    }

    /// Takes the traces that the solver thread has sent so far, without waiting
    /// for more. If the run on screen has no thread yet, this starts one.
    pub fn receive_traces(&mut self, start_solver: StartSolver<'_>) {
        self.mode.activity_mut().receive_traces(start_solver);
    }

    /// Whether the run on screen is still arriving from the solver thread.
    pub fn is_solving(&self) -> bool {
        self.watch().is_some_and(Watch::is_solving)
    }

    /// The run of one of our programs that is on screen, by itself or on a page
    /// of the lesson.
    fn watch(&self) -> Option<&Watch> {
        match &self.mode {
            Mode::Watch(watch) => Some(watch),
            Mode::Lesson(lesson) => lesson.watch(),
            _ => None,
        }
    }

    /// Passes on a longer recording of a student's program, also while another
    /// mode is active.
    pub fn receive(&mut self, update: DebugUpdate) {
        let mut modes = [&mut self.mode].into_iter().chain(&mut self.left);
        if let Some(Mode::Debug(debug)) = modes.find(|mode| mode.kind() == ModeKind::Student) {
            debug.receive(update);
        }
    }

    /// The code on screen.
    pub fn listing(&self) -> Cow<'_, Listing> {
        if let Mode::Debug(debug) = &self.mode {
            return Cow::Borrowed(&debug.findings().listing);
        }
        let (program, missing_lines) = match self.watch() {
            Some(watch) => watch.listed_program(),
            None => (
                Program::Recursion(self.textbook.clone()),
                MissingLines::Noted,
            ),
        };
        let run = self.playback().and_then(|playback| playback.run);
        let tower = run.map_or(self.tower, |run| run.tower());
        Cow::Owned(Listing::new(
            &program,
            tower,
            self.appearance.syntax,
            self.appearance.lang,
            missing_lines,
        ))
    }

    pub fn mode_context(&self) -> KeyContext {
        self.mode.activity().context()
    }

    pub fn context(&self) -> KeyContext {
        match self.overlay {
            Some(Overlay::Help { .. }) => KeyContext::Help,
            Some(Overlay::GoTo { .. }) => KeyContext::GoTo,
            None => self.mode_context(),
        }
    }

    /// Acts on a key. A key that an overlay has no use for closes the overlay
    /// and acts on the mode, so a clicker always works.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        for key in key.normalized() {
            if let Some(action) = self.action_for(key)
                && let Some(request) = self.update(action)
            {
                return Some(request);
            }
        }
        None
    }

    fn action_for(&mut self, key: Key) -> Option<Action> {
        if let Some(action) = self.context().action(key) {
            return Some(action);
        }
        let action = self.mode_context().action(key)?;
        self.overlay = None;
        Some(action)
    }

    /// A click closes any overlay before it acts.
    pub fn click(&mut self, action: Option<Action>) {
        self.overlay = None;
        if let Some(action) = action {
            self.update(action);
        }
    }

    pub fn update(&mut self, action: Action) -> Option<Request> {
        match (action, self.overlay) {
            (Action::Quit, _) => return Some(Request::Quit),
            (Action::Suspend, _) => return Some(Request::Suspend),
            (Action::Repaint, _) => return Some(Request::Repaint),
            (Action::Cancel, Some(_)) | (Action::Help, Some(Overlay::Help { .. })) => {
                self.overlay = None
            }
            (Action::Help, _) => self.overlay = Some(Overlay::Help { page: 0 }),
            (Action::AskForMove, _) => {
                self.overlay = Some(Overlay::GoTo {
                    typed: None,
                    refused: false,
                })
            }
            (Action::NextLanguage, _) => {
                self.appearance.lang = after(self.appearance.lang, &Lang::ALL)
            }
            (Action::NextTheme, _) => {
                self.appearance.theme = after(self.appearance.theme, &Theme::ALL)
            }
            (Action::NextSyntax, _) => {
                self.appearance.syntax = after(self.appearance.syntax, &Syntax::ALL);
                self.show_panel(Panel::Code);
            }
            (Action::Zoom, _) => self.zoom(),
            (Action::NextPanel, _) => self.turn_panel(after),
            (Action::PreviousPanel, _) => self.turn_panel(before),
            (Action::ShowPanel(panel), _) => self.show_panel(panel),
            (Action::NextMode, _) => self.next_mode(),
            (_, Some(Overlay::Help { page })) => self.turn_help_page(action, page),
            (_, Some(Overlay::GoTo { typed, refused })) => self.type_move(action, typed, refused),
            (_, None) => self.mode.activity_mut().act(action),
        }
        None
    }

    pub fn advance(&mut self, elapsed: Duration) {
        self.mode.activity_mut().advance(elapsed);
    }

    /// How long until the picture changes by itself, if it ever will.
    pub fn next_change(&self) -> Option<Duration> {
        let playback = self.playback()?;
        playback.player.next_change(playback.is_at_end())
    }

    /// The highest move that `g` accepts.
    pub fn last_move(&self) -> usize {
        self.playback().map_or(0, |playback| playback.last_move)
    }

    fn next_mode(&mut self) {
        self.mode.activity_mut().pause();
        // The next mode starts with this one's number of disks and speed.
        if self.mode.kind() != ModeKind::Lesson
            && let Some(playback) = self.playback()
        {
            let disks = playback.board().disks().min(MAX_DISKS);
            self.speed = playback.player.speed();
            self.tower = self.tower.with_disks(disks);
        }
        // A student's list or program is among the modes only if we were started with
        // it.
        let has_student = self
            .left
            .iter()
            .any(|mode| mode.kind() == ModeKind::Student);
        let kind = match self.mode.kind() {
            ModeKind::Watch => ModeKind::Predict,
            ModeKind::Predict => ModeKind::Practice,
            ModeKind::Practice => ModeKind::Lesson,
            ModeKind::Lesson if has_student => ModeKind::Student,
            ModeKind::Lesson | ModeKind::Student => ModeKind::Watch,
        };
        let next = self.resume(kind).unwrap_or_else(|| self.new_mode(kind));
        self.left.push(mem::replace(&mut self.mode, next));
    }

    fn new_mode(&self, kind: ModeKind) -> Mode {
        let App {
            ref textbook,
            tower,
            seed,
            ..
        } = *self;
        let player = Player::new(self.speed, false);
        match kind {
            ModeKind::Predict => Mode::Predict(Predict::new(textbook, tower, player, seed)),
            ModeKind::Practice => {
                Mode::Practice(Practice::new(tower, Some(tower.start()), player, seed))
            }
            ModeKind::Lesson => Mode::Lesson(Box::new(Lesson::new(textbook, 0, Speed::default()))),
            ModeKind::Watch | ModeKind::Student => {
                Mode::Watch(Box::new(Watch::of_textbook(textbook, tower, player, seed)))
            }
        }
    }

    fn resume(&mut self, kind: ModeKind) -> Option<Mode> {
        let index = self.left.iter().position(|mode| mode.kind() == kind)?;
        Some(self.left.swap_remove(index))
    }
}

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
