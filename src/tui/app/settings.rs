//! The choices about the screen that apply in every mode.

use crate::i18n::Lang;
use crate::listing::Syntax;

/// How the screen looks, in every mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub lang: Lang,
    pub theme: Theme,
    pub syntax: Syntax,
    pub ascii: bool,
    pub zoom: Zoom,
}

/// Whether the screen is shared by the board and the panel, or given to one of
/// them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Zoom {
    #[default]
    Both,
    Board,
    Panel,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    Contrast,
    Mono,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Code,
    Tree,
    Moves,
    Binary,
    Graph,
    Output,
    Variables,
}

impl Theme {
    pub const ALL: [Theme; 4] = [Theme::Dark, Theme::Light, Theme::Contrast, Theme::Mono];
}

impl Panel {
    /// For our own programs, which print nothing.
    pub const FOR_OUR_PROGRAMS: &[Panel] = &[
        Panel::Code,
        Panel::Tree,
        Panel::Moves,
        Panel::Binary,
        Panel::Graph,
    ];
    /// For moves that no recursion made: a game, or a student's list.
    pub const WITHOUT_A_RECURSION: &[Panel] = &[Panel::Moves, Panel::Graph];
    /// For a student's program that has no moves to show.
    pub const WITHOUT_A_BOARD: &[Panel] =
        &[Panel::Code, Panel::Tree, Panel::Variables, Panel::Output];
    pub const FOR_A_PROGRAM: &[Panel] = &[
        Panel::Code,
        Panel::Tree,
        Panel::Variables,
        Panel::Output,
        Panel::Moves,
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
