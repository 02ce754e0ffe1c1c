//! Which name stands for which peg. Only the names decide, never whether the moves come out legal.

use super::lexicon::PegWord::{Aux, Dest, Left, Middle, Right, Source};
use super::options::Options;
use super::token::{Kind, tokens};
use crate::puzzle::Peg;

/// Initials of left, middle or centre, and right.
const PLACE_INITIALS: [&str; 2] = ["lmr", "lcr"];
/// Initials of words for source, aux and dest, in that order.
const ROLE_INITIALS: [&str; 14] =
    ["sad", "std", "shd", "sid", "smd", "sbd", "sat", "sht", "sit", "smt", "sae", "sme", "ste", "sag"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Naming {
    table: Vec<(Kind, Peg)>,
    /// Other initials fit as well, and mean other pegs.
    pub is_ambiguous: bool,
}

impl Naming {
    /// The naming that covers most of `labels`. With a tie, the more usual one: so pegs called
    /// only 1 and 2 are counted from 1.
    pub fn choose(labels: &[Kind], options: &Options) -> Naming {
        let of = |labels: Vec<Kind>, pegs: [Peg; 3]| Naming {
            table: labels.into_iter().zip(pegs).collect(),
            is_ambiguous: false,
        };
        if let Some(names) = &options.pegs {
            let label =
                |name: &String| tokens(name, names).first().map_or(Kind::ODD_NUMBER, |token| token.kind);
            return of(names.iter().map(label).collect(), Peg::ALL);
        }
        let by_role = [options.tower.source(), options.tower.aux(), options.tower.dest()];
        let letters = |text: &str| -> Vec<Kind> { text.chars().map(Kind::Letter).collect() };
        let mut role_words = of([Source, Aux, Dest].map(Kind::Name).into(), by_role);
        role_words.table.push((Kind::Name(Middle), options.tower.aux()));
        let mut candidates = vec![
            of(letters("abc"), Peg::ALL),
            of([1, 2, 3].map(Kind::Number).into(), Peg::ALL),
            of([0, 1, 2].map(Kind::Number).into(), Peg::ALL),
            of([Left, Middle, Right].map(Kind::Name).into(), Peg::ALL),
            role_words,
        ];
        let usual = candidates.len();
        if matches!(labels.first(), Some(Kind::Letter(_))) {
            candidates.extend(PLACE_INITIALS.map(|initials| of(letters(initials), Peg::ALL)));
            candidates.extend(ROLE_INITIALS.map(|initials| of(letters(initials), by_role)));
        }
        let covered: Vec<usize> = candidates
            .iter()
            .map(|naming| labels.iter().filter(|&&label| naming.peg(label).is_some()).count())
            .collect();
        let most = covered.iter().copied().max().unwrap_or(0);
        let best = covered.iter().position(|&count| count == most).unwrap_or(0);
        let disagrees = |other: usize| {
            covered[other] == most
                && labels.iter().any(|&label| candidates[other].peg(label) != candidates[best].peg(label))
        };
        let is_ambiguous = best >= usual && most == labels.len() && (0..candidates.len()).any(disagrees);
        Naming { is_ambiguous, ..candidates.swap_remove(best) }
    }

    #[inline(always)]
    pub fn peg(&self, label: Kind) -> Option<Peg> {
        self.table.iter().find(|&&(known, _)| known == label).map(|&(_, peg)| peg)
    }

    /// Whether a token is of the same sort as the pegs' names: a number, a letter or a word.
    #[inline(always)]
    pub fn is_of_sort(&self, label: Kind) -> bool {
        self.table.iter().any(|(known, _)| known.shape() == label.shape())
    }

    /// The names of A, B and C, to show how the list was read.
    pub fn names(&self) -> [String; 3] {
        Peg::ALL.map(|peg| {
            match self.table.iter().find(|(_, named)| *named == peg).map(|&(label, _)| label) {
                Some(Kind::Number(number)) => number.to_string(),
                Some(Kind::Letter(letter)) => letter.to_ascii_uppercase().to_string(),
                Some(Kind::Name(word)) => format!("{word:?}").to_lowercase(),
                _ => peg.to_string(),
            }
        })
    }
}
