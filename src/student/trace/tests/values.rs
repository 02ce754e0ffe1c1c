//! The values in a recording are those that the same program prints of itself.

use crate::puzzle::testing::{iterative_solution, tower};
use crate::recording::Ending;
use crate::student::trace::testing::{analysis, has_tools_for};
use crate::student::trace::{Analysis, BoardStatus};

/// Each program prints `name=value` and `returned VALUE` as the screen should
/// show them.
const PROGRAMS: &str = include_str!("../../../../tests/programs/values.txt");
const ON_LISTS: &str = include_str!("../../../../tests/programs/pegs_as_lists.txt");

fn programs(all: &str) -> impl Iterator<Item = (&str, &str)> {
    let programs = all
        .split("\n==== ")
        .skip(1)
        .map(|program| program.split_once('\n').unwrap());
    programs.filter(|(file, _)| has_tools_for(file))
}

/// All that is ever shown of a run's values.
fn shown(
    Analysis {
        recording,
        findings,
    }: &Analysis,
) -> Vec<String> {
    let mut shown = Vec::new();
    for call in recording.calls.iter() {
        let parameters = findings.listing.functions[call.function]
            .parameters
            .iter()
            .zip(&call.arguments);
        shown.extend(parameters.map(|(parameter, value)| format!("{}={value}", parameter.name)));
        shown.extend(
            call.changes
                .iter()
                .filter_map(|change| Some(format!("{}={}", change.name, change.value.as_ref()?))),
        );
        shown.extend(
            call.returned
                .iter()
                .map(|value| format!("returned {value}")),
        );
    }
    shown
}

#[test]
fn recorded_values_equal_the_printed_ones_in_every_language() {
    for (file, text) in programs(PROGRAMS) {
        let analysis = analysis(file, text, 3);
        let output = String::from_utf8_lossy(&analysis.findings.output);
        let shown = shown(&analysis);
        assert!(
            matches!(analysis.findings.stage, BoardStatus::NotHanoi),
            "{file}"
        );
        assert_eq!(
            analysis.recording.ending,
            Ending::Ended,
            "{file}: {:?}",
            analysis.findings.failure
        );
        assert!(output.lines().count() >= 8, "{file}: {output}");
        for line in output.lines() {
            assert!(
                shown.iter().any(|own| own == line),
                "{file}: {line} is not among {shown:#?}"
            );
        }
        assert!(
            !shown.iter().any(|own| own.starts_with("unset=")),
            "{file}: {shown:#?}"
        );
    }
}

#[test]
fn a_cycle_and_a_failing_repr_do_no_harm() {
    if has_tools_for("a.py") {
        let text = "class Odd:\n  def __repr__(self):\n    print('asked')\n    raise ValueError\nring = [Odd()]\nring.append(ring)\nlong = list(range(99))\nprint('done')\n";
        let analysis = analysis("a.py", text, 3);
        assert_eq!(analysis.findings.output.trim_ascii(), b"done");
        let shown = shown(&analysis);
        assert!(shown.contains(&"ring=[<Odd>, ...]".to_owned()), "{shown:?}");
        assert!(
            shown.iter().any(|own| own.ends_with("14, 15, ...]")),
            "{shown:?}"
        );
    }
}

#[test]
fn the_board_follows_pegs_that_are_lists() {
    for (file, text) in programs(ON_LISTS) {
        let Analysis {
            recording,
            findings,
        } = analysis(file, text, 3);
        let solution = iterative_solution(tower(3));
        assert_eq!(
            (recording.ending, recording.history.moves()),
            (Ending::Solved, &solution[..]),
            "{file}: {:?}",
            findings.failure
        );
    }
}
