//! Step 5: what a sample has shown, in a form that the rest of the list can be read by.

use std::collections::HashSet;

use super::error::Unreadable;
use super::group::{Group, SampleLine, groups};
use super::lexicon::Cue;
use super::naming::Naming;
use super::options::Options;
use super::pattern::{self, Match, Pattern};
use super::remark;
use super::rivals::{self, Relation};
use super::slots::share;
use super::template::Template;
use super::token::{Kind, has};

#[derive(Clone, Debug)]
pub struct Form {
    pub patterns: Vec<Pattern>,
    pub naming: Naming,
    pub disks_from_zero: bool,
    /// The shapes of lines that keep coming and are not moves, such as a trace.
    pub commentary: HashSet<Vec<Kind>>,
    pub spread: Spread,
    /// How many moves the sample has, and whether their wording leaves no doubt that they are moves.
    pub found: usize,
    pub is_directed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    OneToALine,
    ManyToALine,
    /// A move takes several lines, as in indented JSON.
    AcrossLines,
}

impl Form {
    /// Nothing if the sample has no moves.
    pub fn of(lines: &[SampleLine], options: &Options) -> Result<Option<Form>, Unreadable> {
        let read = |lines: &[SampleLine], spread: Spread| match &options.pattern {
            Some(pattern) => Ok(Form::given(pattern, lines, spread, options)),
            None => Form::inferred(lines, spread, options),
        };
        let by_line = read(lines, Spread::OneToALine)?;
        if by_line.as_ref().is_some_and(|form| form.found > 2) {
            return Ok(by_line);
        }
        let best =
            [read(lines, Spread::ManyToALine)?, by_line].into_iter().flatten().max_by_key(|form| form.found);
        let Some(first) = lines.first().filter(|_| lines.len() > 1 && best.is_none()) else {
            return Ok(best);
        };
        let text = lines.iter().take(2000).map(|line| line.text.as_str()).collect::<Vec<&str>>().join("\n");
        let is_data = text.trim_start().starts_with(['[', '{']);
        let whole = SampleLine::new(first.number, text, false, options);
        let is_sure =
            |form: &Form| options.pattern.is_some() || is_data || (form.found > 2 && form.is_directed);
        Ok(read(&[whole], Spread::AcrossLines).ok().flatten().filter(is_sure))
    }

    fn given(pattern: &Pattern, lines: &[SampleLine], spread: Spread, options: &Options) -> Option<Form> {
        let patterns = vec![pattern.clone()];
        let matches = lines.iter().flat_map(|line| pattern::matches(&patterns, &line.tokens, Kind::is_value));
        let found: Vec<Match> = matches.take(1000).collect();
        let pegs = found.iter().flat_map(|found| [found.from.kind, found.to.kind]).collect();
        let disks = found.iter().filter_map(|found| Some(found.disk?.kind)).collect();
        let spread = if spread == Spread::AcrossLines { spread } else { Spread::ManyToALine };
        let mut form =
            Form { is_directed: true, ..Form::new(patterns, [pegs, disks], spread, found.len(), options) };
        form.note_commentary(groups(lines, false, options).iter());
        Some(form).filter(|form| form.found > 0)
    }

    fn inferred(lines: &[SampleLine], spread: Spread, options: &Options) -> Result<Option<Form>, Unreadable> {
        let groups = groups(lines, spread != Spread::OneToALine, options);
        let mut others: Vec<Template<'_>> =
            groups.iter().take(500).filter_map(|group| Template::of(group, options)).collect();
        let Some(mut main) = rivals::main_group(&others).map(|best| others.remove(best)) else {
            return Ok(None);
        };
        if let Some(doubt) = main.doubt.take() {
            return Err(doubt.at(main.group.pieces[0].source()));
        }
        let relations = rivals::relations(&main, &others)?;
        let related = |wanted: Relation| {
            others.iter().zip(&relations).filter(move |(_, own)| **own == wanted).map(|(other, _)| other)
        };
        let moves: Vec<&Template<'_>> = [&main].into_iter().chain(related(Relation::Wording)).collect();

        let patterns: Vec<Pattern> = moves.iter().filter_map(|template| template.pattern(options)).collect();
        let pegs = moves.iter().flat_map(|template| template.routes()).flatten().collect();
        let disks = moves
            .iter()
            .filter_map(|template| Some(template.group.column(template.disk?)))
            .flatten()
            .collect();
        let found = moves.iter().map(|template| template.group.len()).sum();
        let mut form = Form {
            is_directed: main.pegs.are_directed,
            ..Form::new(patterns, [pegs, disks], spread, found, options)
        };
        form.commentary.extend(related(Relation::Commentary).map(|rival| rival.group.shape.clone()));
        form.note_commentary(
            groups.iter().filter(|group| moves.iter().all(|template| template.group.shape != group.shape)),
        );
        Ok(Some(form).filter(|form| !form.patterns.is_empty()))
    }

    fn new(
        patterns: Vec<Pattern>,
        [pegs, disks]: [Vec<Kind>; 2],
        spread: Spread,
        found: usize,
        options: &Options,
    ) -> Form {
        let (naming, commentary) = (Naming::choose(&pegs, options), HashSet::new());
        let disks_from_zero = share(disks.iter().map(|&disk| disk == Kind::Number(0))) >= 0.25;
        Form { patterns, naming, disks_from_zero, commentary, spread, found, is_directed: false }
    }

    /// Commentary comes with every second or third move, and is not a move with a part missing.
    fn note_commentary<'a>(&mut self, groups: impl Iterator<Item = &'a Group<'a>>) {
        for group in groups.filter(|group| group.len() > 1 && 3 * group.len() > self.found) {
            // Two runs have two headings, and two blank lines.
            let could_part_runs = group.shape.is_empty()
                || !remark::remarks(&group.pieces[0].line.text, group.first()).is_empty();
            let changes = (0..group.shape.len()).any(|place| group.changes_at(place));
            let is_broken = |pattern: &Pattern| match pattern
                .overlap(group.first(), |kind| self.naming.is_of_sort(kind))
            {
                0 => false,
                shared => {
                    has(group.first(), Cue::Nothing)
                        || (changes && 3 * shared >= 2 * pattern.len().max(group.shape.len()))
                }
            };
            if (group.len() > 2 || !could_part_runs) && !self.patterns.iter().any(is_broken) {
                self.commentary.insert(group.shape.clone());
            }
        }
    }
}
