//! The nodes of a search tree, with pointers that may lead anywhere.

use std::collections::BTreeMap;

use super::pointer::{Node, Pointer};
use crate::games::same::Side;
use crate::games::trees::{Key, Kind, NodeId, Tree};

#[derive(Clone, Debug)]
pub struct Nodes {
    kind: Kind,
    root: Option<i64>,
    /// By ID. A node that has been given up stays, since a pointer may still lead to it.
    nodes: BTreeMap<i64, TreeNode>,
}

#[derive(Clone, Copy, Debug, Default)]
struct TreeNode {
    left: Option<i64>,
    right: Option<i64>,
    is_given_up: bool,
}

impl Nodes {
    pub const SIDES: [Side; 2] = [Side::Left, Side::Right];
    /// About what a node takes, together with what a `Survey` notes of it.
    pub const BYTES_PER_NODE: usize = 300;

    /// A copy of a tree that is ordered by ID.
    pub fn of(tree: &Tree) -> Nodes {
        let id_of = |key: Key| if let Key::Id(id) = key { Some(id) } else { None };
        let target = |child: Option<NodeId>| id_of(tree[child?].key);
        let mut nodes = BTreeMap::new();
        for (node, _) in tree.preorder() {
            let [left, right] = node.children.map(target);
            nodes.extend(
                id_of(node.key).map(|id| (id, TreeNode { left, right, is_given_up: false })),
            );
        }
        Nodes { kind: tree.kind, root: target(tree.root), nodes }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Whether there is a node with this ID, given up or not.
    pub fn has(&self, id: i64) -> bool {
        self.nodes.contains_key(&id)
    }

    /// The number of nodes, given up or not.
    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    pub fn is_given_up(&self, id: i64) -> bool {
        self.nodes.get(&id).is_some_and(|node| node.is_given_up)
    }

    /// The IDs of the nodes that have not been given up, in increasing order.
    pub fn ids(&self) -> impl Iterator<Item = i64> {
        self.nodes.iter().filter(|(_, node)| !node.is_given_up).map(|(&id, _)| id)
    }

    pub fn child(&self, id: i64, side: Side) -> Option<i64> {
        let node = self.nodes.get(&id)?;
        if side == Side::Left { node.left } else { node.right }
    }

    pub fn target(&self, pointer: Pointer) -> Option<i64> {
        match pointer {
            Pointer::Root => self.root,
            Pointer::Of(node, side) => self.child(node.id()?, side),
        }
    }

    pub fn set_target(&mut self, pointer: Pointer, target: Option<i64>) {
        let Pointer::Of(Node::Id(id), side) = pointer else { return self.root = target };
        let node = self.nodes.entry(id).or_default();
        if side == Side::Left { node.left = target } else { node.right = target }
    }

    pub fn set_given_up(&mut self, id: i64, is_given_up: bool) {
        self.nodes.entry(id).or_default().is_given_up = is_given_up;
    }

    /// Makes a node without children, in place of any that had this ID.
    pub fn add(&mut self, id: i64) {
        self.nodes.insert(id, TreeNode::default());
    }

    pub fn remove(&mut self, id: i64) {
        self.nodes.remove(&id);
    }
}
