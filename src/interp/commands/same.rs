//! Playing Same.

use super::same_session;
use crate::games::same::{Cell, SameGame, Shape, Side, Symbol};
use crate::interp::output::Usage;
use crate::interp::{Machine, Run};
use crate::outcome::{Neighbor, Outcome};
use crate::syntax::Diagnostic;
use crate::syntax::ast::Expr;
use crate::syntax::command::SameCommand;
use crate::value::Value;

impl Machine {
    #[inline]
    pub(super) fn same_command(&mut self, command: &SameCommand, usage: Usage) -> Run<Value> {
        let outcome = match command {
            SameCommand::Touch { row, col } => {
                let cell = self.cell(row, col)?;
                let session = same_session(&mut self.sessions)?;
                let touch = session.touch(cell);
                Outcome::Touched { game: session.game(), cell, touch }
            }
            SameCommand::Piece { row, col } => {
                let cell = self.cell(row, col)?;
                Outcome::Plain(self.same_game()?.symbol(cell).map_or("", Symbol::as_str).into())
            }
            SameCommand::Neighbors { row, col } => {
                let cell = self.cell(row, col)?;
                Outcome::Neighbors(neighbors(self.same_game()?, cell))
            }
            SameCommand::Score => Outcome::Score(self.same_game()?.score()),
            SameCommand::Left => Outcome::Left(self.same_game()?.left()),
            SameCommand::Over => Outcome::Plain(self.same_game()?.is_over().into()),
            SameCommand::Groups => Outcome::Groups(self.same_game()?.groups()),
        };
        self.output.deliver(outcome, usage)
    }

    #[inline]
    fn same_game(&mut self) -> Run<&SameGame> {
        Ok(same_session(&mut self.sessions)?.game())
    }

    /// Evaluates a row and a column, which must be on the board.
    #[inline]
    fn cell(&mut self, row: &Expr, col: &Expr) -> Run<Cell> {
        let (row_number, col_number) = (self.integer(row)?, self.integer(col)?);
        let shape = self.same_game()?.shape();
        shape.locate(row_number, col_number).ok_or_else(|| {
            let culprit = if shape.locate(row_number, 0).is_some() { col } else { row };
            off_board(row_number, col_number, shape).at(culprit.span).into()
        })
    }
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
