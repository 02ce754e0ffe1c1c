//! C and C++.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use super::c_headers::{self, INCLUDE_FOLDER};
use super::{Asset, BuildPlan, Language, between, c_shared, extension, words};
use crate::student::runner::confinement::Role;
use crate::student::runner::error_message::split_error;
use crate::student::runner::files::ProgramFiles;
use crate::student::runner::folder::FileRole;
use crate::student::runner::process::CommandLine;
use crate::student::runner::tools::{Tool, Toolchain};
use crate::student::runner::workspace::{Compilation, Workspace};
use crate::student::runner::{ErrorMessage, RunFailure};

const DRIVER: &str = include_str!("../../../../assets/drivers/hanoi_tui_call.h");
const OUTCOME: &str = include_str!("../../../../assets/drivers/hanoi_tui_outcome.h");
const DRAFTS: &str = include_str!("../../../../assets/drivers/drafts.c");
const UNBUFFERED: &str = include_str!("../../../../assets/recorders/unbuffered.c");

/// The standard is named, since each compiler has its own default. The rest
/// lets new compilers accept what old ones do, such as a call to a function
/// that was never declared.
const C_OPTIONS: &str = "-x c -std=gnu17 -fpermissive -Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wmain";
const CPP_OPTIONS: &str = "-x c++ -std=gnu++17 -Wno-return-type";
/// The names that Visual Studio makes students write.
const VISUAL_STUDIO_NAMES: &str = "-Dscanf_s=scanf -Dsscanf_s=sscanf -Dfscanf_s=fscanf -Dprintf_s=printf \
    -Dfprintf_s=fprintf -Dsprintf_s=snprintf -D_tmain=main -D_TCHAR=char";

/// How many requests of the compiler are answered, and how many files are tried
/// for one missing function.
const MAX_ROUNDS: usize = 24;
const MAX_TRIED_FILES: usize = 6;

pub static C_COMPILER: Tool = Tool::new("gcc", &["gcc", "cc", "clang"], |tool, compiler| {
    try_compiler(tool, compiler, C_OPTIONS)
});
pub static CPP_COMPILER: Tool = Tool::new("g++", &["g++", "c++", "clang++"], |tool, compiler| {
    try_compiler(tool, compiler, CPP_OPTIONS)
});

/// A compiler works if it can build a small program, with the options that the
/// students' get.
fn try_compiler(tool: &Tool, compiler: &Path, options: &str) -> Result<Toolchain, RunFailure> {
    tool.ask(words![compiler, "--version"])?;
    let toolchain = Toolchain::of(compiler);
    let mut command = words![compiler];
    command.extend(options.split(' ').map(Into::into));
    command.extend(words!["-DHANOI_TUI_TRIAL", "trial.c", "-o", "trial"]);
    tool.try_command(
        &toolchain,
        Role::Compiler,
        command,
        &[("trial.c", UNBUFFERED)],
    )?;
    Ok(toolchain)
}

pub fn build(workspace: &mut Workspace<'_>, language: Language) -> Result<BuildPlan, RunFailure> {
    workspace
        .files
        .convert_to_utf_8(|path| is_source(path) || is_header(path));
    workspace.write_own(&format!("{INCLUDE_FOLDER}/hanoi_tui_call.h"), DRIVER)?;
    workspace.write_own(&format!("{INCLUDE_FOLDER}/hanoi_tui_outcome.h"), OUTCOME)?;
    let mut build = Build::new(workspace, language);
    build.link_with(&[("unbuffered.c", UNBUFFERED)], workspace)?;
    let compilation = build.compile_and_link(workspace)?;
    workspace.needs.linked = build.others.clone();
    workspace.needs.had_void_main = build.had_void_main;
    let warnings = compilation.messages.replace(['‘', '’'], "'");
    let has_void_main =
        build.had_void_main || warnings.contains("return type of 'main' is not 'int'");
    Ok(BuildPlan {
        has_status: !has_void_main,
        ..BuildPlan::new(words![&build.binary], None)
    })
}

/// Compiles a file that `c_drafts.rs` has written. Its program has been built before, so the
/// compiler has nothing new to ask for.
pub fn compile_drafts(
    workspace: &mut Workspace<'_>,
    language: Language,
) -> Result<Compilation, RunFailure> {
    let mut build = Build::new(workspace, language);
    build.link_with(
        &[("unbuffered.c", UNBUFFERED), ("drafts.c", DRAFTS)],
        workspace,
    )?;
    build.more_arguments.push("-w".into());
    build.compile(workspace)
}

