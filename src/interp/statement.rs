//! Executing statements.

use std::mem;
use std::time::Instant;

use super::access::item;
use super::output::Usage;
use super::stop::error_at;
use super::{Machine, Run, Stop};
use crate::interrupt;
use crate::outcome::Outcome;
use crate::syntax::Diagnostic;
use crate::syntax::ast::{
    Assignment, Block, Branch, Expr, ExprKind, Operator, Sequence, Statement, Variable,
};
use crate::value::{self, List, Value};

/// Where to go after a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Next,
    Break,
    Continue,
    Return,
}

impl Flow {
    /// If this ends the loop that it is in, where to go after that loop.
    fn after_loop(self) -> Option<Flow> {
        match self {
            Flow::Next | Flow::Continue => None,
            Flow::Break => Some(Flow::Next),
            Flow::Return => Some(Flow::Return),
        }
    }
}

impl Machine {
    pub(super) fn execute_block(&mut self, block: &Block) -> Run<Flow> {
        check_interrupt()?;
        for located in block {
            match self.execute(&located.statement, Usage::Nested) {
                Ok(Flow::Next) => {}
                Ok(flow) => return Ok(flow),
                Err(stop) => return Err(stop.locate(located.line.as_line())),
            }
        }
        Ok(Flow::Next)
    }

