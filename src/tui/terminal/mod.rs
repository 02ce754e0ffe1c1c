//! Takes over the terminal, runs the render loop, and gives the terminal back
//! however that ends.
//!
//! The render loop sleeps on one channel of [`Message`]s. The input thread, the
//! signal thread, the solver thread and a recorder's thread all wake it through
//! that channel. The [`TerminalGuard`] owns the terminal's modes, and restores
//! them when it is dropped. An [`ExitReason`] says why the loop stopped.

mod guard;
mod render_loop;
mod screen;
mod solver_link;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;
#[cfg(all(test, unix))]
mod tests;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};

use guard::TerminalGuard;
use ratatui::layout::Position;
use solver_link::SolverLink;
#[cfg(unix)]
pub use system::has_shell;

use crate::puzzle::Tower;
use crate::solver::{Program, Trace};
use crate::student::DebugUpdate;
use crate::tui::app::App;
use crate::tui::app::keys::Key;
use crate::tui::view::Mouse;

/// Why the render loop stopped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ExitReason {
    Quit,
    /// A signal, with its number. A terminal that disappears counts as SIGHUP.
    Signal(u8),
    Panic(String),
}

const HANG_UP: ExitReason = ExitReason::Signal(1);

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
    /// The solver thread has put traces into its channel.
    TracesReady,
    /// More is known of a student's program.
    Debug(DebugUpdate),
    End(ExitReason),
}

/// Lets a recorder's thread send its updates to the render loop.
pub struct UpdateSender(Sender<Message>);

impl UpdateSender {
    pub fn deliver(&self, update: DebugUpdate) {
        _ = self.0.send(Message::Debug(update));
    }
}

/// A solver thread calls this after each trace that it sends.
pub type Wake = Box<dyn Fn() + Send>;
pub type SpawnSolver = fn(&Program, Tower, Wake) -> Receiver<Trace>;

/// Runs the screen until it ends. The app is built by `start` only after the
/// panic hook is set, since building it may start a thread.
pub fn run(
    start: impl FnOnce(UpdateSender) -> App,
    spawn: SpawnSolver,
    mouse: bool,
) -> io::Result<ExitReason> {
    let (sender, messages) = mpsc::channel();
    let first_panic = catch_panics(sender.clone());
    system::watch(sender.clone())?;
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut guard = TerminalGuard::enter(mouse)?;
        system::spawn_input(sender.clone())?;
        let mut app = start(UpdateSender(sender.clone()));
        render_loop::run(
            &mut app,
            &mut guard,
            SolverLink::new(sender, spawn),
            &messages,
        )
    }));
    drop(panic::take_hook());
    match (first_panic.get(), outcome) {
        (Some(message), _) => Ok(ExitReason::Panic(message.clone())),
        (None, Ok(result)) => result,
        (None, Err(payload)) => panic::resume_unwind(payload),
    }
}

/// Makes a panic on any thread end the loop. Its message is kept until the
/// screen has been restored.
fn catch_panics(sender: Sender<Message>) -> Arc<OnceLock<String>> {
    let first_panic: Arc<OnceLock<String>> = Arc::default();
    let record = Arc::clone(&first_panic);
    panic::set_hook(Box::new(move |info| {
        let message = record.get_or_init(|| info.to_string());
        _ = sender.send(Message::End(ExitReason::Panic(message.clone())));
    }));
    first_panic
}
