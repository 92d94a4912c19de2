//! The bound on a position's points, and an estimate that serves any board.

use super::puzzle::Outlook;
use crate::games::same::{Scoring, Settings};

/// The pieces of one color.
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub pieces: u32,
    /// Those that have no equal neighbor now.
    pub lone: u32,
    /// Those that can never have one.
    pub doomed: u32,
}

impl Census {
    /// Under any rules, the last piece of a color is doomed.
    #[inline(always)]
    pub fn of(pieces: u32, lone: u32) -> Census {
        Census { pieces, lone, doomed: u32::from(pieces == 1) }
    }
}

/// At best each color goes in a single group, since no scoring rewards splitting one.
#[inline(always)]
pub fn bound(scoring: Scoring, colors: impl Iterator<Item = Census>) -> i32 {
    let mut points = 0;
    let mut may_clear = true;
    for color in colors {
        let removable = color.pieces - color.doomed;
        points += if removable >= 2 { scoring.points(removable as usize) } else { 0 };
        may_clear &= color.doomed == 0;
    }
    (points + if may_clear { scoring.clearing_bonus() } else { 0 }) as i32
}

#[inline(always)]
pub fn outlook(settings: Settings, colors: &[Census]) -> Outlook {
    let lone: u32 = colors.iter().map(|color| color.lone).sum();
    if lone == colors.iter().map(|color| color.pieces).sum::<u32>() {
        return Outlook::OVER;
    }
    let bound = bound(settings.scoring, colors.iter().copied());
    let commonest = colors.iter().map(|color| color.pieces).max().unwrap_or(0);
    // Under the squares, the commonest color counts in full, the others in part, and a lone piece
    // costs more the larger that color is. These weights were tuned on dealt boards.
    let (other_share, lone_cost) = match settings.scoring {
        Scoring::Count => (1.0, 0.5),
        _ => (0.3, 0.3 * commonest as f32),
    };
    let commonest_points = (settings.scoring.points(commonest as usize) as f32).min(bound as f32);
    let estimate = commonest_points + other_share * (bound as f32 - commonest_points)
        - lone_cost * lone as f32;
    Outlook { estimate, bound, is_over: false, family: None }
}
