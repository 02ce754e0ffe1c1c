//! Signals and job control.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{io, process, thread};

use crossterm::terminal;
use rustix::process::{Signal, getpgrp, getpid, getsid, kill_current_process_group, kill_process};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::flag::register_conditional_shutdown;
use signal_hook::iterator::Signals;

use crate::tui::terminal::{ExitReason, Message};

const ENDING_SIGNALS: [i32; 4] = [SIGTERM, SIGINT, SIGHUP, SIGQUIT];
/// How long the render loop gets to end by itself after a signal. It cannot end
/// while it is writing to a stalled terminal.
const GRACE: Duration = Duration::from_secs(2);

/// Set while we are suspended and the shell has the terminal. There is nothing
/// to restore then, so a signal ends the process at once.
static IS_AWAY: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Starts the thread that reports signals.
pub fn watch(sender: Sender<Message>) -> io::Result<()> {
    for signal in ENDING_SIGNALS {
        register_conditional_shutdown(signal, 128 + signal, Arc::clone(&IS_AWAY))?;
    }
    let mut signals = Signals::new(
        ENDING_SIGNALS
            .into_iter()
            .chain([SIGTSTP, SIGCONT, SIGWINCH]),
    )?;
    thread::spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => _ = sender.send(Message::Suspend),
                SIGCONT => _ = sender.send(Message::Continued),
                SIGWINCH => _ = sender.send(Message::Repaint),
                _ => {
                    _ = sender.send(Message::End(ExitReason::Signal(signal as u8)));
                    thread::sleep(GRACE);
                    if !is_in_background() {
                        _ = terminal::disable_raw_mode();
                    }
                    process::exit(128 + signal);
                }
            }
        }
    });
    Ok(())
}

/// Whether there is a shell that could resume us after a suspend. A shell with
/// job control gives each job a process group of its own. Under `xterm -e` or
/// `ssh -t` we are in the group that leads the session instead.
pub fn has_shell() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

pub fn is_in_background() -> bool {
    tcgetpgrp(io::stdout()).is_ok_and(|group| group != getpgrp())
}

/// Stops until the shell resumes us. After Ctrl-Z the whole process group
/// stops, as it would outside raw mode. Otherwise a wrapper script would keep
/// running, and the shell would keep waiting for it.
pub fn suspend(by_key: bool) {
    stop_with(|| {
        if by_key {
            kill_current_process_group(Signal::STOP)
        } else {
            kill_process(getpid(), Signal::STOP)
        }
    });
}

/// Stops for as long as we are a background job, as after `&` or `bg`.
pub fn wait_for_foreground() {
    while is_in_background() {
        stop_with(|| kill_current_process_group(Signal::TTOU));
    }
}

fn stop_with(send: impl FnOnce() -> rustix::io::Result<()>) {
    IS_AWAY.store(true, Ordering::SeqCst);
    _ = send();
    // The shell's `kill` resumes a stopped job so that it can receive the signal.
    // Give the signal time to arrive.
    if is_in_background() {
        thread::sleep(Duration::from_millis(100));
    }
    IS_AWAY.store(false, Ordering::SeqCst);
}
