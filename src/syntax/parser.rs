//! Turns the lines of one source into whole top-level statements, a line at a time.

use std::rc::Rc;

use super::ast::{Def, ExprKind, Located, Statement};
use super::blocks::{OpenBlocks, opens_block};
use super::board::Board;
use super::grammar::{Content, Grammar, Shortcut, first_word, is_preamble, main_word, shortcut};
use super::{BoardDraft, Names, catalog, check_shape, labels};
use crate::diagnostic::{Cause, Diagnostic, KeptLine, Line};
use crate::games::same::{Grid, Settings};
use crate::value::Value;

/// A save's first line is this, and then the version of its format.
pub const SAVE_HEADER: &str = "; boardsh save ";
pub const SAVE_VERSION: u32 = 1;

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

/// What a line came to.
#[derive(Debug)]
pub enum Parsed {
    /// A blank line, a comment, or part of a block or a board.
    Nothing,
    /// A statement that this line completed.
    Statement(Located),
    /// A `size` at the top level. How many rows follow depends on its operands,
    /// so the caller evaluates those and passes them to `open_board`.
    Size(Located),
    /// A board whose `size`, on that line, was a shortcut.
    Board(Grid, KeptLine),
}

/// What `parse_quickly` made of a line.
pub enum Quick {
    Shortcut(Shortcut),
    /// A shortcut after `quiet`, which is what a save is made of.
    Quiet(Shortcut),
    /// A `size` or a row, with more rows to come.
    Unfinished,
    /// `take_board` has the whole.
    LastRow,
}

/// What the next line continues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expecting {
    Statement,
    Block { depth: usize },
    Row { number: usize, of: usize },
}

#[derive(Debug, Default)]
pub struct Parser {
    pub recovery: Recovery,
    /// A warning about the latest line, for the caller to take.
    pub warning: Option<Diagnostic>,
    /// In a save, no `def` takes the place of a built-in.
    pub in_save: bool,
    /// In the assignment's command file, a board has no labels.
    pub refuses_labels: bool,
    blocks: OpenBlocks,
    board: Board,
    /// How many `end`s it takes to get out of a faulty block.
    skipped_depth: usize,
}

impl Parser {
    pub fn expecting(&self) -> Expecting {
        match (&self.board, self.depth()) {
            (Board::Open(open), 0) => {
                Expecting::Row { number: open.draft.rows_read() + 1, of: open.draft.shape.rows }
            }
            (_, 0) => Expecting::Statement,
            (_, depth) => Expecting::Block { depth },
        }
    }

    /// Whether the next line is read as a statement, and not as a row or in passing.
    pub fn reads_statements(&self) -> bool {
        !self.awaits_row() && self.skipped_depth == 0
    }

    /// How many blocks will be open after a line.
    pub fn depth_after(&self, text: &str) -> usize {
        depth_after(self.depth(), text)
    }

    /// The `def` whose body is being read.
    pub fn open_def(&self) -> Option<&Def> {
        self.blocks.open_def()
    }

    /// Whether any line that is no command will be read as a row.
    pub fn awaits_row(&self) -> bool {
        matches!(self.board, Board::Open(_))
    }

    /// Whether a line belongs to a board, although it may not start with a symbol.
    pub fn takes_as_row(&self, text: &str) -> bool {
        match self.board {
            Board::Open(_) => true,
            _ if self.refuses_labels => false,
            Board::Full { is_labelled, .. } => is_labelled && labels::is_labelled_row(text),
            // What is typed after a faulty board is a new statement, such as `1 + 2`.
            Board::Unread if self.recovery == Recovery::Retry && self.depth() == 0 => false,
            Board::Unread => labels::is_part_of_board(text),
            Board::None => false,
        }
    }

    /// Whether the latest error was in a board: its size, or its rows.
    pub fn has_faulty_board(&self) -> bool {
        self.depth() == 0 && matches!(self.board, Board::Unread)
    }

    /// Passes over a block whose header was faulty, through its `end`.
    pub fn skip_block(&mut self) {
        self.skipped_depth = 1;
    }

    /// Passes over the rows of a board whose `size` was faulty.
    pub fn skip_board(&mut self) {
        self.board = Board::Unread;
    }

    /// Notes a line that the caller has refused. Without a game, the rows after it are passed over.
    pub fn refuse(&mut self, has_game: bool) {
        self.board = if has_game { Board::None } else { Board::Unread };
    }

