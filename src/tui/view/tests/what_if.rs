//! Other textbooks, wrong procedures and loops on the screen.

use proptest::prelude::*;

use super::fit::{LOOKS, assert_fits};
use super::*;
use crate::listing::Syntax;
use crate::solver::{BaseCase, Bug};
use crate::tui::app::testing::*;
use crate::tui::app::{Action, Panel};

const BOOKS: [(&str, BaseCase); 3] = [
    ("hanoi(n, source, dest, aux)", BaseCase::One),
    ("towers(from, via, to, n)", BaseCase::Zero),
    ("towerOfHanoi(n, from_rod, to_rod, aux_rod)", BaseCase::Zero),
];

fn words(app: &App) -> String {
    screen(app).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_program_fits_in_every_language() {
    let programs = Bug::ALL
        .as_slice()
        .iter()
        .map(|_| "w")
        .chain(["c", "i", "i", "x"]);
    let mut looks = LOOKS.into_iter().cycle();
    for ((signature, base), &syntax) in BOOKS.into_iter().flat_map(|book| {
        Syntax::ALL
            .as_slice()
            .iter()
            .map(move |syntax| (book, syntax))
    }) {
        for disks in [1, 3, 10] {
            let mut app = book(signature, base, disks).looking(Appearance {
                syntax,
                ..looks.next().unwrap()
            });
            for program in programs.clone() {
                for keys in [program, "..", "...", "→→", "d", "⇲", "e", "←", "⎋"] {
                    assert_fits(app.keys(keys).wait(2.0));
                }
                for &panel in Panel::FOR_OUR_PROGRAMS.iter().rev() {
                    app.update(Action::ShowPanel(panel));
                    assert_fits(&app);
                }
            }
        }
    }
}

#[test]
fn the_screen_speaks_in_the_textbook_s_names_and_order() {
    let mut app = book("towers(n, from, via, to)", BaseCase::Zero, 3).looking(Appearance {
        syntax: Syntax::Python,
        ..ENGLISH
    });
    let shown = words(app.keys(".."));
    for part in [
        "if n == 0:",
        "towers(n - 1, from_, to, via) step 1",
        "towers(3, A, B, C) step 1",
        "so call towers(2, A, C, B)",
        "A · this call's from_ B · this call's via goal C · this call's to",
    ] {
        assert!(shown.contains(part), "{part} is not on\n{}", screen(&app));
    }
    let blamed = words(app.keys("wwwwww⇲"));
    assert!(
        blamed.contains(
            "line 4: it should be towers(n - 1, from_, to, via), to move the smaller disks from `from_` to `via`"
        ),
        "{blamed}"
    );
}

#[test]
fn a_hidden_bug_is_not_given_away_until_d() {
    let mut app = watch(3);
    for _ in 0..40 {
        let tells = |app: &App| {
            ["changed", "(no ", "bug is on line"].map(|tell| screen(app).contains(tell))
        };
        assert_eq!(
            [tells(app.keys("x")), tells(app.keys("⇲"))],
            [[false; 3]; 2],
            "{}",
            screen(&app)
        );
        assert!(tells(app.keys("d"))[2]);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_edited_procedure_runs_both_ways_on_a_legal_board(
        (choice, disks, appearance) in (0..BOOKS.len(), 1..=10u8, 0..LOOKS.len()),
        edits in presses("→→→\t↑↑↓", 60),
        keys in presses("→→←..,⇲⇱nod\t ", 16),
    ) {
        let mut app = book(BOOKS[choice].0, BOOKS[choice].1, disks).looking(LOOKS[appearance]);
        app.keys("e");
        edits.iter().for_each(|(key, _)| _ = app.keys(key));
        assert_fits(&app);
        app.keys("\n");
        for (key, seconds) in keys {
            let playback = app.keys(&key).wait(seconds).playback().unwrap();
            let mut expected = playback.history.board(0);
            playback.history.moves()[..playback.made].iter().for_each(|&made| expected.apply(made).unwrap());
            prop_assert_eq!(playback.board(), expected);
            assert_fits(&app);
        }
    }
}
