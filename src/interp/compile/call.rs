//! Calls. Whether a name means a `def` or a built-in is decided when it runs.

use std::rc::Rc;

use super::builder::Jump;
use super::{Compiler, Unit};
use crate::commands;
use crate::interp::code::{Action, Index, Op, Register, Stake};
use crate::syntax::ast::{ExprKind, Rows, Size};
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
        let if_counted = self.count(call, usage, to);
        let first = self.operands(&call.operands, call.command().and_then(stake_of));
        if let Some(Command::Keyed(_)) = call.command() {
            self.apply_function(call, first);
        }
        let index = self.code.call(call, usage);
        self.code.emit_at(call.span, Op::Call { to, first, call: index });
        self.code.land_here(if_counted);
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
        let if_def = self.jump_if_def(call);
        let [state, _place, copy, item] = [(); 4].map(|()| self.code.temporary());
        self.code.emit(Op::StartResults { first: list, target: 0 });
        let (if_none, to_the_first, target) =
            (self.code.last_jump(), self.code.jump(), self.code.here());
        self.code.emit(Op::Load { to: copy, variable: list + 1 });
        self.code.emit_at(
            function.span,
            Op::CallValue { to: item, variable: copy, first: item, count: 1 },
        );
        self.code.emit_at(call.span, Op::Push { variable: results, item });
        self.code.land_here([to_the_first]);
        self.code.emit(Op::NextItem { state, item, target });
        self.code.emit(Op::Clear { register: state });
        self.code.land_here([if_def, if_none]);
    }

    fn operands(&mut self, operands: &Operands, stake: Option<Stake>) -> Register {
        let outer_stake = self.code.stake;
        self.code.stake = stake.or(outer_stake);
        let (first, _) = self.temporaries_for(&operands.exprs);
        self.code.stake = outer_stake;
        first
    }

    /// `len(history())` should not cost as much as `history()`.
    fn count(&mut self, call: &Call, usage: Usage, to: Register) -> Option<Jump> {
        let [argument] = &call.operands.exprs[..] else { return None };
        let ExprKind::Call(listing) = &argument.kind else { return None };
        if usage != Usage::Function
            || call.command().is_none()
            || &*self.globals.names.spelling(call.name) != "len"
            || !listing.command().is_some_and(commands::is_counted)
        {
            return None;
        }
        let call = self.code.call(listing, usage);
        self.code.emit(Op::Count { to, call, target: 0 });
        Some(self.code.last_jump())
    }
}

fn stake_of(command: &Command) -> Option<Stake> {
    match command {
        Command::Script(ScriptCommand::Source { .. }) => Some(Stake::Load),
        _ => command.chooses_game().then_some(Stake::ChoiceOfGame),
    }
}
