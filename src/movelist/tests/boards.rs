//! Printed boards, alone and among moves.

use super::*;

#[test]
fn boards_alone_are_read_from_their_differences() {
    let forms = [
        "[%A] [%B] [%C]\n",
        "{'C': [%C], 'A': [%A], 'B': [%B]}\n",
        "A: [%A]\nB: [%B]\nC: [%C]\n\n",
        "Peg 1: %A\nPeg 2: %B\nPeg 3: %C\n",
        "Source [%A] Helper [%B] Target [%C]\n",
        "Rod A: %A\nRod B: %B\nRod C: %C\n---\n",
        "a = {%A}\nb = {%B}\nc = {%C}\n",
        "Torre 1: %A\nTorre 2: %B\nTorre 3: %C\n",
        "[[%A], [%B], [%C]], ",
        "[\n [\n%A\n ],\n [\n%B\n ],\n [%C]\n],\n",
    ];
    for (format, disks) in forms
        .into_iter()
        .flat_map(|format| [1, 2, 3, 6, 12].map(|disks| (format, disks)))
    {
        let mut boards = boards(disks, &iterative_solution(tower(disks)), format);
        assert_eq!(
            summary(check(&boards.concat())),
            format!("optimal {disks}"),
            "{format}"
        );
        assert_eq!(
            summary(check(&boards[1..].concat())),
            format!("optimal {disks}"),
            "{format}"
        );
        if disks > 2 {
            assert_eq!(
                summary(check(&boards[..5].concat())),
                format!("unfinished {disks}"),
                "{format}"
            );
            boards.remove(2);
            assert!(
                summary(check(&boards.concat())).starts_with("BoardsApart"),
                "{format}"
            );
        }
    }
    assert_eq!(
        summary(check("[2, 1] [] []\n[2] [] [1]\n[] [] [1, 2]\n")),
        "illegal 2"
    );
}

#[test]
fn a_step_and_its_disk_above_each_board_are_not_two_pegs() {
    for disks in 1..=3 {
        let moves = iterative_solution(tower(disks));
        let boards = boards(disks, &moves, "Source: %A\nTarget: %C\nSpare: %B\n\n");
        let steps = (1..)
            .zip(&moves)
            .map(|(step, made)| format!("Step {step}: disk {}\n{}", made.disk, boards[step]));
        let list = boards[0].clone() + &steps.collect::<String>();
        assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
    }
}

#[test]
fn a_board_on_the_line_of_its_move_is_passed_over() {
    for (format, disks) in [" [%A] [%B] [%C]\n", ": A=[%A] B=[%B] C=[%C]\n"]
        .into_iter()
        .flat_map(|format| [1, 2, 3, 5].map(|disks| (format, disks)))
    {
        let moves = iterative_solution(tower(disks));
        let lines = moves
            .iter()
            .zip(&boards(disks, &moves, format)[1..])
            .map(|(made, board)| format!("{} -> {}{board}", made.from, made.to))
            .collect::<String>();
        assert_eq!(
            summary(check(&lines)),
            format!("optimal {disks}"),
            "{lines}"
        );
    }
}

#[test]
fn a_numbered_peg_and_its_disks_are_not_a_move() {
    let boards = "Pino 1:[1]\nPino 2:[]\nPino 3:[]\nPino 1:[]\nPino 2:[]\nPino 3:[1]\n";
    assert_eq!(summary(check(boards)), "optimal 1");
}

#[test]
fn a_title_that_names_two_pegs_does_not_hide_boards_or_moves_across_lines() {
    let moves = iterative_solution(tower(3));
    for list in [
        boards(3, &moves, "[%A] [%B] [%C]\n").concat(),
        printed(&moves, "From: %f\nTo: %t\n", LETTERS),
    ] {
        assert_eq!(
            summary(check(&format!("Going from A to C\n{list}"))),
            "optimal 3",
            "{list}"
        );
    }
}

#[test]
fn a_0_is_a_disk_only_if_it_is_always_on_one_peg() {
    for disks in 2..=6 {
        let moves = iterative_solution(tower(disks));
        let usual = boards(disks, &moves, "[[%A], [%B], [%C]]\n");
        let lowered = |text: &String| {
            (1..=disks).fold(text.clone(), |text, disk| {
                text.replace(&disk.to_string(), &(disk - 1).to_string())
            })
        };
        let from_zero: Vec<String> = usual.iter().map(lowered).collect();
        let with_zeros = usual.concat().replace("[]", "[0]");
        for list in [
            from_zero.concat(),
            among_moves(&moves, "%f -> %t\n", &from_zero),
            with_zeros,
        ] {
            assert_eq!(summary(check(&list)), format!("optimal {disks}"), "{list}");
        }
    }
}

#[test]
fn the_first_board_may_follow_a_prompt_on_its_line() {
    let boards = boards(
        3,
        &iterative_solution(tower(3)),
        "Rod A: %A\nRod B: %B\nRod C: %C\n",
    );
    assert_eq!(
        summary(check(&format!("Enter n: {}", boards[1..].concat()))),
        "optimal 3"
    );
}
