//! The machine's loop, and the calls that it makes.
//!
//! A call of a `def` or a function is a recursive call of `run`, since that is what processors are
//! fastest at. When a frame cannot go on, all of those calls return a `Suspension`, which collects
//! what the task needs to continue them later.

use std::mem;
use std::rc::Rc;

use super::call_frame::{CallFrame, SMALL_FRAME, clear, put};
use super::context::Context;
use super::suspension::{Executed, Reason, Suspension};
use super::{actions, arithmetic, builtins, collections, functions, jumps};
use crate::diagnostic::Cause;
use crate::interp::code::{Code, Def, Op, Register, Target};
use crate::interrupt::Interruption;
use crate::limits;
use crate::stop::Stop;
use crate::syntax::command::Call;
use crate::value::Operator::{Add, Divide, Multiply, Remainder, Subtract};
use crate::value::Value;

/// The calls that may be on Rust's stack at once. Without optimization each takes far more of it.
const NATIVE_DEPTH: usize = if cfg!(debug_assertions) { 4 } else { 64 };

/// Where to go on after an instruction.
enum Flow {
    Next,
    Jump(usize),
    Return(usize),
}

#[inline(always)]
fn jump_if(is_taken: bool, target: Target) -> Executed<Flow> {
    Ok(if is_taken { Flow::Jump(target as usize) } else { Flow::Next })
}

/// With this one check, Rust needs no other to know that there is a first instruction.
#[inline(always)]
fn starting_at(ops: &[Op], position: usize) -> &[Op] {
    match ops.get(position..) {
        Some(rest) if !rest.is_empty() => rest,
        _ => unreachable!("all code ends in a `Return`"),
    }
}

pub struct Machine<'a> {
    interruption: &'a Interruption,
    /// How many calls have not returned.
    depth: usize,
    /// The depth at which the next call has to suspend the machine.
    max_depth: usize,
}

impl<'a> Machine<'a> {
    pub fn new(interruption: &'a Interruption, depth: usize) -> Self {
        Machine { interruption, depth, max_depth: limits::CALL_DEPTH.min(depth + NATIVE_DEPTH) }
    }

    /// Runs a frame from the instruction at `next`. Returns the slot that holds its result.
    #[inline(always)]
    pub fn run(&mut self, frame: CallFrame, next: usize) -> Executed<usize> {
        let CallFrame { slots, below, code, context } = frame;
        if code.registers <= SMALL_FRAME && slots.len() >= SMALL_FRAME {
            self.run_loop::<true>(slots, code, context, below, next)
        } else {
            self.run_loop::<false>(slots, code, context, below, next)
        }
    }

    #[inline(never)]
    fn run_loop<const SMALL: bool>(
        &mut self,
        slots: &mut [Value],
        code: &Code,
        context: &mut Context,
        below: &mut [Value],
        next: usize,
    ) -> Executed<usize> {
        // This is what lets Rust drop the bounds checks on registers.
        assert!(!SMALL || slots.len() >= SMALL_FRAME);
        let mut frame = CallFrame::<SMALL> { slots, below, code, context };
        let interruption = self.interruption;
        let ops = &code.ops[..];
        // The current instruction, and those after it.
        let mut rest = starting_at(ops, next);
        let mut suspension = loop {
            match self.execute(&mut frame, &rest[0]) {
                Ok(Flow::Next) => rest = starting_at(rest, 1),
                Ok(Flow::Jump(target)) => {
                    // Only a jump backward stops for Ctrl-C, so a line always runs to its end.
                    if interruption.is_raised() && target <= ops.len() - rest.len() {
                        break Box::<Suspension>::from(Stop::Interrupted);
                    }
                    rest = starting_at(ops, target);
                }
                Ok(Flow::Return(result)) => return Ok(result),
                Err(suspension) => break suspension,
            }
        };
        suspension.next = ops.len() - rest.len() + 1;
        Err(suspension)
    }

