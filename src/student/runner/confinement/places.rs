//! Which folders a confined process may read.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

/// Where systems and their package managers keep programs and libraries.
const SYSTEM: &[&str] = if cfg!(target_os = "macos") {
    &[
        "/usr",
        "/bin",
        "/sbin",
        "/opt",
        "/nix/store",
        "/System/Library",
        "/System/Cryptexes",
        "/System/Volumes/Preboot/Cryptexes",
        "/Library/Apple",
        "/Library/Developer",
        "/Library/Frameworks",
        "/Library/Java",
        "/Library/Preferences",
        "/Applications/Xcode.app",
        "/private/etc",
        "/private/var/db",
        "/private/var/select",
    ]
} else {
    &[
        "/usr",
        "/etc",
        "/bin",
        "/sbin",
        "/lib",
        "/lib32",
        "/lib64",
        "/opt",
        "/snap",
        "/nix/store",
        "/gnu/store",
        "/home/linuxbrew/.linuxbrew",
    ]
};

/// The parts of an installation that its programs need. In a folder such as
/// `~/.local` or `~/.cargo`, the rest is the user's own.
const INSTALLED_PARTS: [&str; 8] = [
    "bin",
    "lib",
    "lib32",
    "lib64",
    "libexec",
    "include",
    "conf",
    "pyvenv.cfg",
];

pub struct Places {
    /// What must not be read, with its links resolved.
    private: Vec<PathBuf>,
    system: Vec<PathBuf>,
}

impl Places {
    /// The home folder and the temporary folder are always private.
    pub fn new(private: &[PathBuf]) -> Places {
        let always = [home_folder(), Some(env::temp_dir())];
        let private = private.iter().chain(always.iter().flatten());
        let mut places = Places {
            private: private.filter_map(real_path).unique().collect(),
            system: Vec::new(),
        };
        let system = SYSTEM.iter().filter_map(real_path).unique();
        places.system = system
            .flat_map(|folder| places.public_parts(folder))
            .collect();
        places
    }

    /// Whether this is one of the teacher's own files, or a folder that has one.
    pub fn holds_private(&self, path: &Path) -> bool {
        self.private.iter().any(|private| private.starts_with(path))
    }

    /// The system's folders, and as much of a toolchain as is safe to read.
    pub(super) fn readable_with(&self, toolchain: &[PathBuf]) -> Vec<PathBuf> {
        let mut readable = self.system.clone();
        for path in toolchain {
            if readable.iter().any(|known| path.starts_with(known)) {
                continue;
            }
            // A virtual environment may be made right in the course's folder.
            if self.holds_private(path) {
                let parts = installed_parts(path).filter(|part| !self.holds_private(part));
                readable.extend(parts);
            } else {
                readable.push(path.clone());
            }
        }
        readable
    }

    /// Rights cannot be taken back for a part of a folder. So with a class in
    /// `/opt/course`, the other folders in `/opt` are listed one by one.
    fn public_parts(&self, path: PathBuf) -> Vec<PathBuf> {
        if !self.holds_private(&path) {
            return vec![path];
        }
        if self.private.contains(&path) {
            return Vec::new();
        }
        let children = fs::read_dir(&path).into_iter().flatten().flatten();
        children
            .map(|child| child.path())
            .filter(|child| !child.is_symlink())
            .flat_map(|child| self.public_parts(child))
            .collect()
    }
}

pub fn home_folder() -> Option<PathBuf> {
    env::home_dir().and_then(real_path)
}

/// What a program needs to run: itself, and the installation that it is in.
/// If it is a link, that goes for both of its ends.
pub fn toolchain_of(program: &Path) -> Vec<PathBuf> {
    let real = real_path(program);
    let ends = [Some(program), real.as_deref()].into_iter().flatten();
    let roots = ends.filter_map(|end| root_above(end.parent()?, "bin"));
    let mut toolchain = Vec::from_iter(real.clone());
    for root in roots.unique() {
        if is_hidden_in_home(&root) {
            toolchain.extend(installed_parts(&root));
        } else {
            toolchain.push(root);
        }
    }
    toolchain
}

/// What the programs on PATH need to run. A command such as `sh -c ...` may
/// start any of them.
pub fn toolchains_on_path() -> Vec<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let mut toolchain: Vec<PathBuf> = Vec::new();
    for folder in env::split_paths(&path).filter(|folder| folder.is_absolute()) {
        // A version manager such as pyenv keeps its versions beside its shims.
        toolchain.extend(root_above(&folder, "shims"));
        if let Some(root) = root_above(&folder, "bin") {
            toolchain.extend(installed_parts(&root));
        }
    }
    toolchain
}

/// The files and folders that a word of a command names by their whole paths,
/// as in `java -cp /home/kim/lib.jar:. {file}`.
pub fn named_files(word: &Path) -> Vec<PathBuf> {
    let text = word.to_string_lossy();
    let pieces = text.split([' ', '"', '\'', ':', '=', ';']).map(Path::new);
    let whole_paths = pieces.chain([word]).filter(|piece| piece.is_absolute());
    whole_paths.filter_map(real_path).unique().collect()
}

fn real_path(path: impl AsRef<Path>) -> Option<PathBuf> {
    path.as_ref().canonicalize().ok()
}

/// The folder above this one, if this one has that name.
fn root_above(folder: &Path, name: &str) -> Option<PathBuf> {
    if folder.ends_with(name) {
        real_path(folder.parent()?)
    } else {
        None
    }
}

fn installed_parts(root: &Path) -> impl Iterator<Item = PathBuf> {
    INSTALLED_PARTS
        .iter()
        .filter_map(move |part| real_path(root.join(part)))
}

fn is_hidden_in_home(folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') && folder.parent() == home_folder().as_deref()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A folder with these files in it, and its real path.
    fn tree(files: &[&str]) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap();
        for file in files {
            crate::student::runner::files::write_file(&root.join(file), b"").unwrap();
        }
        (folder, root)
    }

    #[test]
    fn a_class_inside_a_system_folder_is_left_out_and_so_is_a_link_to_it() {
        let (_folder, opt) = tree(&["jdk/java", "cs1/class/kim.py", "cs1/tools/x"]);
        std::os::unix::fs::symlink(opt.join("cs1/class"), opt.join("latest")).unwrap();
        let places = Places::new(&[opt.join("cs1/class")]);
        let parts = places.public_parts(opt.clone());
        assert_eq!(
            parts.into_iter().sorted().collect::<Vec<_>>(),
            [opt.join("cs1/tools"), opt.join("jdk")]
        );
    }

    #[test]
    fn an_environment_in_the_course_folder_does_not_open_that_folder() {
        let (_folder, course) = tree(&["bin/python", "lib/x", "class/kim.py", "grades.csv"]);
        let places = Places::new(&[course.join("class")]);
        let mut readable = places.readable_with(&toolchain_of(&course.join("bin/python")));
        readable.retain(|path| path.starts_with(&course));
        assert_eq!(
            readable,
            ["bin/python", "bin", "lib"].map(|part| course.join(part))
        );
    }
}
