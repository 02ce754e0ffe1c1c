//! The library, the flags, the statuses and the fields work as the manual says they do.

#[path = "support/tools.rs"]
mod tools;

use std::convert::Infallible;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;
use std::process::{Command, ExitCode};

use hanoi_tui::puzzle::{Board, Disk, DiskCount, Illegal, Move, Peg, Tower};
use hanoi_tui::solver::{Event, Solver, solve};
use serde_json::{Value, json};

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

/// The exit status and the output of a command, which is run among the examples.
fn run(arguments: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_hanoi-tui"))
        .args(arguments.split_whitespace())
        // Windows has no confinement, so there `grade` needs the changelog's upgrade step.
        .args((cfg!(windows) && arguments.starts_with("grade ")).then_some("--unconfined"))
        .current_dir("assets/examples")
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
    )
}

/// Later releases may add fields, so only the expected ones are compared.
fn assert_has_fields(found: &Value, expected: Value) {
    for (name, value) in expected.as_object().unwrap() {
        assert_eq!(found.get(name), Some(value), "{name} in {found}");
    }
}

/// Each line is a command's flags.
#[test]
fn the_commands_and_flags() {
    const DOCUMENTED: &str = include_str!("documented-flags.txt");
    for (command, flags) in DOCUMENTED.lines().map(|line| line.split_once(':').unwrap()) {
        let (_, help) = run(&format!("{command} --help"));
        let offered: Vec<&str> = help.split([' ', ',', '\n']).collect();
        for flag in flags.split_whitespace() {
            assert!(offered.contains(&flag), "{command} has lost {flag}");
        }
    }
}

#[test]
fn the_values_of_flags() {
    let documented = [
        ("code --code", "pseudocode python javascript java c"),
        ("code --algorithm", "recursive iterative binary"),
        ("code --base", "0 1"),
        (
            "code --bug",
            "no-base-case no-return base-without-move move-at-zero same-n first-call second-call \
             calls-exchanged no-second-call move-first move-last",
        ),
        ("code --lang", "en ko"),
        ("solve -n 2 --format", "text judge csv jsonl trace"),
        ("check optimal.txt --to", "C c any"),
        ("completions", "bash elvish fish powershell zsh"),
    ];
    for (command, values) in documented {
        for value in values.split(' ') {
            assert_eq!(run(&format!("{command} {value}")).0, 0, "{command} {value}");
        }
    }
}

#[test]
fn the_statuses_and_fields_of_check() {
    let commands = [
        "check optimal.txt",
        "check detour.txt",
        "check absent.txt",
        "check --disks 0",
    ];
    assert_eq!(commands.map(|command| run(command).0), [0, 1, 2, 2]);

    let (_, csv) = run("check detour.txt --format csv");
    assert!(
        csv.starts_with("file,verdict,disks,moves,optimal_moves,move,line,message,text,reading")
    );
    let (_, json) = run("check detour.txt --format json");
    assert_has_fields(
        &serde_json::from_str(&json).unwrap(),
        json!({"file": "detour.txt", "verdict": "longer", "disks": 3, "moves": 8, "optimal_moves": 7, "move": 5, "line": 5}),
    );
}

#[test]
fn the_statuses_and_fields_of_grade() {
    if !tools::has_tools_for("right.py") {
        return;
    }
    let (status, csv) = run("grade programs/right.py --format csv");
    assert_eq!(status, 0);
    assert!(csv.starts_with("file,verdict,passed,total,disks,move,source_line,message"));
    assert_eq!(run("grade absent.py").0, 2);

    // With 2 disks, its third move is from A, which is empty by then.
    let (status, json) = run("grade programs/second_call.py --format json");
    assert_eq!(status, 1);
    assert_has_fields(
        &serde_json::from_str(&json).unwrap(),
        json!({"file": "programs/second_call.py", "verdict": "illegal", "passed": 1, "total": 5, "disks": 2, "move": 3, "source_line": 6}),
    );

    let (_, json) = run("grade programs/second_call.py --format gradescope --sizes 1,2");
    let results: Value = serde_json::from_str(&json).unwrap();
    let [first, second] = &results["tests"].as_array().unwrap()[..] else {
        panic!("{results}");
    };
    assert_has_fields(
        first,
        json!({"score": 1, "max_score": 1, "status": "passed"}),
    );
    assert_has_fields(
        second,
        json!({"score": 0, "max_score": 1, "status": "failed"}),
    );
    assert!(second["name"].is_string() && second["output"].is_string());
}
