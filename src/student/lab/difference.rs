//! The first difference between what is due and what came.

use itertools::{EitherOrBoth, Itertools};

use super::Due;
use crate::i18n::encoding::decode;
use crate::i18n::{Lang, printable, shortened};
use crate::student::runner::{Data, Outcome, Position};

/// A long text is quoted from this many letters before its difference.
const LEAD: usize = 30;
const QUOTED_WIDTH: u16 = 90;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Difference {
    Line(LineDifference),
    Returned {
        due: Data,
        came: Data,
    },
    Left {
        argument: Position,
        due: Data,
        came: Data,
    },
    /// The program ended inside the call.
    Unfinished,
    /// What it returned has no structure to compare.
    Unwritable {
        due: Data,
    },
}

/// `None` stands for the end of the output. The texts are not yet safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineDifference {
    /// From 1.
    pub number: usize,
    pub due: Option<String>,
    pub came: Option<String>,
}

impl LineDifference {
    /// Space at the end of a line or of the output is no difference.
    pub fn between(due: &str, printed: &[u8]) -> Option<LineDifference> {
        let printed = decode(printed);
        let differs = |pair: &EitherOrBoth<&str>| {
            pair.as_ref().both().is_none_or(|(one, other)| one != other)
        };
        let (index, pair) = lines(due)
            .zip_longest(lines(&printed))
            .find_position(differs)?;
        let (due, came) = pair.map_any(str::to_owned, str::to_owned).left_and_right();
        Some(LineDifference {
            number: index + 1,
            due,
            came,
        })
    }

    /// How many bytes of the line are as they should be.
    pub fn shared_length(&self) -> usize {
        let [due, came] =
            [&self.due, &self.came].map(|line| line.as_deref().unwrap_or_default().bytes());
        due.zip(came).take_while(|(due, came)| due == came).count()
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_end().lines().map(str::trim_end)
}

impl Due {
    /// `None` if it is met.
    pub fn difference(&self, printed: &[u8], outcome: &Outcome) -> Option<Difference> {
        let line = self
            .prints
            .as_ref()
            .and_then(|due| LineDifference::between(due, printed));
        // A function that prints its answer, and should return it, is best told of the second.
        let is_silence_due = line
            .as_ref()
            .is_some_and(|line| line.number == 1 && line.due.is_none());
        let in_outcome = self.difference_in(outcome);
        match (line, in_outcome) {
            (_, Some(difference)) if is_silence_due => Some(difference),
            (line, difference) => line.map(Difference::Line).or(difference),
        }
    }

    /// How much of what came is in order as it is due. Space counts for less than words do.
    pub fn likeness(&self, printed: &[u8], outcome: &Outcome) -> usize {
        const MOST_COMPARED: usize = 4096;
        let mut due = self.prints.clone().unwrap_or_default();
        let mut came = decode(&printed[..printed.len().min(MOST_COMPARED)]).into_owned();
        if let (Some(value), Outcome::Returned(returned, _)) = (&self.returns, outcome) {
            due += &format!(" {value}");
            came += &format!(" {returned}");
        }
        let words = due.split_whitespace().zip(came.split_whitespace());
        let shared_words = words.take_while(|(due, came)| due == came).count();
        let has_as_many = due.split_whitespace().count() == came.split_whitespace().count();
        let shared_lines = lines(&due)
            .zip(lines(&came))
            .take_while(|(due, came)| due == came)
            .count();
        let shared_bytes =
            LineDifference::between(&due, came.as_bytes()).map_or(0, |line| line.shared_length());
        (2 * shared_words + usize::from(has_as_many) + shared_lines) * MOST_COMPARED + shared_bytes
    }

