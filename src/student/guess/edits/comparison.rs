//! Another comparison or another number, in a test such as `n == 1`.

use itertools::Itertools;

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::replacement;
use crate::solver::Bug;
use crate::student::lab::MistakeKind;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
/// Comparisons that are easily taken for each other.
const NEAR_COMPARISONS: [[&str; 2]; 5] = [
    ["<", "<="],
    [">", ">="],
    ["==", "!="],
    ["===", "!=="],
    ["<", ">"],
];

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let is_comparison = |&token: &usize| {
        let word = file.word(token);
        let is_bracket = ["<", ">"].contains(&word)
            && !place.is_test()
            && !file
                .words(place.statement)
                .any(|word| ["?", "if", "for"].contains(&word));
        token > place.tokens().start
            && token + 1 < place.tokens().end
            && !is_bracket
            && NEAR_COMPARISONS.as_flattened().contains(&word)
    };
    let mut found: Vec<Candidate> = Vec::new();
    for token in place.tokens().filter(is_comparison) {
        let [left, sign, right] = [token - 1, token, token + 1].map(|token| file.word(token));
        let is_about_count = place.is_in_recursion
            && Some(left) == place.count_name()
            && right.parse::<u32>().is_ok();
        let is_base_test = is_about_count && place.scope().any(Place::calls_recursion);
        let signs = COMPARISONS
            .into_iter()
            .filter(|other| !sign.starts_with(other) || other.len() == 1)
            .chain(["===", "!=="].into_iter().filter(|_| sign.len() == 3));
        let numbers = if is_about_count {
            vec![right, "0", "1"]
        } else {
            vec![right]
        };
        for (new_sign, number) in signs.chain([sign]).cartesian_product(numbers).unique() {
            let is_near = NEAR_COMPARISONS
                .iter()
                .any(|pair| pair.contains(&sign) && pair.contains(&new_sign));
            let likelihood = match (new_sign == sign, number == right) {
                (true, true) => continue,
                (true, false) => Likelihood::Classic,
                (false, true) if is_near && is_base_test => Likelihood::Classic,
                (false, true) if is_near && place.clues.has_own_case => Likelihood::Classic,
                (false, true) => Likelihood::Possible,
                (false, false) => Likelihood::Rare,
            };
            let mistake = match (
                sign == new_sign && !["<", ">="].contains(&sign),
                right,
                number,
            ) {
                _ if !is_base_test => MistakeKind::Other,
                (true, "1", "0") => MistakeKind::Classic(Bug::BaseWithoutMove),
                (true, "0", "1") => MistakeKind::Classic(Bug::MoveAtZero),
                _ => MistakeKind::BaseTest,
            };
            let change = if is_about_count {
                replacement(
                    &format!("{left} {sign} {right}"),
                    &format!("{left} {new_sign} {number}"),
                )
            } else {
                replacement(sign, new_sign)
            };
            let edits = vec![
                place.replace_token(token, new_sign),
                place.replace_token(token + 1, number),
            ];
            found.push(place.candidate(likelihood, change, edits).named(mistake));
        }
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "def f(n, a, c, b):\n  if n == 2: return\n  f(n - 1, a, b, c)\n",
        "def f(n, a, c, b):\n  if n == 1: return\n  f(n - 1, a, b, c)\n",
    );
    assert_proposes_nothing(propose, "cpp", "vector<int> a;");
}
