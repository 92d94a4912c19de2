//! A top-level statement that is running.
//!
//! A task can halt at any depth of calls, let the console serve a request such as `source`, and
//! then go on. Meanwhile it keeps its registers and its frames.

use std::mem;
use std::rc::Rc;

use super::call_frame::{SMALL_FRAME, clear};
use super::calls::{OpenCall, title_of};
use super::context::Context;
use super::execute::Machine;
use super::rounds::{Limit, Rounds};
use super::suspension::{Reason, Request, SavedFrame};
use crate::base::diagnostic::{Diagnostic, Role};
use crate::base::stop::{Run, Stop};
use crate::base::{interrupt, memory};
use crate::language::syntax::{Name, Names};
use crate::language::value::Value;
use crate::run::interp::code::{Code, SideEffect};

#[derive(Clone)]
pub struct Task {
    /// The registers of all frames, end to end.
    stack: Vec<Value>,
    /// The calls that have not returned, starting with the top level.
    frames: Vec<SavedFrame>,
    /// How many `quiet`s were around the statement.
    quiet_outside: usize,
    /// The `try` blocks that are running, the innermost last.
    handlers: Vec<Handler>,
    /// Whether the debugger has stopped it before an instruction, which has therefore still to run.
    is_before_statement: bool,
}

/// Where to go on after an error in a `try` block, and how things stood when the block began.
#[derive(Clone)]
struct Handler {
    /// The index of the frame that the block is in.
    frame: usize,
    /// The position of the jump to the `catch`.
    next: usize,
    /// The place in the stack for the error. The block's temporaries come after it.
    slot: usize,
    quiet_depth: usize,
    was_game_in_doubt: bool,
    outer_limit: Option<Limit>,
}

pub enum Halt {
    Done(Value),
    /// The console serves this, and then `resume`s the task.
    Asks(Request),
}

/// A task that waits for a person, while other statements run.
#[derive(Clone)]
pub struct HeldTask {
    task: Task,
    quiet_depth: usize,
    waiting_calls: usize,
    rounds: Rounds,
}

impl HeldTask {
    /// `task` has asked for something, and no other task is around it.
    pub fn new(task: Task, context: &mut Context) -> HeldTask {
        let quiet_depth = mem::replace(&mut context.output.quiet_depth, task.quiet_outside);
        let waiting_calls = mem::take(&mut context.waiting_calls);
        HeldTask { task, quiet_depth, waiting_calls, rounds: mem::take(&mut context.rounds) }
    }

    /// A task that has failed with a trace of this many places, if that happened in one of its own calls.
    pub fn of_failed(task: Task, places: usize) -> Option<HeldTask> {
        let is_in_own_call = task.frames.len() > 1 && places <= task.frames.len();
        is_in_own_call.then(|| HeldTask {
            task,
            quiet_depth: 0,
            waiting_calls: 0,
            rounds: Rounds::default(),
        })
    }

    /// The top level, and then each call in it.
    pub fn open_calls(&self, names: &Names) -> Vec<OpenCall> {
        let Task { frames, stack, .. } = &self.task;
        let call = |(index, frame)| OpenCall::of(frame, index == 0, stack, names);
        frames.iter().enumerate().map(call).collect()
    }

    /// Gives new values to variables of the call with this index.
    pub fn set_locals(&mut self, index: usize, locals: Vec<(Name, Value)>) {
        let SavedFrame { code, base, .. } = &self.task.frames[index];
        for (name, value) in locals {
            if let Some(register) = code.variables.iter().position(|&own| own == name) {
                self.task.stack[base + register] = value;
            }
        }
    }

    pub fn take_up(self, context: &mut Context) -> Task {
        context.output.quiet_depth = self.quiet_depth;
        context.waiting_calls = self.waiting_calls;
        context.rounds = self.rounds;
        self.task
    }
}

