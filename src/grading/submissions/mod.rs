//! Finds each student's work among files, folders and zips, as course sites
//! export them.
//!
//! A `Node` is a file or a folder, on the disk or in an `Archive`. `class.rs`
//! looks through any wrappers for the class's folder. There each file is one
//! student's, and so is each folder, unless a `SiteName` says whose it is. The
//! result is a [`SubmissionList`]. Only names are looked at so far, so a class
//! of any size is listed at once.
//!
//! When a [`SubmissionEntry`] is graded, `unpack.rs` gives the runner what the
//! student had on her own disk: her files, under her own names for them.

mod archive;
mod canvas_name;
mod class;
mod node;
mod notebook;
mod site_name;
mod unpack;

use std::path::PathBuf;

pub use archive::{ArchiveError, RefusedEntry};
pub use canvas_name::TASK_WORDS;
pub use class::{Search, SubmissionList};
use node::Node;
pub use unpack::UnpackError;

/// One student's work.
pub struct SubmissionEntry {
    /// The file or folder as the teacher knows it, or the first if there are
    /// several. It may lead into a zip.
    pub path: PathBuf,
    /// The part of the path that tells it from the other entries. It is not yet
    /// safe to print.
    pub name: String,
    pub student: Option<Student>,
    parts: Vec<Part>,
}

/// What a course site's names say of a student.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Student {
    /// `None` for a cloned repository, whose folder's name is all that there is.
    pub site: Option<Site>,
    /// Anonymous grading leaves it out.
    pub name: Option<String>,
    pub id: Option<String>,
    /// Only Canvas says.
    pub is_late: Option<bool>,
    /// The folder in which Moodle takes her feedback back.
    pub feedback_folder: Option<String>,
    /// Who else the name could mean. Only Canvas's can be split in several ways.
    pub other_readings: Vec<Student>,
    /// One of those is as likely as this.
    pub is_id_unsure: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Site {
    Canvas,
    Moodle,
    Blackboard,
    D2l,
}

/// A file or a folder that a student handed in.
struct Part {
    node: Node,
    /// Its path among her own files. It is empty for a folder whose contents
    /// are those files.
    own_path: PathBuf,
}

impl SubmissionEntry {
    /// Whether it is a file on the disk, and not a folder or the contents of a
    /// zip.
    pub fn is_a_file(&self) -> bool {
        self.parts
            .iter()
            .all(|part| matches!(&part.node, Node::OnDisk(path) if path.is_file()))
    }

    pub fn is_a_folder(&self) -> bool {
        self.parts.iter().all(|part| part.node.is_folder())
    }

    /// The paths of all that she handed in.
    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.parts.iter().map(|part| part.node.path())
    }
}
