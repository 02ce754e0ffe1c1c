//! The file that a student's program starts in.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Language;
use super::folder::StudentFolder;
use crate::i18n::encoding::decode;

pub const MAX_SOURCE_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct Submission {
    pub path: PathBuf,
    pub language: Option<Language>,
    pub bytes: Vec<u8>,
    /// The source as text. Whatever its line ends were, each line now ends in
    /// `\n`.
    pub text: String,
    /// The student's folder, if the file is part of one. Otherwise its
    /// neighbours may be other students'.
    pub folder: Option<Arc<StudentFolder>>,
}

impl Submission {
    pub fn read(path: &Path) -> io::Result<Submission> {
        // Opening a named pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(if path.is_dir() {
                ErrorKind::IsADirectory
            } else {
                ErrorKind::InvalidInput
            }
            .into());
        }
        let mut bytes: Vec<u8> = Vec::new();
        if File::open(path)?
            .take(MAX_SOURCE_BYTES + 1)
            .read_to_end(&mut bytes)? as u64
            > MAX_SOURCE_BYTES
        {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let text = source_text(&bytes);
        Ok(Submission {
            path: path.to_owned(),
            language: Language::of(path),
            bytes,
            text,
            folder: None,
        })
    }

    /// A small program that a tool is tried on.
    pub(super) fn of_ours(name: &str, text: &str) -> Submission {
        Submission {
            path: name.into(),
            language: Language::of(Path::new(name)),
            bytes: text.into(),
            text: text.to_owned(),
            folder: Some(Arc::default()),
        }
    }

    /// Reads one file of a student's folder. `relative` is its path inside that
    /// folder.
    pub fn in_folder(folder: &Arc<StudentFolder>, relative: &Path) -> io::Result<Submission> {
        let alone = Submission::read(&folder.root.join(relative))?;
        Ok(Submission {
            folder: Some(Arc::clone(folder)),
            ..alone
        })
    }

    /// Its path inside the student's folder, or else its name.
    pub fn relative_path(&self) -> &Path {
        let name = Path::new(self.path.file_name().unwrap_or_default());
        match &self.folder {
            Some(folder) => self.path.strip_prefix(&folder.root).unwrap_or(name),
            None => name,
        }
    }
}

/// Source code as text, whatever its encoding. Each line ends in `\n`.
pub(super) fn source_text(bytes: &[u8]) -> String {
    decode(bytes)
        .replace("\r\n", "\n")
        .replace('\r', "\n")
        .lines()
        .flat_map(|line| [line, "\n"])
        .collect()
}
