//! Compiles statements: blocks, loops, `let` in all its forms, and the rest.

use std::collections::HashSet;
use std::rc::Rc;

use super::builder::{Builder, Jump};
use super::expression_compiler::{ExpressionCompiler, Unit};
use super::variables::{self, free_variables};
use crate::base::diagnostic::Span;
use crate::base::limits;
use crate::language::syntax::Name;
use crate::language::syntax::ast::{
    self, Block, Branch, Call, Expr, ExprKind, Located, Place, Rows, Sequence, Setting, Size,
    Statement, Try,
};
use crate::language::value::{Operator, Value};
use crate::run::interp::code::{Action, Def, Op, Register, SideEffect, Upcoming};
use crate::run::interp::globals::Globals;
use crate::run::view::Usage;

pub struct StatementCompiler<'a> {
    code: &'a mut Builder,
    globals: &'a Globals,
    unit: Unit,
    /// What a `break`, `continue` or `return` would have to leave, the innermost last.
    enclosures: Vec<Enclosure>,
    /// Whether this is a lecture, which announces each statement in a block and runs it as if typed.
    is_stepped: bool,
    block_depth: usize,
}

enum Enclosure {
    Loop(Exits),
    /// A temporary that holds the list of a `for`.
    List(Register),
    Quiet,
    Try,
    /// A temporary that holds the time at which a `time` began.
    Time(Register),
}

#[derive(Default)]
struct Exits {
    breaks: Vec<Jump>,
    continues: Vec<Jump>,
}

impl<'a> StatementCompiler<'a> {
    pub fn new(code: &'a mut Builder, globals: &'a Globals, unit: Unit, is_stepped: bool) -> Self {
        StatementCompiler {
            code,
            globals,
            unit,
            enclosures: Vec::new(),
            is_stepped,
            block_depth: 0,
        }
    }

