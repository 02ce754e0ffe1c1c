//! Finds the moves of a program whose pegs are three lists, from how the lists
//! change.
//!
//! Each list that holds a whole tower is tried as the first peg. A move is one
//! of its disks turning up in another list, and leaving the one that it was in.

use std::collections::HashMap;

use itertools::Itertools;

use super::calls::EventIndex;
use crate::puzzle::{DiskCount, Peg, Tower};
use crate::student::runner::{Log, LogEvent, LoggedValue, NumberList};

/// A disk may be put on its new list this many events before it is taken off
/// the old one.
const OVERLAP: usize = 3;
/// A sorting program has very many lists that look like towers.
const MAX_TOWERS_TRIED: usize = 8;

pub struct PegLists {
    pub disks: DiskCount,
    /// The identities of the lists for A, B and C. One that was never used may
    /// be unknown.
    pub identities: [Option<u64>; 3],
    pub source: Peg,
    pub moves: Vec<ListMove>,
}

#[derive(Clone, Copy)]
pub struct ListMove {
    pub event: EventIndex,
    /// From 1, whatever the program's own numbers are.
    pub disk: i32,
    pub from: Peg,
    pub to: Peg,
}

/// Which of a list's numbers are disks.
#[derive(Clone, Copy)]
enum Layout {
    All,
    /// An array whose free places hold 0 or less.
    Padded,
    /// An array with a field that is the index of its top disk, or their
    /// number.
    TopIndex,
    TopCount,
}

/// A list as it was seen at one moment.
struct Sighting<'a> {
    event: EventIndex,
    list: &'a NumberList,
}

/// A move between two lists, by their identities.
struct Transfer {
    event: EventIndex,
    disk: i32,
    from: u64,
    to: u64,
}

/// A tower, and all that became of its disks.
struct Story {
    tower: u64,
    /// Its disks' numbers, smallest first.
    disks: Vec<i32>,
    transfers: Vec<Transfer>,
}

impl Layout {
    fn disks(self, list: &NumberList) -> Vec<i32> {
        let used = |extra: i32| {
            list.top.map_or(0, |top| {
                usize::try_from(top.saturating_add(extra)).unwrap_or(0)
            })
        };
        let numbers = list.numbers.iter().copied();
        match self {
            Layout::All => numbers.collect(),
            Layout::Padded => numbers.filter(|&number| number > 0).collect(),
            Layout::TopIndex => numbers.take(used(1)).collect(),
            Layout::TopCount => numbers.take(used(0)).collect(),
        }
    }
}

impl PegLists {
    /// `asked` gives the pegs their letters, where the program's own names do
    /// not.
    pub fn find(log: &Log, asked: Tower) -> Option<PegLists> {
        let sightings = sightings(log);
        let layouts = [
            Layout::TopCount,
            Layout::TopIndex,
            Layout::Padded,
            Layout::All,
        ];
        let stories = layouts
            .into_iter()
            .flat_map(|layout| stories(&sightings, layout));
        let story = stories.max_by_key(|story| (story.transfers.len(), story.disks.len()))?;
        let mut lists: Vec<u64> = story.lists();
        if story.transfers.is_empty() {
            lists = untouched_pegs(log, story.tower)?;
        }
        let identities =
            by_own_names(log, &lists).unwrap_or_else(|| by_moves(&story, &lists, asked));
        let peg = |list: u64| {
            Peg::ALL
                .into_iter()
                .find(|peg| identities[peg.index()] == Some(list))
        };
        let list_move = |transfer: &Transfer| {
            Some(ListMove {
                event: transfer.event,
                disk: story.disks.binary_search(&transfer.disk).ok()? as i32 + 1,
                from: peg(transfer.from)?,
                to: peg(transfer.to)?,
            })
        };
        Some(PegLists {
            disks: DiskCount::new(story.disks.len() as u8)?,
            identities,
            source: peg(story.tower)?,
            moves: story
                .transfers
                .iter()
                .map(list_move)
                .collect::<Option<_>>()?,
        })
    }
}

impl Story {
    fn lists(&self) -> Vec<u64> {
        let targets = self.transfers.iter().map(|transfer| transfer.to);
        [self.tower].into_iter().chain(targets).unique().collect()
    }
}

/// Every value in the log, with its event, in order.
fn values(log: &Log) -> impl Iterator<Item = (EventIndex, &LoggedValue)> {
    let arguments = log
        .events
        .iter()
        .enumerate()
        .flat_map(|(index, (_, event))| {
            let arguments: &[LoggedValue] = match event {
                LogEvent::Call { arguments, .. } => arguments,
                _ => &[],
            };
            arguments.iter().map(move |value| (index, value))
        });
    let changes = log
        .changes
        .iter()
        .filter_map(|change| Some((change.event, change.value.as_ref()?)));
    arguments.merge_by(changes, |argument, change| argument.0 <= change.0)
}

/// Each list when it is first seen, and whenever it has changed.
fn sightings(log: &Log) -> Vec<Sighting<'_>> {
    let mut latest: HashMap<u64, &NumberList> = HashMap::new();
    let all = values(log)
        .flat_map(|(event, value)| value.lists.iter().map(move |list| Sighting { event, list }));
    all.filter(|sighting| {
        latest.insert(sighting.list.identity, sighting.list) != Some(sighting.list)
    })
    .collect()
}

