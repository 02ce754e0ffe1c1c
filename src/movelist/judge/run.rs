//! One run of a program, and the verdict on it.

use super::bugs::{self, Mistake};
use super::claims::{Claim, Claims, Count};
use super::referee::Referee;
use super::size::{self, Basis};
use super::verdict::Verdict;
use crate::movelist::read::{Event, Options, Pattern, Reading};
use crate::puzzle::{DiskCount, Tower};

#[derive(Clone)]
pub struct Run {
    pub referee: Referee,
    pub claims: Claims,
    /// The moves of the runs before it.
    pub skipped: u64,
}

#[derive(Debug)]
pub struct Finding {
    pub tower: Tower,
    pub basis: Basis,
    pub verdict: Verdict,
    pub moves: u64,
    /// The stated number of moves, if it differs from the list.
    pub wrong_count: Option<Claim<Count>>,
}

impl Run {
    pub fn new(tower: Tower, skipped: u64) -> Run {
        Run {
            referee: Referee::new(tower),
            claims: Claims::default(),
            skipped,
        }
    }

    pub fn see(&mut self, event: Event<'_>) {
        let has_moved = self.referee.seen > 0;
        match event {
            Event::Move(entry) => self.referee.see(entry),
            Event::Pause(remarks, line) => remarks
                .iter()
                .for_each(|&remark| self.claims.hear(remark, line, has_moved)),
        }
    }

    /// All the disks that it has taken, and that it said it had, are on one other peg.
    pub fn is_complete(&self) -> bool {
        let stated = self
            .claims
            .board
            .or(self.claims.opening_disks())
            .or(self.claims.next_board);
        self.referee
            .tally
            .moved_whole()
            .is_some_and(|disks| stated.is_none_or(|stated| stated.value <= disks))
    }

    pub fn judge(&self, reading: &Reading, options: &Options, disks: Option<DiskCount>) -> Finding {
        let (referee, listed) = (&self.referee, self.referee.seen);
        let is_bare = reading.form.patterns.first().is_some_and(Pattern::is_bare);
        let is_for_judge = is_bare
            && reading
                .peg_names
                .iter()
                .all(|name| name.parse::<u8>().is_ok());
        let count = self.claims.count(listed, is_bare, is_for_judge);
        let goal = Some(options.tower.dest()).filter(|_| !options.any_goal);
        let (disks, basis) = match (
            disks,
            self.claims.disks(listed, is_bare),
            self.claims.board.or(self.claims.next_board),
        ) {
            (Some(disks), ..) => (disks, Basis::Given),
            (_, Some(Claim { value, line }), _) => (value, Basis::Stated { line }),
            (_, _, Some(Claim { value, line })) if referee.tally.largest_named() <= Some(value) => {
                (value, Basis::Board { line })
            }
            // What follows the illegal move of a runaway program says nothing of its size.
            _ if reading.interruption.is_some() => {
                size::assume(&referee.tally_until_illegal(), None, goal)
            }
            _ => size::assume(&referee.tally, count.map(|claim| claim.value.moves), goal),
        };
        let board = referee.board.smallest(disks);
        let (usual, other) = (
            options.tower.with_disks(disks),
            Tower::between(disks, options.tower.source(), options.tower.aux()),
        );
        let progress = |tower: &Tower| {
            (
                board.whole_on() == Some(tower.dest()),
                referee
                    .first_wasted(*tower)
                    .map_or(u64::MAX, |moment| moment.number),
            )
        };
        let tower = if options.any_goal && progress(&other) > progress(&usual) {
            other
        } else {
            usual
        };
        let wrong_count =
            count.filter(|claim| !claim.value.is(listed) && reading.interruption.is_none());
        let verdict = match (referee.first_illegal(disks), board.whole_on()) {
            (Some((moment, rule)), _) => Verdict::Illegal(moment, rule),
            (None, Some(peg)) if peg == tower.aux() => Verdict::WrongPeg(peg),
            (None, whole) if whole != Some(tower.dest()) => Verdict::Unfinished(board),
            _ if wrong_count.is_some() => Verdict::WrongCount,
            _ => referee
                .first_wasted(tower)
                .map_or(Verdict::Optimal, Verdict::Longer),
        };
        Finding {
            tower,
            basis,
            verdict,
            moves: listed,
            wrong_count,
        }
    }

    pub fn mistake(
        &self,
        finding: &Finding,
        reading: &Reading,
        options: &Options,
    ) -> Option<Mistake> {
        if !matches!(
            finding.verdict,
            Verdict::Illegal(..) | Verdict::Unfinished(_) | Verdict::WrongPeg(_)
        ) {
            return None;
        }
        let known = bugs::recognise(
            &self.referee.opening,
            finding.moves,
            finding.tower,
            reading.form.disks_from_zero,
        );
        let own_size = self
            .referee
            .tally
            .moved_whole()
            .filter(|&disks| finding.basis == Basis::Given && disks != finding.tower.disks());
        let own_size = own_size
            .filter(|&disks| self.judge(reading, options, Some(disks)).verdict == Verdict::Optimal);
        // Only a disk 0 tells a move at n = 0 from a solution for one disk more.
        known
            .filter(|_| {
                reading.form.disks_from_zero
                    && finding.moves as u128 > finding.tower.disks().fewest_moves()
            })
            .or(own_size.map(Mistake::OtherSize))
            .or(known)
    }
}
