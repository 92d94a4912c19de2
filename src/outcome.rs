//! What a command did. Its text, its feedback, its value and its JSON all come from this.

use std::path::Path;

use crate::games::players::{Board, Player, Request};
use crate::games::same::{Cell, Group, SameGame, Side, Symbol, Touch};
use crate::session::{Answer, Game, SameSession, Sessions};
use crate::solver::Solution;
use crate::syntax::catalog::{Spec, Topic};
use crate::teach::{Order, RequestStory, TouchStory, TreeView};
use crate::value::Value;

/// Boards and listings are borrowed, so a form that nobody asks for costs nothing.
pub enum Outcome<'a> {
    Nothing,
    /// A result that prints as the value does.
    Plain(Value),
    Started {
        game: &'a Game,
        replaced_steps: usize,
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
    Neighbors(Vec<Neighbor>),
    Hint(Cell),
    Solved {
        solution: Solution,
        applied_to: Option<&'a Game>,
    },

    Answered(Request, Answer, &'a Board),
    PlayerBoard(&'a Board),
    Listing(&'a Board, Order),
    Player(Player),

    SessionChanged(SessionChange<'a>, &'a Sessions),
    Resumed {
        names: Vec<String>,
        sessions: &'a Sessions,
        /// How many visits are left to resume.
        waiting: usize,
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
    History(&'a Game),
    Wrote(&'a Path),
    Help(HelpPage),

    // A picture that comes with a screen is cut to fit it.
    Links(&'a SameSession, Option<Screen>),
    Tree(TreeView, Option<Screen>),
    TouchExplained(TouchStory<'a>, Option<Screen>),
    RequestExplained(RequestStory),
    Lessons,
}

#[derive(Clone, Copy, Debug)]
pub struct Neighbor {
    pub side: Side,
    pub cell: Cell,
    pub symbol: Symbol,
}

/// A terminal's size, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum SessionChange<'a> {
    Opened { replaced: bool },
    Forked { replaced: bool },
    Switched,
    Dropped(&'a str),
    Restored,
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
