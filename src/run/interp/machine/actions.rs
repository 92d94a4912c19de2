//! The statements that are too rare to need instructions of their own.

use std::rc::Rc;
use std::time::Duration;

use super::builtins::unknown_call;
use super::call_frame::{CallFrame, clear};
use super::context::Context;
use super::suspension::{Executed, Exit, Reason, Request};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::stop::Run;
use crate::language::value::{Comparison, Value};
use crate::run::commands;
use crate::run::interp::code::{Action, Def, Index, Register};
use crate::run::view::Usage;
use crate::show::outcome::Outcome;

#[inline(never)]
pub fn act(mut frame: CallFrame, first: Register, action: Index) -> Executed {
    let Context { globals, world, output, .. } = frame.context;
    let now = || world.host.clock()().as_nanos() as i64;
    match &frame.code.actions[action as usize] {
        Action::Size(size, usage) => {
            let values = &mut frame.slots[first as usize..][..size.operands.exprs.len()];
            let started = commands::size(world, size, size.operands.with_values(values))
                .and_then(|outcome| output.deliver(&outcome, *usage));
            world.note_choice(&started);
            clear(values);
            started?;
        }
        Action::EndSize => frame.context.end_statement("size", Usage::Nested)?,
        Action::Show => {
            let value = frame.take(first);
            frame.context.output.deliver(&Outcome::Value(value), Usage::Typed)?;
        }
        Action::Define(def) => define(def, frame.context)?,
        Action::Undefine(name) if globals.undefine(*name) => {}
        Action::Undefine(name) => {
            let name = globals.names.spelling(*name);
            return Err(Cause::UnknownCommand.error(format!("no def is named `{name}`")).into());
        }
        Action::RequireDef(call) if globals.def_for(call).is_some() => {}
        Action::RequireDef(call) => return Err(unknown_call(&frame, call).into()),
        Action::Fail(error) => return Err(error.clone().into()),
        Action::FailAssertion(comparison) => {
            let operands = &frame.slots[first as usize..];
            return Err(failed_assertion(*comparison, operands)?.into());
        }
        Action::CheckPart { if_map, if_indexed } => match (&frame.slots[first as usize], if_map) {
            (Value::Map(_), Some(error)) => return Err(error.clone().into()),
            (Value::List(_) | Value::Text(_), _) => {
                if_indexed.take().iter().try_for_each(|warning| output.warn(warning))?
            }
            _ => {}
        },
        Action::BeginTry { has_limit } => {
            let limit =
                has_limit.then(|| limit_of_try(&frame.slots[first as usize])).transpose()?;
            return Err(Exit::suspend(Reason::BeginTry(first, limit)));
        }
        Action::EndTry => return Err(Exit::suspend(Reason::EndTry)),
        Action::BeginQuiet => output.quiet_depth += 1,
        Action::EndQuiet => output.quiet_depth -= 1,
        Action::StartClock => {
            let start = now();
            frame.set(first, Value::Int(start));
        }
        Action::ReportTime => {
            let start = frame.slots[first as usize].to_integer()?;
            let time = Duration::from_nanos(now().abs_diff(start));
            output.note(&format!("time: {time:.3?}\n").replace('µ', "u"))?;
        }
        Action::Goal(goal) => return ask(Request::Goal(Rc::clone(goal))),
        Action::Announce(upcoming) => return ask(Request::Statement(Rc::clone(upcoming))),
    }
    Ok(())
}

fn ask(request: Request) -> Executed {
    Err(Exit::suspend(Reason::Request(request)))
}

fn limit_of_try(value: &Value) -> Result<usize, Diagnostic> {
    let limit = value.to_integer()?;
    if limit < 0 {
        return Err(Cause::BadValue.error(format!("a limit cannot be negative, found {limit}")));
    }
    Ok(usize::try_from(limit).unwrap_or(usize::MAX))
}

fn define(def: &Rc<Def>, Context { globals, output, .. }: &mut Context) -> Run<()> {
    let begins_to_shadow =
        globals.def(def.name).is_none() && globals.names.builtin(def.name).is_some();
    globals.define(Rc::clone(def));
    let name = globals.names.spelling(def.name);
    // These two are of use only at `step>`, where they work whatever defs there are.
    if !begins_to_shadow || matches!(&*name, "up" | "down") {
        return Ok(());
    }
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
