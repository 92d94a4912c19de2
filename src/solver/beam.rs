//! One pass of beam search.
//!
//! Positions are grouped in layers by the pieces that they have left. Every move lowers that
//! count, so when a layer's turn comes, every way into it has been seen, and each position is
//! expanded once. A pass in which no layer overflows is therefore an exact search.

use std::sync::{Mutex, PoisonError};

use super::layer::{Layer, Node, Origin};
use super::puzzle::{Child, Move, OutlookCache, Puzzle, mix};
use super::threads;

/// Layers this near to their turn get the full width. Few moves reach further.
const NEAR_LAYERS: usize = 24;
const FAR_SHARE: usize = 8;
/// A far layer is never held to less than this, so that small boards are searched whole.
const FAR_MINIMUM: usize = 64;
/// The most that the children of one batch of nodes may take.
const BATCH_BYTES: usize = 8 << 20;

/// Moves from the start to the end of a game, and what they score.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub moves: Vec<Move>,
    pub points: i32,
}

pub struct Beam<'a, Z: Puzzle> {
    puzzle: &'a Z,
    caches: &'a [Mutex<OutlookCache>],
    /// Shakes up the ranking, so that a second pass of the same width finds something else.
    salt: u64,
    layers: Vec<Layer<Z::Position>>,
    /// The origin of each node that has been expanded, for reading a line backward.
    trail: Vec<Origin>,
    has_overflowed: bool,
    batch_size: usize,
}

/// What expanding some nodes gave.
struct Harvest<P> {
    nodes: Vec<Node<P>>,
    /// The best way to end the game that was met, and its points.
    ending: Option<(i32, Origin)>,
    children_seen: usize,
}

/// The widest pass that stays within `bytes` of memory.
pub fn widest<Z: Puzzle>(puzzle: &Z, bytes: usize) -> usize {
    let layers = usize::from(puzzle.start().left).max(1);
    let (near, far) = (layers.min(NEAR_LAYERS + 1), layers.saturating_sub(NEAR_LAYERS));
    let node_bytes = size_of::<Node<Z::Position>>() + puzzle.heap_bytes();
    let bytes_per_width =
        2 * (near + far.div_ceil(FAR_SHARE)) * node_bytes + 2 * layers * size_of::<Origin>();
    // The rest is for a batch's children, for pruning, and for what the allocator holds on to.
    let usable = bytes / 4 * 3;
    let far_floor_bytes = 2 * far * FAR_MINIMUM * node_bytes;
    (usable.saturating_sub(far_floor_bytes) / bytes_per_width).max(FAR_MINIMUM)
}

impl<'a, Z: Puzzle> Beam<'a, Z> {
    pub fn new(puzzle: &'a Z, caches: &'a [Mutex<OutlookCache>], salt: u64) -> Self {
        let start = puzzle.start();
        let pieces = usize::from(start.left);
        let mut layers: Vec<_> = (0..=pieces).map(|_| Layer::new()).collect();
        let origin = Origin { parent: 0, touched: 0 };
        let root = Node {
            position: start.position,
            hash: start.hash,
            family: None,
            points: 0,
            promise: 0.0,
            ceiling: start.outlook.bound,
            origin,
            left: start.left,
        };
        layers[pieces].add(root, 1);
        let bytes_per_parent =
            (pieces / 3 + 1) * (size_of::<Node<Z::Position>>() + puzzle.heap_bytes());
        let batch_size = (BATCH_BYTES / bytes_per_parent).clamp(2, 512);
        Beam { puzzle, caches, salt, layers, trail: Vec::new(), has_overflowed: false, batch_size }
    }

    /// The pieces left in the layer whose turn it is, or `None` when the pass is over.
    pub fn next_layer(&self) -> Option<usize> {
        self.layers.len().checked_sub(1)
    }

    /// Whether every position that could beat the best line has been expanded.
    pub fn is_exhaustive(&self) -> bool {
        self.layers.is_empty() && !self.has_overflowed
    }

    /// Expands the best `width` nodes of the next layer, and improves `best` if it can.
    /// Returns the nodes expanded and the children seen, or `None` if told not to `go_on`.
    pub fn advance(
        &mut self,
        width: usize,
        best: &mut Line,
        go_on: &dyn Fn(&Line) -> bool,
    ) -> Option<(usize, usize)> {
        let mut layer = self.layers.pop()?;
        layer.nodes.retain(|node| node.ceiling > best.points);
        layer.prune(width);
        self.has_overflowed |= layer.has_overflowed;
        let mut parents: Vec<&Node<_>> = layer.nodes.iter().collect();
        // The best go first, so that the thresholds rise early and most children are dropped unstored.
        parents.sort_by(|one, other| other.promise.total_cmp(&one.promise));

        let mut children_seen = 0;
        // The batches do not depend on the number of threads, so neither does the answer.
        for batch in parents.chunks(self.batch_size.min(width / 4 + 32)) {
            if !go_on(best) {
                self.has_overflowed = true;
                return None;
            }
            children_seen += self.expand_batch(batch, width, best);
        }
        Some((parents.len(), children_seen))
    }

