//! What `moves.rs` and `judge.rs` need besides a position.

use super::bitboard::Stored;
use super::guide::Guide;
use super::network::{ColumnCache, Goal, Network};
use crate::games::same::{Settings, Shape};

/// Everything that stays the same throughout one search.
#[derive(Clone)]
pub struct Setup<'a> {
    pub shape: Shape,
    pub settings: Settings,
    pub start: Stored,
    /// The neural network, if it was trained for these settings.
    pub network: Option<&'a Network>,
    pub optimism: [f32; 2],
    pub goal: Goal,
    /// A game to stay near to.
    pub guide: Option<Guide>,
}

/// Recent estimates by hash. Two moves in either order often reach the same position.
///
/// Only estimates are kept, so that a collision can mislead the ranking but never a proof.
pub struct Cache {
    pub estimates: Vec<(u64, f32)>,
    pub columns: ColumnCache,
}

impl Cache {
    pub const ESTIMATES: usize = 1 << 12;
}
