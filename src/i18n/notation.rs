//! Ways of writing numbers, and of making other people's text safe to show.

use super::cells::shortened;

use super::Lang;
use crate::puzzle::DiskCount;

/// The Korean particle for "to", which depends on how a name is said: 템프로,
/// but 디스티네이션으로.
pub fn korean_ro(name: &str) -> &'static str {
    let ends_closed = match name.chars().next_back() {
        // Any final consonant but ㄹ.
        Some(syllable @ '가'..='힣') => !matches!((syllable as u32 - '가' as u32) % 28, 0 | 8),
        _ => ["m", "n", "ng", "get"]
            .iter()
            .any(|end| name.to_lowercase().ends_with(end)),
    };
    if ends_closed { "으로" } else { "로" }
}

/// A number with commas between its thousands, such as `1,023`.
pub fn grouped(number: u128) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Text from a file or a file name, with everything that a terminal would act
/// on spelled out.
pub fn printable(text: &str) -> String {
    let reorders = |letter: char| matches!(letter, '\u{061C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let spell = |letter: char| {
        if letter.is_control() || reorders(letter) {
            letter.escape_default().to_string()
        } else {
            letter.to_string()
        }
    };
    text.chars().map(spell).collect()
}

/// Other people's text, made printable and short enough to quote in a sentence.
pub fn quotable(text: &str) -> String {
    shortened(&printable(text), 200)
}

/// A Korean ordinal. The first four are written as words, as they are said.
pub(super) fn nth(number: impl ToString) -> String {
    let digits = number.to_string();
    let word = [("1", "첫"), ("2", "두"), ("3", "세"), ("4", "네")]
        .into_iter()
        .find(|(own, _)| *own == digits);
    word.map_or_else(
        || format!("{digits}번째"),
        |(_, word)| format!("{word} 번째"),
    )
}

/// The English plural ending for a count.
pub(super) fn s(count: impl TryInto<u8>) -> &'static str {
    if matches!(count.try_into(), Ok(1)) {
        ""
    } else {
        "s"
    }
}

/// The English plural ending for a number that is already written out.
pub(super) fn plural(amount: &str) -> &'static str {
    if amount == "1" { "" } else { "s" }
}

/// A number rounded to three significant digits.
fn rounded(number: f64) -> String {
    let magnitude = number.log10().floor() as i32 - 2;
    let value = (number / 10f64.powi(magnitude)).round();
    if magnitude >= 0 {
        grouped(value as u128 * 10u128.pow(magnitude as u32))
    } else {
        (value / 10f64.powi(-magnitude)).to_string()
    }
}

impl Lang {
    /// `disk 1` or `disks 1-4`.
    pub fn smallest(self, disks: DiskCount) -> String {
        match (self, disks.get()) {
            (Lang::En, 1) => "disk 1".to_owned(),
            (Lang::En, _) => format!("disks 1-{disks}"),
            (Lang::Ko, 1) => "1번 원판".to_owned(),
            (Lang::Ko, _) => format!("1~{disks}번 원판"),
        }
    }

    /// A positive number as it is said aloud: `585 billion`, `5,850억`.
    pub fn roughly(self, number: f64) -> String {
        let units: &[(f64, &str)] = match self {
            Lang::En => &[(1e12, " trillion"), (1e9, " billion"), (1e6, " million")],
            Lang::Ko => &[(1e12, "조"), (1e8, "억"), (1e4, "만")],
        };
        let (size, name) = units
            .iter()
            .copied()
            .find(|&(size, _)| number >= size)
            .unwrap_or((1.0, ""));
        let amount = rounded(number / size);
        // Korean does not use fractions of 만 or 억. The remainder is said in the next
        // unit down.
        match amount.split_once('.') {
            Some((whole, part)) if self == Lang::Ko && size > 1.0 => format!(
                "{whole}{name} {}",
                self.roughly(format!("{part:0<4}").parse().unwrap_or(0.0) * size / 1e4)
            ),
            _ => amount + name,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_said_in_each_language_s_own_units() {
        let say = |lang: Lang| {
            [584.54e9, 13.8e9, 80.0, 42.357, 1234.0, 0.5].map(|number| lang.roughly(number))
        };
        assert_eq!(
            say(Lang::En),
            ["585 billion", "13.8 billion", "80", "42.4", "1,230", "0.5"]
        );
        assert_eq!(
            say(Lang::Ko),
            ["5,850억", "138억", "80", "42.4", "1,230", "0.5"]
        );
        assert_eq!(
            [58_500.0, 1.23e9].map(|number| Lang::Ko.roughly(number)),
            ["5만 8,500", "12억 3,000만"]
        );
        assert_eq!(grouped(u64::MAX.into()), "18,446,744,073,709,551,615");
    }

    #[test]
    fn text_is_shortened_by_its_width() {
        assert_eq!(shortened("원판을 옮깁니다", 8), "원판...");
    }

    #[test]
    fn control_characters_are_spelled_out() {
        assert_eq!(
            printable("a\x1b[2J\u{9b}\u{202e}\n원판"),
            r"a\u{1b}[2J\u{9b}\u{202e}\n원판"
        );
    }
}
