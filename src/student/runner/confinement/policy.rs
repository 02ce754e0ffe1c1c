//! What one confined process may do.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Places;
use crate::student::runner::scratch::RunFolder;

/// What a command is run for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// A student's program, or an edited copy of it.
    Program,
    /// A compiler, which leaves its products in the scratch folder.
    Compiler,
    /// The teacher's `--run` command, which may both build and run.
    OwnCommand,
    Gdb,
    Lldb,
    /// Java's debugger, which talks to its program through a port on the
    /// loopback address.
    JavaDebugger {
        port: u16,
    },
    /// The program at the other end of that port.
    DebuggedJava {
        port: u16,
    },
}

/// The paths are `OsString`s so that they survive JSON, whatever their bytes.
#[derive(Clone, Serialize, Deserialize)]
pub struct Policy {
    pub role: Role,
    /// The files and folders that may be read and executed.
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
    /// Where the process starts.
    pub directory: OsString,
    /// A debugger needs more rights than its program may have, so it starts
    /// that under this second policy.
    pub debugged: Option<Box<Policy>>,
}

impl Role {
    /// The role of the program that a debugger starts.
    fn debugged(self) -> Option<Role> {
        match self {
            Role::Gdb | Role::Lldb => Some(Role::Program),
            Role::JavaDebugger { port } => Some(Role::DebuggedJava { port }),
            Role::Program | Role::Compiler | Role::OwnCommand | Role::DebuggedJava { .. } => None,
        }
    }
}

impl Policy {
    /// `toolchain` is the folders of the tools that the command needs.
    pub fn new(
        role: Role,
        places: &Places,
        toolchain: &[PathBuf],
        scratch: &Path,
        folder: &RunFolder,
    ) -> Policy {
        let mut readable = places.readable_with(toolchain);
        readable.push(scratch.to_owned());
        let debugged = role.debugged();
        let writable: Vec<PathBuf> = match role {
            Role::Compiler => vec![scratch.to_owned()],
            _ if debugged.is_some() => vec![folder.path().to_owned()],
            // Python's and Node.js's recorders are inside the program, and write the log.
            Role::Program => vec![folder.work(), folder.log()],
            _ => vec![folder.work()],
        };
        Policy {
            role,
            readable: readable.into_iter().map(Into::into).collect(),
            writable: writable.into_iter().map(Into::into).collect(),
            directory: folder.current().into(),
            debugged: debugged
                .map(|role| Box::new(Policy::new(role, places, toolchain, scratch, folder))),
        }
    }
}
