//! What the environment says about the user's language and terminal.

use std::env;

use clap::ValueEnum;

use crate::i18n::Lang;
use crate::tui::app::Theme;

/// The families of terminals that have 16 colours or fewer. Plain `xterm` and
/// `screen` are not listed: terminfo says 8, but the programs that use those
/// names have long shown 256.
const FEW_COLOURS: [&str; 12] = [
    "ansi", "cons25", "cygwin", "dtterm", "hurd", "linux", "mach", "pcansi", "rxvt", "sun", "vt",
    "wsvt",
];

fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .map(|value| value.to_string_lossy().into_owned())
        .filter(|value| !value.is_empty())
}

/// The locale for a category, from the variables in the order that POSIX gives
/// them.
fn locale(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(variable)
}

/// Whether the locale names a charset, as `ko_KR.EUC-KR` does, that is not
/// UTF-8.
pub fn has_other_charset() -> bool {
    let locale = locale("LC_CTYPE")
        .unwrap_or_default()
        .to_lowercase()
        .replace('-', "");
    let charset = locale
        .split('@')
        .next()
        .and_then(|name| name.split_once('.'));
    charset.is_some_and(|(_, charset)| charset != "utf8")
}

pub fn language() -> Lang {
    let locale = locale("LC_MESSAGES");
    // As in gettext, the plain C locale overrides `LANGUAGE`.
    if has_other_charset() || matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Lang::En;
    }
    let wishes = variable("LANGUAGE").unwrap_or_default();
    let locale = locale.or_else(sys_locale::get_locale);
    let known = |name: &str| Lang::from_str(name.split(['_', '-', '.', '@']).next()?, true).ok();
    wishes
        .split(':')
        .chain(locale.as_deref())
        .find_map(known)
        .unwrap_or_default()
}

pub fn is_dumb_terminal() -> bool {
    variable("TERM").is_some_and(|name| name == "dumb")
}

pub fn theme() -> Theme {
    let name = variable("TERM").unwrap_or_default();
    let (family, variant) = name.split_once('-').unwrap_or((&name, ""));
    let is_old = FEW_COLOURS.iter().any(|old| {
        family
            .strip_prefix(old)
            .is_some_and(|model| !model.contains(char::is_alphabetic))
    });
    let says_few = variant
        .split('-')
        .any(|word| word.ends_with("color") || word == "m" || word == "mono");
    let says_many = name.contains("256")
        || variable("COLORTERM").is_some_and(|depth| depth == "truecolor" || depth == "24bit");
    if variable("NO_COLOR").is_some() || ((is_old || says_few) && !says_many) {
        Theme::Mono
    } else {
        Theme::default()
    }
}
