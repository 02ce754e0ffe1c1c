use insta::assert_snapshot;

use super::*;
use crate::tui::app::testing::*;

/// The screen after some keys, in English and then in Korean.
fn both(app: impl Fn() -> App, keys: &str) -> String {
    [ENGLISH, KOREAN]
        .map(|appearance| screen(app().looking(appearance).keys(keys).wait(5.0)))
        .join("\n\n")
}

#[test]
fn the_visualizer() {
    assert_snapshot!("opening", both(|| watch(5), ""));
    assert_snapshot!("solved", both(|| watch(3), "⇲"));
    assert_snapshot!("help", both(|| watch(10), "?"));
    assert_snapshot!("help_all_keys", both(|| watch(10), "?↓↓"));
    assert_snapshot!(
        "ascii",
        screen(
            watch(10)
                .looking(Appearance {
                    ascii: true,
                    ..ENGLISH
                })
                .keys("g100\nv")
        )
    );
    assert_snapshot!("tower_in_flight", screen(watch(5).keys("zn").wait(0.6)));
}

#[test]
fn the_panels() {
    assert_snapshot!("code", both(|| watch(5), "g12\n"));
    assert_snapshot!("tree", both(|| watch(5), "g12\n\t"));
    assert_snapshot!(
        "tree_folded",
        rows(&cells(watch(10).keys("g300\n\t"), 120, 35)).join("\n")
    );
    assert_snapshot!("moves", both(|| watch(5), "g12\n\t\t"));
    assert_snapshot!("binary", both(|| watch(5), "g12\n\t\t\t"));
    assert_snapshot!("graph", both(|| watch(5), "g12\n\t\t\t\t"));
}

#[test]
fn other_programs() {
    assert_snapshot!("overflow", both(|| watch(3), "w⇲"));
    assert_snapshot!("illegal", both(|| watch(3), "wwwwww⇲"));
    assert_snapshot!("editing", both(|| watch(3), "e\t\t\t→→→↓"));
    assert_snapshot!("iterative", both(|| watch(4), "ig6\n"));
}

#[test]
fn the_other_modes() {
    assert_snapshot!("practice", both(|| practice("AAA"), "abbchh"));
    assert_snapshot!("predict", both(|| predict(3), "\n\n\n\n1c"));
    assert_snapshot!("replay", both(|| replay(WRONG_LIST), "⇲"));
    assert_snapshot!("proof", both(|| lesson(6), &"⇟".repeat(9)));
    assert_snapshot!("legend", both(|| lesson(7), "⇟"));
}
