//! `hanoi-tui grade`

use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io, thread};

use super::arguments::{DestinationArgs, GradeArgs, GradeFormat};
use super::interrupt::Interrupt;
use super::output::{Output, print};
use super::progress::Progress;
use super::{Failure, lists};
use crate::diagnosis::Hints;
use crate::grading::{
    Grader, Search, SubmissionEntry, SubmissionList, file_names, grade_all, remove_parts,
};
use crate::i18n::{Lang, printable};
use crate::movelist::read::MAX_CHECKED_MOVES;
use crate::report::grade::{GradeFlags, feedback, machine, text};
use crate::runner::{Language, RunOptions, StudentFolder};

pub fn run(arguments: &GradeArgs, lang: Lang) -> Result<ExitCode, Failure> {
    // Everything that can be refused is checked before any program is run.
    let grader = grader(arguments, lang)?;
    let submissions = find_submissions(arguments, lang)?;
    let entries = &submissions.entries;
    let mut out = Output::open(
        &arguments.destination,
        &program_files(entries, arguments),
        lang,
    )?;
    if let Some(folder) = &arguments.feedback {
        prepare_feedback_folder(folder, lang)?;
    }

    let interrupt = Interrupt::catch()?;
    let jobs = arguments
        .jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let mut progress = Progress::new(lang.grading(), Some(entries.len() as u64));
    let mut class = grade_all(entries, &grader, jobs, &interrupt.is_raised, |done| {
        progress.advance(done)
    });
    drop(progress);
    let not_graded = entries.len() - class.len();
    let parts = remove_parts(&mut class);
    // Half a class's grades must not replace a whole one's, so they are printed
    // instead.
    let keeps_old_file = not_graded > 0 && matches!(out, Output::File(_));
    if keeps_old_file {
        out = Output::Standard(io::stdout().lock());
    }

    let flags = GradeFlags {
        hints: Hints::Fix,
        call: arguments.call.clone(),
        has_own_command: arguments.run.is_some(),
        list: arguments.list.flags(),
    };
    let written = match arguments.format {
        GradeFormat::Text => text::write(&mut out, &class, &flags, lang),
        GradeFormat::Json => machine::write_json(&mut out, &class, lang),
        GradeFormat::Csv => out
            .begin_csv()
            .and_then(|()| machine::write_csv(&mut out, &class, lang)),
        GradeFormat::Gradescope => {
            machine::write_gradescope(&mut out, class.first(), &grader.sizes, flags.hints, lang)
        }
    };
    let worst = class
        .iter()
        .map(|graded| graded.grade.verdict().exit_status())
        .max();
    let status = out.finish_with(written, interrupt.status().or(worst).unwrap_or(0));
    print_notes(&submissions.passed_over, &parts, not_graded, lang);
    if keeps_old_file && let Some(path) = &arguments.destination.output {
        _ = writeln!(
            io::stderr(),
            "{}",
            lang.grade_output_kept(&printable(&file_names::decoded(path)))
        );
    }
    if let Some(folder) = &arguments.feedback {
        for (name, letter) in feedback::named_letters(&class, &flags, lang) {
            let output = Some(folder.join(name));
            print(letter.as_bytes(), &DestinationArgs { output }, lang)?;
        }
    }
    status
}

fn grader(arguments: &GradeArgs, lang: Lang) -> Result<Grader, Failure> {
    let mut sizes = arguments.sizes.clone();
    sizes.sort();
    sizes.dedup();
    let command = arguments.run.clone().map(|command| command.0);
    let setup = RunOptions {
        call: arguments.call.clone(),
        command,
        input: None,
        timeout: arguments.timeout,
        allows_pauses: false,
    };
    let options = lists::options(&arguments.list, MAX_CHECKED_MOVES, lang)?;
    Ok(Grader {
        sizes,
        setup,
        options,
    })
}

fn find_submissions(arguments: &GradeArgs, lang: Lang) -> Result<SubmissionList, Failure> {
    let is_one_student = arguments.format == GradeFormat::Gradescope;
    let outputs = [&arguments.feedback, &arguments.destination.output];
    let list = SubmissionList::of(&Search {
        paths: &arguments.paths,
        is_one_student,
        outputs: outputs.into_iter().filter_map(Option::as_deref).collect(),
    });
    match &list.entries[..] {
        [_, _, ..] if is_one_student => Err(Failure::Usage(
            lang.gradescope_takes_one(list.entries.len()),
        )),
        // The only path that was named is missing, or is a folder with nothing to grade.
        [only]
            if !is_one_student && !only.path.is_file() && arguments.paths.contains(&only.path) =>
        {
            let cause = match fs::metadata(&only.path) {
                Ok(_) => lang.no_submissions(),
                Err(error) => lang.system_error(&error),
            };
            Err(Failure::Usage(format!(
                "{}: {cause}",
                printable(&only.name)
            )))
        }
        _ => Ok(list),
    }
}

/// Creates the folder, and makes sure that files can be written in it.
fn prepare_feedback_folder(folder: &Path, lang: Lang) -> Result<(), Failure> {
    let refuse = |error: io::Error| {
        let name = printable(&file_names::decoded(folder));
        Failure::Usage(lang.cannot_write_file(&name, &lang.system_error(&error)))
    };
    fs::create_dir_all(folder).map_err(refuse)?;
    tempfile::tempfile_in(folder).map_err(refuse)?;
    Ok(())
}

/// Tells the teacher, on standard error, which files have no row.
fn print_notes(passed_over: &[String], parts: &[String], not_graded: usize, lang: Lang) {
    let listed = |names: &[String]| printable(&names.join(", "));
    if !passed_over.is_empty() {
        _ = writeln!(io::stderr(), "{}", lang.passed_over(&listed(passed_over)));
    }
    if !parts.is_empty() {
        _ = writeln!(io::stderr(), "{}", lang.grade_parts(&listed(parts)));
    }
    if not_graded > 0 {
        _ = writeln!(io::stderr(), "{}", lang.grade_interrupted(not_graded));
    }
}

/// The students' files, which `--output` must not replace.
fn program_files(entries: &[SubmissionEntry], arguments: &GradeArgs) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = entries.iter().map(|entry| entry.path.clone()).collect();
    // The folders are listed only if the output could be a program in one of them.
    if arguments
        .destination
        .output
        .as_deref()
        .is_some_and(|path| Language::of(path).is_some())
    {
        for folder in entries
            .iter()
            .filter_map(|entry| StudentFolder::read(&entry.path).ok())
        {
            paths.extend(folder.files.iter().map(|file| folder.root.join(file)));
        }
    }
    paths
}
