//! Several runs in one output.

use super::*;
use crate::movelist::judge::{ListVerdict, Mistake};

#[test]
fn each_of_several_runs_is_judged() {
    let layouts = [
        ("n = %n\n", ""),
        ("", "\n"),
        ("Enter the number of disks: %n\n", "Total moves: %m\n"),
        ("%m\n", ""),
        ("", "Solved %n disks in %m moves\n"),
        ("Torre con %n discos\n", ""),
    ];
    for ((heading, footer), template) in layouts
        .into_iter()
        .flat_map(|layout| ["%f %t\n", "disk %d: %f -> %t\n"].map(|template| (layout, template)))
    {
        let run = |disks: u8, moves: &[Move]| {
            let fill = |text: &str| {
                text.replace("%n", &disks.to_string())
                    .replace("%m", &moves.len().to_string())
            };
            fill(heading) + &printed(moves, template, DIGITS) + &fill(footer)
        };
        let [one, two, three, four] =
            [1, 2, 3, 4].map(|disks| run(disks, &iterative_solution(tower(disks))));
        let report = check(&format!("{one}{two}{three}{four}")).unwrap();
        assert_eq!(
            (report.verdict, report.run, report.moves),
            (ListVerdict::Optimal, (4, 4), 15),
            "{heading}{template}{footer}"
        );
        let mut moves = iterative_solution(tower(3));
        moves.swap(2, 4);
        assert!(
            !summary(check(&format!("{two}{}{four}", run(3, &moves)))).starts_with("optimal"),
            "{heading}{template}{footer}"
        );
    }
    // A remark in the middle of one run does not end it.
    assert_eq!(
        summary(check(
            "A -> C\nA -> B\nC -> B\nhalf way there\nA -> C\nB -> A\nB -> C\nA -> C\n"
        )),
        "optimal 3"
    );
}

#[test]
fn runs_may_be_parted_by_boards_or_by_a_prompt_in_unknown_words() {
    let run = |disks: u8, [before, after]: [&str; 2]| {
        let boards = boards(disks, &iterative_solution(tower(disks)), "[%A] [%B] [%C]\n");
        let moves = solution(disks, "aro %d de %f a %t\n", DIGITS);
        before.replace("%B", &boards[0]) + &moves + &after.replace("%B", &boards[boards.len() - 1])
    };
    for layout in [
        ["%B", ""],
        ["", "%B"],
        ["%B", "%B"],
        ["Cuantos aros: ", "Fin\n"],
    ] {
        let report = check(&[2, 3, 4].map(|disks| run(disks, layout)).concat()).unwrap();
        assert_eq!(
            (report.verdict, report.run, report.moves),
            (ListVerdict::Optimal, (3, 3), 15),
            "{layout:?}"
        );
    }
}

#[test]
fn a_wrong_program_that_piles_its_disks_up_early_is_still_one_run() {
    for separator in [" ", "\n"] {
        let boards = ["[3, 2] [] [1]", "[3] [] [1, 2]"]
            .into_iter()
            .chain(["[] [] [1, 2, 3]"; 5]);
        let list: String = [1, 2, 1, 3, 1, 2, 1]
            .iter()
            .zip(boards)
            .map(|(disk, board)| format!("disk {disk}: A -> C{separator}{board}\n"))
            .collect();
        let report = check(&list).unwrap();
        assert_eq!(
            (report.run, report.bug),
            ((1, 1), Some(Mistake::BothCalls)),
            "{list}"
        );
    }
}

/// With so few moves, a line that comes once for each run is as frequent as a
/// trace.
#[test]
fn two_short_runs_are_parted_by_what_each_prints_around_its_moves() {
    let layouts = [
        ("", "None\n"),
        ("", "Time: 0.001 s\n"),
        ("Moving %n disks from A to C using B\n", ""),
        ("", "All disks moved from A to C\n"),
    ];
    for ((heading, footer), first) in layouts
        .into_iter()
        .cartesian_product([1, 2, 3])
        .chain([(("%n\n%m\n", ""), 3)])
    {
        let run = |disks: u8| {
            let heading = heading.replace("%n", &disks.to_string());
            heading.replace("%m", &((1 << disks) - 1).to_string())
                + &solution(disks, "%f -> %t\n", LETTERS)
                + footer
        };
        let list = run(first) + &run(first + 1);
        let report = check(&list).unwrap();
        assert_eq!(
            (report.verdict, report.run),
            (ListVerdict::Optimal, (2, 2)),
            "{list}"
        );
    }
}

#[test]
fn a_title_that_every_run_has_is_no_move() {
    let run = |disks: u8| {
        format!(
            "Tower of Hanoi: A -> C\n{}\n",
            solution(disks, "%f -> %t\n", LETTERS)
        )
    };
    assert_eq!(summary(check(&[2, 3, 4].map(run).concat())), "optimal 4");
}

#[test]
fn a_time_between_runs_is_no_broken_move() {
    let run = |disks: u8| solution(disks, "%d: %f -> %t\n", DIGITS) + "Time: 0.001 s\n";
    assert_eq!(summary(check(&[3, 4, 5].map(run).concat())), "optimal 5");
}

#[test]
fn a_finished_tower_of_one_disk_is_not_the_start_of_the_next_run() {
    let list = "A -> C\n[] [] [1]\nA -> B\nA -> C\nB -> C\n[] [] [2, 1]\n";
    assert_eq!(summary(check(list)), "optimal 2");
}
