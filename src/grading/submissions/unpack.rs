//! Turns what a course site made of a student's work back into her own files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use super::node::{ListedFile, Node, has_extension};
use super::{ArchiveError, RefusedEntry, SubmissionEntry, notebook};
use crate::i18n::Lang;
use crate::student::runner::folder::{MAX_FOLDER_BYTES, MAX_FOLDER_FILES, is_dispensable};
use crate::student::runner::{Language, RunFailure};

/// A student's zip may hold another, and no more.
const MAX_ZIP_DEPTH: usize = 2;

/// A submission that the runner can be given.
pub struct Unpacked {
    /// A file or a folder.
    pub path: PathBuf,
    /// Where each file of a copy came from, as the teacher knows it. It is
    /// empty if there is no copy.
    pub origins: BTreeMap<PathBuf, PathBuf>,
    pub refused: Vec<RefusedEntry>,
    /// Why it has no program, if some file could not be had.
    pub obstacle: Option<UnpackError>,
    _copy: Option<TempDir>,
}

#[derive(Debug)]
pub enum UnpackError {
    Archive(ArchiveError),
    Run(RunFailure),
}

/// The name that a program had before it was made to pass a site's filter, or
/// that a notebook's code is given.
pub fn program_name(path: &Path) -> PathBuf {
    let without_ending = path.with_extension("");
    if has_extension(path, "ipynb") {
        path.with_extension("py")
    } else if has_extension(path, "txt") && Language::of(&without_ending).is_some() {
        without_ending
    } else {
        path.to_owned()
    }
}

impl SubmissionEntry {
    /// Without `converts`, zips, notebooks and `.txt` files are left for the
    /// teacher's own command.
    pub fn unpack(&self, converts: bool) -> Result<Unpacked, UnpackError> {
        let mut gathered = Gathered {
            converts,
            ..Gathered::default()
        };
        for part in &self.parts {
            gathered.add(&part.node, &part.own_path)?;
        }
        let is_as_it_was = match &self.parts[..] {
            [only] => {
                matches!(only.node, Node::OnDisk(_))
                    && (only.node.is_folder() || self.student.is_none())
            }
            _ => false,
        };
        let needs_converting = gathered
            .files
            .iter()
            .any(|file| gathered.own_name(file) != file.relative)
            || gathered.wants_zips();
        if is_as_it_was && !needs_converting {
            return Ok(Unpacked {
                path: self.path.clone(),
                origins: BTreeMap::new(),
                refused: Vec::new(),
                obstacle: None,
                _copy: None,
            });
        }
        for _ in 0..MAX_ZIP_DEPTH {
            gathered.open_zips()?;
        }
        gathered.write()
    }
}

/// A student's files, each with its path among her own.
#[derive(Default)]
struct Gathered {
    files: Vec<ListedFile>,
    converts: bool,
    refused: Vec<RefusedEntry>,
    /// Why some file could not be had. It matters only if no program is left.
    error: Option<UnpackError>,
}

impl Gathered {
    fn add(&mut self, node: &Node, own_path: &Path) -> Result<(), RunFailure> {
        let placed = |file: ListedFile| ListedFile {
            relative: own_path.iter().chain(&file.relative).collect(),
            ..file
        };
        self.files.extend(node.files()?.into_iter().map(placed));
        Ok(())
    }

    fn own_name(&self, file: &ListedFile) -> PathBuf {
        if self.converts {
            program_name(&file.relative)
        } else {
            file.relative.clone()
        }
    }

    /// A zip beside a program is a backup, or holds its data.
    fn wants_zips(&self) -> bool {
        let has_program = self
            .files
            .iter()
            .any(|file| Language::of(&self.own_name(file)).is_some());
        self.converts && !has_program && self.files.iter().any(|file| file.node.is_zip())
    }

