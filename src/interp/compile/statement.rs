//! Statements and loops.

use std::collections::HashSet;
use std::rc::Rc;

use super::Compiler;
use super::builder::Jump;
use crate::interp::code::{Action, Op, Register, Upcoming};
use crate::limits;
use crate::syntax::Name;
use crate::syntax::ast::{Block, Branch, Expr, ExprKind, Sequence, Statement};
use crate::value::Value;
use crate::view::Usage;

pub enum Enclosure {
    Loop(Exits),
    /// A temporary that holds the list of a `for`.
    List(Register),
    Quiet,
    /// A temporary that holds the time at which a `time` began.
    Time(Register),
}

#[derive(Default)]
pub struct Exits {
    breaks: Vec<Jump>,
    continues: Vec<Jump>,
}

impl Compiler<'_> {
    pub(super) fn block(&mut self, block: &Block) {
        let (outer_line, set_before) = (self.code.line.clone(), self.code.set_so_far());
        self.block_depth += 1;
        for located in block {
            self.code.line = located.line.clone();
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

    pub(super) fn statement(&mut self, statement: &Statement, usage: Usage) {
        let first = self.code.next_free();
        limits::with_stack_room(|| match statement {
            Statement::Call(call) => self.call_statement(call, usage),
            Statement::Size(size) => self.size(size, usage),
            Statement::Show(expr) if usage == Usage::Typed => {
                self.temporary_for(expr);
                self.code.emit_action(first, Action::Show, None);
            }
            Statement::Show(expr) if expr.is_call_of_value() => {
                self.temporary_for(expr);
                self.code.emit(Op::Clear { register: first });
            }
            Statement::Show(expr) => self.act(Action::Fail(expr.not_a_statement())),
            Statement::Let(setting) => self.setting(setting),
            Statement::Unpack(names, list) => self.unpack(names, list),
            Statement::Unset(place, as_call) => self.unset(place, as_call.as_ref(), usage),
            Statement::If(branches) => self.branches(branches),
            Statement::While { condition, body } => self.while_loop(condition, body),
            Statement::For { key, variable, values, body } => {
                self.for_loop(*key, *variable, values, body)
            }
            Statement::Break => self.leave_loop(|exits| &mut exits.breaks),
            Statement::Continue => self.leave_loop(|exits| &mut exits.continues),
            Statement::Def(def) => self.act(Action::Define(Rc::new(super::def(def, self.globals)))),
            Statement::Undef(name) => self.act(Action::Undefine(*name)),
            Statement::Return(result) => self.return_from_def(result.as_ref()),
            Statement::Assert { condition, message } => self.assert(condition, message.as_ref()),
            Statement::Time(inner) => {
                let start = self.code.temporary();
                self.act_on(start, Action::StartClock);
                self.enclosed(Enclosure::Time(start), |compiler| compiler.statement(inner, usage));
            }
            Statement::Quiet(inner) => {
                self.act(Action::BeginQuiet);
                self.enclosed(Enclosure::Quiet, |compiler| compiler.statement(inner, usage));
            }
            Statement::Goal(goal) => self.act(Action::Goal(Rc::clone(goal))),
        });
        self.code.free_from(first);
    }

    fn announce(&mut self, statement: &Statement) {
        let mut variables = Vec::new();
        statement.for_each_expr(&mut |expr| variables.extend(super::free_variables(expr)));
        let mut seen = HashSet::new();
        variables.retain(|&name| seen.insert(name));
        let upcoming =
            Upcoming { line: self.code.line.clone(), variables, depth: self.block_depth };
        self.act(Action::Announce(Rc::new(upcoming)));
    }

    fn branches(&mut self, branches: &[Branch]) {
        let outer_line = self.code.line.clone();
        let mut to_the_end = Vec::new();
        for (position, Branch { condition, line, body }) in branches.iter().enumerate() {
            self.code.line = line.clone();
            let to_the_next = condition.as_ref().map(|condition| self.jump_if(condition, false));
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
        let again = self.jump_if(condition, true);
        self.code.land_at(start, again);
        self.code.land_here(breaks);
    }

    fn for_loop(&mut self, key: Option<Name>, variable: Name, values: &Sequence, body: &Block) {
        let item = self.code.variable(variable);
        match values {
            &Sequence::Range { ref first, ref end, includes_end } => {
                let state = self.temporary_for(first);
                self.temporary_for(end);
                let op = Op::StartRange { state, includes_end, item, target: 0 };
                self.code.emit_with(op, None, vec![first.span, end.span]);
                let (if_empty, target) = (self.code.last_jump(), self.code.here());
                let breaks = self.loop_body(&[item], body);
                self.code.emit(Op::NextInRange { state, item, target });
                self.code.land_here(breaks.into_iter().chain([if_empty]));
            }
            Sequence::Items(list) => {
                let state = self.temporary_for(list);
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
        let value = self.operand(result.unwrap_or(&nothing));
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
            Enclosure::Quiet => self.act(Action::EndQuiet),
            Enclosure::Time(start) => self.act_on(start, Action::ReportTime),
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.act_on(self.code.next_free(), action);
    }

    pub(super) fn act_on(&mut self, first: Register, action: Action) {
        self.code.emit_action(first, action, None);
    }
}
