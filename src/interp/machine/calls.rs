//! Calling a `def` or a function, and returning from it.

use std::mem::{self, ManuallyDrop};
use std::ops::Range;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::registers::{Registers, WINDOW, empty, put};
use super::{Context, Frame, Task, quick};
use crate::diagnostic::{Cause, Diagnostic, counted, excerpt};
use crate::interp::Globals;
use crate::interp::code::{Code, Def, Op, Register};
use crate::stop::{Run, Stop};
use crate::syntax::command::{Call, Command};
use crate::value::{Closure, Value};
use crate::view::Usage;
use crate::{limits, memory};

impl Task {
    /// Like `quick::run`, but from frame to frame. Returns the instruction that it could not run,
    /// or `None` after Ctrl-C.
    #[inline(never)]
    pub(super) fn run_quickly(&mut self, context: &mut Context) -> Option<Op> {
        let Context { globals, world, output, waiting_calls } = context;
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
                    if !fits(def, call)
                        || !can_enter(&def.code, new.len(), depth + *waiting_calls, interruption)
                    {
                        return Some(code.ops[position]);
                    }
                    empty(&mut new[def.params.len()..def.code.variables.len()]);
                    frame.awaited = to;
                    let base = frame.base + first as usize;
                    // Unlike `push`, this builds the frame in its place, and spares a copy.
                    self.frames.resize_with(depth + 1, || Frame {
                        code: Rc::clone(&def.code),
                        next: 0,
                        base,
                        awaited: 0,
                    });
                }
                Op::CallValue { to, variable, first, count } => {
                    let closure = closure_in(&registers, variable, count, globals);
                    let Some((closure, callee)) = closure else { return Some(code.ops[position]) };
                    if !can_enter(
                        &callee,
                        registers.slots.len() - first as usize,
                        depth + *waiting_calls,
                        interruption,
                    ) {
                        return Some(code.ops[position]);
                    }
                    registers.release(variable);
                    let variables = &mut registers.slots[first as usize..]
                        [closure.params..callee.variables.len()];
                    empty(variables);
                    variables
                        .iter_mut()
                        .zip(&closure.captured)
                        .for_each(|(slot, value)| put(slot, value.clone()));
                    frame.awaited = to;
                    let base = frame.base + first as usize;
                    self.frames.push(Frame { code: callee, next: 0, base, awaited: 0 });
                }
                Op::Return { value } if depth > 1 => {
                    let (base, variables) = (frame.base, code.variables.len());
                    // Naming the one field that needs dropping spares a copy of the rest.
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

    /// `run_quickly` makes no call that is too deep, or that it has no room for.
    /// This makes the room, and the call will be tried again.
    pub(super) fn prepare_call(
        &mut self,
        code: &Code,
        first: Register,
        context: &Context,
    ) -> Run<()> {
        if context.world.host.is_interrupted() {
            return Err(Stop::Interrupted);
        }
        if self.frames.len() + context.waiting_calls > limits::CALL_DEPTH {
            return Err(too_deep().into());
        }
        if let Some(frame) = self.frames.last_mut() {
            let needed =
                self.stack.len().max(frame.base + first as usize + code.registers.max(WINDOW));
            memory::claim_growth(&self.stack, needed - self.stack.len())?;
            self.stack.resize(needed, Value::Unset);
            frame.next -= 1;
        }
        Ok(())
    }
}

#[inline(always)]
fn can_enter(code: &Code, room: usize, depth: usize, interruption: &AtomicBool) -> bool {
    room >= code.registers.max(WINDOW)
        && depth <= limits::CALL_DEPTH
        && !interruption.load(Ordering::Relaxed)
}

/// The function in a register, if there is one that takes `count` arguments, and its code.
pub fn closure_in(
    registers: &Registers,
    variable: Register,
    count: u16,
    globals: &Globals,
) -> Option<(Rc<Closure>, Rc<Code>)> {
    let Value::Function(closure) = registers.variable(variable, globals)? else { return None };
    let code = Rc::clone(&closure.code).downcast().ok()?;
    (closure.params == usize::from(count) && count < u16::MAX).then(|| (Rc::clone(closure), code))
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

pub fn fits(def: &Def, call: &Call) -> bool {
    call.operands.exprs.len() == def.params.len() && call.first_option.is_none()
}

/// A helper changes nothing, so if it fails, the general way can run it again for the error.
fn try_helper(registers: &mut Registers, call: &Call, first: Register, to: Register) -> bool {
    let values = registers.run(first, call.operands.exprs.len());
    let args = call.operands.with_values(values);
    let helped = match call.command() {
        Some(Command::Helper(helper)) => helper(args),
        Some(Command::Keyed(helper)) if !matches!(args.values, [_, Value::Function(_)]) => {
            helper(args, &Value::Unset)
        }
        _ => return false,
    };
    let Ok(value) = helped else { return false };
    empty(values);
    registers.set(to, value);
    true
}

fn too_deep() -> Diagnostic {
    let limit = limits::spelled(limits::CALL_DEPTH);
    Cause::Limit
        .error(format!("calls are limited to {limit} levels of nesting"))
        .help("does the recursion have a case that ends it?")
}

/// The error for a call that has options, or the wrong number of arguments.
#[cold]
pub fn misfit(def: &Def, call: &Call, globals: &Globals) -> Diagnostic {
    let name = globals.names.spelling(call.name);
    if let Some(span) = call.first_option {
        return Cause::Arguments
            .error(format!("`{name}` is a def, which takes no options"))
            .at(span);
    }
    let (wanted, given) = (counted(def.params.len(), "argument"), call.operands.exprs.len());
    Cause::Arguments
        .error(format!("`{name}` takes {wanted}, found {given}"))
        .help(format!("it is defined as `{}`", excerpt(def.line.text.trim())))
        .advise(call.advice())
}
