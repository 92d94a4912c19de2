//! The abstract syntax tree: statements and expressions. Commands are in `command`.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::rc::Rc;

use super::command::Call;
use super::{Diagnostic, KeptLine, Name, Span};

#[derive(Debug)]
pub enum Statement {
    Call(Call),
    Size(Box<Size>),
    /// An expression alone, whose value the prompt prints.
    Show(Expr),
    Let(Box<Assignment>),
    If(Vec<Branch>),
    While {
        condition: Expr,
        body: Block,
    },
    For {
        variable: Variable,
        values: Box<Sequence>,
        body: Block,
    },
    Break,
    Continue,
    Def(Rc<Function>),
    Undef(Name),
    Return(Option<Expr>),
    Assert {
        condition: Expr,
        message: Option<Expr>,
    },
    Time(Box<Statement>),
    Quiet(Box<Statement>),
    Goal(Rc<Goal>),
}

impl Statement {
    /// This statement without any `time` or `quiet` in front of it.
    pub fn unwrapped(&self) -> &Statement {
        match self {
            Statement::Time(inner) | Statement::Quiet(inner) => inner.unwrapped(),
            other => other,
        }
    }

    pub fn unwrapped_mut(&mut self) -> &mut Statement {
        match self {
            Statement::Time(inner) | Statement::Quiet(inner) => inner.unwrapped_mut(),
            other => other,
        }
    }
}

pub type Block = Vec<Located>;

/// A statement with the line on which it starts.
#[derive(Debug)]
pub struct Located {
    pub statement: Statement,
    pub line: KeptLine,
}

#[derive(Debug)]
pub struct Size {
    pub rows: Expr,
    pub cols: Expr,
    pub options: super::command::Options,
    /// The rows, inside a block. At the top level they are still to be read.
    pub row_lines: Option<Vec<KeptLine>>,
}

/// `let NAME[INDEX]... = VALUE`, or with `+=`.
#[derive(Debug)]
pub struct Assignment {
    pub variable: Variable,
    pub span: Span,
    pub indices: Vec<Expr>,
    pub adds: bool,
    pub value: Expr,
}

/// An `if`, an `elif`, or, without a condition, the `else`.
#[derive(Debug)]
pub struct Branch {
    pub condition: Option<Expr>,
    pub line: KeptLine,
    pub body: Block,
}

/// What a `for` runs through.
#[derive(Debug)]
pub enum Sequence {
    List(Expr),
    Range { first: Expr, end: Expr, includes_end: bool },
}

#[derive(Debug)]
pub struct Function {
    pub name: Name,
    pub span: Span,
    pub line: KeptLine,
    pub params: Vec<Name>,
    /// Variables in a frame. The parameters come first.
    pub slots: usize,
    pub body: Block,
}

#[derive(Debug)]
pub struct Goal {
    pub text: Expr,
    pub test: GoalTest,
    pub answer: Expr,
}

#[derive(Debug)]
pub enum GoalTest {
    Holds(Expr),
    Ran(&'static str),
}

#[derive(Clone, Copy, Debug)]
pub struct Variable {
    pub name: Name,
    /// Its slot in the frame, inside a `def`.
    pub slot: Option<u32>,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

/// Chains of operators are flat, so that a long one needs no deep recursion.
#[derive(Debug)]
pub enum ExprKind {
    Int(i64),
    Decimal(f64),
    Bool(bool),
    Text(Rc<String>),
    /// A literal such as `007` where a name is expected, with the way it was written.
    Spelled(Box<Expr>, Rc<String>),
    Template(Box<[Part]>),
    Variable(Variable),
    List(Box<[Expr]>),
    Call(Box<Call>),
    Access(Box<(Expr, Vec<Accessor>)>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Arithmetic(Box<(Expr, Vec<(Operator, Expr)>)>),
    Compare(Box<(Expr, Comparison, Expr)>),
    And(Box<[Expr]>),
    Or(Box<[Expr]>),
}

/// A stretch of a `"..."` string.
#[derive(Debug)]
pub enum Part {
    Text(String),
    /// `$name`, which takes no field and no index. If what follows looks like an index, it comes
    /// with a warning, which is given the first time that the value could have been indexed.
    Variable(Expr, RefCell<Option<Diagnostic>>),
    /// `$(EXPR)`.
    Value(Expr),
}

#[derive(Debug)]
pub enum Accessor {
    Field(String, Span),
    Index(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Comparison {
    #[inline]
    pub fn holds_for(self, ordering: Ordering) -> bool {
        match self {
            Comparison::Equal => ordering.is_eq(),
            Comparison::NotEqual => ordering.is_ne(),
            Comparison::Less => ordering.is_lt(),
            Comparison::LessOrEqual => ordering.is_le(),
            Comparison::Greater => ordering.is_gt(),
            Comparison::GreaterOrEqual => ordering.is_ge(),
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Comparison::Equal => "==",
            Comparison::NotEqual => "!=",
            Comparison::Less => "<",
            Comparison::LessOrEqual => "<=",
            Comparison::Greater => ">",
            Comparison::GreaterOrEqual => ">=",
        }
    }
}
