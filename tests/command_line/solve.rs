use super::*;

#[test]
fn known_answers() {
    assert_eq!(
        printed("solve -n 3 --format judge"),
        "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n"
    );
    assert_eq!(printed("solve -n 1"), "Move disk 1 from A to C\n");
    assert_eq!(
        printed("--lang ko solve -n 1"),
        "1번 원판을 A에서 C로 이동\n"
    );
    assert_eq!(
        printed("solve -n 2 --format csv --from c --to b"),
        "move,disk,from,to\n1,1,C,A\n2,2,C,B\n3,1,A,B\n"
    );
    assert_eq!(
        printed("solve -n 100 --count"),
        "1267650600228229401496703205375\n"
    );
    assert_eq!(
        printed("solve -n 64 --skip 9223372036854775807 --limit 1"),
        "Move disk 64 from A to C\n"
    );
    assert_eq!(
        printed("solve -n 100 --skip 1267650600228229401496703205374 --format jsonl"),
        "{\"move\":1267650600228229401496703205375,\"disk\":1,\"from\":\"B\",\"to\":\"C\"}\n"
    );
    assert_eq!(printed("solve -n 3 --skip 99"), "");
}

#[test]
fn the_disks_come_from_standard_input_without_a_prompt() {
    let expected = (0, "3\n1 2\n1 3\n2 3\n".to_owned(), String::new());
    for input in ["2", "2\n", "\u{FEFF} 2 \r\n", "\n2\n"] {
        assert_eq!(
            run(program("solve --format judge").write_stdin(input)),
            expected
        );
    }
    for input in ["", "0", "101", "two"] {
        let (status, _, errors) = run(program("solve").write_stdin(input));
        assert!(status == 2 && errors.contains("from 1 to 100"), "{errors}");
    }
}

#[test]
fn too_many_moves_are_refused_with_the_way_out() {
    let (status, output, errors) = run(&mut program("solve -n 31"));
    assert_eq!((status, output.as_str()), (2, ""));
    assert!(
        ["2147483647", "--limit", "--count"]
            .iter()
            .all(|part| errors.contains(part)),
        "{errors}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
    let shell = |script: &str| {
        run(Command::new("bash")
            .args([
                "-o",
                "pipefail",
                "-c",
                script,
                env!("CARGO_BIN_EXE_hanoi-tui"),
            ])
            .env("LC_ALL", "C"))
    };
    assert_eq!(
        shell(r#""$0" solve -n 30 | head -n 1"#),
        (0, "Move disk 1 from A to B\n".into(), String::new())
    );
    for arguments in [
        "solve -n 3",
        "solve -n 3 --count",
        "man",
        "completions bash",
        "check assets/examples/optimal.txt",
    ] {
        let (status, _, errors) = shell(&format!(r#""$0" {arguments} > /dev/full"#));
        assert!(
            status == 2 && errors.contains("cannot write"),
            "{arguments}: {errors}"
        );
    }
}
