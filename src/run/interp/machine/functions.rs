//! Making a function, and the errors of calls that do not fit what they call.

use std::rc::Rc;

use super::call_frame::CallFrame;
use super::suspension::Executed;
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, counted, excerpt};
use crate::language::syntax::ast::Call;
use crate::language::value::{Closure, Value};
use crate::run::interp::code::{Def, Function, Index, Register};
use crate::run::interp::globals::Globals;

/// Makes the value of `|x| EXPR`, with a copy of each variable that it mentions.
#[inline(never)]
pub fn capture(mut frame: CallFrame, to: Register, function: Index) -> Executed {
    let Function { code, captures, text } = &frame.code.functions[function as usize];
    let copy = |&variable| frame.lookup(variable).cloned().unwrap_or_default();
    let captured = captures.iter().map(copy).collect();
    frame.set(to, Closure::value(code.clone(), code.params, captured, Rc::clone(text))?);
    Ok(())
}

/// The error for a value that is no function, or does not take `count` arguments.
#[cold]
pub fn not_callable(value: &Value, count: u16) -> Diagnostic {
    let Value::Function(closure) = value else {
        let found = value.type_name();
        return Cause::Type.error(format!("only a function can be called, and this is {found}"));
    };
    let wanted = counted(closure.params, "argument");
    Cause::Arguments
        .error(format!("this function takes {wanted}, found {count}"))
        .help(format!("it is `{}`", excerpt(&closure.text)))
}

/// The error for a call of a `def` that has options, or the wrong number of arguments.
#[cold]
pub fn wrong_arguments(def: &Def, call: &Call, globals: &Globals) -> Diagnostic {
    let name = globals.names.spelling(call.name);
    if let Some(span) = call.first_option {
        return Cause::Arguments
            .error(format!("`{name}` is a def, which takes no options"))
            .at(span);
    }
    wrong_count(call, &name, def.params.len(), &def.line)
}

/// `header` is the first line of the def, which has this many `params`.
pub fn wrong_count(call: &Call, name: &str, params: usize, header: &KeptLine) -> Diagnostic {
    let (wanted, given) = (counted(params, "argument"), call.operands.exprs.len());
    Cause::Arguments
        .error(format!("`{name}` takes {wanted}, found {given}"))
        .help(format!("it is defined as `{}`", excerpt(header.text.trim())))
        .advise(call.advice())
}
