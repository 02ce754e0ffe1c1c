//! The command line's help and errors in Korean. clap writes the English ones
//! itself.
//!
//! clap takes the English help from the comments in `cli/arguments.rs`, so only
//! here is a sentence looked up by its text. A test fails if one has no
//! translation.

const TRANSLATIONS: &str = include_str!("../../assets/help.ko.txt");

/// Translates one line of help. In an example, the command that begins the line
/// is kept.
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

/// What clap found wrong with the arguments. Each names the option or argument
/// concerned.
pub enum ArgumentError {
    NeedsValue(String),
    NotAChoice {
        argument: String,
        value: String,
        choices: String,
    },
    BadValue {
        argument: String,
        value: String,
        cause: String,
    },
    Unknown(String),
    Missing(String),
    GivenTwice(String),
    Clash(String, String),
    Other(String),
}

impl ArgumentError {
    /// `suggestion` is a similar option, command or value, or else empty.
    pub fn in_korean(&self, suggestion: &str) -> String {
        let mut lines = vec![self.sentence()];
        if !suggestion.is_empty() {
            lines.push(format!("비슷한 것이 있습니다: {suggestion}"));
        }
        lines.push("자세한 내용은 --help 옵션으로 보세요.".to_owned());
        lines.join("\n")
    }

    fn sentence(&self) -> String {
        match self {
            Self::NeedsValue(argument) => format!("값이 필요합니다: {argument}"),
            Self::NotAChoice {
                argument,
                value,
                choices,
            } => format!(
                "{argument}에 쓸 수 없는 값입니다('{value}'). 다음 가운데 하나여야 합니다: {choices}"
            ),
            Self::BadValue {
                argument,
                value,
                cause,
            } => format!("{argument}에 쓸 수 없는 값입니다('{value}'). {cause}"),
            Self::Unknown(argument) => format!("알 수 없는 명령이나 옵션입니다: '{argument}'"),
            Self::Missing(argument) => format!("꼭 필요한 인자가 빠졌습니다: {argument}"),
            Self::GivenTwice(argument) => format!("한 번만 쓸 수 있습니다: {argument}"),
            Self::Clash(one, other) => format!("함께 쓸 수 없습니다: {one}, {other}"),
            Self::Other(argument) => format!("인자가 잘못되었습니다: {argument}"),
        }
    }
}
