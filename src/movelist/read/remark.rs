//! Prompts, and what titles and footers say of the number of disks and moves.

use itertools::Itertools;

use super::lexicon::Kind::{self, *};
use super::line::Line;
use super::token::Token;
use crate::puzzle::DiskCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Disks(u64),
    Moves(u64),
    /// A count of moves in exponent form, which no judge takes.
    Rounded(u64),
    /// The number after a question about disks: the input echoed, or else the program's first output.
    Answer(u64),
    Question,
    /// A number on a line of its own.
    Lone(u64),
    /// The size of a printed board.
    Board(DiskCount),
}

/// How many of a line's tokens are a prompt, up to its `:` or `?`. Input that is not echoed leaves the
/// first move on the same line.
pub fn prompt_length(line: Line<'_>) -> usize {
    let (mut length, mut asks, mut depth) = (0, false, 0);
    for (place, kind) in line.kinds().enumerate().take(64) {
        match kind {
            Mark('(') => depth += 1,
            Mark(')') => depth -= 1,
            Prompt => asks = true,
            Disks if place == 0 || line.tokens[place - 1].kind.number().is_none() => asks = true,
            Mark(':' | '?' | '=') if asks && depth == 0 => (length, asks) = (place + 1, false),
            Off | OffAfter | Arrow if !asks => break,
            _ => {}
        }
    }
    length
}

/// Whether a line speaks of the whole task, in words that `is_usual` does not know from the moves.
pub fn is_title(line: Line<'_>, is_usual: impl Fn(Token) -> bool) -> bool {
    let near = |token: &&Token| !matches!(token.kind, Filler | PegWord | Mark(_));
    let tokens: Vec<&Token> = line.tokens.iter().filter(near).collect();
    let is_by_value = |place: usize| {
        tokens.iter().take(place + 2).skip(place.saturating_sub(1)).any(|token| token.kind.is_value())
    };
    let is_telling = |(place, &&token): (usize, &&Token)| match token.kind {
        _ if is_usual(token) => false,
        // `the tower` is all the disks, and `tower A` a peg.
        TowerWord => !is_by_value(place),
        // `Goal: A -> C`
        Dest => matches!(line.kinds().next_array(), Some([Dest, Mark(':'), _, Arrow])),
        kind => matches!(kind, Title | Trace | Disks | Pieces),
    };
    tokens.iter().enumerate().any(is_telling)
}

pub fn remarks(line: Line<'_>) -> Vec<Remark> {
    let count = |line: Line<'_>, place: usize, exact: Remark| match line.written(place).parse::<f64>() {
        Ok(count @ 1.0..) if line.written(place).contains(['e', 'E']) => Remark::Rounded(count as u64),
        _ => exact,
    };
    if let &[Token { kind: Number(number), .. }] = line.trimmed().tokens {
        return vec![count(line.trimmed(), 0, Remark::Lone(number))];
    }
    let prompt = prompt_length(line);
    let is_about_disks =
        |line: Line<'_>| line.kinds().any(|kind| matches!(kind, Letter('n') | DiskWord | Disks | Pieces));
    let remark = |place: usize| {
        let (number, end) = whole_number(line.tokens, place)?;
        let has_near = |kind: Kind, back: usize, ahead: usize| {
            line.part(place.saturating_sub(back)..line.len().min(place + ahead)).has(kind)
        };
        let says_much = |kind: &Kind| {
            !matches!(kind, Filler | Particle | Number(_) | Mark(':' | '=' | '-' | '^' | '*' | '_'))
        };
        let before: Vec<Kind> =
            line.part(place.saturating_sub(16)..place).kinds().filter(says_much).collect();
        let after: Vec<Kind> = line.kinds().skip(end).filter(|&kind| kind != Mark('-')).take(3).collect();
        let disks = Some(Remark::Disks(number)).filter(|_| !has_near(Bound, 3, 0) && !line.has(Prompt));
        let moves = Some(count(line, place, Remark::Moves(number))).filter(|_| !has_near(Bound, 8, 4));
        match (&before[..], &after[..], number) {
            // 7 moves; 7번 이동; 1 move
            (_, [Moves, ..] | [Filler, Moves, ..], _) => moves,
            (_, [Filler, MoveWord, ..], _) | (_, [MoveWord, ..], 1) => {
                moves.filter(|_| !has_near(Trace, 3, 0))
            }
            _ if place == prompt && is_about_disks(line.part(0..prompt)) => Some(Remark::Answer(number)),
            // `3 disks moved` may count either.
            (_, [Disks, MoveWord, ..], _) => None,
            // 3 disks; 1 disk; 3개의 원판; 원판 3개
            (_, [Disks, ..] | [Pieces, DiskWord, ..] | [Pieces, _, DiskWord], _) | (_, [DiskWord, ..], 1) => {
                disks
            }
            ([.., DiskWord], [Pieces, ..], _) => disks,
            // n = 3; Disks: 3; Total disk: 3
            ([.., Letter('n') | Disks] | [.., Total, DiskWord], ..) => {
                disks.filter(|_| line.tokens[place - 1].kind.number().is_none())
            }
            // `Call count: 15` and `Total: 3 ms` count other things.
            ([.., Word | Trace, _], ..) => None,
            (_, [next, ..], _) if next.is_word() && *next != Filler => None,
            ([.., Moves | Total], ..) => moves.filter(|_| !has_near(Trace, 3, 0)),
            _ => None,
        }
    };
    let said: Vec<Remark> = (prompt..line.len().min(prompt + 64)).filter_map(remark).collect();
    let asks = (prompt == line.len() || (prompt == 0 && line.has(Prompt))) && is_about_disks(line);
    if said.is_empty() && asks { vec![Remark::Question] } else { said }
}

/// The number that starts here and the place after it, unless it is part of a range, a time or a formula.
fn whole_number(tokens: &[Token], place: usize) -> Option<(u64, usize)> {
    let (mut number, mut end) = (tokens[place].kind.number()?, place + 1);
    while let [comma @ Token { kind: Mark(','), .. }, digits @ Token { kind: Number(more), .. }, ..] =
        tokens[end..]
        && (digits.start, digits.end) == (comma.end, comma.end + 3)
    {
        (number, end) = (number.saturating_mul(1000).saturating_add(more), end + 2);
    }
    let joins = |start: usize| match tokens[start..] {
        [one, sign, other, ..] => match (one.kind, sign.kind, other.kind) {
            (Number(_), Mark('.' | ':' | ','), Number(_)) => sign.end == other.start,
            (Number(_), Mark('-' | '~' | '/' | '+') | Onto, Number(_)) | (Number(_), Mark('^' | '*'), _) => {
                true
            }
            kinds => matches!(kinds, (Letter(_), Mark('-'), Number(_))),
        },
        _ => false,
    };
    (!joins(end - 1) && !place.checked_sub(2).is_some_and(joins)).then_some((number, end))
}
