//! The one run loop, which the prompt, files, pipes, reports and lessons share.

use std::mem;

use super::input::Rows;
use super::output::Usage;
use super::recovery::unwanted_row;
use super::statement::check_interrupt;
use super::{Input, Machine, Run, Script, Stop};
use crate::limits;
use crate::session::Game;
use crate::syntax::ast::Statement;
use crate::syntax::grammar::{self, Content, first_word};
use crate::syntax::{Line, Parsed, Parser, Recovery, catalog};

impl Machine {
    /// Runs a script to its end, or to its `exit`.
    pub fn run_script(&mut self, script: &mut Script) -> Run<()> {
        let open_before = self.open_files.len();
        self.open_files
            .extend(script.path.clone().map(|path| (path, script.reader.file().name.clone())));
        let result = limits::with_stack_room(|| {
            while self.run_next_line(script)? {}
            Ok(())
        });
        self.open_files.truncate(open_before);
        match result {
            Err(Stop::Exit) => Ok(()),
            other => other,
        }
    }

    /// Reads a line and feeds it. Returns whether there was one.
    #[inline(always)]
    pub fn run_next_line(&mut self, script: &mut Script) -> Run<bool> {
        if script.reader.must_wait() {
            self.output.flush()?;
        }
        let line = script.reader.next_line();
        check_interrupt()?;
        match line {
            Ok(Some(line)) => self.feed(&mut script.input, line)?,
            Ok(None) => return self.finish(&mut script.input).map(|()| false),
            Err(error) => self.lose_line(&mut script.input, error)?,
        }
        Ok(true)
    }

    /// Takes one line, and runs the top-level statement that it completes, if any.
    #[inline(always)]
    pub fn feed(&mut self, input: &mut Input, line: Line) -> Run<()> {
        if let Rows::Awaited(draft, _) = &mut input.rows {
            if draft.add_plain_row(line.text) {
                return self.start_if_complete(input);
            }
        } else if input.parser.depth() == 0
            && let Some(command) = grammar::plain_command(line.text)
            && let Some(result) = self.run_plain(command, input.usage)
        {
            self.await_announced_rows(input, line);
            return result;
        }
        self.feed_general(input, line)
    }

    #[inline(never)]
    fn feed_general(&mut self, input: &mut Input, line: Line) -> Run<()> {
        let unquoted = grammar::unquote_first_field(line.text, |word| self.is_def(word));
        let line = Line { text: unquoted.as_deref().unwrap_or(line.text), ..line };
        if matches!(input.rows, Rows::Awaited(..)) {
            if !self.is_statement(line) {
                return self.feed_row(input, line);
            }
            self.abandon_board(input, Some(line))?;
        }
        let was_in_block = input.parser.depth() > 0;
        match self.feed_statement(input, line) {
            Err(stop) if was_in_block => self.settle(input, stop),
            result => result.or_else(|stop| self.fail_line(input, line, stop)),
        }
    }

    /// Ends an input. A block or a board that is still open is an error.
    pub fn finish(&mut self, input: &mut Input) -> Run<()> {
        self.abandon_board(input, None)?;
        input.parser.finish().or_else(|error| self.settle(input, error.into()))
    }

    fn feed_statement(&mut self, input: &mut Input, line: Line) -> Run<()> {
        if input.is_assignment {
            let has_game = !matches!(self.sessions.game(), Game::None);
            super::assignment::admit(line, &self.names, has_game).inspect_err(|_| {
                input.rows = if has_game { Rows::Unexpected } else { Rows::Spoiled };
            })?;
        }
        let parsed =
            input.parser.parse(line, &self.names).inspect_err(|_| input.rows = Rows::Unexpected)?;
        if let Some(warning) = input.parser.warning.take() {
            self.output.warn(&warning)?;
        }
        let (statement, line) = match &parsed {
            Parsed::Nothing if input.parser.recovery == Recovery::Retry => {
                return self.warn_of_unknown_calls(input, line);
            }
            Parsed::Nothing => return Ok(()),
            Parsed::Row => return unwanted_row(input, line),
            Parsed::Simple(statement) => (statement, line),
            Parsed::Block(block) => (&block.statement, block.line.as_line()),
        };
        self.run_top_level(statement, line, input)
    }

    fn run_top_level(&mut self, statement: &Statement, line: Line, input: &mut Input) -> Run<()> {
        let result = self.execute(statement, input.usage);
        if self.await_announced_rows(input, line) {
            return Ok(());
        }
        // In a sourced file, as in a block, `execute` has written each command's line.
        if self.output.is_json
            && input.usage != Usage::Nested
            && matches!(result, Ok(_) | Err(Stop::Exit | Stop::Quit(_)))
        {
            self.end_statement(first_word(line.text), input.usage)?;
        }
        result.map(drop).map_err(|stop| stop.locate(line))
    }

    /// After a top-level statement: expects rows next if, and only if, it was a `size`.
    #[inline(always)]
    fn await_announced_rows(&mut self, input: &mut Input, line: Line) -> bool {
        if self.announced_board.is_none() && matches!(input.rows, Rows::Unexpected) {
            return false;
        }
        let draft = self.announced_board.take();
        input.rows = draft.map_or(Rows::Unexpected, |draft| Rows::Awaited(draft, line.keep()));
        matches!(input.rows, Rows::Awaited(..))
    }

    pub(super) fn end_statement(&mut self, command: &str, usage: Usage) -> Run<()> {
        if !self.output.is_json {
            return Ok(());
        }
        self.output.end_statement(self.sessions.name(), command, usage)
    }

    /// Whether a line that comes in place of a row is rather the next statement.
    fn is_statement(&self, line: Line) -> bool {
        let word = first_word(line.text);
        self.is_def(word) || catalog::is_first_word_in_any_case(word)
    }

    fn feed_row(&mut self, input: &mut Input, line: Line) -> Run<()> {
        let Rows::Awaited(draft, _) = &mut input.rows else { return Ok(()) };
        if matches!(Parser::parse_alone(line, &self.names), Ok(Content::Blank)) {
            return Ok(());
        }
        let Err(error) = draft.add_row(line.text) else { return self.start_if_complete(input) };
        if input.parser.recovery == Recovery::Skip {
            input.rows = Rows::Spoiled;
            self.is_adrift = true;
        }
        self.settle(input, error.locate(line).into())
    }

    fn start_if_complete(&mut self, input: &mut Input) -> Run<()> {
        if let Rows::Awaited(draft, _) = &input.rows
            && draft.is_complete()
            && let count = draft.shape.rows
            && let Rows::Awaited(draft, header) =
                mem::replace(&mut input.rows, Rows::Surplus(count))
        {
            let word =
                if header.text.starts_with("size") { "size" } else { first_word(&header.text) };
            let start = |machine: &mut Self| machine.start_drafted(draft, input.usage);
            let started = if word == "quiet" { self.quietly(start) } else { start(self) };
            started.or_else(|stop| self.settle(input, stop.locate(header.as_line())))?;
            self.end_statement(word, input.usage)?;
        }
        Ok(())
    }
}
