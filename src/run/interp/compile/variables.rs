//! Finds the variables that code mentions. They get their registers before any temporary does.

use crate::base::diagnostic::Span;
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Expr, ExprKind, Statement};

/// Visits each variable that a statement sets or reads, also in its blocks.
pub fn in_statement(statement: &Statement, visit: &mut impl FnMut(Name)) {
    match statement.unwrapped() {
        Statement::Let(setting) => visit(setting.place.variable),
        Statement::Unset(place) => visit(place.variable),
        Statement::Unpack(names, _) => names.iter().for_each(|&name| visit(name)),
        Statement::For { key, variable, .. } => {
            key.iter().chain([variable]).for_each(|&name| visit(name))
        }
        Statement::Try(attempt) => attempt.catch.iter().for_each(|catch| visit(catch.variable)),
        _ => {}
    }
    statement.for_each_expr(&mut |expr| in_expression(expr, visit));
    for located in statement.blocks().into_iter().flatten() {
        in_statement(&located.statement, visit);
    }
}

pub fn in_expression(expr: &Expr, visit: &mut impl FnMut(Name)) {
    expr.walk(&mut |expr| {
        if let ExprKind::Variable(name) = expr.kind {
            visit(name);
        }
    });
}

/// The variables that `expr` reads, other than the parameters of the functions in it.
pub fn free_variables(expr: &Expr) -> Vec<Name> {
    free_uses(expr).into_iter().map(|(name, _)| name).collect()
}

/// The same, each with its place.
pub fn free_uses(expr: &Expr) -> Vec<(Name, Span)> {
    let (mut free, mut scopes) = (Vec::new(), Vec::<(Span, &[Name])>::new());
    expr.walk(&mut |inner| {
        let is_bound = |name| {
            let is_around =
                |scope: &Span| (scope.start()..scope.end()).contains(&inner.span.start());
            scopes.iter().rev().any(|(scope, params)| is_around(scope) && params.contains(name))
        };
        match &inner.kind {
            ExprKind::Function(function) => scopes.push((inner.span, &function.0)),
            ExprKind::Variable(name) if !is_bound(name) => free.push((*name, inner.span)),
            _ => {}
        }
    });
    free
}
