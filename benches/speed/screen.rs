//! The visualizer in a pseudo-terminal, beside the Hanoi programs of Emacs and
//! ncurses.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::PROGRAM;
use crate::process::{cpu_time, peak_mebibytes, wake_ups};
use crate::pty::{Terminal, command};
use crate::report::{Goal, compare, goals_heading, heading, median, yes_or_no};

const NCURSES: &str = "/usr/libexec/ncurses-examples/hanoi";
const EMACS: &str = "/usr/bin/emacs";
/// Output after a silence this long is a new frame.
const FRAME_GAP: Duration = Duration::from_millis(4);
const WATCHED: Duration = Duration::from_secs(10);
const CLASSROOM: (u16, u16) = (80, 24);
const PROJECTOR: (u16, u16) = (200, 50);

/// A program, and some text that is last to appear in its first frame.
#[derive(Clone, Copy)]
struct Subject<'a> {
    program: &'a str,
    arguments: &'a [&'a str],
    ready: &'a str,
}

fn ours<'a>(arguments: &'a [&'a str]) -> Subject<'a> {
    Subject {
        program: PROGRAM,
        arguments,
        ready: "? help",
    }
}

struct Activity {
    /// From the median time between frames, so that rests between moves do not
    /// count.
    frames_per_second: f64,
    /// Gaps of between one and a half and four frames.
    late_frames: usize,
    cpu_percent: f64,
    bytes: usize,
    bytes_per_frame: f64,
    wake_ups: u64,
    mebibytes: f64,
}

impl Subject<'_> {
    fn if_installed(self) -> Option<Self> {
        Path::new(self.program).exists().then_some(self)
    }

    fn start(self, (columns, rows): (u16, u16)) -> (Terminal, Duration) {
        let mut terminal = Terminal::start(command(self.program, self.arguments), columns, rows);
        let shown = terminal.wait_until(self.ready, |terminal| {
            terminal.screen().contains(self.ready)
        });
        let delay = shown - terminal.started;
        (terminal, delay)
    }

    fn watch(self, size: (u16, u16), duration: Duration) -> Activity {
        let mut terminal = self.start(size).0;
        drain(&mut terminal, Duration::from_secs(1));
        let cpu = cpu_time(&terminal.child);
        let woken = wake_ups(&terminal.child);
        let bytes = terminal.output.len();
        let frames = drain(&mut terminal, duration);
        let gaps: Vec<f64> = frames
            .windows(2)
            .map(|pair| (pair[1] - pair[0]).as_secs_f64())
            .collect();
        let usual = if gaps.is_empty() {
            f64::INFINITY
        } else {
            median(gaps.clone())
        };
        let bytes = terminal.output.len() - bytes;
        Activity {
            frames_per_second: 1.0 / usual,
            late_frames: gaps
                .iter()
                .filter(|&&gap| gap > 1.5 * usual && gap < 4.0 * usual)
                .count(),
            cpu_percent: 100.0 * (cpu_time(&terminal.child) - cpu).div_duration_f64(duration),
            bytes,
            bytes_per_frame: bytes as f64 / frames.len().max(1) as f64,
            wake_ups: wake_ups(&terminal.child) - woken,
            mebibytes: peak_mebibytes(&terminal.child).unwrap(),
        }
    }
}

/// Reads for a while, and returns when each frame began.
fn drain(terminal: &mut Terminal, duration: Duration) -> Vec<Instant> {
    let end = Instant::now() + duration;
    let mut frames = Vec::new();
    let mut last = None::<Instant>;
    while let Some(arrived) = end
        .checked_duration_since(Instant::now())
        .and_then(|left| terminal.receive(left))
    {
        if last
            .replace(arrived)
            .is_none_or(|last| arrived - last > FRAME_GAP)
        {
            frames.push(arrived);
        }
    }
    frames
}

