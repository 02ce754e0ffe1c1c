//! Verdicts and readings in words. Text from the file is made printable here.

use super::picture;
use crate::commands::lists::Checked;
use crate::movelist::judge::{Basis, Mistake, Report, Verdict};
use crate::movelist::read::{Cause, Unreadable};
use crate::movelist::{Attempt, Source};
use crate::solver::Bug;
use crate::words::{Lang, printable, quotable};

/// The verdict, with whatever else is wrong.
pub fn verdict(report: &Report, lang: Lang) -> Vec<String> {
    let (disks, goal, moves) = (report.tower.disks(), report.tower.dest(), report.moves);
    let main = match &report.verdict {
        Verdict::Optimal => Some(lang.verdict_optimal(disks, moves)),
        Verdict::Longer(moment) => {
            Some(lang.verdict_longer(moves, disks.fewest_moves(), moment.number))
        }
        Verdict::Illegal(moment, rule) => {
            Some(lang.verdict_illegal(moment.number, &lang.rule(*rule)))
        }
        Verdict::Unfinished(board) => Some(lang.verdict_unfinished(moves, board.distance(goal))),
        Verdict::WrongPeg(peg) => Some(lang.verdict_wrong_peg(*peg, goal)),
        Verdict::WrongCount => None,
    };
    let count = report
        .wrong_count
        .map(|claim| match claim.value.is_rounded {
            true => lang.verdict_rounded_count(claim.line, moves),
            false => lang.verdict_wrong_count(claim.value.moves, moves as usize),
        });
    let (run, runs) = report.run;
    let which = (runs > 1).then(|| {
        if report.verdict == Verdict::Optimal {
            lang.all_runs(runs)
        } else {
            lang.which_run(run, runs)
        }
    });
    let afterwards = report
        .reading
        .interruption
        .as_ref()
        .map(|fault| lang.afterwards(&fault.reason(lang)));
    which
        .into_iter()
        .chain(main)
        .chain(count)
        .chain(afterwards)
        .collect()
}

pub fn bug(report: &Report, lang: Lang) -> Option<String> {
    Some(match report.bug? {
        Mistake::Classic(Bug::FirstCall) => lang.bug_first_call(),
        Mistake::Classic(Bug::SecondCall) => lang.bug_second_call(),
        Mistake::Classic(Bug::CallsExchanged) => lang.bug_calls_exchanged(),
        Mistake::Classic(Bug::NoSecondCall) => lang.bug_no_second_call(),
        Mistake::Classic(Bug::MoveFirst) => lang.bug_prints_before(),
        Mistake::Classic(Bug::MoveLast) => lang.bug_prints_after(),
        Mistake::Classic(Bug::BaseWithoutMove) => lang.bug_missing_base_move(),
        Mistake::Classic(Bug::MoveAtZero) => lang.bug_move_at_zero(),
        // These never end, so no whole list comes from them.
        Mistake::Classic(Bug::NoBaseCase | Bug::NoReturn | Bug::SameN) => return None,
        Mistake::OtherSize(disks) => lang.bug_other_size(disks, report.tower.disks()),
        Mistake::BothCalls => lang.bug_both_calls(),
        Mistake::NumbersFromLargest => lang.bug_numbers_from_largest(),
    })
}

/// The verdict and any classic bug, for where there is no room for the board.
pub fn in_brief(report: &Report, lang: Lang) -> Vec<String> {
    verdict(report, lang)
        .into_iter()
        .chain(bug(report, lang))
        .collect()
}

pub fn peg_names(report: &Report) -> String {
    printable(&report.reading.peg_names.join(", "))
}

/// How the file was read, and how many disks were assumed.
pub fn reading(report: &Report, lang: Lang) -> Vec<String> {
    let (reading, disks) = (&report.reading, report.tower.disks());
    let (source, Attempt { disk, from, to }) = &reading.example;
    let meaning = lang.meaning(
        &disk.map_or_else(|| lang.top_disk(), |disk| lang.disk(disk)),
        *from,
        *to,
    );
    let mut sentences = vec![lang.read_as(
        reading.encoding.name(),
        &peg_names(report),
        source.line,
        &printable(&source.text),
        &meaning,
    )];
    let patterns: Vec<String> = reading
        .form
        .patterns
        .iter()
        .take(3)
        .map(|pattern| format!("'{}'", quotable(&pattern.text)))
        .collect();
    sentences.push(if patterns.is_empty() {
        lang.read_boards()
    } else {
        lang.read_patterns(&patterns.join(", "))
    });
    sentences.extend(reading.form.disks_from_zero.then(|| lang.read_from_zero()));
    sentences.extend(
        reading
            .title
            .as_ref()
            .map(|title| lang.read_title(title.line, &printable(&title.text))),
    );
    let basis = match report.basis {
        Basis::Given => None,
        Basis::Stated { line } => Some(lang.basis_stated(line)),
        Basis::Board { line } => Some(lang.basis_board(line)),
        Basis::LargestNamed => Some(lang.basis_largest()),
        Basis::StatedCount => Some(lang.basis_stated_count()),
        Basis::MoveCount => Some(lang.basis_count()),
        Basis::TakenFromSource => Some(lang.basis_taken()),
    };
    sentences.push(basis.map_or_else(
        || lang.disks_given(disks),
        |basis| lang.disks_assumed(disks, &basis),
    ));
    sentences
}

pub fn quote(source: &Source, lang: Lang) -> String {
    lang.quoted_line(source.line, &printable(&source.text))
}

/// The cause, followed by the line if there is one to show.
pub fn fault(fault: &Unreadable, lang: Lang) -> String {
    let line = fault
        .source
        .as_ref()
        .filter(|source| !source.text.is_empty() && !matches!(fault.cause, Cause::Crashed));
    fault.reason(lang)
        + &line
            .map(|source| format!("\n  {}", quote(source, lang)))
            .unwrap_or_default()
}

pub fn hint(file: &Checked, lang: Lang) -> Option<String> {
    file.is_garbled.then(|| lang.hint_question_marks())
}

/// The board at the mistake, and the move that was due there.
pub fn board(report: &Report, lang: Lang) -> Vec<String> {
    let (heading, board) = match &report.verdict {
        Verdict::Illegal(moment, _) | Verdict::Longer(moment) => {
            (lang.board_before(moment.number), moment.board)
        }
        Verdict::Unfinished(board) => (lang.board_at_end(), *board),
        Verdict::Optimal | Verdict::WrongPeg(_) | Verdict::WrongCount => return Vec::new(),
    };
    let due = lang.due(board.best_move(report.tower.dest()));
    let picture = picture::lines(&board)
        .into_iter()
        .map(|line| format!("  {line}"));
    [heading].into_iter().chain(picture).chain([due]).collect()
}
