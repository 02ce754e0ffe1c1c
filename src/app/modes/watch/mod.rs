//! Watching a program run: the textbook's, one with a bug, the teacher's edit, or a loop.

mod editor;

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
pub use editor::Editor;
use fastrand::Rng;

use super::keeping::Shelf;
use super::{Activity, requested_disks};
use crate::app::keys::Context;
use crate::app::playback::{Player, Timeline};
use crate::app::{Action, Scene};
use crate::puzzle::{DiskCount, Tower};
use crate::recording::{Recording, first_failure};
use crate::solver::{Bug, Loop, Procedure, Program};

/// A program, and how the class came by it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub program: Program,
    pub story: Story,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    Textbook,
    WhatIf(Bug),
    Edited,
    /// The class is to find the bug, and `has_tried` to repair it. Nothing gives it away until
    /// `is_told`.
    Hunt {
        has_tried: bool,
        is_told: bool,
    },
}

pub struct Watch {
    textbook: Procedure,
    choice: Choice,
    /// The choices before it, for undoing.
    earlier: Vec<Choice>,
    timeline: Timeline,
    /// The smallest tower that the program does not solve.
    failure: Option<DiskCount>,
    /// The stop at which each run was left.
    places: Shelf<(Program, DiskCount), usize>,
    editor: Option<Editor>,
    player: Player,
    random: Rng,
}

impl Choice {
    pub fn textbook(textbook: &Procedure, algorithm: Option<Loop>) -> Choice {
        let looped = |algorithm: Loop| Program::Loop(algorithm, Arc::clone(&textbook.signature));
        Choice {
            program: algorithm.map_or_else(|| Program::Recursion(textbook.clone()), looped),
            story: Story::Textbook,
        }
    }

    pub fn what_if(textbook: &Procedure, bug: Bug) -> Choice {
        Choice {
            program: Program::Recursion(textbook.with_bug(bug)),
            story: Story::WhatIf(bug),
        }
    }

    fn failure(&self) -> Option<DiskCount> {
        self.program
            .procedure()
            .filter(|_| self.story != Story::Textbook)
            .and_then(first_failure)
    }
}

impl Watch {
    pub fn new(
        textbook: &Procedure,
        choice: Choice,
        tower: Tower,
        player: Player,
        seed: u64,
    ) -> Watch {
        Watch {
            textbook: textbook.clone(),
            earlier: Vec::new(),
            timeline: Timeline::new(Recording::of(&choice.program, tower)),
            failure: choice.failure(),
            places: Shelf::new((choice.program.clone(), tower.disks()), 0),
            choice,
            editor: None,
            player,
            random: Rng::with_seed(seed),
        }
    }

    pub fn of_textbook(textbook: &Procedure, tower: Tower, player: Player, seed: u64) -> Watch {
        Watch::new(
            textbook,
            Choice::textbook(textbook, None),
            tower,
            player,
            seed,
        )
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn choice(&self) -> &Choice {
        &self.choice
    }

    pub fn editor(&self) -> Option<&Editor> {
        self.editor.as_ref()
    }

    pub fn failure(&self) -> Option<DiskCount> {
        self.failure
    }

    /// Whether nothing on the screen may point at the bug.
    pub fn is_secret(&self) -> bool {
        matches!(self.choice.story, Story::Hunt { is_told: false, .. }) && self.failure.is_some()
    }

    fn choose(&mut self, choice: Choice) {
        if choice != self.choice {
            self.earlier.push(mem::replace(&mut self.choice, choice));
        }
        self.load(self.timeline.tower().disks());
    }

    /// Runs the chosen program, and goes to where that run was left.
    fn load(&mut self, disks: DiskCount) {
        self.places.current = self.timeline.cursor();
        self.places
            .switch_to((self.choice.program.clone(), disks), || 0);
        self.timeline = Timeline::new(Recording::of(
            &self.choice.program,
            self.timeline.tower().with_disks(disks),
        ));
        self.timeline.go_to_stop(self.places.current);
        self.failure = self.choice.failure();
        self.player.launch(None);
    }

    fn next_bug(&self) -> Choice {
        let mut bugs = Bug::value_variants().iter();
        if let Story::WhatIf(shown) = self.choice.story {
            bugs.find(|&&bug| bug == shown);
        }
        bugs.next().map_or_else(
            || Choice::textbook(&self.textbook, None),
            |&bug| Choice::what_if(&self.textbook, bug),
        )
    }

    fn next_algorithm(&self) -> Choice {
        let algorithm = match self.choice.program {
            Program::Recursion(_) => Some(Loop::Iterative),
            Program::Loop(Loop::Iterative, _) => Some(Loop::Binary),
            Program::Loop(Loop::Binary, _) => None,
        };
        Choice::textbook(&self.textbook, algorithm)
    }

    fn hide_bug(&mut self) {
        let wrong = Bug::value_variants()
            .iter()
            .map(|&bug| Choice::what_if(&self.textbook, bug).program);
        let others: Vec<Program> = wrong
            .filter(|program| *program != self.choice.program)
            .collect();
        if let Some(program) = self.random.choice(others) {
            self.choose(Choice {
                program,
                story: Story::Hunt {
                    has_tried: false,
                    is_told: false,
                },
            });
            self.timeline.go_to_stop(0);
        }
    }

    fn run_draft(&mut self, draft: Procedure) {
        let (is_textbook, program) = (draft == self.textbook, Program::Recursion(draft));
        let story = match self.choice.story {
            Story::Hunt { is_told, .. } if self.failure.is_some() => Story::Hunt {
                has_tried: true,
                is_told,
            },
            _ if is_textbook => Story::Textbook,
            story if program == self.choice.program => story,
            _ => Story::Edited,
        };
        self.choose(Choice { program, story });
        self.timeline.go_to_stop(0);
        self.player.play(&mut self.timeline);
    }

    fn diagnose(&mut self) {
        if let Story::Hunt { is_told, .. } = &mut self.choice.story {
            *is_told |= self.failure.is_some();
        }
        self.player.show_departure(&mut self.timeline);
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
        if let Some(disks) = requested_disks(action, self.timeline.tower().disks()) {
            return self.load(disks);
        }
        match action {
            Action::NextBug => self.choose(self.next_bug()),
            Action::HideBug => self.hide_bug(),
            Action::Diagnose => self.diagnose(),
            Action::NextAlgorithm => self.choose(self.next_algorithm()),
            Action::Correct => self.choose(Choice::textbook(&self.textbook, None)),
            Action::EarlierProgram => {
                self.choice = self.earlier.pop().unwrap_or_else(|| self.choice.clone());
                self.load(self.timeline.tower().disks());
            }
            Action::Edit => {
                self.player.launch(None);
                self.editor = Some(Editor::new(
                    self.choice
                        .program
                        .procedure()
                        .unwrap_or(&self.textbook)
                        .clone(),
                ));
            }
            _ => self.player.act_on_run(action, &mut self.timeline),
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        self.player.advance(elapsed, &mut self.timeline);
    }

    fn pause(&mut self) {
        self.player.pause();
    }

    fn context(&self) -> Context {
        if self.editor.is_some() {
            Context::Edit
        } else {
            Context::Watch
        }
    }

    fn scene(&self) -> Option<Scene<'_>> {
        Some(Scene::of_run(&self.timeline, &self.player))
    }
}