fn is_tower(disks: &[i32]) -> bool {
    let is_in_order =
        disks.is_sorted_by(|one, next| one < next) || disks.is_sorted_by(|one, next| one > next);
    !disks.is_empty() && is_in_order
}

/// A story for each of the first lists that hold a tower.
fn stories(sightings: &[Sighting<'_>], layout: Layout) -> Vec<Story> {
    // A tower may be built up disk by disk. It is whole at its last sighting before
    // it shrinks.
    let mut tallest: Vec<(u64, usize, Vec<i32>, bool)> = Vec::new();
    for (index, Sighting { list, .. }) in sightings.iter().enumerate() {
        let disks = layout.disks(list);
        let has_room = tallest.len() < MAX_TOWERS_TRIED;
        match tallest
            .iter_mut()
            .find(|(identity, ..)| *identity == list.identity)
        {
            Some((_, start, known, is_growing)) => {
                *is_growing &= disks.len() >= known.len() && is_tower(&disks);
                if *is_growing {
                    (*start, *known) = (index, disks);
                }
            }
            None if has_room && is_tower(&disks) => {
                tallest.push((list.identity, index, disks, true))
            }
            None => {}
        }
    }
    let follow = |(tower, start, disks, _): (u64, usize, Vec<i32>, bool)| {
        follow(tower, disks, &sightings[start..], layout)
    };
    tallest.into_iter().filter_map(follow).collect()
}

/// `None` if the disks spread over more than three lists.
fn follow(
    tower: u64,
    mut disks: Vec<i32>,
    sightings: &[Sighting<'_>],
    layout: Layout,
) -> Option<Story> {
    disks.sort_unstable();
    let mut homes: HashMap<i32, u64> = disks.iter().map(|&disk| (disk, tower)).collect();
    let mut contents: HashMap<u64, Vec<i32>> = HashMap::new();
    let mut transfers: Vec<Transfer> = Vec::new();
    for (index, &Sighting { event, list }) in sightings.iter().enumerate() {
        let now = layout.disks(list);
        let before = contents
            .insert(list.identity, now.clone())
            .unwrap_or_default();
        let Ok(&disk) = now
            .iter()
            .filter(|disk| !before.contains(disk))
            .exactly_one()
        else {
            continue;
        };
        let Some(&home) = homes.get(&disk).filter(|&&home| home != list.identity) else {
            continue;
        };
        let soon = sightings[index..]
            .iter()
            .take_while(|later| later.event <= event + OVERLAP);
        let leaves_soon = soon
            .filter(|later| later.list.identity == home)
            .any(|later| !layout.disks(later.list).contains(&disk));
        if leaves_soon || !contents[&home].contains(&disk) {
            homes.insert(disk, list.identity);
            transfers.push(Transfer {
                event,
                disk,
                from: home,
                to: list.identity,
            });
        }
    }
    let story = Story {
        tower,
        disks,
        transfers,
    };
    (story.lists().len() <= 3).then_some(story)
}

/// With no move to go by, the pegs are a tower and two empty lists that are
/// passed to one call.
fn untouched_pegs(log: &Log, tower: u64) -> Option<Vec<u64>> {
    log.events.iter().find_map(|(_, event)| {
        let LogEvent::Call { arguments, .. } = event else {
            return None;
        };
        let lists: Vec<&NumberList> = arguments.iter().flat_map(|value| &value.lists).collect();
        let empty = lists
            .iter()
            .filter(|list| list.numbers.is_empty())
            .map(|list| list.identity);
        let pegs: Vec<u64> = [tower].into_iter().chain(empty).unique().collect();
        (pegs.len() == 3 && lists.iter().any(|list| list.identity == tower)).then_some(pegs)
    })
}

/// The lists in the order of the program itself: inside one value, or by names
/// such as `A` or `peg1`.
fn by_own_names(log: &Log, lists: &[u64]) -> Option<[Option<u64>; 3]> {
    let has_all = |pegs: &[Option<u64>; 3]| lists.iter().all(|&list| pegs.contains(&Some(list)));
    let together = values(log).find_map(|(_, value)| {
        let [a, b, c] = &*value.lists else {
            return None;
        };
        Some([a, b, c].map(|list| Some(list.identity))).filter(has_all)
    });
    let mut named: [Option<u64>; 3] = [None; 3];
    for change in &log.changes {
        let is_initial =
            change.name.len() == 1 || change.name.ends_with(|last: char| !last.is_lowercase());
        let last = change.name.to_lowercase().pop().filter(|_| is_initial);
        let place = last.and_then(|last| "abc".find(last).or("123".find(last)));
        if let (Some(place), Some(LoggedValue { lists, .. })) = (place, &change.value)
            && let [list] = &**lists
        {
            named[place].get_or_insert(list.identity);
        }
    }
    together.or(Some(named).filter(has_all))
}

/// The lists in the order that makes the first move the right one.
fn by_moves(story: &Story, lists: &[u64], asked: Tower) -> [Option<u64>; 3] {
    let goes_to_goal_first = story.disks.len() % 2 == 1;
    let pegs = if goes_to_goal_first {
        [asked.source(), asked.dest(), asked.aux()]
    } else {
        [asked.source(), asked.aux(), asked.dest()]
    };
    let mut identities: [Option<u64>; 3] = [None; 3];
    for (peg, &list) in pegs.into_iter().zip(lists) {
        identities[peg.index()] = Some(list);
    }
    identities
}
