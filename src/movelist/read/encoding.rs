//! The encodings that students' programs print in.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::memchr;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    Utf8,
    Windows1252,
    Cp949,
    Utf16,
}

impl Encoding {
    pub fn name(self) -> &'static str {
        ["UTF-8", "Windows-1252", "CP949", "UTF-16"][self as usize]
    }
}

pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, Encoding) {
    match str::from_utf8(bytes) {
        // macOS may split Hangul syllables into separate letters, which all begin with this byte.
        // They are joined again.
        Ok(text) if memchr(0xE1, bytes).is_some() => (text.nfc().collect(), Encoding::Utf8),
        Ok(text) => (text.into(), Encoding::Utf8),
        Err(_) => match EUC_KR.decode_without_bom_handling_and_without_replacement(bytes) {
            Some(text) => (text, Encoding::Cp949),
            None => (
                WINDOWS_1252.decode_without_bom_handling(bytes).0,
                Encoding::Windows1252,
            ),
        },
    }
}

/// Text has no NUL bytes, and few of the other low control bytes.
pub fn is_binary(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(1024)];
    let unusual = head
        .iter()
        .filter(|byte| matches!(byte, 1..=6 | 14..=25))
        .count();
    memchr(0, bytes).is_some() || unusual > 8 + head.len() / 32
}

/// Recognises UTF-16. Without a byte-order mark, it shows as zeros at many even
/// bytes and hardly any odd ones, or the other way round.
pub fn sniff_utf_16(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |half: usize| {
        head.iter()
            .skip(half)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let mostly = |half: usize| zeros(half) * 6 > head.len() && zeros(1 - half) * 4 <= zeros(half);
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if mostly(1) => Some(UTF_16LE),
        _ => mostly(0).then_some(UTF_16BE),
    }
}
