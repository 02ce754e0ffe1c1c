//! What the call of `--call` printed, apart from what it returned.
//!
//! A driver prints what the call returns after what it printed. When
//! `HANOI_TUI_MARKED_CALLS` is set, it makes the call that many times, and each
//! time puts the result between two [`MARK`]s. The result's first line is
//! `nothing`, `list` or `other`.

/// ASCII's record separator.
pub(super) const MARK: u8 = 0x1E;

#[derive(Debug, Default)]
pub struct CallResult {
    pub printed: Vec<u8>,
    pub returned: Returned,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Returned {
    #[default]
    Nothing,
    /// A list or an array, with each item on a line.
    List(Vec<u8>),
    Other(Vec<u8>),
}

impl CallResult {
    /// A result for each call that began, in the output of a run that was to make this many.
    pub fn all_in(output: &[u8], calls: u8) -> Vec<CallResult> {
        if calls == 0 {
            return Vec::new();
        }
        let sections: Vec<&[u8]> = output.split(|&byte| byte == MARK).collect();
        let result = |sections: &[&[u8]]| CallResult {
            printed: sections[0].to_vec(),
            returned: sections
                .get(1)
                .map_or(Returned::Nothing, |section| Returned::read(section)),
        };
        sections.chunks(2).take(calls.into()).map(result).collect()
    }
}

impl Returned {
    fn read(section: &[u8]) -> Returned {
        let (kind, text) =
            section.split_at(memchr::memchr(b'\n', section).map_or(section.len(), |end| end + 1));
        match kind.trim_ascii() {
            b"list" => Returned::List(text.to_vec()),
            b"other" => Returned::Other(text.to_vec()),
            _ => Returned::Nothing,
        }
    }
}