    fn expressions(&mut self) -> ExpressionCompiler<'_> {
        ExpressionCompiler::new(self.code, self.globals, self.unit)
    }

    fn block(&mut self, block: &Block) {
        let (outer_line, set_before) = (self.code.line.clone(), self.code.set_so_far());
        self.block_depth += 1;
        for (position, located) in block.iter().enumerate() {
            self.code.line = located.line.clone();
            self.code.begin_statement();
            if self.append_to_result(&located.statement, block.get(position + 1)) {
                continue;
            }
            if self.is_stepped {
                self.announce(&located.statement);
            }
            self.statement(
                &located.statement,
                if self.is_stepped { Usage::Typed } else { Usage::Nested },
            );
        }
        self.block_depth -= 1;
        self.code.line = outer_line;
        self.code.forget_since(set_before);
    }

    pub fn statement(&mut self, statement: &Statement, usage: Usage) {
        let first = self.code.next_free();
        limits::with_stack_room(|| match statement {
            Statement::Call(call) => self.call_statement(call, usage),
            Statement::Size(size) => self.size(size, usage),
            Statement::Show(expr) if usage == Usage::Typed => {
                self.expressions().temporary_for(expr);
                self.code.emit_action(first, Action::Show, None);
            }
            Statement::Show(expr) if expr.is_call_of_value() => {
                self.expressions().temporary_for(expr);
                self.code.emit(Op::Clear { register: first });
            }
            Statement::Show(expr) => self.code.act(Action::Fail(expr.not_a_statement())),
            Statement::Let(setting) => self.setting(setting),
            Statement::Unpack(names, list) => self.unpack(names, list),
            Statement::Unset(place) => self.unset(place),
            Statement::If(branches) => self.branches(branches),
            Statement::While { condition, body } => self.while_loop(condition, body),
            Statement::For { key, variable, values, body } => {
                self.for_loop(*key, *variable, values, body)
            }
            Statement::Try(attempt) => self.attempt(attempt),
            Statement::Break => self.leave_loop(|exits| &mut exits.breaks),
            Statement::Continue => self.leave_loop(|exits| &mut exits.continues),
            Statement::Def(def) => {
                self.code.act(Action::Define(Rc::new(compile_def(def, self.globals))))
            }
            Statement::Undef(name) => self.code.act(Action::Undefine(*name)),
            Statement::Return(result) => self.return_from_def(result.as_ref()),
            Statement::Assert { condition, message } => self.assert(condition, message.as_ref()),
            Statement::Time(inner) => {
                let start = self.code.temporary();
                self.code.act_on(start, Action::StartClock);
                self.enclosed(Enclosure::Time(start), |compiler| compiler.statement(inner, usage));
            }
            Statement::Quiet(inner) => {
                self.code.act(Action::BeginQuiet);
                self.enclosed(Enclosure::Quiet, |compiler| compiler.statement(inner, usage));
            }
            Statement::Goal(goal) => self.code.act(Action::Goal(Rc::clone(goal))),
        });
        self.code.free_from(first);
    }

    /// Compiles a def's last change to a string or a list, which it then returns. In `let l = push($l, $x)`
    /// that can be made in place. Returns false, and writes nothing, for any other statement.
    fn append_to_result(&mut self, statement: &Statement, next: Option<&Located>) -> bool {
        let returns = |name| matches!(next.map(|next| &next.statement), Some(Statement::Return(Some(result))) if is_variable(result, name));
        let (name, more, span) = match statement {
            Statement::Let(setting)
                if setting.place.indices.is_empty() && returns(setting.place.variable) =>
            {
                let (name, value) = (setting.place.variable, &setting.value);
                match (setting.operator, terms_of_sum(value)) {
                    (Some(Operator::Add), _) => (name, value, value.span),
                    (None, Some([start, more])) if is_variable(start, name) => {
                        (name, more, value.span)
                    }
                    _ => return false,
                }
            }
            Statement::Return(Some(result)) => match terms_of_sum(result) {
                Some([&Expr { kind: ExprKind::Variable(name), .. }, more]) => {
                    (name, more, result.span)
                }
                _ => return false,
            },
            _ => return false,
        };
        let (variable, first) = (self.code.variable(name), self.code.next_free());
        if !self.code.is_set(variable) || !is_string_or_list(more) {
            return false;
        }
        let value = self.expressions().operand(more);
        self.code.emit_at(span, Op::AppendToResult { variable, value });
        self.code.free_from(first);
        if let Statement::Return(_) = statement {
            self.return_from_def(Some(&Expr { kind: ExprKind::Variable(name), span }));
        }
        true
    }

    fn announce(&mut self, statement: &Statement) {
        let mut variables = Vec::new();
        statement.for_each_expr(&mut |expr| variables.extend(free_variables(expr)));
        let mut seen = HashSet::new();
        variables.retain(|&name| seen.insert(name));
        let upcoming =
            Upcoming { line: self.code.line.clone(), variables, depth: self.block_depth };
        self.code.act(Action::Announce(Rc::new(upcoming)));
    }

    fn branches(&mut self, branches: &[Branch]) {
        let outer_line = self.code.line.clone();
        let mut to_the_end = Vec::new();
        for (position, Branch { condition, line, body }) in branches.iter().enumerate() {
            self.code.line = line.clone();
            let to_the_next =
                condition.as_ref().map(|condition| self.expressions().jump_if(condition, false));
            self.block(body);
            if position + 1 < branches.len() {
                to_the_end.push(self.code.jump());
            }
            self.code.land_here(to_the_next.into_iter().flatten());
        }
        self.code.land_here(to_the_end);
        self.code.line = outer_line;
    }

    /// The condition stands after the body, so that a round takes one jump and not two.
    fn while_loop(&mut self, condition: &Expr, body: &Block) {
        let to_the_condition = self.code.jump();
        let start = self.code.here();
        let breaks = self.loop_body(&[], body);
        self.code.land_here([to_the_condition]);
        let again = self.expressions().jump_if(condition, true);
        self.code.land_at(start, again);
        self.code.land_here(breaks);
    }

    fn for_loop(&mut self, key: Option<Name>, variable: Name, values: &Sequence, body: &Block) {
        let item = self.code.variable(variable);
        match values {
            &Sequence::Range { ref first, ref end, includes_end } => {
                let state = self.expressions().temporary_for(first);
                self.expressions().temporary_for(end);
                let op = Op::StartRange { state, includes_end, item, target: 0 };
                self.code.emit_with(op, None, vec![first.span, end.span]);
                let (if_empty, target) = (self.code.last_jump(), self.code.here());
                let breaks = self.loop_body(&[item], body);
                self.code.emit(Op::NextInRange { state, item, target });
                self.code.land_here(breaks.into_iter().chain([if_empty]));
            }
            Sequence::Items(list) => {
                let state = self.expressions().temporary_for(list);
                let position = self.code.temporary();
                self.code.emit_constant(position, Value::Int(0));
                self.enclosed(Enclosure::List(state), |compiler| {
                    let (to_the_first, target) = (compiler.code.jump(), compiler.code.here());
                    let (set, next) = match key.map(|key| compiler.code.variable(key)) {
                        None => (vec![item], Op::NextItem { state, item, target }),
                        Some(key) => {
                            for to in [key, item] {
                                let from = compiler.code.temporary();
                                compiler.code.emit(Op::Move { to, from });
                            }
                            (vec![key, item], Op::NextPair { state, target })
                        }
                    };
                    let breaks = compiler.loop_body(&set, body);
                    compiler.code.land_here([to_the_first]);
                    compiler.code.emit_at(list.span, next);
                    compiler.code.land_here(breaks);
                });
            }
        }
    }

    /// A `continue` lands right after the body. Returns the jumps of `break`.
    fn loop_body(&mut self, variables: &[Register], body: &Block) -> Vec<Jump> {
        let set_before = self.code.set_so_far();
        variables.iter().for_each(|&variable| self.code.note_set(variable));
        self.enclosures.push(Enclosure::Loop(Exits::default()));
        self.block(body);
        self.code.forget_since(set_before);
        let Some(Enclosure::Loop(exits)) = self.enclosures.pop() else { return Vec::new() };
        self.code.land_here(exits.continues);
        exits.breaks
    }

    fn attempt(&mut self, Try { limit, body, catch }: &Try) {
        let catch = catch.as_ref().expect("the parser closes no `try` without a `catch`");
        let error = match limit {
            Some(limit) => self.expressions().temporary_for(limit),
            None => self.code.temporary(),
        };
        let begin = Action::BeginTry { has_limit: limit.is_some() };
        self.code.emit_action(error, begin, limit.as_ref().map(|limit| limit.span));
        let to_the_catch = self.code.jump();
        self.enclosed(Enclosure::Try, |compiler| compiler.block(body));
        let to_the_end = self.code.jump();

        self.code.land_here([to_the_catch]);
        let (variable, set_before) = (self.code.variable(catch.variable), self.code.set_so_far());
        self.code.emit(Op::Move { to: variable, from: error });
        self.code.note_set(variable);
        self.block(&catch.body);
        self.code.forget_since(set_before);
        self.code.land_here([to_the_end]);
    }

    fn leave_loop(&mut self, way: fn(&mut Exits) -> &mut Vec<Jump>) {
        for depth in (0..self.enclosures.len()).rev() {
            if let Enclosure::Loop(exits) = &mut self.enclosures[depth] {
                return way(exits).push(self.code.jump());
            }
            self.leave(depth);
        }
    }

    fn return_from_def(&mut self, result: Option<&Expr>) {
        let nothing = Expr { kind: ExprKind::Literal(Value::Nothing), span: Default::default() };
        let value = self.expressions().operand(result.unwrap_or(&nothing));
        (0..self.enclosures.len()).rev().for_each(|depth| self.leave(depth));
        self.code.emit(Op::Return { value });
    }

    fn enclosed(&mut self, enclosure: Enclosure, inside: impl FnOnce(&mut Self)) {
        self.enclosures.push(enclosure);
        inside(self);
        self.leave(self.enclosures.len() - 1);
        self.enclosures.pop();
    }

    /// Writes what has to happen on any way out of an enclosure.
    fn leave(&mut self, depth: usize) {
        match self.enclosures[depth] {
            Enclosure::Loop(_) => {}
            Enclosure::List(register) => self.code.emit(Op::Clear { register }),
            Enclosure::Try => self.code.act(Action::EndTry),
            Enclosure::Quiet => self.code.act(Action::EndQuiet),
            Enclosure::Time(start) => self.code.act_on(start, Action::ReportTime),
        }
    }

    fn setting(&mut self, setting: &Setting) {
        let Setting { place, operator, value } = setting;
        let variable = self.code.variable(place.variable);
        match (&place.indices[..], *operator) {
            ([], None) => self.set(variable, setting),
            ([], Some(operator)) => self.update(variable, place.span, operator, value),
            (indices, None)
                if let Some(terms) = terms_of_join(setting)
                    && let Ok(count) = u16::try_from(indices.len()) =>
            {
                let (first, _) = self.expressions().temporaries_for(indices);
                let (left, _) = self.expressions().temporaries_for(terms);
                let op = Op::SetJoined { variable, first, count, target: 0 };
                self.code.emit_with(op, Some(value.span), spans_of(place));
                let if_joined = self.code.last_jump();
                self.code.emit_at(value.span, Op::Add { to: left, left, right: left + 1 });
                let set = match count {
                    1 => Op::SetItem { variable, index: first, value: left },
                    _ => Op::SetNested { variable, first, count: count.into(), operator: None },
                };
                self.code.emit_with(set, None, spans_of(place));
                self.code.land_here([if_joined]);
            }
            ([index], None) => {
                let index = self.expressions().operand_before(index, value);
                let value = self.expressions().operand(value);
                self.code.emit_with(Op::SetItem { variable, index, value }, None, spans_of(place));
            }
            (indices, operator) => {
                let (first, count) = self.expressions().temporaries_for(indices);
                self.expressions().temporary_for(value);
                self.code.emit_with(
                    Op::SetNested { variable, first, count, operator },
                    None,
                    spans_of(place),
                );
            }
        }
    }

    fn unpack(&mut self, names: &[Name], list: &Expr) {
        let first = self.expressions().temporary_for(list);
        self.code.emit_at(list.span, Op::Unpack { first, count: names.len() as u32 });
        self.code.free_from(first);
        for &name in names {
            let (to, from) = (self.code.variable(name), self.code.temporary());
            self.code.emit(Op::Move { to, from });
            self.code.note_set(to);
        }
    }

    fn unset(&mut self, place: &Place) {
        let (first, count) = self.expressions().temporaries_for(&place.indices);
        let variable = self.code.variable(place.variable);
        self.code.emit_with(Op::Remove { variable, first, count }, None, spans_of(place));
    }

    fn set(&mut self, to: Register, setting: &Setting) {
        match terms_of_long_sum(setting) {
            Some(terms) => {
                let (first, count) = self.expressions().temporaries_for(terms);
                self.code.emit_at(setting.value.span, Op::Sum { to, first, count });
            }
            None => self.expressions().expression(&setting.value, to),
        }
        self.code.note_set(to);
    }

    fn update(&mut self, variable: Register, span: Span, operator: Operator, value: &Expr) {
        let op = match &value.kind {
            ExprKind::List(items) if items.len() == 1 && operator == Operator::Add => {
                Op::Push { variable, item: self.expressions().operand(&items[0]) }
            }
            _ if self.code.is_set(variable) => {
                self.expressions().operation(variable, variable, operator, value)
            }
            _ => Op::Update { variable, operator, value: self.expressions().operand(value) },
        };
        self.code.emit_with(op, Some(value.span), vec![span]);
    }

    fn call_statement(&mut self, call: &Rc<Call>, usage: Usage) {
        let result = self.code.next_free();
        let call = self.expressions().call(call, usage, result);
        self.code.emit(Op::EndCall { result, call });
    }

    fn size(&mut self, size: &Rc<Size>, usage: Usage) {
        let first = self.expressions().operands(&size.operands, Some(SideEffect::NoGameChosen));
        self.code.act_on(first, Action::Size(Rc::clone(size), usage));
        if matches!(size.rows, Rows::Kept(_)) {
            self.code.act(Action::EndSize);
        }
    }

    pub fn assert(&mut self, condition: &Expr, message: Option<&Expr>) {
        let first = self.code.next_free();
        let (if_true, comparison) = match &condition.kind {
            ExprKind::Compare(parts) => {
                // The comparison gets copies, so that the failure can still show both sides.
                self.expressions().temporaries_for([&parts.0, &parts.2]);
                let (left, right) = (self.copy_of(first), self.copy_of(first + 1));
                let op = Op::JumpIfHolds { left, comparison: parts.1, right, target: 0 };
                self.code.emit_at(parts.0.span.to(parts.2.span), op);
                self.code.free_from(left);
                (vec![self.code.last_jump()], Some(parts.1))
            }
            _ => (self.expressions().jump_if(condition, true), None),
        };
        let sides = first..self.code.next_free();
        self.expressions().optional(message);
        self.code.emit_action(first, Action::FailAssertion(comparison), Some(condition.span));
        self.code.land_here(if_true);
        sides.for_each(|register| self.code.emit(Op::Clear { register }));
    }

    fn copy_of(&mut self, variable: Register) -> Register {
        let to = self.code.temporary();
        self.code.emit(Op::Load { to, variable });
        to
    }
}

