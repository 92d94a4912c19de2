//! The machine's loop, and the calls that it makes.
//!
//! A call of a `def` or a function saves the caller's frame on a stack, and the same loop goes on with
//! the callee's code. So a script's recursion never uses Rust's own stack.

use std::hint;
use std::mem::{self, ManuallyDrop};
use std::rc::Rc;

use super::call_frame::{CallFrame, SMALL_FRAME, clear, free, put};
use super::context::Context;
use super::suspension::{Executed, Exit, Reason, Request, SavedFrame};
use super::{actions, arithmetic, builtins, collections, functions, jumps};
use crate::base::diagnostic::Cause;
use crate::base::interrupt::Interruption;
use crate::base::limits;
use crate::language::syntax::Name;
use crate::language::value::Comparison::{
    Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual,
};
use crate::language::value::Operator::{Add, Divide, Multiply, Remainder, Subtract};
use crate::language::value::Value;
use crate::run::interp::code::{Code, Index, Op, Register, Target};

const HAS_NOT_RETURNED: &str = "the top level has not returned";

/// Where to go on after an instruction.
enum Flow {
    Next,
    Jump(usize),
    /// The new frame starts at the arguments, so they are its first variables without being copied.
    Call {
        code: Rc<Code>,
        first: usize,
        to: usize,
    },
    Return(usize),
}

#[cold]
#[inline(never)]
fn push_slowly(
    frames: &mut Vec<SavedFrame>,
    code: Rc<Code>,
    next: usize,
    base: usize,
    result: usize,
) {
    frames.push(SavedFrame { code, next, base, result });
}

