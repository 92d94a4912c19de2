//! A source of lines, and what it is in the middle of.

use crate::diagnostic::Line;
use crate::syntax::ast::Def;
use crate::syntax::grammar::{Brackets, is_blank, main_word};
use crate::syntax::{Expecting, Names, Parser, Recovery};
use crate::view::Usage;

/// The state of one source between two of its lines.
#[derive(Debug)]
pub struct Input {
    pub(super) parser: Parser,
    pub(super) brackets: Brackets,
    pub(super) usage: Usage,
    /// Whether an error is reported and passed over, and does not end the run.
    pub(super) keeps_going: bool,
    /// Whether only the Same assignment's five commands are allowed.
    pub(super) is_command_file: bool,
    /// Whether the next block is to pause before each of its statements.
    pub(super) steps_into_blocks: bool,
}

impl Input {
    /// A script that was named on the command line.
    pub fn script(keeps_going: bool) -> Self {
        Input {
            parser: Parser::default(),
            brackets: Brackets::default(),
            usage: Usage::TopLevel,
            keeps_going,
            is_command_file: false,
            steps_into_blocks: false,
        }
    }

    /// Lines that are typed, or shown as if they were.
    pub fn typed(keeps_going: bool) -> Self {
        Input { usage: Usage::Typed, ..Input::script(keeps_going) }
    }

    /// The commands that stand for a click or a key. Like those of a save, no `def` takes their place.
    pub fn of_controls() -> Self {
        let mut input = Input::typed(true);
        input.parser.in_save = true;
        input
    }

    /// The command file of the Same assignment.
    pub fn command_file() -> Self {
        let mut input = Input { is_command_file: true, ..Input::script(false) };
        input.parser.refuses_labels = true;
        input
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
        match self.parser.expecting() {
            Expecting::Statement if self.brackets.are_open() => Expecting::Block { depth: 1 },
            other => other,
        }
    }

    /// Whether feeding this line will make a statement run.
    pub fn is_completed_by(&self, line: Line, names: &Names) -> bool {
        let text = line.text;
        if self.brackets.stay_open(line, names) {
            return false;
        }
        if text.trim_start_matches(is_blank).chars().next().is_none_or(|first| first == ';') {
            return false;
        }
        match self.expecting() {
            Expecting::Row { number, of } => number == of,
            _ => self.parser.depth_after(text) == 0 && main_word(text) != "size",
        }
    }

    pub(super) fn is_in_block(&self) -> bool {
        matches!(self.expecting(), Expecting::Block { .. })
    }

    /// The `def` that is being entered.
    pub fn open_def(&self) -> Option<&Def> {
        self.parser.open_def()
    }

    pub fn is_save(&self) -> bool {
        self.parser.in_save
    }

    /// Forgets a block or a board that is half entered.
    pub fn cancel(&mut self) {
        self.parser = Parser::default();
        self.brackets = Brackets::default();
    }
}
