//! Steps 3 and 5 across the groups: which of them are the moves, and which are only said along the way.

use std::collections::HashSet;

use super::error::{Cause, Unreadable};
use super::group::{Group, SampleLine, groups};
use super::lexicon::Cue;
use super::naming::Naming;
use super::options::Options;
use super::pattern::{self, Pattern, overlap};
use super::remark;
use super::slots::Template;
use super::token::{Kind, Token, has, tokens};

/// A sample with this many moves of one wording may stop anywhere, so its counts are not exact.
const LONG: usize = 256;

/// All that is needed to read the rest of a list.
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
        let whole = SampleLine {
            number: first.number,
            tokens: tokens(&text, options.peg_names()),
            text,
            goes_on: false,
        };
        let is_sure =
            |form: &Form| options.pattern.is_some() || is_data || (form.found > 2 && form.is_directed);
        Ok(read(&[whole], Spread::AcrossLines).ok().flatten().filter(is_sure))
    }

    fn given(pattern: &Pattern, lines: &[SampleLine], spread: Spread, options: &Options) -> Option<Form> {
        let patterns = vec![pattern.clone()];
        let found: Vec<pattern::Match> = lines
            .iter()
            .flat_map(|line| pattern::matches(&patterns, &line.tokens, Kind::is_value))
            .take(1000)
            .collect();
        let labels: Vec<Kind> = found.iter().flat_map(|found| [found.from.kind, found.to.kind]).collect();
        let (naming, disks_from_zero) =
            (Naming::choose(&labels, options), counts_from_zero(found.iter().filter_map(|found| found.disk)));
        let spread = if spread == Spread::AcrossLines { spread } else { Spread::ManyToALine };
        let mut form = Form {
            patterns,
            naming,
            disks_from_zero,
            commentary: HashSet::new(),
            spread,
            found: found.len(),
            is_directed: true,
        };
        form.commentary = groups(lines, false, options)
            .into_iter()
            .filter(|group| form.is_commentary(group))
            .map(|group| group.shape)
            .collect();
        Some(form).filter(|form| form.found > 0)
    }

    fn inferred(lines: &[SampleLine], spread: Spread, options: &Options) -> Result<Option<Form>, Unreadable> {
        let groups = groups(lines, spread != Spread::OneToALine, options);
        let mut templates: Vec<Template<'_>> =
            groups.iter().take(500).filter_map(|group| Template::of(group, options)).collect();
        let rank = |template: &Template<'_>| {
            let (Template { fits, changes, is_directed, group, .. }, tokens) =
                (template, template.group.first());
            (
                *fits,
                group.len() > 1,
                !is_trace(template),
                *changes,
                *is_directed,
                group.len(),
                template.disk.is_some(),
                has(tokens, Cue::Move),
            )
        };
        // The earliest of the best, since a list's last line may well be a closing sentence.
        let Some(best) = (0..templates.len())
            .rev()
            .filter(|&index| templates[index].stands_alone)
            .max_by_key(|&index| rank(&templates[index]))
        else {
            return Ok(None);
        };
        let mut main = templates.remove(best);
        if let Some(doubt) = main.doubt.take().or(main.naming.is_ambiguous.then_some(Cause::AmbiguousLetters))
        {
            return Err(doubt.at(main.group.pieces[0].source()));
        }
        let Some(pattern) = main.pattern(options) else { return Ok(None) };
        let (wordings, rivals) = sort_out(&main, &pattern, &templates)?;

        let moves = || [&main].into_iter().chain(wordings.iter().copied());
        let disks = moves().filter_map(|template| Some(template.group.column(template.disk?))).flatten();
        let labels: Vec<Kind> = moves().flat_map(Template::routes).flat_map(<[Kind; 2]>::from).collect();
        let mut form = Form {
            patterns: moves().filter_map(|template| template.pattern(options)).collect(),
            naming: Naming::choose(&labels, options),
            disks_from_zero: counts_from_zero(disks.filter_map(Kind::number)),
            commentary: rivals.iter().map(|rival| rival.group.shape.clone()).collect(),
            spread,
            found: moves().map(|template| template.group.len()).sum(),
            is_directed: main.is_directed,
        };
        let others =
            groups.iter().filter(|group| moves().all(|template| template.group.shape != group.shape));
        let commentary: Vec<Vec<Kind>> =
            others.filter(|group| form.is_commentary(group)).map(|group| group.shape.clone()).collect();
        form.commentary.extend(commentary);
        Ok(Some(form))
    }

    /// It comes with every second or third move, and is not a move with a part missing.
    fn is_commentary(&self, group: &Group<'_>) -> bool {
        // Two runs have two headings, and two blank lines.
        let least = if group.shape.is_empty()
            || !remark::remarks(&group.pieces[0].line.text, group.first()).is_empty()
        {
            3
        } else {
            2
        };
        let changes = (0..group.shape.len()).any(|place| group.changes_at(place));
        let is_broken = |pattern: &Pattern| {
            let overlap = pattern.overlap(group.first(), |kind| self.naming.is_of_sort(kind));
            (changes && 3 * overlap >= 2 * pattern.len().max(group.shape.len()))
                || (overlap > 0 && has(group.first(), Cue::Nothing))
        };
        group.len() >= least && 3 * group.len() > self.found && !self.patterns.iter().any(is_broken)
    }
}

