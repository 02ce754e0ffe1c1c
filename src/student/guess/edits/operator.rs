//! One sign of arithmetic for another.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use super::replacing::replaced;

pub const SIGNS: [&str; 6] = ["+", "-", "*", "/", "//", "%"];

pub fn propose(place: Place<'_>) -> Vec<Candidate> {
    let file = place.file;
    let mut found: Vec<Candidate> = Vec::new();
    for value in place.values() {
        let signs = place
            .outermost(value)
            .skip(1)
            .filter(|&token| SIGNS.contains(&file.word(token)));
        for token in signs {
            let others = SIGNS
                .into_iter()
                .filter(|&sign| sign != "//" || place.is_python());
            found.extend(others.map(|sign| {
                let is_near = matches!(
                    (file.word(token), sign),
                    ("+", "*" | "-") | ("*" | "-", "+") | ("/", "//" | "%") | ("%", "/" | "//")
                );
                // Multiplying by 1 only takes the term away, which another edit does plainly.
                let is_beside_one = [token - 1, token + 1]
                    .iter()
                    .any(|&side| file.word(side) == "1");
                let likelihood = if is_near && !is_beside_one {
                    Likelihood::Common
                } else {
                    Likelihood::Rare
                };
                replaced(place, likelihood, &file.tokens[token], sign)
            }));
        }
    }
    found
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(propose, "py", "x = n + f(n - 1)", "x = n * f(n - 1)");
    assert_proposes(propose, "py", "x = n / 2", "x = n // 2");
    assert_proposes_nothing(propose, "c", "int *p = &x;");
}
