use super::{BuildPlan, BuildRequest, CommandLine, RunFailure, names, tool, without_prose, words};

const RECORDER: &str = include_str!("../../../assets/recorders/Recorder.java");
/// JVM options with which a short run starts sooner.
const QUICK: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];

pub fn build_plan(request: &BuildRequest<'_>) -> Result<BuildPlan, RunFailure> {
    let missing = |_| RunFailure::Missing("JDK (javac, java)".to_owned());
    let javac = tool(&["javac"]).map_err(missing)?;
    // Prefer the `java` beside the compiler, since the one on PATH may be older.
    let beside = which::which(
        javac
            .canonicalize()
            .unwrap_or(javac.clone())
            .with_file_name("java"),
    );
    let java = beside.or_else(|_| tool(&["java"])).map_err(missing)?;

    // Course sites rename files, but the compiler wants a file to have its public class's name.
    let code = without_prose(&request.submission.text);
    let declarations = top_level(&code);
    let class_of = |is_wanted: fn(&str) -> bool| {
        declarations
            .iter()
            .filter(|text| is_wanted(text))
            .find_map(|text| classes(text).next())
    };
    let public = class_of(|text| {
        text.split('{')
            .take(1)
            .flat_map(names)
            .any(|name| name == "public")
    });
    let main = class_of(|text| text.replace(' ', "").contains("voidmain("))
        .or(public)
        .unwrap_or("Main");
    let package = code
        .trim_start()
        .strip_prefix("package ")
        .and_then(|rest| rest.split_once(';'));
    let main_class = package.map_or_else(
        || main.to_owned(),
        |(package, _)| format!("{}.{main}", package.trim()),
    );
    let name = format!("{}.java", public.unwrap_or(main));
    let recorder = "hanoi-tui-recorder.java";

    let mut build = words![
        javac,
        "-g",
        "-encoding",
        "UTF-8",
        "-nowarn",
        "-proc:none",
        "-J-Duser.language=en"
    ];
    build.extend(QUICK.map(|option| format!("-J{option}").into()));
    build.extend(words!["-d", request.folder, request.folder.join(&name)]);
    build.extend(request.companions.iter().map(Into::into));
    let start: CommandLine = [
        words![java, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
        QUICK.map(Into::into).into(),
    ]
    .concat();
    let run = [start.clone(), words!["-cp", request.folder, main_class]].concat();
    Ok(BuildPlan {
        files: vec![
            (name, request.submission.text.clone().into()),
            (recorder.to_owned(), RECORDER.into()),
        ],
        build: Some(build),
        record: Ok([start, words![request.folder.join(recorder)], run.clone()].concat()),
        run,
        has_status: true,
    })
}

pub fn classes(code: &str) -> impl Iterator<Item = &str> {
    let pairs = names(code).zip(names(code).skip(1));
    pairs
        .filter(|(keyword, _)| ["class", "interface", "enum", "record"].contains(keyword))
        .map(|(_, name)| name)
}

/// Each outermost pair of braces, with what comes before it.
fn top_level(code: &str) -> Vec<&str> {
    let mut depth: i32 = 0;
    let closes = |letter: char| {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        letter == '}' && depth == 0
    };
    code.split(closes).collect()
}
