//! Prompts, and what titles and footers say of the number of disks and moves.

use super::lexicon::{Cue, PegWord};
use super::token::{Kind, Token, has, spanned, trimmed};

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
}

/// How many of a line's tokens are a prompt, up to its `:` or `?`. Input that is not echoed leaves the
/// first move on the same line.
pub fn prompt_length(tokens: &[Token]) -> usize {
    let (mut length, mut asks, mut depth) = (0, false, 0);
    for (place, token) in tokens.iter().enumerate().take(64) {
        let follows_number = place > 0 && tokens[place - 1].kind.number().is_some();
        match token.kind {
            Kind::Mark('(') => depth += 1,
            Kind::Mark(')') => depth -= 1,
            Kind::Word(Cue::Prompt, _) => asks = true,
            Kind::Word(Cue::Disks, _) if !follows_number => asks = true,
            Kind::Mark(':' | '?' | '=') if asks && depth == 0 => (length, asks) = (place + 1, false),
            Kind::Word(Cue::From | Cue::FromAfter, _) | Kind::Arrow if !asks => break,
            _ => {}
        }
    }
    length
}

/// Whether a line speaks of the whole task, in words that `is_usual` does not know from the moves.
pub fn is_title(tokens: &[Token], is_usual: impl Fn(Kind) -> bool) -> bool {
    let is_by_value = |place: usize| {
        let is_filler =
            |token: &&Token| matches!(token.kind, Kind::Word(Cue::Filler | Cue::Peg, _) | Kind::Mark(_));
        let neighbours = [
            tokens[..place].iter().rfind(|token| !is_filler(token)),
            tokens[place + 1..].iter().find(|token| !is_filler(token)),
        ];
        neighbours.into_iter().flatten().any(|token| token.kind.is_value())
    };
    let is_telling = |(place, token): (usize, &Token)| match token.kind {
        Kind::Word(Cue::Title | Cue::Trace | Cue::Disks | Cue::Pieces, _) => true,
        Kind::Word(Cue::Tower, _) => !is_by_value(place),
        // `Goal: A -> C`
        Kind::Name(PegWord::Dest) => {
            place == 0
                && tokens.len() > 3
                && tokens[1].kind == Kind::Mark(':')
                && tokens[3].kind == Kind::Arrow
        }
        _ => false,
    };
    tokens.iter().enumerate().filter(|(_, token)| !is_usual(token.kind)).any(is_telling)
}

