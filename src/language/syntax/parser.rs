//! Turns the lines of one source into whole top-level statements, a line at a time.
//!
//! A statement can span lines in three ways: as a block, as a board, or inside a bracket.

use std::mem;
use std::rc::Rc;

use super::answer::{Answer, Expecting, Intent, Parsed, Quick, Recovery, Remark};
use super::ast::{Def, ExprKind, Located, Statement};
use super::blocks::{OpenBlocks, opens_block};
use super::board_reader::BoardReader;
use super::grammar::{
    Brackets, Content, Gathered, Scanner, Shortcut, first_word, is_blank, is_preamble, main_word,
    parse_line, shortcut, unquote_first_field,
};
use super::{BoardDraft, Names, catalog, check_shape, command_file, labels};
use crate::base::diagnostic::{Cause, Diagnostic, Line, slips_between};
use crate::base::memory;
use crate::games::same::Settings;
use crate::language::value::Value;

/// A save's first line is this, and then the version of its format.
pub const SAVE_HEADER: &str = "; boardsh save ";
pub const SAVE_VERSION: u32 = 1;

/// About what a byte of a script takes once it is parsed and compiled.
const BYTES_PER_BYTE: usize = 64;

/// Commands after whose failure it is unclear which game the script means.
const GAME_CHOOSERS: [&str; 10] =
    ["load", "size", "deal", "board", "import", "new", "use", "fork", "restore", "resume"];

/// The words that open a block.
const BLOCK_WORDS: [&str; 5] = ["if", "while", "for", "def", "try"];

/// What the parser needs to know of the statements that have run so far.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub names: &'a Names,
    /// Whether a word is the name of a `def`.
    pub is_def: &'a dyn Fn(&str) -> bool,
    pub has_game: bool,
}

#[derive(Debug, Default)]
pub struct Parser {
    recovery: Recovery,
    /// In a save, no `def` takes the place of a built-in.
    in_save: bool,
    /// Whether every entry is read as a save is, since it stands for a click or a key.
    is_for_controls: bool,
    /// The Same assignment's command file has only five commands, and its boards have no labels.
    is_command_file: bool,
    brackets: Brackets,
    blocks: OpenBlocks,
    board: BoardReader,
    /// How many `end`s it takes to get out of a faulty block.
    skipped_depth: usize,
    /// What the latest line was part of, and its main word, in case it turns out to fail.
    latest_place: Expecting,
    latest_word: String,
    remarks: Vec<Remark>,
}

impl Parser {
    pub fn of_controls() -> Parser {
        Parser { in_save: true, is_for_controls: true, ..Parser::default() }
    }

    pub fn of_command_file() -> Parser {
        Parser { is_command_file: true, ..Parser::default() }
    }

    /// Prepares for a new text, which may continue a statement of the one before.
    pub fn begin_entry(&mut self, recovery: Recovery) {
        self.recovery = recovery;
        self.in_save = self.is_for_controls;
    }

    /// Takes the next line.
    pub fn parse(&mut self, line: Line, scope: Scope) -> Answer {
        self.remarks.clear();
        if let Some(unclosed) = self.brackets.end_before(line, scope.is_def)
            && let Err(error) = self.parse_whole(unclosed.as_line(), scope)
        {
            return Answer::CutShort(error);
        }
        let unquoted = match self.brackets.are_open() {
            true => None,
            false => unquote_first_field(line.text, scope.is_def),
        };
        let line = Line { text: unquoted.as_deref().unwrap_or(line.text), ..line };
        if let Err(error) = self.end_board_before(line, scope) {
            return Answer::CutShort(error);
        }
        let may_span_lines = !self.is_command_file && !self.awaits_row() && self.skipped_depth == 0;
        let gathered =
            if may_span_lines { self.brackets.gather(line, scope.names) } else { Gathered::Alone };
        let parsed = match gathered {
            Gathered::Alone => self.parse_whole(line, scope),
            Gathered::Unfinished => Ok(None),
            Gathered::Whole(joined) => self.parse_whole(joined.as_line(), scope),
        };
        match parsed {
            Ok(Some(parsed)) => Answer::Complete(parsed),
            Ok(None) => Answer::NeedsMore,
            Err(error) => Answer::Error(error),
        }
    }