    /// The statements that loops are made of. Kept apart from the rest, they inline into a block's loop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn execute(&mut self, statement: &Statement, usage: Usage) -> Run<Flow> {
        match statement {
            Statement::Call(call) => self.call_statement(call, usage).map(|()| Flow::Next),
            Statement::Let(assignment) => self.assign(assignment).map(|()| Flow::Next),
            Statement::If(branches) => self.branch(branches),
            Statement::Return(Some(result)) => {
                self.returned = self.evaluate(result)?;
                Ok(Flow::Return)
            }
            _ => self.execute_other(statement, usage),
        }
    }

    #[inline(never)]
    fn execute_other(&mut self, statement: &Statement, usage: Usage) -> Run<Flow> {
        match statement {
            Statement::Call(_)
            | Statement::Let(_)
            | Statement::If(_)
            | Statement::Return(Some(_)) => return self.execute(statement, usage),
            Statement::Size(size) => self.size(size, usage)?,
            Statement::Show(expr) => self.show(expr, usage)?,
            Statement::While { condition, body } => return self.while_loop(condition, body),
            Statement::For { variable, values, body } => {
                return self.for_loop(*variable, values, body);
            }
            Statement::Break => return Ok(Flow::Break),
            Statement::Continue => return Ok(Flow::Continue),
            Statement::Def(function) => self.define(function)?,
            Statement::Undef(name) => self.undefine(*name)?,
            Statement::Return(None) => {
                self.returned = Value::Nothing;
                return Ok(Flow::Return);
            }
            Statement::Assert { condition, message } => self.assert(condition, message.as_ref())?,
            Statement::Time(inner) => return self.timed(inner, usage),
            Statement::Quiet(inner) => {
                return self.quietly(|machine| machine.execute(inner, usage));
            }
            Statement::Goal(goal) => self.goal(goal, usage)?,
        }
        Ok(Flow::Next)
    }

    pub(super) fn quietly<T>(&mut self, action: impl FnOnce(&mut Self) -> T) -> T {
        let was_quiet = mem::replace(&mut self.output.is_quiet, true);
        let result = action(self);
        self.output.is_quiet = was_quiet;
        result
    }

    fn show(&mut self, expr: &Expr, usage: Usage) -> Run<()> {
        if usage != Usage::Typed {
            return Err(lone_expression(expr).into());
        }
        let value = self.evaluate(expr)?;
        self.output.deliver(Outcome::Plain(value), usage).map(drop)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn assign(&mut self, assignment: &Assignment) -> Run<()> {
        if !assignment.indices.is_empty() {
            return self.assign_item(assignment);
        }
        let value = self.evaluate(&assignment.value)?;
        if !assignment.adds {
            self.variables.set(assignment.variable, value);
            return Ok(());
        }
        let Some(total) = self.variables.get_mut(assignment.variable) else {
            return Err(self.unset(assignment.variable).at(assignment.span).into());
        };
        value::arithmetic(total, Operator::Add, value)
            .map_err(|error| Stop::from(error).at(assignment.value.span))
    }

    #[inline(never)]
    fn assign_item(&mut self, assignment: &Assignment) -> Run<()> {
        let indices: Vec<i64> =
            assignment.indices.iter().map(|index| self.integer(index)).collect::<Run<_>>()?;
        let value = self.evaluate(&assignment.value)?;
        let Some(mut old) = self.variables.get(assignment.variable).cloned() else {
            return Err(self.unset(assignment.variable).at(assignment.span).into());
        };
        for (&index, expr) in indices.iter().zip(&assignment.indices) {
            if !matches!(old, Value::List(_)) {
                return Err(error_at(
                    expr.span,
                    format!("only a list's items can be set, and this is {}", old.type_name()),
                ));
            }
            old = item(&old, index).map_err(|error| error.at(expr.span))?;
        }
        // While this copy lives, changing the item would have to duplicate it.
        drop(old);
        let path: Vec<usize> = indices.iter().map(|&index| index as usize).collect();
        if let Some(Value::List(list)) = self.variables.get_mut(assignment.variable) {
            let change = if assignment.adds { List::add_at } else { List::replace };
            change(list, &path, value)?;
        }
        Ok(())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn branch(&mut self, branches: &[Branch]) -> Run<Flow> {
        for Branch { condition, line, body } in branches {
            let is_taken = match condition {
                Some(condition) => {
                    self.condition(condition).map_err(|stop| stop.locate(line.as_line()))?
                }
                None => true,
            };
            if is_taken {
                return self.execute_block(body);
            }
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    fn while_loop(&mut self, condition: &Expr, body: &Block) -> Run<Flow> {
        while self.condition(condition)? {
            if let Some(flow) = self.execute_block(body)?.after_loop() {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    fn for_loop(&mut self, variable: Variable, values: &Sequence, body: &Block) -> Run<Flow> {
        match values {
            Sequence::Range { first, end, includes_end } => {
                let (first, end) = (self.integer(first)?, self.integer(end)?);
                let last = (*includes_end && first <= end).then_some(end);
                self.for_each(variable, (first..end).chain(last).map(Value::Int), body)
            }
            Sequence::List(expr) => match self.evaluate(expr)? {
                Value::List(list) => self.for_each(variable, list.items().iter().cloned(), body),
                other => Err(error_at(
                    expr.span,
                    format!(
                        "`for` needs a list or a range such as 1..10, found {}",
                        other.type_name()
                    ),
                )),
            },
        }
    }

    fn for_each(
        &mut self,
        variable: Variable,
        values: impl Iterator<Item = Value>,
        body: &Block,
    ) -> Run<Flow> {
        for value in values {
            self.variables.set(variable, value);
            if let Some(flow) = self.execute_block(body)?.after_loop() {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    pub(super) fn assert(&mut self, condition: &Expr, message: Option<&Expr>) -> Run<()> {
        let mut details = Vec::new();
        if let ExprKind::Compare(parts) = &condition.kind {
            let (holds, left, right) = self.comparison(&parts.0, parts.1, &parts.2)?;
            if holds {
                return Ok(());
            }
            details.push(format!(
                "{} {} {} is false",
                left.excerpt(),
                parts.1.sign(),
                right.excerpt()
            ));
        } else if self.condition(condition)? {
            return Ok(());
        }
        if let Some(message) = message {
            details.insert(0, String::new());
            self.evaluate(message)?.append_to(&mut details[0])?;
        }
        details.insert(0, "assertion failed".to_owned());
        Err(error_at(condition.span, details.join(": ")))
    }

    #[inline(never)]
    fn timed(&mut self, statement: &Statement, usage: Usage) -> Run<Flow> {
        let start = Instant::now();
        let flow = self.execute(statement, usage)?;
        self.output.note(&format!("time: {:.3?}\n", start.elapsed()).replace('µ', "u"))?;
        Ok(flow)
    }
}

#[inline]
pub fn check_interrupt() -> Run<()> {
    if interrupt::is_requested() { Err(Stop::Interrupted) } else { Ok(()) }
}

pub fn lone_expression(expr: &Expr) -> Diagnostic {
    Diagnostic::new("expected a command, found an expression, which only the prompt prints")
        .help("print it with `echo (EXPR)`, or keep it with `let NAME = EXPR`")
        .at(expr.span)
}
