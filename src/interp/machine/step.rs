//! What each instruction does, in every case that `quick.rs` leaves over.

use std::mem;

use super::quick::Then;
use super::registers::Registers;
use super::{Context, Request};
use crate::diagnostic::{Cause, Diagnostic};
use crate::interp::code::{Op, Register, Site};
use crate::stop::Run;
use crate::value::change::Change;
use crate::value::{self, List, Operator, Value, access};

/// An instruction that is being run.
pub struct Step<'a> {
    pub registers: Registers<'a>,
    pub context: &'a mut Context,
    pub op: &'a Op,
}

pub enum Flow {
    Then(Then),
    Ask(Box<Request>),
}

pub const NEXT: Flow = Flow::Then(Then::Next);

impl<'a> Step<'a> {
    #[inline(always)]
    pub fn run(&mut self) -> Run<Flow> {
        use Operator::{Add, Divide, Multiply, Remainder, Subtract};
        match *self.op {
            // A `Load` gets here only if its variable is not set.
            Op::Load { variable, .. } => return Err(self.unset(variable).into()),

            Op::Add { to, left, right } => self.calculate(to, left, Add, right)?,
            Op::Subtract { to, left, right } => self.calculate(to, left, Subtract, right)?,
            Op::Multiply { to, left, right } => self.calculate(to, left, Multiply, right)?,
            Op::Divide { to, left, right } => self.calculate(to, left, Divide, right)?,
            Op::Remainder { to, left, right } => self.calculate(to, left, Remainder, right)?,
            Op::AddInt { to, left, right } => self.combine(to, left, Add, &int(right))?,
            Op::SubtractInt { to, left, right } => self.combine(to, left, Subtract, &int(right))?,
            Op::MultiplyInt { to, left, right } => self.combine(to, left, Multiply, &int(right))?,
            Op::DivideInt { to, left, right } => self.combine(to, left, Divide, &int(right))?,
            Op::RemainderInt { to, left, right } => {
                self.combine(to, left, Remainder, &int(right))?
            }
            Op::Negate { to, operand } => {
                self.registers.set(to, value::negate(self.registers.get(operand))?)
            }
            Op::Sum { to, first, count } => self.sum(to, first, count)?,
            Op::List { to, first, count } => {
                let list = Value::list(
                    self.registers.run(first, count as usize).iter_mut().map(mem::take),
                )?;
                self.registers.set(to, list);
            }
            Op::Join { to, first, count } => self.join(to, first, count)?,

            Op::Map { to, first, count } => self.map(to, first, count)?,
            Op::Unpack { first, count } => self.unpack(first, count as usize)?,
            Op::Function { to, function } => self.capture(to, function)?,
            Op::Contains { to, item, variable } => {
                let item = self.registers.take(item);
                let is_there = value::contains(self.variable(variable)?, &item)?;
                self.registers.replace(variable, to, Value::Bool(is_there));
            }

            Op::Slice { to, first, includes_end } => {
                let [whole, start, end] =
                    [0, 1, 2].map(|offset| self.registers.take(first + offset));
                self.registers.set(to, access::slice(&whole, &start, &end, includes_end)?);
            }
            Op::Item { to, variable, index } => {
                let item = access::item(self.variable(variable)?, self.registers.get(index))?;
                self.registers.release(index);
                self.registers.replace(variable, to, item);
            }
            Op::InnerItem { to, variable, row, col } => {
                let (row, col) = (self.registers.take(row.into()), self.registers.take(col.into()));
                let row = access::item(self.variable(variable)?, &row);
                let row = row.map_err(|error| self.site().blame(1, error))?;
                self.registers.replace(variable, to, access::item(&row, &col)?);
            }
            Op::Field { to, variable, name } => {
                let name = &self.registers.code.constants[name as usize];
                let field = access::field(self.variable(variable)?, name)?;
                self.registers.replace(variable, to, field);
            }
            Op::Update { variable, operator, value } => {
                let operand = self.registers.take(value);
                value::arithmetic(self.variable_mut(variable)?, operator, &operand)?;
            }
            Op::Push { variable, item } => {
                let item = self.registers.take(item);
                match self.variable_mut(variable)? {
                    Value::List(list) => List::push(list, item)?,
                    other => value::arithmetic(other, Add, &Value::list([item])?)?,
                }
            }
            Op::SetItem { variable, index, value } => {
                let (index, value) = (self.registers.take(index), self.registers.take(value));
                self.change(variable, &[index], Change::Set(value))?;
            }
            Op::SetNested { variable, first, count, operator } => {
                let change = match (operator, self.registers.take(first + count)) {
                    (Some(operator), value) => Change::Combine(operator, value),
                    (None, value) => Change::Set(value),
                };
                self.change_along(variable, first, count, change)?;
            }
            Op::SetJoined { variable, first, count } => self.set_joined(variable, first, count)?,
            Op::Remove { variable, first, count } => {
                self.change_along(variable, first, count, Change::Remove)?
            }

            Op::JumpIf { condition, .. } => {
                return Err(not_a_condition(self.registers.get(condition)).into());
            }
            Op::JumpIfHolds { left, comparison, right, target } => {
                let right = self.registers.take(right);
                return Ok(Flow::Then(Then::jump_if(
                    self.holds(left, comparison, &right)?,
                    target,
                )));
            }
            Op::JumpIfHoldsInt { left, comparison, right, target } => {
                let holds = self.holds(left, comparison, &int(right))?;
                return Ok(Flow::Then(Then::jump_if(holds, target)));
            }
            Op::StartRange { state, includes_end, item, target } => {
                let is_empty = self.start_range(state, includes_end, item)?;
                return Ok(Flow::Then(Then::jump_if(is_empty, target)));
            }
            Op::NextItem { state, item, target } => {
                let Some((key, value)) = self.advance(state)? else { return Ok(NEXT) };
                let is_map = matches!(self.registers.get(state), Value::Map(_));
                self.registers.set(item, if is_map { key } else { value });
                return Ok(Flow::Then(Then::Jump(target)));
            }
            Op::NextPair { state, target } => {
                let Some((key, value)) = self.advance(state)? else { return Ok(NEXT) };
                self.registers.set(state + 2, key);
                self.registers.set(state + 3, value);
                return Ok(Flow::Then(Then::Jump(target)));
            }

            Op::CallValue { variable, count, .. } => {
                return Err(self.refuse_call(variable, count).into());
            }
            Op::StartResults { first, target, .. } => {
                return Ok(Flow::Then(Then::jump_if(!self.start_results(first)?, target)));
            }
            Op::Call { to, first, call } => return self.call_builtin(to, first, call),
            Op::EndCall { result, call } => self.end_call(result, call)?,
            Op::Count { to, call, target } => {
                return Ok(Flow::Then(Then::jump_if(self.count(to, call), target)));
            }
            Op::Act { first, action } => return self.act(first, action),

            Op::Integer { .. }
            | Op::Decimal { .. }
            | Op::Bool { .. }
            | Op::Constant { .. }
            | Op::Move { .. }
            | Op::Length { .. }
            | Op::Get { .. }
            | Op::JumpIfDef { .. }
            | Op::Clear { .. }
            | Op::Jump { .. }
            | Op::NextInRange { .. }
            | Op::Return { .. } => {
                unreachable!("{:?} has no other case than the common one", self.op)
            }
        }
        Ok(NEXT)
    }

    pub(super) fn site(&self) -> &'a Site {
        let code = self.registers.code;
        &code.sites[code.ops.element_offset(self.op).expect("the instruction is one of its code's")]
    }

    pub(super) fn variable(&self, variable: Register) -> Result<&Value, Diagnostic> {
        self.registers.variable(variable, &self.context.globals).ok_or_else(|| self.unset(variable))
    }

    pub(super) fn variable_mut(&mut self, variable: Register) -> Result<&mut Value, Diagnostic> {
        self.variable(variable)?;
        Ok(self.registers.variable_mut(variable, &mut self.context.globals).expect("it is set"))
    }

    fn unset(&self, variable: Register) -> Diagnostic {
        self.site().blame(0, self.registers.unset(variable, &self.context.globals))
    }
}

fn int(number: i32) -> Value {
    Value::Int(number.into())
}

fn not_a_condition(found: &Value) -> Diagnostic {
    Cause::Type
        .error(format!("a condition must be true or false, found {}", found.type_name()))
        .help("compare it with something, as in `$n > 0`")
}
