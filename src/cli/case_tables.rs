//! The `[[case]]` tables of an assignment file, read and written.
//!
//! TOML has no null, and no number beyond 64 bits. Such a value is written as `{ json = "null" }`.

use std::collections::BTreeMap;
use std::fmt::Write;

use itertools::Itertools;
use serde_json::Value as Json;
use toml::Value;

use super::{call_syntax, values};
use crate::i18n::{Lang, quotable};
use crate::student::lab::{CaseStart, Due, OwnCase};
use crate::student::runner::{Data, Position, with_size};

pub const KEYS: [&str; 7] = [
    "call", "stdin", "size", "prints", "returns", "leaves", "hidden",
];
const ESCAPE: &str = "json";

/// Adds one key of a table, in lower case, to its case. The error says what is allowed.
pub fn set(case: &mut OwnCase, key: &str, value: &Value, lang: Lang) -> Result<(), String> {
    // A number is as good as its digits.
    let text = || match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(number) => Ok(number.to_string()),
        _ => Err(lang.expected_text()),
    };
    match key {
        "call" => case.start.call = Some(call_syntax::call(text()?.trim())?),
        "stdin" => case.start.input = Some(with_line_ends(&text()?)),
        "size" => case.start.size = Some(values::size(&text()?)?),
        "prints" => case.due.prints = Some(text()?),
        "returns" => case.due.returns = Some(Data(json(value).ok_or(lang.expected_data())?)),
        "leaves" => case.due.leaves = lists(value).ok_or(lang.expected_leaves())?,
        _ => case.is_hidden = value.as_bool().ok_or(lang.expected_one_of("true, false"))?,
    }
    Ok(())
}

/// Checks that a table's keys go together, and fills in its size.
pub fn finish(case: &mut OwnCase, earlier: &[OwnCase], lang: Lang) -> Result<(), String> {
    let CaseStart { call, input, size } = &mut case.start;
    if call.is_none() && case.due.returns.is_some() {
        return Err(lang.case_needs_call("returns"));
    }
    if call.is_none() && !case.due.leaves.is_empty() {
        return Err(lang.case_needs_call("leaves"));
    }
    for text in call
        .iter_mut()
        .chain(input)
        .filter(|text| text.contains("{n}"))
    {
        *text = with_size(text, size.ok_or(lang.case_needs_size())?);
    }
    if case.start == CaseStart::default() {
        return Err(lang.case_needs_start());
    }
    if earlier.iter().any(|other| other.start == case.start) {
        return Err(lang.case_repeated(&quotable(&case.start.written())));
    }
    Ok(())
}

/// An input as a program is given it.
pub fn with_line_ends(text: &str) -> String {
    text.lines().map(|line| format!("{line}\n")).collect()
}

fn lists(value: &Value) -> Option<BTreeMap<Position, Data>> {
    let list = |(key, list): (&String, &Value)| {
        Some((
            key.parse().ok().filter(|&place| place > 0)?,
            Data(json(list)?),
        ))
    };
    value.as_table()?.iter().map(list).collect()
}

fn json(value: &Value) -> Option<Json> {
    Some(match value {
        Value::String(text) => text.as_str().into(),
        Value::Integer(number) => (*number).into(),
        Value::Float(number) => serde_json::Number::from_f64(*number)?.into(),
        Value::Boolean(is_true) => (*is_true).into(),
        Value::Array(items) => items.iter().map(json).collect::<Option<Json>>()?,
        Value::Table(fields) => match fields.get(ESCAPE).filter(|_| fields.len() == 1) {
            Some(escaped) => serde_json::from_str(escaped.as_str()?).ok()?,
            None => Json::Object(
                fields
                    .iter()
                    .map(|(key, value)| Some((key.clone(), json(value)?)))
                    .collect::<Option<_>>()?,
            ),
        },
        Value::Datetime(_) => return None,
    })
}

pub fn escaped(json: &str) -> Value {
    Value::Table([(ESCAPE.to_owned(), json.into())].into_iter().collect())
}

fn toml(value: &Json) -> Value {
    let escaped = || escaped(&value.to_string());
    match value {
        Json::Null => escaped(),
        Json::Bool(is_true) => (*is_true).into(),
        Json::Number(number) if number.is_f64() => {
            number.as_f64().map_or_else(escaped, Value::from)
        }
        Json::Number(number) => number.as_i64().map_or_else(escaped, Value::from),
        Json::String(text) => text.as_str().into(),
        Json::Array(items) => Value::Array(items.iter().map(toml).collect()),
        Json::Object(fields) if fields.keys().eq([ESCAPE]) => escaped(),
        Json::Object(fields) => Value::Table(
            fields
                .iter()
                .map(|(key, value)| (key.clone(), toml(value)))
                .collect(),
        ),
    }
}

/// One table, with a blank line before it.
pub fn written(case: &OwnCase) -> String {
    let CaseStart { call, input, size } = &case.start;
    let Due {
        prints,
        returns,
        leaves,
    } = &case.due;
    let lists = leaves
        .iter()
        .map(|(place, list)| (place.to_string(), toml(&list.0)));
    let values: [Option<Value>; 7] = [
        call.as_deref().map(Value::from),
        input.as_ref().map(|text| {
            text.strip_suffix('\n')
                .filter(|rest| !rest.is_empty() && !rest.ends_with('\n'))
                .unwrap_or(text)
                .into()
        }),
        size.map(Value::from),
        prints.as_deref().map(Value::from),
        returns.as_ref().map(|value| toml(&value.0)),
        (!leaves.is_empty()).then(|| Value::Table(lists.collect())),
        case.is_hidden.then_some(true.into()),
    ];
    let mut text = String::from("\n[[case]]\n");
    for (key, value) in KEYS.into_iter().zip_eq(values) {
        if let Some(value) = value {
            _ = writeln!(text, "{key} = {value}");
        }
    }
    text
}

#[test]
fn a_written_case_is_read_back_the_same() {
    let data = |text: &str| Data(serde_json::from_str(text).unwrap());
    let case = OwnCase {
        start: CaseStart {
            call: Some("f('a', \"b\")".to_owned()),
            input: Some("1 \\n\n\n".to_owned()),
            size: Some(0),
        },
        due: Due {
            prints: Some("\n'''\"\"\" \\ \u{1b}[0m 한\n".to_owned()),
            returns: Some(data(
                r#"[null, 1267650600228229401496703205375, 0.5, {"json": "1"}, {"a b": ["x\ny"]}]"#,
            )),
            leaves: [(3, data("[[], true]"))].into(),
        },
        is_hidden: true,
    };
    let file: toml::Table = written(&case).parse().unwrap();
    let mut read = OwnCase::default();
    for (key, value) in file["case"][0].as_table().unwrap() {
        set(&mut read, key, value, Lang::En).unwrap();
    }
    assert_eq!(read, case);
}
