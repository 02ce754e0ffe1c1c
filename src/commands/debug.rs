//! `hanoi-tui debug`

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::{Failure, cli, file_names, lists, screens};
use crate::app::Action;
use crate::app::modes::Mode;
use crate::app::modes::debug::Debug;
use crate::app::modes::replay::MOST_REPLAYED;
use crate::app::playback::Player;
use crate::programs::{Mishap, Setup, Submission};
use crate::student::{Session, Task};
use crate::words::{Lang, printable};

const TIMEOUT: Duration = Duration::from_secs(5);
const LONGEST_INPUT: u64 = 16 << 20;

pub fn run(arguments: &cli::Debug, lang: Lang) -> Result<ExitCode, Failure> {
    let session = session(arguments, lang)?;
    screens::require_keyboard(lang)?;
    let (tower, player) = (
        session.task.options.tower.with_disks(arguments.disks),
        Player::new(arguments.playback.speed, false),
    );
    let opening = Vec::from_iter(arguments.playback.play.then_some(Action::PlayPause));
    // The scope waits until the program and its folder are gone.
    thread::scope(|scope| {
        screens::open(
            &arguments.screen,
            &cli::Book::default(),
            lang,
            tower,
            &opening,
            |_, courier| {
                let (requests, requested) = mpsc::channel();
                let debug = Debug::new(session.opening(), player, requests);
                scope.spawn(move || session.serve(&requested, &|study| courier.deliver(study)));
                Mode::Debug(Box::new(debug))
            },
        )
    })
}

fn session(arguments: &cli::Debug, lang: Lang) -> Result<Session, Failure> {
    let name = |path: &Path| printable(&file_names::decoded(path));
    let unreadable = |path: &Path, error: io::Error| {
        Failure::Usage(lang.cannot_read_file(&name(path), &lang.system_error(&error)))
    };
    let path = file_names::only(&arguments.file, lang)?;
    let submission = Submission::read(&path).map_err(|error| unreadable(&path, error))?;
    let tools = submission
        .language
        .ok_or(Mishap::UnknownLanguage)
        .and_then(|language| language.check_tools(&submission));
    tools.map_err(|mishap| {
        Failure::Usage(format!("{}: {}", name(&path), mishap.sentence(None, lang)))
    })?;
    let read = |path: &Path| {
        let mut bytes: Vec<u8> = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LONGEST_INPUT).read_to_end(&mut bytes))
            .map_err(|error| unreadable(path, error))?;
        Ok::<Vec<u8>, Failure>(bytes)
    };
    let input = arguments.input.as_deref().map(read).transpose()?;
    let setup = Setup {
        call: arguments.call.clone(),
        command: None,
        input,
        timeout: TIMEOUT,
        allows_pauses: true,
    };
    if setup.call.is_some() && setup.call_for(&submission, arguments.disks).is_none() {
        return Err(Failure::Usage(lang.call_needs_script()));
    }
    let task = Task {
        name: file_names::decoded(path.file_name().unwrap_or_default()),
        text: String::new(),
        disks: arguments.disks,
        may_resize: true,
        options: lists::options(&arguments.list, MOST_REPLAYED, lang)?,
    };
    Ok(Session {
        submission,
        setup,
        task,
    })
}
