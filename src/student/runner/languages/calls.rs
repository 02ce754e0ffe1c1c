//! Adds the call of `--call` to the file that a program starts in.
//!
//! No line of the student's moves, so that errors and recordings keep their
//! numbers. What the file would do by itself is switched off. The parts that do
//! not depend on the file are in `assets/drivers`.

use std::ops::Range;

use itertools::Itertools;

use super::Language;
use crate::student::runner::LineNumber;
use crate::student::syntax::{Class, Edit, SourceFile, Sources, outer_call};

/// The Java class that makes the call. It is put inside the student's, to reach
/// private methods.
pub const JAVA_CLASS: &str = "HanoiTuiCall";

impl Language {
    /// The first file's text with the calls in it. Python's needs no change.
    pub(in crate::student::runner) fn entry_with_calls(
        self,
        sources: &Sources,
        calls: &[String],
    ) -> Option<String> {
        let entry = sources.files.first()?;
        let on_one_line = |call: &String| call.trim_end_matches(';').replace('\n', " ");
        let calls: Vec<String> = calls.iter().map(on_one_line).collect();
        match self {
            Language::Python => None,
            Language::JavaScript => Some(javascript(sources, entry)),
            Language::Java => java(entry, &calls),
            Language::C | Language::Cpp => Some(c(entry, &calls)),
        }
    }

    /// The call, with each argument that may be a list passed through the driver.
    pub(in crate::student::runner) fn keeping_lists(self, call: &str) -> String {
        let keep = match self {
            Language::Python | Language::JavaScript => "hanoiTuiKeep",
            Language::Java => "hanoitui.HanoiTuiOutcome.keep",
            Language::C | Language::Cpp => return call.to_owned(),
        };
        let arguments = outer_call(call, self).map_or(Vec::new(), |call| call.arguments);
        let mut kept = call.to_owned();
        for (index, span) in arguments.into_iter().enumerate().rev() {
            let argument = &call[span.clone()];
            // Passing a number or a lambda through it would change its type in Java.
            let may_be_list = argument.contains(['[', '(', '{'])
                && !argument.starts_with(['*', '.'])
                && !argument.contains("->");
            if may_be_list {
                kept.replace_range(span, &format!("{keep}({}, ({argument}))", index + 1));
            }
        }
        kept
    }

    /// The line of that text that has the call.
    pub(in crate::student::runner) fn line_of_call(
        self,
        entry: &SourceFile,
        call: &str,
    ) -> Option<LineNumber> {
        if self != Language::Java {
            return Some(entry.line_count + 1);
        }
        let class = java_class(entry, call)?;
        Some(entry.text[..class.span.end].lines().count() as LineNumber)
    }
}

fn edit(span: Range<usize>, text: impl Into<String>) -> Edit {
    Edit {
        file: 0,
        span,
        text: text.into(),
    }
}

fn c(entry: &SourceFile, calls: &[String]) -> String {
    let make = |(index, call): (usize, &String)| {
        let call = call.replace("{n}", "HANOI_TUI_DISKS");
        format!("if (HANOI_TUI_CHOSEN_CALL == {index}) {{ HANOI_TUI_CALL({call}); }}")
    };
    let mains = entry
        .tokens
        .iter()
        .filter(|token| entry.text_of(token) == "main");
    let renamed: Vec<Edit> = mains
        .map(|token| edit(token.span.clone(), "hanoi_tui_main"))
        .collect();
    format!(
        "{}\n#include \"hanoi_tui_call.h\"\n#line {}\nint main(void) {{ {} return 0; }}\n",
        entry.edited(&renamed),
        entry.line_count + 1,
        calls.iter().enumerate().map(make).join(" "),
    )
}

/// The top-level class that gets the call.
fn java_class<'a>(entry: &'a SourceFile, call: &str) -> Option<&'a Class> {
    let is_top_level = |class: &&Class| {
        let is_around =
            |outer: &Class| outer.span.start < class.span.start && class.span.end <= outer.span.end;
        !entry.classes.iter().any(is_around)
    };
    let has_called_method = |class: &&Class| {
        let mut called = entry
            .functions
            .iter()
            .filter(|method| call.contains(&format!("{}(", method.name)));
        called.any(|method| {
            class
                .span
                .contains(&entry.span(&entry.statements[method.header].tokens).start)
        })
    };
    let mut classes = entry.classes.iter().filter(is_top_level);
    classes.clone().find(has_called_method).or(classes.next())
}

