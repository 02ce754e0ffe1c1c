//! The `replay` command that shows a failed file, ready to paste into a shell.

use super::Checked;
use crate::app::MOST_DISKS;
use crate::app::modes::replay::MOST_REPLAYED;
use crate::commands::cli::Check;
use crate::commands::values::Goal;
use crate::commands::{lists, pasteable};
use crate::movelist::judge::Verdict;
use crate::puzzle::Peg;

/// Nothing if there is no mistake, or if `replay` would refuse the list.
pub fn for_file(file: &Checked, arguments: &Check) -> Option<String> {
    let report = file.outcome.as_ref().ok()?;
    let last_shown = if let Verdict::Illegal(moment, _) = &report.verdict {
        moment.number
    } else {
        report.reading.moves - report.skipped
    };
    if report.verdict == Verdict::Optimal
        || report.tower.disks() > MOST_DISKS
        || report.skipped + last_shown > MOST_REPLAYED
    {
        return None;
    }
    let command = match lists::is_stdin(file.path.as_path()) {
        true => "... | hanoi-tui replay -".to_owned(),
        false => format!("hanoi-tui replay {}", pasteable::file_word(&file.path)?),
    };
    Some(
        command
            + &pasteable::option("disks", arguments.disks)
            + &pasteable::list_options(&arguments.list, Goal::Peg(Peg::C)),
    )
}
