//! C and C++.

use std::env::consts::EXE_SUFFIX;

use super::{BuildPlan, BuildRequest, Language, RunFailure, names, tool, without_prose, words};

const RECORDER: &str = include_str!("../../../assets/recorders/gdb_recorder.py");
const UNBUFFERED: &str = include_str!("../../../assets/recorders/unbuffered.c");

pub fn build_plan(request: &BuildRequest<'_>, is_cpp: bool) -> Result<BuildPlan, RunFailure> {
    let compiler = tool(if is_cpp {
        &["g++", "c++", "clang++"]
    } else {
        &["gcc", "cc", "clang"]
    })?;
    let extension = if is_cpp { "cpp" } else { "c" };
    let name = format!("program.{extension}");
    let unbuffered = format!("hanoi_tui_unbuffered.{extension}");
    let binary = request.folder.join(format!("program{EXE_SUFFIX}"));
    let recorder = "hanoi_tui_recorder.py";

    let mut build = words![
        compiler,
        "-g",
        "-O0",
        "-w",
        request.folder.join(&name),
        request.folder.join(&unbuffered)
    ];
    build.extend(
        request
            .companions
            .iter()
            .filter(|path| Language::of(path).is_some())
            .map(Into::into),
    );
    // Visual Studio makes students write scanf_s.
    if !cfg!(windows) {
        build.push("-Dscanf_s=scanf".into());
    }
    build.extend(words!["-lm", "-o", &binary]);
    let debug = |gdb| {
        words![
            gdb,
            "-nx",
            "-batch-silent",
            "-x",
            request.folder.join(recorder),
            "--args",
            &binary
        ]
    };
    let code = without_prose(&request.submission.text);
    Ok(BuildPlan {
        files: vec![
            (name, request.submission.text.clone().into()),
            (unbuffered, UNBUFFERED.into()),
            (recorder.to_owned(), RECORDER.into()),
        ],
        build: Some(build),
        record: tool(&["gdb"]).map(debug).map_err(|_| "gdb"),
        run: words![&binary],
        has_status: !names(&code)
            .zip(names(&code).skip(1))
            .any(|pair| pair == ("void", "main")),
    })
}
