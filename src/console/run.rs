//! The one run loop, which the prompt, files, pipes, reports and lessons share.
//!
//! The way of a shortcut is forced inline, from the reader to the game. The `races` benchmark shows why.

use super::pause::Pause;
use super::{Console, Input, Script, command_file};
use crate::diagnostic::{KeptLine, Line};
use crate::games::same::{Grid, Settings};
use crate::interp::{self, Code, Context, Halt, HeldTask, Request, Task, compile};
use crate::session::Game;
use crate::stop::{Run, Stop};
use crate::syntax::ast::{Expr, Located, Statement};
use crate::syntax::command::Target;
use crate::syntax::grammar::{self, Content, Gathered, first_word};
use crate::syntax::{Parsed, Parser, Quick, Recovery};
use crate::value::Value;
use crate::view::Usage;
use crate::{commands, limits, memory};

/// About what a byte of a script takes once it is parsed and compiled.
const BYTES_PER_BYTE: usize = 64;

impl Console {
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
    pub(super) fn run_next_line(&mut self, script: &mut Script) -> Run<bool> {
        if script.reader.must_wait() {
            self.output().flush()?;
        }
        let line = script.reader.next_line();
        if self.context.world.host.is_interrupted() {
            return Err(Stop::Interrupted);
        }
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
        if input.brackets.are_open() {
            return self.feed_general(input, line);
        }
        let Context { globals, world, output, .. } = &mut self.context;
        let fed = match input.parser.parse_quickly(line) {
            Some(Quick::Unfinished) => return Ok(()),
            Some(Quick::LastRow) => self.run_parsed(input.parser.take_board(), input),
            Some(Quick::Shortcut(command)) if !globals.bars_shortcuts => {
                let ran = commands::shortcut(
                    world,
                    command,
                    #[inline(always)]
                    |outcome| output.show(outcome, input.usage),
                );
                match ran {
                    Some(Ok(())) if !output.is_for_programs() => return Ok(()),
                    Some(delivered) => delivered.and_then(|()| {
                        self.context.end_statement(first_word(line.text), input.usage)
                    }),
                    None => return self.feed_general(input, line),
                }
            }
            Some(Quick::Quiet(command)) if !globals.bars_shortcuts && !output.is_for_programs() => {
                return commands::shortcut(world, command, |_| Ok(()))
                    .unwrap_or_else(|| self.feed_general(input, line));
            }
            _ => return self.feed_general(input, line),
        };
        fed.or_else(|stop| self.settle(input, stop.locate(line)))
    }

    /// Ends an input. A block or a board that is still open is an error.
    pub fn finish(&mut self, input: &mut Input) -> Run<()> {
        if let Some(unclosed) = input.brackets.give_up() {
            self.feed_whole(input, unclosed.as_line())?;
        }
        self.context.world.is_adrift |= input.parser.awaits_row();
        input.parser.finish().or_else(|error| self.settle(input, error.into()))
    }

    /// Runs code to its end, and serves whatever it asks for on the way.
    pub(super) fn execute(&mut self, code: Code) -> Run<Value> {
        self.start_task(code, false)
    }

    /// Goes on with a statement that has paused, as if its request had given `answer`.
    pub(super) fn go_on_with(&mut self, held: HeldTask, answer: Value) -> Run<()> {
        let mut task = held.take_up(&mut self.context);
        let halt = task.resume(Ok(answer), &mut self.context)?;
        self.serve_requests(task, halt, true).map(drop)
    }

    fn start_task(&mut self, code: Code, can_hold: bool) -> Run<Value> {
        let mut task = Task::new(code, &self.context);
        let halt = task.run(&mut self.context)?;
        self.serve_requests(task, halt, can_hold)
    }

    fn serve_requests(&mut self, mut task: Task, mut halt: Halt, can_hold: bool) -> Run<Value> {
        loop {
            self.can_hold = can_hold;
            let answer = match halt {
                Halt::Done(value) => return Ok(value),
                Halt::Asks(Request::Script(call, values, usage)) => {
                    self.run_script_command(&call, &values, usage)
                }
                Halt::Asks(Request::Goal(goal)) => self.goal(&goal).map(|()| Value::Unset),
                Halt::Asks(Request::Statement(upcoming)) => {
                    Err(self.pause(Pause::Statement(upcoming)))
                }
            };
            if can_hold && matches!(answer, Err(Stop::Paused)) {
                self.held = Some(HeldTask::new(task, &mut self.context));
                return answer;
            }
            halt = task.resume(answer, &mut self.context)?;
        }
    }

    pub(super) fn evaluate(&mut self, expr: &Expr, line: &KeptLine) -> Run<Value> {
        self.execute(compile::expression(expr, line, &self.context.globals))
    }

