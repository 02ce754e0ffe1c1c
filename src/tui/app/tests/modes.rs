use proptest::prelude::*;

use crate::puzzle::Peg::{A, B, C};
use crate::puzzle::testing::{board, disk, searched_distances};
use crate::puzzle::{Board, Illegal, Peg};
use crate::recording::MoveError;
use crate::tui::app::modes::lesson::{CHAPTERS, Lesson, pages};
use crate::tui::app::modes::practice::Notice;
use crate::tui::app::modes::{Mode, ModeKind};
use crate::tui::app::testing::*;
use crate::tui::app::{Action, App};

fn position(app: &App) -> Board {
    app.playback().unwrap().board()
}

fn notice(app: &App) -> Option<Notice> {
    let Mode::Practice(practice) = app.mode() else {
        panic!("not practising")
    };
    practice.notice()
}

fn class(app: &App) -> &Lesson {
    let Mode::Lesson(lesson) = app.mode() else {
        panic!("not in the lesson")
    };
    lesson
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn after_any_keys_in_any_mode_the_board_follows_from_legal_moves(presses in presses(ALL_KEYS, 120)) {
        let mut app = replay("A C\nA B\nA C\n");
        for (key, seconds) in presses {
            let Some(playback) = app.keys(&key).wait(seconds).playback() else { continue };
            let mut expected = playback.history.board(0);
            playback.history.moves()[..playback.made].iter().for_each(|&disk_move| expected.apply(disk_move).unwrap());
            prop_assert_eq!(playback.board(), expected);
        }
    }
}

#[test]
fn a_game_is_won_by_letter_digit_jamo_or_cursor() {
    for keys in ["abacbc", "ABACBC", "121323", "뮴ㅊㅠㅊ", " → ← ← ← → "] {
        let mut app = practice("AA");
        assert_eq!(
            (app.keys(keys).made(), position(&app)),
            (3, board("CC")),
            "{keys}"
        );
    }
}

#[test]
fn an_illegal_move_is_refused_and_not_counted() {
    let mut app = practice("AAA");
    assert_eq!(
        notice(app.keys("acac")),
        Some(Notice::Refused(Illegal::LargerOnSmaller {
            disk: disk(2),
            onto: disk(1)
        }))
    );
    assert_eq!(
        notice(app.keys("b")),
        Some(Notice::Refused(Illegal::EmptyPeg(B)))
    );
    assert_eq!(
        (app.keys("aa").made(), position(&app), notice(&app)),
        (1, board("CAA"), None)
    );
    assert_eq!(app.keys("a⎋").playback().unwrap().aloft, None);
}

#[test]
fn the_mouse_moves_disks_by_dragging_and_by_clicking() {
    let mut app = practice("AAA");
    let drag = [
        Action::Peg(A),
        Action::DragOver(B),
        Action::DragOver(C),
        Action::Release(Some(C)),
    ];
    let clicks = [
        Action::Peg(A),
        Action::Release(Some(A)),
        Action::Peg(B),
        Action::Release(Some(B)),
    ];
    let dropped_outside = [Action::Peg(C), Action::DragOver(B), Action::Release(None)];
    [&drag[..], &clicks, &dropped_outside]
        .concat()
        .into_iter()
        .for_each(|action| _ = app.update(action));
    assert_eq!(
        (app.made(), position(&app), app.playback().unwrap().aloft),
        (2, board("CBA"), None)
    );
}

#[test]
fn undo_and_redo_are_unlimited_and_a_new_move_ends_redo() {
    let mut app = practice("AAA");
    assert_eq!(app.keys(&"abba".repeat(500)).made(), 1000);
    assert_eq!(app.keys(&"u".repeat(1001)).made(), 0);
    assert_eq!((app.keys("yyy").made(), position(&app)), (3, board("BAA")));
    assert_eq!((app.keys("acyy").made(), position(&app)), (4, board("BCA")));
}

