//! `hanoi-tui export tree FILE`: the call tree of one's own program, run as `debug` runs it.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use super::arguments::{DestinationArgs, ExportArgs};
use super::interrupt::Interrupt;
use super::output::Output;
use super::{Failure, debug};
use crate::export;
use crate::grading::file_names;
use crate::i18n::{Lang, printable};
use crate::student::runner::RunFailure;

pub fn run(arguments: &ExportArgs, file: &Path, lang: Lang) -> Result<ExitCode, Failure> {
    let mut session = debug::session(
        file,
        arguments.disks,
        &arguments.assignment,
        &Default::default(),
        lang,
    )?;
    let destination = DestinationArgs {
        output: Some(arguments.output.clone()),
    };
    let inputs = [vec![session.path.clone()], arguments.assignment.own_files()].concat();
    let mut out = Output::open(&destination, &inputs, lang)?;
    let interrupt = Interrupt::catch()?;
    debug::prepare(
        &mut session,
        &arguments.assignment,
        arguments.unconfined,
        &interrupt.is_raised,
        lang,
    )?;

    let name = printable(&file_names::decoded(file));
    let refuse = |cause: String| Failure::Usage(format!("{name}: {cause}"));
    let analysis = session
        .record_once(&interrupt.is_raised)
        .map_err(|failure| refuse(failure.sentence(None, lang)))?;
    let (recording, findings) = (&analysis.recording, &analysis.findings);
    let count = recording.summary.count;
    let figure = match (&findings.failure, findings.missing) {
        (_, Some(missing)) => Err(missing.sentence(lang)),
        (Some(RunFailure::Steps), _) => Err(lang.tree_has_no_end(count)),
        // The calls up to a crash are a whole tree, and may be what is to be shown.
        (Some(failure), _) if count == 0 || !matches!(failure, RunFailure::Crash(_)) => {
            Err(failure.sentence(None, lang))
        }
        _ if count == 0 => Err(lang.tree_has_no_calls()),
        _ => export::program_tree(recording, &findings.listing, lang).ok_or_else(|| {
            lang.tree_too_large(count, recording.call(recording.summary.top).height)
        }),
    };
    let written = out.write_all(figure.map_err(refuse)?.svg().as_bytes());
    if let Some(failure) = &findings.failure {
        _ = writeln!(io::stderr(), "{name}: {}", failure.sentence(None, lang));
    }
    out.finish_with(written, u8::from(findings.failure.is_some()))
}
