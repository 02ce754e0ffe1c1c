//! The top line.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, indented, padded, row};
use super::layout::COUNTER;
use super::{big, text};
use crate::app::modes::Mode;
use crate::app::modes::lesson::{CHAPTERS, Idea, pages};
use crate::app::modes::watch::Story;
use crate::app::playback::Timeline;
use crate::app::{App, Scene};
use crate::recording::Ending;
use crate::solver::{Loop, Program};
use crate::words::{Lang, Sentence};

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, app: &App) {
    canvas.fill(area, canvas.palette.bar);
    let area = padded(area);
    let (titles, facts) = (titles(canvas.lang, app), facts(canvas, app));
    let spaced = |gap: usize| -> Line<'_> {
        facts
            .iter()
            .enumerate()
            .map(|(index, fact)| {
                Span::styled(
                    " ".repeat(if index == 0 { 0 } else { gap }) + &fact.content,
                    fact.style,
                )
            })
            .collect()
    };
    // The facts always stay. The gaps shrink first, and then the title.
    let fits = |title: &str, gap: usize| {
        text::width(title) + 2 + text::width_of(&spaced(gap)) <= area.width
    };
    let choices = titles
        .iter()
        .flat_map(|title| [4, 3, 2].map(|gap| (title.as_str(), gap)));
    let (title, gap) = choices
        .into_iter()
        .find(|&(title, gap)| fits(title, gap))
        .unwrap_or(("", if fits("", 2) { 2 } else { 1 }));
    canvas.write(area, title, canvas.palette.accent);
    canvas.line(area, spaced(gap).right_aligned());
}

/// The moves so far in large digits, at the left of an area. Returns the columns that it keeps.
pub fn draw_counter(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) -> u16 {
    if canvas.look.ascii {
        return 0;
    }
    let area = Rect {
        width: COUNTER - 2,
        ..indented(area, 2)
    };
    let style = if scene.is_solved() {
        canvas.palette.good
    } else {
        canvas.palette.strong
    };
    let rest = big::write(canvas, area, &scene.made.to_string(), style);
    let unit = canvas.lang.counter_unit(scene.made);
    canvas.write(
        row(rest, 2),
        if text::width(&unit) < rest.width {
            &unit
        } else {
            ""
        },
        canvas.palette.quiet,
    );
    COUNTER
}

/// From the longest to the shortest.
fn titles(lang: Lang, app: &App) -> [String; 2] {
    let name: Sentence = match app.mode() {
        Mode::Watch(watch) if watch.editor().is_some() => Lang::mode_editing,
        Mode::Watch(watch) => match (watch.choice().story, &watch.choice().program) {
            (_, Program::Loop(Loop::Iterative, _)) => Lang::mode_iterative,
            (_, Program::Loop(Loop::Binary, _)) => Lang::mode_binary,
            (Story::Textbook, _) => Lang::mode_watch,
            (Story::WhatIf(_), _) => Lang::mode_what_if,
            (Story::Edited, _) => Lang::mode_edited,
            (Story::Hunt { .. }, _) => Lang::mode_hunt,
        },
        Mode::Predict(_) => Lang::mode_predict,
        Mode::Practice(_) => Lang::mode_practice,
        Mode::Replay(_) => Lang::mode_replay,
        Mode::Debug(debug) if debug.findings().is_over => Lang::mode_debug,
        Mode::Debug(_) => Lang::mode_recording,
        Mode::Lesson(lesson) => {
            let chapter = lesson.page().0;
            let title = (CHAPTERS[chapter].title)(lang);
            return [
                lang.status_chapter(chapter + 1, CHAPTERS.len(), &title),
                lang.mode_lesson(),
            ];
        }
    };
    [format!("{} · {}", lang.title(), name(lang)), name(lang)]
}

fn facts(canvas: &Canvas<'_>, app: &App) -> Vec<Span<'static>> {
    let (lang, palette) = (canvas.lang, &canvas.palette);
    let mut facts: Vec<Span<'static>> = Vec::new();
    if let Some(scene) = app.scene().filter(|_| !app.has_board()) {
        facts.push(state(canvas, &scene));
    } else if let Some(scene) = app.scene() {
        facts.push(Span::styled(
            lang.status_disks(scene.board().disks()),
            palette.strong,
        ));
        if app.mode_context().is_by_hand() {
            facts.extend(game(canvas, &scene));
        } else if !app.has_taught(Idea::Outcome) {
            facts.push(Span::styled(lang.status_move(scene.made), palette.strong));
        } else {
            let widest = lang.status_move_of(scene.total, scene.total);
            facts.push(Span::styled(
                steady(lang.status_move_of(scene.made, scene.total), &[widest]),
                palette.strong,
            ));
        }
        match app.mode() {
            Mode::Watch(_) | Mode::Replay(_) | Mode::Debug(_) => {
                facts.extend([speed(canvas, &scene), state(canvas, &scene)])
            }
            Mode::Predict(predict) => {
                let score = predict.quiz().score(None);
                facts.push(Span::styled(
                    lang.status_score(score.right, score.answered),
                    palette.accent,
                ));
            }
            Mode::Practice(_) | Mode::Lesson(_) => {}
        }
    }
    if let Mode::Lesson(lesson) = app.mode() {
        facts.push(Span::styled(
            lang.status_page(lesson.index() + 1, pages().count()),
            palette.quiet,
        ));
    }
    facts
}

fn game(canvas: &Canvas<'_>, scene: &Scene<'_>) -> Vec<Span<'static>> {
    let (lang, palette) = (canvas.lang, &canvas.palette);
    let mut facts = vec![Span::styled(lang.status_move(scene.made), palette.strong)];
    match scene.journey.to_go(scene.made) {
        0 => facts.extend([
            Span::styled(lang.status_minimum(scene.journey.to_go(0)), palette.quiet),
            Span::styled(lang.status_solved(), palette.good),
        ]),
        to_go => facts.push(Span::styled(lang.status_to_go(to_go), palette.accent)),
    }
    facts.extend(scene.player.is_playing().then(|| speed(canvas, scene)));
    facts
}

fn speed(canvas: &Canvas<'_>, scene: &Scene<'_>) -> Span<'static> {
    Span::styled(
        canvas.lang.status_speed(&scene.player.speed().to_string()),
        canvas.palette.quiet,
    )
}

fn state(canvas: &Canvas<'_>, scene: &Scene<'_>) -> Span<'static> {
    let (lang, palette) = (canvas.lang, &canvas.palette);
    let ending = scene.run.and_then(Timeline::ending);
    let (word, style) = if scene.refusal.is_some() {
        (lang.status_illegal(), palette.bad)
    } else if ending == Some(Ending::Overflow) {
        (lang.status_overflow(), palette.bad)
    } else if matches!(ending, Some(Ending::Short | Ending::Cut)) {
        (lang.status_stopped(), palette.bad)
    } else if ending == Some(Ending::Ended) {
        (lang.status_ended(), palette.strong)
    } else if scene.is_solved() && scene.is_at_end() {
        (lang.status_solved(), palette.good)
    } else if scene.player.is_playing() {
        (lang.status_playing(), palette.accent)
    } else {
        (lang.status_paused(), palette.strong)
    };
    Span::styled(
        steady(word, &[lang.status_paused(), lang.status_playing()]),
        style,
    )
}

/// Padded to the width of what may replace it, so that its neighbours stay put.
fn steady(word: String, others: &[String]) -> String {
    let widest = others
        .iter()
        .map(|other| text::width(other))
        .max()
        .unwrap_or(0);
    text::filled_to(&word, widest)
}
