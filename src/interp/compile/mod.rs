//! Lowers the AST to register code, in one pass.

mod builder;
mod call;
mod condition;
mod expression;
mod setting;
mod statement;

use std::rc::Rc;

use super::code::{Def, Op};
use super::{Code, Globals};
use crate::diagnostic::KeptLine;
use crate::syntax::Name;
use crate::syntax::ast::{self, Expr, ExprKind, Located, Statement};
use crate::value::Value;
use crate::view::Usage;
use builder::Builder;
use statement::Enclosure;

struct Compiler<'a> {
    code: Builder,
    globals: &'a Globals,
    /// The `def` being compiled, if this is not the top level.
    def: Option<Name>,
    /// What a `break`, `continue` or `return` would have to leave, the innermost last.
    enclosures: Vec<Enclosure>,
}

/// A top-level statement. The code holds for `globals` as they are now, so it has to run next.
pub fn statement(located: &Located, usage: Usage, globals: &Globals) -> Code {
    let mut compiler = Compiler::new(&located.line, None, globals);
    compiler.declare_variables(&located.statement);
    compiler.statement(&located.statement, usage);
    compiler.finish()
}

/// An expression on `line`, at the top level. The code returns its value.
pub fn expression(expr: &Expr, line: &KeptLine, globals: &Globals) -> Code {
    let mut compiler = Compiler::new(line, None, globals);
    compiler.declare_variables_in(expr);
    let value = compiler.temporary_for(expr);
    compiler.code.emit(Op::Return { value });
    compiler.finish()
}

/// `assert condition`, at the top level.
pub fn assertion(condition: &Expr, line: &KeptLine, globals: &Globals) -> Code {
    let mut compiler = Compiler::new(line, None, globals);
    compiler.declare_variables_in(condition);
    compiler.assert(condition, None);
    compiler.finish()
}

fn def(def: &ast::Def, globals: &Globals) -> Def {
    let mut compiler = Compiler::new(&def.line, Some(def.name), globals);
    def.params.iter().for_each(|&param| compiler.code.declare(param, true));
    def.body.iter().for_each(|located| compiler.declare_variables(&located.statement));
    compiler.block(&def.body);
    let code = Rc::new(compiler.finish());
    Def { name: def.name, span: def.span, line: def.line.clone(), params: def.params.clone(), code }
}

impl<'a> Compiler<'a> {
    fn new(line: &KeptLine, def: Option<Name>, globals: &'a Globals) -> Self {
        Compiler { code: Builder::new(line.clone()), globals, def, enclosures: Vec::new() }
    }

    /// Variables get their registers before any temporary does.
    fn declare_variables(&mut self, statement: &Statement) {
        match statement.unwrapped() {
            Statement::Let(setting) => self.declare(setting.variable),
            Statement::For { variable, .. } => self.declare(*variable),
            _ => {}
        }
        statement.for_each_expr(&mut |expr| self.declare_variables_in(expr));
        for located in statement.blocks().into_iter().flatten() {
            self.declare_variables(&located.statement);
        }
    }

    fn declare_variables_in(&mut self, expr: &Expr) {
        expr.walk(&mut |expr| {
            if let ExprKind::Variable(name) = expr.kind {
                self.declare(name);
            }
        });
    }

    fn declare(&mut self, name: Name) {
        let is_set = self.def.is_none() && self.globals.get(name, &[]).is_some();
        self.code.declare(name, is_set);
    }

    fn finish(mut self) -> Code {
        let value = self.code.temporary();
        self.code.emit_constant(value, Value::Nothing);
        self.code.emit(Op::Return { value });
        self.code.finish()
    }
}
