//! However it ends, the terminal is left as it was found.

use std::time::Duration;

use super::*;

fn assert_ends(mut terminal: Terminal, end: impl FnOnce(&mut Terminal), status: i32) -> Terminal {
    assert_eq!(modes(terminal.expect("? help")), [true; 6]);
    end(&mut terminal);
    assert_eq!(terminal.finish().code(), Some(status));
    assert_eq!(modes(&terminal), [false; 6]);
    terminal
}

#[test]
fn quitting_by_key() {
    for key in ["q", "Q", "ㅂ", "й", "Й", "\x03", "?q", "\x1bq"] {
        assert_ends(start(&["--play"]), |terminal| _ = terminal.send(key), 0);
    }
}

#[test]
fn ending_by_signal() {
    for (sent, status) in [
        (Signal::TERM, 143),
        (Signal::INT, 130),
        (Signal::HUP, 129),
        (Signal::QUIT, 131),
    ] {
        assert_ends(start(&[]), |terminal| signal(terminal, sent), status);
        assert_ends(
            start(&["--play", "-n", "10"]),
            |terminal| signal(terminal, sent),
            status,
        );
    }
}

#[test]
fn without_an_alternate_screen_the_prompt_gets_a_clean_one() {
    let mut terminal = script(r#""$0" --disks 5; printf 'prompt> '"#);
    terminal.expect("? help").send("q").finish();
    let ignoring = String::from_utf8_lossy(&terminal.output)
        .replace("\x1b[?1049h", "")
        .replace("\x1b[?1049l", "");
    let mut plain = vt100::Parser::new(pty::cells(24), pty::cells(80), 0);
    plain.process(ignoring.as_bytes());
    assert_eq!(plain.screen().contents().trim_end(), "prompt>");
}

#[test]
fn the_process_ends_when_the_terminal_disappears() {
    let scripts = [
        r#"exec "$0""#,
        r#"exec "$0" --play -n 10"#,
        r#"trap '' HUP; exec "$0""#,
        r#"trap '' HUP; exec "$0" --play -n 10"#,
    ];
    // The last is not the session leader, so it is sent no SIGHUP at all.
    for text in scripts.into_iter().chain([r#"trap '' HUP; "$0"; exit $?"#]) {
        let mut terminal = script(text);
        terminal.expect("? help").pty = None;
        assert_eq!(terminal.finish().code(), Some(129), "{text}");
    }
}

#[test]
fn bad_arguments_are_refused_before_the_screen_is_touched() {
    for arguments in [
        &["--disks", "11"][..],
        &["--at", "8"],
        &["--to", "A"],
        &["replay", "/dev/null"],
        &["lesson", "--chapter", "12"],
    ] {
        let mut terminal = start(arguments);
        assert_eq!(terminal.finish().code(), Some(2));
        assert!(
            !String::from_utf8_lossy(&terminal.output).contains("\x1b[?"),
            "{arguments:?}"
        );
    }
}

#[test]
fn nothing_is_written_while_paused() {
    let mut terminal = start(&["--play", "--speed", "0.1"]);
    terminal.expect("Playing").send(" ").expect("Paused");
    terminal.wait_until("the end of the frame", |terminal| {
        terminal.output.ends_with(b"\x1b[?2026l")
    });
    assert_eq!(terminal.send("j").receive(Duration::from_millis(300)), None);
}
