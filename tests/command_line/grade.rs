use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::class::{class, graded};
use super::tools::has_tools_for;
use super::*;

const RIGHT: &str = include_str!("../../assets/examples/programs/right.py");
const WRONG: &str = include_str!("../../assets/examples/programs/second_call.py");

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn the_examples_in_four_languages() {
    if ["a.py", "a.js", "a.java", "a.c"]
        .into_iter()
        .all(has_tools_for)
    {
        let (status, output, _) = run(&mut program("grade assets/examples/programs"));
        assert_eq!(status, 1);
        insta::assert_snapshot!("grade", output.replace('\\', "/"));
    }
}

#[test]
fn each_way_to_fail_has_its_verdict_size_move_and_line() {
    if !has_tools_for("a.py") {
        return;
    }
    let folder = class(&[
        ("right.py", RIGHT),
        ("wrong.py", WRONG),
        ("illegal_then_crash.py", &format!("{WRONG}1 / 0")),
        (
            "fixed.py",
            &RIGHT.replace("int(input(\"How many disks? \"))", "2"),
        ),
        (
            "one_fewer.py",
            &WRONG
                .replace("start, via, end)\n\n", "via, start, end)\n\n")
                .replace("input())", "input()) - 1"),
        ),
        ("to_b.py", &RIGHT.replace("\"C\", \"B\"", "\"B\", \"C\"")),
        ("count.py", &format!("{RIGHT}print('Total moves: 7')")),
        (
            "silent_base.py",
            &RIGHT.replace("print(\"Move disk 1 from\", source, \"to\", dest)", "pass"),
        ),
        ("syntax.py", "x = 1\nprint(x"),
        ("waits.py", "import time\ntime.sleep(600)"),
        ("flood.py", "while True: print('no' * 1000)"),
        ("function.py", "def hanoi(n): pass"),
        ("other.rb", "puts 1"),
    ]);
    let fields = ["verdict", "passed", "disks", "move", "source_line"];
    let expected = json!({
        "right.py": ["optimal", 3, null, null, null],
        "wrong.py": ["illegal", 1, 2, 3, 6],
        "illegal_then_crash.py": ["crashed", 0, 1, null, 6],
        "fixed.py": ["fixed-size", 1, 1, null, null],
        "one_fewer.py": ["unfinished", 0, 1, null, 9],
        "to_b.py": ["wrong-peg", 0, 1, null, 10],
        "count.py": ["wrong-count", 1, 1, null, null],
        "silent_base.py": ["unfinished", 0, 1, null, 2],
        "syntax.py": ["no-build", 0, null, null, 2],
        "waits.py": ["timeout", 0, 1, null, null],
        "flood.py": ["timeout", 0, 1, null, null],
        "function.py": ["unfinished", 0, 1, null, null],
        "other.rb": ["not-run", 0, null, null, null],
    });
    assert_eq!(
        graded(
            program("grade class --sizes 3,1,2 --timeout 2 --jobs 3").current_dir(&folder),
            &fields
        ),
        (2, expected)
    );
    assert_eq!(
        graded(
            program("grade class/to_b.py --to any").current_dir(&folder),
            &["verdict"]
        )
        .0,
        0
    );
    let alone = graded(
        program("grade class/fixed.py --sizes 4").current_dir(&folder),
        &["verdict"],
    );
    assert_eq!(alone, (1, json!({"fixed.py": ["fixed-size"]})));
}

#[test]
fn a_larger_run_settles_how_to_read_the_smallest() {
    if has_tools_for("a.py") {
        // Alone, `1 2` would be from A to B. Only a longer run shows that the pegs are
        // counted from 0.
        let text = RIGHT.replace("\"A\", \"C\", \"B\"", "1, 2, 0");
        let folder = class(&[("a.py", &text)]);
        assert_eq!(
            run(program("check --from B").write_stdin("Move disk 1 from 1 to 2\n")).0,
            1
        );
        let grades = graded(
            program("grade class --from B").current_dir(&folder),
            &["passed"],
        );
        assert_eq!(grades, (0, json!({"a.py": [5]})));
    }
}

#[test]
fn an_export_with_a_folder_for_each_student_leaves_nobody_out() {
    if !has_tools_for("a.py") {
        return;
    }
    let (module, call) = RIGHT.split_once("\n\n\n").unwrap();
    let files = [
        (
            "김 하나_101/src/main.py",
            &*format!("from towers import hanoi\n{call}"),
        ),
        ("김 하나_101/src/towers.py", module),
        ("김 하나_101/.DS_Store", ""),
        ("=Lee_102/hw.py", WRONG),
        ("=Lee_102/notes.pdf", ""),
        ("Park_103/essay.pdf", ""),
        ("Choi_104/work.zip", ""),
        ("__MACOSX/._hw.py", ""),
        ("index.html", ""),
    ];
    let folder = class(&files);
    let expected = json!({
        "=Lee_102/hw.py": ["illegal"],
        "Choi_104": ["not-run"],
        "Park_103": ["not-run"],
        "김 하나_101/src/main.py": ["optimal"],
    });
    assert_eq!(
        graded(program("grade class").current_dir(&folder), &["verdict"]),
        (2, expected)
    );
    assert_eq!(
        names(&folder.path().join("class/김 하나_101/src")),
        ["main.py", "towers.py"]
    );

    let (_, table, notes) =
        run(program("grade =Lee_102 --format csv").current_dir(folder.path().join("class")));
    assert!(
        table.contains("\n'=Lee_102") && notes.contains("notes.pdf"),
        "{table}{notes}"
    );

    run(program("grade class --feedback letters --lang ko").current_dir(&folder));
    let letters = [
        "Choi_104",
        "Park_103",
        "_Lee_102_hw.py",
        "김 하나_101_src_main.py",
    ]
    .map(|name| format!("{name}.feedback.txt"));
    assert_eq!(names(&folder.path().join("letters")), letters);
    insta::assert_snapshot!(
        "feedback",
        fs::read_to_string(folder.path().join("letters").join(&letters[2])).unwrap()
    );
}

#[test]
fn gradescope_gets_a_test_for_each_size() {
    if has_tools_for("a.py") {
        let folder = class(&[("a.py", WRONG)]);
        let (status, output, _) =
            run(program("grade class --sizes 1,2 --format gradescope").current_dir(&folder));
        let tests = serde_json::from_str::<Value>(&output).unwrap()["tests"].take();
        assert_eq!(
            tests[0],
            json!({"name": "1 disk", "score": 1, "max_score": 1, "status": "passed", "output": "Passed."})
        );
        assert_eq!(
            (status, &tests[1]["score"], &tests[1]["status"]),
            (1, &json!(0), &json!("failed"))
        );
        assert!(tests[1]["output"].as_str().unwrap().contains("line 6"));
    }
}

#[test]
fn a_command_of_the_teacher_s_gets_the_file_as_one_argument() {
    let folder = class(&[("a b;$(c) 'd'.moves", "A -> B\nA -> C\nB -> C\n")]);
    if cfg!(unix) {
        let shown = graded(
            program("grade class --sizes 2")
                .args(["--run", "cat {file}"])
                .current_dir(&folder),
            &["verdict"],
        );
        assert_eq!(shown, (0, json!({"a b;$(c) 'd'.moves": ["optimal"]})));
    }
    let missing = graded(
        program("grade class")
            .args(["--run", "no-such-tool {file}"])
            .current_dir(&folder),
        &["verdict"],
    );
    assert_eq!(missing, (2, json!({"a b;$(c) 'd'.moves": ["not-run"]})));
}
