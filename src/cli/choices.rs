//! The names by which options choose among the other parts' enums. They are
//! here so that no other part needs clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::i18n::Lang;
use crate::listing::Syntax;
use crate::movelist::write::Format;
use crate::solver::{BaseCase, Bug};
use crate::student::Hints;
use crate::student::lab::Answer;
use crate::tui::app::{Panel, Theme};

impl ValueEnum for Bug {
    fn value_variants<'a>() -> &'a [Bug] {
        &Bug::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for BaseCase {
    fn value_variants<'a>() -> &'a [BaseCase] {
        &[BaseCase::Zero, BaseCase::One]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            BaseCase::Zero => "0",
            BaseCase::One => "1",
        }))
    }
}

impl ValueEnum for Theme {
    fn value_variants<'a>() -> &'a [Theme] {
        &Theme::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Theme::Dark => "dark",
            Theme::Light => "light",
            Theme::Contrast => "contrast",
            Theme::Mono => "mono",
        }))
    }
}

impl ValueEnum for Panel {
    fn value_variants<'a>() -> &'a [Panel] {
        Panel::FOR_OUR_PROGRAMS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Panel::Code => "code",
            Panel::Tree => "tree",
            Panel::Moves => "moves",
            Panel::Binary => "binary",
            Panel::Graph => "graph",
            Panel::Output | Panel::Variables => return None,
        }))
    }
}

impl ValueEnum for Syntax {
    fn value_variants<'a>() -> &'a [Syntax] {
        &Syntax::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Syntax::Pseudocode => "pseudocode",
            Syntax::Python => "python",
            Syntax::JavaScript => "javascript",
            Syntax::Java => "java",
            Syntax::C => "c",
        }))
    }
}

impl ValueEnum for Lang {
    fn value_variants<'a>() -> &'a [Lang] {
        &Lang::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Lang::En => PossibleValue::new("en").help("English"),
            Lang::Ko => PossibleValue::new("ko").help("Korean"),
        })
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Format] {
        &Format::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Format::Text => ("text", "A sentence for each move"),
            Format::Judge => (
                "judge",
                "The count, then a pair of peg numbers a line, as online judges expect",
            ),
            Format::Csv => ("csv", "move,disk,from,to"),
            Format::Jsonl => ("jsonl", "A JSON object for each move"),
            Format::Trace => ("trace", "The calls, indented, with their moves"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl ValueEnum for Answer {
    fn value_variants<'a>() -> &'a [Answer] {
        &[Answer::Printed, Answer::Returned, Answer::Count]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Answer::Printed => "printed",
            Answer::Returned => "returned",
            Answer::Count => "count",
        }))
    }
}

impl ValueEnum for Hints {
    fn value_variants<'a>() -> &'a [Hints] {
        &[Hints::None, Hints::Line, Hints::Fix]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
