//! An AVL tree that reports what it does.
//!
//! The board itself uses `BTreeMap`. This is the balanced tree of the textbooks, fed with
//! the same steps, so that its searches and rotations can be shown.

use std::cmp::Ordering;

pub type Subtree<K> = Option<Box<Node<K>>>;

#[derive(Clone, Debug)]
pub struct Node<K> {
    pub key: K,
    /// The levels from here down: 1 for a leaf.
    pub height: usize,
    pub left: Subtree<K>,
    pub right: Subtree<K>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rotation<K> {
    pub turn: Turn,
    /// The node that goes down, and the child that takes its place.
    pub at: K,
    pub raised: K,
    /// The heights of the left and right sides of `at`, before.
    pub heights: (usize, usize),
    /// Whether this is the first half of a double rotation.
    pub prepares: bool,
}

#[derive(Clone, Debug)]
pub struct Avl<K> {
    pub root: Subtree<K>,
}

impl<K: Copy + Ord> Avl<K> {
    pub fn new() -> Self {
        Avl { root: None }
    }

    /// The keys that a search for `key` compares it with, from the root down.
    pub fn search_path(&self, key: K) -> Vec<K> {
        let mut path = Vec::new();
        let mut subtree = &self.root;
        while let Some(node) = subtree {
            path.push(node.key);
            subtree = match key.cmp(&node.key) {
                Ordering::Less => &node.left,
                Ordering::Greater => &node.right,
                Ordering::Equal => break,
            };
        }
        path
    }

    /// The key that would take over the node of `key`, if that has two children.
    pub fn heir_of(&self, key: K) -> Option<K> {
        let mut node = self.root.as_deref()?;
        while node.key != key {
            node = if key < node.key { &node.left } else { &node.right }.as_deref()?;
        }
        node.left.as_ref().and(node.right.as_deref()).map(least_key)
    }

    pub fn insert(&mut self, key: K) -> Vec<Rotation<K>> {
        let mut rotations = Vec::new();
        self.root = Some(insert(self.root.take(), key, &mut rotations));
        rotations
    }

    pub fn remove(&mut self, key: K) -> Vec<Rotation<K>> {
        let mut rotations = Vec::new();
        self.root = remove(self.root.take(), key, &mut rotations);
        rotations
    }
}

fn height<K>(subtree: &Subtree<K>) -> usize {
    subtree.as_ref().map_or(0, |node| node.height)
}

impl<K> Node<K> {
    pub fn count(&self) -> usize {
        1 + self.children().map(Node::count).sum::<usize>()
    }

    pub fn children(&self) -> impl Iterator<Item = &Node<K>> {
        [&self.left, &self.right].into_iter().filter_map(Option::as_deref)
    }

    fn side_heights(&self) -> (usize, usize) {
        (height(&self.left), height(&self.right))
    }

    fn update_height(&mut self) {
        self.height = 1 + height(&self.left).max(height(&self.right));
    }
}

fn insert<K: Copy + Ord>(subtree: Subtree<K>, key: K, log: &mut Vec<Rotation<K>>) -> Box<Node<K>> {
    let Some(mut node) = subtree else {
        return Box::new(Node { key, height: 1, left: None, right: None });
    };
    match key.cmp(&node.key) {
        Ordering::Less => node.left = Some(insert(node.left.take(), key, log)),
        Ordering::Greater => node.right = Some(insert(node.right.take(), key, log)),
        Ordering::Equal => {}
    }
    rebalance(node, log)
}

fn remove<K: Copy + Ord>(subtree: Subtree<K>, key: K, log: &mut Vec<Rotation<K>>) -> Subtree<K> {
    let mut node = subtree?;
    match (key.cmp(&node.key), &node.left, &node.right) {
        (Ordering::Less, ..) => node.left = remove(node.left.take(), key, log),
        (Ordering::Greater, ..) => node.right = remove(node.right.take(), key, log),
        (Ordering::Equal, Some(_), Some(right)) => {
            // With two children, the node takes over the next key in order.
            node.key = least_key(right);
            node.right = remove(node.right.take(), node.key, log);
        }
        (Ordering::Equal, ..) => return node.left.or(node.right),
    }
    Some(rebalance(node, log))
}

fn least_key<K: Copy>(node: &Node<K>) -> K {
    node.left.as_deref().map_or(node.key, least_key)
}

/// Restores the rule that the two sides of a node differ in height by at most one.
fn rebalance<K: Copy>(mut node: Box<Node<K>>, log: &mut Vec<Rotation<K>>) -> Box<Node<K>> {
    node.update_height();
    let (left, right) = node.side_heights();
    // If the tall child is tallest on its inner side, one rotation would only
    // carry that height across. So the child is first turned outward.
    if right > left + 1 {
        if let Some(child) = node.right.take_if(|child| height(&child.left) > height(&child.right))
        {
            node.right = Some(rotate(child, Turn::Right, true, log));
        }
        rotate(node, Turn::Left, false, log)
    } else if left > right + 1 {
        if let Some(child) = node.left.take_if(|child| height(&child.right) > height(&child.left)) {
            node.left = Some(rotate(child, Turn::Left, true, log));
        }
        rotate(node, Turn::Right, false, log)
    } else {
        node
    }
}

/// ```text
///   node                  raised
///   /  \       left       /    \
///  a  raised   --->     node    c
///     /    \            /  \
///    b      c          a    b
/// ```
fn rotate<K: Copy>(
    mut node: Box<Node<K>>,
    turn: Turn,
    prepares: bool,
    log: &mut Vec<Rotation<K>>,
) -> Box<Node<K>> {
    let heights = node.side_heights();
    let tall_side = if turn == Turn::Left { &mut node.right } else { &mut node.left };
    let Some(mut raised) = tall_side.take() else { return node };
    let inner_side = if turn == Turn::Left { &mut raised.left } else { &mut raised.right };
    *tall_side = inner_side.take();
    node.update_height();
    let at = node.key;
    *inner_side = Some(node);
    raised.update_height();
    log.push(Rotation { turn, at, raised: raised.key, heights, prepares });
    raised
}
