//! The abstract syntax tree: statements and expressions. Commands are in `command`.

use std::cell::RefCell;
use std::rc::Rc;

use super::command::{Command, SizeArgs};
use super::name::Name;
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine, Span};
use crate::games::same::Grid;
use crate::language::value::{Arguments, Comparison, Operator, Value, Written};

#[derive(Debug)]
pub enum Statement {
    Call(Rc<Call>),
    Size(Rc<Size>),
    /// An expression alone, whose value the prompt prints.
    Show(Expr),
    Let(Box<Setting>),
    /// `let a, b = LIST`.
    Unpack(Vec<Name>, Expr),
    Unset(Box<Place>),
    If(Vec<Branch>),
    While {
        condition: Expr,
        body: Block,
    },
    For {
        /// For the index or the key, if there are two names.
        key: Option<Name>,
        variable: Name,
        values: Box<Sequence>,
        body: Block,
    },
    Try(Box<Try>),
    Break,
    Continue,
    Def(Box<Def>),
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

    pub fn is_quiet(&self) -> bool {
        matches!(self, Statement::Quiet(_))
            || matches!(self, Statement::Time(inner) if inner.is_quiet())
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

/// `size`, with its rows.
#[derive(Debug)]
pub struct Size {
    pub args: SizeArgs,
    pub operands: Operands,
    pub rows: Rows,
}

#[derive(Debug)]
pub enum Rows {
    /// At the top level the rows are read as they come.
    Read(Grid),
    /// In a block the size may differ from run to run, so they are read each time.
    Kept(Vec<KeptLine>),
}

/// `let PLACE = VALUE`, or with an operator as in `+=`.
#[derive(Debug)]
pub struct Setting {
    pub place: Place,
    pub operator: Option<Operator>,
    pub value: Expr,
}

/// A variable, or a part of one. `.row` is the same index as `["row"]`.
#[derive(Debug)]
pub struct Place {
    pub variable: Name,
    pub span: Span,
    pub indices: Vec<Expr>,
}

/// An `if`, an `elif`, or, without a condition, the `else`.
#[derive(Debug)]
pub struct Branch {
    pub condition: Option<Expr>,
    pub line: KeptLine,
    pub body: Block,
}

/// `try` ... `catch NAME` ... `end`.
#[derive(Debug)]
pub struct Try {
    /// The most loop rounds and calls that the body may take.
    pub limit: Option<Expr>,
    pub body: Block,
    /// It is missing only while the body is still being read.
    pub catch: Option<Catch>,
}

#[derive(Debug)]
pub struct Catch {
    pub variable: Name,
    pub body: Block,
}

/// What a `for` runs through.
#[derive(Debug)]
pub enum Sequence {
    /// A list, a map or a string.
    Items(Expr),
    Range {
        first: Expr,
        end: Expr,
        includes_end: bool,
    },
}

#[derive(Debug)]
pub struct Def {
    pub name: Name,
    pub span: Span,
    pub line: KeptLine,
    pub params: Vec<Name>,
    /// All its lines, for `help`.
    pub text: String,
    pub body: Block,
}

#[derive(Debug)]
pub struct Goal {
    pub line: KeptLine,
    pub text: Expr,
    pub test: GoalTest,
    pub answer: Expr,
    pub hints: Option<Expr>,
    /// Conditions that tell of a mistake, each with what to say to it.
    pub replies: Vec<(Expr, Expr)>,
    /// What the statement that meets it has to contain.
    pub using: Option<Expr>,
    /// The def that the learner has to write. The condition then tries that def out.
    pub def: Option<Name>,
}

#[derive(Debug)]
pub enum GoalTest {
    Holds(Expr),
    Ran(&'static str),
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

impl Expr {
    pub fn literal(&self) -> Option<&Value> {
        match &self.kind {
            ExprKind::Literal(value) => Some(value),
            _ => None,
        }
    }

    /// Whether this is `$f(...)`, which may stand alone as a statement.
    pub fn is_call_of_value(&self) -> bool {
        matches!(&self.kind, ExprKind::Access(access) if matches!(access.1.last(), Some(Accessor::Call(..))))
    }

    /// The error for this expression alone on a line of a script.
    pub fn not_a_statement(&self) -> Diagnostic {
        Cause::Syntax
            .error("expected a command, found an expression, which only the prompt prints")
            .help("print it with `echo (EXPR)`, or keep it with `let NAME = EXPR`")
            .at(self.span)
    }
}

/// Chains of operators are flat, so that a long one needs no deep recursion.
#[derive(Debug)]
pub enum ExprKind {
    Literal(Value),
    Template(Box<[Part]>),
    Variable(Name),
    List(Box<[Expr]>),
    Map(Box<[(Expr, Expr)]>),
    Function(Box<(Vec<Name>, Expr)>),
    Call(Rc<Call>),
    Access(Box<(Expr, Vec<Accessor>)>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Arithmetic(Box<(Expr, Vec<(Operator, Expr)>)>),
    Compare(Box<(Expr, Comparison, Expr)>),
    /// `ITEM in WHOLE`.
    In(Box<(Expr, Expr)>),
    /// `if A then B else C`.
    Conditional(Box<[Expr; 3]>),
    And(Box<[Expr]>),
    Or(Box<[Expr]>),
}

/// A stretch of a `"..."` string.
#[derive(Debug)]
pub enum Part {
    Text(String),
    /// `$name`, which takes no field and no index. If what follows looks like an index, it comes
    /// with a warning, which is given the first time that the value could have been indexed.
    Variable(Expr, Rc<RefCell<Option<Diagnostic>>>),
    /// `$(EXPR)`.
    Value(Expr),
}

#[derive(Debug)]
pub enum Accessor {
    Field(String, Span),
    Index(Expr),
    Slice {
        first: Option<Expr>,
        end: Option<Expr>,
        includes_end: bool,
        span: Span,
    },
    /// Calls a function that is a value.
    Call(Vec<Expr>, Span),
}

/// A command or a `def`, called as a statement or in an expression.
#[derive(Debug)]
pub struct Call {
    pub name: Name,
    /// Where the name stands.
    pub span: Span,
    pub target: Target,
    pub operands: Operands,
    /// Where the first option stands. A `def` takes none.
    pub first_option: Option<Span>,
    /// Whether a `def` of this name takes the built-in's place. In a save it does not.
    pub can_be_shadowed: bool,
}

/// A call's arguments, and then the values of its options, in the order of their evaluation.
#[derive(Debug, Default)]
pub struct Operands {
    pub exprs: Vec<Expr>,
    pub written: Vec<Written>,
}

impl Operands {
    pub fn with_values<'a>(&'a self, values: &'a [Value]) -> Arguments<'a> {
        Arguments { values, written: &self.written }
    }
}

#[derive(Debug)]
pub enum Target {
    Builtin(Command),
    /// Only a `def` can answer this call. If there is a built-in of that name,
    /// `misfit` says why the call does not suit it.
    Defined {
        misfit: Option<Diagnostic>,
        /// The likely cause, should the arguments not fit.
        advice: Option<&'static str>,
    },
}

impl Call {
    /// Whether a `def` of its name could answer it.
    pub fn suits_a_def(&self) -> bool {
        self.can_be_shadowed && self.first_option.is_none()
    }

    pub fn command(&self) -> Option<&Command> {
        match &self.target {
            Target::Builtin(command) => Some(command),
            Target::Defined { .. } => None,
        }
    }

    pub fn advice(&self) -> Option<&'static str> {
        match self.target {
            Target::Builtin(_) => None,
            Target::Defined { advice, .. } => advice,
        }
    }
}
