//! Prompts, and what titles and footers say about the number of disks and
//! moves.

use itertools::Itertools;

use super::lexicon::TokenKind::{self, *};
use super::line::Line;
use super::token::Token;
use crate::puzzle::DiskCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Disks(u64),
    Moves(u64),
    /// A count of moves in exponent form, which no online judge accepts.
    Rounded(u64),
    /// The number after a question about disks. It is the input echoed, or else
    /// the program's first output.
    Answer(u64),
    Question,
    /// A number on a line of its own.
    Lone(u64),
    /// The size of a printed board.
    Board(DiskCount),
}

/// How many of a line's first tokens are a prompt, up to its `:` or `?`. When
/// input is not echoed, the first move is printed on the prompt's line.
pub fn prompt_length(line: Line<'_>) -> usize {
    let mut length = 0;
    let mut asks = false;
    let mut depth = 0;
    for (place, kind) in line.kinds().enumerate().take(64) {
        match kind {
            Mark('(') => depth += 1,
            Mark(')') => depth -= 1,
            Prompt => asks = true,
            Disks if place == 0 || line.tokens[place - 1].kind.number().is_none() => asks = true,
            Mark(':' | '?' | '=') if asks && depth == 0 => {
                length = place + 1;
                asks = false;
            }
            Off | OffAfter | Arrow if !asks => break,
            _ => {}
        }
    }
    length
}

/// Whether a line is about the whole task, such as `Solving 3 disks`. Words
/// that the moves have too, which `is_usual` accepts, do not count.
pub fn is_title(line: Line<'_>, is_usual: impl Fn(Token) -> bool) -> bool {
    let is_near = |token: &Token| !matches!(token.kind, Filler | PegWord | Mark(_));
    let tokens: Vec<Token> = line.tokens.iter().copied().filter(is_near).collect();
    let is_value = |place: usize| tokens.get(place).is_some_and(|token| token.kind.is_value());
    tokens
        .iter()
        .enumerate()
        .any(|(place, &token)| match token.kind {
            _ if is_usual(token) => false,
            // `the tower` means all the disks, but `tower A` is a peg.
            TowerWord => !is_value(place.wrapping_sub(1)) && !is_value(place + 1),
            // As in `Goal: A -> C`.
            Dest => matches!(line.kinds().next_array(), Some([Dest, Mark(':'), _, Arrow])),
            kind => matches!(kind, Title | Trace | Disks | Pieces),
        })
}

pub fn remarks(line: Line<'_>) -> Vec<Remark> {
    if let &[
        Token {
            kind: Number(number),
            ..
        },
    ] = line.trimmed().tokens
    {
        return vec![rounded(line.trimmed().written(0)).unwrap_or(Remark::Lone(number))];
    }
    let prompt = prompt_length(line);
    let said = (prompt..line.len())
        .take(64)
        .filter_map(|place| remark(line, place, prompt))
        .collect_vec();
    let asks = prompt == line.len() || (prompt == 0 && line.has(Prompt));
    if said.is_empty() && asks && line.kinds().any(is_of_disks) {
        vec![Remark::Question]
    } else {
        said
    }
}

