//! Places the calls of a tree, for the screen and for figures alike.
//!
//! Each call is centred above its inner calls, and each subtree is pushed as near to the last as
//! their levels allow. The unit of width is the caller's own.

use super::CallId;

#[derive(Debug)]
pub struct PlacedCall {
    pub id: CallId,
    /// From 0 at the top.
    pub level: usize,
    pub centre: f32,
    /// The indices of its inner calls that are placed.
    pub inner: Vec<usize>,
}

#[derive(Debug)]
pub struct TreeLayout {
    /// In the order that they are made, so the first is the top.
    pub calls: Vec<PlacedCall>,
    /// It begins at 0.
    pub width: f32,
    pub levels: usize,
}

/// What is to be placed.
pub struct TreeShape<'a> {
    /// The inner calls of a call that are to be shown.
    pub inner: &'a dyn Fn(CallId) -> &'a [CallId],
    pub width: &'a dyn Fn(CallId) -> f32,
    /// The least space between two calls.
    pub gap: f32,
}

/// From the top level down, the left and right edges of a subtree.
type Outline = Vec<(f32, f32)>;

impl TreeLayout {
    pub fn new(top: CallId, shape: &TreeShape<'_>) -> TreeLayout {
        let mut calls: Vec<PlacedCall> = Vec::new();
        let outline = place(top, 0, shape, &mut calls);
        let left = outline.iter().map(|edges| edges.0).fold(f32::MAX, f32::min);
        let right = outline.iter().map(|edges| edges.1).fold(f32::MIN, f32::max);
        // So far each centre is measured from its caller's.
        calls[0].centre = -left;
        for index in 0..calls.len() {
            for place in 0..calls[index].inner.len() {
                let inner = calls[index].inner[place];
                calls[inner].centre += calls[index].centre;
            }
        }
        TreeLayout {
            calls,
            width: right - left,
            levels: outline.len(),
        }
    }
}

/// Adds a call and those under it. The outline is measured from its own centre.
fn place(id: CallId, level: usize, shape: &TreeShape<'_>, calls: &mut Vec<PlacedCall>) -> Outline {
    let index = calls.len();
    calls.push(PlacedCall {
        id,
        level,
        centre: 0.0,
        inner: Vec::new(),
    });
    let (inner, width) = ((shape.inner)(id), (shape.width)(id));
    // The outermost branches must show on both sides of the call's own label.
    let least_step = (width + shape.gap) / inner.len().saturating_sub(1).max(1) as f32;
    let mut below: Outline = Vec::new();
    let mut centre = -least_step;
    for &call in inner {
        let own_index = calls.len();
        let outline = place(call, level + 1, shape, calls);
        let clear = below
            .iter()
            .zip(&outline)
            .map(|(earlier, own)| earlier.1 + shape.gap - own.0);
        centre = clear.fold(centre + least_step, f32::max);
        for (level, (left, right)) in outline.into_iter().enumerate() {
            match below.get_mut(level) {
                Some(edges) => edges.1 = centre + right,
                None => below.push((centre + left, centre + right)),
            }
        }
        calls[own_index].centre = centre;
        calls[index].inner.push(own_index);
    }
    let middle = centre.max(0.0) / 2.0;
    for place in 0..inner.len() {
        let own_index = calls[index].inner[place];
        calls[own_index].centre -= middle;
    }
    // On the screen, its branches are on its own row.
    let reach = (width / 2.0).max(middle + shape.gap / 2.0);
    let mut outline = vec![(-reach, reach)];
    outline.extend(
        below
            .into_iter()
            .map(|(left, right)| (left - middle, right - middle)),
    );
    outline
}

#[test]
fn calls_never_overlap_and_each_is_centred_above_its_own() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let count = random.usize(1..60);
        let mut inner: Vec<Vec<CallId>> = vec![Vec::new(); count];
        (1..count).for_each(|call| inner[random.usize(..call)].push(CallId(call)));
        let widths: Vec<f32> = (0..count).map(|_| random.u8(1..12).into()).collect();
        let shape = TreeShape {
            inner: &|id| &inner[id.0],
            width: &|id| widths[id.0],
            gap: 1.0,
        };
        let layout = TreeLayout::new(CallId(0), &shape);

        assert_eq!(layout.calls.len(), count);
        let mut ends = vec![-1.0; layout.levels];
        for call in &layout.calls {
            let half = widths[call.id.0] / 2.0;
            assert!(
                call.centre - half >= ends[call.level] + 0.99
                    && call.centre + half <= layout.width + 0.01
            );
            ends[call.level] = call.centre + half;
            if let Some((&first, &last)) = call.inner.first().zip(call.inner.last()) {
                let middle = layout.calls[first]
                    .centre
                    .midpoint(layout.calls[last].centre);
                assert!((middle - call.centre).abs() < 0.01);
            }
        }
    }
}
