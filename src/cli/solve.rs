//! `hanoi-tui solve`

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use super::arguments::SolveArgs;
use super::output::Output;
use super::{Failure, values};
use crate::i18n::{Lang, printable};
use crate::movelist::write::{Format, write_moves};
use crate::puzzle::DiskCount;

const MAX_WRITTEN_MOVES: u128 = 1 << 30;
/// How much of standard input is searched for the number of disks.
const MAX_INPUT_BYTES: u64 = 256;

pub fn run(arguments: &SolveArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let tower = arguments.route.tower(DiskCount::ONE, lang)?;
    let inputs = Vec::from_iter(arguments.disks.is_none().then(|| PathBuf::from("-")));
    let mut out = Output::open(&arguments.destination, &inputs, lang)?;
    let tower = tower.with_disks(arguments.disks.map_or_else(|| ask_for_disks(lang), Ok)?);
    let total = tower.disks().fewest_moves();
    let start = arguments.skip.unwrap_or(0).min(total);
    let wanted = arguments.limit.unwrap_or(total).min(total - start);
    if arguments.count {
        writeln!(out, "{total}")?;
    } else if wanted > MAX_WRITTEN_MOVES {
        return Err(Failure::Usage(
            lang.solve_too_many(wanted, MAX_WRITTEN_MOVES),
        ));
    } else {
        if arguments.format == Format::Csv {
            out.write_all(out.csv_start())?;
        }
        write_moves(
            &mut out,
            tower,
            start..start + wanted,
            arguments.format,
            lang,
        )?;
    }
    out.finish()?;
    Ok(ExitCode::SUCCESS)
}

fn ask_for_disks(lang: Lang) -> Result<DiskCount, Failure> {
    if io::stdin().is_terminal() {
        _ = write!(io::stderr(), "{}", lang.solve_prompt(DiskCount::MAX));
    }
    let lines = io::stdin()
        .lock()
        .take(MAX_INPUT_BYTES)
        .split(b'\n')
        .map_while(Result::ok);
    // PowerShell may put a byte-order mark before what it pipes.
    let mut answers = lines.map(|line| {
        String::from_utf8_lossy(&line)
            .trim_start_matches('\u{FEFF}')
            .trim()
            .to_owned()
    });
    let answer = answers
        .find(|answer| !answer.is_empty())
        .unwrap_or_default();
    values::any_disks(&answer)
        .map_err(|_| Failure::Usage(lang.solve_needs_disks(&printable(&answer), DiskCount::MAX)))
}
