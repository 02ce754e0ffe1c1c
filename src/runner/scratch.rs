//! A scratch folder. It is removed, and the processes in it are killed, however we end.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

use super::process_tree::ProcessTree;

pub struct ScratchFolder {
    path: PathBuf,
    /// The process groups that are running, and the cleanup process that has been told of them.
    groups: Mutex<(Vec<u32>, Option<Child>)>,
    _folder: TempDir,
}

impl ScratchFolder {
    pub fn new() -> io::Result<ScratchFolder> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("hanoi-tui-").tempdir()?;
        let path = std::path::absolute(folder.path())?;
        Ok(ScratchFolder {
            groups: Mutex::new((Vec::new(), cleanup_process(&path))),
            path,
            _folder: folder,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Tells the cleanup process that a process group has started or ended.
    pub fn note_group(&self, group: u32, is_running: bool) {
        let (groups, cleanup_process) =
            &mut *self.groups.lock().unwrap_or_else(PoisonError::into_inner);
        groups.retain(|&other| other != group);
        if is_running {
            groups.push(group);
        }
        if let Some(pipe) = cleanup_process
            .as_mut()
            .and_then(|cleanup_process| cleanup_process.stdin.as_mut())
        {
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

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        ProcessTree::of(&self.path, None).end();
        if let Some(cleanup_process) = &mut self
            .groups
            .get_mut()
            .unwrap_or_else(PoisonError::into_inner)
            .1
        {
            _ = cleanup_process.kill();
            _ = cleanup_process.wait();
        }
    }
}

/// Starts a shell that cleans up if we are killed, since nothing of ours can run after SIGKILL. It
/// reads the running groups from a pipe, and acts when that pipe closes.
#[cfg(unix)]
fn cleanup_process(folder: &Path) -> Option<Child> {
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

/// Windows needs none: it ends a job's processes when we end.
#[cfg(not(unix))]
fn cleanup_process(_folder: &Path) -> Option<Child> {
    None
}
