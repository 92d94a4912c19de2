//! A game of Same: touches, score and groups, whatever the rules.

use std::cmp::Reverse;
use std::mem;

use rustc_hash::FxHashSet;

use super::counter::Counter;
use super::field::Field;
use super::{Cell, Fall, Grid, Rules, Settings, Shape, Side, Symbol};
use crate::base::limits;
use crate::games::Reversible;

/// A game of Same.
///
/// ```
/// use boardsh::SameGame;
///
/// let mut game = SameGame::from_rows(&["+**+"])?;
/// assert_eq!(game.touch(0, 0)?, 0); // a lone piece
/// assert_eq!(game.touch(0, 1)?, 2);
/// assert_eq!(game.touch(0, 0)?, 2); // its neighbor is now across the gap
/// assert_eq!((game.score(), game.left()), (4, 0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SameGame {
    start: Grid,
    settings: Settings,
    field: Field,
    counter: Counter,
    /// The cell of every piece removed so far, in order.
    removed: Vec<u32>,
}

/// A touch that removed a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    pub cell: Cell,
    pub symbol: Symbol,
    pub size: usize,
}

/// A group that can be touched, named by its first cell in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub first: Cell,
    pub symbol: Symbol,
    pub size: usize,
}

/// A row or column that the board does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the cell is off the board")]
#[non_exhaustive]
pub struct OffBoard;

/// Rows that do not make a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is 1 to 25,000,000 of the symbols + - *, in rows of equal length")]
#[non_exhaustive]
pub struct InvalidBoard;

impl SameGame {
    /// Starts a game under the assignment's rules, from rows such as `"*-+*"`.
    pub fn from_rows(rows: &[&str]) -> Result<Self, InvalidBoard> {
        let settings = Settings::default();
        let cols = rows.first().map_or(0, |row| row.len());
        let shape = Shape { rows: rows.len(), cols };
        let rectangular = rows.iter().all(|row| row.len() == cols);
        if !rectangular || !(1..=limits::BOARD_CELLS).contains(&shape.area()) {
            return Err(InvalidBoard);
        }
        let allowed =
            |byte| Symbol::from_byte(byte).filter(|symbol| symbol.index() < settings.colors);
        let symbols: Option<Vec<Symbol>> = rows.concat().bytes().map(allowed).collect();
        let symbols = symbols.ok_or(InvalidBoard)?;
        Ok(SameGame::new(Grid { shape, symbols }, settings))
    }

    /// Removes the group at a cell, if it has two pieces or more, and returns how many went.
    pub fn touch(&mut self, row: usize, col: usize) -> Result<usize, OffBoard> {
        if row >= self.shape().rows || col >= self.shape().cols {
            return Err(OffBoard);
        }
        Ok(self.play(Cell { row, col }).map_or(0, |touch| touch.size))
    }

    /// The symbol at a cell; `None` for a blank, and off the board.
    pub fn piece(&self, row: usize, col: usize) -> Option<char> {
        let on_board = row < self.shape().rows && col < self.shape().cols;
        let cell = on_board.then_some(Cell { row, col })?;
        self.symbol(cell).map(Symbol::as_char)
    }

    /// The points so far.
    pub fn score(&self) -> i64 {
        self.counter.count()
    }

    /// The number of pieces on the board.
    pub fn left(&self) -> usize {
        self.shape().area() - self.removed.len()
    }

    /// Whether no move remains. This costs O(1).
    pub fn is_over(&self) -> bool {
        !self.field.has_move()
    }

    pub(crate) fn new(start: Grid, settings: Settings) -> Self {
        SameGame {
            field: Field::new(&start, settings.rules),
            // Room for a small game from the start saves growing it step by step.
            removed: Vec::with_capacity(start.shape.area().min(256)),
            start,
            settings,
            counter: Counter::default(),
        }
    }

    /// About how much memory a new game takes.
    pub(crate) fn bytes(shape: Shape, rules: Rules) -> usize {
        2048 + match rules {
            Rules::Linked => 21 * shape.area(),
            Rules::Classic => 2 * shape.area() + 56 * shape.cols,
        }
    }

    /// The board before the first touch.
    pub(crate) fn start(&self) -> &Grid {
        &self.start
    }

    /// The pieces alone, for whoever wants to take a touch apart.
    pub(crate) fn into_field(self) -> Field {
        self.field
    }

    pub(crate) fn shape(&self) -> Shape {
        self.start.shape
    }

    pub(crate) fn settings(&self) -> Settings {
        self.settings
    }

