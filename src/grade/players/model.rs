//! What the rules say to each line of an input.

use crate::games::players::{Board, Player, Position, Request, Step};
use crate::grade::Origin;
use crate::outcome::Outcome;
use crate::render::{self, Text};
use crate::session::Answer;
use crate::trees::Order;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Ask(Request),
    List(Order),
}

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
    pub line: String,
    pub command: Command,
    pub wanted: Wanted,
    /// Who has to be named as removed.
    pub captured: Option<i64>,
    /// The answer as boardsh prints it.
    pub printed: String,
}

impl Command {
    pub fn of(line: &str) -> Option<Command> {
        let (word, numbers) = split(line)?;
        Some(match (word, &numbers[..]) {
            ("insert", &[id, x, y]) => Command::Ask(Request::Insert(id, Position { x, y })),
            ("moveto", &[id, x, y]) => Command::Ask(Request::MoveTo(id, Position { x, y })),
            ("remove", &[id]) => Command::Ask(Request::Remove(id)),
            ("find", &[id]) => Command::Ask(Request::Find(id)),
            ("printbyid", []) => Command::List(Order::ById),
            ("printbycoordinate", []) => Command::List(Order::ByCoordinate),
            _ => return None,
        })
    }
}

impl Exchange {
    pub fn word(&self) -> &str {
        self.line.split(' ').next().unwrap_or("")
    }

    pub fn waive(&mut self) {
        (self.wanted, self.captured) = (Wanted::Anything, None);
    }
}

/// Programs are promised numbers that fit an `int`.
fn split(line: &str) -> Option<(&str, Vec<i64>)> {
    let mut words = line.split(' ');
    let word = words.next()?;
    Some((
        word,
        words.map(|number| number.parse::<i32>().ok().map(i64::from)).collect::<Option<_>>()?,
    ))
}

/// The empty board that a first line starts.
pub fn start(first_line: &str, origin: Origin) -> Option<Board> {
    match split(first_line)? {
        ("board", size) if size.len() == 1 && size[0] > 0 => {
            Some(Board::with_origin(size[0], origin.first()))
        }
        _ => None,
    }
}

/// One exchange for each line after `board M`, or `None` if the lines are not all plain commands.
pub fn play(lines: &[String], origin: Origin) -> Option<Vec<Exchange>> {
    let mut board = start(lines.first()?, origin)?;
    lines[1..].iter().map(|line| Some(exchange(&mut board, Command::of(line)?, line))).collect()
}

fn exchange(board: &mut Board, command: Command, line: &str) -> Exchange {
    let triple = |player: Player| [player.id, player.position.x, player.position.y];
    let (wanted, captured, outcome) = match command {
        Command::List(order) => {
            let players = match order {
                Order::ById => board.by_id().map(triple).collect(),
                Order::ByCoordinate => board.by_coordinate().map(triple).collect(),
            };
            (Wanted::Listing(players), None, Outcome::Listing(board, order))
        }
        Command::Ask(request) => {
            let answer = Answer::from_board(board, request);
            let (wanted, captured) = match answer {
                Answer::Done(Step::Moved(made)) if made.from == made.to => (Wanted::Anything, None),
                Answer::Done(Step::Moved(made)) => (Wanted::Truth(true), made.captured),
                _ => (Wanted::Truth(answer.is_true()), None),
            };
            (wanted, captured, Outcome::Answered(request, answer, board))
        }
    };
    let printed = Text::plain(|text| render::result(&outcome, text));
    Exchange { line: line.to_owned(), command, wanted, captured, printed }
}
