use proptest::prelude::*;

use crate::puzzle::testing::{disk, every_route, iterative_solution, tower};
use crate::recording::Recording;
use crate::solver::{Bug, Procedure, Program};
use crate::tui::app::keys::Key;
use crate::tui::app::playback::{Player, Speed, Timeline, Track};
use crate::tui::app::testing::*;
use crate::tui::app::{App, Overlay, Panel, Request};

fn at_speed(disks: u8, speed: f64, looping: bool) -> App {
    watch_with(
        tower(disks),
        Player::new(Speed::new(speed).unwrap(), looping),
    )
}

fn progress(app: &App) -> Option<f64> {
    app.playback()
        .unwrap()
        .player
        .flight()
        .map(|flight| flight.progress)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn after_any_keys_the_board_is_the_solution_at_that_move(route in 0..6usize, presses in presses(WATCH_KEYS, 60)) {
        let mut app = watch_with(every_route(4)[route], Player::default());
        for (key, seconds) in presses {
            let playback = app.keys(&key).wait(seconds).playback().unwrap();
            let tower = every_route(playback.board().disks().get())[route];
            let mut expected = tower.start();
            iterative_solution(tower)[..playback.made].iter().for_each(|&disk_move| expected.apply(disk_move).unwrap());
            prop_assert_eq!(playback.board(), expected);
        }
    }
}

#[test]
fn each_step_key_counts_one_move_and_leaves_no_backlog() {
    let mut app = watch(6);
    assert_eq!(app.keys(&"→".repeat(40)).made(), 40);
    assert_eq!(app.keys("⇟\n←⇞⌫").made(), 39);
    assert_eq!(app.wait(1.0).next_change(), None);
    assert_eq!(app.made(), 39);
    assert_eq!(app.keys(&"→".repeat(40)).made(), 63);
    assert_eq!(app.keys("⇱←").made(), 0);
}

#[test]
fn pause_freezes_the_disk_and_play_carries_it_on() {
    let mut app = watch(3);
    let frozen = progress(app.keys(" ").wait(0.4).keys(" "));
    assert!(frozen.is_some_and(|progress| progress > 0.3 && progress < 0.6));
    assert_eq!(
        (progress(app.wait(60.0)), app.next_change()),
        (frozen, None)
    );
    assert_eq!((app.keys(" ").wait(0.55).made(), progress(&app)), (1, None));
    assert_eq!(app.wait(0.1).made(), 2);
    assert_eq!(app.keys(" →").made(), 3);
}

#[test]
fn the_count_follows_the_clock_at_any_speed_and_frame_rate() {
    for (speed, frame) in [0.1, 1.0, 7.0, 60.0, 1000.0]
        .into_iter()
        .flat_map(|speed| [0.001, 0.0167, 0.37].map(|frame| (speed, frame)))
    {
        let mut app = at_speed(10, speed, false);
        let frames = (f64::min(900.0 / speed, 35.0) / frame) as usize;
        app.keys(" ");
        (0..frames).for_each(|_| _ = app.wait(frame));
        let due = frames as f64 * frame * speed;
        assert!(
            (app.made() as f64 - 0.5 - due).abs() <= 0.51,
            "{} moves, {due} due",
            app.made()
        );
        assert!(speed < 60.0 || progress(&app).is_none());
    }
}

#[test]
fn the_end_stops_playback_and_space_starts_again() {
    let mut app = at_speed(3, 100.0, false);
    assert!(app.keys(" ").wait(1.0).playback().unwrap().is_solved());
    assert_eq!(app.next_change(), None);
    assert_eq!(app.keys(" ").made(), 1);
}

#[test]
fn a_loop_rests_on_the_solved_board_and_goes_round() {
    let mut app = at_speed(3, 100.0, true);
    assert_eq!(app.keys(" ").wait(1.0).wait(1.0).made(), 7);
    assert_eq!(app.wait(1.5).made(), 0);
    assert_eq!(app.wait(0.035).made(), 3);
}

