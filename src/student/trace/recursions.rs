//! Which calls of a run are calls of a function by itself.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;

use super::calls::{CallIndex, Calls};
use super::puzzle_signs::solutions;
use crate::student::runner::{LineNumber, LogEvent};

/// Two lambdas may have one name and the same parameters, so a function is known by its line too.
type FunctionKey = (usize, LineNumber);

pub struct Recursions {
    /// For each call, the outermost open call of its own function, if that is another call.
    pub outermost: Vec<Option<CallIndex>>,
    /// The outermost calls of the function that seems to move the tower. Each is a run of its own.
    pub starts: Vec<CallIndex>,
}

impl Recursions {
    pub fn of(calls: &Calls<'_>) -> Recursions {
        let mut outermost: Vec<Option<CallIndex>> = Vec::new();
        let mut keys: Vec<FunctionKey> = Vec::new();
        let mut open: Vec<CallIndex> = Vec::new();
        let mut first_open: HashMap<FunctionKey, CallIndex> = HashMap::new();
        for (_, event) in &calls.log.events {
            match *event {
                LogEvent::Call { line, function, .. } => {
                    let call = keys.len();
                    let first = *first_open.entry((function, line)).or_insert(call);
                    outermost.push((first != call).then_some(first));
                    keys.push((function, line));
                    open.push(call);
                }
                LogEvent::Return(_) => {
                    if let Some(call) = open.pop().filter(|&call| outermost[call].is_none()) {
                        first_open.remove(&keys[call]);
                    }
                }
                LogEvent::Line(_) => {}
            }
        }

        // With one disk, or with a bug, the function may never get as far as calling itself.
        let sources = &calls.log.sources;
        let is_written_so = |&(_, line): &FunctionKey| {
            let function = sources.function_at(line);
            function.is_some_and(|(file, function)| sources.is_recursive(file, function))
        };
        let recursing: HashSet<FunctionKey> =
            outermost.iter().flatten().map(|&call| keys[call]).collect();
        let counts = keys.iter().counts();
        let is_named = |key: &&FunctionKey| !calls.log.functions[key.0].name.is_empty();
        let recursive = keys
            .iter()
            .unique()
            .filter(is_named)
            .filter(|key| recursing.contains(key) || is_written_so(key));
        let takes_pegs = |key: &FunctionKey| calls.log.functions[key.0].parameters.len() >= 3;
        // Another exercise's recursion may run, and the tower's never be called.
        let is_solution_written = solutions(sources).next().is_some();
        let solver = recursive
            .filter(|key| takes_pegs(key) || !is_solution_written)
            .max_by_key(|key| (takes_pegs(key), counts[key]));
        let starts = (0..keys.len())
            .filter(|&call| Some(&keys[call]) == solver && outermost[call].is_none());
        Recursions {
            starts: starts.collect(),
            outermost,
        }
    }

    pub fn has_self_call(&self) -> bool {
        self.outermost.iter().any(Option::is_some)
    }

    /// How many calls of its own function there are within an outermost call.
    pub fn self_calls(&self, call: CallIndex) -> usize {
        let within = self.outermost.iter().flatten();
        within.filter(|&&outermost| outermost == call).count()
    }

    /// Whether a call is of a function that calls itself during that call, or was called by itself.
    pub fn is_recursing(&self, call: CallIndex) -> bool {
        self.outermost[call].is_some() || self.outermost.contains(&Some(call))
    }
}
