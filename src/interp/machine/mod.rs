//! Runs register code.
//!
//! A call of a `def` pushes a frame on the task's own stack, and none on Rust's. So a task can
//! halt anywhere, let the console run a `source`, and go on.

mod actions;
mod builtins;
mod quick;
mod registers;
mod step;

use std::mem;
use std::rc::Rc;

use super::Globals;
use super::code::{Code, Def, Register, Stake};
use crate::commands::World;
use crate::diagnostic::{Diagnostic, Role, counted, excerpt};
use crate::stop::{Run, Stop};
use crate::syntax::ast::Goal;
use crate::syntax::command::Call;
use crate::value::Value;
use crate::view::{Output, Usage};
use crate::{limits, memory};
use registers::{Registers, put};

/// What running code acts on.
pub struct Context {
    pub globals: Globals,
    pub world: World,
    pub output: Output,
}

/// A top-level statement that is running.
pub struct Task {
    /// The registers of all frames, end to end.
    stack: Vec<Value>,
    frame: Frame,
    /// The frames that wait for a `return`, the top level's first.
    callers: Vec<Frame>,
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

/// Why a frame has stopped running.
enum Transfer {
    Call { to: Register, first: Register, code: Rc<Code> },
    Return(Value),
    Ask { to: Register, request: Box<Request> },
}

impl Task {
    pub fn new(code: Code, context: &Context) -> Task {
        let stack = vec![Value::Unset; code.registers];
        let frame = Frame { code: Rc::new(code), next: 0, base: 0, awaited: 0 };
        Task { stack, frame, callers: Vec::new(), quiet_outside: context.output.quiet_depth }
    }

    pub fn run(&mut self, context: &mut Context) -> Run<Halt> {
        let top_level = Rc::clone(&self.callers.first().unwrap_or(&self.frame).code);
        context.globals.lend(&top_level.variables, &mut self.stack);
        let halt = self.run_frames(context);
        context.globals.take_back(&top_level.variables, &mut self.stack);
        halt.map_err(|stop| self.unwind(stop, context))
    }

    /// Goes on with the answer to a request.
    pub fn resume(&mut self, answer: Run<Value>, context: &mut Context) -> Run<Halt> {
        let value = answer.map_err(|stop| self.unwind(stop, context))?;
        self.stack[self.frame.base + self.frame.awaited as usize] = value;
        self.run(context)
    }

    fn run_frames(&mut self, context: &mut Context) -> Run<Halt> {
        let host = Rc::clone(&context.world.host);
        let interruption = host.interruption();
        loop {
            let Frame { code, next, base, .. } = &mut self.frame;
            let (below, slots) = self.stack.split_at_mut(*base);
            match step::run(Registers { slots, below, code }, next, context, interruption)? {
                Transfer::Call { to, first, code } => self.enter(code, first, to)?,
                Transfer::Return(value) => match self.callers.pop() {
                    Some(caller) => self.return_to(caller, value),
                    None => return Ok(Halt::Done(value)),
                },
                Transfer::Ask { to, request } => {
                    self.frame.awaited = to;
                    return Ok(Halt::Asks(*request));
                }
            }
        }
    }

    /// The arguments are where the new frame starts, so they are its first variables already.
    fn enter(&mut self, code: Rc<Code>, first: Register, to: Register) -> Run<()> {
        if self.callers.len() == limits::CALL_DEPTH {
            return Err(too_deep().into());
        }
        let base = self.frame.base + first as usize;
        if let Some(missing @ 1..) = (base + code.registers).checked_sub(self.stack.len()) {
            memory::claim_growth(&self.stack, missing)?;
            self.stack.resize(base + code.registers, Value::Unset);
        }
        empty(&mut self.stack[base + code.params..base + code.variables.len()]);
        self.frame.awaited = to;
        self.callers.push(mem::replace(&mut self.frame, Frame { code, next: 0, base, awaited: 0 }));
        Ok(())
    }

    fn return_to(&mut self, caller: Frame, value: Value) {
        let Frame { code, base, .. } = mem::replace(&mut self.frame, caller);
        empty(&mut self.stack[base..base + code.variables.len()]);
        put(&mut self.stack[self.frame.base + self.frame.awaited as usize], value);
    }

    /// Gives an error its place, and that of each call that led there.
    #[cold]
    fn unwind(&self, stop: Stop, context: &mut Context) -> Stop {
        context.output.quiet_depth = self.quiet_outside;
        let Stop::Error(mut error) = stop else { return stop };
        for (depth, frame) in self.callers.iter().chain([&self.frame]).rev().enumerate() {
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

fn empty(registers: &mut [Value]) {
    registers.iter_mut().for_each(|register| put(register, Value::Unset));
}

fn too_deep() -> Diagnostic {
    let limit = limits::spelled(limits::CALL_DEPTH);
    Diagnostic::new(format!("calls are limited to {limit} levels of nesting"))
        .help("does the recursion have a case that ends it?")
}

/// The error for a call that has options, or the wrong number of arguments.
#[cold]
fn misfit(def: &Def, call: &Call, globals: &Globals) -> Diagnostic {
    let name = globals.names.spelling(call.name);
    if let Some(span) = call.first_option {
        return Diagnostic::new(format!("`{name}` is a def, which takes no options")).at(span);
    }
    let (wanted, given) = (counted(def.params.len(), "argument"), call.operands.exprs.len());
    Diagnostic::new(format!("`{name}` takes {wanted}, found {given}"))
        .help(format!("it is defined as `{}`", excerpt(def.line.text.trim())))
        .advise(call.advice())
}
