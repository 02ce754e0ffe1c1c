//! Java.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs};

use cafebabe::attributes::AttributeData;
use cafebabe::{ClassAccessFlags, ClassFile};
use walkdir::WalkDir;

use super::calls::JAVA_CLASS;
use super::{BuildPlan, Language, between, java_archive, java_tools, words};
use crate::student::runner::confinement::{Role, toolchain_of};
use crate::student::runner::files::ProgramFiles;
use crate::student::runner::process::CommandLine;
use crate::student::runner::scratch::RunFolder;
use crate::student::runner::tools::{Tool, Toolchain, find_on_path, values_in};
use crate::student::runner::workspace::{Compilation, Workspace};
use crate::student::runner::{BuiltProgram, RunFailure};
use crate::student::syntax::Sources;

const DRIVER: &str = include_str!("../../../../assets/drivers/HanoiTuiDriver.java");
const OUTCOME: &str = include_str!("../../../../assets/drivers/HanoiTuiOutcome.java");

/// JVM options with which a short run starts sooner.
const QUICK: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];

/// Without this javac option, the first `+` of texts in each run has code generated for it.
pub const PLAIN_CONCATENATION: &str = "-XDstringConcat=inline";

/// How often the compiler is run again after its requests have been answered.
const MAX_ROUNDS: usize = 8;

pub static JDK: Tool = Tool::new("JDK (javac, java)", &["javac"], try_jdk);

/// The `javac` on PATH may be a version manager's shim, so it is asked where
/// the real one is.
fn try_jdk(tool: &Tool, on_path: &Path) -> Result<Toolchain, RunFailure> {
    let question = words!["-J-XshowSettings:properties", "-version"];
    let answer = tool.ask([javac_command(on_path), question].concat())?;
    let version = values_in(&answer, "java.version").next();
    // JDK 8 calls itself 1.8, and its home is a folder inside it.
    tool.check_version(version.unwrap_or(&answer), (1, 8))?;
    let homes =
        values_in(&answer, "java.home").flat_map(|home| Path::new(home).ancestors().take(2));
    let mut real = homes.filter_map(|home| which::which(home.join("bin").join("javac")).ok());
    let mut toolchain = Toolchain::of(&real.next().unwrap_or_else(|| on_path.to_owned()));
    // conda keeps the JDK's libraries in the environment around it.
    toolchain.readable.extend(toolchain_of(on_path));
    let command = [java_command(&toolchain), words!["-version"]].concat();
    tool.try_command(&toolchain, Role::Program, command, &[])?;
    Ok(toolchain)
}

pub fn build(workspace: &mut Workspace<'_>) -> Result<Vec<BuildPlan>, RunFailure> {
    // javac takes no other spelling of the extension, and on Windows garbles a name
    // outside the system's code page.
    let entry = workspace.files.entry.clone();
    let stem = entry.file_stem().unwrap_or_default().to_string_lossy();
    let is_a_class = workspace
        .files
        .text(&entry)
        .contains(&format!("class {stem}"));
    let stem = if stem.is_ascii() || is_a_class {
        &stem
    } else {
        "Submitted"
    };
    workspace.files.rename(&entry, &format!("{stem}.java"));
    java_archive::ask_for(workspace)?;
    compile_all(workspace)?;
    Ok(plans(workspace))
}

pub fn javac_command(javac: &Path) -> CommandLine {
    let mut command = words![javac, "-J-Duser.language=en", "-J-Dfile.encoding=UTF-8"];
    command.extend(QUICK.map(|option| format!("-J{option}").into()));
    command
}

pub fn java_command(jdk: &Toolchain) -> CommandLine {
    let mut java = words![
        java_beside(&jdk.program),
        // Java does not look at TMPDIR.
        "-Djava.io.tmpdir=.",
        "-Dfile.encoding=UTF-8",
        "-Dstdout.encoding=UTF-8"
    ];
    java.extend(QUICK.map(Into::into));
    java
}

fn plans(workspace: &Workspace<'_>) -> Vec<BuildPlan> {
    let classes = workspace.product_path("classes");
    let plan = |class: String| {
        let mut run = java_command(&workspace.toolchain);
        run.extend(words!["-cp", &classes, class]);
        BuildPlan::new(run, None)
    };
    main_classes(&classes, &workspace.files.entry_name())
        .into_iter()
        .map(plan)
        .collect()
}

