//! Every sentence that the program says, in each language side by side.
//!
//! A sentence is a method of [`Lang`], defined with the `sentences!` macro, so
//! one that lacks a language does not compile. Each file holds the sentences of
//! one screen or command. `encoding.rs` goes the other way, and reads users' text.
//!
//! Korean particles depend on the sound before them. The peg names (에이, 비,
//! 씨) all end in a vowel, and every number is followed by a counter (번 names
//! a disk, 회 counts moves, 개 counts things), so each particle here is fixed.
//! A name from a signature is followed by a noun, such as 값 or 기둥, for
//! the same reason.

/// Defines a method of [`Lang`] for each sentence. `en` and `ko` take the
/// arguments of `format!`.
macro_rules! sentences {
    ($($name:ident($($argument:ident: $kind:ty),*) { en($($en:tt)+) ko($($ko:tt)+) })*) => {
        impl $crate::i18n::Lang {
            $(pub fn $name(self, $($argument: $kind),*) -> String {
                match self {
                    Self::En => format!($($en)+),
                    Self::Ko => format!($($ko)+),
                }
            })*
        }
    };
}

pub(crate) use sentences;

mod assignment;
pub mod cells;
mod check;
mod command_line;
mod confinement;
mod debug;
mod diagnosis;
pub mod encoding;
mod exercise;
mod export;
mod facts;
mod grade;
mod gradebook;
mod help;
mod keys;
mod lesson;
mod loops;
mod narration;
mod notation;
mod practice;
mod predict;
mod screen;
mod second_class;
mod system;
mod what_if;

pub use cells::shortened;
pub use help::{ArgumentError, korean_help};
pub use notation::{grouped, korean_ro, printable, quotable};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    /// English
    #[default]
    En,
    /// Korean
    Ko,
}

/// A sentence that takes no arguments. Tables use this to name a sentence
/// before the language is known.
pub type Sentence = fn(Lang) -> String;

/// A sentence that was written before the language was known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Translated([String; Lang::ALL.len()]);

impl Translated {
    pub fn new(sentence: impl Fn(Lang) -> String) -> Translated {
        Translated(Lang::ALL.map(sentence))
    }

    pub fn of_some(sentence: impl Fn(Lang) -> Option<String>) -> Option<Translated> {
        sentence(Lang::En).map(|_| Translated::new(|lang| sentence(lang).unwrap_or_default()))
    }

    pub fn get(&self, lang: Lang) -> &str {
        &self.0[lang as usize]
    }
}

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::Ko];
}
