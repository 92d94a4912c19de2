//! A board of any size, with a byte for each cell.

use std::hash::BuildHasher;
use std::time::Duration;

use rustc_hash::FxBuildHasher;

use super::heuristic::{self, Census};
use super::puzzle::{Child, Move, OutlookCache, Puzzle, mix, points};
use crate::games::same::{Rules, SameGame, Settings, Shape, Symbol};

/// 0 for a blank, and otherwise 1 more than the symbol's index.
type Color = u8;
const BLANK: Color = 0;

pub struct PlainPuzzle {
    shape: Shape,
    settings: Settings,
    start: Box<[Color]>,
}

impl PlainPuzzle {
    pub fn new(game: &SameGame) -> Self {
        let color = |cell| game.symbol(cell).map_or(BLANK, |symbol| symbol.index() as Color + 1);
        PlainPuzzle {
            shape: game.shape(),
            settings: game.settings(),
            start: game.shape().cells().map(color).collect(),
        }
    }

    /// Calls `visit` with each pair of neighbors that have the same color.
    fn for_each_match(&self, cells: &[Color], mut visit: impl FnMut(usize, usize)) {
        const NONE: (Color, usize) = (BLANK, 0);
        let reaches_across = self.settings.rules == Rules::Linked;
        let mut above = vec![NONE; self.shape.cols];
        for (row, colors) in cells.chunks(self.shape.cols).enumerate() {
            let mut before = NONE;
            for ((&color, above), index) in
                colors.iter().zip(&mut above).zip(row * self.shape.cols..)
            {
                if color == BLANK && reaches_across {
                    continue;
                }
                for (other_color, other) in [before, *above] {
                    if color != BLANK && color == other_color {
                        visit(other, index);
                    }
                }
                (before, *above) = ((color, index), (color, index));
            }
        }
    }

    /// The first cell of each group that can be touched, and for each cell the next in its group.
    fn groups(&self, cells: &[Color]) -> (Vec<usize>, Vec<usize>) {
        // Union-find, with each group's cells also chained in a ring.
        let mut leader: Vec<usize> = (0..cells.len()).collect();
        let mut ring = leader.clone();
        self.for_each_match(cells, |one, other| {
            let [one, other] = [one, other].map(|mut cell| {
                while leader[cell] != cell {
                    leader[cell] = leader[leader[cell]];
                    cell = leader[cell];
                }
                cell
            });
            if one != other {
                leader[one.max(other)] = one.min(other);
                ring.swap(one, other);
            }
        });
        (
            (0..cells.len()).filter(|&cell| leader[cell] == cell && ring[cell] != cell).collect(),
            ring,
        )
    }

    /// Lets the pieces fall in the columns that are marked, and closes any that are empty.
    fn settle(&self, cells: &mut [Color], is_changed: &[bool]) {
        let Shape { rows, cols } = self.shape;
        for col in (0..cols).rev().filter(|&col| is_changed[col]) {
            let mut floor = rows;
            for row in (0..rows).rev() {
                let color = std::mem::take(&mut cells[row * cols + col]);
                if color != BLANK {
                    floor -= 1;
                    cells[floor * cols + col] = color;
                }
            }
            if floor == rows {
                cells.chunks_mut(cols).for_each(|row| row[col..].rotate_left(1));
            }
        }
    }

    fn child(&self, cells: Box<[Color]>, touched: usize, removed: u32) -> Child<Box<[Color]>> {
        let mut has_match = vec![false; cells.len()];
        self.for_each_match(&cells, |one, other| (has_match[one], has_match[other]) = (true, true));
        let mut colors = [Census::default(); 1 + Symbol::COUNT];
        for (&color, &has_match) in cells.iter().zip(&has_match) {
            colors[usize::from(color)].pieces += 1;
            colors[usize::from(color)].lone += u32::from(!has_match);
        }
        let left = cells.len() as u32 - colors[usize::from(BLANK)].pieces;
        let colors = colors.map(|color| Census::of(color.pieces, color.lone));
        Child {
            hash: mix(FxBuildHasher.hash_one(&cells), 0),
            position: cells,
            touched: touched as Move,
            left: left as u16,
            points: if removed > 0 { points(self.settings.scoring, removed, left) } else { 0 },
            outlook: heuristic::outlook(self.settings, &colors[1..]),
        }
    }
}

impl Puzzle for PlainPuzzle {
    type Position = Box<[Color]>;

    fn start(&self) -> Child<Self::Position> {
        self.child(self.start.clone(), 0, 0)
    }

    fn expand(
        &self,
        cells: &Self::Position,
        most: usize,
        _: &mut OutlookCache,
        children: &mut Vec<Child<Self::Position>>,
    ) {
        let (mut firsts, ring) = self.groups(cells);
        if firsts.len() > most {
            // A scattered sample, which spares the commonest color so that it can gather.
            let mut counts = [0; 1 + Symbol::COUNT];
            cells.iter().for_each(|&color| counts[usize::from(color)] += 1);
            let commonest = (1..counts.len()).max_by_key(|&color| counts[color]);
            let rank = |&first: &usize| {
                (Some(usize::from(cells[first])) == commonest, mix(first as u64, counts[0]))
            };
            firsts.select_nth_unstable_by_key(most, rank);
            firsts.truncate(most);
        }
        for first in firsts {
            let mut after = cells.clone();
            let mut is_changed = vec![false; self.shape.cols];
            let (mut cell, mut removed) = (first, 0);
            while after[cell] != BLANK {
                (after[cell], is_changed[cell % self.shape.cols]) = (BLANK, true);
                (cell, removed) = (ring[cell], removed + 1);
            }
            if self.settings.rules == Rules::Classic {
                self.settle(&mut after, &is_changed);
            }
            children.push(self.child(after, first, removed));
        }
    }

    fn heap_bytes(&self) -> usize {
        self.shape.area() + 32
    }

    fn time_per_child(&self) -> Duration {
        Duration::from_nanos(300 + 8 * self.shape.area() as u64)
    }
}
