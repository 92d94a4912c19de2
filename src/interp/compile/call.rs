//! Calls. Whether a name means a `def` or a built-in is decided when it runs.

use std::rc::Rc;

use super::builder::Jump;
use super::{Compiler, Unit};
use crate::commands;
use crate::interp::code::{Action, Index, Op, Register, Stake};
use crate::syntax::ast::{Expr, ExprKind, Rows, Size};
use crate::syntax::command::{Call, Command, Operands, ScriptCommand};
use crate::view::Usage;

impl Compiler<'_> {
    pub(super) fn call_statement(&mut self, call: &Rc<Call>, usage: Usage) {
        let result = self.code.next_free();
        let call = self.call(call, usage, result);
        self.code.emit(Op::EndCall { result, call });
    }

    pub(super) fn call(&mut self, call: &Rc<Call>, usage: Usage, to: Register) -> Index {
        let is_known = call.command().is_some()
            || self.unit == Unit::Def(call.name)
            || self.globals.def(call.name).is_some();
        if !is_known {
            self.act(Action::RequireDef(Rc::clone(call)));
        }
        let first = self.code.next_free();
        let if_quick = if usage == Usage::Function { self.quick_helper(call, to) } else { None };
        if self.code.next_free() == first {
            self.operands(&call.operands, call.command().and_then(stake_of));
        }
        if let Some(Command::Keyed(_)) = call.command() {
            self.apply_function(call, first);
        }
        let index = self.code.call(call, usage);
        self.code.emit_at(call.span, Op::Call { to, first, call: index });
        self.code.land_here(if_quick);
        index
    }

    pub(super) fn size(&mut self, size: &Rc<Size>, usage: Usage) {
        let first = self.operands(&size.operands, Some(Stake::ChoiceOfGame));
        self.act_on(first, Action::Size(Rc::clone(size), usage));
        if matches!(size.rows, Rows::Kept(_)) {
            self.act(Action::EndSize);
        }
    }

    pub(super) fn jump_if_def(&mut self, call: &Rc<Call>) -> Jump {
        let call = self.code.call(call, Usage::Function);
        self.code.emit(Op::JumpIfDef { call, target: 0 });
        self.code.last_jump()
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

    fn operands(&mut self, operands: &Operands, stake: Option<Stake>) -> Register {
        let outer_stake = self.code.stake;
        self.code.stake = stake.or(outer_stake);
        let (first, _) = self.temporaries_for(&operands.exprs);
        self.code.stake = outer_stake;
        first
    }

    /// Writes an instruction that may spare the call, and returns its jump. It may put the
    /// operands in their temporaries too.
    fn quick_helper(&mut self, call: &Call, to: Register) -> Option<Jump> {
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
            ("get", &ExprKind::Variable(name)) if !others.iter().any(Expr::has_call) => {
                let first = u16::try_from(self.code.next_free() + 1).ok()?;
                let (map, variable) = (self.code.temporary(), self.code.variable(name));
                self.temporaries_for(others);
                self.code.emit(Op::Get { to, variable, first, target: 0 });
                let jump = self.code.last_jump();
                self.code.emit_at(subject.span, Op::Load { to: map, variable });
                return Some(jump);
            }
            _ => return None,
        }
        Some(self.code.last_jump())
    }
}

fn stake_of(command: &Command) -> Option<Stake> {
    match command {
        Command::Script(ScriptCommand::Source { .. }) => Some(Stake::Load),
        _ => command.chooses_game().then_some(Stake::ChoiceOfGame),
    }
}
