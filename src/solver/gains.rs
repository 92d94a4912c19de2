//! Remembers what recent moves gained, by a hash of the cells around them.
//!
//! The positions of a beam differ in only a few places, so they share most of their moves. A move
//! that was bad in one position is likely to be bad in the others, and need not be made again to
//! find that out.

use std::num::NonZeroU64;

use super::puzzle::Gain;

/// With no more pieces than this, a move's surroundings are the whole board, so all are made.
pub const ENDGAME: u16 = 16;
/// A gain is forgotten when this many more pieces have gone, or a sixteenth of those left.
const MEMORY: u16 = 7;
const POOR_GAIN: f32 = -1e9;

/// A hash table in which a new entry overwrites the one that had its slot.
pub struct Gains(Vec<Entry>);

#[derive(Clone, Copy, Default)]
struct Entry {
    /// The high bits of the hash. The low bits chose the slot.
    check: u16,
    left: u16,
    gain: f32,
}

impl Gains {
    /// `slots` is a power of two.
    pub fn new(slots: usize) -> Self {
        Gains(vec![Entry::default(); slots])
    }

    /// What a move is likely to gain with `left` pieces on the board, if that is known.
    pub fn expected(&self, like: Gain, left: u16) -> Option<f32> {
        let Gain::Like(hash) = like else { return Some(POOR_GAIN) };
        let entry = self.0[self.slot(hash)];
        let is_fresh = entry.left.abs_diff(left) < MEMORY.max(left / 16);
        (entry.check == check_of(hash) && is_fresh).then_some(entry.gain)
    }

    pub fn record(&mut self, like: Gain, gain: f32, left: u16) {
        let Gain::Like(hash) = like else { return };
        let gain = self.expected(like, left).map_or(gain, |earlier| earlier.midpoint(gain));
        let slot = self.slot(hash);
        self.0[slot] = Entry { check: check_of(hash), left, gain };
    }

    fn slot(&self, hash: NonZeroU64) -> usize {
        hash.get() as usize & (self.0.len() - 1)
    }
}

fn check_of(hash: NonZeroU64) -> u16 {
    (hash.get() >> 48) as u16
}
