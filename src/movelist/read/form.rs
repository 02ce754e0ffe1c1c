//! Step 5: what a sample has shown, in a form that the rest of the list can be read by.

use super::error::Unreadable;
use super::group::{Group, groups};
use super::lexicon::Kind;
use super::line::{Line, Shape};
use super::naming::Naming;
use super::options::Options;
use super::pattern::{Element, Pattern, matches, overlap};
use super::remark::remarks;
use super::rivals;
use super::slots::share;
use super::template::Template;
use crate::movelist::Attempt;
use crate::puzzle::{Disk, Peg};

#[derive(Clone, Debug, Default)]
pub struct Form {
    pub patterns: Vec<Pattern>,
    pub naming: Naming,
    pub disks_from_zero: bool,
    pub boards_from_zero: bool,
    /// Lines that keep coming and are not moves, such as a trace.
    pub commentary: Vec<Shape>,
    /// Such lines that are rare enough to be the headings of runs.
    pub headings: Vec<Shape>,
    pub spread: Spread,
    /// How many moves the sample has, and whether their wording leaves no doubt that they are
    /// moves.
    pub found: usize,
    pub is_directed: bool,
    /// `--pattern` gave it.
    pub is_given: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spread {
    OneToALine,
    ManyToALine,
    /// A move takes several lines, as in indented JSON.
    AcrossLines,
    /// There are only boards, and no pattern.
    #[default]
    Boards,
}

impl Form {
    /// Nothing if the lines have no moves that are spread so.
    pub fn of(
        lines: &[Line<'_>],
        spread: Spread,
        options: &Options,
    ) -> Result<Option<Form>, Unreadable> {
        let is_given = options.pattern.is_some();
        let groups = groups(lines, spread != Spread::OneToALine && !is_given, options);
        let mut form = Form {
            spread,
            is_given,
            is_directed: true,
            ..Form::default()
        };
        let (mut pegs, mut disks, mut rivals): (Vec<Kind>, Vec<Kind>, Vec<&Group<'_>>) =
            Default::default();
        if let Some(pattern) = &options.pattern {
            form.patterns.push(pattern.clone());
            for found in lines
                .iter()
                .flat_map(|line| matches(&form.patterns, line.tokens, &Kind::is_value))
            {
                pegs.extend(found.pegs.map(|peg| peg.kind));
                disks.extend(found.disk.map(|disk| disk.kind));
            }
            form.found = pegs.len() / 2;
        } else {
            let templates = groups
                .iter()
                .take(500)
                .filter_map(|group| Template::of(group, options));
            let [moves, commentary] = rivals::choose(templates.collect())?;
            rivals.extend(commentary.iter().map(|rival| rival.group));
            for template in moves {
                form.patterns.extend(template.pattern(options));
                (form.found, form.is_directed) =
                    (form.found + template.group.len(), template.is_directed);
                pegs.extend(template.routes());
                disks.extend(
                    template
                        .disk
                        .into_iter()
                        .flat_map(|place| template.group.column(place)),
                );
            }
        }
        form.naming = Naming::choose(&pegs, options).0;
        form.disks_from_zero = share(disks.iter().map(|&disk| disk == Kind::Number(0))) >= 0.25;
        Ok(Some(form.with_commentary(&groups, rivals))
            .filter(|form| form.found > 0 && !form.patterns.is_empty()))
    }

    pub fn of_boards(lines: &[Line<'_>], found: usize, options: &Options) -> Form {
        Form {
            found,
            ..Form::default()
        }
        .with_commentary(&groups(lines, false, options), Vec::new())
    }

    fn with_commentary<'a>(
        mut self,
        groups: &'a [Group<'a>],
        mut rivals: Vec<&'a Group<'a>>,
    ) -> Form {
        rivals.extend(groups.iter().filter(|group| self.is_commentary(group)));
        for group in rivals {
            let is_rare = 3 * group.len() <= self.found || (group.len() < 3 && self.found > 3);
            if is_rare {
                &mut self.headings
            } else {
                &mut self.commentary
            }
            .push(group.first.shape());
        }
        self
    }

    /// Commentary comes with every second or third move, and is not a move, even one with a part
    /// missing.
    fn is_commentary(&self, group @ &Group { first, .. }: &Group<'_>) -> bool {
        let changes = (0..first.len()).any(|place| group.changes_at(place));
        let is_move = |Pattern { elements, .. }: &Pattern| {
            let (shared, most) = (
                self.overlap(elements, first),
                elements.len().max(first.len()),
            );
            shared == most
                || (shared > 0 && first.has(Kind::Nothing))
                || (changes && 3 * shared >= 2 * most)
        };
        // Two runs have two headings, and two blank lines.
        let least = if first.len() == 0 || !remarks(first).is_empty() {
            3
        } else {
            2
        };
        group.len() >= least && 3 * group.len() > self.found && !self.patterns.iter().any(is_move)
    }

    /// Nothing if the number is no disk's.
    pub fn attempt(&self, [from, to]: [Peg; 2], disk: Option<u64>) -> Option<Attempt> {
        let Some(disk) = disk else {
            return Some(Attempt {
                disk: None,
                from,
                to,
            });
        };
        let disk = Disk::new(
            u8::try_from(disk)
                .ok()?
                .checked_add(self.disks_from_zero.into())?,
        )?;
        Some(Attempt {
            disk: Some(disk),
            from,
            to,
        })
    }

    /// How many of a line's tokens fit the elements, in order.
    pub fn overlap(&self, elements: &[Element], line: Line<'_>) -> usize {
        let is_peg = |kind: Kind| self.naming.is_like(kind);
        overlap(elements, line.tokens, |element, token| {
            element.takes(token, &is_peg)
        })
    }
}
