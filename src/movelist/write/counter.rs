/// A number kept as text after a fixed prefix, since formatting a `u128` for
/// each line is slow.
pub struct Counter {
    text: Vec<u8>,
    digits_from: usize,
}

impl Counter {
    pub fn new(prefix: &str, start: u128) -> Counter {
        Counter {
            text: format!("{prefix}{start}").into_bytes(),
            digits_from: prefix.len(),
        }
    }

    /// Adds one, and returns the prefix with the new number.
    pub fn next_text(&mut self) -> &[u8] {
        for place in (self.digits_from..self.text.len()).rev() {
            if self.text[place] < b'9' {
                self.text[place] += 1;
                return &self.text;
            }
            self.text[place] = b'0';
        }
        self.text.insert(self.digits_from, b'1');
        &self.text
    }
}
