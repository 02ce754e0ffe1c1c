//! macOS: a policy as a profile for `sandbox-exec`.
//!
//! Sandboxes do not nest there, so a debugger and its program share one.

use std::ffi::OsString;
use std::io;
use std::process::Command;

use super::{Policy, Role};

/// The exit status and the first words of a `sandbox-exec` that could not start
/// its command.
pub const START_FAILURE: (i32, &str) = (71, "sandbox-exec: ");

/// Node.js needs the metadata of every folder above its own.
const FOR_EVERY_ROLE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec sysctl-read file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/"))
(allow file-read* file-write-data file-ioctl (subpath "/dev/fd") (literal "/dev/null") (literal "/dev/zero")
    (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/dtracehelper"))
"#;

pub fn command(policy: &Policy, words: &[OsString]) -> io::Result<Command> {
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut profile = FOR_EVERY_ROLE.to_owned() + &for_role(policy.role);
    let readable = policy.readable.iter().map(|path| ("file-read*", path));
    let writable = policy.writable.iter().map(|path| ("file*", path));
    // A path goes in as a parameter, so that nothing in its name is read as a rule.
    for (number, (rights, path)) in readable.chain(writable).enumerate() {
        profile +=
            &format!("(allow {rights} file-map-executable (subpath (param \"P{number}\")))\n");
        let mut parameter = OsString::from(format!("P{number}="));
        parameter.push(path);
        command.arg("-D").arg(parameter);
    }
    command.args(["-p", &profile, "--"]).args(words);
    command.current_dir(&policy.directory).env_clear();
    Ok(command)
}

fn for_role(role: Role) -> String {
    match role {
        Role::Gdb | Role::Lldb => "(allow mach-priv-task-port (target same-sandbox))\n".to_owned(),
        Role::JavaDebugger { port } | Role::DebuggedJava { port } => format!(
            "(allow network-bind network-inbound (local tcp \"localhost:{port}\"))\n\
             (allow network-outbound (remote tcp \"localhost:{port}\"))\n"
        ),
        Role::Program | Role::Compiler | Role::OwnCommand => String::new(),
    }
}
