use ratatui::layout::Position;

use super::*;
use crate::i18n::cells;
use crate::puzzle::testing::board;
use crate::tui::app::Panel;
use crate::tui::app::testing::*;
use crate::tui::view::{Mouse, Pointer};

/// Presses at the first point, drags through the others, and lets go.
fn drag(app: &mut App, points: &[(u16, u16)]) {
    let mut pointer = Pointer::default();
    let moves = points.iter().enumerate().map(|(index, &point)| {
        (
            if index == 0 {
                Mouse::Press
            } else {
                Mouse::Drag
            },
            point,
        )
    });
    for (mouse, point) in moves.chain([(Mouse::Release, points[points.len() - 1])]) {
        let hotspots = draw(app, &mut Buffer::empty(Rect::new(0, 0, 80, 24)));
        if let Some(action) = pointer.action(mouse, Position::from(point), &hotspots) {
            app.update(action);
        }
    }
}

fn click_on(app: &mut App, words: &str) {
    let shown = rows(&cells(app, 80, 24));
    let (y, start) = shown
        .iter()
        .enumerate()
        .find_map(|(y, row)| Some((y, row.find(words)?)))
        .unwrap();
    drag(app, &[(cells::width(&shown[y][..start]), y as u16)]);
}

#[test]
fn the_timeline_seeks_by_click_and_by_a_drag_that_leaves_it() {
    let mut app = watch(5);
    click_on(&mut app, "┼");
    assert_eq!(app.made(), 16);
    drag(&mut app, &[(10, 22), (79, 3)]);
    assert_eq!(app.made(), 31);
    drag(&mut app, &[(10, 3), (0, 22)]);
    assert_eq!(app.made(), 31);
}

#[test]
fn tabs_calls_and_moves_can_be_clicked() {
    let mut app = watch(5);
    click_on(&mut app, "Tree");
    click_on(&mut app, "4: B→C");
    assert_eq!((app.panel(), app.made()), (Some(Panel::Tree), 24));
    click_on(&mut app, "Moves");
    click_on(&mut app, "26  ");
    assert_eq!((app.panel(), app.made()), (Some(Panel::Moves), 26));
}

#[test]
fn a_disk_can_be_dragged() {
    let mut app = practice("AAA");
    drag(&mut app, &[(13, 5), (40, 4), (66, 5)]);
    assert_eq!(app.playback().unwrap().board(), board("CAA"));
}
