//! Writes instructions, and hands out registers.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::base::diagnostic::{KeptLine, Span};
use crate::language::syntax::Name;
use crate::language::syntax::ast::Call;
use crate::language::value::Value;
use crate::run::interp::code::{
    Action, CallSite, Code, Function, Index, Op, Register, SideEffect, Site, Target,
};
use crate::run::view::Usage;

pub struct Builder {
    code: Code,
    /// These two go into the site of each instruction.
    pub line: KeptLine,
    pub side_effect: Option<SideEffect>,
    registers: FxHashMap<Name, Register>,
    /// Whether each variable is sure to be set here, and the order in which they became so.
    is_set: Vec<bool>,
    newly_set: Vec<Register>,
    /// Temporaries are handed out and given back like the slots of a stack.
    next_free: Register,
}

/// A jump whose target is still to be filled in.
#[must_use]
pub struct Jump(usize);

impl Builder {
    pub fn new(line: KeptLine) -> Self {
        Builder {
            // Most statements are this short.
            code: Code {
                ops: Vec::with_capacity(8),
                sites: Vec::with_capacity(8),
                ..Code::default()
            },
            line,
            side_effect: None,
            registers: FxHashMap::default(),
            is_set: Vec::new(),
            newly_set: Vec::new(),
            next_free: 0,
        }
    }

    /// For the body of the `def` of this name, or else of a function.
    pub fn with_params(line: KeptLine, name: Option<Name>, params: &[Name]) -> Self {
        let mut builder = Builder::new(line);
        params.iter().for_each(|&param| builder.declare(param, true));
        (builder.code.name, builder.code.params) = (name, params.len());
        builder
    }

    pub fn begin_statement(&mut self) {
        self.code.statements.push(self.here());
    }

    /// Ends the code with a `Return` of nothing, for the case that it runs to its end.
    pub fn finish(mut self) -> Code {
        let value = self.temporary();
        self.emit_constant(value, Value::Nothing);
        self.emit(Op::Return { value });
        // An expression writes its result to the next free temporary, before that is handed out.
        self.code.registers += 1;
        self.code
    }

    pub fn declare(&mut self, name: Name, is_set: bool) {
        if !self.registers.contains_key(&name) {
            let register = self.temporary();
            self.registers.insert(name, register);
            self.code.variables.push(name);
            self.is_set.push(is_set);
        }
    }

    pub fn variable(&self, name: Name) -> Register {
        self.registers[&name]
    }

    pub fn is_set(&self, variable: Register) -> bool {
        self.is_set[variable as usize]
    }

    pub fn note_set(&mut self, variable: Register) {
        if !std::mem::replace(&mut self.is_set[variable as usize], true) {
            self.newly_set.push(variable);
        }
    }

    /// A block may not run, so what it sets is forgotten after it: pass this to `forget_since`.
    pub fn set_so_far(&self) -> usize {
        self.newly_set.len()
    }

    pub fn forget_since(&mut self, mark: usize) {
        self.newly_set.drain(mark..).for_each(|variable| self.is_set[variable as usize] = false);
    }

    pub fn temporary(&mut self) -> Register {
        self.next_free += 1;
        self.code.registers = self.code.registers.max(self.next_free as usize);
        self.next_free - 1
    }

    /// The temporary that will be handed out next.
    pub fn next_free(&self) -> Register {
        self.next_free
    }

    pub fn free_from(&mut self, first: Register) {
        self.next_free = first;
    }

    /// Adds an instruction whose errors point at the whole line.
    pub fn emit(&mut self, op: Op) {
        self.emit_with(op, None, Vec::new());
    }

    pub fn emit_at(&mut self, span: Span, op: Op) {
        self.emit_with(op, Some(span), Vec::new());
    }

    pub fn emit_with(&mut self, op: Op, span: Option<Span>, operands: Vec<Span>) {
        self.code.ops.push(op);
        self.code.sites.push(Site {
            line: self.line.clone(),
            span,
            operands,
            side_effect: self.side_effect,
        });
    }

    pub fn emit_constant(&mut self, to: Register, value: Value) {
        let op = match value {
            Value::Int(value) => Op::Integer { to, value },
            Value::Decimal(value) => Op::Decimal { to, value },
            Value::Bool(value) => Op::Bool { to, value },
            other => Op::Constant { to, constant: self.constant(other) },
        };
        self.emit(op);
    }

    /// Adds an action that has no operands.
    pub fn act(&mut self, action: Action) {
        self.act_on(self.next_free, action);
    }

    pub fn act_on(&mut self, first: Register, action: Action) {
        self.emit_action(first, action, None);
    }

    pub fn emit_action(&mut self, first: Register, action: Action, span: Option<Span>) {
        let action = add(&mut self.code.actions, action);
        self.emit_with(Op::Act { first, action }, span, Vec::new());
    }

    pub fn constant(&mut self, value: Value) -> Index {
        add(&mut self.code.constants, value)
    }

    pub fn function(&mut self, function: Function) -> Index {
        add(&mut self.code.functions, function)
    }

    pub fn call(&mut self, call: &Rc<Call>, usage: Usage) -> Index {
        add(&mut self.code.calls, CallSite { call: Rc::clone(call), usage })
    }

    /// The instruction just written, which is a jump.
    pub fn last_jump(&self) -> Jump {
        Jump(self.code.ops.len() - 1)
    }

    pub fn jump(&mut self) -> Jump {
        self.emit(Op::Jump { target: 0 });
        self.last_jump()
    }

    pub fn here(&self) -> Target {
        self.code.ops.len() as Target
    }

    pub fn land_here(&mut self, jumps: impl IntoIterator<Item = Jump>) {
        self.land_at(self.here(), jumps);
    }

    pub fn land_at(&mut self, place: Target, jumps: impl IntoIterator<Item = Jump>) {
        for Jump(position) in jumps {
            match &mut self.code.ops[position] {
                Op::Jump { target }
                | Op::JumpIf { target, .. }
                | Op::JumpIfHolds { target, .. }
                | Op::JumpIfEqualInt { target, .. }
                | Op::JumpIfUnequalInt { target, .. }
                | Op::JumpIfLessInt { target, .. }
                | Op::JumpIfAtMostInt { target, .. }
                | Op::JumpIfGreaterInt { target, .. }
                | Op::JumpIfAtLeastInt { target, .. }
                | Op::StartRange { target, .. }
                | Op::StartResults { target, .. }
                | Op::Length { target, .. }
                | Op::Get { target, .. }
                | Op::OldestKey { target, .. }
                | Op::SetJoined { target, .. }
                | Op::Count { target, .. } => *target = place,
                other => unreachable!("{other:?} is no jump"),
            }
        }
    }
}

fn add<T>(table: &mut Vec<T>, entry: T) -> Index {
    table.push(entry);
    table.len() as Index - 1
}
