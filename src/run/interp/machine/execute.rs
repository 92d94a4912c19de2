//! The machine's loop, and the calls that it makes.
//!
//! A call of a `def` or a function saves the caller's frame on a stack, and the same loop goes on with
//! the callee's code. So a script's recursion never uses Rust's own stack.

use std::mem;
use std::rc::Rc;

use super::call_frame::{CallFrame, SMALL_FRAME, clear, put};
use super::context::Context;
use super::cursor::Cursor;
use super::suspension::{Executed, Exit, Reason, Request, SavedFrame};
use super::{actions, arithmetic, builtins, collections, functions, jumps};
use crate::base::diagnostic::Cause;
use crate::base::interrupt::Interruption;
use crate::base::limits;
use crate::language::value::Operator::{Add, Divide, Multiply, Remainder, Subtract};
use crate::language::value::Value;
use crate::run::interp::code::{CallSite, Code, Op, Register, Target};

/// Where to go on after an instruction.
enum Flow {
    Next,
    Jump(usize),
    Leave(Transfer),
}

/// How a frame passes control to another.
enum Transfer {
    /// The new frame starts at the arguments, so they are its first variables without being copied.
    Call {
        code: Rc<Code>,
        first: Register,
        to: Register,
    },
    Return(Register),
}

#[inline(always)]
fn jump_if(is_taken: bool, target: Target) -> Executed<Flow> {
    Ok(if is_taken { Flow::Jump(target as usize) } else { Flow::Next })
}

#[cold]
#[inline(never)]
fn stopped_before(target: usize) -> Box<Reason> {
    Box::new(Reason::Round(target))
}

pub struct Machine<'a> {
    interruption: &'a Interruption,
    /// The callers of the running frame.
    frames: &'a mut Vec<SavedFrame>,
    /// The calls that are open in other tasks, which count toward the limit.
    outer_calls: usize,
    /// A frame with more registers than this is not run by the fast loop. While the debugger steps
    /// it is 0, and so only the other loop has to look for the next statement.
    most_fast_registers: usize,
}

impl<'a> Machine<'a> {
    pub fn new(
        interruption: &'a Interruption,
        frames: &'a mut Vec<SavedFrame>,
        context: &Context,
    ) -> Self {
        let most_fast_registers = if context.stepping.is_some() { 0 } else { SMALL_FRAME };
        Machine { interruption, frames, outer_calls: context.waiting_calls, most_fast_registers }
    }

    /// Runs the innermost frame, and then its callers. Returns the value of the top level, or else
    /// saves the running frame and says why it cannot go on.
    #[inline(never)]
    pub fn run(self, stack: &mut [Value], context: &mut Context) -> Result<Value, Box<Reason>> {
        let SavedFrame { mut code, mut next, mut base, .. } =
            self.frames.pop().expect("the top level has not returned");
        loop {
            let (below, slots) = stack.split_at_mut(base);
            let mut cursor = Cursor::new(&code.ops, next, self.interruption);
            let transfer = self.run_frame(slots, below, &code, context, &mut cursor);
            next = cursor.position() + 1;
            match transfer {
                Ok(Transfer::Call { code: callee, first, to }) => {
                    let code = mem::replace(&mut code, callee);
                    self.frames.push(SavedFrame { code, next, base, result: base + to as usize });
                    (next, base) = (0, base + first as usize);
                }
                Ok(Transfer::Return(value)) => {
                    let Some(caller) = self.frames.pop() else {
                        return Ok(mem::take(&mut stack[value as usize]));
                    };
                    end_frame(stack, base, &code, value as usize, caller.result);
                    SavedFrame { code, next, base, .. } = caller;
                }
                Err(reason) => {
                    self.frames.push(SavedFrame { code, next, base, result: 0 });
                    return Err(reason);
                }
            }
        }
    }

    #[inline(always)]
    fn run_frame(
        &self,
        slots: &mut [Value],
        below: &mut [Value],
        code: &Code,
        context: &mut Context,
        cursor: &mut Cursor,
    ) -> Result<Transfer, Box<Reason>> {
        loop {
            if code.registers <= self.most_fast_registers && slots.len() >= SMALL_FRAME {
                let mut frame = CallFrame::<true> { slots, below, code, context };
                loop {
                    match self.execute(&mut frame, cursor.op()) {
                        Ok(Flow::Next) => cursor.advance(),
                        Ok(Flow::Jump(target)) if cursor.must_stop_at(target) => {
                            return Err(stopped_before(target));
                        }
                        Ok(Flow::Jump(target)) => cursor.jump(target),
                        Ok(Flow::Leave(transfer)) => return Ok(transfer),
                        Err(Exit::Suspended(reason)) => return Err(reason),
                        Err(Exit::RareCase) => break,
                    }
                }
            } else if let Some(stepping) = &mut context.stepping
                && stepping.stops_at(code, cursor.position(), self.depth())
            {
                return Err(Box::new(Reason::Request(Request::Step)));
            }
            let mut frame = CallFrame::<false> { slots, below, code, context };
            match self.execute(&mut frame, cursor.op()) {
                Ok(Flow::Next) => cursor.advance(),
                Ok(Flow::Jump(target)) if cursor.must_stop_at(target) => {
                    return Err(stopped_before(target));
                }
                Ok(Flow::Jump(target)) => cursor.jump(target),
                Ok(Flow::Leave(transfer)) => return Ok(transfer),
                Err(Exit::Suspended(reason)) => return Err(reason),
                Err(Exit::RareCase) => unreachable!("only the fast loop leaves out rare cases"),
            }
        }
    }

