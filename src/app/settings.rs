use clap::ValueEnum;

use crate::listing::Syntax;
use crate::words::Lang;

/// How the screen looks, in every mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub lang: Lang,
    pub theme: Theme,
    pub syntax: Syntax,
    pub ascii: bool,
    pub zoom: Zoom,
}

/// What has the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zoom {
    #[default]
    Both,
    Board,
    Panel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Contrast,
    Mono,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Panel {
    #[default]
    Code,
    Tree,
    Moves,
    Binary,
    Graph,
    #[value(skip)]
    Output,
}

impl Panel {
    /// The panels that make sense for moves that no recursion made.
    pub const FOR_ANY_JOURNEY: &[Panel] = &[Panel::Moves, Panel::Graph];
    /// For a student's program, whose moves may be unreadable.
    pub const WITHOUT_A_BOARD: &[Panel] = &[Panel::Code, Panel::Tree, Panel::Output];
    pub const FOR_A_PROGRAM: &[Panel] = &[
        Panel::Code,
        Panel::Tree,
        Panel::Output,
        Panel::Moves,
        Panel::Binary,
        Panel::Graph,
    ];
}

/// The choice that follows `current`, going round to the first.
pub fn after<T: Copy + PartialEq>(current: T, choices: &[T]) -> T {
    let place = choices.iter().position(|&choice| choice == current);
    choices[place.map_or(0, |place| (place + 1) % choices.len())]
}

/// The choice that precedes `current`, going round to the last.
pub fn before<T: Copy + PartialEq>(current: T, choices: &[T]) -> T {
    let place = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    choices[(place + choices.len() - 1) % choices.len()]
}
