//! What a list says about itself: its number of disks, and its number of moves.

use super::MOST_CHECKED;
use super::parse::item::Statement;
use crate::puzzle::DiskCount;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim<T> {
    pub value: T,
    pub line: u64,
}

/// Statements of one kind. Once one stands between two moves they are a running commentary.
#[derive(Default)]
struct Heard {
    before: Vec<Claim<u64>>,
    after: Vec<Claim<u64>>,
    commentary: bool,
}

impl Heard {
    const MOST: usize = 16;

    fn add(&mut self, claim: Claim<u64>, moves: u64) {
        let list = if moves == 0 { &mut self.before } else { &mut self.after };
        if list.len() < Heard::MOST {
            list.push(claim);
        }
    }

    fn all(&self) -> impl Iterator<Item = Claim<u64>> {
        self.before.iter().chain(&self.after).copied().filter(|_| !self.commentary)
    }
}

#[derive(Default)]
pub struct Claims {
    disks: Heard,
    moves: Heard,
    answers: Heard,
    lone: Heard,
    asked: bool,
    /// Something has been heard since the last move.
    pending: bool,
}

impl Claims {
    /// Takes a statement that comes after `moves` moves.
    pub fn hear(&mut self, statement: Statement, line: u64, moves: u64) {
        let answers_question =
            std::mem::replace(&mut self.asked, statement == Statement::Question) && moves == 0;
        let (heard, value) = match statement {
            Statement::Question => return,
            Statement::Disks(value) => (&mut self.disks, value),
            Statement::Moves(value) => (&mut self.moves, value),
            Statement::Answer(value) => (&mut self.answers, value),
            Statement::Lone(value) if answers_question => (&mut self.answers, value),
            Statement::Lone(value) => (&mut self.lone, value),
        };
        heard.add(Claim { value, line }, moves);
        self.pending |= moves > 0;
    }

    #[inline]
    pub fn note_move(&mut self) {
        if std::mem::take(&mut self.pending) {
            for heard in [&mut self.disks, &mut self.moves, &mut self.answers, &mut self.lone] {
                heard.commentary |= !std::mem::take(&mut heard.after).is_empty();
            }
        }
    }

    /// The number of disks, if the list states one and no other.
    pub fn disks(&self, listed: u64, is_bare: bool) -> Option<Claim<DiskCount>> {
        // With redirected input the answer is not echoed, and a judge's count lands after the prompt.
        let is_count = |claim: &Claim<u64>| {
            claim.value == listed && (listed >= 7 || (is_bare && self.lone.before.is_empty()))
        };
        // `7 disks moved` counts moves, and `64 disks` is the legend: no list here is that long.
        let could_be_this_run = |claim: &Claim<u64>| {
            (claim.value != listed || listed < 7) && claim.value <= MOST_CHECKED.ilog2().into()
        };
        let stated = self.disks.all().filter(could_be_this_run);
        // A program that asks again after its last move is starting another run.
        let answered =
            self.answers.before.iter().copied().filter(|claim| !self.answers.commentary && !is_count(claim));
        let mut claims = stated.chain(answered);
        let first = claims.next()?;
        let value = u8::try_from(first.value).ok().and_then(DiskCount::new)?;
        claims.all(|claim| claim.value == first.value).then_some(Claim { value, line: first.line })
    }

    /// The number of moves that the list states, preferring one that differs from what it lists.
    pub fn count(&self, listed: u64, is_bare: bool) -> Option<Claim<u64>> {
        // Among sentences, a small lone number on top is the input echoed, and a huge one an ID.
        let is_plausible = |claim: &Claim<u64>| {
            claim.value >= listed / 2
                && claim.value <= listed * 2 + 2
                && claim.value != u64::from((listed + 1).ilog2())
        };
        let on_top = self.lone.before.last().copied().filter(|claim| is_bare || is_plausible(claim));
        let lone = on_top
            .into_iter()
            .chain(self.lone.after.last().copied().filter(|claim| is_bare || is_plausible(claim)));
        let claims: Vec<Claim<u64>> =
            self.moves.all().chain(lone.filter(|_| !self.lone.commentary)).collect();
        claims.iter().find(|claim| claim.value != listed).or(claims.first()).copied()
    }
}
