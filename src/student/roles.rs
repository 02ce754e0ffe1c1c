//! Which parameter is the count and which are the pegs, from what the calls do.

use std::collections::HashMap;

use super::Task;
use super::calls::{CallIndex, Calls, EventIndex};
use super::outline::{Act, Outline, Sight, What};
use super::printed::{Made, Printed};
use super::source::Lines;
use super::ties::{Key, key};
use crate::puzzle::{Peg, Tower};
use crate::solver::{Job, PegRole, Role, Signature};

/// With more, the guesses would take too long, and a textbook has four.
const MOST_PARAMETERS: usize = 9;
/// The guesses are judged by this many calls. Enough for a stack that overflows.
const MOST_JUDGED: usize = 1100;
const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

pub struct Roles {
    pub signature: Signature,
    /// The outermost call, and the job of each call inside it that has one.
    pub root: CallIndex,
    pub jobs: HashMap<CallIndex, Job>,
    /// Absent for a recursion of another shape than a textbook's.
    pub outline: Option<Outline>,
}

/// One way to read the arguments.
struct Guess<'a> {
    count: usize,
    /// The source, the dest and, unless the function works it out, the aux.
    pegs: Vec<usize>,
    /// The values that stand for A, B and C.
    keys: [Key<'a>; 3],
    /// They are in the order that their names suggest.
    is_usual: bool,
}

impl Roles {
    pub fn first_job(&self) -> Job {
        self.jobs[&self.root]
    }

    pub fn find(
        calls: &Calls<'_>,
        printed: &Printed,
        ties: &[EventIndex],
        lines: &Lines,
        task: &Task,
    ) -> Option<Roles> {
        let root = root(calls, ties)?;
        let mut moves: HashMap<CallIndex, Vec<(EventIndex, &Made)>> = HashMap::new();
        for (&tie, made) in ties.iter().zip(&printed.moves) {
            moves
                .entry(calls.owner_at(tie)?)
                .or_default()
                .push((tie, made));
        }
        let horizon = printed
            .broken_at
            .map_or(usize::MAX, |length| calls.printing(length));
        let sight = Sight {
            horizon,
            shows_moves: printed.is_whole || !printed.moves.is_empty(),
        };
        let run = Run {
            calls,
            root,
            moves,
            ties,
            printed,
            sight,
            lines,
            task,
        };
        let names = printed
            .report
            .as_ref()
            .map(|report| &report.reading.peg_names);
        let judge = |guess| {
            let (cost, outline) = run.judge(&guess)?;
            let has_other_count = run.count(guess.count, root) != Some(task.disks.get().into());
            Some((
                (cost, !guess.is_usual, has_other_count, outline.is_none()),
                guess,
                outline,
            ))
        };
        let mut judged: Vec<(_, Guess<'_>, Option<Outline>)> =
            run.guesses(names).into_iter().filter_map(judge).collect();
        judged.sort_by_key(|&(rank, ..)| rank);
        let mut judged = judged.into_iter();
        let (rank, guess, outline) = judged.next()?;
        let is_right = outline
            .as_ref()
            .is_none_or(|outline| outline.repairs.is_empty());
        if !is_right && judged.next().is_some_and(|(next, ..)| next == rank) {
            return None;
        }

        let mut signature = calls.log.functions[calls.function?].clone();
        let roles = [Role::Count].into_iter().chain(PegRole::ALL.map(Role::Peg));
        for (&parameter, role) in [guess.count].iter().chain(&guess.pegs).zip(roles) {
            signature.parameters[parameter].role = Some(role);
        }
        let middle = run.middle_place(&guess);
        let jobs = run
            .workers(middle)
            .filter_map(|call| Some((call, run.job(&guess, call)?)))
            .collect();
        Some(Roles {
            signature,
            root,
            jobs,
            outline,
        })
    }
}

/// The outermost call that has every move inside it.
fn root(calls: &Calls<'_>, ties: &[EventIndex]) -> Option<CallIndex> {
    let outermost = |&tie: &EventIndex| {
        calls
            .stack(*calls.places.get(tie)?)
            .filter(|&(call, _)| calls.is_recursive(call))
            .last()
    };
    match (ties.first().map(outermost), ties.last().map(outermost)) {
        (Some(first), Some(last)) => {
            Some(first?.0).filter(|&first| last.is_some_and(|(last, _)| last == first))
        }
        _ => (0..calls.all.len()).find(|&call| calls.is_recursive(call)),
    }
}

struct Run<'a> {
    calls: &'a Calls<'a>,
    root: CallIndex,
    /// By the call that makes them.
    moves: HashMap<CallIndex, Vec<(EventIndex, &'a Made)>>,
    ties: &'a [EventIndex],
    printed: &'a Printed,
    sight: Sight,
    lines: &'a Lines,
    task: &'a Task,
}

impl<'a> Run<'a> {
    fn keys(&self, parameter: usize) -> impl Iterator<Item = Key<'a>> {
        self.calls
            .under(self.root)
            .take(MOST_JUDGED)
            .map(move |call| key(&self.calls.all[call].arguments[parameter]))
    }

