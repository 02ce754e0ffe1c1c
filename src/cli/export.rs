//! `hanoi-tui export`

use std::process::ExitCode;

use clap::ValueEnum;

use super::arguments::{DestinationArgs, ExportArgs, ExportKind};
use super::output::print;
use super::{Failure, export_assignment, export_tree, values};
use crate::export::{self, Worksheet};
use crate::i18n::Lang;
use crate::listing::{Listing, MissingLines};
use crate::puzzle::DiskCount;
use crate::recording::{MAX_DISKS, Recording};
use crate::solver::Program;

/// The options that only some exports take.
const SPECIAL: [&str; 4] = ["at", "position", "seed", "no-key"];
const OF_AN_ASSIGNMENT: &[&str] = &[
    "assignment",
    "solution",
    "sizes",
    "timeout",
    "call",
    "stdin",
    "answer",
    "exact",
    "recursive",
    "lenient",
    "hints",
    "points",
    "recursion-points",
    "unconfined",
];

const OF_A_PROGRAM: &[&str] = &[
    "disks",
    "assignment",
    "solution",
    "sizes",
    "timeout",
    "call",
    "stdin",
    "unconfined",
];

/// What an export accepts: its file extensions, the most disks that stay
/// legible in it, and which of the other options apply.
fn accepted_by(arguments: &ExportArgs) -> (&'static [&'static str], u8, &'static [&'static str]) {
    match arguments.what {
        ExportKind::Tree if arguments.file.is_some() => (&["svg"], 20, OF_A_PROGRAM),
        ExportKind::Board => (&["svg", "png"], MAX_DISKS.get(), &["at", "position"]),
        ExportKind::Moves => (&["svg"], 5, &[]),
        ExportKind::Tree => (&["svg"], 5, &["at"]),
        ExportKind::Graph => (&["svg"], 6, &["at"]),
        ExportKind::Animation => (&["gif"], 7, &[]),
        ExportKind::Worksheet => (&["html", "htm"], 6, &["seed", "no-key"]),
        ExportKind::Assignment => (&["toml"], DiskCount::MAX.get(), OF_AN_ASSIGNMENT),
    }
}

/// `given` has the names of the options that were typed.
pub fn run(arguments: &ExportArgs, given: &[String], lang: Lang) -> Result<ExitCode, Failure> {
    let disks = checked_disks(arguments, given, lang)?;
    if let Some(file) = &arguments.file {
        return export_tree::run(arguments, file, lang);
    }
    let extension = arguments
        .output
        .extension()
        .unwrap_or_default()
        .to_ascii_lowercase();
    let tower = arguments.route.tower(disks, lang)?;
    let textbook = arguments.book.procedure();
    let syntax = arguments.book.code.unwrap_or_default();
    let made = arguments
        .at
        .as_deref()
        .map(|at| values::moves_made(at, tower, lang))
        .transpose()?;
    let program = Program::Recursion(textbook.clone());
    let recording = Recording::of(&program, tower);
    let history = &recording.history;
    let board = || {
        export::board(
            &arguments
                .position
                .unwrap_or(history.board(made.unwrap_or(0))),
        )
    };
    let bytes = match arguments.what {
        ExportKind::Assignment => return export_assignment::run(arguments, lang),
        ExportKind::Board if extension == "png" => board().png()?,
        ExportKind::Board => board().svg().into(),
        ExportKind::Moves => export::strip(history, lang).svg().into(),
        ExportKind::Tree => export::tree(
            &recording,
            &Listing::new(&program, tower, syntax, lang, MissingLines::Noted),
            made,
        )
        .svg()
        .into(),
        ExportKind::Graph => export::graph(history, made.unwrap_or(history.moves().len()), lang)
            .svg()
            .into(),
        ExportKind::Animation => export::gif(history)?,
        ExportKind::Worksheet => {
            // The seed is short, since it is printed on the sheet to be typed again.
            let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(1..10_000));
            let sheet = Worksheet::new(&textbook, syntax, disks, seed, lang);
            if arguments.no_key {
                sheet.html_without_key().into()
            } else {
                sheet.html().into()
            }
        }
    };
    print(
        &bytes,
        &DestinationArgs {
            output: Some(arguments.output.clone()),
        },
        lang,
    )
}

fn checked_disks(
    arguments: &ExportArgs,
    given: &[String],
    lang: Lang,
) -> Result<DiskCount, Failure> {
    let (extensions, most, options) = accepted_by(arguments);
    let name = arguments
        .what
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default();
    let is_unused = |option: &&String| {
        let is_special =
            SPECIAL.contains(&option.as_str()) || OF_AN_ASSIGNMENT.contains(&option.as_str());
        let is_about_pictures = (arguments.what == ExportKind::Assignment
            || arguments.file.is_some())
            && !["what", "file", "output", "lang"].contains(&option.as_str());
        (is_special || is_about_pictures) && !options.contains(&option.as_str())
    };
    let usual = DiskCount::clamped(if arguments.what == ExportKind::Worksheet {
        4
    } else {
        3
    });
    let disks = values::placed_disks(arguments.position, arguments.disks, lang)?.unwrap_or(usual);
    let refusal = if arguments.file.is_some() && arguments.what != ExportKind::Tree {
        lang.export_takes_no_file(&name)
    } else if !arguments.output.extension().is_some_and(|own| {
        extensions
            .iter()
            .any(|known| own.eq_ignore_ascii_case(known))
    }) {
        lang.export_extension(
            &name,
            &extensions
                .iter()
                .map(|known| format!(".{known}"))
                .collect::<Vec<String>>()
                .join(&lang.or()),
        )
    } else if let Some(option) = given.iter().find(is_unused) {
        lang.export_unused(option, &name)
    } else if disks.get() > most {
        lang.export_too_large(&name, disks, most)
    } else if arguments.what == ExportKind::Worksheet && disks == DiskCount::ONE {
        lang.export_too_small()
    } else {
        return Ok(disks);
    };
    Err(Failure::Usage(refusal))
}
