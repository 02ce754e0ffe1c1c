//! Lists the ways of giving the parameters their roles, and judges each against
//! a run.

use std::collections::HashMap;

use super::AnalysisRequest;
use super::attribution::{Key, key};
use super::calls::{CallIndex, Calls, EventIndex};
use super::jobs::{self, Action, ActionKind, Mismatch, SeenCall, TextbookLayout};
use super::printed::{PrintedMove, PrintedMoves};
use crate::puzzle::{Peg, Tower};
use crate::solver::Job;

/// Only this many parameters are tried, or the guesses would take too long. A
/// textbook has four.
const MAX_PARAMETERS: usize = 9;

/// Each guess is judged by this many calls, which is enough to include a stack
/// overflow.
const MAX_JUDGED_CALLS: usize = 1100;

const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// With more lines wrong than this, it is the guess that is wrong.
const MAX_MISMATCHES: usize = 2;

/// How well a guess explains a run.
pub struct Fit {
    /// Each line that does not match costs 2, and ending on the other peg costs
    /// 1.
    pub cost: usize,
    pub mismatches: Vec<Mismatch>,
    pub layout: Option<TextbookLayout>,
}

/// One way to assign the roles. The numbers are indices of parameters.
pub struct Guess<'a> {
    pub count: usize,
    /// The source, the dest and, unless the function works it out, the aux.
    pub pegs: Vec<usize>,
    /// The argument values that stand for A, B and C.
    keys: [Key<'a>; 3],
    /// The values are in the order that their names suggest, such as 1, 2, 3.
    pub is_usual: bool,
}

/// The facts of a run that every guess is judged against.
pub struct RoleSearch<'a> {
    pub calls: &'a Calls<'a>,
    pub root: CallIndex,
    /// The moves, by the call that makes them.
    pub moves: HashMap<CallIndex, Vec<(EventIndex, &'a PrintedMove)>>,
    pub move_events: &'a [EventIndex],
    pub printed: &'a PrintedMoves,
    /// From this event on, the moves could not be read.
    pub readable_until: EventIndex,
    pub task: &'a AnalysisRequest,
}

