//! JavaScript, under Node.js.

use std::path::Path;

use serde_json::{Map, Value};

use super::{BuildPlan, Language, between, words};
use crate::runner::RunFailure;
use crate::runner::files::ProgramFiles;
use crate::runner::tools::Tool;
use crate::runner::workspace::Workspace;

const RECORDER: &str = include_str!("../../../assets/recorders/recorder.cjs");

/// The line that `--call` appends. Only code in the file itself can see the functions that it
/// defines.
const CALL: &str = ";hanoiTui.show(eval(process.env.HANOI_TUI_CALL));\n";

/// What Node.js says of a module that it has run as a script.
const MODULE_ERRORS: [&str; 4] = [
    "Cannot use import statement outside a module",
    "Unexpected token 'export'",
    "Cannot use 'import.meta' outside a module",
    "await is only valid in async functions",
];

pub static NODE: Tool = Tool::new("node", &["node", "nodejs"], |tool, program| {
    tool.check_version(program, "--version", (16, 6))
});

pub fn build(workspace: &mut Workspace<'_>, has_call: bool) -> Result<BuildPlan, RunFailure> {
    let node = NODE.find()?;
    let recorder = workspace.write_own("hanoi_tui_recorder.cjs", RECORDER)?;
    // Node.js looks upwards for a package.json, and must not find somebody else's.
    workspace.write_own("package.json", "{}")?;
    let files = &mut workspace.files;
    files.convert_to_utf_8(is_javascript);
    if has_call {
        let entry = files.entry.clone();
        files.set(&entry, files.text(&entry) + CALL);
    }
    let record = words![&node, "--require", recorder, files.entry_argument()];
    let run = if has_call {
        record.clone()
    } else {
        words![node, files.entry_argument()]
    };
    Ok(BuildPlan::new(run, Ok(record)))
}

pub fn adapt(errors: &str, files: &mut ProgramFiles) -> bool {
    if let Some(name) = between(errors, "Cannot find module '", "'").next() {
        // A bare name is an installed package, unless Node.js has turned a module's path into it.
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
