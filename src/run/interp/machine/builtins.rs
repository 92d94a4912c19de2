//! Calling a built-in: its arguments go to `commands/`, and its outcome to the `Output`.

use std::mem;
use std::rc::Rc;

use super::call_frame::{CallFrame, clear};
use super::context::Context;
use super::suspension::{Executed, Exit, Reason, Request};
use crate::base::diagnostic::Diagnostic;
use crate::language::syntax::ast::Call;
use crate::language::syntax::command::Command;
use crate::language::value::Value;
use crate::run::commands;
use crate::run::interp::code::{CallSite, Index, Register};
use crate::run::interp::unknown;
use crate::run::view::Usage;
use crate::show::outcome::Outcome;

#[inline(never)]
pub fn call(
    mut frame: CallFrame,
    call: &Rc<Call>,
    usage: Usage,
    first: Register,
    to: Register,
) -> Executed {
    let Some(command) = call.command() else { return Err(unknown_call(&frame, call).into()) };
    let context = &mut *frame.context;
    let (values, later) = frame.slots[first as usize..].split_at_mut(call.operands.exprs.len());
    let args = call.operands.with_values(values);
    // A helper's value needs no `Outcome` if no view will be shown it.
    let is_unseen = usage == Usage::Function && !context.output.is_for_programs();
    let value = match command {
        Command::Helper(helper) if is_unseen => helper(args)?,
        Command::Keyed(helper) => {
            // The loop that `start_results` began has left the results after the arguments.
            let has_results = matches!(args.values, [Value::List(_), Value::Function(_)]);
            let value = if has_results {
                helper(args, &mem::take(&mut later[0]))?
            } else {
                helper(args, &Value::Unset)?
            };
            if is_unseen { value } else { context.output.deliver(&Outcome::Value(value), usage)? }
        }
        Command::Script(_) => {
            let values = values.iter_mut().map(mem::take).collect();
            let request = Request::Script(Rc::clone(call), values, usage);
            return Err(Exit::suspend(Reason::Request(request)));
        }
        _ => context.run_command(command, args, usage)?,
    };
    context.world.note_call(call.name);
    clear(values);
    frame.set(to, value);
    Ok(())
}

#[cold]
pub fn unknown_call(frame: &CallFrame, call: &Call) -> Diagnostic {
    let globals = &frame.context.globals;
    let defs =
        globals.names.select_early(unknown::MOST_SUGGESTED, |name| globals.def(name).is_some());
    unknown::uncallable(call, globals, &defs, frame.top_level())
}

/// Ends a call that was a statement, and shows what a `def` returned.
#[inline(never)]
pub fn end_call(mut frame: CallFrame, result: Register, call: Index) -> Executed {
    let CallSite { call, usage, .. } = &frame.code.calls[call as usize];
    // A person is not shown the value of a statement in a block.
    if *usage == Usage::Nested && !frame.context.output.is_for_programs() {
        frame.set(result, Value::Unset);
        return Ok(());
    }
    // A built-in has delivered its outcome already, and has left `result` unset.
    let returned = frame.take(result);
    if returned.is_set() {
        frame.context.output.deliver(&Outcome::Returned(returned), *usage)?;
    }
    if *usage == Usage::Nested {
        let name = frame.context.globals.names.spelling(call.name);
        frame.context.end_statement(&name, *usage)?;
    }
    Ok(())
}

/// Sets up the loop that `ExpressionCompiler::apply_function` writes. Returns whether it is to run.
#[inline(always)]
pub fn start_results<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    first: Register,
    call: Index,
) -> Executed<bool> {
    let (Value::List(_), Value::Function(_)) = (frame.get(first), frame.get(first + 1)) else {
        return Ok(false);
    };
    let call = &frame.code.calls[call as usize].call;
    if frame.context.globals.def_for(call).is_some() {
        return Ok(false);
    }
    set_up_results(frame.out_of_line()?, first)?;
    Ok(true)
}

#[inline(never)]
fn set_up_results(mut frame: CallFrame, list: Register) -> Executed {
    let (results, state, position) = (list + 2, list + 3, list + 4);
    frame.set(results, Value::list([])?);
    frame.set(state, frame.get(list).clone());
    frame.set(position, Value::Int(0));
    Ok(())
}

// Each of the next four stands in for a call of a helper. It returns `false` if anything is
// unusual, and then the call itself runs.

/// `len(history())` and its like, without making the list.
#[inline(never)]
pub fn try_count(mut frame: CallFrame, to: Register, call: Index) -> bool {
    let call = &frame.code.calls[call as usize].call;
    let Context { globals, world, .. } = &frame.context;
    if globals.bars_shortcuts && (globals.is_def("len") || globals.def_for(call).is_some()) {
        return false;
    }
    let Some(count) = call.command().and_then(|command| commands::count(world, command)) else {
        return false;
    };
    frame.set(to, count.into());
    true
}

/// `keys($variable)[0]`.
#[inline(never)]
pub fn try_oldest_key(mut frame: CallFrame, to: Register, variable: Register) -> bool {
    let Some(Value::Map(map)) = frame.lookup(variable) else { return false };
    // A goal may be watching for the call of `keys`.
    let may_skip_call =
        frame.context.world.calls.is_none() && !frame.context.globals.is_def("keys");
    let oldest = map.entries().next().filter(|_| may_skip_call);
    let Some(key) = oldest.map(|(key, _)| key.clone()) else { return false };
    frame.set(to, key);
    true
}

/// `len($variable)`.
#[inline(always)]
pub fn try_length<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    to: Register,
    variable: Register,
) -> bool {
    if !frame.context.globals.bars_shortcuts
        && let Some(length) = frame.lookup(variable).and_then(Value::length)
    {
        frame.set(to, length.into());
        return true;
    }
    false
}

/// `get($variable, KEY, DEFAULT)`, where the map has an integer for that key.
#[inline(always)]
pub fn try_get<const FAST: bool>(
    frame: &mut CallFrame<FAST>,
    to: Register,
    variable: Register,
    key: Register,
) -> bool {
    if !frame.context.globals.bars_shortcuts
        && let Some(Value::Map(map)) = frame.lookup(variable)
        && let Some(&Value::Int(found)) = map.get(frame.get(key))
    {
        frame.release(key);
        frame.set(to, Value::Int(found));
        return true;
    }
    false
}