fn compile_def(def: &ast::Def, globals: &Globals) -> Def {
    let mut code = Builder::with_params(def.line.clone(), Some(def.name), &def.params);
    for located in &def.body {
        variables::in_statement(&located.statement, &mut |name| code.declare(name, false));
    }
    StatementCompiler::new(&mut code, globals, Unit::Def(def.name), false).block(&def.body);
    Def {
        name: def.name,
        span: def.span,
        line: def.line.clone(),
        params: def.params.clone(),
        text: def.text.clone(),
        code: Rc::new(code.finish()),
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

/// The terms of `let m[i] = A + B`, where A may be the string or the list that `m[i]` holds already.
fn terms_of_join(setting: &Setting) -> Option<[&Expr; 2]> {
    let [start, more] = terms_of_sum(&setting.value)?;
    let may_be_old_item = free_variables(start).contains(&setting.place.variable);
    let is_number = more.literal().is_some_and(Value::is_scalar);
    (is_string_or_list(more) || (may_be_old_item && !is_number)).then_some([start, more])
}

fn terms_of_sum(value: &Expr) -> Option<[&Expr; 2]> {
    let ExprKind::Arithmetic(chain) = &value.kind else { return None };
    let [(Operator::Add, more)] = &chain.1[..] else { return None };
    Some([&chain.0, more])
}

/// Whether it is written as one.
fn is_string_or_list(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::List(_) | ExprKind::Template(_))
        || expr.literal().is_some_and(|literal| !literal.is_scalar())
}

fn is_variable(expr: &Expr, name: Name) -> bool {
    matches!(expr.kind, ExprKind::Variable(own) if own == name)
}
