//! The class's commonest mistakes.

use clap::ValueEnum;

use super::Graded;
use crate::movelist::judge::Mistake;
use crate::recording::{Blame, Fix};
use crate::solver::{Bug, Step};
use crate::student::{Fault, Grade};
use crate::words::Lang;

/// Each with its count, and the command that shows it to the class if it is a classic.
pub fn commonest(class: &[Graded<'_>], lang: Lang) -> Vec<[String; 3]> {
    let mut counted: Vec<(usize, (String, Option<Bug>))> = Vec::new();
    for mistake in class
        .iter()
        .filter(|graded| graded.status() == 1)
        .map(|graded| mistake(&graded.grade, lang))
    {
        match counted.iter_mut().find(|(_, known)| known.0 == mistake.0) {
            Some((count, _)) => *count += 1,
            None => counted.push((1, mistake)),
        }
    }
    counted.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
    let command = |bug: Option<Bug>| {
        Some(format!(
            "hanoi-tui --bug {}",
            bug?.to_possible_value()?.get_name()
        ))
    };
    counted
        .into_iter()
        .map(|(count, (name, bug))| {
            [
                format!("{count:>4}"),
                name,
                command(bug).unwrap_or_default(),
            ]
        })
        .collect()
}

fn mistake(grade: &Grade, lang: Lang) -> (String, Option<Bug>) {
    let suggested = match grade.failure() {
        Some((_, Fault::Moves(report))) => report.bug,
        _ => None,
    };
    let classic = match (&grade.blame, suggested) {
        (Some(blame), _) => classic(blame, lang),
        (None, Some(Mistake::Classic(bug))) => Ok(bug),
        (None, _) => Err(lang.mistake_by_verdict(grade.verdict())),
    };
    classic.map_or_else(|name| (name, None), |bug| (lang.mistake(bug), Some(bug)))
}

/// The classic bug that a repair undoes, or else a name for it.
fn classic(blame: &Blame, lang: Lang) -> Result<Bug, String> {
    Ok(match (blame.fix, blame.is_missing) {
        (Fix::AddBaseCase(_) | Fix::NeverStops, _) => Bug::NoBaseCase,
        (Fix::BaseReturns, _) => Bug::NoReturn,
        (Fix::BaseMoves, true) | (Fix::StopAt(0), _) => Bug::BaseWithoutMove,
        (Fix::BaseMovesNothing, _) => Bug::MoveAtZero,
        (Fix::Do(Step::First), false) => Bug::FirstCall,
        (Fix::Do(Step::Third), false) => Bug::SecondCall,
        (Fix::Do(Step::Third), true) => Bug::NoSecondCall,
        (Fix::ExchangeCalls(_), _) => Bug::CallsExchanged,
        (Fix::MoveBetweenCalls, _) => Bug::MoveFirst,
        (Fix::StopAt(_), _) => return Err(lang.mistake_base_test()),
        (Fix::Do(Step::First), true) => return Err(lang.mistake_no_first_call()),
        (Fix::Do(Step::Second) | Fix::BaseMoves, _) => return Err(lang.mistake_printed_move()),
        (Fix::FirstCall(..), _) => return Err(lang.mistake_outer_call()),
    })
}
