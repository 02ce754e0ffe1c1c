//! A page's text, with the response to whatever the class does on it.

use std::cmp::Ordering;

use ratatui::text::Span;

use super::{Voice, narration, practice};
use crate::app::Scene;
use crate::app::modes::lesson::{Chart, Exhibit, GUESSED_DISKS, Guess, Lesson, Text};

pub fn paragraphs(
    voice: Voice<'_>,
    lesson: &Lesson,
    scene: Option<Scene<'_>>,
) -> Vec<Span<'static>> {
    let page = lesson.page().1;
    if let Some(timeline) = scene
        .and_then(|scene| scene.run)
        .filter(|_| lesson.is_off_script())
    {
        return narration::paragraphs(voice, timeline);
    }
    let text = match page.text {
        Text::Plain(sentence) => sentence(voice.lang),
        Text::Named(sentence) => sentence(voice.lang, voice.listing.names()),
    };
    let mut paragraphs = vec![Span::styled(text, voice.palette.strong)];
    match (page.exhibit, scene) {
        (Exhibit::HandsOn, Some(scene)) => {
            paragraphs.extend(practice::paragraphs(voice, lesson.hands_on(), &scene))
        }
        (Exhibit::Chart(Chart::Guess), _) => paragraphs.push(response(voice, lesson.guess())),
        _ => {}
    }
    paragraphs
}

fn response(Voice { lang, palette, .. }: Voice<'_>, guess: Guess) -> Span<'static> {
    let checked = guess.number.filter(|_| guess.checked);
    match checked.map(|number| u128::from(number).cmp(&GUESSED_DISKS.fewest_moves())) {
        None => Span::styled(lang.guess_how(), palette.quiet),
        Some(Ordering::Equal) => Span::styled(lang.guess_right(), palette.good),
        Some(Ordering::Less) => Span::styled(lang.guess_low(), palette.bad),
        Some(Ordering::Greater) => Span::styled(lang.guess_high(), palette.bad),
    }
}
