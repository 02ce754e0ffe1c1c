//! The function for "find the bug".
//!
//! The correct code is on the sheet's first page, so this must not be that code
//! with one word changed. It has its own names, which say nothing, and its
//! parameters in another order. Its bug is always in the pegs that a line
//! names, so only knowing what each step must do will find it.

use std::sync::Arc;

use fastrand::Rng;

use crate::solver::PegRole::{Aux, Dest, Source};
use crate::solver::{
    CountArgument, Parameter, PegRole, Procedure, Role, Signature, StatementKind, Step,
};

pub fn procedure(textbook: &Procedure, random: &mut Rng) -> Procedure {
    let signature = other_signature(&textbook.signature, random);
    let mut wrong = Procedure::textbook(Arc::new(signature), textbook.base_case);
    let call = |pegs: [PegRole; 3]| StatementKind::Call {
        count: CountArgument::Fewer(1),
        pegs,
    };
    let mistakes = [
        (Step::First, call([Source, Dest, Aux])),
        (Step::First, call([Aux, Source, Dest])),
        (
            Step::Second,
            StatementKind::Move {
                from: Source,
                to: Aux,
            },
        ),
        (
            Step::Second,
            StatementKind::Move {
                from: Aux,
                to: Dest,
            },
        ),
        (Step::Third, call([Aux, Source, Dest])),
        (Step::Third, call([Dest, Aux, Source])),
        (Step::Third, call([Source, Dest, Aux])),
    ];
    let (step, statement) = mistakes[random.usize(..mistakes.len())];
    wrong.body[wrong.place_of(step)].kind = statement;
    wrong
}

/// `shift(k, x, y, z)`, with the pegs' roles in another order than the
/// textbook's.
fn other_signature(textbook: &Signature, random: &mut Rng) -> Signature {
    let textbook_order: Vec<Role> = textbook
        .roles()
        .filter(|&role| role != Role::Count)
        .collect();
    let mut order = textbook_order.clone();
    while order == textbook_order {
        random.shuffle(&mut order);
    }
    let roles = [Role::Count].into_iter().chain(order);
    let parameters = ["k", "x", "y", "z"]
        .into_iter()
        .zip(roles)
        .map(|(name, role)| Parameter {
            name: name.to_owned(),
            role: Some(role),
        });
    Signature::new("shift".to_owned(), parameters.collect())
}