    fn count(&self, parameter: usize, call: CallIndex) -> Option<i32> {
        self.calls.all[call].arguments[parameter].text.parse().ok()
    }

    /// `names` are the pegs' names in the output.
    fn guesses(&self, names: Option<&'a [String; 3]>) -> Vec<Guess<'a>> {
        let first = self.calls.all[self.root].arguments;
        let parameters = || 0..first.len().min(MOST_PARAMETERS);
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
        // A function works its third peg out only if it is not given one.
        let is_given = guesses
            .iter()
            .any(|guess| guess.pegs.len() == 3 && guess.is_usual);
        guesses.retain(|guess| guess.pegs.len() == 3 || !is_given);
        guesses
    }

    /// The ways in which these parameters' values could stand for A, B and C, and which of them is
    /// usual.
    fn tables(&self, pegs: &[usize], printed: Option<[Key<'a>; 3]>) -> Vec<([Key<'a>; 3], bool)> {
        let own: Vec<Key<'a>> = pegs
            .iter()
            .map(|&peg| key(&self.calls.all[self.root].arguments[peg]))
            .collect();
        let covers = |keys: &[Key<'_>; 3]| own.iter().all(|key| keys.contains(key));
        let usual = [
            ["A", "B", "C"],
            ["a", "b", "c"],
            ["1", "2", "3"],
            ["0", "1", "2"],
        ]
        .map(|names| names.map(Err));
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
                // Names that are printed as they are leave no choice.
                tables
                    .filter(|&(_, is_usual)| is_usual || usual.is_none() || usual != printed)
                    .collect()
            }
            2 if are_alike => Vec::from_iter(usual.map(|keys| (keys, true))),
            _ => Vec::new(),
        }
    }

    fn job(&self, guess: &Guess<'_>, call: CallIndex) -> Option<Job> {
        let peg = |parameter: &usize| {
            let own = key(&self.calls.all[call].arguments[*parameter]);
            Some(Peg::ALL[guess.keys.iter().position(|&key| key == own)?])
        };
        let (source, dest) = (peg(&guess.pegs[0])?, peg(&guess.pegs[1])?);
        let aux = guess.pegs.get(2).map_or(Some(source.third(dest)), peg)?;
        Some(Job::new(self.count(guess.count, call)?, |role| {
            [source, dest, aux][role as usize]
        }))
    }

    /// Some programs make step 2 by a call with one disk. This is its place among its caller's
    /// calls.
    fn middle_place(&self, guess: &Guess<'_>) -> Option<usize> {
        let callers = self
            .calls
            .under(self.root)
            .take(MOST_JUDGED)
            .filter(|&call| !self.calls.all[call].inner.is_empty());
        let most = callers
            .clone()
            .map(|call| self.calls.all[call].inner.len())
            .max()?;
        let is_always_one = |&place: &usize| {
            callers
                .clone()
                .filter_map(|call| self.calls.all[call].inner.get(place))
                .all(|&call| self.count(guess.count, call) == Some(1))
        };
        let can_tell = most == 3 || self.count(guess.count, self.root) > Some(2);
        let has_own_moves = callers.clone().any(|call| self.moves.contains_key(&call));
        [1, 0, 2]
            .into_iter()
            .filter(|&place| place < most && can_tell && !has_own_moves && !self.moves.is_empty())
            .find(is_always_one)
    }

