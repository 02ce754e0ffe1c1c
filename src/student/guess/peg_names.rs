//! Names the pegs after the arguments of the first call, for an output whose
//! names the reader does not know.

use itertools::Itertools;

use crate::solver::{PegRole, Role};
use crate::student::lab::{Reading, Trace};

pub fn from_arguments(trace: &Trace) -> Option<Reading> {
    if trace.run.options().pegs.is_some() {
        return None;
    }
    let (calls, start) = (trace.calls(), *trace.recursions.starts.first()?);
    let parameters = &trace.recorded.log.functions[calls.tree[start].function].parameters;
    let values = calls
        .arguments(start)
        .iter()
        .map(|value| value.unquoted().to_owned());
    let first_call: Vec<(String, String)> = parameters
        .iter()
        .map(|parameter| parameter.name.clone())
        .zip(values)
        .collect();
    let is_name = |(_, value): &&(String, String)| {
        value.starts_with(char::is_alphabetic) && !value.contains(['(', '[', '{'])
    };
    let pegs: [&(String, String); 3] = first_call.iter().filter(is_name).collect_array()?;
    let mut names: [String; 3] = pegs.map(|(_, value)| value.clone());
    if !names.iter().map(|name| name.to_lowercase()).all_unique() {
        return None;
    }
    let mut reading = Reading::default();
    let letters: Vec<u32> = names
        .iter()
        .filter_map(|name| name.chars().exactly_one().ok())
        .map(u32::from)
        .sorted()
        .collect();
    if matches!(letters[..], [first, _, last] if last == first + 2) {
        // Letters such as P, Q and R stand in that order.
        names.sort();
    } else {
        // Other names do not say which peg is the goal, so it may be either.
        reading.any_goal = true;
        let has_role = |role: PegRole| {
            pegs.iter()
                .position(|(name, _)| Role::named(name) == Some(Role::Peg(role)))
        };
        let source = has_role(PegRole::Source).unwrap_or(0);
        let others = || (0..3).filter(|&place| place != source);
        let dest = has_role(PegRole::Dest)
            .filter(|&dest| dest != source)
            .or(others().next_back())?;
        let aux = others().find(|&place| place != dest)?;
        let tower = trace.run.options().tower;
        for (peg, place) in [
            (tower.source(), source),
            (tower.aux(), aux),
            (tower.dest(), dest),
        ] {
            names[peg.index()] = pegs[place].1.clone();
        }
    }
    reading.pegs = Some(names);
    Some(reading)
}
