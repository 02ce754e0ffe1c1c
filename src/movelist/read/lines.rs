//! Bytes to lines, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, Cursor, ErrorKind, Read};

use encoding_rs::{EUC_KR, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::UnicodeNormalization;

use super::error::{Cause, Unreadable};
use crate::movelist::Source;

pub const LONGEST_LINE: usize = 64 << 20;
/// A line longer than this comes in parts, so that memory stays flat.
const BUFFER: usize = 64 << 10;
const UTF_8_BOM: &[u8] = b"\xEF\xBB\xBF";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encoding {
    #[default]
    Utf8,
    Windows1252,
    Cp949,
    Utf16,
}

impl Encoding {
    pub fn name(self) -> &'static str {
        match self {
            Encoding::Utf8 => "UTF-8",
            Encoding::Windows1252 => "Windows-1252",
            Encoding::Cp949 => "CP949",
            Encoding::Utf16 => "UTF-16",
        }
    }
}

/// Lines are decoded one by one, because Korean text may first appear on the last of them.
#[inline(always)]
pub fn decode(line: &[u8]) -> (Cow<'_, str>, Encoding) {
    match str::from_utf8(line) {
        Ok(text) if text.is_ascii() => (Cow::Borrowed(text), Encoding::Utf8),
        text => decode_beyond_ascii(line, text.ok()),
    }
}

fn decode_beyond_ascii<'a>(line: &'a [u8], utf_8: Option<&'a str>) -> (Cow<'a, str>, Encoding) {
    if let Some(text) = utf_8 {
        // Text from macOS may have its Hangul syllables taken apart, into letters that begin with this byte.
        let is_apart = memchr::memchr(0xE1, line).is_some();
        let whole = if is_apart { text.nfc().collect() } else { Cow::Borrowed(text) };
        return (whole, Encoding::Utf8);
    }
    match EUC_KR.decode_without_bom_handling_and_without_replacement(line) {
        Some(text) => (text, Encoding::Cp949),
        None => (WINDOWS_1252.decode_without_bom_handling(line).0, Encoding::Windows1252),
    }
}

pub struct Lines<'a> {
    input: Box<dyn Read + 'a>,
    pub encoding: Encoding,
    buffer: Vec<u8>,
    /// The part of the buffer that has been read and not yet returned.
    start: usize,
    end: usize,
    number: u64,
    after_cr: bool,
    /// How much of the current line has been returned already.
    returned: usize,
}

