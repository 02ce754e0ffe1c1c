//! The status line, and the large move counter.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::areas::{indented, padded, row};
use super::big;
use super::canvas::Canvas;
use super::layout::COUNTER;
use crate::i18n::Lang;
use crate::i18n::cells;
use crate::recording::Ending;
use crate::tui::app::PlaybackState;
use crate::tui::app::modes::lesson::{CHAPTERS, pages};
use crate::tui::app::playback::Timeline;
use crate::tui::app::scene::{MainView, PageNumber, Scene, StatusDetail};
use crate::tui::view::areas;

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, scene: &Scene<'_>) {
    canvas.fill(area, canvas.palette.bar);
    let area = padded(area);
    let titles = titles(canvas.lang, scene);
    let facts = facts(canvas, scene);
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
    // In a narrow window the facts always stay. The gaps between them shrink first,
    // and then the title.
    let fits = |title: &str, gap: usize| {
        cells::width(title) + 2 + areas::width_of(&spaced(gap)) <= area.width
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

/// Draws the number of moves so far in large digits, at the left of an area.
/// Returns how many columns it reserves.
pub fn draw_counter(canvas: &mut Canvas<'_>, area: Rect, playback: &PlaybackState<'_>) -> u16 {
    if canvas.appearance.ascii {
        return 0;
    }
    let area = Rect {
        width: COUNTER - 2,
        ..indented(area, 2)
    };
    let style = if playback.is_solved() {
        canvas.palette.good
    } else {
        canvas.palette.strong
    };
    let rest = big::write(canvas, area, &playback.made.to_string(), style);
    let unit = canvas.lang.counter_unit(playback.made);
    canvas.write(
        row(rest, 2),
        if cells::width(&unit) < rest.width {
            &unit
        } else {
            ""
        },
        canvas.palette.quiet,
    );
    COUNTER
}

/// The full title, and a short one for a narrow window.
fn titles(lang: Lang, scene: &Scene<'_>) -> [String; 2] {
    let name = (scene.title)(lang);
    let full = match scene.page {
        Some(PageNumber { chapter, .. }) => {
            let title = (CHAPTERS[chapter].title)(lang);
            lang.status_chapter(chapter + 1, CHAPTERS.len(), &title)
        }
        None => format!(
            "{} · {name}",
            scene
                .subject
                .map_or_else(|| lang.title(), |name| cells::shortened(name, 30))
        ),
    };
    [
        full,
        scene
            .subject
            .map_or(name, |name| cells::shortened(name, 20)),
    ]
}

fn facts(canvas: &Canvas<'_>, scene: &Scene<'_>) -> Vec<Span<'static>> {
    let mut facts = match &scene.playback {
        Some(playback) if scene.has_board() => board_facts(canvas, scene, playback),
        Some(playback) if matches!(scene.main_view, MainView::Panel) => {
            let (step, steps) = playback.progress();
            let count = steady(
                canvas.lang.status_step(step, steps),
                &[canvas.lang.status_step(steps, steps)],
            );
            let speed = canvas
                .lang
                .status_steps_a_second(&playback.player.speed().to_string());
            vec![
                Span::styled(count, canvas.palette.strong),
                Span::styled(speed, canvas.palette.quiet),
                state(canvas, playback),
            ]
        }
        Some(playback) => vec![state(canvas, playback)],
        None => Vec::new(),
    };
    if let Some(page) = scene.page {
        let text = canvas.lang.status_page(page.index + 1, pages().count());
        facts.push(Span::styled(text, canvas.palette.quiet));
    }
    facts
}

fn board_facts(
    canvas: &Canvas<'_>,
    scene: &Scene<'_>,
    playback: &PlaybackState<'_>,
) -> Vec<Span<'static>> {
    let lang = canvas.lang;
    let palette = &canvas.palette;
    let mut facts = vec![Span::styled(
        lang.status_disks(playback.board().disks()),
        palette.strong,
    )];
    if scene.is_by_hand {
        facts.extend(game(canvas, playback));
    } else if !scene.shown.outcome {
        facts.push(Span::styled(
            lang.status_move(playback.made),
            palette.strong,
        ));
    } else {
        let widest = lang.status_move_of(playback.total, playback.total);
        let text = steady(
            lang.status_move_of(playback.made, playback.total),
            &[widest],
        );
        facts.push(Span::styled(text, palette.strong));
    }
    match scene.status {
        StatusDetail::SpeedAndState => {
            facts.extend([speed(canvas, playback), state(canvas, playback)])
        }
        StatusDetail::Score(score) => {
            facts.push(Span::styled(
                lang.status_score(score.right, score.answered),
                palette.accent,
            ));
        }
        StatusDetail::Nothing => {}
    }
    facts
}

fn game(canvas: &Canvas<'_>, playback: &PlaybackState<'_>) -> Vec<Span<'static>> {
    let lang = canvas.lang;
    let palette = &canvas.palette;
    let mut facts = vec![Span::styled(
        lang.status_move(playback.made),
        palette.strong,
    )];
    match playback.history.to_go(playback.made) {
        0 => facts.extend([
            Span::styled(
                lang.status_minimum(playback.history.to_go(0)),
                palette.quiet,
            ),
            Span::styled(lang.status_solved(), palette.good),
        ]),
        to_go => facts.push(Span::styled(lang.status_to_go(to_go), palette.accent)),
    }
    if playback.player.is_playing() {
        facts.push(speed(canvas, playback));
    }
    facts
}

fn speed(canvas: &Canvas<'_>, playback: &PlaybackState<'_>) -> Span<'static> {
    Span::styled(
        canvas
            .lang
            .status_speed(&playback.player.speed().to_string()),
        canvas.palette.quiet,
    )
}

fn state(canvas: &Canvas<'_>, playback: &PlaybackState<'_>) -> Span<'static> {
    let lang = canvas.lang;
    let palette = &canvas.palette;
    let ending = playback.run.and_then(Timeline::ending);
    let (word, style) = if playback.refusal.is_some() {
        (lang.status_illegal(), palette.bad)
    } else if ending == Some(Ending::Overflow) {
        (lang.status_overflow(), palette.bad)
    } else if matches!(ending, Some(Ending::Short | Ending::Cut)) {
        (lang.status_stopped(), palette.bad)
    } else if ending == Some(Ending::Ended) {
        (lang.status_ended(), palette.strong)
    } else if playback.is_solved() && playback.is_at_end() {
        (lang.status_solved(), palette.good)
    } else if playback.player.is_playing() {
        (lang.status_playing(), palette.accent)
    } else {
        (lang.status_paused(), palette.strong)
    };
    Span::styled(
        steady(word, &[lang.status_paused(), lang.status_playing()]),
        style,
    )
}

/// Pads a word to the width of the words that may replace it, so that its
/// neighbours do not move.
fn steady(word: String, others: &[String]) -> String {
    let widest = others
        .iter()
        .map(|other| cells::width(other))
        .max()
        .unwrap_or(0);
    cells::filled_to(&word, widest)
}
