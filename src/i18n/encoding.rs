//! Turns bytes into text. Students' sources and output, gradebooks and the
//! names of files all come through here.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The detector is slow, and learns nothing from more bytes than this.
const MAX_SAMPLE: usize = 8 << 10;

pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(bytes, encoding_of(bytes))
}

/// Decodes a part of something whose encoding is known. A part that is valid
/// UTF-8 is read as that, since one zip may have names from several systems.
pub fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, str> {
    if !is_utf_16(encoding) && str::from_utf8(bytes).is_ok() {
        UTF_8.decode(bytes).0
    } else {
        encoding.decode(bytes).0
    }
}

pub fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some(encoding) = Encoding::for_bom(bytes).map(|(marked, _)| marked) {
        return encoding;
    }
    if let Some(encoding) = unmarked_utf_16(bytes) {
        return encoding;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    let telling = lines.filter(|line| str::from_utf8(line).is_err());
    let sample: Vec<u8> = telling.flatten().copied().take(MAX_SAMPLE).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may have been cut in the middle of a letter.
    detector.feed(&sample, sample.len() < MAX_SAMPLE);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // It takes a syllable or two, such as the name 이민, for accented letters.
    if guess.is_single_byte() && is_all_hangul(&sample) {
        EUC_KR
    } else {
        guess
    }
}

pub fn is_utf_16(encoding: &'static Encoding) -> bool {
    encoding == UTF_16LE || encoding == UTF_16BE
}

/// The name that users know an encoding by.
pub fn encoding_name(encoding: &'static Encoding) -> &'static str {
    match encoding {
        _ if is_utf_16(encoding) => "UTF-16",
        _ if encoding == EUC_KR => "CP949",
        _ if encoding == WINDOWS_1252 => "Windows-1252",
        _ => encoding.name(),
    }
}

/// The detector does not know UTF-16. It shows as zeros at many even bytes and
/// hardly any odd ones, or the other way round.
fn unmarked_utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(64)];
    let zeros = |half: usize| {
        let of_half = head.iter().skip(half).step_by(2);
        of_half.filter(|&&byte| byte == 0).count()
    };
    let mostly = |half: usize| zeros(half) * 6 > head.len() && zeros(1 - half) * 4 <= zeros(half);
    if mostly(1) {
        Some(UTF_16LE)
    } else {
        mostly(0).then_some(UTF_16BE)
    }
}

/// Whether all that is not ASCII is the common syllables of CP949.
fn is_all_hangul(bytes: &[u8]) -> bool {
    let mut pairs = bytes.split(u8::is_ascii).flat_map(|run| run.chunks(2));
    pairs.all(|pair| matches!(pair, [0xB0..=0xC8, 0xA1..=0xFE]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_texts_in_each_encoding() {
        // The bytes are from Python's codecs.
        let samples: [(&[u8], &str); 11] = [
            (b"Gr\xf6\xdfe", "Größe"),
            (b"Jos\xe9 N\xfa\xf1ez", "José Núñez"),
            (b"it\x92s", "it’s"),
            (b"\xb1\xe8", "김"),
            (b"\xc0\xcc\xb9\xce", "이민"),
            (b"\xc3\xd1 7\xc8\xb8", "총 7회"),
            (b"\x8cc\xb9\xe6\xb0\xa2\xc7\xcf", "똠방각하"),
            (b"\xba\xba\xc5\xb5\xcb\xfe", "汉诺塔"),
            (b"\xff\xfeG\x00r\x00\xf6\x00", "Grö"),
            (b"\x00A\x00 \x00C", "A C"),
            (b"\xef\xbb\xbf\xec\x9b\x90", "원"),
        ];
        for (bytes, text) in samples {
            assert_eq!(decode(bytes), text);
        }
    }
}
