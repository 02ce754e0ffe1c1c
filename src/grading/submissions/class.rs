//! Lists a class: which files and folders are whose.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::canvas_name::without_resend_number;
use super::node::{ListedFile, Node};
use super::site_name::{self, Attempt, SiteName};
use super::unpack::{UnpackError, program_name};
use super::{Part, RefusedEntry, Student, SubmissionEntry};
use crate::grading::file_names;
use crate::student::runner::Language;
use crate::student::runner::folder::is_document;

/// No more wrapper folders than this are looked through.
const MAX_WRAPPERS: usize = 4;
/// A folder that has one of these is a student's project, and not a class.
const PROJECT_FOLDERS: [&str; 10] = [
    "src", "source", "lib", "include", "test", "tests", "bin", "out", "build", "docs",
];

/// Where to look for submissions.
pub struct Search<'a> {
    pub paths: &'a [PathBuf],
    /// All the paths together are one student's, and not a class's.
    pub is_one_student: bool,
    /// The files and folders that grading writes or reads for itself, which are
    /// nobody's submission.
    pub own_files: Vec<&'a Path>,
}

#[derive(Default)]
pub struct SubmissionList {
    pub entries: Vec<SubmissionEntry>,
    /// The names of the files that are not programs, and belong to nobody.
    pub passed_over: Vec<String>,
    pub refused: Vec<RefusedEntry>,
    listed: HashSet<PathBuf>,
}

impl SubmissionList {
    /// It is an error if the only path is a zip that cannot be opened.
    pub fn of(search: &Search<'_>) -> Result<SubmissionList, UnpackError> {
        let mut list = SubmissionList::default();
        let named: Vec<Node> = search
            .paths
            .iter()
            .flat_map(|path| file_names::expanded(path))
            .map(Node::OnDisk)
            .collect();
        if search.is_one_student {
            list.add(
                named.into_iter().map(Part::whole).collect(),
                None,
                Path::new(""),
            );
            return Ok(list);
        }
        // Files that are named one by one may still be a site's, as when a shell has
        // expanded `*`.
        let mut loose: Vec<Node> = Vec::new();
        for node in &named {
            let is_only = named.len() == 1;
            let is_a_student_s = !is_only && has_site_names(std::slice::from_ref(node));
            let folder = match node {
                _ if is_a_student_s => None,
                _ if node.is_zip() && is_only && node.path().exists() => Some(node.opened()?),
                _ if node.is_zip() => node
                    .opened()
                    .ok()
                    .filter(|root| has_site_names(&class_in(root.clone(), true).children())),
                // Clones that a shell's `*` has named one by one are each one student's.
                _ if !is_only && node.is_repository() => None,
                _ => node.is_folder().then(|| node.clone()),
            };
            match folder {
                Some(folder) => {
                    list.add_students(std::mem::take(&mut loose), Path::new(""), false);
                    list.add_class(folder, is_only, search);
                }
                None => loose.push(node.clone()),
            }
        }
        list.add_students(loose, Path::new(""), false);
        Ok(list)
    }

    fn add_class(&mut self, named: Node, is_only: bool, search: &Search<'_>) {
        let class = class_in(named.clone(), matches!(named, Node::Packed(..)));
        if let Node::Packed(archive, _) = &class {
            self.refused.extend(archive.refused.iter().cloned());
        }
        // With several folders named, each folder's name stays in its entries' names.
        let base = if is_only {
            class.path()
        } else {
            PathBuf::new()
        };
        // A student's work stays in the class even if an option names it, so that writing to it is refused.
        let is_ours = |node: &Node| {
            let is_named = |own: &&Path| same_file::is_same_file(own, node.path()).unwrap_or(false);
            search.own_files.iter().any(is_named) && !is_work(node)
        };
        let children: Vec<Node> = class
            .children()
            .into_iter()
            .filter(|child| !is_ours(child))
            .collect();
        let site_names = site_name::read_all(&children.iter().map(Node::name).collect_vec());

        let mut submitted: Vec<Node> = Vec::new();
        for (child, site_name) in children.into_iter().zip(site_names) {
            if site_name.is_none()
                && !child.is_folder()
                && is_document(&program_name(&child.path()))
            {
                self.passed_over.push(name(&child.path(), &base));
            } else {
                submitted.push(child);
            }
        }
        if submitted.is_empty() {
            self.add(vec![Part::whole(named)], None, Path::new(""));
        } else {
            self.add_students(submitted, &base, class.path() != named.path());
        }
    }

