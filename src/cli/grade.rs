//! `hanoi-tui grade`

use std::io::Write;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io, thread};

use itertools::Itertools;

use super::arguments::{GradeArgs, GradeFormat};
use super::assignment::AssignmentArgs;
use super::confinement::{self, Need};
use super::interrupt::Interrupt;
use super::output::Output;
use super::progress::Progress;
use super::{Failure, feedback_folder, keeping};
use crate::grading::{
    ArchiveError, Grade, Graded, RefusedEntry, Search, SubmissionEntry, SubmissionList, file_names,
    grade_all, remove_parts,
};
use crate::i18n::{Lang, printable, quotable};
use crate::report::grade::{GradeFlags, feedback, gradescope, machine, mistakes, text};
use crate::report::gradebook::Gradebook;
use crate::report::pasteable;
use crate::student::lab::Assignment;
use crate::student::runner::RunFailure;

pub fn run(arguments: &GradeArgs, lang: Lang) -> Result<ExitCode, Failure> {
    // Everything that can be refused is checked before any program is run.
    let command = arguments.run.clone().map(|command| command.0);
    let mut assignment = arguments
        .assignment
        .to_assignment(&arguments.list, command, lang)?;
    if arguments.format == GradeFormat::Gradescope {
        assignment.options.memory = gradescope::MAX_MEMORY;
    }
    let submissions = find_submissions(arguments, lang)?;
    let entries = &submissions.entries;
    let gradebook = read_gradebook(arguments, entries, &assignment, lang)?;
    let points = gradebook
        .as_ref()
        .map(|(_, most)| *most)
        .or(arguments.points.points);
    arguments
        .points
        .check(points.unwrap_or(assignment.cases.len() as f64), lang)?;
    assignment.requirements.recursion_points = arguments.points.recursion_points;
    let mut out = open_destinations(arguments, entries, lang)?;
    let named = arguments
        .paths
        .iter()
        .map(PathBuf::as_path)
        .chain(own_files(arguments));
    let named: Vec<PathBuf> = named.map(Path::to_owned).collect();
    confinement::choose(confinement_need(arguments), &named, lang)?;

    let interrupt = Interrupt::catch()?;
    let assignment = arguments
        .assignment
        .solve(assignment, &interrupt.is_raised, lang)?;
    let jobs = arguments
        .jobs
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get);
    let mut progress = Progress::new(lang.grading(), Some(entries.len() as u64));
    let mut class = grade_all(entries, &assignment, jobs, &interrupt.is_raised, |done| {
        progress.advance(done)
    });
    drop(progress);
    let not_graded = entries.len() - class.len();
    let parts = remove_parts(&mut class);
    // Half a class's grades must not replace a whole one's, so they are printed instead.
    let keeps_old_file = not_graded > 0 && matches!(out, Output::File(_));
    if keeps_old_file {
        out = Output::Standard(io::stdout().lock());
    }

    let mut flags = flags(arguments, points);
    let filled =
        gradebook.map(|(gradebook, most)| gradebook.fill(&class, most, arguments.replace, lang));
    let report = match &filled {
        Some(filled) => filled.bytes.clone(),
        None => report(arguments.format, &class, &assignment, &flags, &out, lang)?,
    };
    if let (Output::File(_), Some(path)) = (&out, &arguments.destination.output) {
        keeping::keep_file(path, &report, arguments.feedback.as_deref(), lang)?;
    }
    let written = out.write_all(&report);
    let worst = class
        .iter()
        .map(|graded| graded.grade.verdict().exit_status())
        .max();
    let status = out.finish_with(written, interrupt.status().or(worst).unwrap_or(0));

    print_notes(&submissions.passed_over, &parts, not_graded, lang);
    print_refused(&submissions, &class, lang);
    if let Some(filled) = &filled {
        _ = writeln!(io::stderr(), "{}", filled.notes.join("\n"));
        _ = mistakes::write(&mut io::stderr(), &class, lang);
    }
    if keeps_old_file && let Some(path) = &arguments.destination.output {
        _ = writeln!(
            io::stderr(),
            "{}",
            lang.grade_output_kept(&printable(&file_names::decoded(path)))
        );
    }
    if let Some(folder) = &arguments.feedback {
        flags.start_options = start_options(&arguments.assignment, Reader::Student);
        let letters = feedback::named_letters(&class, &flags, lang);
        feedback_folder::write(folder, &letters, not_graded == 0, lang)?;
    }
    status
}

fn flags(arguments: &GradeArgs, points: Option<f64>) -> GradeFlags {
    let assignment = &arguments.assignment;
    GradeFlags {
        hints: assignment.hints,
        points,
        call: assignment
            .call
            .first()
            .filter(|_| !assignment.has_own_cases())
            .cloned(),
        start_options: start_options(assignment, Reader::Teacher),
        has_own_command: arguments.run.is_some(),
        list: arguments.list.flags(),
    }
}

#[derive(PartialEq, Eq)]
enum Reader {
    Teacher,
    /// She has the assignment file beside her program, and has not got the solution.
    Student,
}

