use super::{BuildPlan, BuildRequest, RunFailure, extension, tool, words};

const RECORDER: &str = include_str!("../../../assets/recorders/recorder.cjs");
/// The line that `--call` appends. Only code in the file itself can see the functions that it
/// defines.
const CALL: &str = ";hanoiTui.show(eval(process.env.HANOI_TUI_CALL));\n";

pub fn build_plan(request: &BuildRequest<'_>) -> Result<BuildPlan, RunFailure> {
    let node = tool(&["node", "nodejs"])?;
    let text = &request.submission.text;
    let is_module = extension(&request.submission.path) == "mjs"
        || text
            .lines()
            .any(|line| line.starts_with("import ") || line.starts_with("export "));
    let name = if is_module {
        "program.mjs"
    } else {
        "program.cjs"
    };
    let recorder = "hanoi_tui_recorder.cjs";
    let record = words![
        &node,
        "--require",
        request.folder.join(recorder),
        request.folder.join(name)
    ];
    Ok(BuildPlan {
        files: vec![
            (
                name.to_owned(),
                (text.clone() + if request.has_call { CALL } else { "" }).into(),
            ),
            (recorder.to_owned(), RECORDER.into()),
        ],
        build: None,
        run: if request.has_call {
            record.clone()
        } else {
            words![node, request.folder.join(name)]
        },
        record: Ok(record),
        has_status: true,
    })
}
