//! The three trees that model the player board's indexes.

use crate::support::{assert_mentions, evaluate, script};

/// Starts a board with these IDs, in this order.
pub fn planted(ids: &[i64]) -> String {
    format!("board 999\nfor id in {ids:?}\nquiet insert $id $id 1\nend\n")
}

#[test]
fn each_kind_makes_its_own_shape_of_sorted_ids() {
    let shape = |kind| {
        let nodes = format!("map(nodes(--kind {kind}), |node| [$node.id, $node.depth])");
        evaluate(&format!("{}echo tree(--kind {kind}) {nodes}", planted(&[1, 2, 3, 4])))
    };
    let balanced = "{height: 3, root: 2, rotations: 1} [[2, 0], [1, 1], [3, 1], [4, 2]]\n";
    assert_eq!([shape("avl"), shape("redblack")], [balanced; 2]);
    assert_eq!(
        shape("bst"),
        "{height: 4, root: 1, rotations: 0} [[1, 0], [2, 1], [3, 2], [4, 3]]\n"
    );
}

#[test]
fn nodes_have_a_color_only_in_a_red_black_tree() {
    let two = "board 9\nquiet insert 1 5 5\nquiet insert 2 3 4\n";
    assert_eq!(
        evaluate(&format!("{two}nodes xy --kind redblack")),
        "1 (5,5) depth 0 black\n2 (3,4) depth 1 red\n"
    );
    assert_eq!(
        evaluate(&format!("{two}echo nodes()[1] nodes(--kind redblack)[1]")),
        "{id: 2, x: 3, y: 4, depth: 1} {id: 2, x: 3, y: 4, depth: 1, color: \"red\"}\n"
    );
    assert_eq!(evaluate("board 9\necho nodes() frames()"), "[] []\n");
    script("board 9\ntree --kind splay").fails(&["expected one of avl, bst, redblack"]);
    script("deal\nexplain --kind bst").fails(&["needs a player board"]);
}

#[test]
fn a_double_rotation_names_the_imbalance_first() {
    let explanation = evaluate(&(planted(&[3, 1, 2]) + "explain id"));
    let places = ["3 is out of balance", "left rotation at 1", "right rotation at 3"]
        .map(|words| explanation.find(words).unwrap());
    assert!(places.is_sorted() && !explanation.contains("coordinate"), "{explanation}");
}

#[test]
fn a_plain_tree_of_30_000_sorted_ids_overflows_no_stack() {
    let chain = "board 30000\nfor id in 1..=30000\nquiet insert $id $id 1\nend\n";
    let uses = "echo tree(--kind bst).height nodes(--kind bst)[-1].depth\ntree --kind bst\n\
                explain id --kind bst\nframes id --kind bst\nexport a.svg --kind bst\nfork copy\ndrop main";
    assert_mentions(
        &script(&format!("{chain}{uses}")).success(),
        &["30000 29999\n", "with 29900 below", "29899 more turns", "After 29999 comparisons"],
    );
}

#[test]
fn past_the_reach_of_undo_a_tree_starts_from_the_oldest_state_whenever_it_was_built() {
    let moves = "for n in 1..=100_000\nquiet moveto 1 (1 + $n % 2) 2\nend\n";
    let (start, ask) =
        (planted(&[4, 3, 2, 1]) + "quiet moveto 1 1 2\n", "echo tree() nodes(--kind bst)[0].id");
    let expected = "{height: 3, root: 2, rotations: 1} 1\n";
    script(&format!("{start}{moves}{ask}")).prints(expected);
    script(&format!("{start}quiet {ask}\n{moves}{ask}")).prints(expected);
    assert_mentions(&script(&format!("{start}{moves}tree")).success(), &["oldest state kept"]);
}
