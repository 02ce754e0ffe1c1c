//! What an edit changes, and why that was needed.

use crate::i18n::{Lang, quotable};
use crate::solver::Bug;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Change {
    AssignmentInTest,
    StraySemicolon,
    /// This variable was changed by `--`, where only a smaller value was
    /// wanted.
    Decrement(String),
    StrayReturn,
    MissingBraces,
    MissingF,
    MissingBackticks,
    TextAsNumber,
    NumberAsText,
    MissingAddress,
    PassedByCopy,
    NotGlobal(String),
    ResultDropped,
    /// A recursive call is to move the smaller disks between these parameters.
    DueCall {
        from: String,
        to: String,
    },
    SameCount,
    Test {
        old: String,
        new: String,
    },
    Replaced {
        old: String,
        new: String,
    },
    Exchanged(String, String),
    Order,
    MoveOutOfPlace,
    Indentation,
    Removed,
    AddedBaseCase,
    AddedReturn,
    AddedCall,
    AddedMove,
}

/// The heading under which a class's mistakes are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeKind {
    Classic(Bug),
    NoFirstCall,
    BaseTest,
    CallArguments,
    OuterCall,
    /// The idea is right, and the language does something else.
    Slip,
    Other,
}

impl Change {
    /// This follows "The bug is on line 7:".
    pub fn reason(&self, lang: Lang) -> String {
        match self {
            Change::AssignmentInTest => lang.why_assignment(),
            Change::StraySemicolon => lang.why_semicolon(),
            Change::Decrement(name) => lang.why_decrement(&quotable(name)),
            Change::StrayReturn => lang.why_stray_return(),
            Change::MissingBraces => lang.why_braces(),
            Change::MissingF => lang.why_missing_f(),
            Change::MissingBackticks => lang.why_backticks(),
            Change::TextAsNumber => lang.why_text_as_number(),
            Change::NumberAsText => lang.why_number_as_text(),
            Change::MissingAddress => lang.why_address(),
            Change::PassedByCopy => lang.why_copy(),
            Change::NotGlobal(name) => lang.why_global(&quotable(name)),
            Change::ResultDropped => lang.why_result_dropped(),
            Change::DueCall { from, to } => lang.why_due_call(&quotable(from), &quotable(to)),
            Change::SameCount => lang.why_same_count(),
            Change::Test { old, new } => lang.why_test(&quotable(old), &quotable(new)),
            Change::Replaced { old, new } => lang.why_replaced(&quotable(old), &quotable(new)),
            Change::Exchanged(one, other) => lang.why_exchanged(&quotable(one), &quotable(other)),
            Change::Order => lang.why_order(),
            Change::MoveOutOfPlace => lang.why_move_out_of_place(),
            Change::Indentation => lang.why_indentation(),
            Change::Removed => lang.why_removed(),
            Change::AddedBaseCase => lang.why_base_case(),
            Change::AddedReturn => lang.why_added_return(),
            Change::AddedCall => lang.why_added_call(),
            Change::AddedMove => lang.why_added_move(),
        }
    }
}

impl MistakeKind {
    pub fn name(self, lang: Lang) -> String {
        match self {
            MistakeKind::Classic(bug) => lang.mistake(bug),
            MistakeKind::NoFirstCall => lang.mistake_no_first_call(),
            MistakeKind::BaseTest => lang.mistake_base_test(),
            MistakeKind::CallArguments => lang.mistake_call_arguments(),
            MistakeKind::OuterCall => lang.mistake_outer_call(),
            MistakeKind::Slip => lang.mistake_slip(),
            MistakeKind::Other => lang.mistake_other(),
        }
    }
}
