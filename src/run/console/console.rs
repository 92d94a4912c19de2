//! The one run loop, which the prompt, files, pipes, reports and lessons share.
//!
//! A line goes to the parser, a complete statement to the compiler, and its code to a `Task`.
//! A task asks the console for whatever may run another script or need a person.

use std::mem;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::goal::{OpenGoal, has_run};
use super::input::{Input, Pausing};
use super::listing;
use super::outside::Outside;
use super::pause::{Pause, Ran, Reason, Reply, Sourced};
use super::question::{self, Question};
use super::script::Script;
use super::{recall, typed};
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, Line, Role};
use crate::base::limits;
use crate::base::stop::{Run, Stop};
use crate::games::same::{Grid, Settings};
use crate::games::session::{Game, Sessions};
use crate::language::syntax::ast::{Call, Expr, Goal, GoalTest, Located, Statement};
use crate::language::syntax::command::{Ask, Command, FileName, LearnFlags, ScriptCommand};
use crate::language::syntax::grammar::first_word;
use crate::language::syntax::{Answer, Intent, Name, Parsed, Quick, Scope};
use crate::language::value::{Arg, Arguments, Value};
use crate::run::commands::{self, ResumedVisit, World, paths, too_many_cells};
use crate::run::host::Host;
use crate::run::interp::{Code, Context, Globals, Halt, HeldTask, Request, Rounds, Task, compile};
use crate::run::student_program::StudentProgram;
use crate::run::view::{Output, TextView, Usage, View};
use crate::show::outcome::{Outcome, Recalled, SessionChange};

/// What `play` runs. It passes up the pause of a command that was typed in it.
type FullScreen = fn(&mut Console) -> Run<Ran>;

pub struct Console {
    context: Context,
    /// Whether a person can be asked, so that a lesson or a lecture may start.
    has_prompt: bool,
    full_screen: Option<FullScreen>,
    /// The files that are running, the outermost first, as real paths and as they were named.
    open_files: Vec<(PathBuf, String)>,
    source_depth: usize,
    /// Whether the statement that is running was entered while a lesson waits.
    is_for_lesson: bool,
    /// The last statement that failed inside a def, with its error's message, for `where`.
    failed: Option<(HeldTask, String)>,
}

/// The statement that a request comes from.
#[derive(Clone, Copy)]
struct Caller {
    usage: Usage,
    pausing: Pausing,
}

impl Console {
    pub fn new(host: Rc<dyn Host>, view: impl View + 'static, args: &[String]) -> Self {
        let mut globals = Globals::default();
        let args = Value::list(args.iter().map(|arg| arg.as_str().into())).unwrap_or_default();
        globals.set(globals.names.intern("args"), args);
        Console {
            context: Context {
                globals,
                world: World::new(host),
                output: Output::new(Box::new(view)),
                waiting_calls: 0,
                rounds: Rounds::default(),
                stepping: None,
            },
            has_prompt: false,
            full_screen: None,
            open_files: Vec::new(),
            source_depth: 0,
            is_for_lesson: false,
            failed: None,
        }
    }

    /// Says that a person can be asked from now on, so that running may pause.
    pub fn attach_prompt(&mut self) {
        self.has_prompt = true;
    }

    pub fn attach_full_screen(&mut self, full_screen: FullScreen) {
        self.full_screen = Some(full_screen);
    }

    /// From now on, `program` is given each command.
    pub fn attach_program(&mut self, program: Rc<dyn StudentProgram>) {
        // The shortcuts would go past it.
        self.context.globals.bars_shortcuts = true;
        self.context.world.program = Some(program);
    }

