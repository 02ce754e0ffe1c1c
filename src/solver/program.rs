//! Any of the programs that the solver thread can run.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::mpsc::Receiver;

use super::{LineId, Loop, Procedure, Signature, Trace, thread};
use crate::puzzle::Tower;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Program {
    Recursion(Procedure),
    Loop(Loop, Arc<Signature>),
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

    /// Runs it on this thread, until it ends or `emit` stops it.
    pub fn run<B>(
        &self,
        tower: Tower,
        mut emit: impl FnMut(Trace) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self {
            Program::Recursion(procedure) => procedure.run(LineId(0), tower.into(), &mut emit),
            Program::Loop(algorithm, signature) => algorithm.run(signature, tower, &mut emit),
        }
    }

    /// Runs it on a solver thread, until it ends or the receiver is dropped.
    pub fn spawn(&self, tower: Tower) -> Receiver<Trace> {
        let program = self.clone();
        thread::stream(move |sender| program.run(tower, |trace| thread::send(sender, trace)))
    }
}
