//! Comparing people's names and ids, however they are written.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The runs of letters and the runs of digits in a text, without case or
/// accents. `JoséNúñez_hw3` has jose, nunez, hw and 3.
pub fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for letter in text.nfkd().filter(|&letter| !is_combining_mark(letter)) {
        let starts_word = !previous.is_alphanumeric()
            || previous.is_numeric() != letter.is_numeric()
            || (previous.is_lowercase() && letter.is_uppercase());
        previous = letter;
        match words.last_mut() {
            _ if !letter.is_alphanumeric() => {}
            Some(word) if !starts_word => word.extend(letter.to_lowercase()),
            _ => words.push(letter.to_lowercase().collect()),
        }
    }
    // Hangul was split into its letters above.
    words.iter().map(|word| word.nfc().collect()).collect()
}

/// A name as one word, as Canvas writes it: `Doe, Jane` is doejane.
pub fn joined(name: &str) -> String {
    words(name).concat()
}

/// Each way of joining a name, since the family name may come first or last.
pub fn spellings(name: &str) -> HashSet<String> {
    let mut words = words(name);
    words.retain(|word| !is_number(word));
    (0..words.len())
        .map(|first| [&words[first..], &words[..first]].concat().concat())
        .collect()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An id or a user's name in the form in which it is compared. D2L puts `#`
/// before it. A spreadsheet drops the zeros that a number begins with, and may
/// end it with `.0`.
pub fn plain_id(id: &str) -> String {
    let before_domain = id.split('@').next().unwrap_or(id);
    let whole = before_domain
        .strip_suffix(".0")
        .filter(|whole| is_number(whole));
    whole
        .unwrap_or(before_domain)
        .trim_start_matches(['#', '0'])
        .to_lowercase()
}