    /// Draws the current game for the person at the prompt, if there is one.
    pub fn show_game(&mut self) -> Run<()> {
        let Context { world, output, .. } = &mut self.context;
        let outcome = match world.sessions.game() {
            Game::Same(session) => Outcome::SameBoard(session.game()),
            Game::Players(session) => Outcome::PlayerBoard(session.game()),
            Game::Workbench(_) | Game::None => return Ok(()),
        };
        output.tell(|text| crate::show::result(&outcome, text.push("\nThe game is now:\n")))
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    pub fn world(&self) -> &World {
        &self.context.world
    }

    pub fn world_mut(&mut self) -> &mut World {
        &mut self.context.world
    }

    pub fn output(&mut self) -> &mut Output {
        &mut self.context.output
    }

    /// Lets game commands run again, once a user has had the chance to see what failed.
    pub fn acknowledge_errors(&mut self) {
        self.context.world.is_game_in_doubt = false;
    }

    /// Runs `action` with another host, and with a fresh output that writes to that host.
    /// Errors that are reported meanwhile do not count toward the exit status.
    pub fn redirected<T>(&mut self, host: Rc<dyn Host>, action: impl FnOnce(&mut Self) -> T) -> T {
        let output = Output::new(Box::new(TextView::new(Rc::clone(&host))));
        let own_output = mem::replace(&mut self.context.output, output);
        let own_host = mem::replace(&mut self.context.world.host, host);
        let result = action(self);
        self.context.output = own_output;
        self.context.world.host = own_host;
        result
    }

    // ----- From lines to statements -----

    /// Runs a script to its end, to its `exit` or to a pause. After a pause it can be run on.
    pub fn run_script(&mut self, script: &mut Script) -> Run<Ran> {
        let open_before = self.open_files.len();
        self.open_files.extend(script.path.clone().map(|path| (path, script.name().to_owned())));
        let result = limits::with_stack_room(|| {
            while let Some(ran) = self.run_next_line(script)? {
                if let Ran::Paused(_) = ran {
                    return Ok(ran);
                }
            }
            Ok(Ran::Done)
        });
        self.open_files.truncate(open_before);
        match result {
            Err(Stop::Exit) => Ok(Ran::Done),
            other => other,
        }
    }

    /// Reads a line and feeds it. Returns `None` at the end of the script.
    #[inline(always)]
    pub(super) fn run_next_line(&mut self, script: &mut Script) -> Run<Option<Ran>> {
        if script.reader.must_wait() {
            self.output().flush()?;
        }
        let line = script.reader.next_line();
        if self.context.world.host.is_interrupted() {
            return Err(Stop::Interrupted);
        }
        match line {
            Ok(Some(line)) => self.feed(&mut script.input, line).map(Some),
            Ok(None) => self.finish(&mut script.input).map(|()| None),
            Err(error) => {
                script.input.parser.lose_line();
                self.fail(&mut script.input, error.into()).map(Some)
            }
        }
    }

    /// Takes one line, and runs the top-level statement that it completes, if any.
    ///
    /// Plain game commands and rows take a fast path, which is forced inline from the reader to
    /// the game. The `races` benchmark shows why.
    #[inline(always)]
    pub fn feed(&mut self, input: &mut Input, line: Line) -> Run<Ran> {
        let Context { globals, world, output, .. } = &mut self.context;
        let fed = match input.parser.parse_quickly(line) {
            Some(Quick::Unfinished) => return Ok(Ran::Done),
            Some(Quick::LastRow) => match input.parser.take_board() {
                Some(board) => self.run_parsed(board, input),
                None => Ok(Ran::Done),
            },
            Some(Quick::Shortcut(command)) if !globals.bars_shortcuts => {
                let ran = commands::shortcut(
                    world,
                    command,
                    #[inline(always)]
                    |outcome| output.show(outcome, input.usage),
                );
                match ran {
                    Some(Ok(())) if !output.is_for_programs() => return Ok(Ran::Done),
                    Some(shown) => shown
                        .and_then(|()| self.context.end_statement(command.name(), input.usage))
                        .map(|()| Ran::Done),
                    None => return self.feed_slowly(input, line),
                }
            }
            Some(Quick::Quiet(command)) if !globals.bars_shortcuts && !output.is_for_programs() => {
                return match commands::shortcut(world, command, |_| ()) {
                    Some(()) => Ok(Ran::Done),
                    None => self.feed_slowly(input, line),
                };
            }
            _ => return self.feed_slowly(input, line),
        };
        fed.or_else(|stop| self.settle(input, stop.locate(line)))
    }

    /// Feeds lines until one of them pauses.
    pub fn feed_all<'a>(
        &mut self,
        input: &mut Input,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Run<Ran> {
        for line in lines {
            if let paused @ Ran::Paused(_) = self.feed(input, line)? {
                return Ok(paused);
            }
        }
        Ok(Ran::Done)
    }

    /// Ends an input. A bracket, a block or a board that is still open is an error.
    pub fn finish(&mut self, input: &mut Input) -> Run<()> {
        while let Err(error) = self.with_scope(|scope| input.parser.finish(scope)) {
            self.fail(input, error.into())?;
        }
        Ok(())
    }

    #[inline(never)]
    fn feed_slowly(&mut self, input: &mut Input, line: Line) -> Run<Ran> {
        let ran = match self.with_scope(|scope| input.parser.parse(line, scope)) {
            Answer::Complete(parsed) => {
                input.show_warnings(&mut self.context).and_then(|()| self.run_parsed(parsed, input))
            }
            Answer::NeedsMore => input.show_warnings(&mut self.context).map(|()| Ran::Done),
            Answer::Error(error) => Err(error.into()),
            Answer::CutShort(error) => {
                self.fail(input, error.into())?;
                return self.feed_slowly(input, line);
            }
        };
        ran.or_else(|stop| self.fail(input, stop))
    }

    fn with_scope<T>(&self, parse: impl FnOnce(Scope) -> T) -> T {
        let Context { globals, world, .. } = &self.context;
        parse(Scope {
            names: &globals.names,
            is_def: &|word| globals.is_def(word),
            has_game: !matches!(world.sessions.game(), Game::None),
        })
    }

    /// Settles the failure of the latest line, and guards the lines that count on it.
    fn fail(&mut self, input: &mut Input, stop: Stop) -> Run<Ran> {
        if let Stop::Error(_) = stop {
            match self.with_scope(|scope| input.parser.note_failure(scope)) {
                Intent::ChooseGame => self.context.world.is_game_in_doubt = true,
                Intent::SourceFile => self.context.world.loads.note_failure(),
                Intent::Other => {}
            }
        }
        self.settle(input, stop)
    }

    /// Reports an error and carries on, if the input allows that. Otherwise passes it up.
    fn settle(&mut self, input: &Input, stop: Stop) -> Run<Ran> {
        match stop {
            Stop::Error(error) if input.keeps_going => self.output().report(&error)?,
            other => return Err(other),
        }
        Ok(Ran::Done)
    }

    // ----- From statements to tasks -----

    fn run_parsed(&mut self, parsed: Parsed, input: &mut Input) -> Run<Ran> {
        let ran = match parsed {
            Parsed::Statement(located) => self.run_statement(&located, input),
            Parsed::Size(header) => {
                let values = self.evaluate_header(&header)?;
                input.parser.open_board(header, values)?;
                return Ok(Ran::Done);
            }
            Parsed::Board(grid, header) => {
                let started = self.start_on(grid, input.usage);
                started.map(|()| Ran::Done).map_err(|stop| stop.locate(header.as_line()))
            }
        };
        if let Some(program) = &self.context.world.program
            && input.usage != Usage::Nested
            && matches!(ran, Ok(Ran::Done) | Err(Stop::Exit | Stop::Quit(_)))
        {
            let news = program.follow(&self.context.world.sessions, input.usage == Usage::Typed)?;
            self.context.output.tell(|text| *text = news)?;
        }
        ran
    }

    fn run_statement(&mut self, located: &Located, input: &Input) -> Run<Ran> {
        self.context.world.statement_count += 1;
        if located.line.file.is_prompt() {
            typed::note_variables(&located.statement, &mut self.context);
        }
        let usage = input.usage;
        let code =
            compile::statement(located, usage, input.steps_into_blocks, &self.context.globals)
                .map_err(|error| error.locate(located.line.as_line()))?;
        let mut task = Task::new(code, &self.context);
        let halt = task.run(&mut self.context);
        let result = self.serve(task, halt, input.pausing);
        // In a sourced file, as in a block, each command has ended its own statement.
        let is_own =
            usage != Usage::Nested || matches!(located.statement.unwrapped(), Statement::Size(_));
        if is_own && matches!(result, Ok((Ran::Done, _)) | Err(Stop::Exit | Stop::Quit(_))) {
            let ended = self.context.end_statement(first_word(&located.line.text), usage);
            ended.map_err(|stop| stop.locate(located.line.as_line()))?;
        }
        result.map(|(ran, _)| ran)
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
        let program = self.context.world.program.clone();
        let started = commands::start_on(&mut self.context.world, grid, Settings::default());
        let started = started.and_then(|outcome| {
            program.inspect(|program| program.note(&outcome));
            self.context.output.deliver(&outcome, usage)
        });
        self.context.world.note_choice(&started);
        started.and_then(|_| self.context.end_statement("size", usage))
    }

    /// Goes on with a statement of `input` that has paused, as if its request had given `answer`.
    pub(super) fn resume(&mut self, held: HeldTask, answer: Value, input: &Input) -> Run<Ran> {
        let mut task = held.take_up(&mut self.context);
        let halt = task.resume(Ok(answer), &mut self.context);
        self.serve(task, halt, input.pausing).map(|(ran, _)| ran)
    }

    /// Goes on from a breakpoint.
    pub(super) fn go_on(&mut self, Pause { reason, task }: Pause, pausing: Pausing) -> Run<Ran> {
        let mut task = task.take_up(&mut self.context);
        let reply = match reason {
            Reason::InSource(sourced) => self.run_source(sourced, Usage::Nested),
            _ => Ok(Reply::Value(Value::Unset)),
        };
        let halt = match reply {
            Ok(Reply::Value(_)) => task.resume(Ok(Value::Nothing), &mut self.context),
            Err(stop) => task.resume(Err(stop), &mut self.context),
            Ok(Reply::Pause(reason)) => return Ok(self.pause(task, reason)),
        };
        self.serve(task, halt, pausing).map(|(ran, _)| ran)
    }

    /// Keeps the calls that an error or a Ctrl-C has ended, for `where` to reopen.
    fn note_failure(&mut self, task: Task, stop: &Stop) {
        let (places, message) = match stop {
            Stop::Error(error) => (error.places.len(), error.message.as_str()),
            Stop::Interrupted => (0, "you interrupted them"),
            _ => return,
        };
        if self.has_prompt
            && self.context.globals.locals.is_none()
            && let Some(task) = HeldTask::of_failed(task, places)
        {
            self.failed = Some((task, message.to_owned()));
        }
    }

    pub(super) fn failed(&self) -> Option<&(HeldTask, String)> {
        self.failed.as_ref()
    }

    pub(super) fn evaluate(&mut self, expr: &Expr, line: &KeptLine) -> Run<Value> {
        self.execute(compile::expression(expr, line, &self.context.globals))
    }

    fn execute(&mut self, code: Code) -> Run<Value> {
        let mut task = Task::new(code, &self.context);
        let halt = task.run(&mut self.context);
        self.serve(task, halt, Pausing::Never).map(|(_, value)| value)
    }

    /// Serves a task's requests until it ends with a value, or until one of them needs a person.
    fn serve(
        &mut self,
        mut task: Task,
        mut halt: Run<Halt>,
        pausing: Pausing,
    ) -> Run<(Ran, Value)> {
        loop {
            let request = match halt {
                Ok(Halt::Done(value)) => return Ok((Ran::Done, value)),
                Ok(Halt::Asks(request)) => request,
                Err(stop) => {
                    self.note_failure(task, &stop);
                    return Err(stop);
                }
            };
            let reply = match request {
                Request::Script(call, values, usage) => {
                    self.run_script_command(&call, &values, Caller { usage, pausing })
                }
                Request::Goal(goal) => self.goal(&goal, pausing),
                Request::Statement(upcoming) => Ok(Reply::Pause(Reason::Statement(upcoming))),
                Request::Step if self.can_debug(pausing) => Ok(Reply::Pause(Reason::Breakpoint)),
                Request::Step => Ok(Reply::Value(Value::Unset)),
            };
            halt = match reply {
                Ok(Reply::Value(value)) => task.resume(Ok(value), &mut self.context),
                Err(stop) => task.resume(Err(stop), &mut self.context),
                Ok(Reply::Pause(reason)) => return Ok((self.pause(task, reason), Value::Unset)),
            };
        }
    }

    fn pause(&mut self, task: Task, reason: Reason) -> Ran {
        Ran::Paused(Box::new(Pause { reason, task: HeldTask::new(task, &mut self.context) }))
    }

    /// What is typed while the debugger waits runs past any breakpoint.
    fn can_debug(&self, pausing: Pausing) -> bool {
        self.has_prompt
            && !self.context.output.is_for_programs()
            && self.context.globals.locals.is_none()
            && matches!(pausing, Pausing::ForPrompt | Pausing::ForDebugger)
    }

    /// Runs `action` as if under `quiet`.
    pub(super) fn quietly<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        self.context.output.quiet_depth += 1;
        let result = action(self);
        self.context.output.quiet_depth -= 1;
        result
    }

