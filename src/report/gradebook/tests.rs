//! Made-up classes, in which it is known whose each file is.

use std::fs;

use fastrand::Rng;
use itertools::Itertools;

use super::Gradebook;
use crate::grading::{Search, SubmissionList};
use crate::i18n::Lang;

const GIVEN: [&str; 6] = ["Al", "Jane", "Min", "José", "Sam", "Mary Ann"];
const FAMILY: [&str; 6] = ["Doe", "Kim", "Lee", "Núñez", "Roe", "van Oss"];

struct Pupil {
    given: &'static str,
    family: &'static str,
    /// The site's own id. These are small, so that they meet the numbers of groups and sections.
    site_id: usize,
    /// These look like dates.
    number: usize,
    user: String,
    group: usize,
    is_enrolled: bool,
}

/// A class, its gradebook, and for each file the pupils whose work it is.
struct Course {
    pupils: Vec<Pupil>,
    book: String,
    files: Vec<(String, Vec<usize>)>,
}

impl Pupil {
    fn name(&self) -> String {
        format!("{} {}", self.given, self.family)
    }

    fn run_together(&self) -> String {
        format!("{}{}", self.family, self.given)
            .replace(' ', "")
            .to_lowercase()
    }
}

/// Two enrolled pupils may share a name. One who has left has no row, and a
/// name of her own: no rule could tell her file from a namesake's.
fn pupils(rng: &mut Rng) -> Vec<Pupil> {
    let mut site_ids = (1..40).chain(4000..4020).collect_vec();
    rng.shuffle(&mut site_ids);
    let mut pupils: Vec<Pupil> = Vec::new();
    for (index, &site_id) in site_ids.iter().enumerate().take(rng.usize(2..12)) {
        let is_enrolled = index == 0 || rng.usize(..6) > 0;
        let given = if is_enrolled {
            GIVEN[rng.usize(..6)]
        } else {
            "Zed"
        };
        let family = FAMILY[rng.usize(..6)];
        let user = match pupils.last() {
            Some(last) if rng.bool() => [
                format!("{}2", last.user),
                format!("{}-2", last.user),
                format!("x-{}", last.user),
            ][rng.usize(..3)]
            .clone(),
            _ => format!("u{}", char::from(b'a' + index as u8)),
        };
        pupils.push(Pupil {
            given,
            family,
            site_id,
            number: 20250301 + index,
            user,
            group: rng.usize(1..4),
            is_enrolled,
        });
    }
    pupils
}

