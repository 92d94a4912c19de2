//! Calling a `def`, and returning from it.

use std::mem::{self, ManuallyDrop};
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::registers::{Registers, WINDOW, empty, put};
use super::{Context, Frame, Task, quick};
use crate::diagnostic::{Diagnostic, counted, excerpt};
use crate::interp::Globals;
use crate::interp::code::{Def, Op, Register};
use crate::syntax::command::{Call, Command};
use crate::value::Value;
use crate::view::Usage;
use crate::{limits, memory};

impl Task {
    /// Like `quick::run`, but from frame to frame. Returns the instruction that it could not run.
    #[inline(never)]
    pub(super) fn run_quickly(&mut self, context: &mut Context) -> Option<Op> {
        let Context { globals, world, output } = context;
        let interruption = world.host.interruption();
        let is_watched = world.calls.is_some() || output.is_for_programs();
        loop {
            let depth = self.frames.len();
            let frame = self.frames.last_mut()?;
            let (below, slots) = self.stack.split_at_mut(frame.base);
            let code = &*frame.code;
            let mut registers = Registers { slots, below, code };
            let position = match registers.window() {
                Some(mut window) => quick::run(&mut window, frame.next, globals, interruption)?,
                None => run_without_window(
                    Registers { slots: registers.slots, below: registers.below, code },
                    frame.next,
                    globals,
                    interruption,
                )?,
            };
            frame.next = position + 1;
            match code.ops[position] {
                Op::Call { to, first, call } => {
                    let (call, usage) = &code.calls[call as usize];
                    let Some(def) = globals.def_for(call) else {
                        if *usage == Usage::Function
                            && !is_watched
                            && try_helper(&mut registers, call, first, to)
                        {
                            continue;
                        }
                        return Some(code.ops[position]);
                    };
                    // The arguments are where the new frame starts, and so are its first variables.
                    let new = &mut registers.slots[first as usize..];
                    let is_ready = fits(def, call) && new.len() >= def.code.registers.max(WINDOW);
                    if !is_ready
                        || depth > limits::CALL_DEPTH
                        || interruption.load(Ordering::Relaxed)
                    {
                        return Some(code.ops[position]);
                    }
                    empty(&mut new[def.params.len()..def.code.variables.len()]);
                    frame.awaited = to;
                    let base = frame.base + first as usize;
                    self.frames.resize_with(depth + 1, || Frame {
                        code: Rc::clone(&def.code),
                        next: 0,
                        base,
                        awaited: 0,
                    });
                }
                Op::Return { value } if depth > 1 => {
                    let (base, variables) = (frame.base, code.variables.len());
                    drop(self.frames.pop()?.code);
                    let caller = self.frames.last()?;
                    let to = caller.base + caller.awaited as usize;
                    match self.stack[base + value as usize] {
                        Value::Int(number) => {
                            self.leave(base..base + variables, to, Value::Int(number))
                        }
                        ref mut other => {
                            let value = mem::take(other);
                            self.leave(base..base + variables, to, value);
                        }
                    }
                }
                // Nobody is shown what a def gave a statement in a block.
                Op::EndCall { result, call }
                    if !is_watched && code.calls[call as usize].1 == Usage::Nested =>
                {
                    registers.set(result, Value::Unset)
                }
                other => return Some(other),
            }
        }
    }

    #[inline(always)]
    fn leave(&mut self, variables: Range<usize>, to: usize, value: Value) {
        let value = ManuallyDrop::new(value);
        empty(&mut self.stack[variables]);
        put(&mut self.stack[to], ManuallyDrop::into_inner(value));
    }

    /// Finds out why `run_quickly` could not make a call. If it was for lack of room,
    /// that is made, and the call will be tried again.
    pub(super) fn prepare_call(
        &mut self,
        def: &Def,
        call: &Call,
        first: Register,
        globals: &Globals,
    ) -> Result<(), Diagnostic> {
        if !fits(def, call) {
            return Err(misfit(def, call, globals));
        }
        if self.frames.len() > limits::CALL_DEPTH {
            return Err(too_deep());
        }
        if let Some(frame) = self.frames.last_mut() {
            let needed =
                self.stack.len().max(frame.base + first as usize + def.code.registers.max(WINDOW));
            memory::claim_growth(&self.stack, needed - self.stack.len())?;
            self.stack.resize(needed, Value::Unset);
            frame.next -= 1;
        }
        Ok(())
    }
}

#[inline(never)]
fn run_without_window(
    mut registers: Registers,
    next: usize,
    globals: &mut Globals,
    interruption: &AtomicBool,
) -> Option<usize> {
    quick::run(&mut registers, next, globals, interruption)
}

fn fits(def: &Def, call: &Call) -> bool {
    call.operands.exprs.len() == def.params.len() && call.first_option.is_none()
}

/// A helper changes nothing, so if it fails, the general way can run it again for the error.
fn try_helper(registers: &mut Registers, call: &Call, first: Register, to: Register) -> bool {
    let Some(Command::Helper(helper)) = call.command() else { return false };
    let values = registers.run(first, call.operands.exprs.len());
    let Ok(value) = helper(call.operands.with_values(values)) else { return false };
    empty(values);
    registers.set(to, value);
    true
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
