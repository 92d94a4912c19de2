//! A binary tree, and the five edits from which every insert and removal is made.
//!
//! Each edit can be reversed, so a tree follows an `undo` back to the very shape that it had.

use std::ops::Index;

use super::Key;

/// Names a node by its place in the tree's array. Dropping an array needs no recursion,
/// which a plain tree, as deep as it is large, would not survive.
pub type NodeId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Avl,
    Plain,
    RedBlack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    Red,
    Black,
}

#[derive(Debug)]
pub struct Node {
    pub key: Key,
    pub parent: Option<NodeId>,
    /// The left one, and the right one.
    pub children: [Option<NodeId>; 2],
    /// The levels from here down: 1 for a leaf.
    pub height: u32,
    /// The nodes from here down: 1 for a leaf.
    pub size: u32,
    /// Only the nodes of a red-black tree have one.
    pub color: Option<Color>,
}

/// Where a node hangs, or could. The root's place has no parent.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub parent: Option<NodeId>,
    pub hand: Hand,
}

#[derive(Debug)]
enum Edit {
    Attached,
    Unlinked(NodeId, Hand),
    KeysSwapped(NodeId, NodeId),
    Rotated { raised: NodeId, turn: Hand },
    Painted(NodeId, Option<Color>),
}

#[derive(Debug)]
pub struct Tree {
    pub kind: Kind,
    pub root: Option<NodeId>,
    pub rotations: usize,
    /// A node that has left stays here, for the undo that brings it back.
    nodes: Vec<Node>,
    edits: Vec<Edit>,
}

impl Kind {
    pub fn named(word: &str) -> Option<Kind> {
        [Kind::Avl, Kind::Plain, Kind::RedBlack].into_iter().find(|kind| kind.word() == word)
    }

    /// As `--kind` takes it.
    pub fn word(self) -> &'static str {
        match self {
            Kind::Avl => "avl",
            Kind::Plain => "bst",
            Kind::RedBlack => "redblack",
        }
    }
}

impl Hand {
    pub fn other(self) -> Hand {
        if self == Hand::Left { Hand::Right } else { Hand::Left }
    }

    pub fn name(self) -> &'static str {
        if self == Hand::Left { "left" } else { "right" }
    }
}

impl Color {
    pub fn name(self) -> &'static str {
        if self == Color::Red { "red" } else { "black" }
    }
}

impl Node {
    pub fn child(&self, hand: Hand) -> Option<NodeId> {
        self.children[hand as usize]
    }

    /// For a node that has at most one.
    pub fn only_child(&self) -> Option<NodeId> {
        self.child(Hand::Left).or(self.child(Hand::Right))
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }
}

impl Tree {
    pub fn new(kind: Kind) -> Tree {
        Tree { kind, root: None, rotations: 0, nodes: Vec::new(), edits: Vec::new() }
    }

    pub fn height(&self, subtree: Option<NodeId>) -> u32 {
        subtree.map_or(0, |id| self[id].height)
    }

    pub fn size(&self, subtree: Option<NodeId>) -> u32 {
        subtree.map_or(0, |id| self[id].size)
    }

    /// The height of a node's right side, less that of its left.
    pub fn balance(&self, id: NodeId) -> i64 {
        let [left, right] = self[id].children.map(|child| i64::from(self.height(child)));
        right - left
    }

    pub fn place_of(&self, id: NodeId) -> Place {
        let parent = self[id].parent;
        let is_right = parent.is_some_and(|parent| self[parent].child(Hand::Right) == Some(id));
        Place { parent, hand: if is_right { Hand::Right } else { Hand::Left } }
    }

    /// Each node with its depth: a node, then all on its left, then all on its right.
    pub fn preorder(&self) -> impl Iterator<Item = (&Node, usize)> {
        let mut waiting = Vec::from_iter(self.root.map(|root| (root, 0)));
        std::iter::from_fn(move || {
            let (id, depth) = waiting.pop()?;
            let children = self[id].children.into_iter().rev().flatten();
            waiting.extend(children.map(|child| (child, depth + 1)));
            Some((&self[id], depth))
        })
    }