pub fn run() {
    let playing = ours(&["--disks", "8", "--play"]);
    let ncurses = Subject {
        program: NCURSES,
        arguments: &["-n", "8", "-X"],
        ready: "Moves",
    }
    .if_installed();
    let emacs = Subject {
        program: EMACS,
        arguments: &["-Q", "-nw", "--eval", "(hanoi 8)"],
        ready: "*Hanoi*",
    }
    .if_installed();

    // Turn about, so that a busy moment affects both alike.
    let first_frame = |subject: Subject<'_>| subject.start(CLASSROOM).1.as_secs_f64() * 1000.0;
    let (our_starts, peer_starts): (Vec<f64>, Vec<Option<f64>>) = (0..51)
        .map(|_| (first_frame(playing), ncurses.map(first_frame)))
        .unzip();
    let peer_start = peer_starts
        .into_iter()
        .collect::<Option<Vec<f64>>>()
        .map(median);
    // Where the libraries happen to be mapped changes the resident size by a few
    // percent.
    let memory = |subject: Subject<'_>| {
        median(
            (0..5)
                .map(|_| subject.watch(CLASSROOM, WATCHED / 2).mebibytes)
                .collect(),
        )
    };
    let us = playing.watch(CLASSROOM, WATCHED);
    let by_emacs = emacs.map(|peer| peer.watch(CLASSROOM, WATCHED));

    goals_heading();
    compare(
        "time to first frame",
        " ms",
        median(our_starts),
        ("ncurses", peer_start),
        Goal::AtMost(2.0),
    );
    let of_emacs = |figure: fn(&Activity) -> f64| ("Emacs", by_emacs.as_ref().map(figure));
    compare(
        "frames a second in flight",
        "",
        us.frames_per_second,
        of_emacs(|peer| peer.frames_per_second),
        Goal::AtLeast(1.0),
    );
    compare(
        "CPU while playing",
        "%",
        us.cpu_percent,
        of_emacs(|peer| peer.cpu_percent),
        Goal::AtMost(0.3),
    );
    compare(
        "peak memory",
        " MiB",
        memory(playing),
        ("Emacs", emacs.map(memory)),
        Goal::AtMost(0.5),
    );
    report_paused(ncurses);
    ["1", "30", "200"].into_iter().for_each(report_rate);
    println!("\nKey to frame, median: {:.2} ms", key_latency());
    report_panels();
    report_seeks();
}

fn report_paused(ncurses: Option<Subject<'_>>) {
    let idle = |subject: Subject<'_>| subject.watch(CLASSROOM, Duration::from_secs(3));
    let describe =
        |activity: &Activity| format!("{} bytes, {} wake-ups", activity.bytes, activity.wake_ups);
    let us = idle(ours(&["--disks", "8"]));
    let peer = ncurses.map_or_else(
        || "not installed".to_owned(),
        |peer| {
            describe(&idle(Subject {
                arguments: &["-n", "8"],
                ..peer
            }))
        },
    );
    println!(
        "| paused for 3 s | {} | ncurses: {peer} | | none | {} |",
        describe(&us),
        yes_or_no(us.bytes == 0 && us.wake_ups == 0)
    );
}

fn moves_made(terminal: &Terminal) -> u32 {
    let screen = terminal.screen();
    screen
        .split_once("Move ")
        .and_then(|(_, rest)| rest.split_once('/')?.0.parse().ok())
        .unwrap_or(0)
}

fn report_rate(speed: &str) {
    let setting: f64 = speed.parse().unwrap();
    let mut terminal = ours(&["--disks", "10", "--play", "--speed", speed])
        .start(CLASSROOM)
        .0;
    let mut reach = |count: u32| {
        (
            terminal.wait_until("more moves", |terminal| moves_made(terminal) >= count),
            moves_made(&terminal),
        )
    };
    let (began, first) = reach(2);
    let (ended, last) = reach(2 + 5 * setting as u32);
    let rate = f64::from(last - first) / (ended - began).as_secs_f64();
    let ratio = rate / setting;
    println!(
        "| playback rate at {speed} a second | {rate:.3} | | {ratio:.3}x | within 3% | {} |",
        yes_or_no((ratio - 1.0).abs() <= 0.03)
    );
}

