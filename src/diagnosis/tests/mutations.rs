//! One line of a right program is changed, and the diagnosis must find it.

use std::io::{self, Write};

use super::shapes::shapes;
use crate::diagnosis::Analysis;
use crate::diagnosis::testing::{has_tools_for, take, task};
use crate::recording::Ending;

/// Each with its pegs' names.
const SUBJECTS: [(&str, [&str; 3]); 8] = [
    ("helper.py", ["a", "b", "c"]),
    ("count_last.py", ["x", "y", "z"]),
    ("two_pegs.py", ["here", "there", "other"]),
    ("guards.py", ["a", "b", "c"]),
    ("collects.py", ["a", "b", "c"]),
    ("generator.py", ["a", "b", "c"]),
    ("method.py", ["a", "b", "c"]),
    ("readline.js", ["from", "via", "to"]),
];

/// Every way to put one peg for another, to exchange two, and to miscount.
fn mutants(line: &str, pegs: [&str; 3]) -> Vec<String> {
    let pieces: Vec<&str> = line
        .split_inclusive(|letter: char| !letter.is_alphanumeric())
        .collect();
    let word =
        |place: usize| pieces[place].trim_end_matches(|letter: char| !letter.is_alphanumeric());
    let is_prose = |place: usize| pieces[place].ends_with(' ') && line.contains('"');
    let places: Vec<usize> = (0..pieces.len())
        .filter(|&place| pegs.contains(&word(place)) && !is_prose(place))
        .collect();
    let with = |changes: &[(usize, &str)]| -> String {
        let piece = |place: usize| match changes.iter().find(|(own, _)| *own == place) {
            Some((_, new)) => pieces[place].replacen(word(place), new, 1),
            None => pieces[place].to_owned(),
        };
        (0..pieces.len()).map(piece).collect()
    };
    let replaced = places
        .iter()
        .flat_map(|&place| pegs.map(|peg| with(&[(place, peg)])));
    let exchanged = places.iter().flat_map(|&one| {
        places
            .iter()
            .filter(move |&&other| other > one)
            .map(move |&other| (one, other))
    });
    let counts = [
        (" - 1", ""),
        (" - 1", " - 2"),
        (" - 1", " + 1"),
        ("== 0", "== 1"),
        ("== 1", "== 0"),
        ("== 1", "== 2"),
        (">= 1", "> 1"),
        ("== 0", "!= 0"),
    ];
    let all = replaced
        .chain(exchanged.map(|(one, other)| with(&[(one, word(other)), (other, word(one))])))
        .chain(counts.map(|(right, wrong)| line.replacen(right, wrong, 1)));
    all.filter(|mutant| mutant != line).collect()
}

#[test]
fn nine_in_ten_are_blamed_on_the_changed_line_and_none_on_another() {
    if !has_tools_for("helper.py") {
        return;
    }
    let mut random = fastrand::Rng::with_seed(1);
    let mut wrong = 0;
    // Naming no line is a miss. Naming another line is a false accusation, which is
    // worse.
    let mut silent = Vec::new();
    let mut accused = Vec::new();
    let each = if std::env::var_os("HANOI_TUI_ALL_MUTANTS").is_some() {
        usize::MAX
    } else {
        8
    };
    for (file, call, text) in shapes() {
        let Some((_, pegs)) = SUBJECTS.into_iter().find(|(own, _)| *own == file) else {
            continue;
        };
        let lines: Vec<&str> = text.lines().collect();
        let is_in_recursion = |line: &str| {
            line.starts_with("  ")
                && !["def ", "power", "Number("]
                    .iter()
                    .any(|word| line.contains(word))
        };
        let numbered = (1..).zip(&lines).filter(|(_, line)| is_in_recursion(line));
        let mut all: Vec<(usize, String)> = numbered
            .flat_map(|(number, line)| {
                mutants(line, pegs)
                    .into_iter()
                    .map(move |mutant| (number, mutant))
            })
            .collect();
        random.shuffle(&mut all);
        for (number, mutant) in all.into_iter().take(each) {
            let text = [&lines[..number - 1], &[&mutant], &lines[number..]]
                .concat()
                .join("\n");
            let mut task = task(4);
            task.may_resize = false;
            task.options.any_goal = false;
            let Analysis {
                recording,
                findings,
            } = Analysis::new(&task, &take(file, &text, 4, call));
            let blamed = findings.blame.map(|blame| blame.line);
            let crashed_on = findings
                .failure
                .and_then(|failure| Some(failure.line()? as usize));
            if recording.ending == Ending::Solved && recording.history.wasted().is_empty() {
                assert_eq!((blamed, crashed_on), (None, None), "{text}");
                continue;
            }
            wrong += 1;
            let case = format!("{file}:{number} blamed on {blamed:?}: {}", mutant.trim());
            match blamed {
                Some(line) if line == number => {}
                Some(_) => accused.push(case),
                None if crashed_on == Some(number) => {}
                // The line of a crash is a fact, and blames nothing.
                None => silent.push(case),
            }
        }
    }
    let summary = format!(
        "Of {wrong} wrong mutants, {} were blamed on another line:\n{}\nand {} on none:\n{}",
        accused.len(),
        accused.join("\n"),
        silent.len(),
        silent.join("\n")
    );
    if each == usize::MAX {
        writeln!(io::stderr(), "{summary}").unwrap();
    }
    assert!(wrong >= 40, "too few mutants were wrong. {summary}");
    assert!(accused.is_empty(), "{summary}");
    assert!(10 * silent.len() <= wrong, "{summary}");
}
