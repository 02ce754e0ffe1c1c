//! A text that is printed otherwise than it is due: its words, its spaces or its line end.

use itertools::Itertools;
use similar::{DiffTag, TextDiff};

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::student::lab::MistakeKind;
use crate::student::syntax::TokenKind;

/// How one item may be parted from the next.
const GAPS: [&str; 3] = ["", " ", "\\n"];
const MAX_COMPARED: usize = 200;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let reads = file
        .words(place.statement)
        .any(|word| word.starts_with("scanf") || word == "include");
    let texts = place
        .tokens()
        .filter(|&token| file.tokens[token].kind == TokenKind::Text && !reads);
    let changes = place
        .clues
        .wrong_line
        .as_ref()
        .map_or(Vec::new(), |(came, due)| changes(came, due));
    let mut found: Vec<Candidate> = Vec::new();
    for token in texts {
        let whole = file.word(token);
        let Some((open, inside, close)) = parts(whole) else {
            continue;
        };
        let reworded = changes
            .iter()
            .filter(|(old, _)| inside.contains(old))
            .map(|(old, new)| inside.replacen(old, new, 1));
        let all_reworded = changes.iter().fold(inside.to_owned(), |text, (old, new)| {
            text.replacen(old, new, 1)
        });
        let respaced = respaced(inside)
            .into_iter()
            .map(|text| (Likelihood::Possible, text));
        let all = [all_reworded]
            .into_iter()
            .chain(reworded)
            .map(|text| (Likelihood::Classic, text))
            .chain(respaced);
        found.extend(
            all.filter(|(_, text)| text != inside)
                .map(|(likelihood, text)| {
                    place
                        .rewritten(
                            likelihood,
                            &(token..token + 1),
                            &format!("{open}{text}{close}"),
                        )
                        .named(MistakeKind::Wording)
                }),
        );
    }
    found
}

/// A text's opening quote with any prefix, what is inside, and its closing quote.
fn parts(text: &str) -> Option<(&str, &str, &str)> {
    let (open, rest) = text.split_at(text.find(['"', '\'', '`'])? + 1);
    let (inside, close) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
    Some((open, inside, close))
}

fn respaced(text: &str) -> Vec<String> {
    let with_breaks = text.replace("\\n", "\n");
    let bare = |text: &str| text.replace('\n', "\\n");
    let at_end = GAPS.map(|gap| bare(with_breaks.trim_end()) + gap);
    let at_start = GAPS.map(|gap| gap.to_owned() + &bare(with_breaks.trim_start()));
    let moved_to_end = [bare(with_breaks.trim()) + " "];
    at_end
        .into_iter()
        .chain(at_start)
        .chain(moved_to_end)
        .unique()
        .collect()
}

/// Each run of words that a line has, with what it should have there.
fn changes(came: &str, due: &str) -> Vec<(String, String)> {
    let [came, due] = [came, due].map(|line| line.chars().take(MAX_COMPARED).collect::<String>());
    let [came_words, due_words] = [&came, &due].map(|line| words(line));
    let diff = TextDiff::from_slices(&came_words, &due_words);
    let change =
        |(_, mut old, mut new): (DiffTag, std::ops::Range<usize>, std::ops::Range<usize>)| {
            // What is missing has no place in the text, so it is put beside its neighbour.
            if old.is_empty() && old.start > 0 {
                (old.start, new.start) = (old.start - 1, new.start.saturating_sub(1));
            } else if old.is_empty() {
                (old.end, new.end) = (1, new.end + 1);
            }
            Some((
                came_words.get(old)?.concat(),
                due_words.get(new)?.concat().replace('\t', "\\t"),
            ))
        };
    let changed = diff
        .ops()
        .iter()
        .map(|step| step.as_tag_tuple())
        .filter(|(tag, ..)| *tag != DiffTag::Equal);
    // A number that is wrong was worked out, and must not be written into a text.
    let is_wording = |(old, new): &(String, String)| {
        !format!("{old}{new}").contains(|letter: char| letter.is_ascii_digit())
    };
    changed.filter_map(change).filter(is_wording).collect()
}

/// Its words, and each letter between them.
fn words(line: &str) -> Vec<&str> {
    let is_in_word = |letter: Option<char>| letter.is_some_and(char::is_alphanumeric);
    let is_cut = |&at: &usize| {
        !(is_in_word(line[..at].chars().next_back()) && is_in_word(line[at..].chars().next()))
    };
    let cuts = line
        .char_indices()
        .map(|(at, _)| at)
        .chain([line.len()])
        .filter(is_cut);
    cuts.tuple_windows()
        .map(|(start, end)| &line[start..end])
        .collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "print(f'Move disc {n}')",
        "print(f'Move disk {n}')",
    );
    assert_proposes(
        propose,
        "c",
        "int f() { printf(\"%d \\n\", n); }",
        "int f() { printf(\"%d \", n); }",
    );
    assert_proposes_nothing(propose, "c", "int f() { scanf(\"%d\", &n); }");
}
