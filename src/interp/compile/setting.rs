//! `let` in all its forms, and `unset`. Each has a way to change a string or a list without copying it.

use std::rc::Rc;

use super::Compiler;
use crate::diagnostic::Span;
use crate::interp::code::{Op, Register};
use crate::syntax::Name;
use crate::syntax::ast::{Expr, ExprKind, Place, Setting};
use crate::syntax::command::Call;
use crate::value::Operator;
use crate::view::Usage;

impl Compiler<'_> {
    pub(super) fn setting(&mut self, setting: &Setting) {
        let Setting { place, operator, value } = setting;
        let variable = self.code.variable(place.variable);
        match (&place.indices[..], *operator) {
            ([], None) => self.set(variable, setting),
            ([], Some(operator)) => self.update(variable, place.span, operator, value),
            (indices, None) if let Some(terms) = terms_of_join(value) => {
                let (first, count) = self.temporaries_for(indices);
                self.temporaries_for(terms);
                self.code.emit_with(
                    Op::SetJoined { variable, first, count },
                    Some(value.span),
                    spans_of(place),
                );
            }
            ([index], None) => {
                let index = self.operand_before(index, value);
                let value = self.operand(value);
                self.code.emit_with(Op::SetItem { variable, index, value }, None, spans_of(place));
            }
            (indices, operator) => {
                let (first, count) = self.temporaries_for(indices);
                self.temporary_for(value);
                self.code.emit_with(
                    Op::SetNested { variable, first, count, operator },
                    None,
                    spans_of(place),
                );
            }
        }
    }

    pub(super) fn unpack(&mut self, names: &[Name], list: &Expr) {
        let first = self.temporary_for(list);
        self.code.emit_at(list.span, Op::Unpack { first, count: names.len() as u32 });
        self.code.free_from(first);
        for &name in names {
            let (to, from) = (self.code.variable(name), self.code.temporary());
            self.code.emit(Op::Move { to, from });
            self.code.note_set(to);
        }
    }

    pub(super) fn unset(&mut self, place: &Place, as_call: Option<&Rc<Call>>, usage: Usage) {
        let if_def = as_call.map(|call| self.jump_if_def(call));
        let (first, count) = self.temporaries_for(&place.indices);
        let variable = self.code.variable(place.variable);
        self.code.emit_with(Op::Remove { variable, first, count }, None, spans_of(place));
        if let Some(call) = as_call {
            let to_the_end = self.code.jump();
            self.code.land_here(if_def);
            self.call_statement(call, usage);
            self.code.land_here([to_the_end]);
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

    fn update(&mut self, variable: Register, span: Span, operator: Operator, value: &Expr) {
        let op = match &value.kind {
            ExprKind::List(items) if items.len() == 1 && operator == Operator::Add => {
                Op::Push { variable, item: self.operand(&items[0]) }
            }
            _ if self.code.is_set(variable) => self.operation(variable, variable, operator, value),
            _ => Op::Update { variable, operator, value: self.operand(value) },
        };
        self.code.emit_with(op, Some(value.span), vec![span]);
    }
}

fn spans_of(place: &Place) -> Vec<Span> {
    [place.span].into_iter().chain(place.indices.iter().map(|index| index.span)).collect()
}

/// The terms of `let s = $s + A + B...`, where adding from the left would copy `s`.
fn terms_of_long_sum(setting: &Setting) -> Option<impl Iterator<Item = &Expr>> {
    let ExprKind::Arithmetic(chain) = &setting.value.kind else { return None };
    let (first, rest) = &**chain;
    let is_long_sum = matches!(first.kind, ExprKind::Variable(name) if name == setting.place.variable)
        && rest.len() > 1
        && rest.iter().all(|(operator, _)| *operator == Operator::Add);
    is_long_sum.then(|| [first].into_iter().chain(rest.iter().map(|(_, term)| term)))
}

/// The terms of `A + [...]` or `A + "..."`, as in `let m[$key] = get($m, $key, []) + [$item]`.
fn terms_of_join(value: &Expr) -> Option<[&Expr; 2]> {
    let ExprKind::Arithmetic(chain) = &value.kind else { return None };
    let [(Operator::Add, more)] = &chain.1[..] else { return None };
    let is_joined = matches!(more.kind, ExprKind::List(_) | ExprKind::Template(_))
        || more.literal().is_some_and(|literal| !literal.is_scalar());
    is_joined.then_some([&chain.0, more])
}
