//! The render loop. It sleeps until a message comes or the next frame is due.
//! While nothing moves, no frame is due.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::guard::TerminalGuard;
use super::screen::Screen;
use super::solver_link::SolverLink;
use super::{ExitReason, HANG_UP, Input, Message, system};
use crate::student::runner;
use crate::tui::app::{App, Request};
use crate::tui::view::{Hotspots, Mouse, Pointer};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// How long a frame is put off for a run that is still arriving. The solver
/// needs only milliseconds, so an ordinary start never shows half a tree. Keys
/// are handled meanwhile.
const SOLVER_GRACE: Duration = Duration::from_millis(250);

/// If the loop wakes this much later than planned, the process was stopped or
/// the computer slept. That time does not count as playing.
const MAX_LATENESS: Duration = Duration::from_millis(500);

pub fn run(
    app: &mut App,
    guard: &mut TerminalGuard,
    solver: SolverLink,
    messages: &Receiver<Message>,
) -> io::Result<ExitReason> {
    // The theme alone decides about colour. `NO_COLOR` has been respected already,
    // in choosing the theme.
    crossterm::style::force_color_output(true);
    let now = Instant::now();
    let mut render_loop = RenderLoop {
        app,
        guard,
        solver,
        screen: Screen::default(),
        hotspots: Hotspots::default(),
        pointer: Pointer::default(),
        clock: now,
        earliest_frame: now,
        has_changed: true,
        solving_since: None,
    };
    match render_loop.run(messages) {
        Err(error) if system::is_hang_up(&error) => Ok(HANG_UP),
        outcome => outcome,
    }
}

struct RenderLoop<'a> {
    app: &'a mut App,
    guard: &'a mut TerminalGuard,
    solver: SolverLink,
    screen: Screen,
    hotspots: Hotspots,
    pointer: Pointer,
    /// The time that the app has been brought up to.
    clock: Instant,
    /// No frame is drawn before this, which keeps to 60 a second.
    earliest_frame: Instant,
    /// A message has been handled since the last frame.
    has_changed: bool,
    /// When the solver thread began the run that is still arriving, if one is.
    solving_since: Option<Instant>,
}

impl RenderLoop<'_> {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<ExitReason> {
        self.screen.reset(system::size()?);
        self.receive_traces();
        loop {
            let message = receive(messages, self.frame_due());
            self.catch_up();
            if let Some(message) = message {
                if let Some(reason) = self.handle(message)? {
                    return Ok(reason);
                }
                self.receive_traces();
                self.has_changed = true;
                // A burst of keys shares one frame, but cannot put it off for long.
                let is_overdue = self.frame_due().is_some_and(|due| self.clock > due + FRAME);
                if !is_overdue {
                    continue;
                }
            }
            self.hotspots = self.screen.draw(self.app)?;
            self.earliest_frame = self.clock + FRAME;
            self.has_changed = false;
        }
    }

    /// When to draw next. `None` if nothing will change until a message comes.
    fn frame_due(&self) -> Option<Instant> {
        let mut due = self.earliest_frame;
        if !self.has_changed {
            due = due.max(self.clock + self.app.next_change()?);
        }
        if let Some(since) = self.solving_since {
            due = due.max(since + SOLVER_GRACE);
        }
        Some(due)
    }

    fn receive_traces(&mut self) {
        self.solver.deliver_traces(self.app);
        if self.app.is_solving() {
            self.solving_since.get_or_insert(self.clock);
        } else {
            self.solving_since = None;
        }
    }

    /// Tells the app how much time has passed.
    fn catch_up(&mut self) {
        let now = Instant::now();
        let most = self.app.next_change().unwrap_or_default() + MAX_LATENESS;
        self.app.advance(most.min(now - self.clock));
        self.clock = now;
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<ExitReason>> {
        match message {
            Message::Input(Input::Key(key)) => match self.app.press(key) {
                Some(Request::Quit) => return Ok(Some(ExitReason::Quit)),
                Some(Request::Suspend) => self.suspend(true)?,
                Some(Request::Repaint) => self.screen.reset(system::size()?),
                None => {}
            },
            Message::Input(Input::Mouse(mouse, position)) => {
                match self.pointer.action(mouse, position, &self.hotspots) {
                    action if mouse == Mouse::Press => self.app.click(action),
                    Some(action) => _ = self.app.update(action),
                    None => {}
                }
            }
            Message::Repaint => self.screen.reset(system::size()?),
            #[cfg(unix)]
            Message::Suspend => self.suspend(false)?,
            #[cfg(unix)]
            Message::Continued => self.take_terminal()?,
            // The traces are taken after every message, whatever it is.
            Message::TracesReady => {}
            Message::Debug(update) => self.app.receive(update),
            Message::End(reason) => return Ok(Some(reason)),
        }
        Ok(None)
    }

    fn suspend(&mut self, by_key: bool) -> io::Result<()> {
        if !system::has_shell() {
            return Ok(());
        }
        self.guard.leave();
        runner::while_paused(|| system::suspend(by_key));
        self.take_terminal()
    }

    fn take_terminal(&mut self) -> io::Result<()> {
        self.guard.take()?;
        self.clock = Instant::now();
        self.screen.reset(system::size()?);
        Ok(())
    }
}

/// The next message, unless `deadline` comes first.
fn receive(messages: &Receiver<Message>, deadline: Option<Instant>) -> Option<Message> {
    let received = match deadline {
        Some(deadline) => messages.recv_timeout(deadline.saturating_duration_since(Instant::now())),
        None => messages.recv().map_err(RecvTimeoutError::from),
    };
    match received {
        Ok(message) => Some(message),
        Err(RecvTimeoutError::Timeout) => None,
        Err(RecvTimeoutError::Disconnected) => Some(Message::End(HANG_UP)),
    }
}
