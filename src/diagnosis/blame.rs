//! From a repair of the outline to a line of the student's file, in the
//! student's own words.

use super::attribution::key;
use super::calls::{CallIndex, Calls};
use super::outline::{Act, Outline};
use super::repairs::{Blame, Fix, Repair};
use super::roles::Roles;
use super::source::SourceLines;
use crate::puzzle::Tower;
use crate::runner::LineNumber;
use crate::solver::{LineId, Parameter, PegRole, Procedure, Role, Signature, StatementKind, Step};

/// A program that is further than this from a textbook's may be meant another
/// way.
const MAX_REPAIRS: usize = 2;

/// For a run that has gone wrong.
pub fn find(roles: &Roles, calls: &Calls<'_>, lines: &SourceLines, task: Tower) -> Option<Blame> {
    let Some(outline) = roles
        .outline
        .as_ref()
        .filter(|outline| !outline.repairs.is_empty())
    else {
        let job = roles.first_job();
        let (_, line) = calls.caller(roles.root)?;
        let repair = Repair {
            line: LineId(line),
            fix: Fix::FirstCall(job, task),
        };
        return Blame::new(&[repair], &roles.signature, |line| line.0 as usize)
            .filter(|_| job.tower() != Some(task));
    };
    let file = File {
        roles,
        outline,
        calls,
        lines,
    };
    let places: Vec<LineNumber> = outline
        .repairs
        .iter()
        .map(|&repair| file.line_of(repair))
        .collect::<Option<_>>()?;
    let repair = *outline
        .repairs
        .first()
        .filter(|_| places.len() <= MAX_REPAIRS)?;
    let line = places[0];
    let names = file.names();
    let number_of = |line: LineId| {
        outline
            .example_of(line)
            .map_or(0, |(_, act)| act.line as usize)
    };
    let mut blame = Blame {
        line: line as usize,
        ..Blame::new(&outline.repairs, &names, number_of)?
    };
    let example = outline.example_of(repair.line);
    blame.is_missing = matches!(repair.fix, Fix::Do(_) | Fix::BaseMoves) && example.is_none();
    match (repair.fix, outline.test) {
        (Fix::AddBaseCase(_), Some(test)) => {
            blame.fix = if line == test {
                Fix::NeverStops
            } else {
                Fix::BaseReturns
            }
        }
        (Fix::Do(Step::Second) | Fix::BaseMoves, _) => {
            blame.names = example
                .filter(|(_, act)| act.line != line)
                .and_then(|example| file.helper(example))
                .unwrap_or(names);
        }
        (fix, _) => {
            blame.call = file
                .rewritten(line, fix.step().kind(), &names)
                .unwrap_or(blame.call)
        }
    }
    Some(blame)
}

struct File<'a> {
    roles: &'a Roles,
    outline: &'a Outline,
    calls: &'a Calls<'a>,
    lines: &'a SourceLines,
}

