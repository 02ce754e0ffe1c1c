//! The screen works while the solver thread is held back. Only a debug build
//! can hold it.
#![cfg(debug_assertions)]

use std::time::Duration;

use tempfile::NamedTempFile;

use super::*;

/// The solver sends its first few moves, and then waits until the file is
/// dropped.
fn start_held(arguments: &[&str]) -> (Terminal, NamedTempFile) {
    let hold = NamedTempFile::new().unwrap();
    let command = command(PROGRAM, arguments).env("HANOI_TUI_HOLD_SOLVER", hold.path());
    (Terminal::start(command, 80, 24), hold)
}

#[test]
fn the_first_moves_play_while_the_rest_is_still_to_come() {
    let (mut terminal, hold) = start_held(&["--disks", "6", "--speed", "200"]);
    terminal.expect("Move 0/63").expect("Paused");
    terminal.send(RIGHT).expect("Move 1/63");
    terminal.send("\t").expect("[Tree]");
    terminal.send(" ").expect("Move 8/63").expect("Playing");
    while terminal.receive(Duration::from_millis(300)).is_some() {}
    assert!(
        terminal.screen().contains("Move 8/63"),
        "{}",
        terminal.screen()
    );
    drop(hold);
    terminal.expect("Move 63/63").expect("Solved");
}

#[test]
fn a_jump_past_what_has_arrived_is_made_when_the_moves_come() {
    for (at, keys, reached) in [
        ("0", END, "Move 63/63"),
        ("0", "g40\r", "Move 40/63"),
        ("50", "", "Move 50/63"),
        ("50", LEFT, "Move 49/63"),
    ] {
        let (mut terminal, hold) = start_held(&["--disks", "6", "--at", at]);
        // The faster speed shows that the keys before it have been read.
        terminal
            .expect("Move 0/63")
            .send(keys)
            .send("+")
            .expect("2 moves/s")
            .expect("Move 0/63");
        drop(hold);
        terminal.expect(reached);
    }
}

#[test]
fn a_jump_that_is_waiting_is_kept_with_its_number_of_disks() {
    let (mut terminal, hold) = start_held(&["--disks", "6"]);
    terminal
        .expect("Move 0/63")
        .send(END)
        .send("5")
        .expect("Move 0/31");
    drop(hold);
    terminal.send("6").expect("Move 63/63");
}

#[test]
fn it_can_be_quit_while_the_solver_is_held() {
    let (mut terminal, _hold) = start_held(&["--disks", "6"]);
    assert!(terminal.expect("Move 0/63").send("q").finish().success());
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
