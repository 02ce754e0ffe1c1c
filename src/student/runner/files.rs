//! The files of one program, in memory. Every build and every run gets a fresh
//! copy of them.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::folder::FileRole;
use super::neighbours::Neighbours;
use super::submission::source_text;
use super::{StudentFolder, Submission};

#[derive(Clone)]
pub struct ProgramFiles {
    /// The contents, by each file's path in the copy. These are the student's
    /// own names.
    contents: BTreeMap<PathBuf, Vec<u8>>,
    /// The file that the program starts in.
    pub entry: PathBuf,
    /// `None` for a student's whole folder.
    neighbours: Option<Neighbours>,
    /// The neighbours that were added.
    pub brought_in: Vec<PathBuf>,
    /// The student's own path for each file that had to be renamed.
    own_paths: BTreeMap<PathBuf, PathBuf>,
}

impl ProgramFiles {
    pub fn of(submission: &Submission) -> ProgramFiles {
        let entry = submission.relative_path().to_owned();
        let mut files = ProgramFiles {
            contents: BTreeMap::new(),
            entry: entry.clone(),
            neighbours: None,
            brought_in: Vec::new(),
            own_paths: BTreeMap::new(),
        };
        match &submission.folder {
            Some(folder) => files.add_folder(folder),
            None => files.neighbours = Some(Neighbours::of(&submission.path)),
        }
        files.contents.insert(entry, submission.bytes.clone());
        files
    }

    pub fn is_whole_folder(&self) -> bool {
        self.neighbours.is_none()
    }

    /// The folder that the entry is in, which is where the program is run.
    pub fn entry_folder(&self) -> &Path {
        self.entry.parent().unwrap_or(Path::new(""))
    }

    /// The entry as a command's argument. The `./` keeps its name from being
    /// taken for an option.
    pub fn entry_argument(&self) -> PathBuf {
        Path::new(".").join(self.entry.file_name().unwrap_or_default())
    }

    /// The entry's name, as a tool's messages give it.
    pub fn entry_name(&self) -> String {
        self.entry
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }

    pub fn get(&self, path: &Path) -> Option<&[u8]> {
        self.contents.get(path).map(Vec::as_slice)
    }

    pub fn set(&mut self, path: &Path, bytes: impl Into<Vec<u8>>) {
        self.contents.insert(path.to_owned(), bytes.into());
    }

    /// The paths of the files: the student's own work first, and tests and old
    /// copies last.
    pub fn paths(&self) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> = self.contents.keys().cloned().collect();
        paths.sort_by_cached_key(|path| FileRole::of(path));
        paths
    }

    pub fn text(&self, path: &Path) -> String {
        source_text(self.get(path).unwrap_or_default())
    }

    /// A file's path as the student has it.
    pub fn own_path(&self, path: &Path) -> PathBuf {
        self.own_paths
            .get(path)
            .map_or(path, PathBuf::as_path)
            .to_owned()
    }

    /// A file's path in the copy, given the student's own.
    pub fn path_in_copy(&self, own: &Path) -> PathBuf {
        let mut renamed = self
            .contents
            .keys()
            .filter(|path| self.own_paths.contains_key(*path));
        renamed
            .find(|path| self.own_path(path) == own)
            .map_or(own, PathBuf::as_path)
            .to_owned()
    }

    pub fn size(&self) -> u64 {
        self.contents.values().map(|bytes| bytes.len() as u64).sum()
    }

    /// Rewrites these files in UTF-8, with plain line ends.
    pub fn convert_to_utf_8(&mut self, is_wanted: impl Fn(&Path) -> bool) {
        for (path, bytes) in &mut self.contents {
            if is_wanted(path) {
                *bytes = source_text(bytes).into_bytes();
            }
        }
    }

    pub fn rename(&mut self, path: &Path, name: &str) {
        let renamed = path.with_file_name(name);
        if let Some(bytes) = self.contents.remove(path) {
            self.contents.insert(renamed.clone(), bytes);
            self.own_paths.insert(renamed.clone(), self.own_path(path));
        }
        if self.entry == path {
            self.entry = renamed;
        }
    }

    /// Adds the neighbour, a file or a folder, that a tool has asked for.
    /// Returns whether there was one to add.
    pub fn bring_in(&mut self, name: &str) -> bool {
        let (Some(neighbours), Some(relative)) = (&self.neighbours, inner_path(name)) else {
            return false;
        };
        if self.contents.keys().any(|path| path.starts_with(&relative)) {
            return false;
        }
        let lent = neighbours.lend(&relative);
        if lent.is_empty() {
            return false;
        }
        self.contents.extend(lent);
        self.brought_in.push(relative);
        true
    }

    /// Adds a neighbour that a message calls missing, such as a program's data
    /// file.
    pub fn bring_in_named(&mut self, messages: &str) -> bool {
        const CUES: [&str; 3] = [
            "no such file",
            "cannot load such file",
            "cannot find the file",
        ];
        let is_about_a_file =
            |line: &&str| CUES.iter().any(|cue| line.to_lowercase().contains(cue));
        let mut names = messages
            .lines()
            .filter(is_about_a_file)
            .flat_map(|line| line.split(['\'', '"', ':', '(', ')', ' ']));
        names.any(|name| name.contains('.') && self.bring_in(name))
    }

    /// The names of the neighbours whose text has this word, among those that
    /// `is_wanted` accepts.
    pub fn neighbours_that_mention(
        &self,
        word: &str,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Vec<String> {
        let Some(Ok(entries)) = self
            .neighbours
            .as_ref()
            .map(|beside| fs::read_dir(&beside.folder))
        else {
            return Vec::new();
        };
        let mentions = |path: &PathBuf| {
            is_wanted(path) && Submission::read(path).is_ok_and(|file| file.text.contains(word))
        };
        let paths = entries.flatten().map(|entry| entry.path()).filter(mentions);
        let mut names: Vec<String> = paths
            .filter_map(|path| path.file_name()?.to_str().map(str::to_owned))
            .collect();
        names.sort();
        names
    }

    pub fn write_to(&self, folder: &Path) -> io::Result<()> {
        for (path, bytes) in &self.contents {
            write_file(&folder.join(path), bytes)?;
        }
        Ok(())
    }

    /// A file that cannot be read is left out. If the program needs it, its
    /// tool will say so.
    fn add_folder(&mut self, folder: &StudentFolder) {
        for relative in &folder.files {
            if let Ok(bytes) = fs::read(folder.root.join(relative)) {
                self.contents.insert(relative.clone(), bytes);
            }
        }
    }
}

/// A name from a tool's message as a relative path. `None` if it would lead out
/// of its folder.
pub fn inner_path(name: &str) -> Option<PathBuf> {
    let parts: Vec<Component<'_>> = Path::new(name)
        .components()
        .filter(|part| *part != Component::CurDir)
        .collect();
    let is_inside = !parts.is_empty()
        && parts
            .iter()
            .all(|part| matches!(part, Component::Normal(_)));
    is_inside.then(|| parts.iter().collect())
}

/// Writes a file, and makes the folders that lead to it.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(path, bytes)
}