fn counts_from_zero(disks: impl Iterator<Item = u64>) -> bool {
    let (zeros, all) = disks.fold((0, 0), |(zeros, all), disk| (zeros + usize::from(disk == 0), all + 1));
    zeros > 0 && 4 * zeros >= all
}

/// A trace says so, or opens by counting down as the calls go deeper.
fn is_trace(template: &Template<'_>) -> bool {
    let Group { pieces, shape } = template.group;
    let counts_down = |place: usize| match &pieces[..] {
        [first, second, third, ..]
            if second.order == first.order + 1 && place != template.from && place != template.to =>
        {
            match [first, second, third].map(|piece| piece.tokens[place].kind.number()) {
                [Some(first @ ..32), Some(second), Some(third)] => {
                    first.checked_sub(1) == Some(second)
                        && third <= second
                        && (second <= 1 || third + 1 == second)
                }
                _ => false,
            }
        }
        _ => false,
    };
    has(pieces[0].tokens, Cue::Trace)
        || has(pieces[0].tokens, Cue::Prompt)
        || (0..shape.len()).any(counts_down)
}

type Templates<'t, 'a> = Vec<&'t Template<'a>>;

/// The other wordings of the moves, and the groups to pass over. Any other is left to fail as a broken move.
fn sort_out<'t, 'a>(
    main: &Template<'a>,
    pattern: &Pattern,
    others: &'t [Template<'a>],
) -> Result<(Templates<'t, 'a>, Templates<'t, 'a>), Unreadable> {
    let (start, end) = (main.group.pieces[0].order, main.group.pieces[main.group.len() - 1].order);
    let is_inside =
        |other: &Template<'_>| other.group.pieces.iter().any(|piece| (start..end).contains(&piece.order));
    let (mut candidates, mut rivals): (Templates<'t, 'a>, Templates<'t, 'a>) = Default::default();
    for other in others.iter().filter(|other| other.fits && other.doubt.is_none()) {
        let (tokens, is_alone) = (other.group.first(), other.group.len() == 1);
        let is_unlike = !main.naming.is_of_sort(tokens[other.from].kind)
            || (main.is_directed && !other.is_directed && !shares_words(main, other));
        let announces = has(tokens, Cue::Disks) && other.group.pieces[0].order < start;
        let is_echo = main.routes().eq(other.routes()) && !is_alone;
        if is_unlike
            || announces
            || is_echo
            || (is_trace(other) && !is_trace(main))
            || (!other.changes && other.group.len() > 2 && main.changes)
        {
            rivals.extend((!is_alone).then_some(other));
        } else if is_inside(other)
            || !is_alone
            || (other.stands_alone && main.disk.is_some() && other.disk.is_some() && !holds(pattern, tokens))
        {
            candidates.push(other);
        }
    }

    // The base case makes every other move, so its wording takes turns with all the rest.
    let mut order: Vec<(usize, bool)> = main.group.pieces.iter().map(|piece| (piece.order, true)).collect();
    order.extend(candidates.iter().flat_map(|other| &other.group.pieces).map(|piece| (piece.order, false)));
    order.sort_unstable();
    let take_turns = 5 * order.windows(2).filter(|two| two[0].1 != two[1].1).count() >= 4 * (order.len() - 1);

    let mut wordings: Templates<'t, 'a> = Vec::new();
    for other in candidates {
        let (own, theirs) = (main.group.len(), other.group.len());
        let is_worded = |template: &Template<'_>| {
            template.is_directed || template.group.shape.iter().any(|kind| kind.cue().is_some())
        };
        let arrows = |template: &Template<'_>| {
            template.group.shape.iter().filter(|&&kind| kind == Kind::Arrow).count()
        };
        let is_whole = other.is_directed == main.is_directed
            && arrows(other) <= arrows(main).max(1)
            && is_worded(other)
            && is_worded(main);
        let is_second_wording =
            take_turns && is_whole && (theirs < own || own > LONG || shares_words(main, other));
        // Otherwise only a word of noise differs, and neither group is a list by itself.
        let is_variant = core(main) == core(other)
            && 10 * own.abs_diff(theirs) > own
            && (theirs == 1 || !(own + 1).is_power_of_two());
        if is_second_wording
            || (is_variant && is_whole && other.stands_alone && main.disk.is_some() <= other.disk.is_some())
        {
            wordings.push(other);
        } else if theirs > 1 && has(main.group.first(), Cue::Move) && !has(other.group.first(), Cue::Move) {
            rivals.push(other);
        } else if theirs > 1 && is_inside(other) {
            return Err(Cause::TwoLists(other.group.pieces[0].source()).at(main.group.pieces[0].source()));
        }
    }
    Ok((wordings, rivals))
}

fn holds(pattern: &Pattern, tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|start| pattern.match_at(tokens, start, Kind::is_value).is_some())
}

/// From one peg to the other.
fn core<'t>(template: &'t Template<'_>) -> &'t [Kind] {
    &template.group.shape[template.from.min(template.to)..=template.from.max(template.to)]
}

fn shares_words(one: &Template<'_>, other: &Template<'_>) -> bool {
    let words = |template: &Template<'_>| -> Vec<Kind> {
        template.group.shape.iter().copied().filter(|kind| kind.cue().is_some()).collect()
    };
    let (one, other) = (words(one), words(other));
    2 * overlap(&one, &other, Kind::eq) >= one.len().max(other.len()).max(1)
}
