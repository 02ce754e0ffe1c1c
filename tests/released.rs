//! What commit d8c443c made public is still there, with the same types.

use std::convert::Infallible;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::process::ExitCode;

use hanoi_tui::puzzle::{Board, Disk, DiskCount, Illegal, Move, Peg, Tower};
use hanoi_tui::solver::{Event, Solver, solve};

fn is_a_value<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
fn is_ordered<T: Ord + Display>() {}
fn is_an_error<T: Copy + Eq + Error + Send + Sync>() {}
fn is_a_stream<T: Iterator<Item = Event> + Debug + Send>() {}

#[test]
fn the_library() {
    const THREE: DiskCount = DiskCount::new(3).unwrap();
    const TOWER: Tower = Tower::standard(THREE);
    const FACTS: (u8, u8, u128, Option<DiskCount>) = (
        THREE.get(),
        THREE.largest().get(),
        THREE.fewest_moves(),
        DiskCount::ONE.fewer(),
    );
    const PEGS: [char; 3] = [
        TOWER.source().letter(),
        TOWER.aux().letter(),
        TOWER.dest().letter(),
    ];
    let _: fn() -> ExitCode = hanoi_tui::run;
    let _ = (
        is_a_value::<(Board, Disk, DiskCount, Move, Peg, Tower)>,
        is_ordered::<Disk>,
        is_ordered::<DiskCount>,
        is_ordered::<Peg>,
    );
    let _ = (is_an_error::<Illegal>, is_a_stream::<Solver>);
    assert_eq!(
        (FACTS, PEGS, TOWER.disks(), DiskCount::MAX.get()),
        ((3, 3, 7, None), ['A', 'B', 'C'], THREE, 100)
    );
    assert_eq!(
        (
            Tower::new(THREE, Peg::A, Peg::C),
            Peg::from_letter('b'),
            Disk::new(1)
        ),
        (Some(TOWER), Some(Peg::B), Some(Disk::SMALLEST))
    );

    // Callers match these without a wildcard.
    let number = |peg: Peg| match peg {
        Peg::A => 1,
        Peg::B => 2,
        Peg::C => 3,
    };
    let mut board = TOWER.start();
    let mut events = Vec::new();
    let _: ControlFlow<Infallible> = solve(TOWER, |event| {
        match event {
            Event::Move(Move { disk, from, to }) => assert_eq!(
                (
                    board.best_move(Peg::C),
                    board.apply(Move { disk, from, to })
                ),
                (Some(Move { disk, from, to }), Ok(()))
            ),
            Event::Call(_) | Event::Return => {}
        }
        events.push(event);
        ControlFlow::Continue(())
    });
    assert!(Solver::spawn(TOWER).eq(events));
    assert_eq!(
        (board, board.whole_on(), Peg::ALL.map(number)),
        (Board::stacked(THREE, Peg::C), Some(Peg::C), [1, 2, 3])
    );
    assert!(board.stack(Peg::C).eq(THREE.iter().rev()) && THREE.iter().len() == 3);

    let mut board = Board::from_pegs(&[Peg::C, Peg::A, Peg::A]).unwrap();
    let [one, two, three, four] = [1, 2, 3, 4].map(|number| Disk::new(number).unwrap());
    assert_eq!(
        (
            board.disks(),
            board.peg_of(one),
            board.top(Peg::A),
            board.distance(Peg::C)
        ),
        (THREE, Some(Peg::C), Some(two), 6u128)
    );
    assert_eq!(
        board.move_top(Peg::B, Peg::A),
        Err(Illegal::EmptyPeg(Peg::B))
    );
    let tried = [
        (two, Peg::A),
        (four, Peg::B),
        (one, Peg::B),
        (three, Peg::B),
        (two, Peg::C),
    ]
    .map(|(disk, to)| {
        board
            .apply(Move {
                disk,
                from: Peg::A,
                to,
            })
            .unwrap_err()
    });
    let rules = [
        Illegal::SamePeg(Peg::A),
        Illegal::NoSuchDisk(four),
        Illegal::Elsewhere {
            disk: one,
            actual: Peg::C,
        },
        Illegal::Covered {
            disk: three,
            top: two,
        },
        Illegal::LargerOnSmaller {
            disk: two,
            onto: one,
        },
    ];
    assert_eq!(tried, rules);
}

/// Each line is a command's flags as released. The formats have their own tests
/// in `command_line/`.
#[test]
fn the_commands_and_flags() {
    const RELEASED: &str = include_str!("released-flags.txt");
    for (command, flags) in RELEASED.lines().map(|line| line.split_once(':').unwrap()) {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_hanoi-tui"));
        let help = String::from_utf8(
            program
                .args(command.split_whitespace())
                .arg("--help")
                .output()
                .unwrap()
                .stdout,
        )
        .unwrap();
        let offered: Vec<&str> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split_whitespace() {
            assert!(offered.contains(&flag), "{command} has lost {flag}");
        }
    }
}
