//! Running a frame, with the calls that it makes.
//!
//! A call of a `def` or a function is a call of `run_frame`, which is what processors are fastest
//! at. When one of them cannot go on, they all return, and each leaves a `Frame` behind from which
//! the task can take it up again.

use std::rc::Rc;
use std::{mem, slice};

use super::quick::{self, Then};
use super::registers::{Registers, WINDOW, empty, put};
use super::step::{Flow, Step};
use super::{Context, Frame, Request};
use crate::diagnostic::{Cause, Diagnostic, counted, excerpt};
use crate::interp::Globals;
use crate::interp::code::{Code, Def, Op, Register};
use crate::interrupt::Interruption;
use crate::limits;
use crate::stop::Stop;
use crate::syntax::command::{Call, Command};
use crate::value::Value;
use crate::view::Usage;

/// The calls that may be on Rust's stack at once. Without optimization each takes far more of it.
const NATIVE_DEPTH: usize = if cfg!(debug_assertions) { 4 } else { 64 };

/// Why frames have stopped before their `return`.
pub enum Suspension {
    Stop(Stop),
    Ask(Box<Request>),
    /// A call needs this many registers, or a fresh start on Rust's stack. It is to be tried again.
    Room(usize),
}

pub struct Runner<'a> {
    context: &'a mut Context,
    interruption: &'a Interruption,
    /// Whether a view or a goal has to hear of every command.
    is_watched: bool,
    /// The calls that have not returned, and how many there may be before a fresh start.
    depth: usize,
    deepest: usize,
    /// The frames that were left, the innermost first. Each base counts from that of its caller.
    pub frames: Vec<Frame>,
    /// Where the frame that has just been left is to go on.
    pub next: usize,
    pub suspension: Option<Suspension>,
}

impl<'a> Runner<'a> {
    pub fn new(context: &'a mut Context, interruption: &'a Interruption, depth: usize) -> Self {
        let is_watched = context.world.calls.is_some() || context.output.is_for_programs();
        let deepest = limits::CALL_DEPTH.min(depth + NATIVE_DEPTH);
        Runner {
            context,
            interruption,
            is_watched,
            depth,
            deepest,
            frames: Vec::new(),
            next: 0,
            suspension: None,
        }
    }

    /// Returns the register that holds the frame's value, or `None` if it was suspended.
    #[inline(always)]
    pub fn run_frame(
        &mut self,
        slots: &mut [Value],
        below: &mut [Value],
        code: &Code,
        next: usize,
    ) -> Option<Register> {
        if code.registers <= WINDOW && slots.len() >= WINDOW {
            self.run::<true>(slots, below, code, next)
        } else {
            self.run::<false>(slots, below, code, next)
        }
    }

    #[inline(never)]
    fn run<const W: bool>(
        &mut self,
        slots: &mut [Value],
        below: &mut [Value],
        code: &Code,
        next: usize,
    ) -> Option<Register> {
        // This is what lets the compiler drop the checks on registers.
        assert!(!W || slots.len() >= WINDOW);
        let ops = &code.ops[..];
        let mut rest = ops[next..].iter();
        let position = |rest: &slice::Iter<Op>| ops.len() - rest.len() - 1;
        // Only a jump back looks for Ctrl-C, so a line always runs to its end.
        let interruption = self.interruption;
        let must_stop =
            |target, rest: &_| interruption.is_raised() && target as usize <= position(rest);
        loop {
            let (registers, globals) =
                (&mut Registers::<W> { slots, below, code }, &mut self.context.globals);
            let op = loop {
                let op = rest.next()?;
                match quick::try_op(registers, op, globals) {
                    Some(Then::Next) => {}
                    Some(Then::Jump(target)) if must_stop(target, &rest) => {
                        return self.interrupt();
                    }
                    Some(Then::Jump(target)) => rest = ops[target as usize..].iter(),
                    None => break op,
                }
            };
            let registers = Registers { slots, below, code };
            let then = match *op {
                Op::Return { value } => return Some(value),
                Op::Call { to, first, call }
                    if let Some(def) = globals.def_for(&code.calls[call as usize].0) =>
                {
                    let def = Rc::clone(def);
                    self.call_def(registers, &def, &code.calls[call as usize].0, first, to)
                }
                Op::CallValue { .. } => self.call_value(registers, op),
                _ => self.run_other(registers, op),
            };
            match then {
                Some(Then::Next) => {}
                Some(Then::Jump(target)) if must_stop(target, &rest) => return self.interrupt(),
                Some(Then::Jump(target)) => rest = ops[target as usize..].iter(),
                None => {
                    self.next = position(&rest) + 1;
                    return None;
                }
            }
        }
    }

    /// An instruction that `quick.rs` has left over, and that enters no frame.
    #[inline(never)]
    fn run_other(&mut self, mut registers: Registers, op: &Op) -> Option<Then> {
        match *op {
            _ if self.is_watched => {}
            Op::Call { to, first, call } => {
                let (call, usage) = &registers.code.calls[call as usize];
                if *usage == Usage::Function && try_helper(&mut registers, call, first, to) {
                    return Some(Then::Next);
                }
            }
            // Nobody is shown what a def gave a statement in a block.
            Op::EndCall { result, call }
                if registers.code.calls[call as usize].1 == Usage::Nested =>
            {
                registers.set(result, Value::Unset);
                return Some(Then::Next);
            }
            _ => {}
        }
        self.step(registers, op)
    }

