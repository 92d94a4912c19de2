//! How the nodes and the pointers on a workbench are named.

use std::fmt;

use crate::games::same::{Cell, Side};

/// A piece of Same, or a node of a tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Cell(Cell),
    Id(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pointer {
    /// A tree's nodes have only a left and a right side.
    Of(Node, Side),
    Root,
}

impl Node {
    pub fn cell(self) -> Option<Cell> {
        if let Node::Cell(cell) = self { Some(cell) } else { None }
    }

    pub fn id(self) -> Option<i64> {
        if let Node::Id(id) = self { Some(id) } else { None }
    }

    /// Where a pointer leads, in words.
    pub fn or_nothing(target: Option<Node>) -> String {
        target.map_or("nothing".to_owned(), |node| node.to_string())
    }

    /// As it is written in a command.
    pub fn as_argument(target: Option<Node>) -> String {
        match target {
            Some(Node::Cell(Cell { row, col })) => format!("{{row: {row}, col: {col}}}"),
            other => Node::or_nothing(other),
        }
    }
}

impl Pointer {
    /// The node that it belongs to.
    pub fn owner(self) -> Option<Node> {
        if let Pointer::Of(node, _) = self { Some(node) } else { None }
    }

    /// The command that makes it point at `target`.
    pub fn command(self, target: Option<Node>) -> String {
        let target = Node::as_argument(target);
        match self {
            Pointer::Of(node, side) => {
                format!("relink {} {} {target}", Node::as_argument(Some(node)), side.name())
            }
            Pointer::Root => format!("root {target}"),
        }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Node::Cell(cell) => cell.fmt(out),
            Node::Id(id) => id.fmt(out),
        }
    }
}

impl fmt::Display for Pointer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Pointer::Of(node, side) => write!(out, "{node}.{}", side.name()),
            Pointer::Root => out.write_str("root"),
        }
    }
}
