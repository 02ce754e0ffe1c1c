//! Everything fits 80x24, and no size panics.

use proptest::prelude::*;
use ratatui::buffer::Cell;
use ratatui::layout::Position;
use ratatui::style::Color;
use ratatui::text::Span;

use super::*;
use crate::i18n::cells;
use crate::solver::BaseCase;
use crate::tui::app::modes::lesson::pages;
use crate::tui::app::testing::*;
use crate::tui::app::{Action, Panel, Theme};
use crate::tui::view::canvas::Canvas;
use crate::tui::view::{caption, paint};

pub const LOOKS: [Appearance; 4] = [
    ENGLISH,
    KOREAN,
    Appearance {
        ascii: true,
        ..ENGLISH
    },
    Appearance {
        ascii: true,
        ..KOREAN
    },
];

pub fn assert_fits(app: &App) {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
    let mut canvas = Canvas::new(&mut buffer, app.appearance());
    paint(&mut canvas, Rect::new(0, 0, 80, 24), app);
    let clipped = canvas.clipped.clone();
    let caption = caption::StyledCaption::new(
        app.caption(&app.listing()),
        &app.scene(),
        &canvas,
        Rect::new(0, 0, 80, 24),
    );
    let unconverted = rows(canvas.buffer()).join("\n");
    canvas.finish();
    let shown = match app.appearance().ascii {
        true => rows(&buffer).join("\n"),
        false => unconverted.clone(),
    };
    assert!(clipped.is_empty(), "{clipped:?} is clipped on\n{shown}");
    let is_shown = |line: &Span<'_>| unconverted.contains(line.content.trim());
    assert!(
        app.overlay().is_some() || caption.lines(78).iter().all(is_shown),
        "the caption is cut short on\n{shown}"
    );
    assert!(
        shown.contains("╭ ") || app.panel().is_none() || app.appearance().ascii,
        "the panel is missing on\n{shown}"
    );
    if app.appearance().ascii {
        let allowed = |letter: char| {
            letter.is_ascii()
                || (app.appearance().lang == Lang::Ko && ('가'..='힣').contains(&letter))
        };
        assert!(shown.chars().all(allowed), "not ASCII:\n{shown}");
        // A symbol with no stand-in becomes a question mark.
        assert_eq!(
            shown.matches('?').count(),
            unconverted.matches('?').count(),
            "a symbol has no stand-in on\n{unconverted}"
        );
    }
}

#[test]
fn every_panel_fits_with_any_number_of_disks() {
    for (appearance, disks) in LOOKS
        .into_iter()
        .flat_map(|appearance| (1..=10).map(move |disks| (appearance, disks)))
    {
        let mut app = watch(disks).looking(appearance);
        // Through the first calls, the middle move and the last returns, in each
        // listing.
        for keys in [
            "r", ".", ".", ".", "→", ".", ".", "rn", "n", ".", ".", "v", "→", "v", "→", "v", "⇲",
            ".", "n",
        ] {
            app.keys(keys).wait(0.3);
            for &panel in Panel::FOR_OUR_PROGRAMS {
                app.update(Action::ShowPanel(panel));
                assert_fits(&app);
            }
        }
    }
}

#[test]
fn every_lesson_screen_fits() {
    let hers = || {
        let mut app = book("towers(n, from, via, to)", BaseCase::Zero, 3);
        app.keys("mmm");
        app
    };
    for mut app in LOOKS
        .into_iter()
        .flat_map(|appearance| [lesson(1).looking(appearance), hers().looking(appearance)])
    {
        for _ in pages() {
            assert_fits(app.wait(0.5));
            assert_fits(app.wait(5.0));
            // Whatever the page lets the class do.
            for keys in ["acac", "h", "h", "250", "[[[[+++", "r"] {
                assert_fits(app.keys(keys));
            }
            app.keys("⇟");
        }
    }
}

#[test]
fn every_question_and_answer_fits() {
    for (appearance, wrong) in LOOKS
        .into_iter()
        .flat_map(|appearance| ["", "1aaa"].map(|wrong| (appearance, wrong)))
    {
        for start in ["", "g505\n", "g1020\n"] {
            let mut app = predict(10).looking(appearance);
            app.keys(start);
            for _ in 0..18 {
                assert_fits(app.keys(wrong));
                assert_fits(app.keys("\n"));
                app.keys("\n");
            }
        }
    }
}

