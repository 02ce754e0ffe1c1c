//! The assignment, with the commands that test it: a card for each page so far.

use ratatui::layout::Rect;

use crate::puzzle::{DiskCount, Move, Tower};
use crate::tui::app::modes::lesson::Homework;
use crate::tui::view::areas::{centred, padded, row};
use crate::tui::view::canvas::Canvas;

const CARD_WIDTH: u16 = 39;
/// The lines of the upper cards, and of the lower.
const LINES: [u16; 2] = [5, 2];

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, reached: Homework) {
    let lang = canvas.lang;
    let palette = canvas.palette;
    let tower = Tower::standard(DiskCount::clamped(2));
    let moves = tower
        .halves()
        .into_iter()
        .flat_map(|(first, third)| [first, tower, third])
        .map(Tower::own_move);
    let input = lang.homework_input(tower.disks());
    let worded = moves
        .clone()
        .map(|own| lang.solve_line(own.disk, own.from, own.to));
    let numbered =
        moves.map(|Move { from, to, .. }| format!("{} {}", from.index() + 1, to.index() + 1));
    let cards: [(Homework, String, Vec<String>); 4] = [
        (
            Homework::Write,
            lang.homework_stage_write(),
            [input.clone()].into_iter().chain(worded).collect(),
        ),
        (
            Homework::Judge,
            lang.homework_stage_judge(),
            [input, tower.disks().fewest_moves().to_string()]
                .into_iter()
                .chain(numbered)
                .collect(),
        ),
        (
            Homework::Grade,
            lang.homework_stage_grade(),
            vec![
                "$ hanoi-tui grade hanoi.py".to_owned(),
                "hanoi.py: optimal".to_owned(),
            ],
        ),
        (
            Homework::Debug,
            lang.homework_stage_debug(),
            vec![
                "$ hanoi-tui debug hanoi.py".to_owned(),
                lang.homework_blame(),
            ],
        ),
    ];
    let pitch: u16 = if area.height >= 26 { 2 } else { 1 };
    let heights = LINES.map(|lines| lines * pitch + pitch + 1);
    let sheet = centred(
        area,
        (2 * CARD_WIDTH).max(area.width * 3 / 4),
        heights[0] + heights[1],
    );
    for (index, (stage, title, lines)) in (0..)
        .zip(cards)
        .filter(|(_, (stage, ..))| *stage <= reached)
    {
        let width = sheet.width / 2;
        let is_lower = index / 2;
        let card = Rect::new(
            sheet.x + width * (index % 2),
            sheet.y + heights[0] * is_lower,
            width,
            heights[usize::from(is_lower)],
        );
        let style = if stage == reached {
            palette.accent
        } else {
            palette.quiet
        };
        let pane = canvas.pane(card.intersection(area), style.not_bold());
        canvas.write(pane.top, &format!(" {title} "), style);
        for (place, line) in lines.iter().enumerate() {
            let line_area = row(padded(pane.inside), (place + 1) * usize::from(pitch) - 1);
            canvas.write(
                line_area,
                line,
                if place == 0 {
                    palette.strong
                } else {
                    palette.page
                },
            );
        }
    }
}
