//! Cuts text into tokens. Spaces, quotes, colour codes and letter case are
//! ignored, and braces count as square brackets.

use super::lexicon::TokenKind::{self, *};
use super::lexicon::{look_up, spelling};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: TokenKind,
    /// A hash that tells this word from others of its kind.
    pub spelling: u32,
    /// How many line ends come before it in its text.
    pub row: u32,
    pub start: usize,
    pub end: usize,
}

/// `given` are the names from `--pegs`, which may have spaces or punctuation in
/// them.
pub fn tokens(text: &str, given: &[String]) -> Vec<Token> {
    let mut tokens = Vec::with_capacity(text.len().min(64));
    let mut start = 0;
    let mut row = 0;
    while let Some(bytes @ &[first, ..]) = text.as_bytes().get(start..) {
        let is_sign =
            || start == 0 || text[..start].ends_with([' ', '\n', ',', '(', '[', ':', '=']);
        let name = if given.is_empty() {
            None
        } else {
            given_name(&text[start..], given)
        };
        let (kind, length): Scanned = match (first, name) {
            (b' ' | b'\n' | b'"' | b'\'', _) => (None, 1),
            (_, Some(name)) => name,
            (b',' | b':' | b'(' | b')' | b'[' | b']', _) => (Some(Mark(first.into())), 1),
            (b'{' | b'}', _) => (Some(Mark(if first == b'{' { '[' } else { ']' })), 1),
            (b'0'..=b'9', _) => number(bytes),
            (b'a'..=b'z' | b'A'..=b'Z', _) => latin_word(&text[start..]),
            _ if matches!(bytes, [b'-', b'0'..=b'9', ..]) && is_sign() => {
                (ODD, 1 + number(&bytes[1..]).1)
            }
            _ => other(&text[start..]),
        };
        if let Some(kind) = kind {
            // Only unknown and Latin words keep their spelling. Korean particles that
            // differ only in sound, as 로 and 으로 do, must compare equal.
            let is_spelled = kind == Word || (first.is_ascii_alphabetic() && !kind.is_value());
            let spelling = if is_spelled {
                spelling(&bytes[..length])
            } else {
                0
            };
            tokens.push(Token {
                kind,
                spelling,
                row,
                start,
                end: start + length,
            });
        }
        let spaces = bytes
            .iter()
            .skip(length)
            .take_while(|&&byte| byte == b' ')
            .count();
        start = start + length + spaces;
        row += u32::from(first == b'\n');
    }
    tokens
}

/// The token at the start of some text, if it is not skipped, and its length in
/// bytes.
type Scanned = (Option<TokenKind>, usize);
/// The token for a number that is negative or has an exponent. It can be no peg
/// and no disk.
const ODD: Option<TokenKind> = Some(Number(u64::MAX));

fn given_name(text: &str, given: &[String]) -> Option<Scanned> {
    let is_in_word = |letter: char| letter.is_ascii_alphanumeric();
    // A given name that is a number stays a number, since the same number may also
    // be a disk's.
    let fits = |name: &String| match text.split_at_checked(name.len()) {
        Some((_, rest)) if name.ends_with(is_in_word) && rest.starts_with(is_in_word) => false,
        cut => {
            cut.is_some_and(|(start, _)| start.eq_ignore_ascii_case(name))
                && name.parse::<u64>().is_err()
        }
    };
    let longest = (0..)
        .zip(given)
        .filter(|(_, name)| fits(name))
        .max_by_key(|(_, name)| name.len());
    longest.map(|(index, name)| (Some(Given(index)), name.len()))
}

/// The value of the digits at the start of some bytes, and how many digits
/// there are.
fn digits(bytes: &[u8]) -> (u64, usize) {
    let mut value: u64 = 0;
    let mut length: usize = 0;
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = value
            .saturating_mul(10)
            .saturating_add((digit - b'0').into());
        length += 1;
    }
    (value, length)
}

