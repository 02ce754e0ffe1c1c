//! A program running in a pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::num::NonZero;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use pty_process::Size;
use pty_process::blocking::{Command, Pty};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Only a failure keeps a terminal open this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Terminal {
    /// `None` once the terminal has been closed.
    pub pty: Option<Pty>,
    pub child: Child,
    pub emulator: vt100::Parser,
    /// Everything that the program has written.
    pub output: Vec<u8>,
    pub started: Instant,
}

/// A command with the same environment on every machine.
pub fn command(program: &str, arguments: &[&str]) -> Command {
    Command::new(program)
        .args(arguments)
        .env("TERM", "xterm-256color")
        .env("LC_ALL", "C.UTF-8")
        .env_remove("NO_COLOR")
        .env_remove("COLORTERM")
        .env_remove("LANGUAGE")
}

/// A window can be 0x0, but the emulator cannot.
pub fn cells(count: u16) -> NonZero<u16> {
    NonZero::new(count).unwrap_or(NonZero::<u16>::MIN)
}

impl Terminal {
    pub fn start(command: Command, columns: u16, rows: u16) -> Terminal {
        let (pty, pts) = pty_process::blocking::open().unwrap();
        pty.resize(Size::new(rows, columns)).unwrap();
        let emulator = vt100::Parser::new(cells(rows), cells(columns), 0);
        let started = Instant::now();
        Terminal {
            child: command.spawn(pts).unwrap(),
            pty: Some(pty),
            emulator,
            output: Vec::new(),
            started,
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Terminal {
        self.pty
            .as_mut()
            .unwrap()
            .write_all(keys.as_bytes())
            .unwrap();
        self
    }

    /// Takes in the next output, and returns when it came. `None` if nothing
    /// comes in time.
    pub fn receive(&mut self, timeout: Duration) -> Option<Instant> {
        let pty = self.pty.as_mut()?;
        poll(
            &mut [PollFd::new(&*pty, PollFlags::IN)],
            Some(&Timespec::try_from(timeout).unwrap()),
        )
        .ok()
        .filter(|&ready| ready > 0)?;
        let arrived = Instant::now();
        let mut chunk = [0; 1 << 16];
        let count = pty.read(&mut chunk).ok().filter(|&count| count > 0)?;
        self.emulator.process(&chunk[..count]);
        self.output.extend_from_slice(&chunk[..count]);
        Some(arrived)
    }

    pub fn screen(&self) -> String {
        let screen = self.emulator.screen();
        screen
            .rows(0, screen.size().1.get())
            .collect::<Vec<String>>()
            .join("\n")
    }

    /// Returns when the output that met the condition arrived.
    pub fn wait_until(
        &mut self,
        what: &str,
        mut condition: impl FnMut(&mut Terminal) -> bool,
    ) -> Instant {
        let deadline = self.started + PATIENCE;
        let mut arrived = Instant::now();
        while !condition(self) {
            assert!(
                Instant::now() < deadline,
                "waited in vain for {what}; the screen is:\n{}",
                self.screen()
            );
            arrived = self.receive(Duration::from_millis(10)).unwrap_or(arrived);
        }
        arrived
    }

    pub fn expect(&mut self, text: &str) -> &mut Terminal {
        self.wait_until(text, |terminal| terminal.screen().contains(text));
        self
    }

    /// Waits for the program to end, and takes in its last output.
    pub fn finish(&mut self) -> ExitStatus {
        self.wait_until("the program to end", |terminal| {
            terminal.child.try_wait().unwrap().is_some()
        });
        while self.receive(Duration::from_millis(20)).is_some() {}
        self.child.wait().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
