//! The machine's Python, without the packages that have been installed in it.
//!
//! No verdict in the tests may depend on those. They and a version manager's shim can also take
//! longer to start than the thousands of programs here do to run.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

static PATH: LazyLock<OsString> = LazyLock::new(|| {
    let environment = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python");
    let made = Command::new("python3")
        .args(["-m", "venv", "--clear", "--without-pip"])
        .arg(&environment)
        .output();
    let is_made = made.is_ok_and(|made| made.status.success());
    let first = is_made.then(|| environment.join("bin"));
    let usual = env::var_os("PATH").unwrap_or_default();
    env::join_paths(first.into_iter().chain(env::split_paths(&usual))).unwrap()
});

/// PATH with that Python first, if there is a Python.
pub fn path() -> &'static OsString {
    &PATH
}