/// What the number at one position counts, judged by the words on either side
/// of it.
fn remark(line: Line<'_>, place: usize, prompt: usize) -> Option<Remark> {
    let (number, end) = whole_number(line.tokens, place)?;
    let near = |back: usize, ahead: usize| {
        line.part(place.saturating_sub(back)..line.len().min(place + ahead))
    };
    let is_idle = |kind| {
        matches!(
            kind,
            Filler | Particle | Number(_) | Mark(':' | '=' | '-' | '^' | '*' | '_')
        )
    };
    let before: Vec<TokenKind> = near(16, 0).kinds().filter(|&kind| !is_idle(kind)).collect();
    let after: Vec<TokenKind> = line
        .kinds()
        .skip(end)
        .filter(|&kind| kind != Mark('-'))
        .take(3)
        .collect();
    let said_of_it = line
        .kinds()
        .skip(end)
        .filter(|kind| !matches!(kind, Filler | Mark('.' | '!')))
        .take(3)
        .collect_vec();
    let disks = (!near(3, 0).has(Bound) && !line.has(Prompt)).then_some(Remark::Disks(number));
    let moves = (!near(8, 4).has(Bound))
        .then(|| rounded(line.written(place)).unwrap_or(Remark::Moves(number)));
    let moves_outside_a_trace = if near(3, 0).has(Trace) { None } else { moves };
    match (&before[..], &after[..], number) {
        // As in `7 is the total of moves`.
        _ if place == prompt && matches!(said_of_it[..], [Total, Moves, ..] | [Moves | Total]) => {
            moves
        }
        // As in `7 moves`, `7번 이동` and `1 move`.
        (_, [Moves, ..] | [Filler, Moves, ..], _) => moves,
        (_, [Filler, MoveWord, ..], _) | (_, [MoveWord, ..], 1) => moves_outside_a_trace,
        _ if place == prompt && line.kinds().take(prompt).any(is_of_disks) => {
            Some(Remark::Answer(number))
        }
        // `3 disks moved` may count disks or moves, so it is ignored.
        (_, [Disks, MoveWord, ..], _) => None,
        // As in `3 disks`, `3개의 원판`, `원판 3개` and `1 disk`.
        (_, [Disks, ..] | [Pieces, DiskWord, ..] | [Pieces, _, DiskWord], _) => disks,
        ([.., DiskWord], [Pieces, ..], _) | (_, [DiskWord, ..], 1) => disks,
        _ if matches!(
            near(1, 0).tokens,
            [Token {
                kind: Number(_),
                ..
            }]
        ) =>
        {
            None
        }
        // As in `n = 3`, `Disks: 3` and `Total disk: 3`.
        ([.., Letter('n') | Disks] | [.., Total, DiskWord], ..) => disks,
        // `Call count: 15` and `Total: 3 ms` count other things.
        ([.., Word | Trace, _], ..) => None,
        (_, &[next, ..], _) if next.is_word() && next != Filler => None,
        ([.., Moves | Total], ..) => moves_outside_a_trace,
        _ => None,
    }
}

fn is_of_disks(kind: TokenKind) -> bool {
    matches!(kind, Letter('n') | DiskWord | Disks | Pieces)
}

fn rounded(written: &str) -> Option<Remark> {
    let count: f64 = written.parse().ok()?;
    (count >= 1.0 && written.contains(['e', 'E'])).then_some(Remark::Rounded(count as u64))
}

/// The number that starts at this position, with any thousands separators, and
/// the position after it. `None` if it is part of a range, a time or a formula.
fn whole_number(tokens: &[Token], place: usize) -> Option<(u64, usize)> {
    let mut number = tokens[place].kind.number()?;
    let mut end = place + 1;
    while let [comma, digits, ..] = tokens[end..]
        && let (Mark(','), Number(more)) = (comma.kind, digits.kind)
        && (digits.start, digits.end) == (comma.end, comma.end + 3)
    {
        number = number.saturating_mul(1000).saturating_add(more);
        end += 2;
    }
    let joins = |start: usize| match tokens[start..].iter().map(|token| token.kind).next_array() {
        Some([Number(_), Mark('.' | ':' | ','), Number(_)]) => {
            tokens[start + 1].end == tokens[start + 2].start
        }
        Some([Number(_), Mark('-' | '~' | '/' | '+') | Onto, Number(_)]) => true,
        three => matches!(
            three,
            Some([Number(_), Mark('^' | '*'), _] | [Letter(_), Mark('-'), Number(_)])
        ),
    };
    (!joins(end - 1) && !place.checked_sub(2).is_some_and(joins)).then_some((number, end))
}
