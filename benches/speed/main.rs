//! The release binary against its peers, in one run. `cargo bench -- screen`,
//! `lists`, `programs` or `grading` runs one part.

#[cfg(target_os = "linux")]
mod grading;
#[cfg(target_os = "linux")]
mod lists;
#[cfg(target_os = "linux")]
mod process;
#[cfg(target_os = "linux")]
mod programs;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod report;
#[cfg(target_os = "linux")]
mod screen;

#[cfg(target_os = "linux")]
fn main() {
    let only = std::env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    let parts: [(&str, fn()); 4] = [
        ("screen", screen::run),
        ("lists", lists::run),
        ("programs", programs::run),
        ("grading", grading::run),
    ];
    for (_, run) in parts
        .into_iter()
        .filter(|(name, _)| only.as_ref().is_none_or(|only| only == name))
    {
        run();
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark reads /proc, so it runs on Linux only.");
}

#[cfg(target_os = "linux")]
const PROGRAM: &str = env!("CARGO_BIN_EXE_hanoi-tui");
