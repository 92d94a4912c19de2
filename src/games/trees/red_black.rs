//! The red-black rules: the root is black, no red node has a red child, and every path from
//! a node down to an empty place passes equally many black nodes.
//!
//! The cases are those of the textbooks. A test holds the result against GCC's `std::map`.

use super::Color::{self, Black, Red};
use super::event::Watcher;
use super::tree::Place;
use super::{Event, NodeId, Sibling, Tree, Uncle};

/// A new leaf is red, so only the rule on red children can be broken.
pub fn mend_after_insert(tree: &mut Tree, mut node: NodeId, watch: &mut impl Watcher) {
    while let Some(mut parent) = red(tree, tree[node].parent) {
        let Place { parent: Some(grandparent), hand } = tree.place_of(parent) else { break };
        if let Some(uncle) = red(tree, tree[grandparent].child(hand.other())) {
            watch(tree, Event::RedUnderRed { node, parent, uncle: Uncle::Red });
            recolor(tree, &[(parent, Black), (uncle, Black), (grandparent, Red)], watch);
            // The grandparent may now be red under red in its turn.
            node = grandparent;
            continue;
        }
        let is_zigzag = tree.place_of(node).hand != hand;
        let uncle = if is_zigzag { Uncle::BlackWithZigzag } else { Uncle::BlackWithLine };
        watch(tree, Event::RedUnderRed { node, parent, uncle });
        if is_zigzag {
            parent = tree.rotate_at(parent, hand, watch);
        }
        tree.rotate_at(grandparent, hand.other(), watch);
        recolor(tree, &[(parent, Black), (grandparent, Red)], watch);
        break;
    }
    if let Some(root) = red(tree, tree.root) {
        recolor(tree, &[(root, Black)], watch);
    }
}

/// If the node that was `taken` from `place` was black, the paths through there are one short.
pub fn mend_after_removal(
    tree: &mut Tree,
    taken: NodeId,
    mut place: Place,
    watch: &mut impl Watcher,
) {
    if tree[taken].color == Some(Red) {
        return;
    }
    let mut top_of_short_side = tree[taken].only_child();
    while let (Some(parent), None) = (place.parent, red(tree, top_of_short_side)) {
        let (short, long) = (place.hand, place.hand.other());
        let sibling = tree[parent].child(long).expect("the other side has a black node more");
        let [near, far] = [short, long].map(|hand| red(tree, tree[sibling].child(hand)));
        let mut report = |sibling| watch(tree, Event::BlackMissing { parent, short, sibling });
        match (red(tree, Some(sibling)), near, far) {
            (Some(_), ..) => {
                report(Sibling::Red);
                tree.rotate_at(parent, short, watch);
                recolor(tree, &[(sibling, Black), (parent, Red)], watch);
            }
            (None, None, None) => {
                report(Sibling::NoRedChild);
                recolor(tree, &[(sibling, Red)], watch);
                (top_of_short_side, place) = (Some(parent), tree.place_of(parent));
            }
            (None, Some(near), None) => {
                report(Sibling::NearChildRed);
                tree.rotate_at(sibling, long, watch);
                recolor(tree, &[(near, Black), (sibling, Red)], watch);
            }
            (None, _, Some(far)) => {
                report(Sibling::FarChildRed);
                let top_color = tree[parent].color.unwrap_or(Black);
                tree.rotate_at(parent, short, watch);
                return recolor(
                    tree,
                    &[(sibling, top_color), (parent, Black), (far, Black)],
                    watch,
                );
            }
        }
    }
    // A red node at the top of the short side can make up for the black one.
    if let Some(top) = red(tree, top_of_short_side) {
        recolor(tree, &[(top, Black)], watch);
    }
}

/// The node, if it is red. An empty place counts as black.
fn red(tree: &Tree, node: Option<NodeId>) -> Option<NodeId> {
    node.filter(|&id| tree[id].color == Some(Red))
}

fn recolor(tree: &mut Tree, colors: &[(NodeId, Color)], watch: &mut impl Watcher) {
    let mut changed = Vec::new();
    for &(id, color) in colors {
        if tree[id].color != Some(color) {
            tree.paint(id, color);
            changed.push(id);
        }
    }
    watch(tree, Event::Recolored(changed));
}
