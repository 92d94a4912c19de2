//! Puts `size` and its rows together: at the top level, in blocks and for `--check` alike.

use std::mem;
use std::rc::Rc;

use super::ast::{Located, Rows, Size, Statement};
use super::blocks::stray_row;
use super::{BoardDraft, Parsed, Recovery, labels};
use crate::base::diagnostic::{Diagnostic, KeptLine, Line};
use crate::games::same::Symbol;
use crate::language::value::Value;

/// What a row of symbols would mean at this point.
#[derive(Debug, Default)]
pub enum BoardReader {
    #[default]
    None,
    Open(Box<OpenBoard>),
    /// A board has just been read, so a row would be one too many.
    /// After labels, a line of dashes may still close it.
    Full {
        rows: usize,
        is_labelled: bool,
    },
    /// Rows are passed over, since the board's size is not known yet or its fault has been reported.
    Unread,
}

#[derive(Debug)]
pub struct OpenBoard {
    pub draft: BoardDraft,
    header: KeptLine,
    /// The `size` line, which the shortcut has no need of.
    statement: Option<Statement>,
}

impl BoardReader {
    pub fn open(draft: BoardDraft, header: KeptLine, statement: Option<Statement>) -> BoardReader {
        BoardReader::Open(Box::new(OpenBoard { draft, header, statement }))
    }

    /// The board that is being read.
    pub fn draft(&mut self) -> Option<&mut BoardDraft> {
        match self {
            BoardReader::Open(open) => Some(&mut open.draft),
            _ => None,
        }
    }

    /// Takes a line as a row. The last one gives the whole statement.
    pub fn add_row(
        &mut self,
        line: Line,
        recovery: Recovery,
        allows_labels: bool,
    ) -> Result<Option<Parsed>, Diagnostic> {
        let error = match self {
            BoardReader::Open(open) => {
                let added = match allows_labels {
                    true => open.draft.add_line(line.text),
                    false => open.draft.add_row(line.text),
                };
                let Err(error) = added else { return Ok(self.close_if_complete()) };
                self.recover_from_row(line, recovery);
                error
            }
            BoardReader::Full { is_labelled, .. }
                if *is_labelled && labels::is_closing_line(line.text) =>
            {
                *is_labelled = false;
                return Ok(None);
            }
            &mut BoardReader::Full { rows, .. } => {
                *self = BoardReader::Unread;
                BoardDraft::wrong_row_count(rows, rows + 1)
            }
            BoardReader::Unread if recovery != Recovery::Retry => return Ok(None),
            BoardReader::Unread | BoardReader::None => stray_row(line.text),
        };
        Err(error.locate(line))
    }

    pub fn close_if_complete(&mut self) -> Option<Parsed> {
        let draft = self.draft().filter(|draft| draft.is_complete())?;
        let full = BoardReader::Full { rows: draft.shape.rows, is_labelled: draft.is_labelled() };
        let BoardReader::Open(open) = mem::replace(self, full) else { return None };
        let OpenBoard { draft, header, statement } = *open;
        let Some(mut statement) = statement else {
            return Some(Parsed::Board(draft.into_grid(), header));
        };
        if let Statement::Size(size) = statement.unwrapped_mut()
            && let Some(size) = Rc::get_mut(size)
        {
            size.rows = Rows::Read(draft.into_grid());
        }
        Some(Parsed::Statement(Located { statement, line: header }))
    }

    /// Gives up a board that still lacks rows. The error stands on `next_line`, or else on `size`.
    pub fn cut_short(&mut self, next_line: Option<Line>) -> Result<(), Diagnostic> {
        let BoardReader::Open(open) = self else { return Ok(()) };
        let error = BoardDraft::wrong_row_count(open.draft.shape.rows, open.draft.rows_read());
        let error = error.locate(next_line.unwrap_or(open.header.as_line()));
        *self = BoardReader::Unread;
        Err(error)
    }

    fn recover_from_row(&mut self, line: Line, recovery: Recovery) {
        match recovery {
            Recovery::Retry => {}
            Recovery::Skip => *self = BoardReader::Unread,
            Recovery::Check => {
                if let Some(draft) = self.draft() {
                    draft.pass_over_line(line.text);
                }
                self.close_if_complete();
            }
        }
    }
}

impl Size {
    /// The board as far as it is known without running anything: not at all if its size is
    /// computed, and with the most lenient value for an option that is.
    pub fn literal_draft(&self) -> Result<Option<BoardDraft>, Diagnostic> {
        let literals = self.operands.exprs.iter().map(|expr| expr.literal().cloned());
        let mut values: Vec<Value> = literals.map(Option::unwrap_or_default).collect();
        let mut args = self.args;
        if !values[args.shape.rows.0].is_set() || !values[args.shape.cols.0].is_set() {
            return Ok(None);
        }
        for word in [&mut args.settings.rules, &mut args.settings.scoring] {
            word.take_if(|arg| !values[arg.0].is_set());
        }
        if let Some(colors) = args.settings.colors.filter(|arg| !values[arg.0].is_set()) {
            values[colors.0] = Symbol::COUNT.into();
        }
        args.read(self.operands.with_values(&values)).map(Some)
    }
}
