//! A top-level statement that is running.
//!
//! A task can halt at any depth of calls, let the console serve a request such as `source`, and
//! then go on. Meanwhile it keeps its registers and its frames.

use std::mem;
use std::rc::Rc;

use super::call_frame::SMALL_FRAME;
use super::context::Context;
use super::execute::{Machine, end_frame};
use super::suspension::{Reason, Request, SavedFrame, Suspension};
use crate::base::diagnostic::Role;
use crate::base::memory;
use crate::base::stop::{Run, Stop};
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
        // Extra slots spare the bounds checks, but one line is over too soon to pay for them.
        let is_block = code.sites.iter().any(|site| site.line.number != code.sites[0].line.number);
        let stack = vec![Value::Unset; code.registers.max(if is_block { SMALL_FRAME } else { 0 })];
        let frame = SavedFrame { code: Rc::new(code), next: 0, base: 0 };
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
            self.stack[frame.result_slot()] = value;
        }
        let halt = self.run_frames(context);
        context.globals.take_back(&top_level.variables, &mut self.stack);
        halt.map_err(|stop| self.unwind(stop, context))
    }

    /// Runs the innermost frame, and then its caller, until the top level ends or has to halt.
    fn run_frames(&mut self, context: &mut Context) -> Run<Halt> {
        let host = Rc::clone(&context.world.host);
        loop {
            let saved = self.frames.pop().expect("the top level has not returned");
            let depth = context.waiting_calls + self.frames.len();
            let (below, slots) = self.stack.split_at_mut(saved.base);
            let mut machine = Machine::new(host.interruption(), depth);
            match machine.run(slots, &saved.code, context, below, saved.next) {
                Ok(result) => {
                    let Some(caller) = self.frames.last() else {
                        return Ok(Halt::Done(mem::take(&mut self.stack[result])));
                    };
                    let to = caller.result_slot();
                    end_frame(&mut self.stack, saved.base, &saved.code, result, to);
                }
                Err(suspension) => {
                    if let Some(request) = self.suspend(saved, *suspension)? {
                        context.waiting_calls += self.frames.len() - 1;
                        return Ok(Halt::Asks(request));
                    }
                }
            }
        }
    }

    /// Saves `frame` and the frames that it had called. Returns `None` if they can go on at once.
    fn suspend(&mut self, mut frame: SavedFrame, suspension: Suspension) -> Run<Option<Request>> {
        frame.next = suspension.next;
        for inner in suspension.frames.into_iter().rev() {
            let base = frame.base + inner.base;
            self.frames.push(frame);
            frame = SavedFrame { base, ..inner };
        }
        let innermost = self.frames.len();
        self.frames.push(frame);
        let frame = &self.frames[innermost];
        match suspension.reason {
            Reason::Stop(stop) => Err(stop),
            Reason::BadOperand(operand, error) => {
                Err(frame.code.sites[frame.next - 1].point_at(operand, error).into())
            }
            Reason::Request(request) => Ok(Some(request)),
            Reason::NeedsRoom(registers) => {
                self.make_room(frame.base + registers)?;
                self.frames[innermost].next -= 1;
                Ok(None)
            }
        }
    }

    /// Grows the stack by a little more than is needed, so that the next few calls fit too.
    fn make_room(&mut self, registers: usize) -> Run<()> {
        if registers > self.stack.len() {
            memory::claim_growth(&self.stack, registers + SMALL_FRAME / 4 - self.stack.len())?;
            self.stack.resize(registers + SMALL_FRAME / 4, Value::Unset);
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
            match site.side_effect {
                Some(SideEffect::NoGameChosen) => context.world.is_game_in_doubt = true,
                Some(SideEffect::LoadFailed) => context.world.loads.note_failure(),
                None => {}
            }
        }
        Stop::Error(error)
    }
}
