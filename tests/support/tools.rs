//! The interpreters, compilers and debuggers that some tests need.

use std::io::{self, Write};

/// Says so if a test must be skipped.
pub fn has_tools_for(file: &str) -> bool {
    let debugger = if which::which("gdb").is_err() && which::which("lldb").is_ok() {
        "lldb"
    } else {
        "gdb"
    };
    let tools: &[&str] = match file.rsplit('.').next().unwrap() {
        "py" => &[if cfg!(windows) { "python" } else { "python3" }],
        "js" | "mjs" => &["node"],
        "java" => &["javac", "java"],
        "c" => &["gcc", debugger],
        "lldb" => &["lldb"],
        "clang" => &["clang", "clang++"],
        _ => &["g++", debugger],
    };
    let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) else {
        return true;
    };
    report_skipped(file, &format!("{missing} is not installed"));
    false
}

/// Writes past the test harness, which would hide it. Where nothing may be skipped, the test fails.
pub fn report_skipped(what: &str, reason: &str) {
    assert!(
        std::env::var_os("HANOI_TUI_SKIP_NONE").is_none(),
        "{reason}"
    );
    _ = writeln!(io::stderr(), "skipped {what}: {reason}");
}
