//! Step 5: the format that the sample has shown, by which the rest of the list
//! is read.

use itertools::Itertools;

use super::candidate::Candidate;
use super::choose_moves;
use super::error::Unreadable;
use super::group::{ShapeGroup, groups};
use super::lexicon::TokenKind;
use super::line::{Line, Shape};
use super::naming::PegNames;
use super::options::Options;
use super::pattern::{Element, Pattern, matches, overlap};
use super::remark::remarks;
use super::slots::share;
use crate::movelist::Attempt;
use crate::puzzle::{Disk, Peg};

#[derive(Clone, Debug, Default)]
pub struct ListFormat {
    pub patterns: Vec<Pattern>,
    pub naming: PegNames,
    /// The pegs' names, if each has two.
    pub double_names: Option<[String; 3]>,
    pub disks_from_zero: bool,
    pub boards_from_zero: bool,
    /// The shapes of lines that come regularly and are not moves, such as a
    /// trace of the calls.
    pub commentary: Vec<Shape>,
    /// The shapes of such lines that are rare enough to be the headings of
    /// runs.
    pub headings: Vec<Shape>,
    pub layout: MoveLayout,
    /// How many moves the sample has.
    pub found: usize,
    /// A word or an arrow says which peg is the source, so these are certainly
    /// moves.
    pub is_directed: bool,
    /// The sample has more than one pair of pegs.
    pub pegs_change: bool,
    /// The pattern came from `--pattern`.
    pub is_given: bool,
}

/// How the moves are laid out over the lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveLayout {
    OneToALine,
    ManyToALine,
    /// A move takes several lines, as in indented JSON.
    AcrossLines,
    /// There are only boards, and no pattern.
    #[default]
    Boards,
}

impl ListFormat {
    /// The format of these lines. `None` if they have no moves that are laid
    /// out this way.
    pub fn of(
        lines: &[Line<'_>],
        layout: MoveLayout,
        options: &Options,
    ) -> Result<Option<ListFormat>, Unreadable> {
        let is_given = options.pattern.is_some();
        let groups = groups(
            lines,
            layout != MoveLayout::OneToALine && !is_given,
            options,
        );
        let mut format = ListFormat {
            layout,
            is_given,
            is_directed: true,
            ..ListFormat::default()
        };
        let mut pegs: Vec<TokenKind> = Vec::new();
        let mut disks: Vec<TokenKind> = Vec::new();
        let mut commentary_groups: Vec<&ShapeGroup<'_>> = Vec::new();
        if let Some(pattern) = &options.pattern {
            format.patterns.push(pattern.clone());
            for found in lines
                .iter()
                .flat_map(|line| matches(&format.patterns, line.tokens, &TokenKind::is_value))
            {
                pegs.extend(found.pegs.map(|peg| peg.kind));
                disks.extend(found.disk.map(|disk| disk.kind));
            }
            format.found = pegs.len() / 2;
        } else {
            let candidates = groups
                .iter()
                .take(500)
                .filter_map(|group| Candidate::of(group, options));
            let [moves, commentary] = choose_moves::choose(candidates.collect())?;
            commentary_groups.extend(commentary.iter().map(|rival| rival.group));
            for candidate in moves {
                format.patterns.extend(candidate.pattern(options));
                format.found += candidate.group.len();
                format.is_directed = candidate.is_directed;
                pegs.extend(candidate.routes());
                disks.extend(
                    candidate
                        .disk
                        .into_iter()
                        .flat_map(|place| candidate.group.column(place)),
                );
            }
        }
        format.pegs_change = !pegs.chunks(2).all_equal();
        format.naming = PegNames::choose(&pegs, options).0;
        format.disks_from_zero =
            share(disks.iter().map(|&disk| disk == TokenKind::Number(0))) >= 0.25;
        Ok(Some(format.with_commentary(&groups, commentary_groups))
            .filter(|format| format.found > 0 && !format.patterns.is_empty()))
    }

    pub fn of_boards(lines: &[Line<'_>], found: usize, options: &Options) -> ListFormat {
        ListFormat {
            found,
            ..ListFormat::default()
        }
        .with_commentary(&groups(lines, false, options), Vec::new())
    }

    fn with_commentary<'a>(
        mut self,
        groups: &'a [ShapeGroup<'a>],
        mut commentary_groups: Vec<&'a ShapeGroup<'a>>,
    ) -> ListFormat {
        commentary_groups.extend(groups.iter().filter(|group| self.is_commentary(group)));
        for group in commentary_groups {
            let is_rare = 3 * group.len() <= self.found || (group.len() < 3 && self.found > 3);
            let shapes = if is_rare {
                &mut self.headings
            } else {
                &mut self.commentary
            };
            shapes.push(group.first.shape());
        }
        self
    }

    /// Whether a group is commentary. It must come at least once for every
    /// three moves, and must not be a move, even one with a part missing.
    fn is_commentary(&self, group @ &ShapeGroup { first, .. }: &ShapeGroup<'_>) -> bool {
        let changes = (0..first.len()).any(|place| group.changes_at(place));
        let is_move = |Pattern { elements, .. }: &Pattern| {
            let shared = self.overlap(elements, first);
            let most = elements.len().max(first.len());
            shared == most
                || (shared > 0 && first.has(TokenKind::Nothing))
                || (changes && 3 * shared >= 2 * most)
        };
        // An output with two runs has two headings and two blank lines, so those need
        // three to count.
        let least = if first.len() == 0 || !remarks(first).is_empty() {
            3
        } else {
            2
        };
        group.len() >= least && 3 * group.len() > self.found && !self.patterns.iter().any(is_move)
    }

    /// A move with these pegs and this disk number. `None` if no disk has that
    /// number.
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

    /// How many of a line's tokens fit a pattern's elements, in order.
    pub fn overlap(&self, elements: &[Element], line: Line<'_>) -> usize {
        let is_peg = |kind: TokenKind| self.naming.is_like(kind);
        overlap(elements, line.tokens, |element, token| {
            element.takes(token, &is_peg)
        })
    }
}
