use std::collections::HashSet;

use crate::puzzle::testing::tower;
use crate::recording::{Recording, StopKind};
use crate::solver::{BaseCase, Program, Signature, Step};
use crate::tui::app::App;
use crate::tui::app::modes::Mode;
use crate::tui::app::modes::predict::{AfterReturn, Outcome, Phase, Question, QuestionKind, Quiz};
use crate::tui::app::playback::Timeline;
use crate::tui::app::testing::*;

fn quiz(app: &App) -> &Quiz {
    let Mode::Predict(predict) = app.mode() else {
        panic!("not predicting")
    };
    predict.quiz()
}

fn question(app: &App) -> Option<Question> {
    if let Phase::Asking { question, .. } = quiz(app).phase() {
        Some(question)
    } else {
        None
    }
}

fn outcome(app: &App) -> Option<Outcome> {
    if let Phase::Answered { outcome, .. } = quiz(app).phase() {
        Some(outcome)
    } else {
        None
    }
}

fn round(mut app: App) -> Vec<Question> {
    std::iter::from_fn(|| question(&app).inspect(|_| _ = app.keys("\n\n"))).collect()
}

#[test]
fn every_answer_is_what_the_solver_then_does_and_the_labels_are_of_the_call_asked_about() {
    for (base, disks) in [BaseCase::One, BaseCase::Zero]
        .into_iter()
        .flat_map(|base| (1..=8).map(move |disks| (base, disks)))
    {
        let mut app = book("hanoi(n, source, dest, aux)", base, disks);
        let program = Program::Recursion(app.keys("m").textbook.clone());
        let mut timeline = Timeline::new(Recording::of(&program, tower(disks)));
        for before in 0..(1 << disks) - 1 {
            timeline.go_to_stop(quiz(&app).timeline().cursor());
            let question = question(&app).unwrap();
            let depth = timeline.stack().count();
            let innermost = |timeline: &Timeline| timeline.innermost().unwrap().tower().unwrap();
            let labelled = innermost(&timeline);
            assert_eq!(timeline.made(), before);
            let mut run_until = |arrived: &dyn Fn(&Timeline) -> bool| {
                while timeline.next_line() && !arrived(&timeline) {}
            };
            match question {
                Question::NextMove { call, answer } => {
                    run_until(&|timeline| timeline.stop().kind == StopKind::Moved);
                    assert_eq!(
                        (innermost(&timeline), labelled, call.own_move()),
                        (call, call, answer)
                    );
                }
                Question::NextCall { caller, answer, .. } => {
                    run_until(&|timeline| timeline.stop().kind == StopKind::Entered);
                    assert_eq!((innermost(&timeline), labelled), (answer, caller));
                }
                Question::Count { call } => {
                    run_until(&|timeline| timeline.stack().count() < depth);
                    let moves = Some((timeline.made() - before) as u32);
                    assert_eq!(
                        (moves, labelled),
                        (question.answer(&Signature::default()).number, call)
                    );
                }
                Question::Return {
                    from,
                    caller,
                    answer,
                } => {
                    run_until(&|_| true);
                    assert_eq!(
                        (innermost(&timeline), timeline.stack().count(), labelled),
                        (caller, depth - 1, from)
                    );
                    timeline.next_line();
                    assert_eq!(
                        answer == AfterReturn::MovesItsDisk,
                        timeline.stop().kind == StopKind::Moved
                    );
                }
            }
            app.keys("\n\n");
        }
    }
}

#[test]
fn three_disks_ask_every_kind_at_both_calls_and_a_seed_repeats_them() {
    let rounds: Vec<Vec<Question>> = (0..40).map(|seed| round(predict_with(3, seed))).collect();
    for round in &rounds {
        assert!(
            round.len() == 7
                && QuestionKind::ALL
                    .iter()
                    .all(|&kind| round.iter().any(|question| question.kind() == kind))
        );
        for wanted in [Step::First, Step::Third] {
            assert!(round.iter().any(
                |question| matches!(question, Question::NextCall { step, .. } if *step == wanted)
            ));
        }
    }
    assert_eq!(rounds[7], round(predict_with(3, 7)));
    assert!(
        rounds
            .iter()
            .map(|round| format!("{round:?}"))
            .collect::<HashSet<_>>()
            .len()
            > 25
    );
}

#[test]
fn the_score_counts_first_answers_by_kind() {
    let mut app = predict(1);
    assert_eq!(outcome(app.keys("a\n")), None);
    assert_eq!(
        (outcome(app.keys("b\n")), app.made()),
        (Some(Outcome::Wrong), 1)
    );
    assert_eq!(outcome(app.keys("←19⌫⌫13\n")), Some(Outcome::Right));
    let counts = |app: &App, kind| {
        let score = quiz(app).score(kind);
        (score.right, score.answered, score.revealed)
    };
    assert_eq!(
        (quiz(app.keys("\n")).phase(), counts(&app, None)),
        (Phase::Summary, (0, 1, 0))
    );
    assert_eq!(
        (
            counts(&app, Some(QuestionKind::NextMove)),
            counts(&app, Some(QuestionKind::Count))
        ),
        ((0, 1, 0), (0, 0, 0))
    );
    assert_eq!(
        (
            counts(app.keys("rac\n"), None),
            counts(app.keys("r\n"), None)
        ),
        ((1, 1, 0), (0, 0, 1))
    );
}

#[test]
fn arguments_are_typed_in_the_textbook_s_order() {
    let mut app = book("go(from, via, to, n)", BaseCase::One, 2);
    app.keys("m");
    while !matches!(
        question(&app),
        Some(Question::NextCall {
            step: Step::First,
            ..
        })
    ) {
        app.keys("r");
    }
    assert_eq!(outcome(app.keys("acb1\n")), Some(Outcome::Right));
    assert_eq!(outcome(app.keys("←1329⌫1\n")), Some(Outcome::Right));
    assert_eq!(outcome(app.keys("←abc1\n")), Some(Outcome::Wrong));
}
