//! The places of a procedure that can be changed, and the values that each can
//! take.

use super::{BaseCase, CountArgument, LineId, PegRole, Procedure, Role, Statement, StatementKind};

/// One thing that the editor's cursor can be on: a part of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EditPlace {
    pub line: LineId,
    pub part: EditPart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditPart {
    /// The count that the base case tests for.
    StopsAt,
    /// Whether the statement is there at all.
    Presence,
    /// What a call passes for a role. A move has only a source and a dest.
    Argument(Role),
    /// The statement's position among the three of the body.
    Order,
}

const STOPS: [Option<i32>; 4] = [None, Some(0), Some(1), Some(2)];
const COUNTS: [CountArgument; 4] = [
    CountArgument::Fewer(2),
    CountArgument::Fewer(1),
    CountArgument::Fewer(0),
    CountArgument::Fixed(1),
];

impl Procedure {
    /// Every place that can be edited, in reading order.
    pub fn places(&self) -> Vec<EditPlace> {
        let mut places: Vec<EditPlace> = Vec::new();
        let mut add = |line: LineId, parts: &[EditPart]| {
            places.extend(parts.iter().map(|&part| EditPlace { line, part }));
        };
        add(Procedure::TEST, &[EditPart::StopsAt]);
        if self.stops_at.is_some() {
            add(Procedure::BASE_MOVE, &self.parts_of(self.base_move));
            add(Procedure::BASE_RETURN, &[EditPart::Presence]);
        }
        for (statement, line) in self.body.into_iter().zip(Procedure::BODY) {
            add(line, &self.parts_of(statement));
            add(line, &[EditPart::Order]);
        }
        places
    }

    fn parts_of(&self, statement: Statement) -> Vec<EditPart> {
        let roles: Vec<Role> = match statement.kind {
            _ if !statement.is_present => Vec::new(),
            StatementKind::Call { .. } => self.signature.roles().collect(),
            StatementKind::Move { .. } => {
                vec![Role::Peg(PegRole::Source), Role::Peg(PegRole::Dest)]
            }
        };
        let mut parts = vec![EditPart::Presence];
        parts.extend(roles.into_iter().map(EditPart::Argument));
        parts
    }

    /// Gives a place its next or previous value. Returns the place again, since
    /// a statement that is moved up or down takes the cursor with it.
    pub fn change(&mut self, place: EditPlace, up: bool) -> EditPlace {
        let index = Procedure::BODY.iter().position(|&line| line == place.line);
        let statement = index.map_or(&mut self.base_move, |index| &mut self.body[index]);
        match (place.part, &mut statement.kind) {
            (EditPart::StopsAt, _) => turn(&mut self.stops_at, &STOPS, up),
            (EditPart::Presence, _) if place.line == Procedure::BASE_RETURN => {
                self.base_returns = !self.base_returns
            }
            (EditPart::Presence, _) => statement.is_present = !statement.is_present,
            (EditPart::Argument(Role::Count), StatementKind::Call { count, .. }) => {
                turn(count, &COUNTS, up)
            }
            (EditPart::Argument(Role::Peg(role)), StatementKind::Call { pegs, .. }) => {
                turn(&mut pegs[role as usize], &PegRole::ALL, up)
            }
            (
                EditPart::Argument(Role::Peg(PegRole::Source)),
                StatementKind::Move { from: peg, .. },
            )
            | (EditPart::Argument(_), StatementKind::Move { to: peg, .. }) => {
                turn(peg, &PegRole::ALL, up)
            }
            (EditPart::Order, _) => {
                let index = index.unwrap_or(0);
                let other = if up {
                    index.saturating_sub(1)
                } else {
                    (index + 1).min(2)
                };
                self.body.swap(index, other);
                return EditPlace {
                    line: Procedure::BODY[other],
                    ..place
                };
            }
        }
        place
    }

    /// Whether a line differs from the same line of the correct procedure.
    pub fn has_changed(&self, line: LineId) -> bool {
        let base_case = self.corrected();
        match (line, Procedure::BODY.iter().position(|&body| body == line)) {
            (_, Some(index)) => !self.body[index].does_as(base_case.body[index]),
            (Procedure::TEST, _) => self.stops_at != base_case.stops_at,
            (Procedure::BASE_MOVE, _) => !self.base_move.does_as(base_case.base_move),
            (Procedure::BASE_RETURN, _) => !self.base_returns,
            _ => false,
        }
    }

    /// The correct procedure with the other base case.
    pub fn other_textbook(&self) -> Procedure {
        Procedure {
            base_case: if self.base_case == BaseCase::One {
                BaseCase::Zero
            } else {
                BaseCase::One
            },
            ..self.clone()
        }
        .corrected()
    }
}

impl Statement {
    /// Whether two statements have the same effect. Any two that are left out
    /// do.
    pub fn does_as(self, other: Statement) -> bool {
        self == other || !(self.is_present || other.is_present)
    }
}

/// Replaces a value with the next or the previous choice, wrapping around at
/// the ends.
fn turn<T: Copy + PartialEq>(value: &mut T, choices: &[T], up: bool) {
    let index = choices
        .iter()
        .position(|choice| choice == value)
        .unwrap_or(0);
    let step = if up { 1 } else { choices.len() - 1 };
    *value = choices[(index + step) % choices.len()];
}
