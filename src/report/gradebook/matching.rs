//! Finds each student's row: by her id, or else by her name, in whichever
//! column has them. It never guesses between two.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::grading::SubmissionEntry;

/// A shorter number in a file's name is more likely a week's than a student's.
const MIN_ID_LENGTH: usize = 5;

pub struct Identity {
    id: Option<String>,
    names: HashSet<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowMatch {
    Row(usize),
    None,
    /// Several rows could be hers, or her row could be a classmate's.
    Ambiguous,
}

impl Identity {
    /// Without a course site's names, the file's or the folder's own name is
    /// all that there is.
    pub fn of(entry: &SubmissionEntry) -> Identity {
        if let Some(student) = entry
            .student
            .as_ref()
            .filter(|student| student.id.is_some())
        {
            return Identity {
                id: student.id.clone(),
                names: student
                    .name
                    .iter()
                    .flat_map(|name| spellings(name))
                    .collect(),
            };
        }
        let name = Path::new(&entry.name)
            .file_name()
            .unwrap_or_default()
            .to_string_lossy();
        let stem = name.split('.').next().unwrap_or_default();
        let id = stem
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|digits| digits.len() >= MIN_ID_LENGTH)
            .exactly_one()
            .ok();
        // GitHub Classroom puts the assignment's name and a hyphen before the
        // student's.
        let after_hyphen = stem
            .match_indices('-')
            .filter(|_| entry.student.is_some())
            .map(|(at, _)| &stem[at + 1..]);
        let names = [&name, stem]
            .into_iter()
            .chain(after_hyphen)
            .flat_map(spellings);
        Identity {
            id: id.map(str::to_owned),
            names: names.collect(),
        }
    }
}

/// A name without its letter case, accents and punctuation: as it is written,
/// and with its words in order.
fn spellings(name: &str) -> Vec<String> {
    let plain: String = name
        .nfkd()
        .filter(|&letter| !is_combining_mark(letter))
        .flat_map(char::to_lowercase)
        .collect();
    let words = || plain.split(|letter: char| !letter.is_alphanumeric());
    let has_letters = plain.contains(char::is_alphabetic);
    if has_letters {
        vec![words().collect(), words().sorted().collect()]
    } else {
        Vec::new()
    }
}

/// Every way in which a row may name its student. The given name and the family
/// name may have a cell each.
fn names_in(row: &[&str]) -> HashSet<String> {
    let pairs = row
        .iter()
        .tuple_windows()
        .filter(|(one, next)| !one.is_empty() && !next.is_empty());
    let joined = pairs.flat_map(|(one, next)| [format!("{one} {next}"), format!("{next} {one}")]);
    let turned = row
        .iter()
        .filter_map(|cell| cell.split_once(',').or(cell.rsplit_once(' ')))
        .map(|(one, other)| format!("{other} {one}"));
    let whole = row.iter().map(|cell| before_at_sign(cell).to_owned());
    whole
        .chain(turned)
        .chain(joined)
        .flat_map(|name| spellings(&name))
        .collect()
}

fn before_at_sign(cell: &str) -> &str {
    cell.split('@').next().unwrap_or(cell)
}

/// The ids that a cell may stand for: itself, and the number in Moodle's
/// `Participant 4021`, in any language.
fn ids_in(cell: &str) -> Vec<String> {
    let number = cell
        .split(|letter: char| !letter.is_ascii_digit())
        .filter(|digits| !digits.is_empty())
        .exactly_one()
        .ok();
    let has_label = cell.contains(char::is_alphabetic) && !cell.contains('@');
    let ids = [before_at_sign(cell)]
        .into_iter()
        .chain(number.filter(|_| has_label));
    ids.map(plain_id)
        .filter(|id| !id.is_empty())
        .unique()
        .collect()
}

/// A spreadsheet drops the zeros that a number begins with.
fn plain_id(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}

pub fn find_rows(students: &[Identity], rows: &[Vec<&str>]) -> Vec<RowMatch> {
    let mut rows_by_name: HashMap<String, Vec<usize>> = HashMap::new();
    for (index, row) in rows.iter().enumerate() {
        for name in names_in(row) {
            rows_by_name.entry(name).or_default().push(index);
        }
    }
    let named = |student: &Identity| {
        student
            .names
            .iter()
            .filter_map(|name| rows_by_name.get(name))
            .flatten()
            .copied()
            .unique()
            .collect()
    };
    let by_name: Vec<Vec<usize>> = students.iter().map(named).collect();
    let by_id = rows_by_id(students, rows, &by_name);

    let taken: HashSet<usize> = by_id.iter().flatten().copied().collect();
    let claims = by_id
        .iter()
        .zip(&by_name)
        .flat_map(|(by_id, by_name)| if by_id.is_empty() { by_name } else { by_id })
        .counts();
    let id_claims = by_id.iter().flatten().counts();
    let found = |(by_id, by_name): (&Vec<usize>, &Vec<usize>)| match (&by_id[..], &by_name[..]) {
        ([row], _) if id_claims[row] == 1 => RowMatch::Row(*row),
        ([], [row]) if claims[row] == 1 && !taken.contains(row) => RowMatch::Row(*row),
        ([], []) => RowMatch::None,
        _ => RowMatch::Ambiguous,
    };
    by_id.iter().zip(&by_name).map(found).collect()
}

/// The rows that have each student's id. A number can be anything, so only the
/// column that best explains the class counts.
fn rows_by_id(
    students: &[Identity],
    rows: &[Vec<&str>],
    by_name: &[Vec<usize>],
) -> Vec<Vec<usize>> {
    let in_column = |column: usize| {
        let cells = rows
            .iter()
            .enumerate()
            .filter_map(|(index, row)| Some((index, *row.get(column)?)));
        let rows_with = cells
            .flat_map(|(index, cell)| ids_in(cell).into_iter().map(move |id| (id, index)))
            .into_group_map();
        let own_rows = |student: &Identity| {
            student
                .id
                .as_ref()
                .and_then(|id| rows_with.get(&plain_id(id)))
                .cloned()
                .unwrap_or_default()
        };
        students.iter().map(own_rows).collect::<Vec<Vec<usize>>>()
    };
    // A row that has the student's name too speaks for the column, and her name in
    // another row speaks against it.
    let score = |found: &Vec<Vec<usize>>| -> i64 {
        let points = |(by_id, by_name): (&Vec<usize>, &Vec<usize>)| match &by_id[..] {
            [row] if by_name.contains(row) => 2,
            [_] if by_name.is_empty() => 1,
            [_] => -1,
            _ => 0,
        };
        found.iter().zip(by_name).map(points).sum()
    };
    let columns = (0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(in_column);
    let best = columns
        .filter(|found| score(found) > 0)
        .max_set_by_key(score);
    (0..students.len())
        .map(|student| {
            best.iter()
                .flat_map(|found| found[student].clone())
                .unique()
                .collect()
        })
        .collect()
}