    fn expand_batch(
        &mut self,
        batch: &[&Node<Z::Position>],
        width: usize,
        best: &mut Line,
    ) -> usize {
        let first = self.trail.len();
        self.trail.extend(batch.iter().map(|node| node.origin));
        let share = batch.len().div_ceil(4 * threads::count());
        let harvests = threads::map_chunks(batch, share, |(number, parents)| {
            self.expand(parents, first + number * share, best.points)
        });

        let mut children_seen = 0;
        let far_width = (width / FAR_SHARE).max(FAR_MINIMUM.min(width));
        let nearest_far = self.layers.len().saturating_sub(NEAR_LAYERS);
        for harvest in harvests {
            children_seen += harvest.children_seen;
            if let Some((points, origin)) =
                harvest.ending.filter(|(points, _)| *points > best.points)
            {
                *best = Line { moves: self.moves_to(origin), points };
            }
            for node in harvest.nodes {
                let left = usize::from(node.left);
                self.layers[left].add(node, if left < nearest_far { far_width } else { width });
            }
        }
        children_seen
    }

    /// `first` is the place of the first parent in the trail.
    fn expand(
        &self,
        parents: &[&Node<Z::Position>],
        first: usize,
        points_to_beat: i32,
    ) -> Harvest<Z::Position> {
        let cache = &self.caches[threads::index() % self.caches.len()];
        let mut cache = cache.lock().unwrap_or_else(PoisonError::into_inner);
        let mut harvest = Harvest { nodes: Vec::new(), ending: None, children_seen: 0 };
        let mut children = Vec::with_capacity(64);
        for (parent, index) in parents.iter().zip(first as u32..) {
            self.puzzle.expand(&parent.position, usize::MAX, &mut cache, &mut children);
            harvest.children_seen += children.len();
            for child in children.drain(..) {
                let points = parent.points + child.points;
                let ceiling = points + child.outlook.bound;
                let promise =
                    points as f32 + child.outlook.estimate + self.jitter(child.hash, ceiling);
                let origin = Origin { parent: index, touched: child.touched };
                if child.outlook.is_over {
                    if harvest.ending.is_none_or(|(best, _)| points > best) {
                        harvest.ending = Some((points, origin));
                    }
                } else if ceiling > points_to_beat
                    && promise > self.layers[usize::from(child.left)].threshold
                {
                    harvest.nodes.push(Node {
                        position: child.position,
                        hash: child.hash,
                        family: child.outlook.family,
                        points,
                        promise,
                        ceiling,
                        origin,
                        left: child.left,
                    });
                }
            }
        }
        harvest
    }

    /// Breaks ties without favoring any part of the board. With a salt it is up to 0.5% of the points.
    fn jitter(&self, hash: u64, ceiling: i32) -> f32 {
        let fraction = f32::from(mix(hash, self.salt) as u16) / 65536.0;
        fraction * if self.salt == 0 { 0.05 } else { 0.005 * ceiling as f32 }
    }

    fn moves_to(&self, mut origin: Origin) -> Vec<Move> {
        let mut moves = vec![origin.touched];
        while origin.parent > 0 {
            origin = self.trail[origin.parent as usize];
            moves.push(origin.touched);
        }
        moves.reverse();
        moves
    }
}

/// Plays to the end, each time taking the most promising of up to `most` moves.
/// Before each move, `go_on` is told how many children the last one was chosen from.
pub fn playout<Z: Puzzle>(
    puzzle: &Z,
    most: usize,
    cache: &mut OutlookCache,
    go_on: &dyn Fn(usize) -> bool,
) -> Option<Line> {
    let mut position = puzzle.start().position;
    let mut line = Line::default();
    let mut children = Vec::new();
    let mut choices = 0;
    while go_on(choices) {
        puzzle.expand(&position, most, cache, &mut children);
        choices = children.len();
        let promise = |child: &Child<_>| child.points as f32 + child.outlook.estimate;
        let Some(chosen) =
            children.drain(..).max_by(|one, other| promise(one).total_cmp(&promise(other)))
        else {
            return Some(line);
        };
        line.moves.push(chosen.touched);
        line.points += chosen.points;
        position = chosen.position;
    }
    None
}
