use super::*;
use crate::i18n::Lang;

/// The contexts under the headings that `docs/keys.md` gives them.
const SECTIONS: [(&str, &[KeyContext]); 8] = [
    ("Watch", &[KeyContext::Watch]),
    ("Editing the procedure", &[KeyContext::Edit]),
    ("Replay", &[KeyContext::Replay]),
    ("Debug", &[KeyContext::Debug]),
    (
        "Debug, for a program that is not Hanoi",
        &[KeyContext::Trace],
    ),
    ("Practice", &[KeyContext::Practice]),
    ("Predict", &[KeyContext::Predict]),
    ("Lesson", &LESSON_PAGES),
];
const LESSON_PAGES: [KeyContext; 5] = [
    KeyContext::LessonPage,
    KeyContext::LessonRun,
    KeyContext::LessonHandsOn,
    KeyContext::LessonGuess,
    KeyContext::LessonLegend,
];

fn modes() -> impl Iterator<Item = KeyContext> {
    SECTIONS
        .into_iter()
        .flat_map(|(_, contexts)| contexts.iter().copied())
}

#[test]
fn no_key_has_two_meanings_at_once() {
    for context in modes().chain([KeyContext::GoTo, KeyContext::Help]) {
        let keys: Vec<Key> = context
            .bindings()
            .flat_map(|binding| binding.keys)
            .flat_map(|(keys, _)| keys.iter().copied())
            .collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?} twice in {context:?}");
        }
    }
}

fn reference() -> String {
    let everywhere = |binding: &Binding| {
        modes()
            .filter(|&context| context != KeyContext::Edit)
            .all(|context| binding.contexts.contains(&context))
    };
    let keys = |binding: &Binding| {
        let spelled = |word: &str| {
            if word == "/" {
                word.to_owned()
            } else {
                format!("`{word}`")
            }
        };
        binding
            .label(false)
            .split(' ')
            .map(spelled)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let row =
        |binding: &Binding| format!("| {} | {} |", keys(binding), (binding.meaning)(Lang::En));
    let pages = |binding: &Binding| {
        let names = LESSON_PAGES
            .iter()
            .zip(["text", "live board", "hands-on", "guess", "legend"]);
        let names: Vec<&str> = names
            .filter(|(context, _)| binding.contexts.contains(context))
            .map(|(_, name)| name)
            .collect();
        if names.len() == LESSON_PAGES.len() {
            "all".to_owned()
        } else {
            names.join(", ")
        }
    };
    let mut text = "## In every mode\n\n| Keys | Action |\n| --- | --- |\n".to_owned();
    text.extend(
        BINDINGS
            .iter()
            .filter(|binding| everywhere(binding))
            .map(|binding| row(binding) + "\n"),
    );
    for (heading, contexts) in SECTIONS {
        let is_lesson = contexts.len() > 1;
        text += &format!("\n## {heading}\n\n");
        text += if is_lesson {
            "| Keys | Action | Pages |\n| --- | --- | --- |\n"
        } else {
            "| Keys | Action |\n| --- | --- |\n"
        };
        for binding in BINDINGS.iter().filter(|binding| {
            !everywhere(binding)
                && contexts
                    .iter()
                    .any(|context| binding.contexts.contains(context))
        }) {
            text += &if is_lesson {
                format!("{} {} |\n", row(binding), pages(binding))
            } else {
                row(binding) + "\n"
            };
        }
    }
    text
}

#[test]
fn the_key_reference_equals_the_key_table() {
    let document = include_str!("../../../../docs/keys.md");
    let expected = reference();
    let tables = document
        .find("## In every mode")
        .map_or("", |start| &document[start..]);
    assert!(
        tables == expected,
        "docs/keys.md should end with:\n\n{expected}"
    );
}
