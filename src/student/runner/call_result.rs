//! What the call of `--call` printed, apart from what it returned.
//!
//! A driver prints what the call returns after what it printed. When
//! `HANOI_TUI_MARKED_CALLS` is set, it makes the call that many times, and each
//! time puts the result between two [`MARK`]s. The result's first line is
//! `nothing`, `list` or `other`.

use super::{BuiltProgram, FinishedRun, RunFailure};
use crate::puzzle::DiskCount;

/// ASCII's record separator.
const MARK: u8 = 0x1E;

#[derive(Debug, Default)]
pub struct CallResult {
    pub printed: Vec<u8>,
    pub returned: Returned,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Returned {
    #[default]
    Nothing,
    /// A list or an array, with each item on a line.
    List(Vec<u8>),
    Other(Vec<u8>),
}

impl BuiltProgram<'_> {
    /// Makes its call some times in one run. There is a result for each call
    /// that began.
    pub fn run_calls(
        &self,
        disks: DiskCount,
        calls: u8,
        is_brief: bool,
    ) -> Result<(FinishedRun, Vec<CallResult>), RunFailure> {
        let folder = self.workspace.fresh_copy()?;
        let mut launch = self.launch(&self.plan().run, &folder, disks);
        launch
            .variables
            .push(("HANOI_TUI_MARKED_CALLS", calls.to_string().into()));
        if is_brief {
            launch.limits = self.brief_limits(disks);
        }
        let run = self.finish(launch, &folder, &mut || Ok(()))?;

        let output = run.output.read()?;
        let sections: Vec<&[u8]> = output.split(|&byte| byte == MARK).collect();
        let result = |sections: &[&[u8]]| CallResult {
            printed: sections[0].to_vec(),
            returned: sections
                .get(1)
                .map_or(Returned::Nothing, |section| Returned::read(section)),
        };
        Ok((
            run,
            sections.chunks(2).take(calls.into()).map(result).collect(),
        ))
    }
}

impl Returned {
    fn read(section: &[u8]) -> Returned {
        let (kind, text) =
            section.split_at(memchr::memchr(b'\n', section).map_or(section.len(), |end| end + 1));
        match kind.trim_ascii() {
            b"list" => Returned::List(text.to_vec()),
            b"other" => Returned::Other(text.to_vec()),
            _ => Returned::Nothing,
        }
    }
}
