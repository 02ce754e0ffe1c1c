//! The verdict on a move list.

mod bugs;
mod referee;
mod size;

use std::io::Read;

pub use bugs::Mistake;
use referee::Referee;
pub use size::Basis;

use super::read::{self, Entry, Options, Reading, Unreadable};
use super::{Attempt, Source};
use crate::puzzle::{Board, DiskCount, Illegal, Peg, Tower};

#[derive(Clone, Debug)]
pub struct Report {
    pub reading: Reading,
    pub tower: Tower,
    pub basis: Basis,
    pub verdict: Verdict,
    pub bug: Option<Mistake>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Optimal,
    /// With the first move that wastes one.
    Longer(Moment),
    Illegal(Moment, Illegal),
    /// With the board where the list ends.
    Unfinished(Board),
    WrongPeg(Peg),
    WrongCount,
}

/// A move, and the board just before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub number: u64,
    pub attempt: Attempt,
    pub source: Source,
    pub board: Board,
}

impl Verdict {
    pub const UNREADABLE: &str = "unreadable";

    /// The name that scripts and gradebooks rely on, the same in every language.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Optimal => "optimal",
            Verdict::Longer(_) => "longer",
            Verdict::Illegal(..) => "illegal",
            Verdict::Unfinished(_) => "unfinished",
            Verdict::WrongPeg(_) => "wrong-peg",
            Verdict::WrongCount => "wrong-count",
        }
    }

    pub fn moment(&self) -> Option<&Moment> {
        match self {
            Verdict::Longer(moment) | Verdict::Illegal(moment, _) => Some(moment),
            _ => None,
        }
    }
}

/// Reads and judges a list in one pass. `observe` sees each move as it is read.
pub fn judge(
    input: impl Read,
    options: &Options,
    disks: Option<DiskCount>,
    mut observe: impl FnMut(Entry<'_>),
) -> Result<Report, Unreadable> {
    let mut referee = Referee::new(options.tower);
    let reading = read::read(input, options, |entry| {
        referee.see(entry);
        observe(entry);
    })?;
    let (disks, basis) = disks
        .map_or_else(|| size::assume(&referee.tally, &reading, options.tower), |disks| (disks, Basis::Given));
    let tower = options.tower.with_disks(disks);
    let board = referee.board.smallest(disks);
    let verdict = match (referee.first_illegal(disks), board.whole_on()) {
        (Some((moment, rule)), _) => Verdict::Illegal(moment, rule),
        (None, Some(peg)) if peg == tower.aux() => Verdict::WrongPeg(peg),
        (None, whole) if whole != Some(tower.dest()) => Verdict::Unfinished(board),
        _ if reading.wrong_count().is_some() => Verdict::WrongCount,
        _ => referee.first_wasted(disks).map_or(Verdict::Optimal, Verdict::Longer),
    };
    let may_be_a_bug =
        matches!(verdict, Verdict::Illegal(..) | Verdict::Unfinished(_) | Verdict::WrongPeg(_));
    let bug = may_be_a_bug.then(|| bugs::recognise(&referee.opening, reading.moves, tower)).flatten();
    Ok(Report { reading, tower, basis, verdict, bug })
}
