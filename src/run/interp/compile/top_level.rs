//! Compiles what runs at the top level.
//!
//! The code relies on which variables and defs `globals` has now, so it has to run next.

use super::builder::Builder;
use super::expression_compiler::{ExpressionCompiler, Unit};
use super::statement_compiler::StatementCompiler;
use super::variables;
use crate::base::diagnostic::{Diagnostic, KeptLine};
use crate::base::memory;
use crate::language::syntax::Name;
use crate::language::syntax::ast::{Expr, Located, Statement};
use crate::run::interp::code::{Code, Op};
use crate::run::interp::globals::Globals;
use crate::run::view::Usage;

/// An instruction and its site, in tables that double as they grow.
const OP_BYTES: usize = 200;

pub fn statement(
    located: &Located,
    usage: Usage,
    is_stepped: bool,
    globals: &Globals,
) -> Result<Code, Diagnostic> {
    memory::claim(OP_BYTES * count_ops(&located.statement))?;
    let mut code = Builder::new(located.line.clone());
    variables::in_statement(&located.statement, &mut |name| declare(&mut code, name, globals));
    code.begin_statement();
    let mut compiler = StatementCompiler::new(&mut code, globals, Unit::TopLevel, is_stepped);
    compiler.statement(&located.statement, usage);
    Ok(code.finish())
}

/// Code that returns the value of an expression, which stands on `line`.
pub fn expression(expr: &Expr, line: &KeptLine, globals: &Globals) -> Code {
    let mut code = Builder::new(line.clone());
    variables::in_expression(expr, &mut |name| declare(&mut code, name, globals));
    let value = ExpressionCompiler::new(&mut code, globals, Unit::TopLevel).temporary_for(expr);
    code.emit(Op::Return { value });
    code.finish()
}

/// Code for `assert condition`.
pub fn assertion(condition: &Expr, line: &KeptLine, globals: &Globals) -> Code {
    let mut code = Builder::new(line.clone());
    variables::in_expression(condition, &mut |name| declare(&mut code, name, globals));
    StatementCompiler::new(&mut code, globals, Unit::TopLevel, false).assert(condition, None);
    code.finish()
}

fn declare(code: &mut Builder, name: Name, globals: &Globals) {
    code.declare(name, globals.get(name, &[]).is_some());
}

/// About how many instructions the blocks of a statement take. The console checks for a single line.
fn count_ops(statement: &Statement) -> usize {
    let blocks = match statement.unwrapped() {
        Statement::Def(def) => vec![&def.body],
        other => other.blocks(),
    };
    let mut count = 0;
    for Located { statement, .. } in blocks.into_iter().flatten() {
        count += 2 + count_ops(statement);
        statement.for_each_expr(&mut |expr| expr.walk(&mut |_| count += 1));
    }
    count
}
