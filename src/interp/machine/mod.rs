//! Runs register code.
//!
//! A call of a `def` pushes a frame on the task's own stack, and none on Rust's. So a task can
//! halt anywhere, let the console run a `source`, and go on.

mod actions;
mod builtins;
mod calls;
mod operations;
mod quick;
mod registers;
mod step;

use std::rc::Rc;

use super::Globals;
use super::code::{Code, Op, Register, Stake};
use crate::commands::World;
use crate::diagnostic::Role;
use crate::stop::{Run, Stop};
use crate::syntax::ast::Goal;
use crate::syntax::command::Call;
use crate::value::Value;
use crate::view::{Output, Usage};
use quick::Then;
use registers::{Registers, WINDOW};
use step::{Flow, Step};

/// What running code acts on.
pub struct Context {
    pub globals: Globals,
    pub world: World,
    pub output: Output,
    /// The calls of the tasks that wait for a request, which count toward the limit.
    pub waiting_calls: usize,
}

/// A top-level statement that is running.
pub struct Task {
    /// The registers of all frames, end to end.
    stack: Vec<Value>,
    /// The top level's comes first, and the one that is running last.
    frames: Vec<Frame>,
    /// How many `quiet`s were around the statement.
    quiet_outside: usize,
}

struct Frame {
    code: Rc<Code>,
    /// The position of the next instruction.
    next: usize,
    /// Where its registers start in the stack.
    base: usize,
    /// The register that gets the value of the call or the request that it waits for.
    awaited: Register,
}

pub enum Halt {
    Done(Value),
    /// The console serves this, and then `resume`s the task.
    Asks(Request),
}

pub enum Request {
    /// A call of a `ScriptCommand`, with its arguments.
    Script(Rc<Call>, Vec<Value>, Usage),
    Goal(Rc<Goal>, Usage),
}

impl Task {
    pub fn new(code: Code, context: &Context) -> Task {
        // A window costs more to set up than it saves a statement of one line.
        let is_block = code.sites.iter().any(|site| site.line.number != code.sites[0].line.number);
        let stack = vec![Value::Unset; code.registers.max(if is_block { WINDOW } else { 0 })];
        let frame = Frame { code: Rc::new(code), next: 0, base: 0, awaited: 0 };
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
            self.stack[frame.base + frame.awaited as usize] = value;
        }
        let halt = self.run_frames(context);
        context.globals.take_back(&top_level.variables, &mut self.stack);
        halt.map_err(|stop| self.unwind(stop, context))
    }

    /// Each round runs as far as the quick way goes, and then one instruction the general way.
    fn run_frames(&mut self, context: &mut Context) -> Run<Halt> {
        loop {
            let op = self.run_quickly(context).ok_or(Stop::Interrupted)?;
            let Some(frame) = self.frames.last_mut() else { unreachable!("the top level stays") };
            let (below, slots) = self.stack.split_at_mut(frame.base);
            let mut registers = Registers { slots, below, code: &frame.code };
            match op {
                Op::Return { value } => return Ok(Halt::Done(registers.take(value))),
                Op::Call { first, call, .. }
                    if let (call, _) = &frame.code.calls[call as usize]
                        && let Some(def) = context.globals.def_for(call) =>
                {
                    if !calls::fits(def, call) {
                        return Err(calls::misfit(def, call, &context.globals).into());
                    }
                    self.prepare_call(&def.code, first, context)?;
                    continue;
                }
                Op::CallValue { variable, first, count, .. }
                    if let Some((_, code)) =
                        calls::closure_in(&registers, variable, count, &context.globals) =>
                {
                    self.prepare_call(&code, first, context)?;
                    continue;
                }
                _ => {}
            }
            match (Step { registers, context, position: frame.next - 1 }).run(&op)? {
                Flow::Then(Then::Next) => {}
                Flow::Then(Then::Jump(target))
                    if (target as usize) < frame.next && context.world.host.is_interrupted() =>
                {
                    return Err(Stop::Interrupted);
                }
                Flow::Then(Then::Jump(target)) => frame.next = target as usize,
                Flow::Ask(to, request) => {
                    frame.awaited = to;
                    context.waiting_calls += self.frames.len() - 1;
                    return Ok(Halt::Asks(*request));
                }
            }
        }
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
