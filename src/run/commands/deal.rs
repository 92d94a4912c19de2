//! The options of a `deal`, which `deal --again` repeats.

use crate::games::same::{Settings, Shape};

/// What kind of board to deal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Deal {
    pub shape: Shape,
    pub settings: Settings,
    pub is_solvable: bool,
}

impl Default for Deal {
    fn default() -> Self {
        Deal {
            shape: Shape { rows: 6, cols: 10 },
            settings: Settings::default(),
            is_solvable: false,
        }
    }
}
