//! Tells where one run ends and the next begins, in output that has several.
//!
//! A run may end at a pause in the moves, if its tower is whole or a heading announces other disks.
//! A pause can also be a flourish in the middle of one run, so the output is followed both ways.

use super::run::Run;
use crate::movelist::read::{Entry, Event};
use crate::puzzle::{Disk, Tower};

/// No program is run this many times in one output, so later pauses are not tried as endings.
const MOST_RUNS: usize = 64;

pub struct Runs {
    tower: Tower,
    ended: Vec<Run>,
    current: Run,
    /// All the moves as one run, once that differs from the current one.
    whole: Option<Run>,
    /// Some ending was more than a pause.
    is_firm: bool,
    has_paused: bool,
}

impl Runs {
    pub fn new(tower: Tower) -> Runs {
        Runs {
            tower,
            ended: Vec::new(),
            current: Run::new(tower, 0),
            whole: None,
            is_firm: false,
            has_paused: false,
        }
    }

    pub fn see(&mut self, event: Event<'_>) {
        if let Event::Move(entry) = event
            && self.has_paused
        {
            self.resume(entry);
        }
        self.has_paused = !matches!(event, Event::Move(_));
        self.current.see(event);
        if let Some(whole) = &mut self.whole {
            whole.see(event);
        }
    }

    fn resume(&mut self, next: Entry<'_>) {
        let run = &mut self.current;
        let is_announced = run.claims.has_new_heading();
        if run.referee.seen > 0
            && self.ended.len() < MOST_RUNS
            && (is_announced || run.is_complete())
        {
            let starts_again = next.attempt.disk == Some(Disk::SMALLEST)
                && next.attempt.from == self.tower.source();
            self.is_firm |= is_announced || starts_again || run.claims.has_spoken();
            self.whole.get_or_insert_with(|| run.clone());
            let next = Run {
                claims: run.claims.hand_over(),
                ..Run::new(self.tower, run.skipped + run.referee.seen)
            };
            self.ended.push(std::mem::replace(run, next));
        }
        [Some(&mut self.current), self.whole.as_mut()]
            .into_iter()
            .flatten()
            .for_each(|run| run.claims.carry_on());
    }

    /// The runs in order; or all the moves as one, if the output reads better so.
    pub fn finish(mut self, is_optimal: impl Fn(&Run) -> bool) -> Vec<Run> {
        self.ended.push(self.current);
        match self.whole {
            Some(whole)
                if is_optimal(&whole) || !(self.is_firm || self.ended.iter().all(&is_optimal)) =>
            {
                vec![whole]
            }
            _ => self.ended,
        }
    }
}
