//! A file or a folder, whether it is on the disk or in a zip.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use super::archive::{Archive, ArchiveError};
use super::unpack::UnpackError;
use crate::grading::file_names;
use crate::student::runner::folder::{MAX_FOLDER_BYTES, is_clutter};
use crate::student::runner::{RunFailure, StudentFolder};

#[derive(Clone)]
pub enum Node {
    OnDisk(PathBuf),
    /// With its path inside the zip. The zip's own root has an empty one.
    Packed(Arc<Archive>, PathBuf),
}

/// A file, with its path in some folder.
pub struct ListedFile {
    pub node: Node,
    pub relative: PathBuf,
    pub size: u64,
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

impl Node {
    /// Its path as the teacher knows it, which goes through a zip as if that
    /// were a folder.
    pub fn path(&self) -> PathBuf {
        match self {
            Node::OnDisk(path) => path.clone(),
            Node::Packed(archive, inside) => archive.path.iter().chain(inside).collect(),
        }
    }

    pub fn name(&self) -> String {
        file_names::decoded(self.path().file_name().unwrap_or_default())
            .nfc()
            .collect()
    }

    pub fn is_folder(&self) -> bool {
        match self {
            Node::OnDisk(path) => path.is_dir(),
            Node::Packed(archive, inside) => !archive.files.contains_key(inside),
        }
    }

    pub fn is_repository(&self) -> bool {
        matches!(self, Node::OnDisk(path) if path.join(".git").exists())
    }

    pub fn is_zip(&self) -> bool {
        has_extension(&self.path(), "zip") && !self.is_folder()
    }

    /// The root folder of the zip that this is.
    pub fn opened(&self) -> Result<Node, UnpackError> {
        let archive = match self {
            Node::OnDisk(path) if path.is_file() => Archive::open(path)?,
            Node::OnDisk(_) => return Err(ArchiveError::Unreadable.into()),
            Node::Packed(..) => Archive::of_bytes(&self.path(), self.read(MAX_FOLDER_BYTES)?)?,
        };
        Ok(Node::Packed(Arc::new(archive), PathBuf::new()))
    }

    /// What is in a folder, without clutter. The files come first.
    pub fn children(&self) -> Vec<Node> {
        let mut children: Vec<Node> = match self {
            Node::OnDisk(path) => fs::read_dir(path)
                .into_iter()
                .flatten()
                .flatten()
                .map(|entry| Node::OnDisk(entry.path()))
                .collect(),
            Node::Packed(archive, inside) => {
                let names = packed_under(archive, inside)
                    .filter_map(|(relative, _)| relative.iter().next())
                    .dedup();
                names
                    .map(|name| Node::Packed(Arc::clone(archive), inside.join(name)))
                    .collect()
            }
        };
        children
            .retain(|child| !is_clutter(&child.path()) && !child.path().ends_with("node_modules"));
        children.sort_by_cached_key(|child| (child.is_folder(), child.path()));
        children
    }

    /// Every file in a folder, however deep, without clutter. A file gives
    /// itself, with an empty path.
    pub fn files(&self) -> Result<Vec<ListedFile>, RunFailure> {
        let on_disk = |path: PathBuf, relative: PathBuf| {
            let size = fs::metadata(&path)?.len();
            Ok(ListedFile {
                node: Node::OnDisk(path),
                relative,
                size,
            })
        };
        match self {
            Node::OnDisk(path) if path.is_dir() => StudentFolder::read(path)?
                .files
                .into_iter()
                .map(|file| on_disk(path.join(&file), file))
                .collect(),
            Node::OnDisk(path) => Ok(vec![on_disk(path.clone(), PathBuf::new())?]),
            Node::Packed(archive, inside) => {
                let is_wanted = |relative: &Path| {
                    !relative
                        .ancestors()
                        .any(|part| part != Path::new("") && is_clutter(&self.path().join(part)))
                };
                let wanted =
                    packed_under(archive, inside).filter(|(relative, _)| is_wanted(relative));
                let listed = |(relative, size): (&Path, u64)| ListedFile {
                    node: Node::Packed(
                        Arc::clone(archive),
                        inside.iter().chain(relative).collect(),
                    ),
                    relative: relative.to_owned(),
                    size,
                };
                Ok(wanted.map(listed).collect())
            }
        }
    }

    /// A file's bytes. It is an error if there are more than `limit`.
    pub fn read(&self, limit: u64) -> Result<Vec<u8>, UnpackError> {
        let mut bytes: Vec<u8> = Vec::new();
        match self {
            // Opening a named pipe would wait for ever.
            Node::OnDisk(path) if !path.is_file() => {}
            Node::OnDisk(path) => _ = File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?,
            Node::Packed(archive, inside) => bytes = archive.read(inside, limit + 1)?,
        }
        if bytes.len() as u64 > limit {
            Err(RunFailure::FolderTooLarge.into())
        } else {
            Ok(bytes)
        }
    }
}

/// The path from `inside` to each file at or under it, with that file's size.
fn packed_under<'a>(
    archive: &'a Archive,
    inside: &'a Path,
) -> impl Iterator<Item = (&'a Path, u64)> {
    archive
        .files
        .range(inside.to_owned()..)
        .map_while(move |(path, file)| Some((path.strip_prefix(inside).ok()?, file.size)))
}
