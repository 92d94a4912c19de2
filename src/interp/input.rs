//! A source of lines, and what it is in the middle of.

use super::output::Usage;
use crate::syntax::grammar::{is_blank, main_word};
use crate::syntax::{BoardDraft, KeptLine, Parser, Recovery};

/// The state of one source between two of its lines.
#[derive(Debug)]
pub struct Input {
    pub(super) parser: Parser,
    pub(super) usage: Usage,
    /// Whether an error is reported and passed over, and does not end the run.
    pub(super) keeps_going: bool,
    /// Whether only the Same assignment's five commands are allowed.
    pub(super) is_assignment: bool,
    pub(super) rows: Rows,
}

/// What a row of symbols would mean at this point.
#[derive(Debug)]
pub enum Rows {
    Unexpected,
    /// The next row of this board, which that `size` line announced.
    Awaited(BoardDraft, KeptLine),
    /// One too many for the board just read, which has this many.
    Surplus(usize),
    /// Part of a board whose fault has been reported.
    Spoiled,
}

/// What the next line continues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expecting {
    Statement,
    Block { depth: usize },
    Row { number: usize, of: usize },
}

impl Input {
    /// A script that was named on the command line.
    pub fn script(keeps_going: bool) -> Self {
        Input {
            parser: Parser::default(),
            usage: Usage::TopLevel,
            keeps_going,
            is_assignment: false,
            rows: Rows::Unexpected,
        }
    }

    /// Lines that are typed, or shown as if they were.
    pub fn typed(keeps_going: bool) -> Self {
        Input { usage: Usage::Typed, ..Input::script(keeps_going) }
    }

    /// The command file of the Same assignment.
    pub fn assignment() -> Self {
        Input { is_assignment: true, ..Input::script(false) }
    }

    pub(super) fn nested() -> Self {
        Input { usage: Usage::Nested, ..Input::script(false) }
    }

    /// Prepares for what was typed or pasted next.
    pub fn begin_entry(&mut self, recovery: Recovery) {
        self.parser.recovery = recovery;
        self.parser.in_save = false;
    }

    pub fn expecting(&self) -> Expecting {
        match (&self.rows, self.parser.depth()) {
            (Rows::Awaited(draft, _), _) => {
                Expecting::Row { number: draft.rows_read() + 1, of: draft.shape.rows }
            }
            (_, 0) => Expecting::Statement,
            (_, depth) => Expecting::Block { depth },
        }
    }

    /// Whether feeding this line will make a statement run.
    pub fn is_completed_by(&self, text: &str) -> bool {
        if text.trim_start_matches(is_blank).chars().next().is_none_or(|first| first == ';') {
            return false;
        }
        match self.expecting() {
            Expecting::Row { number, of } => number == of,
            _ => self.parser.depth_after(text) == 0 && main_word(text) != "size",
        }
    }

    pub fn is_save(&self) -> bool {
        self.parser.in_save
    }

    /// Whether the latest error was in a board: its size, or its rows.
    pub fn has_faulty_board(&self) -> bool {
        matches!(self.rows, Rows::Spoiled)
    }

    /// Forgets a block or a board that is half entered.
    pub fn cancel(&mut self) {
        self.parser = Parser::default();
        self.rows = Rows::Unexpected;
    }
}
