//! One solution in a program's output, and the verdict on it.

use super::bugs::{self, Mistake};
use super::claims::{Claim, Claims, StatedCount};
use super::player::ListPlayer;
use super::size::{self, SizeBasis};
use super::verdict::ListVerdict;
use crate::movelist::read::{ListEvent, Options, Pattern, Reading};
use crate::puzzle::{DiskCount, Tower};

#[derive(Clone)]
pub struct ListedRun {
    pub player: ListPlayer,
    pub claims: Claims,
    /// How many moves the earlier runs had.
    pub skipped: u64,
}

#[derive(Debug)]
pub struct RunResult {
    pub tower: Tower,
    pub basis: SizeBasis,
    pub verdict: ListVerdict,
    pub moves: u64,
    pub states_count: bool,
    /// The stated number of moves, if it differs from the list.
    pub wrong_count: Option<Claim<StatedCount>>,
}

impl ListedRun {
    pub fn new(tower: Tower, skipped: u64) -> ListedRun {
        ListedRun {
            player: ListPlayer::new(tower),
            claims: Claims::default(),
            skipped,
        }
    }

    pub fn see(&mut self, event: ListEvent<'_>) {
        let has_moved = self.player.seen > 0;
        match event {
            ListEvent::Move(entry) => self.player.see(entry),
            ListEvent::Pause(remarks, line) => {
                for &remark in remarks.iter() {
                    self.claims.add_remark(remark, line, has_moved);
                }
            }
        }
    }

    /// Whether the run could end here: all the disks that it has moved, and
    /// that it said it had, are on one other peg.
    pub fn is_complete(&self) -> bool {
        let stated = self
            .claims
            .board
            .or(self.claims.opening_disks())
            .or(self.claims.next_board);
        self.player
            .counts
            .moved_whole()
            .is_some_and(|disks| stated.is_none_or(|stated| stated.value <= disks))
    }

    pub fn judge(
        &self,
        reading: &Reading,
        options: &Options,
        disks: Option<DiskCount>,
    ) -> RunResult {
        let player = &self.player;
        let listed = self.player.seen;
        let is_bare = reading
            .format
            .patterns
            .first()
            .is_some_and(Pattern::is_bare);
        let is_for_judge = is_bare
            && reading
                .peg_names
                .iter()
                .all(|name| name.parse::<u8>().is_ok());
        let count = self.claims.count(listed, is_bare, is_for_judge);
        let goal = (!options.any_goal).then_some(options.tower.dest());
        let (disks, basis) = match (
            disks,
            self.claims.disks(listed, is_bare),
            self.claims.board.or(self.claims.next_board),
        ) {
            (Some(disks), ..) => (disks, SizeBasis::Given),
            (_, Some(Claim { value, line }), _) => (value, SizeBasis::Stated { line }),
            (_, _, Some(Claim { value, line })) if player.counts.largest_named() <= Some(value) => {
                (value, SizeBasis::Board { line })
            }
            // After a crash or a limit, the moves that follow an illegal one say nothing about the
            // size.
            _ if reading.interruption.is_some() => {
                size::assume(&player.counts_until_illegal(), None, goal)
            }
            _ => size::assume(&player.counts, count.map(|claim| claim.value.moves), goal),
        };
        let board = player.board.smallest(disks);
        let usual = options.tower.with_disks(disks);
        let other = Tower::between(disks, options.tower.source(), options.tower.aux());
        let progress = |tower: &Tower| {
            (
                board.whole_on() == Some(tower.dest()),
                player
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
        let verdict = match (player.first_illegal(disks), board.whole_on()) {
            (Some((moment, rule)), _) => ListVerdict::Illegal(moment, rule),
            (None, Some(peg)) if peg == tower.aux() => ListVerdict::WrongPeg(peg),
            (None, whole) if whole != Some(tower.dest()) => ListVerdict::Unfinished(board),
            _ if wrong_count.is_some() => ListVerdict::WrongCount,
            _ => player
                .first_wasted(tower)
                .map_or(ListVerdict::Optimal, ListVerdict::Longer),
        };
        RunResult {
            tower,
            basis,
            verdict,
            moves: listed,
            states_count: count.is_some(),
            wrong_count,
        }
    }

    pub fn mistake(
        &self,
        result: &RunResult,
        reading: &Reading,
        options: &Options,
    ) -> Option<Mistake> {
        if !matches!(
            result.verdict,
            ListVerdict::Illegal(..) | ListVerdict::Unfinished(_) | ListVerdict::WrongPeg(_)
        ) {
            return None;
        }
        let known = bugs::recognise(
            &self.player.opening,
            result.moves,
            result.tower,
            reading.format.disks_from_zero,
        );
        let is_solution_for = |&disks: &DiskCount| {
            result.basis == SizeBasis::Given
                && disks != result.tower.disks()
                && self.judge(reading, options, Some(disks)).verdict == ListVerdict::Optimal
        };
        let own_size = self.player.counts.moved_whole().filter(is_solution_for);
        // A bug that moves at n = 0 prints the same pegs as a solution for one more
        // disk. Only a disk 0 in the list tells them apart.
        let has_extra_disk_zero = reading.format.disks_from_zero
            && result.moves as u128 > result.tower.disks().fewest_moves();
        if has_extra_disk_zero && known.is_some() {
            return known;
        }
        own_size.map(Mistake::OtherSize).or(known)
    }
}
