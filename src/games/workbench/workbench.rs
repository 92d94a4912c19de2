//! The structure on a workbench, and the three kinds of change that can be made to it.

use super::fault::Fault;
use super::nodes::Nodes;
use super::pieces::Pieces;
use super::pointer::{Node, Pointer};
use super::survey::Survey;
use crate::games::same::Side;

/// Every node and pointer that a method is given has to be one that the structure has.
#[derive(Clone, Debug)]
pub enum Workbench {
    Pieces(Pieces),
    Tree(Nodes),
}

/// One change, with what it takes to reverse it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Relink {
        pointer: Pointer,
        from: Option<Node>,
        to: Option<Node>,
    },
    Blank(Node),
    /// If a node that was given up had this ID, these were its children.
    Add {
        id: i64,
        earlier: Option<[Option<i64>; 2]>,
    },
}

impl Workbench {
    pub fn sides(&self) -> &'static [Side] {
        match self {
            Workbench::Pieces(_) => &Side::ALL,
            Workbench::Tree(_) => &Nodes::SIDES,
        }
    }

    pub fn target(&self, pointer: Pointer) -> Option<Node> {
        match (self, pointer) {
            (Workbench::Pieces(pieces), Pointer::Of(Node::Cell(cell), side)) => {
                pieces.link(cell, side).map(Node::Cell)
            }
            (Workbench::Pieces(_), _) => None,
            (Workbench::Tree(nodes), _) => nodes.target(pointer).map(Node::Id),
        }
    }

    pub fn is_blank(&self, node: Node) -> bool {
        match self {
            Workbench::Pieces(pieces) => node.cell().is_some_and(|cell| pieces.is_blank(cell)),
            Workbench::Tree(nodes) => node.id().is_some_and(|id| nodes.is_given_up(id)),
        }
    }

    /// The nodes that are not blank, in order.
    pub fn nodes(&self) -> Box<dyn Iterator<Item = Node> + '_> {
        match self {
            Workbench::Pieces(pieces) => {
                let cells = pieces.shape().cells();
                Box::new(cells.filter(|&cell| !pieces.is_blank(cell)).map(Node::Cell))
            }
            Workbench::Tree(nodes) => Box::new(nodes.ids().map(Node::Id)),
        }
    }

    /// The root pointer, and then those of each node that is not blank, with their targets.
    pub fn pointers(&self) -> impl Iterator<Item = (Pointer, Option<Node>)> {
        let of_node = |node| self.sides().iter().map(move |&side| Pointer::Of(node, side));
        let all = [Pointer::Root].into_iter().chain(self.nodes().flat_map(of_node));
        all.map(|pointer| (pointer, self.target(pointer)))
    }

    pub fn faults(&self) -> Box<dyn Iterator<Item = Fault> + '_> {
        match self {
            Workbench::Pieces(pieces) => Box::new(pieces.faults()),
            Workbench::Tree(nodes) => Box::new(Vec::from(Survey::of(nodes).faults()).into_iter()),
        }
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        match self {
            Workbench::Pieces(pieces) => Pieces::BYTES_PER_CELL * pieces.shape().area(),
            Workbench::Tree(nodes) => Nodes::BYTES_PER_NODE * nodes.count(),
        }
    }

    /// The edit that sets a pointer, or `None` if it leads there already.
    pub fn relinking(&self, pointer: Pointer, to: Option<Node>) -> Option<Edit> {
        let from = self.target(pointer);
        (from != to).then_some(Edit::Relink { pointer, from, to })
    }

    pub fn blanking(&self, node: Node) -> Option<Edit> {
        (!self.is_blank(node)).then_some(Edit::Blank(node))
    }

    /// The edit that makes a loose node, or `None` if the ID is in use.
    pub fn adding(&self, id: i64) -> Option<Edit> {
        let Workbench::Tree(nodes) = self else { return None };
        let earlier = nodes.has(id).then(|| Nodes::SIDES.map(|side| nodes.child(id, side)));
        (earlier.is_none() || nodes.is_given_up(id)).then_some(Edit::Add { id, earlier })
    }

    pub fn apply(&mut self, edit: Edit) {
        match (edit, self) {
            (Edit::Relink { pointer, to, .. }, bench) => bench.set_target(pointer, to),
            (Edit::Blank(node), bench) => bench.set_blank(node, true),
            (Edit::Add { id, .. }, Workbench::Tree(nodes)) => nodes.add(id),
            (Edit::Add { .. }, Workbench::Pieces(_)) => {}
        }
    }

    /// Reverses `edit`, which must be the latest one.
    pub fn revert(&mut self, edit: Edit) {
        match (edit, self) {
            (Edit::Relink { pointer, from, .. }, bench) => bench.set_target(pointer, from),
            (Edit::Blank(node), bench) => bench.set_blank(node, false),
            (Edit::Add { id, earlier: None }, Workbench::Tree(nodes)) => nodes.remove(id),
            (Edit::Add { id, earlier: Some(children) }, Workbench::Tree(nodes)) => {
                for (side, child) in Nodes::SIDES.into_iter().zip(children) {
                    nodes.set_target(Pointer::Of(Node::Id(id), side), child);
                }
                nodes.set_given_up(id, true);
            }
            (Edit::Add { .. }, Workbench::Pieces(_)) => {}
        }
    }

    fn set_target(&mut self, pointer: Pointer, target: Option<Node>) {
        match (self, pointer) {
            (Workbench::Pieces(pieces), Pointer::Of(Node::Cell(cell), side)) => {
                pieces.set_link(cell, side, target.and_then(Node::cell))
            }
            (Workbench::Pieces(_), _) => {}
            (Workbench::Tree(nodes), _) => nodes.set_target(pointer, target.and_then(Node::id)),
        }
    }

    fn set_blank(&mut self, node: Node, is_blank: bool) {
        match (self, node) {
            (Workbench::Pieces(pieces), Node::Cell(cell)) => pieces.set_blank(cell, is_blank),
            (Workbench::Tree(nodes), Node::Id(id)) => nodes.set_given_up(id, is_blank),
            _ => {}
        }
    }
}

impl Edit {
    /// The node that it changes. Setting the root changes none.
    pub fn node(self) -> Option<Node> {
        match self {
            Edit::Relink { pointer, .. } => pointer.owner(),
            Edit::Blank(node) => Some(node),
            Edit::Add { id, .. } => Some(Node::Id(id)),
        }
    }

    /// The command that makes it.
    pub fn command(self) -> String {
        match self {
            Edit::Relink { pointer, to, .. } => pointer.command(to),
            Edit::Blank(node) => format!("blank {}", Node::as_argument(Some(node))),
            Edit::Add { id, .. } => format!("node {id}"),
        }
    }

    pub fn sentence(self) -> String {
        match self {
            Edit::Relink { pointer, from: Some(from), to } => {
                format!(
                    "{pointer} now points at {}, and no longer at {from}.",
                    Node::or_nothing(to)
                )
            }
            Edit::Relink { pointer, from: None, to } => {
                format!("{pointer} now points at {}.", Node::or_nothing(to))
            }
            Edit::Blank(Node::Cell(cell)) => {
                format!("{cell} is now blank, and keeps its pointers.")
            }
            Edit::Blank(Node::Id(id)) => format!("{id} is given up, and keeps its pointers."),
            Edit::Add { id, .. } => format!("{id} is a new node, without children."),
        }
    }
}
