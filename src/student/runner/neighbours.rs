//! The files beside a program that came alone.
//!
//! One is lent to the program when its tool says that it is missing. A program
//! can say that of any name, so only what programs are made of is ever lent.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::confinement::{self, home_folder};
use super::folder::{is_clutter, is_inside};
use super::{Language, StudentFolder, Submission};

const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "inl", "tpp"];
/// A gradebook's formats are not among these.
const DATA: [&str; 4] = ["txt", "in", "dat", "json"];

#[derive(Clone)]
pub struct Neighbours {
    pub folder: PathBuf,
    /// The program's own, which with `--run` may be that of any language.
    extension: Option<OsString>,
}

impl Neighbours {
    pub fn of(program: &Path) -> Neighbours {
        Neighbours {
            folder: Path::new(".").join(program.parent().unwrap_or(Path::new(""))),
            extension: program.extension().map(OsString::from),
        }
    }

    /// The path and the bytes of the file with this name, or of each source in
    /// the folder with this name.
    pub fn lend(&self, name: &Path) -> Vec<(PathBuf, Vec<u8>)> {
        let asked = self.folder.join(name);
        let mut paths: Vec<PathBuf> = vec![name.to_owned()];
        if asked.is_dir() {
            let files = StudentFolder::read(&asked).map_or(Vec::new(), |folder| folder.files);
            paths = files.iter().map(|file| name.join(file)).collect();
        }
        paths.retain(|path| self.may_lend(path));
        let with_bytes = |path: PathBuf| {
            let file = Submission::read(&self.folder.join(&path)).ok()?;
            Some((path, file.bytes))
        };
        paths.into_iter().filter_map(with_bytes).collect()
    }

    fn may_lend(&self, relative: &Path) -> bool {
        let is_hidden = relative.iter().any(|part| is_clutter(Path::new(part)));
        let is_source = Language::of(relative).is_some()
            || has_extension(relative, &HEADERS)
            || relative.ends_with("package.json")
            || (self.extension.is_some() && relative.extension() == self.extension.as_deref());
        !is_hidden
            && is_inside(&self.folder.join(relative), &self.folder)
            && (is_source || self.is_data(relative))
    }

    /// A text file in the home folder, or one that the teacher has named, is hers.
    fn is_data(&self, relative: &Path) -> bool {
        let Ok(real) = self.folder.join(relative).canonicalize() else {
            return false;
        };
        let is_teachers = real.parent() == home_folder().as_deref()
            || confinement::chosen().is_some_and(|chosen| chosen.places().holds_private(&real));
        relative.iter().count() == 1 && has_extension(relative, &DATA) && !is_teachers
    }
}

fn has_extension(path: &Path, known: &[&str]) -> bool {
    let extension = path.extension().unwrap_or_default();
    known.iter().any(|one| extension.eq_ignore_ascii_case(one))
}
