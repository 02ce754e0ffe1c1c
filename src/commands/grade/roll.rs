//! Which files are submissions, in folders as course sites export them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::commands::cli::{self, GradeFormat};
use crate::commands::{Failure, file_names};
use crate::programs::{Language, Submission};
use crate::words::{Lang, printable};

/// Documents, pictures, and what compilers and editors leave behind.
const NOT_PROGRAMS: &str = "pdf doc docx hwp hwpx odt rtf txt md html htm xml json yml yaml csv tsv xls xlsx ppt pptx png jpg jpeg gif \
                            heic log class o obj exe out pyc h hpp iml sln vcxproj filters user ini db";
const NOT_STUDENTS: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];
const DEEPEST_FOLDER: usize = 12;

/// A program, or a student's folder that has none.
pub struct Entry {
    pub path: PathBuf,
    /// The part of the path that tells it from the others. Not yet made printable.
    pub name: String,
}

pub struct Roll<'a> {
    pub entries: Vec<Entry>,
    passed_over: Vec<String>,
    arguments: &'a cli::Grade,
}

impl<'a> Roll<'a> {
    pub fn of(arguments: &'a cli::Grade, lang: Lang) -> Result<Roll<'a>, Failure> {
        let mut roll = Roll {
            entries: Vec::new(),
            passed_over: Vec::new(),
            arguments,
        };
        for path in arguments
            .paths
            .iter()
            .flat_map(|path| file_names::expanded(path))
        {
            // With several folders named, each may be one student's.
            let base = if arguments.paths.len() == 1 {
                path.as_path()
            } else {
                Path::new("")
            };
            let before = roll.entries.len();
            if path.is_dir() && arguments.format == GradeFormat::Gradescope {
                roll.add_student(&path, base);
            } else if path.is_dir() {
                let (folders, files) = roll.contents(&path);
                roll.add_programs(files, base, false);
                folders
                    .iter()
                    .for_each(|folder| roll.add_student(folder, base));
            }
            if roll.entries.len() == before {
                roll.add(path.clone(), Path::new(""));
            }
        }
        match &roll.entries[..] {
            [only]
                if !only.path.is_file()
                    && arguments.format != GradeFormat::Gradescope
                    && arguments.paths.contains(&only.path) =>
            {
                let cause = fs::metadata(&only.path)
                    .map_or_else(|error| lang.system_error(&error), |_| lang.no_submissions());
                Err(Failure::Usage(format!(
                    "{}: {cause}",
                    printable(&only.name)
                )))
            }
            _ => Ok(roll),
        }
    }

    pub fn note(&self, lang: Lang) -> Option<String> {
        (!self.passed_over.is_empty())
            .then(|| lang.passed_over(&printable(&self.passed_over.join(", "))))
    }

    fn add(&mut self, path: PathBuf, base: &Path) {
        if self.entries.iter().all(|entry| entry.path != path) {
            self.entries.push(Entry {
                name: name(&path, base),
                path,
            });
        }
    }

    fn add_student(&mut self, folder: &Path, base: &Path) {
        let (mut level, mut files, before) =
            (vec![folder.to_owned()], Vec::new(), self.entries.len());
        for _ in 0..DEEPEST_FOLDER {
            let (inner, own): (Vec<Vec<PathBuf>>, Vec<Vec<PathBuf>>) =
                level.iter().map(|folder| self.contents(folder)).unzip();
            files.extend(own.concat());
            // A link could lead back to the whole class.
            level = inner
                .concat()
                .into_iter()
                .filter(|folder| !folder.is_symlink())
                .collect();
        }
        self.add_programs(files, base, true);
        if self.entries.len() == before {
            self.add(folder.to_owned(), base);
        }
    }

    /// Among one student's files, only those that could be the program. Among a class's, any that
    /// could be somebody's.
    fn add_programs(&mut self, files: Vec<PathBuf>, base: &Path, is_one_student: bool) {
        let is_known = |path: &PathBuf| Language::of(path).is_some();
        let read = |path: &PathBuf| Submission::read(path).ok().filter(|_| is_known(path));
        let parts: Vec<PathBuf> = files
            .iter()
            .filter_map(read)
            .filter(Submission::can_start)
            .flat_map(|program| program.companions())
            .map(|part| part.path)
            .collect();
        let is_whole = |path: &PathBuf| match read(path) {
            Some(program) if is_one_student => program.can_start() && !parts.contains(path),
            Some(program) => program.can_start() || !parts.contains(path),
            None => !is_one_student && !is_document(path),
        };
        let has_whole = files.iter().any(is_whole);
        for path in &files {
            match is_whole(path) || (!has_whole && is_one_student && !is_document(path)) {
                true => self.add(path.clone(), base),
                false if parts.contains(path) => {}
                false => self.passed_over.push(name(path, base)),
            }
        }
    }

    /// Its folders and its files, in order, without what systems and tools put there.
    fn contents(&self, folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let ours = [&self.arguments.feedback, &self.arguments.destination.output];
        let is_clutter = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_hidden =
                name.starts_with("._") || (name.starts_with('.') && Language::of(path).is_none());
            let is_ours = |own: &PathBuf| same_file::is_same_file(own, path).unwrap_or(false);
            is_hidden
                || NOT_STUDENTS.contains(&&*name)
                || ((path.is_dir() || is_document(path)) && ours.into_iter().flatten().any(is_ours))
        };
        let mut paths: Vec<PathBuf> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(|path| !is_clutter(path))
            .collect();
        paths.sort();
        paths.into_iter().partition(|path| path.is_dir())
    }
}

fn is_document(path: &Path) -> bool {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    NOT_PROGRAMS
        .split_whitespace()
        .any(|known| known == extension)
}

fn name(path: &Path, base: &Path) -> String {
    file_names::decoded(
        path.strip_prefix(base)
            .ok()
            .filter(|rest| *rest != Path::new(""))
            .unwrap_or(path),
    )
}
