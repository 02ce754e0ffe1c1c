//! Keeps what `grade` and `code` would replace, since people edit what they write.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use crate::grading::file_names;
use crate::i18n::{Lang, printable};
use crate::student::runner::folder::KEPT_ENDING;

/// Copies a file to a new name beside it, unless it has these bytes already.
/// If it is inside `uploaded`, the copy goes beside that folder.
pub fn keep_file(
    path: &Path,
    new: &[u8],
    uploaded: Option<&Path>,
    lang: Lang,
) -> Result<(), Failure> {
    if !would_lose(path, new) {
        return Ok(());
    }
    let folder = uploaded.and_then(|folder| folder.canonicalize().ok());
    let is_inside = |folder: &PathBuf| {
        path.canonicalize()
            .is_ok_and(|real| real.starts_with(folder))
    };
    let place = match folder.filter(is_inside) {
        Some(folder) => folder.with_file_name(path.file_name().unwrap_or_default()),
        None => path.to_owned(),
    };
    let kept = unused_name(&place);
    fs::copy(path, &kept).map_err(|error| cannot_write(&kept, &error, lang))?;
    _ = writeln!(
        io::stderr(),
        "{}",
        lang.file_kept(&shown(path), &shown(&kept))
    );
    Ok(())
}

/// Moves these files of a folder into a new folder beside it.
pub fn move_out(folder: &Path, files: &[PathBuf], lang: Lang) -> Result<(), Failure> {
    if files.is_empty() {
        return Ok(());
    }
    // A path such as `.` has no name to add to.
    let named: PathBuf = match folder.file_name() {
        Some(_) => folder.components().collect(),
        None => folder.canonicalize()?,
    };
    let kept = unused_name(&named);
    for file in files {
        let (from, to) = (folder.join(file), kept.join(file));
        let moved = fs::create_dir_all(to.parent().unwrap_or(&kept))
            .and_then(|()| fs::copy(&from, &to))
            .and_then(|_| fs::remove_file(&from));
        moved.map_err(|error| cannot_write(&to, &error, lang))?;
        if file.iter().count() > 1 {
            // This removes a student's folder only if that was all that it had.
            _ = fs::remove_dir(from.parent().unwrap_or(&from));
        }
    }
    _ = writeln!(
        io::stderr(),
        "{}",
        lang.letters_kept(files.len(), &shown(&kept))
    );
    Ok(())
}

/// Whether writing these bytes to a path would lose anything.
pub fn would_lose(path: &Path, new: &[u8]) -> bool {
    path.is_file() && fs::read(path).map_or(true, |old| !old.is_empty() && old != new)
}

pub fn cannot_write(path: &Path, error: &io::Error, lang: Lang) -> Failure {
    Failure::Usage(lang.cannot_write_file(&shown(path), &lang.system_error(error)))
}

/// `book.csv.replaced-1`, or the next number that is free.
fn unused_name(path: &Path) -> PathBuf {
    let numbered = |number: usize| {
        let mut name = path.as_os_str().to_owned();
        name.push(format!(".{KEPT_ENDING}{number}"));
        PathBuf::from(name)
    };
    let mut names = (1..).map(numbered);
    names
        .find(|name| name.symlink_metadata().is_err())
        .unwrap_or_default()
}

fn shown(path: &Path) -> String {
    printable(&file_names::decoded(path))
}
