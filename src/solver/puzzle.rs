//! What the search needs to know of a board, however that is stored.

use std::num::NonZeroU64;
use std::time::Duration;

use crate::games::same::Scoring;

/// A cell, by its index in reading order.
pub type Move = u16;

/// Moves from the start to the end of a game, and what they score.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub moves: Vec<Move>,
    pub points: i32,
}

pub trait Puzzle: Sync {
    type Position: Clone + Eq + Send + Sync;
    /// What a thread keeps from one position to the next.
    type Cache: Send;

    /// Makes a cache of about `slots` entries. `slots` is a power of two.
    fn cache(&self, slots: usize) -> Self::Cache;

    /// The position to solve, as if a move had just led to it.
    fn start(&self) -> Child<Self::Position>;

    /// Adds the moves of a position. This is quick, and `play` is not.
    fn choices(
        &self,
        position: &Self::Position,
        cache: &mut Self::Cache,
        choices: &mut Vec<Choice>,
    );

    /// Makes a move, and judges where it leads.
    fn play(
        &self,
        position: &Self::Position,
        touched: Move,
        cache: &mut Self::Cache,
    ) -> Child<Self::Position>;

    /// What a position takes on the heap.
    fn heap_bytes(&self) -> usize;

    /// About how long it takes to make and rank one child.
    fn time_per_child(&self) -> Duration;
}

/// A move that has not been made yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub touched: Move,
    pub removed: u16,
    pub gain: Gain,
}

/// What is known of a move's gain: its points, plus the change that it makes in the estimate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    /// So low that the move is the last of all to be tried.
    Poor,
    /// Moves with the same surroundings, which this is a hash of, gain about the same.
    Like(NonZeroU64),
}

impl Gain {
    /// The hash is never 0, so that 0 can stand for `Poor` and a `Gain` fits in one word.
    #[inline(always)]
    pub fn like(surroundings: u64) -> Gain {
        Gain::Like(NonZeroU64::new(surroundings).unwrap_or(NonZeroU64::MAX))
    }
}

#[derive(Clone, Debug)]
pub struct Child<P> {
    pub position: P,
    pub hash: u64,
    /// The pieces left, and what the move scored.
    pub left: u16,
    pub points: i32,
    pub outlook: Outlook,
}

/// What is known of the points that can still be scored from a position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// A guess, by which positions are ranked.
    pub estimate: f32,
    /// An upper bound. The proofs that a solution is optimal rely on it.
    pub bound: i32,
    pub is_over: bool,
    pub families: Option<Families>,
}

/// A family is a set of similar positions. Each position is in this many, and the beam avoids
/// filling a layer from one family.
pub type Families = [u16; FAMILIES];
pub const FAMILIES: usize = 5;

impl Outlook {
    pub const OVER: Outlook = Outlook { estimate: 0.0, bound: 0, is_over: true, families: None };
}

#[inline(always)]
pub fn points(scoring: Scoring, removed: u32, left: u32) -> i32 {
    let bonus = if left == 0 { scoring.clearing_bonus() } else { 0 };
    (scoring.points(removed as usize) + bonus) as i32
}

/// The size of a hash table for what a beam of this width has seen recently. It is a power of two.
pub fn table_size(pieces: usize, width: usize) -> usize {
    const SLOTS_PER_POSITION: usize = 96;
    const LARGEST: usize = 1 << 21;
    // A small board has few different positions, however much room there is for them.
    let wanted = (SLOTS_PER_POSITION * (width + 32)).min(pieces.saturating_pow(3) / 4);
    wanted.clamp(1, LARGEST).next_power_of_two()
}

/// Scrambles two words into one, so that every bit of each affects the result.
#[inline(always)]
pub fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x9E37_79B9_7F4A_7C15) * u128::from(other ^ 0xD6E8_FEB8_6659_FD93);
    product as u64 ^ (product >> 64) as u64
}
