//! One student's folder: which of its files are copied, and which could be the
//! program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use super::{Language, RunFailure, Submission};

/// The most that is copied for one submission.
pub const MAX_FOLDER_BYTES: u64 = 32 << 20;
pub const MAX_FOLDER_FILES: usize = 5000;

/// A file or a folder that `grade` or `code` would have replaced is kept with
/// this ending and a number.
pub const KEPT_ENDING: &str = "replaced-";

/// The extensions of documents, media, and what compilers and editors leave
/// behind.
const NOT_PROGRAMS: &str = "pdf doc docx hwp hwpx odt rtf txt md html htm xml json yml yaml csv tsv xls xlsx ppt pptx \
    png jpg jpeg gif heic mp4 mov log class o obj exe out pyc h hpp iml sln vcxproj filters user ini db toml";
/// Folders that only tools make, and that no program needs.
const TOOLS_FOLDERS: [&str; 4] = ["__MACOSX", "__pycache__", "CMakeFiles", "site-packages"];
/// Folders that usually hold what was built or installed. A program may use
/// their files.
const PRODUCT_FOLDERS: [&str; 10] = [
    "node_modules",
    "build",
    "out",
    "bin",
    "obj",
    "target",
    "dist",
    "debug",
    "release",
    "x64",
];
/// Words in a path that mark a test, or a version that its author has left
/// behind.
const TEST_WORDS: [&str; 7] = [
    "test",
    "tests",
    "tester",
    "unittest",
    "conftest",
    "spec",
    "테스트",
];
const OLD_WORDS: [&str; 10] = [
    "old",
    "backup",
    "backups",
    "bak",
    "copy",
    "orig",
    "previous",
    "복사본",
    "사본",
    "백업",
];

#[derive(Debug, Default)]
pub struct StudentFolder {
    pub root: PathBuf,
    /// The files to copy, as paths inside `root`, in order.
    pub files: Vec<PathBuf>,
}

/// What a file's path says that it is. The earlier, the likelier it is to be
/// the program.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileRole {
    Work,
    Test,
    OldCopy,
    Product,
}

impl StudentFolder {
    pub fn read(root: &Path) -> Result<StudentFolder, RunFailure> {
        let (mut files, unreadable) = list_files(root);
        let is_too_large = |files: &[(PathBuf, u64)]| {
            files.len() > MAX_FOLDER_FILES
                || files.iter().map(|(_, size)| size).sum::<u64>() > MAX_FOLDER_BYTES
        };
        if is_too_large(&files) {
            files.retain(|(path, size)| !is_dispensable(path, *size));
        }
        if is_too_large(&files) {
            return Err(RunFailure::FolderTooLarge);
        }
        let files: Vec<PathBuf> = files.into_iter().map(|(path, _)| path).collect();
        match unreadable {
            // The program may be in the part that could not be read.
            Some(error) if files.iter().all(|path| Language::of(path).is_none()) => {
                Err(error.into())
            }
            _ => Ok(StudentFolder {
                root: root.to_owned(),
                files,
            }),
        }
    }

    /// The files that could be the program, likeliest first. With
    /// `any_language`, that is every file but documents.
    pub fn possible_programs(&self, any_language: bool) -> Vec<&Path> {
        let all = || {
            self.files
                .iter()
                .map(PathBuf::as_path)
                .filter(|path| !is_document(path))
        };
        let mut paths: Vec<&Path> = all()
            .filter(|path| any_language || Language::of(path).is_some())
            .collect();
        if paths.is_empty() {
            paths = all().collect();
        }
        if paths.iter().any(|path| self.may_start(path)) {
            paths.retain(|path| self.may_start(path));
        }
        paths.sort_by_cached_key(|path| {
            (
                FileRole::of(path),
                !is_named_main(path),
                !words(path).iter().any(|word| word == "hanoi"),
                path.components().count(),
            )
        });
        paths
    }

    /// Whether it holds more than one source file, so that one alone is not the
    /// whole program.
    pub fn has_several_sources(&self) -> bool {
        self.files
            .iter()
            .filter(|path| Language::of(path).is_some())
            .count()
            > 1
    }

