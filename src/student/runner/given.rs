//! What one run of a built program is given.

use std::time::Duration;

use super::Enough;
use crate::puzzle::DiskCount;

#[derive(Clone, Debug)]
pub struct Given {
    /// The number for `{n}`, and for a program that has no other input.
    pub size: u8,
    /// One of the calls that it was built with. The default is the first.
    pub call: Option<String>,
    /// Its standard input, in place of the size.
    pub input: Option<String>,
    /// In bytes.
    pub most_output: u64,
    /// A shorter time limit than the assignment's.
    pub time: Option<Duration>,
    /// A shorter limit for the time that it spends computing. Its pauses do not count.
    pub busy_time: Option<Duration>,
    /// How often the call is made, with its result marked off. See `call_result.rs`.
    pub marked_calls: u8,
    /// The call's result is written as data, after what it printed.
    pub wants_outcome: bool,
    /// Where a recording of it is broken off.
    pub enough: Enough,
}

impl From<DiskCount> for Given {
    fn from(disks: DiskCount) -> Given {
        Given {
            size: disks.get(),
            call: None,
            input: None,
            most_output: (16 << 20) + 256 * disks.fewest_moves() as u64,
            time: None,
            busy_time: None,
            marked_calls: 0,
            wants_outcome: false,
            enough: Enough::default(),
        }
    }
}

pub fn with_size(text: &str, size: u8) -> String {
    text.replace("{n}", &size.to_string())
}
