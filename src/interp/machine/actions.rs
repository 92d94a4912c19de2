//! The statements that are too rare to need instructions of their own.

use std::rc::Rc;
use std::time::Duration;

use super::registers::empty;
use super::step::{Flow, NEXT, Step};
use super::{Context, Request};
use crate::commands;
use crate::diagnostic::{Cause, Diagnostic};
use crate::interp::code::{Action, Def, Index, Register};
use crate::outcome::Outcome;
use crate::stop::Run;
use crate::value::{Comparison, Value};
use crate::view::Usage;

impl Step<'_> {
    pub(super) fn act(&mut self, first: Register, action: Index) -> Run<Flow> {
        let Context { globals, world, output, .. } = self.context;
        let now = || world.host.clock()().as_nanos() as i64;
        match &self.registers.code.actions[action as usize] {
            Action::Size(size, usage) => {
                let values = self.registers.run(first, size.operands.exprs.len());
                let started = commands::size(world, size, size.operands.with_values(values))
                    .and_then(|outcome| output.deliver(&outcome, *usage));
                world.note_choice(&started);
                empty(values);
                started?;
            }
            Action::EndSize => self.context.end_statement("size", Usage::Nested)?,
            Action::Show => {
                output.deliver(&Outcome::Value(self.registers.take(first)), Usage::Typed)?;
            }
            Action::Define(def) => define(def, self.context)?,
            Action::Undefine(name) if globals.undefine(*name) => {}
            Action::Undefine(name) => {
                let name = globals.names.spelling(*name);
                return Err(Cause::UnknownCommand
                    .error(format!("no def is named `{name}`"))
                    .into());
            }
            Action::RequireDef(call) if globals.def_for(call).is_some() => {}
            Action::RequireDef(call) => return Err(self.uncallable(call).into()),
            Action::Fail(error) => return Err(error.clone().into()),
            Action::FailAssertion(comparison) => {
                let operands = &self.registers.slots[first as usize..];
                return Err(failed_assertion(*comparison, operands)?.into());
            }
            Action::CheckPart { if_map, if_indexed } => match (self.registers.get(first), if_map) {
                (Value::Map(_), Some(error)) => return Err(error.clone().into()),
                (Value::List(_) | Value::Text(_), _) => {
                    if_indexed.take().iter().try_for_each(|warning| output.warn(warning))?
                }
                _ => {}
            },
            Action::BeginQuiet => output.quiet_depth += 1,
            Action::EndQuiet => output.quiet_depth -= 1,
            Action::StartClock => self.registers.set(first, Value::Int(now())),
            Action::ReportTime => {
                let start = self.registers.get(first).to_integer()?;
                let time = Duration::from_nanos(now().abs_diff(start));
                output.note(&format!("time: {time:.3?}\n").replace('µ', "u"))?;
            }
            Action::Goal(goal) => return Ok(Flow::Ask(Box::new(Request::Goal(Rc::clone(goal))))),
            Action::Announce(upcoming) => {
                return Ok(Flow::Ask(Box::new(Request::Statement(Rc::clone(upcoming)))));
            }
        }
        Ok(NEXT)
    }
}

fn define(def: &Rc<Def>, Context { globals, output, .. }: &mut Context) -> Run<()> {
    let begins_to_shadow =
        globals.def(def.name).is_none() && globals.names.builtin(def.name).is_some();
    globals.define(Rc::clone(def));
    if !begins_to_shadow {
        return Ok(());
    }
    let name = globals.names.spelling(def.name);
    let warning = Cause::BadValue
        .error(format!("this def takes the place of the built-in `{name}`"))
        .help(format!("`undef {name}` brings the built-in back"));
    output.warn(&warning.at(def.span).locate(def.line.as_line()))
}

fn failed_assertion(comparison: Option<Comparison>, operands: &[Value]) -> Run<Diagnostic> {
    let mut text = "assertion failed".to_owned();
    let message = &operands[if comparison.is_some() { 2 } else { 0 }];
    if message.is_set() {
        text.push_str(": ");
        message.append_to(&mut text)?;
    }
    if let Some(comparison) = comparison {
        let (left, right) = (operands[0].excerpt(), operands[1].excerpt());
        text.push_str(&format!(": {left} {} {right} is false", comparison.sign()));
    }
    Ok(Cause::Assertion.error(text))
}
