//! The AVL rule: the two sides of every node differ in height by at most one.

use super::event::Watcher;
use super::{Event, Hand, NodeId, Tree};

/// Restores the rule, from the parent of the node that came or left up to the root.
pub fn rebalance(tree: &mut Tree, mut next: Option<NodeId>, watch: &mut impl Watcher) {
    while let Some(node) = next {
        next = tree[node].parent;
        let tall = match tree.balance(node) {
            ..=-2 => Hand::Left,
            2.. => Hand::Right,
            _ => continue,
        };
        let child = tree[node].child(tall).expect("the taller side is not empty");
        // If the child is tallest on its inner side, one rotation would only
        // carry that height across. So the child is first turned outward.
        let (inner, outer) = (tree[child].child(tall.other()), tree[child].child(tall));
        let is_zigzag = tree.height(inner) > tree.height(outer);
        watch(tree, Event::Unbalanced { node, tall, is_zigzag });
        if is_zigzag {
            tree.rotate_at(child, tall, watch);
        }
        tree.rotate_at(node, tall.other(), watch);
    }
}