impl<'a> RoleSearch<'a> {
    fn keys(&self, parameter: usize) -> impl Iterator<Item = Key<'a>> {
        self.calls
            .under(self.root)
            .take(MAX_JUDGED_CALLS)
            .map(move |call| key(&self.calls.arguments(call)[parameter]))
    }

    pub fn count(&self, parameter: usize, call: CallIndex) -> Option<i32> {
        self.calls.arguments(call)[parameter].text.parse().ok()
    }

    /// `names` are the pegs' names in the output.
    pub fn guesses(&self, names: Option<&'a [String; 3]>) -> Vec<Guess<'a>> {
        let first = self.calls.arguments(self.root);
        let parameters = || 0..first.len().min(MAX_PARAMETERS);
        let printed = names.map(|names| names.each_ref().map(|name| Err(name.as_str())));
        let mut guesses: Vec<Guess<'a>> = Vec::new();
        for count in parameters().filter(|&count| self.count(count, self.root).is_some()) {
            let after = |chosen: Vec<usize>| {
                let free: Vec<usize> = parameters()
                    .filter(|&next| next != count && !chosen.contains(&next))
                    .collect();
                free.into_iter()
                    .map(move |next| [&chosen[..], &[next]].concat())
            };
            for two in after(Vec::new()).flat_map(after) {
                for pegs in after(two.clone()).chain([two]) {
                    guesses.extend(self.tables(&pegs, printed).into_iter().map(
                        |(keys, is_usual)| Guess {
                            count,
                            pegs: pegs.clone(),
                            keys,
                            is_usual,
                        },
                    ));
                }
            }
        }
        // If some guess finds three pegs among the parameters, the guesses with two are
        // dropped.
        let is_given = guesses
            .iter()
            .any(|guess| guess.pegs.len() == 3 && guess.is_usual);
        guesses.retain(|guess| guess.pegs.len() == 3 || !is_given);
        guesses
    }

    /// The ways in which these parameters' values could stand for A, B and C,
    /// and which of them is usual.
    fn tables(&self, pegs: &[usize], printed: Option<[Key<'a>; 3]>) -> Vec<([Key<'a>; 3], bool)> {
        let own: Vec<Key<'a>> = pegs
            .iter()
            .map(|&peg| key(&self.calls.arguments(self.root)[peg]))
            .collect();
        let covers = |keys: &[Key<'_>; 3]| own.iter().all(|key| keys.contains(key));
        let usual = [
            ["A", "B", "C"],
            ["a", "b", "c"],
            ["1", "2", "3"],
            ["0", "1", "2"],
        ]
        .map(|names| names.map(Err));
        let lists = self.printed.lists;
        let on_lists = self.printed.tower_on_lists.map(|_| {
            // A list that no disk has reached is the argument that is left over.
            let unused = own.iter().copied().find(|key| !lists.contains(&key.ok()));
            lists.map(|list| list.map(Ok).or(unused).unwrap_or(Err("")))
        });
        let printed = on_lists.or(printed);
        let usual = printed.into_iter().chain(usual).find(covers);
        let are_alike = own.iter().all(|key| key.is_ok() == own[0].is_ok())
            && (1..own.len()).all(|later| !own[..later].contains(&own[later]));
        let is_closed = || {
            pegs.iter()
                .all(|&peg| self.keys(peg).all(|key| own.contains(&key)))
        };
        match own.len() {
            3 if are_alike && is_closed() => {
                let tables = ORDERS
                    .map(|order| order.map(|place| own[place]))
                    .into_iter()
                    .map(|keys| (keys, Some(keys) == usual));
                // If the arguments are the very names that are printed, no other order is
                // possible.
                tables
                    .filter(|&(_, is_usual)| is_usual || usual.is_none() || usual != printed)
                    .collect()
            }
            2 if are_alike => Vec::from_iter(usual.map(|keys| (keys, true))),
            _ => Vec::new(),
        }
    }

    pub fn job(&self, guess: &Guess<'_>, call: CallIndex) -> Option<Job> {
        let peg = |parameter: &usize| {
            let own = key(&self.calls.arguments(call)[*parameter]);
            Some(Peg::ALL[guess.keys.iter().position(|&key| key == own)?])
        };
        let source = peg(&guess.pegs[0])?;
        let dest = peg(&guess.pegs[1])?;
        let aux = guess.pegs.get(2).map_or(Some(source.third(dest)), peg)?;
        Some(Job::new(self.count(guess.count, call)?, |role| {
            [source, dest, aux][role as usize]
        }))
    }

    /// Some programs make step 2 by calling themselves with one disk. This
    /// returns that call's position among its caller's calls.
    pub fn middle_place(&self, guess: &Guess<'_>) -> Option<usize> {
        let callers = self
            .calls
            .under(self.root)
            .take(MAX_JUDGED_CALLS)
            .filter(|&call| !self.calls.spans[call].recursive_calls.is_empty());
        let most = callers
            .clone()
            .map(|call| self.calls.spans[call].recursive_calls.len())
            .max()?;
        let is_always_one = |&place: &usize| {
            callers
                .clone()
                .filter_map(|call| self.calls.spans[call].recursive_calls.get(place))
                .all(|&call| self.count(guess.count, call) == Some(1))
        };
        let can_tell = most == 3 || self.count(guess.count, self.root) > Some(2);
        let has_own_moves = callers.clone().any(|call| self.moves.contains_key(&call));
        [1, 0, 2]
            .into_iter()
            .filter(|&place| place < most && can_tell && !has_own_moves && !self.moves.is_empty())
            .find(is_always_one)
    }

    /// The calls that have a job of their own. A call that only makes step 2 is
    /// a helper.
    pub fn workers(&self, middle: Option<usize>) -> impl Iterator<Item = CallIndex> {
        let is_middle = move |call: CallIndex| {
            let caller = self
                .calls
                .caller(call)
                .and_then(|(caller, _)| self.calls.spans[caller].owner);
            caller.zip(middle).is_some_and(|(caller, place)| {
                self.calls.spans[caller].recursive_calls.get(place) == Some(&call)
            })
        };
        self.calls
            .under(self.root)
            .filter(move |&call| !is_middle(call))
    }

    pub fn judge(&self, guess: &Guess<'_>) -> Option<Fit> {
        let first = self.job(guess, self.root)?;
        let asked = self.task.options.tower;
        let middle = self.middle_place(guess);
        let tower = first.tower()?;
        let route = match (
            tower.source() == asked.source(),
            tower.dest() == asked.dest(),
        ) {
            (true, true) => 0,
            (true, false) if self.task.options.any_goal => 1,
            _ => 2,
        };
        let workers = || {
            self.workers(middle)
                .take(MAX_JUDGED_CALLS)
                .take_while(|&call| self.calls.spans[call].start < self.readable_until)
        };
        let seen: Option<Vec<SeenCall>> = workers()
            .filter_map(|call| {
                Some((
                    call,
                    self.job(guess, call).filter(|job| job.has_three_pegs())?,
                ))
            })
            .map(|(call, job)| {
                Some(SeenCall {
                    call,
                    job,
                    actions: self.actions(guess, call, middle)?,
                })
            })
            .collect();
        let count = &self.calls.log.functions[self.calls.function?].parameters[guess.count].name;
        let mismatches = seen.as_deref().map(jobs::mismatches);
        let layout = seen.and_then(|seen| TextbookLayout::of(&seen, self.calls, count));
        match mismatches {
            Some(mismatches) if mismatches.is_empty() => Some(Fit {
                cost: route,
                mismatches,
                layout,
            }),
            // A right solution may be of another shape, such as a loop in place of the second call.
            _ if self.is_solving(tower) && workers().all(|call| self.does_its_job(guess, call)) => {
                Some(Fit {
                    cost: route,
                    mismatches: Vec::new(),
                    layout: None,
                })
            }
            // A right solution that counts its disks from 0 has no mistake to point at.
            _ if self.printed.is_whole
                && !self
                    .printed
                    .is_wrong(tower.with_disks(self.task.disks), true) =>
            {
                None
            }
            Some(mismatches) if mismatches.len() <= MAX_MISMATCHES || !self.printed.is_whole => {
                Some(Fit {
                    cost: route + 2 * mismatches.len(),
                    mismatches,
                    layout,
                })
            }
            _ => None,
        }
    }

    /// The moves and recursive calls that a call makes itself, in order.
    fn actions(
        &self,
        guess: &Guess<'_>,
        call: CallIndex,
        middle: Option<usize>,
    ) -> Option<Vec<Action>> {
        let inner = &self.calls.spans[call].recursive_calls;
        let middle = middle.and_then(|place| inner.get(place));
        let line_at = |event: EventIndex| {
            self.calls
                .stack(self.calls.places[event])
                .find(|&(own, _)| own == call)
                .map(|(_, line)| line)
        };
        let mut actions: Vec<Action> = Vec::new();
        for &(event, made) in [call]
            .iter()
            .chain(middle)
            .filter_map(|mover| self.moves.get(mover))
            .flatten()
        {
            actions.push(Action {
                event,
                line: line_at(event)?,
                kind: ActionKind::Move {
                    disk: made.disk,
                    from: made.from,
                    to: made.to,
                },
            });
        }
        for &other in inner.iter().filter(|&other| {
            Some(other) != middle && self.calls.spans[*other].start < self.readable_until
        }) {
            let event = self.calls.spans[other].start;
            actions.push(Action {
                event,
                line: line_at(event)?,
                kind: ActionKind::Call(self.job(guess, other)?),
            });
        }
        actions
            .sort_by_key(|action| (action.event, matches!(action.kind, ActionKind::Move { .. })));
        Some(actions)
    }

    fn is_solving(&self, tower: Tower) -> bool {
        !self.printed.moves.is_empty() && !self.printed.is_wrong(tower, false)
    }

    /// Whether a call makes as many moves as its job takes, with the right one
    /// in the middle.
    pub fn does_its_job(&self, guess: &Guess<'_>, call: CallIndex) -> bool {
        let Some(job) = self.job(guess, call) else {
            return false;
        };
        let own = &self.calls.spans[call];
        let before =
            |event: EventIndex| self.move_events.partition_point(|&made_at| made_at < event);
        let moves =
            &self.printed.moves[before(own.start)..own.end.map_or(self.move_events.len(), before)];
        let Some(tower) = job.tower() else {
            return job.count == 0 && moves.is_empty();
        };
        let all = usize::try_from(tower.disks().fewest_moves()).unwrap_or(usize::MAX);
        (moves.len() == all || (moves.len() < all && own.end.is_none()))
            && moves
                .get(all / 2)
                .is_none_or(|made| (made.from, made.to) == (tower.source(), tower.dest()))
    }
}
