//! The built copies of one program, each made once.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use itertools::Itertools;

use super::{Case, KEPT_OF_FLOOD, Setup, Start};
use crate::student::runner::{
    BuiltProgram, Given, GivenInput, Language, RunFailure, RunOptions, Submission, TRIAL_DISKS,
};
use crate::student::syntax::Edit;

type Built<'a> = Result<Rc<BuiltProgram<'a>>, RunFailure>;

pub struct Builds<'a> {
    submission: Submission,
    options: &'a RunOptions,
    is_cancelled: &'a AtomicBool,
    /// The limit for a new build's trial, once the program is known to hang.
    pub busy_time: Cell<Option<Duration>>,
    unedited: RefCell<HashMap<Start, Built<'a>>>,
    edited: RefCell<HashMap<(Start, Vec<Edit>), Built<'a>>>,
}

impl<'a> Builds<'a> {
    pub fn new(
        written: Result<BuiltProgram<'a>, RunFailure>,
        submission: &Submission,
        options: &'a RunOptions,
        is_cancelled: &'a AtomicBool,
    ) -> Builds<'a> {
        Builds {
            submission: submission.clone(),
            options,
            is_cancelled,
            unedited: RefCell::new([(Start::Assigned, written.map(Rc::new))].into()),
            edited: RefCell::default(),
            busy_time: Cell::new(None),
        }
    }

    pub fn unedited(&self, start: &Start) -> Built<'a> {
        if let Some(built) = self.unedited.borrow().get(start) {
            return built.clone();
        }
        let built = match start {
            Start::Call(call) => self.with_call(call),
            Start::Input(input) => {
                let written = self.unedited(&Start::Assigned)?;
                Ok(Rc::new(
                    written.with_input(GivenInput::Template(input.clone())),
                ))
            }
            Start::Assigned => Err(RunFailure::NoProgram),
        };
        self.unedited
            .borrow_mut()
            .insert(start.clone(), built.clone());
        built
    }

    /// One build makes all the teacher's calls, if it can. A call that it lacks, or that may be
    /// what keeps it from compiling, gets a build of its own.
    fn start(&self, setup: &Setup, case: &Case) -> Start {
        let Some(call) = case.own().and_then(|case| case.start.call.as_ref()) else {
            return setup.start.clone();
        };
        let may_be_call = |failure: RunFailure| {
            matches!(failure, RunFailure::NoBuild(_)) && failure.line().is_none()
        };
        let is_in_doubt =
            self.options.calls.len() > 1 && self.unedited(&Start::Assigned).is_err_and(may_be_call);
        if self.options.calls.contains(call) && !is_in_doubt {
            Start::Assigned
        } else {
            Start::Call(call.clone())
        }
    }

    pub fn share_a_build(&self, setup: &Setup, one: &Case, other: &Case) -> bool {
        self.start(setup, one) == self.start(setup, other)
    }

    pub fn unedited_for(&self, setup: &Setup, case: &Case) -> Built<'a> {
        self.unedited(&self.start(setup, case))
    }

    pub fn of(&self, setup: &Setup, case: &Case) -> Built<'a> {
        let key = (self.start(setup, case), setup.edits(case.disks()));
        if key.1.is_empty() {
            return self.unedited(&key.0);
        }
        if let Some(built) = self.edited.borrow().get(&key) {
            return built.clone();
        }
        let built = self.unedited(&key.0)?.edited(&key.1).map(Rc::new);
        self.edited.borrow_mut().insert(key, built.clone());
        built
    }

    /// Builds a setup for several cases at once, where that is quicker than one by one.
    pub fn prepare(&self, setup: &Setup, cases: &[Case]) -> Result<(), RunFailure> {
        let Some(case) = cases
            .first()
            .filter(|_| self.submission.language == Some(Language::Java))
        else {
            return Ok(());
        };
        let start = self.start(setup, case);
        let mut edited = self.edited.borrow_mut();
        let is_wanted = |edits: &Vec<Edit>| {
            !edits.is_empty() && !edited.contains_key(&(start.clone(), edits.clone()))
        };
        let edit_sets = cases.iter().map(|case| setup.edits(case.disks()));
        let edit_sets: Vec<Vec<Edit>> = edit_sets.filter(is_wanted).unique().collect();
        let copies = self.unedited(&start)?.edited_in_each_way(&edit_sets)?;
        for (edits, copy) in edit_sets.into_iter().zip(copies) {
            edited.insert(
                (start.clone(), edits),
                copy.map(Rc::new).ok_or(RunFailure::NoProgram),
            );
        }
        Ok(())
    }

    pub fn forget_edited(&self) {
        self.edited.borrow_mut().clear();
    }

    fn with_call(&self, call: &str) -> Built<'a> {
        let options = RunOptions {
            calls: vec![call.to_owned()],
            ..self.options.clone()
        };
        let mut program = BuiltProgram::new(&self.submission, &options, self.is_cancelled)?;
        // This gives it the neighbours that it asks for.
        let given = Given {
            busy_time: self.busy_time.get(),
            most_output: 4 * KEPT_OF_FLOOD as u64,
            ..TRIAL_DISKS.into()
        };
        program.trial_run(&given, &mut |_| Ok(()))?;
        Ok(Rc::new(program))
    }
}