fn key_latency() -> f64 {
    let mut terminal = ours(&["--disks", "8", "--speed", "1000"])
        .start(CLASSROOM)
        .0;
    terminal.expect("Paused");
    let press = |count: u32| {
        // Long enough for the last disk to land.
        drain(&mut terminal, Duration::from_millis(320));
        let pressed = Instant::now();
        let shown = terminal
            .send("\x1b[C")
            .wait_until("the move", |terminal| moves_made(terminal) == count);
        (shown - pressed).as_secs_f64() * 1000.0
    };
    let latency = median((1..=21).map(press).collect());
    assert!(terminal.send("q").finish().success());
    latency
}

fn report_panels() {
    heading(&[
        "Screen",
        "Panel",
        "Frames a second",
        "Late frames",
        "CPU",
        "Bytes a frame",
    ]);
    let row = |size: (u16, u16), disks: &str, at: &str, panel: &str| {
        let activity = ours(&["--disks", disks, "--at", at, "--play", "--panel", panel])
            .watch(size, WATCHED / 2);
        let Activity {
            frames_per_second,
            late_frames,
            cpu_percent,
            bytes_per_frame,
            ..
        } = activity;
        println!(
            "| {}x{}, {disks} disks | {panel} | {frames_per_second:.1} | {late_frames} | {cpu_percent:.2}% | {bytes_per_frame:.0} |",
            size.0, size.1
        );
    };
    row(PROJECTOR, "8", "0", "code");
    // Late in the run, where the panels have the most to show.
    for size in [CLASSROOM, PROJECTOR] {
        for panel in ["code", "tree", "moves", "binary", "graph"] {
            row(size, "10", "1000", panel);
        }
    }
}

/// The slowest of several presses, each of which changes the status line.
fn report_seeks() {
    const END_AND_HOME: &[&str] = &["\x1b[F", "\x1b[H"];
    heading(&[
        "Screen",
        "Run",
        "Keys",
        "Slowest key to frame",
        "Within a frame",
    ]);
    let cases: [(&str, &[&str], &str, &[&str]); 5] = [
        (
            "1,000 calls deep, code",
            &["--bug", "no-base-case"],
            "End, Home",
            END_AND_HOME,
        ),
        (
            "1,000 calls deep, tree",
            &["--bug", "no-base-case", "--panel", "tree"],
            "End, Home",
            END_AND_HOME,
        ),
        (
            "`--bug second-call`, tree",
            &["--bug", "second-call", "--panel", "tree"],
            "End, Home",
            END_AND_HOME,
        ),
        (
            "`--base 0`, recorded anew",
            &["--base", "0"],
            "`9`, `0`",
            &["9", "0"],
        ),
        (
            "`--base 0 --bug move-at-zero`, recorded anew",
            &["--base", "0", "--bug", "move-at-zero"],
            "`9`, `0`",
            &["9", "0"],
        ),
    ];
    for ((run, flags, names, keys), size) in cases
        .into_iter()
        .flat_map(|case| [CLASSROOM, PROJECTOR].map(|size| (case, size)))
    {
        let arguments = [&["--disks", "10"], flags].concat();
        let mut terminal = ours(&arguments).start(size).0;
        let status = |terminal: &Terminal| terminal.screen().lines().next().map(str::to_owned);
        let press = |key: &&str| {
            drain(&mut terminal, Duration::from_millis(100));
            let before = status(&terminal);
            let pressed = Instant::now();
            terminal
                .send(key)
                .wait_until("a new status", |terminal| status(terminal) != before)
                - pressed
        };
        let slowest = keys
            .iter()
            .cycle()
            .take(20)
            .map(press)
            .max()
            .unwrap_or_default()
            .as_secs_f64();
        println!(
            "| {}x{} | {run} | {names} | {:.1} ms | {} |",
            size.0,
            size.1,
            slowest * 1000.0,
            yes_or_no(slowest < 1.0 / 60.0)
        );
    }
}
