//! Deals a board that can be cleared.
//!
//! It plays a game on a board whose symbols are not yet decided. Each move picks a color for a
//! few neighboring pieces and rules that color out for the pieces around them, so that the same
//! touch on the finished board removes exactly those. If the board empties, all is decided.

use crate::base::random::Random;
use crate::games::same::{Cell, Grid, Rules, Settings, Shape, Side, Symbol};

/// A set of symbols, a bit for each.
type Colors = u16;

/// A board, and the touches that clear it. `None` for a single cell, or once told not to `go_on`.
pub fn deal_solvable(
    shape: Shape,
    settings: Settings,
    random: &mut Random,
    go_on: &dyn Fn() -> bool,
) -> Option<(Grid, Vec<Cell>)> {
    while shape.area() > 1 && go_on() {
        if let Some((grid, touches)) = Attempt::new(shape, settings).play(random)
            && (touches.len() > 1 || shape.area() < 4)
        {
            return Some((grid, touches));
        }
    }
    None
}

/// A piece is named by the index of the cell in which it starts.
struct Attempt {
    shape: Shape,
    settings: Settings,
    /// The piece that is now in each cell.
    cells: Vec<Option<usize>>,
    /// The cell that each piece is now in.
    places: Vec<Cell>,
    /// The colors that each piece may still turn out to have.
    possible: Vec<Colors>,
}

impl Attempt {
    fn new(shape: Shape, settings: Settings) -> Self {
        let possible = vec![(1 << settings.colors) - 1; shape.area()];
        Attempt {
            shape,
            settings,
            cells: (0..shape.area()).map(Some).collect(),
            places: shape.cells().collect(),
            possible,
        }
    }

    fn play(mut self, random: &mut Random) -> Option<(Grid, Vec<Cell>)> {
        let mut waiting: Vec<usize> = (0..self.shape.area()).collect();
        let mut touches = Vec::new();
        while !waiting.is_empty() {
            // The pieces with the fewest colors left go first, before they run out of partners.
            random.shuffle(&mut waiting);
            waiting.sort_by_key(|&piece| {
                self.possible[piece].count_ones().min(self.settings.colors as u32 - 1)
            });
            let (first, second) =
                waiting.iter().find_map(|&piece| Some((piece, self.partner(piece, random)?)))?;
            touches.push(self.places[first]);
            let group = self.decide_group(first, second, random);
            self.remove(&group);
            waiting.retain(|piece| !group.contains(piece));
        }
        let symbols = self
            .possible
            .iter()
            .map(|colors| Symbol::nth(colors.trailing_zeros() as usize))
            .collect();
        Some((Grid { shape: self.shape, symbols }, touches))
    }

    /// A neighbor that can have the same color. One that started far away hides the pair best.
    fn partner(&self, piece: usize, random: &mut Random) -> Option<usize> {
        let mut partners: Vec<usize> = self
            .neighbors(piece)
            .filter(|&other| self.possible[other] & self.possible[piece] != 0)
            .collect();
        random.shuffle(&mut partners);
        let started_adjacent = |other: usize| [1, self.shape.cols].contains(&piece.abs_diff(other));
        partners
            .into_iter()
            .min_by_key(|&other| (self.possible[other].count_ones() > 1, started_adjacent(other)))
    }

    fn decide_group(&mut self, first: usize, second: usize, random: &mut Random) -> Vec<usize> {
        let shared = self.possible[first] & self.possible[second];
        let choices: Vec<Colors> = (0..Symbol::COUNT)
            .map(|index| 1 << index)
            .filter(|color| shared & color != 0)
            .collect();
        let color = random.pick(&choices);
        let mut group = vec![first, second];
        let mut next = 0;
        while let Some(&member) = group.get(next) {
            next += 1;
            self.possible[member] = color;
            for other in self.neighbors(member).collect::<Vec<_>>() {
                if group.contains(&other) || self.possible[other] & color == 0 {
                    continue;
                }
                // The pair was no accident, so others join a little less often than by chance.
                let options = self.possible[other].count_ones() as usize;
                let would_be_stranded = self.neighbors(other).all(|beyond| group.contains(&beyond));
                if options == 1
                    || would_be_stranded
                    || random.below(options + (self.settings.colors - 2) / 2) == 0
                {
                    group.push(other);
                } else {
                    self.possible[other] &= !color;
                }
            }
        }
        group
    }

    fn neighbors(&self, piece: usize) -> impl Iterator<Item = usize> {
        Side::ALL.into_iter().filter_map(move |side| {
            let mut cell = self.places[piece];
            loop {
                cell = self.shape.beside(cell, side)?;
                let found = self.cells[self.shape.index(cell) as usize];
                if found.is_some() || self.settings.rules == Rules::Classic {
                    return found;
                }
            }
        })
    }

    fn remove(&mut self, group: &[usize]) {
        for &piece in group {
            self.cells[self.shape.index(self.places[piece]) as usize] = None;
        }
        if self.settings.rules == Rules::Linked {
            return;
        }
        let Shape { rows, cols } = self.shape;
        let mut to_col = 0;
        for col in 0..cols {
            let mut floor = rows;
            for row in (0..rows).rev() {
                if let Some(piece) = self.cells[row * cols + col].take() {
                    floor -= 1;
                    self.cells[floor * cols + to_col] = Some(piece);
                    self.places[piece] = Cell { row: floor, col: to_col };
                }
            }
            to_col += usize::from(floor < rows);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::same::SameGame;

    fn dealt(shape: Shape, colors: usize, rules: Rules, random: &mut Random) -> Grid {
        let settings = Settings { colors, rules, ..Settings::default() };
        let (grid, touches) = deal_solvable(shape, settings, random, &|| true).unwrap();
        let mut game = SameGame::new(grid.clone(), settings);
        assert!(
            touches.into_iter().all(|cell| game.play(cell).is_some()) && game.left() == 0,
            "{grid:?}"
        );
        grid
    }

    #[test]
    fn every_deal_can_be_cleared() {
        let mut random = Random::seeded(1);
        for (rows, cols) in (1..=15).flat_map(|rows| (2..=15).map(move |cols| (rows, cols))) {
            for rules in Rules::ALL {
                dealt(Shape { rows, cols }, 2 + random.below(8), rules, &mut random);
            }
        }
    }

    /// Stripes or blocks would show as too many equal neighbors, in one direction or both.
    #[test]
    fn deals_have_about_as_many_equal_neighbors_as_random_boards() {
        let (shape, mut random) = (Shape { rows: 15, cols: 15 }, Random::seeded(2));
        for (colors, rules) in
            [2, 3, 5, 9].into_iter().flat_map(|colors| Rules::ALL.map(|rules| (colors, rules)))
        {
            let grids: Vec<Grid> =
                (0..5).map(|_| dealt(shape, colors, rules, &mut random)).collect();
            for side in [Side::Right, Side::Down] {
                let pairs = || {
                    shape.cells().filter_map(|cell| {
                        Some(
                            [cell, shape.beside(cell, side)?]
                                .map(|cell| shape.index(cell) as usize),
                        )
                    })
                };
                let equal: usize = grids
                    .iter()
                    .map(|grid| {
                        pairs().filter(|&[a, b]| grid.symbols[a] == grid.symbols[b]).count()
                    })
                    .sum();
                let share = equal as f64 / (grids.len() * pairs().count()) as f64;
                println!("{colors} colors, {rules:?}, {side:?}: {share}");
                assert!(
                    (share - 1.0 / colors as f64).abs() < 0.1,
                    "{colors} colors, {rules:?}, {side:?}: {share}"
                );
            }
        }
    }
}
