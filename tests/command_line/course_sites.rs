//! Downloads as course sites name them, zipped or not.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::class::*;
use super::tools::has_tools_for;
use super::{program, run};

fn right() -> Vec<u8> {
    format!("{PY_FUNCTION}{PY_MAIN}").into_bytes()
}

fn zipped(files: &[(impl AsRef<str>, Vec<u8>)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        match name.as_ref().split_once(" -> ") {
            Some((link, target)) => zip
                .add_symlink(link, target, SimpleFileOptions::default())
                .unwrap(),
            None => {
                zip.start_file(name.as_ref(), SimpleFileOptions::default())
                    .unwrap();
                zip.write_all(bytes).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

/// Each row's student, id, lateness and verdict, and the notes.
fn students(files: &[(String, Vec<u8>)], path: &str) -> (Value, String) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    let (_, output, notes) = run(program("grade --sizes 2 --format json")
        .arg(path)
        .current_dir(&folder));
    let row = |line: &str| {
        let row: Value = serde_json::from_str(line).unwrap();
        json!([row["student"], row["id"], row["late"], row["verdict"]])
    };
    let mut rows: Vec<Value> = output.lines().map(row).collect();
    rows.sort_by_key(Value::to_string);
    (rows.into(), notes)
}

fn assert_in_every_wrapping(files: &[(&str, Vec<u8>)], expected: Value) {
    let under = |folder: &str| {
        files
            .iter()
            .map(|(name, bytes)| (format!("{folder}{name}"), bytes.clone()))
            .collect::<Vec<_>>()
    };
    for (files, path) in [
        (vec![("all.zip".to_owned(), zipped(files))], "all.zip"),
        (
            vec![("all.zip".to_owned(), zipped(&under("Week 5/")))],
            "all.zip",
        ),
        (
            vec![("downloads/all.zip".to_owned(), zipped(files))],
            "downloads",
        ),
        (under("all/"), "all"),
        (under("downloads/all/"), "downloads"),
    ] {
        assert_eq!(students(&files, path).0, expected, "{}", files[0].0);
    }
}

#[test]
fn canvas() {
    if has_tools_for("a.py") {
        let notebook = json!({"cells": [
            {"cell_type": "markdown", "source": ["# Hanoi"]},
            {"cell_type": "code", "source": ["%matplotlib inline\n", PY_FUNCTION]},
            {"cell_type": "code", "source": PY_MAIN},
        ]});
        assert_in_every_wrapping(
            &[
                (
                    "doejane_LATE_11_901_main.py",
                    format!("from towers import hanoi\n{PY_MAIN}").into_bytes(),
                ),
                ("doejane_LATE_11_902_towers-1.py", PY_FUNCTION.into()),
                (
                    "kimhana_12_903_work.zip",
                    zipped(&[
                        ("work/hanoi.py", right()),
                        ("__MACOSX/work/._hanoi.py", vec![0]),
                    ]),
                ),
                ("leemin_13_904_hanoi.py.txt", right()),
                (
                    "parkjun_14_905_Hanoi.ipynb",
                    notebook.to_string().into_bytes(),
                ),
                ("roeann_15_906_essay.pdf", b"%PDF".into()),
                ("roebob_16_text.html", b"<p>".into()),
            ],
            json!([
                ["doejane", "11", true, "optimal"],
                ["kimhana", "12", false, "optimal"],
                ["leemin", "13", false, "optimal"],
                ["parkjun", "14", false, "optimal"],
                ["roeann", "15", false, "not-run"],
                ["roebob", "16", false, "not-run"],
            ]),
        );
    }
}

#[test]
fn moodle_and_its_feedback() {
    if has_tools_for("a.py") {
        let files = [
            (
                "Jane Doe_21_assignsubmission_onlinetext_/onlinetext.html",
                b"<p>".to_vec(),
            ),
            ("Jane Doe_21_assignsubmission_file_/hanoi.py", right()),
            (
                "Jane Doe_22_assignsubmission_file/essay.pdf",
                b"%PDF".to_vec(),
            ),
            (
                "\u{1100}\u{1175}\u{11B7}_23_assignsubmission_file_hanoi.py",
                right(),
            ),
        ];
        assert_in_every_wrapping(
            &files,
            json!([
                ["Jane Doe", "21", null, "optimal"],
                ["Jane Doe", "22", null, "not-run"],
                ["김", "23", null, "optimal"]
            ]),
        );

        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("all.zip"), zipped(&files)).unwrap();
        run(program("grade all.zip --feedback back").current_dir(&folder));
        for (own, verdict) in [
            ("Jane Doe_21_assignsubmission_file_", "It passes"),
            (
                "Jane Doe_22_assignsubmission_file",
                "It could not be graded",
            ),
            ("김_23_assignsubmission_file_", "It passes"),
        ] {
            assert!(
                fs::read_to_string(folder.path().join("back").join(own).join("feedback.txt"))
                    .unwrap()
                    .contains(verdict)
            );
        }
    }
}

#[test]
fn blackboard_grades_the_last_attempt() {
    if has_tools_for("a.py") {
        assert_in_every_wrapping(
            &[
                (
                    "Week_5_jdoe_attempt_2025-03-01-10-20-30.txt",
                    b"Name: Jane".into(),
                ),
                (
                    "Week_5_jdoe_attempt_2025-03-01-10-20-30_hanoi.py",
                    b"1 / 0".into(),
                ),
                ("Week_5_jdoe_attempt_2025-03-02-09-00-00_hanoi.py", right()),
                (
                    "Week_5_kim_attempt_2025-03-01-11-00-00.txt",
                    b"Name: Kim".into(),
                ),
            ],
            json!([
                ["jdoe", "jdoe", null, "optimal"],
                ["kim", "kim", null, "not-run"]
            ]),
        );
    }
}

#[test]
fn a_wrapper_of_repositories_is_a_class_and_one_project_is_not() {
    if has_tools_for("a.py") {
        let files = |names: [&str; 2]| names.map(|name| (name.to_owned(), right()));
        let class = students(
            &files(["all/week5/ann/hanoi.py", "all/week5/bob/hanoi.py"]),
            "all",
        )
        .0;
        assert_eq!(
            class,
            json!([
                ["ann", null, null, "optimal"],
                ["bob", null, null, "optimal"]
            ])
        );
        let project = students(
            &files(["all/ann/src/hanoi.py", "all/ann/tests/test_hanoi.py"]),
            "all",
        )
        .0;
        assert_eq!(project, json!([[null, null, null, "optimal"]]));
    }
}

/// The library writes only UTF-8 names, and no name twice.
fn with_bytes_replaced(mut zip: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(old.len()).position(|bytes| bytes == old) {
        zip[at..at + old.len()].copy_from_slice(new);
    }
    zip
}

#[test]
fn names_in_the_code_pages_of_windows() {
    if has_tools_for("a.py") {
        for (bytes, name) in [
            (&b"\xc7\xcf\xb3\xaa"[..], "하나"),
            (b"\xc0\xcc\xb9\xce", "이민"),
            (b"\xd5\xc5\xce\xb0", "张伟"),
            (b"Jos\x82 N\xa3\xa4ez", "José Núñez"),
            (b"M\x81ller", "Müller"),
        ] {
            let blank = "X".repeat(bytes.len());
            let zip = zipped(&[(format!("{blank}_31_assignsubmission_file_/a.py"), right())]);
            let zip = with_bytes_replaced(zip, blank.as_bytes(), bytes);
            assert_eq!(
                students(&[("all.zip".to_owned(), zip)], "all.zip").0,
                json!([[name, "31", null, "optimal"]])
            );
        }
    }
}

#[test]
fn two_entries_of_one_name_are_reported_and_neither_is_graded() {
    if has_tools_for("a.py") {
        let zip = zipped(&[
            (
                "Ann_1_assignsubmission_file/main.py",
                format!("from lib import hanoi\n{PY_MAIN}").into(),
            ),
            ("Ann_1_assignsubmission_file/lib.py", PY_FUNCTION.into()),
            ("Bob_2_assignsubmission_file/a.py", right()),
            ("Ann_1_assignsubmission_file/XXX.py", Vec::new()),
        ]);
        let zip = with_bytes_replaced(zip, b"XXX", b"lib");
        let (rows, notes) = students(&[("all.zip".to_owned(), zip)], "all.zip");
        assert_eq!(
            rows,
            json!([["Ann", "1", null, "not-run"], ["Bob", "2", null, "optimal"]])
        );
        assert!(
            notes
                .contains("two entries of each of these names: Ann_1_assignsubmission_file/lib.py"),
            "{notes}"
        );
    }
}

#[test]
fn d2l_grades_the_last_attempt_and_does_not_guess_at_a_date() {
    if has_tools_for("a.py") {
        assert_in_every_wrapping(
            &[
                ("11-77 - Jane Doe - Oct 1, 2024 926 AM - a.py", right()),
                (
                    "11-77 - Jane Doe - Sep 30, 2024 1015 PM - a.py",
                    b"1 / 0".into(),
                ),
                ("12-77 - Min Kim - 2024-09-30 0926/a.py", right()),
                ("12-77 - Min Kim - 2024-10-01 0926/a.py", right()),
                ("index.html", b"<p>".into()),
            ],
            json!([
                ["Jane Doe", "11", null, "optimal"],
                ["Min Kim", "12", null, "optimal"],
                ["Min Kim", "12", null, "optimal"]
            ]),
        );
    }
}

#[test]
fn gradescope_gets_plain_text_and_no_score_for_a_missing_tool() {
    let folder = class(&[(
        "a.py",
        "kept = b'x' * (600 << 20)\nimport time\ntime.sleep(1)",
    )]);
    let results = |command: &mut assert_cmd::Command| -> Value {
        serde_json::from_str(&run(command.current_dir(&folder)).1).unwrap()
    };
    let grade = || program("grade class --format gradescope --points 5 --sizes 2 --answer count");
    let without_tool = results(grade().env("PATH", ""));
    assert!(
        without_tool.get("score").is_none() && without_tool.get("tests").is_none(),
        "{without_tool}"
    );
    assert!(without_tool["output"].as_str().unwrap().contains("python3"));
    assert!(
        results(&mut program("grade nowhere --format gradescope"))
            .get("tests")
            .is_none()
    );
    if has_tools_for("a.py") {
        let results = results(&mut grade());
        assert!(
            results["output_format"] == "text" && results["score"] == 0.0,
            "{results}"
        );
        assert!(
            results["tests"][0]["output"]
                .as_str()
                .unwrap()
                .contains("512 MiB"),
            "{results}"
        );
    }
}

#[test]
fn what_is_refused_spoils_nobody_else() {
    if has_tools_for("a.py") {
        let many: Vec<(String, Vec<u8>)> = (0..5001)
            .map(|number| (format!("{number}.py"), Vec::new()))
            .collect();
        let zip = zipped(&[
            ("../outside.py", right()),
            ("ann_1_901_a.py", right()),
            ("bob_2_902_a.zip", zipped(&[("../../outside.py", right())])),
            ("cat_3_903_a.py -> notes.txt", Vec::new()),
            ("dan_4_904_a.zip", zipped(&[("a.py", vec![b' '; 33 << 20])])),
            ("eve_5_905_a.zip", zipped(&many)),
            ("fay_6_906_a.zip", b"not a zip".to_vec()),
        ]);
        let (rows, notes) = students(&[("all.zip".to_owned(), zip)], "all.zip");
        let verdicts: Vec<&Value> = rows.as_array().unwrap().iter().map(|row| &row[3]).collect();
        assert_eq!(
            verdicts,
            [
                "optimal", "not-run", "not-run", "not-run", "not-run", "not-run"
            ]
        );
        assert!(
            [" ../outside.py", "../../outside.py", "cat_3_903_a.py"]
                .iter()
                .all(|name| notes.contains(name)),
            "{notes}"
        );

        let (rows, notes) = students(&[("all.zip".to_owned(), b"not a zip".to_vec())], "all.zip");
        assert!(
            rows == json!([]) && notes.contains("all.zip: The zip cannot be read"),
            "{notes}"
        );
    }
}