/// Compiles edited copies in one process, which takes a tenth of the time for
/// each. Returns whether each compiles, or `None` if this JDK cannot do that.
pub fn build_together(copies: &mut [BuiltProgram<'_>]) -> Result<Option<Vec<bool>>, RunFailure> {
    let mut command = java_tools::command(&copies[0].workspace, "Builder")?;
    command.splice(1..1, java_archive::option(&copies[0].workspace, ""));
    let mut folders: Vec<RunFolder> = Vec::new();
    for copy in copies.iter_mut() {
        copy.add_call();
        let folder = copy.workspace.fresh_copy()?;
        let mut arguments = compiler_arguments(&copy.workspace, &folder.copy(), "-nowarn")?;
        arguments.push(folder.copy().join(&copy.workspace.files.entry).into());
        let list = folder.path().join("arguments");
        fs::write(&list, arguments.join(OsStr::new("\n")).as_encoded_bytes())?;
        command.push(list.into());
        folders.push(folder);
    }
    let answers = copies[0].workspace.compile(|_| command)?.messages;
    let built: Vec<bool> = answers
        .lines()
        .filter_map(|answer| answer.parse().ok())
        .collect();
    if built.len() != copies.len() {
        return Ok(None);
    }
    for copy in copies {
        copy.plans = plans(&copy.workspace);
    }
    Ok(Some(built))
}

pub fn warnings(workspace: &Workspace<'_>) -> Result<String, RunFailure> {
    Ok(compile(workspace, "-Xlint:empty,fallthrough,divzero")?.messages)
}

/// The `java` that belongs to a compiler. The one on PATH may be older.
fn java_beside(javac: &Path) -> PathBuf {
    let real = javac.canonicalize().unwrap_or_else(|_| javac.to_owned());
    let beside = which::which(real.with_file_name("java")).ok();
    beside
        .or_else(|| find_on_path("java"))
        .unwrap_or_else(|| "java".into())
}

/// Compiles the first file, renaming files and adding classes for as long as
/// the compiler asks.
fn compile_all(workspace: &mut Workspace<'_>) -> Result<(), RunFailure> {
    // A neighbour that does not make the program build may be a classmate's, so its
    // errors are not reported.
    let mut own_failure: Option<RunFailure> = None;
    for _ in 0..MAX_ROUNDS {
        workspace.files.convert_to_utf_8(is_java);
        let compilation = compile(workspace, "-nowarn")?;
        if compilation.succeeded {
            return Ok(());
        }
        if rename_for_public_class(
            &compilation.messages,
            &mut workspace.files,
            &mut workspace.needs.linked,
        ) {
            continue;
        }
        if workspace.files.brought_in.is_empty() {
            own_failure = Some(workspace.build_failure(&compilation));
        }
        if !add_missing_classes(
            &compilation.messages,
            &mut workspace.files,
            &mut workspace.needs.linked,
        ) {
            break;
        }
    }
    Err(own_failure.unwrap_or(RunFailure::NoProgram))
}

/// `lint` is the option that says which warnings to give.
fn compile(workspace: &Workspace<'_>, lint: &str) -> Result<Compilation, RunFailure> {
    let folder = workspace.fresh_copy()?;
    let mut command = javac_command(&workspace.toolchain.program);
    command.extend(java_archive::option(workspace, "-J"));
    command.extend(compiler_arguments(workspace, &folder.copy(), lint)?);
    command.push(workspace.files.entry_argument().into());
    workspace.compile_in(&folder, command)
}

/// All of javac's arguments but the first file.
fn compiler_arguments(
    workspace: &Workspace<'_>,
    copy: &Path,
    lint: &str,
) -> Result<CommandLine, RunFailure> {
    let classes = workspace.product_path("classes");
    fs::create_dir_all(&classes)?;
    // Any folder from the first file's up may be the root of the packages.
    let roots = workspace
        .files
        .entry_folder()
        .ancestors()
        .map(|folder| copy.join(folder));
    let mut arguments = words![
        "-g",
        "-encoding",
        "UTF-8",
        lint,
        "-proc:none",
        PLAIN_CONCATENATION,
        "-sourcepath",
        env::join_paths(roots).unwrap_or_default(),
        "-cp",
        &classes,
        "-d",
        &classes
    ];
    arguments.extend(
        workspace
            .needs
            .linked
            .iter()
            .map(|path| copy.join(path).into()),
    );
    if workspace.entry_with_call.is_some() {
        arguments.push(workspace.write_own("HanoiTuiDriver.java", DRIVER)?.into());
        arguments.push(workspace.write_own("HanoiTuiOutcome.java", OUTCOME)?.into());
    }
    Ok(arguments)
}

/// Course sites rename files, but the compiler wants a file to have its public
/// class's name.
fn rename_for_public_class(
    messages: &str,
    files: &mut ProgramFiles,
    others: &mut [PathBuf],
) -> bool {
    for line in messages.lines() {
        let Some((start, wanted)) = line.split_once("should be declared in a file named ") else {
            continue;
        };
        let is_named = |path: &&mut PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            start
                .split_once(&format!("{name}:"))
                .is_some_and(|(before, _)| before.is_empty() || before.ends_with(['/', '\\']))
        };
        let mut entry = files.entry.clone();
        if let Some(path) = others.iter_mut().chain([&mut entry]).find(is_named) {
            files.rename(path, wanted.trim());
            path.set_file_name(wanted.trim());
            return true;
        }
    }
    false
}

