//! A call's pegs in another order, or the caller's own pegs in any order.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::own_call::Argument;
use super::place::Place;
use super::replacing::{exchange, replacement};

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    place
        .own_calls()
        .iter()
        .flat_map(|call| other_pegs(place, &call.arguments))
        .collect()
}

fn other_pegs(place: Place<'_>, arguments: &[Argument<'_>]) -> Vec<Candidate> {
    let pegs: Vec<&Argument<'_>> = arguments
        .iter()
        .filter(|argument| argument.is_peg())
        .collect();
    let written: Vec<&str> = pegs.iter().map(|peg| place.text_of(&peg.tokens)).collect();
    let own = if place.is_in_recursion {
        place.peg_names()
    } else {
        Vec::new()
    };
    let orders = [written.clone(), own]
        .into_iter()
        .flat_map(|names| names.into_iter().permutations(pegs.len()));

    let candidate = |order: Vec<&str>| {
        let changed: Vec<usize> = (0..pegs.len())
            .filter(|&at| order[at] != written[at])
            .collect();
        let change = match changed[..] {
            [one, other] if order[one] == written[other] && order[other] == written[one] => {
                exchange(written[one], written[other])
            }
            [one] => replacement(written[one], order[one]),
            _ => replacement(&written.join(", "), &order.join(", ")),
        };
        let edits = changed
            .iter()
            .map(|&at| place.edit(place.file.span(&pegs[at].tokens), order[at]));
        place.candidate(Likelihood::Common, change, edits.collect())
    };
    orders
        .unique()
        .filter(|order| *order != written)
        .map(candidate)
        .collect()
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, a, b)\n",
        "def f(n, a, c, b):\n  f(n - 1, a, c, b)\n",
    );
    assert_proposes_nothing(propose, "py", "print(a, b)");
}
