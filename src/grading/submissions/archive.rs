//! A zip. Its entries are listed once, and read one at a time when they are
//! needed. Nothing is ever written under a name that the zip chose, unless that
//! name stays inside the folder.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use encoding_rs::Encoding;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use crate::i18n::Lang;
use crate::i18n::encoding::{decode_as, encoding_of};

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
    /// One that is refused is still listed, so that its student has a row.
    index: Result<usize, ArchiveError>,
    /// The size that the zip states, which may be false.
    pub size: u64,
}

/// An entry that was not unpacked.
#[derive(Clone, Debug)]
pub struct RefusedEntry {
    pub archive: PathBuf,
    pub name: String,
    pub reason: ArchiveError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveError {
    /// It is damaged, has a password, or is packed in a way that is not
    /// supported.
    Unreadable,
    TooManyEntries,
    /// An entry is a link, or its name leads outside the folder.
    RefusedEntry,
    /// There is no telling which of two entries was meant.
    TwoOfOneName,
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
        let mut zip = ZipArchive::new(source).map_err(|_| ArchiveError::Unreadable)?;
        if zip.len() > MAX_ENTRIES {
            return Err(ArchiveError::TooManyEntries);
        }
        let mut repeated: HashSet<Vec<u8>> = HashSet::new();
        if zip.has_duplicate_names() {
            let start = zip.central_directory_start();
            let mut source = zip.into_inner();
            let names =
                names_in_directory(&mut source, start).map_err(|_| ArchiveError::Unreadable)?;
            repeated.extend(names.into_iter().duplicates());
            zip = ZipArchive::new(source).map_err(|_| ArchiveError::Unreadable)?;
        }
        let encoding = encoding_of(&zip.file_names_raw().collect_vec().join(&b'\n'));

        let mut files: BTreeMap<PathBuf, PackedFile> = BTreeMap::new();
        let mut refused: Vec<RefusedEntry> = Vec::new();
        for index in 0..zip.len() {
            let entry = zip
                .by_index_data(index)
                .map_err(|_| ArchiveError::Unreadable)?;
            let name = entry_name(
                entry.name_raw(),
                &entry.name().unwrap_or_default(),
                encoding,
            );
            let (inside, is_whole) = part_inside(&name);
            let (listed, reason) = if !is_whole {
                let is_in_a_folder = inside != Path::new("");
                (
                    is_in_a_folder.then(|| inside.join("refused")),
                    ArchiveError::RefusedEntry,
                )
            } else if entry.is_symlink() {
                (Some(inside), ArchiveError::RefusedEntry)
            } else if name.ends_with(['/', '\\']) || inside == Path::new("") {
                continue;
            } else if repeated.contains(entry.name_raw()) || files.contains_key(&inside) {
                (Some(inside), ArchiveError::TwoOfOneName)
            } else {
                files.insert(
                    inside,
                    PackedFile {
                        index: Ok(index),
                        size: entry.size(),
                    },
                );
                continue;
            };
            files.extend(listed.map(|path| {
                (
                    path,
                    PackedFile {
                        index: Err(reason),
                        size: 0,
                    },
                )
            }));
            refused.push(RefusedEntry {
                archive: path.to_owned(),
                name,
                reason,
            });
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
            .ok_or(ArchiveError::Unreadable)?
            .index?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes: Vec<u8> = Vec::new();
        let entry = zip.by_index(index).map_err(io::Error::from);
        entry
            .and_then(|entry| entry.take(limit).read_to_end(&mut bytes))
            .map_err(|_| ArchiveError::Unreadable)?;
        Ok(bytes)
    }
}

/// Windows writes a name in its own code page, and says nothing of which. The
/// zip library reads that as CP437, the western one, which is right if it gives
/// only letters. macOS splits accents and syllables, and they are joined again.
fn entry_name(raw: &[u8], as_cp437: &str, encoding: &'static Encoding) -> String {
    let is_western =
        |letter: char| letter.is_ascii() || ('À'..='ÿ').contains(&letter) && letter.is_alphabetic();
    if as_cp437.chars().all(is_western) && !as_cp437.is_empty() {
        as_cp437.to_owned()
    } else {
        decode_as(raw, encoding).nfc().collect()
    }
}

/// Every name in a zip's directory. The library keeps only one entry for each.
fn names_in_directory(source: &mut dyn Source, start: u64) -> io::Result<Vec<Vec<u8>>> {
    source.seek(SeekFrom::Start(start))?;
    let mut names: Vec<Vec<u8>> = Vec::new();
    let mut header = [0; 46];
    while source.read_exact(&mut header).is_ok() && header.starts_with(b"PK\x01\x02") {
        // The lengths of the name, the extra field and the comment, which follow in that order.
        let [name_length, extra, comment] =
            [28, 30, 32].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
        let mut name = vec![0; name_length.into()];
        source.read_exact(&mut name)?;
        source.seek_relative(i64::from(extra) + i64::from(comment))?;
        names.push(name);
    }
    Ok(names)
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
            ArchiveError::TwoOfOneName => lang.zip_two_of_one_name(),
        }
    }
}
