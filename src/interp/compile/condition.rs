//! Conditions, which become jumps and make no boolean on the way.

use super::Compiler;
use super::builder::Jump;
use super::expression::small_integer;
use crate::interp::code::{Action, Op, Register};
use crate::limits;
use crate::syntax::ast::{Expr, ExprKind};
use crate::value::{Comparison, Value};

impl Compiler<'_> {
    /// Returns the jumps that are taken if `condition` comes out as `wanted`.
    pub(super) fn jump_if(&mut self, condition: &Expr, wanted: bool) -> Vec<Jump> {
        let first_free = self.code.next_free();
        let jumps = limits::with_stack_room(|| match &condition.kind {
            ExprKind::Not(operand) => self.jump_if(operand, !wanted),
            ExprKind::And(operands) => self.short_circuit(operands, false, wanted),
            ExprKind::Or(operands) => self.short_circuit(operands, true, wanted),
            ExprKind::Compare(parts) => {
                let comparison = if wanted { parts.1 } else { parts.1.negated() };
                vec![self.jump_if_holds(&parts.0, comparison, &parts.2)]
            }
            _ => {
                let op = Op::JumpIf { condition: self.operand(condition), wanted, target: 0 };
                self.code.emit_at(condition.span, op);
                vec![self.code.last_jump()]
            }
        });
        self.code.free_from(first_free);
        jumps
    }

    /// A condition as a value.
    pub(super) fn truth(&mut self, condition: &Expr, to: Register) {
        let if_false = self.jump_if(condition, false);
        self.code.emit_constant(to, Value::Bool(true));
        let to_the_end = self.code.jump();
        self.code.land_here(if_false);
        self.code.emit_constant(to, Value::Bool(false));
        self.code.land_here([to_the_end]);
    }

    pub(super) fn assert(&mut self, condition: &Expr, message: Option<&Expr>) {
        let first = self.code.next_free();
        let (if_true, comparison) = match &condition.kind {
            ExprKind::Compare(parts) => {
                // The comparison gets copies, so that the failure can still show both sides.
                self.temporaries_for([&parts.0, &parts.2]);
                let (left, right) = (self.copy_of(first), self.copy_of(first + 1));
                let op = Op::JumpIfHolds { left, comparison: parts.1, right, target: 0 };
                self.code.emit_at(parts.0.span.to(parts.2.span), op);
                self.code.free_from(left);
                (vec![self.code.last_jump()], Some(parts.1))
            }
            _ => (self.jump_if(condition, true), None),
        };
        let sides = first..self.code.next_free();
        self.optional(message);
        self.code.emit_action(first, Action::FailAssertion(comparison), Some(condition.span));
        self.code.land_here(if_true);
        sides.for_each(|register| self.code.emit(Op::Clear { register }));
    }

    fn copy_of(&mut self, variable: Register) -> Register {
        let to = self.code.temporary();
        self.code.emit(Op::Load { to, variable });
        to
    }

    /// The first operand that is `decisive` settles an `or` if that is true, and an `and` if false.
    fn short_circuit(&mut self, operands: &[Expr], decisive: bool, wanted: bool) -> Vec<Jump> {
        let Some((last, others)) = operands.split_last() else { return Vec::new() };
        let settled: Vec<Jump> =
            others.iter().flat_map(|operand| self.jump_if(operand, decisive)).collect();
        let mut jumps = self.jump_if(last, wanted);
        if decisive == wanted {
            jumps.extend(settled);
        } else {
            self.code.land_here(settled);
        }
        jumps
    }

    fn jump_if_holds(&mut self, left: &Expr, comparison: Comparison, right: &Expr) -> Jump {
        let span = left.span.to(right.span);
        let left = self.operand_before(left, right);
        let op = match small_integer(right) {
            Some(right) => Op::JumpIfHoldsInt { left, comparison, right, target: 0 },
            None => Op::JumpIfHolds { left, comparison, right: self.operand(right), target: 0 },
        };
        self.code.emit_at(span, op);
        self.code.last_jump()
    }
}
