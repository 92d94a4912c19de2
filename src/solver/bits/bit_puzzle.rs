//! The `Puzzle` for a board of up to 16 × 16. It uses AVX2 where the processor has it.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::bitboard::Stored;
use super::guide::Guide;
use super::moves;
use super::network::{self, ColumnCache, Goal};
use super::plane::{Portable, SIDE};
use super::setup::{Cache, Setup};
use crate::base::random::Random;
use crate::games::same::{Cell, Rules, SameGame, Scoring, Symbol};
use crate::solver::puzzle::{Child, Choice, Move, Puzzle};
use crate::solver::solution::Solution;

/// The network was trained on narrow searches, so it underestimates what a wide one makes of the
/// two commonest colors. These fractions of their best possible scores are added to its estimate.
const OPTIMISM: [f32; 2] = [0.45, 0.2];
/// A search near one game picks its optimism at random from these ranges, which were tuned on dealt
/// boards.
const OPTIMISM_NEAR: [Range<f32>; 2] = [0.1..0.9, 0.0..0.45];
/// The range of the penalty for differing from that game, as a fraction of the game's points.
const COST_OF_STRAYING: Range<f32> = 0.009..0.03;

#[derive(Clone)]
pub struct BitPuzzle<'a> {
    pub(super) setup: Setup<'a>,
    #[cfg(target_arch = "x86_64")]
    avx2: Option<avx2::Detected>,
}

impl<'a> BitPuzzle<'a> {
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
        let has_bonus = settings.scoring.clearing_bonus() > 0;
        let setup = Setup {
            shape,
            settings,
            start,
            network: suits_the_network(game).then(|| &*network::FITTED),
            optimism: OPTIMISM,
            goal: if has_bonus { Goal::GroupsAndBonus } else { Goal::Groups },
            guide: None,
        };
        Some(BitPuzzle {
            setup,
            #[cfg(target_arch = "x86_64")]
            avx2: avx2::Detected::on_this_machine(),
        })
    }

    pub fn has_network(&self) -> bool {
        self.setup.network.is_some()
    }

    /// The same puzzle, but a position ranks lower the more it differs from the positions of
    /// `solution`. The penalty and the optimism are random, so that each search finds something
    /// new.
    pub fn near(&self, solution: &Solution, random: &mut Random) -> Self {
        let (mut positions, mut points, mut cache) = (vec![self.setup.start], 0, self.cache(1));
        for (step, &cell) in solution.moves.iter().enumerate() {
            let child =
                self.play(&positions[step], self.setup.shape.index(cell) as Move, &mut cache);
            positions.push(child.position);
            points += child.points;
        }
        let mut any = |Range { start, end }| start + (end - start) * random.fraction() as f32;
        let guide = Some(Guide::new(&positions, any(COST_OF_STRAYING) * points as f32));
        let optimism = OPTIMISM_NEAR.map(any);
        // Near a game that clears the board, another likely does too without giving up points for it.
        let goal = if solution.left == 0 { Goal::Groups } else { self.setup.goal };
        let mut near = self.clone();
        near.setup = Setup { guide, optimism, goal, ..self.setup };
        near
    }
}

/// Boards of very many colors are almost never cleared, and on those the heuristic plays better.
fn suits_the_network(game: &SameGame) -> bool {
    let settings = game.settings();
    let colors: HashSet<Symbol> =
        game.shape().cells().filter_map(|cell| game.symbol(cell)).collect();
    let has_few_colors = colors.len() < 8 || (colors.len() == 8 && game.left() <= 200);
    settings.rules == Rules::Classic && settings.scoring != Scoring::Count && has_few_colors
}

impl Puzzle for BitPuzzle<'_> {
    type Position = Stored;
    type Cache = Cache;

    fn cache(&self, slots: usize) -> Cache {
        let columns = if self.has_network() { slots } else { 1 };
        Cache { estimates: vec![(0, 0.0); Cache::ESTIMATES], columns: ColumnCache::new(columns) }
    }

    fn start(&self) -> Child<Stored> {
        moves::start::<Portable>(&self.setup)
    }

    fn choices(&self, position: &Stored, _: &mut Cache, choices: &mut Vec<Choice>) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.choices(&self.setup, position, choices);
        }
        moves::choices::<Portable>(&self.setup, position, choices);
    }

    fn play(&self, position: &Stored, touched: Move, cache: &mut Cache) -> Child<Stored> {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.play(&self.setup, position, touched, cache);
        }
        moves::play::<Portable>(&self.setup, position, touched, cache)
    }

    fn heap_bytes(&self) -> usize {
        0
    }

    fn time_per_child(&self) -> Duration {
        Duration::from_nanos(if self.has_network() { 3400 } else { 800 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;
    use crate::games::same::{Grid, Settings, Shape};
    use crate::solver::plain::PlainPuzzle;

    fn children_of<Z: Puzzle>(puzzle: &Z) -> Vec<(Choice, Child<Z::Position>)> {
        let (start, mut cache, mut choices) =
            (puzzle.start().position, puzzle.cache(1), Vec::new());
        puzzle.choices(&start, &mut cache, &mut choices);
        choices.sort_by_key(|choice| choice.touched);
        choices
            .into_iter()
            .map(|choice| (choice, puzzle.play(&start, choice.touched, &mut cache)))
            .collect()
    }

    /// Each move's cell, size and points, the pieces that it leaves, and whether it ends the game.
    fn summary<P>(children: &[(Choice, Child<P>)]) -> Vec<(Move, u16, i32, u16, bool)> {
        let of = |(choice, child): &(Choice, Child<P>)| {
            (choice.touched, choice.removed, child.points, child.left, child.outlook.is_over)
        };
        children.iter().map(of).collect()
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
                #[cfg(target_arch = "x86_64")]
                {
                    let portable = children_of(&BitPuzzle { avx2: None, ..puzzle });
                    assert_eq!(format!("{children:?}"), format!("{portable:?}"));
                }
                assert_eq!(summary(&children), summary(&children_of(&PlainPuzzle::new(&game))));
                assert_eq!(children.len(), game.groups().len());

                let (choice, chosen) = &children[random.below(children.len())];
                let touch = game.play(shape.cell(choice.touched.into())).unwrap();
                assert_eq!(
                    (chosen.position, i64::from(chosen.points)),
                    (BitPuzzle::new(&game).unwrap().setup.start, game.points_for(touch))
                );
                assert_eq!(chosen.outlook.is_over, game.is_over());
            }
        }
    }
}
