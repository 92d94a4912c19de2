//! Going on after an error, without running what counted on the line that failed.

use super::input::Rows;
use super::{Input, Machine, Run, Stop};
use crate::syntax::{
    BoardDraft, Diagnostic, Line, Parser, Recovery, catalog, grammar, slips_between,
};

/// Commands after whose failure it is unclear which game the script means.
const GAME_CHOOSERS: [&str; 9] =
    ["size", "deal", "board", "import", "new", "use", "fork", "restore", "resume"];

impl Machine {
    /// Reports a board that `next_line`, or the end of the input, has cut short.
    pub(super) fn abandon_board(&mut self, input: &mut Input, next_line: Option<Line>) -> Run<()> {
        let Rows::Awaited(draft, header) = &input.rows else { return Ok(()) };
        let error = BoardDraft::wrong_row_count(draft.shape.rows, draft.rows_read());
        let error = error.locate(next_line.unwrap_or(header.as_line()));
        input.rows = Rows::Spoiled;
        self.is_adrift = true;
        self.settle(input, error.into())
    }

    /// Settles the failure of a top-level line, and guards the lines that count on it.
    #[cold]
    pub(super) fn fail_line(&mut self, input: &mut Input, line: Line, stop: Stop) -> Run<()> {
        if let Stop::Error(_) = stop {
            let typed = grammar::main_word(line.text);
            let meant = if self.is_def(typed) { None } else { possibly_meant(typed) };
            if meant == Some("source") {
                self.loads.note_failure();
            }
            // A report knows no blocks, and only one way to start a game.
            let meant = meant.filter(|&meant| !input.is_assignment || meant == "size");
            self.is_adrift |= meant.is_some_and(|meant| GAME_CHOOSERS.contains(&meant));
            match meant {
                _ if input.parser.recovery == Recovery::Retry => {}
                Some("size") => input.rows = Rows::Spoiled,
                Some(keyword @ ("if" | "while" | "for" | "def")) if is_surely(keyword, typed) => {
                    input.parser.skip_block()
                }
                _ => {}
            }
        }
        self.settle(input, stop)
    }

    /// Settles a line that could not be read. What it was part of must not run without it.
    pub(super) fn lose_line(&mut self, input: &mut Input, error: Diagnostic) -> Run<()> {
        input.parser.spoil_open_blocks();
        if matches!(input.rows, Rows::Awaited(..)) {
            input.rows = Rows::Spoiled;
            self.is_adrift = true;
        }
        self.settle(input, error.into())
    }

    /// Reports an error and carries on, if the input allows that. Otherwise passes it up.
    #[cold]
    pub(super) fn settle(&mut self, input: &Input, stop: Stop) -> Run<()> {
        match stop {
            Stop::Error(error) if input.keeps_going => self.output.report(&error),
            other => Err(other),
        }
    }
}

/// A row where no board awaits one. The rest of a faulty board is passed over in silence.
pub fn unwanted_row(input: &mut Input, line: Line) -> Run<()> {
    let error: Diagnostic = match input.rows {
        Rows::Spoiled if input.parser.recovery == Recovery::Skip => return Ok(()),
        Rows::Surplus(rows) => {
            input.rows = Rows::Spoiled;
            BoardDraft::wrong_row_count(rows, rows + 1).locate(line)
        }
        _ => Parser::stray_row(line),
    };
    Err(error.into())
}

/// Looser than a suggestion: a guard that is raised in vain costs less than one that is missed.
fn possibly_meant(typed: &str) -> Option<&'static str> {
    let tolerance = typed.len().div_ceil(3).min(2);
    let nearest = catalog::first_words().min_by_key(|name| slips_between(typed, name))?;
    (slips_between(typed, nearest) <= tolerance).then_some(nearest)
}

/// A wrong guess at a block would skip the rest of the file, and `foo` is near `for` too.
fn is_surely(keyword: &str, typed: &str) -> bool {
    let slips_allowed = usize::from(keyword == "while");
    slips_between(typed, keyword) <= slips_allowed
}
