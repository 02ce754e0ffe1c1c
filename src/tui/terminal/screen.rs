//! Sends the cells that changed, in one write, and nothing if none did.
//!
//! ratatui's `Terminal` is not used: it writes even for an unchanged frame, and
//! aborts the process when it is dropped on a dead terminal.

use std::io::{self, Write};
use std::mem;

use crossterm::queue;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::tui::app::App;
use crate::tui::view::{self, Hotspots};

/// A terminal can claim 65535 cells each way, which would take all the memory
/// there is.
const MAX_SIZE: Size = Size::new(1000, 400);

#[derive(Default)]
pub struct Screen {
    shown: Buffer,
    next: Buffer,
    bytes: Vec<u8>,
    needs_clearing: bool,
}

impl Screen {
    /// Forgets what is on the screen, so that the next frame is drawn whole.
    pub fn reset(&mut self, size: Size) {
        let area = Rect::new(
            0,
            0,
            size.width.min(MAX_SIZE.width),
            size.height.min(MAX_SIZE.height),
        );
        self.shown = Buffer::empty(area);
        self.next = Buffer::empty(area);
        self.needs_clearing = true;
    }

    pub fn draw(&mut self, app: &App) -> io::Result<Hotspots> {
        let hotspots = view::draw(app, &mut self.next);
        let changes = self.shown.diff(&self.next);
        if !changes.is_empty() || self.needs_clearing {
            self.bytes.clear();
            queue!(self.bytes, BeginSynchronizedUpdate)?;
            if mem::take(&mut self.needs_clearing) {
                queue!(self.bytes, Clear(ClearType::All))?;
            }
            CrosstermBackend::new(&mut self.bytes).draw(changes.into_iter())?;
            queue!(self.bytes, EndSynchronizedUpdate)?;
            let mut out = io::stdout().lock();
            out.write_all(&self.bytes)?;
            out.flush()?;
        }
        mem::swap(&mut self.shown, &mut self.next);
        Ok(hotspots)
    }
}