    /// Gives each student one entry. With `folders_are_names`, a folder that no
    /// site named is called after its student.
    fn add_students(&mut self, nodes: Vec<Node>, base: &Path, folders_are_names: bool) {
        let site_names = site_name::read_all(&nodes.iter().map(Node::name).collect_vec());
        let owner = |node: &Node, name: &SiteName| {
            (
                node.path().parent().map(Path::to_owned),
                name.student.name.clone(),
                name.student.id.clone(),
                Some(name.attempt.clone()).filter(|attempt| matches!(attempt, Attempt::Undated(_))),
            )
        };
        let mut by_student: HashMap<_, Vec<(Node, SiteName)>> = HashMap::new();
        for (node, name) in nodes
            .iter()
            .zip(&site_names)
            .filter_map(|(node, name)| Some((node, name.as_ref()?)))
        {
            by_student
                .entry(owner(node, name))
                .or_default()
                .push((node.clone(), name.clone()));
        }
        for (node, site_name) in nodes.into_iter().zip(site_names) {
            let Some(site_name) = site_name else {
                let student = (node.is_repository() || (folders_are_names && node.is_folder()))
                    .then(|| Student {
                        name: Some(node.name()),
                        ..Student::default()
                    });
                self.add(vec![Part::whole(node)], student, base);
                continue;
            };
            if let Some(handed_in) = by_student.remove(&owner(&node, &site_name)) {
                let (student, parts) = gathered(handed_in);
                self.add(parts, Some(student), base);
            }
        }
    }

    fn add(&mut self, parts: Vec<Part>, student: Option<Student>, base: &Path) {
        let path = parts
            .first()
            .map(|part| part.node.path())
            .unwrap_or_default();
        if self.listed.insert(path.clone()) {
            self.entries.push(SubmissionEntry {
                name: name(&path, base),
                path,
                student,
                parts,
            });
        }
    }
}

impl Part {
    /// A file or a folder whose name is the student's own.
    fn whole(node: Node) -> Part {
        let own_path = if node.is_folder() {
            PathBuf::new()
        } else {
            node.path().file_name().unwrap_or_default().into()
        };
        Part { node, own_path }
    }
}

fn name(path: &Path, base: &Path) -> String {
    file_names::decoded(path.strip_prefix(base).unwrap_or(path))
}

/// Whether a file or a folder has a program in it, or has a site's name.
fn is_work(node: &Node) -> bool {
    let is_program = |file: &ListedFile| Language::of(&program_name(&file.node.path())).is_some();
    let has_program = node.files().is_ok_and(|files| files.iter().any(is_program));
    has_program || has_site_names(std::slice::from_ref(node))
}

fn has_site_names(nodes: &[Node]) -> bool {
    site_name::read_all(&nodes.iter().map(Node::name).collect_vec())
        .iter()
        .any(Option::is_some)
}

/// The class's folder, inside any wrappers. A folder's only child may also be
/// the class's only student, so it counts as a wrapper only if it looks like a
/// class, or if it is the folder that was zipped.
fn class_in(named: Node, is_zip: bool) -> Node {
    let mut class = named.clone();
    let mut folder = named;
    for depth in 0..MAX_WRAPPERS {
        let children = folder.children();
        let work = children
            .iter()
            .filter(|child| child.is_folder() || !is_document(&program_name(&child.path())));
        let Some(only) = work
            .exactly_one()
            .ok()
            .filter(|_| !has_site_names(&children))
        else {
            break;
        };
        folder = match only.is_zip().then(|| only.opened()) {
            Some(Ok(root)) => root,
            None if only.is_folder() => only.clone(),
            _ => break,
        };
        let inside = folder.children();
        let is_repository = |child: &Node| {
            child.is_folder() && !PROJECT_FOLDERS.contains(&child.name().to_lowercase().as_str())
        };
        let are_repositories = inside.iter().filter(|child| is_repository(child)).count() > 1
            && inside
                .iter()
                .all(|child| is_repository(child) || is_document(&child.path()));
        if has_site_names(&inside)
            || (only.is_folder() && (are_repositories || (is_zip && depth == 0)))
        {
            class = folder.clone();
        }
    }
    class
}

/// One student's files and folders as one submission.
fn gathered(mut handed_in: Vec<(Node, SiteName)>) -> (Student, Vec<Part>) {
    // An attempt that is only a comment does not replace one with files.
    let with_files = handed_in
        .iter()
        .map(|(_, name)| name)
        .max_by_key(|name| (!name.original.is_empty(), &name.attempt));
    let last_attempt = with_files.map(|name| name.attempt.clone());
    handed_in.retain(|(_, name)| Some(&name.attempt) == last_attempt.as_ref());
    // The first part names the row.
    handed_in.sort_by_key(|(node, name)| {
        (
            !node.is_folder() && name.original.is_empty(),
            is_document(Path::new(&name.original)),
        )
    });

    let mut student = handed_in[0].1.student.clone();
    student.is_late = handed_in
        .iter()
        .filter_map(|(_, name)| name.student.is_late)
        .max();
    let is_from_canvas = student.is_late.is_some();
    let own_name = |original: &str| {
        without_resend_number(original)
            .filter(|_| is_from_canvas)
            .unwrap_or(original.to_owned())
    };
    let own_names = handed_in
        .iter()
        .map(|(_, name)| own_name(&name.original))
        .counts();

    let part = |(node, name): (Node, SiteName)| {
        let own_path = match own_name(&name.original) {
            _ if node.is_folder() => String::new(),
            own if own.trim_matches('.').is_empty() => node.name(),
            own if own_names[&own] == 1 => own,
            _ => name.original,
        };
        Part {
            node,
            own_path: own_path.into(),
        }
    };
    (student, handed_in.into_iter().map(part).collect())
}
