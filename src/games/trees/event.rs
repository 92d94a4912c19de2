//! What a tree reports while it works.

use super::{Hand, NodeId, Tree};

/// A function that is called for each event, with the tree as it is right after the event.
pub trait Watcher: FnMut(&Tree, Event) {}

impl<F: FnMut(&Tree, Event)> Watcher for F {}

#[derive(Clone, Debug)]
pub enum Event {
    /// A search has compared its key with this node's.
    Compared(NodeId),
    /// A search has ended at an empty place, below this node unless the tree is empty.
    Missing(Option<NodeId>),
    Attached(NodeId),
    /// A node with two children cannot leave. `heir` has the next key in order.
    HeirFound {
        node: NodeId,
        heir: NodeId,
    },
    KeysSwapped {
        node: NodeId,
        heir: NodeId,
    },
    /// The node is out of the tree, and still knows its parent and its child.
    Taken(NodeId),
    /// AVL: the node's side `tall` is two levels higher than the other.
    Unbalanced {
        node: NodeId,
        tall: Hand,
        is_zigzag: bool,
    },
    /// Red-black: a red node has a red parent.
    RedUnderRed {
        node: NodeId,
        parent: NodeId,
        uncle: Uncle,
    },
    /// Red-black: the paths down one side of `parent` have one black node too few.
    BlackMissing {
        parent: NodeId,
        short: Hand,
        sibling: Sibling,
    },
    Rotated {
        lowered: NodeId,
        raised: NodeId,
        turn: Hand,
    },
    Recolored(Vec<NodeId>),
    /// The tree keeps all its rules again.
    Settled,
}

/// The cases of a red node under a red one. The uncle is the parent's sibling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncle {
    Red,
    BlackWithZigzag,
    BlackWithLine,
}

/// The cases of a missing black node, by the node on the other side and its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sibling {
    Red,
    NoRedChild,
    NearChildRed,
    FarChildRed,
}