    /// How many calls have not returned.
    #[inline(always)]
    fn depth(&self) -> usize {
        self.outer_calls + self.frames.len()
    }

    #[inline(always)]
    fn execute<const FAST: bool>(&self, frame: &mut CallFrame<FAST>, op: &Op) -> Executed<Flow> {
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
            Op::SetJoined { variable, first, count, target } => {
                if !frame.get(first + Register::from(count)).is_scalar() {
                    collections::set_joined(frame.out_of_line()?, variable, first, count.into())?;
                    return Ok(Flow::Jump(target as usize));
                }
            }
            Op::AppendToResult { variable, value } => {
                let result = self.frames.last().map(|caller| caller.result);
                arithmetic::append_to_result(frame.out_of_line()?, variable, value, result)?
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
                let site = &frame.code.calls[call as usize];
                if let Some((name, count)) = site.signature
                    && let Some(body) =
                        frame.context.globals.body(name).filter(|body| body.params == count)
                {
                    let code = Rc::clone(body);
                    self.check_call(frame, &code, first)?;
                    if code.variables.len() > count {
                        clear(&mut frame.slots[first as usize..][count..code.variables.len()]);
                    }
                    return Ok(Flow::Leave(Transfer::Call { code, first, to }));
                }
                call_other(frame.out_of_line()?, site, first, to)?
            }
            Op::CallValue { to, variable, first, count, keeps } => {
                let code = self.call_value(frame, variable, first, count)?;
                if !keeps {
                    frame.release(variable);
                }
                return Ok(Flow::Leave(Transfer::Call { code, first, to }));
            }
            Op::EndCall { result, call } => builtins::end_call(frame.out_of_line()?, result, call)?,
            Op::Return { value } => return Ok(Flow::Leave(Transfer::Return(value))),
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
            Op::OldestKey { to, variable, target } => {
                return jump_if(
                    builtins::try_oldest_key(frame.out_of_line()?, to, variable),
                    target,
                );
            }

            Op::Act { first, action } => actions::act(frame.out_of_line()?, first, action)?,
        }
        Ok(Flow::Next)
    }

    /// Prepares the frame for the function that is in `variable`, and returns its code. Its captured
    /// values follow its arguments.
    #[inline(always)]
    fn call_value<const FAST: bool>(
        &self,
        frame: &mut CallFrame<FAST>,
        variable: Register,
        first: Register,
        count: u16,
    ) -> Executed<Rc<Code>> {
        let closure = match frame.variable(variable)? {
            // The compiler writes `u16::MAX` for any count that does not fit.
            Value::Function(closure)
                if closure.params == usize::from(count) && count < u16::MAX =>
            {
                Rc::clone(closure)
            }
            other => return Err(functions::not_callable(other, count).into()),
        };
        let code: Rc<Code> = Rc::clone(&closure.code).downcast().expect("a closure holds `Code`");
        self.check_call(frame, &code, first)?;
        let mut captured = closure.captured.iter();
        for slot in &mut frame.slots[first as usize..][closure.params..code.variables.len()] {
            match captured.next() {
                Some(&Value::Int(number)) => put(slot, Value::Int(number)),
                Some(Value::Function(function)) => put(slot, Value::Function(Rc::clone(function))),
                other => put(slot, other.cloned().unwrap_or_default()),
            }
        }
        Ok(code)
    }

    /// Checks that a call of `code` may start at the register `first`.
    #[inline(always)]
    fn check_call<const FAST: bool>(
        &self,
        caller: &mut CallFrame<FAST>,
        code: &Code,
        first: Register,
    ) -> Executed {
        let needed = first as usize + code.registers.max(SMALL_FRAME);
        if caller.slots.len() < needed || self.depth() >= limits::CALL_DEPTH {
            return Err(refuse_call(needed, self.depth()));
        }
        if self.interruption.is_raised() {
            return begin_call(caller.context);
        }
        Ok(())
    }
}

/// Calls a built-in, or fails since the call does not fit the `def` of its name.
#[inline(never)]
fn call_other(frame: CallFrame, site: &CallSite, first: Register, to: Register) -> Executed {
    let globals = &frame.context.globals;
    match globals.def_for(&site.call) {
        Some(def) => Err(functions::wrong_arguments(def, &site.call, globals).into()),
        None => builtins::call(frame, &site.call, site.usage, first, to),
    }
}

#[cold]
#[inline(never)]
fn refuse_call(needed: usize, depth: usize) -> Exit {
    if depth < limits::CALL_DEPTH {
        return Exit::suspend(Reason::NeedsRoom(needed));
    }
    let limit = limits::spelled(limits::CALL_DEPTH);
    Cause::Limit
        .error(format!("calls are limited to {limit} levels of nesting"))
        .help("does the recursion have a case that ends it?")
        .into()
}

#[cold]
#[inline(never)]
fn begin_call(context: &mut Context) -> Executed {
    Ok(context.begin_round()?)
}

/// Clears the variables of the frame that starts at `base`, and moves its result to `slots[to]`.
#[inline(always)]
fn end_frame(slots: &mut [Value], base: usize, code: &Code, result: usize, to: usize) {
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
