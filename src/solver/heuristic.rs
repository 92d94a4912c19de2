//! The bound on a position's points, and an estimate that serves any board.

use super::puzzle::Outlook;
use crate::games::same::{Rules, Scoring, Settings};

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
    // These weights were tuned on dealt boards.
    let (commonest_share, other_share, lone_cost) = match (settings.scoring, settings.rules) {
        (Scoring::Count, _) => (1.0, 1.0, 0.5),
        (_, Rules::Linked) => (knob(0), knob(1), knob(2) * commonest as f32),
        (_, Rules::Classic) => (knob(0), knob(1), knob(2) * commonest as f32),
    };
    let commonest_points = (settings.scoring.points(commonest as usize) as f32).min(bound as f32);
    let estimate = commonest_share * commonest_points
        + other_share * (bound as f32 - commonest_points)
        - lone_cost * lone as f32;
    Outlook { estimate, bound, is_over: false }
}

pub fn knob(n: usize) -> f32 {
    static K: std::sync::LazyLock<Vec<f32>> = std::sync::LazyLock::new(|| {
        std::env::var("K")
            .unwrap_or("0.8 0.3 0.3".into())
            .split(' ')
            .map(|x| x.parse().unwrap())
            .collect()
    });
    K[n]
}