pub fn binary(workspace: &Workspace<'_>) -> PathBuf {
    workspace.product_path(&format!("program{EXE_SUFFIX}"))
}

pub fn warnings(workspace: &Workspace<'_>, language: Language) -> Result<String, RunFailure> {
    let build = Build::new(workspace, language);
    let asked = words![
        "-fsyntax-only",
        "-Wall",
        "-Wempty-body",
        "-Wreturn-type",
        "-Wno-main",
        "-Wno-sign-compare",
        "-Wno-unused",
        "-Wunused-value",
        "-Wno-reorder"
    ];
    Ok(workspace
        .compile(|copy| [build.command(workspace, &copy), asked].concat())?
        .messages)
}

struct Build {
    language: Language,
    binary: PathBuf,
    more_arguments: CommandLine,
    /// The source files besides the first that the linker has needed.
    others: Vec<PathBuf>,
    /// C++ has no `void main`, so the copy says `int` in its place.
    had_void_main: bool,
}

impl Build {
    fn new(workspace: &Workspace<'_>, language: Language) -> Build {
        Build {
            language,
            binary: binary(workspace),
            more_arguments: Vec::new(),
            others: workspace.needs.linked.clone(),
            had_void_main: workspace.needs.had_void_main,
        }
    }

    fn link_with(
        &mut self,
        sources: &[Asset],
        workspace: &mut Workspace<'_>,
    ) -> Result<(), RunFailure> {
        let options = self.options(workspace);
        self.more_arguments = c_shared::arguments(workspace, self.language, sources, &options)?;
        Ok(())
    }

    /// Builds the first file, and adds another each time that the linker lacks
    /// a function.
    fn compile_and_link(
        &mut self,
        workspace: &mut Workspace<'_>,
    ) -> Result<Compilation, RunFailure> {
        let mut compilation = self.compile(workspace)?;
        for _ in 0..MAX_ROUNDS {
            let Some(function) = undefined_names(&compilation.messages)
                .into_iter()
                .find(|name| name != "main")
            else {
                break;
            };
            match self.add_definition(&function, workspace)? {
                Some(better) => compilation = better,
                None => break,
            }
        }
        if compilation.succeeded {
            Ok(compilation)
        } else {
            Err(workspace.build_failure(&compilation))
        }
    }

    /// Tries the files that mention a function, until the linker finds it in
    /// one. `None` if none has it.
    fn add_definition(
        &mut self,
        function: &str,
        workspace: &mut Workspace<'_>,
    ) -> Result<Option<Compilation>, RunFailure> {
        let mut own_error: Option<RunFailure> = None;
        for path in self
            .files_that_mention(function, &workspace.files)
            .into_iter()
            .take(MAX_TRIED_FILES)
        {
            let files_before = workspace.files.clone();
            workspace.files.bring_in(&path.to_string_lossy());
            workspace.files.convert_to_utf_8(|other| other == path);
            self.others.push(path);
            let attempt = self.compile(workspace)?;
            let undefined = undefined_names(&attempt.messages);
            let has_clash = ["multiple definition", "duplicate symbol"]
                .iter()
                .any(|cue| attempt.messages.contains(cue));
            let has_compiled = attempt.succeeded || has_clash || !undefined.is_empty();
            if has_compiled && !has_clash && !undefined.iter().any(|name| name == function) {
                return Ok(Some(attempt));
            }
            // A broken file in the student's own folder is the error to report. A broken
            // neighbour may be a classmate's.
            if !has_compiled && workspace.files.is_whole_folder() {
                own_error = own_error.or(Some(workspace.build_failure(&attempt)));
            }
            self.others.pop();
            workspace.files = files_before;
        }
        own_error.map_or(Ok(None), Err)
    }

    fn files_that_mention(&self, function: &str, files: &ProgramFiles) -> Vec<PathBuf> {
        let is_new = |path: &PathBuf| *path != files.entry && !self.others.contains(path);
        if !files.is_whole_folder() {
            // A neighbour with a `main` of its own is another program, and would only
            // clash.
            let programs = files.neighbours_that_mention("main", is_source);
            let names = files
                .neighbours_that_mention(function, is_source)
                .into_iter()
                .filter(|name| programs.binary_search(name).is_err());
            return names.map(PathBuf::from).filter(is_new).collect();
        }
        let mut paths: Vec<PathBuf> = files
            .paths()
            .into_iter()
            .filter(|path| is_source(path) && is_new(path) && files.text(path).contains(function))
            .collect();
        // An old copy must not stand in for the file that the student meant.
        let likeliest = paths.first().map(|path| FileRole::of(path));
        paths.retain(|path| Some(FileRole::of(path)) == likeliest);
        paths
    }

