//! The calls of a run, and which call made which.

use std::iter;
use std::ops::{Deref, DerefMut};

use crate::solver::{Job, LineId, Value};

/// A call's index in its [`CallTree`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CallId(pub usize);

#[derive(Debug)]
pub struct Call {
    /// The index of its function among the listing's functions.
    pub function: usize,
    pub arguments: Vec<Value>,
    pub job: Option<Job>,
    /// The call that made this one, and the line that it was on.
    pub caller: Option<(CallId, LineId)>,
    /// The value that it returns, and what becomes of its variables. Only a
    /// student's calls have these.
    pub returned: Option<Box<str>>,
    pub changes: Vec<VariableChange>,
    /// How many calls are on the stack while it runs, itself included.
    pub depth: usize,

    // The rest is filled in as the recording reaches the call.
    /// The calls that are drawn under it. The helpers of a call that has a job
    /// are left out.
    pub inner: Vec<CallId>,
    /// How many levels are drawn from it down, itself included.
    pub height: usize,
    pub first_stop: usize,
    /// The first stop after it has returned, if it has.
    pub after: Option<usize>,
    /// The stop of the first move that it tries, itself or through a helper.
    pub own_move: Option<usize>,
}

impl Call {
    /// The value that it returns, unless that only stands for no value.
    pub fn value(&self) -> Option<&str> {
        self.returned
            .as_deref()
            .filter(|value| !matches!(*value, "None" | "undefined"))
    }
}

/// From this stop on, a variable has a new value, or is gone.
#[derive(Debug)]
pub struct VariableChange {
    pub stop: usize,
    pub name: Box<str>,
    pub value: Option<Box<str>>,
}

/// Every call of a run, in the order that they were made. It can be used as a
/// slice.
#[derive(Debug, Default)]
pub struct CallTree(Vec<Call>);

impl CallTree {
    pub fn push(
        &mut self,
        caller: Option<(CallId, LineId)>,
        function: usize,
        arguments: Vec<Value>,
    ) -> CallId {
        let depth = caller.map_or(0, |(caller, _)| self[caller.0].depth) + 1;
        self.0.push(Call {
            function,
            arguments,
            job: None,
            returned: None,
            changes: Vec::new(),
            caller,
            depth,
            inner: Vec::new(),
            height: 1,
            first_stop: 0,
            after: None,
            own_move: None,
        });
        CallId(self.len() - 1)
    }

    /// A call, its caller, and so on out to the whole program.
    pub fn ancestors(&self, id: CallId) -> impl Iterator<Item = CallId> {
        iter::successors(Some(id), |&id| Some(self[id.0].caller?.0))
    }

    /// The call itself if it has a job, or else the nearest caller that has
    /// one.
    pub fn owner(&self, id: CallId) -> Option<(CallId, Job)> {
        self.ancestors(id)
            .find_map(|id| Some((id, self[id.0].job?)))
    }

    /// Adds a call to its caller's `inner` calls, unless it is only a helper
    /// such as `print_move`.
    pub(super) fn link(&mut self, id: CallId) {
        let Some((caller, _)) = self[id.0].caller else {
            return;
        };
        let is_helper = self[caller.0].job.is_some()
            && self[id.0].job.is_none()
            && self[caller.0].function != self[id.0].function;
        if !is_helper {
            self[caller.0].inner.push(id);
            self.raise_heights(id);
        }
    }

    /// A new leaf may make each call above it one level taller.
    fn raise_heights(&mut self, leaf: CallId) {
        let mut child = leaf;
        while let Some((parent, _)) = self[child.0].caller {
            let height = self[child.0].height + 1;
            let is_drawn_under = self[parent.0].inner.last() == Some(&child);
            if !is_drawn_under || self[parent.0].height >= height {
                break;
            }
            self[parent.0].height = height;
            child = parent;
        }
    }

    /// Forgets a call and all the later ones.
    pub(super) fn truncate(&mut self, first_dropped: CallId) {
        self.0.truncate(first_dropped.0);
    }
}

impl Deref for CallTree {
    type Target = [Call];

    fn deref(&self) -> &[Call] {
        &self.0
    }
}

impl DerefMut for CallTree {
    fn deref_mut(&mut self) -> &mut [Call] {
        &mut self.0
    }
}
