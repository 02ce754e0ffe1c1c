//! A CSV file in which cells can be replaced, with every other byte kept.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use itertools::Itertools;

use crate::i18n::encoding::{decode_as, encoding_of, is_utf_16};

pub const SEPARATORS: [u8; 4] = *b",;\t|";

pub struct Sheet {
    pub rows: Vec<Vec<Cell>>,
    separator: u8,
    /// The file without its byte-order mark. UTF-16 is held as UTF-8.
    bytes: Vec<u8>,
    byte_order_mark: Vec<u8>,
    encoding: &'static Encoding,
}

pub struct Cell {
    text: String,
    /// Its bytes, with any quotes.
    span: Range<usize>,
}

impl Sheet {
    /// `None` if it is not text.
    pub fn read(file: &[u8], separator: u8) -> Option<Sheet> {
        let encoding = encoding_of(file);
        let (mark, text) = file.split_at(Encoding::for_bom(file).map_or(0, |(_, length)| length));
        let (bytes, held_as) = if is_utf_16(encoding) {
            (decode_as(text, encoding).as_bytes().to_vec(), UTF_8)
        } else {
            (text.to_vec(), encoding)
        };
        (!bytes.contains(&0)).then(|| Sheet {
            rows: rows(&bytes, separator, held_as),
            separator,
            bytes,
            byte_order_mark: mark.to_vec(),
            encoding,
        })
    }

    pub fn cells(&self, row: usize) -> impl Iterator<Item = &str> {
        self.rows[row].iter().map(|cell| cell.text.trim())
    }

    /// It is empty if the row is too short to have it.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.rows[row]
            .get(column)
            .map_or("", |cell| cell.text.trim())
    }

    pub fn filled_cells(&self, row: usize) -> usize {
        self.cells(row).filter(|cell| !cell.is_empty()).count()
    }

    /// How many separators there are in the rows that are as long as the
    /// longest of the first few.
    pub fn regular_cells(&self) -> usize {
        let lengths = self.rows.iter().map(Vec::len).counts();
        let first = self.rows.iter().map(Vec::len).find(|&length| length > 1);
        let separators = |(&length, &rows): (&usize, &usize)| {
            (length - 1) * (rows + usize::from(Some(length) == first))
        };
        lengths.iter().map(separators).max().unwrap_or(0)
    }

    /// Whether its own numbers are written as `7,5`.
    pub fn has_decimal_commas(&self) -> bool {
        let has_mark = |mark: char| {
            let is_digits =
                |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            let mut parts = self
                .rows
                .iter()
                .flatten()
                .filter_map(|cell| cell.text.trim().split_once(mark));
            parts.any(|(whole, fraction)| {
                is_digits(whole) && is_digits(fraction) && fraction.len() != 3
            })
        };
        has_mark(',') && !has_mark('.')
    }

    /// The file with new numbers in some rows of one column.
    pub fn with_cells(&self, column: usize, mut cells: Vec<(usize, String)>) -> Vec<u8> {
        cells.sort();
        let mut bytes: Vec<u8> = Vec::new();
        let mut copied = 0;
        for (row, number) in cells {
            let row = &self.rows[row];
            let end = row.last().map_or(copied, |last| last.span.end);
            let span = row.get(column).map_or(end..end, |cell| cell.span.clone());
            bytes.extend(&self.bytes[copied..span.start]);
            bytes.extend(std::iter::repeat_n(
                self.separator,
                (column + 1).saturating_sub(row.len()),
            ));
            let is_quoted = self.bytes[span.clone()].starts_with(b"\"")
                || number.as_bytes().contains(&self.separator);
            bytes.extend(
                if is_quoted {
                    format!("\"{number}\"")
                } else {
                    number
                }
                .bytes(),
            );
            copied = span.end;
        }
        bytes.extend(&self.bytes[copied..]);
        if is_utf_16(self.encoding) {
            let in_order = if self.encoding == UTF_16BE {
                u16::to_be_bytes
            } else {
                u16::to_le_bytes
            };
            bytes = String::from_utf8_lossy(&bytes)
                .encode_utf16()
                .flat_map(in_order)
                .collect();
        }
        [self.byte_order_mark.clone(), bytes].concat()
    }
}

fn rows(bytes: &[u8], separator: u8, encoding: &'static Encoding) -> Vec<Vec<Cell>> {
    let is_line_end = |byte: &&u8| matches!(byte, b'\r' | b'\n');
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let mut text = vec![0; bytes.len() + 1];
    let mut rows: Vec<Vec<Cell>> = Vec::new();
    let mut row: Vec<Cell> = Vec::new();
    let mut start = 0;
    loop {
        let (mut result, used, length) = reader.read_field(&bytes[start..], &mut text);
        // A field's bytes end with its separator or line end, unless the file ends
        // first.
        let mut end = (start + used).saturating_sub(1).max(start);
        if result == ReadFieldResult::InputEmpty {
            end = bytes.len();
            result = reader.read_field(&[], &mut text[length..]).0;
        }
        let ReadFieldResult::Field { record_end } = result else {
            return rows;
        };
        // A row's first field has the empty lines before it too.
        let skipped = if row.is_empty() {
            bytes[start..end].iter().take_while(is_line_end).count()
        } else {
            0
        };
        row.push(Cell {
            text: decode_as(&text[..length], encoding).into_owned(),
            span: start + skipped..end,
        });
        if record_end {
            rows.push(std::mem::take(&mut row));
        }
        start += used;
    }
}
