//! What the rules say to each line of an input.

use crate::games::players::{Board, Player, Step};
use crate::games::session::Answer;
use crate::games::trees::Order;
use crate::grade::game::Origin;
use crate::grade::line::Line;
use crate::show::outcome::Outcome;
use crate::show::{self, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    Truth(bool),
    /// The assignment leaves it open, but there has to be an answer.
    Anything,
    /// Each player's ID, x and y.
    Listing(Vec<[i64; 3]>),
}

/// A command, and what should come of it.
#[derive(Clone, Debug)]
pub struct Exchange {
    pub line: Line,
    pub wanted: Wanted,
    /// Who has to be named as removed.
    pub captured: Option<i64>,
    /// The answer as boardsh prints it.
    pub printed: String,
}

impl Exchange {
    /// Makes any answer right.
    pub fn waive(&mut self) {
        (self.wanted, self.captured) = (Wanted::Anything, None);
    }
}

/// Whether these lines are `board M` and then commands, with numbers that fit an `int`.
pub fn is_valid(lines: &[Line]) -> bool {
    let fits = |number: i64| i32::try_from(number).is_ok();
    lines.iter().flat_map(Line::numbers).all(fits) && play(lines, Origin::One).is_some()
}

/// The empty board that the first line starts.
pub fn start(lines: &[Line], origin: Origin) -> Option<Board> {
    match lines.first() {
        Some(&Line::Board(size)) if size > 0 => Some(Board::with_origin(size, origin.first())),
        _ => None,
    }
}

/// One exchange for each line after `board M`, or `None` if the lines are no input of this game.
pub fn play(lines: &[Line], origin: Origin) -> Option<Vec<Exchange>> {
    let mut board = start(lines, origin)?;
    lines[1..].iter().map(|line| exchange(&mut board, line)).collect()
}

fn exchange(board: &mut Board, line: &Line) -> Option<Exchange> {
    let triple = |player: Player| [player.id, player.position.x, player.position.y];
    let (wanted, captured, outcome) = match *line {
        Line::List(order) => {
            let players = match order {
                Order::ById => board.by_id().map(triple).collect(),
                Order::ByCoordinate => board.by_coordinate().map(triple).collect(),
            };
            (Wanted::Listing(players), None, Outcome::Listing(board, order))
        }
        Line::Ask(request) => {
            let answer = Answer::from_board(board, request);
            let (wanted, captured) = match answer {
                Answer::Done(Step::Moved(made)) if made.from == made.to => (Wanted::Anything, None),
                Answer::Done(Step::Moved(made)) => (Wanted::Truth(true), made.captured),
                _ => (Wanted::Truth(answer.is_true()), None),
            };
            (wanted, captured, Outcome::Answered(request, answer, board))
        }
        _ => return None,
    };
    let printed = Text::plain(|text| show::result(&outcome, text));
    Some(Exchange { line: line.clone(), wanted, captured, printed })
}
