//! The terminal's bytes as keys and clicks.
//!
//! crossterm's parser has no clock: it types out the tail of a sequence that
//! arrives in two parts, and waits for ever for one that was cut short. Here
//! every sequence ends, or runs out of time.

use std::mem;
use std::time::{Duration, Instant};

use ratatui::layout::Position;

use crate::tui::app::keys::Key;
use crate::tui::terminal::Input;
use crate::tui::view::Mouse;

const ESC: u8 = 0x1B;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// An ESC with nothing after it for this long is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(60);
/// A sequence that is unfinished after this long is dropped.
const SEQUENCE_WAIT: Duration = Duration::from_millis(700);
/// A read of this many bytes is not typing. It is part of a long paste or
/// report, so the wait starts again.
const BURST: usize = 32;

#[derive(Default)]
pub struct Decoder {
    unfinished: Vec<u8>,
    /// When the unfinished sequence began.
    began: Option<Instant>,
    /// The last input was an ESC that timed out, and was taken for the Esc key.
    after_esc: bool,
}

enum Parsed {
    Unfinished,
    /// A complete sequence, with the input that it stands for if we use it.
    Whole(Option<Input>),
    /// The sequence broke off. This many bytes at its end begin the next one.
    CutShort(usize),
}

impl Decoder {
    /// When to call [`Decoder::decode`] again even if nothing has come.
    pub fn deadline(&self) -> Option<Instant> {
        self.began.map(|began| {
            began
                + if self.unfinished == [ESC] {
                    ESC_WAIT
                } else {
                    SEQUENCE_WAIT
                }
        })
    }

    /// Decodes the bytes of one read.
    pub fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let mut inputs: Vec<Input> = Vec::new();
        if self.deadline().is_some_and(|deadline| now >= deadline) {
            self.after_esc = mem::take(&mut self.unfinished) == [ESC];
            self.began = None;
            if self.after_esc {
                inputs.push(Input::Key(Key::Esc));
            }
        }
        // A typed `[` arrives alone. One that arrives with more bytes after a lone ESC
        // is the late tail of that sequence.
        if !bytes.is_empty()
            && mem::take(&mut self.after_esc)
            && matches!(bytes, [b'[' | b'O', _, ..])
        {
            self.push(ESC, now, &mut inputs);
        }
        for &byte in bytes.iter() {
            self.push(byte, now, &mut inputs);
        }
        if bytes.len() >= BURST {
            self.began = self.began.map(|_| now);
        }
        inputs
    }

    fn push(&mut self, byte: u8, now: Instant, inputs: &mut Vec<Input>) {
        self.unfinished.push(byte);
        self.began.get_or_insert(now);
        match parse(&self.unfinished) {
            // Only the start and the end of a long sequence are ever looked at, so its middle is
            // dropped.
            Parsed::Unfinished if self.unfinished.len() > 64 => _ = self.unfinished.drain(24..40),
            Parsed::Unfinished => {}
            Parsed::Whole(input) => {
                self.unfinished = Vec::new();
                self.began = None;
                inputs.extend(input);
            }
            Parsed::CutShort(next) => {
                let bytes = mem::take(&mut self.unfinished);
                let (broken, next) = bytes.split_at(bytes.len() - next);
                self.began = None;
                if broken == [ESC] {
                    inputs.push(Input::Key(Key::Esc));
                }
                for &byte in next.iter() {
                    self.push(byte, now, inputs);
                }
            }
        }
    }
}

