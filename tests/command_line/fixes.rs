//! Right programs of many shapes are given seeded bugs. Every fix that `grade`
//! shows is applied by `git` and run by the real tools, and must then print
//! just what the right program prints.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

use super::tools::has_tools_for;
use super::{plain_python, program, run};

/// Each shape with its pegs' names, and how many bugs it is given.
const SUBJECTS: [(&str, [&str; 3], usize); 12] = [
    ("helper.py", ["a", "b", "c"], 5),
    ("count_last.py", ["x", "y", "z"], 4),
    ("two_pegs.py", ["here", "there", "other"], 4),
    ("guards.py", ["a", "b", "c"], 4),
    ("collects.py", ["a", "b", "c"], 4),
    ("generator.py", ["a", "b", "c"], 4),
    ("method.py", ["a", "b", "c"], 4),
    ("loop_for_a_call.py", ["a", "b", "c"], 3),
    ("readline.js", ["from", "via", "to"], 4),
    ("OneLine.java", ["a", "b", "c"], 2),
    ("old.c", ["from", "via", "to"], 3),
    ("strings.cpp", ["from", "via", "to"], 1),
];

fn shape(file: &str) -> &'static str {
    let mut shapes = include_str!("../programs/shapes.txt").split("\n==== ");
    shapes
        .find_map(|shape| shape.strip_prefix(file)?.strip_prefix('\n'))
        .unwrap()
}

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

/// The program with one bug in its recursion, in every way.
fn wrong_programs(text: &str, pegs: [&str; 3]) -> Vec<String> {
    let lines: Vec<&str> = text.lines().collect();
    let is_in_recursion = |line: &str| {
        line.starts_with(['\t', ' '])
            && !["def ", "power", "Number(", "void ", "static ", "const char"]
                .iter()
                .any(|word| line.contains(word))
    };
    let mut programs = Vec::new();
    for (index, line) in lines
        .iter()
        .enumerate()
        .filter(|(_, line)| is_in_recursion(line))
    {
        for mutant in mutants(line, pegs) {
            programs.push(
                [&lines[..index], &[&mutant], &lines[index + 1..]]
                    .concat()
                    .join("\n"),
            );
        }
        if line.contains("MOVES") && lines[index - 1].contains(" - 1") {
            let mut reordered = lines.clone();
            reordered.swap(index, index + 1);
            programs.push(reordered.join("\n"));
        }
    }
    programs
}

/// What a program prints for 1, 2 and 4 disks, without our runner.
fn outputs(folder: &Path, file: &str) -> Vec<Vec<u8>> {
    let command = |words: &[&str]| {
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .current_dir(folder)
            .env("PATH", plain_python::path())
            .timeout(std::time::Duration::from_secs(20));
        command
    };
    let built = folder.join("built");
    let (build, start): (&[&str], &[&str]) = match file.rsplit('.').next().unwrap() {
        "py" => (&[], &["python3", file]),
        "js" => (&[], &["node", file]),
        "java" => (&["javac", file], &["java", "OneLine"]),
        "c" => (
            &["gcc", "-w", "-Dscanf_s=scanf", file, "-o", "built"],
            &[built.to_str().unwrap()],
        ),
        _ => (&["g++", file, "-o", "built"], &[built.to_str().unwrap()]),
    };
    if !build.is_empty() {
        command(build).assert().success();
    }
    let output = |disks: &str| {
        command(start)
            .arg(disks)
            .write_stdin(format!("{disks}\n\n"))
            .output()
            .unwrap()
            .stdout
    };
    ["1", "2", "4"].map(output).into()
}

#[test]
fn nine_in_ten_seeded_bugs_get_a_fix_and_every_fix_is_true() {
    let mut random = fastrand::Rng::with_seed(1);
    let takes_all = std::env::var_os("HANOI_TUI_ALL_MUTANTS").is_some();
    let class = tempfile::tempdir().unwrap();
    // The file of each student's folder, and what it should print.
    let mut expected = Vec::new();
    for (file, pegs, count) in SUBJECTS
        .into_iter()
        .filter(|(file, ..)| has_tools_for(file))
    {
        let apart = tempfile::tempdir().unwrap();
        fs::write(apart.path().join(file), shape(file)).unwrap();
        let right = outputs(apart.path(), file);

        let mut programs = wrong_programs(shape(file), pegs);
        random.shuffle(&mut programs);
        programs.truncate(if takes_all { usize::MAX } else { count });
        programs.insert(0, shape(file).to_owned());
        for (index, text) in programs.into_iter().enumerate() {
            let folder = class.path().join(format!("{:04}", expected.len()));
            fs::create_dir(&folder).unwrap();
            // A diff must fit a file from Windows too.
            fs::write(
                folder.join(file),
                if index % 3 == 2 {
                    text.replace('\n', "\r\n")
                } else {
                    text
                },
            )
            .unwrap();
            expected.push((folder, file, index == 0, right.clone()));
        }
    }

    // Each language has said that it is skipped.
    if expected.is_empty() {
        return;
    }
    let (_, rows, _) =
        run(program("grade --format json --timeout 1 --sizes 1,2,3,4").arg(class.path()));
    assert_eq!(rows.lines().count(), expected.len());
    let mut fixed = 0;
    let mut missed = Vec::new();
    for (row, (folder, file, is_original, right)) in rows.lines().zip(expected) {
        let row: Value = serde_json::from_str(row).unwrap();
        let case = format!(
            "{row:#}\n{}",
            fs::read_to_string(folder.join(file)).unwrap()
        );
        if let Some(fix) = row["fix"].as_str() {
            assert!(!is_original && row["verdict"] != "optimal", "{case}");
            Command::new("git")
                .arg("apply")
                .current_dir(&folder)
                .write_stdin(fix)
                .assert()
                .success();
            assert_eq!(outputs(&folder, file), right, "{case}");
            fixed += 1;
        } else if is_original || row["verdict"] == "optimal" {
            assert_eq!(
                (&row["verdict"], &row["recursion"]),
                (&"optimal".into(), &"right".into()),
                "{case}"
            );
            assert_eq!(outputs(&folder, file), right, "{case}");
        } else {
            missed.push(case);
        }
    }
    assert!(
        fixed > 0 && 9 * missed.len() <= fixed,
        "{fixed} were fixed, and not these:\n{}",
        missed.join("\n")
    );
    eprintln!(
        "{fixed} were fixed, and not these {}:\n{}",
        missed.len(),
        missed.join("\n")
    );
}
