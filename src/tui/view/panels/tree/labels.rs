//! What a call is called in the tree. The tree is laid out for its short label, and a level that
//! has the room gets the long one.

use std::cell::RefCell;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::i18n::cells::{shortened, width};
use crate::listing::Listing;
use crate::recording::{CallId, Recording};
use crate::solver::PegRole;

/// Marks a call that has an earlier one's arguments, also where there is no colour.
pub const REPEATS: &str = "*";
pub const FOLDED: &str = "+";
const SHORT_VALUE: u16 = 12;
const LONG_VALUE: u16 = 40;

pub struct Labels<'a> {
    recording: &'a Recording,
    listing: &'a Listing,
    arrow: &'static str,
    /// A tree is laid out several times before one fits.
    short_widths: RefCell<FxHashMap<CallId, u16>>,
}

pub struct Label {
    pub call: String,
    /// It is shown once the call has returned, and has its room from the start.
    pub value: String,
}

impl Label {
    pub fn width(&self) -> u16 {
        width(&self.call) + width(&self.value)
    }
}

impl<'a> Labels<'a> {
    pub fn new(recording: &'a Recording, listing: &'a Listing, arrow: &'static str) -> Labels<'a> {
        Labels {
            recording,
            listing,
            arrow,
            short_widths: RefCell::default(),
        }
    }

    /// The marks that follow a call's label.
    pub fn marks(&self, id: CallId, shown_inner: usize) -> &'static str {
        let is_folded = shown_inner < self.recording.call(id).inner.len();
        match (self.recording.summary.repeats.contains(&id), is_folded) {
            (true, true) => "*+",
            (true, false) => REPEATS,
            (false, true) => FOLDED,
            (false, false) => "",
        }
    }

    pub fn room_for_short(&self, id: CallId) -> u16 {
        *self
            .short_widths
            .borrow_mut()
            .entry(id)
            .or_insert_with(|| self.short(id).width())
    }

    /// The number of disks, or else the arguments that change from call to call.
    pub fn short(&self, id: CallId) -> Label {
        let call = self.recording.call(id);
        if let Some(job) = call.job {
            // A returned list of moves would leave no room for the tree.
            return Label {
                call: job.count.to_string(),
                value: self
                    .value(id, 5)
                    .filter(|value| !value.ends_with("..."))
                    .unwrap_or_default(),
            };
        }
        let varies = |&(place, _): &(usize, _)| {
            self.recording
                .summary
                .varying
                .contains(&(call.function, place))
        };
        let varying = call.arguments.iter().enumerate().filter(varies);
        let mut arguments = varying.map(|(_, value)| tight(&value.to_string(), SHORT_VALUE));
        let name = &self.listing.functions[call.function].name;
        let text = match arguments.join(",") {
            _ if name.is_empty() => self.listing.call_within(call, SHORT_VALUE),
            arguments if call.function == self.listing.main && !arguments.is_empty() => arguments,
            _ => shortened(name, SHORT_VALUE),
        };
        Label {
            call: text,
            value: self.value(id, SHORT_VALUE).unwrap_or_default(),
        }
    }

    pub fn long(&self, id: CallId) -> Label {
        let call = self.recording.call(id);
        match call.job {
            Some(job) => {
                let (source, dest) = (job.peg(PegRole::Source), job.peg(PegRole::Dest));
                let value = self.short(id).value;
                let route = if value.is_empty() {
                    format!(" {}: {source}{}{dest} ", job.count, self.arrow)
                } else {
                    job.count.to_string()
                };
                Label { call: route, value }
            }
            None => Label {
                call: self.listing.call(call),
                value: self.value(id, LONG_VALUE).unwrap_or_default(),
            },
        }
    }

    fn value(&self, id: CallId, most: u16) -> Option<String> {
        Some(format!(
            "{}{}",
            self.arrow,
            tight(self.recording.call(id).value()?, most)
        ))
    }
}

/// A value with no space after its commas, unless they may be in a text.
fn tight(value: &str, most: u16) -> String {
    if value.contains(['"', '\'']) {
        shortened(value, most)
    } else {
        shortened(&value.replace(", ", ","), most)
    }
}
