//! The open calls of a task, as a trace and the debugger show them.

use super::suspension::SavedFrame;
use crate::base::diagnostic::{Cause, Place};
use crate::language::syntax::{Name, Names};
use crate::language::value::Value;

pub struct OpenCall {
    /// The def with its arguments, as in `fib(3)`. The top level has none.
    pub title: Option<String>,
    /// What it is running.
    pub place: Place,
    /// Its own variables that are set. The top level's are not among them.
    pub locals: Vec<(Name, Value)>,
}

impl OpenCall {
    pub(super) fn of(
        frame: &SavedFrame,
        is_top_level: bool,
        stack: &[Value],
        names: &Names,
    ) -> OpenCall {
        let site = &frame.code.sites[frame.next - 1];
        let pointer =
            site.span.into_iter().fold(Cause::BadValue.error(""), |error, span| error.at(span));
        let place = pointer.locate(site.line.as_line()).places[0].clone();
        if is_top_level {
            return OpenCall { title: None, place, locals: Vec::new() };
        }
        let variables = frame.code.variables.iter().zip(&stack[frame.base..]);
        let locals = variables
            // The name of a def, used as a function, has parameters that no script can spell.
            .filter(|(name, value)| value.is_set() && names.spelling(**name).parse::<u8>().is_err())
            .map(|(&name, value)| (name, value.clone()));
        OpenCall { title: Some(title_of(frame, stack, names)), place, locals: locals.collect() }
    }
}

/// The arguments are the parameters' values as they are now, cut short.
pub(super) fn title_of(frame: &SavedFrame, stack: &[Value], names: &Names) -> String {
    const LONGEST_ARGUMENT: usize = 24;
    let shortened = |value: &Value| {
        let text = value.excerpt();
        match text.char_indices().nth(LONGEST_ARGUMENT) {
            Some((cut, _)) => format!("{}...", &text[..cut]),
            None => text,
        }
    };
    let arguments: Vec<String> =
        stack[frame.base..][..frame.code.params].iter().map(shortened).collect();
    let name = frame.code.name.map_or("<function>".into(), |name| names.spelling(name));
    format!("{name}({})", arguments.join(", "))
}