    #[inline(always)]
    fn execute<const SMALL: bool>(
        &mut self,
        frame: &mut CallFrame<SMALL>,
        op: &Op,
    ) -> Executed<Flow> {
        use arithmetic::{calculate, calculate_with_int};
        match *op {
            Op::Integer { to, value } => frame.set(to, Value::Int(value)),
            Op::Decimal { to, value } => frame.set(to, Value::Decimal(value)),
            Op::Bool { to, value } => frame.set(to, Value::Bool(value)),
            Op::Constant { to, constant } => {
                frame.set(to, frame.code.constants[constant as usize].clone())
            }
            // Where a `match` picks out numbers like this, they are copied without a call of `clone`.
            Op::Load { to, variable } => match *frame.variable(variable)? {
                Value::Int(number) => frame.set(to, Value::Int(number)),
                Value::Decimal(number) => frame.set(to, Value::Decimal(number)),
                ref other => frame.set(to, other.clone()),
            },
            Op::Move { to, from } => {
                let value = frame.take(from);
                frame.set(to, value);
            }
            Op::Clear { register } => frame.set(register, Value::Unset),

            Op::Add(ref operands) => calculate(frame, Add, operands)?,
            Op::Subtract(ref operands) => calculate(frame, Subtract, operands)?,
            Op::Multiply(ref operands) => calculate(frame, Multiply, operands)?,
            Op::Divide(ref operands) => calculate(frame, Divide, operands)?,
            Op::Remainder(ref operands) => calculate(frame, Remainder, operands)?,
            Op::AddInt(ref operands) => calculate_with_int(frame, Add, operands)?,
            Op::SubtractInt(ref operands) => calculate_with_int(frame, Subtract, operands)?,
            Op::MultiplyInt(ref operands) => calculate_with_int(frame, Multiply, operands)?,
            Op::DivideInt(ref operands) => calculate_with_int(frame, Divide, operands)?,
            Op::RemainderInt(ref operands) => calculate_with_int(frame, Remainder, operands)?,
            Op::Negate { to, operand } => arithmetic::negate(frame.out_of_line(), to, operand)?,
            Op::Update { variable, operator, value } => {
                arithmetic::update(frame, variable, operator, value)?
            }
            Op::Sum { to, first, count } => arithmetic::sum(frame.out_of_line(), to, first, count)?,
            Op::Join { to, first, count } => {
                arithmetic::join(frame.out_of_line(), to, first, count)?
            }

            Op::List { to, first, count } => {
                collections::list(frame.out_of_line(), to, first, count)?
            }
            Op::Map { to, first, count } => {
                collections::map(frame.out_of_line(), to, first, count)?
            }
            Op::Unpack { first, count } => collections::unpack(frame.out_of_line(), first, count)?,
            Op::Contains { to, item, variable } => {
                collections::contains(frame.out_of_line(), to, item, variable)?
            }
            Op::Slice { to, first, includes_end } => {
                collections::slice(frame.out_of_line(), to, first, includes_end)?
            }
            Op::Item(ref operands) => collections::item(frame, operands)?,
            Op::InnerItem(ref operands) => collections::inner_item(frame, operands)?,
            Op::Field { to, variable, name } => collections::field(frame, to, variable, name)?,
            Op::Push { variable, item } => collections::push(frame, variable, item)?,
            Op::SetItem(ref operands) => collections::set_item(frame, operands)?,
            Op::SetNested { variable, first, count, operator } => {
                collections::set_nested(frame, variable, first, count, operator)?
            }
            Op::SetJoined { variable, first, count } => {
                collections::set_joined(frame.out_of_line(), variable, first, count)?
            }
            Op::Remove { variable, first, count } => {
                collections::remove(frame.out_of_line(), variable, first, count)?
            }

            Op::Jump { target } => return Ok(Flow::Jump(target as usize)),
            Op::JumpIf { condition, wanted, target } => {
                return jump_if(jumps::truth(frame.get(condition))? == wanted, target);
            }
            Op::JumpIfHolds { comparison, ref sides, target } => {
                return jump_if(jumps::holds(frame, comparison, sides)?, target);
            }
            Op::JumpIfHoldsInt { comparison, ref sides, target } => {
                return jump_if(jumps::holds_with_int(frame, comparison, sides)?, target);
            }
            Op::StartRange { state, includes_end, item, target } => {
                return jump_if(!jumps::start_range(frame, state, includes_end, item)?, target);
            }
            Op::NextInRange { state, item, target } => {
                return jump_if(jumps::next_in_range(frame, state, item), target);
            }
            Op::NextItem { state, item, target } => {
                return jump_if(jumps::next_item(frame, state, item)?, target);
            }
            Op::NextPair { state, target } => {
                return jump_if(jumps::next_pair(frame.out_of_line(), state)?, target);
            }

            Op::Function { to, function } => functions::capture(frame.out_of_line(), to, function)?,
            Op::Call { to, first, call } => {
                let (call, usage) = &frame.code.calls[call as usize];
                match frame.context.globals.def_for(call).cloned() {
                    Some(def) => self.call_def(frame, &def, call, first, to)?,
                    None => builtins::call(frame.out_of_line(), call, *usage, first, to)?,
                }
            }
            Op::CallValue { to, variable, first, count, keeps } => {
                self.call_value(frame.out_of_line(), variable, first, count, keeps, to)?
            }
            Op::EndCall { result, call } => builtins::end_call(frame.out_of_line(), result, call)?,
            Op::Return { value } => return Ok(Flow::Return(value as usize)),
            Op::JumpIfDef { call, target } => {
                let (call, _) = &frame.code.calls[call as usize];
                return jump_if(frame.context.globals.def_for(call).is_some(), target);
            }
            Op::StartResults { first, call, target } => {
                return jump_if(!builtins::start_results(frame, first, call)?, target);
            }
            Op::Count { to, call, target } => {
                return jump_if(builtins::try_count(frame.out_of_line(), to, call), target);
            }
            Op::Length { to, variable, target } => {
                return jump_if(builtins::try_length(frame, to, variable), target);
            }
            Op::Get { to, variable, first, target } => {
                return jump_if(builtins::try_get(frame, to, variable, first.into()), target);
            }

            Op::Act { first, action } => actions::act(frame.out_of_line(), first, action)?,
        }
        Ok(Flow::Next)
    }

