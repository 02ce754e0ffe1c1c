//! Finds the submissions among files and folders, as course sites export them.
//!
//! In a folder that is named, each file is one student's, and so is each
//! folder. Only names are looked at here, so a class of any size is listed at
//! once.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::file_names;
use crate::runner::folder::{is_clutter, is_document};

/// One student's file or folder.
pub struct SubmissionEntry {
    pub path: PathBuf,
    /// The part of the path that tells it from the other entries. It is not yet
    /// safe to print.
    pub name: String,
}

/// Where to look for submissions.
pub struct Search<'a> {
    pub paths: &'a [PathBuf],
    /// Each folder is one student's, and not a class's.
    pub is_one_student: bool,
    /// The files and folders that grading writes, which are nobody's
    /// submission.
    pub outputs: Vec<&'a Path>,
}

#[derive(Default)]
pub struct SubmissionList {
    pub entries: Vec<SubmissionEntry>,
    /// The names of the files that are not programs.
    pub passed_over: Vec<String>,
    listed: HashSet<PathBuf>,
}

impl SubmissionList {
    pub fn of(search: &Search<'_>) -> SubmissionList {
        let mut list = SubmissionList::default();
        for path in search
            .paths
            .iter()
            .flat_map(|path| file_names::expanded(path))
        {
            // With several folders named, each folder's name stays in its entries' names.
            let base = if search.paths.len() == 1 {
                path.as_path()
            } else {
                Path::new("")
            };
            let has_submissions =
                path.is_dir() && !search.is_one_student && list.add_class(&path, base, search);
            if !has_submissions {
                list.add(path.clone(), Path::new(""));
            }
        }
        list
    }

    /// Adds the files and then the folders of a class. Returns whether there
    /// were any.
    fn add_class(&mut self, folder: &Path, base: &Path, search: &Search<'_>) -> bool {
        let is_ours = |path: &Path| {
            search
                .outputs
                .iter()
                .any(|own| same_file::is_same_file(own, path).unwrap_or(false))
        };
        let mut paths: Vec<PathBuf> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        paths.retain(|path| !is_clutter(path) && !path.ends_with("node_modules"));
        paths.sort_by_cached_key(|path| (path.is_dir(), path.clone()));
        let mut has_submissions = false;
        for path in paths {
            let is_folder = path.is_dir();
            let is_other_file = !is_folder && is_document(&path);
            if (is_folder || is_other_file) && is_ours(&path) {
                continue;
            }
            if is_other_file {
                self.passed_over.push(name(&path, base));
            } else {
                self.add(path, base);
                has_submissions = true;
            }
        }
        has_submissions
    }

    fn add(&mut self, path: PathBuf, base: &Path) {
        if self.listed.insert(path.clone()) {
            self.entries.push(SubmissionEntry {
                name: name(&path, base),
                path,
            });
        }
    }
}

fn name(path: &Path, base: &Path) -> String {
    file_names::decoded(path.strip_prefix(base).unwrap_or(path))
}
