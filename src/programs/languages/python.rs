use super::{Mishap, Order, Recipe, tool, words};

const RECORDER: &str = include_str!("../../../assets/recorders/recorder.py");

pub fn recipe(order: &Order<'_>) -> Result<Recipe, Mishap> {
    let python = tool(if cfg!(windows) {
        &["py", "python3", "python"]
    } else {
        &["python3"]
    })?;
    let submission = order.submission;
    let names_encoding = submission
        .text
        .lines()
        .take(2)
        .any(|line| line.starts_with('#') && line.contains("coding"));
    let is_utf_8 = submission
        .text
        .lines()
        .take(2)
        .any(|line| line.to_lowercase().contains("utf"));
    let bytes = if names_encoding && !is_utf_8 {
        &submission.bytes
    } else {
        submission.text.as_bytes()
    };

    let (name, recorder) = ("program.py", "hanoi_tui_recorder.py");
    let record = words![
        &python,
        order.folder.join(recorder),
        order.folder.join(name)
    ];
    Ok(Recipe {
        files: vec![
            (name.to_owned(), bytes.to_vec()),
            (recorder.to_owned(), RECORDER.into()),
        ],
        build: None,
        // With no log to write, the recorder only makes the call.
        run: if order.has_call {
            record.clone()
        } else {
            words![python, order.folder.join(name)]
        },
        record: Ok(record),
        has_status: true,
    })
}
