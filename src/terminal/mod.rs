//! Takes over the terminal, runs the render loop, and gives the terminal back however that ends.

mod fault;
mod guard;
mod render_loop;
mod screen;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};

use guard::Guard;
use ratatui::layout::Position;

use crate::app::App;
use crate::app::keys::Key;
use crate::student::Study;
use crate::view::Mouse;

/// Why the render loop stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Quit,
    /// With the signal's number. A terminal that disappears counts as SIGHUP.
    Signal(u8),
    Panic(String),
}

const HANG_UP: Ending = Ending::Signal(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Input {
    Key(Key),
    Mouse(Mouse, Position),
}

/// What the other threads tell the render loop.
enum Message {
    Input(Input),
    /// The size has changed, or something else may have drawn on the screen.
    Repaint,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Continued,
    Study(Box<Study>),
    End(Ending),
}

/// How a recorder's thread reaches the render loop.
pub struct Courier(Sender<Message>);

impl Courier {
    pub fn deliver(&self, study: Study) {
        _ = self.0.send(Message::Study(Box::new(study)));
    }
}

/// `start` builds the app once panics are caught, since that starts a solver thread.
pub fn run(start: impl FnOnce(Courier) -> App, mouse: bool) -> io::Result<Ending> {
    let (sender, messages) = mpsc::channel();
    let first_panic = catch_panics(sender.clone());
    system::watch(sender.clone())?;
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut guard = Guard::enter(mouse)?;
        system::spawn_input(sender.clone())?;
        render_loop::run(&mut start(Courier(sender)), &mut guard, &messages)
    }));
    drop(panic::take_hook());
    match (first_panic.get(), outcome) {
        (Some(message), _) => Ok(Ending::Panic(message.clone())),
        (None, Ok(result)) => result,
        (None, Err(payload)) => panic::resume_unwind(payload),
    }
}

/// A panic on any thread ends the loop. Its message waits until the screen is restored.
fn catch_panics(sender: Sender<Message>) -> Arc<OnceLock<String>> {
    let first_panic: Arc<OnceLock<String>> = Arc::default();
    let record = Arc::clone(&first_panic);
    panic::set_hook(Box::new(move |info| {
        let message = record.get_or_init(|| info.to_string());
        _ = sender.send(Message::End(Ending::Panic(message.clone())));
    }));
    first_panic
}
