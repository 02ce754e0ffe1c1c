//! A file that a program writes and we read.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;

/// It is opened before the program starts, and never again by its name. So a
/// link that the program puts in its place leads us nowhere.
pub struct OutputFile(File);

impl OutputFile {
    pub(super) fn open(path: &Path) -> io::Result<OutputFile> {
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false);
        options.open(path).map(OutputFile)
    }

    pub fn length(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    /// Reads it from its start. All the readers of one file share a position.
    pub fn reader(&self) -> io::Result<File> {
        let mut file = self.0.try_clone()?;
        file.rewind()?;
        Ok(file)
    }

    pub fn read(&self) -> io::Result<Vec<u8>> {
        let mut bytes: Vec<u8> = Vec::new();
        self.reader()?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
