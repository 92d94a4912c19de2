//! What the rules say to each line of a command file.

use super::reading::{Answer, Piece};
use super::situations::{
    self, AFTER_EXIT, BLANKS, COMMENT, DISPLAY, LONG_ROW, OTHER_LETTERS, SCORE, SCORE_OF_TWO,
    SHORT_ROW, TOO_FEW_ROWS, TOO_MANY_ROWS,
};
use crate::games::same::{Cell, SameGame, Shape};
use crate::grade::examiner::Flaw;
use crate::grade::line::Line;
use crate::grade::recipe::Meaning;
use crate::show::outcome::Outcome;
use crate::show::{self, Text};

pub struct Wanted {
    pub answer: Answer,
    /// The line of the input that asks for it.
    pub line: usize,
    pub printed: Vec<String>,
    /// Whether `printed` is in the course's words already, and not in boardsh's.
    pub is_in_dialect: bool,
}

#[derive(Default)]
pub struct Played {
    pub answers: Vec<Wanted>,
    pub meanings: Vec<Meaning>,
    pub flaw: Option<Flaw>,
    /// The width of the widest board.
    pub cols: usize,
}

/// `None` if the lines do not start with `size`.
pub fn play(lines: &[Line]) -> Option<Played> {
    let mut played =
        Played { meanings: vec![Meaning::default(); lines.len()], ..Played::default() };
    let mut commands = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        match line {
            Line::Comment(_) => played.meanings[index].situations.push(COMMENT),
            _ => commands.push((index, line)),
        }
    }
    commands.first().and_then(|(_, first)| declared_shape(first))?;

    let mut commands = commands.into_iter().peekable();
    let mut game = None;
    let mut touches = 0;
    while let Some((index, line)) = commands.next() {
        if let Some(shape) = declared_shape(line) {
            let mut rows = Vec::new();
            while let Some((_, Line::Row(row))) = commands.peek() {
                rows.push(String::from_iter(row));
                commands.next();
            }
            (game, touches) = (played.start(index, shape, &rows), 0);
        } else if *line == Line::Exit {
            for (index, _) in commands.by_ref() {
                played.meanings[index].situations.push(AFTER_EXIT);
            }
        } else if let Some(game) = &mut game {
            played.command(game, &mut touches, index, line);
        }
        // Nothing is expected of a program after a faulty board.
        if game.is_none() {
            break;
        }
    }
    Some(played)
}

/// The game that a sound input with one board starts.
pub fn start_of(lines: &[Line]) -> Option<SameGame> {
    let boards = lines.iter().filter(|line| matches!(line, Line::Size(_))).count();
    if boards != 1 || play(lines)?.flaw.is_some() {
        return None;
    }
    let row =
        |line: &Line| if let Line::Row(row) = line { Some(String::from_iter(row)) } else { None };
    let rows: Vec<String> = lines.iter().filter_map(row).collect();
    SameGame::from_rows(&rows.iter().map(String::as_str).collect::<Vec<&str>>()).ok()
}

/// Each touch before the first `exit`, with its place in the input.
pub fn touches_in(lines: &[Line]) -> Vec<(usize, Cell)> {
    let played = lines.iter().take_while(|line| **line != Line::Exit).enumerate();
    let touch = |(index, line): (usize, &Line)| {
        if let Line::Touch(cell) = line { Some((index, *cell)) } else { None }
    };
    played.filter_map(touch).collect()
}

/// The size that a `size` line gives. One with faulty numbers gives 0 by 0.
fn declared_shape(line: &Line) -> Option<Shape> {
    match line {
        Line::Size(shape) => Some(*shape),
        Line::Faulty(words) if words.len() > 1 && words[0] == "size" => {
            Some(Shape { rows: 0, cols: 0 })
        }
        _ => None,
    }
}

impl Played {
    /// The game that `size` and the rows after it start, unless they are faulty.
    fn start(&mut self, index: usize, shape: Shape, rows: &[String]) -> Option<SameGame> {
        let mut lengths = rows.iter().take(shape.rows).map(|row| row.chars().count());
        let fault = match lengths.find(|&length| length != shape.cols) {
            Some(length) if length < shape.cols => Some((Flaw::Board, SHORT_ROW)),
            Some(_) => Some((Flaw::Board, LONG_ROW)),
            None if rows.len() < shape.rows => Some((Flaw::Board, TOO_FEW_ROWS)),
            None if rows.len() > shape.rows && shape.rows > 0 => {
                Some((Flaw::SurplusRow, TOO_MANY_ROWS))
            }
            None => None,
        };
        if let Some((flaw, situation)) = fault {
            self.meanings[index].situations.push(situation);
            self.flaw = Some(flaw);
            return None;
        }
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let Some(game) = SameGame::from_rows(&rows).ok().filter(|_| shape.rows > 0) else {
            self.flaw = Some(Flaw::Board);
            return None;
        };
        self.meanings[index].situations = situations::of_shape(shape);
        self.cols = self.cols.max(shape.cols);
        Some(game)
    }

    /// `touches` counts those that have removed something.
    fn command(&mut self, game: &mut SameGame, touches: &mut usize, index: usize, line: &Line) {
        let shape = game.shape();
        self.meanings[index].situations = match *line {
            Line::Score => {
                self.want(Answer::Score(game.score()), Outcome::Score(game.score()), index);
                if *touches > 1 { vec![SCORE, SCORE_OF_TWO] } else { vec![SCORE] }
            }
            Line::Display => {
                self.want(board_of(game), Outcome::SameBoard(game), index);
                if *touches > 0 { vec![DISPLAY, BLANKS] } else { vec![DISPLAY] }
            }
            Line::Touch(cell) if cell.row < shape.rows && cell.col < shape.cols => {
                let left_before = game.left();
                let situations = situations::touch(game, cell);
                self.meanings[index].changes_the_game = game.left() < left_before;
                *touches += usize::from(game.left() < left_before);
                situations
            }
            // Of the lines that are no valid command, the checks have only those in other letters.
            _ => {
                self.flaw = Some(Flaw::Command);
                vec![OTHER_LETTERS]
            }
        };
    }

    fn want(&mut self, answer: Answer, outcome: Outcome, line: usize) {
        let text = Text::plain(|text| show::result(&outcome, text));
        let printed =
            text.lines().filter(|line| line.contains(char::is_numeric)).map(str::to_owned);
        self.answers.push(Wanted {
            answer,
            line,
            printed: printed.collect(),
            is_in_dialect: false,
        });
    }
}

fn board_of(game: &SameGame) -> Answer {
    let piece =
        |row, col| game.piece(row, col).map(|symbol| Piece { symbol, place: col, col: Some(col) });
    let row = |row| (0..game.shape().cols).filter_map(|col| piece(row, col)).collect();
    Answer::Board((0..game.shape().rows).map(row).collect())
}
