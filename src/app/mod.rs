//! Everything that the program knows, and how actions and time change it.

mod action;
pub mod keys;
pub mod modes;
pub mod playback;
mod scene;
mod settings;
mod typed;

use std::borrow::Cow;
use std::mem;
use std::time::Duration;

pub use action::Action;
use clap::ValueEnum;
use keys::{Context, Key};
use modes::debug::Debug;
use modes::lesson::{Idea, Lesson};
use modes::practice::Practice;
use modes::predict::Predict;
use modes::watch::Watch;
use modes::{Mode, ModeKind};
use playback::{Player, Speed};
pub use scene::Scene;
pub use settings::{Look, Panel, Theme, Zoom};
use settings::{after, before};

use crate::listing::{Gaps, Listing, Syntax};
use crate::puzzle::Tower;
use crate::solver::{Procedure, Program};
pub use crate::student::MOST_DISKS;
use crate::student::Study;
use crate::words::Lang;

/// Something over the mode that takes keys first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Help { first_row: usize },
    GoTo { typed: Option<u32>, refused: bool },
}

/// What only the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Repaint,
}

pub struct App {
    mode: Mode,
    /// Modes that were left, kept as they were.
    left: Vec<Mode>,
    look: Look,
    overlay: Option<Overlay>,
    recursion_panel: Panel,
    journey_panel: Panel,
    /// What a mode starts with when it is first entered.
    textbook: Procedure,
    tower: Tower,
    speed: Speed,
    seed: u64,
}

impl App {
    pub fn new(mode: Mode, textbook: Procedure, tower: Tower, look: Look, seed: u64) -> App {
        let (recursion_panel, journey_panel, speed) =
            (Panel::default(), Panel::Moves, Speed::default());
        App {
            mode,
            left: Vec::new(),
            look,
            overlay: None,
            recursion_panel,
            journey_panel,
            textbook,
            tower,
            speed,
            seed,
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn look(&self) -> Look {
        self.look
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay
    }

    pub fn scene(&self) -> Option<Scene<'_>> {
        self.mode.activity().scene()
    }

    /// The program of ours that is on screen, also on a page of the lesson.
    pub fn watch(&self) -> Option<&Watch> {
        if let Mode::Watch(watch) = &self.mode {
            Some(watch)
        } else {
            self.lesson()?.watch()
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Mode::Lesson(lesson) = &self.mode {
            Some(lesson)
        } else {
            None
        }
    }

    /// Whether the screen may use an idea. Outside the lesson it always may.
    pub fn has_taught(&self, idea: Idea) -> bool {
        self.lesson().is_none_or(|lesson| lesson.has_taught(idea))
    }

    pub fn debug(&self) -> Option<&Debug> {
        if let Mode::Debug(debug) = &self.mode {
            Some(debug)
        } else {
            None
        }
    }

    /// A recursion that makes no moves has a scene, but no board.
    pub fn has_board(&self) -> bool {
        self.scene().is_some() && self.debug().is_none_or(Debug::has_board)
    }

    /// More of a student's program has been recorded.
    pub fn receive(&mut self, study: Study) {
        let mut modes = [&mut self.mode].into_iter().chain(&mut self.left);
        if let Some(Mode::Debug(debug)) = modes.find(|mode| mode.kind() == ModeKind::Student) {
            debug.receive(study);
        }
    }

    /// The code on screen.
    pub fn listing(&self) -> Cow<'_, Listing> {
        if let Some(debug) = self.debug() {
            return Cow::Borrowed(&debug.findings().listing);
        }
        let watch = self.watch();
        let (program, gaps) = match (watch, watch.and_then(Watch::editor)) {
            (_, Some(editor)) => (Program::Recursion(editor.draft.clone()), Gaps::Editable),
            (Some(watch), _) => (
                watch.choice().program.clone(),
                if watch.is_secret() {
                    Gaps::Blank
                } else {
                    Gaps::Noted
                },
            ),
            (None, _) => (Program::Recursion(self.textbook.clone()), Gaps::Noted),
        };
        let tower = self
            .scene()
            .and_then(|scene| scene.run)
            .map_or(self.tower, |run| run.tower());
        Cow::Owned(Listing::new(
            &program,
            tower,
            self.look.syntax,
            self.look.lang,
            gaps,
        ))
    }

    pub fn mode_context(&self) -> Context {
        self.mode.activity().context()
    }

    pub fn context(&self) -> Context {
        match self.overlay {
            Some(Overlay::Help { .. }) => Context::Help,
            Some(Overlay::GoTo { .. }) => Context::GoTo,
            None => self.mode_context(),
        }
    }

    /// The panels that this mode offers.
    pub fn panels(&self) -> &'static [Panel] {
        match self.mode {
            Mode::Debug(_) if self.has_board() => Panel::FOR_A_PROGRAM,
            Mode::Debug(_) => Panel::WITHOUT_A_BOARD,
            Mode::Practice(_) | Mode::Replay(_) => Panel::FOR_ANY_JOURNEY,
            Mode::Watch(_) | Mode::Predict(_) | Mode::Lesson(_) => Panel::value_variants(),
        }
    }