/// Parses a sequence. This is called after each byte, so every shorter prefix
/// of `bytes` was `Unfinished`.
fn parse(bytes: &[u8]) -> Parsed {
    let key = |key: Option<Key>| Parsed::Whole(key.map(Input::Key));
    match *bytes {
        [_, .., CTRL_C] => Parsed::CutShort(1),
        _ if bytes.starts_with(PASTE_START) && bytes.ends_with(PASTE_END) => Parsed::Whole(None),
        _ if bytes.starts_with(PASTE_START) => Parsed::Unfinished,
        [ESC] | [ESC, b'[' | b'O'] => Parsed::Unfinished,
        // Reports that carry text, such as a colour or the terminal's name.
        [ESC, b']' | b'P' | b'_' | b'^' | b'X', ref text @ ..] => match text {
            [.., BELL] | [.., ESC, b'\\'] => Parsed::Whole(None),
            [.., ESC, _] => Parsed::CutShort(2),
            _ => Parsed::Unfinished,
        },
        // Esc followed at once by another key. Terminals also send Alt with a key this way.
        [ESC, _] | [ESC, .., ..b' '] => Parsed::CutShort(1),
        // Terminals without SGR mouse reports send three raw bytes.
        [ESC, b'[', b'M', button, x, y] => {
            let [button, x, y] = [button, x, y].map(|byte| u16::from(byte - b' '));
            Parsed::Whole(if button & 3 == 3 {
                mouse(button - 3, x, y, true)
            } else {
                mouse(button, x, y, false)
            })
        }
        [ESC, b'[', b'M', ..] | [ESC, b'[', b'['] => Parsed::Unfinished,
        // F1 to F5 on the Linux console.
        [ESC, b'[', b'[', letter] => key((letter == b'A').then_some(Key::F1)),
        // rxvt ends its shifted keys with `$`, which elsewhere would be the middle of a sequence.
        [ESC, b'[', ref number @ .., b'$'] if number.iter().all(u8::is_ascii_digit) => {
            Parsed::Whole(None)
        }
        [ESC, .., b' '..=b'?'] => Parsed::Unfinished,
        [ESC, b'[', b'<', ref fields @ .., end @ (b'M' | b'm')] => {
            Parsed::Whole(match numbers(fields)[..] {
                [button, x, y] => mouse(button, x, y, end == b'm'),
                _ => None,
            })
        }
        [ESC, b'O', b'M'] => key(Some(Key::Enter)),
        [ESC, _, ref fields @ .., end @ b'@'..=b'~'] => key(named_key(fields, end)),
        [ESC, ..] => Parsed::CutShort(1),
        _ => match str::from_utf8(bytes) {
            Ok(text) => key(text.chars().next().and_then(typed_key)),
            Err(error) if error.error_len().is_none() => Parsed::Unfinished,
            Err(_) => Parsed::CutShort(usize::from(bytes.len() > 1)),
        },
    }
}

/// The numbers between a sequence's semicolons, up to the first field that is
/// not a number.
fn numbers(fields: &[u8]) -> Vec<u16> {
    String::from_utf8_lossy(fields)
        .split(';')
        .map_while(|field| field.parse().ok())
        .collect()
}

fn typed_key(typed: char) -> Option<Key> {
    Some(match typed {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x08' | '\x7F' => Key::Backspace,
        '\x01'..='\x1A' => Key::Ctrl(char::from(typed as u8 - 1 + b'a')),
        _ if typed.is_control() => return None,
        _ => Key::Char(typed),
    })
}

fn named_key(fields: &[u8], end: u8) -> Option<Key> {
    let number = if fields.is_empty() {
        1
    } else {
        *numbers(fields).first()?
    };
    Some(match (number, end) {
        (_, b'A') => Key::Up,
        (_, b'B') => Key::Down,
        (_, b'C') => Key::Right,
        (_, b'D') => Key::Left,
        (1, b'H') | (1 | 7, b'~') => Key::Home,
        (1, b'F') | (4 | 8, b'~') => Key::End,
        (5, b'~') => Key::PageUp,
        (6, b'~') => Key::PageDown,
        (1, b'Z') => Key::BackTab,
        (1, b'P') | (11, b'~') => Key::F1,
        _ => return None,
    })
}

