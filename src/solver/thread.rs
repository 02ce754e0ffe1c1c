//! A solver on a thread of its own, which sends what it does over a bounded
//! channel.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use super::recursion::{self, Event};
use crate::puzzle::Tower;

/// How many events the solver may run ahead of its reader.
const CHANNEL_CAPACITY: usize = 256;

/// The recursion running on its own thread, read as an iterator of events.
///
/// The channel is bounded, so the thread sleeps until its events are wanted.
/// Dropping the `Solver` closes the channel, which ends the thread.
#[derive(Debug)]
pub struct Solver {
    events: Receiver<Event>,
}

impl Solver {
    /// Starts solving `tower`.
    ///
    /// # Panics
    ///
    /// If the system cannot start a thread.
    pub fn spawn(tower: Tower) -> Solver {
        let events = stream(move |sender| recursion::solve(tower, |event| send(sender, event)));
        Solver { events }
    }
}

impl Iterator for Solver {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        self.events.recv().ok()
    }
}

/// Runs `work` on a new thread, and returns the receiving end of the channel
/// that it is given.
pub(super) fn stream<T: Send + 'static>(
    work: impl FnOnce(&SyncSender<T>) -> ControlFlow<()> + Send + 'static,
) -> Receiver<T> {
    let (sender, events) = mpsc::sync_channel(CHANNEL_CAPACITY);
    thread::spawn(move || work(&sender));
    events
}

/// Waits for room in the channel. Breaks if the receiver has been dropped.
pub(super) fn send<T>(sender: &SyncSender<T>, event: T) -> ControlFlow<()> {
    match sender.send(event) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::puzzle::Move;
    use crate::puzzle::Peg::{A, B, C};
    use crate::puzzle::testing::{disk_move, every_route, iterative_solution, tower};

    fn moves(solver: Solver) -> Vec<Move> {
        solver
            .filter_map(|event| match event {
                Event::Move(disk_move) => Some(disk_move),
                Event::Call(_) | Event::Return => None,
            })
            .collect()
    }

    #[test]
    fn known_answers() {
        let three = [
            (1, A, C),
            (2, A, B),
            (1, C, B),
            (3, A, C),
            (1, B, A),
            (2, B, C),
            (1, A, C),
        ];
        assert_eq!(
            moves(Solver::spawn(tower(3))),
            three.map(|(disk, from, to)| disk_move(disk, from, to))
        );
        assert_eq!(
            [4, 5, 6, 7].map(|disks| moves(Solver::spawn(tower(disks))).len()),
            [15, 31, 63, 127]
        );
    }

    #[test]
    fn the_recursion_equals_the_iterative_solution() {
        for tower in (1..=10).flat_map(every_route) {
            assert_eq!(moves(Solver::spawn(tower)), iterative_solution(tower));
        }
    }

    #[test]
    fn dropping_the_solver_ends_its_thread() {
        let (report, ended) = mpsc::channel();
        let events = stream(move |sender| {
            let outcome = recursion::solve(tower(64), |event| send(sender, event));
            report.send(outcome).unwrap();
            outcome
        });
        let mut solver = Solver { events };
        assert_eq!(solver.next(), Some(Event::Call(tower(64))));
        drop(solver);
        assert_eq!(
            ended.recv_timeout(Duration::from_secs(30)),
            Ok(ControlFlow::Break(()))
        );
    }
}
