//! The names that course sites give to students' files and folders.
//!
//! ```text
//! Canvas      doejane_LATE_4021_88213_hanoi.py      LATE_anon_x7Kq2_88213_hanoi.py      doejane_4021_text.html
//! Moodle      Jane Doe_4021_assignsubmission_file_  (a folder, or each file's prefix)
//! Blackboard  Week 5_jdoe_attempt_2025-03-01-10-20-30_hanoi.py
//! ```

use itertools::Itertools;

use super::Student;

/// A name such as `lab_3_20231234_kim.py` has the shape of Canvas's, but begins
/// with a word for the task.
const TASK_WORDS: [&str; 14] = [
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
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteName {
    pub student: Student,
    /// The student's own name for the file. It is empty for a folder of
    /// Moodle's, and for Blackboard's receipt.
    pub original: String,
    /// Blackboard exports every attempt. Later ones sort last.
    pub attempt: String,
}

/// Reads the names in a class's folder together, since one alone may be
/// ambiguous.
pub fn read_all(names: &[String]) -> Vec<Option<SiteName>> {
    let title = blackboard_title(names);
    // Canvas numbers every file differently, and the date in a name such as
    // `kim_2025_03_hanoi.py` is often shared.
    let file_numbers = names.iter().filter_map(|name| canvas(name)?.1).counts();
    let read = |name: &String| {
        let from_canvas = || {
            canvas(name).filter(|(_, number)| number.is_none_or(|number| file_numbers[number] == 1))
        };
        moodle(name)
            .or_else(|| blackboard(name, title))
            .or_else(|| Some(from_canvas()?.0))
    };
    names.iter().map(read).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn moodle(name: &str) -> Option<SiteName> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let (full_name, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
    let original = rest
        .split_once('_')
        .map_or("", |(_plugin, original)| original);
    let student = Student {
        name: Some(full_name.to_owned()),
        id: Some(id.to_owned()),
        is_late: None,
        feedback_folder: Some(name[..name.len() - original.len()].to_owned()),
    };
    Some(SiteName {
        student,
        original: original.to_owned(),
        attempt: String::new(),
    })
}

/// With the number that Canvas gave the file, if it is one.
fn canvas(name: &str) -> Option<(SiteName, Option<&str>)> {
    let words: Vec<&str> = name.split('_').collect();
    let is_entry =
        |at: usize| at + 1 == words.len() && ["text.html", "link.html"].contains(&words[at]);
    let follows_id = |at: usize| is_entry(at) || (is_number(words[at]) && at + 1 < words.len());
    let id = (1..words.len() - 1)
        .find(|&at| (is_number(words[at]) || words[at - 1] == "anon") && follows_id(at + 1))?;

    let owner = words[..id]
        .iter()
        .filter(|word| !word.eq_ignore_ascii_case("late"))
        .join("_");
    let first_word = owner
        .split(|letter: char| !letter.is_alphabetic())
        .next()
        .unwrap_or_default()
        .to_lowercase();
    if first_word.is_empty() || TASK_WORDS.contains(&first_word.as_str()) {
        return None;
    }
    let file_number = (!is_entry(id + 1)).then_some(words[id + 1]);
    let student = Student {
        is_late: Some(
            words[..id]
                .iter()
                .any(|word| word.eq_ignore_ascii_case("late")),
        ),
        name: (owner != "anon").then_some(owner),
        id: Some(words[id].to_owned()),
        feedback_folder: None,
    };
    let original = words[id + 1 + file_number.iter().count()..].join("_");
    Some((
        SiteName {
            student,
            original,
            attempt: String::new(),
        },
        file_number,
    ))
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
            name: Some(user.clone()),
            id: Some(user),
            ..Student::default()
        },
        original: rest.strip_prefix('_').unwrap_or_default().to_owned(),
        attempt: date.to_owned(),
    })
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
