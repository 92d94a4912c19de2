//! Turns any order of the pieces into a whole game under linked rules.
//!
//! The pieces are released one by one, and a group goes as soon as all of its pieces are released.
//! So one late piece holds its group back, and lets it grow.

use crate::games::same::{SameGame, Scoring, Side};
use crate::solver::puzzle::{Line, Move, points};

/// The color of a blank, and of the edge.
const NONE: u8 = u8::MAX;

#[derive(Clone, Copy)]
struct Piece {
    /// The neighbor on each side. Beyond the board is the edge, which comes after the last cell.
    links: [Move; 4],
    color: u8,
    is_released: bool,
}

pub struct Replay {
    scoring: Scoring,
    start: Vec<Piece>,
    pieces: Vec<Piece>,
    left: u32,
    group: Vec<Move>,
    /// Released pieces that may have a group to go with.
    to_try: Vec<Move>,
    line: Line,
}

impl Replay {
    pub fn new(game: &SameGame) -> Self {
        let shape = game.shape();
        let edge = shape.area() as Move;
        let piece_at = |cell| Piece {
            links: Side::ALL.map(|side| {
                game.neighbor(cell, side).map_or(edge, |other| shape.index(other) as Move)
            }),
            color: game.symbol(cell).map_or(NONE, |symbol| symbol.index() as u8),
            is_released: false,
        };
        let mut start: Vec<Piece> = shape.cells().map(piece_at).collect();
        start.push(Piece { links: [edge; 4], color: NONE, is_released: false });
        Replay {
            scoring: game.settings().scoring,
            pieces: start.clone(),
            start,
            left: 0,
            group: Vec::new(),
            to_try: Vec::new(),
            line: Line::default(),
        }
    }

    /// `order` has each piece of the game once.
    pub fn play(&mut self, order: &[Move]) -> &Line {
        self.pieces.copy_from_slice(&self.start);
        self.left = order.len() as u32;
        self.line.moves.clear();
        self.line.points = 0;
        for &released in order {
            self.pieces[usize::from(released)].is_released = true;
            self.to_try.push(released);
            while let Some(first) = self.to_try.pop() {
                if self.may_go(first) && self.take_group(first) {
                    self.unlink_group();
                    self.left -= self.group.len() as u32;
                    self.line.moves.push(first);
                    self.line.points += points(self.scoring, self.group.len() as u32, self.left);
                }
            }
        }
        &self.line
    }

    /// A quick first test: the piece has equal neighbors, and they are all released.
    fn may_go(&self, index: Move) -> bool {
        let piece = self.pieces[usize::from(index)];
        let (mut has_equal, mut is_held) = (false, false);
        for link in piece.links {
            let other = self.pieces[usize::from(link)];
            // `&` has no branch to mispredict, where `&&` has.
            has_equal |= other.color == piece.color;
            is_held |= (other.color == piece.color) & !other.is_released;
        }
        has_equal & !is_held & (piece.color != NONE)
    }

    /// Blanks the group of a piece, unless part of it is not released yet.
    fn take_group(&mut self, first: Move) -> bool {
        let Replay { pieces, group, .. } = self;
        let color = std::mem::replace(&mut pieces[usize::from(first)].color, NONE);
        group.clear();
        group.push(first);
        let mut next = 0;
        while let Some(&index) = group.get(next) {
            let piece = pieces[usize::from(index)];
            if !piece.is_released {
                group.iter().for_each(|&index| pieces[usize::from(index)].color = color);
                return false;
            }
            for link in piece.links {
                if pieces[usize::from(link)].color == color {
                    pieces[usize::from(link)].color = NONE;
                    group.push(link);
                }
            }
            next += 1;
        }
        true
    }

    fn unlink_group(&mut self) {
        for &index in &self.group {
            let links = self.pieces[usize::from(index)].links;
            for (back, forth) in Side::LISTS {
                let (before, after) = (links[back as usize], links[forth as usize]);
                self.pieces[usize::from(before)].links[forth as usize] = after;
                self.pieces[usize::from(after)].links[back as usize] = before;
                let [one, other] = [before, after].map(|index| self.pieces[usize::from(index)]);
                if (one.color == other.color) & (one.color != NONE) & one.is_released {
                    self.to_try.push(before);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;
    use crate::games::same::{Grid, Rules, Settings, Shape};

    #[test]
    fn any_order_gives_a_whole_game_that_the_real_game_scores_the_same() {
        let mut random = Random::seeded(1);
        for _ in 0..300 {
            let shape = Shape { rows: 1 + random.below(12), cols: 1 + random.below(12) };
            let (colors, scoring) = (2 + random.below(8), random.pick(&Scoring::ALL));
            let settings = Settings { colors, rules: Rules::Linked, scoring };
            let mut game = SameGame::new(Grid::dealt(shape, colors, &mut random), settings);
            for _ in 0..random.below(5) {
                game.play(shape.cell(random.below(shape.area()) as u32));
            }
            let pieces = shape.cells().filter(|&cell| game.symbol(cell).is_some());
            let mut order: Vec<Move> = pieces.map(|cell| shape.index(cell) as Move).collect();
            random.shuffle(&mut order);

            let line = Replay::new(&game).play(&order).clone();
            let expected = game.score() + i64::from(line.points);
            assert!(line.moves.iter().all(|&index| game.play(shape.cell(index.into())).is_some()));
            assert_eq!((game.score(), game.is_over()), (expected, true));
        }
    }
}