    /// Ends the source. Each call gives the error for one thing that is still open, if any is.
    pub fn finish(&mut self, scope: Scope) -> Result<(), Diagnostic> {
        if let Some(unclosed) = self.brackets.give_up() {
            self.parse_whole(unclosed.as_line(), scope)?;
        }
        self.note_latest("");
        let never_resumed =
            || Cause::Syntax.error("a faulty block has no `end`, so nothing after it was run");
        let unclosed = self.blocks.unclosed().or((self.skipped_depth > 0).then(never_resumed));
        self.blocks = OpenBlocks::default();
        self.skipped_depth = 0;
        let ended = self.board.cut_short(None);
        unclosed.map_or(ended, Err)
    }

    /// What the parser has noticed in the latest line.
    pub fn take_remarks(&mut self) -> Vec<Remark> {
        mem::take(&mut self.remarks)
    }

    pub fn expecting(&self) -> Expecting {
        match (&self.board, self.depth()) {
            (BoardReader::Open(open), 0) => {
                Expecting::Row { number: open.draft.rows_read() + 1, of: open.draft.shape.rows }
            }
            (_, 0) if self.brackets.are_open() => Expecting::Block { depth: 1 },
            (_, 0) => Expecting::Statement,
            (_, depth) => Expecting::Block { depth },
        }
    }

    /// Whether parsing this line next would give a statement to run.
    pub fn is_completed_by(&self, line: Line, names: &Names) -> bool {
        let code = line.text.trim_start_matches(is_blank);
        if code.is_empty() || code.starts_with(';') || self.brackets.stay_open(line, names) {
            return false;
        }
        match self.expecting() {
            Expecting::Row { number, of } => number == of,
            _ => depth_after(self.depth(), code) == 0 && main_word(code) != "size",
        }
    }

    pub fn is_in_save(&self) -> bool {
        self.in_save
    }

    pub fn is_in_block(&self) -> bool {
        self.depth() > 0
    }

    /// The `def` whose body is being read.
    pub fn open_def(&self) -> Option<&Def> {
        self.blocks.open_def()
    }

    /// Notes a line that could not be read. What it was part of must not run without it.
    pub fn lose_line(&mut self) {
        self.brackets.give_up();
        self.note_latest("");
        self.skip_what_is_open();
    }

    /// Notes that the latest line has failed, whether in the parser or when it ran.
    ///
    /// Such a line may not even parse, so this goes by the word that was probably meant.
    /// The rows of a faulty `size` and the body of a misspelled `while` are then passed over.
    pub fn note_failure(&mut self, scope: Scope) -> Intent {
        let typed = self.latest_word.as_str();
        let meant = match self.latest_place {
            Expecting::Row { .. } if self.has_faulty_board() => return Intent::ChooseGame,
            Expecting::Statement if !(scope.is_def)(typed) => possibly_meant(typed),
            _ => None,
        };
        // A command file knows no blocks, and only one way to start a game.
        let Some(meant) = meant.filter(|&meant| !self.is_command_file || meant == "size") else {
            return Intent::Other;
        };
        match meant {
            _ if self.recovery == Recovery::Retry => {}
            "size" => self.skip_board(),
            _ if BLOCK_WORDS.contains(&meant) && is_surely(meant, typed) => self.skipped_depth = 1,
            _ => {}
        }
        match meant {
            "source" => Intent::SourceFile,
            _ if GAME_CHOOSERS.contains(&meant) => Intent::ChooseGame,
            _ => Intent::Other,
        }
    }

    /// Whether any line that is no command will be read as a row.
    fn awaits_row(&self) -> bool {
        matches!(self.board, BoardReader::Open(_))
    }

