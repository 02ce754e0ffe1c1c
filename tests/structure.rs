//! The parts of the program depend on each other in one direction only.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const PARTS: [&str; 21] = [
    "cli",
    "tui::terminal",
    "tui::view",
    "tui::app",
    "export",
    "report",
    "grading",
    "student::investigate",
    "student::guess",
    "student::facts",
    "student::lab",
    "student::trace",
    "student::runner",
    "student::syntax",
    "blame",
    "movelist",
    "listing",
    "i18n",
    "recording",
    "solver",
    "puzzle",
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries
        .flat_map(|path| {
            if path.is_dir() {
                sources(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}

#[test]
fn each_part_imports_only_the_parts_below_it() {
    for (level, part) in PARTS.iter().enumerate() {
        for (file, source) in sources_of(part) {
            // A part's own `mod.rs` reaches the parts beside it by `super`.
            let is_top = file.parent().unwrap().ends_with(part.replace("::", "/"))
                && file.ends_with("mod.rs");
            let source = match part.split_once("::") {
                Some((outer, _)) if is_top => {
                    source.replace("\nuse super::", &format!("\nuse crate::{outer}::"))
                }
                _ => source,
            };
            assert!(
                !source.contains("super::super::") || file.to_string_lossy().contains("test"),
                "{}",
                file.display()
            );
            // The tests of traces need a lab to run their programs.
            if file.ends_with("trace/testing.rs") {
                continue;
            }
            for path in source.split("crate::").skip(1) {
                let is_above_student = PARTS[level..].contains(&"student::investigate")
                    && !part.starts_with("student");
                let is_allowed = PARTS[level..].iter().any(|lower| path.starts_with(lower))
                    || (is_above_student && path.starts_with("student::"));
                assert!(
                    is_allowed,
                    "{} imports crate::{}",
                    file.display(),
                    path.lines().next().unwrap()
                );
            }
        }
    }
}

#[test]
fn facts_cannot_import_guesses() {
    let files = sources_of("student::facts");
    assert!(!files.is_empty());
    for (file, source) in files {
        assert!(
            !source.contains("guess::") && !source.contains("::guess"),
            "{}",
            file.display()
        );
    }
}

#[test]
fn only_the_command_line_uses_clap() {
    for (file, source) in PARTS[1..].iter().flat_map(|part| sources_of(part)) {
        assert!(!source.contains("clap::"), "{}", file.display());
    }
}

#[test]
fn the_view_never_asks_which_mode_is_active() {
    for (file, source) in sources_of("tui::view") {
        let is_test = file.to_string_lossy().contains("tests");
        assert!(is_test || !source.contains("Mode::"), "{}", file.display());
    }
}

/// Each source file of a part, with its text.
fn sources_of(part: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new("src").join(part.replace("::", "/"));
    let files = sources(&folder)
        .into_iter()
        .filter(|file| file.extension().is_some_and(|extension| extension == "rs"));
    files
        .map(|file| (file.clone(), fs::read_to_string(file).unwrap()))
        .collect()
}