impl Task {
    pub fn new(code: Code, context: &Context) -> Task {
        // Extra slots spare the bounds checks, but one line is over too soon to pay for them.
        let is_block = code.sites.iter().any(|site| site.line.number != code.sites[0].line.number);
        let stack = vec![Value::Unset; code.registers.max(if is_block { SMALL_FRAME } else { 0 })];
        let frame = SavedFrame { code: Rc::new(code), next: 0, base: 0, result: 0 };
        let quiet_outside = context.output.quiet_depth;
        Task {
            stack,
            frames: vec![frame],
            quiet_outside,
            handlers: Vec::new(),
            is_before_statement: false,
        }
    }

    pub fn run(&mut self, context: &mut Context) -> Run<Halt> {
        self.run_with(None, context)
    }

    /// Goes on with the answer to a request.
    pub fn resume(&mut self, answer: Run<Value>, context: &mut Context) -> Run<Halt> {
        context.waiting_calls -= self.frames.len() - 1;
        match answer {
            Ok(_) if mem::take(&mut self.is_before_statement) => {
                self.frames.last_mut().into_iter().for_each(|frame| frame.next -= 1);
                context.stepping.iter_mut().for_each(|stepping| stepping.is_at_shown = true);
                self.run_with(None, context)
            }
            Ok(value) => self.run_with(Some(value), context),
            Err(stop) => {
                self.unwind(stop, context)?;
                self.run_with(None, context)
            }
        }
    }

    fn run_with(&mut self, answer: Option<Value>, context: &mut Context) -> Run<Halt> {
        let top_level = Rc::clone(&self.frames[0].code);
        context.globals.lend(&top_level.variables, &mut self.stack);
        // The answer may go to a variable, which has to be in its register by then.
        if let Some((value, frame)) = answer.zip(self.frames.last()) {
            self.stack[frame.answer_slot()] = value;
        }
        let halt = loop {
            let caught = match self.run_frames(context) {
                Ok(halt) => break Ok(halt),
                Err(stop) => self.unwind(stop, context),
            };
            if let Err(stop) = caught {
                break Err(stop);
            }
        };
        context.globals.take_back(&top_level.variables, &mut self.stack);
        halt
    }

    /// Runs the machine until the top level ends or has to halt.
    fn run_frames(&mut self, context: &mut Context) -> Run<Halt> {
        let host = Rc::clone(&context.world.host);
        loop {
            let is_counting = context.rounds.limit.is_some();
            let flag = if is_counting { &interrupt::ALWAYS_RAISED } else { host.interruption() };
            let reason =
                match Machine::new(flag, &mut self.frames, context).run(&mut self.stack, context) {
                    Ok(value) => return Ok(Halt::Done(value)),
                    Err(reason) => reason,
                };
            if let Some(request) = self.attend_to(*reason, context)? {
                self.is_before_statement = matches!(request, Request::Step);
                context.waiting_calls += self.frames.len() - 1;
                return Ok(Halt::Asks(request));
            }
        }
    }

    /// Deals with what has stopped the machine. Returns `None` if it can go on at once.
    fn attend_to(&mut self, reason: Reason, context: &mut Context) -> Run<Option<Request>> {
        let innermost = self.frames.len() - 1;
        let frame = &self.frames[innermost];
        match reason {
            Reason::Stop(stop) => Err(stop),
            Reason::BadOperand(operand, error) => {
                Err(frame.code.sites[frame.next - 1].point_at(operand, error).into())
            }
            Reason::Request(request) => Ok(Some(request)),
            Reason::NeedsRoom(registers) => {
                self.make_room(frame.base + registers)?;
                self.frames[innermost].next -= 1;
                context.stepping.iter_mut().for_each(|stepping| stepping.is_at_shown = true);
                Ok(None)
            }
            Reason::Round(target) => {
                context.begin_round()?;
                self.frames[innermost].next = target;
                Ok(None)
            }
            Reason::BeginTry(register, limit) => {
                self.handlers.push(Handler {
                    frame: innermost,
                    next: frame.next,
                    slot: frame.base + register as usize,
                    quiet_depth: context.output.quiet_depth,
                    was_game_in_doubt: context.world.is_game_in_doubt,
                    outer_limit: context.rounds.limit,
                });
                if let Some(limit) = limit {
                    context.rounds.restrict(limit);
                }
                self.frames[innermost].next += 1;
                Ok(None)
            }
            Reason::EndTry => {
                let handler = self.handlers.pop().expect("a `try` has begun");
                context.rounds.limit = handler.outer_limit;
                Ok(None)
            }
        }
    }

