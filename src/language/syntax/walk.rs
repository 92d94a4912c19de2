//! Visiting the parts of the AST.

use std::rc::Rc;

use super::ast::{Accessor, Block, Call, Expr, ExprKind, GoalTest, Part, Sequence, Statement};

impl Statement {
    /// Visits the outermost expressions of this statement, but none in its blocks.
    pub fn for_each_expr<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        match self.unwrapped() {
            Statement::Call(call) => call.operands.exprs.iter().for_each(visit),
            Statement::Size(size) => size.operands.exprs.iter().for_each(visit),
            Statement::Show(expr)
            | Statement::Unpack(_, expr)
            | Statement::While { condition: expr, .. } => visit(expr),
            Statement::Let(setting) => {
                setting.place.indices.iter().chain([&setting.value]).for_each(visit)
            }
            Statement::Unset(place) => place.indices.iter().for_each(visit),
            Statement::If(branches) => {
                branches.iter().filter_map(|branch| branch.condition.as_ref()).for_each(visit)
            }
            Statement::For { values, .. } => match &**values {
                Sequence::Items(list) => visit(list),
                Sequence::Range { first, end, .. } => [first, end].into_iter().for_each(visit),
            },
            Statement::Try(attempt) => attempt.limit.iter().for_each(visit),
            Statement::Return(result) => result.iter().for_each(visit),
            Statement::Assert { condition, message } => {
                [condition].into_iter().chain(message).for_each(visit)
            }
            Statement::Goal(goal) => {
                if let GoalTest::Holds(condition) = &goal.test {
                    visit(condition);
                }
                let replies = goal.replies.iter().flat_map(|(mistake, reply)| [mistake, reply]);
                let optional = goal.hints.iter().chain(&goal.using).chain(replies);
                [&goal.text, &goal.answer].into_iter().chain(optional).for_each(visit);
            }
            Statement::Break | Statement::Continue | Statement::Def(_) | Statement::Undef(_) => {}
            Statement::Time(_) | Statement::Quiet(_) => unreachable!("it was unwrapped"),
        }
    }

    /// The blocks that run as part of this statement. The body of a `def` does not.
    pub fn blocks(&self) -> Vec<&Block> {
        match self.unwrapped() {
            Statement::If(branches) => branches.iter().map(|branch| &branch.body).collect(),
            Statement::While { body, .. } | Statement::For { body, .. } => vec![body],
            Statement::Try(attempt) => {
                let handler = attempt.catch.iter().map(|catch| &catch.body);
                [&attempt.body].into_iter().chain(handler).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The calls on this statement's own line.
    pub fn calls(&self) -> Vec<&Rc<Call>> {
        let mut calls = Vec::new();
        if let Statement::Call(call) = self.unwrapped() {
            calls.push(call);
        }
        self.for_each_expr(&mut |expr| calls.extend(expr.calls()));
        calls
    }
}

impl Expr {
    /// Visits this expression, and all those inside it.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Expr)) {
        use ExprKind::*;
        visit(self);
        let mut walk = |operand: &'a Expr| operand.walk(visit);
        match &self.kind {
            Literal(_) | Variable(_) => {}
            Call(call) => call.operands.exprs.iter().for_each(walk),
            Map(entries) => entries.iter().flat_map(|(key, value)| [key, value]).for_each(walk),
            Function(function) => walk(&function.1),
            In(parts) => [&parts.0, &parts.1].into_iter().for_each(walk),
            Negate(operand) | Not(operand) => walk(operand),
            List(all) | And(all) | Or(all) => all.iter().for_each(walk),
            Conditional(parts) => parts.iter().for_each(walk),
            Compare(parts) => [&parts.0, &parts.2].into_iter().for_each(walk),
            Arithmetic(chain) => {
                walk(&chain.0);
                chain.1.iter().for_each(|(_, operand)| walk(operand));
            }
            Access(access) => {
                walk(&access.0);
                access.1.iter().flat_map(Accessor::operands).for_each(walk);
            }
            Template(parts) => parts.iter().filter_map(value_of).for_each(walk),
        }
    }

    /// Whether a `def` may run when this is evaluated.
    pub fn has_call(&self) -> bool {
        let is_call = |accessor: &Accessor| matches!(accessor, Accessor::Call(..));
        let mut found = false;
        self.walk(&mut |expr| {
            found |= match &expr.kind {
                ExprKind::Access(access) => access.1.iter().any(is_call),
                other => matches!(other, ExprKind::Call(_)),
            }
        });
        found
    }

    pub fn calls(&self) -> Vec<&Rc<Call>> {
        let mut calls = Vec::new();
        self.walk(&mut |expr| {
            if let ExprKind::Call(call) = &expr.kind {
                calls.push(call);
            }
        });
        calls
    }
}

impl Accessor {
    pub fn operands(&self) -> Vec<&Expr> {
        match self {
            Accessor::Field(..) => Vec::new(),
            Accessor::Index(index) => vec![index],
            Accessor::Slice { first, end, .. } => first.iter().chain(end).collect(),
            Accessor::Call(arguments, _) => arguments.iter().collect(),
        }
    }
}

fn value_of(part: &Part) -> Option<&Expr> {
    match part {
        Part::Value(expr) | Part::Variable(expr, _) => Some(expr),
        Part::Text(_) => None,
    }
}
