//! Playing Same.

use super::current_game::same_session;
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::memory;
use crate::base::stop::Run;
use crate::games::same::{Cell, SameGame, Shape, Side, Symbol};
use crate::games::session::{Game, SameSession, Sessions};
use crate::games::workbench::Workbench;
use crate::language::syntax::command::{CellArgs, SameCommand};
use crate::language::value::{Arguments, Value};
use crate::show::outcome::{Neighbor, Outcome};

/// About what `groups` takes for each cell, while it works.
const GROUPS_BYTES: usize = 20;

pub fn run<'s>(
    sessions: &'s mut Sessions,
    command: SameCommand,
    args: Arguments,
) -> Run<Outcome<'s>> {
    if let Game::Workbench(session) = sessions.game()
        && let Workbench::Pieces(pieces) = session.workbench()
    {
        match command {
            SameCommand::Piece(at) => {
                return Ok(symbol(pieces.symbol(cell(pieces.shape(), at, args)?)));
            }
            SameCommand::Left => return Ok(Outcome::Left(pieces.left())),
            _ => {}
        }
    }
    let session = same_session(sessions)?;
    let shape = session.game().shape();
    Ok(match command {
        SameCommand::Touch(at) => {
            memory::claim(session.growth())?;
            touch(session, cell(shape, at, args)?)
        }
        SameCommand::Piece(at) => symbol(session.game().symbol(cell(shape, at, args)?)),
        SameCommand::Neighbors(at) => {
            Outcome::Neighbors(neighbors(session.game(), cell(shape, at, args)?))
        }
        SameCommand::Group(at) => {
            let (cells, points) = session.game().group(cell(shape, at, args)?);
            Outcome::Group { cells, points }
        }
        SameCommand::Score => Outcome::Score(session.game().score()),
        SameCommand::Left => Outcome::Left(session.game().left()),
        SameCommand::Over => Outcome::Value(session.game().is_over().into()),
        SameCommand::Groups => {
            memory::claim(GROUPS_BYTES * shape.area())?;
            Outcome::Groups(session.game().groups())
        }
    })
}

#[inline(always)]
pub fn touch(session: &mut SameSession, cell: Cell) -> Outcome<'_> {
    let touch = session.touch(cell);
    Outcome::Touched { game: session.game(), cell, touch }
}

fn symbol(symbol: Option<Symbol>) -> Outcome<'static> {
    Outcome::Value(symbol.map_or("", Symbol::as_str).into())
}

/// A row and a column, which must be on the board.
fn cell(shape: Shape, at: CellArgs, args: Arguments) -> Result<Cell, Diagnostic> {
    let ((row, col), [row_arg, col_arg]) = match at {
        CellArgs::Numbers { row, col } => ((args.integer(row)?, args.integer(col)?), [row, col]),
        CellArgs::Move(only) => (args.read(only, row_and_col)?, [only; 2]),
    };
    locate(shape, row, col).map_err(|error| {
        let culprit = if shape.locate(row, 0).is_some() { col_arg } else { row_arg };
        error.at(args.span(culprit))
    })
}

pub fn locate(shape: Shape, row: i64, col: i64) -> Result<Cell, Diagnostic> {
    shape.locate(row, col).ok_or_else(|| off_board(row, col, shape))
}

pub fn row_and_col(value: &Value) -> Result<(i64, i64), Diagnostic> {
    if let Ok([row, col]) = value.as_list() {
        return Ok((row.to_integer()?, col.to_integer()?));
    }
    let fields = value.as_map().ok().and_then(|map| map.field("row").zip(map.field("col")));
    let Some((row, col)) = fields else {
        let message =
            format!("expected ROW and COL, or a move that has both, found {}", value.excerpt());
        return Err(Cause::Type
            .error(message)
            .help("a move is a map such as groups()[0] or {row: 0, col: 1}"));
    };
    Ok((row.to_integer()?, col.to_integer()?))
}

#[cold]
fn off_board(row: i64, col: i64, shape: Shape) -> Diagnostic {
    Cause::OffBoard.error(format!("({row},{col}) is outside the board")).help(format!(
        "rows run from 0 to {}, and columns from 0 to {}",
        shape.rows - 1,
        shape.cols - 1
    ))
}

fn neighbors(game: &SameGame, of: Cell) -> Vec<Neighbor> {
    let neighbor = |side| {
        let cell = game.neighbor(of, side)?;
        Some(Neighbor { side, cell, symbol: game.symbol(cell)? })
    };
    Side::ALL.into_iter().filter_map(neighbor).collect()
}
