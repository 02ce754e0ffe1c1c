//! Which name stands for which peg. Only the names decide, never whether the
//! moves come out legal.

use itertools::Itertools;

use super::lexicon::TokenKind::{self, *};
use super::options::Options;
use super::token::tokens;
use crate::puzzle::Peg;

/// Sets of letters: for left, middle and right here, and for source, aux and
/// dest below.
const PLACE_INITIALS: &[u8] = b"lmr lcr xyz";
const ROLE_INITIALS: &[u8] = b"sad std shd sid smd sbd sat sht sit smt sae sme ste sag";

/// The names of A, B and C. A list of boards has no names.
#[derive(Clone, Copy, Debug, Default)]
pub struct PegNames([TokenKind; 3]);

impl PegNames {
    /// The set of names that covers most of `seen`. The flag is set if another
    /// set covers them equally well, but means other pegs. The more usual
    /// set wins a tie, so pegs that are only ever 1 and 2 are counted from
    /// 1.
    pub fn choose(seen: &[TokenKind], options: &Options) -> (PegNames, bool) {
        if let Some(names) = &options.pegs {
            let kind = |name: &String| tokens(name, names).first().map_or(Word, |token| token.kind);
            return (PegNames(names.each_ref().map(kind)), false);
        }
        let roles = [
            options.tower.source(),
            options.tower.aux(),
            options.tower.dest(),
        ];
        let role_of = Peg::ALL.map(|peg| roles.iter().take_while(|&&role| role != peg).count());
        let by_role = |names: [TokenKind; 3]| role_of.map(|role| names[role]);
        let letters = |letters: &[u8]| [0, 1, 2].map(|place| Letter(letters[place].into()));
        let usual = [
            letters(b"abc"),
            [1, 2, 3].map(Number),
            [0, 1, 2].map(Number),
            [Left, Middle, Right],
        ];
        let words = [Aux, Middle].map(|spare| by_role([Source, spare, Dest]));
        let covered =
            |names: &[TokenKind; 3]| seen.iter().filter(|kind| names.contains(kind)).count();
        // This runs for every labelled board, so the common sets are tried first and
        // the initials only if they fail.
        if let Some(&names) = usual
            .iter()
            .chain(&words)
            .find(|names| covered(names) == seen.len())
        {
            return (PegNames(names), false);
        }

        let by_place = PLACE_INITIALS.chunks(4).map(letters);
        let initials = by_place.chain(ROLE_INITIALS.chunks(4).map(letters).map(by_role));
        let best = usual
            .into_iter()
            .chain(words)
            .chain(initials)
            .max_set_by_key(covered);
        let is_disputed = |&kind: &TokenKind| {
            !best
                .iter()
                .map(|&names| PegNames(names).peg(kind))
                .all_equal()
        };
        (
            PegNames(best[0]),
            covered(&best[0]) == seen.len() && seen.iter().any(is_disputed),
        )
    }

    pub fn peg(self, name: TokenKind) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| self.0[peg.index()] == name)
    }

    pub fn has(self, name: TokenKind) -> bool {
        self.0.contains(&name)
    }

    /// Whether a token is of the same sort as the pegs' names: a number, a
    /// letter or a word.
    pub fn is_like(self, kind: TokenKind) -> bool {
        kind.is_value() && self.0.iter().any(|name| name.sort() == kind.sort())
    }

    /// The names as text, to show how the list was read.
    pub fn names(self) -> [String; 3] {
        Peg::ALL.map(|peg| match self.0[peg.index()] {
            Number(number) => number.to_string(),
            Letter(letter) => letter.to_ascii_uppercase().to_string(),
            Word => peg.to_string(),
            name => format!("{name:?}").to_lowercase(),
        })
    }
}
