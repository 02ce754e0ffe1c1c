//! Finds a way to start and read a program in which it follows the number of disks.

use std::cmp::Reverse;
use std::rc::Rc;

use crate::puzzle::DiskCount;
use crate::recording::MAX_DISKS;
use crate::student::guess;
use crate::student::lab::{
    Case, End, Lab, Run, SMALL_SIZE, Setup, TELLING_SIZE, Trace, unless_stopped,
};
use crate::student::runner::{GivenInput, RunFailure, TRIAL_DISKS};
use crate::student::trace::{MovesFrom, puzzle_signs};

/// The setup with the reading that makes most sense of its run. When the output
/// alone is no solution, the trace shows which statements print the moves.
pub fn best_reading(
    lab: &Lab<'_>,
    setup: &Setup,
    may_use_lists: bool,
) -> Result<Setup, RunFailure> {
    let mut best = lab.run(setup, TELLING_SIZE)?;
    let is_given = lab.assignment.reading.pattern.is_some();
    if best.moves.solved().is_some() || is_given {
        return Ok(setup.clone());
    }
    let Some(trace) = lab.trace(setup, TELLING_SIZE)? else {
        return Ok(setup.clone());
    };
    let is_puzzle = puzzle_signs::is_in_text(trace.sources(), best.options());
    for other in guess::readings(&trace) {
        let is_on_lists = other.reading.from == MovesFrom::Lists;
        if is_on_lists && !may_use_lists {
            continue;
        }
        let run = lab.run(&other, TELLING_SIZE)?;
        // A reading of our own that shows wrong moves may itself be what is wrong.
        let is_believable = match &other.reading.from {
            // Its last run of the recursion is only as long as we let it be.
            _ if run.has_other_runs && trace.whole().is_none() => false,
            _ if run
                .moves
                .solved()
                .is_some_and(|tower| tower.disks() > DiskCount::ONE) =>
            {
                true
            }
            MovesFrom::Lists => {
                is_puzzle
                    && best
                        .moves
                        .report()
                        .is_none_or(|report| report.reading.format.patterns.is_empty())
            }
            MovesFrom::Statements(statements) => {
                statements.iter().all(|one| one.peg_words.is_none())
            }
            MovesFrom::Output => true,
        };
        let is_first_to_see = is_on_lists && !best.has_moves();
        if is_believable && (run.moves.soundness() > best.moves.soundness() || is_first_to_see) {
            best = run;
        }
    }
    Ok(best.setup.clone())
}

/// The program's own way of starting its recursion, made to follow the number
/// of disks. `None` if it has none, or if that cannot be done.
pub fn own_start(lab: &Lab<'_>, assigned: &Setup) -> Result<Option<Setup>, RunFailure> {
    let sources = lab.sources(assigned);
    let Some(run) = attempt(lab, &guess::without_pauses(&sources, assigned))? else {
        return Ok(None);
    };
    if follows_size(lab, &run.setup)? {
        return Ok(Some(run.setup.clone()));
    }
    if is_start_given(lab) {
        return Ok(None);
    }
    let trace = lab.trace(&run.setup, TELLING_SIZE)?;
    let has_started = run.has_moves()
        || trace
            .as_ref()
            .is_some_and(|trace| !trace.recursions.starts.is_empty());
    let mut guesses = if has_started {
        guess::resizings(&sources, &run, trace.as_deref())
    } else {
        Vec::new()
    };
    if run.has_read && !run.has_moves() {
        guesses.extend(guess::inputs(&run.setup));
    }
    best_of(lab, guesses)
}

/// A call of ours that sets the recursion going. `own` is how the program runs by itself.
pub fn best_call(lab: &Lab<'_>, own: &Setup) -> Result<Option<Setup>, RunFailure> {
    if is_start_given(lab) || lab.assignment.options.command.is_some() {
        return Ok(None);
    }
    let trace = lab.trace(own, TELLING_SIZE)?;
    best_of(lab, guess::calls(&lab.sources(own), trace.as_deref()))
}

