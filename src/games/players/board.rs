//! The assignment's `Board`.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::{Move, Player, Position, Refusal, Step};
use crate::base::limits;
use crate::games::Reversible;

/// An M × M board that stores only its players, in two balanced search trees.
///
/// With n players, each operation costs O(log n) and memory is O(n), whatever M is.
///
/// ```
/// use boardsh::{Board, Position, Refusal};
///
/// let mut board = Board::new(1_000_000_000);
/// board.insert(1, Position { x: 3, y: 2 })?;
/// board.insert(2, Position { x: 5, y: 4 })?;
/// let capture = board.move_to(1, Position { x: 5, y: 4 })?;
/// assert_eq!(capture.captured, Some(2));
/// assert_eq!(board.find(2), Err(Refusal::NoSuchPlayer(2)));
/// # Ok::<(), Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: i64,
    origin: i64,
    // Both trees always hold the same players.
    by_id: BTreeMap<i64, Position>,
    by_position: BTreeMap<Position, i64>,
}

impl Board {
    /// An empty board whose coordinates run from 1 to `size`.
    pub fn new(size: i64) -> Self {
        Board::with_origin(size, 1)
    }

    /// Adds a player on a free cell.
    pub fn insert(&mut self, id: i64, position: Position) -> Result<Player, Refusal> {
        if id <= 0 {
            return Err(Refusal::IdNotPositive);
        }
        if !self.contains(position) {
            return Err(Refusal::OffBoard(position));
        }
        let is_full = self.count() as i64 >= self.size;
        // An entry remembers where its search ended, so each tree is searched once.
        let id_slot = match self.by_id.entry(id) {
            Entry::Vacant(slot) => slot,
            Entry::Occupied(twin) => {
                let position = *twin.get();
                return Err(Refusal::IdTaken(Player { id, position }));
            }
        };
        let cell_slot = match self.by_position.entry(position) {
            Entry::Vacant(slot) => slot,
            Entry::Occupied(holder) => {
                let id = *holder.get();
                return Err(Refusal::CellTaken(Player { id, position }));
            }
        };
        if is_full {
            return Err(Refusal::Full);
        }
        id_slot.insert(position);
        cell_slot.insert(id);
        Ok(Player { id, position })
    }

    /// Takes a player off the board, which frees its cell.
    pub fn remove(&mut self, id: i64) -> Result<Player, Refusal> {
        let position = self.by_id.remove(&id).ok_or(Refusal::NoSuchPlayer(id))?;
        self.by_position.remove(&position);
        Ok(Player { id, position })
    }

    /// Looks a player up by ID.
    pub fn find(&self, id: i64) -> Result<Player, Refusal> {
        let &position = self.by_id.get(&id).ok_or(Refusal::NoSuchPlayer(id))?;
        Ok(Player { id, position })
    }

    /// Moves a player along a row, column or diagonal, and removes whoever it lands on.
    pub fn move_to(&mut self, id: i64, to: Position) -> Result<Move, Refusal> {
        let is_on_board = self.contains(to);
        let position = self.by_id.get_mut(&id).ok_or(Refusal::NoSuchPlayer(id))?;
        let from = *position;
        if !is_on_board {
            return Err(Refusal::OffBoard(to));
        }
        if !from.is_in_line_with(to) {
            return Err(Refusal::NotInLine(from, to));
        }
        *position = to;
        // Leaving first keeps a player who stays put from capturing itself.
        self.by_position.remove(&from);
        let captured = self.by_position.insert(to, id);
        if let Some(loser) = captured {
            self.by_id.remove(&loser);
        }
        Ok(Move { id, from, to, captured })
    }

    /// The players, in increasing order of ID.
    pub fn by_id(&self) -> impl Iterator<Item = Player> {
        self.by_id.iter().map(|(&id, &position)| Player { id, position })
    }

    /// The players, in increasing order of x, then y.
    pub fn by_coordinate(&self) -> impl Iterator<Item = Player> {
        self.by_position.iter().map(|(&position, &id)| Player { id, position })
    }

    pub(crate) fn with_origin(size: i64, origin: i64) -> Self {
        Board { size, origin, by_id: BTreeMap::new(), by_position: BTreeMap::new() }
    }

    pub(crate) fn size(&self) -> i64 {
        self.size
    }

    /// The lowest coordinate: 0 or 1.
    pub(crate) fn origin(&self) -> i64 {
        self.origin
    }

    /// The highest coordinate.
    pub(crate) fn edge(&self) -> i64 {
        self.size.saturating_sub(1) + self.origin
    }

    pub(crate) fn count(&self) -> usize {
        self.by_id.len()
    }

    pub(crate) fn highest_id(&self) -> Option<i64> {
        self.by_id.keys().next_back().copied()
    }

    /// The ID of the player on a cell.
    pub(crate) fn at(&self, position: Position) -> Option<i64> {
        self.by_position.get(&position).copied()
    }

    pub(crate) fn contains(&self, position: Position) -> bool {
        let coordinates = self.origin..=self.edge();
        coordinates.contains(&position.x) && coordinates.contains(&position.y)
    }

    // Undo and redo return to states that were legal, so these two check nothing.

    fn put(&mut self, id: i64, position: Position) {
        self.by_id.insert(id, position);
        self.by_position.insert(position, id);
    }

    fn lift(&mut self, id: i64) {
        if let Some(position) = self.by_id.remove(&id) {
            self.by_position.remove(&position);
        }
    }
}

impl Reversible for Board {
    type Step = Step;

    const STEPS_KEPT: usize = limits::PLAYER_STEPS;

    fn take_back(&mut self, step: Step) {
        match step {
            Step::Inserted(player) => self.lift(player.id),
            Step::Removed(player) => self.put(player.id, player.position),
            Step::Moved(made) => {
                self.lift(made.id);
                self.put(made.id, made.from);
                if let Some(loser) = made.captured {
                    self.put(loser, made.to);
                }
            }
        }
    }

    fn replay(&mut self, step: Step) {
        match step {
            Step::Inserted(player) => self.put(player.id, player.position),
            Step::Removed(player) => self.lift(player.id),
            Step::Moved(made) => {
                if let Some(loser) = made.captured {
                    self.lift(loser);
                }
                self.lift(made.id);
                self.put(made.id, made.to);
            }
        }
    }
}
