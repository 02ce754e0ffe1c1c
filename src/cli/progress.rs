//! A progress bar on standard error, for jobs that take long.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A job that ends sooner than this shows no bar, so that quick commands do not
/// flicker.
const DELAY: Duration = Duration::from_millis(250);

const WITH_TOTAL: &str = "{wide_msg} [{bar:20}] {percent}%";
const BYTES_SO_FAR: &str = "{wide_msg} {binary_bytes}";

/// The bar is drawn only if standard error is a terminal, and is erased when
/// this is dropped.
pub struct Progress {
    bar: ProgressBar,
    /// When the bar is to appear, if it has not yet.
    appears_at: Option<Instant>,
}

impl Progress {
    /// Without a `total`, as for a pipe, it shows the number of bytes so far.
    pub fn new(name: String, total: Option<u64>) -> Progress {
        let template = if total.is_some() {
            WITH_TOTAL
        } else {
            BYTES_SO_FAR
        };
        let style = ProgressStyle::with_template(template).expect("both templates are valid");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("= "))
            .with_message(name)
            .with_finish(ProgressFinish::AndClear);
        Progress {
            bar,
            appears_at: Some(Instant::now() + DELAY),
        }
    }

    pub fn advance(&mut self, amount: u64) {
        if self.appears_at.is_some_and(|time| Instant::now() >= time) {
            self.appears_at = None;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(amount);
    }
}
