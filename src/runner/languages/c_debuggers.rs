//! The two debuggers that can record C and C++.

use std::path::{Path, PathBuf};

use super::{Asset, words};
use crate::runner::process::CommandLine;
use crate::runner::tools::find_on_path;
use crate::runner::workspace::Workspace;

macro_rules! recorder_files {
    ($($name:literal),*) => {
        [$((concat!("native/", $name), include_str!(concat!("../../../assets/recorders/", $name)))),*]
    };
}

pub const RECORDER: [Asset; 8] = recorder_files![
    "gdb_recorder.py",
    "lldb_recorder.py",
    "lldb_streams.py",
    "native_calls.py",
    "native_debugger.py",
    "native_expressions.py",
    "native_values.py",
    "native_variables.py"
];

/// The one to tell the user to install. A Mac's developer tools come with lldb,
/// and gdb does not work on its processors.
pub const USUAL: &str = if cfg!(target_os = "macos") {
    "lldb"
} else {
    "gdb"
};

/// The command that records a built program, or else the name of the tool to
/// install.
pub fn record_command(
    workspace: &mut Workspace<'_>,
    binary: &Path,
) -> Result<CommandLine, &'static str> {
    // The recorder needs named pipes to run lldb.
    let lldb = find_on_path("lldb").filter(|_| cfg!(unix));
    match (find_on_path("gdb"), lldb) {
        (Some(gdb), lldb) if USUAL == "gdb" || lldb.is_none() => Ok(words![
            gdb,
            "-nx",
            "-batch-silent",
            "-x",
            workspace.own_path("native/gdb_recorder.py"),
            "--args",
            binary
        ]),
        (_, Some(lldb)) => {
            if let Some(modules) =
                python_modules(&lldb).filter(|_| workspace.needs.variables.is_empty())
            {
                workspace
                    .needs
                    .variables
                    .push(("PYTHONPATH", modules.into()));
            }
            let script = workspace.own_path("native/lldb_recorder.py");
            let import = format!("command script import \"{}\"", script.display());
            Ok(words![
                lldb,
                "--no-lldbinit",
                "--batch",
                "--source-quietly",
                "--one-line-before-file",
                import,
                "--one-line",
                "script lldb_recorder.record(lldb.debugger)",
                "--",
                binary
            ])
        }
        (_, None) => Err(USUAL),
    }
}

/// Debian's lldb looks for its own Python modules in the wrong place.
fn python_modules(lldb: &Path) -> Option<PathBuf> {
    let real = lldb.canonicalize().ok()?;
    let libraries = real.parent()?.with_file_name("lib").read_dir().ok()?;
    libraries
        .flatten()
        .map(|entry| entry.path().join("dist-packages"))
        .find(|modules| modules.join("lldb/__init__.py").is_file())
}
