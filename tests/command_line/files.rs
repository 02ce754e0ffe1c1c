//! The names of files, and `--output`.

use std::fs;

use super::*;

const WRONG: &str = "A B\nA B\n";

#[test]
fn output_holds_what_would_have_been_printed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("결과.txt");
    for (arguments, mark) in [
        ("solve -n 3 --lang ko", ""),
        ("solve -n 3 --count", ""),
        ("solve -n 3 --format csv", "\u{FEFF}"),
        ("check assets/examples/korean.txt --format json", ""),
        ("check assets/examples/korean.txt --format csv", "\u{FEFF}"),
        ("completions bash", ""),
        ("man", ""),
    ] {
        assert_eq!(
            run(program(arguments).arg("--output").arg(&file)),
            (0, String::new(), String::new())
        );
        assert_eq!(
            fs::read_to_string(&file).unwrap(),
            format!("{mark}{}", printed(arguments)),
            "{arguments}"
        );
    }
    run(program("solve -n 3 --format csv --output").arg(&file));
    assert_eq!(run(program("check").arg(&file)).0, 0);
}

#[test]
fn a_failure_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("moves.txt"), WRONG).unwrap();
    for (arguments, cause) in [
        ("check moves.txt --output ./moves.txt", "is an input"),
        ("solve -n 64 --output moves.txt", "--limit"),
        (
            "solve -n 3 --output missing/moves.txt",
            "cannot write missing/moves.txt",
        ),
        ("solve -n 3 --output .", "cannot write ."),
    ] {
        let (status, _, errors) = run(program(arguments).current_dir(&folder));
        assert!(
            status == 2 && errors.contains(cause),
            "{arguments}: {errors}"
        );
    }
    #[cfg(target_os = "linux")]
    for script in [
        r#""$0" check --output moves.txt < moves.txt"#,
        r#"ln -s moves.txt link; "$0" check moves.txt --output link; s=$?; rm link; exit $s"#,
        r#"trap '' XFSZ; ulimit -f 8; "$0" solve -n 20 --output moves.txt"#,
        r#""$0" --help > /dev/full"#,
        r#""$0" solve -n 3 --output /dev/full"#,
    ] {
        let mut shell = Command::new("sh");
        assert_eq!(
            run(shell
                .args(["-c", script, env!("CARGO_BIN_EXE_hanoi-tui")])
                .current_dir(&folder))
            .0,
            2,
            "{script}"
        );
    }
    assert_eq!(
        fs::read_to_string(folder.path().join("moves.txt")).unwrap(),
        WRONG
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_complaint_about_an_argument_cannot_control_the_terminal() {
    for arguments in [
        &["replay", "a.txt", "\x1b]0;x\x07"][..],
        &["check", "--\x1b]0;x\x07"],
        &["-n", "\x1b]0;x\x07"],
    ] {
        let (status, _, errors) = run(program("")
            .args(arguments)
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR"));
        assert!(
            status == 2 && !errors.contains("\x1b]") && !errors.contains('\x07'),
            "{errors:?}"
        );
    }
}

#[test]
fn question_marks_in_place_of_letters_get_a_hint() {
    for (arguments, list, has_hint) in [
        ("check", "?? ??? ???? ????? ??\n", true),
        ("check --format json", "1? ??? A?? C? ??\n", true),
        ("replay -", "?? ??? ???? ????? ??\n", true),
        (
            "check",
            "How many disks??? 1\nMove disk 1 from A to C\n",
            false,
        ),
    ] {
        let (_, output, errors) = run(program(arguments).write_stdin(list));
        assert_eq!(
            (output + &errors).contains("PowerShell"),
            has_hint,
            "{list}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_cp949_name_is_shown_in_korean_and_its_replay_command_finds_it() {
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let name = [
        "과제/".as_bytes(),
        &encoding_rs::EUC_KR.encode("홍길동 100%.txt").0,
    ]
    .concat();
    let name = std::ffi::OsStr::from_bytes(&name);
    fs::create_dir(folder.path().join("과제")).unwrap();
    fs::write(folder.path().join(name), WRONG).unwrap();
    let output = |format: &str| {
        run(program(&format!("check --format {format}"))
            .arg(name)
            .current_dir(&folder))
        .1
    };
    assert!(
        ["text", "json", "csv"]
            .iter()
            .all(|format| output(format).contains("과제/홍길동 100%.txt"))
    );
    let script = format!(
        "cat {}",
        output("text").split_once("hanoi-tui replay ").unwrap().1
    );
    assert_eq!(
        run(Command::new("sh")
            .args(["-c", &script])
            .current_dir(&folder))
        .1,
        WRONG
    );
}

#[test]
#[cfg(windows)]
fn file_arguments_alone_are_expanded() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("My Class")).unwrap();
    for (name, list) in [
        ("hw[1].txt", WRONG),
        ("hw1.txt", "A*C\n"),
        (r"My Class\a.txt", WRONG),
        (r"My Class\b.txt", WRONG),
    ] {
        fs::write(folder.path().join(name), list).unwrap();
    }
    let output = |arguments: &[&str]| run(program("check").args(arguments).current_dir(&folder)).1;
    assert!(output(&["hw[1].txt"]).starts_with("hw[1].txt: illegal"));
    assert!(output(&[r"My Class\*.txt"]).contains("Total: 2 files"));
    assert!(output(&["--pattern", "{from}*{to}", "hw?.txt"]).starts_with("hw1.txt: optimal"));
}

#[test]
#[cfg(windows)]
fn the_replay_command_works_in_cmd() {
    use std::os::windows::process::CommandExt;

    for name in ["it's mine & (new).txt", "$(x) `%PATH%.txt", "홍 길동.txt"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), WRONG).unwrap();
        let advice = run(program("check --pegs A,B,C").arg(name).current_dir(&folder)).1;
        let words = advice.split_once("hanoi-tui replay ").unwrap().1.trim_end();
        assert!(
            !words.contains(['$', '`']),
            "PowerShell would act on {words}"
        );
        let line = format!(
            r#"/c ""{}" check {words}""#,
            env!("CARGO_BIN_EXE_hanoi-tui")
        );
        let pasted = std::process::Command::new("cmd")
            .raw_arg(line)
            .env("LC_ALL", "C")
            .current_dir(&folder)
            .output();
        assert_eq!(String::from_utf8_lossy(&pasted.unwrap().stdout), advice);
    }
}
