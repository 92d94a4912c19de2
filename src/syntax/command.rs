//! The typed AST of commands.

use std::rc::Rc;

use super::ast::Expr;
use super::catalog::OptionSpec;
use super::{Diagnostic, Name, SourceFile, Span};

/// A command or a `def`, called as a statement or in an expression.
#[derive(Debug)]
pub struct Call {
    pub name: Name,
    /// Where the name stands.
    pub span: Span,
    pub target: Target,
    pub options: Options,
    /// Whether a `def` of this name takes the built-in's place. In a save it does not.
    pub can_be_shadowed: bool,
}

#[derive(Debug)]
pub enum Target {
    Builtin(Command),
    /// Only a `def` can answer this call. If there is a built-in of that name,
    /// `misfit` says why the call does not suit it.
    Defined {
        arguments: Vec<Expr>,
        misfit: Option<Diagnostic>,
        /// The likely cause, should the arguments not fit.
        advice: Option<&'static str>,
    },
}

#[derive(Debug)]
pub enum Command {
    Start(StartCommand),
    Same(SameCommand),
    Players(PlayerCommand),
    /// Draws a game of either kind.
    Display,
    Session(SessionCommand),
    Steps(StepCommand),
    Script(ScriptCommand),
    Helper(Helper),
    Solver(SolverCommand),
    Teach(TeachCommand),
    Learn {
        lesson: Option<FileName>,
    },
}

/// Commands that put a new game in the session.
#[derive(Debug)]
pub enum StartCommand {
    Size { rows: Expr, cols: Expr },
    Deal { size: Option<(Expr, Expr)> },
    Import { source: FileName },
    Board { size: Expr },
}

#[derive(Debug)]
pub enum SolverCommand {
    Hint,
    Solve,
}

#[derive(Debug)]
pub enum SameCommand {
    Touch { row: Expr, col: Expr },
    Piece { row: Expr, col: Expr },
    Neighbors { row: Expr, col: Expr },
    Score,
    Left,
    Over,
    Groups,
}

#[derive(Debug)]
pub enum PlayerCommand {
    Insert { id: Expr, x: Expr, y: Expr },
    Remove { id: Expr },
    Find { id: Expr },
    MoveTo { id: Expr, x: Expr, y: Expr },
    Player { id: Expr },
    At { x: Expr, y: Expr },
    PrintById,
    PrintByCoordinate,
}

#[derive(Debug)]
pub enum SessionCommand {
    New { name: Expr },
    Use { name: Expr },
    Fork { name: Expr },
    Drop { name: Expr },
    Restore { name: Option<Expr> },
    Resume { number: Option<Expr> },
    Sessions,
    Status,
}

#[derive(Debug)]
pub enum StepCommand {
    Undo { count: Option<Expr> },
    Redo { count: Option<Expr> },
    Restart,
    History,
    Save { file: FileName },
}

#[derive(Debug)]
pub enum ScriptCommand {
    Source { file: FileName },
    Exit,
    Quit { status: Option<Expr> },
    Help { topic: Option<Expr> },
}

#[derive(Debug)]
pub enum Helper {
    Echo { words: Vec<Expr> },
    Len { value: Expr },
    Abs { number: Expr },
    Int { value: Expr },
    Min { values: Vec<Expr> },
    Max { values: Vec<Expr> },
    Random { low: Expr, high: Expr },
    Seed { seed: Expr },
}

#[derive(Debug)]
pub enum TeachCommand {
    Links,
    Tree { order: Option<Expr> },
    Explain,
    Export { file: FileName },
}

/// A path, which is relative to the file that names it.
#[derive(Debug)]
pub struct FileName {
    pub path: Expr,
    pub named_in: Rc<SourceFile>,
}

#[derive(Debug, Default)]
pub struct Options(pub Vec<GivenOption>);

#[derive(Debug)]
pub struct GivenOption {
    pub name: String,
    pub span: Span,
    pub value: Option<Expr>,
}

impl Options {
    pub fn has(&self, option: &OptionSpec) -> bool {
        self.0.iter().any(|given| given.name == option.name)
    }

    pub fn value(&self, option: &OptionSpec) -> Option<&Expr> {
        self.0.iter().find(|given| given.name == option.name)?.value.as_ref()
    }
}

impl Call {
    pub fn advice(&self) -> Option<&'static str> {
        match self.target {
            Target::Builtin(_) => None,
            Target::Defined { advice, .. } => advice,
        }
    }

    /// The arguments as they were written, which is what a `def` of this name receives.
    pub fn arguments(&self) -> Vec<&Expr> {
        match &self.target {
            Target::Builtin(command) => command.arguments(),
            Target::Defined { arguments, .. } => arguments.iter().collect(),
        }
    }
}

impl Command {
    fn arguments(&self) -> Vec<&Expr> {
        use {PlayerCommand as P, SameCommand as G, SessionCommand as S, StepCommand as T};
        match self {
            Command::Start(command) => match command {
                StartCommand::Size { rows, cols } => vec![rows, cols],
                StartCommand::Deal { size } => {
                    size.iter().flat_map(|(rows, cols)| [rows, cols]).collect()
                }
                StartCommand::Import { source } => vec![&source.path],
                StartCommand::Board { size } => vec![size],
            },
            Command::Same(command) => match command {
                G::Touch { row, col } | G::Piece { row, col } | G::Neighbors { row, col } => {
                    vec![row, col]
                }
                G::Score | G::Left | G::Over | G::Groups => Vec::new(),
            },
            Command::Players(command) => match command {
                P::Insert { id, x, y } | P::MoveTo { id, x, y } => vec![id, x, y],
                P::Remove { id } | P::Find { id } | P::Player { id } => vec![id],
                P::At { x, y } => vec![x, y],
                P::PrintById | P::PrintByCoordinate => Vec::new(),
            },
            Command::Display
            | Command::Solver(_)
            | Command::Teach(TeachCommand::Links | TeachCommand::Explain) => Vec::new(),
            Command::Teach(TeachCommand::Tree { order }) => order.iter().collect(),
            Command::Teach(TeachCommand::Export { file }) => vec![&file.path],
            Command::Learn { lesson } => lesson.iter().map(|file| &file.path).collect(),
            Command::Session(command) => match command {
                S::New { name } | S::Use { name } | S::Fork { name } | S::Drop { name } => {
                    vec![name]
                }
                S::Restore { name: only } | S::Resume { number: only } => only.iter().collect(),
                S::Sessions | S::Status => Vec::new(),
            },
            Command::Steps(command) => match command {
                T::Undo { count } | T::Redo { count } => count.iter().collect(),
                T::Save { file } => vec![&file.path],
                T::Restart | T::History => Vec::new(),
            },
            Command::Script(command) => match command {
                ScriptCommand::Source { file } => vec![&file.path],
                ScriptCommand::Quit { status: only } | ScriptCommand::Help { topic: only } => {
                    only.iter().collect()
                }
                ScriptCommand::Exit => Vec::new(),
            },
            Command::Helper(helper) => match helper {
                Helper::Echo { words: all }
                | Helper::Min { values: all }
                | Helper::Max { values: all } => all.iter().collect(),
                Helper::Len { value } | Helper::Int { value } => vec![value],
                Helper::Abs { number } | Helper::Seed { seed: number } => vec![number],
                Helper::Random { low, high } => vec![low, high],
            },
        }
    }
}
