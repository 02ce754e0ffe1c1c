//! A repair of one of our own procedures, as a sentence.

use super::repairs::{Blame, Fix};
use crate::i18n::Lang;
use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::{Signature, Step};

/// Puts backticks around the parameters' names if one of them, such as `to`,
/// would read as a word of an English sentence.
fn quoted(names: &Signature, lang: Lang) -> Signature {
    const WORDS: [&str; 12] = [
        "from", "to", "via", "by", "with", "using", "a", "disk", "disks", "here", "there", "other",
    ];
    let mut names = names.clone();
    if lang == Lang::En
        && names
            .parameters
            .iter()
            .any(|parameter| WORDS.contains(&parameter.name.as_str()))
    {
        let all = names
            .parameters
            .iter_mut()
            .map(|parameter| &mut parameter.name)
            .chain(&mut names.spare);
        for name in all {
            *name = format!("`{name}`");
        }
    }
    names
}

impl Blame {
    pub fn sentence(&self, lang: Lang) -> String {
        let names = &quoted(&self.names, lang);
        let call = &self.call;
        let n = names.count();
        let fix = match self.fix {
            Fix::AddBaseCase(count) => lang.fix_add_base(n, count),
            Fix::StopAt(count) => lang.fix_stop_at(n, count),
            Fix::BaseMoves => lang.fix_base_moves(names),
            Fix::BaseMovesNothing => lang.fix_base_moves_nothing(n),
            Fix::BaseReturns => lang.fix_base_returns(),
            Fix::Do(Step::First) => lang.fix_call(call, names.peg(Source), names.peg(Aux)),
            Fix::Do(Step::Second) => lang.fix_move(names),
            Fix::Do(Step::Third) => lang.fix_call(call, names.peg(Aux), names.peg(Dest)),
            Fix::MoveBetweenCalls => lang.fix_move_between(names),
            Fix::ExchangeCalls(other) => lang.fix_exchange(other.0 as usize, call),
        };
        match self.bugs {
            1 => lang.bug_is_on(self.line, &fix),
            bugs => lang.first_bug_is_on(bugs, self.line, &fix),
        }
    }
}
