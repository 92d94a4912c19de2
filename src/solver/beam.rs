//! One pass of beam search.
//!
//! Positions are grouped in layers by the pieces that they have left. Every move lowers that
//! count, so when a layer's turn comes, every way into it has been seen, and each position is
//! expanded once. A pass in which no layer overflows is therefore an exact search.
//!
//! Once a layer has overflowed, a move whose gain can be guessed is not made at once. It waits for
//! the turn of the layer that it leads to, and is made only if it is then among the best.

use std::collections::VecDeque;
use std::sync::{Mutex, PoisonError};

use super::gains::{ENDGAME, Gains};
use super::layer::{Layer, Node, Origin};
use super::puzzle::{Choice, Gain, Line, Move, Puzzle, mix, table_size};
use super::threads;

/// The next this many layers have room for the whole width. Few moves reach further.
const NEAR_LAYERS: usize = 24;
const FAR_SHARE: usize = 16;
/// A later layer has room for at least this many nodes, so that small boards are searched in full.
const FAR_MINIMUM: usize = 64;
/// A move may wait if it removes no more than this. Its parent has to be kept for that long.
const REACH: usize = 10;
/// The waiting moves that are made, as a share of the width. The rest is for those made at once.
const PLANNED_SHARE: f32 = 0.8;
/// How many times the width a layer may have in waiting moves.
const PLAN_ROOM: usize = 8;
/// The most that the children of one batch of nodes may take.
const BATCH_BYTES: usize = 8 << 20;
const LARGEST_BATCH: usize = 128;
/// What a slot of the gains and one of a cache take together, at most.
const SLOT_BYTES: usize = 80;

pub struct Beam<'a, Z: Puzzle> {
    puzzle: &'a Z,
    /// One for each thread.
    caches: Vec<Mutex<Z::Cache>>,
    /// This adds noise to the ranking, so that a second pass of the same width finds something
    /// else.
    salt: u64,
    layers: Vec<Layer<Z::Position>>,
    /// For each layer, the moves into it that are not made yet.
    waiting: Vec<Vec<Plan>>,
    /// The origin of each node that has been expanded, for reading a line backward.
    trail: Vec<Origin>,
    /// The last layers that were expanded, latest first, each with where it starts in the trail.
    expanded: VecDeque<(usize, Vec<Node<Z::Position>>)>,
    gains: Gains,
    has_overflowed: bool,
    batch_size: usize,
}

/// A move from a node, and a guess at the promise of where it leads.
#[derive(Clone, Copy)]
struct Plan {
    parent: u32,
    choice: Choice,
    promise: f32,
}

/// What was done for one layer.
#[derive(Clone, Copy, Default)]
pub struct Work {
    pub expanded: usize,
    /// The moves that were found, and those that were made.
    pub found: usize,
    pub made: usize,
}

/// What one thread produced from its share of a batch.
struct Harvest<P> {
    nodes: Vec<Node<P>>,
    plans: Vec<Plan>,
    /// What each move that was made has gained.
    gains: Vec<(Gain, f32)>,
    /// The best way to end the game that was met, and its points.
    ending: Option<(i32, Origin)>,
    found: usize,
}

/// What a thread has at hand for its share of a batch.
struct Worker<'a, Z: Puzzle> {
    cache: &'a mut Z::Cache,
    choices: Vec<Choice>,
    points_to_beat: i32,
    harvest: Harvest<Z::Position>,
}

/// The widest pass that stays within `bytes` of memory.
pub fn widest<Z: Puzzle>(puzzle: &Z, bytes: usize) -> usize {
    let layers = usize::from(puzzle.start().left).max(1);
    let (near, far) = (layers.min(NEAR_LAYERS + 1), layers.saturating_sub(NEAR_LAYERS));
    let node_bytes = size_of::<Node<Z::Position>>() + puzzle.heap_bytes();
    // A layer is pruned when it has twice its room, and a list may have twice the space it uses.
    let nodes = 2 * (near + far.div_ceil(FAR_SHARE)) + layers.min(REACH);
    let plans = 2 * PLAN_ROOM * layers.min(REACH);
    let bytes_per_width =
        nodes * node_bytes + plans * size_of::<Plan>() + 2 * layers * size_of::<Origin>();
    // The rest is for a batch's children, for pruning, and for what the allocator holds on to.
    let usable = bytes / 4 * 3;
    let far_floor_bytes = 2 * far * FAR_MINIMUM * node_bytes;
    let table_bytes = table_size(layers, usable / bytes_per_width) * SLOT_BYTES;
    (usable.saturating_sub(far_floor_bytes + table_bytes) / bytes_per_width).max(FAR_MINIMUM)
}

