//! The size and settings of a Same board, from a command's arguments. The parser needs them to
//! read rows, and the commands to start a game.

use super::BoardDraft;
use super::catalog::options::{RULES, SCORING};
use super::command::{SettingArgs, ShapeArgs, SizeArgs};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::limits;
use crate::games::same::{Rules, Scoring, Settings, Shape, Symbol};
use crate::language::value::Arguments;

impl SizeArgs {
    /// The board that is announced, still without rows.
    pub fn read(self, args: Arguments) -> Result<BoardDraft, Diagnostic> {
        Ok(BoardDraft::new(self.shape.read(args)?, self.settings.read(args, Rules::Linked, None)?))
    }
}

impl ShapeArgs {
    pub fn read(self, args: Arguments) -> Result<Shape, Diagnostic> {
        check_shape(args.integer(self.rows)?, args.integer(self.cols)?)
            .map_err(|error| error.at(args.span(self.rows).to(args.span(self.cols))))
    }
}

impl SettingArgs {
    pub fn read(
        self,
        args: Arguments,
        usual_rules: Rules,
        usual_scoring: Option<Scoring>,
    ) -> Result<Settings, Diagnostic> {
        let colors = args.optional_integer(self.colors, 2..=Symbol::COUNT as i64, "--colors")?;
        let rules = RULES
            .word(args, self.rules)?
            .and_then(|word| Rules::ALL.into_iter().find(|rules| rules.name() == word));
        let scoring = SCORING
            .word(args, self.scoring)?
            .and_then(|word| Scoring::ALL.into_iter().find(|scoring| scoring.name() == word));
        let rules = rules.unwrap_or(usual_rules);
        Ok(Settings {
            colors: colors.map_or(Settings::default().colors, |colors| colors as usize),
            rules,
            scoring: scoring.or(usual_scoring).unwrap_or(rules.default_scoring()),
        })
    }
}

/// Checks the size that a board is announced with.
pub fn check_shape(rows: i64, cols: i64) -> Result<Shape, Diagnostic> {
    let found = || format!("found {rows} by {cols}");
    if rows < 1 || cols < 1 {
        return Err(
            Cause::Board.error(format!("expected at least 1 row and 1 column, {}", found()))
        );
    }
    let limit = if rows.max(cols) > limits::BOARD_SIDE as i64 {
        format!("{} a side", limits::spelled(limits::BOARD_SIDE))
    } else if rows * cols > limits::BOARD_CELLS as i64 {
        format!("{} cells", limits::spelled(limits::BOARD_CELLS))
    } else {
        return Ok(Shape { rows: rows as usize, cols: cols as usize });
    };
    Err(Cause::Limit.error(format!("a Same board is limited to {limit}, {}", found())))
}