fn number(bytes: &[u8]) -> Scanned {
    let end = |from: usize| from + digits(&bytes[from..]).1;
    let (value, length) = digits(bytes);
    let number = Some(Number(value));
    let mantissa = if bytes.get(length) == Some(&b'.') {
        end(length + 1)
    } else {
        length
    };
    match bytes[mantissa..] {
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] | [b'E', b'0'..=b'9', ..] => {
            (ODD, end(mantissa + 2))
        }
        [a, b, b' ', ..] if matches!(&[a, b], b"st" | b"nd" | b"rd" | b"th") => {
            (number, mantissa + 2)
        }
        _ => (number, length),
    }
}

/// Scans a word in Latin letters. A capital begins a new word, as in `TowerA`
/// and `CMove`, and `AC` is two pegs.
fn latin_word(text: &str) -> Scanned {
    let is_accent = |letter: char| matches!(letter, '\u{300}'..='\u{36F}');
    let is_small = |letter| {
        matches!(letter, 'a'..='z' | 'À'..='Ö' | 'Ø'..='ɏ' | 'Ḁ'..='ỿ') || is_accent(letter)
    };
    let capitals = text.bytes().take_while(u8::is_ascii_uppercase).count();
    let word = match (capitals, run(&text[capitals..], is_small)) {
        _ if text.starts_with("NaN") => b"NaN",
        (2.., 1..) => &text.as_bytes()[..capitals - 1],
        (_, small) => &text.as_bytes()[..capitals + small],
    };
    if word.len() == 1 || (word.len() <= 3 && word.iter().all(|byte| b"abcABC".contains(byte))) {
        return (Some(Letter(word[0].to_ascii_lowercase().into())), 1);
    }
    (look_up(word).or(Some(Word)), word.len())
}

fn other(text: &str) -> Scanned {
    let first = text.chars().next().unwrap_or(' ');
    let alone = |kind: Option<TokenKind>| (kind, run(text, |mark| mark == first));
    let is_shaft = |mark: char| matches!(mark, '-' | '=' | '—' | '–' | '─');
    match first {
        '\x1B' if text[1..].starts_with('[') => {
            (None, run(text, |code| !code.is_ascii_alphabetic()) + 1)
        }
        '<' if text[1..].starts_with(is_shaft) => (Some(BackArrow), 1 + run(&text[1..], is_shaft)),
        _ if first == '>' || is_shaft(first) => {
            let shaft = run(text, is_shaft);
            let head = run(&text[shaft..], |mark| mark == '>');
            (
                Some(if head > 0 { Arrow } else { Mark(first) }),
                shaft + head,
            )
        }
        // Korean joins particles to their words, so take the longest known word that the text
        // begins with.
        '가'..='힣' => {
            let known =
                |length: usize| Some((Some(look_up(text.get(..length)?.as_bytes())?), length));
            (3..="으로부터".len())
                .rev()
                .find_map(known)
                .unwrap_or_else(|| (Some(Word), run(text, is_foreign)))
        }
        _ if is_foreign(first) => (Some(Word), run(text, is_foreign)),
        _ if first.is_whitespace() || "‘’“”`\x1B\u{FEFF}\u{FE0F}".contains(first) => {
            alone(None)
        }
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => alone(Some(Arrow)),
        '←' | '⟵' => alone(Some(BackArrow)),
        '！'..='～' => alone(char::from_u32(first as u32 - '！' as u32 + '!' as u32).map(Mark)),
        _ => alone(Some(Mark(first))),
    }
}

/// The length in bytes of the run of characters at the start of a text that
/// `belongs` accepts.
fn run(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|letter: char| !belongs(letter))
        .unwrap_or(text.len())
}

/// Whether this is a letter outside ASCII. Korean and Chinese are checked
/// first, because `is_alphabetic` is slow for them.
fn is_foreign(letter: char) -> bool {
    matches!(letter, '가'..='힣' | '一'..='鿿') || (!letter.is_ascii() && letter.is_alphabetic())
}
