//! Compiles expressions: values, conditions, accessors such as `[0]`, calls and functions.
//!
//! A condition becomes jumps, and makes no boolean on the way. Whether a call means a `def` or a
//! built-in is decided when it runs.

use std::rc::Rc;

use super::builder::{Builder, Jump};
use super::variables::{self, free_variables};
use crate::base::diagnostic::{Cause, Diagnostic, Span};
use crate::base::limits;
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Accessor, Call, Expr, ExprKind, Operands, Part};
use crate::language::syntax::command::{Command, ScriptCommand};
use crate::language::syntax::grammar::first_word;
use crate::language::value::{Comparison, Operator, Value};
use crate::run::commands;
use crate::run::interp::code::{Action, Function, Index, Op, Register, SideEffect};
use crate::run::interp::globals::Globals;
use crate::run::view::Usage;

/// What is being compiled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    TopLevel,
    Def(Name),
    Function,
}

pub struct ExpressionCompiler<'a> {
    code: &'a mut Builder,
    globals: &'a Globals,
    unit: Unit,
}

impl<'a> ExpressionCompiler<'a> {
    pub fn new(code: &'a mut Builder, globals: &'a Globals, unit: Unit) -> Self {
        ExpressionCompiler { code, globals, unit }
    }

    /// Puts the value in `to`, which may be a variable that the expression reads.
    /// So only the last instruction writes there.
    pub fn expression(&mut self, expr: &Expr, to: Register) {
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
            ExprKind::Access(access) => {
                let if_shortcut = self.oldest_key(&access.0, &access.1, to);
                self.access(&access.0, &access.1, to);
                self.code.land_here(if_shortcut);
            }
            ExprKind::Conditional(parts) => {
                let [condition, if_true, if_false] = &**parts;
                let to_the_else = self.jump_if(condition, false);
                self.expression(if_true, to);
                let to_the_end = self.code.jump();
                self.code.land_here(to_the_else);
                self.expression(if_false, to);
                self.code.land_here([to_the_end]);
            }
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

    pub fn temporary_for(&mut self, expr: &Expr) -> Register {
        // The expression may use the temporary for its own work, since it is written last.
        let temporary = self.code.next_free();
        self.expression(expr, temporary);
        self.code.temporary()
    }

    /// The first of the temporaries in a row, and their number.
    pub fn temporaries_for<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Expr>,
    ) -> (Register, u32) {
        let first = self.code.next_free();
        exprs.into_iter().for_each(|expr| _ = self.temporary_for(expr));
        (first, self.code.next_free() - first)
    }

    /// A register with the value: a variable's own, if that is sure to be set.
    pub fn operand(&mut self, expr: &Expr) -> Register {
        match expr.kind {
            ExprKind::Variable(name) if self.code.is_set(self.code.variable(name)) => {
                self.code.variable(name)
            }
            _ => self.temporary_for(expr),
        }
    }

