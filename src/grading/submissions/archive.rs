//! A zip. Its entries are listed once, and read one at a time when they are
//! needed. Nothing is ever written under a name that the zip chose, unless that
//! name stays inside the folder.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use crate::i18n::Lang;
use crate::movelist::read::decode;

/// The most entries that any zip may have.
pub const MAX_ENTRIES: usize = 100_000;

trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

pub struct Archive {
    /// Its path as the teacher knows it.
    pub path: PathBuf,
    /// Its files, by their paths inside it.
    pub files: BTreeMap<PathBuf, PackedFile>,
    pub refused: Vec<RefusedEntry>,
    zip: Mutex<ZipArchive<Box<dyn Source>>>,
}

#[derive(Clone, Copy)]
pub struct PackedFile {
    /// `None` if it is refused. It is listed so that its student still has a
    /// row.
    index: Option<usize>,
    /// The size that the zip states, which may be false.
    pub size: u64,
}

/// An entry that is a link, or whose name leads outside the folder.
#[derive(Clone, Debug)]
pub struct RefusedEntry {
    pub archive: PathBuf,
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveError {
    /// It is damaged, has a password, or is packed in a way that is not
    /// supported.
    Unreadable,
    TooManyEntries,
    /// Her program may be in an entry that was refused.
    RefusedEntry,
}

impl Archive {
    pub fn open(path: &Path) -> Result<Archive, ArchiveError> {
        let file = File::open(path).map_err(|_| ArchiveError::Unreadable)?;
        Archive::new(path, Box::new(BufReader::new(file)))
    }

    pub fn of_bytes(path: &Path, bytes: Vec<u8>) -> Result<Archive, ArchiveError> {
        Archive::new(path, Box::new(Cursor::new(bytes)))
    }

    fn new(path: &Path, source: Box<dyn Source>) -> Result<Archive, ArchiveError> {
        let zip = ZipArchive::new(source).map_err(|_| ArchiveError::Unreadable)?;
        if zip.len() > MAX_ENTRIES {
            return Err(ArchiveError::TooManyEntries);
        }
        let mut files: BTreeMap<PathBuf, PackedFile> = BTreeMap::new();
        let mut refused: Vec<RefusedEntry> = Vec::new();
        for index in 0..zip.len() {
            let entry = zip
                .by_index_data(index)
                .map_err(|_| ArchiveError::Unreadable)?;
            // Korean Windows writes names in CP949, and macOS splits their syllables.
            let name: String = decode(entry.name_raw()).0.nfc().collect();
            let (inside, is_whole) = part_inside(&name);
            if entry.is_symlink() || !is_whole {
                let listed = if is_whole {
                    inside
                } else {
                    inside.join("refused")
                };
                if listed.iter().count() > 1 || is_whole {
                    files.insert(
                        listed,
                        PackedFile {
                            index: None,
                            size: 0,
                        },
                    );
                }
                refused.push(RefusedEntry {
                    archive: path.to_owned(),
                    name,
                });
            } else if !name.ends_with(['/', '\\']) && inside != Path::new("") {
                files.insert(
                    inside,
                    PackedFile {
                        index: Some(index),
                        size: entry.size(),
                    },
                );
            }
        }
        Ok(Archive {
            path: path.to_owned(),
            files,
            refused,
            zip: Mutex::new(zip),
        })
    }

    /// At most `limit` bytes of a file.
    pub fn read(&self, inside: &Path, limit: u64) -> Result<Vec<u8>, ArchiveError> {
        let index = self
            .files
            .get(inside)
            .and_then(|file| file.index)
            .ok_or(ArchiveError::RefusedEntry)?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes: Vec<u8> = Vec::new();
        let entry = zip.by_index(index).map_err(io::Error::from);
        entry
            .and_then(|entry| entry.take(limit).read_to_end(&mut bytes))
            .map_err(|_| ArchiveError::Unreadable)?;
        Ok(bytes)
    }
}

/// The start of an entry's name that stays inside the folder, and whether that
/// is all of it.
fn part_inside(name: &str) -> (PathBuf, bool) {
    let is_absolute = name.starts_with(['/', '\\']) || matches!(name.as_bytes(), [_, b':', ..]);
    let mut inside = PathBuf::new();
    for part in name
        .split(['/', '\\'])
        .filter(|part| !["", "."].contains(part))
    {
        if is_absolute || part == ".." {
            return (inside, false);
        }
        // On Windows a colon would name a drive.
        inside.push(part.replace([':', '\0'], "_"));
    }
    (inside, true)
}

impl ArchiveError {
    pub fn sentence(self, lang: Lang) -> String {
        match self {
            ArchiveError::Unreadable => lang.zip_unreadable(),
            ArchiveError::TooManyEntries => lang.zip_too_many_entries(MAX_ENTRIES),
            ArchiveError::RefusedEntry => lang.zip_refused_entry(),
        }
    }
}
