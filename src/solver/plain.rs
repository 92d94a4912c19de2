//! A board of any size, with a byte for each cell.
//!
//! A move changes a small part of a large board, so only that part is counted again.

use std::hash::BuildHasher;
use std::ops::Range;
use std::time::Duration;

use rustc_hash::FxBuildHasher;

use super::heuristic::{self, Census};
use super::puzzle::{Child, Choice, Gain, Move, Puzzle, mix, points};
use crate::games::same::{Cell, Rules, SameGame, Settings, Shape, Symbol};

/// A symbol's index, or one of these two.
type Color = u8;
const BLANK: Color = Symbol::COUNT as Color;
const WALL: Color = BLANK + 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// Column by column from the floor up, with walls all around, so that no step leaves the board.
    cells: Box<[Color]>,
    census: [Census; Symbol::COUNT],
}

pub struct PlainPuzzle {
    shape: Shape,
    settings: Settings,
    /// How far it is in `cells` to the next column: the rows, and one wall.
    stride: usize,
    start: Position,
}

/// Room to work in, kept so that it is not allocated for every move.
#[derive(Default)]
pub struct Scratch {
    is_seen: Vec<bool>,
    group: Vec<usize>,
    /// The pieces and walls next to the group. Some are listed twice.
    rim: Vec<usize>,
}

impl PlainPuzzle {
    pub fn new(game: &SameGame) -> Self {
        let (shape, stride) = (game.shape(), game.shape().rows + 1);
        let mut start = Position {
            cells: vec![WALL; (shape.cols + 2) * stride + 1].into(),
            census: Default::default(),
        };
        let puzzle = PlainPuzzle { shape, settings: game.settings(), stride, start: start.clone() };
        for cell in shape.cells() {
            let color = game.symbol(cell).map_or(BLANK, |symbol| symbol.index() as Color);
            start.cells[puzzle.place_of(cell)] = color;
        }
        puzzle.tally(0..start.cells.len(), &mut start, 1);
        PlainPuzzle { start, ..puzzle }
    }

    fn place_of(&self, Cell { row, col }: Cell) -> usize {
        (col + 1) * self.stride + self.shape.rows - row
    }

    fn cell_at(&self, place: usize) -> Cell {
        Cell { row: self.shape.rows - place % self.stride, col: place / self.stride - 1 }
    }

    /// Under linked rules, these are beyond any blanks.
    #[inline(always)]
    fn neighbors(&self, cells: &[Color], place: usize) -> [usize; 4] {
        let stride = self.stride as isize;
        [-1, 1, -stride, stride].map(|step| {
            let mut other = place.wrapping_add_signed(step);
            while self.settings.rules == Rules::Linked && cells[other] == BLANK {
                other = other.wrapping_add_signed(step);
            }
            other
        })
    }

    /// Finds the group of a piece, and its rim.
    fn flood(&self, cells: &[Color], first: usize, scratch: &mut Scratch) {
        let Scratch { is_seen, group, rim } = scratch;
        group.clear();
        rim.clear();
        group.push(first);
        is_seen[first] = true;
        let mut next = 0;
        while let Some(&place) = group.get(next) {
            for other in self.neighbors(cells, place) {
                if cells[other] != cells[first] {
                    rim.push(other);
                } else if !std::mem::replace(&mut is_seen[other], true) {
                    group.push(other);
                }
            }
            next += 1;
        }
    }

    /// The columns that a group is in, counting the wall on the left as 0.
    fn columns_of(&self, group: &[usize]) -> Range<usize> {
        let (first, last) = (group.iter().min(), group.iter().max());
        first.unwrap_or(&0) / self.stride..last.unwrap_or(&0) / self.stride + 1
    }

    /// Adds the pieces at these places to the census, or with a `sign` of -1 takes them out.
    fn tally(&self, places: impl Iterator<Item = usize>, position: &mut Position, sign: i16) {
        let cells = &position.cells;
        for place in places.filter(|&place| cells[place] < BLANK) {
            let equals = |others: [usize; 4]| {
                others.iter().filter(|&&other| cells[other] == cells[place]).count() as i16
            };
            let links = equals(self.neighbors(cells, place));
            let (left, right) = (place - self.stride, place + self.stride);
            let has_hope = self.settings.rules == Rules::Linked
                || equals([left - 1, left + 1, right - 1, right + 1]) > 0;
            let census = &mut position.census[usize::from(cells[place])];
            census.pieces += sign;
            census.links += sign * links;
            census.lone += sign * i16::from(links == 0);
            census.stranded += sign * i16::from(links == 0 && !has_hope);
        }
    }

