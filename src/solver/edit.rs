//! The places of a procedure that can be changed, and the values that each can take.

use super::{Base, Count, Deed, LineId, PegRole, Procedure, Role, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: LineId,
    pub part: Part,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The count that the base case tests for.
    StopsAt,
    /// Whether the statement is there at all.
    Presence,
    /// What a call passes for a role. A move has only a source and a dest.
    Argument(Role),
    /// Where the statement stands among the three.
    Order,
}

const STOPS: [Option<i32>; 4] = [None, Some(0), Some(1), Some(2)];
const COUNTS: [Count; 4] = [
    Count::Fewer(2),
    Count::Fewer(1),
    Count::Fewer(0),
    Count::Fixed(1),
];

impl Procedure {
    /// In reading order.
    pub fn places(&self) -> Vec<Place> {
        let on = |line: LineId, parts: Vec<Part>| {
            parts.into_iter().map(move |part| Place { line, part })
        };
        let parts = |statement: Statement| -> Vec<Part> {
            let roles: Vec<Role> = match statement.deed {
                _ if !statement.is_present => Vec::new(),
                Deed::Call { .. } => self.signature.roles().collect(),
                Deed::Move { .. } => vec![Role::Peg(PegRole::Source), Role::Peg(PegRole::Dest)],
            };
            [Part::Presence]
                .into_iter()
                .chain(roles.into_iter().map(Part::Argument))
                .collect()
        };
        let mut places: Vec<Place> = on(Procedure::TEST, vec![Part::StopsAt]).collect();
        if self.stops_at.is_some() {
            places.extend(on(Procedure::BASE_MOVE, parts(self.base_move)));
            places.extend(on(Procedure::BASE_RETURN, vec![Part::Presence]));
        }
        for (statement, line) in self.body.into_iter().zip(Procedure::BODY) {
            places.extend(on(line, [parts(statement), vec![Part::Order]].concat()));
        }
        places
    }

    /// Gives a place its next value up or down, and returns where that place is afterwards.
    pub fn change(&mut self, place: Place, up: bool) -> Place {
        let index = Procedure::BODY.iter().position(|&line| line == place.line);
        let statement = index.map_or(&mut self.base_move, |index| &mut self.body[index]);
        match (place.part, &mut statement.deed) {
            (Part::StopsAt, _) => turn(&mut self.stops_at, &STOPS, up),
            (Part::Presence, _) if place.line == Procedure::BASE_RETURN => {
                self.base_returns ^= true
            }
            (Part::Presence, _) => statement.is_present ^= true,
            (Part::Argument(Role::Count), Deed::Call { count, .. }) => turn(count, &COUNTS, up),
            (Part::Argument(Role::Peg(role)), Deed::Call { pegs, .. }) => {
                turn(&mut pegs[role as usize], &PegRole::ALL, up)
            }
            (Part::Argument(Role::Peg(PegRole::Source)), Deed::Move { from: peg, .. })
            | (Part::Argument(_), Deed::Move { to: peg, .. }) => turn(peg, &PegRole::ALL, up),
            (Part::Order, _) => {
                let index = index.unwrap_or(0);
                let other = if up {
                    index.saturating_sub(1)
                } else {
                    (index + 1).min(2)
                };
                self.body.swap(index, other);
                return Place {
                    line: Procedure::BODY[other],
                    ..place
                };
            }
        }
        place
    }

    /// Whether a line reads otherwise than in the textbook.
    pub fn has_changed(&self, line: LineId) -> bool {
        let book = self.corrected();
        match (line, Procedure::BODY.iter().position(|&body| body == line)) {
            (_, Some(index)) => !self.body[index].does_as(book.body[index]),
            (Procedure::TEST, _) => self.stops_at != book.stops_at,
            (Procedure::BASE_MOVE, _) => !self.base_move.does_as(book.base_move),
            (Procedure::BASE_RETURN, _) => !self.base_returns,
            _ => false,
        }
    }

    /// The correct procedure with the other base case.
    pub fn other_textbook(&self) -> Procedure {
        Procedure {
            book: if self.book == Base::One {
                Base::Zero
            } else {
                Base::One
            },
            ..self.clone()
        }
        .corrected()
    }
}

impl Statement {
    /// Statements that are left out do the same whatever they were.
    pub fn does_as(self, other: Statement) -> bool {
        self == other || !(self.is_present || other.is_present)
    }
}

fn turn<T: Copy + PartialEq>(value: &mut T, choices: &[T], up: bool) {
    let place = choices
        .iter()
        .position(|choice| choice == value)
        .unwrap_or(0);
    *value = choices[(place + if up { 1 } else { choices.len() - 1 }) % choices.len()];
}