    fn open_zips(&mut self) -> Result<(), RunFailure> {
        if !self.wants_zips() {
            return Ok(());
        }
        self.check_size()?;
        let zips: Vec<ListedFile> = self
            .files
            .extract_if(.., |file| file.node.is_zip())
            .collect();
        for zip in &zips {
            match zip.node.opened() {
                Ok(root) => {
                    if let Node::Packed(archive, _) = &root {
                        self.refused.extend(archive.refused.iter().cloned());
                    }
                    let folder = if zips.len() == 1 {
                        PathBuf::new()
                    } else {
                        zip.relative.with_extension("")
                    };
                    self.add(&root, &folder)?;
                    self.check_size()?;
                }
                Err(error) => self.error = Some(error),
            }
        }
        Ok(())
    }

    /// This goes by the sizes that a zip states, so nothing has been unpacked
    /// yet.
    fn check_size(&mut self) -> Result<(), RunFailure> {
        let fits = |files: &[ListedFile]| {
            files.len() <= MAX_FOLDER_FILES
                && files
                    .iter()
                    .fold(0, |sum: u64, file| sum.saturating_add(file.size))
                    <= MAX_FOLDER_BYTES
        };
        if !fits(&self.files) {
            self.files
                .retain(|file| !is_dispensable(&file.relative, file.size));
        }
        if fits(&self.files) {
            Ok(())
        } else {
            Err(RunFailure::FolderTooLarge)
        }
    }

    fn write(mut self) -> Result<Unpacked, UnpackError> {
        self.check_size()?;
        let copy = TempDir::with_prefix("hanoi-tui-")?;
        let mut origins: BTreeMap<PathBuf, PathBuf> = BTreeMap::new();
        let mut lacks_source = false;
        let mut room = MAX_FOLDER_BYTES;
        // A real `hanoi.py` is written first, and is not replaced by the code of
        // `hanoi.ipynb`.
        let mut files = std::mem::take(&mut self.files);
        files.sort_by_key(|file| self.own_name(file) != file.relative);
        for file in &files {
            let own_name = self.own_name(file);
            if origins.contains_key(&own_name) {
                continue;
            }
            let written = file.node.read(room).and_then(|bytes| {
                room -= bytes.len() as u64;
                self.write_file(file, &copy.path().join(&own_name), bytes)
            });
            match written {
                Ok(()) => _ = origins.insert(own_name, file.node.path()),
                Err(
                    error @ UnpackError::Run(RunFailure::FolderTooLarge | RunFailure::DiskFull),
                ) => return Err(error),
                Err(error) => {
                    // Without this file, the rest of her program would fail through no fault of hers.
                    lacks_source |= Language::of(&own_name).is_some()
                        && matches!(error, UnpackError::Archive(ArchiveError::TwoOfOneName));
                    self.error = Some(error);
                }
            }
        }
        let has_program = origins.keys().any(|path| Language::of(path).is_some());
        let refusal = (!self.refused.is_empty()).then(|| ArchiveError::RefusedEntry.into());
        let obstacle = self
            .error
            .or(refusal)
            .filter(|_| !has_program || lacks_source);
        Ok(Unpacked {
            path: copy.path().to_owned(),
            origins,
            refused: self.refused,
            obstacle,
            _copy: Some(copy),
        })
    }

    fn write_file(
        &self,
        file: &ListedFile,
        path: &Path,
        mut bytes: Vec<u8>,
    ) -> Result<(), UnpackError> {
        if self.converts && has_extension(&file.relative, "ipynb") {
            bytes = notebook::code(&bytes)
                .ok_or(RunFailure::NoProgram)?
                .into_bytes();
        }
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        Ok(fs::write(path, bytes)?)
    }
}

impl UnpackError {
    pub fn sentence(&self, lang: Lang) -> String {
        match self {
            UnpackError::Archive(error) => error.sentence(lang),
            UnpackError::Run(failure) => failure.sentence(None, lang),
        }
    }
}

impl From<ArchiveError> for UnpackError {
    fn from(error: ArchiveError) -> UnpackError {
        UnpackError::Archive(error)
    }
}

impl From<RunFailure> for UnpackError {
    fn from(failure: RunFailure) -> UnpackError {
        UnpackError::Run(failure)
    }
}

impl From<io::Error> for UnpackError {
    fn from(error: io::Error) -> UnpackError {
        UnpackError::Run(error.into())
    }
}
