//! What the search needs to know of a board, however that is stored.

use std::num::NonZeroU16;
use std::time::Duration;

use crate::games::same::Scoring;

/// A cell, by its index in reading order.
pub type Move = u16;

pub trait Puzzle: Sync {
    type Position: Clone + Eq + Send + Sync;

    /// The position to solve, as if a move had just led to it.
    fn start(&self) -> Child<Self::Position>;

    /// Adds the positions that are one move away. If there are more than `most`,
    /// and they are costly to make, it may add only that many.
    fn expand(
        &self,
        position: &Self::Position,
        most: usize,
        cache: &mut OutlookCache,
        children: &mut Vec<Child<Self::Position>>,
    );

    /// What a position takes on the heap.
    fn heap_bytes(&self) -> usize;

    /// About how long it takes to make and rank one child.
    fn time_per_child(&self) -> Duration;
}

#[derive(Clone, Debug)]
pub struct Child<P> {
    pub position: P,
    pub hash: u64,
    pub touched: Move,
    /// The pieces left, and what the move scored.
    pub left: u16,
    pub points: i32,
    pub outlook: Outlook,
}

/// The points still to be had from a position.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outlook {
    /// A guess, by which positions are ranked.
    pub estimate: f32,
    /// No way on scores more than this. Proofs rest on it.
    pub bound: i32,
    pub is_over: bool,
    /// Positions with the same prospects share a family, so that no one kind fills a layer.
    pub family: Option<NonZeroU16>,
}

impl Outlook {
    pub const OVER: Outlook = Outlook { estimate: 0.0, bound: 0, is_over: true, family: None };
}

#[inline(always)]
pub fn points(scoring: Scoring, removed: u32, left: u32) -> i32 {
    let bonus = if left == 0 { scoring.clearing_bonus() } else { 0 };
    (scoring.points(removed as usize) + bonus) as i32
}

/// Recent estimates by hash. Two moves in either order often reach the same position.
///
/// Only estimates are kept, so that a collision can mislead the ranking but never a proof.
pub struct OutlookCache(Vec<(u64, f32)>);

impl OutlookCache {
    pub fn new() -> Self {
        OutlookCache(vec![(0, 0.0); 1 << 14])
    }

    #[inline(always)]
    pub fn slot(&mut self, hash: u64) -> &mut (u64, f32) {
        let index = hash as usize & (self.0.len() - 1);
        &mut self.0[index]
    }
}

/// Scrambles two words into one, so that every bit of each affects the result.
#[inline(always)]
pub fn mix(one: u64, other: u64) -> u64 {
    let product =
        u128::from(one ^ 0x9E37_79B9_7F4A_7C15) * u128::from(other ^ 0xD6E8_FEB8_6659_FD93);
    product as u64 ^ (product >> 64) as u64
}