#[inline(always)]
fn jump_if(is_taken: bool, target: Target) -> Executed<Flow> {
    Ok(if is_taken { Flow::Jump(target as usize) } else { Flow::Next })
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
    /// leaves the running frame saved, and says why it cannot go on.
    ///
    /// This loop is the whole machine, so read it first. `run_fast` only runs ahead of it, with the
    /// running frame in local variables, and comes back whenever something unusual is to be done.
    pub fn run(mut self, stack: &mut [Value], context: &mut Context) -> Result<Value, Box<Reason>> {
        loop {
            let unfollowed = self.run_fast(stack, context);
            let SavedFrame { code, next, base, .. } = self.frames.pop().expect(HAS_NOT_RETURNED);
            let (below, slots) = stack.split_at_mut(base);
            let frame = CallFrame { slots, below, code: &code, context };
            let flow = unfollowed.unwrap_or_else(|| self.execute_in_full(frame, next));
            match flow {
                Ok(Flow::Next) => self.save(code, next + 1, base, 0),
                // Only a jump backward stops for Ctrl-C, so a line always runs to its end.
                Ok(Flow::Jump(target)) if target <= next && self.interruption.is_raised() => {
                    self.save(code, next + 1, base, 0);
                    return Err(Box::new(Reason::Round(target)));
                }
                Ok(Flow::Jump(target)) => self.save(code, target, base, 0),
                Ok(Flow::Call { code: callee, first, to }) => {
                    self.save(code, next + 1, base, base + to);
                    self.save(callee, 0, base + first, 0);
                }
                Ok(Flow::Return(register)) => {
                    let value = mem::take(&mut stack[base + register]);
                    let Some(caller) = self.frames.last() else { return Ok(value) };
                    free(&mut stack[base..][..code.variables.len()]);
                    stack[caller.result] = value;
                }
                Err(Exit::Suspended(reason)) => {
                    self.save(code, next + 1, base, 0);
                    return Err(reason);
                }
                Err(Exit::RareCase) => unreachable!("only the fast loop leaves out rare cases"),
            }
        }
    }

    /// Runs instructions for as long as it is plain where to go on, and saves the frame at the one
    /// where it is not. If it has run that instruction, it returns what came of it.
    #[inline(never)]
    fn run_fast(&mut self, stack: &mut [Value], context: &mut Context) -> Option<Executed<Flow>> {
        let SavedFrame { code, mut next, mut base, .. } =
            self.frames.pop().expect(HAS_NOT_RETURNED);
        // What a panic might have to drop is kept in memory, and not in a register.
        let mut code = ManuallyDrop::new(code);
        let unfollowed = 'frames: loop {
            let (below, slots) = stack.split_at_mut(base);
            if code.registers > self.most_fast_registers || slots.len() < SMALL_FRAME {
                break None;
            }
            let mut frame = CallFrame::<true> { slots, below, code: &code, context };
            let ops = &code.ops[..];
            loop {
                match self.execute(&mut frame, &ops[next]) {
                    Ok(Flow::Next) => next += 1,
                    Ok(Flow::Jump(target)) if self.interruption.is_raised() => {
                        hint::cold_path();
                        break 'frames Some(Ok(Flow::Jump(target)));
                    }
                    Ok(Flow::Jump(target)) => next = target,
                    Ok(Flow::Call { code: callee, first, to }) => {
                        let caller = mem::replace(&mut *code, callee);
                        self.save(caller, next + 1, base, base + to);
                        (next, base) = (0, base + first);
                        continue 'frames;
                    }
                    Ok(Flow::Return(register)) => {
                        let Some(caller) = self.frames.pop() else { break 'frames None };
                        let caller_code = ManuallyDrop::new(caller.code);
                        match *frame.get(register as Register) {
                            Value::Int(number) => {
                                frame.free_variables();
                                put(&mut stack[caller.result], Value::Int(number));
                            }
                            Value::Bool(truth) => {
                                frame.free_variables();
                                put(&mut stack[caller.result], Value::Bool(truth));
                            }
                            _ => {
                                let value = mem::take(&mut frame.slots[register]);
                                frame.free_variables();
                                stack[caller.result] = value;
                            }
                        }
                        (next, base) = (caller.next, caller.base);
                        drop(ManuallyDrop::into_inner(mem::replace(&mut code, caller_code)));
                        continue 'frames;
                    }
                    Err(Exit::RareCase) => {
                        hint::cold_path();
                        match self.execute_in_full(frame.in_full(), next) {
                            Ok(Flow::Next) => next += 1,
                            other => break 'frames Some(other),
                        }
                    }
                    Err(Exit::Suspended(reason)) => {
                        hint::cold_path();
                        break 'frames Some(Err(Exit::Suspended(reason)));
                    }
                }
            }
        };
        self.save(ManuallyDrop::into_inner(code), next, base, 0);
        unfollowed
    }

    /// `push` alone is slower, since it first builds the frame elsewhere in case the list has to grow.
    #[inline(always)]
    fn save(&mut self, code: Rc<Code>, next: usize, base: usize, result: usize) {
        if self.frames.len() < self.frames.capacity() {
            self.frames.push(SavedFrame { code, next, base, result });
        } else {
            push_slowly(self.frames, code, next, base, result);
        }
    }

    #[inline(never)]
    fn execute_in_full(&self, mut frame: CallFrame, position: usize) -> Executed<Flow> {
        if let Some(stepping) = &mut frame.context.stepping
            && stepping.stops_at(frame.code, position, self.depth())
        {
            return Err(Exit::suspend(Reason::Request(Request::Step)));
        }
        let op = &frame.code.ops[position];
        self.execute(&mut frame, op)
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
            Op::Integer { to, value } => frame.set_scalar(to, Value::Int(value))?,
            Op::Decimal { to, value } => frame.set_scalar(to, Value::Decimal(value))?,
            Op::Bool { to, value } => frame.set_scalar(to, Value::Bool(value))?,
            Op::Constant { to, constant } => {
                frame.set(to, frame.code.constants[constant as usize].clone())
            }
            // Where a `match` picks out numbers like this, they are copied without a call of `clone`.
            Op::Load { to, variable } => match *frame.variable(variable)? {
                Value::Int(number) => frame.set_scalar(to, Value::Int(number))?,
                Value::Decimal(number) => frame.set_scalar(to, Value::Decimal(number))?,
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
            Op::JumpIfEqualInt { left, right, target } => {
                return jump_if(jumps::holds_for_int(frame, left, Equal, right)?, target);
            }
            Op::JumpIfUnequalInt { left, right, target } => {
                return jump_if(jumps::holds_for_int(frame, left, NotEqual, right)?, target);
            }
            Op::JumpIfLessInt { left, right, target } => {
                return jump_if(jumps::holds_for_int(frame, left, Less, right)?, target);
            }
            Op::JumpIfAtMostInt { left, right, target } => {
                return jump_if(jumps::holds_for_int(frame, left, LessOrEqual, right)?, target);
            }
            Op::JumpIfGreaterInt { left, right, target } => {
                return jump_if(jumps::holds_for_int(frame, left, Greater, right)?, target);
            }
            Op::JumpIfAtLeastInt { left, right, target } => {
                return jump_if(jumps::holds_for_int(frame, left, GreaterOrEqual, right)?, target);
            }
            Op::StartRange { state, includes_end, item, target } => {
                return jump_if(!jumps::start_range(frame, state, includes_end, item)?, target);
            }
            Op::NextInRange { state, item, target } => {
                return jump_if(jumps::next_in_range(frame, state, item)?, target);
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
            Op::CallByName { to, first, call, name, count } => {
                return self.call(frame, Some((name, count.into())), call, first.into(), to);
            }
            Op::Call { to, first, call: index } => {
                let frame = &mut frame.out_of_line()?;
                let call = &frame.code.calls[index as usize].call;
                let signature = call.suits_a_def().then(|| (call.name, call.operands.exprs.len()));
                return self.call(frame, signature, index, first, to);
            }
            Op::CallValue { to, variable, first, count, keeps } => {
                let code = self.call_value(frame, variable, first, count)?;
                if !keeps {
                    frame.release(variable);
                }
                return Ok(Flow::Call { code, first: first as usize, to: to as usize });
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
            Op::Get { to, variable, key, target } => {
                return jump_if(builtins::try_get(frame, to, variable, key.into()), target);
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

    /// Calls the `def` that has this name and number of parameters, or else a built-in.
    #[inline(always)]
    fn call<const FAST: bool>(
        &self,
        frame: &mut CallFrame<FAST>,
        signature: Option<(Name, usize)>,
        call: Index,
        first: Register,
        to: Register,
    ) -> Executed<Flow> {
        if let Some((name, count)) = signature
            && let Some(body) = frame.context.globals.body(name).filter(|body| body.params == count)
        {
            let (code, variables) = (Rc::clone(body), body.variables.len());
            let code = self.check_call(frame, code, first)?;
            if variables > count {
                clear(&mut frame.slots[first as usize..][count..variables]);
            }
            return Ok(Flow::Call { code, first: first as usize, to: to as usize });
        }
        call_other(frame.out_of_line()?, call, first, to).map(|()| Flow::Next)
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
        let code = self.check_call(frame, code, first)?;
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
        code: Rc<Code>,
        first: Register,
    ) -> Executed<Rc<Code>> {
        let room = caller.slots.len() - first as usize;
        if room < SMALL_FRAME || room < code.registers || self.depth() >= limits::CALL_DEPTH {
            caller.out_of_line()?;
            let needed = first as usize + code.registers.max(SMALL_FRAME);
            return Err(refuse_call(needed, self.depth()));
        }
        if self.interruption.is_raised() {
            caller.out_of_line()?.context.begin_round()?;
        }
        Ok(code)
    }
}

/// Calls a built-in, or fails since the call does not fit the `def` of its name.
#[inline(never)]
fn call_other(frame: CallFrame, call: Index, first: Register, to: Register) -> Executed {
    let site = &frame.code.calls[call as usize];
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
