//! A program that is ready to run.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use itertools::Itertools;

use super::confinement::{self, Role};
use super::input::Input;
use super::languages::BuildPlan;
use super::limits::{Limits, MAX_FILE_BYTES};
use super::output_file::OutputFile;
use super::process::{CommandLine, Exit, Launch, Variables};
use super::scratch::RunFolder;
use super::workspace::Workspace;
use super::{
    Given, GivenInput, InputStyle, Language, LineNumber, RunFailure, RunOptions, Submission,
    error_message, own_command, with_size,
};
use crate::puzzle::DiskCount;
use crate::student::syntax::Sources;

/// The size that a program is first tried with. It is quick, has a recursive
/// call, and is hardly ever a default.
pub const TRIAL_DISKS: DiskCount = DiskCount::clamped(2);
/// A trial is cut short early, since a program that never ends is tried in
/// several ways.
pub const TRIAL_TIME: Duration = Duration::from_millis(1500);
/// How many of a program's requests, such as for a missing module, are
/// answered.
const MAX_ADAPTATIONS: usize = 16;

/// It is called every few milliseconds, and can end the run.
type Watch<'a> = &'a mut dyn FnMut(&OutputFile) -> Result<(), RunFailure>;

pub struct BuiltProgram<'a> {
    pub options: RunOptions,
    pub sources: Arc<Sources>,
    pub(super) workspace: Workspace<'a>,
    pub language: Option<Language>,
    /// A plan for each way to start the program, and the index of the one in
    /// use.
    pub(super) plans: Vec<BuildPlan>,
    start: usize,
    pub(super) input_style: InputStyle,
    /// Set once the program has been seen to open its output file for itself.
    needs_pipe: AtomicBool,
}

/// A run that has ended.
pub struct FinishedRun {
    pub output: OutputFile,
    pub failure: Option<RunFailure>,
    /// The program read some of its standard input.
    pub has_read: bool,
    pub(super) has_reopened_output: bool,
    errors: String,
}

/// A run that has ended, with its output in memory.
pub struct Ended {
    pub output: Vec<u8>,
    pub failure: Option<RunFailure>,
    pub has_read: bool,
}

impl FinishedRun {
    pub fn read(self) -> Result<Ended, RunFailure> {
        Ok(Ended {
            output: self.output.read()?,
            failure: self.failure,
            has_read: self.has_read,
        })
    }
}

