//! The real binary in a pseudo-terminal.
#![cfg(unix)]

mod debug;
mod endings;
mod environment;
mod jobs;
mod keys;
#[path = "../support/pty.rs"]
mod pty;
mod screens;
#[path = "../support/tools.rs"]
mod tools;

use pty::{Terminal, command};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};
use vt100::MouseProtocolMode;

const PROGRAM: &str = env!("CARGO_BIN_EXE_hanoi-tui");
const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";
const END: &str = "\x1b[F";

fn start(arguments: &[&str]) -> Terminal {
    Terminal::start(command(PROGRAM, arguments), 80, 24)
}

/// Runs a shell script in which `$0` is the program.
fn script(text: &str) -> Terminal {
    Terminal::start(command("sh", &["-c", text, PROGRAM]), 80, 24)
}

/// Raw mode, the alternate screen, a hidden cursor, mouse reports, marked
/// pastes and no wrapping.
fn modes(terminal: &Terminal) -> [bool; 6] {
    let screen = terminal.emulator.screen();
    let output = String::from_utf8_lossy(&terminal.output);
    let cooked = LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
    [
        !tcgetattr(terminal.pty.as_ref().unwrap())
            .unwrap()
            .local_modes
            .contains(cooked),
        screen.alternate_screen(),
        screen.hide_cursor(),
        screen.mouse_protocol_mode() != MouseProtocolMode::None,
        screen.bracketed_paste(),
        output.rfind("\x1b[?7l") > output.rfind("\x1b[?7h"),
    ]
}

fn signal(terminal: &Terminal, signal: Signal) {
    kill_process(Pid::from_child(&terminal.child), signal).unwrap();
}
