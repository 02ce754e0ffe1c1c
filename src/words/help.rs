//! The command line's help in Korean, and complaints about arguments.
//!
//! clap takes the English from the comments in `commands/cli.rs`, so here alone a sentence is
//! looked up by its text. A test fails if one is missing.

const TRANSLATIONS: &str = include_str!("../../assets/help.ko.txt");

/// An example keeps the command that it begins with.
pub fn korean_help(line: &str) -> String {
    let pairs = TRANSLATIONS
        .lines()
        .filter_map(|pair| pair.split_once('\t'));
    let kept = |english: &str| {
        line.strip_suffix(english)
            .filter(|kept| kept.is_empty() || kept.trim_start().starts_with("hanoi-tui"))
    };
    pairs
        .filter_map(|(english, korean)| Some(kept(english)?.to_owned() + korean))
        .next()
        .unwrap_or_else(|| line.to_owned())
}

sentences! {
    argument_needs_value(argument: &str) { en("{argument} needs a value") ko("값이 필요합니다: {argument}") }
    argument_bad_value(argument: &str, value: &str, cause: &str) {
        en("invalid value '{value}' for {argument}: {cause}") ko("{argument}에 쓸 수 없는 값입니다('{value}'). {cause}")
    }
    argument_one_of(values: &str) { en("expected one of {values}") ko("다음 가운데 하나여야 합니다: {values}") }
    argument_unknown(argument: &str) { en("unexpected argument '{argument}'") ko("알 수 없는 명령이나 옵션입니다: '{argument}'") }
    argument_missing(argument: &str) { en("{argument} is required") ko("꼭 필요한 인자가 빠졌습니다: {argument}") }
    argument_twice(argument: &str) { en("{argument} is given twice") ko("한 번만 쓸 수 있습니다: {argument}") }
    arguments_clash(one: &str, other: &str) { en("{one} cannot be used with {other}") ko("함께 쓸 수 없습니다: {one}, {other}") }
    argument_other(argument: &str) { en("bad argument {argument}") ko("인자가 잘못되었습니다: {argument}") }
    argument_suggestion(argument: &str) { en("Did you mean {argument}?") ko("비슷한 것이 있습니다: {argument}") }
    argument_see_help() { en("For more, use --help.") ko("자세한 내용은 --help 옵션으로 보세요.") }
}
