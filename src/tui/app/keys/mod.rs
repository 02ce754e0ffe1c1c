//! Keys, and the one table that says what they do.
//!
//! A [`Key`] is what the terminal reports. A [`Binding`] is a row of the table:
//! it maps keys to actions in some [`KeyContext`]s, and has the words for the
//! help and the footer.

mod cyrillic;
mod hangul;
mod table;

use table::BINDINGS;

use super::Action;
use crate::i18n::Sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Backspace,
    Tab,
    BackTab,
    Esc,
    F1,
}

/// Which screen or overlay is receiving keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    Watch,
    Replay,
    Debug,
    /// `debug`, for a program that is not Hanoi.
    Trace,
    Predict,
    Practice,
    LessonPage,
    LessonRun,
    LessonHandsOn,
    LessonGuess,
    LessonLegend,
    Edit,
    GoTo,
    Help,
}

/// When the footer offers a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintCondition {
    Always,
    Paused,
    Playing,
    /// Paused or playing.
    Unfinished,
    Finished,
}

/// A row of the key table: keys that belong together, like next and previous.
pub struct Binding {
    pub contexts: &'static [KeyContext],
    pub keys: &'static [(&'static [Key], Action)],
    pub meaning: Sentence,
    /// A newcomer needs it. It comes first in the footer, and is on the help's
    /// first page.
    pub is_main: bool,
    pub hints: &'static [(HintCondition, Sentence)],
}

/// The groups of the help, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HelpGroup {
    Play,
    Code,
    Bugs,
    View,
    Other,
}

impl Key {
    /// The key as the table spells it: in lower case, and in Latin letters if
    /// Korean or Cyrillic input was on. One Korean syllable can stand for several keys.
    pub fn normalized(self) -> Vec<Key> {
        let latin = |typed: char| cyrillic::key(typed).unwrap_or(typed.to_ascii_lowercase());
        match self {
            Key::Char(typed) => match hangul::letters(typed) {
                Some(letters) => letters.chars().map(Key::Char).collect(),
                None => vec![Key::Char(latin(typed))],
            },
            Key::Ctrl(typed) => vec![Key::Ctrl(latin(typed))],
            other => vec![other],
        }
    }

    fn name(self, ascii: bool) -> String {
        let arrow = |symbol: &'static str, word: &'static str| if ascii { word } else { symbol };
        match self {
            Key::Char(' ') => "Space",
            Key::Char(symbol) => return symbol.to_string(),
            Key::Ctrl(letter) => return format!("Ctrl-{}", letter.to_ascii_uppercase()),
            Key::Left => arrow("←", "Left"),
            Key::Right => arrow("→", "Right"),
            Key::Up => arrow("↑", "Up"),
            Key::Down => arrow("↓", "Down"),
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Home => "Home",
            Key::End => "End",
            Key::Enter => "Enter",
            Key::Backspace => "Bksp",
            Key::Tab => "Tab",
            Key::BackTab => "Shift-Tab",
            Key::Esc => "Esc",
            Key::F1 => "F1",
        }
        .to_owned()
    }
}

impl KeyContext {
    pub fn bindings(self) -> impl Iterator<Item = &'static Binding> {
        BINDINGS
            .iter()
            .filter(move |binding| binding.contexts.contains(&self))
    }

    /// The bindings for a newcomer, ending with quit and help.
    pub fn main_bindings(self) -> impl Iterator<Item = &'static Binding> {
        self.bindings().filter(|binding| binding.is_main)
    }

    /// Every binding, in the pages that follow the help's first. A group starts
    /// a new page if it would not fit on the last one.
    pub fn help_pages(self) -> Vec<Vec<&'static Binding>> {
        let mut bindings: Vec<&Binding> = self.bindings().collect();
        bindings.sort_by_key(|binding| binding.group());
        let mut pages: Vec<Vec<&Binding>> = Vec::new();
        for group in bindings.chunk_by(|one, next| one.group() == next.group()) {
            match pages.last_mut() {
                Some(page) if page.len() + group.len() <= HELP_PAGE_ROWS => page.extend(group),
                _ => pages.push(group.to_vec()),
            }
        }
        pages
    }

    pub fn action(self, key: Key) -> Option<Action> {
        let mut groups = self.bindings().flat_map(|binding| binding.keys);
        groups
            .find(|(keys, _)| keys.contains(&key))
            .map(|&(_, action)| action)
    }
}

impl Binding {
    /// Every key, for the help: `+ = ↑ / - ↓`.
    pub fn label(&self, ascii: bool) -> String {
        self.digit_range().unwrap_or_else(|| {
            let names = |keys: &[Key]| {
                keys.iter()
                    .map(|key| key.name(ascii))
                    .collect::<Vec<String>>()
                    .join(" ")
            };
            self.keys
                .iter()
                .map(|(keys, _)| names(keys))
                .collect::<Vec<String>>()
                .join(" / ")
        })
    }

    /// The first key of each action, for the footer: `+/-`. Shift-Tab is left
    /// out to save room.
    pub fn short_label(&self, ascii: bool) -> String {
        self.digit_range().unwrap_or_else(|| {
            let firsts = self
                .keys
                .iter()
                .map(|(keys, _)| keys[0])
                .filter(|&key| key != Key::BackTab);
            firsts
                .map(|key| key.name(ascii))
                .collect::<Vec<String>>()
                .join("/")
        })
    }

    pub fn hint(&self, now: HintCondition) -> Option<Sentence> {
        let applies = |when: HintCondition| {
            when == HintCondition::Always
                || when == now
                || (when == HintCondition::Unfinished && now != HintCondition::Finished)
        };
        self.hints
            .iter()
            .find(|(when, _)| applies(*when))
            .map(|&(_, hint)| hint)
    }

    pub fn group(&self) -> HelpGroup {
        use Action::*;
        match self.keys[0].1 {
            NextStep | NextLine | PreviousLine | FinishCall | NextSyntax | NextAlgorithm
            | SelectCaller => HelpGroup::Code,
            NextBug | HideBug | Edit | Correct | EarlierProgram | Diagnose => HelpGroup::Bugs,
            NextPanel | Zoom | NextMode | NextLanguage | NextTheme => HelpGroup::View,
            Help | Cancel | Quit | Suspend | Repaint => HelpGroup::Other,
            _ => HelpGroup::Play,
        }
    }

    pub fn chooses_number(&self) -> bool {
        matches!(self.keys[0].1, Action::Disks(_) | Action::FewerDisks)
    }

    /// Whether the footer has it however little room there is. Without these, nobody finds the rest.
    pub fn is_always_hinted(&self) -> bool {
        self.is_main
            && matches!(
                self.keys[0].1,
                Action::Quit | Action::Help | Action::NextPanel | Action::NextMode
            )
    }

    /// `1-0`, for a binding that has a key for each digit.
    fn digit_range(&self) -> Option<String> {
        match self.keys {
            [(first, _), _, _, _, .., (last, _)] => {
                Some(format!("{}-{}", first[0].name(true), last[0].name(true)))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests;

/// Few enough for the help to fit the smallest window that 10 disks do.
const HELP_PAGE_ROWS: usize = 11;