#[test]
fn practice_and_replay_fit() {
    for appearance in LOOKS {
        let mut game = practice("AAAAAAAAAA").looking(appearance);
        for keys in ["", "h", "h", "b", "a", "c", "ac", "\t", "cb", "→", "s", "x"] {
            assert_fits(game.keys(keys).wait(0.1));
        }
        assert_fits(practice("A").looking(appearance).keys("abbc"));
        for list in [
            WRONG_LIST,
            "A B\n",
            "A A\n",
            "B C\n",
            "A B\nA C\n",
            "A C\nC B\nB C\n",
            "disk 10: B -> C\n",
        ] {
            let mut app = replay(list).looking(appearance);
            for _ in 0..5 {
                assert_fits(app.keys("→").wait(1.0));
            }
        }
    }
}

#[test]
fn the_help_of_every_mode_shows_all_its_keys() {
    for appearance in LOOKS {
        for mut app in [
            watch(3),
            practice("A"),
            predict(3),
            lesson(2),
            lesson(5),
            replay("A C"),
        ]
        .map(|app| app.looking(appearance))
        {
            assert_fits(app.keys("?"));
            let mut shown = String::new();
            for _ in 0..5 {
                assert_fits(app.keys("↓"));
                shown += &screen(&app);
            }
            for binding in app.mode_context().bindings() {
                assert!(
                    shown.contains(&(binding.meaning)(appearance.lang)),
                    "{shown}"
                );
            }
        }
    }
}

#[test]
fn mono_sets_no_colour_and_the_other_themes_leave_no_cell_to_the_terminal() {
    for &theme in Theme::ALL.as_slice() {
        let mut app = watch(5).looking(Appearance { theme, ..ENGLISH });
        for keys in ["n", "\t", "\t", "\t", "\t", "?", "m", "m", "m", "⇲", "⇞⇞⇞⇞"] {
            let buffer = cells(app.keys(keys).wait(0.3), 120, 35);
            let mut colours = buffer.content.iter().flat_map(|cell| [cell.fg, cell.bg]);
            assert!(
                colours.all(|colour| (colour == Color::Reset) == (theme == Theme::Mono)),
                "{theme:?} after {keys}"
            );
        }
    }
}

#[test]
fn a_window_too_small_says_what_it_needs_and_that_is_enough() {
    for disks in 1..=10 {
        let notice = rows(&cells(&watch(disks), 60, 2)).join(" ");
        let (width, height) = notice
            .split_once("needs ")
            .unwrap()
            .1
            .trim_end_matches('.')
            .split_once('x')
            .unwrap();
        let has_board = |width, height| {
            rows(&cells(&watch(disks), width, height))
                .concat()
                .contains("▀")
        };
        let width: u16 = width.parse().unwrap();
        let height: u16 = height.parse().unwrap();
        assert_eq!(
            [
                has_board(width, height),
                has_board(width - 1, height),
                has_board(width, height - 1)
            ],
            [true, false, false]
        );
    }
}

/// Paints a window inside a larger buffer, and returns a cell outside it that
/// was drawn on or covered.
fn spilled(app: &App, width: u16, height: u16) -> Option<Position> {
    let window = Rect::new(0, 0, width, height);
    let mut buffer = Buffer::empty(Rect::new(0, 0, width + 3, height + 2));
    paint(&mut Canvas::new(&mut buffer, app.appearance()), window, app);
    buffer.area.positions().find(|&cell| {
        if window.contains(cell) {
            cell.x + cells::width(buffer[cell].symbol()) > width
        } else {
            buffer[cell] != Cell::EMPTY
        }
    })
}

#[test]
fn every_small_size_draws_with_each_overlay() {
    let mut apps = [
        watch(1),
        watch(10),
        watch(4).looking(KOREAN),
        replay(WRONG_LIST),
        lesson(7),
    ];
    for (app, keys) in apps.iter_mut().zip(["?", "ng", "\tn?", "⇲", "⇟"]) {
        app.keys(keys).wait(0.5);
        for (width, height) in (0..90).flat_map(|width| (0..28).map(move |height| (width, height)))
        {
            assert_eq!(spilled(app, width, height), None, "{width}x{height}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_state_draws_at_any_size(
        presses in presses(ALL_KEYS, 50),
        sizes in prop::collection::vec((0..260u16, 0..80u16), 12),
        ascii: bool,
    ) {
        let mut app = replay(WRONG_LIST).looking(Appearance { ascii, ..ENGLISH });
        presses.iter().for_each(|(key, seconds)| _ = app.keys(key).wait(*seconds));
        for (width, height) in sizes {
            prop_assert_eq!(spilled(&app, width, height), None, "{}x{}", width, height);
        }
    }
}
