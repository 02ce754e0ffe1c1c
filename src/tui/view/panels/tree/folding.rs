//! Chooses which calls of a tree to draw when there is no room for them all. A
//! *folded* call is drawn without some of its inner calls.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use ratatui::layout::Size;
use rustc_hash::FxHashMap;

use super::labels::Labels;
use crate::recording::{CallId, TreeLayout, TreeShape};
use crate::tui::app::playback::Timeline;
use crate::tui::view::areas::scroll;

/// Of a call with many inner calls, only those near the cursor are drawn. These are the numbers
/// to try, once all of them have not fitted.
const BRANCHES: [usize; 3] = [8, 4, 2];

/// A call that is opened, and those of its inner calls that are shown.
type Opened<'a> = (CallId, &'a [CallId]);

struct Folding<'a> {
    timeline: &'a Timeline,
    labels: &'a Labels<'a>,
    room: Size,
    /// The open calls from the top of the drawing down to the current one.
    path: &'a [CallId],
    branches: usize,
}

/// The calls around the current one: all that the room holds, the nearest first.
pub fn fit(timeline: &Timeline, labels: &Labels<'_>, room: Size) -> TreeLayout {
    let path = path(timeline);
    let current = timeline.recording().call(path[path.len() - 1]);
    // A row is kept for the current call's own calls.
    let rows = usize::from(room.height).saturating_sub(usize::from(!current.inner.is_empty()));
    let highest = path.len().saturating_sub(rows.max(1));
    let all_branches = [usize::from(room.width / 2)].into_iter().chain(BRANCHES);
    let mut foldings = (highest..path.len()).flat_map(|top| {
        let path = &path[top..];
        all_branches.clone().map(move |branches| Folding {
            timeline,
            labels,
            room,
            path,
            branches,
        })
    });
    let alone = Folding {
        timeline,
        labels,
        room,
        path: &path[path.len() - 1..],
        branches: 0,
    };
    foldings
        .find_map(|folding| folding.fullest())
        .unwrap_or_else(|| alone.lay_out(&[]))
}

/// The open calls that are in the tree, outermost first, or else its top.
fn path(timeline: &Timeline) -> Vec<CallId> {
    let recording = timeline.recording();
    let top = recording.summary.top;
    let mut open: Vec<CallId> = timeline.stack().map(|call| call.id).collect();
    open.reverse();
    let mut path = vec![top];
    for id in open.into_iter().skip_while(|&id| id != top).skip(1) {
        // A helper that only prints a move is not drawn.
        if recording
            .call(path[path.len() - 1])
            .inner
            .binary_search(&id)
            .is_err()
        {
            break;
        }
        path.push(id);
    }
    path
}

impl<'a> Folding<'a> {
    /// `None` if not even the path fits.
    fn fullest(&self) -> Option<TreeLayout> {
        let fitting = |opened: &[Opened<'a>]| {
            Some(self.lay_out(opened)).filter(|layout| layout.width <= f32::from(self.room.width))
        };
        let mut opened: Vec<Opened<'a>> = self
            .path
            .iter()
            .enumerate()
            .filter_map(|(level, &id)| self.open(id, level))
            .collect();
        let mut best = fitting(&opened)?;
        let mut fits = opened.len();
        self.open_nearest(&mut opened);
        // The whole tree is tried first, as it usually fits.
        let (mut count, mut too_many) = (opened.len(), opened.len() + 1);
        while count > fits {
            match fitting(&opened[..count]) {
                Some(layout) => (best, fits) = (layout, count),
                None => too_many = count,
            }
            count = fits.midpoint(too_many);
        }
        Some(best)
    }

    /// `None` if it has no inner calls, or no row for them.
    fn open(&self, id: CallId, level: usize) -> Option<Opened<'a>> {
        let recording = self.timeline.recording();
        let inner = &recording.call(id).inner;
        let begun = inner
            .partition_point(|&call| recording.call(call).first_stop <= self.timeline.cursor());
        let first = scroll(begun.saturating_sub(1), inner.len(), self.branches);
        let shown = &inner[first..inner.len().min(first + self.branches)];
        (!shown.is_empty() && level + 1 < self.room.height.into()).then_some((id, shown))
    }

    /// Adds the other calls, by their distance in the tree from the current one.
    fn open_nearest(&self, opened: &mut Vec<Opened<'a>>) {
        let current = self.path[self.path.len() - 1];
        let mut waiting = BinaryHeap::new();
        let entry = |id: CallId, distance: usize, level: usize| {
            Reverse((distance, id.0.abs_diff(current.0), id, level))
        };
        for (level, (_, inner)) in opened.iter().enumerate() {
            let beside = inner
                .iter()
                .filter(|&id| self.path.get(level + 1) != Some(id));
            waiting.extend(beside.map(|&id| entry(id, self.path.len() - level, level + 1)));
        }
        // No more than this many could fit.
        let mut room = 2 * usize::from(self.room.width) + usize::from(self.room.height);
        while let Some(Reverse((distance, _, id, level))) = waiting.pop().filter(|_| room > 0) {
            if let Some((_, inner)) = self.open(id, level) {
                opened.push((id, inner));
                room = room.saturating_sub(inner.len());
                waiting.extend(inner.iter().map(|&id| entry(id, distance + 1, level + 1)));
            }
        }
    }

    fn lay_out(&self, opened: &[Opened<'a>]) -> TreeLayout {
        let opened: FxHashMap<CallId, &[CallId]> = opened.iter().copied().collect();
        let inner = |id: CallId| opened.get(&id).copied().unwrap_or_default();
        let width = |id: CallId| {
            f32::from(self.labels.room_for_short(id))
                + self.labels.marks(id, inner(id).len()).len() as f32
        };
        TreeLayout::new(
            self.path[0],
            &TreeShape {
                inner: &inner,
                width: &width,
                gap: 1.0,
            },
        )
    }
}
