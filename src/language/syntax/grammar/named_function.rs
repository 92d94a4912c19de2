//! The name of a def or a built-in as a value: `twice` is short for `|x| twice($x)`.

use std::rc::Rc;

use super::binding::{RawCall, bind};
use super::scanner::Scanner;
use super::tokens::name;
use crate::base::diagnostic::Span;
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Expr, ExprKind};
use crate::language::syntax::catalog;

/// The function, if `word` names a def that has been read.
pub fn of_def(scanner: &Scanner, word: &str, span: Span) -> Option<Expr> {
    let name = scanner.names.find(word)?;
    Some(function(scanner, name, scanner.names.params_of_def(name)?, span))
}

/// The function that the word at the start of `input` names, if the next argument of `raw` may be one.
/// Elsewhere a built-in's name is more likely a variable that lacks its `$`.
pub fn as_argument<'a>(
    scanner: &Scanner<'a>,
    input: &'a str,
    raw: &RawCall,
) -> Option<(&'a str, Expr)> {
    let (rest, word) = name(input).ok()?;
    if ["true", "false", "nothing", "size"].contains(&word) || catalog::KEYWORDS.contains(&word) {
        return None;
    }
    let span = scanner.span(input, rest);
    if raw.awaits_function() {
        return Some((rest, function(scanner, scanner.names.intern(word), 1, span)));
    }
    let name =
        scanner.names.find(word).filter(|&name| scanner.names.params_of_def(name).is_none())?;
    let spec = scanner.names.builtin(name)?;
    let may_be_key = raw.spec.is_some_and(|outer| matches!(outer.name, "min" | "max"))
        && raw.arguments.len() == 1;
    let params = if spec.accepts(1) { 1 } else { spec.params.len() };
    (params > 0 && (may_be_key || raw.spec.is_none()))
        .then(|| (rest, function(scanner, name, params, span)))
}

fn function(scanner: &Scanner, name: Name, count: usize, span: Span) -> Expr {
    // No script can spell these names, so they hide none of its own.
    let params: Vec<Name> =
        (1..=count).map(|number| scanner.names.intern(&number.to_string())).collect();
    let mut raw = RawCall::new(name, span, scanner.names.builtin(name));
    raw.arguments
        .extend(params.iter().map(|&param| Expr { kind: ExprKind::Variable(param), span }));
    let call = Expr { kind: ExprKind::Call(Rc::new(bind(scanner, raw, ""))), span };
    Expr { kind: ExprKind::Function(Box::new((params, call))), span }
}
