//! Bytes to text, a window at a time, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder as Decoder;
use memchr::{memchr, memchr_iter, memrchr, memrchr2, memrchr3};
use unicode_normalization::UnicodeNormalization;

use super::error::{Cause, Unreadable};
use crate::movelist::Source;

pub const LONGEST_LINE: usize = 64 << 20;
/// So much is read at a time. A line of more than half as much may come in parts, so that memory
/// stays flat.
const WINDOW: usize = 128 << 10;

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
        // Text from macOS may have its Hangul syllables taken apart, into letters that begin with
        // this byte.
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

pub struct Text<'a> {
    /// None at its end: a terminal can be read again after Ctrl-D, and would then wait for another.
    input: Option<Box<dyn Read + 'a>>,
    pub encoding: Encoding,
    /// They may end in the middle of a word, or of a letter.
    undecoded: Vec<u8>,
    window: String,
    /// Where the unread text begins: in the window, and as a line's number.
    start: usize,
    pub line: u64,
    /// About how much of the window's last line has been read.
    column: usize,
}

impl<'a> Text<'a> {
    pub fn new(mut input: impl Read + 'a) -> Result<Text<'a>, Unreadable> {
        let mut head: Vec<u8> = Vec::new();
        let is_all = input
            .by_ref()
            .take(64)
            .read_to_end(&mut head)
            .map_err(Cause::Io)?
            < 64;
        let utf_16 = sniff_utf_16(&head);
        let whole = Cursor::new(head).chain(input.take(if is_all { 0 } else { u64::MAX }));
        let input = Decoder::new()
            .encoding(utf_16)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(whole);
        let encoding = if utf_16.is_some() {
            Encoding::Utf16
        } else {
            Encoding::Utf8
        };
        let (undecoded, window) = Default::default();
        Ok(Text {
            input: Some(Box::new(input)),
            encoding,
            undecoded,
            window,
            start: 0,
            line: 1,
            column: 0,
        })
    }

    /// The next so many lines, or what the window holds of them, and whether a move may go on past
    /// their end.
    pub fn peek(&mut self, lines: usize) -> Result<(&str, bool), Unreadable> {
        while self.input.is_some() && self.window.len() - self.start < WINDOW / 2 {
            self.fill()?;
        }
        let unread = &self.window.as_bytes()[self.start..];
        let (length, goes_on) = match memchr_iter(b'\n', unread).nth(lines - 1) {
            Some(end) => (end + 1, lines > 1),
            None if self.input.is_none() => (unread.len(), false),
            None => {
                // The window is too short, so stop after its last whole line, or else after a word.
                let after_word = || memrchr2(b' ', b',', &unread[..WINDOW / 8]);
                let end = memrchr(b'\n', unread).or_else(after_word);
                (end.map_or(unread.len(), |end| end + 1), true)
            }
        };
        Ok((&self.window[self.start..self.start + length], goes_on))
    }

    /// Marks this many bytes as read.
    pub fn consume(&mut self, bytes: usize) {
        let consumed = &self.window.as_bytes()[self.start..self.start + bytes];
        self.line += memchr_iter(b'\n', consumed).count() as u64;
        self.start += bytes;
    }

    fn fill(&mut self) -> Result<(), Unreadable> {
        let (Some(input), bytes) = (&mut self.input, &mut self.undecoded) else {
            return Ok(());
        };
        let is_over = input
            .take(WINDOW as u64)
            .read_to_end(bytes)
            .map_err(Cause::Io)?
            < WINDOW;
        if is_binary(bytes) {
            return Err(Cause::Binary.into());
        } else if self.column > LONGEST_LINE {
            return Err(Cause::LineTooLong.at(Source::new(self.line, "")));
        }
        let before_letter = || bytes.iter().rposition(|byte| !(0x80..0xC0).contains(byte));
        let cut = memrchr3(b'\n', b' ', b',', bytes)
            .map(|gap| gap + 1)
            .or_else(before_letter);
        let rest = bytes.split_off(
            cut.filter(|&cut| cut > 0 && !is_over)
                .unwrap_or(bytes.len()),
        );
        let mut bytes = std::mem::replace(bytes, rest);
        if bytes.contains(&b'\r') {
            let mut is_after_cr = false;
            bytes.retain(|&byte| {
                !(std::mem::replace(&mut is_after_cr, byte == b'\r') && byte == b'\n')
            });
            bytes
                .iter_mut()
                .for_each(|byte| *byte = if *byte == b'\r' { b'\n' } else { *byte });
        }
        self.column = if bytes.contains(&b'\n') {
            0
        } else {
            self.column + bytes.len()
        };
        self.window.drain(..std::mem::take(&mut self.start));
        // Unless it is all UTF-8, each line has its own encoding, since Korean may first appear on
        // the last.
        let lines = || bytes.split_inclusive(|&byte| byte == b'\n').collect();
        let parts: Vec<&[u8]> =
            str::from_utf8(&bytes).map_or_else(|_| lines(), |_| vec![&bytes[..]]);
        for (text, encoding) in parts.into_iter().map(decode) {
            self.window += &text;
            self.encoding = self.encoding.max(encoding);
        }
        self.input.take_if(|_| is_over);
        Ok(())
    }
}

/// Text has no NUL, and few of the other low control bytes.
fn is_binary(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(1024)];
    let unusual = head
        .iter()
        .filter(|byte| matches!(byte, 1..=6 | 14..=25))
        .count();
    memchr(0, bytes).is_some() || unusual > 8 + head.len() / 32
}

/// Without a BOM, UTF-16 shows as a zero in one half of many pairs, and hardly ever in the other.
fn sniff_utf_16(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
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
