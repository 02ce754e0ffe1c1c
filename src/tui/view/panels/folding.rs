//! Chooses which calls of a tree to draw when there is no room for them all. A
//! *folded* call is drawn without its inner calls.

use crate::recording::{CallId, Recording};
use crate::tui::app::playback::Timeline;
use crate::tui::view::text;

/// Of a call with more inner calls than this, only those near the cursor are
/// drawn.
const MAX_BRANCHES: usize = 8;

pub struct TreeNode {
    pub call: CallId,
    pub depth: usize,
    /// The indices of its inner calls among the nodes. Empty if it is a leaf,
    /// or folded.
    pub inner: Vec<usize>,
}

struct Folding<'a> {
    timeline: &'a Timeline,
    levels: usize,
    /// Calls that are taller than this are folded, unless they are open.
    tallest: usize,
}

pub fn is_open(timeline: &Timeline, id: CallId) -> bool {
    let call = timeline.recording().call(id);
    call.first_stop <= timeline.cursor() && call.after.is_none_or(|after| timeline.cursor() < after)
}

/// The call to draw at the top. In a panel with too few rows it is an inner
/// call, as high up as still keeps the current call in view.
pub fn root(timeline: &Timeline, levels: usize) -> CallId {
    let recording = timeline.recording();
    let root = recording.root;
    let has_jobs = recording.call(recording.root).job.is_some();
    let mut open = timeline
        .stack()
        .filter(|open| open.job.is_some() || !has_jobs)
        .map(|open| open.id);
    let current = open.next();
    let caller = open.next();
    let higher = open
        .take_while(|&id| recording.call(id).height <= levels)
        .last();
    higher.or(caller).or(current).unwrap_or(root)
}

/// The nodes from left to right, with as few folded as keeps their number
/// within `most`.
pub fn fold_to_fit(timeline: &Timeline, root: CallId, levels: usize, most: usize) -> Vec<TreeNode> {
    let height = timeline.recording().call(root).height;
    let mut fullest: Vec<TreeNode> = Vec::new();
    for tallest in [1]
        .into_iter()
        .chain(height.saturating_sub(levels).max(2)..=height)
    {
        let mut nodes: Vec<TreeNode> = Vec::new();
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
    /// Appends the nodes of a call and its inner calls, and returns the index
    /// of its own. That comes after the inner calls that run before its
    /// move.
    fn lay_out(&self, id: CallId, depth: usize, nodes: &mut Vec<TreeNode>) -> usize {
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
            MAX_BRANCHES,
        );
        let shown = if is_unfolded {
            &call.inner[first..call.inner.len().min(first + MAX_BRANCHES)]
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
        nodes.push(TreeNode {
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