    /// Grows the stack by more than is needed, so that the next calls fit too.
    fn make_room(&mut self, registers: usize) -> Run<()> {
        if registers > self.stack.len() {
            memory::claim_growth(&self.stack, registers + SMALL_FRAME / 4 - self.stack.len())?;
            self.stack.resize(registers + SMALL_FRAME / 4, Value::Unset);
        }
        Ok(())
    }

    /// Leaves frames up to the `try` that catches `stop`. If none does, the task ends with it.
    #[cold]
    fn unwind(&mut self, stop: Stop, context: &mut Context) -> Run<()> {
        while let Some(handler) = self.handlers.pop() {
            context.rounds.limit = handler.outer_limit;
            // A `try` inside a block that has passed its limit must not keep that block running.
            if let Stop::Error(error) = &stop
                && !context.rounds.are_past(handler.outer_limit)
            {
                let error = self.trace(error.clone(), Some(handler.frame), context);
                self.catch(&error, &handler, context);
                return Ok(());
            }
        }
        context.output.quiet_depth = self.quiet_outside;
        Err(stop.map_error(|error| self.trace(error, None, context)))
    }

    fn catch(&mut self, error: &Diagnostic, handler: &Handler, context: &mut Context) {
        let innermost = self.frames.last().expect("an instruction has failed");
        clear(&mut self.stack[handler.slot..innermost.base + innermost.code.registers]);
        self.stack[handler.slot] = value_of(error);
        self.frames.truncate(handler.frame + 1);
        self.frames[handler.frame].next = handler.next;
        context.output.quiet_depth = handler.quiet_depth;
        // The script has seen the error, so it knows which game its next commands are for.
        context.world.is_game_in_doubt &= handler.was_game_in_doubt;
    }

    /// Gives an error its place, and that of each call that led there from the frame that catches it.
    fn trace(
        &self,
        mut error: Diagnostic,
        catching: Option<usize>,
        context: &mut Context,
    ) -> Diagnostic {
        let (outermost, is_caught) = (catching.unwrap_or(0), catching.is_some());
        for (depth, frame) in self.frames[outermost..].iter().rev().enumerate() {
            let site = &frame.code.sites[frame.next - 1];
            error = match site.span {
                Some(span) if depth > 0 => error.inside(Role::Call, span),
                Some(span) => error.at(span),
                None => error,
            };
            error = error.locate(site.line.as_line());
            // A `catch` is given no trace, so that is spared the work.
            if !is_caught && depth + 1 < self.frames.len() {
                error = error.in_call(title_of(frame, &self.stack, &context.globals.names));
            }
            match site.side_effect {
                Some(SideEffect::NoGameChosen) => context.world.is_game_in_doubt = true,
                Some(SideEffect::LoadFailed) => context.world.loads.note_failure(),
                None => {}
            }
        }
        error
    }
}

/// What `catch` gives its variable.
fn value_of(error: &Diagnostic) -> Value {
    let line = &error.places.first().expect("`trace` has given it a place").line;
    Value::record([
        ("code", error.cause.code().into()),
        ("message", error.message.as_str().into()),
        ("file", line.file.name.as_str().into()),
        ("line", line.number.into()),
    ])
}
