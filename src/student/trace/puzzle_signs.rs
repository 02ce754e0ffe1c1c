//! Tells a Tower of Hanoi from any other program, which gets no board and no
//! word about disks.

use super::printed::PrintedMoves;
use crate::movelist::judge::ListVerdict;
use crate::movelist::read::Options;
use crate::student::syntax::{Function, SourceFile, Sources, TokenKind};

const WORDS: [&str; 12] = [
    "hanoi",
    "tower",
    "disk",
    "disks",
    "disc",
    "discs",
    "peg",
    "pegs",
    "rod",
    "하노이",
    "원판",
    "원반",
];

/// Whether the text speaks of the puzzle, or has the build of its solution.
pub fn is_in_text(sources: &Sources, options: &Options) -> bool {
    is_named(sources, options) || solutions(sources).next().is_some()
}

fn is_named(sources: &Sources, options: &Options) -> bool {
    let is_word = |text: &str| {
        let lower = text.to_lowercase();
        let mut words = lower.split(|letter: char| !letter.is_alphabetic());
        // The longer names also count inside a word, as in `towerOfHanoi`.
        words.any(|word| {
            WORDS.contains(&word)
                || ["hanoi", "tower", "하노이", "원판"]
                    .iter()
                    .any(|part| word.contains(part))
        })
    };
    let in_file = sources.files.iter().any(|file| {
        let code = file
            .tokens
            .iter()
            .filter(|token| token.kind != TokenKind::Symbol);
        is_word(&file.name.to_string_lossy()) || code.map(|token| file.text_of(token)).any(is_word)
    });
    in_file || options.pattern.is_some() || options.pegs.is_some()
}

/// The functions that have the build of the solution: two calls of themselves,
/// and three pegs to pass on in another order.
pub fn solutions(sources: &Sources) -> impl Iterator<Item = (&SourceFile, &Function)> {
    sources.functions().filter(|(file, function)| {
        let calls = function
            .body
            .clone()
            .flat_map(|statement| file.calls_in(statement));
        let own_calls: Vec<usize> = calls
            .filter(|&name| file.word(name) == function.name)
            .collect();
        let place_of = |name: &str| {
            function
                .parameters
                .iter()
                .position(|parameter| parameter.name == name)
        };
        let reorders = |&name: &usize| {
            let arguments = file.items(name + 1).iter().enumerate();
            let mut plain = arguments.filter(|(_, tokens)| tokens.len() == 1);
            plain.any(|(place, tokens)| {
                place_of(file.word(tokens.start)).is_some_and(|own| own != place)
            })
        };
        own_calls.len() >= 2 && function.parameters.len() >= 4 && own_calls.iter().any(reorders)
    })
}

/// Whether the output could hardly be anything but moves. Bare pairs of numbers
/// could.
pub(super) fn is_printed(printed: &PrintedMoves) -> bool {
    printed.report.as_ref().is_some_and(|report| {
        let is_solution = matches!(
            report.verdict,
            ListVerdict::Optimal | ListVerdict::WrongPeg(_) | ListVerdict::WrongCount
        );
        let has_words = report
            .reading
            .format
            .patterns
            .first()
            .is_some_and(|pattern| !pattern.is_bare());
        (is_solution && report.moves >= 3) || has_words
    })
}