    /// Like `operand`, for a value that is used only after `later` has been evaluated. In
    /// `$n + f()`, `f` may change the top level's `n`, and so the old value needs a copy.
    pub fn operand_before(&mut self, expr: &Expr, later: &Expr) -> Register {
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
    pub fn operation(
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

    /// Puts a part of a string in the next temporary.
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
                    self.code.act_on(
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

    /// Returns the jumps that are taken if `condition` comes out as `wanted`.
    pub fn jump_if(&mut self, condition: &Expr, wanted: bool) -> Vec<Jump> {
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

    /// Puts the value of a condition in `to`, as a boolean.
    fn truth(&mut self, condition: &Expr, to: Register) {
        let if_false = self.jump_if(condition, false);
        self.code.emit_constant(to, Value::Bool(true));
        let to_the_end = self.code.jump();
        self.code.land_here(if_false);
        self.code.emit_constant(to, Value::Bool(false));
        self.code.land_here([to_the_end]);
    }

    /// Evaluation stops at the first operand that equals `decisive`: true for `or`, false for `and`.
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
            Some(right) => match comparison {
                Comparison::Equal => Op::JumpIfEqualInt { left, right, target: 0 },
                Comparison::NotEqual => Op::JumpIfUnequalInt { left, right, target: 0 },
                Comparison::Less => Op::JumpIfLessInt { left, right, target: 0 },
                Comparison::LessOrEqual => Op::JumpIfAtMostInt { left, right, target: 0 },
                Comparison::Greater => Op::JumpIfGreaterInt { left, right, target: 0 },
                Comparison::GreaterOrEqual => Op::JumpIfAtLeastInt { left, right, target: 0 },
            },
            None => Op::JumpIfHolds { left, comparison, right: self.operand(right), target: 0 },
        };
        self.code.emit_at(span, op);
        self.code.last_jump()
    }

    /// A register for an instruction's `variable` operand. A variable needs no copy, even if unset.
    fn base(&mut self, expr: &Expr) -> Register {
        match expr.kind {
            ExprKind::Variable(name) => self.code.variable(name),
            _ => self.temporary_for(expr),
        }
    }

    fn access(&mut self, base: &Expr, accessors: &[Accessor], result: Register) {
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
    pub fn optional(&mut self, expr: Option<&Expr>) {
        match expr {
            Some(expr) => _ = self.temporary_for(expr),
            None => {
                let register = self.code.temporary();
                self.code.emit(Op::Clear { register });
            }
        }
    }

    pub fn call(&mut self, call: &Rc<Call>, usage: Usage, to: Register) -> Index {
        let is_known = call.command().is_some()
            || self.unit == Unit::Def(call.name)
            || self.globals.def(call.name).is_some();
        if !is_known {
            self.code.act(Action::RequireDef(Rc::clone(call)));
        }
        let first = self.code.next_free();
        let if_shortcut =
            if usage == Usage::Function { self.helper_shortcut(call, to) } else { None };
        if self.code.next_free() == first {
            self.operands(&call.operands, call.command().and_then(side_effect_of));
        }
        if let Some(Command::Keyed(_)) = call.command() {
            self.apply_function(call, first);
        }
        let index = self.code.call(call, usage);
        let op = match (u16::try_from(first), u8::try_from(call.operands.exprs.len())) {
            (Ok(first), Ok(count)) if call.suits_a_def() => {
                Op::CallByName { to, first, call: index, name: call.name, count }
            }
            _ => Op::Call { to, first, call: index },
        };
        self.code.emit_at(call.span, op);
        self.code.land_here(if_shortcut);
        index
    }

    /// For `sort(LIST, FUNCTION)` and its like: a loop that gathers the function's result for each
    /// item, in the temporary after the arguments. As ordinary code it can fail, halt and be
    /// interrupted like any other, and the helper itself stays a simple function of values.
    fn apply_function(&mut self, call: &Rc<Call>, list: Register) {
        let [_, function] = &call.operands.exprs[..] else { return };
        let results = self.code.temporary();
        let [state, _place, item] = [(); 3].map(|()| self.code.temporary());
        let index = self.code.call(call, Usage::Function);
        self.code.emit(Op::StartResults { first: list, call: index, target: 0 });
        let (if_none, to_the_first, target) =
            (self.code.last_jump(), self.code.jump(), self.code.here());
        self.code.emit_at(
            function.span,
            Op::CallValue { to: item, variable: list + 1, first: item, count: 1, keeps: true },
        );
        self.code.emit_at(call.span, Op::Push { variable: results, item });
        self.code.land_here([to_the_first]);
        self.code.emit(Op::NextItem { state, item, target });
        self.code.emit(Op::Clear { register: state });
        self.code.land_here([if_none]);
    }

    pub fn operands(&mut self, operands: &Operands, side_effect: Option<SideEffect>) -> Register {
        let outer_side_effect = self.code.side_effect;
        self.code.side_effect = side_effect.or(outer_side_effect);
        let (first, _) = self.temporaries_for(&operands.exprs);
        self.code.side_effect = outer_side_effect;
        first
    }

    /// For some calls of `len` and `get`, writes an instruction that computes the value and jumps
    /// past the call. Returns that jump. For `get`, it evaluates the operands too.
    fn helper_shortcut(&mut self, call: &Call, to: Register) -> Option<Jump> {
        call.command()?;
        let (subject, others) = call.operands.exprs.split_first()?;
        match (&*self.globals.names.spelling(call.name), &subject.kind) {
            // `len(history())` should not cost as much as `history()`.
            ("len", ExprKind::Call(listing))
                if listing.command().is_some_and(commands::is_counted) =>
            {
                let call = self.code.call(listing, Usage::Function);
                self.code.emit(Op::Count { to, call, target: 0 });
            }
            ("len", &ExprKind::Variable(name)) => {
                self.code.emit(Op::Length { to, variable: self.code.variable(name), target: 0 })
            }
            // The default is not evaluated if the key is found, so it must be one that cannot fail.
            ("get", &ExprKind::Variable(name))
                if let [key, default] = others
                    && !key.has_call()
                    && default.literal().is_some()
                    && self.code.next_free() < u16::MAX.into() =>
            {
                let (map, variable) = (self.code.temporary(), self.code.variable(name));
                let register = self.operand(key);
                self.code.emit(Op::Get { to, variable, key: register as u16, target: 0 });
                let jump = self.code.last_jump();
                let is_variable = register < map;
                if is_variable {
                    self.temporary_for(key);
                }
                self.temporary_for(default);
                self.code.emit_at(subject.span, Op::Load { to: map, variable });
                return Some(jump);
            }
            _ => return None,
        }
        Some(self.code.last_jump())
    }

    /// For `keys($map)[0]`, writes the instruction that finds that key at once. Returns its jump.
    fn oldest_key(&mut self, base: &Expr, accessors: &[Accessor], to: Register) -> Option<Jump> {
        let (ExprKind::Call(call), [Accessor::Index(index)]) = (&base.kind, accessors) else {
            return None;
        };
        let [Expr { kind: ExprKind::Variable(name), .. }] = call.operands.exprs[..] else {
            return None;
        };
        let is_keys =
            call.command().is_some() && &*self.globals.names.spelling(call.name) == "keys";
        if !is_keys || small_integer(index) != Some(0) {
            return None;
        }
        self.code.emit(Op::OldestKey { to, variable: self.code.variable(name), target: 0 });
        Some(self.code.last_jump())
    }

    /// `|PARAMS| BODY`. What it mentions besides its parameters is captured.
    fn function(&mut self, params: &[Name], body: &Expr, span: Span, to: Register) {
        let mut inner = Builder::with_params(self.code.line.clone(), None, params);
        for name in free_variables(body) {
            inner.declare(name, self.code.is_set(self.code.variable(name)));
        }
        let captured = inner.next_free() as usize;
        // The parameters of the functions inside it get registers too, which stay unset.
        variables::in_expression(body, &mut |name| inner.declare(name, false));
        let mut compiler = ExpressionCompiler::new(&mut inner, self.globals, Unit::Function);
        let value = compiler.operand(body);
        inner.emit(Op::Return { value });
        let code = Rc::new(inner.finish());
        let captures = code.variables[params.len()..captured]
            .iter()
            .map(|&name| self.code.variable(name))
            .collect();
        let text = span
            .of(&self.code.line.text)
            .split('\n')
            .map(str::trim)
            .collect::<Vec<_>>()
            .join(" ")
            .into();
        let function = self.code.function(Function { code, captures, text });
        self.code.emit_at(span, Op::Function { to, function });
    }
}

/// A literal that fits into an instruction.
fn small_integer(expr: &Expr) -> Option<i32> {
    let &Value::Int(number) = expr.literal()? else { return None };
    i32::try_from(number).ok()
}

fn has_call(accessor: &Accessor) -> bool {
    accessor.operands().into_iter().any(Expr::has_call)
}

fn side_effect_of(command: &Command) -> Option<SideEffect> {
    match command {
        Command::Script(ScriptCommand::Source { .. }) => Some(SideEffect::LoadFailed),
        _ => command.chooses_game().then_some(SideEffect::NoGameChosen),
    }
}
