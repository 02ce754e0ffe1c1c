//! Another number of disks in a call.

use std::ops::Range;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::replacement;
use crate::solver::Bug;
use crate::student::lab::MistakeKind;

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let counts = place
        .own_calls()
        .into_iter()
        .filter_map(|call| call.count());
    counts
        .flat_map(|count| other_counts(place, &count))
        .collect()
}

fn other_counts(place: Place<'_>, count: &Range<usize>) -> Vec<Candidate> {
    let written = place.text_of(count);
    let replaced = |likelihood: Likelihood, new: &str| {
        let edits = vec![place.edit(place.file.span(count), new)];
        place.candidate(likelihood, replacement(written, new), edits)
    };
    match place
        .count_name()
        .filter(|_| place.is_in_recursion && place.calls_recursion())
    {
        // A call with one disk may stand for the move.
        Some(name) if written == name => vec![
            replaced(Likelihood::Classic, &format!("{name} - 1"))
                .named(MistakeKind::Classic(Bug::SameN)),
            replaced(Likelihood::Common, "1"),
        ],
        Some(name) if written.replace(' ', "") == format!("{name}-1") => {
            vec![replaced(Likelihood::Possible, "1")]
        }
        Some(name) => vec![replaced(Likelihood::Common, &format!("{name} - 1"))],
        None if count.len() > 2 && ["+", "-"].contains(&place.file.word(count.end - 2)) => {
            vec![replaced(
                Likelihood::Common,
                place.text_of(&(count.start..count.end - 2)),
            )]
        }
        None => Vec::new(),
    }
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n, a, b, c)\n",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n",
    );
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\n",
        "def f(n, a, c, b):\n  f(1, a, b, c)\n",
    );
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\nf(k - 1, 1, 2, 3)",
        "def f(n, a, c, b):\n  f(n - 1, a, b, c)\nf(k, 1, 2, 3)",
    );
    assert_proposes_nothing(propose, "py", "print(n)");
}
