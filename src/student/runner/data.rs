//! A value by its structure alone, so that it is the same in every language.
//!
//! A tuple is a list. A dictionary or an object is a table of its keys or fields. A set is the
//! table `{"set": [...]}`, with its items in the order of their text.

use std::fmt;

use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Number, Value};

/// Two ways of working out one fraction may differ by this much of it.
const TOLERANCE: f64 = 1e-6;

/// Its numbers keep all their digits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub struct Data(pub Value);

impl Data {
    pub const NOTHING: Data = Data(Value::Null);

    /// A number, a text or a list of those, as a recorder or a teacher writes it. `None` for
    /// anything else, and for one that was cut short.
    pub fn of_literal(text: &str) -> Option<Data> {
        const AS_JSON: [(&str, &str); 7] = [
            (",)", "]"),
            ("(", "["),
            (")", "]"),
            ("True", "true"),
            ("False", "false"),
            ("None", "null"),
            ("undefined", "null"),
        ];
        let has_both_quotes = text.contains('"') && text.contains('\'');
        if has_both_quotes || text.contains(['\\', '{']) {
            return None;
        }
        let as_json = |(index, part): (usize, &str)| {
            // Every second part is inside quotes.
            let words = AS_JSON.iter().filter(|_| index % 2 == 0);
            words.fold(part.to_owned(), |part, (own, json)| part.replace(own, json))
        };
        serde_json::from_str(&text.split(['"', '\'']).enumerate().map(as_json).join("\"")).ok()
    }

    /// About how many bytes it takes to write.
    pub fn length(&self) -> u64 {
        self.0.to_string().len() as u64
    }

    /// Whether this is as good as `due`. As in Python and C, `6.0` is 6, and true is 1.
    pub fn matches(&self, due: &Data) -> bool {
        matches(&self.0, &due.0)
    }
}

fn matches(came: &Value, due: &Value) -> bool {
    match (came, due) {
        (Value::Array(came), Value::Array(due)) => {
            came.len() == due.len() && came.iter().zip(due).all(|(came, due)| matches(came, due))
        }
        (Value::Object(came), Value::Object(due)) => {
            let is_there = |(key, due)| came.get(key).is_some_and(|came| matches(came, due));
            came.len() == due.len() && due.iter().all(is_there)
        }
        _ => match number(came).zip(number(due)) {
            Some((came, due)) => numbers_match(&came, &due),
            None => came == due,
        },
    }
}

fn number(value: &Value) -> Option<Number> {
    match value {
        Value::Bool(is_true) => Some(u8::from(*is_true).into()),
        _ => value.as_number().cloned(),
    }
}

fn numbers_match(came: &Number, due: &Number) -> bool {
    let is_whole = |number: &Number| !number.as_str().contains(['.', 'e', 'E']);
    match came.as_f64().zip(due.as_f64()) {
        Some((came, due_value)) if !is_whole(due) => {
            (came - due_value).abs() <= TOLERANCE * due_value.abs().max(1e-3)
        }
        // A whole number must be exact, though floating point cannot tell it from its neighbours.
        Some((value, _)) if !is_whole(came) => {
            value.fract() == 0.0 && format!("{:.0}", value + 0.0) == due.as_str()
        }
        _ => came == due,
    }
}

/// JSON, with a space after each comma.
impl fmt::Display for Data {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&spaced(&self.0))
    }
}

fn spaced(value: &Value) -> String {
    match value {
        Value::Array(items) => format!("[{}]", items.iter().map(spaced).join(", ")),
        Value::Object(fields) => {
            let field = |(key, value): (&String, &Value)| {
                format!("{}: {}", Value::from(key.as_str()), spaced(value))
            };
            format!("{{{}}}", fields.iter().map(field).join(", "))
        }
        _ => value.to_string(),
    }
}

#[test]
fn values_are_compared_by_what_they_mean() {
    let matches = |came: &str, due: &str| {
        let [came, due]: [Data; 2] = [came, due].map(|text| serde_json::from_str(text).unwrap());
        came.matches(&due)
    };
    assert!(matches("[6.0, 1, -0.0]", "[6, true, 0]"));
    assert!(matches("0.30000000000000004", "0.3"));
    assert!(matches(r#"{"b": 1, "a": []}"#, r#"{"a": [], "b": 1}"#));
    assert!(!matches(
        "1.2676506002282294e+30",
        "1267650600228229401496703205375"
    ));
    assert!(!matches(
        "1267650600228229401496703205376",
        "1267650600228229401496703205375"
    ));
    assert!(!matches("6.4", "6"));
    assert!(!matches(r#""6""#, "6"));
    assert!(!matches("null", "0"));
    assert!(!matches("[1, 2]", "[1]"));
}

#[test]
fn a_literal_is_read_only_if_it_is_whole() {
    let read = |text: &str| Data::of_literal(text).map(|data| data.to_string());
    assert_eq!(
        read("[('None (', True), (1,)]").unwrap(),
        r#"[["None (", true], [1]]"#
    );
    for text in ["[1, 2, ...]", "'abc'...", "Node(next=None)", "{1, 2}", "?"] {
        assert_eq!(read(text), None, "{text}");
    }
}
