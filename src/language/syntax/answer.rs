//! What the parser says about the lines that it is given.

use std::rc::Rc;

use super::Name;
use super::ast::{Call, Located};
use super::grammar::Shortcut;
use crate::base::diagnostic::{Diagnostic, KeptLine};
use crate::games::same::Grid;

/// The parser's answer to one line.
#[derive(Debug)]
pub enum Answer {
    Complete(Parsed),
    /// There is nothing to run yet. The line is blank, or part of a block, a board or a bracket.
    NeedsMore,
    Error(Diagnostic),
    /// The line is a command, so the board or the bracket before it was left unfinished.
    /// The parser has not taken the line itself, and the caller gives it again.
    CutShort(Diagnostic),
}

/// Something that is ready to run.
#[derive(Debug)]
pub enum Parsed {
    Statement(Located),
    /// A `size` at the top level. How many rows follow depends on its operands,
    /// so the caller evaluates those and passes them to `Parser::open_board`.
    Size(Located),
    /// A board whose `size`, on that line, was a shortcut.
    Board(Grid, KeptLine),
}

/// What the parser's fast path made of a line.
pub enum Quick {
    Shortcut(Shortcut),
    /// A shortcut after `quiet`, which is what a save is made of.
    Quiet(Shortcut),
    /// A `size` or a row, with more rows to come.
    Unfinished,
    /// The last row of a board, which `Parser::take_board` then gives.
    LastRow,
}

/// Something that the parser noticed in the latest line.
/// All but warnings are left out under `Recovery::Skip`, where nobody asks for them.
#[derive(Debug)]
pub enum Remark {
    Warning(Diagnostic),
    Calls(Rc<Call>, KeptLine),
    /// With the number of the def's parameters, and its first line.
    Defines(Name, usize, KeptLine),
    /// The line is an expression alone, which is an error anywhere but at the prompt.
    LoneExpression(Diagnostic),
}

/// What the next line continues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expecting {
    #[default]
    Statement,
    Block {
        depth: usize,
    },
    Row {
        number: usize,
        of: usize,
    },
}

/// What a faulty line does to the block or the board that it is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Recovery {
    /// The rest of it is passed over, and none of it runs.
    #[default]
    Skip,
    /// Only the line is dropped, so that it can be typed again.
    Retry,
    /// Nothing will run, so the parser keeps track of where it is, and finds every fault.
    Check,
}

/// What a failed line was meant to do, as far as the lines after it depend on that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    ChooseGame,
    SourceFile,
    Other,
}
