//! `hanoi-tui export`

use std::process::ExitCode;

use clap::ValueEnum;

use super::cli::{self, Exported};
use super::output::print;
use super::{Failure, values};
use crate::app::MOST_DISKS;
use crate::export::{self, Worksheet};
use crate::listing::{Gaps, Listing};
use crate::puzzle::DiskCount;
use crate::recording::Recording;
use crate::solver::Program;
use crate::words::Lang;

/// Its file extensions, the most disks that can be read in it, and which of the particular options
/// it takes.
fn terms(exported: Exported) -> (&'static [&'static str], u8, &'static [&'static str]) {
    match exported {
        Exported::Board => (&["svg", "png"], MOST_DISKS.get(), &["at", "position"]),
        Exported::Moves => (&["svg"], 5, &[]),
        Exported::Tree => (&["svg"], 5, &["at"]),
        Exported::Graph => (&["svg"], 6, &["at"]),
        Exported::Animation => (&["gif"], 7, &[]),
        Exported::Worksheet => (&["html", "htm"], 6, &["seed"]),
    }
}

pub fn run(arguments: &cli::Export, lang: Lang) -> Result<ExitCode, Failure> {
    let (disks, extension) = (
        checked_disks(arguments, lang)?,
        arguments
            .output
            .extension()
            .unwrap_or_default()
            .to_ascii_lowercase(),
    );
    let (tower, textbook, syntax) = (
        arguments.route.tower(disks, lang)?,
        arguments.book.procedure(),
        arguments.book.code.unwrap_or_default(),
    );
    let made = arguments
        .at
        .as_deref()
        .map(|at| values::moves_made(at, tower, lang))
        .transpose()?;
    let program = Program::Recursion(textbook.clone());
    let recording = Recording::of(&program, tower);
    let journey = &recording.journey;
    let board = || {
        export::board(
            &arguments
                .position
                .unwrap_or(journey.board(made.unwrap_or(0))),
        )
    };
    let bytes = match arguments.what {
        Exported::Board if extension == "png" => board().png()?,
        Exported::Board => board().svg().into(),
        Exported::Moves => export::strip(journey, lang).svg().into(),
        Exported::Tree => export::tree(
            &recording,
            &Listing::new(&program, tower, syntax, lang, Gaps::Noted),
            made,
        )
        .svg()
        .into(),
        Exported::Graph => export::graph(journey, made.unwrap_or(journey.moves().len()), lang)
            .svg()
            .into(),
        Exported::Animation => export::gif(journey)?,
        Exported::Worksheet => {
            // Short, since it is printed on the sheet to be typed again.
            let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(1..10_000));
            Worksheet::new(&textbook, syntax, disks, seed, lang)
                .html()
                .into()
        }
    };
    print(
        &bytes,
        &cli::Destination {
            output: Some(arguments.output.clone()),
        },
        lang,
    )
}

fn checked_disks(arguments: &cli::Export, lang: Lang) -> Result<DiskCount, Failure> {
    let (extensions, most, options) = terms(arguments.what);
    let name = arguments
        .what
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default();
    let given = [
        ("at", arguments.at.is_some()),
        ("position", arguments.position.is_some()),
        ("seed", arguments.seed.is_some()),
    ];
    let usual = DiskCount::clamped(if arguments.what == Exported::Worksheet {
        4
    } else {
        3
    });
    let disks = values::placed_disks(arguments.position, arguments.disks, lang)?.unwrap_or(usual);
    let refusal = if !arguments.output.extension().is_some_and(|own| {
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
    } else if let Some((option, _)) = given
        .into_iter()
        .find(|(option, is_given)| *is_given && !options.contains(option))
    {
        lang.export_unused(option, &name)
    } else if disks.get() > most {
        lang.export_too_large(&name, disks, most)
    } else if arguments.what == Exported::Worksheet && disks == DiskCount::ONE {
        lang.export_too_small()
    } else {
        return Ok(disks);
    };
    Err(Failure::Usage(refusal))
}
