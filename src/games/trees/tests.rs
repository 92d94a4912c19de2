//! Each kind of tree, against a set and against its own rules.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Checks a subtree, lists its keys from left to right, and returns its black height.
fn check(tree: &Tree, subtree: Option<NodeId>, keys: &mut Vec<Key>) -> usize {
    let Some(id) = subtree else { return 0 };
    let (node, [left, right]) = (&tree[id], tree[id].children);
    let black_on_left = check(tree, left, keys);
    keys.push(node.key);
    assert_eq!(black_on_left, check(tree, right, keys), "black heights differ at {}", node.key);
    assert_eq!(node.height, 1 + tree.height(left).max(tree.height(right)));
    assert_eq!(node.size, 1 + tree.size(left) + tree.size(right));
    for child in node.children.into_iter().flatten() {
        assert_eq!(tree[child].parent, Some(id));
        assert_ne!([node.color, tree[child].color], [Some(Color::Red); 2]);
    }
    assert!(tree.kind != Kind::Avl || tree.balance(id).abs() <= 1);
    assert_eq!(node.color.is_some(), tree.kind == Kind::RedBlack);
    black_on_left + usize::from(node.color == Some(Color::Black))
}

fn shape(tree: &Tree) -> (Vec<(Key, usize, Option<Color>)>, usize) {
    (tree.preorder().map(|(node, depth)| (node.key, depth, node.color)).collect(), tree.rotations)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 90, rng_seed: RngSeed::Fixed(2704), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_tree_keeps_its_rules_and_reverts_to_every_earlier_shape(
        kind in prop::sample::select(&[Kind::Avl, Kind::Plain, Kind::RedBlack][..]),
        ids in prop::collection::vec(1..60i64, 0..250),
    ) {
        let (mut tree, mut set, mut earlier) = (Tree::new(kind), BTreeSet::new(), Vec::new());
        for key in ids.into_iter().map(Key::Id) {
            earlier.push((tree.edit_count(), shape(&tree)));
            if set.remove(&key) {
                tree.remove(key, &mut |_, _| {});
            } else {
                set.insert(key);
                tree.insert(key, &mut |_, _| {});
            }
            let mut keys = Vec::new();
            check(&tree, tree.root, &mut keys);
            prop_assert!(keys.iter().eq(&set));
            prop_assert_ne!(tree.root.and_then(|root| tree[root].color), Some(Color::Red));
        }
        for (edits, expected) in earlier.into_iter().rev() {
            tree.revert_to(edits);
            check(&tree, tree.root, &mut Vec::new());
            prop_assert_eq!(shape(&tree), expected);
        }
    }
}
