//! A page's text, with the response to whatever the class does on it.

use std::cmp::Ordering;

use ratatui::text::Span;

use super::{CaptionContext, narration, practice};
use crate::tui::app::PlaybackState;
use crate::tui::app::modes::lesson::{Chart, Exhibit, GUESSED_DISKS, Guess, Lesson, PageText};

pub fn paragraphs(
    context: CaptionContext<'_>,
    lesson: &Lesson,
    playback: Option<PlaybackState<'_>>,
) -> Vec<Span<'static>> {
    let page = lesson.page().1;
    if let Some(timeline) = playback.and_then(|playback| playback.run)
        && lesson.is_off_script()
    {
        return narration::paragraphs(context, timeline);
    }
    let text = match page.text {
        PageText::Plain(sentence) => sentence(context.lang),
        PageText::Named(sentence) => sentence(context.lang, context.listing.names()),
    };
    let mut paragraphs = vec![Span::styled(text, context.palette.strong)];
    match (page.exhibit, playback) {
        (Exhibit::HandsOn, Some(playback)) => {
            paragraphs.extend(practice::paragraphs(context, lesson.hands_on(), &playback))
        }
        (Exhibit::Chart(Chart::Guess), _) => paragraphs.push(response(context, lesson.guess())),
        _ => {}
    }
    paragraphs
}

fn response(
    CaptionContext { lang, palette, .. }: CaptionContext<'_>,
    guess: Guess,
) -> Span<'static> {
    let checked = if guess.checked { guess.number } else { None };
    match checked.map(|number| u128::from(number).cmp(&GUESSED_DISKS.fewest_moves())) {
        None => Span::styled(lang.guess_how(), palette.quiet),
        Some(Ordering::Equal) => Span::styled(lang.guess_right(), palette.good),
        Some(Ordering::Less) => Span::styled(lang.guess_low(), palette.bad),
        Some(Ordering::Greater) => Span::styled(lang.guess_high(), palette.bad),
    }
}
