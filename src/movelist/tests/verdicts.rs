use super::*;
use crate::movelist::judge::{ListVerdict, Mistake, SizeBasis};
use crate::puzzle::testing::{board, count, disk, disk_move};
use crate::puzzle::{Illegal, Peg};
use crate::solver::Bug;

const NAMED: &str = "disk %d: %f -> %t\n";

#[test]
fn each_verdict() {
    let judge_list = solution(3, "%f %t\n", DIGITS);
    let cases = [
        (format!("7\n{judge_list}"), "optimal 3"),
        (format!("15\n{judge_list}"), "wrong-count 3"),
        (format!("{judge_list}Total moves: 8\n"), "wrong-count 3"),
        (format!("{judge_list}총 6번 이동\n"), "wrong-count 3"),
        (format!("{judge_list}3 1\n1 3\n"), "longer 3"),
        (
            format!("Minimum moves: 7\n{judge_list}3 1\n1 3\n"),
            "longer 3",
        ),
        (format!("{judge_list}3 1\n"), "unfinished 3"),
        (format!("4 disks\n{judge_list}"), "unfinished 4"),
        (format!("2 disks\n{judge_list}"), "illegal 2"),
        ("7\n1 3\n1 2\n3 2\n".into(), "unfinished 3"),
        ("A B\nB A\n".into(), "unfinished 1"),
        ("A B\n".into(), "wrong-peg 1"),
        ("A A\n".into(), "illegal 1"),
    ];
    for (list, expected) in cases {
        assert_eq!(summary(check(&list)), expected, "{list}");
    }
}

#[test]
fn a_mistake_has_its_move_line_text_and_board() {
    let ListVerdict::Illegal(moment, rule) =
        check("Hanoi\n\ndisk 1: A -> C\n  disk 2: A -> C\ndisk 3: A -> B\n")
            .unwrap()
            .verdict
    else {
        panic!()
    };
    assert_eq!(
        (
            moment.number,
            moment.source.line,
            moment.source.text.as_str()
        ),
        (2, 4, "disk 2: A -> C")
    );
    assert_eq!(
        (moment.board, rule),
        (
            board("CAA"),
            Illegal::LargerOnSmaller {
                disk: disk(2),
                onto: disk(1)
            }
        )
    );
}

#[test]
fn the_disks_given_override_what_the_list_suggests() {
    let given = |disks| {
        judge(
            solution(3, "%f %t\n", LETTERS).as_bytes(),
            &options(),
            Some(count(disks)),
            |_| {},
        )
        .unwrap()
    };
    assert!(
        matches!(given(2).verdict, ListVerdict::Illegal(moment, Illegal::EmptyPeg(Peg::A)) if moment.number == 4)
    );
    assert_eq!(
        (given(4).verdict, given(4).basis),
        (ListVerdict::Unfinished(board("CCCA")), SizeBasis::Given)
    );
}

/// What a student's program prints, with `shape` for the body of its recursive
/// case.
fn student(shape: &str, n: u8, [source, dest, aux]: [Peg; 3], moves: &mut Vec<Move>) {
    if n == 1 {
        return moves.extend((!shape.contains("silent")).then(|| disk_move(1, source, dest)));
    }
    for statement in shape.split(' ') {
        match statement {
            "print" => moves.push(disk_move(n, source, dest)),
            "first" => student(shape, n - 1, [source, aux, dest], moves),
            "second" => student(shape, n - 1, [aux, dest, source], moves),
            "unswapped" => student(shape, n - 1, [source, dest, aux], moves),
            _ => {}
        }
    }
}

#[test]
fn classic_bugs_are_named() {
    let programs = [
        ("unswapped print second", Mistake::Classic(Bug::FirstCall)),
        ("first print unswapped", Mistake::Classic(Bug::SecondCall)),
        ("unswapped print unswapped", Mistake::BothCalls),
        ("second print first", Mistake::Classic(Bug::CallsExchanged)),
        ("print first second", Mistake::Classic(Bug::MoveFirst)),
        ("first second print", Mistake::Classic(Bug::MoveLast)),
        (
            "first print second silent",
            Mistake::Classic(Bug::BaseWithoutMove),
        ),
    ];
    for ((shape, bug), disks) in programs
        .into_iter()
        .flat_map(|program| [3, 4, 14].map(|disks| (program, disks)))
    {
        let mut moves = Vec::new();
        student(shape, disks, [Peg::A, Peg::C, Peg::B], &mut moves);
        let report = check(&printed(&moves, NAMED, LETTERS)).unwrap();
        assert_eq!(
            (
                name_of(&report.verdict),
                report.tower.disks().get(),
                report.bug
            ),
            ("illegal", disks, Some(bug)),
            "{shape}"
        );
        let unnamed = check(&format!(
            "{disks} disks\n{}",
            printed(&moves, "%f %t\n", DIGITS)
        ))
        .unwrap();
        assert_eq!(unnamed.bug, Some(bug), "{shape}");
    }
    let half_done = check("disk 1: A -> C\ndisk 2: A -> B\ndisk 3: A -> C\n").unwrap();
    assert_eq!(half_done.bug, Some(Mistake::Classic(Bug::NoSecondCall)));
    assert_eq!(
        check("disk 1: A -> C\ndisk 2: A -> B\ndisk 1: B -> B\n")
            .unwrap()
            .bug,
        None
    );
}
