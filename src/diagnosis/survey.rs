//! Finds the form in which a program's recursion can be run at any size, by
//! trying each.

use std::rc::Rc;
use std::sync::atomic::AtomicBool;

use itertools::Itertools;

use super::form::{Form, Start};
use super::guessed_calls::guessed_calls;
use super::observation::{MovesSeen, Observation, compare};
use super::probe::Probe;
use super::subject::{SMALL_SIZE, Subject, TELLING_SIZE, unless_stopped};
use super::trial::{Prepared, Trial};
use super::{peg_names, puzzle_signs};
use crate::movelist::read::Options;
use crate::puzzle::DiskCount;
use crate::runner::source::Sources;
use crate::runner::{
    BuiltProgram, FinishedRun, GivenInput, RunFailure, RunOptions, Submission, TRIAL_DISKS,
};

/// What programs ask for besides the number: the pegs' names, a choice from a
/// menu, or the user's name.
const MORE_INPUT: [&str; 7] = [
    "{n}\nA B C\n",
    "{n}\nA\nB\nC\n",
    "{n}\n1 3 2\n",
    "{n}\n1\n3\n2\n",
    "1\n{n}\n",
    "A\nB\nC\n{n}\n",
    "y\n{n}\nn\n",
];

/// All that a survey found out. It holds until the file is changed.
#[derive(Clone, Debug)]
pub struct Approach {
    pub form: Form,
    /// The user's options, and the program's own names for the pegs if it needs
    /// them.
    pub reading: Options,
    /// The number of disks that the program sets out to move, whatever it is
    /// given.
    pub own_size: Option<u32>,
    /// That is only the first of several towers, so nothing can be said of
    /// "its" size.
    pub has_several_towers: bool,
    /// A function that would start the recursion, but that nothing calls.
    pub never_called: Option<String>,
}

pub struct Survey<'a> {
    pub submission: Submission,
    /// The program just as it was handed in.
    pub written: Result<Subject<'a>, RunFailure>,
    /// The program in the form that was found, if there is one.
    pub subject: Option<Subject<'a>>,
    pub approach: Approach,
    options: &'a RunOptions,
    is_cancelled: &'a AtomicBool,
}

