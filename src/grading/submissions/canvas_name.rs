//! Canvas's names, which alone among the sites' can be read in several ways.
//!
//! ```text
//! doejane_LATE_4021_88213_hanoi.py      owner, user's id, file's number, her own name for it
//! LATE_anon_x7Kq2_88213_hanoi.py        doejane_4021_text.html
//! team_1_4022_88214_hanoi.py            a group's name keeps its digits and underscores
//! ```

use itertools::Itertools;

use super::site_name::{SiteName, is_number};
use super::{Site, Student};

/// A name such as `lab_3_20231234_kim.py` has the shape of Canvas's, but begins
/// with a word for the task.
pub const TASK_WORDS: [&str; 15] = [
    "hw",
    "homework",
    "lab",
    "assignment",
    "task",
    "ex",
    "exercise",
    "week",
    "project",
    "problem",
    "hanoi",
    "tower",
    "towers",
    "과제",
    "하노이",
];
/// A number this short that comes before other numbers is taken for a group's.
const MAX_GROUP_NUMBER_LENGTH: usize = 2;

/// One way to split a name.
struct Reading<'a> {
    name: SiteName,
    /// A text or a link that was typed in has none.
    file_number: Option<&'a str>,
}

/// Reads a class's names. They are Canvas's only if at least half of them can be.
pub fn read_all(names: &[String]) -> Vec<Option<SiteName>> {
    let mut all: Vec<Vec<Reading<'_>>> = names.iter().map(|name| readings(name)).collect();
    // Canvas numbers every file differently. A date, or the id of a group that
    // sent two files, is shared.
    let numbers = all
        .iter()
        .flat_map(|readings| readings.iter().filter_map(|one| one.file_number).unique());
    let counts = numbers.counts();
    for readings in &mut all {
        readings.retain(|one| one.file_number.is_none_or(|number| counts[number] == 1));
    }
    let fitting = all
        .iter()
        .filter_map(|readings| readings.first())
        .collect_vec();
    let is_all_about_task = fitting
        .iter()
        .all(|reading| begins_with_task_word(&reading.name.student));
    if 2 * fitting.len() < names.len() || is_all_about_task {
        return vec![None; names.len()];
    }
    all.into_iter().map(likeliest).collect()
}

fn readings(name: &str) -> Vec<Reading<'_>> {
    let words: Vec<&str> = name.split('_').collect();
    let is_late = |word: &&str| word.eq_ignore_ascii_case("late");
    let reading = |id: usize| {
        let is_typed_in =
            id + 2 == words.len() && ["text.html", "link.html"].contains(&words[id + 1]);
        let has_file_number = is_number(words[id + 1]) && id + 2 < words.len();
        let is_id = is_number(words[id]) || words[id - 1] == "anon";
        let owner = words[..id].iter().filter(|word| !is_late(word)).join("_");
        if !is_id || !(is_typed_in || has_file_number) || !owner.contains(char::is_alphabetic) {
            return None;
        }
        let student = Student {
            site: Some(Site::Canvas),
            is_late: Some(words[..id].iter().any(is_late)),
            name: (owner != "anon").then_some(owner),
            id: Some(words[id].to_owned()),
            ..Student::default()
        };
        Some(Reading {
            file_number: has_file_number.then_some(words[id + 1]),
            name: SiteName {
                student,
                original: words[id + 1 + usize::from(has_file_number)..].join("_"),
                attempt: Default::default(),
            },
        })
    };
    // The id follows `LATE` or `anon` directly. Failing those, it is in the first run of numbers that can have it.
    let places = 1..words.len().saturating_sub(1);
    let marked = places
        .clone()
        .filter(|&id| is_late(&words[id - 1]) || words[id - 1] == "anon");
    match marked.filter_map(reading).next() {
        Some(only) => vec![only],
        None => places.filter_map(reading).collect(),
    }
}

fn likeliest(mut readings: Vec<Reading<'_>>) -> Option<SiteName> {
    let is_long = |reading: &Reading<'_>| {
        let id = reading.name.student.id.as_deref().unwrap_or_default();
        id.len() > MAX_GROUP_NUMBER_LENGTH
    };
    readings.first()?;
    let place = readings.iter().position(is_long).unwrap_or(0);
    let mut chosen = readings.remove(place).name;
    chosen.student.is_id_unsure = place < readings.len();
    chosen.student.other_readings = readings
        .into_iter()
        .map(|other| other.name.student)
        .collect();
    Some(chosen)
}

fn begins_with_task_word(student: &Student) -> bool {
    let name = student.name.as_deref().unwrap_or_default().to_lowercase();
    let first_word = name.split(|letter: char| !letter.is_alphabetic()).next();
    first_word.is_some_and(|word| TASK_WORDS.contains(&word)) || name.starts_with(char::is_numeric)
}

/// Canvas calls a file that was sent again `hanoi-1.py`, which other files
/// could not import.
pub fn without_resend_number(name: &str) -> Option<String> {
    let (stem, extension) = name.split_once('.')?;
    let (own, _) = stem
        .rsplit_once('-')
        .filter(|(own, number)| !own.is_empty() && is_number(number) && number.len() <= 2)?;
    Some(format!("{own}.{extension}"))
}