fn java(entry: &SourceFile, calls: &[String]) -> Option<String> {
    const DRIVER: &str = "hanoitui.HanoiTuiDriver";
    let class = java_class(entry, calls.first()?)?;
    let at = entry.text[..class.span.end].strip_suffix('}')?.len();
    let make = |(index, call): (usize, &String)| {
        let call = call.replace("{n}", &format!("{DRIVER}.DISKS"));
        format!(
            "if ({DRIVER}.CHOSEN_CALL == {index}) {DRIVER}.call({}.class, () -> {call});",
            class.name
        )
    };
    let added = format!(
        " static class {JAVA_CLASS} {{ public static void main(String[] hanoiTuiWords) throws Throwable {{ {} }} }} ",
        calls.iter().enumerate().map(make).join(" ")
    );
    Some(entry.edited(&[edit(at..at, added)]))
}

fn javascript(sources: &Sources, entry: &SourceFile) -> String {
    let starters = sources.recursion_starters();
    let mut edits: Vec<Edit> = Vec::new();
    for tokens in entry.top_level.iter().cloned() {
        let span = entry.span(&tokens);
        let first = entry.word(tokens.start);
        let sign = tokens
            .clone()
            .take_while(|&index| entry.word(index) != "(")
            .find(|&index| entry.word(index) == "=");
        if is_definition(entry, first, sign) {
            continue;
        }
        let starts_recursion = tokens
            .clone()
            .any(|index| starters.contains(entry.word(index)));
        let is_declaration = ["const", "let", "var"].contains(&first);
        if starts_recursion && !is_declaration {
            let line_ends = "\n".repeat(entry.text[span.clone()].matches('\n').count());
            edits.push(edit(span, format!(";{line_ends}")));
        } else if !is_declaration {
            edits.push(edit(span.start..span.start, "try { "));
            edits.push(edit(span.end..span.end, " } catch {}"));
        } else if let Some(sign) = sign {
            let last = tokens.end - usize::from(entry.word(tokens.end - 1) == ";");
            edits.extend(guard_value(entry, sign + 1..last, starts_recursion));
        }
    }
    let mut text = entry.edited(&edits);
    if !text.ends_with('\n') {
        text.push('\n');
    }
    // Only code in the file itself can see the functions that it defines.
    text + ";hanoiTuiCall(function hanoiTuiTop() { return eval(process.env.HANOI_TUI_CALL); });\n"
}

/// Whether a statement only defines something. `sign` is its `=`, if it has
/// one.
fn is_definition(entry: &SourceFile, first: &str, sign: Option<usize>) -> bool {
    let is_code = |value: usize| {
        let after_parameters = entry.closing(value).map_or(value, |close| close + 1);
        ["function", "async", "class", "{"].contains(&entry.word(value))
            || entry.word(after_parameters) == "=>"
    };
    ["function", "async", "class", "import", "export"].contains(&first)
        || first.starts_with('#')
        || sign.is_some_and(|sign| is_code(sign + 1))
}

/// Keeps a variable's first value from failing, or from being worked out at
/// all.
fn guard_value(entry: &SourceFile, value: Range<usize>, is_skipped: bool) -> Vec<Edit> {
    // A comma outside all brackets begins another variable.
    let next = |&index: &usize| Some(entry.closing(index).unwrap_or(index) + 1);
    let mut outermost =
        std::iter::successors(Some(value.start), next).take_while(|&index| index < value.end);
    let cannot_be_wrapped = outermost.any(|index| entry.word(index) == ",")
        || value.clone().any(|index| entry.word(index) == "await");
    if value.is_empty() || cannot_be_wrapped {
        return Vec::new();
    }
    let span = entry.span(&value);
    let opening = if is_skipped {
        "hanoiTuiAttempt(() => [] ?? ("
    } else {
        "hanoiTuiAttempt(() => ("
    };
    vec![
        edit(span.start..span.start, opening),
        edit(span.end..span.end, "))"),
    ]
}
