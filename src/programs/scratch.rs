//! A folder to work in, which goes with all its processes however we end.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

use super::family::Family;

pub struct Scratch {
    path: PathBuf,
    /// The process groups that are running, and the janitor who has been told of them.
    groups: Mutex<(Vec<u32>, Option<Child>)>,
    _folder: TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("hanoi-tui-").tempdir()?;
        let path = std::path::absolute(folder.path())?;
        Ok(Scratch {
            groups: Mutex::new((Vec::new(), janitor(&path))),
            path,
            _folder: folder,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn note_group(&self, group: u32, is_running: bool) {
        let (groups, janitor) = &mut *self.groups.lock().unwrap_or_else(PoisonError::into_inner);
        groups.retain(|&other| other != group);
        groups.extend(is_running.then_some(group));
        if let Some(pipe) = janitor.as_mut().and_then(|janitor| janitor.stdin.as_mut()) {
            _ = pipe.write_all(
                groups
                    .iter()
                    .map(|group| format!("-{group} "))
                    .chain(["\n".to_owned()])
                    .collect::<String>()
                    .as_bytes(),
            );
        }
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        Family::of(&self.path, None).end();
        if let Some(janitor) = &mut self
            .groups
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
            .1
        {
            _ = janitor.kill();
            _ = janitor.wait();
        }
    }
}

/// Nothing of ours runs after SIGKILL, so another process waits for our end of a pipe to close.
#[cfg(unix)]
fn janitor(folder: &Path) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    const SCRIPT: &str =
        r#"while read -r line; do groups=$line; done; kill -s KILL -- $groups; rm -rf "$0""#;
    let mut command = Command::new("/bin/sh");
    command
        .args(["-c", SCRIPT])
        .arg(folder)
        .env_clear()
        .env("PATH", "/bin:/usr/bin")
        .process_group(0);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()
}

/// Windows ends a job's processes by itself.
#[cfg(not(unix))]
fn janitor(_folder: &Path) -> Option<Child> {
    None
}
