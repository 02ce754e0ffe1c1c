//! The names that course sites give to students' files and folders.
//!
//! ```text
//! Canvas      doejane_LATE_4021_88213_hanoi.py      (see `canvas_name.rs`)
//! Moodle      Jane Doe_4021_assignsubmission_file_  (a folder, or each file's prefix)
//! Blackboard  Week 5_jdoe_attempt_2025-03-01-10-20-30_hanoi.py
//! D2L         397063-2557369 - Jane Doe - Sep 24, 2024 926 PM  (a folder, or a prefix before ` - `)
//! ```

use itertools::Itertools;

use super::{Site, Student, canvas_name};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteName {
    pub student: Student,
    /// The student's own name for the file. It is empty for a folder of
    /// Moodle's, and for Blackboard's receipt.
    pub original: String,
    pub attempt: Attempt,
}

/// Blackboard and D2L export every attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Attempt {
    #[default]
    Only,
    /// The year, month, day and time. Later ones sort last.
    At(Vec<u32>),
    /// A date that could not be read, so that it is not known to be the last.
    Undated(String),
}

/// Reads the names in a class's folder together, since one alone may be
/// ambiguous.
pub fn read_all(names: &[String]) -> Vec<Option<SiteName>> {
    let title = blackboard_title(names);
    let read = |(name, from_canvas): (&String, Option<SiteName>)| {
        moodle(name)
            .or_else(|| blackboard(name, title))
            .or_else(|| d2l(name))
            .or(from_canvas)
    };
    names
        .iter()
        .zip(canvas_name::read_all(names))
        .map(read)
        .collect()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn moodle(name: &str) -> Option<SiteName> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    // Those who are in no group share one with no number.
    let numbered = owner.rsplit_once('_').filter(|(_, id)| is_number(id));
    let full_name = numbered.map_or(owner, |(full_name, _)| full_name);
    let original = rest
        .split_once('_')
        .map_or("", |(_plugin, original)| original);
    let student = Student {
        name: Some(full_name.to_owned()),
        site: Some(Site::Moodle),
        id: numbered.map(|(_, id)| id.to_owned()),
        feedback_folder: Some(name[..name.len() - original.len()].to_owned()),
        ..Student::default()
    };
    Some(SiteName {
        student,
        original: original.to_owned(),
        attempt: Attempt::Only,
    })
}

fn d2l(name: &str) -> Option<SiteName> {
    let parts: Vec<&str> = name.split(" - ").collect();
    let (user, assignment) = parts[0].split_once('-')?;
    let has_year = |part: &&str| {
        part.split([' ', ',', '-', '.'])
            .any(|word| word.len() == 4 && is_number(word))
    };
    let date = 2 + parts.iter().skip(2).position(has_year)?;
    if !is_number(user) || !is_number(assignment) {
        return None;
    }
    Some(SiteName {
        student: Student {
            site: Some(Site::D2l),
            name: Some(parts[1..date].join(" - ")),
            id: Some(user.to_owned()),
            ..Student::default()
        },
        original: parts[date + 1..].join(" - "),
        attempt: d2l_date(parts[date])
            .map_or_else(|| Attempt::Undated(parts[date].to_owned()), Attempt::At),
    })
}

/// Reads `Sep 24, 2024 926 PM`, also with the day first or on a 24-hour clock.
fn d2l_date(text: &str) -> Option<Vec<u32>> {
    const MONTHS: [&str; 12] = [
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ];
    let text = text.to_lowercase().replace([':', '_'], "");
    let words = text
        .split(|letter: char| !letter.is_alphanumeric())
        .collect_vec();
    let month = MONTHS
        .iter()
        .position(|month| words.iter().any(|word| word.starts_with(month)))?;
    let (day, year, time) = words
        .iter()
        .filter_map(|word| word.parse::<u32>().ok())
        .collect_tuple()?;
    let time = match words.last() {
        Some(&"am") => time % 1200,
        Some(&"pm") => time % 1200 + 1200,
        _ => time,
    };
    Some(vec![year, month as u32, day, time])
}

/// The title and user, the date, and the rest. The word `attempt` before the
/// date may be translated.
fn blackboard_parts(name: &str) -> Option<(&str, &str, &str)> {
    const DATE: &str = "0000-00-00-00-00-00";
    let is_date = |text: &str| {
        text.bytes()
            .map(|byte| if byte.is_ascii_digit() { b'0' } else { byte })
            .eq(DATE.bytes())
    };
    let start = name
        .match_indices('_')
        .map(|(at, _)| at + 1)
        .find(|&at| name.get(at..at + DATE.len()).is_some_and(is_date))?;
    let (owner, word) = name[..start - 1].rsplit_once('_')?;
    let (date, rest) = name[start..].split_at(DATE.len());
    (owner.contains('_') && word.chars().all(char::is_alphabetic)).then_some((owner, date, rest))
}