    pub fn panel(&self) -> Option<Panel> {
        let chosen = match &self.mode {
            Mode::Watch(watch) if watch.editor().is_some() => return Some(Panel::Code),
            Mode::Debug(debug) if !debug.has_board() => {
                return Some(if self.panels().contains(&debug.panel) {
                    debug.panel
                } else {
                    Panel::Code
                });
            }
            Mode::Debug(debug) => Some(debug.panel),
            Mode::Watch(_) | Mode::Predict(_) => Some(self.recursion_panel),
            Mode::Practice(_) | Mode::Replay(_) => Some(self.journey_panel),
            Mode::Lesson(lesson) => lesson.panel,
        };
        chosen.filter(|_| self.look.zoom != Zoom::Board)
    }

    /// A key that an overlay has no use for closes it and acts on the mode, so a clicker always
    /// works.
    pub fn press(&mut self, key: Key) -> Option<Request> {
        key.normalized().into_iter().find_map(|key| {
            let action = self.context().action(key).or_else(|| {
                let action = self.mode_context().action(key)?;
                self.overlay = None;
                Some(action)
            });
            self.update(action?)
        })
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
            (Action::Help, _) => self.overlay = Some(Overlay::Help { first_row: 0 }),
            (Action::AskForMove, _) => {
                self.overlay = Some(Overlay::GoTo {
                    typed: None,
                    refused: false,
                })
            }
            (Action::NextLanguage, _) => {
                self.look.lang = after(self.look.lang, Lang::value_variants())
            }
            (Action::NextTheme, _) => {
                self.look.theme = after(self.look.theme, Theme::value_variants())
            }
            (Action::NextSyntax, _) => {
                self.look.syntax = after(self.look.syntax, Syntax::value_variants());
                self.show_panel(Panel::Code);
            }
            (Action::Zoom, _) => self.zoom(),
            (Action::NextPanel, _) => self.turn_panel(after),
            (Action::PreviousPanel, _) => self.turn_panel(before),
            (Action::ShowPanel(panel), _) => self.show_panel(panel),
            (Action::NextMode, _) => self.next_mode(),
            (_, Some(Overlay::Help { first_row })) => self.scroll_help(action, first_row),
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
        let scene = self.scene()?;
        scene.player.next_change(scene.is_at_end())
    }

    /// The highest move that `g` accepts.
    pub fn last_move(&self) -> usize {
        match (&self.mode, self.scene()) {
            (Mode::Practice(_), Some(scene)) => scene.journey.moves().len(),
            (_, Some(Scene { run: Some(run), .. })) => {
                run.recording().stops[run.recording().last_stop].tried
            }
            (_, scene) => scene.map_or(0, |scene| scene.total),
        }
    }

    fn scroll_help(&mut self, action: Action, first_row: usize) {
        let first_row = match action {
            Action::ScrollUp => first_row.saturating_sub(1),
            Action::ScrollDown => (first_row + 1).min(self.mode_context().bindings().count() - 1),
            _ => return,
        };
        self.overlay = Some(Overlay::Help { first_row });
    }

