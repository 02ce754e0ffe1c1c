//! Switches the terminal's modes on, and off again when it is dropped.

use std::io::{self, Write};
use std::mem;

use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, queue};

use super::system;

pub struct TerminalGuard {
    mouse: bool,
    has_screen: bool,
}

impl TerminalGuard {
    pub fn enter(mouse: bool) -> io::Result<TerminalGuard> {
        let mut guard = TerminalGuard {
            mouse,
            has_screen: false,
        };
        guard.take()?;
        Ok(guard)
    }

    /// Sets every mode afresh, since a shell may have had the terminal while we
    /// were stopped.
    pub fn take(&mut self) -> io::Result<()> {
        self.leave();
        system::wait_for_foreground();
        // crossterm ignores a request for raw mode while it believes that raw mode is
        // on, so turn it off first.
        _ = terminal::disable_raw_mode();
        terminal::enable_raw_mode()?;
        self.has_screen = true;
        let mut out = io::stdout().lock();
        // Without wrapping, a frame drawn for a larger window cannot scroll the screen.
        queue!(out, EnterAlternateScreen, cursor::Hide, DisableLineWrap)?;
        system::set_reports(&mut out, self.mouse, true)?;
        out.flush()
    }

    /// Restores the terminal. Errors are ignored: the terminal may be gone, and
    /// then there is nobody to tell.
    pub fn leave(&mut self) {
        if !mem::take(&mut self.has_screen) {
            return;
        }
        let mut out = io::stdout().lock();
        _ = system::set_reports(&mut out, self.mouse, false);
        // Clear first, or on a terminal with no alternate screen the board would stay
        // behind the prompt.
        _ = queue!(
            out,
            SetAttribute(Attribute::Reset),
            Clear(ClearType::All),
            cursor::MoveTo(0, 0)
        );
        _ = queue!(out, EnableLineWrap, LeaveAlternateScreen, cursor::Show);
        _ = out.flush();
        // A background job that changes the terminal's modes is stopped by the system,
        // so leave them alone.
        if !system::is_in_background() {
            _ = terminal::disable_raw_mode();
        }
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        self.leave();
    }
}