    /// Whether a line belongs to a board, although it may not start with a symbol.
    fn takes_as_row(&self, text: &str) -> bool {
        match self.board {
            BoardReader::Open(_) => true,
            _ if self.is_command_file => false,
            BoardReader::Full { is_labelled, .. } => is_labelled && labels::is_labelled_row(text),
            // What is typed after a faulty board is a new statement, such as `1 + 2`.
            BoardReader::Unread if self.recovery == Recovery::Retry && self.depth() == 0 => false,
            BoardReader::Unread => labels::is_part_of_board(text),
            BoardReader::None => false,
        }
    }

    /// Whether the latest error was in a board: its size, or its rows.
    pub fn has_faulty_board(&self) -> bool {
        self.depth() == 0 && matches!(self.board, BoardReader::Unread)
    }

    /// Passes over the rows of a board whose `size` was faulty.
    fn skip_board(&mut self) {
        self.board = BoardReader::Unread;
    }

    /// Passes over the rest of the blocks or the board that are open, and drops them.
    fn skip_what_is_open(&mut self) {
        self.skipped_depth = self.depth();
        self.blocks = OpenBlocks::default();
        if self.awaits_row() {
            self.skip_board();
        }
    }

    /// Takes a line at the top level if it is a shortcut or a tidy row, which most are.
    #[inline(always)]
    pub fn parse_quickly(&mut self, line: Line) -> Option<Quick> {
        if self.depth() > 0 || self.brackets.are_open() {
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
            self.board = BoardReader::open(draft, line.keep(), None);
            return Some(Quick::Unfinished);
        }
        if !matches!(self.board, BoardReader::None) {
            self.board = BoardReader::None;
        }
        Some(Quick::Shortcut(found))
    }

    /// Goes on from `Quick::LastRow`.
    pub fn take_board(&mut self) -> Option<Parsed> {
        self.board.close_if_complete()
    }

    /// A command where a row is due ends the board. That is an error, but the command may still run.
    fn end_board_before(&mut self, line: Line, scope: Scope) -> Result<(), Diagnostic> {
        let word = first_word(line.text);
        if self.awaits_row()
            && ((scope.is_def)(word) || catalog::is_first_word_in_any_case(word))
            && (self.is_command_file || !labels::opens_board(line.text))
        {
            self.note_latest("");
            let ended = self.board.cut_short(Some(line));
            return self.unless_put_off(ended);
        }
        Ok(())
    }

    fn note_latest(&mut self, text: &str) {
        self.latest_place = self.expecting();
        self.latest_word.clear();
        self.latest_word.push_str(main_word(text));
    }

