//! Finds where one run ends and the next begins, in output that has several.
//!
//! A run may end at a pause in the moves, if its tower is complete or a heading
//! announces another number of disks. But a pause can also be a message in the
//! middle of one run. So the output is judged both ways, and the better reading
//! is chosen at the end.

use super::run::ListedRun;
use crate::movelist::read::{ListEvent, ListedMove};
use crate::puzzle::{Disk, Tower};

/// After this many runs, pauses are no longer tried as endings. No real output
/// has so many.
const MAX_RUNS: usize = 64;

pub struct RunSplitter {
    tower: Tower,
    ended: Vec<ListedRun>,
    current: ListedRun,
    /// All the moves read as one run. It is kept only from the first possible
    /// ending on.
    whole: Option<ListedRun>,
    /// Some ending had more evidence than a pause, such as a heading.
    is_firm: bool,
    has_paused: bool,
}

impl RunSplitter {
    pub fn new(tower: Tower) -> RunSplitter {
        RunSplitter {
            tower,
            ended: Vec::new(),
            current: ListedRun::new(tower, 0),
            whole: None,
            is_firm: false,
            has_paused: false,
        }
    }

    pub fn see(&mut self, event: ListEvent<'_>) {
        if let ListEvent::Move(entry) = event
            && self.has_paused
        {
            self.resume(entry);
        }
        self.has_paused = !matches!(event, ListEvent::Move(_));
        self.current.see(event);
        if let Some(whole) = &mut self.whole {
            whole.see(event);
        }
    }

    /// Called at the first move after a pause. Starts a new run if the current
    /// one could have ended.
    fn resume(&mut self, next: ListedMove<'_>) {
        let run = &mut self.current;
        let is_announced = run.claims.has_new_heading();
        if run.player.seen > 0 && self.ended.len() < MAX_RUNS && (is_announced || run.is_complete())
        {
            let starts_again = next.attempt.disk == Some(Disk::SMALLEST)
                && next.attempt.from == self.tower.source();
            self.is_firm |= is_announced || starts_again || run.claims.has_remarks_after();
            self.whole.get_or_insert_with(|| run.clone());
            let next = ListedRun {
                claims: run.claims.hand_over(),
                ..ListedRun::new(self.tower, run.skipped + run.player.seen)
            };
            self.ended.push(std::mem::replace(run, next));
        }
        self.current.claims.carry_on();
        if let Some(whole) = &mut self.whole {
            whole.claims.carry_on();
        }
    }

    /// The runs in order, or all the moves as one run if that is the better
    /// reading.
    pub fn finish(mut self, is_optimal: impl Fn(&ListedRun) -> bool) -> Vec<ListedRun> {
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
