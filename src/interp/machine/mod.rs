//! Runs register code.
//!
//! A task can halt anywhere, however deep in calls, let the console run a `source`, and go on.

mod actions;
mod builtins;
mod calls;
mod operations;
mod quick;
mod registers;
mod step;

use std::mem;
use std::rc::Rc;

use super::Globals;
use super::code::{Code, Op, Stake, Upcoming};
use crate::commands::World;
use crate::diagnostic::Role;
use crate::memory;
use crate::stop::{Run, Stop};
use crate::syntax::ast::Goal;
use crate::syntax::command::Call;
use crate::value::Value;
use crate::view::{Output, Usage};
use calls::{Runner, Suspension};
use registers::WINDOW;

/// What running code acts on.
pub struct Context {
    pub globals: Globals,
    pub world: World,
    pub output: Output,
    /// The calls of the tasks that wait for a request, which count toward the limit.
    pub waiting_calls: usize,
}

/// A top-level statement that is running.
#[derive(Clone)]
pub struct Task {
    /// The registers of all frames, end to end.
    stack: Vec<Value>,
    /// Those that have not ended, the top level's first.
    frames: Vec<Frame>,
    /// How many `quiet`s were around the statement.
    quiet_outside: usize,
}

#[derive(Clone)]
pub struct Frame {
    code: Rc<Code>,
    /// The position of the next instruction.
    next: usize,
    /// Where its registers start in the stack.
    base: usize,
}

impl Frame {
    /// The place in the stack for the value of the call or the request that it waits for.
    fn awaited(&self) -> usize {
        match self.code.ops[self.next - 1] {
            Op::Call { to, .. } | Op::CallValue { to, .. } | Op::Act { first: to, .. } => {
                self.base + to as usize
            }
            other => unreachable!("{other:?} waits for nothing"),
        }
    }
}

pub enum Halt {
    Done(Value),
    /// The console serves this, and then `resume`s the task.
    Asks(Request),
}

pub enum Request {
    /// A call of a `ScriptCommand`, with its arguments.
    Script(Rc<Call>, Vec<Value>, Usage),
    Goal(Rc<Goal>),
    /// A lecture's statement inside a block is about to run.
    Statement(Rc<Upcoming>),
}

/// A task that waits for a person, while other statements run.
#[derive(Clone)]
pub struct HeldTask {
    task: Task,
    quiet_depth: usize,
    waiting_calls: usize,
}

impl HeldTask {
    /// `task` has asked for something, and no other task is around it.
    pub fn new(task: Task, context: &mut Context) -> HeldTask {
        let quiet_depth = mem::replace(&mut context.output.quiet_depth, task.quiet_outside);
        HeldTask { task, quiet_depth, waiting_calls: mem::take(&mut context.waiting_calls) }
    }

    pub fn take_up(self, context: &mut Context) -> Task {
        (context.output.quiet_depth, context.waiting_calls) =
            (self.quiet_depth, self.waiting_calls);
        self.task
    }
}

impl Task {
    pub fn new(code: Code, context: &Context) -> Task {
        // A window costs more to set up than it saves a statement of one line.
        let is_block = code.sites.iter().any(|site| site.line.number != code.sites[0].line.number);
        let stack = vec![Value::Unset; code.registers.max(if is_block { WINDOW } else { 0 })];
        let frame = Frame { code: Rc::new(code), next: 0, base: 0 };
        Task { stack, frames: vec![frame], quiet_outside: context.output.quiet_depth }
    }

    pub fn run(&mut self, context: &mut Context) -> Run<Halt> {
        self.run_with(None, context)
    }

    /// Goes on with the answer to a request.
    pub fn resume(&mut self, answer: Run<Value>, context: &mut Context) -> Run<Halt> {
        context.waiting_calls -= self.frames.len() - 1;
        let value = answer.map_err(|stop| self.unwind(stop, context))?;
        self.run_with(Some(value), context)
    }

    fn run_with(&mut self, answer: Option<Value>, context: &mut Context) -> Run<Halt> {
        let top_level = Rc::clone(&self.frames[0].code);
        context.globals.lend(&top_level.variables, &mut self.stack);
        // The answer may go to a variable, which has to be in its register by then.
        if let Some((value, frame)) = answer.zip(self.frames.last()) {
            self.stack[frame.awaited()] = value;
        }
        let halt = self.run_frames(context);
        context.globals.take_back(&top_level.variables, &mut self.stack);
        halt.map_err(|stop| self.unwind(stop, context))
    }

    /// Takes up the innermost frame, again and again.
    fn run_frames(&mut self, context: &mut Context) -> Run<Halt> {
        let host = Rc::clone(&context.world.host);
        while let Some(mut frame) = self.frames.pop() {
            let depth = context.waiting_calls + self.frames.len();
            let mut runner = Runner::new(context, host.interruption(), depth);
            let (below, slots) = self.stack.split_at_mut(frame.base);
            if let Some(value) = runner.run_frame(slots, below, &frame.code, frame.next) {
                let Some(caller) = self.frames.last() else {
                    return Ok(Halt::Done(mem::take(&mut slots[value as usize])));
                };
                calls::hand_back(&mut self.stack, frame.base, &frame.code, value, caller.awaited());
                continue;
            }
            frame.next = runner.next;
            for inner in runner.frames.into_iter().rev() {
                let base = frame.base + inner.base;
                self.frames.push(mem::replace(&mut frame, Frame { base, ..inner }));
            }
            let (base, innermost) = (frame.base, self.frames.len());
            self.frames.push(frame);
            match runner.suspension {
                Some(Suspension::Stop(stop)) => return Err(stop),
                Some(Suspension::Ask(request)) => {
                    context.waiting_calls += innermost;
                    return Ok(Halt::Asks(*request));
                }
                Some(Suspension::Room(registers)) => {
                    self.make_room(base + registers)?;
                    self.frames[innermost].next -= 1;
                }
                None => break,
            }
        }
        unreachable!("all code ends in a `Return`")
    }

    /// Some more than is needed spares the next few calls a halt.
    fn make_room(&mut self, registers: usize) -> Run<()> {
        if registers > self.stack.len() {
            memory::claim_growth(&self.stack, registers + WINDOW / 4 - self.stack.len())?;
            self.stack.resize(registers + WINDOW / 4, Value::Unset);
        }
        Ok(())
    }

    /// Gives an error its place, and that of each call that led there.
    #[cold]
    fn unwind(&self, stop: Stop, context: &mut Context) -> Stop {
        context.output.quiet_depth = self.quiet_outside;
        let Stop::Error(mut error) = stop else { return stop };
        for (depth, frame) in self.frames.iter().rev().enumerate() {
            let site = &frame.code.sites[frame.next - 1];
            error = match site.span {
                Some(span) if depth > 0 => error.inside(Role::Call, span),
                Some(span) => error.at(span),
                None => error,
            };
            error = error.locate(site.line.as_line());
            match site.stake {
                Some(Stake::ChoiceOfGame) => context.world.is_adrift = true,
                Some(Stake::Load) => context.world.loads.note_failure(),
                None => {}
            }
        }
        Stop::Error(error)
    }
}
