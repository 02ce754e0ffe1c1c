//! A run of one of our programs, as it arrives from the solver thread.
//!
//! Nothing here waits for the thread. A key that asks for a part of the run
//! that has not arrived is queued, and acted on when it has.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::{Player, Timeline, Track};
use crate::puzzle::Tower;
use crate::recording::Recording;
use crate::solver::{Program, Trace};
use crate::tui::app::Action;

/// Starts a solver thread, and returns its channel. The render loop supplies
/// this, so that the thread can wake it.
pub type StartSolver<'a> = &'a dyn Fn(&Program, Tower) -> Receiver<Trace>;

pub struct SolverRun {
    timeline: Timeline,
    feed: Feed,
    /// The stop to jump to when it arrives, for a run that the class has come
    /// back to.
    resume_at: Option<usize>,
    /// Actions that wait for more of the run, oldest first.
    waiting: VecDeque<Action>,
}

enum Feed {
    NotStarted(Program),
    Running(Receiver<Trace>),
    Ended,
}

/// Where the class was in a run when it left, and where it had asked to go from
/// there.
#[derive(Clone, Default)]
pub struct Bookmark {
    stop: usize,
    waiting: VecDeque<Action>,
}

impl SolverRun {
    /// The thread starts at the first call of [`SolverRun::receive_traces`].
    pub fn new(program: &Program, tower: Tower, bookmark: Bookmark) -> SolverRun {
        SolverRun {
            timeline: Timeline::new(Recording::start(program, tower)),
            feed: Feed::NotStarted(program.clone()),
            resume_at: Some(bookmark.stop).filter(|&stop| stop > 0),
            waiting: bookmark.waiting,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn is_solving(&self) -> bool {
        !matches!(self.feed, Feed::Ended)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            stop: self.resume_at.unwrap_or(self.timeline.cursor()),
            waiting: self.waiting.clone(),
        }
    }

    /// Takes the traces that are in the channel now, and acts on the keys that
    /// were waiting for them.
    pub fn receive_traces(&mut self, start_solver: StartSolver<'_>, player: &mut Player) {
        if let Feed::NotStarted(program) = &self.feed {
            self.feed = Feed::Running(start_solver(program, self.timeline.tower()));
        }
        let Feed::Running(traces) = &self.feed else {
            return;
        };
        self.timeline.extend(traces.try_iter());
        if !self.timeline.is_growing() {
            // Dropping the receiver also ends a thread whose program would never stop.
            self.feed = Feed::Ended;
        }
        self.act_on_waiting(player);
    }

    pub fn act(&mut self, action: Action, player: &mut Player) {
        match action {
            Action::Faster | Action::Slower => player.act(action, &mut self.timeline),
            Action::First | Action::Restart => {
                self.resume_at = None;
                self.waiting.clear();
                player.act(action, &mut self.timeline);
            }
            _ => {
                self.waiting.push_back(action);
                self.act_on_waiting(player);
            }
        }
    }

    pub fn advance(&mut self, elapsed: Duration, player: &mut Player) {
        player.advance(elapsed, &mut self.timeline);
    }

    /// Forgets a request to play that is still waiting, so that the run does
    /// not start unseen.
    pub fn cancel_play(&mut self) {
        self.waiting.retain(|&action| action != Action::PlayPause);
    }

    fn act_on_waiting(&mut self, player: &mut Player) {
        if let Some(stop) = self.resume_at {
            if !self.can_answer(Action::GoToStop(stop)) {
                return;
            }
            self.timeline.go_to_stop(stop);
            self.resume_at = None;
        }
        while let Some(&action) = self.waiting.front()
            && self.can_answer(action)
        {
            self.waiting.pop_front();
            match action {
                Action::Diagnose => player.show_first_violation(&mut self.timeline),
                _ => player.act_on_run(action, &mut self.timeline),
            }
        }
    }

    /// Whether enough of the run has arrived for an action to do what it would
    /// do on the whole run.
    fn can_answer(&self, action: Action) -> bool {
        if !self.is_solving() {
            return true;
        }
        let timeline = &self.timeline;
        match action {
            Action::Forward => timeline.position() < timeline.last(),
            Action::Seek(position) => position <= timeline.last(),
            Action::NextLine => timeline.cursor() < timeline.recording().last_stop,
            Action::GoToStop(stop) => stop <= timeline.recording().last_stop,
            Action::Last
            | Action::NextStep
            | Action::FinishCall
            | Action::MarkEveryCall
            | Action::Diagnose => false,
            _ => true,
        }
    }
}