    /// The arguments are where the new frame starts, and so are its first variables already.
    #[inline(always)]
    fn call_def(
        &mut self,
        registers: Registers,
        def: &Def,
        call: &Call,
        first: Register,
        to: Register,
    ) -> Option<Then> {
        if call.operands.exprs.len() != def.params.len() || call.first_option.is_some() {
            return self.suspend(Suspension::Stop(misfit(def, call, &self.context.globals).into()));
        }
        self.check_room(&registers, &def.code, first)?;
        if def.code.variables.len() > def.params.len() {
            empty(
                &mut registers.slots[first as usize..][def.params.len()..def.code.variables.len()],
            );
        }
        self.enter(registers, &def.code, first, to)
            .or_else(|| self.leave_behind(Some(Rc::clone(&def.code)), first))
    }

    #[inline(never)]
    fn call_value(&mut self, mut registers: Registers, op: &Op) -> Option<Then> {
        let Op::CallValue { to, variable, first, count, keeps } = *op else { return None };
        let closure = match registers.variable(variable, &self.context.globals) {
            Some(Value::Function(closure))
                if closure.params == usize::from(count) && count < u16::MAX =>
            {
                Rc::clone(closure)
            }
            _ => return self.step(registers, op),
        };
        let code: &Code = closure.code.downcast_ref()?;
        self.check_room(&registers, code, first)?;
        if !keeps {
            registers.release(variable);
        }
        let mut captured = closure.captured.iter();
        for slot in &mut registers.slots[first as usize..][closure.params..code.variables.len()] {
            match captured.next() {
                Some(&Value::Int(number)) => put(slot, Value::Int(number)),
                Some(Value::Function(function)) => put(slot, Value::Function(Rc::clone(function))),
                other => *slot = other.cloned().unwrap_or_default(),
            }
        }
        self.enter(registers, code, first, to)
            .or_else(|| self.leave_behind(Rc::clone(&closure.code).downcast().ok(), first))
    }

    #[inline(always)]
    fn enter(
        &mut self,
        Registers { slots, below, .. }: Registers,
        code: &Code,
        first: Register,
        to: Register,
    ) -> Option<Then> {
        let (own, new) = slots.split_at_mut(first as usize);
        self.depth += 1;
        let returned = self.run_frame(new, if below.is_empty() { own } else { below }, code, 0);
        self.depth -= 1;
        hand_back(slots, first as usize, code, returned?, to as usize);
        Some(Then::Next)
    }

    /// Notes the frame that has just been suspended.
    #[cold]
    fn leave_behind(&mut self, code: Option<Rc<Code>>, first: Register) -> Option<Then> {
        self.frames.push(Frame { code: code?, next: self.next, base: first as usize });
        None
    }

    #[inline(always)]
    fn check_room(&mut self, registers: &Registers, code: &Code, first: Register) -> Option<()> {
        let needed = first as usize + code.registers.max(WINDOW);
        let has_room = registers.slots.len() >= needed && self.depth < self.deepest;
        if has_room && !self.interruption.is_raised() { Some(()) } else { self.refuse_call(needed) }
    }

    #[cold]
    fn refuse_call(&mut self, needed: usize) -> Option<()> {
        self.suspend(if self.interruption.is_raised() {
            Suspension::Stop(Stop::Interrupted)
        } else if self.depth >= limits::CALL_DEPTH {
            Suspension::Stop(too_deep().into())
        } else {
            Suspension::Room(needed)
        })
    }

    #[inline(never)]
    fn step(&mut self, registers: Registers, op: &Op) -> Option<Then> {
        match (Step { registers, context: self.context, op }).run() {
            Ok(Flow::Then(then)) => Some(then),
            Ok(Flow::Ask(request)) => self.suspend(Suspension::Ask(request)),
            Err(stop) => self.suspend(Suspension::Stop(stop)),
        }
    }

    #[cold]
    fn suspend<T>(&mut self, suspension: Suspension) -> Option<T> {
        self.suspension = Some(suspension);
        None
    }

    #[cold]
    fn interrupt(&mut self) -> Option<Register> {
        self.suspend(Suspension::Stop(Stop::Interrupted))
    }
}

/// Ends the frame that starts at `base`, and moves its value to `to`.
#[inline(always)]
pub fn hand_back(slots: &mut [Value], base: usize, code: &Code, value: Register, to: usize) {
    let variables = base..base + code.variables.len();
    match slots[base + value as usize] {
        Value::Int(number) => {
            empty(&mut slots[variables]);
            put(&mut slots[to], Value::Int(number));
        }
        Value::Bool(truth) => {
            empty(&mut slots[variables]);
            put(&mut slots[to], Value::Bool(truth));
        }
        ref mut other => {
            let value = mem::take(other);
            empty(&mut slots[variables]);
            slots[to] = value;
        }
    }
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
fn misfit(def: &Def, call: &Call, globals: &Globals) -> Diagnostic {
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