    /// A Java or C file that never says `main` need not be built to find that
    /// it cannot start.
    fn may_start(&self, path: &Path) -> bool {
        if Language::of(path).is_none_or(Language::is_script) {
            return true;
        }
        Submission::read(&self.root.join(path)).map_or(true, |file| file.text.contains("main"))
    }
}

impl FileRole {
    /// `path` is inside a student's folder.
    pub fn of(path: &Path) -> FileRole {
        let words = words(path);
        let has_any = |marks: &[&str]| words.iter().any(|word| marks.contains(&word.as_str()));
        let is_product = |folder: &std::ffi::OsStr| {
            PRODUCT_FOLDERS
                .iter()
                .any(|name| folder.eq_ignore_ascii_case(name))
        };
        if path
            .parent()
            .is_some_and(|folders| folders.iter().any(is_product))
        {
            FileRole::Product
        } else if has_any(&OLD_WORDS) {
            FileRole::OldCopy
        } else if has_any(&TEST_WORDS) {
            FileRole::Test
        } else {
            FileRole::Work
        }
    }
}

/// Every file with its size, and the first error if some part could not be
/// read.
fn list_files(root: &Path) -> (Vec<(PathBuf, u64)>, Option<io::Error>) {
    let mut files: Vec<(PathBuf, u64)> = Vec::new();
    let mut unreadable: Option<io::Error> = None;
    // Links to folders are not followed, since one could lead back to the whole
    // class.
    let walk = WalkDir::new(root).sort_by_file_name().into_iter();
    for entry in
        walk.filter_entry(|entry: &DirEntry| entry.depth() == 0 || !is_clutter(entry.path()))
    {
        match entry {
            Ok(entry) => {
                if let Ok(metadata) = fs::metadata(entry.path())
                    && metadata.is_file()
                    && (!entry.path_is_symlink() || is_inside(entry.path(), root))
                    && let Ok(relative) = entry.path().strip_prefix(root)
                {
                    files.push((relative.to_owned(), metadata.len()));
                }
            }
            Err(error) => unreadable = unreadable.or(error.into_io_error()),
        }
    }
    (files, unreadable)
}

/// Whether a path stays inside a folder when its links are followed. A link in
/// a cloned repository could lead to any of the teacher's files.
pub(super) fn is_inside(path: &Path, folder: &Path) -> bool {
    match (path.canonicalize(), folder.canonicalize()) {
        (Ok(path), Ok(folder)) => path.starts_with(folder),
        _ => false,
    }
}

/// Whether a system or a tool put this here: a hidden file, an IDE's build
/// folder or a virtual environment.
pub fn is_clutter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_hidden =
        name.starts_with("._") || (name.starts_with('.') && Language::of(path).is_none());
    let is_environment = || {
        ["pyvenv.cfg", "conda-meta"]
            .iter()
            .any(|mark| path.join(mark).exists())
    };
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    is_hidden
        || ending.starts_with(KEPT_ENDING)
        || TOOLS_FOLDERS.contains(&&*name)
        || name.starts_with("cmake-build-")
        || name == "venv"
        || is_environment()
}

/// Whether a file is left out of a folder that is too large. Reports, videos
/// and built programs are the usual cause. Small documents may be a program's
/// data.
pub fn is_dispensable(path: &Path, size: u64) -> bool {
    FileRole::of(path) == FileRole::Product || (is_document(path) && size > 1 << 20)
}

pub fn is_document(path: &Path) -> bool {
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    NOT_PROGRAMS
        .split_whitespace()
        .any(|known| known == extension)
}

pub fn is_named_main(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default();
    ["main", "__main__", "index"]
        .iter()
        .any(|name| stem.eq_ignore_ascii_case(name))
}

/// The words of a path in lower case. `old/HanoiTest2.java` has old, hanoi,
/// test and java.
fn words(path: &Path) -> Vec<String> {
    let mut spaced = String::new();
    for letter in path.to_string_lossy().nfc() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced
        .split(|letter: char| !letter.is_alphabetic())
        .map(str::to_lowercase)
        .collect()
}
