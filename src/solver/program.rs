//! Any of the programs that the solver thread can run.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::{LineId, LoopAlgorithm, Procedure, Signature, Trace, thread};
use crate::puzzle::Tower;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    Recursion(Procedure),
    Loop(LoopAlgorithm, Arc<Signature>),
}

impl Program {
    pub fn signature(&self) -> &Signature {
        match self {
            Program::Recursion(procedure) => &procedure.signature,
            Program::Loop(_, signature) => signature,
        }
    }

    pub fn procedure(&self) -> Option<&Procedure> {
        if let Program::Recursion(procedure) = self {
            Some(procedure)
        } else {
            None
        }
    }

    /// Runs everything after the first call on this thread, until the program
    /// ends or `emit` stops it.
    pub fn run<B>(
        &self,
        tower: Tower,
        mut emit: impl FnMut(Trace) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self {
            Program::Recursion(procedure) => procedure.run(tower.into(), &mut emit),
            Program::Loop(algorithm, _) => algorithm.run(tower, &mut emit),
        }
    }

    /// Does the same on a solver thread, until the program ends or the receiver
    /// is dropped.
    ///
    /// The thread calls `on_sent` after each trace, so that the reader can be
    /// woken and need not wait on the channel.
    pub fn spawn(
        &self,
        tower: Tower,
        mut on_sent: impl FnMut() + Send + 'static,
    ) -> Receiver<Trace> {
        let program = self.clone();
        thread::stream(move |sender| {
            program.run(tower, |trace| {
                thread::send(sender, trace)?;
                on_sent();
                ControlFlow::Continue(())
            })
        })
    }

    /// The call that starts the program. It is known before anything has run,
    /// so a recording can begin with it and always has a first stop to
    /// show.
    pub fn first_call(&self, tower: Tower) -> Trace {
        Trace::entering(self.signature(), LineId(0), tower.into())
    }
}
