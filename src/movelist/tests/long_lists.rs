//! Lists that go on past the sample from which their format is worked out.

use fastrand::Rng;

use super::*;
use crate::movelist::Attempt;
use crate::movelist::read::Pattern;

/// The outcome, and each move with its line.
fn read(list: &str) -> (String, Vec<(Attempt, u64)>) {
    let mut moves = Vec::new();
    let outcome = judge(list.as_bytes(), &options(), None, |entry| {
        moves.push((entry.attempt, entry.source().line))
    });
    (summary(outcome), moves)
}

/// `_` stands for the spaces.
fn unevenly(list: &str, random: &mut Rng) -> String {
    list.split_inclusive('_')
        .map(|part| part.replace('_', &" ".repeat(random.usize(1..200))))
        .collect()
}

#[test]
fn two_moves_on_a_line_after_the_sample_are_both_read_and_the_footer_is_not() {
    let lines = solution(13, "%f -> %t\n", LETTERS);
    let joined = |(index, line): (usize, &str)| match index {
        5000 => line.replace('\n', " "),
        6000 => line.replace('\n', "; "),
        _ => line.to_owned(),
    };
    let list: String = lines
        .split_inclusive('\n')
        .enumerate()
        .map(joined)
        .collect();
    assert_eq!(
        read(&format!("{list}All disks moved, A -> C\n")).0,
        "optimal 13"
    );
}

#[test]
fn a_board_may_begin_on_the_line_where_the_one_before_it_ends() {
    let stacks = boards(7, &iterative_solution(tower(7)), "[%A]\n[%B]\n[%C]\n").concat();
    let joined =
        |(index, line): (usize, &str)| line.replace('\n', if index % 7 == 0 { " " } else { "\n" });
    assert_eq!(
        read(
            &stacks
                .split_inclusive('\n')
                .enumerate()
                .map(joined)
                .collect::<String>()
        )
        .0,
        "optimal 7"
    );
}

#[test]
fn a_number_that_the_pattern_spells_out_must_match() {
    let list = solution(4, "1: %f -> %t\n", LETTERS).replace("1: B -> C\n1: A", "2: B -> C\n1: A");
    let pattern = Pattern::new("1: {from} -> {to}", &[]).ok();
    let fault = check_with(
        &format!("1: A -> C\n1: C -> A\n{list}"),
        &Options {
            pattern,
            ..options()
        },
    );
    assert_eq!(summary(fault), "NotThePattern at 5");
}

#[test]
fn a_last_move_that_is_left_over_from_a_block_of_lines_is_no_title() {
    let template = "disk: %d\nfrom:_%f\nto: %t\n\n";
    for blank_lines in 0..8 {
        let list =
            "\n".repeat(blank_lines) + &solution(7, template, LETTERS) + "Fin del juego\n\n\n\n";
        assert_eq!(
            read(&unevenly(&list, &mut Rng::with_seed(3))).0,
            "optimal 7",
            "{blank_lines}"
        );
    }
}

#[test]
fn a_broken_move_is_seen_among_commentary() {
    let list = solution(
        5,
        "  DEBUG n=%d from=%f to=%t\nMove disk %d from %f to %t\n",
        LETTERS,
    );
    assert_eq!(summary(check(&list)), "optimal 5");
    let broken = list.replace("Move disk 5 from A to C", "Move disk 5 from A to");
    assert_eq!(check(&broken).unwrap_err().source.unwrap().line, 32);
}

#[test]
fn a_long_list_reads_the_same_however_it_is_spaced() {
    for template in [
        "%i. disk %d:_%f -> %t\n",
        "%f_%t\n",
        "(%f,_%t), ",
        " {\n  \"from\":_%f,\n  \"to\": %t\n },\n",
    ] {
        let list = solution(13, template, DIGITS);
        let even = read(&list.replace('_', " "));
        assert_eq!(even.0, "optimal 13", "{template}");
        assert!(
            even == read(&unevenly(&list, &mut Rng::with_seed(1))),
            "{template}"
        );
    }
}

#[test]
fn boards_and_commentary_are_read_however_they_are_spaced() {
    let layouts = [
        ("", "[%A]_[%B] [%C]\n"),
        ("Step %i\n", "Peg 1: %A\nPeg 2: %B\nPeg_3: %C\n\n"),
        ("", "[\n [\n%A\n ],_\n [\n%B\n ],\n [%C]\n],\n"),
        ("%f ->_%t", " [%A] [%B] [%C]\n"),
        ("Move disk %d from_%f to %t\n", "A: [%A] B: [%B] C: [%C]\n"),
        ("DEBUG n=%d from=%f to=%t\n%f ->_%t\n", "-----\n"),
    ];
    let moves = iterative_solution(tower(7));
    for (template, board) in layouts {
        let list = among_moves(&moves, template, &boards(7, &moves, board)[..]);
        let even = read(&list.replace('_', " "));
        assert_eq!(even.0, "optimal 7", "{template}{board}");
        assert!(
            even == read(&unevenly(&list, &mut Rng::with_seed(2))),
            "{template}{board}"
        );
    }
}