    fn type_move(&mut self, action: Action, number: Option<u32>, refused: bool) {
        let editing = |typed: Option<u32>| {
            Some(Overlay::GoTo {
                typed,
                refused: false,
            })
        };
        self.overlay = match (action, number) {
            (Action::Digit(digit), _) => editing(typed::append(number.filter(|_| !refused), digit)),
            (Action::Erase, _) => editing(typed::erase(number)),
            (Action::Confirm, Some(made)) if made as usize > self.last_move() => {
                Some(Overlay::GoTo {
                    typed: number,
                    refused: true,
                })
            }
            (Action::Confirm, Some(made)) => {
                self.mode.activity_mut().act(Action::Seek(made as usize));
                None
            }
            (Action::Confirm, None) => None,
            _ => self.overlay,
        };
    }

    /// A page with no panel of its own has nothing to give the screen to.
    fn zoom(&mut self) {
        self.look.zoom = after(self.look.zoom, &[Zoom::Both, Zoom::Board, Zoom::Panel]);
        if self.look.zoom == Zoom::Panel && self.panel().is_none() {
            self.look.zoom = Zoom::Both;
        }
    }

    /// Returns whether the board had the screen.
    fn show_some_panel(&mut self) -> bool {
        let was_hidden = self.look.zoom == Zoom::Board;
        self.look.zoom = if was_hidden {
            Zoom::Both
        } else {
            self.look.zoom
        };
        was_hidden
    }

    /// From the bare board, the first press brings a panel back.
    fn turn_panel(&mut self, turn: fn(Panel, &[Panel]) -> Panel) {
        let was_hidden = self.show_some_panel();
        match self.panel() {
            Some(_) if was_hidden => {}
            Some(panel) => self.show_panel(turn(panel, self.panels())),
            None => self.show_panel(Panel::default()),
        }
    }

    fn show_panel(&mut self, panel: Panel) {
        if !self.panels().contains(&panel) {
            return;
        }
        self.show_some_panel();
        match &mut self.mode {
            Mode::Watch(_) | Mode::Predict(_) => self.recursion_panel = panel,
            Mode::Practice(_) | Mode::Replay(_) => self.journey_panel = panel,
            Mode::Lesson(lesson) => lesson.panel = Some(panel),
            Mode::Debug(debug) => debug.panel = panel,
        }
    }

    fn next_mode(&mut self) {
        self.mode.activity_mut().pause();
        if self.mode.kind() != ModeKind::Lesson
            && let Some(scene) = self.scene()
        {
            (self.tower, self.speed) = (
                self.tower.with_disks(scene.board().disks().min(MOST_DISKS)),
                scene.player.speed(),
            );
        }
        let (tower, speed, seed) = (self.tower, self.speed, self.seed);
        let textbook = self.textbook.clone();
        let player = Player::new(speed, false);
        let next = match self.mode.kind() {
            ModeKind::Watch => self
                .resume(ModeKind::Predict)
                .unwrap_or_else(|| Mode::Predict(Predict::new(&textbook, tower, player, seed))),
            ModeKind::Predict => self.resume(ModeKind::Practice).unwrap_or_else(|| {
                Mode::Practice(Practice::new(tower, Some(tower.start()), player, seed))
            }),
            ModeKind::Practice => self.resume(ModeKind::Lesson).unwrap_or_else(|| {
                Mode::Lesson(Box::new(Lesson::new(&textbook, 0, Speed::default())))
            }),
            // A student's work is in the circle only if the program was started with it.
            ModeKind::Lesson | ModeKind::Student => self
                .resume(ModeKind::Student)
                .or_else(|| self.resume(ModeKind::Watch))
                .unwrap_or_else(|| {
                    Mode::Watch(Box::new(Watch::of_textbook(&textbook, tower, player, seed)))
                }),
        };
        self.left.push(mem::replace(&mut self.mode, next));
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
