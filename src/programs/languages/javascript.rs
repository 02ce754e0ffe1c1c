use super::{Mishap, Order, Recipe, extension, tool, words};

const RECORDER: &str = include_str!("../../../assets/recorders/recorder.cjs");
/// Only a line of the file itself can see the functions that it defines.
const CALL: &str = ";hanoiTui.show(eval(process.env.HANOI_TUI_CALL));\n";

pub fn recipe(order: &Order<'_>) -> Result<Recipe, Mishap> {
    let (node, text) = (tool(&["node", "nodejs"])?, &order.submission.text);
    let is_module = extension(&order.submission.path) == "mjs"
        || text
            .lines()
            .any(|line| line.starts_with("import ") || line.starts_with("export "));
    let (name, recorder) = (
        if is_module {
            "program.mjs"
        } else {
            "program.cjs"
        },
        "hanoi_tui_recorder.cjs",
    );
    let record = words![
        &node,
        "--require",
        order.folder.join(recorder),
        order.folder.join(name)
    ];
    Ok(Recipe {
        files: vec![
            (
                name.to_owned(),
                (text.clone() + if order.has_call { CALL } else { "" }).into(),
            ),
            (recorder.to_owned(), RECORDER.into()),
        ],
        build: None,
        run: if order.has_call {
            record.clone()
        } else {
            words![node, order.folder.join(name)]
        },
        record: Ok(record),
        has_status: true,
    })
}