/// Adds the files of the classes and packages that the compiler cannot find.
/// Returns whether there were any.
fn add_missing_classes(
    messages: &str,
    files: &mut ProgramFiles,
    others: &mut Vec<PathBuf>,
) -> bool {
    // `Hanoi.solve(n)` with no class `Hanoi` is reported as a missing variable.
    let symbols = messages
        .lines()
        .filter_map(|line| line.trim().strip_prefix("symbol:"))
        .filter_map(|symbol| {
            let symbol = symbol.trim();
            symbol
                .strip_prefix("class ")
                .or(symbol.strip_prefix("variable "))
        });
    let mut has_added = false;
    for class in symbols {
        let name = format!("{class}.java");
        let found = if files.bring_in(&name) {
            Some(PathBuf::from(name))
        } else {
            file_of_class(class, files)
        };
        if let Some(path) = found
            && path != files.entry
            && !others.contains(&path)
        {
            others.push(path);
            has_added = true;
        }
    }
    for package in between(messages, "error: package ", " does not exist") {
        let top = package.split('.').next().unwrap_or(package);
        has_added |= files.bring_in(top) || files.bring_in(&format!("{top}.java"));
    }
    has_added
}

/// The file in a student's own folder that may have a class: one with its name,
/// or else one that declares it.
fn file_of_class(class: &str, files: &ProgramFiles) -> Option<PathBuf> {
    if !files.is_whole_folder() {
        return None;
    }
    let paths: Vec<PathBuf> = files
        .paths()
        .into_iter()
        .filter(|path| is_java(path) && *path != files.entry)
        .collect();
    let is_named = |path: &&PathBuf| path.file_stem().is_some_and(|stem| stem == class);
    let declares = |path: &&PathBuf| {
        let mut sources = Sources::default();
        sources.add(PathBuf::new(), Language::Java, files.text(path));
        sources.files[0]
            .classes
            .iter()
            .any(|declared| declared.name == class)
    };
    paths
        .iter()
        .find(is_named)
        .or_else(|| paths.iter().find(declares))
        .cloned()
}

/// One class that the compiler made from the first file.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CompiledClass {
    has_main: bool,
    is_public: bool,
    is_named_as_file: bool,
    name: String,
}

/// The classes to start the program with, read from what the compiler made.
fn main_classes(classes: &Path, entry_name: &str) -> Vec<String> {
    let mut compiled: Vec<CompiledClass> = Vec::new();
    for file in WalkDir::new(classes).into_iter().flatten() {
        let bytes = fs::read(file.path()).unwrap_or_default();
        if let Ok(class) = cafebabe::parse_class_with_options(
            &bytes,
            cafebabe::ParseOptions::default().parse_bytecode(false),
        ) && source_file(&class) == Some(entry_name)
        {
            let name = class.this_class.replace('/', ".");
            compiled.push(CompiledClass {
                has_main: class.methods.iter().any(|method| method.name == "main"),
                is_public: class.access_flags.contains(ClassAccessFlags::PUBLIC),
                is_named_as_file: file.path().file_stem() == Path::new(entry_name).file_stem(),
                name,
            });
        }
    }
    if let Some(caller) = compiled
        .iter()
        .find(|class| class.name.ends_with(JAVA_CLASS))
    {
        return vec![caller.name.clone()];
    }
    compiled.sort();
    compiled.reverse();
    match compiled.first() {
        // With no `main` anywhere, java is still run, to say so in its own words.
        None => vec!["Main".to_owned()],
        Some(first) if !first.has_main || (first.is_public && first.is_named_as_file) => {
            vec![first.name.clone()]
        }
        Some(_) => compiled
            .into_iter()
            .filter(|class| class.has_main)
            .map(|class| class.name)
            .collect(),
    }
}

fn source_file<'a>(class: &'a ClassFile<'_>) -> Option<&'a str> {
    class
        .attributes
        .iter()
        .find_map(|attribute| match &attribute.data {
            AttributeData::SourceFile(name) => Some(name.as_ref()),
            _ => None,
        })
}

fn is_java(path: &Path) -> bool {
    Language::of(path) == Some(Language::Java)
}
