//! The picture of the board is true.

use std::collections::HashSet;

use ratatui::layout::Position;

use super::*;
use crate::puzzle::{Disk, Peg};
use crate::tui::app::testing::*;
use crate::tui::view::palette::Palette;

/// The disks that an ASCII screen shows on each peg, from the bottom up, with their widths.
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
    let mut app = watch(3);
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

/// The cells that have a disk's colour, in focus or not.
fn cells_of(app: &App, buffer: &Buffer, disk: u8, in_focus: bool) -> Vec<Position> {
    let colour = Palette::new(app.appearance().theme).disk(Disk::new(disk).unwrap(), in_focus);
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
                let inside: String = cells_of(&app, &buffer, disk, true)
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
            let smallest = cells_of(&app, &cells(&app, width, height), 1, true);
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
        assert!(sizes[3] > sizes[0] * 3 / 2, "{disks}: {sizes:?}");
    }
}

#[test]
fn only_the_current_call_s_disks_stand_out() {
    let bright = |app: &App| {
        (1..=5)
            .filter(|&disk| !cells_of(app, &cells(app, 80, 24), disk, true).is_empty())
            .count()
    };
    let marked = |app: &App| screen(app).matches("]<").count();
    let mut app = watch(5);
    let mut plain = watch(5).looking(Appearance {
        ascii: true,
        ..ENGLISH
    });
    let keys = ["", "g12\n", "g8\n", "g16\n", "⇲"];
    assert_eq!(
        keys.map(|keys| bright(app.keys(keys).wait(2.0))),
        [5, 3, 4, 5, 5]
    );
    assert_eq!(
        keys.map(|keys| marked(plain.keys(keys).wait(2.0))),
        [0, 3, 4, 0, 0]
    );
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
