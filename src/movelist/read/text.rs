//! Turns bytes into text, a window at a time, whatever the encoding and the
//! line ends.

use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder as Decoder;
use memchr::{memchr, memchr_iter, memrchr, memrchr2, memrchr3};
use unicode_normalization::UnicodeNormalization;

use super::error::{Cause, Unreadable};
use crate::i18n::encoding::{decode_as, encoding_of, is_utf_16};
use crate::movelist::ListLine;

pub const MAX_LINE_LENGTH: usize = 64 << 20;
/// How many bytes are read at a time. A line that is longer than half of this
/// may be passed on in parts, so that memory stays constant.
const WINDOW: usize = 128 << 10;

pub struct TextWindow<'a> {
    /// `None` once the input has ended. A terminal can be read again after
    /// Ctrl-D, and would then wait for another.
    input: Option<Box<dyn Read + 'a>>,
    pub encoding: &'static Encoding,
    /// Bytes that were read but not yet decoded, since they may be half of a
    /// word or a letter.
    undecoded: Vec<u8>,
    window: String,
    /// The byte of `window` at which the unread text begins. `line` is the
    /// number of that line.
    start: usize,
    pub line: u64,
    /// About how much of the window's last line has been read.
    column: usize,
}

impl<'a> TextWindow<'a> {
    pub fn new(mut input: impl Read + 'a) -> Result<TextWindow<'a>, Unreadable> {
        let mut head: Vec<u8> = Vec::new();
        let is_all = input
            .by_ref()
            .take(64)
            .read_to_end(&mut head)
            .map_err(Cause::Io)?
            < 64;
        let utf_16 = Some(encoding_of(&head)).filter(|encoding| is_utf_16(encoding));
        let whole = Cursor::new(head).chain(input.take(if is_all { 0 } else { u64::MAX }));
        let input = Decoder::new()
            .encoding(utf_16)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(whole);
        Ok(TextWindow {
            input: Some(Box::new(input)),
            encoding: utf_16.unwrap_or(UTF_8),
            undecoded: Vec::new(),
            window: String::new(),
            start: 0,
            line: 1,
            column: 0,
        })
    }

    /// The next `lines` lines, or as much of them as the window holds. The flag
    /// says that a move may continue past their end.
    pub fn peek(&mut self, lines: usize) -> Result<(&str, bool), Unreadable> {
        while self.input.is_some() && self.window.len() - self.start < WINDOW / 2 {
            self.fill()?;
        }
        let unread = &self.window.as_bytes()[self.start..];
        let (length, goes_on) = match memchr_iter(b'\n', unread).nth(lines - 1) {
            Some(end) => (end + 1, lines > 1),
            None if self.input.is_none() => (unread.len(), false),
            None => {
                // The window is too short, so stop after its last whole line, or else after a
                // word.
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
        } else if self.column > MAX_LINE_LENGTH {
            return Err(Cause::LineTooLong.at(ListLine::new(self.line, "")));
        }
        let before_letter = || bytes.iter().rposition(|byte| !(0x80..0xC0).contains(byte));
        let cut = memrchr3(b'\n', b' ', b',', bytes)
            .map(|gap| gap + 1)
            .or_else(before_letter);
        let whole_words = match cut {
            Some(cut) if cut > 0 && !is_over => cut,
            _ => bytes.len(),
        };
        let rest = bytes.split_off(whole_words);
        let mut bytes = std::mem::replace(bytes, rest);
        if bytes.contains(&b'\r') {
            unify_line_ends(&mut bytes);
        }
        self.column = if bytes.contains(&b'\n') {
            0
        } else {
            self.column + bytes.len()
        };
        self.window.drain(..std::mem::take(&mut self.start));
        match str::from_utf8(&bytes) {
            // macOS may split Hangul syllables into separate letters, which all begin with
            // this byte. They are joined again.
            Ok(text) if memchr(0xE1, &bytes).is_some() => self.window.extend(text.nfc()),
            Ok(text) => self.window += text,
            Err(_) => {
                // The first letter that is not ASCII may be on the last line.
                if self.encoding == UTF_8 {
                    self.encoding = encoding_of(&bytes);
                }
                for line in bytes.split_inclusive(|&byte| byte == b'\n') {
                    self.window += &decode_as(line, self.encoding);
                }
            }
        }
        if is_over {
            self.input = None;
        }
        Ok(())
    }
}

/// Text has no NUL bytes, and few of the other low control bytes.
fn is_binary(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(1024)];
    let unusual = head
        .iter()
        .filter(|byte| matches!(byte, 1..=6 | 14..=25))
        .count();
    memchr(0, bytes).is_some() || unusual > 8 + head.len() / 32
}

/// Turns `\r\n` and a lone `\r` into `\n`.
fn unify_line_ends(bytes: &mut Vec<u8>) {
    let mut previous = 0;
    bytes.retain_mut(|byte| {
        let is_second_half = previous == b'\r' && *byte == b'\n';
        previous = *byte;
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !is_second_half
    });
}
