//! Watching one of our programs run: the textbook's, one with a bug, the
//! teacher's edit, or a loop.
//!
//! A [`ProgramChoice`] is the program on screen with its [`ProgramOrigin`],
//! which says how the class came to it. [`Watch`] holds the choice, its run,
//! and the [`Editor`] while that is open.

mod editor;

use std::mem;
use std::time::Duration;

use crate::i18n::{Lang, Sentence};
use crate::listing::MissingLines;
use crate::tui::app::playback::{Bookmark, SolverRun, StartSolver};
use crate::tui::app::scene::{CodeMarks, Scene};

mod choice;
pub use choice::{ProgramChoice, ProgramOrigin};
pub use editor::Editor;
use fastrand::Rng;

use super::stores::KeyedStore;
use super::{Activity, requested_disks};
use crate::puzzle::{DiskCount, Tower};
use crate::solver::{Bug, LoopAlgorithm, Procedure, Program};
use crate::tui::app::keys::KeyContext;
use crate::tui::app::playback::{Player, Timeline};
use crate::tui::app::{Action, PlaybackState};

pub struct Watch {
    textbook: Procedure,
    choice: ProgramChoice,
    /// The earlier choices, for undoing.
    earlier: Vec<ProgramChoice>,
    run: SolverRun,
    /// The smallest tower that the program does not solve.
    failure: Option<DiskCount>,
    /// Where each run was left, so that coming back to it keeps the place.
    places: KeyedStore<(Program, DiskCount), Bookmark>,
    editor: Option<Editor>,
    player: Player,
    random: Rng,
}

impl Watch {
    pub fn new(
        textbook: &Procedure,
        choice: ProgramChoice,
        tower: Tower,
        player: Player,
        seed: u64,
    ) -> Watch {
        Watch {
            textbook: textbook.clone(),
            earlier: Vec::new(),
            run: SolverRun::new(&choice.program, tower, Bookmark::default()),
            failure: choice.failure(),
            places: KeyedStore::new((choice.program.clone(), tower.disks()), Bookmark::default()),
            choice,
            editor: None,
            player,
            random: Rng::with_seed(seed),
        }
    }

    pub fn of_textbook(textbook: &Procedure, tower: Tower, player: Player, seed: u64) -> Watch {
        Watch::new(
            textbook,
            ProgramChoice::textbook(textbook, None),
            tower,
            player,
            seed,
        )
    }

    pub fn timeline(&self) -> &Timeline {
        self.run.timeline()
    }

    pub fn choice(&self) -> &ProgramChoice {
        &self.choice
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub fn is_solving(&self) -> bool {
        self.run.is_solving()
    }

    /// The program for the code panel, which is the draft while the editor is
    /// open, and how to show what it lacks.
    pub fn listed_program(&self) -> (Program, MissingLines) {
        match &self.editor {
            Some(editor) => (
                Program::Recursion(editor.draft.clone()),
                MissingLines::Editable,
            ),
            None if self.is_secret() => (self.choice.program.clone(), MissingLines::Blank),
            None => (self.choice.program.clone(), MissingLines::Noted),
        }
    }

    pub fn code_marks(&self) -> CodeMarks<'_> {
        let draft = self.editor().map(|editor| &editor.draft);
        CodeMarks {
            procedure: draft.or(self.choice.program.procedure()),
            shows_changes: !self.is_secret(),
            editing: self.editor().map(|editor| editor.place),
            ..CodeMarks::default()
        }
    }

    pub fn failure(&self) -> Option<DiskCount> {
        self.failure
    }

    /// Whether nothing on the screen may point at the bug.
    pub fn is_secret(&self) -> bool {
        matches!(
            self.choice.origin,
            ProgramOrigin::Hunt { is_told: false, .. }
        ) && self.failure.is_some()
    }

    fn choose(&mut self, choice: ProgramChoice) {
        if choice != self.choice {
            self.earlier.push(mem::replace(&mut self.choice, choice));
        }
        self.load(self.timeline().tower().disks());
    }

    /// Starts a run of the chosen program, at the place where that run was last
    /// left.
    fn load(&mut self, disks: DiskCount) {
        self.run.cancel_play();
        self.places.current = self.run.bookmark();
        self.places
            .switch_to((self.choice.program.clone(), disks), Bookmark::default);
        let tower = self.timeline().tower().with_disks(disks);
        self.run = SolverRun::new(&self.choice.program, tower, self.places.current.clone());
        self.failure = self.choice.failure();
        self.player.launch(None);
    }