    /// Runs `action` as if under `quiet`.
    pub(super) fn quietly<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        self.context.output.quiet_depth += 1;
        let result = action(self);
        self.context.output.quiet_depth -= 1;
        result
    }

    #[inline(never)]
    fn feed_general(&mut self, input: &mut Input, line: Line) -> Run<()> {
        if let Some(unclosed) =
            input.brackets.end_before(line, |word| self.context.globals.is_def(word))
        {
            self.feed_whole(input, unclosed.as_line())?;
        }
        let is_def = |word: &str| self.context.globals.is_def(word);
        let unquoted = (!input.brackets.are_open())
            .then(|| grammar::unquote_first_field(line.text, is_def))
            .flatten();
        let line = Line { text: unquoted.as_deref().unwrap_or(line.text), ..line };
        if let Err(error) = input.parser.end_board_before(line, is_def) {
            self.context.world.is_adrift = true;
            self.settle(input, error.into())?;
        }
        if input.is_command_file || !input.parser.reads_statements() {
            return self.feed_whole(input, line);
        }
        match input.brackets.gather(line, &self.context.globals.names) {
            Gathered::Alone => self.feed_whole(input, line),
            Gathered::Unfinished => Ok(()),
            Gathered::Whole(joined) => self.feed_whole(input, joined.as_line()),
        }
    }

    /// Takes a line that no bracket carries on.
    fn feed_whole(&mut self, input: &mut Input, line: Line) -> Run<()> {
        let expected = input.expecting();
        if let Err(error) = memory::claim(BYTES_PER_BYTE * line.text.len())
            && !may_free_memory(line)
        {
            input.parser.skip_what_is_open();
            return self.fail_line(input, line, expected, error.locate(line).into());
        }
        let ran = self.parse(input, line).and_then(|parsed| self.run_parsed(parsed, input));
        ran.or_else(|stop| self.fail_line(input, line, expected, stop))
    }

    fn parse(&mut self, input: &mut Input, line: Line) -> Run<Parsed> {
        let names = &self.context.globals.names;
        if input.is_command_file && !input.parser.awaits_row() {
            let has_game = !matches!(self.context.world.sessions.game(), Game::None);
            command_file::admit(line, names, has_game)
                .inspect_err(|_| input.parser.refuse(has_game))?;
        }
        let parsed = input.parser.parse(line, names)?;
        if let Some(warning) = input.parser.warning.take() {
            self.output().warn(&warning)?;
        }
        let is_typed_block = input.parser.recovery == Recovery::Retry && input.is_in_block();
        if matches!(parsed, Parsed::Nothing) && is_typed_block {
            self.warn_of_unknown_calls(input, line)?;
        }
        Ok(parsed)
    }

    fn run_parsed(&mut self, parsed: Parsed, input: &mut Input) -> Run<()> {
        match parsed {
            Parsed::Nothing => Ok(()),
            Parsed::Statement(located) => self.run_statement(&located, input),
            Parsed::Size(header) => {
                let values = self.evaluate_header(&header)?;
                Ok(input.parser.open_board(header, values)?)
            }
            Parsed::Board(grid, header) => {
                self.start_on(grid, input.usage).map_err(|stop| stop.locate(header.as_line()))
            }
        }
    }

    fn run_statement(&mut self, located: &Located, input: &Input) -> Run<()> {
        let usage = input.usage;
        let code =
            compile::statement(located, usage, input.steps_into_blocks, &self.context.globals)
                .map_err(|error| error.locate(located.line.as_line()))?;
        let result = self.start_task(code, self.source_depth == 0);
        // In a sourced file, as in a block, each command has ended its own statement.
        let is_own =
            usage != Usage::Nested || matches!(located.statement.unwrapped(), Statement::Size(_));
        if is_own && matches!(result, Ok(_) | Err(Stop::Exit | Stop::Quit(_))) {
            let ended = self.context.end_statement(first_word(&located.line.text), usage);
            ended.map_err(|stop| stop.locate(located.line.as_line()))?;
        }
        result.map(drop)
    }

    /// The operands of a `size`, which say how its rows are to be read.
    fn evaluate_header(&mut self, header: &Located) -> Run<Vec<Value>> {
        let mut operands = Vec::new();
        header.statement.for_each_expr(&mut |operand| operands.push(operand));
        let evaluate = |console: &mut Self| {
            operands.iter().map(|operand| console.evaluate(operand, &header.line)).collect()
        };
        if header.statement.is_quiet() { self.quietly(evaluate) } else { evaluate(self) }
    }

    fn start_on(&mut self, grid: Grid, usage: Usage) -> Run<()> {
        let started = commands::start_on(&mut self.context.world, grid, Settings::default())
            .and_then(|outcome| self.context.output.deliver(&outcome, usage));
        self.context.world.note_choice(&started);
        started.and_then(|_| self.context.end_statement("size", usage))
    }

    /// Spares someone who is typing a block from learning of a slip only at its `end`.
    /// It is no error, since a `def` of that name may yet come.
    fn warn_of_unknown_calls(&mut self, input: &Input, line: Line) -> Run<()> {
        let globals = &self.context.globals;
        let Ok(Content::Statement(statement)) = Parser::parse_alone(line, &globals.names) else {
            return Ok(());
        };
        for call in statement.calls() {
            let is_recursion = input.open_def().is_some_and(|open| open.name == call.name);
            if matches!(call.target, Target::Defined { .. })
                && globals.def(call.name).is_none()
                && !is_recursion
            {
                let warning = interp::uncallable(call, globals, &globals.def_names(), &[]);
                self.context.output.warn(&warning.locate(line))?;
            }
        }
        Ok(())
    }
}

/// With no memory left, these are still tried, or the prompt would have no way out.
fn may_free_memory(line: Line) -> bool {
    line.text.len() < 1000
        && ["drop", "let", "save", "exit", "quit"].contains(&first_word(line.text))
}