fn start_options(arguments: &AssignmentArgs, reader: Reader) -> Option<String> {
    let mut options: Vec<String> = Vec::new();
    if let Some(path) = arguments
        .assignment
        .as_deref()
        .filter(|_| arguments.has_own_cases())
    {
        let path = if reader == Reader::Student {
            Path::new(path.file_name()?)
        } else {
            path
        };
        options.push(format!(" --assignment {}", pasteable::file_word(path)?));
    }
    if let Some(path) = &arguments.solution {
        let is_needed = arguments.written_cases.is_empty()
            || arguments
                .written_cases
                .iter()
                .any(|case| case.due.is_unknown());
        match reader {
            Reader::Teacher => options.push(format!(" --solution {}", pasteable::file_word(path)?)),
            Reader::Student if is_needed => return None,
            Reader::Student => {}
        }
    }
    let inputs = arguments.stdin.iter().map(|text| text.replace('\n', "\\n"));
    let sizes = (arguments.has_own_cases() && !arguments.sizes.is_empty())
        .then(|| arguments.sizes.iter().join(","));
    options.extend(
        arguments
            .call
            .iter()
            .map(|call| pasteable::option("call", Some(call))),
    );
    options.extend(inputs.map(|input| pasteable::option("stdin", Some(input))));
    options.push(pasteable::option("sizes", sizes));
    Some(options.concat())
}

fn report(
    format: GradeFormat,
    class: &[Graded<'_>],
    assignment: &Assignment,
    flags: &GradeFlags,
    out: &Output,
    lang: Lang,
) -> io::Result<Vec<u8>> {
    let mut report: Vec<u8> = Vec::new();
    match format {
        GradeFormat::Text => text::write(&mut report, class, flags, lang)?,
        GradeFormat::Json => machine::write_json(&mut report, class, flags.points, lang)?,
        GradeFormat::Csv => {
            report.extend(out.csv_start());
            machine::write_csv(&mut report, class, flags.points, lang)?;
        }
        GradeFormat::Gradescope => {
            let interrupted = Grade::not_tried(RunFailure::Cancelled, assignment);
            let grade = class.first().map_or(&interrupted, |graded| &graded.grade);
            gradescope::write(&mut report, grade, flags, lang)?;
        }
    }
    Ok(report)
}

/// Opens `--output`, and makes the folder of `--feedback`. Neither may be a
/// student's, nor one of the teacher's inputs.
fn open_destinations(
    arguments: &GradeArgs,
    entries: &[SubmissionEntry],
    lang: Lang,
) -> Result<Output, Failure> {
    let handed_in = entries.iter().flat_map(SubmissionEntry::paths);
    let handed_in: Vec<PathBuf> = handed_in
        .filter_map(|path| path.canonicalize().ok())
        .collect();
    let destinations = [&arguments.destination.output, &arguments.feedback];
    for path in destinations.into_iter().flatten() {
        let is_handed_in = |real: PathBuf| handed_in.iter().any(|work| real.starts_with(work));
        if path.canonicalize().is_ok_and(is_handed_in) {
            return Err(Failure::Usage(
                lang.output_is_submission(&printable(&file_names::decoded(path))),
            ));
        }
    }
    let mut inputs: Vec<PathBuf> = [&arguments.paths[..], &handed_in].concat();
    inputs.extend(arguments.gradebook.clone());
    inputs.extend(arguments.assignment.own_files());
    let out = Output::open(&arguments.destination, &inputs, lang)?;
    if let Some(folder) = &arguments.feedback {
        feedback_folder::prepare(folder, lang)?;
    }
    Ok(out)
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
        &arguments.assignment.solution,
    ];
    options.into_iter().filter_map(Option::as_deref)
}

/// The gradebook, and what a perfect program gets in it.
fn read_gradebook<'a>(
    arguments: &GradeArgs,
    entries: &'a [SubmissionEntry],
    assignment: &Assignment,
    lang: Lang,
) -> Result<Option<(Gradebook<'a>, f64)>, Failure> {
    let Some((path, column)) = arguments.gradebook.as_ref().zip(arguments.column.as_ref()) else {
        return Ok(None);
    };
    let name = printable(&file_names::decoded(path));
    let bytes = fs::read(path).map_err(|error| {
        Failure::Usage(lang.cannot_read_file(&name, &lang.system_error(&error)))
    })?;
    let refuse = |cause: String| Failure::Usage(format!("{name}: {cause}"));
    let gradebook = Gradebook::read(&bytes, column, entries, lang).map_err(refuse)?;
    let most = gradebook
        .points(arguments.points.points, assignment.cases.len(), lang)
        .map_err(refuse)?;
    Ok(Some((gradebook, most)))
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
    let groups = refused
        .into_iter()
        .chunk_by(|entry| (&entry.archive, entry.reason));
    for ((archive, reason), entries) in &groups {
        let mut names: Vec<String> = entries.map(|entry| quotable(&entry.name)).collect();
        if names.len() > MAX_NAMES {
            names.splice(MAX_NAMES.., ["...".to_owned()]);
        }
        let sentence = match reason {
            ArchiveError::TwoOfOneName => Lang::zip_repeated,
            _ => Lang::zip_refused,
        };
        let archive = printable(&file_names::decoded(archive));
        _ = writeln!(
            io::stderr(),
            "{}",
            sentence(lang, &archive, &names.join(", "))
        );
    }
}
