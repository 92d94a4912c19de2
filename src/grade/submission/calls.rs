//! Tells the harness for Java or Python which of the student's methods to call for each command.
//! C++ cannot look a method up while it runs, so `cpp/calls.rs` writes the same calls as source code.
//!
//! Each argument of the harness is one of these, with spaces between its words:
//!
//! - `class NAME ADDRESS` says where a class is found.
//! - `COMMAND CALL` says what to call for a command. `board` is the constructor, and `size` a
//!   method that gives the board its size.
//!
//! A CALL is the name of a class, the name of a method or `new`, the method's place in the class's
//! description, the number of its arguments, and then those. An argument is `id`, `x`, `y`, `m`,
//! `0`, `true`, `pair`, `out`, or `object` followed by the CALL of a constructor, a count, and that
//! many CALLs of setters.

use std::ffi::OsString;

use super::arguments::{Argument, Call};
use super::binding::Binding;
use super::outline::Class;

pub fn for_harness(binding: &Binding) -> Vec<OsString> {
    let mut classes = vec![binding.class];
    let mut lines = vec![match &binding.constructor {
        Some(call) => format!("board {}", spelled(call, &mut classes)),
        None => format!("board {} new 0 0", binding.class.name),
    }];
    let setter = binding.setter.iter().map(|call| ("size", call));
    for (command, call) in setter.chain(binding.found().map(|(role, call)| (role.command, call))) {
        lines.push(format!("{command} {}", spelled(call, &mut classes)));
    }
    let places = classes.iter().map(|class| format!("class {} {}", class.name, class.address));
    places.chain(lines).map(OsString::from).collect()
}

/// Adds to `classes` each further class that the call names.
fn spelled<'a>(call: &Call<'a>, classes: &mut Vec<&'a Class>) -> String {
    let name = if call.method().name.is_empty() { "new" } else { &call.method().name };
    let mut words = format!("{} {name} {} {}", call.class.name, call.index, call.arguments.len());
    for argument in &call.arguments {
        match argument {
            Argument::Number(number) => words += &format!(" {}", number.spelled()),
            Argument::Pair => words += " pair",
            Argument::Output => words += " out",
            Argument::Object(made) => {
                classes.push(made.class);
                words += &format!(" object {} {}", spelled(made, classes), made.setters.len());
                for setter in &made.setters {
                    words += &format!(" {}", spelled(setter, classes));
                }
            }
        }
    }
    words
}
