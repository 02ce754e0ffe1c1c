//! Turns Cyrillic letters back into the keys that typed them, on the usual layout.

/// Russian, and then the letters that Ukrainian and Belarusian have in other places.
const LETTERS: &str = "йцукенгшщзхъфывапролджэячсмитьбюіїєў";
const KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'o";

pub fn key(typed: char) -> Option<char> {
    let letter = typed.to_lowercase().next()?;
    KEYS.chars()
        .nth(LETTERS.chars().position(|own| own == letter)?)
}

#[test]
fn each_letter_is_the_one_on_its_key() {
    let typed: String = "руддщ ЦЩКДВ бюхъ іїў"
        .chars()
        .map(|letter| key(letter).unwrap_or(letter))
        .collect();
    assert_eq!(typed, "hello world ,.[] s]o");
}
