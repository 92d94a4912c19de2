//! The typed AST of commands.
//!
//! A call holds its expressions in a list, and its `Command` says what each of them means:
//! `at $x 0` is `At { x: Arg(0), y: Arg(1) }` with the operands `$x` and `0`.
//! So the interpreter evaluates every call alike, and a command gets only values.

use std::rc::Rc;

use crate::base::diagnostic::{KeptLine, SourceFile};
use crate::base::random::Random;
use crate::language::value::helpers::Helped;
use crate::language::value::{Arg, Arguments, Value};

#[derive(Debug)]
pub enum Command {
    Size(SizeArgs),
    Start(StartCommand),
    Same(SameCommand),
    Players(PlayerCommand),
    /// Draws a game of either kind.
    Display,
    /// Gives a game of either kind as a value.
    Position,
    /// Shows what a student's program has done.
    Compare,
    Data(DataCommand),
    Session(SessionCommand),
    Steps(StepCommand),
    Solver(SolverCommand),
    Teach(TeachCommand),
    /// With the line that it stands on, which the frame of a change quotes.
    Workbench(WorkbenchCommand, KeptLine),
    Shell(ShellCommand),
    /// With the file that it stands in, from whose folder its paths start.
    Folder(FolderCommand, Rc<SourceFile>),
    /// `edit`, with the line that it stands on, which has to be the one that was just typed.
    Edit(Option<FileName>, KeptLine),
    Script(ScriptCommand),
    /// Computes a value from its arguments alone.
    Helper(fn(Arguments) -> Helped),
    /// A helper that takes a list and a function. It also gets the list of the function's results.
    Keyed(fn(Arguments, &Value) -> Helped),
    /// A helper that draws random numbers.
    Chance(fn(Arguments, &mut Random) -> Helped),
}

#[derive(Clone, Copy, Debug)]
pub struct SizeArgs {
    pub shape: ShapeArgs,
    pub settings: SettingArgs,
}

#[derive(Clone, Copy, Debug)]
pub struct ShapeArgs {
    pub rows: Arg,
    pub cols: Arg,
}

#[derive(Clone, Copy, Debug)]
pub struct SettingArgs {
    pub colors: Option<Arg>,
    pub rules: Option<Arg>,
    pub scoring: Option<Arg>,
}

