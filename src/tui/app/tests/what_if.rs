use crate::recording::Ending;
use crate::solver::{Bug, Procedure};
use crate::tui::app::App;
use crate::tui::app::modes::watch::ProgramOrigin;
use crate::tui::app::testing::*;

fn origin(app: &App) -> ProgramOrigin {
    app.watch().unwrap().choice().origin
}

fn procedure(app: &App) -> Procedure {
    app.watch()
        .unwrap()
        .choice()
        .program
        .procedure()
        .unwrap()
        .clone()
}

#[test]
fn w_goes_through_every_bug_and_back_to_where_the_class_was() {
    let mut app = watch(4);
    app.keys("g5\n");
    for &bug in Bug::ALL.as_slice() {
        assert_eq!(
            (origin(app.keys("w")), app.made()),
            (ProgramOrigin::WhatIf(bug), 0)
        );
    }
    assert_eq!(
        (origin(app.keys("w")), app.made()),
        (ProgramOrigin::Textbook, 5)
    );
    assert_eq!(
        (origin(app.keys("wwwc")), app.made()),
        (ProgramOrigin::Textbook, 5)
    );
}

#[test]
fn playing_a_run_with_no_moves_grows_the_stack_until_it_overflows() {
    let mut app = watch(3);
    let count = |app: &App| {
        app.playback()
            .unwrap()
            .run
            .unwrap()
            .innermost()
            .unwrap()
            .job
            .unwrap()
            .count
    };
    assert_eq!(
        ["w", "→", "→", "→", "→", "→", "←"].map(|key| count(app.keys(key))),
        [3, 2, 1, 0, -1, -2, -1]
    );
    let run = app.keys(" ").wait(60.0).playback().unwrap().run.unwrap();
    assert_eq!(
        (run.ending(), run.stack().count()),
        (Some(Ending::Overflow), 1000)
    );
}

#[test]
fn an_edit_runs_on_enter_is_dropped_on_esc_and_survives_c() {
    let mut app = watch(3);
    assert_eq!(procedure(app.keys("e↑⎋")), Procedure::default());
    let edited = procedure(app.keys("e\t\t\t→→→↓→↑\n"));
    assert_eq!(
        (origin(&app), &edited),
        (
            ProgramOrigin::Edited,
            &Procedure::default().with_bug(Bug::FirstCall)
        )
    );
    assert!(app.playback().unwrap().player.is_playing());
    assert_eq!(
        (origin(app.keys("c")), procedure(app.keys("u"))),
        (ProgramOrigin::Textbook, edited)
    );
}

#[test]
fn a_hidden_bug_stays_secret_until_it_is_asked_for_or_repaired_by_any_edit() {
    let mut app = watch(3);
    while procedure(app.keys("x")) != Procedure::default().with_bug(Bug::MoveAtZero) {}
    assert!(app.keys("⇲e\n").watch().unwrap().is_secret());
    // Not back to `n == 1`, but on to a base case of 0 that moves nothing.
    let watch = app.keys("e→↑\n").watch().unwrap();
    assert_eq!((watch.failure(), watch.is_secret()), (None, false));
    assert_ne!(procedure(&app), Procedure::default());
    assert!(
        app.keys("x").watch().unwrap().is_secret() && !app.keys("d").watch().unwrap().is_secret()
    );
}
