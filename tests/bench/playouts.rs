//! The solver's yardstick: random games that save the commonest color for last, the best of many.
//!
//! It shares no code with the solver.

use std::time::{Duration, Instant};

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub const BLANK: u8 = b' ';
/// Random cells that are tried for a move, before the whole board is searched for one.
const GUESSES: usize = 100;

#[derive(Clone)]
pub struct Board {
    /// Row by row, from the top.
    pub cells: Vec<u8>,
    pub cols: usize,
    pub is_linked: bool,
    pub scoring: String,
}

impl Board {
    /// The score and the moves of the best game that is played in the time.
    pub fn best_playout(&self, time: Duration) -> (i64, Vec<usize>) {
        let count = |color: &&u8| self.cells.iter().filter(|cell| cell == color).count();
        let saved =
            self.cells.iter().max_by_key(count).copied().filter(|_| self.scoring != "count");
        let (start, mut random) = (Instant::now(), Pcg32::new(1, 1));
        let mut best = (-1, Vec::new());
        while start.elapsed() < time {
            let (mut board, mut score, mut moves) = (self.clone(), 0, Vec::new());
            while let Some(cell) =
                board.pick(saved, &mut random).or_else(|| board.pick(None, &mut random))
            {
                moves.push(cell);
                let size = board.remove_group(cell);
                score += match self.scoring.as_str() {
                    "count" => size,
                    "square1" => (size - 1).pow(2),
                    _ => (size - 2).pow(2),
                };
            }
            if self.scoring == "standard" && board.cells.iter().all(|&cell| cell == BLANK) {
                score += 1000;
            }
            if score > best.0 {
                best = (score, moves);
            }
        }
        best
    }

    fn pick(&self, saved: Option<u8>, random: &mut Pcg32) -> Option<usize> {
        let area = self.cells.len();
        let mut any = || (random.next_u32() as usize * area) >> 32;
        let start = any();
        let guesses = (0..GUESSES).map(|_| any());
        guesses.chain(start..area).chain(0..start).find(|&cell| {
            let color = self.cells[cell];
            color != BLANK
                && Some(color) != saved
                && self.neighbors(cell).any(|other| self.cells[other] == color)
        })
    }

    fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (rows, cols) = (self.cells.len() / self.cols, self.cols);
        let (row, col) = (cell / cols, cell % cols);
        let ways = [
            (-1, col),
            (1, cols - 1 - col),
            (-(cols as isize), row),
            (cols as isize, rows - 1 - row),
        ];
        ways.into_iter().filter_map(move |(step, room)| {
            (1..=room as isize)
                .map(|distance| cell.wrapping_add_signed(step * distance))
                .find(|&other| !self.is_linked || self.cells[other] != BLANK)
        })
    }

    fn remove_group(&mut self, first: usize) -> i64 {
        let (mut group, color, mut next) = (vec![first], self.cells[first], 0);
        // Not blank yet, since under linked rules that would let the others see through it.
        self.cells[first] = 0;
        while let Some(&cell) = group.get(next) {
            let found = group.len();
            group.extend(self.neighbors(cell).filter(|&other| self.cells[other] == color));
            group[found..].iter().for_each(|&other| self.cells[other] = 0);
            next += 1;
        }
        group.iter().for_each(|&cell| self.cells[cell] = BLANK);
        if !self.is_linked {
            let columns = group.iter().map(|cell| cell % self.cols);
            let (left, right) = (columns.clone().min().unwrap(), columns.max().unwrap());
            (left..=right).rev().for_each(|col| self.settle(col));
        }
        group.len() as i64
    }

    fn settle(&mut self, col: usize) {
        let (rows, cols) = (self.cells.len() / self.cols, self.cols);
        let mut floor = rows;
        for row in (0..rows).rev() {
            let color = std::mem::replace(&mut self.cells[row * cols + col], BLANK);
            if color != BLANK {
                floor -= 1;
                self.cells[floor * cols + col] = color;
            }
        }
        if floor == rows {
            self.cells.chunks_mut(cols).for_each(|row| row[col..].rotate_left(1));
        }
    }
}
