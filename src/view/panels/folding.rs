//! Which calls of a tree to draw, when there is no room for them all.

use crate::app::playback::Timeline;
use crate::recording::{CallId, Recording};
use crate::view::text;

/// Of a call with more inner calls than this, only those near the cursor are drawn.
const MOST_BRANCHES: usize = 8;

pub struct Node {
    pub call: CallId,
    pub depth: usize,
    /// The places of its inner calls among the nodes: none if it is a leaf, or folded.
    pub inner: Vec<usize>,
}

struct Folding<'a> {
    timeline: &'a Timeline,
    levels: usize,
    /// Off the open path, calls with more levels under them than this are folded.
    tallest: usize,
}

pub fn is_open(timeline: &Timeline, id: CallId) -> bool {
    let call = timeline.recording().call(id);
    call.first_stop <= timeline.cursor() && call.after.is_none_or(|after| timeline.cursor() < after)
}

/// A short panel starts from an inner call, just high enough to keep the current one in view.
pub fn root(timeline: &Timeline, levels: usize) -> CallId {
    let recording = timeline.recording();
    let (trunk, has_jobs) = (
        recording.trunk,
        recording.call(recording.trunk).job.is_some(),
    );
    let mut open = timeline
        .stack()
        .filter(|open| open.job.is_some() || !has_jobs)
        .map(|open| open.id);
    let (current, caller) = (open.next(), open.next());
    let higher = open
        .take_while(|&id| recording.call(id).height <= levels)
        .last();
    higher.or(caller).or(current).unwrap_or(trunk)
}

/// The fullest layout that has no more than `most` nodes, from left to right.
pub fn fold_to_fit(timeline: &Timeline, root: CallId, levels: usize, most: usize) -> Vec<Node> {
    let height = timeline.recording().call(root).height;
    let mut fullest: Vec<Node> = Vec::new();
    for tallest in [1]
        .into_iter()
        .chain(height.saturating_sub(levels).max(2)..=height)
    {
        let mut nodes: Vec<Node> = Vec::new();
        Folding {
            timeline,
            levels,
            tallest,
        }
        .lay_out(root, 0, &mut nodes);
        if nodes.len() > most && !fullest.is_empty() {
            break;
        }
        fullest = nodes;
    }
    fullest
}

impl Folding<'_> {
    /// Appends a call's nodes, with its own where its move falls among them, and returns that
    /// place.
    fn lay_out(&self, id: CallId, depth: usize, nodes: &mut Vec<Node>) -> usize {
        let recording: &Recording = self.timeline.recording();
        let call = recording.call(id);
        // The root is always unfolded, also after it has returned.
        let is_unfolded = depth + 1 < self.levels
            && (depth == 0 || call.height <= self.tallest || is_open(self.timeline, id));
        let before = |calls: &[CallId], stop: usize| {
            calls.partition_point(|&inner| recording.call(inner).first_stop <= stop)
        };
        let first = text::scroll(
            before(&call.inner, self.timeline.cursor()),
            call.inner.len(),
            MOST_BRANCHES,
        );
        let shown = if is_unfolded {
            &call.inner[first..call.inner.len().min(first + MOST_BRANCHES)]
        } else {
            &[]
        };
        let (left, right) = shown.split_at(
            call.own_move
                .map_or(shown.len().div_ceil(2), |own| before(shown, own)),
        );

        let mut inner: Vec<usize> = left
            .iter()
            .map(|&inner| self.lay_out(inner, depth + 1, nodes))
            .collect();
        let place = nodes.len();
        nodes.push(Node {
            call: id,
            depth,
            inner: Vec::new(),
        });
        inner.extend(
            right
                .iter()
                .map(|&inner| self.lay_out(inner, depth + 1, nodes)),
        );
        nodes[place].inner = inner;
        place
    }
}
