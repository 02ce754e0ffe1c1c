//! The guided lesson.
//!
//! A [`Lesson`] turns through [`Page`]s, which `pages.rs` lists by chapter.
//! Each page has a text and an [`Exhibit`]: a chart, a proof, or a live board.
//! A live board is a small instance of another mode, set up by the page.

pub mod legend;
mod pages;

use std::time::Duration;

use crate::i18n::Lang;
use crate::tui::app::playback::StartSolver;
use crate::tui::app::scene::{MainView, PageNumber, Scene, ShownConcepts, StatusDetail};

mod page;
use legend::Legend;
pub use page::{Chart, DemoProgram, Exhibit, Homework, Page, PageText, ProofLine};
pub use pages::{CHAPTERS, pages};

use super::Activity;
use super::practice::Practice;
use super::replay::{ListFile, Replay};
use super::watch::{ProgramChoice, Watch};
use crate::movelist::Attempt;
use crate::puzzle::{Board, Disk, DiskCount, Peg, Tower};
use crate::solver::{BaseCase, Procedure};
use crate::tui::app::keys::KeyContext;
use crate::tui::app::playback::{Player, Speed};
use crate::tui::app::{Action, Panel, PlaybackState, typed};

/// The class guesses the count for this many disks.
pub const GUESSED_DISKS: DiskCount = DiskCount::clamped(8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guess {
    pub number: Option<u32>,
    pub checked: bool,
}

// The chapters, counted from 1, in which each idea is first taught.
const ROLES_CHAPTER: usize = 3;
const COUNTING_CHAPTER: usize = 5;
const FORMULA_CHAPTER: usize = 7;
const INDUCTION_CHAPTER: usize = 10;

enum Demo {
    Run(Box<Watch>),
    Rule(Box<Replay>),
}

pub struct Lesson {
    textbook: Procedure,
    index: usize,
    /// The page's live board. It is built afresh for each page, so a page looks
    /// the same from either direction.
    demo: Option<Demo>,
    /// The teacher has moved the demonstration on, so the page's text no longer
    /// describes it.
    off_script: bool,
    pub panel: Option<Panel>,
    // The game, the guess and the legend's dials keep their values while the pages turn.
    hands_on: Practice,
    guess: Guess,
    legend: Legend,
    speed: Speed,
}

impl Lesson {
    /// Opens at the chapter with this index.
    pub fn new(textbook: &Procedure, chapter: usize, speed: Speed) -> Lesson {
        let tower = Tower::standard(DiskCount::clamped(3));
        let mut lesson = Lesson {
            textbook: textbook.clone(),
            index: 0,
            demo: None,
            off_script: false,
            panel: None,
            hands_on: Practice::new(tower, Some(tower.start()), Player::new(speed, false), 0),
            guess: Guess::default(),
            legend: Legend::default(),
            speed,
        };
        lesson.open(pages().position(|(index, _)| index == chapter).unwrap_or(0));
        lesson
    }

    /// The page on screen, with the index of its chapter.
    pub fn page(&self) -> (usize, &'static Page) {
        let (chapter, page) = pages()
            .nth(self.index)
            .expect("`open` keeps the index on a page");
        match page.at_zero {
            Some(other) if self.textbook.base_case == BaseCase::Zero => (chapter, other),
            _ => (chapter, page),
        }
    }

    fn shown_concepts(&self) -> ShownConcepts {
        let chapter = self.page().0 + 1;
        let mut shown = ShownConcepts {
            roles: chapter >= ROLES_CHAPTER,
            counting: chapter >= COUNTING_CHAPTER,
            formula: chapter >= FORMULA_CHAPTER,
            outcome: true,
        };
        // These pages hold something back until the teacher steps through their run
        // herself.
        match self.exhibit() {
            Exhibit::Run {
                shown: DemoProgram::Moves,
                ..
            } => shown.roles = self.off_script,
            Exhibit::Run {
                shown: DemoProgram::Bug(_),
                actions: [],
                ..
            } => shown.outcome = self.off_script,
            _ => {}
        }
        shown
    }

    /// The number of disks that the board keeps room for, so that it does not
    /// jump from page to page.
    fn frame(&self) -> DiskCount {
        DiskCount::clamped(if self.panel.is_some() { 4 } else { 5 })
    }

    pub fn watch(&self) -> Option<&Watch> {
        if let Some(Demo::Run(watch)) = &self.demo {
            Some(watch)
        } else {
            None
        }
    }

    pub fn is_off_script(&self) -> bool {
        self.off_script
    }

    pub fn hands_on(&self) -> &Practice {
        &self.hands_on
    }

    pub fn guess(&self) -> Guess {
        self.guess
    }

    fn exhibit(&self) -> Exhibit {
        self.page().1.exhibit
    }

    fn turn_to(&mut self, index: usize) {
        let index = index.min(pages().count() - 1);
        if index != self.index {
            self.open(index);
        }
    }

    fn open(&mut self, index: usize) {
        self.pause();
        self.index = index;
        self.off_script = false;
        self.panel = None;
        let player = Player::new(self.speed, false);
        self.demo = match self.exhibit() {
            Exhibit::Run {
                shown,
                disks,
                panel,
                actions,
            } => {
                self.panel = panel;
                let choice = match shown {
                    DemoProgram::Textbook | DemoProgram::Moves => {
                        ProgramChoice::textbook(&self.textbook, None)
                    }
                    DemoProgram::Bug(bug) => ProgramChoice::what_if(&self.textbook, bug),
                    DemoProgram::Loop(algorithm) => {
                        ProgramChoice::textbook(&self.textbook, Some(algorithm))
                    }
                };
                let mut watch = Watch::new(
                    &self.textbook,
                    choice,
                    Tower::standard(DiskCount::clamped(disks)),
                    player,
                    0,
                );
                for &action in actions.iter() {
                    watch.act(action);
                }
                Some(Demo::Run(Box::new(watch)))
            }
            Exhibit::Rule {
                position,
                attempt: (disk, from, to),
                is_tried,
            } => Board::from_pegs(position).map(|start| {
                let attempt = Attempt {
                    disk: Disk::new(disk),
                    from,
                    to,
                };
                let mut replay =
                    Replay::new(start, Peg::C, &[attempt], ListFile::default(), player);
                replay.act(if is_tried {
                    Action::Forward
                } else {
                    Action::First
                });
                Demo::Rule(Box::new(replay))
            }),
            _ => None,
        };
    }

    /// The mode that runs the page's live board, if it has one.
    fn live(&mut self) -> Option<&mut dyn Activity> {
        match (self.exhibit(), &mut self.demo) {
            (Exhibit::HandsOn, _) => Some(&mut self.hands_on),
            (_, Some(Demo::Run(watch))) => Some(watch.as_mut()),
            (_, Some(Demo::Rule(replay))) => Some(replay.as_mut()),
            (_, None) => None,
        }
    }

    fn act_on_guess(&mut self, action: Action) {
        let Guess { number, checked } = self.guess;
        self.guess = match action {
            Action::Digit(digit) => Guess {
                // A digit after a checked guess starts a new one.
                number: typed::append(if checked { None } else { number }, digit),
                checked: false,
            },
            Action::Erase => Guess {
                number: typed::erase(number),
                checked: false,
            },
            Action::Restart => Guess::default(),
            Action::Confirm if number.is_some() && !checked => Guess {
                number,
                checked: true,
            },
            Action::Confirm => return self.turn_to(self.index + 1),
            _ => return,
        };
    }
}

impl Activity for Lesson {
    fn act(&mut self, action: Action) {
        match (action, self.exhibit()) {
            (Action::NextPage, _) => self.turn_to(self.index + 1),
            (Action::PreviousPage, _) => self.turn_to(self.index.saturating_sub(1)),
            (Action::FirstPage, _) => self.turn_to(0),
            (Action::LastPage, _) => self.turn_to(usize::MAX),
            (Action::ShowPage(index), _) => self.turn_to(index),
            (_, Exhibit::HandsOn) => self.hands_on.act(action),
            (_, Exhibit::Chart(Chart::Guess)) => self.act_on_guess(action),
            (_, Exhibit::LegendDials) => self.legend.act(action),
            (Action::Restart, _) => self.open(self.index),
            (_, Exhibit::Run { actions, .. }) => {
                self.off_script |= match action {
                    Action::PlayPause => !actions.contains(&Action::PlayPause),
                    Action::NextLine
                    | Action::PreviousLine
                    | Action::NextStep
                    | Action::FinishCall
                    | Action::GoToStop(_)
                    | Action::Seek(_) => true,
                    _ => false,
                };
                if let Some(Demo::Run(demo)) = &mut self.demo {
                    demo.act(action);
                    self.speed = demo
                        .playback()
                        .map_or(self.speed, |playback| playback.player.speed());
                }
            }
            _ => {}
        }
    }

    fn advance(&mut self, elapsed: Duration) {
        if let Some(live) = self.live() {
            live.advance(elapsed);
        }
    }

    fn pause(&mut self) {
        if let Some(live) = self.live() {
            live.pause();
        }
    }

    fn receive_traces(&mut self, start_solver: StartSolver<'_>) {
        if let Some(live) = self.live() {
            live.receive_traces(start_solver);
        }
    }

    fn scene(&self) -> Scene<'_> {
        let (chapter, page) = self.page();
        let mut scene = Scene::new(Lang::mode_lesson, self.playback());
        scene.status = StatusDetail::Nothing;
        scene.page = Some(PageNumber {
            index: self.index,
            chapter,
        });
        scene.shown = self.shown_concepts();
        scene.is_by_hand = page.exhibit == Exhibit::HandsOn;
        scene.is_asking = !scene.shown.outcome;
        scene.is_opening = self.index == 0;
        scene.main_view = match scene.playback {
            Some(_) => MainView::Board {
                room_for: self.frame(),
            },
            None => MainView::Exhibit(page.exhibit, self.guess, self.legend),
        };
        if let Some(watch) = self.watch() {
            scene.code_marks = watch.code_marks();
        }
        scene.code_marks.is_induction = chapter + 1 == INDUCTION_CHAPTER;
        scene
    }

    fn context(&self) -> KeyContext {
        match self.exhibit() {
            Exhibit::Run { .. } => KeyContext::LessonRun,
            Exhibit::HandsOn => KeyContext::LessonHandsOn,
            Exhibit::Chart(Chart::Guess) => KeyContext::LessonGuess,
            Exhibit::LegendDials => KeyContext::LessonLegend,
            _ => KeyContext::LessonPage,
        }
    }

    fn playback(&self) -> Option<PlaybackState<'_>> {
        match &self.demo {
            Some(Demo::Run(watch)) => watch.playback(),
            Some(Demo::Rule(replay)) => replay.playback(),
            None if self.exhibit() == Exhibit::HandsOn => self.hands_on.playback(),
            None => None,
        }
    }
}