#[test]
fn the_solver_finishes_from_anywhere_and_gives_way() {
    let mut app = practice("CAB");
    assert_eq!(app.keys("s").wait(1.5).keys("s").wait(60.0).made(), 2);
    assert_eq!(app.keys("u").keys("s").wait(60.0).made(), 5);
    assert_eq!(
        (position(&app), app.wait(1.0).next_change()),
        (board("CCC"), None)
    );

    let mut app = practice("AAA");
    assert_eq!(
        (app.keys("s").keys("ab").wait(60.0).made(), position(&app)),
        (2, board("CBA"))
    );
}

#[test]
fn a_scramble_is_never_solved_and_repeats_with_its_seed() {
    let scrambles = || {
        let mut app = practice("AAAA");
        [(); 50].map(|()| position(app.keys("x")))
    };
    assert_eq!(scrambles(), scrambles());
    assert!(scrambles().iter().all(|start| start.distance(C) >= 8));
    assert!(
        scrambles()
            .iter()
            .collect::<std::collections::HashSet<_>>()
            .len()
            > 20
    );
}

#[test]
fn leaving_a_mode_and_coming_back_loses_nothing() {
    let mut app = watch(4);
    app.keys("g5\nm")
        .keys("g3\n")
        .keys("m")
        .keys("abac")
        .keys("m")
        .keys("⇟⇟")
        .keys("m");
    assert_eq!(
        (app.mode().kind(), app.wait(9.0).made()),
        (ModeKind::Watch, 5)
    );
    assert_eq!(
        (app.keys("m").mode().kind(), app.made()),
        (ModeKind::Predict, 3)
    );
    assert_eq!(position(app.keys("m")), board("BCAA"));
    assert_eq!(app.keys("m").scene().page.unwrap().index, 2);

    let mut app = replay("A C\n");
    let kinds = ["m"; 5].map(|key| app.keys(key).mode().kind());
    assert_eq!(
        kinds,
        [
            ModeKind::Watch,
            ModeKind::Predict,
            ModeKind::Practice,
            ModeKind::Lesson,
            ModeKind::Student
        ]
    );
}

#[test]
fn a_clicker_alone_goes_through_the_lesson_and_back() {
    let mut app = lesson(1);
    let last = pages().count() - 1;
    for page in 1..=last {
        assert_eq!(app.keys("⇟").scene().page.unwrap().index, page);
    }
    assert_eq!(class(app.keys("⇟")).page().0, CHAPTERS.len() - 1);
    for page in (0..last).rev() {
        assert_eq!(app.keys("⇞").scene().page.unwrap().index, page);
    }
}

#[test]
fn the_lesson_keeps_the_class_s_game_while_pages_turn() {
    let mut app = lesson(2);
    assert_eq!(position(app.keys("⇟⇟⇟⇟⇟acab⇟⇞")), board("CBA"));
}

#[test]
fn a_replay_stops_at_the_illegal_move() {
    let mut app = replay("disk 1: A -> C\ndisk 2: A -> C\ndisk 1: B -> C\n");
    let playback = app.keys(" ").wait(10.0).wait(10.0).playback().unwrap();
    assert_eq!(
        (playback.made, playback.aloft, playback.player.is_playing()),
        (1, Some((disk(2), C)), false)
    );
    assert_eq!(
        playback.refusal.unwrap().error,
        MoveError::Rule(Illegal::LargerOnSmaller {
            disk: disk(2),
            onto: disk(1)
        })
    );
    assert_eq!(app.keys("→←").playback().unwrap().refusal, None);
}

#[test]
fn the_solver_finishes_any_position_in_the_fewest_moves() {
    for (start, distance) in searched_distances(4, Peg::C) {
        let position: String = start
            .disks()
            .iter()
            .map(|disk| start.peg_of(disk).unwrap().letter())
            .collect();
        let mut app = practice(&position);
        app.keys("s").wait(100.0);
        assert_eq!(
            (
                app.playback().unwrap().board().whole_on(),
                app.made() as u128
            ),
            (Some(Peg::C), distance)
        );
    }
}
