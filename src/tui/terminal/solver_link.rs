//! Connects solver threads to the render loop.
//!
//! Each run has its own bounded channel of traces, which the loop reads without
//! waiting. The loop sleeps on its channel of messages, so a solver thread also
//! sends a message there to wake it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender};

use super::{Message, SpawnSolver};
use crate::puzzle::Tower;
use crate::solver::{Program, Trace};
use crate::tui::app::App;

#[derive(Clone)]
pub struct SolverLink {
    messages: Sender<Message>,
    spawn: SpawnSolver,
    /// A message is on its way already, so thousands of traces need only a few
    /// messages.
    is_wake_pending: Arc<AtomicBool>,
}

impl SolverLink {
    pub fn new(messages: Sender<Message>, spawn: SpawnSolver) -> SolverLink {
        SolverLink {
            messages,
            spawn,
            is_wake_pending: Arc::default(),
        }
    }

    /// Gives the app the traces that have arrived, and starts a solver thread
    /// if the app needs one.
    pub fn deliver_traces(&self, app: &mut App) {
        // Cleared first, so that a trace that comes during the delivery sends a new
        // message.
        self.is_wake_pending.store(false, Ordering::SeqCst);
        app.receive_traces(&|program, tower| self.start_solver(program, tower));
    }

    fn start_solver(&self, program: &Program, tower: Tower) -> Receiver<Trace> {
        let link = self.clone();
        (self.spawn)(program, tower, Box::new(move || link.wake_loop()))
    }

    fn wake_loop(&self) {
        if !self.is_wake_pending.swap(true, Ordering::SeqCst) {
            _ = self.messages.send(Message::TracesReady);
        }
    }
}
