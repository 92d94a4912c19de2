//! Lowers the AST to register code, in one pass.

mod access;
mod builder;
mod call;
mod condition;
mod expression;
mod setting;
mod statement;

use std::rc::Rc;

use super::code::{Def, Function, Op, Register};
use super::{Code, Globals};
use crate::diagnostic::{Diagnostic, KeptLine, Span};
use crate::memory;
use crate::syntax::Name;
use crate::syntax::ast::{self, Expr, ExprKind, Located, Statement};
use crate::value::Value;
use crate::view::Usage;
use builder::Builder;
use statement::Enclosure;

/// An instruction and its site, in tables that double as they grow.
const OP_BYTES: usize = 200;

struct Compiler<'a> {
    code: Builder,
    globals: &'a Globals,
    unit: Unit,
    /// What a `break`, `continue` or `return` would have to leave, the innermost last.
    enclosures: Vec<Enclosure>,
    /// Whether the statements in blocks are a lecture's: announced, and then run as if typed.
    is_stepped: bool,
    block_depth: usize,
}

/// What is being compiled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unit {
    TopLevel,
    Def(Name),
    Function,
}

/// A top-level statement. The code holds for `globals` as they are now, so it has to run next.
pub fn statement(
    located: &Located,
    usage: Usage,
    is_stepped: bool,
    globals: &Globals,
) -> Result<Code, Diagnostic> {
    memory::claim(OP_BYTES * count_ops(&located.statement))?;
    let mut compiler = Compiler::new(&located.line, Unit::TopLevel, globals);
    compiler.is_stepped = is_stepped;
    compiler.declare_variables(&located.statement);
    compiler.statement(&located.statement, usage);
    Ok(compiler.finish())
}

/// An expression on `line`, at the top level. The code returns its value.
pub fn expression(expr: &Expr, line: &KeptLine, globals: &Globals) -> Code {
    let mut compiler = Compiler::new(line, Unit::TopLevel, globals);
    compiler.declare_variables_in(expr);
    let value = compiler.temporary_for(expr);
    compiler.code.emit(Op::Return { value });
    compiler.finish()
}

/// `assert condition`, at the top level.
pub fn assertion(condition: &Expr, line: &KeptLine, globals: &Globals) -> Code {
    let mut compiler = Compiler::new(line, Unit::TopLevel, globals);
    compiler.declare_variables_in(condition);
    compiler.assert(condition, None);
    compiler.finish()
}

fn def(def: &ast::Def, globals: &Globals) -> Def {
    let mut compiler = Compiler::new(&def.line, Unit::Def(def.name), globals);
    def.params.iter().for_each(|&param| compiler.code.declare(param, true));
    def.body.iter().for_each(|located| compiler.declare_variables(&located.statement));
    compiler.block(&def.body);
    let code = Rc::new(compiler.finish());
    Def {
        name: def.name,
        span: def.span,
        line: def.line.clone(),
        params: def.params.clone(),
        text: def.text.clone(),
        code,
    }
}

impl<'a> Compiler<'a> {
    fn new(line: &KeptLine, unit: Unit, globals: &'a Globals) -> Self {
        Compiler {
            code: Builder::new(line.clone()),
            globals,
            unit,
            enclosures: Vec::new(),
            is_stepped: false,
            block_depth: 0,
        }
    }

    /// `|PARAMS| BODY`. What it mentions besides its parameters is captured.
    fn function(&mut self, params: &[Name], body: &Expr, span: Span, to: Register) {
        let mut inner = Compiler::new(&self.code.line, Unit::Function, self.globals);
        params.iter().for_each(|&param| inner.code.declare(param, true));
        for name in free_variables(body) {
            inner.code.declare(name, self.code.is_set(self.code.variable(name)));
        }
        // The parameters of the functions inside it have registers too, which stay unset.
        let captured = inner.code.next_free() as usize;
        inner.declare_variables_in(body);
        let value = inner.operand(body);
        inner.code.emit(Op::Return { value });
        let code = Rc::new(inner.finish());
        let captures = code.variables[params.len()..captured]
            .iter()
            .map(|&name| self.code.variable(name))
            .collect();
        let text = span
            .of(&self.code.line.text)
            .split('\n')
            .map(str::trim)
            .collect::<Vec<_>>()
            .join(" ")
            .into();
        let function = self.code.function(Function { code, params: params.len(), captures, text });
        self.code.emit_at(span, Op::Function { to, function });
    }

    /// Variables get their registers before any temporary does.
    fn declare_variables(&mut self, statement: &Statement) {
        match statement.unwrapped() {
            Statement::Let(setting) => self.declare(setting.place.variable),
            Statement::Unset(place, _) => self.declare(place.variable),
            Statement::Unpack(names, _) => names.iter().for_each(|&name| self.declare(name)),
            Statement::For { key, variable, .. } => {
                key.iter().chain([variable]).for_each(|&name| self.declare(name))
            }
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
        let is_set = self.unit == Unit::TopLevel && self.globals.get(name, &[]).is_some();
        self.code.declare(name, is_set);
    }

    fn finish(mut self) -> Code {
        let value = self.code.temporary();
        self.code.emit_constant(value, Value::Nothing);
        self.code.emit(Op::Return { value });
        self.code.finish()
    }
}

/// The variables that `expr` reads, other than the parameters of the functions in it.
fn free_variables(expr: &Expr) -> Vec<Name> {
    let (mut free, mut scopes) = (Vec::new(), Vec::<(Span, &[Name])>::new());
    expr.walk(&mut |inner| {
        let is_bound = |name| {
            let is_around =
                |scope: &Span| (scope.start()..scope.end()).contains(&inner.span.start());
            scopes.iter().rev().any(|(scope, params)| is_around(scope) && params.contains(name))
        };
        match &inner.kind {
            ExprKind::Function(function) => scopes.push((inner.span, &function.0)),
            ExprKind::Variable(name) if !is_bound(name) => free.push(*name),
            _ => {}
        }
    });
    free
}

/// About how many instructions the blocks of a statement take. A line has claimed its own.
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