    /// Runs the compiler, and again after each missing header or `void main`
    /// has been seen to.
    fn compile(&mut self, workspace: &mut Workspace<'_>) -> Result<Compilation, RunFailure> {
        let mut compilation = workspace.compile(|copy| self.command(workspace, &copy))?;
        for _ in 0..MAX_ROUNDS {
            if compilation.succeeded {
                break;
            }
            let has_changed = c_headers::supply_missing(&compilation.messages, workspace)?
                || self.replace_void_main(&compilation.messages, &mut workspace.files);
            if !has_changed {
                break;
            }
            compilation = workspace.compile(|copy| self.command(workspace, &copy))?;
        }
        Ok(compilation)
    }

    /// The compiler, with the options that every file gets.
    fn options(&self, workspace: &Workspace<'_>) -> CommandLine {
        let mut command = words![&workspace.toolchain.program, "-g", "-O0", "-pipe"];
        let options = if self.language == Language::Cpp {
            CPP_OPTIONS
        } else {
            C_OPTIONS
        };
        command.extend(options.split(' ').map(Into::into));
        if !cfg!(windows) {
            command.extend(VISUAL_STUDIO_NAMES.split(' ').map(Into::into));
        }
        command
    }

    fn command(&self, workspace: &Workspace<'_>, copy: &Path) -> CommandLine {
        let mut command = self.options(workspace);
        command.extend(words!["-I", ".", "-I", workspace.own_path(INCLUDE_FOLDER)]);
        if self.had_void_main {
            // Its `return;` has no value.
            command.push("-fpermissive".into());
        }
        command.extend(words![workspace.files.entry_argument()]);
        command.extend(self.others.iter().map(|path| copy.join(path).into()));
        command.extend(self.more_arguments.clone());
        command.extend(words!["-lm", "-o", &self.binary]);
        command
    }

    /// Changes `void` to `int` where the compiler says that `main` must return
    /// that. No line moves.
    fn replace_void_main(&mut self, messages: &str, files: &mut ProgramFiles) -> bool {
        let is_about_main = |line: &&str| {
            split_error(line).is_some_and(|(_, message)| {
                message.contains("main") && message.contains("must return")
            })
        };
        let Some(error) = messages.lines().find(is_about_main) else {
            return false;
        };
        let Some(line) = ErrorMessage::of_compiler(error, &files.entry_name()).line else {
            return false;
        };
        let entry = files.entry.clone();
        let mut text = files.text(&entry);
        let line_start: usize = text
            .split_inclusive('\n')
            .take(line as usize - 1)
            .map(str::len)
            .sum();
        let Some(main) = text[line_start..].find("main") else {
            return false;
        };
        let Some(void) = text[..line_start + main].rfind("void") else {
            return false;
        };
        if !text[void + "void".len()..line_start + main]
            .trim()
            .is_empty()
        {
            return false;
        }
        text.replace_range(void..void + "void".len(), "int ");
        files.set(&entry, text);
        self.had_void_main = true;
        true
    }
}

/// The plain names of the functions and variables that the linker cannot find,
/// in GNU's, LLVM's or Apple's words.
fn undefined_names(messages: &str) -> Vec<String> {
    let gnu = between(messages, "undefined reference to `", "'");
    let llvm = messages
        .lines()
        .filter_map(|line| Some(line.split_once("undefined symbol: ")?.1));
    let apple =
        between(messages, "  \"", "\", referenced from").map(|name| name.trim_start_matches('_'));
    // `Tower::solve[abi:cxx11](int)` is written `solve` in the source.
    let plain = |symbol: &str| {
        let name = symbol.split(['(', '[', '<']).next().unwrap_or(symbol);
        name.rsplit([':', ' ']).next().unwrap_or(name).to_owned()
    };
    gnu.chain(llvm).chain(apple).map(plain).collect()
}

pub fn is_header(path: &Path) -> bool {
    ["h", "hpp"].contains(&extension(path).as_str())
}

fn is_source(path: &Path) -> bool {
    matches!(Language::of(path), Some(Language::C | Language::Cpp))
}
