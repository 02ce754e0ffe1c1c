//! The picture of the board is true.

use std::collections::HashSet;

use ratatui::layout::Position;

use super::*;
use crate::puzzle::{Disk, Peg};
use crate::tui::app::testing::*;
use crate::tui::view::palette::Palette;

/// The disks that an ASCII screen shows on each peg, from the bottom up, with
/// their widths.
fn read_stacks(app: &App, width: u16, height: u16) -> [Vec<(u8, usize)>; 3] {
    let mut stacks: [Vec<(u8, usize)>; 3] = Default::default();
    for row in rows(&cells(app, width, height)).iter().rev() {
        for (start, _) in row.match_indices('[') {
            let bar = &row[start..=start + row[start..].find(']').unwrap()];
            if let Ok(number) = bar.trim_matches(['[', '=', ']']).parse() {
                stacks[(start + bar.len() / 2) * 3 / usize::from(width)].push((number, bar.len()));
            }
        }
    }
    stacks
}

#[test]
fn the_screen_shows_each_disk_on_its_peg_and_narrower_than_the_one_below() {
    for (disks, (width, height)) in (1..=10)
        .flat_map(|disks| [(65, 13), (80, 24), (120, 35), (200, 50)].map(|size| (disks, size)))
    {
        let mut app = watch(disks).looking(Appearance {
            ascii: true,
            zoom: crate::tui::app::Zoom::Board,
            ..ENGLISH
        });
        for _ in 0..40 {
            let board = app.playback().unwrap().board();
            for (peg, shown) in Peg::ALL.into_iter().zip(read_stacks(&app, width, height)) {
                assert!(
                    shown
                        .iter()
                        .map(|&(number, _)| number)
                        .eq(board.stack(peg).map(|disk| disk.get())),
                    "{disks} at {width}"
                );
                assert!(shown.windows(2).all(|pair| pair[0].1 > pair[1].1));
            }
            app.keys(&"→".repeat(usize::from(disks).pow(2) / 4 + 1))
                .wait(1.0);
        }
    }
}

#[test]
fn a_disk_glides_by_less_than_a_cell() {
    let mut app = watch(5);
    app.keys(" ");
    let frames: Vec<String> = (0..54).map(|_| screen(app.wait(1.0 / 60.0))).collect();
    assert!(frames.windows(2).filter(|pair| pair[0] != pair[1]).count() >= 50);
    let blocks: HashSet<char> = frames
        .concat()
        .chars()
        .filter(|block| ('▁'..='▏').contains(block))
        .collect();
    assert!(blocks.len() >= 12, "{blocks:?}");
}

/// The cells that have a disk's colour.
fn cells_of(app: &App, buffer: &Buffer, disk: u8) -> Vec<Position> {
    let colour = Palette::new(app.appearance().theme).disk(Disk::new(disk).unwrap());
    let floor = rows(buffer)
        .iter()
        .rposition(|row| row.matches(['▀', '▄']).count() > 50)
        .unwrap() as u16;
    let board = Rect {
        y: 1,
        height: floor - 1,
        ..buffer.area
    };
    board
        .positions()
        .filter(|&cell| Some(buffer[cell].bg) == colour)
        .collect()
}

#[test]
fn every_number_stays_inside_its_disk_all_through_a_tower_s_flight() {
    for (disks, height) in [(5, 24), (9, 24), (5, 35), (7, 30)] {
        let mut app = watch(disks);
        app.keys("zn");
        for _ in 0..90 {
            let buffer = cells(app.wait(1.0 / 60.0), 80, height);
            for disk in 1..=disks {
                let inside: String = cells_of(&app, &buffer, disk)
                    .iter()
                    .map(|&cell| buffer[cell].symbol())
                    .collect();
                assert!(
                    inside.contains(&format!("█{disk}█")),
                    "{disk}\n{}",
                    rows(&buffer).join("\n")
                );
            }
        }
    }
}

#[test]
fn disks_grow_with_the_window_and_are_never_square() {
    for disks in 1..=10 {
        let mut app = watch(disks);
        app.keys("z");
        let sizes = [(80, 24), (120, 35), (160, 45), (200, 50)].map(|(width, height)| {
            let smallest = cells_of(&app, &cells(&app, width, height), 1);
            let extent = |along: fn(&Position) -> u16| {
                smallest.iter().map(along).collect::<HashSet<u16>>().len()
            };
            let columns = extent(|cell| cell.x);
            let rows = extent(|cell| cell.y);
            // A cell is twice as tall as it is wide.
            assert!(
                columns > 2 * rows && rows > 0,
                "{disks} at {width}: {columns}x{rows}"
            );
            smallest.len()
        });
        assert!(sizes[3] > sizes[0] * 4 / 3, "{disks}: {sizes:?}");
    }
}

