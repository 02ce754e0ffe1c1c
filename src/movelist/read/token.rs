//! Text as tokens. Space, quotes, colour codes and the case of letters make no difference to them.

use std::ops::Range;

use super::lexicon::{self, Cue, Meaning, PegWord};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Negative, huge and exponent numbers are all [`Kind::ODD_NUMBER`].
    Number(u64),
    Letter(char),
    Name(PegWord),
    /// One of the names that `--pegs` gave.
    Given(u8),
    /// With a hash of its spelling.
    Word(Cue, u32),
    Arrow,
    BackArrow,
    Mark(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub start: u32,
    pub end: u32,
}

/// A line, or a part of a long one.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u64,
    pub text: &'a str,
    pub tokens: &'a [Token],
    /// The tokens are all that the text has.
    pub is_whole: bool,
}

impl<'a> Line<'a> {
    /// Later tokens of the same text, which may have line ends in it.
    pub fn on_to(self, tokens: &'a [Token]) -> Line<'a> {
        let start = |tokens: &[Token]| tokens.first().map(|token| token.bytes().start);
        let (from, to) = (start(self.tokens).filter(|_| !self.is_whole).unwrap_or(0), start(tokens));
        let number = self.number + self.text[from..to.unwrap_or(from)].matches('\n').count() as u64;
        Line { number, tokens, is_whole: false, ..self }
    }
}

impl Kind {
    pub const ODD_NUMBER: Kind = Kind::Number(u64::MAX);

    /// Values are what may change from one move to the next.
    pub fn is_value(self) -> bool {
        matches!(self, Kind::Number(_) | Kind::Letter(_) | Kind::Name(_) | Kind::Given(_))
    }

    pub fn is_punctuation(self) -> bool {
        matches!(self, Kind::Mark(_) | Kind::Arrow | Kind::BackArrow)
    }

    /// The same for all values of one sort.
    pub fn shape(self) -> Kind {
        match self {
            Kind::Number(_) => Kind::Number(0),
            Kind::Letter(_) => Kind::Letter('a'),
            Kind::Name(_) => Kind::Name(PegWord::Left),
            Kind::Given(_) => Kind::Given(0),
            other => other,
        }
    }

    pub fn number(self) -> Option<u64> {
        if let Kind::Number(number) = self { Some(number) } else { None }
    }

    pub fn cue(self) -> Option<Cue> {
        if let Kind::Word(cue, _) = self { Some(cue) } else { None }
    }
}

impl Token {
    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub fn has(tokens: &[Token], cue: Cue) -> bool {
    tokens.iter().any(|token| token.kind.cue() == Some(cue))
}

pub fn shape(tokens: &[Token]) -> Vec<Kind> {
    tokens.iter().map(|token| token.kind.shape()).collect()
}

/// Without the punctuation at either end, which is indentation, a bullet, a bracket or a separator.
pub fn trimmed(tokens: &[Token]) -> &[Token] {
    let is_kept = |token: &Token| !token.kind.is_punctuation();
    let start = tokens.iter().position(is_kept).unwrap_or(tokens.len());
    &tokens[start..tokens.iter().rposition(is_kept).map_or(start, |last| last + 1)]
}

/// The text from the first token to the last.
pub fn spanned<'a>(text: &'a str, tokens: &[Token]) -> &'a str {
    tokens
        .first()
        .zip(tokens.last())
        .map_or("", |(first, last)| &text[first.start as usize..last.end as usize])
}

pub fn tokens(text: &str, given: &[String]) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    tokenise(text, given, &mut tokens);
    tokens
}

/// `given` are the names from `--pegs`, which may have spaces or punctuation in them.
pub fn tokenise(text: &str, given: &[String], tokens: &mut Vec<Token>) {
    tokens.clear();
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        let mut add = |(kind, length): Scanned| {
            if let Some(kind) = kind {
                tokens.push(Token { kind, start: at as u32, end: (at + length) as u32 });
            }
            length
        };
        let name = if given.is_empty() { None } else { given_name(&text[at..], given) };
        // Each arm adds its own token, which keeps the common ones quick.
        at += match (byte, name) {
            (b' ' | b'\n' | b'"' | b'\'', _) => 1,
            (_, Some(name)) => add(name),
            (b',' | b':' | b'(' | b')' | b'[' | b']' | b'{' | b'}', _) => {
                add((Some(Kind::Mark(byte.into())), 1))
            }
            (b'0'..=b'9', _) => add(number(&bytes[at..])),
            (b'-', _)
                if bytes.get(at + 1).is_some_and(u8::is_ascii_digit)
                    && (at == 0 || b" ,([:=".contains(&bytes[at - 1])) =>
            {
                add((Some(Kind::ODD_NUMBER), 1 + number(&bytes[at + 1..]).1))
            }
            (b'a'..=b'z' | b'A'..=b'Z', _) => add(latin_word(&text[at..])),
            (0x1B, _) => colour_code(&bytes[at..]),
            _ => add(other(&text[at..])),
        };
        at += usize::from(bytes.get(at) == Some(&b' '));
    }
}

type Scanned = (Option<Kind>, usize);

#[inline(never)]
fn given_name(text: &str, given: &[String]) -> Option<Scanned> {
    let fits = |name: &String| {
        let is_cut = |next: char| {
            next.is_ascii_alphanumeric() && name.ends_with(|last: char| last.is_ascii_alphanumeric())
        };
        let is_there = text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
        // A number stays one, since it may be a disk's.
        is_there && !text[name.len()..].starts_with(is_cut) && name.parse::<u64>().is_err()
    };
    let (index, name) =
        given.iter().enumerate().filter(|(_, name)| fits(name)).max_by_key(|(_, name)| name.len())?;
    Some((Some(Kind::Given(index as u8)), name.len()))
}