    fn difference_in(&self, outcome: &Outcome) -> Option<Difference> {
        let first_due = self.returns.iter().chain(self.leaves.values()).next()?;
        let (returned, lists) = match outcome {
            Outcome::Unfinished => return Some(Difference::Unfinished),
            Outcome::Unwritable => {
                return Some(Difference::Unwritable {
                    due: first_due.clone(),
                });
            }
            Outcome::Returned(returned, lists) => (returned, lists),
        };
        let in_lists = self.leaves.iter().find_map(|(&argument, due)| {
            let came = lists
                .get(&argument)
                .map_or(&Data::NOTHING, |list| &list.after);
            let (due, came) = (due.clone(), came.clone());
            (!came.matches(&due)).then_some(Difference::Left {
                argument,
                due,
                came,
            })
        });
        let unmet = self.returns.as_ref().filter(|due| !returned.matches(due));
        in_lists.or(unmet.map(|due| Difference::Returned {
            due: due.clone(),
            came: returned.clone(),
        }))
    }
}

impl Difference {
    /// `who` is a call, or else it is the program.
    pub fn sentence(&self, who: Option<&str>, lang: Lang) -> String {
        let who = &who.map_or_else(|| lang.the_program(), str::to_owned);
        let values = |due: &Data, came: &Data| {
            let shown = |value: &Data| match *value == Data::NOTHING {
                true => lang.no_value(),
                false => value.to_string(),
            };
            excerpts(&shown(due), &shown(came))
        };
        match self {
            Difference::Line(LineDifference { number, due, came }) => {
                let texts = [due, came].map(|line| line.as_deref().unwrap_or_default());
                match (due, came, excerpts(texts[0], texts[1])) {
                    (_, None, [due, _]) if *number == 1 => lang.printed_nothing(who, &due),
                    (_, None, [due, _]) => lang.printed_too_little(who, *number, &due),
                    (None, _, [_, came]) if *number == 1 => lang.printed_something(who, &came),
                    (None, _, [_, came]) => lang.printed_too_much(who, *number, &came),
                    (_, _, [due, came]) => lang.printed_otherwise(who, *number, &came, &due),
                }
            }
            Difference::Returned { due, came } => {
                let [due, came] = values(due, came);
                lang.returned_otherwise(who, &came, &due)
            }
            Difference::Left {
                argument,
                due,
                came,
            } => {
                let [due, came] = values(due, came);
                lang.left_otherwise(who, *argument, &came, &due)
            }
            Difference::Unfinished => lang.ended_inside_call(),
            Difference::Unwritable { due } => lang.returned_unwritable(who, &values(due, due)[0]),
        }
    }
}

/// Two texts, short enough to quote, that still show where they first differ.
fn excerpts(one: &str, other: &str) -> [String; 2] {
    let shared = one
        .chars()
        .zip(other.chars())
        .take_while(|(one, other)| one == other)
        .count();
    let is_long = shared > 2 * LEAD && one != other;
    [one, other].map(|text| {
        let shown = match is_long {
            true => format!(
                "...{}",
                text.chars().skip(shared - LEAD).collect::<String>()
            ),
            false => text.to_owned(),
        };
        shortened(&printable(&shown), QUOTED_WIDTH)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(due: &str, printed: &str) -> Option<String> {
        let due = Due {
            prints: Some(due.to_owned()),
            ..Due::default()
        };
        let difference = due.difference(printed.as_bytes(), &Outcome::Unfinished)?;
        Some(difference.sentence(None, Lang::En))
    }

    #[test]
    fn only_trailing_space_is_forgiven() {
        assert_eq!(told("a b\n\nc\n", "a b \r\n\r\nc\t\n\n"), None);
        assert_eq!(told("", " \n"), None);
        for printed in [
            " a b\n\nc",
            "a  b\n\nc",
            "a b\nc",
            "A b\n\nc",
            "a b",
            "a b\n\nc\nd",
        ] {
            assert!(told("a b\n\nc\n", printed).is_some(), "{printed:?}");
        }
    }

    #[test]
    fn a_long_line_is_quoted_where_it_differs() {
        let start = "1 ".repeat(500);
        let sentence = told(&format!("{start}due"), &format!("{start}came")).unwrap();
        assert!(
            sentence.contains("1 came\"") && sentence.contains("1 due\""),
            "{sentence}"
        );
        assert!(sentence.len() < 200);
    }
}