#[test]
fn speed_and_disks_stay_in_range() {
    let speed = |app: &App| app.playback().unwrap().player.speed().get();
    let disks = |app: &App| app.playback().unwrap().board().disks().get();
    let mut app = watch(3);
    assert_eq!(
        [
            speed(app.keys(&"+".repeat(20))),
            speed(app.keys(&"-".repeat(20)))
        ],
        [1000.0, 0.1]
    );
    assert_eq!(
        ["0", "]", "[", "1", "[", "]"].map(|key| disks(app.keys(key))),
        [10, 10, 9, 1, 1, 2]
    );
}

#[test]
fn three_keys_are_the_three_steps() {
    let mut app = watch(5);
    assert_eq!(
        app.keys("n")
            .playback()
            .unwrap()
            .player
            .flight()
            .unwrap()
            .disks,
        disk(1)..=disk(4)
    );
    assert_eq!(
        [
            app.made(),
            app.keys("n").made(),
            app.keys("n").made(),
            app.keys("n").made()
        ],
        [15, 16, 31, 31]
    );
    // After move 12 the innermost unfinished call is hanoi(3), with its third step
    // left.
    assert_eq!([app.keys("g12\nn").made(), app.keys("n").made()], [15, 16]);
    assert_eq!(watch(1).keys("n").made(), 1);
}

#[test]
fn o_finishes_the_current_call() {
    let depth = |app: &App| {
        (
            app.made(),
            app.playback().unwrap().run.unwrap().stack().count(),
        )
    };
    let mut app = watch(5);
    assert_eq!(depth(app.keys("g12\n")), (12, 3));
    assert_eq!(
        ["o"; 4].map(|key| depth(app.keys(key))),
        [(15, 2), (15, 1), (31, 0), (31, 0)]
    );
}

#[test]
fn go_to_takes_digits_and_refuses_a_move_past_the_end() {
    let mut app = watch(5);
    assert_eq!(app.keys("g19⌫2\n").made(), 12);
    assert_eq!(
        app.keys("g32\n").overlay(),
        Some(Overlay::GoTo {
            typed: Some(32),
            refused: true
        })
    );
    assert_eq!(app.keys("7\n").made(), 7);
    assert_eq!((app.keys("g3⎋").made(), app.overlay()), (7, None));
    assert_eq!(app.keys(&format!("g{}⎋", "9".repeat(30))).made(), 7);
}

#[test]
fn a_clicker_works_through_an_overlay_and_esc_never_quits() {
    let mut app = watch(3);
    assert_eq!((app.keys("?⇟").made(), app.overlay()), (1, None));
    assert_eq!((app.keys("g⇟").made(), app.overlay()), (2, None));
    assert_eq!(app.press(Key::Esc), None);
    for quit in [
        Key::Char('q'),
        Key::Char('Q'),
        Key::Char('ㅂ'),
        Key::Ctrl('c'),
    ] {
        assert_eq!(app.keys("g").press(quit), Some(Request::Quit));
    }
}

#[test]
fn tab_goes_round_the_panels_and_z_hides_them() {
    let mut app = watch(3);
    let seen = ["\t"; 5].map(|key| app.keys(key).panel().unwrap());
    assert_eq!(
        seen,
        [
            Panel::Tree,
            Panel::Moves,
            Panel::Binary,
            Panel::Graph,
            Panel::Code
        ]
    );
    assert_eq!(
        [app.keys("z").panel(), app.keys("\t").panel()],
        [None, Some(Panel::Code)]
    );
}

#[test]
fn a_run_that_arrives_a_trace_at_a_time_is_the_same_as_one_made_at_once() {
    let textbook = Procedure::default();
    let procedures = Bug::ALL
        .map(|bug| textbook.with_bug(bug))
        .into_iter()
        .chain([textbook.clone()]);
    for program in procedures.map(Program::Recursion) {
        let whole = Timeline::new(Recording::of(&program, tower(4)));
        let mut streamed = Timeline::new(Recording::start(&program, tower(4)));
        for trace in program.spawn(tower(4), || {}) {
            streamed.extend([trace].into_iter());
            // Nothing that has been shown is taken back later.
            assert!(streamed.last() <= whole.last());
            assert!(streamed.recording().last_stop <= whole.recording().last_stop);
            if !streamed.is_growing() {
                break;
            }
        }
        assert_eq!(format!("{streamed:?}"), format!("{whole:?}"));
    }
}