    /// The bug after the one on screen. After the last comes the textbook
    /// again.
    fn next_bug(&self) -> ProgramChoice {
        let next = match self.choice.origin {
            ProgramOrigin::WhatIf(shown) => {
                Bug::ALL.into_iter().skip_while(|&bug| bug != shown).nth(1)
            }
            _ => Some(Bug::ALL[0]),
        };
        match next {
            Some(bug) => ProgramChoice::what_if(&self.textbook, bug),
            None => ProgramChoice::textbook(&self.textbook, None),
        }
    }

    fn next_algorithm(&self) -> ProgramChoice {
        let algorithm = match self.choice.program {
            Program::Recursion(_) => Some(LoopAlgorithm::Iterative),
            Program::Loop(LoopAlgorithm::Iterative, _) => Some(LoopAlgorithm::Binary),
            Program::Loop(LoopAlgorithm::Binary, _) => None,
        };
        ProgramChoice::textbook(&self.textbook, algorithm)
    }

    fn hide_bug(&mut self) {
        let wrong = Bug::ALL
            .iter()
            .map(|&bug| ProgramChoice::what_if(&self.textbook, bug).program);
        let others: Vec<Program> = wrong
            .filter(|program| *program != self.choice.program)
            .collect();
        if let Some(program) = self.random.choice(others) {
            self.choose(ProgramChoice {
                program,
                origin: ProgramOrigin::Hunt {
                    has_tried: false,
                    is_told: false,
                },
            });
            self.run.act(Action::First, &mut self.player);
        }
    }

    fn run_draft(&mut self, draft: Procedure) {
        let is_textbook = draft == self.textbook;
        let program = Program::Recursion(draft);
        let origin = match self.choice.origin {
            ProgramOrigin::Hunt { is_told, .. } if self.failure.is_some() => ProgramOrigin::Hunt {
                has_tried: true,
                is_told,
            },
            _ if is_textbook => ProgramOrigin::Textbook,
            origin if program == self.choice.program => origin,
            _ => ProgramOrigin::Edited,
        };
        self.choose(ProgramChoice { program, origin });
        self.run.act(Action::First, &mut self.player);
        self.run.act(Action::PlayPause, &mut self.player);
    }

    fn diagnose(&mut self) {
        if let ProgramOrigin::Hunt { is_told, .. } = &mut self.choice.origin {
            *is_told |= self.failure.is_some();
        }
        self.run.act(Action::Diagnose, &mut self.player);
    }
}

impl Activity for Watch {
    fn act(&mut self, action: Action) {
        if let Some(mut editor) = self.editor.take() {
            match action {
                Action::Confirm => self.run_draft(editor.draft),
                Action::Cancel => {}
                _ => {
                    editor.act(action);
                    self.editor = Some(editor);
                }
            }
            return;
        }
        if let Some(disks) = requested_disks(action, self.timeline().tower().disks()) {
            return self.load(disks);
        }
        match action {
            Action::NextBug => self.choose(self.next_bug()),
            Action::HideBug => self.hide_bug(),
            Action::Diagnose => self.diagnose(),
            Action::NextAlgorithm => self.choose(self.next_algorithm()),
            Action::Correct => self.choose(ProgramChoice::textbook(&self.textbook, None)),
            Action::EarlierProgram => {
                if let Some(earlier) = self.earlier.pop() {
                    self.choice = earlier;
                }
                self.load(self.timeline().tower().disks());
            }
            Action::Edit => {
                self.run.cancel_play();
                self.player.launch(None);
                let draft = self.choice.program.procedure().unwrap_or(&self.textbook);
                self.editor = Some(Editor::new(draft.clone()));
            }
            _ => self.run.act(action, &mut self.player),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.run.advance(elapsed, &mut self.player);
    }

    fn pause(&mut self) {
        self.run.cancel_play();
        self.player.pause();
    }

    fn context(&self) -> KeyContext {
        if self.editor.is_some() {
            KeyContext::Edit
        } else {
            KeyContext::Watch
        }
    }

    fn playback(&self) -> Option<PlaybackState<'_>> {
        let mut playback = PlaybackState::of_run(self.timeline(), &self.player);
        if self.is_solving() {
            // Until the run has all arrived, expect the length of a right one.
            let expected = self.timeline().tower().disks().fewest_moves() as usize;
            playback.total = playback.total.max(expected);
            playback.last_move = playback.total;
        }
        Some(playback)
    }

    fn scene(&self) -> Scene<'_> {
        let title: Sentence = match self.editor {
            Some(_) => Lang::mode_editing,
            None => self.choice.title(),
        };
        Scene {
            code_marks: self.code_marks(),
            is_opening: self.timeline().cursor() == 0
                && self.choice.origin == ProgramOrigin::Textbook,
            ..Scene::new(title, self.playback())
        }
    }

    fn receive_traces(&mut self, start_solver: StartSolver<'_>) {
        self.run.receive_traces(start_solver, &mut self.player);
    }
}
