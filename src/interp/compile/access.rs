//! What may follow a value: fields, indices, slices and calls.

use super::{Compiler, Unit};
use crate::diagnostic::Span;
use crate::interp::code::{Op, Register};
use crate::syntax::ast::{Accessor, Expr, ExprKind};

impl Compiler<'_> {
    /// A register for an operand that is named `variable`, which needs no copy even if it is unset.
    pub(super) fn base(&mut self, expr: &Expr) -> Register {
        match expr.kind {
            ExprKind::Variable(name) => self.code.variable(name),
            _ => self.temporary_for(expr),
        }
    }

    pub(super) fn access(&mut self, base: &Expr, accessors: &[Accessor], result: Register) {
        let so_far = self.code.next_free();
        let may_change = accessors.iter().take(2).any(has_call);
        let mut variable = match &accessors[0] {
            Accessor::Slice { .. } => self.temporary_for(base),
            _ if may_change && self.unit == Unit::TopLevel => self.temporary_for(base),
            _ if may_change => self.operand(base),
            _ => self.base(base),
        };
        let mut rest = accessors;
        while !rest.is_empty() {
            let is_pair = matches!(rest, [Accessor::Index(_), col @ Accessor::Index(_), ..] if !has_call(col))
                && self.code.next_free() < u16::MAX.into();
            let (now, later) = rest.split_at(if is_pair { 2 } else { 1 });
            let (op, spans) =
                self.accessor(now, variable, if later.is_empty() { result } else { so_far });
            let span = match now {
                [Accessor::Call(_, arguments)] => base.span.to(*arguments),
                _ => spans[spans.len() - 1],
            };
            self.code.emit_with(op, Some(span), [vec![base.span], spans].concat());
            self.code.free_from(so_far);
            (variable, rest) = (self.code.temporary(), later);
        }
    }

    /// Evaluates the operands of one accessor, or of two indices. Returns the instruction and their spans.
    fn accessor(
        &mut self,
        accessors: &[Accessor],
        variable: Register,
        to: Register,
    ) -> (Op, Vec<Span>) {
        match accessors {
            [Accessor::Field(name, span)] => (
                Op::Field { to, variable, name: self.code.constant(name.as_str().into()) },
                vec![*span],
            ),
            [Accessor::Index(index)] => {
                (Op::Item { to, variable, index: self.operand(index) }, vec![index.span])
            }
            [Accessor::Index(row), Accessor::Index(col)] => {
                let spans = vec![row.span, col.span];
                let (row, col) = (self.operand(row) as u16, self.operand(col) as u16);
                (Op::InnerItem { to, variable, row, col }, spans)
            }
            &[Accessor::Slice { ref first, ref end, includes_end, span }] => {
                [first, end].into_iter().for_each(|bound| self.optional(bound.as_ref()));
                (Op::Slice { to, first: variable, includes_end }, vec![span])
            }
            [Accessor::Call(arguments, span)] => {
                let (first, count) = self.temporaries_for(arguments);
                let count = u16::try_from(count).unwrap_or(u16::MAX);
                (Op::CallValue { to, variable, first, count, keeps: false }, vec![*span])
            }
            _ => unreachable!("only indices come in pairs"),
        }
    }

    /// Puts the value in the next temporary, which is unset if there is none.
    pub(super) fn optional(&mut self, expr: Option<&Expr>) {
        match expr {
            Some(expr) => _ = self.temporary_for(expr),
            None => {
                let register = self.code.temporary();
                self.code.emit(Op::Clear { register });
            }
        }
    }
}

fn has_call(accessor: &Accessor) -> bool {
    accessor.operands().into_iter().any(Expr::has_call)
}
