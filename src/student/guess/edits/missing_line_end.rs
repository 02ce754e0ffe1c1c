//! A loop that prints the items of a line, with nothing after it to end that line.

use super::candidates::{Candidate, Likelihood};
use super::place::Place;
use crate::i18n::{Lang, Translated, sentences};
use crate::student::lab::MistakeKind;
use crate::student::syntax::{Language, StatementKind};

sentences! {
    why_line_end() { en("the line must end after this loop.") ko("이 반복문 뒤에서 줄을 바꿔야 합니다.") }
}

pub fn propose(header: Place<'_>) -> Vec<Candidate> {
    let file = header.file;
    let block = file.block_of(header.statement);
    let prints = block
        .clone()
        .flat_map(|statement| file.words(statement))
        .any(|word| ["print", "printf", "cout", "write"].contains(&word));
    if !["for", "while"].contains(&header.first_word()) || !prints {
        return Vec::new();
    }
    let statement = match file.language {
        Language::Python => "print()",
        Language::JavaScript => "console.log();",
        Language::Java => "System.out.println();",
        Language::C => "printf(\"\\n\");",
        Language::Cpp => "std::cout << \"\\n\";",
    };
    let has_braces = file.statements[header.statement + 1].kind == StatementKind::Open;
    let last = header.at((block.end - usize::from(!has_braces)).min(file.statements.len() - 1));
    let end = if header.is_python() {
        last.line_end()
    } else {
        last.span().end
    };
    let edits = vec![header.edit(end..end, format!("\n{}{statement}", header.indentation()))];
    vec![
        last.candidate(
            Likelihood::Common,
            Translated::new(Lang::why_line_end),
            edits,
        )
        .named(MistakeKind::Wording),
    ]
}

#[test]
fn before_and_after() {
    use super::testing::*;
    assert_proposes(
        propose,
        "py",
        "for x in row:\n  print(x, end=' ')",
        "for x in row:\n  print(x, end=' ')\nprint()",
    );
    assert_proposes_nothing(propose, "py", "for x in row:\n  n += x");
}
