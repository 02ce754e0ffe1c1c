//! The values that options take. Each refusal says what would have been
//! accepted.

use std::env;
use std::num::NonZero;
use std::time::Duration;

use clap::ValueEnum;

use super::{Failure, environment};
use crate::i18n::{Lang, printable};
use crate::puzzle::{Board, DiskCount, Peg, Tower};
use crate::recording::MAX_DISKS;
use crate::report::Goal;
use crate::solver::{MAX_NAME_LENGTH, Signature, SignatureError};
use crate::tui::app::modes::lesson::CHAPTERS;
use crate::tui::app::playback::Speed;

/// The language for errors that are found while the arguments are still being
/// parsed.
pub fn lang() -> Lang {
    let arguments: Vec<String> = env::args_os()
        .map(|argument| argument.to_string_lossy().into_owned())
        .collect();
    let spaced = arguments
        .windows(2)
        .filter(|pair| pair[0] == "--lang")
        .map(|pair| pair[1].as_str());
    let joined = arguments
        .iter()
        .filter_map(|argument| argument.strip_prefix("--lang="));
    spaced
        .chain(joined)
        .find_map(|code| Lang::from_str(code, true).ok())
        .unwrap_or_else(environment::language)
}

fn whole_number(text: &str, least: u128, most: u128) -> Result<u128, String> {
    text.parse()
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| lang().whole_number_from(least, most))
}

fn disks(text: &str, most: DiskCount) -> Result<DiskCount, String> {
    whole_number(text, 1, most.get().into()).map(|count| DiskCount::clamped(count as u8))
}

pub fn drawn_disks(text: &str) -> Result<DiskCount, String> {
    disks(text, MAX_DISKS)
}

pub fn any_disks(text: &str) -> Result<DiskCount, String> {
    disks(text, DiskCount::MAX)
}

pub fn size(text: &str) -> Result<u8, String> {
    whole_number(text.trim(), 0, DiskCount::MAX.get().into()).map(|size| size as u8)
}

pub fn jobs(text: &str) -> Result<NonZero<usize>, String> {
    whole_number(text, 1, 256)
        .map(|jobs| NonZero::new(jobs as usize).unwrap_or(NonZero::<usize>::MIN))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let least = 0.1;
    let most = 3600.0;
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (least..=most).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| lang().seconds_from(least, most))
}

pub fn points(text: &str) -> Result<f64, String> {
    let most = 10_000.0;
    let points = text
        .parse()
        .ok()
        .filter(|&points| points > 0.0 && points <= most);
    points.ok_or_else(|| lang().points_from(most))
}

/// A command line, split into words as a shell would split it. No shell ever
/// runs it.
#[derive(Clone)]
pub struct SplitCommand(pub Vec<String>);

pub fn command(text: &str) -> Result<SplitCommand, String> {
    // On Windows a backslash is part of a path, and not an escape.
    let words = shlex::split(&if cfg!(windows) {
        text.replace('\\', r"\\")
    } else {
        text.to_owned()
    });
    words
        .filter(|words| words.iter().any(|word| word.contains("{file}")))
        .map(SplitCommand)
        .ok_or_else(|| lang().run_needs_file())
}

pub fn moves(text: &str) -> Result<u128, String> {
    whole_number(text, 0, u128::MAX)
}

pub fn chapter(text: &str) -> Result<usize, String> {
    whole_number(text, 1, CHAPTERS.len() as u128).map(|number| number as usize)
}

pub fn speed(text: &str) -> Result<Speed, String> {
    text.parse()
        .ok()
        .and_then(Speed::new)
        .ok_or_else(|| lang().speed_from(&Speed::SLOWEST.to_string(), &Speed::FASTEST.to_string()))
}

pub fn peg(text: &str) -> Result<Peg, String> {
    text.parse()
        .ok()
        .and_then(Peg::from_letter)
        .ok_or_else(|| lang().peg_is_a_letter())
}

pub fn goal(text: &str) -> Result<Goal, String> {
    if text.eq_ignore_ascii_case("any") {
        Ok(Goal::Any)
    } else {
        peg(text)
            .map(Goal::Peg)
            .map_err(|_| lang().goal_is_a_letter())
    }
}

pub fn position(text: &str) -> Result<Board, String> {
    let peg = |letter: char| {
        Peg::from_letter(letter)
            .ok_or_else(|| lang().position_letter(&printable(&letter.to_string())))
    };
    let pegs: Vec<Peg> = text.chars().map(peg).collect::<Result<_, _>>()?;
    Board::from_pegs(&pegs)
        .filter(|board| board.disks() <= MAX_DISKS)
        .ok_or_else(|| lang().position_length(pegs.len(), MAX_DISKS))
}

/// The number of disks that `--position` or `--disks` gives. If both are given,
/// they must agree.
pub fn placed_disks(
    position: Option<Board>,
    disks: Option<DiskCount>,
    lang: Lang,
) -> Result<Option<DiskCount>, Failure> {
    match (position.map(|board| board.disks()), disks) {
        (Some(placed), Some(disks)) if placed != disks => {
            Err(Failure::Usage(lang.position_disagrees(placed, disks)))
        }
        (placed, disks) => Ok(placed.or(disks)),
    }
}

/// Parses `--at`, whose range is known only once the tower is.
pub fn moves_made(at: &str, tower: Tower, lang: Lang) -> Result<usize, Failure> {
    let last = tower.disks().fewest_moves();
    let made = at.parse().ok().filter(|&made: &usize| made as u128 <= last);
    made.ok_or_else(|| Failure::Usage(lang.past_the_end(&printable(at), tower.disks(), last)))
}

pub fn peg_names(text: &str) -> Result<[String; 3], String> {
    let names: Vec<String> = text.split(',').map(|name| name.trim().to_owned()).collect();
    let are_usable = |names: &[String; 3]| {
        let [a, b, c] = names.each_ref().map(|name| name.to_lowercase());
        a != b && b != c && a != c && names.iter().all(|name| !name.is_empty())
    };
    names
        .try_into()
        .ok()
        .filter(are_usable)
        .ok_or_else(|| lang().pegs_are_three())
}

pub fn signature(text: &str) -> Result<Signature, String> {
    Signature::parse(text).map_err(|error| {
        let cause = match error {
            SignatureError::NotACall => lang().signature_not_a_call(),
            SignatureError::ParameterCount(count) => lang().signature_count(count),
            SignatureError::BadName(name) => {
                lang().signature_name(&printable(&name), MAX_NAME_LENGTH)
            }
            SignatureError::UnknownRole(name) => lang().signature_role(&printable(&name)),
            SignatureError::Clash(one, other) => lang().signature_clash(&one, &other),
        };
        lang().signature_example(&cause)
    })
}
