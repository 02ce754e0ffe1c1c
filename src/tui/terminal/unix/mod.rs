//! The terminal on Unix: its bytes, its signals and job control.

mod decoder;
mod job;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use decoder::Decoder;
pub use job::{has_shell, is_in_background, suspend, wait_for_foreground, watch};
use ratatui::layout::Size;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::termios::tcgetwinsize;

use super::{HANG_UP, Message};

/// Starts the thread that reads keys and the mouse. It also reports a hang-up,
/// as SIGHUP may never come.
pub fn spawn_input(sender: Sender<Message>) -> io::Result<()> {
    let keyboard = match io::stdin() {
        stdin if stdin.is_terminal() => File::from(stdin.as_fd().try_clone_to_owned()?),
        _ => File::open("/dev/tty")?,
    };
    thread::spawn(move || {
        let mut decoder = Decoder::default();
        let mut buffer = [0; 4096];
        while let Some(count) = read_by(decoder.deadline(), &keyboard, &mut buffer) {
            for input in decoder.decode(&buffer[..count], Instant::now()) {
                _ = sender.send(Message::Input(input));
            }
        }
        _ = sender.send(Message::End(HANG_UP));
    });
    Ok(())
}

/// Reads what arrives by the deadline, and returns the number of bytes. `None`
/// if the terminal has gone.
fn read_by(deadline: Option<Instant>, mut keyboard: &File, buffer: &mut [u8]) -> Option<usize> {
    let wait = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let wait = wait.and_then(|wait| Timespec::try_from(wait).ok());
    // macOS cannot poll `/dev/tty` and returns at once, so there the read does the
    // waiting.
    match poll(&mut [PollFd::new(keyboard, PollFlags::IN)], wait.as_ref()) {
        Ok(0) | Err(Errno::INTR) => Some(0),
        // In the background, the keys belong to the shell, and reading them would get us stopped.
        _ if is_in_background() => {
            thread::sleep(Duration::from_millis(50));
            Some(0)
        }
        _ => match keyboard.read(buffer) {
            Err(error)
                if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
            {
                Some(0)
            }
            outcome => outcome.ok().filter(|&count| count > 0),
        },
    }
}

/// The window's size. crossterm's own function would start `tput` when the
/// window is 0x0.
pub fn size() -> io::Result<Size> {
    let size = tcgetwinsize(io::stdout())?;
    Ok(Size::new(size.ws_col, size.ws_row))
}

/// Turns bracketed paste and mouse reports on or off. Bracketed paste keeps
/// pasted text from running as keys. crossterm's own mouse command would wake
/// us for every movement of the pointer.
pub fn set_reports(out: &mut impl Write, mouse: bool, on: bool) -> io::Result<()> {
    let modes: &[u16] = if mouse {
        &[2004, 1000, 1002, 1006]
    } else {
        &[2004]
    };
    modes
        .iter()
        .try_for_each(|mode| write!(out, "\x1b[?{mode}{}", if on { 'h' } else { 'l' }))
}

/// Whether a failed write means that the terminal has gone away.
pub fn is_hang_up(error: &io::Error) -> bool {
    matches!(
        Errno::from_io_error(error),
        Some(Errno::IO | Errno::NXIO | Errno::PIPE)
    )
}
