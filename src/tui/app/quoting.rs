//! Students' own lines, made safe to draw.

use crate::i18n::encoding::decode;
use crate::i18n::printable;
use crate::movelist::ListLine;

/// A student's line, safe to draw.
pub fn of_source(source: &ListLine) -> String {
    printable(&source.text.replace('\t', " "))
}

/// The lines of a program's output, last first, made safe to draw.
pub fn last_lines(output: &[u8]) -> impl Iterator<Item = String> {
    // Only the end is searched: no screen holds more, and a flood of output may
    // have no line ends at all.
    let recent = &output[output.len().saturating_sub(64 << 10)..];
    let lines = recent
        .strip_suffix(b"\n")
        .unwrap_or(recent)
        .rsplit(|&byte| byte == b'\n')
        .take(if output.is_empty() { 0 } else { usize::MAX });
    lines.map(|line| {
        printable(
            &decode(line)
                .trim_end()
                .chars()
                .take(400)
                .collect::<String>()
                .replace('\t', " "),
        )
    })
}
