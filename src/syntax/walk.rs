//! Finding the calls on a line, for `--check`.

use super::ast::{Accessor, Expr, ExprKind, GoalTest, Part, Sequence, Statement};
use super::command::{Call, Options};

impl Statement {
    /// Adds the calls on this statement's own line. A block's body is not looked into.
    pub fn collect_calls<'a>(&'a self, calls: &mut Vec<&'a Call>) {
        let expressions: Vec<&Expr> = match self {
            Statement::Call(call) => return call.collect_calls(calls),
            Statement::Time(inner) | Statement::Quiet(inner) => return inner.collect_calls(calls),
            Statement::Size(size) => {
                [&size.rows, &size.cols].into_iter().chain(size.options.values()).collect()
            }
            Statement::Show(expr) | Statement::While { condition: expr, .. } => vec![expr],
            Statement::Let(assignment) => {
                assignment.indices.iter().chain([&assignment.value]).collect()
            }
            Statement::If(branches) => {
                branches.iter().filter_map(|branch| branch.condition.as_ref()).collect()
            }
            Statement::For { values, .. } => match &**values {
                Sequence::List(list) => vec![list],
                Sequence::Range { first, end, .. } => vec![first, end],
            },
            Statement::Return(result) => result.iter().collect(),
            Statement::Assert { condition, message } => {
                [condition].into_iter().chain(message).collect()
            }
            Statement::Goal(goal) => match &goal.test {
                GoalTest::Holds(condition) => vec![&goal.text, condition, &goal.answer],
                GoalTest::Ran(_) => vec![&goal.text, &goal.answer],
            },
            Statement::Break | Statement::Continue | Statement::Def(_) | Statement::Undef(_) => {
                Vec::new()
            }
        };
        expressions.into_iter().for_each(|expr| expr.collect_calls(calls));
    }
}

impl Expr {
    pub fn collect_calls<'a>(&'a self, calls: &mut Vec<&'a Call>) {
        use ExprKind::*;
        let operands: Vec<&Expr> = match &self.kind {
            Call(call) => return call.collect_calls(calls),
            Int(_) | Decimal(_) | Bool(_) | Text(_) | Spelled(..) | Variable(_) => Vec::new(),
            Negate(operand) | Not(operand) => vec![operand],
            List(all) | And(all) | Or(all) => all.iter().collect(),
            Compare(parts) => vec![&parts.0, &parts.2],
            Arithmetic(chain) => {
                [&chain.0].into_iter().chain(chain.1.iter().map(|(_, operand)| operand)).collect()
            }
            Access(access) => {
                [&access.0].into_iter().chain(access.1.iter().filter_map(index_of)).collect()
            }
            Template(parts) => parts.iter().filter_map(value_of).collect(),
        };
        operands.into_iter().for_each(|operand| operand.collect_calls(calls));
    }
}

impl Call {
    fn collect_calls<'a>(&'a self, calls: &mut Vec<&'a Call>) {
        calls.push(self);
        for argument in self.arguments().into_iter().chain(self.options.values()) {
            argument.collect_calls(calls);
        }
    }
}

impl Options {
    pub fn values(&self) -> impl Iterator<Item = &Expr> {
        self.0.iter().filter_map(|option| option.value.as_ref())
    }
}

fn index_of(accessor: &Accessor) -> Option<&Expr> {
    match accessor {
        Accessor::Index(index) => Some(index),
        Accessor::Field(..) => None,
    }
}

fn value_of(part: &Part) -> Option<&Expr> {
    match part {
        Part::Value(expr) => Some(expr),
        Part::Text(_) | Part::Variable(..) => None,
    }
}
