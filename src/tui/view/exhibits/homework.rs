//! The homework: a card for each of its pages. In a large window, a worked
//! example stands above them.

use std::cmp::Ordering;

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use crate::i18n::Lang;
use crate::puzzle::{Board, Disk, DiskCount, Move, Tower};
use crate::tui::app::modes::lesson::Homework;
use crate::tui::view::areas::{centred, lowered, padded, row};
use crate::tui::view::board;
use crate::tui::view::canvas::Canvas;

const EXAMPLE: Tower = Tower::standard(DiskCount::clamped(2));
const CARD_WIDTH: u16 = 39;
/// The lines of the two long cards, and of the two short ones.
const LONG_CARD: u16 = 5;
const SHORT_CARD: u16 = 2;
/// The fewest rows in which the example's boards and their lines are worth
/// drawing.
const MIN_EXAMPLE_ROWS: u16 = 10;

struct Card {
    page: Homework,
    title: String,
    lines: Vec<String>,
}

pub fn draw(canvas: &mut Canvas<'_>, area: Rect, reached: Homework) {
    let is_one_row = area.width >= 4 * CARD_WIDTH;
    let spacing: u16 = if is_one_row && area.height >= 30 {
        2
    } else {
        1
    };
    let height = |lines: u16| lines * spacing + spacing + 1;
    let cards_height = if is_one_row {
        height(LONG_CARD)
    } else {
        height(LONG_CARD) + height(SHORT_CARD)
    };
    let example_rows = area.height.saturating_sub(cards_height + 1);
    let has_example = example_rows >= MIN_EXAMPLE_ROWS
        && area.width >= 4 * board::min_size(EXAMPLE.disks()).width;
    let sheet = if has_example {
        draw_example(
            canvas,
            Rect {
                height: example_rows,
                ..area
            },
            reached,
        );
        lowered(area, example_rows + 1)
    } else {
        centred(area, (2 * CARD_WIDTH).max(area.width * 3 / 4), cards_height)
    };
    let places: [Rect; 4] = if is_one_row {
        columns(Rect {
            width: area.width,
            x: area.x,
            ..sheet
        })
    } else {
        let [upper_left, upper_right] = columns(Rect {
            height: height(LONG_CARD),
            ..sheet
        });
        let [lower_left, lower_right] = columns(lowered(sheet, height(LONG_CARD)));
        [upper_left, upper_right, lower_left, lower_right]
    };
    for (card, place) in cards(canvas.lang).iter().zip(places) {
        draw_card(canvas, place.intersection(area), card, reached, spacing);
    }
}

fn columns<const N: usize>(area: Rect) -> [Rect; N] {
    Layout::horizontal([Constraint::Fill(1); N]).areas(area)
}

fn example_moves() -> Vec<Move> {
    let halves = EXAMPLE.halves().into_iter();
    halves
        .flat_map(|(first, third)| [first, EXAMPLE, third])
        .map(Tower::own_move)
        .collect()
}

fn in_words(own: Move, lang: Lang) -> String {
    lang.solve_line(own.disk, own.from, own.to)
}

fn for_a_judge(own: Move) -> String {
    format!("{} {}", own.from.index() + 1, own.to.index() + 1)
}

fn cards(lang: Lang) -> [Card; 4] {
    let mut worded = vec![lang.homework_input(EXAMPLE.disks())];
    let mut numbered = vec![
        lang.homework_input(EXAMPLE.disks()),
        EXAMPLE.disks().fewest_moves().to_string(),
    ];
    for own in example_moves() {
        worded.push(in_words(own, lang));
        numbered.push(for_a_judge(own));
    }
    [
        Card {
            page: Homework::Write,
            title: lang.homework_stage_write(),
            lines: worded,
        },
        Card {
            page: Homework::Judge,
            title: lang.homework_stage_judge(),
            lines: numbered,
        },
        Card {
            page: Homework::Grade,
            title: lang.homework_stage_grade(),
            lines: vec![
                "$ hanoi-tui grade hanoi.py".to_owned(),
                "hanoi.py: optimal".to_owned(),
            ],
        },
        Card {
            page: Homework::Debug,
            title: lang.homework_stage_debug(),
            lines: vec![
                "$ hanoi-tui debug hanoi.py".to_owned(),
                lang.homework_blame(),
            ],
        },
    ]
}

/// The card of the current page stands out. Those of later pages are there
/// already, but faint.
fn draw_card(canvas: &mut Canvas<'_>, area: Rect, card: &Card, reached: Homework, spacing: u16) {
    let palette = canvas.palette;
    let (frame, first_line, other_lines) = match card.page.cmp(&reached) {
        Ordering::Less => (palette.quiet, palette.strong, palette.page),
        Ordering::Equal => (palette.accent, palette.strong, palette.page),
        Ordering::Greater => (palette.faint, palette.faint, palette.faint),
    };
    let pane = canvas.pane(area, frame.not_bold());
    canvas.write(pane.top, &format!(" {} ", card.title), frame);
    for (index, line) in card.lines.iter().enumerate() {
        let line_area = row(padded(pane.inside), (index + 1) * usize::from(spacing) - 1);
        canvas.write(
            line_area,
            line,
            if index == 0 { first_line } else { other_lines },
        );
    }
}

/// The start and the board after each move, each above the line that stands for
/// it.
fn draw_example(canvas: &mut Canvas<'_>, area: Rect, reached: Homework) {
    let [start_area, move_areas @ ..] = columns::<4>(area);
    let mut position = EXAMPLE.start();
    let input = canvas.lang.homework_input(EXAMPLE.disks());
    draw_step(canvas, start_area, position, None, input);
    for (own, area) in example_moves().into_iter().zip(move_areas) {
        position.apply(own).expect("the example is the solution");
        let line = if reached == Homework::Judge {
            for_a_judge(own)
        } else {
            in_words(own, canvas.lang)
        };
        draw_step(canvas, area, position, Some(own.disk), line);
    }
}

fn draw_step(
    canvas: &mut Canvas<'_>,
    area: Rect,
    position: Board,
    moved: Option<Disk>,
    line: String,
) {
    let board_rows = board::rows_used(position.disks(), Size::new(area.width, area.height - 2)) + 4;
    let area = centred(area, area.width, board_rows + 2);
    board::draw_still(
        canvas,
        Rect {
            height: area.height - 2,
            ..area
        },
        position,
        moved,
    );
    canvas.line(
        row(area, usize::from(area.height) - 1),
        Line::styled(line, canvas.palette.accent).centered(),
    );
}
