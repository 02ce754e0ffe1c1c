use super::{BuildPlan, BuildRequest, RunFailure, tool, words};

const RECORDER: &str = include_str!("../../../assets/recorders/recorder.py");

pub fn build_plan(request: &BuildRequest<'_>) -> Result<BuildPlan, RunFailure> {
    let python = tool(if cfg!(windows) {
        &["py", "python3", "python"]
    } else {
        &["python3"]
    })?;
    let submission = request.submission;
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

    let name = "program.py";
    let recorder = "hanoi_tui_recorder.py";
    let record = words![
        &python,
        request.folder.join(recorder),
        request.folder.join(name)
    ];
    Ok(BuildPlan {
        files: vec![
            (name.to_owned(), bytes.to_vec()),
            (recorder.to_owned(), RECORDER.into()),
        ],
        build: None,
        // `--call` goes through the recorder. Given no log to write, it only makes the call.
        run: if request.has_call {
            record.clone()
        } else {
            words![python, request.folder.join(name)]
        },
        record: Ok(record),
        has_status: true,
    })
}
