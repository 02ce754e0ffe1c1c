//! A small board in plain text.

use crate::puzzle::{Board, Disk, Peg};
use crate::recording::MAX_DISKS;

/// Draws the disks as bars, or lists their numbers if there are too many to
/// draw.
pub fn lines(board: &Board) -> Vec<String> {
    let stacks: [Vec<Disk>; 3] = Peg::ALL.map(|peg| board.stack(peg).collect());
    if board.disks() > MAX_DISKS {
        let listed = |peg: Peg| {
            stacks[peg.index()]
                .iter()
                .fold(format!("{peg}:"), |line, disk| format!("{line} {disk}"))
        };
        return Peg::ALL.map(listed).into();
    }
    let width = 2 * usize::from(board.disks().get()) + 3;
    let across = |cell: &dyn Fn(Peg) -> String| {
        Peg::ALL
            .map(|peg| format!("{:^width$}", cell(peg)))
            .concat()
            .trim_end()
            .to_owned()
    };
    let bar = |disk: &Disk| {
        format!(
            "[{disk:=^inside$}]",
            inside = 2 * usize::from(disk.get()) - 1
        )
    };
    let level = |level: usize| {
        across(&|peg| {
            stacks[peg.index()]
                .get(level)
                .map_or_else(|| "|".to_owned(), bar)
        })
    };
    let height = stacks.iter().map(Vec::len).max().unwrap_or(0);
    (0..=height)
        .rev()
        .map(level)
        .chain([across(&|peg| format!("{peg:-^width$}"))])
        .collect()
}
