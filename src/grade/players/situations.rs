//! The situations that a line puts a player board in.

use std::collections::HashSet;

use super::{model, recipes};
use crate::games::players::{Board, Move, Position, Refusal, Request, Step};
use crate::games::session::Answer;
use crate::games::trees::Order;
use crate::grade::game::Origin;
use crate::grade::line::Line;
use crate::grade::recipe::{Meaning, Situation, situations, those_that_hold};

situations! {
    recipes::INSERT_AND_FIND => INSERT, INSERT_ON_EDGE, SHARED_LINE, FIND_PRESENT, FIND_ABSENT;
    recipes::REMOVE => REMOVE, REMOVE_ABSENT;
    recipes::POSITIVE_ID => ZERO_ID, NEGATIVE_ID;
    recipes::DUPLICATE_ID => TAKEN_ID;
    recipes::TAKEN_CELL => TAKEN_CELL;
    recipes::LOW_COORDINATE => INSERT_BELOW, MOVE_BELOW;
    recipes::HIGH_COORDINATE => INSERT_ABOVE, MOVE_ABOVE;
    recipes::PLAYER_LIMIT => LAST_PLACE, FREED_PLACE, PAST_THE_LIMIT;
    recipes::STRAIGHT_MOVE => ALONG_ROW, ALONG_COLUMN;
    recipes::DIAGONAL_MOVE => RISING_DIAGONAL, FALLING_DIAGONAL;
    recipes::KNIGHT_MOVE => OUT_OF_LINE;
    recipes::MOVE_TO_EDGE => MOVE_TO_EDGE;
    recipes::OWN_CELL => STAYING;
    recipes::UNKNOWN_ID => MOVE_OF_NOBODY;
    recipes::FREED_CELL => CELL_OF_REMOVED, CELL_MOVED_FROM, CELL_MOVED_TO;
    recipes::CAPTURE => CAPTURE;
    recipes::JUMP => JUMP;
    recipes::EMPTY_BOARD => EMPTY_LISTING;
    recipes::ORDER_BY_ID => LISTING_BY_ID;
    recipes::ORDER_BY_COORDINATE => LISTING_BY_COORDINATE;
    recipes::LARGE_NUMBERS => LARGE_NUMBER;
    recipes::HUGE_BOARD => HUGE_BOARD;
}

pub const DIRECTIONS: [Situation; 4] = [ALONG_ROW, ALONG_COLUMN, RISING_DIAGONAL, FALLING_DIAGONAL];

/// Java keeps one `Integer` for each number up to this, so `==` works on them by luck.
const LARGEST_SMALL: i64 = 127;

/// The board, and what has happened to its cells.
struct Past {
    board: Board,
    /// The number of players that were ever inserted.
    inserts: i64,
    of_removed: HashSet<Position>,
    moved_from: HashSet<Position>,
    moved_to: HashSet<Position>,
}

pub fn meanings(lines: &[Line], origin: Origin) -> Option<Vec<Meaning>> {
    let board = model::start(lines, origin)?;
    let situations = if board.size() > 10_000 { vec![HUGE_BOARD] } else { Vec::new() };
    let mut meanings = vec![Meaning { situations, changes_the_game: false }];
    let (of_removed, moved_from, moved_to) = Default::default();
    let mut past = Past { board, inserts: 0, of_removed, moved_from, moved_to };
    for line in &lines[1..] {
        meanings.push(match *line {
            Line::List(order) => {
                Meaning { situations: past.listing(order), changes_the_game: false }
            }
            Line::Ask(request) => past.ask(request),
            _ => return None,
        });
    }
    Some(meanings)
}

impl Past {
    fn listing(&self, order: Order) -> Vec<Situation> {
        // This listing is usually made from the index of cells, and shows what is stale in it.
        let shows_cells = order == Order::ByCoordinate;
        those_that_hold(&[
            (shows_cells && !self.of_removed.is_empty(), CELL_OF_REMOVED),
            (shows_cells && !self.moved_from.is_empty(), CELL_MOVED_FROM),
            (shows_cells && !self.moved_to.is_empty(), CELL_MOVED_TO),
            (shows_cells, LISTING_BY_COORDINATE),
            (!shows_cells, LISTING_BY_ID),
            (self.board.count() == 0, EMPTY_LISTING),
        ])
    }

