use super::{Mishap, Order, Recipe, Words, names, tool, without_prose, words};

const RECORDER: &str = include_str!("../../../assets/recorders/Recorder.java");
/// A short run starts sooner with these.
const QUICK: [&str; 3] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
];

pub fn recipe(order: &Order<'_>) -> Result<Recipe, Mishap> {
    let missing = |_| Mishap::Missing("JDK (javac, java)".to_owned());
    let javac = tool(&["javac"]).map_err(missing)?;
    // The `java` on PATH may be older than the compiler.
    let beside = which::which(
        javac
            .canonicalize()
            .unwrap_or(javac.clone())
            .with_file_name("java"),
    );
    let java = beside.or_else(|_| tool(&["java"])).map_err(missing)?;

    // Course sites rename files, and the compiler wants the public class's name.
    let code = without_prose(&order.submission.text);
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
    let (name, recorder) = (
        format!("{}.java", public.unwrap_or(main)),
        "hanoi-tui-recorder.java",
    );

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
    build.extend(words!["-d", order.folder, order.folder.join(&name)]);
    build.extend(order.companions.iter().map(Into::into));
    let start: Words = [
        words![java, "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8"],
        QUICK.map(Into::into).into(),
    ]
    .concat();
    let run = [start.clone(), words!["-cp", order.folder, main_class]].concat();
    Ok(Recipe {
        files: vec![
            (name, order.submission.text.clone().into()),
            (recorder.to_owned(), RECORDER.into()),
        ],
        build: Some(build),
        record: Ok([start, words![order.folder.join(recorder)], run.clone()].concat()),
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
