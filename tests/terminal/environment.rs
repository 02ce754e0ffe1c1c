//! Old terminals, other locales, and typed input.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use super::*;

fn start_with(variables: &[(&str, &str)], arguments: &[&str]) -> Terminal {
    Terminal::start(
        command(PROGRAM, arguments).envs(variables.iter().copied()),
        80,
        24,
    )
}

#[test]
fn a_dumb_terminal_is_refused() {
    let mut terminal = start_with(&[("TERM", "dumb")], &[]);
    assert_eq!(terminal.expect("TERM=dumb").finish().code(), Some(2));
    assert!(!terminal.output.contains(&0x1b));
}

#[test]
fn a_terminal_without_256_colours_gets_none() {
    let has_colour = |name, arguments| {
        String::from_utf8_lossy(
            &start_with(&[("TERM", name)], arguments)
                .expect("? help")
                .output,
        )
        .contains("8;5;")
    };
    for name in [
        "linux",
        "vt100",
        "vt220",
        "ansi",
        "xterm-color",
        "xterm-16color",
        "xterm-mono",
        "rxvt-unicode",
    ] {
        assert!(!has_colour(name, &[]), "{name}");
    }
    for name in [
        "xterm",
        "screen",
        "tmux-256color",
        "rxvt-unicode-256color",
        "vte",
        "xterm-kitty",
    ] {
        assert!(has_colour(name, &[]), "{name}");
    }
    assert!(has_colour("linux", &["--theme", "dark"]));
}

#[test]
fn another_charset_gets_english_in_ascii() {
    for locale in ["ko_KR.EUC-KR", "ko_KR.eucKR", "de_DE.ISO-8859-15@euro"] {
        assert!(
            start_with(&[("LC_ALL", locale), ("LANGUAGE", "ko")], &[])
                .expect("? help")
                .output
                .is_ascii()
        );
    }
    start_with(&[("LC_ALL", "ko_KR.EUC-KR")], &["--lang", "ko"]).expect("하노이의 탑");
    for locale in ["C", "", "en_US.utf8"] {
        start_with(&[("LC_ALL", locale), ("LC_CTYPE", ""), ("LANG", "")], &[]).expect("█");
    }
}

#[test]
fn language_is_a_list_of_wishes_that_the_c_locale_overrides() {
    start_with(
        &[("LANGUAGE", "fr:ko_KR:en"), ("LC_ALL", "en_US.UTF-8")],
        &[],
    )
    .expect("하노이의 탑");
    start_with(&[("LANGUAGE", "fr"), ("LC_ALL", "ko_KR.UTF-8")], &[]).expect("하노이의 탑");
    start_with(&[("LANGUAGE", "ko"), ("LC_ALL", "C")], &[]).expect("Tower of Hanoi");
}

#[test]
fn one_ctrl_d_ends_typed_input() {
    start(&["check"])
        .expect("Ctrl-D")
        .send("A C\n\x04")
        .expect("optimal");
    start(&["replay", "-"])
        .expect("Ctrl-D")
        .send("A C\n\x04")
        .expect("Move 0/1")
        .send(RIGHT)
        .expect("Move 1/1");
}

#[test]
fn the_progress_bar_keeps_to_one_row_for_a_korean_name() {
    let folder = tempfile::tempdir().unwrap();
    let name = "하노이의 탑 과제 홍길동.txt";
    fs::write(folder.path().join(name), "A B\nB A\n".repeat(10_000_000)).unwrap();
    let mut terminal = Terminal::start(
        command(PROGRAM, &["check", name]).current_dir(&folder),
        80,
        24,
    );
    // Held up again and again, so that it takes long on any machine.
    terminal.wait_until("the bar to be drawn three times", |terminal| {
        signal(terminal, Signal::STOP);
        sleep(Duration::from_millis(100));
        signal(terminal, Signal::CONT);
        sleep(Duration::from_millis(2));
        terminal.output.iter().filter(|&&byte| byte == b'%').count() >= 3
    });
    assert!(
        terminal
            .screen()
            .lines()
            .skip(1)
            .all(|row| row.trim().is_empty()),
        "{}",
        terminal.screen()
    );
}