/// Both a title and a user's name may have `_` in them, so the title is what
/// all the names begin with.
fn blackboard_title(names: &[String]) -> &str {
    let owners: Vec<&str> = names
        .iter()
        .filter_map(|name| Some(blackboard_parts(name)?.0))
        .collect();
    let first = owners.first().copied().unwrap_or_default();
    let mut starts = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    starts
        .find(|start| owners.iter().all(|owner| owner.starts_with(start)))
        .unwrap_or_default()
}

fn blackboard(name: &str, title: &str) -> Option<SiteName> {
    let (owner, date, rest) = blackboard_parts(name)?;
    let user = owner.strip_prefix(title)?.to_owned();
    Some(SiteName {
        student: Student {
            site: Some(Site::Blackboard),
            name: Some(user.clone()),
            id: Some(user),
            ..Student::default()
        },
        original: rest.strip_prefix('_').unwrap_or_default().to_owned(),
        attempt: Attempt::At(
            date.split('-')
                .filter_map(|number| number.parse().ok())
                .collect(),
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(names: &[&str]) -> Vec<String> {
        let names: Vec<String> = names.iter().map(|name| name.to_string()).collect();
        let told = |name: Option<SiteName>| {
            name.map_or(
                "-".to_owned(),
                |SiteName {
                     student, original, ..
                 }| {
                    let late = if student.is_late == Some(true) {
                        " late"
                    } else {
                        ""
                    };
                    format!(
                        "{} #{}{late} {original}",
                        student.name.unwrap_or_default(),
                        student.id.unwrap()
                    )
                },
            )
        };
        read_all(&names).into_iter().map(told).collect()
    }

    #[test]
    fn each_site_s_names() {
        for (name, expected) in [
            (
                "doejane_4021_88213_my_hanoi_2.py",
                "doejane #4021 my_hanoi_2.py",
            ),
            (
                "doejane_LATE_4021_88213_1_2.py",
                "doejane #4021 late 1_2.py",
            ),
            ("team_1_4022_88214_a.py", "team_1 #4022 a.py"),
            ("team_101_LATE_4022_88214_a.py", "team_101 #4022 late a.py"),
            (
                "397063-2557369 - Jane Doe - Sep 24, 2024 926 PM - a - b.py",
                "Jane Doe #397063 a - b.py",
            ),
            ("LATE_anon_x7Kq2_88213_a.c", " #x7Kq2 late a.c"),
            ("doejane_4021_link.html", "doejane #4021 link.html"),
            (
                "Jane de_Witt_77_assignsubmission_file_",
                "Jane de_Witt #77 ",
            ),
            (
                "김 하나_77_assignsubmission_file_a_b.py",
                "김 하나 #77 a_b.py",
            ),
            ("Jane_77_assignsubmission_onlinetext", "Jane #77 "),
            (
                "Week 5_jdoe_attempt_2025-03-01-10-20-30_a.py",
                "jdoe #jdoe a.py",
            ),
        ] {
            assert_eq!(read(&[name]), [expected]);
        }
    }

    #[test]
    fn d2l_dates_sort_by_time() {
        let in_order = [
            "Dec 31, 2023 1159 PM",
            "Sep 4, 2024 1205 AM",
            "Sep 4, 2024 926 AM",
            "4 September, 2024 12:01 PM",
            "Sep 4, 2024 101 PM",
            "24 Sep 2024 2130",
            "Oct 1, 2024 100 AM",
        ];
        assert!(
            in_order
                .map(|date| d2l_date(date).unwrap())
                .is_sorted_by(|one, next| one < next)
        );
    }

    #[test]
    fn a_blackboard_user_may_have_an_underscore() {
        let names = [
            "HW_3_j_doe_attempt_2025-03-01-10-20-30.txt",
            "HW_3_kim_attempt_2025-03-01-10-20-30_a.py",
        ];
        assert_eq!(read(&names), ["j_doe #j_doe ", "kim #kim a.py"]);
    }

    #[test]
    fn names_that_students_chose_are_no_site_s() {
        let names = [
            "lab_3_20231234_kim.py",
            "2025_03_01_lee.py",
            "kim_2025_03_a.py",
            "lee_2025_03_a.py",
            "kim_1234_a.py",
            "_",
            "",
        ];
        assert_eq!(read(&names), ["-"; 7]);
    }
}
