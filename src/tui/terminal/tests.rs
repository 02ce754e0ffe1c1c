//! The render loop in a pseudo-terminal, with threads that misbehave. Each test starts this test
//! program again, to run [`screen`] alone.

use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{env, thread};

use tempfile::NamedTempFile;

use super::{ExitReason, Wake, run};
use crate::puzzle::Tower;
use crate::puzzle::testing::tower;
use crate::solver::{Procedure, Program, Trace};
use crate::tui::app::modes::Mode;
use crate::tui::app::modes::watch::Watch;
use crate::tui::app::playback::{Player, Speed};
use crate::tui::app::{Action, App, Appearance};

#[allow(dead_code)]
#[path = "../../../tests/support/pty.rs"]
mod pty;
use pty::Terminal;

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const END: &str = "\x1b[F";
/// Enough for a few moves.
const TRACES_BEFORE_HOLD: usize = 40;

/// A solver that stops after its first traces, for as long as the file `HOLD` exists. Then it
/// panics, if `PANIC` names it. `PANIC=render` makes the loop's own thread panic as it starts a second one.
fn held_solver(program: &Program, tower: Tower, wake: Wake) -> Receiver<Trace> {
    let panicking = env::var("PANIC").unwrap();
    assert!(
        panicking != "render" || tower.disks().get() == 6,
        "the render thread gave up"
    );
    let hold = env::var_os("HOLD").unwrap();
    let mut sent = 0;
    program.spawn(tower, move || {
        wake();
        sent += 1;
        while sent == TRACES_BEFORE_HOLD && Path::new(&hold).exists() {
            thread::sleep(Duration::from_millis(20));
        }
        assert!(
            panicking != "solver" || sent < TRACES_BEFORE_HOLD,
            "the solver thread gave up"
        );
    })
}

#[test]
#[ignore = "the other tests run it, in a terminal"]
fn screen() {
    let Ok(at) = env::var("AT") else { return };
    let start = |_| {
        let player = Player::new(
            Speed::new(env::var("SPEED").unwrap().parse().unwrap()).unwrap(),
            false,
        );
        let watch = Watch::of_textbook(&Procedure::default(), tower(6), player, 1);
        let mut app = App::new(
            Mode::Watch(Box::new(watch)),
            Procedure::default(),
            tower(6),
            Appearance::default(),
            1,
        );
        app.update(Action::Seek(at.parse().unwrap()));
        app
    };
    if let ExitReason::Panic(message) = run(start, held_solver, true).unwrap() {
        panic!("shown afterwards: {message}");
    }
}

/// The solver sends its first few moves, and then waits until the file is dropped.
fn start_held(at: &str, speed: &str, panicking: &str) -> (Terminal, NamedTempFile) {
    let hold = NamedTempFile::new().unwrap();
    let arguments = [
        "--exact",
        "tui::terminal::tests::screen",
        "--ignored",
        "--nocapture",
    ];
    let command = pty::command(env::current_exe().unwrap().to_str().unwrap(), &arguments);
    let command = command.env("HOLD", hold.path()).envs([
        ("AT", at),
        ("SPEED", speed),
        ("PANIC", panicking),
        ("RUST_BACKTRACE", "0"),
    ]);
    (Terminal::start(command, 80, 24), hold)
}

#[test]
fn a_panic_on_any_thread_is_shown_on_the_restored_screen() {
    for thread in ["render", "solver"] {
        let (mut terminal, hold) = start_held("0", "1", thread);
        terminal.expect("Move 0/63");
        assert!(terminal.emulator.screen().alternate_screen());
        if thread == "render" {
            terminal.send("5");
        }
        drop(hold);
        assert!(!terminal.finish().success());
        let screen = terminal.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert!(
            terminal
                .screen()
                .contains(&format!("the {thread} thread gave up")),
            "{}",
            terminal.screen()
        );
    }
}

#[test]
fn the_first_moves_play_while_the_rest_is_still_to_come() {
    let (mut terminal, hold) = start_held("0", "200", "");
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
        let (mut terminal, hold) = start_held(at, "1", "");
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
    let (mut terminal, hold) = start_held("0", "1", "");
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
    let (mut terminal, _hold) = start_held("0", "1", "");
    assert!(terminal.expect("Move 0/63").send("q").finish().success());
}
