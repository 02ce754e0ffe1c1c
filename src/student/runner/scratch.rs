//! A scratch folder. It is removed, and the processes in it are killed, however
//! we end.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::{Mutex, PoisonError};

use tempfile::TempDir;

use super::failure::RunFailure;
use super::process_tree::ProcessTree;

/// The name of the folder that holds a copy of the student's files.
pub const COPY_FOLDER: &str = "submission";

pub struct ScratchFolder {
    path: PathBuf,
    /// The process groups that are running, and the cleanup process that has
    /// been told of them.
    groups: Mutex<(Vec<u32>, Option<Child>)>,
    _folder: TempDir,
}

impl ScratchFolder {
    pub fn new() -> io::Result<ScratchFolder> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("hanoi-tui-").tempdir()?;
        // Tools print real paths, and on macOS the temporary folder is behind a link.
        let path = if cfg!(unix) {
            folder.path().canonicalize()?
        } else {
            std::path::absolute(folder.path())?
        };
        Ok(ScratchFolder {
            groups: Mutex::new((Vec::new(), cleanup_process(&path))),
            path,
            _folder: folder,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Makes a folder for one run. `inner` is the program's own folder inside
    /// its copy.
    pub fn run_folder(&self, inner: &Path) -> io::Result<RunFolder> {
        let path = tempfile::Builder::new()
            .prefix("run-")
            .tempdir_in(&self.path)?
            .keep();
        let mut folder = RunFolder {
            current: PathBuf::new(),
            path,
        };
        folder.current = folder.copy().join(inner);
        fs::create_dir_all(&folder.current)?;
        Ok(folder)
    }

    /// Whether the disk can take a little more.
    pub fn has_room(&self) -> bool {
        let written =
            tempfile::tempfile_in(&self.path).and_then(|mut file| file.write_all(&[1; 16 << 10]));
        !written.is_err_and(|error| RunFailure::from(error) == RunFailure::DiskFull)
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

/// The folder of one run. It goes when this is dropped.
pub struct RunFolder {
    path: PathBuf,
    current: PathBuf,
}

impl RunFolder {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Everything that the program may write: its copy and its temporary files.
    pub fn work(&self) -> PathBuf {
        self.path.join("work")
    }

    /// The root of the copy of the student's files.
    pub fn copy(&self) -> PathBuf {
        self.work().join(COPY_FOLDER)
    }

    /// The program's current directory.
    pub fn current(&self) -> &Path {
        &self.current
    }

    pub fn input(&self) -> PathBuf {
        self.path.join("input")
    }

    pub fn output(&self) -> PathBuf {
        self.path.join("output")
    }

    pub fn errors(&self) -> PathBuf {
        self.path.join("errors")
    }

    pub fn log(&self) -> PathBuf {
        self.path.join("log")
    }
}

impl Drop for RunFolder {
    fn drop(&mut self) {
        remove_all(&self.path);
    }
}

/// Removes a folder, also if a program has taken away the permissions of a
/// folder inside it.
fn remove_all(path: &Path) {
    if fs::remove_dir_all(path).is_err() {
        unlock(path);
        _ = fs::remove_dir_all(path);
    }
}

/// A folder must be unlocked before it can be listed, so a ready-made walk
/// would not do.
fn unlock(path: &Path) {
    let Ok(metadata) = fs::symlink_metadata(path) else {
        return;
    };
    if metadata.is_symlink() {
        return;
    }
    let mut permissions = metadata.permissions();
    #[cfg(unix)]
    std::os::unix::fs::PermissionsExt::set_mode(&mut permissions, 0o700);
    #[cfg(not(unix))]
    permissions.set_readonly(false);
    _ = fs::set_permissions(path, permissions);
    for entry in fs::read_dir(path).into_iter().flatten().flatten() {
        unlock(&entry.path());
    }
}

impl Drop for ScratchFolder {
    fn drop(&mut self) {
        ProcessTree::of(&self.path, None).end();
        remove_all(&self.path);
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

/// Starts a shell that cleans up if we are killed, since nothing of ours can
/// run after SIGKILL. It reads the running groups from a pipe, and acts when
/// that pipe closes.
#[cfg(unix)]
fn cleanup_process(folder: &Path) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    const SCRIPT: &str = r#"while read -r line; do groups=$line; done; kill -s KILL -- $groups; chmod -R u+rwx "$0"; rm -rf "$0""#;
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
