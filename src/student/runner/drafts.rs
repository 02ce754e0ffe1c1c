//! Many edited copies of a program, built together and run from one process.
//!
//! Starting a compiler or an interpreter takes far longer than trying an edit does. A *draft* saves
//! that, and is not quite an ordinary run, so it only chooses what is worth an ordinary one.
//!
//! Each language has a driver, in `assets/drivers/`, which is told:
//!
//! ```text
//! HANOI_TUI_DRAFTS         the numbers of the drafts to run, with spaces between
//! HANOI_TUI_DRAFT_FILE     each draft's source, or the folder of its classes, with NUL between
//! HANOI_TUI_DRAFT_TIME     the milliseconds that each may take
//! HANOI_TUI_DRAFT_OUTPUT   the bytes that each may print
//! HANOI_TUI_DRAFT_STOPS    it ends once this many have run out of time
//! ```
//!
//! After each draft's output it writes [`MARK`] and a letter: `e` it exited, `s` with another
//! status than 0, `f` it failed, `t` it ran out of time, `o` it printed too much. It may end early.

use std::time::Duration;

use itertools::Itertools;

use super::languages::DraftPlan;
use super::limits::Limits;
use super::{BuiltProgram, Ended, ErrorMessage, Given, InputStyle, RunFailure};
use crate::student::syntax::Edit;

const MARK: &[u8] = b"\0\x1d\0";
/// A driver ends once this many drafts have run out of time, so that the search may give up.
const MOST_STOPS: usize = 4;
/// One that sleeps uses no processor time, so only this ends it.
const SPARE_TIME: Duration = Duration::from_secs(2);

pub struct Drafts<'a> {
    program: BuiltProgram<'a>,
    plan: DraftPlan,
}

impl<'a> BuiltProgram<'a> {
    /// A draft for each set of edits. `None` if this program cannot have drafts.
    pub fn drafts(&self, edit_sets: &[Vec<Edit>]) -> Result<Option<Drafts<'a>>, RunFailure> {
        // A pipe cannot be read again from its start.
        let is_plain = self.options.command.is_none() && self.input_style != InputStyle::KeptOpen;
        let Some(language) = self.language.filter(|_| is_plain) else {
            return Ok(None);
        };
        let built = language.build_drafts(self, edit_sets)?;
        Ok(built.map(|(program, plan)| Drafts { program, plan }))
    }
}

/// What became of one set of edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drafted {
    Built,
    DoesNotCompile,
    /// It edits a place that a draft cannot, and needs an ordinary build.
    Unfit,
}

impl Drafts<'_> {
    pub fn state(&self, draft: usize) -> Drafted {
        self.plan.states[draft]
    }

    /// How many times a compiler was started for them.
    pub fn compilations(&self) -> u32 {
        self.plan.compilations
    }

    /// Runs the first of these drafts, and as many more as the driver gets to.
    pub fn run(&self, drafts: &[usize], given: &Given) -> Result<Vec<Ended>, RunFailure> {
        let program = &self.program;
        let folder = program.workspace.fresh_copy()?;
        let mut launch = program.launch(&self.plan.build.run, &folder, given);
        let time = launch.limits.time;
        launch.variables.extend([
            ("HANOI_TUI_DRAFTS", drafts.iter().join(" ").into()),
            ("HANOI_TUI_DRAFT_FILE", self.plan.file.clone().into()),
            ("HANOI_TUI_DRAFT_TIME", time.as_millis().to_string().into()),
            (
                "HANOI_TUI_DRAFT_OUTPUT",
                given.most_output.to_string().into(),
            ),
            ("HANOI_TUI_DRAFT_STOPS", MOST_STOPS.to_string().into()),
        ]);
        launch.limits = Limits {
            busy_time: Duration::MAX,
            time: SPARE_TIME + time * MOST_STOPS as u32,
            output: (drafts.len() as u64 + 1) * 2 * given.most_output,
            ..launch.limits
        };
        let finished = program.finish(launch, &folder, &mut || Ok(()))?;
        let output = finished.output.read()?;

        let crash = || Some(RunFailure::Crash(ErrorMessage::new(None, "")));
        let failure = |letter: u8| match letter {
            b'e' => None,
            b's' if !self.plan.build.has_status => None,
            b't' => Some(RunFailure::Time(time)),
            b'o' => Some(RunFailure::Output(given.most_output)),
            _ => crash(),
        };
        let ended = |output: &[u8], failure| Ended {
            output: output.to_vec(),
            failure,
            has_read: finished.has_read,
        };
        let mut runs: Vec<Ended> = Vec::new();
        let mut start = 0;
        for mark in memchr::memmem::find_iter(&output, MARK).take(drafts.len()) {
            let letter = output.get(mark + MARK.len()).copied().unwrap_or_default();
            runs.push(ended(
                output.get(start..mark).unwrap_or_default(),
                failure(letter),
            ));
            start = mark + MARK.len() + 1;
        }
        // The draft that was running when its driver ended is to blame for that.
        if runs.len() < drafts.len() && (runs.is_empty() || finished.failure.is_some()) {
            runs.push(ended(&[], finished.failure.or_else(crash)));
        }
        Ok(runs)
    }
}
