//! Which name stands for which peg. Only the names decide, never whether the moves come out legal.

use itertools::Itertools;

use super::lexicon::Kind::{self, *};
use super::options::Options;
use super::token::tokens;
use crate::puzzle::Peg;

/// Initials of words for left, middle and right; and for source, aux and dest.
const PLACE_INITIALS: &[u8] = b"lmr lcr";
const ROLE_INITIALS: &[u8] = b"sad std shd sid smd sbd sat sht sit smt sae sme ste sag";

/// The names of A, B and C. A list of boards has none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Naming([Kind; 3]);

impl Naming {
    /// The naming that covers most of `seen`, and whether other initials do as well but mean other
    /// pegs. With a tie it is the more usual one, so pegs called only 1 and 2 are counted from 1.
    pub fn choose(seen: &[Kind], options: &Options) -> (Naming, bool) {
        if let Some(names) = &options.pegs {
            let kind = |name: &String| tokens(name, names).first().map_or(Word, |token| token.kind);
            return (Naming(names.each_ref().map(kind)), false);
        }
        let roles = [
            options.tower.source(),
            options.tower.aux(),
            options.tower.dest(),
        ];
        let role_of = Peg::ALL.map(|peg| roles.iter().take_while(|&&role| role != peg).count());
        let by_role = |names: [Kind; 3]| role_of.map(|role| names[role]);
        let letters = |letters: &[u8]| [0, 1, 2].map(|place| Letter(letters[place].into()));
        let usual = [
            letters(b"abc"),
            [1, 2, 3].map(Number),
            [0, 1, 2].map(Number),
            [Left, Middle, Right],
        ];
        let words = [Aux, Middle].map(|spare| by_role([Source, spare, Dest]));
        let covered = |names: &[Kind; 3]| seen.iter().filter(|kind| names.contains(kind)).count();
        // Each labelled board asks, so the common answers come before the initials are tried.
        if let Some(&names) = usual
            .iter()
            .chain(&words)
            .find(|names| covered(names) == seen.len())
        {
            return (Naming(names), false);
        }

        let by_place = PLACE_INITIALS.chunks(4).map(letters);
        let initials = by_place.chain(ROLE_INITIALS.chunks(4).map(letters).map(by_role));
        let best = usual
            .into_iter()
            .chain(words)
            .chain(initials)
            .max_set_by_key(covered);
        let is_disputed = |&kind: &Kind| {
            !best
                .iter()
                .map(|&names| Naming(names).peg(kind))
                .all_equal()
        };
        (
            Naming(best[0]),
            covered(&best[0]) == seen.len() && seen.iter().any(is_disputed),
        )
    }

    pub fn peg(self, name: Kind) -> Option<Peg> {
        Peg::ALL.into_iter().find(|peg| self.0[peg.index()] == name)
    }

    pub fn has(self, name: Kind) -> bool {
        self.0.contains(&name)
    }

    /// Whether a token is of the same sort as the pegs' names: a number, a letter or a word.
    pub fn is_like(self, kind: Kind) -> bool {
        kind.is_value() && self.0.iter().any(|name| name.sort() == kind.sort())
    }

    /// To show how the list was read.
    pub fn names(self) -> [String; 3] {
        Peg::ALL.map(|peg| match self.0[peg.index()] {
            Number(number) => number.to_string(),
            Letter(letter) => letter.to_ascii_uppercase().to_string(),
            Word => peg.to_string(),
            name => format!("{name:?}").to_lowercase(),
        })
    }
}
