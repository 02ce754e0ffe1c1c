//! What a user does, from the first key to the last.

use pty_process::Size;

use super::*;

fn resize(terminal: &mut Terminal, columns: u16, rows: u16) {
    terminal
        .emulator
        .screen_mut()
        .set_size(pty::cells(rows), pty::cells(columns));
    terminal
        .pty
        .as_ref()
        .unwrap()
        .resize(Size::new(rows, columns))
        .unwrap();
}

#[test]
fn it_opens_paused_and_plays_to_the_end() {
    let mut terminal = start(&["--disks", "5", "--speed", "200"]);
    terminal
        .expect("Disks 5")
        .expect("Move 0/31")
        .expect("Paused")
        .expect("Space plays it");
    terminal
        .send(" ")
        .expect("Solved")
        .expect("Move 31/31")
        .expect("2⁵ - 1 = 31 moves, the fewest possible");
}

#[test]
fn the_flags_choose_where_it_opens() {
    start(&[]).expect("Disks 3");
    start(&["--at", "1", "--from", "b", "--to", "a", "--panel", "binary"])
        .expect("disk 1 moves from B to A")
        .expect("[Binary]");
    start(&["--play", "--loop", "--speed", "1000"])
        .expect("Solved")
        .expect("Playing");
    start(&["practice", "--position", "CAB"]).expect("5 to go");
    start(&["lesson", "--chapter", "7"]).expect("Benares");
}

#[test]
fn the_code_flags_reach_every_screen() {
    let book = [
        "--code",
        "c",
        "--signature",
        "towers(n, from, via, to)",
        "--base",
        "0",
    ];
    for command in [&[][..], &["predict"], &["lesson", "--chapter", "4"]] {
        start(&[command, &book].concat())
            .expect("towers(n - 1, from, to, via);")
            .expect("n == 0")
            .expect("this call's via");
    }
    start(&["--bug", "no-base-case", "--play", "--speed", "50"])
        .expect("stack overflow")
        .expect("line 2");
    start(&["--bug", "first-call"])
        .expect("? help")
        .send(END)
        .expect("Illegal")
        .expect("Move 1/7")
        .send("c")
        .send(END)
        .expect("Solved");
    start(&["--algorithm", "binary", "--at", "6"])
        .expect("6 is 110 in binary")
        .expect("no stack");
    let asked = |seed: u8| {
        start(&["predict", "--seed", &seed.to_string()])
            .expect("? help")
            .screen()
    };
    let [once, again] = [(); 2].map(|()| (0..6).map(asked).collect::<Vec<String>>());
    assert!(once == again && once.iter().any(|screen| *screen != once[0]));
}

#[test]
fn a_held_key_counts_every_press() {
    let mut terminal = start(&["-n", "10"]);
    terminal
        .expect("Move 0/1023")
        .send(&RIGHT.repeat(900))
        .expect("Move 900/1023");
}

#[test]
fn the_language_comes_from_the_flag_then_the_locale_and_l_switches() {
    let in_korea = |arguments| {
        Terminal::start(
            command(PROGRAM, arguments).env("LC_ALL", "ko_KR.UTF-8"),
            80,
            24,
        )
    };
    in_korea(&[])
        .expect("하노이의 탑")
        .send("ㅣ")
        .expect("Tower of Hanoi");
    in_korea(&["--lang", "en"]).expect("Tower of Hanoi");
}

#[test]
fn no_color_picks_mono_and_ascii_is_seven_bit() {
    let output = |arguments| {
        let mut terminal =
            Terminal::start(command(PROGRAM, arguments).env("NO_COLOR", "1"), 80, 24);
        String::from_utf8_lossy(&terminal.expect("? help").output).into_owned()
    };
    assert!(!output(&[]).contains("8;5;") && output(&[]).contains('▀'));
    assert!(output(&["--theme", "light"]).contains("48;5;"));
    assert!(output(&["--ascii"]).is_ascii());
    assert!(!output(&["--no-mouse"]).contains("\x1b[?1000h"));
}

#[test]
fn it_follows_a_resize_down_to_nothing_and_back() {
    let mut terminal = Terminal::start(command(PROGRAM, &["-n", "10"]), 0, 0);
    terminal.wait_until("the alternate screen", |terminal| {
        terminal.emulator.screen().alternate_screen()
    });
    resize(&mut terminal, 50, 10);
    terminal
        .expect("needs 65x13")
        .send(RIGHT)
        .expect("Move 1/1023");
    resize(&mut terminal, 200, 50);
    terminal.expect("Call stack");
}

#[test]
fn a_click_on_the_timeline_seeks() {
    start(&["-n", "5"])
        .expect("? help")
        .send("\x1b[<0;2;23M\x1b[<32;79;20M\x1b[<0;79;20m")
        .expect("Move 31/31");
}

#[test]
fn a_game_is_played_and_won() {
    let mut terminal = start(&["practice", "-n", "4"]);
    terminal
        .expect("15 to go")
        .send("abab")
        .expect("disk 2 cannot go on disk 1");
    terminal
        .send("h")
        .expect("disk 4 must reach C, so disks 1-3 must first go to B")
        .send("h")
        .expect("Move disk 2 from A to C");
    terminal
        .send("acbcabcacbabacbcbacabcabacbc")
        .expect("Solved in 15 moves: that is the minimum")
        .expect("Move 15");
}

#[test]
fn a_seed_repeats_a_scramble() {
    let board = |seed| {
        start(&["practice", "-n", "8", "--scramble", "--seed", seed])
            .expect("? help")
            .screen()
    };
    assert_eq!(board("7"), board("7"));
    assert_ne!(board("7"), board("8"));
}

#[test]
fn replay_reads_a_pipe_and_takes_keys_from_the_terminal() {
    let mut terminal = script(r#"cat tests/move-lists/arguments-not-swapped.txt | "$0" replay -"#);
    terminal
        .expect("Move 0/7")
        .send(END)
        .expect("Line 2: disk 2: A -> C")
        .expect("disk 2 cannot go on disk 1");
    assert_eq!(terminal.send("q").finish().code(), Some(0));
}

#[test]
fn replay_shows_a_list_up_to_its_illegal_move_and_the_run_that_is_wrong() {
    start(&["replay", "tests/move-lists/cut-off.txt"])
        .expect("? help")
        .send(END)
        .expect("Illegal");
    script(r#"yes 'A -> C' | "$0" replay -"#)
        .expect("? help")
        .send(END)
        .expect("Illegal");
    start(&["replay", "tests/move-lists/three-runs-one-wrong.txt"])
        .expect("Move 0/5")
        .send(RIGHT)
        .expect("Line 6: A C");
}

#[test]
fn solve_prompts_on_a_terminal() {
    start(&["solve", "--count"])
        .expect("Number of disks")
        .send("7\n")
        .expect("127");
}

#[test]
fn a_long_check_shows_progress() {
    script(r#"while echo 'A -> B, B -> A'; do sleep 0.02; done | "$0" check > /dev/null"#)
        .expect(" KiB");
}
