//! What a command did. Its text, its feedback, its value and its JSON all come from this.

use std::path::PathBuf;

use super::Comparison;
use crate::base::diagnostic::Diagnostic;
use crate::data::{Chart, Table};
use crate::games::players::{Board, Player, Request};
use crate::games::same::{Cell, Group, SameGame, Side, Symbol, Touch};
use crate::games::session::{Answer, Game, Replaced, SameSession, Sessions, WorkbenchSession};
use crate::games::trees::Order;
use crate::games::workbench::{Edit, Fault};
use crate::language::syntax::catalog::{Spec, Topic};
use crate::language::value::Value;
use crate::solver::{Review, Solution};
use crate::teach::frames::Frame;
use crate::teach::{Finish, RequestStory, TouchStory, TreeView};

/// Boards and listings are borrowed, so a form that nobody asks for costs nothing.
pub enum Outcome<'a> {
    Nothing,
    /// A result that prints as the value does.
    Value(Value),
    /// What a `def` gave a statement. Only the prompt and JSON show it.
    Returned(Value),
    Started {
        game: &'a Game,
        replaced: Replaced,
        seed: Option<i64>,
    },

    Touched {
        game: &'a SameGame,
        cell: Cell,
        touch: Option<Touch>,
    },
    SameBoard(&'a SameGame),
    Score(i64),
    Left(usize),
    Groups(Vec<Group>),
    Group {
        cells: Vec<Cell>,
        points: i64,
    },
    Neighbors(Vec<Neighbor>),
    Hint(&'a SameGame, Cell),
    Reviewed(Review),
    Solved {
        solution: Solution,
        applied_to: Option<&'a Game>,
        /// Whether the moves were to be played, and were not because the search was stopped.
        is_held_back: bool,
    },

    Answered(Request, Answer, &'a Board),
    PlayerBoard(&'a Board),
    Listing(&'a Board, Order),
    Player(Player),

    SessionChanged(SessionChange, &'a Sessions),
    Resumed {
        names: Vec<String>,
        sessions: &'a Sessions,
        /// How many visits are left to resume.
        waiting: usize,
        recalled: Recalled,
    },
    /// A summary of each visit that can be resumed.
    Visits(Vec<String>),
    Sessions(&'a Sessions),
    Status(&'a Sessions),
    Stepped {
        game: &'a Game,
        count: usize,
        direction: Direction,
    },
    Loaded(&'a Game, Replaced),
    History(&'a Game),
    Read {
        value: Value,
        /// Each warning names another way in which the file could be read.
        warnings: Vec<Diagnostic>,
    },
    Wrote(PathBuf),
    Help(HelpPage),
    /// Lines that are printed with their control codes spelled out.
    Lines(Vec<String>),
    /// The names in a folder.
    Names(Vec<String>),
    Cleared,
    Table(Table),
    Plot(Box<Chart>),

    Links(&'a SameSession, Fit),
    Tree(TreeView<'a>, Fit),
    Nodes(TreeView<'a>),
    Frames(Vec<Frame>),
    /// Frames of which only the sentences are shown.
    FrameTexts(Vec<Frame>),
    TouchExplained(TouchStory<'a>, Fit),
    RequestExplained(RequestStory),
    /// A picture of the structure, with its faults.
    Workbench(&'a WorkbenchSession, Fit),
    /// A command that would have changed nothing makes no edit.
    Edited(&'a WorkbenchSession, Option<Edit>),
    Faults(Vec<Fault>),
    Compared(Box<Comparison>),
    Lessons(Vec<Finish>),
    Record(Vec<Finish>),
}

impl Outcome<'_> {
    /// Whether what is shown stands for a value that one may go on computing with. Pictures and
    /// pages of text do not, so looking at one leaves `$_` as it was.
    pub fn is_data(&self) -> bool {
        use Outcome::*;
        match self {
            Value(value) | Returned(value) | Read { value, .. } => {
                !matches!(value, self::Value::Nothing)
            }
            Score(_) | Left(_) | Groups(_) | Group { .. } | Neighbors(_) | Hint(..) => true,
            Reviewed(_) | Solved { .. } | Answered(..) | Listing(..) | Player(_) => true,
            Sessions(_) | Status(_) | History(_) | Names(_) | Nodes(_) | Faults(_) => true,
            _ => false,
        }
    }
}

/// What became of the defs and variables of a visit. A variable is named with its `$`.
#[derive(Default)]
pub struct Recalled {
    pub brought_back: Vec<String>,
    /// Those whose names are in use for something else by now.
    pub passed_over: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub struct Neighbor {
    pub side: Side,
    pub cell: Cell,
    pub symbol: Symbol,
}

/// How much of a picture the prompt shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Screen,
    Whole,
}

#[derive(Debug)]
pub enum SessionChange {
    Opened(Replaced),
    Forked(Replaced),
    Switched,
    Dropped(String, Replaced),
    Restored,
    /// A lecture has gone back a step, and the games have gone back with it.
    Rewound,
    /// The full screen has been left.
    Played,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Back,
    Forward,
}

#[derive(Clone, Copy, Debug)]
pub enum HelpPage {
    Index,
    Command(&'static Spec),
    Topic(&'static Topic),
}
