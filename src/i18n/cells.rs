//! Measuring and cutting text by the cells that it takes in a terminal.

use unicode_truncate::UnicodeTruncateStr;
use unicode_width::UnicodeWidthStr;

pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// The text, cut to this width with `...` if it is wider.
pub fn shortened(text: &str, columns: u16) -> String {
    if text.width() <= columns.into() {
        return text.to_owned();
    }
    let (start, _) = text.unicode_truncate(columns.saturating_sub(3).into());
    format!("{start}...")
}

/// The text with spaces after it, up to this width.
pub fn filled_to(text: &str, columns: u16) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(width(text)).into())
}
