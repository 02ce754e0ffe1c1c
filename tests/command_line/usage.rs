use super::*;

#[test]
fn bad_usage_gets_its_cause_and_status_2() {
    let cases = [
        ("--disks 0", "from 1 to 10"),
        ("--disks 11", "from 1 to 10"),
        ("--disks -1", "from 1 to 10"),
        ("--disks 11 --lang ko", "1부터 10까지"),
        ("--speed nan", "from 0.1 to 1000"),
        ("--speed inf", "from 0.1 to 1000"),
        ("--speed 0", "from 0.1 to 1000"),
        ("--from B --to b", "two different pegs from A, B and C"),
        ("--to D", "A, B or C"),
        ("--disks 5 --at 32", "from 0 to 31"),
        ("--at -1", "from 0 to 7"),
        (
            "--disks 5 practice",
            "--disks cannot come before `practice`",
        ),
        ("practice --position ABX", "'X' is not a peg"),
        ("practice --position AAAAAAAAAAA", "11 letters"),
        ("practice --position ABC --disks 4", "places 3 disks"),
        ("lesson --chapter 0", "from 1 to 11"),
        ("--signature f(n,a,b,c)", "towers(n, from, via, to)"),
        ("code --signature f(n,from,to)", "four parameters"),
        ("lesson --base 2", "--base"),
        (
            "code --bug same-n --algorithm binary",
            "leave out --algorithm",
        ),
        ("--base 0 predict", "--base cannot come before `predict`"),
        ("solve -n 101", "from 1 to 100"),
        ("check --pegs X,Y", "three different names"),
        ("check --pattern {from}", "{from} and {to}"),
        ("check --pattern {from}{to}{peg}", "no {peg}"),
        ("debug nowhere.py", "cannot read nowhere.py"),
        ("debug Cargo.toml", ".py, .js, .java, .c and .cpp"),
        ("grade nowhere", "nowhere: "),
        ("grade src --sizes 1,21", "from 1 to 20"),
        ("grade src --timeout 0", "from 0.1 to 3600"),
        ("grade src --run ruby", "with {file} in it"),
        ("grade src --answer returned", "needs --call"),
        ("grade src --exact judge --answer count", "cannot go with"),
        ("grade src --points 0", "above 0"),
        ("grade src --gradebook a.csv", "--column"),
        ("", "needs a terminal"),
        ("practice", "needs a terminal"),
        ("predict", "needs a terminal"),
        ("lesson", "needs a terminal"),
        ("replay assets/examples/optimal.txt", "needs a terminal"),
    ];
    for (arguments, cause) in cases {
        let (status, output, errors) = run(&mut program(arguments));
        assert!(
            status == 2 && output.is_empty() && errors.contains(cause),
            "{arguments}: {status} {errors}"
        );
    }
}

#[test]
fn help_and_version() {
    assert_eq!(
        printed("--version"),
        format!("hanoi-tui {}\n", env!("CARGO_PKG_VERSION"))
    );
    insta::assert_snapshot!("help", printed("--help"));
}

#[test]
fn completions_and_the_man_page_cover_the_commands() {
    for arguments in [
        "completions bash",
        "completions zsh",
        "completions fish",
        "completions powershell",
        "man",
    ] {
        let text = printed(arguments);
        assert!(
            ["practice", "scramble", "chapter", "pattern", "speed"]
                .iter()
                .all(|word| text.contains(word)),
            "{arguments}"
        );
    }
}

#[test]
fn code_prints_a_whole_program() {
    insta::assert_snapshot!(
        "code",
        printed("code")
            + "\n"
            + &printed(
                "code --code java --signature towers(n,from,via,to) --base 0 --bug no-return --to B"
            )
    );
}

#[test]
fn help_and_complaints_are_korean_in_a_korean_locale() {
    let korean = |arguments: &str| run(program(arguments).env("LC_ALL", "ko_KR.UTF-8"));
    let has_english = |line: &str| {
        let prose = line.split("hanoi-tui").next().unwrap().to_lowercase();
        [
            " the ", " of ", " for ", " to ", " a ", " is ", "print ", "usage", "options:",
            "default", "error",
        ]
        .iter()
        .any(|word| prose.contains(word))
    };
    let commands =
        "practice predict lesson code solve check replay debug grade export completions man";
    for command in commands.split(' ').chain([""]) {
        let (status, help, _) = korean(&format!("{command} --help"));
        let english: Vec<&str> = help.lines().filter(|line| has_english(line)).collect();
        assert!(
            status == 0 && help.contains("사용법:") && english.is_empty(),
            "{command}: {english:#?}"
        );
    }
    for (arguments, cause) in [
        ("--dsks 3", "--disks"),
        ("--disks", "값이 필요합니다"),
        ("--disks 11", "1부터 10까지"),
        ("--theme pink", "dark, light"),
        ("predict --seed x", "정수여야"),
        ("replay", "<FILE>"),
        ("practice --scramble --position A", "함께 쓸 수 없습니다"),
        ("debug nowhere.py", "그런 파일이나 폴더가 없습니다"),
    ] {
        let (status, _, errors) = korean(arguments);
        assert!(
            status == 2 && errors.contains(cause) && !errors.lines().any(has_english),
            "{errors}"
        );
    }
}

#[test]
fn every_command_s_help_keeps_its_placeholders() {
    let commands = [
        "",
        "practice",
        "predict",
        "lesson",
        "code",
        "solve",
        "check",
        "replay",
        "debug",
        "grade",
        "export",
        "completions",
        "man",
    ];
    for (command, lang) in commands
        .into_iter()
        .flat_map(|command| [(command, "en"), (command, "ko")])
    {
        for asking in [
            format!("{command} --help"),
            format!("{command} -h"),
            format!("help {command}"),
        ] {
            let help = program(&format!("--lang {lang} {asking}"))
                .output()
                .unwrap()
                .stdout;
            let help = String::from_utf8(help).unwrap();
            let expected = match command {
                "export" => 2,
                "debug" => 3,
                "grade" => 4,
                _ => 0,
            };
            assert_eq!(
                help.matches("{n}").count(),
                expected,
                "{asking} in {lang}:\n{help}"
            );
            assert!(
                help.contains("hanoi-tui") && !help.contains('\x1b'),
                "{help}"
            );
            assert_eq!(
                help.contains("--call 'move_stack({n}, 1, 3)'"),
                command == "debug"
            );
        }
    }
}

#[test]
fn a_program_in_the_wrong_place_is_sent_to_debug_and_grade() {
    let folder = tempfile::tempdir().unwrap();
    let text = include_str!("../../assets/examples/programs/right.py");
    std::fs::write(folder.path().join("hanoi.py"), text).unwrap();
    for arguments in ["hanoi.py", "check hanoi.py"] {
        let (status, _, errors) = run(program(arguments).current_dir(&folder));
        assert!(
            status != 0
                && errors.contains("hanoi-tui debug hanoi.py")
                && errors.contains("hanoi-tui grade hanoi.py"),
            "{arguments}: {errors}"
        );
    }
}
