//! Tells how far a position has strayed from one game.

use super::bitboard::{Stored, column_word};
use super::plane::SIDE;
use crate::solver::puzzle::mix;

/// A game has a few hundred pairs, so few others share a slot with one of them.
const SLOTS: usize = 1 << 15;

/// The pairs of neighboring columns that occur in a game, by their hash.
///
/// Comparing pairs, and not whole positions, makes the order of the moves irrelevant.
#[derive(Clone)]
pub struct Guide {
    occurs: Box<[bool; SLOTS]>,
    cost_per_pair: f32,
}

impl Guide {
    pub fn new(positions: &[Stored], cost_per_pair: f32) -> Guide {
        let mut occurs = Box::new([false; SLOTS]);
        for position in positions {
            for col in 1..SIDE {
                occurs[slot(position, col)] = true;
            }
        }
        Guide { occurs, cost_per_pair }
    }

    /// The penalty, in points, for the pairs of columns that a position has and the game does not.
    #[inline(always)]
    pub fn cost(&self, position: &Stored) -> f32 {
        let strays = (1..SIDE).filter(|&col| !self.occurs[slot(position, col)]).count();
        self.cost_per_pair * strays as f32
    }
}

#[inline(always)]
fn slot(position: &Stored, col: usize) -> usize {
    mix(column_word(position, col - 1), column_word(position, col)) as usize % SLOTS
}

#[cfg(test)]
mod tests {
    use std::array;

    use super::*;

    #[test]
    fn a_position_pays_for_each_pair_that_no_position_of_the_game_has() {
        let start: Stored = array::from_fn(|_| array::from_fn(|col| col as u16 + 1));
        let changed_in = |cols: &[usize]| {
            let mut position = start;
            cols.iter().for_each(|&col| position[0][col] = 99);
            position
        };
        let guide = Guide::new(&[start, changed_in(&[3]), changed_in(&[3, 9])], 10.0);
        assert_eq!(guide.cost(&changed_in(&[3])), 0.0);
        assert_eq!(guide.cost(&changed_in(&[9])), 0.0, "the same moves in another order");
        assert_eq!(guide.cost(&changed_in(&[3, 6])), 20.0);
    }
}
