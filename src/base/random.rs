//! Random numbers that a seed repeats on every platform and in every release.

use std::hash::{BuildHasher, RandomState};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A PCG generator. Ranges are reduced here, since libraries change how they do it.
#[derive(Clone, Debug)]
pub struct Random(Pcg32);

impl Random {
    pub fn seeded(seed: u64) -> Self {
        const STREAM: u64 = 2704;
        Random(Pcg32::new(seed, STREAM))
    }

    /// A generator that differs from run to run.
    pub fn unpredictable() -> Self {
        Random::seeded(RandomState::new().hash_one(0))
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        let widest = high.abs_diff(low);
        let mask = u64::MAX.checked_shr(widest.leading_zeros()).unwrap_or(0);
        // Drawing again, unlike taking a remainder, favors no number.
        loop {
            let offset = self.next_bits() & mask;
            if offset <= widest {
                return low.wrapping_add_unsigned(offset);
            }
        }
    }

    /// A number from 0 to `count - 1`.
    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count as i64 - 1) as usize
    }

    /// A number above 0, and at most 1.
    pub fn fraction(&mut self) -> f64 {
        self.between(1, 1_000_000) as f64 / 1e6
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    fn next_bits(&mut self) -> u64 {
        let high = u64::from(self.0.next_u32());
        let low = u64::from(self.0.next_u32());
        high << 32 | low
    }
}
