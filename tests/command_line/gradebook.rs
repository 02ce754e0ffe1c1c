//! The teacher's gradebook comes back with one column filled, and all else as
//! it was.

use std::fs;

use super::class::*;
use super::program;
use super::tools::has_tools_for;

const WRONG: &str = include_str!("../../assets/examples/programs/second_call.py");

/// `sheet` has `<old|new>` in each cell that is to change. Returns the notes.
fn assert_filled(
    names: [&str; 3],
    column: &str,
    sheet: &str,
    encode: fn(&str) -> Vec<u8>,
) -> String {
    let version = |side: usize| {
        let parts = sheet.split(['<', '>']).enumerate();
        encode(
            &parts
                .map(|(index, part)| {
                    if index % 2 == 0 {
                        part
                    } else {
                        part.split('|').nth(side).unwrap()
                    }
                })
                .collect::<String>(),
        )
    };
    let right = format!("{PY_FUNCTION}{PY_MAIN}");
    let folder = class(&[(names[0], &right), (names[1], WRONG), (names[2], "")]);
    fs::write(folder.path().join("book.csv"), version(0)).unwrap();
    let mut command =
        program("grade class --sizes 1,2,3 --points 10 --replace --gradebook book.csv --column");
    let output = command.arg(column).current_dir(&folder).output().unwrap();
    let notes = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        output.stdout.escape_ascii().to_string(),
        version(1).escape_ascii().to_string(),
        "{notes}"
    );
    notes
}

fn utf_8(text: &str) -> Vec<u8> {
    text.into()
}

const CANVAS: [&str; 3] = [
    "doejane_11_901_a.py",
    "doejane_12_902_a.py",
    "roeann_13_903_a.pdf",
];

#[test]
fn canvas_by_id_whatever_other_numbers_there_are() {
    if has_tools_for("a.py") {
        let sheet = "\u{FEFF}Student,Quiz (1),ID,Hanoi (4711),Total\r\n    Points Possible,20,,10.00,\r\n\"Doe, Jane\",11,12,<|3.33>,1\r\n\r\n\"Doe, Jane\",5,11,\"<2|10>\",\"a\nb\"\r\n\"Roe, Ann\",7,13,EX,\r\n\"Zed, Al\",12,14,9,";
        let notes = assert_filled(CANVAS, "hanoi", sheet, utf_8);
        assert!(
            notes.contains("2 grades filled in")
                && notes.contains("look at: roeann (13) (not-run)"),
            "{notes}"
        );
    }
}

#[test]
fn moodle_in_korean_with_a_title_semicolons_and_short_rows() {
    if has_tools_for("a.py") {
        let names = [
            "김하나_21_assignsubmission_file_/a.py",
            "이민_22_assignsubmission_file_/a.py",
            "박준_23_assignsubmission_file_/a.pdf",
        ];
        let sheet = "5주차, 재귀\n식별자;최대;성적\n참여자21;10,00;<|10>\n참여자22;10,00<|;3,33>";
        let utf_16 = |text: &str| {
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        };
        let cp949 = |text: &str| encoding_rs::EUC_KR.encode(text).0.into_owned();
        for encode in [utf_8, utf_16, cp949] {
            assert!(
                assert_filled(names, "성적", sheet, encode)
                    .contains("Not found in the gradebook: 박준 (23)")
            );
        }
    }
}

#[test]
fn by_name_and_never_between_two() {
    if has_tools_for("a.py") {
        let names = [
            "nunezjose_11_901_a.py",
            "kimmin_12_902_a.py",
            "roeann_13_903_a.pdf",
        ];
        let sheet = "First\tLast\tHanoi\nJosé\tNúñez\t<|10>\nMin\tKim\t1\nMin\tKim\t2\n";
        assert!(assert_filled(names, "Hanoi", sheet, utf_8).contains("somebody else: kimmin (12)"));
        assert!(
            assert_filled(CANVAS, "Hanoi", "Name,Hanoi\nJane Doe,\n", utf_8)
                .contains("theirs: Jane Doe (doejane (11), doejane (12))")
        );
        assert_filled(
            ["Jane Doe/a.py", "20250017_hanoi.py", "x.py"],
            "Hanoi",
            "Number,Name,Hanoi\n20250016,\"Doe, Jane\",<|10>\n20250017,Kim,<|3.33>\n",
            utf_8,
        );
    }
}

#[test]
fn a_wrong_column_gets_the_list_of_columns_and_the_gradebook_is_never_overwritten() {
    let folder = class(&[("a.py", "")]);
    fs::write(
        folder.path().join("book.csv"),
        "Name;Hanoi (1);Hanoi (2);Quiz\nJane;;;\n",
    )
    .unwrap();
    for (options, said) in [
        (
            "--column Towers",
            "The columns are \"Name\", \"Hanoi (1)\", \"Hanoi (2)\"",
        ),
        ("--column Hanoi", "more than one column"),
        ("--column Name", "no place for marks"),
        ("--column Quiz --output book.csv", "book.csv"),
    ] {
        let (status, output, errors) = super::run(
            program(&format!("grade class --gradebook book.csv {options}")).current_dir(&folder),
        );
        assert!(
            status == 2 && output.is_empty() && errors.contains(said),
            "{errors}"
        );
    }
}

#[test]
fn each_case_of_the_table_gets_its_cells() {
    if !has_tools_for("a.py") {
        return;
    }
    let right = format!("{PY_FUNCTION}{PY_MAIN}");
    let main = format!("from lib import hanoi\n{PY_MAIN}");
    let table: toml::Table = include_str!("../gradebooks.toml").parse().unwrap();
    for case in table["case"].as_array().unwrap() {
        let text = |key: &str, default| {
            case.get(key)
                .map_or(default, |value| value.as_str().unwrap())
        };
        let texts = |key: &str| -> Vec<&str> {
            let values = case
                .get(key)
                .into_iter()
                .flat_map(|list| list.as_array().unwrap());
            values.map(|value| value.as_str().unwrap()).collect()
        };
        let files = case["files"]
            .as_table()
            .unwrap()
            .iter()
            .map(|(name, kind)| {
                let program = match kind.as_str().unwrap() {
                    "right" => &right,
                    "main" => &main,
                    "lib" => PY_FUNCTION,
                    _ => "input()\n1 / 0",
                };
                (name.as_str(), program)
            });
        let folder = class(&files.collect::<Vec<_>>());
        fs::write(folder.path().join("book.csv"), text("book", "")).unwrap();
        let column = text("column", "Hanoi");
        let (status, output, notes) = super::run(
            program("grade class --sizes 1,2 --gradebook book.csv --column")
                .arg(column)
                .args(shlex::split(text("arguments", "")).unwrap())
                .current_dir(&folder),
        );

        let told = format!("{}\n{output}{notes}", case["name"]);
        assert!(
            texts("lists").iter().all(|words| notes.contains(words)),
            "{told}"
        );
        if case.get("refused").is_some() {
            assert!(status == 2 && output.is_empty(), "{told}");
            continue;
        }
        let mut sheet = csv::Reader::from_reader(output.as_bytes());
        let place = sheet
            .headers()
            .unwrap()
            .iter()
            .position(|heading| heading.contains(column));
        let cells = sheet
            .records()
            .map(|row| row.unwrap()[place.expect(&told)].to_owned());
        assert_eq!(cells.collect::<Vec<_>>(), texts("cells"), "{told}");
    }
}
