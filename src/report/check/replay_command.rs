//! The `replay` command that shows a failed file, ready to paste into a shell.

use super::{CheckFlags, Checked};
use crate::grading::file_names;
use crate::movelist::judge::ListVerdict;
use crate::movelist::read::MAX_REPLAYED_MOVES;
use crate::puzzle::Peg;
use crate::recording::MAX_DISKS;
use crate::report::pasteable;
use crate::report::pasteable::Goal;

/// `None` if there is no mistake to show, or if `replay` would refuse the list.
pub fn for_file(file: &Checked, arguments: &CheckFlags) -> Option<String> {
    let report = file.outcome.as_ref().ok()?;
    let last_shown = if let ListVerdict::Illegal(moment, _) = &report.verdict {
        moment.number
    } else {
        report.reading.moves - report.skipped
    };
    if report.verdict == ListVerdict::Optimal
        || report.tower.disks() > MAX_DISKS
        || report.skipped + last_shown > MAX_REPLAYED_MOVES
    {
        return None;
    }
    let command = if file_names::is_stdin(file.path.as_path()) {
        "... | hanoi-tui replay -".to_owned()
    } else {
        format!("hanoi-tui replay {}", pasteable::file_word(&file.path)?)
    };
    Some(
        command
            + &pasteable::option("disks", arguments.disks)
            + &pasteable::list_options(&arguments.list, Goal::Peg(Peg::C)),
    )
}
