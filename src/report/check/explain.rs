//! A list's verdict, and how the list was read, in words. Text from the file is
//! made printable here.

use super::{Checked, picture};
use crate::i18n::encoding::encoding_name;
use crate::i18n::{Lang, printable, quotable};
use crate::movelist::judge::{ListVerdict, Mistake, Report, SizeBasis};
use crate::movelist::read::{Cause, Unreadable};
use crate::movelist::{Attempt, ListLine};
use crate::puzzle::{Board, Peg};
use crate::solver::Bug;

/// The verdict in sentences, with anything else that is wrong.
pub fn verdict(report: &Report, lang: Lang) -> Vec<String> {
    sentences(report, Unreadable::reason, lang)
}

/// The same for a student, who does not choose the flags.
pub fn verdict_without_remedy(report: &Report, lang: Lang) -> Vec<String> {
    sentences(report, Unreadable::finding, lang)
}

fn sentences(report: &Report, reason: fn(&Unreadable, Lang) -> String, lang: Lang) -> Vec<String> {
    let disks = report.tower.disks();
    let goal = report.tower.dest();
    let moves = report.moves;
    let main = match &report.verdict {
        ListVerdict::Optimal => Some(lang.verdict_optimal(disks, moves)),
        ListVerdict::Longer(moment) => {
            Some(lang.verdict_longer(moves, disks.fewest_moves(), moment.number))
        }
        ListVerdict::Illegal(moment, rule) => {
            Some(lang.verdict_illegal(moment.number, &lang.rule(*rule)))
        }
        ListVerdict::Unfinished(board) => {
            Some(lang.verdict_unfinished(moves, board.distance(goal)))
        }
        ListVerdict::WrongPeg(peg) => Some(lang.verdict_wrong_peg(*peg, goal)),
        ListVerdict::WrongCount => None,
    };
    let count = report.wrong_count.map(|claim| {
        if claim.value.is_rounded {
            lang.verdict_rounded_count(claim.line, moves)
        } else {
            lang.verdict_wrong_count(claim.value.moves, moves as usize)
        }
    });
    let (run, runs) = report.run;
    let mut sentences: Vec<String> = Vec::new();
    if runs > 1 && report.verdict == ListVerdict::Optimal {
        sentences.push(lang.all_runs(runs));
    } else if runs > 1 {
        sentences.push(lang.which_run(run, runs));
    }
    sentences.extend(main);
    sentences.extend(count);
    if let Some(fault) = &report.reading.interruption {
        sentences.push(lang.afterwards(&reason(fault, lang)));
    }
    sentences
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
        // A program with one of these bugs never ends, so it cannot have printed a whole list.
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
    let reading = &report.reading;
    let disks = report.tower.disks();
    let (source, Attempt { disk, from, to }) = &reading.example;
    let meaning = lang.meaning(
        &disk.map_or_else(|| lang.top_disk(), |disk| lang.disk(disk)),
        *from,
        *to,
    );
    let mut sentences = vec![lang.read_as(
        encoding_name(reading.encoding),
        &peg_names(report),
        source.line,
        &printable(&source.text),
        &meaning,
    )];
    let patterns: Vec<String> = reading
        .format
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
    if reading.format.disks_from_zero {
        sentences.push(lang.read_from_zero());
    }
    sentences.extend(
        reading
            .title
            .as_ref()
            .map(|title| lang.read_title(title.line, &printable(&title.text))),
    );
    let basis = match report.basis {
        SizeBasis::Given => None,
        SizeBasis::Stated { line } => Some(lang.basis_stated(line)),
        SizeBasis::Board { line } => Some(lang.basis_board(line)),
        SizeBasis::LargestNamed => Some(lang.basis_largest()),
        SizeBasis::StatedCount => Some(lang.basis_stated_count()),
        SizeBasis::MoveCount => Some(lang.basis_count()),
        SizeBasis::TakenFromSource => Some(lang.basis_taken()),
    };
    sentences.push(basis.map_or_else(
        || lang.disks_given(disks),
        |basis| lang.disks_assumed(disks, &basis),
    ));
    sentences
}

pub fn quote(source: &ListLine, lang: Lang) -> String {
    lang.quoted_line(source.line, &printable(&source.text))
}

/// Why a list cannot be read, followed by the offending line if there is one to
/// show.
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
        ListVerdict::Illegal(moment, _) | ListVerdict::Longer(moment) => {
            (lang.board_before(moment.number), moment.board)
        }
        ListVerdict::Unfinished(board) => (lang.board_at_end(), *board),
        ListVerdict::Optimal | ListVerdict::WrongPeg(_) | ListVerdict::WrongCount => {
            return Vec::new();
        }
    };
    board_with_due(heading, board, report.tower.dest(), lang)
}

pub fn board_with_due(heading: String, board: Board, goal: Peg, lang: Lang) -> Vec<String> {
    let due = lang.due(board.best_move(goal));
    let picture = picture::lines(&board)
        .into_iter()
        .map(|line| format!("  {line}"));
    [heading].into_iter().chain(picture).chain([due]).collect()
}
