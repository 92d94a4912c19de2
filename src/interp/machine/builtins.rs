//! Calling a built-in: its arguments go to `commands/`, and its outcome to the `Output`.

use std::mem;
use std::rc::Rc;

use super::registers::empty;
use super::step::{Flow, NEXT, Step};
use super::{Context, Request};
use crate::commands;
use crate::diagnostic::Diagnostic;
use crate::interp::code::{Index, Register};
use crate::outcome::Outcome;
use crate::stop::Run;
use crate::syntax::command::{Call, Command};
use crate::value::{Arguments, Value};
use crate::view::Usage;

impl Step<'_> {
    pub(super) fn call_builtin(&mut self, to: Register, first: Register, call: Index) -> Run<Flow> {
        let (call, usage) = &self.registers.code.calls[call as usize];
        let Some(command) = call.command() else { return Err(self.uncallable(call).into()) };
        // See `Compiler::apply_function`.
        let has_results = matches!(command, Command::Keyed(_))
            && matches!(
                self.registers.run(first, call.operands.exprs.len()),
                [Value::List(_), Value::Function(_)]
            );
        let results = if has_results { self.registers.take(first + 2) } else { Value::Unset };
        let values = self.registers.run(first, call.operands.exprs.len());
        let value = match command {
            Command::Script(_) => {
                let values = values.iter_mut().map(mem::take).collect();
                let request = Box::new(Request::Script(Rc::clone(call), values, *usage));
                return Ok(Flow::Ask(request));
            }
            Command::Keyed(helper) => {
                let value = helper(call.operands.with_values(values), &results)?;
                self.context.output.deliver(&Outcome::Value(value), *usage)?
            }
            _ => self.context.run_command(command, call.operands.with_values(values), *usage)?,
        };
        self.context.world.note_call(call.name);
        empty(values);
        self.registers.set(to, value);
        Ok(NEXT)
    }

    /// A built-in has delivered its outcome already, and left `result` unset. A `def` has not.
    pub(super) fn end_call(&mut self, result: Register, call: Index) -> Run<()> {
        let (call, usage) = &self.registers.code.calls[call as usize];
        let returned = self.registers.take(result);
        if returned.is_set() {
            self.context.output.deliver(&Outcome::Returned(returned), *usage)?;
        }
        if *usage == Usage::Nested && self.context.output.is_for_programs() {
            self.context.end_statement(&self.context.globals.names.spelling(call.name), *usage)?;
        }
        Ok(())
    }

    /// Returns whether the length could be told.
    pub(super) fn count(&mut self, to: Register, call: Index) -> bool {
        let (call, _) = &self.registers.code.calls[call as usize];
        let Context { globals, world, .. } = &self.context;
        let is_shadowed =
            globals.bars_shortcuts && (globals.is_def("len") || globals.def_for(call).is_some());
        let command = call.command().filter(|_| !is_shadowed);
        let Some(count) = command.and_then(|command| commands::count(world, command)) else {
            return false;
        };
        self.registers.set(to, count.into());
        true
    }

    pub(super) fn uncallable(&self, call: &Call) -> Diagnostic {
        let globals = &self.context.globals;
        globals.uncallable(call, &globals.def_names(), self.registers.stack())
    }
}

impl Context {
    /// Runs a command and delivers its outcome. Only a function gets a value that is set.
    pub fn run_command(&mut self, command: &Command, args: Arguments, usage: Usage) -> Run<Value> {
        if commands::comes_after_output(command) {
            self.output.flush()?;
        }
        let result = commands::run(&mut self.world, command, args)
            .and_then(|outcome| self.output.deliver(&outcome, usage));
        if command.chooses_game() {
            self.world.note_choice(&result);
        }
        result
    }

    /// Tells the view that a statement has ended, which `--json` writes a line for.
    pub fn end_statement(&mut self, command: &str, usage: Usage) -> Run<()> {
        self.output.end_statement(self.world.sessions.name(), command, usage)
    }
}