impl<'a> Survey<'a> {
    pub fn of(prepared: Prepared<'a>, trial: &Trial<'a>) -> Result<Survey<'a>, RunFailure> {
        let reads_input = prepared.reads_input;
        let mut survey = Survey::new(prepared, trial);
        match survey.written.clone() {
            Ok(written) => survey.search(written, reads_input)?,
            Err(_) => survey.search_without_main()?,
        }
        Ok(survey)
    }

    /// A survey of a file that has been surveyed before.
    pub fn again(
        prepared: Prepared<'a>,
        trial: &Trial<'a>,
        approach: Approach,
    ) -> Result<Survey<'a>, RunFailure> {
        let mut survey = Survey::new(prepared, trial);
        survey.read_with(approach.reading.clone());
        survey.subject = survey.in_form(approach.form.clone())?;
        Ok(Survey { approach, ..survey })
    }

    pub fn new(prepared: Prepared<'a>, trial: &Trial<'a>) -> Survey<'a> {
        let reading = trial.reading.clone();
        let written = prepared
            .built
            .map(|program| Subject::new(Rc::new(program), Form::default(), reading.clone()));
        if let (Ok(written), Some(run)) = (&written, prepared.trial_run) {
            written.remember(TRIAL_DISKS, run);
        }
        Survey {
            submission: prepared.submission,
            subject: written.clone().ok(),
            written,
            approach: Approach {
                form: Form::default(),
                reading,
                own_size: None,
                has_several_towers: false,
                never_called: None,
            },
            options: trial.options,
            is_cancelled: trial.is_cancelled,
        }
    }

    fn choose(&mut self, subject: Subject<'a>) {
        self.approach.form = subject.form.clone();
        self.subject = Some(subject);
    }

    fn read_with(&mut self, reading: Options) {
        if let Ok(written) = &mut self.written {
            written.reading = reading.clone();
        }
        self.approach.reading = reading;
    }

    /// The user has said how it is to be started, so no other way is tried.
    fn is_start_given(&self) -> bool {
        self.options.call.is_some() || matches!(self.options.input, Some(GivenInput::Bytes(_)))
    }

    /// `None` if it does not build in that form.
    fn in_form(&self, form: Form) -> Result<Option<Subject<'a>>, RunFailure> {
        let program = match (&form.start, &self.written) {
            (Start::Called(call), _) => {
                let options = RunOptions {
                    call: Some(call.clone()),
                    ..self.options.clone()
                };
                let build = || {
                    let mut program =
                        BuiltProgram::new(&self.submission, &options, self.is_cancelled)?;
                    // This gives it the neighbours that it asks for.
                    let _: FinishedRun = program.trial_run()?;
                    Ok(program)
                };
                unless_stopped(build())?
            }
            (Start::MoreInput(input), Ok(written)) => Some(
                written
                    .program
                    .with_input(GivenInput::Template(input.clone())),
            ),
            (_, written) => return Ok(written.as_ref().ok().map(|written| written.in_form(form))),
        };
        Ok(program
            .map(|program| Subject::new(Rc::new(program), form, self.approach.reading.clone())))
    }

    fn search_without_main(&mut self) -> Result<(), RunFailure> {
        let sources = Sources::of_entry(&self.submission);
        let has_main = sources
            .functions()
            .any(|(_, function)| function.name == "main");
        if has_main || self.is_start_given() || self.options.command.is_some() {
            return Ok(());
        }
        let forms = calls(&sources, &Form::without_pauses(&sources));
        self.choose_best(forms, true).map(drop)
    }

    fn search(&mut self, written: Subject<'a>, reads_input: bool) -> Result<(), RunFailure> {
        let sources = &*written.program.sources.clone();
        let mut plain = written.in_form(Form::without_pauses(sources));
        self.choose(plain.clone());
        let Some(program) = unless_stopped(plain.at_size(TRIAL_DISKS))? else {
            return Ok(());
        };
        let observe = |plain: &Subject<'a>| -> Result<[Observation; 2], RunFailure> {
            Ok([
                plain.observe_copy(&program, TRIAL_DISKS, None)?,
                plain.observe_copy(&program, TELLING_SIZE, None)?,
            ])
        };
        let follows_size = |[two, three]: &[Observation; 2]| {
            let shared = two.moves.len().min(three.moves.len());
            let shorter = if two.moves.len() == shared {
                two
            } else {
                three
            };
            // Runs that were cut off may differ only in where that was.
            let ends_sooner = two.moves.len() != three.moves.len() && shorter.failure.is_none();
            three.has_moves() && (ends_sooner || two.moves[..shared] != three.moves[..shared])
        };
        let mut seen = observe(&plain)?;
        if follows_size(&seen)
            || seen[0]
                .failure
                .as_ref()
                .is_some_and(RunFailure::is_obstacle)
        {
            return Ok(());
        }

        let mut probe = Probe::of(&program, TRIAL_DISKS, &plain.reading)?;
        if !seen[1].has_moves()
            && let Some(reading) = peg_names::from_arguments(&probe, &plain.reading)
        {
            let mut named = plain.clone();
            named.reading = reading.clone();
            let seen_by_name = observe(&named)?;
            if seen_by_name[1].has_moves() {
                self.read_with(reading);
                (plain, seen, probe.on_lists) = (named, seen_by_name, None);
            }
        }
        plain.form.is_on_lists = probe.on_lists.is_some();
        self.choose(plain.clone());
        let has_moves = seen[1].has_moves() || probe.on_lists.is_some();
        let is_puzzle = has_moves
            || puzzle_signs::is_named(sources, &plain.reading)
            || puzzle_signs::has_the_shape(sources);
        if follows_size(&seen)
            || self.options.call.is_some()
            || (!is_puzzle && probe.first_call.is_some())
        {
            return Ok(());
        }

        // A recursion with no pegs and no moves is about something else.
        if has_moves
            || probe
                .first_call
                .as_ref()
                .is_some_and(|arguments| arguments.len() >= 3)
        {
            self.approach.own_size =
                own_size(&program, &probe, &seen[1], &plain.reading, reads_input)?;
        }
        let has_several_towers = self.approach.own_size.is_some() && probe.has_several_towers;
        self.approach.has_several_towers = has_several_towers;
        if self.is_start_given() || (has_moves && self.approach.own_size.is_none()) {
            return Ok(());
        }
        if probe.is_recorded && probe.first_call.is_none() {
            self.approach.never_called = never_called(sources, &probe);
        }
        let resizings = self
            .approach
            .own_size
            .filter(|_| !has_several_towers)
            .map_or(Vec::new(), |own| plain.form.resizings(sources, own));
        let mut forms = resizings.clone();
        if reads_input && self.approach.own_size.is_none() {
            let with_input = |input: &str| Form {
                start: Start::MoreInput(input.to_owned()),
                ..plain.form.clone()
            };
            forms.extend(MORE_INPUT.map(with_input));
        }
        // A recursion that the program has been seen to use wrongly is not rescued by a
        // call of ours.
        let is_seen_wrong = self.is_wrong_at_own_size(&plain)?;
        if self.options.command.is_none()
            && !is_seen_wrong
            && (probe.first_call.is_some() || !has_moves)
        {
            forms.extend(calls(sources, &plain.form));
        }
        if !self.choose_best(
            forms,
            has_several_towers || (probe.first_call.is_none() && !has_moves),
        )? {
            self.choose_resizing(resizings)?;
        }
        Ok(())
    }

    pub fn is_wrong_at_own_size(&self, plain: &Subject<'a>) -> Result<bool, RunFailure> {
        let own = self
            .approach
            .own_size
            .and_then(|own| DiskCount::new(own.try_into().ok()?));
        let limit = if plain.form.is_on_lists { 6 } else { 12 };
        let Some(own) = own.filter(|own| own.get() <= limit && !self.approach.has_several_towers)
        else {
            return Ok(false);
        };
        let Some(seen) = unless_stopped(plain.observe(own))? else {
            return Ok(false);
        };
        // More moves after a whole solution may be another demonstration.
        let is_solved = seen.seen.good_moves() as u128 == own.fewest_moves();
        Ok((seen.has_moves() && !is_solved) || seen.failure == Some(RunFailure::Overflow))
    }

    /// Chooses the first form in which the moves are right, and returns whether
    /// there is one. Failing that, and if `takes_any`, it chooses the form
    /// that gets furthest.
    fn choose_best(&mut self, forms: Vec<Form>, takes_any: bool) -> Result<bool, RunFailure> {
        // The program's own size would be right with any number changed, or none.
        let disks = if self.approach.own_size == Some(TELLING_SIZE.get().into()) {
            SMALL_SIZE
        } else {
            TELLING_SIZE
        };
        let mut best: Option<(usize, bool, bool)> = None;
        for form in forms {
            let Some(mut subject) = self.in_form(form)? else {
                continue;
            };
            let Some(mut seen) = unless_stopped(subject.observe(disks))? else {
                continue;
            };
            let is_called = matches!(subject.form.start, Start::Called(_));
            if is_called && !seen.has_moves() {
                let mut on_lists = subject.clone();
                on_lists.form.is_on_lists = true;
                if let Some(listed) =
                    unless_stopped(on_lists.observe(disks))?.filter(Observation::has_moves)
                {
                    (subject, seen) = (on_lists, listed);
                }
            }
            if seen.is_right() {
                self.choose(subject);
                return Ok(true);
            }
            let progress = (
                seen.seen.good_moves(),
                seen.has_moves(),
                seen.failure.is_none(),
            );
            if takes_any && (is_called || seen.has_moves()) && Some(progress) > best {
                best = Some(progress);
                self.choose(subject);
            }
        }
        Ok(false)
    }

    /// For a wrong program, chooses the literal that changes what its first
    /// call is given.
    fn choose_resizing(&mut self, resizings: Vec<Form>) -> Result<(), RunFailure> {
        let disks = if self.approach.own_size == Some(TRIAL_DISKS.get().into()) {
            TELLING_SIZE
        } else {
            TRIAL_DISKS
        };
        for form in resizings {
            let Some(subject) = self.in_form(form)? else {
                continue;
            };
            let Some(copy) = unless_stopped(subject.at_size(disks))? else {
                continue;
            };
            let probe = Probe::of(&copy, disks, &subject.reading)?;
            if probe.disks() == Some(disks.get().into())
                && probe.on_lists.is_none_or(|tower| tower == disks)
            {
                self.choose(subject);
                break;
            }
        }
        Ok(())
    }
}