/// A mouse report as an input. Only the left button counts. The terminal
/// numbers cells from 1.
fn mouse(button: u16, x: u16, y: u16, is_release: bool) -> Option<Input> {
    const MODIFIER_KEYS: u16 = 0b11100;
    let mouse = match (button & !MODIFIER_KEYS, is_release) {
        (0, false) => Mouse::Press,
        (32, false) => Mouse::Drag,
        (0, true) => Mouse::Release,
        _ => return None,
    };
    Some(Input::Mouse(
        mouse,
        Position::new(x.checked_sub(1)?, y.checked_sub(1)?),
    ))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tui::app::testing::seeded;

    /// Each read comes `gap` milliseconds after the one before.
    fn decoded<'a>(reads: impl IntoIterator<Item = &'a [u8]>, gap: u64) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let start = Instant::now();
        let timed = reads.into_iter().zip(0..);
        timed
            .flat_map(|(bytes, index)| {
                decoder.decode(bytes, start + Duration::from_millis(gap * index))
            })
            .collect()
    }

    #[test]
    fn a_sequence_means_the_same_wherever_it_is_split() {
        let click = |mouse| Some(Input::Mouse(mouse, Position::new(4, 9)));
        let key = |key| Some(Input::Key(key));
        let sequences = [
            ("\x1b[6~", key(Key::PageDown)),
            ("\x1b[1;2C", key(Key::Right)),
            ("\x1bOB", key(Key::Down)),
            ("\x1b[7~", key(Key::Home)),
            ("\x1b[[A", key(Key::F1)),
            ("ㅂ", key(Key::Char('ㅂ'))),
            ("\x1b[<0;5;10M", click(Mouse::Press)),
            ("\x1b[<32;5;10M", click(Mouse::Drag)),
            ("\x1b[<0;5;10m", click(Mouse::Release)),
            ("\x1b[M %*", click(Mouse::Press)),
            ("\x1b[M#%*", click(Mouse::Release)),
            ("\x1b[<64;5;10M", None),
            ("\x1b[15;2~", None),
            ("\x1b[[E", None),
            ("\x1b[23$", None),
            ("\x1b[?2026;2$y", None),
            ("\x1b[0;0R", None),
            ("\x1b]11;rgb:1c1c/1c1c/1c1c\x07", None),
            ("\x1bP>|XTerm(379)\x1b\\", None),
            (
                "\x1b[200~q 5\r\x1b[C and a good deal more than the sixty-four bytes that are kept\x1b[201~",
                None,
            ),
        ];
        for (sequence, meaning) in sequences {
            let bytes = format!("{sequence}n").into_bytes();
            let expected: Vec<Input> = meaning.into_iter().chain(key(Key::Char('n'))).collect();
            for split in 0..bytes.len() {
                assert_eq!(
                    decoded([&bytes[..split], &bytes[split..]], 5),
                    expected,
                    "{sequence:?} at {split}"
                );
            }
            assert_eq!(decoded(bytes.chunks(1), 5), expected, "{sequence:?}");
        }
    }

    #[test]
    fn after_esc_a_late_tail_is_its_key_and_a_typed_bracket_is_a_bracket() {
        assert_eq!(
            decoded([&b"\x1b"[..], b"[6~"], 400),
            [Key::Esc, Key::PageDown].map(Input::Key)
        );
        assert_eq!(
            decoded([&b"\x1b"[..], b"["], 400),
            [Key::Esc, Key::Char('[')].map(Input::Key)
        );
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn after_any_bytes_ctrl_c_works_at_once_and_other_keys_within_a_second(
            noise in prop::collection::vec(prop::sample::select(b"\x1b\x1b\x1b[[[OP]M<?;200~1$ \x07\xe3\x85\xff".as_slice()), 0..16),
        ) {
            prop_assert_eq!(decoded([&noise[..], b"\x03"], 0).pop(), Some(Input::Key(Key::Ctrl('c'))));
            prop_assert_eq!(decoded([&noise[..], b"q"], 1000).pop(), Some(Input::Key(Key::Char('q'))));
        }
    }
}
