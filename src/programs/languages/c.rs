//! C and C++.

use std::env::consts::EXE_SUFFIX;

use super::{Language, Mishap, Order, Recipe, names, tool, without_prose, words};

const RECORDER: &str = include_str!("../../../assets/recorders/gdb_recorder.py");
const UNBUFFERED: &str = include_str!("../../../assets/recorders/unbuffered.c");

pub fn recipe(order: &Order<'_>, is_cpp: bool) -> Result<Recipe, Mishap> {
    let compiler = tool(if is_cpp {
        &["g++", "c++", "clang++"]
    } else {
        &["gcc", "cc", "clang"]
    })?;
    let extension = if is_cpp { "cpp" } else { "c" };
    let (name, unbuffered) = (
        format!("program.{extension}"),
        format!("hanoi_tui_unbuffered.{extension}"),
    );
    let (binary, recorder) = (
        order.folder.join(format!("program{EXE_SUFFIX}")),
        "hanoi_tui_recorder.py",
    );

    let mut build = words![
        compiler,
        "-g",
        "-O0",
        "-w",
        order.folder.join(&name),
        order.folder.join(&unbuffered)
    ];
    build.extend(
        order
            .companions
            .iter()
            .filter(|path| Language::of(path).is_some())
            .map(Into::into),
    );
    // Visual Studio makes students write scanf_s.
    build.extend((!cfg!(windows)).then(|| "-Dscanf_s=scanf".into()));
    build.extend(words!["-lm", "-o", &binary]);
    let debug = |gdb| {
        words![
            gdb,
            "-nx",
            "-batch-silent",
            "-x",
            order.folder.join(recorder),
            "--args",
            &binary
        ]
    };
    let code = without_prose(&order.submission.text);
    Ok(Recipe {
        files: vec![
            (name, order.submission.text.clone().into()),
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
