//! Playing Same.

use super::same_session;
use crate::diagnostic::Diagnostic;
use crate::games::same::{Cell, SameGame, Shape, Side, Symbol};
use crate::memory;
use crate::outcome::{Neighbor, Outcome};
use crate::session::{SameSession, Sessions};
use crate::stop::Run;
use crate::syntax::command::SameCommand;
use crate::value::{Arg, Arguments};

/// About what `groups` takes for each cell, while it works.
const GROUPS_BYTES: usize = 20;

pub fn run<'s>(
    sessions: &'s mut Sessions,
    command: SameCommand,
    args: Arguments,
) -> Run<Outcome<'s>> {
    let session = same_session(sessions)?;
    let shape = session.game().shape();
    Ok(match command {
        SameCommand::Touch { row, col } => {
            make_room(session)?;
            touch(session, cell(shape, row, col, args)?)
        }
        SameCommand::Piece { row, col } => {
            let symbol = session.game().symbol(cell(shape, row, col, args)?);
            Outcome::Value(symbol.map_or("", Symbol::as_str).into())
        }
        SameCommand::Neighbors { row, col } => {
            Outcome::Neighbors(neighbors(session.game(), cell(shape, row, col, args)?))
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

pub fn make_room(session: &SameSession) -> Result<(), Diagnostic> {
    // A group of a few pieces is the usual one.
    memory::claim(32 + session.growth())
}

#[inline(always)]
pub fn touch(session: &mut SameSession, cell: Cell) -> Outcome<'_> {
    let touch = session.touch(cell);
    Outcome::Touched { game: session.game(), cell, touch }
}

/// A row and a column, which must be on the board.
fn cell(shape: Shape, row: Arg, col: Arg, args: Arguments) -> Result<Cell, Diagnostic> {
    let (row_number, col_number) = (args.integer(row)?, args.integer(col)?);
    shape.locate(row_number, col_number).ok_or_else(|| {
        let culprit = if shape.locate(row_number, 0).is_some() { col } else { row };
        off_board(row_number, col_number, shape).at(args.span(culprit))
    })
}

#[cold]
fn off_board(row: i64, col: i64, shape: Shape) -> Diagnostic {
    Diagnostic::new(format!("({row},{col}) is outside the board")).help(format!(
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