/// Another recursion needs a larger number than the puzzle does, before its tree has a shape.
const NUMBER_FOR_A_TREE: DiskCount = DiskCount::clamped(6);

/// What `debug` records.
pub struct Shown {
    pub setup: Setup,
    pub disks: DiskCount,
    /// The program chose its tower, and so may have chosen its goal too.
    pub has_own_tower: bool,
    /// It is not about the puzzle, and is the same whatever number it is offered.
    pub ignores_number: bool,
}

/// The program as it is written, if that has anything to show for the number of disks that was `chosen`.
pub fn to_show(lab: &Lab<'_>, chosen: Option<DiskCount>) -> Result<Shown, RunFailure> {
    let written = Setup::default();
    let shown = |setup: Setup| Shown {
        setup,
        disks: chosen.unwrap_or(TELLING_SIZE),
        has_own_tower: false,
        ignores_number: false,
    };
    let Some(run) = attempt(lab, &written)? else {
        let is_bare = !lab.sources(&written).has_main();
        let called = if is_bare {
            best_call(lab, &written)?
        } else {
            None
        };
        return Ok(shown(called.unwrap_or(written)));
    };
    let is_puzzle =
        run.has_moves() || puzzle_signs::is_in_text(&lab.sources(&written), run.options());
    if run.failure().is_some_and(RunFailure::is_obstacle) {
        return Ok(shown(run.setup.clone()));
    }
    if follows_size(lab, &run.setup)? {
        let usual = if is_puzzle {
            TELLING_SIZE
        } else {
            NUMBER_FOR_A_TREE
        };
        return Ok(Shown {
            disks: chosen.unwrap_or(usual),
            ..shown(run.setup.clone())
        });
    }
    let trace = lab.trace(&run.setup, TELLING_SIZE)?;
    let own_size = run
        .moves
        .solved()
        .map(|tower| tower.disks())
        .or(trace.as_deref().and_then(Trace::first_count));
    let has_started =
        run.has_moves() || trace.is_some_and(|trace| !trace.recursions.starts.is_empty());
    let is_showable =
        own_size.is_none_or(|own| own <= MAX_DISKS && chosen.is_none_or(|chosen| chosen == own));
    let other = match (has_started, is_showable) {
        (true, true) => None,
        (true, false) => own_start(lab, &written)?,
        (false, _) => own_start(lab, &written)?
            .map_or_else(|| best_call(lab, &written), |own| Ok(Some(own)))?,
    };
    Ok(match other {
        Some(other) => shown(other.with_pauses_kept()),
        None => Shown {
            disks: chosen
                .or(own_size.filter(|&own| own <= MAX_DISKS))
                .unwrap_or(TELLING_SIZE),
            has_own_tower: own_size.is_some(),
            ignores_number: !is_puzzle && (!run.has_read || is_start_given(lab)),
            setup: run.setup.clone(),
        },
    })
}

/// The user has said how it is to be started, so no other way is tried.
fn is_start_given(lab: &Lab<'_>) -> bool {
    let options = &lab.assignment.options;
    options.has_call() || matches!(options.input, Some(GivenInput::Bytes(_)))
}

/// The setup's run under its best reading. `None` if it does not build.
fn attempt(lab: &Lab<'_>, setup: &Setup) -> Result<Option<Rc<Run>>, RunFailure> {
    unless_stopped(best_reading(lab, setup, true).and_then(|setup| lab.run(&setup, TELLING_SIZE)))
}