impl<'a> BuiltProgram<'a> {
    pub fn new(
        submission: &Submission,
        options: &RunOptions,
        is_cancelled: &'a AtomicBool,
    ) -> Result<BuiltProgram<'a>, RunFailure> {
        let mut program = BuiltProgram::unbuilt(submission, options, is_cancelled)?;
        program.build()?;
        program.list_sources();
        Ok(program)
    }

    pub(super) fn unbuilt(
        submission: &Submission,
        options: &RunOptions,
        is_cancelled: &'a AtomicBool,
    ) -> Result<BuiltProgram<'a>, RunFailure> {
        let toolchain = match (&options.command, submission.language) {
            (Some(command), _) => Arc::new(own_command::toolchain(command)?),
            (None, Some(language)) => language.tool().find()?,
            (None, None) => return Err(RunFailure::UnknownLanguage),
        };
        Ok(BuiltProgram {
            options: options.clone(),
            sources: Arc::new(Sources::of_entry(submission)),
            workspace: Workspace::new(submission, toolchain, is_cancelled)?,
            language: submission.language,
            plans: Vec::new(),
            start: 0,
            input_style: InputStyle::Alone,
            needs_pipe: AtomicBool::new(false),
        })
    }

    pub(super) fn build(&mut self) -> Result<(), RunFailure> {
        self.plans = match (&self.options.command, self.language) {
            (Some(command), _) => vec![BuildPlan::new(
                own_command::with_whole_paths(command)?,
                None,
            )],
            (None, Some(language)) => {
                self.add_call();
                let plans = language.build(&mut self.workspace, self.options.has_call());
                plans.map_err(|failure| failure.without_line(self.line_of_call()))?
            }
            (None, None) => return Err(RunFailure::UnknownLanguage),
        };
        Ok(())
    }

    pub(super) fn add_call(&mut self) {
        if let Some(language) = self.language.filter(|_| self.options.has_call()) {
            let calls = self.options.calls.iter().map(|call| self.as_made(call));
            self.workspace.entry_with_call =
                language.entry_with_calls(&self.sources, &calls.collect_vec());
        }
    }

    /// A call as the driver makes it.
    fn as_made(&self, call: &str) -> String {
        match self.language.filter(|_| self.options.keeps_lists) {
            Some(language) => language.keeping_lists(call),
            None => call.to_owned(),
        }
    }

    /// Where the call of `--call` has been added. The student did not write it, so
    /// no error may name that line.
    fn line_of_call(&self) -> Option<LineNumber> {
        let call = self.options.calls.first()?;
        self.language?
            .line_of_call(self.sources.files.first()?, call)
    }

    /// Brings the list of sources up to date with the files that have been
    /// asked for.
    fn list_sources(&mut self) {
        let mut sources = Sources::default();
        if let Some(entry) = self.sources.files.first() {
            sources.add(entry.name.clone(), entry.language, entry.text.clone());
        }
        self.sources = Arc::new(sources.with_others(&self.workspace));
    }

    /// A program that is started in the same way as this one. It has yet to be
    /// built.
    pub(super) fn with_workspace(
        &self,
        workspace: Workspace<'a>,
        sources: Arc<Sources>,
    ) -> BuiltProgram<'a> {
        BuiltProgram {
            options: self.options.clone(),
            sources,
            workspace,
            plans: Vec::new(),
            needs_pipe: AtomicBool::new(self.needs_pipe.load(Ordering::Relaxed)),
            ..*self
        }
    }

    /// The same build, to be given another input.
    pub fn with_input(&self, input: GivenInput) -> BuiltProgram<'a> {
        let mut copy = self.with_workspace(self.workspace.copied(), Arc::clone(&self.sources));
        copy.plans = self.plans.clone();
        copy.options.input = Some(input);
        copy
    }

    /// How many ways there are to start it. A Java file may have several `main`
    /// methods.
    pub fn starts(&self) -> usize {
        self.plans.len()
    }

    /// Chooses the way to start it and to give it its number, for all later
    /// runs.
    pub fn choose(&mut self, start: usize, input_style: InputStyle) {
        self.start = start;
        self.input_style = input_style;
    }

    /// The files beside it that it needed.
    pub fn brought_in(&self) -> &[PathBuf] {
        &self.workspace.files.brought_in
    }

    /// Runs it briefly. If it fails for want of something
    /// that can be given, such as a file beside it, it gets that and is run
    /// again.
    pub fn trial_run(
        &mut self,
        given: &Given,
        watch: Watch<'_>,
    ) -> Result<FinishedRun, RunFailure> {
        let given = &Given {
            time: Some(TRIAL_TIME),
            ..given.clone()
        };
        let mut run = self.run_watched(given, watch)?;
        for _ in 0..MAX_ADAPTATIONS {
            if run.failure.is_none() || !self.adapt(&run.errors) {
                break;
            }
            self.list_sources();
            self.build()?;
            run = self.run_watched(given, watch)?;
        }
        Ok(run)
    }

    pub fn run(&self, given: &Given) -> Result<FinishedRun, RunFailure> {
        self.run_watched(given, &mut |_| Ok(()))
    }

    pub fn run_watched(&self, given: &Given, watch: Watch<'_>) -> Result<FinishedRun, RunFailure> {
        let folder = self.workspace.fresh_copy()?;
        let pipes_output = self.needs_pipe.load(Ordering::Relaxed);
        let launch = Launch {
            pipes_output,
            ..self.launch(&self.plan().run, &folder, given)
        };
        let output = OutputFile::open(&folder.output())?;
        let run = self.finish(launch, &folder, &mut || watch(&output))?;
        if run.has_reopened_output && !pipes_output {
            self.needs_pipe.store(true, Ordering::Relaxed);
            return self.run_watched(given, watch);
        }
        Ok(run)
    }

    pub(super) fn plan(&self) -> &BuildPlan {
        &self.plans[self.start.min(self.plans.len() - 1)]
    }

    pub(super) fn limits(&self, given: &Given) -> Limits {
        Limits {
            time: self
                .options
                .timeout
                .min(given.time.unwrap_or(Duration::MAX)),
            busy_time: given.busy_time.unwrap_or(Duration::MAX),
            allows_pauses: self.options.allows_pauses && given.time.is_none(),
            memory: self.options.memory,
            output: given.most_output,
            files: MAX_FILE_BYTES + 2 * self.workspace.files.size(),
        }
    }

    /// A command of the plan, with all that tells the program its number of
    /// disks.
    pub(super) fn launch(
        &self,
        command: &CommandLine,
        folder: &RunFolder,
        given: &Given,
    ) -> Launch {
        let mut command = command.clone();
        let mut role = Role::Program;
        if self.options.command.is_some() {
            role = Role::OwnCommand;
            let file = folder.copy().join(&self.workspace.files.entry);
            command = command
                .iter()
                .map(|word| own_command::filled_in(word, &file, given.size))
                .collect();
        } else if self.input_style == InputStyle::Argument && given.input.is_none() {
            command.push(given.size.to_string().into());
        }
        let mut variables: Variables = self.workspace.needs.variables.clone();
        if given.wants_outcome {
            variables.push(("HANOI_TUI_OUTCOME", "1".into()));
        }
        if given.marked_calls > 0 {
            variables.push((
                "HANOI_TUI_MARKED_CALLS",
                given.marked_calls.to_string().into(),
            ));
        }
        let calls = self.options.calls.iter().enumerate();
        if let Some((index, call)) =
            calls.find_or_first(|(_, call)| Some(*call) == given.call.as_ref())
        {
            variables.extend([
                (
                    "HANOI_TUI_CALL",
                    with_size(&self.as_made(call), given.size).into(),
                ),
                ("HANOI_TUI_CHOSEN_CALL", index.to_string().into()),
                ("HANOI_TUI_DISKS", given.size.to_string().into()),
                (
                    "HANOI_TUI_SOLVERS",
                    self.sources
                        .recursion_starters()
                        .into_iter()
                        .join(" ")
                        .into(),
                ),
            ]);
        }
        let input = match (&given.input, &self.options.input) {
            (Some(text), _) => Input::File(text.clone().into()),
            (_, Some(GivenInput::Bytes(bytes))) => Input::File(bytes.clone()),
            (_, Some(GivenInput::Template(text))) => {
                Input::File(with_size(text, given.size).into())
            }
            (None, None) => self.input_style.input(given.size),
        };
        Launch {
            command,
            role: Some(role),
            toolchain: Arc::clone(&self.workspace.toolchain),
            variables,
            input,
            limits: self.limits(given),
            pipes_output: false,
        }
    }

    /// Runs a launch to its end, and says how it went.
    pub(super) fn finish(
        &self,
        launch: Launch,
        folder: &RunFolder,
        watch: &mut dyn FnMut() -> Result<(), RunFailure>,
    ) -> Result<FinishedRun, RunFailure> {
        let Exit {
            status,
            output,
            errors,
            has_read,
            has_reopened_output,
        } = launch.run(&self.workspace.scratch, folder, &mut || {
            self.workspace.check_cancelled().and_then(|()| watch())
        })?;
        let failure = match status {
            // A program that asks for another number has done what it was asked.
            Ok(None) => None,
            Ok(Some(status)) if status.success() => None,
            Ok(Some(status))
                if !self.plan().has_status && error_message::signal(status).is_none() =>
            {
                None
            }
            Ok(Some(status)) => {
                let failure =
                    error_message::of_run(&errors, &self.workspace.files.entry_name(), status);
                Some(confinement::explain(failure, &errors).without_line(self.line_of_call()))
            }
            Err(RunFailure::Cancelled) => return Err(RunFailure::Cancelled),
            Err(failure) => Some(failure),
        };
        Ok(FinishedRun {
            output,
            failure,
            has_read,
            has_reopened_output,
            errors,
        })
    }

    fn adapt(&mut self, errors: &str) -> bool {
        let is_adapted = self
            .language
            .is_some_and(|language| language.adapt(errors, &mut self.workspace));
        is_adapted || self.workspace.files.bring_in_named(errors)
    }
}
