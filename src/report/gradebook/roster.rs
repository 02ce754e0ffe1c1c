//! Who each row of a gradebook is about, and which site the gradebook is from.
//!
//! Only the columns that identify a row's own student are read. A name under
//! `Partner`, or the number in `Section 1`, is nobody's.

use std::collections::HashSet;

use itertools::Itertools;

use super::names::{is_number, joined, plain_id, spellings, words};
use super::sheet::Sheet;
use crate::grading::Site;

/// A heading is about the student herself only if all of its words are in these lists.
const NAME_WORDS: &str =
    "name names first last given family surname firstname lastname fullname 이름 성명 성";
const ID_WORDS: &str = "id no number user username userid login email mail github git hub identifier \
    학번 아이디 이메일 식별자 사용자 사용자명";
const OTHER_WORDS: &str =
    "student students full sis org defined e address roster 학생 전체 주소 번호";
/// A shorter number may be a mark, or a row's place in the list.
pub const MIN_ID_LENGTH: usize = 5;

pub struct Roster {
    pub people: Vec<Person>,
    /// Set if the gradebook has the id column of the site that the class's files are from.
    pub site: Option<Site>,
    /// The columns that say who a row is about.
    pub columns: Vec<usize>,
}

#[derive(Default)]
pub struct Person {
    /// The row in the sheet.
    pub row: usize,
    /// What to call her in a note. It is not yet safe to print.
    pub label: String,
    pub spellings: HashSet<String>,
    pub name_words: HashSet<String>,
    /// Her student number, user name and so on.
    pub ids: HashSet<String>,
    /// What is in the site's own id column.
    pub site_id: String,
    /// Her group in Moodle's worksheet.
    pub group: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holds {
    Name,
    Id,
}

impl Roster {
    /// `rows` are the students' rows, and `marks` is the column that is to be filled.
    /// `site` is where the class's files are from.
    pub fn read(
        sheet: &Sheet,
        header: usize,
        rows: &[usize],
        marks: usize,
        site: Option<Site>,
    ) -> Roster {
        let headings: Vec<&str> = sheet.cells(header).collect();
        let headed = |names: &[&str]| {
            let is_named = |heading: &&str| names.contains(&joined(heading).as_str());
            headings.iter().position(is_named)
        };
        let holding = |wanted: Holds| -> Vec<usize> {
            let columns = headings
                .iter()
                .positions(|heading| holds(heading) == Some(wanted));
            columns.collect()
        };
        let cells = |column: usize| rows.iter().map(move |&row| sheet.cell(row, column));
        let unknown =
            (0..headings.len()).filter(|&at| at != marks && holds(headings[at]).is_none());

        // With headings in another language, the student's own columns are the first of their kind.
        let mut name_columns = holding(Holds::Name);
        let mut id_columns = holding(Holds::Id);
        if name_columns.is_empty() && id_columns.is_empty() {
            id_columns.extend(unknown.clone().find(|&at| is_ids(cells(at))));
        }
        if name_columns.is_empty() {
            let mut texts = unknown.filter(|&at| is_names(cells(at)));
            name_columns.extend(texts.next());
            let is_half = |at: usize| is_mostly(cells(at), |cell| !cell.contains(' '));
            if let [first] = name_columns[..]
                && is_half(first)
            {
                name_columns.extend(
                    texts
                        .next()
                        .filter(|&next| next == first + 1 && is_half(next)),
                );
            }
        }

        let site_headings: &[&str] = match site {
            Some(Site::Canvas) => &["id"],
            Some(Site::Moodle) => &["identifier", "식별자"],
            Some(Site::Blackboard) => &["username", "사용자명", "사용자이름"],
            // The number in D2L's names is in none of its exports.
            Some(Site::D2l) | None => &[],
        };
        let site_column = site.zip(headed(site_headings));
        let group_column = headed(&["group", "모둠", "그룹"]);
        let person = |&row: &usize| {
            let cell = |column: usize| sheet.cell(row, column);
            let ids = || {
                id_columns
                    .iter()
                    .map(|&at| cell(at))
                    .filter(|id| !id.is_empty())
            };
            let parts: Vec<&str> = name_columns.iter().map(|&at| cell(at)).collect();
            let names = whole_names(&parts, &name_columns, &headings);
            Person {
                row,
                label: names
                    .first()
                    .cloned()
                    .or(ids().next().map(str::to_owned))
                    .unwrap_or_default(),
                spellings: names.iter().flat_map(|name| spellings(name)).collect(),
                name_words: names.iter().flat_map(|name| words(name)).collect(),
                ids: ids().map(plain_id).collect(),
                site_id: site_column.map_or(String::new(), |(site, at)| site_id(site, cell(at))),
                group: group_column.map_or("", cell).to_owned(),
            }
        };
        Roster {
            people: rows
                .iter()
                .map(person)
                .filter(|person| !person.label.is_empty())
                .collect(),
            site: site_column.map(|(site, _)| site),
            columns: [name_columns, id_columns].concat(),
        }
    }
}

/// Whether a column is all long numbers, as student numbers are.
pub fn is_ids<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    is_mostly(cells, |cell| is_number(cell) && cell.len() >= MIN_ID_LENGTH)
}

fn is_names<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    is_mostly(cells, |cell| {
        cell.contains(char::is_alphabetic)
            && !cell.contains(|letter: char| letter.is_numeric() || letter == '@')
    })
}

fn is_mostly<'a>(cells: impl Iterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> bool {
    let (passing, others): (Vec<&str>, Vec<&str>) = cells.partition(|cell| test(cell));
    passing.len() > others.len()
}

fn holds(heading: &str) -> Option<Holds> {
    let words = words(heading);
    let is_in = |list: &str, word: &String| list.split_whitespace().any(|known| known == word);
    let has_any = |list: &str| words.iter().any(|word| is_in(list, word));
    let is_known = |word: &String| {
        [NAME_WORDS, ID_WORDS, OTHER_WORDS]
            .iter()
            .any(|list| is_in(list, word))
    };
    if !words.iter().all(is_known) {
        None
    } else if has_any(ID_WORDS) {
        Some(Holds::Id)
    } else {
        has_any(&format!("{NAME_WORDS} student students 학생")).then_some(Holds::Name)
    }
}

/// Two columns are a given name and a family name, unless one says that it is the full name.
fn whole_names(parts: &[&str], columns: &[usize], headings: &[&str]) -> Vec<String> {
    let is_full = |at: usize| {
        let heading = joined(headings[at]);
        ["fullname", "student", "studentname", "성명"].contains(&heading.as_str())
    };
    let (full, halves): (Vec<_>, Vec<_>) =
        columns.iter().zip(parts).partition(|(at, _)| is_full(**at));
    let mut names: Vec<String> = full.into_iter().map(|(_, name)| name.to_string()).collect();
    if halves.len() > 1 || names.is_empty() {
        names.push(halves.into_iter().map(|(_, half)| half).join(" "));
    }
    names.retain(|name| !name.trim().is_empty());
    names
}

/// Moodle writes `Participant 4021`, with a word in the teacher's language.
fn site_id(site: Site, cell: &str) -> String {
    match site {
        Site::Moodle => plain_id(cell.trim_start_matches(|letter: char| !letter.is_ascii_digit())),
        _ => plain_id(cell),
    }
}