    pub(crate) fn symbol(&self, cell: Cell) -> Option<Symbol> {
        self.field.symbol(self.shape().index(cell))
    }

    /// The neighbor of a piece on one side. A blank has none.
    pub(crate) fn neighbor(&self, cell: Cell, side: Side) -> Option<Cell> {
        self.symbol(cell)?;
        self.link(cell, side)
    }

    /// Like `neighbor`, but a blank under linked rules answers with the link that it kept.
    pub(crate) fn link(&self, cell: Cell, side: Side) -> Option<Cell> {
        let neighbor = self.field.neighbor(self.shape().index(cell), side)?;
        Some(self.shape().cell(neighbor))
    }

    /// Touches a cell of the board. A blank or a lone piece gives `None`.
    #[inline(always)]
    pub(crate) fn play(&mut self, cell: Cell) -> Option<Touch> {
        let (symbol, size) = self.remove_group(self.shape().index(cell))?;
        Some(Touch { cell, symbol, size })
    }

    /// Two numbers come back in registers, where a whole `Touch` would go through memory.
    fn remove_group(&mut self, index: u32) -> Option<(Symbol, usize)> {
        let symbol = self.field.symbol(index)?;
        let removed_before = self.removed.len();
        self.field.remove_group(index, symbol, &mut self.removed);
        let size = self.removed.len() - removed_before;
        if size == 0 {
            return None;
        }
        self.counter.increment(self.points(size, self.left()));
        Some((symbol, size))
    }

    /// What the latest touch scored.
    pub(crate) fn points_for(&self, latest: Touch) -> i64 {
        self.points(latest.size, self.left())
    }

    /// For a group of `size` that leaves `left` pieces.
    fn points(&self, size: usize, left: usize) -> i64 {
        let scoring = self.settings.scoring;
        let bonus = if left == 0 { scoring.clearing_bonus() } else { 0 };
        scoring.points(size) + bonus
    }

    /// The cells that the latest touch emptied, in the order it reached them.
    pub(crate) fn removed_by(&self, latest: Touch) -> impl Iterator<Item = Cell> {
        let group = &self.removed[self.removed.len() - latest.size..];
        group.iter().map(|&index| self.shape().cell(index))
    }

    /// What fell in the latest touch. Under linked rules no piece moves, so there is no fall.
    pub(crate) fn fall(&self, latest: Touch) -> Option<Fall> {
        let group = &self.removed[self.removed.len() - latest.size..];
        match &self.field {
            Field::Linked(_) => None,
            Field::Classic(field) => Some(field.fall(group)),
        }
    }

    /// The cells of the group at `cell`, in reading order, and what touching it would score.
    pub(crate) fn group(&self, cell: Cell) -> (Vec<Cell>, i64) {
        let (mut seen, mut indices) = (FxHashSet::default(), Vec::new());
        if self.symbol(cell).is_some() {
            self.field.find_group(
                self.shape().index(cell),
                |index| seen.insert(index),
                &mut indices,
            );
        }
        indices.sort_unstable();
        let points = if indices.len() > 1 {
            self.points(indices.len(), self.left() - indices.len())
        } else {
            0
        };
        (indices.into_iter().map(|index| self.shape().cell(index)).collect(), points)
    }

    /// Every group that can be touched: the largest first, then in reading order.
    pub(crate) fn groups(&self) -> Vec<Group> {
        let mut seen = vec![false; self.shape().area()];
        let (mut groups, mut cells) = (Vec::with_capacity(16), Vec::with_capacity(32));
        for first in self.shape().cells() {
            let index = self.shape().index(first);
            if !seen[index as usize]
                && let Some(symbol) = self.field.symbol(index)
            {
                let mark = |index: u32| !mem::replace(&mut seen[index as usize], true);
                self.field.find_group(index, mark, &mut cells);
                if cells.len() > 1 {
                    groups.push(Group { first, symbol, size: cells.len() });
                }
            }
        }
        groups.sort_by_key(|group| Reverse(group.size));
        groups
    }
}

impl Reversible for SameGame {
    type Step = Touch;

    const STEPS_KEPT: usize = usize::MAX;

    fn take_back(&mut self, touch: Touch) {
        self.counter.decrement(self.points_for(touch));
        let removed_before = self.removed.len() - touch.size;
        self.field.restore_group(&self.removed[removed_before..], touch.symbol);
        self.removed.truncate(removed_before);
    }

    fn replay(&mut self, touch: Touch) {
        self.play(touch.cell);
    }
}
