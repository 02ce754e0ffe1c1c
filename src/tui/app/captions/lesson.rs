//! A page's text, with the response to whatever the class does on it.

use std::cmp::Ordering;

use super::{CaptionContext, Paragraph, Tone, narration, practice};
use crate::tui::app::PlaybackState;
use crate::tui::app::modes::lesson::{Chart, Exhibit, GUESSED_DISKS, Guess, Lesson, PageText};

pub fn paragraphs(
    context: CaptionContext<'_>,
    lesson: &Lesson,
    playback: Option<PlaybackState<'_>>,
) -> Vec<Paragraph> {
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
    let mut paragraphs = vec![Paragraph::new(text, Tone::Strong)];
    match (page.exhibit, playback) {
        (Exhibit::HandsOn, Some(playback)) => {
            paragraphs.extend(practice::paragraphs(context, lesson.hands_on(), &playback))
        }
        (Exhibit::Chart(Chart::Guess), _) => paragraphs.push(response(context, lesson.guess())),
        _ => {}
    }
    paragraphs
}

fn response(CaptionContext { lang, .. }: CaptionContext<'_>, guess: Guess) -> Paragraph {
    let checked = if guess.checked { guess.number } else { None };
    match checked.map(|number| u128::from(number).cmp(&GUESSED_DISKS.fewest_moves())) {
        None => Paragraph::new(lang.guess_how(), Tone::Quiet),
        Some(Ordering::Equal) => Paragraph::new(lang.guess_right(), Tone::Good),
        Some(Ordering::Less) => Paragraph::new(lang.guess_low(), Tone::Bad),
        Some(Ordering::Greater) => Paragraph::new(lang.guess_high(), Tone::Bad),
    }
}
