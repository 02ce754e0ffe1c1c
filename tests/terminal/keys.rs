//! No accident at the keyboard loses the class's place.

use std::thread::sleep;
use std::time::Duration;

use super::*;

/// A clicker's other buttons: `.`, `b`, F5, Shift-F5 and Esc.
const OTHER_BUTTONS: &str = ".b\x1b[15~\x1b[15;2~\x1b";

#[test]
fn no_part_of_an_escape_sequence_acts_as_a_key() {
    for (first, pause, second) in [
        ("\x1b\x1b[6~", 0, ""),
        ("\x1b", 5, "[6~"),
        ("\x1b", 300, "[6~"),
        ("\x1b[6", 100, "~"),
    ] {
        let mut terminal = start(&["-n", "4", "--at", "5"]);
        terminal.expect("Move 5/15").send(first);
        sleep(Duration::from_millis(pause));
        terminal.send(second).expect("Move 6/15");
    }
}

#[test]
fn esc_alone_is_still_a_key_and_a_paste_is_not() {
    let mut terminal = start(&["--at", "2"]);
    terminal
        .expect("? help")
        .send("g")
        .expect("Go to move")
        .send("\x1b");
    terminal.wait_until("the prompt to close", |terminal| {
        !terminal.screen().contains("Go to move")
    });
    terminal
        .send("\x1b[200~rm -r 5q\x1b[201~")
        .send(RIGHT)
        .expect("Move 3/7");
}

#[test]
fn the_keyboard_recovers_from_an_unfinished_sequence() {
    let broken = [
        "\x1b[?",
        "\x1b[<0;12",
        "\x1b[M ",
        "\x1b[?2026;2$y",
        "\x1b]11;rgb:00",
        "\x1b[200~half a paste",
    ];
    let mut terminals = broken.map(|_| start(&[]));
    terminals
        .iter_mut()
        .zip(broken)
        .for_each(|(terminal, bytes)| _ = terminal.expect("? help").send(bytes));
    sleep(Duration::from_millis(1500));
    for (terminal, bytes) in terminals.iter_mut().zip(broken) {
        terminal.send("n").expect("Move 3/7");
        assert_eq!(
            terminal.send(bytes).send("\x03").finish().code(),
            Some(0),
            "{bytes:?}"
        );
    }
}

#[test]
fn changing_the_disks_and_back_returns_to_the_same_place() {
    start(&["-n", "4", "--at", "5"])
        .expect("Move 5/15")
        .send("7")
        .expect("Move 0/127")
        .send("44")
        .expect("Move 5/15");
    let mut game = start(&["practice"]);
    game.expect("7 to go")
        .send("acabcbu")
        .expect("5 to go")
        .send("[")
        .expect("Disks 2")
        .send("]")
        .expect("5 to go");
    game.send("y")
        .expect("4 to go")
        .send("uuu")
        .expect("7 to go");
    start(&["predict"])
        .expect("Score 0/0")
        .send(END)
        .expect("Move 7/7")
        .send("]")
        .expect("Move 0/15")
        .send("[")
        .expect("Move 7/7");
}

#[test]
fn what_a_scramble_the_solver_or_a_restart_replaces_can_be_had_back() {
    let mut game = start(&["practice"]);
    game.expect("7 to go")
        .send("abac")
        .expect("Move 2")
        .send("x")
        .expect("the game before")
        .send("u")
        .expect("Move 2");
    game.send("rs")
        .expect("The solver")
        .send("sruyy")
        .expect("Disk 2 moved from A to C");
    let mut quiz = start(&["predict", "-n", "1"]);
    quiz.expect("Score 0/0")
        .send("ac\r")
        .expect("Score 1/1")
        .send("r")
        .expect("Score 0/0")
        .send(LEFT)
        .expect("Score 1/1");
}

#[test]
fn every_kind_of_clicker_gives_the_whole_lesson_whatever_else_is_pressed() {
    for (forward, back) in [(PAGE_DOWN, PAGE_UP), (RIGHT, LEFT), (DOWN, UP)] {
        let mut terminal = start(&["lesson"]);
        let opening = terminal.expect("? help").screen();
        let pages: usize = opening
            .split_once("Page 1/")
            .unwrap()
            .1
            .split_whitespace()
            .next()
            .unwrap()
            .parse()
            .unwrap();
        for page in 2..=pages {
            terminal
                .send(&format!("{OTHER_BUTTONS}{forward}"))
                .expect(&format!("Page {page}/"));
        }
        terminal
            .expect("the end of the second class")
            .send(&back.repeat(pages - 1))
            .expect("Page 1/");
    }
}

#[test]
fn a_student_plays_a_hands_on_page_by_letter_or_by_cursor() {
    let mut terminal = start(&["lesson", "--chapter", "2"]);
    terminal
        .expect("? help")
        .send(&RIGHT.repeat(5))
        .expect("7 to go")
        .send("ac")
        .expect("6 to go");
    terminal.send(" \t ").expect("5 to go");
}

#[test]
fn a_clicker_gets_past_an_answer_that_its_blank_button_began() {
    start(&["predict", "-n", "1"])
        .expect("Score 0/0")
        .send(&format!("b{PAGE_DOWN}{PAGE_DOWN}"))
        .expect("The answer");
}

#[test]
fn a_paused_picture_shows_the_move_that_it_counts() {
    let mut terminal = start(&["--ascii", "--speed", "0.1"]);
    let screen = terminal
        .expect("? help")
        .send("  ")
        .expect("Move 1/7")
        .expect("Paused")
        .screen();
    let column = screen.lines().find_map(|row| row.find("=1=")).unwrap();
    assert!(column > 80 * 2 / 3, "disk 1 is not on C:\n{screen}");
}

#[test]
fn an_ordinary_start_draws_nothing_before_the_move_that_was_asked_for() {
    let mut terminal = start(&["--disks", "4", "--at", "11"]);
    terminal.wait_until("the first frame", |terminal| {
        terminal.screen().contains("Move ")
    });
    assert!(
        terminal.screen().contains("Move 11/15"),
        "{}",
        terminal.screen()
    );
}
