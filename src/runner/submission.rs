//! A student's file, and the files beside it that it uses.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::Language;
use crate::movelist::read::decode;

const MAX_SOURCE_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub struct Submission {
    pub path: PathBuf,
    pub language: Option<Language>,
    pub bytes: Vec<u8>,
    /// The source as text. Whatever its line ends were, each line now ends in `\n`.
    pub text: String,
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
        let text = match Encoding::for_bom(&bytes) {
            Some((encoding, _)) => encoding.decode(&bytes).0,
            None => decode(&bytes).0,
        };
        let text = text
            .replace("\r\n", "\n")
            .replace('\r', "\n")
            .lines()
            .flat_map(|line| [line, "\n"])
            .collect();
        Ok(Submission {
            path: path.to_owned(),
            language: Language::of(path),
            bytes,
            text,
        })
    }

    /// Whether the file can be run by itself. A Java or C file with no `main` can only be part of a
    /// program.
    pub fn can_start(&self) -> bool {
        self.language.is_none_or(|language| {
            language.takes_call() || self.text.replace(' ', "").contains("main(")
        })
    }

    /// The files in its folder that it imports or includes, and those that they do.
    pub fn companions(&self) -> Vec<Submission> {
        let Some(language) = self.language else {
            return Vec::new();
        };
        let folder = self
            .path
            .parent()
            .filter(|folder| *folder != Path::new(""))
            .unwrap_or(Path::new("."));
        let is_other =
            |path: &PathBuf| path.file_name() != self.path.file_name() && language.may_use(path);
        let mut others: Vec<PathBuf> = fs::read_dir(folder)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .filter(is_other)
            .collect();
        let mut found: Vec<Submission> = Vec::new();
        loop {
            let is_used = |path: &PathBuf| {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let mut texts = [self]
                    .into_iter()
                    .chain(&found)
                    .map(|user| user.text.as_str());
                texts.any(|text| text.contains(&*stem) && language.uses(text, &stem))
                    && !language.defines(&self.text, &stem)
            };
            match others.iter().position(is_used) {
                Some(index) => found.extend(Submission::read(&others.swap_remove(index))),
                None => return found,
            }
        }
    }
}