#[test]
fn the_lesson_shows_nothing_before_it_is_taught() {
    for (chapter, word) in [(3, "source"), (5, "S(")] {
        let mut app = lesson(1);
        while app.scene().page.unwrap().chapter + 1 < chapter {
            let shown = rows(&cells(app.wait(20.0), 200, 50)).join("\n") + &screen(&app);
            assert!(!shown.contains(word), "{shown}");
            app.keys("⇟");
        }
        assert!(screen(&app).contains(word));
    }
    let asked = rows(&cells(lesson(9).keys("⇟"), 200, 50)).join("\n");
    assert!(
        asked.contains("Predict") && !asked.contains("Move 0/0") && !asked.contains("╭ Tree"),
        "{asked}"
    );
}

#[test]
fn a_large_window_s_tree_does_not_give_a_prediction_away() {
    let has_tree = |app: App| rows(&cells(&app, 200, 50)).concat().contains("╭ Tree");
    assert_eq!([watch(4), predict(4)].map(has_tree), [true, false]);
}

#[test]
fn a_student_s_text_cannot_control_the_terminal() {
    let shown = screen(replay("\x1b]0;owned\x07 disk 1: A -> C\n").keys("→"));
    assert!(
        shown.contains(r"\u{1b}]0;owned\u{7}") && !shown.contains(['\x1b', '\x07']),
        "{shown}"
    );
}

#[test]
fn a_disk_keeps_its_colour_and_its_shape_whatever_the_keys() {
    let mut app = watch(5);
    let shapes = |app: &App| {
        let buffer = cells(app, 80, 24);
        [1, 2, 3, 4, 5].map(|disk| cells_of(app, &buffer, disk).len())
    };
    let at_start = shapes(&app);
    assert!(at_start[0] > 0 && at_start.is_sorted());
    for key in "→→→....n,o→→←".chars() {
        assert_eq!(
            shapes(app.keys(&key.to_string()).wait(2.0)),
            at_start,
            "after {key}"
        );
    }
}

#[test]
fn a_call_s_disks_are_set_apart_only_while_stepping_through_calls() {
    let mut app = watch(5);
    let mut marked = |keys: &str| {
        let shown = screen(app.keys(keys).wait(2.0));
        shown
            .lines()
            .take(9)
            .map(|row| row.matches('◄').count())
            .sum::<usize>()
    };
    // Move 12 is made by a call with 3 disks, and move 8 by one with 4.
    let keys = ["", "g12\n", ".,", "→", "g8\n", ".", "  ", "⇲"];
    assert_eq!(keys.map(&mut marked), [0, 0, 3, 0, 0, 4, 0, 0]);
}

#[test]
fn the_disk_that_has_just_moved_is_marked() {
    let mut app = watch(3);
    assert!(!screen(&app).contains('•'));
    for disk in "1213121".chars() {
        let shown = screen(app.keys("→").wait(2.0)).replace('█', "");
        assert!(
            shown.contains(&format!("•{disk}•")) && shown.matches('•').count() == 2,
            "{shown}"
        );
    }
}

#[test]
fn the_base_has_one_colour() {
    let mut app = watch(4);
    for _ in 0..15 {
        let buffer = cells(app.keys("→").wait(2.0), 80, 24);
        let floor = rows(&buffer)
            .iter()
            .rposition(|row| row.matches(['▀', '▄']).count() > 50)
            .unwrap() as u16;
        assert!(
            (2..78).all(|x| Some(buffer[(x, floor)].fg) == Palette::new(ENGLISH.theme).wood.fg)
        );
    }
}

#[test]
fn large_digits_use_no_block_that_fonts_draw_short() {
    let buffer = cells(watch(10).keys("g1000\n"), 200, 50);
    let counter = rows(&buffer)
        .iter()
        .position(|row| row.contains("moves"))
        .unwrap() as u16;
    let symbols: String = Rect::new(0, counter - 2, 17, 3)
        .positions()
        .map(|cell| buffer[cell].symbol())
        .collect();
    assert!(
        symbols.contains('▄') && !symbols.contains(['█', '▀']),
        "{symbols}"
    );
}

#[test]
fn all_seven_lines_of_code_and_the_main_keys_fit_with_any_number_of_disks() {
    for disks in 1..=10 {
        let mut app = watch(disks);
        for keys in ["", "→", "⇲"] {
            let shown = screen(app.keys(keys).wait(2.0));
            assert!(
                [
                    "hanoi(n, source",
                    "if n == 1",
                    "move disk 1",
                    "else",
                    "aux, dest) ",
                    "move disk n",
                    "dest, source)"
                ]
                .iter()
                .all(|line| shown.contains(line)),
                "{shown}"
            );
            assert!(
                shown
                    .lines()
                    .last()
                    .unwrap()
                    .contains("←/→ step  +/- speed  1-0 disks  Tab panel  m mode  q quit  ? help"),
                "{shown}"
            );
        }
    }
}
