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
        ("--disks 5 practice", "--disks cannot come before `practice`"),
        ("practice --position ABX", "'X' is not a peg"),
        ("practice --position AAAAAAAAAAA", "11 letters"),
        ("practice --position ABC --disks 4", "places 3 disks"),
        ("lesson --chapter 0", "from 1 to 8"),
        ("--signature f(n,a,b,c)", "towers(n, from, via, to)"),
        ("code --signature f(n,from,to)", "four parameters"),
        ("lesson --base 2", "--base"),
        ("code --bug same-n --algorithm binary", "leave out --algorithm"),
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
        ("grade assets/examples/programs --format gradescope", "for one submission"),
        ("", "needs a terminal"),
        ("practice", "needs a terminal"),
        ("predict", "needs a terminal"),
        ("lesson", "needs a terminal"),
        ("replay assets/examples/optimal.txt", "needs a terminal"),
    ];
    for (arguments, cause) in cases {
        let (status, output, errors) = run(&mut program(arguments));
        assert!(status == 2 && output.is_empty() && errors.contains(cause), "{arguments}: {status} {errors}");
    }
}

#[test]
fn help_and_version() {
    assert_eq!(printed("--version"), format!("hanoi-tui {}\n", env!("CARGO_PKG_VERSION")));
    insta::assert_snapshot!("help", printed("--help"));
}

#[test]
fn completions_and_the_man_page_cover_the_commands() {
    for arguments in
        ["completions bash", "completions zsh", "completions fish", "completions powershell", "man"]
    {
        let text = printed(arguments);
        assert!(
            ["practice", "scramble", "chapter", "pattern", "speed"].iter().all(|word| text.contains(word)),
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
            + &printed("code --code java --signature towers(n,from,via,to) --base 0 --bug no-return --to B")
    );
}
