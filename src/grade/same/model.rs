//! What the rules say to each line of a command file.

use super::reading::{Answer, Piece};
use super::situations::{
    self, AFTER_EXIT, BLANKS, COMMENT, DISPLAY, LONG_ROW, OTHER_LETTERS, SCORE, SCORE_OF_TWO,
    SHORT_ROW, TOO_FEW_ROWS, TOO_MANY_ROWS,
};
use crate::games::same::{Cell, SameGame, Shape};
use crate::grade::examiner::{Meaning, Situation};
use crate::outcome::Outcome;
use crate::render::{self, Text};

/// What is wrong with an input on purpose. The assignment leaves open what follows its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The program may stop, or go on without the command.
    Command,
    /// There is no board to show.
    Board,
    /// The board is complete, so the program may stop or play on it.
    SurplusRow,
}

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
pub fn play(lines: &[String]) -> Option<Played> {
    let mut played =
        Played { meanings: vec![Meaning::default(); lines.len()], ..Played::default() };
    for (index, _) in lines.iter().enumerate().filter(|(_, line)| line.starts_with(';')) {
        played.meanings[index].situations.push(COMMENT);
    }
    let commands: Vec<(usize, &str)> = lines
        .iter()
        .map(String::as_str)
        .enumerate()
        .filter(|(_, line)| !line.starts_with(';'))
        .collect();
    commands.first().filter(|(_, first)| first.starts_with("size\t"))?;

    let mut rest = &commands[..];
    while let Some((&(index, size), after)) = rest.split_first() {
        let rows: Vec<&str> =
            after.iter().map(|(_, line)| *line).take_while(|line| is_row(line)).collect();
        let Some(mut game) = played.start(index, size, &rows) else { break };
        rest = &after[rows.len()..];
        let count =
            rest.iter().position(|(_, line)| line.starts_with("size\t")).unwrap_or(rest.len());
        let exit = rest[..count].iter().position(|(_, line)| *line == "exit");
        let mut touches = 0;
        for &(index, line) in &rest[..exit.unwrap_or(count)] {
            played.command(&mut game, &mut touches, index, line);
        }
        if let Some(exit) = exit {
            rest[exit + 1..]
                .iter()
                .for_each(|&(index, _)| played.meanings[index].situations.push(AFTER_EXIT));
            break;
        }
        rest = &rest[count..];
    }
    Some(played)
}

pub fn is_row(line: &str) -> bool {
    line.starts_with(|first| crate::games::same::Symbol::from_char(first).is_some())
}

pub fn numbers_after(command: &str, line: &str) -> Option<[usize; 2]> {
    let (row, col) = line.strip_prefix(command)?.strip_prefix('\t')?.split_once('\t')?;
    Some([row.parse().ok()?, col.parse().ok()?])
}

impl Played {
    /// The game that `size` and the rows after it start, unless they are faulty.
    fn start(&mut self, index: usize, size: &str, rows: &[&str]) -> Option<SameGame> {
        let [row_count, col_count] = numbers_after("size", size).unwrap_or([0, 0]);
        let rows: Vec<String> = rows.iter().map(|row| row.replace('\t', "")).collect();
        let wrong_row = rows.iter().take(row_count).find(|row| row.len() != col_count);
        let fault = match wrong_row {
            Some(row) => {
                Some((Flaw::Board, if row.len() < col_count { SHORT_ROW } else { LONG_ROW }))
            }
            None if rows.len() < row_count => Some((Flaw::Board, TOO_FEW_ROWS)),
            None if rows.len() > row_count && row_count > 0 => {
                Some((Flaw::SurplusRow, TOO_MANY_ROWS))
            }
            None => None,
        };
        let game =
            SameGame::from_rows(&rows.iter().map(String::as_str).collect::<Vec<&str>>()).ok();
        match (fault, game.filter(|_| row_count > 0)) {
            (None, Some(game)) => {
                self.meanings[index].situations = situations::of_shape(game.shape());
                self.cols = self.cols.max(col_count);
                return Some(game);
            }
            (Some((flaw, situation)), _) => {
                self.meanings[index].situations.push(situation);
                self.flaw = Some(flaw);
            }
            (None, None) => self.flaw = Some(Flaw::Board),
        }
        None
    }

    fn command(&mut self, game: &mut SameGame, touches: &mut usize, index: usize, line: &str) {
        let cell = numbers_after("touch", line).map(|[row, col]| Cell { row, col });
        let situations: Vec<Situation> =
            match (line, cell.filter(|cell| is_on(game.shape(), *cell))) {
                ("score", _) => {
                    self.want(Answer::Score(game.score()), Outcome::Score(game.score()), index);
                    if *touches > 1 { vec![SCORE, SCORE_OF_TWO] } else { vec![SCORE] }
                }
                ("display", _) => {
                    self.want(board_of(game), Outcome::SameBoard(game), index);
                    if *touches > 0 { vec![DISPLAY, BLANKS] } else { vec![DISPLAY] }
                }
                (_, Some(cell)) => {
                    let left_before = game.left();
                    let situations = situations::touch(game, cell);
                    self.meanings[index].changes_the_game = game.left() < left_before;
                    *touches += usize::from(game.left() < left_before);
                    situations
                }
                _ => {
                    self.flaw = Some(Flaw::Command);
                    vec![OTHER_LETTERS]
                }
            };
        self.meanings[index].situations = situations;
    }

    fn want(&mut self, answer: Answer, outcome: Outcome, line: usize) {
        let text = Text::plain(|text| render::result(&outcome, text));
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

fn is_on(shape: Shape, cell: Cell) -> bool {
    cell.row < shape.rows && cell.col < shape.cols
}

fn board_of(game: &SameGame) -> Answer {
    let piece =
        |row, col| game.piece(row, col).map(|symbol| Piece { symbol, place: col, col: Some(col) });
    let row = |row| (0..game.shape().cols).filter_map(|col| piece(row, col)).collect();
    Answer::Board((0..game.shape().rows).map(row).collect())
}
