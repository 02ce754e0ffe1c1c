//! The commands that open a screen. Everything is checked before the screen is touched.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use super::check::explain;
use super::lists::{self, Checked};
use super::{Failure, cli, environment, file_names, values};
use crate::app::modes::Mode;
use crate::app::modes::lesson::Lesson;
use crate::app::modes::practice::Practice;
use crate::app::modes::predict::Predict;
use crate::app::modes::replay::{MOST_REPLAYED, Origin, Replay};
use crate::app::modes::watch::Watch;
use crate::app::playback::{Player, Speed};
use crate::app::{Action, App, Look, MOST_DISKS};
use crate::movelist::Attempt;
use crate::puzzle::{DiskCount, Peg, Tower};
use crate::solver::Procedure;
use crate::terminal::{self, Courier, Ending};
use crate::words::{Lang, printable};

const DEFAULT_DISKS: DiskCount = DiskCount::clamped(3);
/// What Rust exits with after a panic.
const PANIC_STATUS: u8 = 101;

pub fn watch(arguments: &cli::Watch, lang: Lang) -> Result<ExitCode, Failure> {
    let tower = arguments.route.tower(arguments.disks, lang)?;
    let made = values::moves_made(arguments.at.as_deref().unwrap_or("0"), tower, lang)?;
    let mut opening = vec![Action::ShowPanel(arguments.panel), Action::Seek(made)];
    opening.extend(arguments.playback.play.then_some(Action::PlayPause));
    let player = Player::new(arguments.playback.speed, arguments.looping);
    let choice = arguments
        .variant
        .choice(&arguments.book.procedure(), lang)?;
    require_keyboard(lang)?;
    open(
        &arguments.screen,
        &arguments.book,
        lang,
        tower,
        &opening,
        |textbook, _| {
            Mode::Watch(Box::new(Watch::new(
                textbook,
                choice,
                tower,
                player,
                fastrand::u64(..),
            )))
        },
    )
}

pub fn practice(arguments: &cli::Practice, lang: Lang) -> Result<ExitCode, Failure> {
    let disks = values::placed_disks(arguments.position, arguments.disks, lang)?;
    let mut route = arguments.route;
    // With no tower to start from, `--to A` alone is a fair request.
    if (arguments.position.is_some() || arguments.scramble)
        && (route.from, route.to) == (Peg::A, Peg::A)
    {
        route.from = Peg::C;
    }
    let tower = route.tower(disks.unwrap_or(DEFAULT_DISKS), lang)?;
    let (start, seed) = (
        arguments.position.unwrap_or(tower.start()),
        arguments.seed.unwrap_or_else(|| fastrand::u64(..)),
    );
    require_keyboard(lang)?;
    open(
        &arguments.screen,
        &cli::Book::default(),
        lang,
        tower,
        &[],
        |_, _| {
            let start = (!arguments.scramble).then_some(start);
            Mode::Practice(Practice::new(tower, start, Player::default(), seed))
        },
    )
}

pub fn predict(arguments: &cli::Predict, lang: Lang) -> Result<ExitCode, Failure> {
    let tower = arguments.route.tower(arguments.disks, lang)?;
    require_keyboard(lang)?;
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    open(
        &arguments.screen,
        &arguments.book,
        lang,
        tower,
        &[],
        |textbook, _| Mode::Predict(Predict::new(textbook, tower, Player::default(), seed)),
    )
}

pub fn lesson(arguments: &cli::Lesson, lang: Lang) -> Result<ExitCode, Failure> {
    require_keyboard(lang)?;
    let lesson = |textbook: &Procedure, _| {
        Mode::Lesson(Box::new(Lesson::new(
            textbook,
            arguments.chapter - 1,
            Speed::default(),
        )))
    };
    open(
        &arguments.screen,
        &arguments.book,
        lang,
        Tower::standard(DEFAULT_DISKS),
        &[],
        lesson,
    )
}

/// Standard input may be the list, so keys are read from the controlling terminal.
pub fn replay(arguments: &cli::Replay, lang: Lang) -> Result<ExitCode, Failure> {
    let options = lists::options(&arguments.list, MOST_REPLAYED, lang)?;
    let path = file_names::only(&arguments.file, lang)?;
    let mut origin = Origin {
        name: file_names::decoded(&path),
        ..Origin::default()
    };
    let mut attempts: Vec<Attempt> = Vec::new();
    let file = Checked::new(path, &options, arguments.disks, lang, |entry| {
        attempts.push(entry.attempt);
        origin.lines.push(entry.source());
    });
    let report = file.outcome.as_ref().map_err(|fault| {
        let lines: Vec<String> = [explain::fault(fault, lang)]
            .into_iter()
            .chain(explain::hint(&file, lang))
            .collect();
        Failure::Usage(format!("{}: {}", printable(&origin.name), lines.join("\n")))
    })?;
    let tower = report.tower;
    if tower.disks() > MOST_DISKS {
        return Err(Failure::Usage(
            lang.replay_too_many_disks(tower.disks(), MOST_DISKS),
        ));
    }
    origin.wrong_count = report
        .wrong_count
        .map(|claim| claim.value.moves)
        .filter(|&stated| stated != report.moves);
    let run = report.skipped as usize..(report.skipped + report.moves) as usize;
    origin.lines = origin.lines.drain(run.clone()).collect();
    let player = Player::new(arguments.playback.speed, false);
    let opening = Vec::from_iter(arguments.playback.play.then_some(Action::PlayPause));
    open(
        &arguments.screen,
        &cli::Book::default(),
        lang,
        tower,
        &opening,
        move |_, _| {
            Mode::Replay(Replay::new(
                tower.start(),
                tower.dest(),
                &attempts[run],
                origin,
                player,
            ))
        },
    )
}

pub fn require_keyboard(lang: Lang) -> Result<(), Failure> {
    if io::stdin().is_terminal() {
        Ok(())
    } else {
        Err(Failure::Usage(lang.needs_terminal()))
    }
}

pub fn open(
    screen: &cli::Screen,
    book: &cli::Book,
    lang: Lang,
    tower: Tower,
    opening: &[Action],
    mode: impl FnOnce(&Procedure, Courier) -> Mode,
) -> Result<ExitCode, Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::Usage(lang.needs_terminal()));
    }
    if environment::is_dumb_terminal() {
        return Err(Failure::Usage(lang.dumb_terminal()));
    }
    let (theme, ascii) = (
        screen.theme.unwrap_or_else(environment::theme),
        screen.ascii || environment::has_other_charset(),
    );
    let look = Look {
        lang,
        theme,
        ascii,
        syntax: book.code.unwrap_or_default(),
        ..Look::default()
    };
    let start = |courier: Courier| {
        let textbook = book.procedure();
        let mut app = App::new(
            mode(&textbook, courier),
            textbook,
            tower,
            look,
            fastrand::u64(..),
        );
        opening.iter().for_each(|&action| _ = app.update(action));
        app
    };
    Ok(
        match terminal::run(start, !screen.no_mouse).map_err(Failure::Terminal)? {
            Ending::Quit => ExitCode::SUCCESS,
            Ending::Signal(number) => ExitCode::from(128 + number),
            Ending::Panic(message) => {
                _ = writeln!(io::stderr(), "hanoi-tui {message}");
                ExitCode::from(PANIC_STATUS)
            }
        },
    )
}
