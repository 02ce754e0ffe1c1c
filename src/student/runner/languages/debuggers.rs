//! The debuggers that record compiled programs. Each is tried on a small
//! program of ours, confined, before it is trusted with a student's.

use std::io;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::{Asset, BuildPlan, Language, install, java_tools, words};
use crate::puzzle::DiskCount;
use crate::student::runner::confinement::{Role, toolchain_of};
use crate::student::runner::process::{CommandLine, Launch};
use crate::student::runner::tools::find_on_path;
use crate::student::runner::workspace::Workspace;
use crate::student::runner::{
    BuiltProgram, LogEvent, NotRecorded, RunFailure, RunOptions, Submission,
};

macro_rules! recorder_files {
    ($($name:literal),*) => {
        [$((concat!("native/", $name), include_str!(concat!("../../../../assets/recorders/", $name)))),*]
    };
}

const NATIVE_RECORDER: [Asset; 8] = recorder_files![
    "gdb_recorder.py",
    "lldb_recorder.py",
    "lldb_streams.py",
    "native_calls.py",
    "native_debugger.py",
    "native_expressions.py",
    "native_values.py",
    "native_variables.py"
];

/// On Linux a debugger may read `/proc/version`, and its program may not. So
/// each trial program also shows that it has not got the debugger's rights.
const C_TRIAL: &str = include_str!("../../../../assets/recorders/trial.c");
/// A debugger that waits for a password would otherwise hold up every recording.
const TRIAL_TIME: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub enum Debugger {
    Gdb(PathBuf),
    Lldb(PathBuf),
    Java,
}

/// The debugger that works, or why there is none.
pub type FoundDebugger = Result<Debugger, NotRecorded>;

impl Debugger {
    /// It is looked for only the first time. `language` is a compiled one.
    pub fn find(
        language: Language,
        is_cancelled: &AtomicBool,
    ) -> Result<FoundDebugger, RunFailure> {
        static FOR_JAVA: Mutex<Option<FoundDebugger>> = Mutex::new(None);
        static FOR_C: Mutex<Option<FoundDebugger>> = Mutex::new(None);
        let known = if language == Language::Java {
            &FOR_JAVA
        } else {
            &FOR_C
        };
        let mut known = known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(found) = &*known {
            return Ok(found.clone());
        }
        Ok(known.insert(search(language, is_cancelled)?).clone())
    }

