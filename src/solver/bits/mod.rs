//! Boards of up to 16 × 16 as planes of bits, so that one operation works on every cell.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
mod board;
mod features;
#[cfg(test)]
mod fit;
mod moves;
mod network;
mod plane;

use std::time::Duration;

use super::puzzle::{Child, OutlookCache, Puzzle};
use crate::games::same::{Cell, Rules, SameGame, Scoring, Settings, Shape};
use board::Stored;
use network::Network;
use plane::{Portable, SIDE};

#[derive(Clone)]
pub struct BitPuzzle<'a> {
    shape: Shape,
    settings: Settings,
    start: Stored,
    /// The fitted evaluation, where there is one for these settings.
    network: Option<&'a Network>,
    /// The network has learned what narrow play achieves. A wide search gathers the commonest
    /// color better, so this share of that color's worth is added.
    optimism: f32,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Detected>,
}

impl BitPuzzle<'static> {
    /// `None` if the board is too large.
    pub fn new(game: &SameGame) -> Option<Self> {
        let (shape, settings) = (game.shape(), game.settings());
        if shape.rows.max(shape.cols) > SIDE {
            return None;
        }
        let mut start = Stored::default();
        for cell @ Cell { row, col } in shape.cells() {
            let code = game.symbol(cell).map_or(0, |symbol| symbol.index() + 1);
            for (bit, plane) in start.iter_mut().enumerate() {
                plane[col] |= ((code >> bit & 1) as u16) << (shape.rows - 1 - row);
            }
        }
        let network = match (settings.rules, settings.scoring) {
            (Rules::Linked, _) | (_, Scoring::Count) => None,
            (Rules::Classic, Scoring::Standard) => Some(&*network::STANDARD),
            (Rules::Classic, Scoring::Square1 | Scoring::Square2) => Some(&*network::SQUARE),
        };
        Some(BitPuzzle {
            shape,
            settings,
            start,
            network,
            optimism: 0.25,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Detected::on_this_machine(),
        })
    }
}

impl BitPuzzle<'_> {
    /// The same puzzle, with its positions ranked as if clearing the board scored nothing.
    pub fn blind_to_the_bonus(&self) -> Self {
        BitPuzzle { network: Some(&network::SQUARE), ..self.clone() }
    }
}

impl Puzzle for BitPuzzle<'_> {
    type Position = Stored;

    fn start(&self) -> Child<Stored> {
        moves::start::<Portable>(self)
    }

    fn expand(
        &self,
        position: &Stored,
        _: usize,
        cache: &mut OutlookCache,
        children: &mut Vec<Child<Stored>>,
    ) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.expand(self, position, cache, children);
        }
        moves::expand::<Portable>(self, position, cache, children);
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn time_per_child(&self) -> Duration {
        Duration::from_nanos(if self.network.is_some() { 600 } else { 300 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::same::Grid;
    use crate::random::Random;
    use crate::solver::plain::PlainPuzzle;

    /// Each move's points, the pieces that it leaves, and whether it ends the game.
    fn summary<P>(children: &[Child<P>]) -> Vec<(i32, u16, bool)> {
        let mut summary: Vec<_> = children
            .iter()
            .map(|child| (child.points, child.left, child.outlook.is_over))
            .collect();
        summary.sort();
        summary
    }

    fn children_of<Z: Puzzle>(puzzle: &Z) -> Vec<Child<Z::Position>> {
        let mut children = Vec::new();
        puzzle.expand(
            &puzzle.start().position,
            usize::MAX,
            &mut OutlookCache::new(),
            &mut children,
        );
        children
    }

    #[test]
    fn the_vector_portable_and_plain_boards_agree_with_the_real_game() {
        let mut random = Random::seeded(1);
        for round in 0..32 {
            let shape = if round < 4 {
                Shape { rows: 16, cols: 16 }
            } else {
                Shape { rows: 1 + random.below(16), cols: 1 + random.below(16) }
            };
            let settings = Settings {
                colors: 2 + random.below(8),
                rules: Rules::ALL[round % 2],
                scoring: random.pick(&Scoring::ALL),
            };
            let mut game =
                SameGame::new(Grid::dealt(shape, settings.colors, &mut random), settings);
            while !game.is_over() {
                let puzzle = BitPuzzle::new(&game).unwrap();
                let children = children_of(&puzzle);
                let mut portable = Vec::new();
                moves::expand::<Portable>(
                    &puzzle,
                    &puzzle.start,
                    &mut OutlookCache::new(),
                    &mut portable,
                );
                assert_eq!(format!("{children:?}"), format!("{portable:?}"));
                assert_eq!(summary(&children), summary(&children_of(&PlainPuzzle::new(&game))));
                assert_eq!(children.len(), game.groups().len());

                let chosen = &children[random.below(children.len())];
                let touch = game.play(shape.cell(chosen.touched.into())).unwrap();
                assert_eq!(
                    (chosen.position, i64::from(chosen.points)),
                    (BitPuzzle::new(&game).unwrap().start, game.points_for(touch))
                );
                assert_eq!(chosen.outlook.is_over, game.is_over());
            }
        }
    }
}