    /// Takes a line that no bracket carries on.
    fn parse_whole(&mut self, line: Line, scope: Scope) -> Result<Option<Parsed>, Diagnostic> {
        let names = scope.names;
        self.note_latest(line.text);
        if let Err(error) = memory::claim(BYTES_PER_BYTE * line.text.len())
            && !may_free_memory(line)
        {
            self.skip_what_is_open();
            return Err(error.locate(line));
        }
        if self.is_command_file
            && !self.awaits_row()
            && let Err(error) = command_file::admit(line, names, scope.has_game)
        {
            // Without a game, the rows after the line are passed over.
            self.board = if scope.has_game { BoardReader::None } else { BoardReader::Unread };
            return Err(error);
        }
        if self.skipped_depth > 0 {
            self.skipped_depth = depth_after(self.skipped_depth, line.text);
            return Ok(None);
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
        self.board = BoardReader::open(draft, header.line, Some(header.statement));
        Ok(())
    }

    #[inline(never)]
    fn parse_quiet_shortcut(&mut self, line: Line) -> Option<Quick> {
        let found = shortcut(line.text.strip_prefix("quiet")?.strip_prefix([' ', '\t'])?)?;
        self.board = BoardReader::None;
        Some(Quick::Quiet(found))
    }

    fn depth(&self) -> usize {
        self.blocks.depth() + self.skipped_depth
    }

    fn parse_line(&mut self, line: Line, names: &Names) -> Result<Option<Parsed>, Diagnostic> {
        if is_preamble(line) {
            return Ok(None);
        }
        if line.number == 1 {
            self.note_save_header(line.text)?;
        }
        let parsed = parse_line(&Scanner::new(line, names, self.in_save));
        match parsed.as_ref().map(|parsed| &parsed.content) {
            Ok(Content::Blank) => {
                return self.blocks.add(Content::Blank, line).map(|_| None);
            }
            Ok(Content::Row) => return self.add_row(line),
            _ if self.takes_as_row(line.text) => return self.add_row(line),
            _ => self.board = BoardReader::None,
        }
        let parsed = parsed?;
        self.remarks.extend(parsed.warning.map(|warning| Remark::Warning(warning.locate(line))));
        if self.recovery != Recovery::Skip {
            self.remark_on(&parsed.content, line);
        }
        match parsed.content {
            Content::Statement(statement) => self.add_statement(statement, line),
            content => Ok(self.blocks.add(content, line)?.map(Parsed::Statement)),
        }
    }

    fn remark_on(&mut self, content: &Content, line: Line) {
        let calls = match content {
            Content::Elif(condition) => condition.calls(),
            Content::Statement(statement) => {
                match statement.unwrapped() {
                    Statement::Def(def) => self.remarks.push(Remark::Defines(
                        def.name,
                        def.params.len(),
                        def.line.clone(),
                    )),
                    Statement::Show(expr) if !expr.is_call_of_value() => {
                        let error = expr.not_a_statement().locate(line);
                        self.remarks.push(Remark::LoneExpression(error));
                    }
                    _ => {}
                }
                statement.calls()
            }
            _ => return,
        };
        let line = line.keep();
        for call in calls {
            self.remarks.push(Remark::Calls(Rc::clone(call), line.clone()));
        }
    }

    fn add_statement(
        &mut self,
        statement: Statement,
        line: Line,
    ) -> Result<Option<Parsed>, Diagnostic> {
        let runs_now = self.depth() == 0 && self.recovery != Recovery::Check;
        if let Statement::Size(size) = statement.unwrapped() {
            if runs_now {
                return Ok(Some(Parsed::Size(Located { statement, line: line.keep() })));
            }
            self.board = BoardReader::Unread;
            let draft = size.literal_draft();
            if let Some(draft) = self.unless_put_off(draft)? {
                self.board = BoardReader::open(draft, line.keep(), None);
            }
        }
        if self.depth() == 0 && !opens_block(&statement) {
            self.blocks.check_placement(&statement)?;
            return Ok(Some(Parsed::Statement(Located { statement, line: line.keep() })));
        }
        self.blocks.add(Content::Statement(statement), line).map(|_| None)
    }

    fn add_row(&mut self, line: Line) -> Result<Option<Parsed>, Diagnostic> {
        if self.depth() == 0 || self.recovery == Recovery::Check {
            return self.board.add_row(line, self.recovery, !self.is_command_file);
        }
        // Its faults are found when it runs. Until then the board only tells rows from commands.
        let _ = self.board.add_row(line, Recovery::Check, !self.is_command_file);
        self.blocks.add(Content::Row, line).map(|_| None)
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
                    // A whole conditional on one line opens no block.
                    "if" if line.text.contains(" then ") && line.text.contains(" else ") => "",
                    "if" => "if true",
                    "while" | "for" => "while true",
                    "def" if self.open_def().is_none() => "def _",
                    "def" => "if true",
                    "try" => "try",
                    "catch" => "catch _",
                    // The `catch` is for a `try` that lacks one, and any other block refuses it.
                    "end" if depth_before > 0 => "catch _\nend",
                    _ => "",
                };
                let own_remarks = self.remarks.len();
                for text in stand_in.split('\n') {
                    let _ = self.parse_line(Line { text, ..line }, names);
                }
                self.remarks.truncate(own_remarks);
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
        word if BLOCK_WORDS.contains(&word) => depth + 1,
        "end" => depth.saturating_sub(1),
        _ => depth,
    }
}

/// With no memory left, these are still tried, or the prompt would have no way out.
fn may_free_memory(line: Line) -> bool {
    line.text.len() < 1000
        && ["drop", "let", "save", "exit", "quit"].contains(&first_word(line.text))
}

/// This is looser than a suggestion, since a needless guard costs less than a missing one.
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
