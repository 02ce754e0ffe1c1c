//! JavaScript, under Node.js.

use std::path::Path;

use serde_json::{Map, Value};

use super::{Asset, BuildPlan, Language, between, words};
use crate::student::runner::RunFailure;
use crate::student::runner::confinement::Role;
use crate::student::runner::files::ProgramFiles;
use crate::student::runner::tools::{Tool, Toolchain, values_in};
use crate::student::runner::workspace::Workspace;

pub const RECORDER: [Asset; 2] = [
    (
        "hanoi_tui_recorder.cjs",
        include_str!("../../../../assets/recorders/recorder.cjs"),
    ),
    (
        "values.cjs",
        include_str!("../../../../assets/recorders/values.cjs"),
    ),
];
const CALL: &str = include_str!("../../../../assets/drivers/call.cjs");
const OUTCOME: &str = include_str!("../../../../assets/drivers/outcome.cjs");
const BROWSER: &str = include_str!("../../../../assets/drivers/browser.cjs");
const DEVICES: &str = include_str!("../../../../assets/drivers/devices.cjs");
/// What a program that was written for a web page may use.
const BROWSER_NAMES: [&str; 4] = ["document", "alert", "prompt", "window"];

/// What Node.js says of a module that it has run as a script.
const MODULE_ERRORS: [&str; 4] = [
    "Cannot use import statement outside a module",
    "Unexpected token 'export'",
    "Cannot use 'import.meta' outside a module",
    "await is only valid in async functions",
];

pub static NODE: Tool = Tool::new("node", &["node", "nodejs"], try_node);

fn try_node(tool: &Tool, on_path: &Path) -> Result<Toolchain, RunFailure> {
    const QUESTION: &str = r"process.version + '\nprogram = ' + process.execPath";
    let answer = tool.ask(words![on_path, "-p", QUESTION])?;
    tool.check_version(&answer, (16, 6))?;
    let program = values_in(&answer, "program").next();
    let toolchain = Toolchain::of(program.map_or(on_path, Path::new));
    let command = words![&toolchain.program, "-e", "0"];
    tool.try_command(&toolchain, Role::Program, command, &[])?;
    Ok(toolchain)
}

pub fn build(workspace: &mut Workspace<'_>, has_call: bool) -> Result<BuildPlan, RunFailure> {
    let mut node = words![&workspace.toolchain.program];
    // Node.js looks upwards for a package.json, and must not find somebody else's.
    workspace.write_own("package.json", "{}")?;
    workspace.files.convert_to_utf_8(is_javascript);
    if cfg!(windows) {
        node.extend(words![
            "--require",
            workspace.write_own("hanoi_tui_devices.cjs", DEVICES)?
        ]);
    }
    if workspace.needs.is_for_browser {
        node.extend(words![
            "--require",
            workspace.write_own("hanoi_tui_browser.cjs", BROWSER)?
        ]);
    }
    if has_call {
        workspace.write_own("outcome.cjs", OUTCOME)?;
        node.extend(words![
            "--require",
            workspace.write_own("hanoi_tui_call.cjs", CALL)?
        ]);
    }
    let entry = workspace.files.entry_argument();
    let record = [
        node.clone(),
        words!["--require", workspace.own_path(RECORDER[0].0), &entry],
    ]
    .concat();
    Ok(BuildPlan::new([node, words![entry]].concat(), Some(record)))
}

pub fn adapt(errors: &str, workspace: &mut Workspace<'_>) -> bool {
    let Workspace { files, needs, .. } = workspace;
    if BROWSER_NAMES
        .iter()
        .any(|name| errors.contains(&format!("ReferenceError: {name} is not defined")))
    {
        return !std::mem::replace(&mut needs.is_for_browser, true);
    }
    if let Some(name) = between(errors, "Cannot find module '", "'").next() {
        // A bare name is an installed package, unless Node.js has turned a module's
        // path into it.
        let is_a_path = name.contains('.');
        let endings = [".js", ".cjs", ".json", ""];
        let is_found = is_a_path
            && endings
                .iter()
                .any(|ending| files.bring_in(&format!("{name}{ending}")));
        let brought_in = files.brought_in.last().cloned().unwrap_or_default();
        if is_found {
            files.convert_to_utf_8(|path| path.starts_with(&brought_in) && is_javascript(path));
        }
        return is_found;
    }
    MODULE_ERRORS.iter().any(|cue| errors.contains(cue)) && make_modules(files)
}

/// Says in the copy's package.json that its files are modules.
fn make_modules(files: &mut ProgramFiles) -> bool {
    let nearest = files
        .entry_folder()
        .ancestors()
        .map(|folder| folder.join("package.json"))
        .find(|path| files.get(path).is_some());
    let path = nearest.unwrap_or_else(|| "package.json".into());
    let mut package: Map<String, Value> =
        serde_json::from_str(&files.text(&path)).unwrap_or_default();
    let earlier = package.insert("type".to_owned(), "module".into());
    files.set(&path, Value::Object(package).to_string());
    earlier != Some("module".into())
}

fn is_javascript(path: &Path) -> bool {
    Language::of(path) == Some(Language::JavaScript)
}
