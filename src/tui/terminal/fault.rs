//! Lets the tests make a debug build misbehave. Release builds have none of
//! this.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, thread};

/// How many traces a solver that is held back may send: enough for a few moves.
const TRACES_BEFORE_HOLD: usize = 40;

/// Panics if `HANOI_TUI_PANIC` names this thread.
pub fn panic_if_asked(thread: &str) {
    if cfg!(debug_assertions) && env::var_os("HANOI_TUI_PANIC").is_some_and(|asked| asked == thread)
    {
        panic!("the {thread} thread was asked to panic");
    }
}

/// A function for a solver thread to call after each trace. If
/// `HANOI_TUI_HOLD_SOLVER` names a file, the thread stops after its first
/// traces for as long as that file exists.
pub fn solver_brake() -> impl FnMut() + Send {
    let hold_file: Option<PathBuf> = if cfg!(debug_assertions) {
        env::var_os("HANOI_TUI_HOLD_SOLVER").map(PathBuf::from)
    } else {
        None
    };
    let mut sent: usize = 0;
    move || {
        sent += 1;
        while sent == TRACES_BEFORE_HOLD && hold_file.as_ref().is_some_and(|file| file.exists()) {
            thread::sleep(Duration::from_millis(20));
        }
    }
}
