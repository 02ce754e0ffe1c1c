//! The guided lesson: pages that drive the other modes.

pub mod legend;
mod pages;

use std::time::Duration;

use legend::Legend;
pub use pages::{CHAPTERS, Chart, Exhibit, Homework, Page, ProofLine, Shown, Text, pages};

use super::Activity;
use super::practice::Practice;
use super::replay::{Origin, Replay};
use super::watch::{Choice, Watch};
use crate::app::keys::Context;
use crate::app::playback::{Player, Speed};
use crate::app::{Action, Panel, Scene, typed};
use crate::movelist::Attempt;
use crate::puzzle::{Board, Disk, DiskCount, Peg, Tower};
use crate::solver::{Base, Procedure};

/// The class guesses the count for this many disks.
pub const GUESSED_DISKS: DiskCount = DiskCount::clamped(8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Guess {
    pub number: Option<u32>,
    pub checked: bool,
}

/// What the screen keeps back until the lesson comes to it.
#[derive(Clone, Copy)]
pub enum Idea {
    Roles,
    Counting,
    Formula,
    /// How a run will end.
    Outcome,
}

const INDUCTION_CHAPTER: usize = 10;

enum Demo {
    Run(Box<Watch>),
    Rule(Box<Replay>),
}

pub struct Lesson {
    textbook: Procedure,
    index: usize,
    /// Built anew for each page, so a page looks the same from either direction.
    demo: Option<Demo>,
    /// The teacher has moved the demonstration on, so the page's text no longer describes it.
    off_script: bool,
    pub panel: Option<Panel>,
    // What the class does is kept while the pages turn.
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

    pub fn index(&self) -> usize {
        self.index
    }

    /// The page on screen, with the index of its chapter.
    pub fn page(&self) -> (usize, &'static Page) {
        let (chapter, page) = pages()
            .nth(self.index)
            .expect("`open` keeps the index on a page");
        (
            chapter,
            page.at_zero
                .filter(|_| self.textbook.book == Base::Zero)
                .unwrap_or(page),
        )
    }

    pub fn has_taught(&self, idea: Idea) -> bool {
        let chapter = self.page().0 + 1;
        match (idea, self.exhibit()) {
            (
                Idea::Roles,
                Exhibit::Run {
                    shown: Shown::Moves,
                    ..
                },
            ) => self.off_script,
            (
                Idea::Outcome,
                Exhibit::Run {
                    shown: Shown::Bug(_),
                    actions: [],
                    ..
                },
            ) => self.off_script,
            (Idea::Outcome, _) => true,
            (Idea::Roles, _) => chapter >= 3,
            (Idea::Counting, _) => chapter >= 5,
            (Idea::Formula, _) => chapter >= 7,
        }
    }

    pub fn is_at_induction(&self) -> bool {
        self.page().0 + 1 == INDUCTION_CHAPTER
    }

    /// The disks that the board keeps room for, so that it is the same from page to page.
    pub fn frame(&self) -> DiskCount {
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

    pub fn legend(&self) -> Legend {
        self.legend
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
        (self.index, self.off_script, self.panel) = (index, false, None);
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
                    Shown::Textbook | Shown::Moves => Choice::textbook(&self.textbook, None),
                    Shown::Bug(bug) => Choice::what_if(&self.textbook, bug),
                    Shown::Loop(algorithm) => Choice::textbook(&self.textbook, Some(algorithm)),
                };
                let mut watch = Watch::new(
                    &self.textbook,
                    choice,
                    Tower::standard(DiskCount::clamped(disks)),
                    player,
                    0,
                );
                actions.iter().for_each(|&action| watch.act(action));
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
                let mut replay = Replay::new(start, Peg::C, &[attempt], Origin::default(), player);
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
                number: typed::append(number.filter(|_| !checked), digit),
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
                        .scene()
                        .map_or(self.speed, |scene| scene.player.speed());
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

    fn context(&self) -> Context {
        match self.exhibit() {
            Exhibit::Run { .. } => Context::LessonRun,
            Exhibit::HandsOn => Context::LessonHandsOn,
            Exhibit::Chart(Chart::Guess) => Context::LessonGuess,
            Exhibit::LegendDials => Context::LessonLegend,
            _ => Context::LessonPage,
        }
    }

    fn scene(&self) -> Option<Scene<'_>> {
        match &self.demo {
            Some(Demo::Run(watch)) => watch.scene(),
            Some(Demo::Rule(replay)) => replay.scene(),
            None => self
                .hands_on
                .scene()
                .filter(|_| self.exhibit() == Exhibit::HandsOn),
        }
    }
}
