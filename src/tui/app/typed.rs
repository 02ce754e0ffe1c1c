//! A number being typed a digit at a time.

const MAX_NUMBER: u32 = 999_999;

pub fn append(number: Option<u32>, digit: u8) -> Option<u32> {
    let longer = number.unwrap_or(0) * 10 + u32::from(digit);
    if longer <= MAX_NUMBER {
        Some(longer)
    } else {
        number
    }
}

pub fn erase(number: Option<u32>) -> Option<u32> {
    number
        .map(|number| number / 10)
        .filter(|&shorter| shorter > 0)
}
