//! The machine's loop, and the calls that it makes.
//!
//! A call of a `def` or a function is a recursive call of `run`, since that is what processors are
//! fastest at. When a frame cannot go on, all of those calls return a `Suspension`, which collects
//! what the task needs to continue them later.

use std::mem;
use std::rc::Rc;

use super::call_frame::{CallFrame, SMALL_FRAME, clear, put};
use super::context::Context;
use super::cursor::Cursor;
use super::suspension::{Executed, Exit, Reason, Suspension};
use super::{actions, arithmetic, builtins, collections, functions, jumps};
use crate::base::diagnostic::Cause;
use crate::base::interrupt::Interruption;
use crate::base::limits;
use crate::language::syntax::ast::Call;
use crate::language::value::Operator::{Add, Divide, Multiply, Remainder, Subtract};
use crate::language::value::Value;
use crate::run::interp::code::{Code, Def, Op, Register, Target};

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

#[cold]
#[inline(never)]
fn stopped_before(target: usize) -> Box<Suspension> {
    Suspension::new(Reason::Round(target))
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
    ///
    /// It takes the parts of a `CallFrame` one by one, since Rust then knows that they do not overlap.
    #[inline(never)]
    pub fn run(
        &mut self,
        slots: &mut [Value],
        code: &Code,
        context: &mut Context,
        below: &mut [Value],
        next: usize,
    ) -> Result<usize, Box<Suspension>> {
        let mut cursor = Cursor::new(&code.ops, next, self.interruption);
        let mut suspension = 'frame: loop {
            if code.registers <= SMALL_FRAME && slots.len() >= SMALL_FRAME {
                let mut frame = CallFrame::<true> { slots, below, code, context };
                loop {
                    match self.execute(&mut frame, cursor.op()) {
                        Ok(Flow::Next) => cursor.advance(),
                        Ok(Flow::Jump(target)) if cursor.must_stop_at(target) => {
                            break 'frame stopped_before(target);
                        }
                        Ok(Flow::Jump(target)) => cursor.jump(target),
                        Ok(Flow::Return(result)) => return Ok(result),
                        Err(Exit::Suspended(suspension)) => break 'frame suspension,
                        Err(Exit::RareCase) => break,
                    }
                }
            }
            let mut frame = CallFrame::<false> { slots, below, code, context };
            match self.execute(&mut frame, cursor.op()) {
                Ok(Flow::Next) => cursor.advance(),
                Ok(Flow::Jump(target)) if cursor.must_stop_at(target) => {
                    break stopped_before(target);
                }
                Ok(Flow::Jump(target)) => cursor.jump(target),
                Ok(Flow::Return(result)) => return Ok(result),
                Err(Exit::Suspended(suspension)) => break suspension,
                Err(Exit::RareCase) => unreachable!("only the fast loop leaves out rare cases"),
            }
        };
        suspension.next = cursor.position() + 1;
        Err(suspension)
    }

    #[inline(always)]
    fn execute<const FAST: bool>(
        &mut self,
        frame: &mut CallFrame<FAST>,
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

            Op::Add { to, left, right } => calculate(frame, to, left, Add, right)?,
            Op::Subtract { to, left, right } => calculate(frame, to, left, Subtract, right)?,
            Op::Multiply { to, left, right } => calculate(frame, to, left, Multiply, right)?,
            Op::Divide { to, left, right } => calculate(frame, to, left, Divide, right)?,
            Op::Remainder { to, left, right } => calculate(frame, to, left, Remainder, right)?,
            Op::AddInt { to, left, right } => calculate_with_int(frame, to, left, Add, right)?,
            Op::SubtractInt { to, left, right } => {
                calculate_with_int(frame, to, left, Subtract, right)?
            }
            Op::MultiplyInt { to, left, right } => {
                calculate_with_int(frame, to, left, Multiply, right)?
            }
            Op::DivideInt { to, left, right } => {
                calculate_with_int(frame, to, left, Divide, right)?
            }
            Op::RemainderInt { to, left, right } => {
                calculate_with_int(frame, to, left, Remainder, right)?
            }
            Op::Negate { to, operand } => arithmetic::negate(frame.out_of_line()?, to, operand)?,
            Op::Update { variable, operator, value } => {
                arithmetic::update(frame, variable, operator, value)?
            }
            Op::Sum { to, first, count } => {
                arithmetic::sum(frame.out_of_line()?, to, first, count)?
            }
            Op::Join { to, first, count } => {
                arithmetic::join(frame.out_of_line()?, to, first, count)?
            }

            Op::List { to, first, count } => {
                collections::list(frame.out_of_line()?, to, first, count)?
            }
            Op::Map { to, first, count } => {
                collections::map(frame.out_of_line()?, to, first, count)?
            }
            Op::Unpack { first, count } => collections::unpack(frame.out_of_line()?, first, count)?,
            Op::Contains { to, item, variable } => {
                collections::contains(frame.out_of_line()?, to, item, variable)?
            }
            Op::Slice { to, first, includes_end } => {
                collections::slice(frame.out_of_line()?, to, first, includes_end)?
            }
            Op::Item { to, variable, index } => collections::item(frame, to, variable, index)?,
            Op::InnerItem { to, variable, row, col } => {
                collections::inner_item(frame, to, variable, row.into(), col.into())?
            }
            Op::Field { to, variable, name } => collections::field(frame, to, variable, name)?,
            Op::Push { variable, item } => collections::push(frame, variable, item)?,
            Op::SetItem { variable, index, value } => {
                collections::set_item(frame, variable, index, value)?
            }
            Op::SetNested { variable, first, count, operator } => {
                collections::set_nested(frame, variable, first, count, operator)?
            }
            Op::SetJoined { variable, first, count } => {
                collections::set_joined(frame.out_of_line()?, variable, first, count)?
            }
            Op::Remove { variable, first, count } => {
                collections::remove(frame.out_of_line()?, variable, first, count)?
            }

            Op::Jump { target } => return Ok(Flow::Jump(target as usize)),
            Op::JumpIf { condition, wanted, target } => {
                return jump_if(jumps::truth(frame.get(condition))? == wanted, target);
            }
            Op::JumpIfHolds { left, comparison, right, target } => {
                return jump_if(jumps::holds(frame, left, comparison, right)?, target);
            }
            Op::JumpIfHoldsInt { left, comparison, right, target } => {
                return jump_if(jumps::holds_for_int(frame, left, comparison, right)?, target);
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
                return jump_if(jumps::next_pair(frame.out_of_line()?, state)?, target);
            }

            Op::Function { to, function } => {
                functions::capture(frame.out_of_line()?, to, function)?
            }
            Op::Call { to, first, call } => {
                let mut frame = frame.out_of_line()?;
                let (call, usage) = &frame.code.calls[call as usize];
                match frame.context.globals.def_for(call).cloned() {
                    Some(def) => self.call_def(&mut frame, &def, call, first, to)?,
                    None => builtins::call(frame, call, *usage, first, to)?,
                }
            }
            Op::CallValue { to, variable, first, count, keeps } => {
                self.call_value(frame.out_of_line()?, variable, first, count, keeps, to)?
            }
            Op::EndCall { result, call } => builtins::end_call(frame.out_of_line()?, result, call)?,
            Op::Return { value } => return Ok(Flow::Return(value as usize)),
            Op::StartResults { first, call, target } => {
                return jump_if(!builtins::start_results(frame, first, call)?, target);
            }
            Op::Count { to, call, target } => {
                return jump_if(builtins::try_count(frame.out_of_line()?, to, call), target);
            }
            Op::Length { to, variable, target } => {
                return jump_if(builtins::try_length(frame, to, variable), target);
            }
            Op::Get { to, variable, first, target } => {
                return jump_if(builtins::try_get(frame, to, variable, first.into()), target);
            }

            Op::Act { first, action } => actions::act(frame.out_of_line()?, first, action)?,
        }
        Ok(Flow::Next)
    }

    /// The new frame starts at the arguments, so they are its first variables without being copied.
    #[inline(always)]
    fn call_def(
        &mut self,
        frame: &mut CallFrame,
        def: &Def,
        call: &Call,
        first: Register,
        to: Register,
    ) -> Executed {
        if call.operands.exprs.len() != def.params.len() || call.first_option.is_some() {
            return Err(functions::wrong_arguments(def, call, &frame.context.globals).into());
        }
        self.check_call(frame, &def.code, first)?;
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
        self.check_call(&mut frame, code, first)?;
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
    fn enter(
        &mut self,
        caller: &mut CallFrame,
        code: &Code,
        first: Register,
        to: Register,
    ) -> Result<(), Box<Suspension>> {
        let (callers_slots, slots) = caller.slots.split_at_mut(first as usize);
        let below = if caller.below.is_empty() { callers_slots } else { &mut *caller.below };
        self.depth += 1;
        let result = self.run(slots, code, caller.context, below, 0);
        self.depth -= 1;
        end_frame(caller.slots, first as usize, code, result?, to as usize);
        Ok(())
    }

    /// Checks that a call of `code` may start at the register `first`.
    #[inline(always)]
    fn check_call(&self, caller: &mut CallFrame, code: &Code, first: Register) -> Executed {
        let needed = first as usize + code.registers.max(SMALL_FRAME);
        if caller.slots.len() < needed || self.depth >= self.max_depth {
            return Err(self.refuse_call(needed));
        }
        if self.interruption.is_raised() {
            return begin_call(caller.context);
        }
        Ok(())
    }

    #[cold]
    #[inline(never)]
    fn refuse_call(&self, needed: usize) -> Exit {
        if self.depth < limits::CALL_DEPTH {
            return Exit::suspend(Reason::NeedsRoom(needed));
        }
        let limit = limits::spelled(limits::CALL_DEPTH);
        Cause::Limit
            .error(format!("calls are limited to {limit} levels of nesting"))
            .help("does the recursion have a case that ends it?")
            .into()
    }
}

#[cold]
#[inline(never)]
fn begin_call(context: &mut Context) -> Executed {
    Ok(context.begin_round()?)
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
