//! `hanoi-tui grade`

use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io, thread};

use itertools::Itertools;

use super::Failure;
use super::arguments::{DestinationArgs, GradeArgs, GradeFormat};
use super::confinement::{self, Need};
use super::interrupt::Interrupt;
use super::output::{Output, print};
use super::progress::Progress;
use crate::grading::{
    Graded, RefusedEntry, Search, SubmissionEntry, SubmissionList, file_names, grade_all,
    remove_parts,
};
use crate::i18n::{Lang, printable, quotable};
use crate::report::grade::{GradeFlags, feedback, gradescope, machine, text};
use crate::report::gradebook::Gradebook;
use crate::runner::{Language, RunFailure, StudentFolder};

pub fn run(arguments: &GradeArgs, lang: Lang) -> Result<ExitCode, Failure> {
    // Everything that can be refused is checked before any program is run.
    let assignment = &arguments.assignment;
    let grader = assignment.grader(
        &arguments.list,
        arguments.run.clone().map(|command| command.0),
        lang,
    )?;
    let gradebook = read_gradebook(arguments, lang)?;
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
    let named = arguments
        .paths
        .iter()
        .map(PathBuf::as_path)
        .chain(own_files(arguments));
    let named: Vec<PathBuf> = named.map(Path::to_owned).collect();
    confinement::choose(confinement_need(arguments), &named, lang)?;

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
        hints: assignment.hints,
        points: arguments.points,
        call: assignment.call.clone(),
        stdin: assignment
            .stdin
            .as_ref()
            .map(|text| text.replace('\n', "\\n")),
        has_own_command: arguments.run.is_some(),
        list: arguments.list.flags(),
    };
    let most_points = arguments.points.unwrap_or(grader.sizes.len() as f64);
    let filled = gradebook.map(|gradebook| gradebook.fill(&class, most_points, lang));
    let written = match (&filled, arguments.format) {
        (Some(filled), _) => out.write_all(&filled.bytes),
        (_, GradeFormat::Text) => text::write(&mut out, &class, &flags, lang),
        (_, GradeFormat::Json) => machine::write_json(&mut out, &class, arguments.points, lang),
        (_, GradeFormat::Csv) => out
            .begin_csv()
            .and_then(|()| machine::write_csv(&mut out, &class, arguments.points, lang)),
        (_, GradeFormat::Gradescope) => {
            let interrupted = grader.not_tried(RunFailure::Cancelled);
            let grade = class.first().map_or(&interrupted, |graded| &graded.grade);
            gradescope::write(&mut out, grade, &grader.sizes, &flags, lang)
        }
    };
    let worst = class
        .iter()
        .map(|graded| graded.grade.verdict().exit_status())
        .max();
    let status = out.finish_with(written, interrupt.status().or(worst).unwrap_or(0));
    print_notes(&submissions.passed_over, &parts, not_graded, lang);
    print_refused(&submissions, &class, lang);
    for note in filled.iter().flat_map(|filled| &filled.notes) {
        _ = writeln!(io::stderr(), "{note}");
    }
    if keeps_old_file && let Some(path) = &arguments.destination.output {
        _ = writeln!(
            io::stderr(),
            "{}",
            lang.grade_output_kept(&printable(&file_names::decoded(path)))
        );
    }
    if let Some(folder) = &arguments.feedback {
        for (name, letter) in feedback::named_letters(&class, &flags, lang) {
            let path = folder.join(name);
            if let Some(own_folder) = path.parent().filter(|parent| parent != folder) {
                prepare_feedback_folder(own_folder, lang)?;
            }
            print(
                letter.as_bytes(),
                &DestinationArgs { output: Some(path) },
                lang,
            )?;
        }
    }
    status
}

fn confinement_need(arguments: &GradeArgs) -> Need {
    let command = arguments.run.as_ref();
    if arguments.unconfined
        || command.is_some_and(|command| confinement::starts_container(&command.0))
    {
        Need::None
    } else if arguments.format == GradeFormat::Gradescope {
        Need::IfAvailable
    } else {
        Need::Required
    }
}

/// The teacher's own files and folders that the options name.
fn own_files(arguments: &GradeArgs) -> impl Iterator<Item = &Path> {
    let options = [
        &arguments.feedback,
        &arguments.destination.output,
        &arguments.gradebook,
        &arguments.assignment.assignment,
    ];
    options.into_iter().filter_map(Option::as_deref)
}

fn read_gradebook(arguments: &GradeArgs, lang: Lang) -> Result<Option<Gradebook>, Failure> {
    let Some((path, column)) = arguments.gradebook.as_ref().zip(arguments.column.as_ref()) else {
        return Ok(None);
    };
    let name = printable(&file_names::decoded(path));
    let bytes = fs::read(path).map_err(|error| {
        Failure::Usage(lang.cannot_read_file(&name, &lang.system_error(&error)))
    })?;
    Gradebook::read(&bytes, column, lang)
        .map(Some)
        .map_err(|cause| Failure::Usage(format!("{name}: {cause}")))
}

fn find_submissions(arguments: &GradeArgs, lang: Lang) -> Result<SubmissionList, Failure> {
    let is_one_student = arguments.format == GradeFormat::Gradescope;
    let search = Search {
        paths: &arguments.paths,
        is_one_student,
        own_files: own_files(arguments).collect(),
    };
    let refuse = |cause: String| {
        Failure::Usage(format!(
            "{}: {cause}",
            printable(&file_names::decoded(&arguments.paths[0]))
        ))
    };
    let list = SubmissionList::of(&search).map_err(|error| refuse(error.sentence(lang)))?;
    match &list.entries[..] {
        // The only path that was named is missing, or has nothing to grade.
        [only] if !is_one_student && !only.is_a_file() && arguments.paths.contains(&only.path) => {
            print_refused(&list, &[], lang);
            Err(refuse(fs::metadata(&only.path).map_or_else(
                |error| lang.system_error(&error),
                |_| lang.no_submissions(),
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

/// Tells the teacher, on standard error, which entries of zips were not
/// unpacked.
fn print_refused(submissions: &SubmissionList, class: &[Graded<'_>], lang: Lang) {
    const MAX_NAMES: usize = 10;
    let in_own_zips = class.iter().flat_map(|graded| &graded.grade.files.refused);
    let refused: Vec<&RefusedEntry> = submissions.refused.iter().chain(in_own_zips).collect();
    for entries in refused.chunk_by(|one, next| one.archive == next.archive) {
        let mut names = entries
            .iter()
            .take(MAX_NAMES)
            .map(|entry| quotable(&entry.name))
            .chain((entries.len() > MAX_NAMES).then(|| "...".to_owned()));
        _ = writeln!(
            io::stderr(),
            "{}",
            lang.zip_refused(
                &printable(&file_names::decoded(&entries[0].archive)),
                &names.join(", ")
            )
        );
    }
}

/// The students' files and the teacher's, which `--output` must not replace.
fn program_files(entries: &[SubmissionEntry], arguments: &GradeArgs) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = entries.iter().flat_map(SubmissionEntry::paths).collect();
    paths.extend(
        arguments
            .paths
            .iter()
            .chain(&arguments.gradebook)
            .chain(&arguments.assignment.assignment)
            .cloned(),
    );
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
