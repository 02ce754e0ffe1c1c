use std::fs;

use serde_json::{Value, json};

use super::*;

fn verdict(command: &mut Command) -> (i32, Value) {
    let (status, output, _) = run(command.args(["--format", "json"]));
    (status, serde_json::from_str(&output).unwrap())
}

#[test]
fn the_samples_get_their_verdicts() {
    let expected = fs::read_to_string("tests/move-lists/expected.tsv").unwrap();
    for row in expected.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        let (status, report) = verdict(&mut program(&format!(
            "check tests/move-lists/{} {}",
            cells[0], cells[1]
        )));
        let number = |cell: &str| json!(cell.parse::<u64>().ok());
        assert_eq!(
            [&report["verdict"], &report["disks"], &report["move"]],
            [&json!(cells[2]), &number(cells[3]), &number(cells[4])],
            "{row}"
        );
        assert_eq!(
            status,
            [("optimal", 0), ("unreadable", 2)]
                .into_iter()
                .find(|(name, _)| *name == cells[2])
                .map_or(1, |(_, status)| status)
        );
    }
    assert_eq!(
        expected.lines().count(),
        fs::read_dir("tests/move-lists").unwrap().count()
    );
}

#[test]
fn a_mistake_is_explained() {
    let explained = |lang| {
        run(&mut program(&format!(
            "check assets/examples/arguments-not-swapped.txt --lang {lang}"
        )))
        .1
    };
    insta::assert_snapshot!("mistake", explained("en") + "\n" + &explained("ko"));
}

#[test]
fn many_files_give_a_table_and_a_bad_one_stops_nothing() {
    let files = "../../tests/move-lists/half-a-move.txt optimal.txt detour.txt missing-base-case.txt korean.txt";
    let (status, output, _) =
        run(program(&format!("check {files}")).current_dir("assets/examples"));
    assert_eq!(status, 2);
    insta::assert_snapshot!("table", output);
}

#[test]
fn json_has_every_field_also_for_unreadable_input() {
    let (status, report) = verdict(&mut program("check no-such-file"));
    assert_eq!(
        (status, &report["file"], &report["verdict"]),
        (2, &json!("no-such-file"), &json!("unreadable"))
    );
    assert!(
        ["disks", "moves", "optimal_moves", "move", "line"]
            .iter()
            .all(|&field| report.get(field) == Some(&Value::Null))
    );
    let (_, report) = verdict(program("check").write_stdin("title\nA -> B\nB -> C\n"));
    assert_eq!(
        ["disks", "moves", "optimal_moves", "move", "line"]
            .map(|field| report[field].as_u64().unwrap()),
        [1, 2, 1, 1, 2]
    );
}

#[test]
#[cfg(unix)]
fn text_from_files_and_their_names_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let name = "=1+1;@x '$(touch y)\x1b[2J\u{9b}.txt";
    fs::write(
        folder.path().join(name),
        "+\x1b]0;x\x07\u{202e} disk 2: A -> C\n",
    )
    .unwrap();
    let output = |format| {
        run(program(&format!("check --format {format}"))
            .arg(name)
            .current_dir(&folder))
        .1
    };
    for format in ["text", "json", "csv"] {
        assert!(
            !output(format).contains(['\x1b', '\x07', '\u{9b}', '\u{202e}']),
            "{format}"
        );
    }
    assert_eq!(
        serde_json::from_str::<Value>(&output("json")).unwrap()["file"],
        name
    );
    assert!(!output("csv").split([',', ';', '\n']).any(|cell| {
        cell.trim_start_matches('"')
            .starts_with(['=', '+', '-', '@'])
    }));

    // The command that it suggests gives the shell exactly that name.
    let text = output("text");
    let word = text
        .lines()
        .last()
        .unwrap()
        .split_once("hanoi-tui replay ")
        .unwrap()
        .1;
    assert_eq!(
        run(Command::new("bash")
            .args(["-c", &format!("printf %s {word}")])
            .current_dir(&folder))
        .1,
        name
    );
}

#[test]
fn the_replay_command_repeats_the_options() {
    let (_, output, _) = run(program("check -n 2 --to b --pegs X,Y,Z")
        .args(["--pattern", "{from} {to}"])
        .write_stdin("X Y\n"));
    assert!(
        output
            .replace('"', "'")
            .contains("hanoi-tui replay - --disks 2 --to B --pattern '{from} {to}' --pegs "),
        "{output}"
    );
}

#[test]
fn replay_refuses_what_it_cannot_show() {
    let refusal = |list: String| run(program("replay -").write_stdin(list));
    for (list, reason) in [
        (printed("solve -n 11"), "1 to 10"),
        ("A B\nB A\n".repeat(50_001), "100,000"),
        ("A to\n".into(), "No moves"),
    ] {
        let (status, _, errors) = refusal(list);
        assert!(status == 2 && errors.contains(reason), "{errors}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn huge_input_gets_a_short_answer_in_little_memory_and_spoils_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let field = "x".repeat(20 << 20);
    let files = [
        (
            "fields.json",
            format!(
                "[\n{{\n\"from\": \"{field}\",\n\"to\": \"{field}\",\n\"disk\": \"{field}\"\n}}\n]\n"
            ),
        ),
        (
            "marks.txt",
            format!("a{}", "\u{301}\u{1161}".repeat(4 << 20)),
        ),
        (
            "word.txt",
            format!("A -> C\nA -> {}\nC -> B\n", &field[..1 << 20]),
        ),
        ("right.txt", "A -> C\n".to_owned()),
    ];
    for (name, text) in files.iter() {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let script =
        r#"ulimit -v 65536; "$0" check --format json fields.json marks.txt word.txt right.txt"#;
    let (status, output, _) = run(Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_hanoi-tui")])
        .current_dir(&folder));
    let verdicts: Vec<Value> = output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].take())
        .collect();
    assert!(
        status == 2 && verdicts.len() == 4 && verdicts[3] == "optimal" && output.len() < 4000,
        "{verdicts:?}"
    );
    assert!(!verdicts[..3].contains(&json!("optimal")));
}

#[test]
fn a_crash_is_named_without_advice_about_patterns() {
    let (status, output, _) = run(&mut program(
        "check tests/move-lists/crash-after-a-move.txt",
    ));
    assert!(
        status == 2 && output.contains("crashed: RecursionError") && !output.contains("--pattern"),
        "{output}"
    );
}
