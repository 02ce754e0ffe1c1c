//! Stopping, continuing and killing it, with a shell above and without.

use std::thread::sleep;
use std::time::Duration;

use rustix::termios::tcgetpgrp;

use super::*;

const KILL_AND_WAIT: &str =
    "p=$(jobs -p); kill %1; while kill -0 $p 2>&-; do sleep 0.1; done; echo gone $((6 * 7))\n";

/// An interactive shell in which `$P` is the program.
pub fn shell() -> Terminal {
    let bash = command("bash", &["--norc", "-i"])
        .env("PS1", "ready> ")
        .env("HISTFILE", "")
        .env("P", PROGRAM);
    let mut shell = Terminal::start(bash, 80, 24);
    shell.expect("ready> ");
    shell
}

fn signal_job(shell: &mut Terminal, signal: Signal) -> &mut Terminal {
    kill_process(tcgetpgrp(shell.pty.as_ref().unwrap()).unwrap(), signal).unwrap();
    shell.expect("Stopped")
}

fn foreground(shell: &mut Terminal) -> &mut Terminal {
    shell.send("fg\n").wait_until("the screen again", |shell| {
        modes(shell) == [true; 6] && !shell.screen().contains("Stopped")
    });
    shell
}

#[test]
fn ctrl_z_and_fg_work_also_through_a_wrapper() {
    let mut shell = shell();
    shell
        .send("sh -c '\"$P\" --at 2; echo status $?'\n")
        .expect("Move 2/7")
        .send("\x1a")
        .expect("Stopped");
    assert_eq!(modes(&shell)[1..4], [false; 3]);
    foreground(&mut shell)
        .expect("Move 2/7")
        .send("q")
        .expect("status 0");
}

#[test]
fn after_any_stop_fg_sets_every_mode_again() {
    for stop in [Signal::TSTP, Signal::STOP] {
        let mut shell = shell();
        signal_job(shell.send("\"$P\" --at 3\n").expect("Move 3/7"), stop);
        foreground(&mut shell).send(RIGHT).expect("Move 4/7");
    }
}

#[test]
fn the_time_spent_stopped_is_not_played() {
    let mut terminal = start(&["-n", "10", "--speed", "200"]);
    signal(
        terminal.expect("Paused").send(" ").expect("Playing"),
        Signal::STOP,
    );
    // Long enough for all 1,023 moves.
    sleep(Duration::from_millis(5200));
    signal(&terminal, Signal::CONT);
    terminal.send(" ").expect("Paused");
    assert!(
        !terminal.screen().contains("Move 1/1023"),
        "it ended, and Space began it again"
    );
}

#[test]
fn with_no_shell_above_nothing_stops_it() {
    for mut terminal in [start(&[]), script(r#""$0"; exit"#)] {
        terminal
            .expect("Move 0/7")
            .send("\x1a")
            .send(RIGHT)
            .expect("Move 1/7");
    }
    let mut terminal = start(&[]);
    signal(terminal.expect("Move 0/7"), Signal::TSTP);
    terminal
        .send(RIGHT)
        .expect("Move 1/7")
        .send(RIGHT)
        .expect("Move 2/7");
}

#[test]
fn a_job_that_is_away_can_be_killed() {
    shell()
        .send("\"$P\"\n")
        .expect("Move 0/7")
        .send("\x1a")
        .expect("Stopped")
        .send(KILL_AND_WAIT)
        .expect("gone 42");
    shell()
        .send("set -b; \"$P\" &\n")
        .expect("Stopped")
        .send(KILL_AND_WAIT)
        .expect("gone 42");
    let mut shell = shell();
    signal_job(shell.send("\"$P\"\n").expect("Move 0/7"), Signal::STOP)
        .send(KILL_AND_WAIT)
        .expect("gone 42");
    assert_eq!(modes(&shell)[1..4], [false; 3]);
}

#[test]
fn a_job_started_in_the_background_opens_on_fg() {
    foreground(shell().send("set -b; \"$P\" &\n").expect("Stopped"))
        .send(RIGHT)
        .expect("Move 1/7");
}
