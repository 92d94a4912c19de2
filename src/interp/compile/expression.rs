//! Expressions.

use std::rc::Rc;

use super::{Compiler, Unit};
use crate::diagnostic::{Cause, Diagnostic};
use crate::interp::code::{Action, Op, Register};
use crate::limits;
use crate::syntax::ast::{Expr, ExprKind, Part};
use crate::syntax::grammar::first_word;
use crate::value::{Operator, Value};
use crate::view::Usage;

impl Compiler<'_> {
    /// Puts the value in `to`, which may be a variable that the expression reads.
    /// So only the last instruction writes there.
    pub(super) fn expression(&mut self, expr: &Expr, to: Register) {
        let first_free = self.code.next_free();
        limits::with_stack_room(|| match &expr.kind {
            ExprKind::Literal(value) => self.code.emit_constant(to, value.clone()),
            ExprKind::Variable(name) => {
                self.code.emit_at(expr.span, Op::Load { to, variable: self.code.variable(*name) })
            }
            ExprKind::Template(parts) => {
                parts.iter().enumerate().for_each(|(at, part)| self.part(part, parts.get(at + 1)));
                let count = parts.len() as u32;
                self.code.emit_at(expr.span, Op::Join { to, first: first_free, count });
            }
            ExprKind::List(items) => {
                let (first, count) = self.temporaries_for(items.iter());
                self.code.emit_at(expr.span, Op::List { to, first, count });
            }
            ExprKind::Map(entries) => {
                let (first, count) =
                    self.temporaries_for(entries.iter().flat_map(|(key, value)| [key, value]));
                let keys = entries.iter().map(|(key, _)| key.span).collect();
                self.code.emit_with(Op::Map { to, first, count }, Some(expr.span), keys);
            }
            ExprKind::Function(function) => self.function(&function.0, &function.1, expr.span, to),
            ExprKind::In(parts) => {
                let (item, variable) =
                    (self.operand_before(&parts.0, &parts.1), self.base(&parts.1));
                self.code.emit_with(
                    Op::Contains { to, item, variable },
                    Some(expr.span),
                    vec![parts.1.span],
                );
            }
            ExprKind::Call(call) => _ = self.call(call, Usage::Function, to),
            ExprKind::Access(access) => self.access(&access.0, &access.1, to),
            ExprKind::Negate(operand) => {
                let operand = self.operand(operand);
                self.code.emit_at(expr.span, Op::Negate { to, operand });
            }
            ExprKind::Arithmetic(chain) => self.arithmetic(&chain.0, &chain.1, to),
            ExprKind::Not(_) | ExprKind::Compare(_) | ExprKind::And(_) | ExprKind::Or(_) => {
                self.truth(expr, to)
            }
        });
        self.code.free_from(first_free);
    }

    pub(super) fn temporary_for(&mut self, expr: &Expr) -> Register {
        // The expression may use the temporary for its own work, since it is written last.
        let temporary = self.code.next_free();
        self.expression(expr, temporary);
        self.code.temporary()
    }

    /// The first of the temporaries in a row, and their number.
    pub(super) fn temporaries_for<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> (Register, u32) {
        let first = self.code.next_free();
        exprs.into_iter().for_each(|expr| _ = self.temporary_for(expr));
        (first, self.code.next_free() - first)
    }

    /// A register with the value: a variable's own, if that is sure to be set.
    pub(super) fn operand(&mut self, expr: &Expr) -> Register {
        match expr.kind {
            ExprKind::Variable(name) if self.code.is_set(self.code.variable(name)) => {
                self.code.variable(name)
            }
            _ => self.temporary_for(expr),
        }
    }

    /// Like `operand`, for a value that is used only after `later` has been evaluated. In
    /// `$n + f()`, `f` may change the top level's `n`, and so the old value needs a copy.
    pub(super) fn operand_before(&mut self, expr: &Expr, later: &Expr) -> Register {
        let may_change = matches!(expr.kind, ExprKind::Variable(_))
            && self.unit == Unit::TopLevel
            && later.has_call();
        if may_change { self.temporary_for(expr) } else { self.operand(expr) }
    }

    fn arithmetic(&mut self, first: &Expr, rest: &[(Operator, Expr)], to: Register) {
        let total = self.code.next_free();
        let mut left = self.operand_before(first, &rest[0].1);
        for (position, (operator, right)) in rest.iter().enumerate() {
            let is_last = position + 1 == rest.len();
            let op = self.operation(if is_last { to } else { total }, left, *operator, right);
            self.code.emit_at(first.span.to(right.span), op);
            self.code.free_from(total);
            left = self.code.temporary();
        }
    }

    /// Evaluates `right`, unless it fits into the instruction, which is returned.
    pub(super) fn operation(
        &mut self,
        to: Register,
        left: Register,
        operator: Operator,
        right: &Expr,
    ) -> Op {
        if let Some(right) = small_integer(right) {
            return match operator {
                Operator::Add => Op::AddInt { to, left, right },
                Operator::Subtract => Op::SubtractInt { to, left, right },
                Operator::Multiply => Op::MultiplyInt { to, left, right },
                Operator::Divide => Op::DivideInt { to, left, right },
                Operator::Remainder => Op::RemainderInt { to, left, right },
            };
        }
        let right = self.operand(right);
        match operator {
            Operator::Add => Op::Add { to, left, right },
            Operator::Subtract => Op::Subtract { to, left, right },
            Operator::Multiply => Op::Multiply { to, left, right },
            Operator::Divide => Op::Divide { to, left, right },
            Operator::Remainder => Op::Remainder { to, left, right },
        }
    }

    /// Puts a stretch of a string in the next temporary.
    fn part(&mut self, part: &Part, next: Option<&Part>) {
        match part {
            Part::Text(text) => {
                let to = self.code.temporary();
                self.code.emit_constant(to, text.as_str().into());
            }
            Part::Value(expr) => _ = self.temporary_for(expr),
            Part::Variable(expr, warning) => {
                let value = self.temporary_for(expr);
                let if_map = self.field_in_string(expr, next);
                if if_map.is_some() || warning.borrow().is_some() {
                    self.act_on(
                        value,
                        Action::CheckPart { if_map, if_indexed: Rc::clone(warning) },
                    );
                }
            }
        }
    }

    /// `"$best.row"` would print the whole map and then `.row`, which nobody means.
    fn field_in_string(&self, variable: &Expr, next: Option<&Part>) -> Option<Diagnostic> {
        let Some(Part::Text(following)) = next else { return None };
        let field =
            following.strip_prefix('.').filter(|rest| rest.starts_with(char::is_alphabetic))?;
        let written = variable.span.of(&self.code.line.text);
        let error = Cause::Syntax.error(format!("inside a string, `{written}` takes no field"));
        Some(error.help(format!("write \"$({written}.{})\"", first_word(field))).at(variable.span))
    }
}

/// A literal that fits into an instruction.
pub fn small_integer(expr: &Expr) -> Option<i32> {
    let &Value::Int(number) = expr.literal()? else { return None };
    i32::try_from(number).ok()
}