/// The first guess whose moves are right. Failing that, the one that gets
/// furthest among those that follow the number of disks.
fn best_of(lab: &Lab<'_>, guesses: Vec<Setup>) -> Result<Option<Setup>, RunFailure> {
    // The program's own size may be three, and is then right whichever number is changed.
    // And a function that wraps the recursion may need two disks or more.
    let is_right = |run: &Run| solves(lab, &run.setup, &[TELLING_SIZE, SMALL_SIZE, DiskCount::ONE]);
    // A recording is slow, so every guess's output is looked at first.
    let mut to_record: Vec<&Setup> = Vec::new();
    let mut has_one_hung = false;
    let small = (1..=SMALL_SIZE.get()).map(DiskCount::clamped);
    let sizes: Vec<Case> = small
        .chain(lab.assignment.sizes())
        .map(Case::Tower)
        .collect();
    for guess in &guesses {
        unless_stopped(lab.prepare(guess, &sizes))?;
        let Some(run) = unless_stopped(lab.run(guess, TELLING_SIZE))? else {
            continue;
        };
        if is_right(&run)? {
            return Ok(Some(run.setup.clone()));
        }
        let has_hung = run.end == End::CutByUs && run.output.is_empty();
        // After two, it is the program that hangs, and each further guess would be waited for.
        if has_hung && has_one_hung {
            break;
        }
        has_one_hung |= has_hung;
        // A recording has next to nothing to find where there is neither a move nor a recursion.
        if run.has_moves() || !lab.sources(guess).recursion_starters().is_empty() {
            to_record.push(guess);
        }
    }
    let mut wrong: Vec<Rc<Run>> = Vec::new();
    for guess in to_record {
        if let Some(run) = attempt(lab, guess)? {
            if is_right(&run)? {
                return Ok(Some(run.setup.clone()));
            }
            wrong.push(run);
        }
    }
    let mut ranked: Vec<(_, Rc<Run>)> = Vec::new();
    for run in wrong {
        // A peg may be numbered 3 too. Another number there gives other moves, but no fewer.
        let grows = run.has_moves()
            && unless_stopped(lab.run(&run.setup, TRIAL_DISKS))?.is_some_and(|smaller| {
                (1..run.moves.made.len()).contains(&smaller.moves.made.len())
            });
        let good_moves = run.progress().good_moves();
        ranked.push((
            (grows, good_moves, run.has_moves(), run.end == End::Exited),
            run,
        ));
    }
    ranked.sort_by_key(|&(rank, _)| Reverse(rank));
    for (_, run) in ranked {
        if follows_size(lab, &run.setup)? {
            return Ok(Some(run.setup.clone()));
        }
    }
    Ok(None)
}

fn solves(lab: &Lab<'_>, setup: &Setup, sizes: &[DiskCount]) -> Result<bool, RunFailure> {
    for &disks in sizes {
        if unless_stopped(lab.run(setup, disks))?.is_none_or(|run| run.solved().is_none()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether two sizes give different moves, or start the recursion differently.
fn follows_size(lab: &Lab<'_>, setup: &Setup) -> Result<bool, RunFailure> {
    let Some(three) = unless_stopped(lab.run(setup, TELLING_SIZE))? else {
        return Ok(false);
    };
    if three.has_moves() {
        let Some(two) = unless_stopped(lab.run(setup, TRIAL_DISKS))? else {
            return Ok(false);
        };
        if have_other_moves(&two, &three) {
            return Ok(true);
        }
        // A whole solution says by itself which tower it is for.
        if !three.has_read && three.solved().is_some() && two.moves.made == three.moves.made {
            return Ok(false);
        }
    }
    let Some(three) = lab
        .trace(setup, TELLING_SIZE)?
        .filter(|trace| !trace.recursions.starts.is_empty())
    else {
        return Ok(false);
    };
    // A program that read nothing can follow only a number that we wrote into it.
    let takes_number = three
        .first_texts()
        .iter()
        .any(|text| text.trim_matches(['"', '\'']) == "3");
    if !takes_number && !three.run.has_read {
        return Ok(false);
    }
    Ok(lab
        .trace(setup, TRIAL_DISKS)?
        .is_some_and(|two| two.first_texts() != three.first_texts()))
}

/// Runs that were cut off may differ only in where that was.
fn have_other_moves(one: &Run, other: &Run) -> bool {
    let mut runs = [one, other];
    runs.sort_by_key(|run| run.moves.made.len());
    let [shorter, longer] = runs;
    let ends_sooner =
        shorter.moves.made.len() < longer.moves.made.len() && shorter.end == End::Exited;
    ends_sooner || !longer.moves.made.starts_with(&shorter.moves.made)
}
