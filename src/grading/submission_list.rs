//! Finds the submissions among files and folders, as course sites export them.

use std::fs;
use std::path::{Path, PathBuf};

use super::file_names;
use crate::runner::{Language, Submission};

/// The extensions of documents, pictures, and what compilers and editors leave behind.
const NOT_PROGRAMS: &str = "pdf doc docx hwp hwpx odt rtf txt md html htm xml json yml yaml csv tsv xls xlsx ppt pptx png jpg jpeg gif \
                            heic log class o obj exe out pyc h hpp iml sln vcxproj filters user ini db";
const NOT_STUDENTS: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];
const MAX_FOLDER_DEPTH: usize = 12;

/// A program, or a student's folder that has none.
pub struct SubmissionEntry {
    pub path: PathBuf,
    /// The part of the path that tells it from the other entries. It is not yet safe to print.
    pub name: String,
}

/// Where to look for submissions.
pub struct Search<'a> {
    pub paths: &'a [PathBuf],
    /// Each folder is one student's, and not a class's.
    pub is_one_student: bool,
    /// The files and folders that grading writes, which are nobody's submission.
    pub outputs: Vec<&'a Path>,
}

pub struct SubmissionList<'a> {
    pub entries: Vec<SubmissionEntry>,
    /// The names of the files that are not programs.
    pub passed_over: Vec<String>,
    search: Search<'a>,
}

impl<'a> SubmissionList<'a> {
    pub fn of(search: Search<'a>) -> SubmissionList<'a> {
        let paths = search.paths;
        let mut list = SubmissionList {
            entries: Vec::new(),
            passed_over: Vec::new(),
            search,
        };
        for path in paths.iter().flat_map(|path| file_names::expanded(path)) {
            // With several folders named, each may be one student's, so its name stays in the
            // entries' names.
            let base = if paths.len() == 1 {
                path.as_path()
            } else {
                Path::new("")
            };
            let before = list.entries.len();
            if path.is_dir() && list.search.is_one_student {
                list.add_student(&path, base);
            } else if path.is_dir() {
                let (folders, files) = list.contents(&path);
                list.add_programs(files, base, false);
                for folder in &folders {
                    list.add_student(folder, base);
                }
            }
            if list.entries.len() == before {
                list.add(path.clone(), Path::new(""));
            }
        }
        list
    }

    fn add(&mut self, path: PathBuf, base: &Path) {
        if self.entries.iter().all(|entry| entry.path != path) {
            self.entries.push(SubmissionEntry {
                name: name(&path, base),
                path,
            });
        }
    }

    fn add_student(&mut self, folder: &Path, base: &Path) {
        let mut level = vec![folder.to_owned()];
        let mut files = Vec::new();
        let before = self.entries.len();
        for _ in 0..MAX_FOLDER_DEPTH {
            let (inner, own): (Vec<Vec<PathBuf>>, Vec<Vec<PathBuf>>) =
                level.iter().map(|folder| self.contents(folder)).unzip();
            files.extend(own.concat());
            // Links are not followed, since one could lead back to the whole class.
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

    /// Adds the files that are programs. In one student's folder that means those that can start by
    /// themselves. In a class's folder it means any that could be somebody's submission.
    fn add_programs(&mut self, files: Vec<PathBuf>, base: &Path, is_one_student: bool) {
        let read = |path: &PathBuf| Language::of(path).and_then(|_| Submission::read(path).ok());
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
            let is_last_resort = !has_whole && is_one_student && !is_document(path);
            if is_whole(path) || is_last_resort {
                self.add(path.clone(), base);
            } else if !parts.contains(path) {
                self.passed_over.push(name(path, base));
            }
        }
    }

    /// A folder's subfolders and its files, sorted, without what systems and tools put there.
    fn contents(&self, folder: &Path) -> (Vec<PathBuf>, Vec<PathBuf>) {
        let is_clutter = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let is_hidden =
                name.starts_with("._") || (name.starts_with('.') && Language::of(path).is_none());
            let is_ours = |own: &&Path| same_file::is_same_file(own, path).unwrap_or(false);
            is_hidden
                || NOT_STUDENTS.contains(&&*name)
                || ((path.is_dir() || is_document(path)) && self.search.outputs.iter().any(is_ours))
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
