//! Python.

use std::env;
use std::path::{Path, PathBuf};

use super::{Asset, BuildPlan, Language, between, install, words};
use crate::student::runner::RunFailure;
use crate::student::runner::confinement::{Role, named_files, toolchain_of};
use crate::student::runner::files::ProgramFiles;
use crate::student::runner::scratch::COPY_FOLDER;
use crate::student::runner::tools::{Tool, Toolchain, values_in};
use crate::student::runner::workspace::{Needs, Workspace};

/// These have a folder of their own, since Python would find anything beside
/// them to import.
pub const HELPERS: [Asset; 5] = [
    (
        "python/hanoi_tui_recorder.py",
        include_str!("../../../../assets/recorders/recorder.py"),
    ),
    (
        "python/hanoi_tui_values.py",
        include_str!("../../../../assets/recorders/hanoi_tui_values.py"),
    ),
    (
        "python/hanoi_tui_call.py",
        include_str!("../../../../assets/drivers/hanoi_tui_call.py"),
    ),
    (
        "python/hanoi_tui_drafts.py",
        include_str!("../../../../assets/drivers/hanoi_tui_drafts.py"),
    ),
    (
        "python/hanoi_tui_outcome.py",
        include_str!("../../../../assets/drivers/hanoi_tui_outcome.py"),
    ),
];
const PACKAGE_VARIABLE: &str = "HANOI_TUI_PACKAGE";

/// What Python says of a file that is not in the encoding that it expects.
const ENCODING_ERRORS: [&str; 5] = [
    "Non-UTF-8 code",
    "codec can't decode",
    "unknown encoding",
    "encoding problem",
    "null bytes",
];

pub static PYTHON: Tool = Tool::new(
    "python3",
    if cfg!(windows) {
        &["py", "python3", "python"]
    } else {
        &["python3", "python"]
    },
    try_python,
);

/// Python 2 can answer this too, so that it is told that it is too old.
const QUESTION: &str = "import site, sys
print(sys.version)
print('program = ' + sys.executable)
print('user = ' + site.getuserbase())
for folder in sys.prefix, getattr(sys, 'base_prefix', ''): print('prefix = ' + folder)
print('packages = ' + site.getusersitepackages())";

/// The interpreter is run by its own path, since a version manager's shim takes
/// longer than most programs do.
fn try_python(tool: &Tool, on_path: &Path) -> Result<Toolchain, RunFailure> {
    let answer = tool.ask(words![on_path, "-c", QUESTION])?;
    tool.check_version(&answer, (3, 8))?;
    let paths = |name: &'static str| values_in(&answer, name).map(Path::new);
    let mut toolchain = Toolchain::of(paths("program").next().unwrap_or(on_path));
    for prefix in paths("prefix") {
        toolchain
            .readable
            .extend(toolchain_of(&prefix.join("bin/python")));
    }
    // What `pip install --user` has put in the home folder.
    toolchain
        .readable
        .extend(paths("packages").flat_map(named_files));
    toolchain
        .variables
        .extend(paths("user").map(|folder| ("PYTHONUSERBASE", folder.into())));
    let command = words![&toolchain.program, "-c", ""];
    tool.try_command(&toolchain, Role::Program, command, &[])?;
    Ok(toolchain)
}

pub fn build(workspace: &Workspace<'_>, has_call: bool) -> Result<BuildPlan, RunFailure> {
    let python = &workspace.toolchain.program;
    let recorder = workspace.own_path(HELPERS[0].0);
    let entry = workspace.files.entry_argument();
    let record = words![python, recorder, &entry];
    // `--call` and packages go through the recorder. Given no log to write, it only
    // runs them.
    let run = if has_call || is_in_package(&workspace.needs) {
        install(workspace, &HELPERS)?;
        record.clone()
    } else {
        words![python, entry]
    };
    Ok(BuildPlan::new(run, Some(record)))
}

fn is_in_package(needs: &Needs) -> bool {
    needs
        .variables
        .iter()
        .any(|(name, _)| *name == PACKAGE_VARIABLE)
}

pub fn adapt(errors: &str, workspace: &mut Workspace<'_>) -> bool {
    let Workspace { files, needs, .. } = workspace;
    if let Some(module) = between(errors, "No module named '", "'").last() {
        let top = module.split('.').next().unwrap_or(module);
        return files.bring_in(&format!("{top}.py"))
            || files.bring_in(top)
            || import_from_above(files, needs);
    }
    if errors.contains("attempted relative import") {
        return run_in_package(files, needs);
    }
    let is_about_source = errors.contains("SyntaxError") || errors.contains("source code");
    is_about_source
        && ENCODING_ERRORS.iter().any(|cue| errors.contains(cue))
        && convert_encoding(errors, files)
}

/// Lets the program import from the folders above its own, as an IDE does from
/// the project's root.
fn import_from_above(files: &ProgramFiles, needs: &mut Needs) -> bool {
    let levels = files.entry_folder().iter().count();
    let above = (1..=levels).map(|level| PathBuf::from("../".repeat(level)));
    match env::join_paths(above) {
        Ok(path) if levels > 0 && needs.variables.is_empty() => {
            needs.variables.push(("PYTHONPATH", path));
            true
        }
        _ => false,
    }
}

/// Runs a file that has relative imports as a part of the package that its
/// folder is.
fn run_in_package(files: &ProgramFiles, needs: &mut Needs) -> bool {
    if is_in_package(needs) {
        return false;
    }
    // At the root of the copy, the copy's own folder is the package.
    let folders: Vec<_> = files
        .entry_folder()
        .iter()
        .map(|folder| folder.to_string_lossy())
        .collect();
    let package = if folders.is_empty() {
        COPY_FOLDER.to_owned()
    } else {
        folders.join(".")
    };
    needs.variables = vec![
        (PACKAGE_VARIABLE, package.into()),
        ("PYTHONPATH", "../".repeat(folders.len().max(1)).into()),
    ];

    true
}

/// Converts the file that Python could not decode. It is the first file, unless
/// the error names another.
fn convert_encoding(errors: &str, files: &mut ProgramFiles) -> bool {
    let is_named =
        |path: &&PathBuf| errors.contains(&*path.file_name().unwrap_or_default().to_string_lossy());
    let is_unconverted = |path: &&PathBuf| {
        Language::of(path) == Some(Language::Python)
            && files
                .get(path)
                .is_some_and(|bytes| str::from_utf8(bytes).is_err())
    };
    let paths = files.paths();
    let Some(path) = paths
        .iter()
        .filter(is_named)
        .chain([&files.entry])
        .find(is_unconverted)
        .cloned()
    else {
        return false;
    };
    files.convert_to_utf_8(|other: &Path| other == path);
    true
}