    /// What to tell the user to install or mend.
    pub fn name(&self) -> &'static str {
        match self {
            Debugger::Gdb(_) => "gdb (Python)",
            Debugger::Lldb(_) => "lldb",
            Debugger::Java => "JDK 11+",
        }
    }

    /// Turns the launch of a program into the launch of its recording.
    pub fn wrap(&self, launch: &mut Launch, workspace: &Workspace<'_>) -> Result<(), RunFailure> {
        let (role, start) = match self {
            Debugger::Gdb(gdb) => (Role::Gdb, gdb_command(gdb, workspace)),
            Debugger::Lldb(lldb) => {
                let modules = python_modules(lldb).map(|folder| ("PYTHONPATH", folder.into()));
                launch.variables.extend(modules);
                (Role::Lldb, lldb_command(lldb, workspace))
            }
            Debugger::Java => {
                let port = reserved_port()?;
                let mut command = java_tools::command(workspace, "Recorder")?;
                command.insert(1, "-Djava.net.preferIPv4Stack=true".into());
                command.push(port.to_string().into());
                (Role::JavaDebugger { port }, command)
            }
        };
        if let Debugger::Gdb(program) | Debugger::Lldb(program) = self {
            install(workspace, &NATIVE_RECORDER)?;
            let toolchain = Arc::make_mut(&mut launch.toolchain);
            toolchain.readable.extend(toolchain_of(program));
        }
        launch.role = Some(role);
        launch.command.splice(..0, start);
        Ok(())
    }

    fn records(&self, trial: &BuiltProgram<'_>) -> Result<bool, RunFailure> {
        let started = Instant::now();
        let outcome = trial.record_under(Some(self), &DiskCount::ONE.into(), |_| {
            if started.elapsed() > TRIAL_TIME {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        let recorded = match outcome {
            Ok(recorded) => recorded,
            Err(failure @ (RunFailure::Cancelled | RunFailure::DiskFull)) => return Err(failure),
            Err(_) => return Ok(false),
        };
        let mut events = recorded.log.events.iter();
        let has_call = events.any(|(_, event)| matches!(event, LogEvent::Call { .. }));
        // Its output says what it could read, which must be the same as without a debugger.
        let plain = trial.run(&DiskCount::ONE.into())?.output.read()?;
        Ok(has_call && recorded.failure.is_none() && recorded.output == plain)
    }
}

fn search(language: Language, is_cancelled: &AtomicBool) -> Result<FoundDebugger, RunFailure> {
    // A Mac's developer tools come with lldb, and gdb does not work on its processors.
    let prefers_lldb = cfg!(target_os = "macos");
    let gdb = find_on_path("gdb").map(Debugger::Gdb);
    // The recorder needs named pipes to run lldb.
    let lldb = find_on_path("lldb")
        .filter(|_| cfg!(unix))
        .map(Debugger::Lldb);
    let candidates = match language {
        Language::Java => [Some(Debugger::Java), None],
        _ if prefers_lldb => [lldb, gdb],
        _ => [gdb, lldb],
    };
    let candidates: Vec<Debugger> = candidates.into_iter().flatten().collect();
    let Some(first) = candidates.first() else {
        return Ok(Err(NotRecorded::Needs(if prefers_lldb {
            "lldb"
        } else {
            "gdb"
        })));
    };

    let trial = trial_program(language, is_cancelled)?;
    for debugger in &candidates {
        if debugger.records(&trial)? {
            return Ok(Ok(debugger.clone()));
        }
    }
    Ok(Err(NotRecorded::LeftOut(first.name())))
}

fn trial_program(
    language: Language,
    is_cancelled: &AtomicBool,
) -> Result<BuiltProgram<'_>, RunFailure> {
    let options = RunOptions::plain(TRIAL_TIME);
    let file = match language {
        Language::Java => {
            // It is compiled with the recorder, which saves a start of javac.
            let submission = Submission::of_ours(java_tools::TRIAL.0, java_tools::TRIAL.1);
            let mut trial = BuiltProgram::unbuilt(&submission, &options, is_cancelled)?;
            let run = java_tools::command(&trial.workspace, "Trial")?;
            trial.plans = vec![BuildPlan::new(run, None)];
            return Ok(trial);
        }
        Language::Cpp => "trial.cpp",
        _ => "trial.c",
    };
    BuiltProgram::new(&Submission::of_ours(file, C_TRIAL), &options, is_cancelled)
}

fn gdb_command(gdb: &Path, workspace: &Workspace<'_>) -> CommandLine {
    let script = workspace.own_path("native/gdb_recorder.py");
    words![gdb, "-nx", "-batch-silent", "-x", script, "--args"]
}

fn lldb_command(lldb: &Path, workspace: &Workspace<'_>) -> CommandLine {
    let script = workspace.own_path("native/lldb_recorder.py");
    words![
        lldb,
        "--no-lldbinit",
        "--batch",
        "--source-quietly",
        "--one-line-before-file",
        format!("command script import \"{}\"", script.display()),
        "--one-line",
        "script lldb_recorder.record(lldb.debugger)",
        "--"
    ]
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

/// A free port that no other recording will be given. Closing a connection from
/// the listener's side keeps the system from handing its port out again for a
/// minute, though a program that asks for it by number may have it.
fn reserved_port() -> io::Result<u16> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    let address = listener.local_addr()?;
    let _client = TcpStream::connect(address)?;
    drop(listener.accept()?);
    Ok(address.port())
}
