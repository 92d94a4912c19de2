//! What each instruction does, in every case that `quick.rs` leaves over.

use std::mem;

use super::quick::Then;
use super::registers::Registers;
use super::{Context, Request};
use crate::diagnostic::Diagnostic;
use crate::interp::code::{Op, Register, Site};
use crate::stop::Run;
use crate::value::{self, Comparison, List, Operator, Value, access};

/// An instruction that is being run.
pub struct Step<'a> {
    pub registers: Registers<'a>,
    pub context: &'a mut Context,
    pub position: usize,
}

pub enum Flow {
    Then(Then),
    /// The answer is to go to the register.
    Ask(Register, Box<Request>),
}

pub const NEXT: Flow = Flow::Then(Then::Next);

impl<'a> Step<'a> {
    pub fn run(&mut self, op: &Op) -> Run<Flow> {
        use Operator::{Add, Divide, Multiply, Remainder, Subtract};
        match *op {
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

            Op::Item { to, variable, index } => {
                let index = self.registers.take(index);
                let item = access::item(self.variable(variable)?, index.to_integer()?)?;
                self.registers.replace(variable, to, item);
            }
            Op::InnerItem { to, variable, row, col } => {
                let (row, col) = (self.registers.take(row.into()), self.registers.take(col.into()));
                let whole = self.variable(variable)?;
                let row = row.to_integer().and_then(|row| access::item(whole, row));
                let row = row.map_err(|error| self.site().blame(1, error))?;
                self.registers.replace(variable, to, access::item(&row, col.to_integer()?)?);
            }
            Op::Field { to, variable, name } => {
                let field = access::field(
                    self.variable(variable)?,
                    &self.registers.code.constants[name as usize],
                )?;
                self.registers.replace(variable, to, field);
            }
            Op::AddTo { variable, value } => {
                let more = self.registers.take(value);
                value::arithmetic(self.variable_mut(variable)?, Add, &more)?;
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
                self.set_item(variable, &[index], false, value)?;
            }
            Op::SetNested { variable, first, count, adds } => {
                let path: Vec<Value> =
                    self.registers.run(first, count as usize).iter_mut().map(mem::take).collect();
                let value = self.registers.take(first + count);
                self.set_item(variable, &path, adds, value)?;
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
            Op::NextInList { state, .. } => {
                return Err(not_a_list(self.registers.get(state)).into());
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
            | Op::Clear { .. }
            | Op::Jump { .. }
            | Op::NextInRange { .. }
            | Op::Return { .. } => unreachable!("{op:?} has no other case than the common one"),
        }
        Ok(NEXT)
    }

    fn site(&self) -> &'a Site {
        &self.registers.code.sites[self.position]
    }

    fn variable(&self, variable: Register) -> Result<&Value, Diagnostic> {
        self.registers.variable(variable, &self.context.globals).ok_or_else(|| self.unset(variable))
    }

    fn variable_mut(&mut self, variable: Register) -> Result<&mut Value, Diagnostic> {
        self.variable(variable)?;
        Ok(self.registers.variable_mut(variable, &mut self.context.globals).expect("it is set"))
    }

    fn unset(&self, variable: Register) -> Diagnostic {
        self.site().blame(0, self.registers.unset(variable, &self.context.globals))
    }

    fn calculate(
        &mut self,
        to: Register,
        left: Register,
        operator: Operator,
        right: Register,
    ) -> Result<(), Diagnostic> {
        let right = self.registers.take(right);
        self.combine(to, left, operator, &right)
    }

    fn combine(
        &mut self,
        to: Register,
        left: Register,
        operator: Operator,
        right: &Value,
    ) -> Result<(), Diagnostic> {
        let mut left = self.registers.take(left);
        let old = &mut self.registers.slots[to as usize];
        // In `let s = $s + "x"` the old `s` is about to go, so it can grow in place.
        if old.is_shared_with(&left) {
            drop(left);
            return value::arithmetic(old, operator, right);
        }
        value::arithmetic(&mut left, operator, right)?;
        self.registers.set(to, left);
        Ok(())
    }

    /// Strings and lists are joined from the second on, so that the first is changed only once.
    fn sum(&mut self, to: Register, first: Register, count: u32) -> Result<(), Diagnostic> {
        let terms = self.registers.run(first, count as usize);
        let is_alike = |term| mem::discriminant(term) == mem::discriminant(&terms[0]);
        let start = usize::from(!terms[0].is_scalar() && terms.iter().all(is_alike));
        let mut total = mem::take(&mut terms[start]);
        for term in &mut terms[start + 1..] {
            value::arithmetic(&mut total, Operator::Add, &mem::take(term))?;
        }
        if start == 1 {
            return self.combine(to, first, Operator::Add, &total);
        }
        self.registers.set(to, total);
        Ok(())
    }

    fn join(&mut self, to: Register, first: Register, count: u32) -> Result<(), Diagnostic> {
        let start = self.registers.get(first);
        let grows = to != first
            && matches!(start, Value::Text(_))
            && start.is_shared_with(self.registers.get(to));
        let mut text = String::new();
        for part in &mut self.registers.run(first, count as usize)[usize::from(grows)..] {
            mem::take(part).append_to(&mut text)?;
        }
        if grows {
            return self.combine(to, first, Operator::Add, &Value::text(text)?);
        }
        self.registers.set(to, Value::text(text)?);
        Ok(())
    }

    fn set_item(
        &mut self,
        variable: Register,
        indices: &[Value],
        adds: bool,
        value: Value,
    ) -> Result<(), Diagnostic> {
        let site = self.site();
        let root = self.variable_mut(variable)?;
        let path =
            access::path(root, indices).map_err(|(level, error)| site.blame(level + 1, error))?;
        let change = if adds { List::add_at } else { List::replace };
        if let Value::List(list) = root { change(list, &path, value) } else { Ok(()) }
    }

    fn holds(
        &mut self,
        left: Register,
        comparison: Comparison,
        right: &Value,
    ) -> Result<bool, Diagnostic> {
        let holds = value::compare(self.registers.get(left), comparison, right)?;
        self.registers.release(left);
        Ok(holds)
    }

    /// Returns whether the range is empty.
    fn start_range(
        &mut self,
        state: Register,
        includes_end: bool,
        item: Register,
    ) -> Result<bool, Diagnostic> {
        let site = self.site();
        let mut bound = |which: Register| {
            let bound = self.registers.take(state + which).to_integer();
            bound.map_err(|error| site.blame(which as usize, error))
        };
        let (first, end) = (bound(0)?, bound(1)?);
        if first > end || (first == end && !includes_end) {
            return Ok(true);
        }
        self.registers.set(state, Value::Int(first));
        self.registers.set(state + 1, Value::Int(if includes_end { end } else { end - 1 }));
        self.registers.set(item, Value::Int(first));
        Ok(false)
    }
}

fn int(number: i32) -> Value {
    Value::Int(number.into())
}

fn not_a_condition(found: &Value) -> Diagnostic {
    Diagnostic::new(format!("a condition must be true or false, found {}", found.type_name()))
        .help("compare it with something, as in `$n > 0`")
}

fn not_a_list(found: &Value) -> Diagnostic {
    let found = found.type_name();
    Diagnostic::new(format!("`for` needs a list or a range such as 1..10, found {found}"))
}
