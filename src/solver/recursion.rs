use std::ops::ControlFlow;

use crate::puzzle::{Disk, DiskCount, Move, Peg, Tower};

/// One thing that the recursion does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A call begins, with these arguments.
    Call(Tower),
    /// The innermost open call moves a disk.
    Move(Move),
    /// The innermost open call returns.
    Return,
}

/// Runs the recursion on this thread, telling `emit` of each event until it
/// asks to stop.
///
/// ```
/// use std::ops::ControlFlow;
/// use hanoi_tui::puzzle::{DiskCount, Peg, Tower};
/// use hanoi_tui::solver::{Event, solve};
///
/// let tower = Tower::standard(DiskCount::new(64).unwrap());
/// let first = solve(tower, |event| match event {
///     Event::Move(disk_move) => ControlFlow::Break(disk_move.to),
///     _ => ControlFlow::Continue(()),
/// });
/// assert_eq!(first, ControlFlow::Break(Peg::B));
/// ```
pub fn solve<B>(tower: Tower, mut emit: impl FnMut(Event) -> ControlFlow<B>) -> ControlFlow<B> {
    hanoi(
        tower.disks(),
        tower.source(),
        tower.dest(),
        tower.aux(),
        &mut emit,
    )
}

/// The textbook procedure. Each `?` leaves early when nobody is listening any
/// more.
fn hanoi<B>(
    n: DiskCount,
    source: Peg,
    dest: Peg,
    aux: Peg,
    emit: &mut impl FnMut(Event) -> ControlFlow<B>,
) -> ControlFlow<B> {
    emit(Event::Call(Tower::between(n, source, dest)))?;
    match n.fewer() {
        None => emit(Event::Move(Move {
            disk: Disk::SMALLEST,
            from: source,
            to: dest,
        }))?,
        Some(n_minus_1) => {
            hanoi(n_minus_1, source, aux, dest, emit)?;
            emit(Event::Move(Move {
                disk: n.largest(),
                from: source,
                to: dest,
            }))?;
            hanoi(n_minus_1, aux, dest, source, emit)?;
        }
    }
    emit(Event::Return)
}
