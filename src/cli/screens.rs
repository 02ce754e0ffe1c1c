//! The commands that open a screen. Everything is checked before the screen is
//! touched.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use super::arguments::{
    LessonArgs, PracticeArgs, PredictArgs, ReplayArgs, ScreenArgs, TextbookArgs, WatchArgs,
};
use super::{Failure, environment, lists, values};
use crate::grading::file_names;
use crate::i18n::{Lang, printable};
use crate::movelist::Attempt;
use crate::movelist::read::MAX_REPLAYED_MOVES;
use crate::puzzle::{DiskCount, Peg, Tower};
use crate::recording::MAX_DISKS;
use crate::report::check::explain;
use crate::solver::Procedure;
use crate::tui::app::modes::Mode;
use crate::tui::app::modes::lesson::Lesson;
use crate::tui::app::modes::practice::Practice;
use crate::tui::app::modes::predict::Predict;
use crate::tui::app::modes::replay::{ListFile, Replay};
use crate::tui::app::modes::watch::Watch;
use crate::tui::app::playback::{Player, Speed};
use crate::tui::app::{Action, App, Appearance};
use crate::tui::terminal::{self, ExitReason, UpdateSender};

const DEFAULT_DISKS: DiskCount = DiskCount::clamped(3);
/// The exit status that Rust uses after a panic.
const PANIC_STATUS: u8 = 101;

pub fn watch(arguments: &WatchArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let tower = arguments.route.tower(arguments.disks, lang)?;
    let made = values::moves_made(arguments.at.as_deref().unwrap_or("0"), tower, lang)?;
    let mut opening = vec![Action::ShowPanel(arguments.panel), Action::Seek(made)];
    if arguments.playback.play {
        opening.push(Action::PlayPause);
    }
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

pub fn practice(arguments: &PracticeArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let disks = values::placed_disks(arguments.position, arguments.disks, lang)?;
    let mut route = arguments.route;
    // A scrambled game has no starting peg, so `--to A` alone is not a conflict
    // with the default `--from A`.
    if (arguments.position.is_some() || arguments.scramble)
        && (route.from, route.to) == (Peg::A, Peg::A)
    {
        route.from = Peg::C;
    }
    let tower = route.tower(disks.unwrap_or(DEFAULT_DISKS), lang)?;
    let start = arguments.position.unwrap_or(tower.start());
    let seed = arguments.seed.unwrap_or_else(|| fastrand::u64(..));
    require_keyboard(lang)?;
    open(
        &arguments.screen,
        &TextbookArgs::default(),
        lang,
        tower,
        &[],
        |_, _| {
            let start = (!arguments.scramble).then_some(start);
            Mode::Practice(Practice::new(tower, start, Player::default(), seed))
        },
    )
}

pub fn predict(arguments: &PredictArgs, lang: Lang) -> Result<ExitCode, Failure> {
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

pub fn lesson(arguments: &LessonArgs, lang: Lang) -> Result<ExitCode, Failure> {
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

/// Standard input may be the list, so keys are read from the controlling
/// terminal.
pub fn replay(arguments: &ReplayArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let options = lists::options(&arguments.list, MAX_REPLAYED_MOVES, lang)?;
    let path = lists::only_file(&arguments.file, lang)?;
    let mut origin = ListFile {
        name: file_names::decoded(&path),
        ..ListFile::default()
    };
    let mut attempts: Vec<Attempt> = Vec::new();
    let file = lists::check_file(path, &options, arguments.disks, lang, |entry| {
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
    if tower.disks() > MAX_DISKS {
        return Err(Failure::Usage(
            lang.replay_too_many_disks(tower.disks(), MAX_DISKS),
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
        &TextbookArgs::default(),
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

/// Runs a screen until it ends. `opening` is the actions that the options stand
/// for, and `mode` builds the first mode.
pub fn open(
    screen: &ScreenArgs,
    book: &TextbookArgs,
    lang: Lang,
    tower: Tower,
    opening: &[Action],
    mode: impl FnOnce(&Procedure, UpdateSender) -> Mode,
) -> Result<ExitCode, Failure> {
    if !io::stdout().is_terminal() {
        return Err(Failure::Usage(lang.needs_terminal()));
    }
    if environment::is_dumb_terminal() {
        return Err(Failure::Usage(lang.dumb_terminal()));
    }
    let theme = screen.theme.unwrap_or_else(environment::theme);
    let ascii = screen.ascii || environment::has_other_charset();
    let appearance = Appearance {
        lang,
        theme,
        ascii,
        syntax: book.code.unwrap_or_default(),
        ..Appearance::default()
    };
    let start = |updates: UpdateSender| {
        let textbook = book.procedure();
        let mut app = App::new(
            mode(&textbook, updates),
            textbook,
            tower,
            appearance,
            fastrand::u64(..),
        );
        for &action in opening {
            app.update(action);
        }
        app
    };
    Ok(
        match terminal::run(start, crate::solver::Program::spawn, !screen.no_mouse)
            .map_err(Failure::Terminal)?
        {
            ExitReason::Quit => ExitCode::SUCCESS,
            ExitReason::Signal(number) => ExitCode::from(128 + number),
            ExitReason::Panic(message) => {
                _ = writeln!(io::stderr(), "hanoi-tui {message}");
                ExitCode::from(PANIC_STATUS)
            }
        },
    )
}