pub fn remarks(text: &str, tokens: &[Token]) -> Vec<Remark> {
    let rounded = |token: &Token| {
        let written = spanned(text, &[*token]);
        written
            .parse::<f64>()
            .ok()
            .filter(|&count| count >= 1.0 && written.contains(['e', 'E']))
            .map(|count| Remark::Rounded(count as u64))
    };
    if let [only @ Token { kind: Kind::Number(number), .. }] = trimmed(tokens) {
        return vec![rounded(only).unwrap_or(Remark::Lone(*number))];
    }
    let prompt = prompt_length(tokens);
    let is_about_disks = |tokens: &[Token]| {
        tokens.iter().any(|token| {
            matches!(token.kind, Kind::Letter('n') | Kind::Word(Cue::Disk | Cue::Disks | Cue::Pieces, _))
        })
    };
    let mut remarks: Vec<Remark> = Vec::new();
    for place in prompt..tokens.len().min(prompt + 64) {
        let Some((number, end)) = whole_number(tokens, place) else { continue };
        let is_skipped = |token: &&Token| {
            matches!(
                token.kind,
                Kind::Word(Cue::Filler | Cue::Particle, _)
                    | Kind::Mark(':' | '=' | '-' | '^' | '*' | '_')
                    | Kind::Number(_)
            )
        };
        let mut before =
            tokens[..place].iter().rev().filter(|token| !is_skipped(token)).map(|token| token.kind);
        let (noun, adjective) = (before.next(), before.next().and_then(Kind::cue));
        let after = tokens[end..]
            .iter()
            .find(|token| !matches!(token.kind, Kind::Word(Cue::Filler, _) | Kind::Mark('-')))
            .and_then(|token| token.kind.cue());
        let near =
            |back: usize, ahead: usize| &tokens[place.saturating_sub(back)..tokens.len().min(place + ahead)];
        let is_counted = after != tokens.get(end).and_then(|token| token.kind.cue());

        let counts_disks = after == Some(Cue::Disks)
            || (after == Some(Cue::Disk) && number == 1 && !is_counted)
            || (after == Some(Cue::Pieces) && (has(near(2, 4), Cue::Disk) || has(near(2, 4), Cue::Disks)));
        let names_disks = noun == Some(Kind::Letter('n'))
            || noun.and_then(Kind::cue) == Some(Cue::Disks)
            || (noun.and_then(Kind::cue), adjective) == (Some(Cue::Total), Some(Cue::Disk));
        let counts_moves =
            after == Some(Cue::Moves) || (after == Some(Cue::Move) && (is_counted || number == 1));
        // `Call count: 15` and `Total: 3 ms` count other things.
        let names_moves = matches!(noun.and_then(Kind::cue), Some(Cue::Moves | Cue::Total))
            && (after.is_none() || is_counted);
        let is_of_other = matches!(adjective, Some(Cue::Unknown | Cue::Trace)) && !counts_moves
            || has(near(3, 0), Cue::Trace) && after != Some(Cue::Moves);
        remarks.extend(
            if place == prompt && prompt > 0 && is_about_disks(&tokens[..prompt]) && !counts_moves {
                Some(Remark::Answer(number))
            } else if counts_disks
                || (names_disks && !counts_moves && tokens[place - 1].kind.number().is_none())
            {
                Some(Remark::Disks(number))
                    .filter(|_| !has(near(3, 0), Cue::Bound) && !has(tokens, Cue::Prompt))
            } else {
                let is_count = (counts_moves || names_moves) && !is_of_other && !has(near(8, 4), Cue::Bound);
                is_count.then(|| rounded(&tokens[place]).unwrap_or(Remark::Moves(number)))
            },
        );
    }
    let asks = prompt == tokens.len() || (prompt == 0 && has(tokens, Cue::Prompt));
    remarks.extend((remarks.is_empty() && asks && is_about_disks(tokens)).then_some(Remark::Question));
    remarks
}

/// The number that starts here and the place after it, unless it is part of a range, a time or a formula.
fn whole_number(tokens: &[Token], place: usize) -> Option<(u64, usize)> {
    let (mut number, mut end) = (tokens[place].kind.number()?, place + 1);
    while let Some(
        [Token { kind: Kind::Mark(','), end: comma, .. }, digits @ Token { kind: Kind::Number(more), .. }],
    ) = tokens.get(end..end + 2)
        && digits.start == *comma
        && digits.bytes().len() == 3
    {
        (number, end) = (number.saturating_mul(1000).saturating_add(*more), end + 2);
    }
    let joins = |three: Option<&[Token]>| match three {
        Some([one, sign, other]) if one.kind.number().and(other.kind.number()).is_some() => match sign.kind {
            Kind::Mark('.' | ':' | ',') => sign.end == other.start,
            kind => matches!(kind, Kind::Mark('-' | '~' | '^' | '*' | '/' | '+') | Kind::Word(Cue::To, _)),
        },
        _ => false,
    };
    let is_in_formula = tokens.get(end).is_some_and(|next| matches!(next.kind, Kind::Mark('^' | '*')))
        || (place > 1 && tokens[place - 1].kind == Kind::Mark('-') && tokens[place - 2].kind.is_value());
    (!is_in_formula
        && !joins(tokens.get(end - 1..end + 2))
        && !joins(place.checked_sub(2).map(|start| &tokens[start..=place])))
    .then_some((number, end))
}
