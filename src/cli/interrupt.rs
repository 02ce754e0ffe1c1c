//! Signals during grading. Ctrl-C is noted, so that the results so far can
//! still be printed. Ctrl-Z suspends the students' programs too.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

#[derive(Default)]
pub struct Interrupt {
    pub is_raised: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
}

impl Interrupt {
    #[cfg(unix)]
    pub fn catch() -> io::Result<Interrupt> {
        use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
        let interrupt = Interrupt::default();
        for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
            if signal == SIGHUP && is_hang_up_ignored() {
                continue;
            }
            signal_hook::flag::register_usize(
                signal,
                Arc::clone(&interrupt.signal),
                signal as usize,
            )?;
            signal_hook::flag::register(signal, Arc::clone(&interrupt.is_raised))?;
        }
        suspend_programs_with_us()?;
        Ok(interrupt)
    }

    #[cfg(not(unix))]
    pub fn catch() -> io::Result<Interrupt> {
        const SIGINT: usize = 2;
        let interrupt = Interrupt::default();
        let is_raised = Arc::clone(&interrupt.is_raised);
        let signal = Arc::clone(&interrupt.signal);
        // A program that uses this library may have set its own handler.
        _ = ctrlc::set_handler(move || {
            signal.store(SIGINT, Ordering::SeqCst);
            is_raised.store(true, Ordering::SeqCst);
        });
        Ok(interrupt)
    }

    /// The exit status that a shell expects after the signal, if one came.
    pub fn status(&self) -> Option<u8> {
        Some(self.signal.load(Ordering::SeqCst) as u8)
            .filter(|&signal| signal > 0)
            .map(|signal| 128 + signal)
    }
}

/// Whether we were started under `nohup`. A child inherits an ignored signal,
/// so a shell that survives its own hang-up shows it.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let shell = std::process::Command::new("/bin/sh")
        .args(["-c", "kill -s HUP $$"])
        .status();
    shell.is_ok_and(|status| status.success())
}

#[cfg(unix)]
fn suspend_programs_with_us() -> io::Result<()> {
    use signal_hook::consts::{SIGSTOP, SIGTSTP};
    let mut signals = signal_hook::iterator::Signals::new([SIGTSTP])?;
    std::thread::spawn(move || {
        for _ in &mut signals {
            // With no shell above us, nobody could resume us.
            if crate::tui::terminal::has_shell() {
                crate::student::runner::while_paused(|| _ = signal_hook::low_level::raise(SIGSTOP));
            }
        }
    });
    Ok(())
}