/// Commands that put a new game in the session.
#[derive(Debug)]
pub enum StartCommand {
    Deal {
        shape: Option<ShapeArgs>,
        settings: SettingArgs,
        seed: Option<Arg>,
        solvable: bool,
        again: bool,
    },
    Import(ImportArgs),
    Workbench {
        kind: Option<Arg>,
        here: bool,
        program: bool,
    },
    Board {
        size: Arg,
        origin: Option<Arg>,
    },
    Load {
        position: Arg,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum SolverCommand {
    Hint,
    Review { time: Option<Arg> },
    Solve { time: Option<Arg>, width: Option<Arg>, threads: Option<Arg>, apply: bool },
}

#[derive(Clone, Copy, Debug)]
pub enum SameCommand {
    Touch(CellArgs),
    Piece(CellArgs),
    Neighbors(CellArgs),
    Group(CellArgs),
    Score,
    Left,
    Over,
    Groups,
}

#[derive(Clone, Copy, Debug)]
pub enum CellArgs {
    Numbers {
        row: Arg,
        col: Arg,
    },
    /// Anything with a `row` and a `col`.
    Move(Arg),
}

#[derive(Debug)]
pub enum DataCommand {
    Read(ReadArgs),
    Write { file: FileName, value: Arg, force: bool },
    Table { rows: Arg },
    Plot { fields: PlotArgs, to: Option<FileName>, force: bool },
}

#[derive(Debug)]
pub struct ReadArgs {
    pub file: FileName,
    pub header: Option<Arg>,
    pub separator: Option<Arg>,
    pub encoding: Option<Arg>,
}

#[derive(Debug)]
pub struct ImportArgs {
    pub source: FileName,
    pub settings: SettingArgs,
    pub skip: Option<Arg>,
    pub separator: Option<Arg>,
    pub is_plain: bool,
}

#[derive(Debug)]
pub struct PlotArgs {
    pub rows: Arg,
    pub x: Arg,
    pub ys: Vec<Arg>,
    pub by: Option<Arg>,
    pub log: Option<Arg>,
    pub title: Option<Arg>,
}

#[derive(Clone, Copy, Debug)]
pub enum PlayerCommand {
    Insert { id: Arg, x: Arg, y: Arg },
    Remove { id: Arg },
    Find { id: Arg },
    MoveTo { id: Arg, x: Arg, y: Arg },
    Player { id: Arg },
    At { x: Arg, y: Arg },
    PrintById,
    PrintByCoordinate,
}

#[derive(Clone, Copy, Debug)]
pub enum SessionCommand {
    New { name: Arg },
    Use { name: Arg },
    Fork { name: Arg },
    Drop { name: Arg },
    Restore { name: Option<Arg> },
    Sessions,
    Status,
}

#[derive(Debug)]
pub enum StepCommand {
    Undo { count: Option<Arg>, to: Option<Arg> },
    Redo { count: Option<Arg> },
    Restart,
    History,
    Save { file: FileName, all: bool, force: bool },
}

#[derive(Debug)]
pub enum TeachCommand {
    Links { all: bool },
    Tree { which: TreeArgs, all: bool },
    Nodes { which: TreeArgs },
    Explain { which: TreeArgs, step: Option<Arg>, all: bool },
    Frames { which: TreeArgs, step: Option<Arg> },
    Export(Export),
}

#[derive(Clone, Copy, Debug)]
pub enum WorkbenchCommand {
    Link { node: Arg, side: Arg },
    Relink { node: Arg, side: Arg, target: Arg },
    Blank { node: Arg },
    Root { target: Option<Arg> },
    Node { id: Arg },
    Faults,
}

/// Which of the player board's trees, and as what kind.
#[derive(Clone, Copy, Debug)]
pub struct TreeArgs {
    pub order: Option<Arg>,
    pub kind: Option<Arg>,
}

#[derive(Debug)]
pub struct Export {
    pub file: FileName,
    pub view: Option<Arg>,
    pub kind: Option<Arg>,
    pub frame: Option<Arg>,
    pub title: Option<Arg>,
    pub bare: bool,
    pub force: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum ShellCommand {
    Exit,
    Quit { status: Option<Arg> },
    Clear,
    Clock,
}

#[derive(Debug)]
pub enum FolderCommand {
    Change { folder: Option<FileName> },
    Print,
    List { folder: Option<FileName> },
}

/// Commands that run another script, wait for a person or look at the defs, which only the console can do.
#[derive(Debug)]
pub enum ScriptCommand {
    Source {
        file: FileName,
        step: bool,
    },
    Learn {
        lesson: Option<FileName>,
        flags: LearnFlags,
    },
    Ask(Box<Ask>),
    /// `explain --frames`.
    ShowFrames {
        which: TreeArgs,
        step: Option<Arg>,
        all: bool,
    },
    Resume {
        number: Option<Arg>,
        list: bool,
    },
    Help {
        topic: Option<Arg>,
    },
    Vars,
    Breakpoint,
    /// `where`, `up` and `down`.
    LookAt(Look),
    Play,
}

/// Which of the open calls the debugger is to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    All,
    Caller,
    Callee,
}

#[derive(Clone, Copy, Debug)]
pub struct LearnFlags {
    pub hint: bool,
    pub answer: bool,
    pub stop: bool,
    pub record: bool,
}

#[derive(Debug)]
pub struct Ask {
    pub question: Arg,
    pub answer: Arg,
    pub choices: Option<Arg>,
    pub hints: Option<Arg>,
    pub replies: Option<Arg>,
    pub any_order: bool,
    pub once: bool,
}

/// A path, which is relative to the file that names it.
#[derive(Debug)]
pub struct FileName {
    pub path: Arg,
    pub named_in: Rc<SourceFile>,
}

impl Command {
    /// Whether this decides which game the commands after it are for.
    pub fn chooses_game(&self) -> bool {
        use SessionCommand::{Fork, New, Restore, Use};
        matches!(
            self,
            Command::Size(_)
                | Command::Start(_)
                | Command::Session(New { .. } | Use { .. } | Fork { .. } | Restore { .. })
                | Command::Script(ScriptCommand::Resume { list: false, .. })
        )
    }
}
