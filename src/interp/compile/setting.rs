//! `let`, in all its forms. Each has a way to change a string or a list without copying it.

use super::Compiler;
use crate::interp::code::{Op, Register};
use crate::syntax::ast::{Expr, ExprKind, Setting};
use crate::value::Operator;

impl Compiler<'_> {
    pub(super) fn setting(&mut self, setting: &Setting) {
        let variable = self.code.variable(setting.variable);
        match (&setting.indices[..], setting.adds) {
            ([], false) => self.set(variable, setting),
            ([], true) => self.add_to(variable, setting),
            ([index], false) => {
                let spans = vec![setting.span, index.span];
                let index = self.operand_before(index, &setting.value);
                let value = self.operand(&setting.value);
                self.code.emit_with(Op::SetItem { variable, index, value }, None, spans);
            }
            (indices, adds) => {
                let (first, count) = self.temporaries_for(indices);
                self.temporary_for(&setting.value);
                let spans =
                    [setting.span].into_iter().chain(indices.iter().map(|index| index.span));
                let op = Op::SetNested { variable, first, count, adds };
                self.code.emit_with(op, None, spans.collect());
            }
        }
    }

    fn set(&mut self, to: Register, setting: &Setting) {
        match terms_of_long_sum(setting) {
            Some(terms) => {
                let (first, count) = self.temporaries_for(terms);
                self.code.emit_at(setting.value.span, Op::Sum { to, first, count });
            }
            None => self.expression(&setting.value, to),
        }
        self.code.note_set(to);
    }

    fn add_to(&mut self, variable: Register, Setting { span, value, .. }: &Setting) {
        let op = match &value.kind {
            ExprKind::List(items) if items.len() == 1 => {
                Op::Push { variable, item: self.operand(&items[0]) }
            }
            _ if self.code.is_set(variable) => {
                self.operation(variable, variable, Operator::Add, value)
            }
            _ => Op::AddTo { variable, value: self.operand(value) },
        };
        self.code.emit_with(op, Some(value.span), vec![*span]);
    }
}

/// The terms of `let s = $s + A + B...`, where adding from the left would copy `s`.
fn terms_of_long_sum(setting: &Setting) -> Option<impl Iterator<Item = &Expr>> {
    let ExprKind::Arithmetic(chain) = &setting.value.kind else { return None };
    let (first, rest) = &**chain;
    let is_long_sum = matches!(first.kind, ExprKind::Variable(name) if name == setting.variable)
        && rest.len() > 1
        && rest.iter().all(|(operator, _)| *operator == Operator::Add);
    is_long_sum.then(|| [first].into_iter().chain(rest.iter().map(|(_, term)| term)))
}
