//! The instructions that take more than a line or two.

use std::mem;

use super::step::Step;
use crate::diagnostic::{Cause, Diagnostic, counted, excerpt};
use crate::interp::code::{Function, Index, Register};
use crate::value::change::{self, Change};
use crate::value::{self, Closure, Comparison, Operator, Value, access};

impl Step<'_> {
    pub(super) fn calculate(
        &mut self,
        to: Register,
        left: Register,
        operator: Operator,
        right: Register,
    ) -> Result<(), Diagnostic> {
        let right = self.registers.take(right);
        self.combine(to, left, operator, &right)
    }

    pub(super) fn combine(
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
    pub(super) fn sum(
        &mut self,
        to: Register,
        first: Register,
        count: u32,
    ) -> Result<(), Diagnostic> {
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

    pub(super) fn join(
        &mut self,
        to: Register,
        first: Register,
        count: u32,
    ) -> Result<(), Diagnostic> {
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

    pub(super) fn map(
        &mut self,
        to: Register,
        first: Register,
        count: u32,
    ) -> Result<(), Diagnostic> {
        let site = self.site();
        let (entries, _) = self.registers.run(first, count as usize).as_chunks_mut::<2>();
        for (number, [key, _]) in entries.iter().enumerate() {
            key.check_key().map_err(|error| site.blame(number, error))?;
        }
        let map =
            Value::map(entries.iter_mut().map(|[key, value]| (mem::take(key), mem::take(value))))?;
        self.registers.set(to, map);
        Ok(())
    }

    pub(super) fn unpack(&mut self, first: Register, count: usize) -> Result<(), Diagnostic> {
        let list = self.registers.take(first);
        let items = list.as_list()?;
        if items.len() != count {
            let found = counted(items.len(), "item");
            return Err(Cause::BadValue.error(format!(
                "expected a list of {count} items, one for each name, found {found}"
            )));
        }
        self.registers.run(first, count).clone_from_slice(items);
        Ok(())
    }

    pub(super) fn capture(&mut self, to: Register, function: Index) -> Result<(), Diagnostic> {
        let Function { code, params, captures, text } =
            &self.registers.code.functions[function as usize];
        let copy = |&variable| {
            self.registers.variable(variable, &self.context.globals).cloned().unwrap_or_default()
        };
        let closure = Closure::value(
            code.clone(),
            *params,
            captures.iter().map(copy).collect(),
            text.clone(),
        )?;
        self.registers.set(to, closure);
        Ok(())
    }

    /// Why a value could not be called.
    pub(super) fn refuse_call(&self, variable: Register, count: u16) -> Diagnostic {
        match self.variable(variable) {
            Ok(Value::Function(closure)) => {
                let wanted = counted(closure.params, "argument");
                Cause::Arguments
                    .error(format!("this function takes {wanted}, found {count}"))
                    .help(format!("it is `{}`", excerpt(&closure.text)))
            }
            Ok(other) => Cause::Type
                .error(format!("only a function can be called, and this is {}", other.type_name())),
            Err(unset) => unset,
        }
    }

    /// Sets up the loop of `Compiler::apply_function`. Returns whether there is a list to run through.
    pub(super) fn start_results(&mut self, first: Register) -> Result<bool, Diagnostic> {
        let [list @ Value::List(_), _function, results, state, place] =
            self.registers.run(first, 5)
        else {
            return Ok(false);
        };
        (*results, *state, *place) = (Value::list([])?, list.clone(), Value::Int(0));
        Ok(true)
    }

    pub(super) fn set_joined(
        &mut self,
        variable: Register,
        first: Register,
        count: u32,
    ) -> Result<(), Diagnostic> {
        let (mut start, more) =
            (self.registers.take(first + count), self.registers.take(first + count + 1));
        let whole = self.variable(variable)?.clone();
        let old = self
            .registers
            .run(first, count as usize)
            .iter()
            .try_fold(whole, |part, index| access::part(&part, index));
        // What the place holds is about to go, so it can grow in place.
        let change = if old.is_some_and(|old| old.is_shared_with(&start)) {
            drop(start);
            Change::Combine(Operator::Add, more)
        } else {
            value::arithmetic(&mut start, Operator::Add, &more)?;
            Change::Set(start)
        };
        self.change_along(variable, first, count, change)
    }

    pub(super) fn change_along(
        &mut self,
        variable: Register,
        first: Register,
        count: u32,
        change: Change,
    ) -> Result<(), Diagnostic> {
        // The usual path of one index is spared an allocation.
        match self.registers.run(first, count as usize) {
            [index] => {
                let index = mem::take(index);
                self.change(variable, &[index], change)
            }
            indices => {
                let path: Vec<Value> = indices.iter_mut().map(mem::take).collect();
                self.change(variable, &path, change)
            }
        }
    }

    pub(super) fn change(
        &mut self,
        variable: Register,
        path: &[Value],
        change: Change,
    ) -> Result<(), Diagnostic> {
        let site = self.site();
        change::apply(self.variable_mut(variable)?, path, change)
            .map_err(|(level, error)| site.blame(level + 1, error))
    }

    /// The next index or key of a `for`, and its item.
    pub(super) fn advance(
        &mut self,
        state: Register,
    ) -> Result<Option<(Value, Value)>, Diagnostic> {
        let place = self.registers.get(state + 1).to_integer()? as usize;
        let Some((next, key, item)) = access::next(self.registers.get(state), place)? else {
            return Ok(None);
        };
        self.registers.set(state + 1, next.into());
        Ok(Some((key, item)))
    }

    pub(super) fn holds(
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
    pub(super) fn start_range(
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