fn course(kind: usize, rng: &mut Rng) -> Course {
    let pupils = pupils(rng);
    let has_groups = rng.bool();
    let header = [
        "Student,ID,Section,Hanoi (4711)\n    Points Possible,,,10",
        "Identifier,Full name,Group,Hanoi,Maximum Grade",
        "Last Name,First Name,Username,Student ID,Hanoi [Total Pts: 10 Score] |12",
        "OrgDefinedId,Username,Last Name,First Name,Hanoi Points Grade <Numeric MaxPoints:10>",
        "Name,Partner,ID,Partner ID,Section,Username,Hanoi",
        "Name,GitHub username,Hanoi",
    ][kind];
    let mut book = format!("{header}\n");
    let mut files: Vec<(String, Vec<usize>)> = Vec::new();
    for (index, pupil) in pupils.iter().enumerate() {
        let Pupil {
            given,
            family,
            site_id,
            number,
            user,
            group,
            ..
        } = pupil;
        let name = pupil.name();
        let other = &pupils[rng.usize(..pupils.len())];
        let group_name = if has_groups {
            format!("Team {group}")
        } else {
            String::new()
        };
        let rows = [
            format!("\"{family}, {given}\",{site_id},Section {group},"),
            format!("Participant {site_id},{name},{group_name},,10"),
            format!("{family},{given},{user},{number},"),
            format!("#{number},#{user},{family},{given},"),
            format!(
                "{name},{},{number},{},Section {group},{user},",
                other.name(),
                other.number
            ),
            format!("{name},{user},"),
        ];
        if pupil.is_enrolled {
            book += &format!("{}\n", rows[kind]);
        }
        let members = pupils
            .iter()
            .positions(|member| member.group == *group)
            .collect_vec();
        let file_number = 88000 + index;
        let own = ["hanoi.py", "2_hanoi.py", "20250301_a.py"][rng.usize(..3)];
        // A number that is not her id may be a date, a slip, or the judge's problem.
        let stray = if other.name() == name {
            *number
        } else {
            other.number
        };
        let nickname = "o".repeat(index + 1);
        let chosen = [
            format!("{name}.py"),
            format!("{name} (1).py"),
            format!("hw3_{user}.py"),
            format!("{number}_hanoi.py"),
            format!("{number}_{family}.py"),
            format!("{}_{stray}.py", pupil.run_together()),
            format!("{nickname}_{}.py", other.number),
        ];
        let (file, owners) = match kind {
            _ if rng.usize(..5) == 0 => continue,
            0 if has_groups => (
                format!("team_{group}_{site_id}_{file_number}_hanoi.py"),
                vec![index],
            ),
            0 => (
                format!("{}_{site_id}_{file_number}_{own}", pupil.run_together()),
                vec![index],
            ),
            1 if has_groups => (
                format!("{group_name}_{group}_assignsubmission_file/a.py"),
                members,
            ),
            1 => (
                format!("{name}_{site_id}_assignsubmission_file/a.py"),
                vec![index],
            ),
            2 => (
                format!("Week 5_{user}_attempt_2025-03-01-10-20-30_{own}"),
                vec![index],
            ),
            3 => (
                format!(
                    "{}-77 - {name} - Sep 24, 2024 926 PM/a.py",
                    other.number + index * 100
                ),
                vec![index],
            ),
            4 => (chosen[rng.usize(..chosen.len())].clone(), vec![index]),
            _ => (format!("week-5-{user}/a.py"), vec![index]),
        };
        if files.iter().all(|(known, _)| *known != file) {
            files.push((file, owners));
        }
    }
    Course {
        pupils,
        book,
        files,
    }
}

/// How many of the enrolled pupils who sent something get a mark, and how many there are.
fn check(course: &Course) -> (usize, usize) {
    let folder = tempfile::tempdir().unwrap();
    for (file, _) in &course.files {
        let path = folder.path().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, "").unwrap();
    }
    let search = Search {
        paths: &[folder.path().to_owned()],
        is_one_student: false,
        own_files: Vec::new(),
    };
    let entries = SubmissionList::of(&search).unwrap().entries;
    let gradebook = Gradebook::read(course.book.as_bytes(), "Hanoi", &entries, Lang::En).unwrap();
    let enrolled = course.pupils.iter().positions(|pupil| pupil.is_enrolled);
    let (mut filled, mut senders) = (0, 0);
    for (row, pupil) in enrolled.enumerate() {
        let hers = || {
            course
                .files
                .iter()
                .filter(|(_, owners)| owners.contains(&pupil))
        };
        senders += usize::from(hers().next().is_some());
        for path in gradebook
            .owner(row)
            .into_iter()
            .flat_map(|entry| entry.paths())
        {
            let is_hers = hers().any(|(file, _)| folder.path().join(file).starts_with(&path));
            assert!(
                is_hers,
                "row {row} gets {path:?}\n{}{:#?}",
                course.book, course.files
            );
            filled += 1;
        }
    }
    (filled, senders)
}

#[test]
fn no_mark_reaches_another_student_s_row_and_most_reach_their_own() {
    let mut rng = Rng::with_seed(31);
    for kind in 0..6 {
        let (mut filled, mut senders) = (0, 0);
        for _ in 0..300 {
            let counts = check(&course(kind, &mut rng));
            filled += counts.0;
            senders += counts.1;
        }
        // Many of Canvas's names here, and of those that students chose, are doubtful on purpose.
        let least = [0.5, 0.75, 0.9, 0.75, 0.4, 0.9][kind];
        assert!(
            filled as f64 > least * senders as f64,
            "{kind}: {filled} of {senders}"
        );
    }
}
