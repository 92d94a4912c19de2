//! The best positions found so far that have one count of pieces left.

use std::cmp::Ordering;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::puzzle::{FAMILIES, Families, Move};

/// The penalty for having better nodes in the same family: one for the first family, and one for
/// each of the others. They are in points at a width of 1, and were tuned on dealt boards. A wider
/// beam has larger families, so its penalties are smaller.
const FIRST_FAMILY_COST: f32 = 200.0;
const OTHER_FAMILY_COST: f32 = 60.0;

#[derive(Clone, Debug)]
pub struct Node<P> {
    pub position: P,
    pub hash: u64,
    pub families: Option<Families>,
    /// The points so far, then those plus the estimate (the node's promise), then those plus the
    /// bound.
    pub points: i32,
    pub promise: f32,
    pub ceiling: i32,
    /// The promise that it lost for resembling better nodes.
    pub discount: f32,
    pub origin: Origin,
    pub left: u16,
}

/// The move that led to a node, and the node that it was made from, as an index in the trail.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub parent: u32,
    pub touched: Move,
}

pub struct Layer<P> {
    pub nodes: Vec<Node<P>>,
    /// A node with no more promise than this would not be kept.
    pub threshold: f32,
    /// Whether a position was dropped for lack of room, which rules out a proof.
    pub has_overflowed: bool,
}

impl<P: Clone + Eq> Layer<P> {
    pub fn new() -> Self {
        Layer { nodes: Vec::new(), threshold: f32::NEG_INFINITY, has_overflowed: false }
    }

    /// Adds a node. Pruning only when the layer is twice too full keeps this O(1) on average.
    #[inline]
    pub fn add(&mut self, node: Node<P>, width: usize) {
        if node.promise > self.threshold {
            if self.nodes.len() == self.nodes.capacity() {
                // Doubling could overshoot the memory limit.
                let room = (2 * width).saturating_sub(self.nodes.len());
                self.nodes.reserve_exact(self.nodes.len().max(4).min(room).max(1));
            }
            self.nodes.push(node);
            if self.nodes.len() >= 2 * width {
                self.prune(width);
            }
        }
    }

    /// Keeps the `width` most promising positions. Of two nodes with one position, the better
    /// stays.
    pub fn prune(&mut self, width: usize) {
        let mut ranks = self.distinct();
        if ranks.len() > width {
            self.discount_crowded_families(&mut ranks, width);
            let (_, first_dropped, _) = ranks.select_nth_unstable_by(width, best_first);
            self.threshold = self.threshold.max(first_dropped.0);
            self.has_overflowed = true;
            ranks.truncate(width);
        }
        let mut is_kept = vec![false; self.nodes.len()];
        for (rank, index) in ranks {
            let node = &mut self.nodes[index as usize];
            (is_kept[index as usize], node.discount) = (true, node.promise - rank);
        }
        let mut is_kept = is_kept.into_iter();
        self.nodes.retain(|_| is_kept.next() == Some(true));
    }

    /// Left alone, a beam fills with small variations of one idea, and if that fails, all fail.
    /// So each node loses promise for the better ones in its family.
    fn discount_crowded_families(&self, ranks: &mut [(f32, u32)], width: usize) {
        if self.nodes.iter().all(|node| node.families.is_none()) {
            return;
        }
        let scale = 1.0 / (width as f32).sqrt().sqrt();
        let size = (4 * ranks.len()).next_power_of_two().min(1 << 16);
        // For each kind of family, this counts the nodes that each family has had so far.
        let mut counts = vec![0_f32; FAMILIES * size];
        ranks.sort_unstable_by(best_first);
        for (promise, index) in ranks {
            let Some(families) = self.nodes[*index as usize].families else { continue };
            for (kind, name) in families.into_iter().enumerate() {
                let count = &mut counts[kind * size + (usize::from(name) & (size - 1))];
                let cost = if kind == 0 { FIRST_FAMILY_COST } else { OTHER_FAMILY_COST };
                *promise -= scale * cost * count.sqrt();
                *count += 1.0;
            }
        }
    }

    /// The promise and index of each distinct position.
    fn distinct(&self) -> Vec<(f32, u32)> {
        let mut ranks: Vec<(f32, u32)> = Vec::with_capacity(self.nodes.len());
        let mut rank_of_hash =
            FxHashMap::with_capacity_and_hasher(self.nodes.len(), Default::default());
        for (node, index) in self.nodes.iter().zip(0..) {
            match rank_of_hash.entry(node.hash) {
                Entry::Vacant(slot) => _ = slot.insert(ranks.len() as u32),
                Entry::Occupied(slot) => {
                    let rank = &mut ranks[*slot.get() as usize];
                    let twin = &self.nodes[rank.1 as usize];
                    if twin.position == node.position {
                        *rank =
                            if node.points > twin.points { (node.promise, index) } else { *rank };
                        continue;
                    }
                }
            }
            ranks.push((node.promise, index));
        }
        ranks
    }
}

fn best_first(one: &(f32, u32), other: &(f32, u32)) -> Ordering {
    other.0.total_cmp(&one.0).then(one.1.cmp(&other.1))
}
