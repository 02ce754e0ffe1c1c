//! One row on standard error that shows how much of a long job is done.
//!
//! The usual crate for this links the system's maths library, which the screens would then carry too.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use crate::words::shortened;

/// A job that is over sooner than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(250);
const REDRAW: Duration = Duration::from_millis(100);
const BAR: usize = 20;
const NAME_COLUMNS: u16 = 40;

pub struct Progress {
    name: String,
    length: Option<u64>,
    read: u64,
    due: Instant,
    /// The width of the row, once it has been drawn.
    drawn: Option<usize>,
}

impl Progress {
    pub fn new(name: String, length: Option<u64>) -> Progress {
        Progress {
            name,
            length,
            read: 0,
            due: Instant::now() + PATIENCE,
            drawn: None,
        }
    }

    pub fn advance(&mut self, bytes: u64) {
        self.read += bytes;
        if Instant::now() < self.due {
            return;
        }
        let amount = match self
            .length
            .and_then(|length| (100 * self.read).checked_div(length))
        {
            Some(percent) => {
                let percent = percent.min(100) as usize;
                format!("[{:BAR$}] {percent}%", "=".repeat(percent * BAR / 100))
            }
            None => format!("{} KiB", self.read >> 10),
        };
        // A row that wrapped could not be drawn over.
        let columns = crossterm::terminal::size()
            .map_or(80, |(columns, _)| columns)
            .saturating_sub(1);
        let name = shortened(&self.name, NAME_COLUMNS.min(columns / 2));
        let row = shortened(&format!("{name} {amount}"), columns);
        _ = write!(io::stderr(), "\r{row}");
        self.drawn = Some(unicode_width::UnicodeWidthStr::width(row.as_str()));
        self.due = Instant::now() + REDRAW;
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(width) = self.drawn {
            _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }
}