#[inline(always)]
fn number(bytes: &[u8]) -> Scanned {
    let digits =
        |from: usize| bytes[from.min(bytes.len())..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (mut value, mut length): (u64, usize) = (0, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        let digit = u64::from(digit - b'0');
        value = if length < 18 { value * 10 + digit } else { value.saturating_mul(10).saturating_add(digit) };
        length += 1;
    }
    if !matches!(bytes.get(length), Some(b'.' | b'E' | b'e' | b's' | b'n' | b'r' | b't')) {
        return (Some(Kind::Number(value)), length);
    }
    let mantissa = if bytes.get(length) == Some(&b'.') { length + 1 + digits(length + 1) } else { length };
    match (&bytes[length..], &bytes[mantissa..]) {
        (_, [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] | [b'E', b'0'..=b'9', ..]) => {
            (Some(Kind::ODD_NUMBER), mantissa + 2 + digits(mantissa + 2))
        }
        ([b's', b't', b' ', ..] | [b'n' | b'r', b'd', b' ', ..] | [b't', b'h', b' ', ..], _) => {
            (Some(Kind::Number(value)), length + 2)
        }
        _ => (Some(Kind::Number(value)), length),
    }
}

/// A capital begins a word, as in `TowerA` and `CMove`, and `AC` is two pegs.
#[inline(never)]
fn latin_word(text: &str) -> Scanned {
    let bytes = text.as_bytes();
    let capitals = bytes.iter().take_while(|byte| byte.is_ascii_uppercase()).count();
    let is_small = |letter: char| {
        letter.is_ascii_lowercase()
            || matches!(letter, 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ɏ' | '\u{300}'..='\u{36F}' | 'Ḁ'..='ỿ')
    };
    let small = text[capitals..].find(|letter: char| !is_small(letter)).unwrap_or(text.len() - capitals);
    let length = match (capitals, small) {
        _ if text.starts_with("NaN") => 3,
        (2.., 1..) => capitals - 1,
        _ => capitals + small,
    };
    let is_peg = |byte: &u8| matches!(byte.to_ascii_lowercase(), b'a'..=b'c');
    if length == 1 || (length <= 3 && bytes[..length].iter().all(is_peg)) {
        return (Some(Kind::Letter(bytes[0].to_ascii_lowercase().into())), 1);
    }
    let mut lower = [0; 16];
    lower.iter_mut().zip(&bytes[..length]).for_each(|(slot, byte)| *slot = byte.to_ascii_lowercase());
    (Some(word(lexicon::english(&lower[..length.min(16)]), spelling(&bytes[..length]))), length)
}

fn word(meaning: Meaning, spelling: u32) -> Kind {
    match meaning {
        Meaning::Cue(cue) => Kind::Word(cue, spelling),
        Meaning::Peg(word) => Kind::Name(word),
    }
}

fn spelling(word: &[u8]) -> u32 {
    word.iter()
        .fold(0, |hash: u32, byte| (hash ^ u32::from(byte.to_ascii_lowercase())).wrapping_mul(0x0100_0193))
}

fn colour_code(bytes: &[u8]) -> usize {
    match bytes {
        [_, b'[', rest @ ..] => rest
            .iter()
            .position(|byte| !(b' '..=b'?').contains(byte))
            .map_or(bytes.len(), |end| 2 + end + usize::from(rest[end].is_ascii())),
        _ => 1,
    }
}

#[inline(never)]
fn other(text: &str) -> Scanned {
    let first = text.chars().next().unwrap_or(' ');
    let run =
        |belongs: &dyn Fn(char) -> bool| text.find(|letter: char| !belongs(letter)).unwrap_or(text.len());
    match first {
        _ if first.is_whitespace() || "‘’“”`\u{FEFF}\u{FE0F}".contains(first) => {
            (None, first.len_utf8())
        }
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => (Some(Kind::Arrow), first.len_utf8()),
        '←' | '⟵' => (Some(Kind::BackArrow), first.len_utf8()),
        '<' if text[1..].starts_with(['-', '=']) => {
            (Some(Kind::BackArrow), run(&|letter| "<-=".contains(letter)))
        }
        '-' | '=' | '>' | '—' | '–' | '─' => {
            let shaft = run(&|letter| "-=—–─".contains(letter));
            let head = text[shaft..].bytes().take_while(|&byte| byte == b'>').count();
            (Some(if head > 0 { Kind::Arrow } else { Kind::Mark(first) }), shaft + head)
        }
        _ if is_letter(first) => match lexicon::korean(text) {
            // Particles that differ only in sound, as 로 and 으로 do, are spelled alike.
            Some((meaning, length)) => (Some(word(meaning, 0)), length),
            None => {
                let length = run(&|letter| is_letter(letter) && !letter.is_ascii());
                (Some(Kind::Word(Cue::Unknown, spelling(&text.as_bytes()[..length]))), length)
            }
        },
        '！'..='～' => {
            (char::from_u32(first as u32 - '！' as u32 + '!' as u32).map(Kind::Mark), first.len_utf8())
        }
        _ => (Some(Kind::Mark(first)), run(&|letter| letter == first)),
    }
}

/// The library takes long to say so of Korean and Chinese.
fn is_letter(letter: char) -> bool {
    matches!(letter, '가'..='힣' | '一'..='鿿') || letter.is_alphabetic()
}