    fn ask(&mut self, request: Request) -> Meaning {
        let (id, cell) = match request {
            Request::Insert(id, cell) | Request::MoveTo(id, cell) => (id, Some(cell)),
            Request::Remove(id) | Request::Find(id) => (id, None),
        };
        let mut numbers =
            [id].into_iter().chain(cell.into_iter().flat_map(|cell| [cell.x, cell.y]));
        let mut situations =
            those_that_hold(&[(numbers.any(|number| number.abs() > LARGEST_SMALL), LARGE_NUMBER)]);
        situations.extend(cell.map(|cell| self.history_of(cell)).unwrap_or_default());

        let answer = Answer::from_board(&mut self.board, request);
        situations.extend(match answer {
            Answer::Found(_) => vec![FIND_PRESENT],
            Answer::Refused(refusal) => {
                // The program may have looked the cell up before it came to refuse.
                let mover = matches!(request, Request::MoveTo(..)).then_some(id);
                let shares_a_line = cell.is_some_and(|cell| self.shares_a_line(cell, mover));
                let shared = those_that_hold(&[(shares_a_line, SHARED_LINE)]);
                [shared, self.refused(request, refusal)].concat()
            }
            Answer::Done(Step::Removed(player)) => {
                self.of_removed.insert(player.position);
                self.moved_to.remove(&player.position);
                vec![REMOVE]
            }
            Answer::Done(Step::Inserted(player)) => self.inserted(player.position),
            Answer::Done(Step::Moved(made)) if made.from == made.to => vec![STAYING],
            Answer::Done(Step::Moved(made)) => self.moved(made),
        });
        Meaning { situations, changes_the_game: answer.step().is_some() }
    }

    fn history_of(&self, cell: Position) -> Vec<Situation> {
        those_that_hold(&[
            (self.of_removed.contains(&cell), CELL_OF_REMOVED),
            (self.moved_from.contains(&cell), CELL_MOVED_FROM),
            (self.moved_to.contains(&cell), CELL_MOVED_TO),
        ])
    }

    fn refused(&self, request: Request, refusal: Refusal) -> Vec<Situation> {
        let is_move = matches!(request, Request::MoveTo(..));
        vec![match (refusal, request) {
            (Refusal::OffBoard(cell), _) => {
                let (below, above) =
                    if is_move { (MOVE_BELOW, MOVE_ABOVE) } else { (INSERT_BELOW, INSERT_ABOVE) };
                let (is_below, is_above) = (
                    cell.x.min(cell.y) < self.board.origin(),
                    cell.x.max(cell.y) > self.board.edge(),
                );
                return those_that_hold(&[(is_below, below), (is_above, above)]);
            }
            (Refusal::IdNotPositive, Request::Insert(0, _)) => ZERO_ID,
            (Refusal::IdNotPositive, _) => NEGATIVE_ID,
            (Refusal::IdTaken(_), _) => TAKEN_ID,
            (Refusal::CellTaken(_), _) => TAKEN_CELL,
            (Refusal::Full, _) => PAST_THE_LIMIT,
            (Refusal::NotInLine(..), _) => OUT_OF_LINE,
            (Refusal::NoSuchPlayer(_), Request::Find(_)) => FIND_ABSENT,
            (Refusal::NoSuchPlayer(_), Request::Remove(_)) => REMOVE_ABSENT,
            (Refusal::NoSuchPlayer(_), _) => MOVE_OF_NOBODY,
        }]
    }

    fn inserted(&mut self, cell: Position) -> Vec<Situation> {
        self.inserts += 1;
        let (is_on_edge, shares_a_line) = (self.is_on_edge(cell), self.shares_a_line(cell, None));
        those_that_hold(&[
            (!is_on_edge && !shares_a_line, INSERT),
            (is_on_edge, INSERT_ON_EDGE),
            (shares_a_line, SHARED_LINE),
            (self.board.count() as i64 == self.board.size(), LAST_PLACE),
            (self.inserts > self.board.size(), FREED_PLACE),
        ])
    }

    fn moved(&mut self, Move { id, from, to, captured }: Move) -> Vec<Situation> {
        self.moved_from.insert(from);
        self.moved_to.remove(&from);
        self.moved_to.insert(to);
        let (across, up) = (to.x - from.x, to.y - from.y);
        let is_on_the_way = |cell: Position| {
            let steps = (cell.x - from.x).abs().max((cell.y - from.y).abs());
            cell != to
                && steps < across.abs().max(up.abs())
                && cell
                    == Position {
                        x: from.x + steps * across.signum(),
                        y: from.y + steps * up.signum(),
                    }
        };
        those_that_hold(&[
            (self.shares_a_line(to, Some(id)), SHARED_LINE),
            (up == 0, ALONG_ROW),
            (across == 0, ALONG_COLUMN),
            (across == up, RISING_DIAGONAL),
            (across == -up, FALLING_DIAGONAL),
            (self.is_on_edge(to), MOVE_TO_EDGE),
            (self.board.by_id().any(|player| is_on_the_way(player.position)), JUMP),
            (captured.is_some(), CAPTURE),
        ])
    }

    fn is_on_edge(&self, cell: Position) -> bool {
        [cell.x, cell.y].iter().any(|&at| at == self.board.origin() || at == self.board.edge())
    }

    /// Whether another player has the same x or y, which an index by only one of them gets wrong.
    fn shares_a_line(&self, cell: Position, mover: Option<i64>) -> bool {
        let mut others =
            self.board.by_id().filter(|other| Some(other.id) != mover && other.position != cell);
        others.any(|other| other.position.x == cell.x || other.position.y == cell.y)
    }
}
