//! The folder of `--feedback`. After a run it has that run's letters and no
//! others, so that it can be uploaded as it is.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::Failure;
use super::arguments::DestinationArgs;
use super::keeping::{self, cannot_write};
use super::output::print;
use crate::i18n::Lang;
use crate::report::grade::feedback::is_letter;

/// Creates the folder, and makes sure that files can be written in it.
pub fn prepare(folder: &Path, lang: Lang) -> Result<(), Failure> {
    let tried = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
    tried
        .map(drop)
        .map_err(|error| cannot_write(folder, &error, lang))
}

/// `letters` have paths inside the folder. If they are not the whole class's,
/// the other students' old letters stay.
pub fn write(
    folder: &Path,
    letters: &[(PathBuf, String)],
    is_whole_class: bool,
    lang: Lang,
) -> Result<(), Failure> {
    let must_go = |old: &PathBuf| match letters.iter().find(|(name, _)| name == old) {
        Some((_, letter)) => keeping::would_lose(&folder.join(old), letter.as_bytes()),
        None => is_whole_class,
    };
    let found = WalkDir::new(folder)
        .max_depth(2)
        .sort_by_file_name()
        .into_iter()
        .flatten();
    let files = found.filter(|entry| entry.path().is_file());
    let inside = files.filter_map(|entry| Some(entry.path().strip_prefix(folder).ok()?.to_owned()));
    let old: Vec<PathBuf> = inside
        .filter(|path| is_letter(path))
        .filter(must_go)
        .collect();
    keeping::move_out(folder, &old, lang)?;

    for (name, letter) in letters {
        let path = folder.join(name);
        prepare(path.parent().unwrap_or(folder), lang)?;
        print(
            letter.as_bytes(),
            &DestinationArgs { output: Some(path) },
            lang,
        )?;
    }
    Ok(())
}
