use super::{Board, Move, Peg};

impl Board {
    /// The fewest moves that bring every disk to `goal`.
    pub fn distance(&self, goal: Peg) -> u128 {
        // Each needed move of a disk d is followed by moving the tower of smaller disks
        // onto it. Together they take 1 + (2^(d-1) - 1) = 2^(d-1) moves.
        self.needed_moves(goal)
            .map(|disk_move| 1 << disk_move.disk.index())
            .sum()
    }

    /// The first move of the shortest way to `goal`, unless every disk is
    /// there.
    pub fn best_move(&self, goal: Peg) -> Option<Move> {
        self.needed_moves(goal).last()
    }

    /// The move of the largest misplaced disk, then the move that must be made
    /// to clear its way, and so on down to one that can be made now.
    pub(crate) fn needed_moves(&self, goal: Peg) -> impl Iterator<Item = Move> {
        let mut to = goal;
        self.places().filter_map(move |(disk, from)| {
            let disk_move = (from != to).then_some(Move { disk, from, to });
            // The next smaller disk must be out of this move's way, or else on top of this
            // disk.
            to = from.third(to);
            disk_move
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::puzzle::Peg;
    use crate::puzzle::testing::{board, searched_distances};

    #[test]
    fn distance_and_best_move_equal_a_breadth_first_search() {
        for disks in 1..=7 {
            for goal in Peg::ALL {
                let searched = searched_distances(disks, goal);
                assert_eq!(searched.len(), 3usize.pow(disks.into()));
                for (position, &distance) in &searched {
                    assert_eq!(position.distance(goal), distance);
                    let mut next = *position;
                    match position.best_move(goal) {
                        None => assert_eq!(distance, 0),
                        Some(disk_move) => {
                            next.apply(disk_move).unwrap();
                            assert_eq!(searched[&next], distance - 1);
                        }
                    }
                }
            }
        }
    }

    #[test]
    fn cab_is_five_moves_from_the_goal() {
        assert_eq!(board("CAB").distance(Peg::C), 5);
    }
}