fn calls(sources: &Sources, plain: &Form) -> Vec<Form> {
    let form = |call: String| Form {
        start: Start::Called(call),
        is_on_lists: false,
        blanks: plain.blanks.clone(),
    };
    guessed_calls(sources).into_iter().map(form).collect()
}

/// The number of disks that a program sets out to move, if that is the same
/// whatever it is given.
fn own_size(
    program: &BuiltProgram<'_>,
    probe: &Probe,
    seen: &Observation,
    reading: &Options,
    reads_input: bool,
) -> Result<Option<u32>, RunFailure> {
    let Some(own) = probe.disks() else {
        // Only its moves can tell. A single one may be an early return, from any size.
        let own = (seen.moves.len() + 1).ilog2();
        let tower = DiskCount::new(own as u8).map(|disks| reading.tower.with_disks(disks));
        let is_solution =
            tower.is_some_and(|tower| matches!(compare(&seen.moves, tower), MovesSeen::Right(_)));
        let is_whole_tower = own > 1 && seen.moves.len() + 1 == 1 << own;
        return Ok((is_whole_tower || (is_solution && !reads_input)).then_some(own));
    };
    let may_follow = probe.has_read || reads_input || own <= 3;
    let follows = may_follow && Probe::of(program, TELLING_SIZE, reading)?.disks() != Some(own);
    // It may count from 0, and so be given one less than the number of disks that
    // it names.
    let named = seen
        .moves
        .iter()
        .filter_map(|made| made.disk)
        .max()
        .map(|largest| u32::from(largest.and_smaller().get()));
    let is_from_zero = named == Some(own + 1)
        && seen
            .format
            .as_ref()
            .is_some_and(|format| !format.disks_from_zero)
        && seen.moves.len() + 1 == 2 << own;
    let own = own + u32::from(is_from_zero);
    // A count of 0 is most likely a number that could not be read.
    Ok((!follows && own > 0).then_some(own))
}

/// A function that starts the recursion, and that neither ran nor is named
/// anywhere else.
fn never_called(sources: &Sources, probe: &Probe) -> Option<String> {
    let starters = sources.recursion_starters();
    let is_unused = |name: &&str| {
        let mentions = sources.files.iter().flat_map(|file| {
            let outside = (0..file.statements.len()).filter(|&statement| {
                file.function_around(statement)
                    .is_none_or(|function| function.name != *name)
            });
            outside.flat_map(|statement| file.words(statement))
        });
        !probe.called.contains(*name) && mentions.filter(|word| word == name).count() <= 1
    };
    starters
        .into_iter()
        .filter(is_unused)
        .find_or_first(|name| *name == "main")
        .map(str::to_owned)
}
