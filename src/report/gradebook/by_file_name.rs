//! Whose a file is, when a student or a teacher chose its name.
//!
//! All that the name says must fit one person. `alice_11729.py` is not Carol's,
//! though 11729 is her id. Words that are about the task say nothing.

use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;

use super::matching::Claim;
use super::names::{is_number, joined, plain_id, words};
use super::roster::{MIN_ID_LENGTH, Person};
use crate::grading::{SubmissionEntry, TASK_WORDS};

const VERSION_WORDS: [&str; 8] = [
    "of",
    "final",
    "v",
    "copy",
    "solution",
    "main",
    "최종",
    "복사본",
];
/// A number this short is a week's or a version's, whatever ids there are.
const MAX_SMALL_NUMBER_LENGTH: usize = 2;
/// Fewer files than this could all be one student's.
const MIN_SHARERS: usize = 3;

/// The names of a whole class's files. What most of them share is about the task.
pub struct FileNames<'a> {
    people: &'a [Person],
    task_words: HashSet<String>,
    /// Such as `week5-` in a folder of cloned repositories, where the user's name follows.
    prefixes: Vec<String>,
}

impl<'a> FileNames<'a> {
    pub fn of(entries: &[SubmissionEntry], people: &'a [Person]) -> FileNames<'a> {
        let stems: Vec<String> = entries.iter().map(stem).collect();
        let is_shared = |count: usize| 2 * count >= stems.len();
        let counts = stems
            .iter()
            .flat_map(|stem| words(stem).into_iter().unique())
            .counts();
        let shared = counts
            .into_iter()
            .filter(|&(_, count)| count >= MIN_SHARERS && is_shared(count));
        let known = TASK_WORDS
            .into_iter()
            .chain(VERSION_WORDS)
            .map(str::to_owned);
        let mut task_words: HashSet<String> = shared.map(|(word, _)| word).chain(known).collect();
        task_words.retain(|word| !people.iter().any(|person| person.name_words.contains(word)));

        let folders = entries
            .iter()
            .zip(&stems)
            .filter(|(entry, _)| entry.is_a_folder());
        let starts =
            folders.flat_map(|(_, stem)| stem.match_indices('-').map(|(at, _)| &stem[..=at]));
        let commonest = starts
            .counts()
            .into_iter()
            .max_set_by_key(|&(_, count)| count);
        let prefixes = commonest
            .into_iter()
            .filter(|&(_, count)| count > 1 && is_shared(count));
        FileNames {
            people,
            task_words,
            prefixes: prefixes.map(|(prefix, _)| prefix.to_owned()).collect(),
        }
    }

    pub fn claim(&self, entry: &SubmissionEntry) -> Claim {
        let stem = stem(entry);
        let after_prefix: Vec<&str> = self
            .prefixes
            .iter()
            .filter_map(|prefix| stem.strip_prefix(prefix))
            .collect();
        let fitting = if after_prefix.is_empty() {
            self.all(|person| self.is_her_user_name(&stem, person) || self.all_fits(&stem, person))
        } else {
            // Every letter of a user's name counts: `kim-2` is not `kim`.
            self.all(|person| {
                after_prefix.iter().any(|user| {
                    person.ids.contains(&plain_id(user)) || person.spellings.contains(&joined(user))
                })
            })
        };
        if fitting.is_empty() {
            Claim::Doubtful(self.all(|person| self.mentions(&stem, person)))
        } else {
            Claim::of_only(fitting)
        }
    }

    fn all(&self, test: impl Fn(&Person) -> bool) -> Vec<usize> {
        self.people.iter().positions(test).collect()
    }

    /// `hw3_jdoe2` is jdoe2's, and not jdoe's.
    fn is_her_user_name(&self, stem: &str, person: &Person) -> bool {
        let is_about_task = |piece: &&str| {
            let words = words(piece);
            let is_neutral =
                |word: &String| self.task_words.contains(word) || is_small_number(word);
            words.iter().all(is_neutral) && !words.iter().all(|word| is_small_number(word))
        };
        let pieces = stem
            .split_inclusive(['_', '-', ' '])
            .skip_while(is_about_task)
            .collect_vec();
        let end = pieces.iter().rposition(|piece| !is_about_task(piece));
        let user = pieces[..end.map_or(0, |last| last + 1)].concat();
        let user = user.trim_end_matches(['_', '-', ' ']);
        user.contains(char::is_alphabetic) && person.ids.contains(&plain_id(user))
    }

    /// With her id, a part of her name is enough. Without it, all of her name is needed.
    fn all_fits(&self, stem: &str, person: &Person) -> bool {
        let (numbers, letters): (Vec<String>, Vec<String>) = self
            .telling_words(stem)
            .into_iter()
            .partition(|word| is_number(word));
        let is_her_id = |number: &String| person.ids.contains(&plain_id(number));
        let has_her_id = numbers
            .iter()
            .any(|number| number.len() >= MIN_ID_LENGTH && is_her_id(number));
        let has_her_name = person.spellings.contains(&letters.concat());
        let has_only_hers = person.ids.contains(&letters.concat())
            || letters.iter().all(|word| person.name_words.contains(word));
        numbers.iter().all(is_her_id) && (has_her_name || (has_her_id && has_only_hers))
    }

    fn mentions(&self, stem: &str, person: &Person) -> bool {
        let words = self.telling_words(stem);
        let runs =
            (0..words.len()).flat_map(|start| (start..words.len()).map(move |end| start..=end));
        runs.map(|run| words[run].concat())
            .any(|run| person.spellings.contains(&run) || person.ids.contains(&plain_id(&run)))
    }

    /// The words that could be somebody's name or id.
    fn telling_words(&self, stem: &str) -> Vec<String> {
        let mut words = words(stem);
        words.retain(|word| {
            !self.task_words.contains(word) && (!is_number(word) || self.could_be_id(word))
        });
        words
    }

    fn could_be_id(&self, number: &str) -> bool {
        let ids = self.people.iter().flat_map(|person| &person.ids);
        let mut lengths = ids
            .filter(|id| is_number(id) && !is_small_number(id))
            .map(String::len);
        lengths.any(|length| length == number.len() || number.len() >= MIN_ID_LENGTH)
    }
}

fn is_small_number(word: &str) -> bool {
    is_number(word) && word.len() <= MAX_SMALL_NUMBER_LENGTH
}

/// A folder's name, or a file's without its endings. A dot may be part of a name, as in `jane.doe.py`.
fn stem(entry: &SubmissionEntry) -> String {
    let mut name = Path::new(&entry.name);
    if entry.is_a_folder() {
        return name
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
    }
    if name
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("txt"))
    {
        name = Path::new(name.file_stem().unwrap_or_default());
    }
    name.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
