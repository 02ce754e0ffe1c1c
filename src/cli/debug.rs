//! `hanoi-tui debug`

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::thread;

use super::arguments::{DebugArgs, ReadingArgs, TextbookArgs};
use super::assignment::AssignmentArgs;
use super::confinement::{self, Need};
use super::{Failure, lists, screens};
use crate::grading::file_names;
use crate::i18n::{Lang, printable};
use crate::puzzle::DiskCount;
use crate::student::DebugSession;
use crate::student::lab::first_guess;
use crate::student::runner::{Language, RunFailure, Submission};
use crate::tui::app::Action;
use crate::tui::app::modes::Mode;
use crate::tui::app::modes::debug::DebugMode;
use crate::tui::app::playback::Player;

const MAX_INPUT_BYTES: u64 = 16 << 20;

pub fn run(arguments: &DebugArgs, lang: Lang) -> Result<ExitCode, Failure> {
    let mut session = session(
        &arguments.file,
        arguments.disks,
        &arguments.assignment,
        &arguments.list,
        lang,
    )?;
    if session.assignment.has_own_cases() && arguments.input.is_some() {
        return Err(Failure::Usage(lang.input_beside_cases()));
    }
    session.input = arguments
        .input
        .as_deref()
        .map(|path| read_input(path, lang))
        .transpose()?;
    screens::require_keyboard(lang)?;
    prepare(
        &mut session,
        &arguments.assignment,
        arguments.unconfined,
        &AtomicBool::new(false),
        lang,
    )?;
    let opening_analysis = session.opening();
    let tower = opening_analysis.recording.tower;
    let player = Player::new(arguments.playback.speed, false);
    let opening = Vec::from_iter(arguments.playback.play.then_some(Action::PlayPause));
    // The scope ends only when the recorder's thread has stopped the program and
    // removed its folder.
    thread::scope(|scope| {
        screens::open(
            &arguments.screen,
            &TextbookArgs::default(),
            lang,
            tower,
            &opening,
            |_, updates| {
                let (requests, requested) = mpsc::channel();
                let debug = DebugMode::new(
                    opening_analysis,
                    player,
                    arguments.assignment.hints,
                    session.assignment.clone(),
                    requests,
                );
                scope.spawn(move || session.serve(&requested, &|update| updates.deliver(update)));
                Mode::Debug(Box::new(debug))
            },
        )
    })
}

pub fn session(
    file: &Path,
    disks: Option<DiskCount>,
    assignment: &AssignmentArgs,
    list: &ReadingArgs,
    lang: Lang,
) -> Result<DebugSession, Failure> {
    let path = lists::only_file(file, lang)?;
    if !path.is_dir() {
        Submission::read(&path).map_err(|error| unreadable(&path, &error, lang))?;
    }
    let refuse = |failure: RunFailure| {
        Failure::Usage(format!(
            "{}: {}",
            printable(&file_names::decoded(&path)),
            failure.sentence(None, lang)
        ))
    };
    let submission = first_guess(&path).map_err(refuse)?;
    let language = submission.language.ok_or(RunFailure::UnknownLanguage);
    language
        .and_then(Language::check_installed)
        .map_err(refuse)?;
    let assignment = assignment.to_assignment(list, None, lang)?;
    let has_size = |size: u8| {
        assignment
            .cases
            .iter()
            .any(|case| case.size() == Some(size))
    };
    if let Some(disks) = disks.filter(|disks| assignment.has_own_cases() && !has_size(disks.get()))
    {
        return Err(Failure::Usage(lang.no_case_of_size(disks.get())));
    }
    Ok(DebugSession {
        path,
        shown: submission,
        assignment,
        input: None,
        disks,
    })
}

/// Chooses the confinement, and runs the teacher's solution in it.
pub fn prepare(
    session: &mut DebugSession,
    arguments: &AssignmentArgs,
    is_unconfined: bool,
    is_cancelled: &AtomicBool,
    lang: Lang,
) -> Result<(), Failure> {
    let named = [vec![session.path.clone()], arguments.own_files()].concat();
    confinement::choose(Need::unless(is_unconfined), &named, lang)?;
    session.assignment = arguments.solve(session.assignment.clone(), is_cancelled, lang)?;
    Ok(())
}

fn read_input(path: &Path, lang: Lang) -> Result<Vec<u8>, Failure> {
    let mut bytes: Vec<u8> = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MAX_INPUT_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| unreadable(path, &error, lang))?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error, lang: Lang) -> Failure {
    Failure::Usage(lang.cannot_read_file(
        &printable(&file_names::decoded(path)),
        &lang.system_error(error),
    ))
}