    /// Passes over the rest of the blocks or the board that are open, and drops them.
    pub fn skip_what_is_open(&mut self) {
        self.skipped_depth = self.depth();
        self.blocks = OpenBlocks::default();
        if self.awaits_row() {
            self.skip_board();
        }
    }

    /// Takes a line at the top level if it is a shortcut or a tidy row, which most are.
    #[inline(always)]
    pub fn parse_quickly(&mut self, line: Line) -> Option<Quick> {
        if self.depth() > 0 {
            return None;
        }
        if let Some(draft) = self.board.draft() {
            let is_tidy = draft.add_tidy_row(line.text);
            return is_tidy
                .then(|| if draft.is_complete() { Quick::LastRow } else { Quick::Unfinished });
        }
        let Some(found) = shortcut(line.text) else { return self.parse_quiet_shortcut(line) };
        if let Shortcut::Size { rows, cols } = found {
            let draft = BoardDraft::new(check_shape(rows, cols).ok()?, Settings::default());
            self.board = Board::open(draft, line.keep(), None);
            return Some(Quick::Unfinished);
        }
        if !matches!(self.board, Board::None) {
            self.board = Board::None;
        }
        Some(Quick::Shortcut(found))
    }

    pub fn take_board(&mut self) -> Parsed {
        self.board.close_if_complete()
    }

    /// Comes before `parse`. A command where a row is due ends the board, which is an error,
    /// but the command may still run. `is_def` says whether a word is the name of a `def`.
    pub fn end_board_before(
        &mut self,
        line: Line,
        is_def: impl Fn(&str) -> bool,
    ) -> Result<(), Diagnostic> {
        let word = first_word(line.text);
        if self.awaits_row()
            && (is_def(word) || catalog::is_first_word_in_any_case(word))
            && (self.refuses_labels || !labels::opens_board(line.text))
        {
            let ended = self.board.cut_short(Some(line));
            return self.unless_put_off(ended);
        }
        Ok(())
    }

    pub fn parse(&mut self, line: Line, names: &Names) -> Result<Parsed, Diagnostic> {
        if self.skipped_depth > 0 {
            self.skipped_depth = depth_after(self.skipped_depth, line.text);
            return Ok(Parsed::Nothing);
        }
        let (depth_before, was_in_board) = (self.depth(), self.awaits_row());
        self.parse_line(line, names).map_err(|error| {
            if !was_in_board {
                self.recover(line, names, depth_before);
            }
            error.locate(line)
        })
    }

    /// Goes on from `Parsed::Size`. The values take the place of the operands.
    pub fn open_board(
        &mut self,
        mut header: Located,
        values: Vec<Value>,
    ) -> Result<(), Diagnostic> {
        let Statement::Size(size) = header.statement.unwrapped_mut() else { return Ok(()) };
        let draft = size.args.read(size.operands.with_values(&values));
        let draft = draft.map_err(|error| error.locate(header.line.as_line()))?;
        let operands = Rc::get_mut(size).into_iter().flat_map(|size| &mut size.operands.exprs);
        operands.zip(values).for_each(|(operand, value)| operand.kind = ExprKind::Literal(value));
        self.board = Board::open(draft, header.line, Some(header.statement));
        Ok(())
    }

    /// Parses a line by itself, whatever block it is in.
    pub fn parse_alone(line: Line, names: &Names) -> Result<Content, Diagnostic> {
        let parsed = Grammar::new(line, names, false).line();
        parsed.map(|parsed| parsed.content).map_err(|error| error.locate(line))
    }

