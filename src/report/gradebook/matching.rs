//! Finds whose row each submission is. When in doubt it gives none, since an
//! empty cell gets noticed and a wrong mark does not.

use itertools::Itertools;

use super::by_file_name::FileNames;
use super::names::{joined, plain_id};
use super::roster::{Person, Roster};
use crate::grading::{Site, Student, SubmissionEntry};

/// What one submission's name says. The numbers are places in the roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It is the work of these people: of one, or of all of a group.
    Sure(Vec<usize>),
    /// It may be the work of any of these, or of somebody who has no row.
    Doubtful(Vec<usize>),
}

impl Claim {
    /// It is sure only if exactly one person fits.
    pub fn of_only(people: Vec<usize>) -> Claim {
        if people.len() == 1 {
            Claim::Sure(people)
        } else {
            Claim::Doubtful(people)
        }
    }

    pub fn people(&self) -> &[usize] {
        let (Claim::Sure(people) | Claim::Doubtful(people)) = self;
        people
    }
}

/// The site that named most of a class's files.
pub fn site_of(entries: &[SubmissionEntry]) -> Option<Site> {
    let sites = entries
        .iter()
        .filter_map(|entry| entry.student.as_ref()?.site);
    let (site, count) = sites
        .counts()
        .into_iter()
        .max_by_key(|&(site, count)| (count, site))?;
    (2 * count >= entries.len()).then_some(site)
}

/// A claim for each entry. `is_export` says that the gradebook has Canvas's own
/// row of maximums, and so is not a list of the teacher's with a column `ID`.
pub fn claims(entries: &[SubmissionEntry], roster: &Roster, is_export: bool) -> Vec<Claim> {
    let of_site = |entry: &'_ SubmissionEntry| {
        entry
            .student
            .clone()
            .filter(|student| student.site.is_some() && student.site == roster.site)
    };
    let students: Vec<Student> = entries.iter().filter_map(of_site).collect();
    let matcher = Matcher {
        people: &roster.people,
    };
    let has_their_ids = is_export || students.iter().any(|student| matcher.has_ids_like(student));
    let site = roster
        .site
        .filter(|&site| site != Site::Canvas || has_their_ids);
    // Moodle numbers groups as it does people, so its numbers count once the names bear them out.
    let borne_out = students
        .iter()
        .filter(|student| !matcher.with_id_and_name(student).is_empty());
    let are_participants = 2 * borne_out.count() > students.len();

    let file_names = FileNames::of(entries, &roster.people);
    let claim = |entry: &SubmissionEntry| {
        let named = entry
            .student
            .as_ref()
            .filter(|student| student.site.is_some());
        match (site, named) {
            (None, None) => file_names.claim(entry),
            (None, Some(student)) => matcher.by_name(student),
            (Some(site), Some(student)) if student.site == Some(site) => match site {
                Site::Canvas => matcher.in_canvas(student, is_export),
                Site::Moodle => matcher.in_moodle(student, are_participants),
                Site::Blackboard | Site::D2l => Claim::of_only(matcher.with_id(student)),
            },
            // A file that was added to the download by hand may be somebody's second try.
            (Some(_), _) => Claim::Doubtful(file_names.claim(entry).people().to_vec()),
        }
    };
    entries.iter().map(claim).collect()
}

struct Matcher<'a> {
    people: &'a [Person],
}

impl Matcher<'_> {
    fn all(&self, test: impl Fn(&Person) -> bool) -> Vec<usize> {
        self.people.iter().positions(test).collect()
    }

    fn with_id(&self, student: &Student) -> Vec<usize> {
        let id = plain_id(student.id.as_deref().unwrap_or_default());
        self.all(|person| !id.is_empty() && person.site_id == id)
    }

    fn with_name(&self, student: &Student) -> Vec<usize> {
        let name = joined(student.name.as_deref().unwrap_or_default());
        self.all(|person| person.spellings.contains(&name))
    }

    fn with_id_and_name(&self, student: &Student) -> Vec<usize> {
        let named = self.with_name(student);
        let mut both = self.with_id(student);
        both.retain(|person| named.contains(person));
        both
    }

    /// Whether the id column could be the numbering that this student's id is from.
    fn has_ids_like(&self, student: &Student) -> bool {
        let length = student.id.as_deref().map(str::len);
        self.people
            .iter()
            .any(|person| Some(person.site_id.len()) == length)
    }

    /// For a gradebook that is not the site's own. Blackboard's names are user names.
    fn by_name(&self, student: &Student) -> Claim {
        if student.site == Some(Site::Blackboard) {
            let user = plain_id(student.id.as_deref().unwrap_or_default());
            return Claim::of_only(self.all(|person| person.ids.contains(&user)));
        }
        Claim::of_only(self.with_name(student))
    }

    /// A group's name may have numbers, so a file's name may have several readings.
    fn in_canvas(&self, student: &Student, is_export: bool) -> Claim {
        let readings = || [student].into_iter().chain(&student.other_readings);
        let borne_out: Vec<usize> = readings()
            .flat_map(|one| self.with_id_and_name(one))
            .collect();
        if !borne_out.is_empty() {
            return Claim::of_only(borne_out);
        }
        // It is a group's, is anonymous, or has a name that has changed since.
        let by_id = self.with_id(student);
        let namesakes = self.with_name(student);
        let by_other_ids = student
            .other_readings
            .iter()
            .flat_map(|other| self.with_id(other));
        let all: Vec<usize> = by_id.iter().copied().chain(by_other_ids).collect();
        if is_export && namesakes.is_empty() && all == by_id && !student.is_id_unsure {
            Claim::of_only(by_id)
        } else {
            Claim::Doubtful(all)
        }
    }

    fn in_moodle(&self, student: &Student, are_participants: bool) -> Claim {
        let name = joined(student.name.as_deref().unwrap_or_default());
        let members = self.all(|person| !person.group.is_empty() && joined(&person.group) == name);
        let is_one_group = members.iter().map(|&at| &self.people[at].group).all_equal();
        let by_id = self.with_id(student);
        if !members.is_empty() {
            let is_only_a_group = is_one_group && self.with_name(student).is_empty();
            return if is_only_a_group {
                Claim::Sure(members)
            } else {
                Claim::Doubtful(members)
            };
        }
        let has_groups = self.people.iter().any(|person| !person.group.is_empty());
        let is_hers = |&at: &usize| {
            let spellings = &self.people[at].spellings;
            // Before version 4, each member has a copy: `Red-Jane Doe_4021_...`.
            let is_named = spellings.iter().any(|spelling| name.ends_with(spelling));
            let is_anonymous = spellings.is_empty() || ANONYMOUS.contains(&name.as_str());
            let is_renamed = are_participants && self.with_name(student).is_empty();
            is_named || (!has_groups && (is_anonymous || is_renamed))
        };
        if by_id.iter().all(is_hers) {
            Claim::of_only(by_id)
        } else {
            Claim::Doubtful(by_id)
        }
    }
}

/// What Moodle calls everybody when grading is anonymous.
const ANONYMOUS: [&str; 2] = ["participant", "참여자"];
