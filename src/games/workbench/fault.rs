//! One thing that is wrong with a structure.

use std::fmt;

use super::pointer::{Node, Pointer};
use crate::games::same::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Pointer {
        pointer: Pointer,
        target: Option<Node>,
        flaw: Flaw,
    },
    /// No path from the root leads to this node, nor to those below it.
    Lost {
        id: i64,
        below: usize,
    },
    /// With the heights of its left and its right side.
    Unbalanced {
        id: i64,
        heights: [usize; 2],
    },
}

/// What is wrong with where a pointer leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    // In Same, each comes with the piece that the pointer should lead to.
    ToBlank(Option<Node>),
    PastNearest(Node),
    /// It is null, although the nearest piece points back at its owner.
    OneWay(Node),
    Null(Node),
    /// Its target is not on that side of its owner at all.
    Astray(Option<Node>),

    // In a tree.
    GivenUp,
    Cycle,
    /// With the other pointer that leads to the same node.
    Twice(Pointer),
    /// Its target lies on this side of an ancestor, and its key does not.
    OutOfOrder(i64, Side),
    /// This lost node has the target below it.
    Bypasses(i64),
    /// It is null, and this lost node belongs there.
    Lacks(i64),
}

impl Fault {
    /// The node that it is about. A fault of the root pointer has none.
    pub fn node(self) -> Option<Node> {
        match self {
            Fault::Pointer { pointer, .. } => pointer.owner(),
            Fault::Lost { id, .. } | Fault::Unbalanced { id, .. } => Some(Node::Id(id)),
        }
    }

    pub fn pointer(self) -> Option<Pointer> {
        if let Fault::Pointer { pointer, .. } = self { Some(pointer) } else { None }
    }
}

impl Flaw {
    /// The rest of a sentence that starts with the pointer's name. `null` is the word for no node.
    pub fn in_words(self, target: Option<Node>, null: &str) -> String {
        let leads = |target: Option<Node>, to_node: &str, to_null: &str| match target {
            Some(node) => format!("{to_node} {node}"),
            None => format!("{to_null} {null}"),
        };
        let should = |wanted| leads(wanted, "it should point at", "it should be");
        let complaint = match self {
            Flaw::ToBlank(wanted) => format!(", which is blank; {}", should(wanted)),
            Flaw::PastNearest(wanted) => {
                format!(", past the nearest piece; {}", should(Some(wanted)))
            }
            Flaw::OneWay(wanted) => {
                format!(", so the link goes one way only; {}", should(Some(wanted)))
            }
            Flaw::Null(wanted) => format!("; {}", should(Some(wanted))),
            Flaw::Astray(wanted) => format!(", which is not on that side; {}", should(wanted)),
            Flaw::GivenUp => ", which has been given up".to_owned(),
            Flaw::Cycle => ", which makes a cycle".to_owned(),
            Flaw::Twice(other) => format!(", and so does {other}: it is reached twice"),
            Flaw::OutOfOrder(ancestor, side) => {
                let needed = if side == Side::Left { "less" } else { "greater" };
                let side = side.name();
                format!(", out of order: every key on the {side} of {ancestor} has to be {needed}")
            }
            Flaw::Bypasses(lost) => {
                format!(", which now hangs below {lost}; {}", should(Some(Node::Id(lost))))
            }
            Flaw::Lacks(lost) => format!(", but that is where {lost} belongs"),
        };
        leads(target, "points at", "is") + &complaint
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Fault::Pointer { pointer, target, flaw } => {
                write!(out, "{pointer} {}", flaw.in_words(target, "nothing"))
            }
            Fault::Lost { id, below: 0 } => {
                write!(out, "{id} is lost: no path from the root leads to it")
            }
            Fault::Lost { id, below } => {
                write!(
                    out,
                    "{id} is lost, with {below} below it: no path from the root leads there"
                )
            }
            Fault::Unbalanced { id, heights: [left, right] } => {
                write!(
                    out,
                    "{id} is out of balance: height {left} on its left, {right} on its right"
                )
            }
        }
    }
}