impl<'a, Z: Puzzle> Beam<'a, Z> {
    /// `width` is about what the layers will be given.
    pub fn new(puzzle: &'a Z, width: usize, salt: u64) -> Self {
        let start = puzzle.start();
        let pieces = usize::from(start.left);
        let mut layers: Vec<_> = (0..=pieces).map(|_| Layer::new()).collect();
        let root = Node {
            position: start.position,
            hash: start.hash,
            families: None,
            points: 0,
            promise: 0.0,
            ceiling: start.outlook.bound,
            discount: 0.0,
            origin: Origin { parent: 0, touched: 0 },
            left: start.left,
        };
        layers[pieces].add(root, 1);
        let bytes_per_parent =
            (pieces / 3 + 1) * (size_of::<Node<Z::Position>>() + puzzle.heap_bytes());
        let slots = table_size(pieces, width);
        let cache =
            |_| Mutex::new(puzzle.cache((slots / threads::count().next_power_of_two()).max(1)));
        Beam {
            puzzle,
            caches: (0..threads::count()).map(cache).collect(),
            salt,
            layers,
            waiting: vec![Vec::new(); pieces + 1],
            trail: Vec::new(),
            expanded: VecDeque::new(),
            gains: Gains::new(slots),
            has_overflowed: false,
            batch_size: (BATCH_BYTES / bytes_per_parent).clamp(2, LARGEST_BATCH),
        }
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
    /// Returns `None` if told not to `go_on`.
    pub fn advance(
        &mut self,
        width: usize,
        best: &mut Line,
        go_on: &dyn Fn(&Line) -> bool,
    ) -> Option<Work> {
        let mut work = Work::default();
        let mut plans = self.waiting.pop()?;
        keep_the_best(&mut plans, width);
        // The moves of one parent come together, since they have much in common in the caches.
        plans.sort_unstable_by_key(|plan| (plan.parent, plan.choice.touched));
        // The batches do not depend on the number of threads, so neither does the answer.
        for batch in plans.chunks(8 * self.batch_size) {
            if !go_on(best) {
                return None;
            }
            let harvests = self.share_out(batch, best, |plan, _, worker| {
                let (first, parents) = &self.expanded[usize::from(plan.choice.removed) - 1];
                let parent = &parents[plan.parent as usize - first];
                self.make(plan.choice, parent, plan.parent, worker);
            });
            self.gather(harvests, width, best, &mut work);
        }

        let mut layer = self.layers.pop()?;
        layer.nodes.retain(|node| node.ceiling > best.points);
        layer.prune(width);
        self.has_overflowed |= layer.has_overflowed;
        let first_of_layer = self.trail.len();
        // A batch knows only the gains of those before it, so even a narrow layer has several.
        for batch in layer.nodes.chunks(self.batch_size.min(width / 16 + 2)) {
            if !go_on(best) {
                // The layer is gone with nodes unexpanded, so the pass must not count as exhaustive.
                self.has_overflowed = true;
                return None;
            }
            let first = self.trail.len();
            self.trail.extend(batch.iter().map(|node| node.origin));
            let harvests = self.share_out(batch, best, |node, index, worker| {
                self.expand(node, (first + index) as u32, worker);
            });
            self.gather(harvests, width, best, &mut work);
        }
        work.expanded = layer.nodes.len();
        layer.nodes.shrink_to_fit();
        self.expanded.push_front((first_of_layer, layer.nodes));
        self.expanded.truncate(REACH);
        Some(work)
    }

    /// Has the threads do `job` for each item of a batch, which is given with its index.
    fn share_out<T: Sync>(
        &self,
        batch: &[T],
        best: &Line,
        job: impl Fn(&T, usize, &mut Worker<Z>) + Send + Sync,
    ) -> Vec<Harvest<Z::Position>> {
        let share = batch.len().div_ceil(2 * threads::count() - 1);
        threads::map_chunks(batch, share, |(number, items)| {
            let cache = &self.caches[threads::index() % self.caches.len()];
            let mut worker = Worker {
                cache: &mut *cache.lock().unwrap_or_else(PoisonError::into_inner),
                choices: Vec::new(),
                points_to_beat: best.points,
                harvest: Harvest {
                    nodes: Vec::new(),
                    plans: Vec::new(),
                    gains: Vec::new(),
                    ending: None,
                    found: 0,
                },
            };
            for (item, index) in items.iter().zip(number * share..) {
                job(item, index, &mut worker);
            }
            worker.harvest
        })
    }

    fn gather(
        &mut self,
        harvests: Vec<Harvest<Z::Position>>,
        width: usize,
        best: &mut Line,
        work: &mut Work,
    ) {
        let now = self.waiting.len();
        let far_room = (width / FAR_SHARE).max(FAR_MINIMUM.min(width));
        for harvest in harvests {
            work.found += harvest.found;
            work.made += harvest.gains.len();
            if let Some((points, origin)) = harvest.ending
                && points > best.points
            {
                *best = Line { moves: self.moves_to(origin), points };
            }
            for node in harvest.nodes {
                let left = usize::from(node.left);
                let room = if left + NEAR_LAYERS < now { far_room } else { width };
                self.layers[left].add(node, room);
            }
            for plan in harvest.plans {
                let plans = &mut self.waiting[now - usize::from(plan.choice.removed)];
                plans.push(plan);
                if plans.len() >= PLAN_ROOM * (width + 4) {
                    keep_the_best(plans, width + width / 2);
                }
            }
            // The start has no estimate, so the gains of its moves are unknown.
            if self.trail.len() > 1 {
                for (like, gain) in harvest.gains {
                    self.gains.record(like, gain, now as u16);
                }
            }
        }
    }

    /// Makes or plans each move of the node that has this `index` in the trail.
    fn expand(&self, node: &Node<Z::Position>, index: u32, worker: &mut Worker<Z>) {
        self.puzzle.choices(&node.position, worker.cache, &mut worker.choices);
        worker.harvest.found += worker.choices.len();
        let may_guess = self.has_overflowed && node.left > ENDGAME;
        while let Some(choice) = worker.choices.pop() {
            match self.gains.expected(choice.gain, node.left) {
                Some(gain) if may_guess && usize::from(choice.removed) <= REACH => {
                    let promise = node.promise - node.discount + gain;
                    worker.harvest.plans.push(Plan { parent: index, choice, promise });
                }
                _ => self.make(choice, node, index, worker),
            }
        }
    }

    fn make(&self, choice: Choice, parent: &Node<Z::Position>, index: u32, worker: &mut Worker<Z>) {
        let child = self.puzzle.play(&parent.position, choice.touched, worker.cache);
        let origin = Origin { parent: index, touched: choice.touched };
        let points = parent.points + child.points;
        let ceiling = points + child.outlook.bound;
        let promise = points as f32 + child.outlook.estimate + self.jitter(child.hash, ceiling);
        let harvest = &mut worker.harvest;
        harvest.gains.push((choice.gain, promise - parent.promise));
        if child.outlook.is_over {
            if harvest.ending.is_none_or(|(best, _)| points > best) {
                harvest.ending = Some((points, origin));
            }
        } else if ceiling > worker.points_to_beat
            && promise > self.layers[usize::from(child.left)].threshold
        {
            harvest.nodes.push(Node {
                position: child.position,
                hash: child.hash,
                families: child.outlook.families,
                points,
                promise,
                ceiling,
                discount: 0.0,
                origin,
                left: child.left,
            });
        }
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

/// Keeps as many as a layer of this width would make.
fn keep_the_best(plans: &mut Vec<Plan>, width: usize) {
    let most = (PLANNED_SHARE * width as f32) as usize + 4;
    if plans.len() > most {
        plans.select_nth_unstable_by(most, |one, other| other.promise.total_cmp(&one.promise));
        plans.truncate(most);
    }
}