    /// Hangs a new leaf in an empty place.
    pub(super) fn attach(&mut self, key: Key, place: Place) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let color = (self.kind == Kind::RedBlack).then_some(Color::Red);
        self.nodes.push(Node { key, parent: None, children: [None; 2], height: 1, size: 1, color });
        self.hang(Some(id), place);
        self.measure_from(place.parent);
        self.edits.push(Edit::Attached);
        id
    }

    /// Takes out a node with at most one child, which gets its place. Its own links stay.
    pub(super) fn unlink(&mut self, id: NodeId) -> Place {
        let place = self.bypass(id);
        self.edits.push(Edit::Unlinked(id, place.hand));
        place
    }

    pub(super) fn swap_keys(&mut self, one: NodeId, other: NodeId) {
        self.exchange(one, other);
        self.edits.push(Edit::KeysSwapped(one, other));
    }

    /// Lowers a node to the side of `turn`, and returns the child that rises in its place.
    pub(super) fn rotate(&mut self, id: NodeId, turn: Hand) -> NodeId {
        let raised = self.turn(id, turn);
        self.rotations += 1;
        self.edits.push(Edit::Rotated { raised, turn });
        raised
    }

    pub(super) fn paint(&mut self, id: NodeId, color: Color) {
        let old = self.node(id).color.replace(color);
        self.edits.push(Edit::Painted(id, old));
    }

    pub(super) fn edit_count(&self) -> usize {
        self.edits.len()
    }

    /// Reverses the latest edits, until `count` are left.
    pub(super) fn revert_to(&mut self, count: usize) {
        for edit in self.edits.split_off(count).into_iter().rev() {
            match edit {
                Edit::Attached => {
                    self.bypass(self.nodes.len() as NodeId - 1);
                    self.nodes.pop();
                }
                Edit::Unlinked(id, hand) => {
                    self.hang(Some(id), Place { parent: self[id].parent, hand });
                    if let Some(child) = self[id].only_child() {
                        self.node(child).parent = Some(id);
                    }
                    self.measure_from(Some(id));
                }
                Edit::KeysSwapped(one, other) => self.exchange(one, other),
                Edit::Rotated { raised, turn } => {
                    self.turn(raised, turn.other());
                    self.rotations -= 1;
                }
                Edit::Painted(id, old) => self.node(id).color = old,
            }
        }
    }

    fn bypass(&mut self, id: NodeId) -> Place {
        let place = self.place_of(id);
        self.hang(self[id].only_child(), place);
        self.measure_from(place.parent);
        place
    }

    fn exchange(&mut self, one: NodeId, other: NodeId) {
        (self.node(one).key, self.node(other).key) = (self[other].key, self[one].key);
    }

    /// ```text
    ///   node                  raised
    ///   /  \       left       /    \
    ///  a  raised   --->     node    c
    ///     /    \            /  \
    ///  inner    c          a  inner
    /// ```
    fn turn(&mut self, id: NodeId, turn: Hand) -> NodeId {
        let raised = self[id].child(turn.other()).expect("a rotation raises a child");
        let (place, inner) = (self.place_of(id), self[raised].child(turn));
        self.hang(inner, Place { parent: Some(id), hand: turn.other() });
        self.hang(Some(id), Place { parent: Some(raised), hand: turn });
        self.hang(Some(raised), place);
        self.measure_from(Some(id));
        raised
    }

    /// Sets the link down to a subtree, and the link back up.
    fn hang(&mut self, subtree: Option<NodeId>, place: Place) {
        match place.parent {
            Some(parent) => self.node(parent).children[place.hand as usize] = subtree,
            None => self.root = subtree,
        }
        if let Some(id) = subtree {
            self.node(id).parent = place.parent;
        }
    }

    /// Brings heights and sizes up to date, from a node up to the root.
    fn measure_from(&mut self, mut next: Option<NodeId>) {
        while let Some(id) = next {
            let [left, right] = self[id].children;
            let height = 1 + self.height(left).max(self.height(right));
            let size = 1 + self.size(left) + self.size(right);
            let node = self.node(id);
            (node.height, node.size) = (height, size);
            next = node.parent;
        }
    }

    fn node(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}
