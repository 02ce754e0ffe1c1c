//! Waits for a message or the next frame, whichever comes first. Paused, it waits for ever.

use std::io;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::guard::Guard;
use super::screen::Screen;
use super::{Ending, HANG_UP, Input, Message, fault, system};
use crate::app::{App, Request};
use crate::view::{Hotspots, Mouse, Pointer};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Waking later than this means that we were stopped or asleep, which does not count as playing.
const LATEST: Duration = Duration::from_millis(500);

pub fn run(app: &mut App, guard: &mut Guard, messages: &Receiver<Message>) -> io::Result<Ending> {
    // The theme decides about colour. `NO_COLOR` has had its say in choosing the theme.
    crossterm::style::force_color_output(true);
    let (screen, hotspots, pointer) = Default::default();
    match (RenderLoop {
        app,
        guard,
        screen,
        hotspots,
        pointer,
        clock: Instant::now(),
    })
    .run(messages)
    {
        Err(error) if system::is_hang_up(&error) => Ok(HANG_UP),
        outcome => outcome,
    }
}

struct RenderLoop<'a> {
    app: &'a mut App,
    guard: &'a mut Guard,
    screen: Screen,
    hotspots: Hotspots,
    pointer: Pointer,
    /// The time that the app has been brought up to.
    clock: Instant,
}

impl RenderLoop<'_> {
    fn run(&mut self, messages: &Receiver<Message>) -> io::Result<Ending> {
        self.screen.reset(system::size()?);
        loop {
            self.hotspots = self.screen.draw(self.app)?;
            let earliest = self.clock + FRAME;
            let mut due = self
                .app
                .next_change()
                .map(|wait| earliest.max(self.clock + wait));
            // Every key is acted on as it comes, but however many come there is one frame for them
            // all.
            while let Some(message) = receive(messages, due) {
                self.catch_up();
                if let Some(ending) = self.handle(message)? {
                    return Ok(ending);
                }
                due = Some(earliest);
                if self.clock > earliest + FRAME {
                    break;
                }
            }
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        let now = Instant::now();
        let most = self.app.next_change().unwrap_or_default() + LATEST;
        self.app.advance(most.min(now - self.clock));
        self.clock = now;
    }

    fn handle(&mut self, message: Message) -> io::Result<Option<Ending>> {
        match message {
            Message::Input(Input::Key(key)) => {
                fault::panic_if_asked("render");
                match self.app.press(key) {
                    Some(Request::Quit) => return Ok(Some(Ending::Quit)),
                    Some(Request::Suspend) => self.suspend(true)?,
                    Some(Request::Repaint) => self.screen.reset(system::size()?),
                    None => {}
                }
            }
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
            Message::Study(study) => self.app.receive(*study),
            Message::End(ending) => return Ok(Some(ending)),
        }
        Ok(None)
    }

    fn suspend(&mut self, by_key: bool) -> io::Result<()> {
        if !system::has_shell() {
            return Ok(());
        }
        self.guard.leave();
        system::suspend(by_key);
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