    /// The new frame starts at the arguments, so they are its first variables without being copied.
    #[inline(always)]
    fn call_def<const SMALL: bool>(
        &mut self,
        frame: &mut CallFrame<SMALL>,
        def: &Def,
        call: &Call,
        first: Register,
        to: Register,
    ) -> Executed {
        if call.operands.exprs.len() != def.params.len() || call.first_option.is_some() {
            return Err(functions::wrong_arguments(def, call, &frame.context.globals).into());
        }
        self.check_room(frame.slots, &def.code, first)?;
        if def.code.variables.len() > def.params.len() {
            clear(&mut frame.slots[first as usize..][def.params.len()..def.code.variables.len()]);
        }
        self.enter(frame, &def.code, first, to)
            .map_err(|suspension| suspension.with_frame(Rc::clone(&def.code), first))
    }

    /// Calls the function that is in `variable`. Its captured values follow its arguments.
    #[inline(never)]
    fn call_value(
        &mut self,
        mut frame: CallFrame,
        variable: Register,
        first: Register,
        count: u16,
        keeps: bool,
        to: Register,
    ) -> Executed {
        let closure = match frame.variable(variable)? {
            // The compiler writes `u16::MAX` for any count that does not fit.
            Value::Function(closure)
                if closure.params == usize::from(count) && count < u16::MAX =>
            {
                Rc::clone(closure)
            }
            other => return Err(functions::not_callable(other, count).into()),
        };
        let code: &Code = closure.code.downcast_ref().expect("a closure holds `Code`");
        self.check_room(frame.slots, code, first)?;
        if !keeps {
            frame.release(variable);
        }
        let mut captured = closure.captured.iter();
        for slot in &mut frame.slots[first as usize..][closure.params..code.variables.len()] {
            match captured.next() {
                Some(&Value::Int(number)) => put(slot, Value::Int(number)),
                Some(Value::Function(function)) => put(slot, Value::Function(Rc::clone(function))),
                other => *slot = other.cloned().unwrap_or_default(),
            }
        }
        self.enter(&mut frame, code, first, to).map_err(|suspension| {
            let code = Rc::clone(&closure.code).downcast().expect("a closure holds `Code`");
            suspension.with_frame(code, first)
        })
    }

    /// Runs `code` in a new frame that starts at the register `first`, and puts its result in `to`.
    #[inline(always)]
    fn enter<const SMALL: bool>(
        &mut self,
        caller: &mut CallFrame<SMALL>,
        code: &Code,
        first: Register,
        to: Register,
    ) -> Executed {
        let (callers_slots, slots) = caller.slots.split_at_mut(first as usize);
        let below = if caller.below.is_empty() { callers_slots } else { &mut *caller.below };
        self.depth += 1;
        let result = self.run(CallFrame { slots, below, code, context: caller.context }, 0);
        self.depth -= 1;
        end_frame(caller.slots, first as usize, code, result?, to as usize);
        Ok(())
    }

    /// Checks that a call of `code` may start at the register `first`.
    #[inline(always)]
    fn check_room(&self, slots: &[Value], code: &Code, first: Register) -> Executed {
        let needed = first as usize + code.registers.max(SMALL_FRAME);
        if slots.len() < needed || self.depth >= self.max_depth || self.interruption.is_raised() {
            return Err(self.refuse_call(needed));
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn refuse_call(&self, needed: usize) -> Box<Suspension> {
        if self.interruption.is_raised() {
            return Stop::Interrupted.into();
        }
        if self.depth < limits::CALL_DEPTH {
            return Suspension::new(Reason::NeedsRoom(needed));
        }
        let limit = limits::spelled(limits::CALL_DEPTH);
        Cause::Limit
            .error(format!("calls are limited to {limit} levels of nesting"))
            .help("does the recursion have a case that ends it?")
            .into()
    }
}

/// Clears the variables of the frame that starts at `base`, and moves its result to `slots[to]`.
#[inline(always)]
pub fn end_frame(slots: &mut [Value], base: usize, code: &Code, result: usize, to: usize) {
    let variables = base..base + code.variables.len();
    match slots[base + result] {
        Value::Int(number) => {
            clear(&mut slots[variables]);
            put(&mut slots[to], Value::Int(number));
        }
        Value::Bool(truth) => {
            clear(&mut slots[variables]);
            put(&mut slots[to], Value::Bool(truth));
        }
        ref mut other => {
            let value = mem::take(other);
            clear(&mut slots[variables]);
            slots[to] = value;
        }
    }
}
