//! The parts of the program depend on each other in one direction only.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const PARTS: [&str; 13] = [
    "commands",
    "export",
    "terminal",
    "view",
    "app",
    "student",
    "programs",
    "movelist",
    "listing",
    "words",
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
        for file in sources(&Path::new("src").join(part)) {
            let source = fs::read_to_string(&file).unwrap();
            for path in source.split("crate::").skip(1) {
                let imported = path
                    .split(|letter: char| !letter.is_alphabetic())
                    .next()
                    .unwrap();
                assert!(
                    PARTS[level..].contains(&imported),
                    "{} imports {imported:?}",
                    file.display()
                );
            }
        }
    }
}