impl File<'_> {
    fn line_of(&self, Repair { line, fix }: Repair) -> Option<LineNumber> {
        let outline = self.outline;
        let root = &self.calls.spans[self.roles.root];
        match (fix, outline.example_of(line), outline.test) {
            (Fix::AddBaseCase(_), _, None) => {
                Some(self.lines.header(&self.roles.signature, root.line) + 1)
            }
            (Fix::AddBaseCase(_), _, Some(test)) => {
                Some(test + u32::from(self.is_empty_block(test)))
            }
            (Fix::StopAt(_), _, test) => test,
            (Fix::BaseReturns, ..) => Some(outline.base_move?.1.line + 1),
            (Fix::Do(Step::Second), Some(example), _) => Some(self.printing_line(example)),
            (_, Some((_, act)), _) => Some(act.line),
            (Fix::BaseMoves, None, test) => Some(test? + 1),
            (_, None, _) => self.missing_line(Procedure::BODY.iter().position(|&own| own == line)?),
        }
    }

    fn is_empty_block(&self, test: LineNumber) -> bool {
        let head = self.lines.code(test);
        let next = self.lines.code(test + 1);
        next == "pass"
            || (head.ends_with('{')
                && self.lines.is_gap(test + 1)
                && self.lines.code(test + 2).starts_with('}'))
    }

    /// Where a statement of the body belongs, unless something that we cannot
    /// follow is done there.
    fn missing_line(&self, place: usize) -> Option<LineNumber> {
        let line_at = |place: Option<usize>| Some(self.outline.body.get(place?)?.as_ref()?.1.line);
        match (line_at(place.checked_sub(1)), line_at(Some(place + 1))) {
            (Some(before), Some(after)) => {
                let is_plain = self
                    .lines
                    .code(before)
                    .starts_with(&self.roles.signature.name);
                (is_plain
                    && before < after
                    && (before + 1..after).all(|line| self.lines.is_gap(line)))
                .then_some(before + 1)
            }
            (Some(before), None) => Some(before + 1),
            (None, after) => after.map(|after| after - u32::from(self.lines.is_gap(after - 1))),
        }
    }

    /// A helper is at fault if it was handed the right pegs, and the base case
    /// is not served well by the same line.
    fn printing_line(&self, example: (CallIndex, Act)) -> LineNumber {
        let inner = self.calls.places[example.1.event].1;
        let serves_base = self
            .outline
            .base_move
            .is_some_and(|(_, act)| self.calls.places[act.event].1 == inner);
        let is_helpers = self.outline.shared_print(self.calls).is_some()
            || (!serves_base && self.helper(example).is_some());
        if is_helpers { inner } else { example.1.line }
    }

    /// The names in the helper that makes a move, if it is handed the source
    /// and then the dest.
    fn helper(&self, (call, act): (CallIndex, Act)) -> Option<Signature> {
        let caller = call;
        let helper = self.calls.places[act.event].0;
        let mut names = self.calls.log.functions[self.calls.tree[helper].function].clone();
        let mut wanted: Vec<(&Parameter, _)> = self
            .roles
            .signature
            .parameters
            .iter()
            .zip(self.calls.arguments(caller).iter().map(key))
            .filter(|(own, _)| own.role.is_some())
            .collect();
        // A count of 3 looks like peg 3, so it is preferred only in the first place.
        wanted.sort_by_key(|(own, _)| own.role == Some(Role::Count));
        let has_count = names.parameters.len() > 2;
        for (index, (parameter, argument)) in names
            .parameters
            .iter_mut()
            .zip(self.calls.arguments(helper))
            .enumerate()
        {
            let fits = |(_, own): &(&Parameter, _)| *own == key(argument);
            let place = if has_count && index == 0 {
                wanted.iter().rposition(fits)
            } else {
                wanted.iter().position(fits)
            };
            parameter.role = place.and_then(|place| wanted.remove(place).0.role);
        }
        let pegs: Vec<Role> = names.roles().filter(|&role| role != Role::Count).collect();
        (pegs == [PegRole::Source, PegRole::Dest].map(Role::Peg)
            && self.calls.tree[helper].function != self.calls.tree[caller].function)
            .then_some(names)
    }

    /// A function with two pegs names the third where it passes it on.
    fn names(&self) -> Signature {
        let mut names = self.roles.signature.clone();
        let spare = self
            .outline
            .procedure
            .body
            .iter()
            .zip(self.outline.body)
            .find_map(|(statement, example)| {
                let StatementKind::Call { pegs, .. } = statement.kind else {
                    return None;
                };
                let role = Role::Peg(
                    PegRole::ALL[pegs.iter().position(|&passed| passed == PegRole::Aux)?],
                );
                let place = names
                    .parameters
                    .iter()
                    .position(|parameter| parameter.role == Some(role))?;
                Some(
                    (*self
                        .lines
                        .arguments(example?.1.line, &names.name)?
                        .get(place)?)
                    .to_owned(),
                )
            });
        names.spare = spare;
        names
    }

    /// The call on a line with the right arguments for the roles, and the
    /// student's own for the rest.
    fn rewritten(
        &self,
        line: LineNumber,
        kind: StatementKind,
        names: &Signature,
    ) -> Option<String> {
        let written = self.lines.arguments(line, &names.name)?;
        let is_plain = written.len() == names.parameters.len()
            && !written.iter().any(|argument| argument.contains('='));
        let argument = |(parameter, own): (&Parameter, &str)| {
            parameter
                .role
                .map_or_else(|| own.to_owned(), |role| kind.argument(role, names))
        };
        is_plain.then(|| {
            format!(
                "{}({})",
                names.name,
                names
                    .parameters
                    .iter()
                    .zip(written)
                    .map(argument)
                    .collect::<Vec<String>>()
                    .join(", ")
            )
        })
    }
}