/// A line, or a part of a long one.
pub struct Part<'a> {
    pub number: u64,
    pub text: Cow<'a, str>,
    pub goes_on: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Lines<'a>, Unreadable> {
        let (mut input, mut head) = (UntilEnd(Some(input)), Vec::new());
        input.by_ref().take(64).read_to_end(&mut head).map_err(Cause::Io)?;
        let utf_16 = sniff_utf_16(&head);
        if head.starts_with(UTF_8_BOM) {
            head.drain(..UTF_8_BOM.len());
        }
        let whole = Cursor::new(head).chain(input);
        let (input, encoding): (Box<dyn Read>, Encoding) = match utf_16 {
            Some(order) => {
                let decoder =
                    DecodeReaderBytesBuilder::new().encoding(Some(order)).strip_bom(true).build(whole);
                (Box::new(decoder), Encoding::Utf16)
            }
            None => (Box::new(whole), Encoding::Utf8),
        };
        Ok(Lines {
            input,
            encoding,
            buffer: vec![0; BUFFER],
            start: 0,
            end: 0,
            number: 0,
            after_cr: false,
            returned: 0,
        })
    }

    /// How many lines have been returned.
    pub fn count(&self) -> u64 {
        self.number
    }

    /// LF, CRLF and a lone CR each end a line.
    #[inline(always)]
    pub fn next(&mut self) -> Result<Option<Part<'_>>, Unreadable> {
        let mut searched = 0;
        let (length, goes_on) = loop {
            if self.after_cr && self.start < self.end {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_cr = false;
            }
            let unsearched = &self.buffer[self.start + searched..self.end];
            if let Some(offset) = line_end(unsearched) {
                self.after_cr = unsearched[offset] == b'\r';
                break (searched + offset, false);
            }
            searched = self.end - self.start;
            if searched == BUFFER {
                break (self.safe_cut()?, true);
            }
            if !self.fill()? {
                if searched == 0 && self.returned == 0 {
                    return Ok(None);
                }
                break (searched, false);
            }
        };
        let (text, encoding) = decode(&self.buffer[self.start..self.start + length]);
        let number = self.number + 1;
        self.encoding = self.encoding.max(encoding);
        self.start = self.end.min(self.start + length + usize::from(!goes_on));
        (self.number, self.returned) =
            if goes_on { (self.number, self.returned + length) } else { (number, 0) };
        Ok(Some(Part { number, text, goes_on }))
    }

    /// Where a full buffer can be cut between two letters: best after a space or a comma.
    #[cold]
    fn safe_cut(&self) -> Result<usize, Unreadable> {
        if self.returned >= LONGEST_LINE {
            return Err(Cause::LineTooLong.at(Source::new(self.number + 1, "")));
        }
        let after_gap = self.buffer.iter().rposition(|byte| b" ,".contains(byte)).map(|gap| gap + 1);
        let before_letter = || self.buffer.iter().rposition(|byte| !(0x80..0xC0).contains(byte));
        Ok([after_gap, before_letter()].into_iter().flatten().find(|&cut| cut > BUFFER / 2).unwrap_or(BUFFER))
    }

    /// Reads more of the input, and returns whether there was any.
    #[cold]
    fn fill(&mut self) -> Result<bool, Unreadable> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let count = read_some(&mut self.input, &mut self.buffer[self.end..]).map_err(Cause::Io)?;
        if is_binary(&self.buffer[self.end..self.end + count]) {
            return Err(Cause::Binary.into());
        }
        self.end += count;
        Ok(count > 0)
    }
}

/// A terminal can be read again after Ctrl-D, and would then wait for another.
struct UntilEnd<R>(Option<R>);

impl<R: Read> Read for UntilEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.0.as_mut().map_or(Ok(0), |input| input.read(buffer))?;
        self.0.take_if(|_| count == 0 && !buffer.is_empty());
        Ok(count)
    }
}

/// Most lines of a long list are a few bytes, which a plain loop finds sooner than `memchr`.
#[inline(always)]
fn line_end(bytes: &[u8]) -> Option<usize> {
    let (near, far) = bytes.split_at(bytes.len().min(8));
    near.iter()
        .position(|&byte| byte == b'\n' || byte == b'\r')
        .or_else(|| memchr::memchr2(b'\n', b'\r', far).map(|offset| near.len() + offset))
}

fn read_some(input: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match input.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// Text has no NUL, and few of the other low control bytes.
fn is_binary(bytes: &[u8]) -> bool {
    let is_unusual = |byte: &&u8| matches!(byte, 1..=6 | 14..=25);
    let head = &bytes[..bytes.len().min(1024)];
    memchr::memchr(0, bytes).is_some() || head.iter().filter(is_unusual).count() > 8 + head.len() / 32
}

/// Without a BOM, UTF-16 shows as a zero in one half of many pairs, and hardly ever in the other.
fn sniff_utf_16(head: &[u8]) -> Option<&'static encoding_rs::Encoding> {
    let zeros = |half: usize| head.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |half: usize| zeros(half) * 6 > head.len() && zeros(1 - half) * 4 <= zeros(half);
    match head {
        [0xFF, 0xFE, ..] => Some(UTF_16LE),
        [0xFE, 0xFF, ..] => Some(UTF_16BE),
        _ if mostly(1) => Some(UTF_16LE),
        _ if mostly(0) => Some(UTF_16BE),
        _ => None,
    }
}