    /// Runs `action` so that `explain` stays with what the learner did last.
    pub(super) fn unnoticed<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        let sessions = &self.context.world.sessions;
        let (name, bookmark) = (sessions.name().to_owned(), sessions.game().bookmark());
        let result = action(self);
        let (current, game) = self.context.world.sessions.current();
        if current == name {
            game.return_to(bookmark);
        }
        result
    }

    /// Runs `action` among sessions of its own, so that it can reach no game of the user's.
    /// Returns its result, and those sessions.
    pub(super) fn apart<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> (T, Sessions) {
        let own_sessions = mem::take(&mut self.context.world.sessions);
        let result = action(self);
        (result, mem::replace(&mut self.context.world.sessions, own_sessions))
    }

    /// Runs what a learner has entered while a lesson waits, and lists the built-ins that it ran.
    pub(super) fn for_lesson<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> (T, Vec<Name>) {
        self.is_for_lesson = true;
        let result = self.logging_calls(action);
        self.is_for_lesson = false;
        result
    }

    fn logging_calls<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> (T, Vec<Name>) {
        let outer_log = self.context.world.calls.replace(Vec::new());
        let result = action(self);
        (result, mem::replace(&mut self.context.world.calls, outer_log).unwrap_or_default())
    }

    // ----- The commands that run a script or need a person -----

    fn run_script_command(&mut self, call: &Call, values: &[Value], caller: Caller) -> Run<Reply> {
        let Some(Command::Script(command)) = call.command() else {
            unreachable!("a task runs every other command itself")
        };
        let (args, usage) = (call.operands.with_values(values), caller.usage);
        let reply = match command {
            ScriptCommand::Source { file, step } => self.source(file, *step, args, caller),
            ScriptCommand::Learn { lesson, flags } => {
                self.learn(lesson.as_ref(), *flags, args, caller)
            }
            ScriptCommand::Ask(ask) => self.ask(ask, args, caller),
            ScriptCommand::ShowFrames { which, step, all } => {
                let frames = commands::frames(&mut self.context.world, *which, *step, args)?;
                if frames.is_empty() {
                    self.reply(&commands::nothing_to_explain(), usage)
                } else if !all && self.can_step_through_frames(caller) {
                    self.context.world.note_call(call.name);
                    Ok(Reply::Pause(Reason::Frames(frames)))
                } else {
                    self.reply(&Outcome::Frames(frames), usage)
                }
            }
            ScriptCommand::Help { topic } => {
                self.reply(&listing::help(&self.context.globals, *topic, args)?, usage)
            }
            ScriptCommand::Breakpoint if self.can_debug(caller.pausing) => {
                Ok(Reply::Pause(Reason::Breakpoint))
            }
            ScriptCommand::Breakpoint => self.reply(&Outcome::Nothing, usage),
            ScriptCommand::LookAt(look) if self.is_typed_at_prompt(caller) => {
                Ok(Reply::Pause(Reason::LookAt(*look)))
            }
            ScriptCommand::LookAt(_) => {
                Err(Cause::BadValue.error("the calls can be looked at only from the prompt").into())
            }
            ScriptCommand::Play => self.play(caller),
            ScriptCommand::Vars => self.reply(&listing::vars(&self.context.globals), usage),
            ScriptCommand::Resume { list: true, .. } => {
                self.reply(&listing::visits(&self.context.world), usage)
            }
            ScriptCommand::Resume { number, .. } => {
                let resumed = self.resume_visit(*number, args, usage);
                self.context.world.note_choice(&resumed);
                resumed
            }
        }?;
        if let Reply::Value(_) = reply {
            self.context.world.note_call(call.name);
        }
        Ok(reply)
    }

    fn reply(&mut self, outcome: &Outcome, usage: Usage) -> Run<Reply> {
        self.output().deliver(outcome, usage).map(Reply::Value)
    }

    /// Whether a lesson or a lecture may start.
    fn can_start_pacing(&self, caller: Caller) -> bool {
        self.has_prompt
            && !self.context.output.is_for_programs()
            && caller.pausing == Pausing::ForPrompt
            && matches!(caller.usage, Usage::TopLevel | Usage::Typed)
    }

    fn is_typed_at_prompt(&self, caller: Caller) -> bool {
        caller.usage == Usage::Typed && self.can_start_pacing(caller)
    }

    fn can_step_through_frames(&self, caller: Caller) -> bool {
        let is_shown = caller.usage != Usage::Function && self.context.output.quiet_depth == 0;
        is_shown && (self.is_typed_at_prompt(caller) || caller.pausing == Pausing::ForLearner)
    }

    /// Runs a script inside the one that is running. Its input is nested, so it never pauses.
    fn run_sourced(&mut self, script: &mut Script) -> Run<()> {
        self.run_nested(script, None).map(drop)
    }

    /// Like `run_sourced`, for a script that may stop at a breakpoint, or has stopped at `pause`.
    fn run_nested(&mut self, script: &mut Script, pause: Option<Pause>) -> Run<Ran> {
        script.check_for_cycle(&self.open_files)?;
        if self.source_depth == limits::SOURCE_DEPTH {
            let message =
                format!("`source` is limited to {} levels of nesting", limits::SOURCE_DEPTH);
            return Err(Cause::Limit.error(message).into());
        }
        self.source_depth += 1;
        let result =
            match pause.map_or(Ok(Ran::Done), |pause| self.go_on(pause, Pausing::ForDebugger)) {
                Ok(Ran::Done) => self.run_script(script),
                Err(Stop::Exit) => Ok(Ran::Done),
                other => other,
            };
        self.source_depth -= 1;
        result
    }

    fn source(&mut self, file: &FileName, step: bool, args: Arguments, by: Caller) -> Run<Reply> {
        let is_lecture = step && self.can_start_pacing(by);
        let host = self.context.world.host.clone();
        let path = paths::resolve(host.files(), file, args)
            .inspect_err(|_| self.context.world.loads.note_failure())?;
        let input = match is_lecture {
            true => Input::typed(true),
            false if self.can_debug(by.pausing) => Input::nested_for_debugger(),
            false => Input::nested(),
        };
        let span = args.span(file.path);
        let script = Script::open(host.files(), &path, input).map_err(|error| {
            self.context.world.loads.note(host.files(), &path, false);
            error.inside(Role::Source, span)
        })?;
        if is_lecture {
            return Ok(Reply::Pause(Reason::StartLecture(Box::new(script))));
        }
        self.run_source(Box::new(Sourced { script, path, span, pause: None }), by.usage)
    }

    fn run_source(&mut self, mut sourced: Box<Sourced>, usage: Usage) -> Run<Reply> {
        let ran = self.run_nested(&mut sourced.script, sourced.pause.take());
        if let Ok(Ran::Paused(pause)) = ran {
            sourced.pause = Some(*pause);
            return Ok(Reply::Pause(Reason::InSource(sourced)));
        }
        let world = &mut self.context.world;
        world.loads.note(world.host.files(), &sourced.path, ran.is_ok());
        ran.map_err(|stop| stop.inside(Role::Source, sourced.span))?;
        self.reply(&Outcome::Nothing, usage)
    }

    fn play(&mut self, caller: Caller) -> Run<Reply> {
        let full_screen = self.full_screen.ok_or_else(no_terminal)?;
        self.context.world.check_game_is_known(&Command::Display)?;
        // In the full screen, `:play` has nothing to do, and a command may pause only if the
        // statement that opened the screen may.
        let has_prompt = self.has_prompt;
        self.full_screen = Some(|_| Ok(Ran::Done));
        self.has_prompt &= caller.pausing == Pausing::ForPrompt;
        let played = full_screen(self);
        (self.full_screen, self.has_prompt) = (Some(full_screen), has_prompt);
        if let Ran::Paused(pause) = played? {
            return Ok(Reply::Pause(pause.into_reason()));
        }
        let played = Outcome::SessionChanged(SessionChange::Played, &self.context.world.sessions);
        self.context.output.deliver(&played, caller.usage).map(Reply::Value)
    }

    /// `resume` runs a visit's save among sessions of its own, so that it replaces no game.
    fn resume_visit(&mut self, number: Option<Arg>, args: Arguments, usage: Usage) -> Run<Reply> {
        let number = args.optional_integer(number, 1..=i64::MAX, "a visit's number")?.unwrap_or(1);
        let world = &mut self.context.world;
        let (visit, waiting) = world.waiting_visit(number)?;
        let mut script = Script::open(world.host.files(), &visit.path, Input::nested())?;
        let own_loads = world.loads.clone();
        let (loaded, kept) =
            self.apart(|console| console.quietly(|console| console.run_sourced(&mut script)));
        let world = &mut self.context.world;
        world.loads = own_loads;
        loaded?;
        let (names, game_ids) = world.sessions.adopt(kept).map_err(|_| too_many_cells())?;
        let recalled = self.recall_definitions(&visit.path)?;
        let world = &mut self.context.world;
        world.resumed.push(ResumedVisit { path: visit.path, game_ids });
        let outcome = Outcome::Resumed { names, sessions: &world.sessions, waiting, recalled };
        self.context.output.deliver(&outcome, usage).map(Reply::Value)
    }

    fn recall_definitions(&mut self, visit: &Path) -> Run<Recalled> {
        let mut recalled = Recalled::default();
        for definition in recall::definitions(self.context.world.host.files(), visit)? {
            if definition.is_taken(&self.context) {
                recalled.passed_over.push(definition.label);
                continue;
            }
            match self.run_script(&mut definition.script()) {
                Ok(_) => recalled.brought_back.push(definition.label),
                Err(Stop::Error(error)) => self.output().warn(&definition.warning(&error))?,
                Err(stop) => return Err(stop),
            }
        }
        Ok(recalled)
    }

    fn learn(
        &mut self,
        lesson: Option<&FileName>,
        LearnFlags { hint, answer, stop, record }: LearnFlags,
        args: Arguments,
        caller: Caller,
    ) -> Run<Reply> {
        let is_waiting = self.is_for_lesson && self.is_typed_at_prompt(caller);
        let flags = [hint, answer, stop, record].into_iter().filter(|&flag| flag).count();
        if flags + usize::from(lesson.is_some()) > 1 {
            let message = "`learn` takes a lesson or one option, and no more";
            return Err(Cause::Arguments.error(message).into());
        }
        let finishes = || self.context.world.host.files().finishes();
        let reason = match lesson {
            Some(lesson) => return self.start_lesson(lesson, args, caller),
            None if record => return self.reply(&Outcome::Record(finishes()), caller.usage),
            None if hint => Reason::Hint,
            None if answer => Reason::Answer,
            None if stop => Reason::LeaveLesson,
            None if is_waiting => Reason::Repeat,
            None => return self.reply(&Outcome::Lessons(finishes()), caller.usage),
        };
        if !is_waiting {
            let error = Cause::BadValue.error("no lesson is waiting at the prompt");
            return Err(error.help("`learn` lists the lessons").into());
        }
        Ok(Reply::Pause(reason))
    }

    fn start_lesson(&mut self, lesson: &FileName, args: Arguments, caller: Caller) -> Run<Reply> {
        let (pauses, span) = (self.can_start_pacing(caller), args.span(lesson.path));
        let input = if pauses { Input::lesson() } else { Input::nested() };
        let mut script = Script::of_lesson(self.context.world.host.files(), lesson, args, input)
            .map_err(|error| error.at(span))?;
        if pauses {
            return Ok(Reply::Pause(Reason::StartLesson(Box::new(script))));
        }
        // With nobody at a prompt, the lesson plays its own answers. Their calls go to a log
        // of their own, so that they cannot meet the goal of another lesson that is waiting.
        let outside = Outside::leave_for_lesson(&mut self.context);
        let (played, _) = self.logging_calls(|console| console.run_sourced(&mut script));
        outside.return_to(&mut self.context);
        played.map_err(|stop| stop.inside(Role::Source, span))?;
        self.reply(&Outcome::Nothing, caller.usage)
    }

    fn ask(&mut self, ask: &Ask, args: Arguments, caller: Caller) -> Run<Reply> {
        let question = Question::new(ask, args)?;
        if caller.pausing == Pausing::ForLearner {
            return Ok(Reply::Pause(Reason::Question(Box::new(question))));
        }
        let played = Value::text(format!("{}\nAnswer: {}", question.text(), question.answer()))?;
        self.output().deliver(&Outcome::Value(played), Usage::Nested)?;
        let is_function = caller.usage == Usage::Function;
        Ok(Reply::Value(if is_function { question::result(true, 0) } else { Value::Unset }))
    }

    fn goal(&mut self, goal: &Rc<Goal>, pausing: Pausing) -> Run<Reply> {
        // The machine's shortcuts skip the log of calls, which this goal is going to read.
        self.context.globals.bars_shortcuts |= matches!(goal.test, GoalTest::Ran(_));
        let open = OpenGoal::new(goal, |expr| self.evaluate(expr, &goal.line))?;
        if pausing == Pausing::ForLearner {
            return Ok(Reply::Pause(Reason::Goal(Box::new(open))));
        }
        self.play_goal(goal, open.text(), open.answer())?;
        Ok(Reply::Value(Value::Unset))
    }

    /// With no learner to wait for, a goal plays its answer and asserts that this meets it.
    fn play_goal(&mut self, goal: &Goal, text: &str, answer: &str) -> Run<()> {
        self.output().deliver(&Outcome::Value(text.into()), Usage::Nested)?;
        self.context.end_statement("goal", Usage::Nested)?;
        let mut script = Script::of_text("<answer>", answer, Input::nested());
        let (played, calls) = self.logging_calls(|console| console.run_sourced(&mut script));
        played.map_err(|stop| stop.inside(Role::Source, goal.answer.span))?;
        match &goal.test {
            GoalTest::Holds(condition) => {
                let code = compile::assertion(condition, &goal.line, &self.context.globals);
                let test = |console: &mut Self| console.execute(code).map(drop);
                if goal.def.is_some() { self.apart(test).0 } else { self.unnoticed(test) }
            }
            GoalTest::Ran(command) if has_run(&[command], &calls, &self.context.globals) => Ok(()),
            GoalTest::Ran(command) => {
                let error = Cause::Assertion.error(format!("the answer does not run `{command}`"));
                Err(error.at(goal.answer.span).into())
            }
        }
    }
}

fn no_terminal() -> Diagnostic {
    Cause::BadValue
        .error("`play` needs a terminal, for both its input and its output")
        .help("without one, use `deal`, `touch ROW COL` and `display`")
}