    /// Ends the source. It is an error if a block or a board is still open.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        let never_resumed =
            || Cause::Syntax.error("a faulty block has no `end`, so nothing after it was run");
        let unclosed = self.blocks.unclosed().or((self.skipped_depth > 0).then(never_resumed));
        self.blocks = OpenBlocks::default();
        self.skipped_depth = 0;
        let ended = self.board.cut_short(None);
        unclosed.map_or(ended, Err)
    }

    #[inline(never)]
    fn parse_quiet_shortcut(&mut self, line: Line) -> Option<Quick> {
        let found = shortcut(line.text.strip_prefix("quiet")?.strip_prefix([' ', '\t'])?)?;
        self.board = Board::None;
        Some(Quick::Quiet(found))
    }

    fn depth(&self) -> usize {
        self.blocks.depth() + self.skipped_depth
    }

    fn parse_line(&mut self, line: Line, names: &Names) -> Result<Parsed, Diagnostic> {
        if is_preamble(line) {
            return Ok(Parsed::Nothing);
        }
        if line.number == 1 {
            self.note_save_header(line.text)?;
        }
        let parsed = Grammar::new(line, names, self.in_save).line();
        match parsed.as_ref().map(|parsed| &parsed.content) {
            Ok(Content::Blank) => {
                return self.blocks.add(Content::Blank, line).map(|_| Parsed::Nothing);
            }
            Ok(Content::Row) => return self.add_row(line),
            _ if self.takes_as_row(line.text) => return self.add_row(line),
            _ => self.board = Board::None,
        }
        let parsed = parsed?;
        self.warning = parsed.warning.map(|warning| warning.locate(line));
        match parsed.content {
            Content::Statement(statement) => self.add_statement(statement, line),
            content => {
                Ok(self.blocks.add(content, line)?.map_or(Parsed::Nothing, Parsed::Statement))
            }
        }
    }

    fn add_statement(&mut self, statement: Statement, line: Line) -> Result<Parsed, Diagnostic> {
        let runs_now = self.depth() == 0 && self.recovery != Recovery::Check;
        if let Statement::Size(size) = statement.unwrapped() {
            if runs_now {
                return Ok(Parsed::Size(Located { statement, line: line.keep() }));
            }
            self.board = Board::Unread;
            let draft = size.literal_draft();
            if let Some(draft) = self.unless_put_off(draft)? {
                self.board = Board::open(draft, line.keep(), None);
            }
        }
        if self.depth() == 0 && !opens_block(&statement) {
            self.blocks.check_placement(&statement)?;
            return Ok(Parsed::Statement(Located { statement, line: line.keep() }));
        }
        self.blocks.add(Content::Statement(statement), line).map(|_| Parsed::Nothing)
    }

    fn add_row(&mut self, line: Line) -> Result<Parsed, Diagnostic> {
        if self.depth() == 0 || self.recovery == Recovery::Check {
            return self.board.add_row(line, self.recovery, !self.refuses_labels);
        }
        // Its faults are found when it runs. Until then the board only tells rows from commands.
        let _ = self.board.add_row(line, Recovery::Check, !self.refuses_labels);
        self.blocks.add(Content::Row, line).map(|_| Parsed::Nothing)
    }

    /// A faulty board in a block is an error only if it runs.
    fn unless_put_off<T: Default>(&self, result: Result<T, Diagnostic>) -> Result<T, Diagnostic> {
        let is_put_off = self.depth() > 0 && self.recovery != Recovery::Check;
        if is_put_off { Ok(result.unwrap_or_default()) } else { result }
    }

    fn recover(&mut self, line: Line, names: &Names, depth_before: usize) {
        match self.recovery {
            Recovery::Retry => {}
            Recovery::Skip => {
                self.blocks = OpenBlocks::default();
                self.skipped_depth = depth_after(depth_before, line.text);
            }
            Recovery::Check => {
                // A sound line of the same kind stands in, so that each `end` still finds its block.
                let stand_in = match main_word(line.text).to_lowercase().as_str() {
                    "size" => return self.skip_board(),
                    "if" => "if true",
                    "while" | "for" => "while true",
                    "def" if self.open_def().is_none() => "def _",
                    "def" => "if true",
                    "end" if depth_before > 0 => "end",
                    _ => "",
                };
                let _ = self.parse_line(Line { text: stand_in, ..line }, names);
            }
        }
    }

    fn note_save_header(&mut self, text: &str) -> Result<(), Diagnostic> {
        let version =
            text.strip_prefix(SAVE_HEADER).map(|rest| rest.trim_end_matches([' ', '\t', ',']));
        match version.and_then(|version| version.parse::<u32>().ok()) {
            Some(version) if version > SAVE_VERSION => {
                let message = format!(
                    "this save has format {version}, and this boardsh reads up to {SAVE_VERSION}"
                );
                return Err(Cause::File.error(message).help("open it with a newer boardsh"));
            }
            Some(_) => self.in_save = true,
            None => {}
        }
        Ok(())
    }
}

/// Follows the nesting by first words alone, which works on lines that do not parse.
fn depth_after(depth: usize, text: &str) -> usize {
    match main_word(text).to_lowercase().as_str() {
        "if" | "while" | "for" | "def" => depth + 1,
        "end" => depth.saturating_sub(1),
        _ => depth,
    }
}
