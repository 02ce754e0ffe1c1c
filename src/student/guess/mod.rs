//! Proposes experiments. Each function here returns setups, likeliest first,
//! and nothing that could be said to a student. A wrong guess costs only time.

mod calls;
pub mod edits;
mod parameters;
mod peg_names;
mod readings;
mod sizes;

pub use calls::calls;
pub use readings::readings;
pub use sizes::{resizings, without_pauses};

use super::lab::{Setup, Start};

/// What programs ask for besides the number: the pegs' names, a choice from a
/// menu, or the user's name.
const MORE_INPUT: [&str; 9] = [
    "{n}\nA B C\n",
    "{n}\nA\nB\nC\n",
    "{n}\n1 3 2\n",
    "{n}\n1\n3\n2\n",
    "1\n{n}\n",
    "2\n{n}\n",
    "A\nB\nC\n{n}\n",
    "y\n{n}\nn\n",
    "{n}\n1\n",
];

pub fn inputs(setup: &Setup) -> Vec<Setup> {
    let with_input = |input: &str| Setup {
        start: Start::Input(input.to_owned()),
        ..setup.clone()
    };
    MORE_INPUT.map(with_input).into()
}
