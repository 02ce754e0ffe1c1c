//! The form in which a program can be run at any size.

use std::ops::Range;

use itertools::Itertools;

use crate::puzzle::DiskCount;
use crate::runner::LineNumber;
use crate::runner::source::{Edit, SourceFile, Sources, TokenKind};

/// No more than this many literals are tried, one by one, as the number of
/// disks.
const MAX_LITERALS: usize = 5;
const PAUSES: [&str; 4] = ["sleep", "Sleep", "usleep", "delay"];

#[derive(Clone, Debug, Default)]
pub struct Form {
    pub start: Start,
    /// The places in the text that are filled in for each run.
    pub blanks: Vec<Blank>,
    /// The moves are seen in how three lists change, and not in the output.
    pub is_on_lists: bool,
}

/// How the recursion is set going.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    AsWritten,
    /// Each size is put in place of a number on this program line.
    Resized(LineNumber),
    /// It is given this input, with `{n}` in it.
    MoreInput(String),
    /// This call is made, with `{n}` in it.
    Called(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blank {
    file: usize,
    span: Range<usize>,
    line: LineNumber,
    filling: Filling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Filling {
    Size,
    /// The items of a list such as `[3, 2, 1]`.
    LargestFirst,
    SmallestFirst,
    /// The length of a pause, which becomes 0.
    NoPause,
}

impl Form {
    /// Whether it is run just as an assignment runs it, so that it can be held
    /// to the assignment's goal.
    pub fn is_plain(&self) -> bool {
        self.start == Start::AsWritten && !self.is_on_lists
    }

    pub fn edits(&self, disks: DiskCount) -> Vec<Edit> {
        self.blanks
            .iter()
            .map(|blank| blank.filled(disks))
            .collect()
    }

    pub fn with_pauses_kept(mut self) -> Form {
        self.blanks
            .retain(|blank| blank.filling != Filling::NoPause);
        self
    }

    /// The same form for a copy with these edits, which must not touch its
    /// blanks.
    pub fn after(&self, edits: &[Edit]) -> Form {
        let mut form = self.clone();
        for blank in &mut form.blanks {
            let earlier = edits
                .iter()
                .filter(|edit| edit.file == blank.file && edit.span.end <= blank.span.start);
            let added: usize = earlier.clone().map(|edit| edit.text.len()).sum();
            let removed: usize = earlier.map(|edit| edit.span.len()).sum();
            blank.span = blank.span.start + added - removed..blank.span.end + added - removed;
        }
        form
    }

    /// Each way in which a program's own number of disks may be written,
    /// likeliest first.
    pub fn resizings(&self, sources: &Sources, own: u32) -> Vec<Form> {
        let (numbers, towers): (Vec<Blank>, Vec<Blank>) = literals(sources, own)
            .into_iter()
            .partition(|blank| blank.filling == Filling::Size);
        let with_towers = |blanks: &[Blank]| [blanks, &towers].concat();
        // The last one is most often the one that the first call gets.
        let mut ways: Vec<Vec<Blank>> = numbers
            .chunks(1)
            .rev()
            .take(MAX_LITERALS)
            .map(with_towers)
            .collect();
        ways.extend([with_towers(&[]), with_towers(&numbers)]);
        let form = |blanks: Vec<Blank>| {
            Some(Form {
                start: Start::Resized(blanks.first()?.line),
                blanks: [&self.blanks[..], &blanks].concat(),
                is_on_lists: self.is_on_lists,
            })
        };
        ways.into_iter().dedup().filter_map(form).collect()
    }

    /// The program as it is written, but for its pauses. An animation that
    /// sleeps after each move would otherwise seem never to end.
    pub fn without_pauses(sources: &Sources) -> Form {
        let mut blanks: Vec<Blank> = Vec::new();
        for (index, file) in sources.files.iter().enumerate() {
            let own = |name: &str| file.functions.iter().any(|function| function.name == name);
            for name in (0..file.statements.len()).flat_map(|statement| file.calls_in(statement)) {
                if PAUSES.contains(&file.word(name))
                    && !own(file.word(name))
                    && let [length] = &file.items(name + 1)[..]
                {
                    blanks.push(Blank::new(index, file, length, Filling::NoPause));
                }
            }
        }
        Form {
            blanks,
            ..Form::default()
        }
    }
}

impl Blank {
    fn new(index: usize, file: &SourceFile, tokens: &Range<usize>, filling: Filling) -> Blank {
        let line = file.lines_before + file.tokens[tokens.start].line;
        Blank {
            file: index,
            span: file.span(tokens),
            line,
            filling,
        }
    }

    fn filled(&self, disks: DiskCount) -> Edit {
        let text = match self.filling {
            Filling::Size => disks.to_string(),
            Filling::LargestFirst => (1..=disks.get()).rev().join(", "),
            Filling::SmallestFirst => (1..=disks.get()).join(", "),
            Filling::NoPause => "0".to_owned(),
        };
        Edit {
            file: self.file,
            span: self.span.clone(),
            text,
        }
    }
}

/// Where the number `own`, or a whole tower of that height, is written outside
/// the recursion.
fn literals(sources: &Sources, own: u32) -> Vec<Blank> {
    let mut blanks: Vec<Blank> = Vec::new();
    for (index, file) in sources.files.iter().enumerate() {
        for (number, statement) in file.statements.iter().enumerate() {
            if file
                .function_around(number)
                .is_some_and(|function| sources.is_recursive(file, function))
            {
                continue;
            }
            let mut next = statement.tokens.start;
            while next < statement.tokens.end {
                let is_own = file.tokens[next].kind == TokenKind::Number
                    && file.word(next).parse() == Ok(own);
                let found =
                    tower_at(file, next, own).or(is_own.then_some((next..next + 1, Filling::Size)));
                next += 1;
                if let Some((tokens, filling)) = found {
                    blanks.push(Blank::new(index, file, &tokens, filling));
                    next = tokens.end;
                }
            }
        }
    }
    blanks
}

/// The items of the list that opens at this token, if they are the disks of a
/// tower.
fn tower_at(file: &SourceFile, open: usize, own: u32) -> Option<(Range<usize>, Filling)> {
    if !["[", "{"].contains(&file.word(open)) || own < 2 {
        return None;
    }
    let items = file.items(open);
    let numbers = || {
        items
            .iter()
            .map(|item| file.text[file.span(item)].parse::<u32>().ok())
    };
    let filling = if numbers().eq((1..=own).rev().map(Some)) {
        Filling::LargestFirst
    } else if numbers().eq((1..=own).map(Some)) {
        Filling::SmallestFirst
    } else {
        return None;
    };
    Some((items.first()?.start..items.last()?.end, filling))
}