    /// The calls that have a job of their own. A middle call only helps.
    fn workers(&self, middle: Option<usize>) -> impl Iterator<Item = CallIndex> {
        let is_middle = move |call: CallIndex| {
            let caller = self.calls.all[call]
                .caller
                .and_then(|(caller, _)| self.calls.all[caller].owner);
            caller.zip(middle).is_some_and(|(caller, place)| {
                self.calls.all[caller].inner.get(place) == Some(&call)
            })
        };
        self.calls
            .under(self.root)
            .filter(move |&call| !is_middle(call))
    }

    /// How far a guess is from a right program for the task: 2 for each line, and 1 for the other
    /// goal.
    fn judge(&self, guess: &Guess<'_>) -> Option<(usize, Option<Outline>)> {
        let (first, asked, middle) = (
            self.job(guess, self.root)?,
            self.task.options.tower,
            self.middle_place(guess),
        );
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
                .take(MOST_JUDGED)
                .take_while(|&call| self.calls.all[call].start < self.sight.horizon)
        };
        let seen: Option<Vec<(CallIndex, Job, Vec<Act>)>> = workers()
            .filter_map(|call| {
                Some((
                    call,
                    self.job(guess, call).filter(|job| job.has_three_pegs())?,
                ))
            })
            .map(|(call, job)| Some((call, job, self.acts(guess, call, middle)?)))
            .collect();
        let count = &self.calls.log.functions[self.calls.function?].parameters[guess.count].name;
        let outline =
            seen.and_then(|seen| Outline::of(&seen, self.sight, self.calls, self.lines, count));
        // A program that counts its disks from 0 is right to move at 0.
        let counts_from_zero = first.count + 1 == i32::from(self.task.disks.get());
        match outline.filter(|outline| !(counts_from_zero && outline.moves_at_zero())) {
            Some(outline) if outline.repairs.is_empty() => Some((route, Some(outline))),
            _ if self.is_solving(tower) && workers().all(|call| self.does_its_job(guess, call)) => {
                Some((route, None))
            }
            outline => outline.map(|outline| (route + 2 * outline.repairs.len(), Some(outline))),
        }
    }

    /// What a call does itself, in order.
    fn acts(&self, guess: &Guess<'_>, call: CallIndex, middle: Option<usize>) -> Option<Vec<Act>> {
        let inner = &self.calls.all[call].inner;
        let middle = middle.and_then(|place| inner.get(place));
        let line_at = |event: EventIndex| {
            self.calls
                .stack(self.calls.places[event])
                .find(|&(own, _)| own == call)
                .map(|(_, line)| line)
        };
        let mut acts: Vec<Act> = Vec::new();
        for &(event, made) in [call]
            .iter()
            .chain(middle)
            .filter_map(|mover| self.moves.get(mover))
            .flatten()
        {
            acts.push(Act {
                event,
                line: line_at(event)?,
                what: What::Move {
                    disk: made.disk,
                    from: made.from,
                    to: made.to,
                },
            });
        }
        for &other in inner.iter().filter(|&other| {
            Some(other) != middle && self.calls.all[*other].start < self.sight.horizon
        }) {
            let event = self.calls.all[other].start;
            acts.push(Act {
                event,
                line: line_at(event)?,
                what: What::Call(self.job(guess, other)?),
            });
        }
        acts.sort_by_key(|act| (act.event, matches!(act.what, What::Move { .. })));
        Some(acts)
    }

    fn is_solving(&self, tower: Tower) -> bool {
        !self.printed.moves.is_empty() && !self.printed.is_wrong(tower, false)
    }

    /// Whether a call makes as many moves as its job takes, with the right one in the middle.
    fn does_its_job(&self, guess: &Guess<'_>, call: CallIndex) -> bool {
        let (Some(job), own) = (self.job(guess, call), &self.calls.all[call]) else {
            return false;
        };
        let before = |event: EventIndex| self.ties.partition_point(|&tie| tie < event);
        let moves = &self.printed.moves[before(own.start)..own.end.map_or(self.ties.len(), before)];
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