    /// Linked rules: the group leaves, and its rim finds new neighbors.
    fn blank(&self, position: &mut Position, Scratch { group, rim, .. }: &mut Scratch) {
        rim.sort_unstable();
        rim.dedup();
        self.tally(group.iter().chain(&*rim).copied(), position, -1);
        group.iter().for_each(|&place| position.cells[place] = BLANK);
        self.tally(rim.iter().copied(), position, 1);
    }

    /// Classic rules: the group leaves, pieces fall, and empty columns close.
    fn collapse(&self, position: &mut Position, group: &[usize]) {
        let (stride, columns) = (self.stride, self.columns_of(group));
        let mut around = (columns.start - 1) * stride..(columns.end + 1) * stride;
        self.tally(around.clone(), position, -1);
        let cells = &mut position.cells;
        group.iter().for_each(|&place| cells[place] = BLANK);
        for col in columns.rev() {
            let column = &mut cells[col * stride + 1..(col + 1) * stride];
            let mut top = 0;
            for height in 0..column.len() {
                let color = std::mem::replace(&mut column[height], BLANK);
                column[top] = color;
                top += usize::from(color != BLANK);
            }
            if top == 0 {
                cells[col * stride..(self.shape.cols + 1) * stride].rotate_left(stride);
                around.end -= stride;
            }
        }
        self.tally(around, position, 1);
    }

    fn child(&self, position: Position, removed: u32) -> Child<Position> {
        let left = position.census.iter().map(|color| color.pieces as u16).sum();
        Child {
            hash: mix(FxBuildHasher.hash_one(&position.cells), 0),
            left,
            points: if removed > 0 {
                points(self.settings.scoring, removed, left.into())
            } else {
                0
            },
            outlook: heuristic::outlook(self.settings, position.census),
            position,
        }
    }
}

impl Scratch {
    fn forget(&mut self, cells: &[Color]) {
        self.is_seen.clear();
        self.is_seen.resize(cells.len(), false);
    }
}

impl Puzzle for PlainPuzzle {
    type Position = Position;
    type Cache = Scratch;

    fn cache(&self, _: usize) -> Scratch {
        Scratch::default()
    }

    fn start(&self) -> Child<Position> {
        self.child(self.start.clone(), 0)
    }

    fn choices(&self, position: &Position, scratch: &mut Scratch, choices: &mut Vec<Choice>) {
        let cells = &position.cells;
        let counts = position.census.map(|color| color.pieces as u32);
        let spared = heuristic::spared(self.settings.scoring, &counts);
        let column_hashes: Vec<u64> =
            cells.chunks(self.stride).map(|column| FxBuildHasher.hash_one(column)).collect();
        scratch.forget(cells);
        for (first, &color) in cells.iter().enumerate() {
            if color >= BLANK
                || scratch.is_seen[first]
                || self.neighbors(cells, first).iter().all(|&other| cells[other] != color)
            {
                continue;
            }
            self.flood(cells, first, scratch);
            let (color, removed) = (usize::from(color), scratch.group.len() as u32);
            let gain = if spared == Some(color) && heuristic::is_nibble(removed, counts[color]) {
                Gain::Poor
            } else if self.settings.rules == Rules::Linked {
                Gain::like(scratch.rim.iter().map(|&place| place as u64).fold(first as u64, mix))
            } else {
                let columns = self.columns_of(&scratch.group);
                let around = &column_hashes[columns.start - 1..=columns.end];
                Gain::like(around.iter().copied().fold((first % self.stride) as u64, mix))
            };
            let touched = self.shape.index(self.cell_at(first)) as Move;
            choices.push(Choice { touched, removed: removed as u16, gain });
        }
    }

    fn play(&self, position: &Position, touched: Move, scratch: &mut Scratch) -> Child<Position> {
        scratch.forget(&position.cells);
        self.flood(&position.cells, self.place_of(self.shape.cell(touched.into())), scratch);
        let mut after = position.clone();
        match self.settings.rules {
            Rules::Linked => self.blank(&mut after, scratch),
            Rules::Classic => self.collapse(&mut after, &scratch.group),
        }
        self.child(after, scratch.group.len() as u32)
    }

    fn heap_bytes(&self) -> usize {
        self.start.cells.len() + 32
    }

    fn time_per_child(&self) -> Duration {
        // Where pieces fall, the columns around a move are counted again, whole.
        let recounted = if self.settings.rules == Rules::Classic { self.shape.rows } else { 0 };
        Duration::from_nanos((800 + 6 * self.shape.area() + 80 * recounted) as u64)
    }
}
