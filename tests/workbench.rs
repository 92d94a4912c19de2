//! The workbench, from a script. src/games/workbench/tests.rs has the property tests of its faults.

use crate::support::{Folder, assert_mentions, evaluate, project_text, script};

/// A splice that forgets the link back, and the column.
const HALF_A_SPLICE: &str = "deal 3 5 --seed 2
workbench
def splice p
  let before = link($p, \"left\")
  let after = link($p, \"right\")
  if $before != nothing
    relink $before right $after ; the left neighbor
  end
  blank $p
end
splice {row: 0, col: 2}
";

/// The tree 4 (2 (1, 3), 6 (5, 7)).
const SEVEN: &str = "board 9\nfor id in [4, 2, 6, 1, 3, 5, 7]\nquiet insert $id $id $id\nend\n";

fn faults_of_tree(kind: &str, edits: &str) -> String {
    evaluate(&format!("{SEVEN}workbench --kind {kind}\n{edits}\nfaults"))
}

#[test]
fn half_a_splice_leaves_two_faults_and_the_game_as_it_was() {
    script(&format!(
        "{HALF_A_SPLICE}faults\necho faults()[0].node faults()[0].side left()\nuse main\nleft"
    ))
    .prints(
        "(0,3).left points at (0,2), which is blank; it should point at (0,1)\n\
         (1,2).up points at (0,2), which is blank; it should be nothing\n\
         {row: 0, col: 3} left 14\nLeft: 15\n",
    );
}

#[test]
fn links_draws_each_wrong_pointer_in_a_lane_of_its_own() {
    let picture = "     0     1     2     3     4
     ∅     ∅      ◄══!╗∅     ∅
0 ∅← * ←─→ * ────×───→[-]←─→ + →∅
     ↕     ↕   !▲      ↕     ↕
1 ∅← + ←─→ - ←─→[*]←─→ - ←─→ + →∅
";
    assert!(evaluate(&format!("{HALF_A_SPLICE}links")).starts_with(picture));
}

#[test]
fn each_kind_of_wrong_link_has_its_words() {
    let edits = "relink [0, 0] right [0, 2]\nrelink [0, 1] left nothing\nrelink [0, 2] up [0, 2]";
    script(&format!("size 1 3\n+ * -\nworkbench\n{edits}\nfaults\nrelink [0, 0] right [0, 1]\necho faults()[0].message")).prints(
        "(0,0).right points at (0,2), past the nearest piece; it should point at (0,1)\n\
         (0,1).left is nothing; it should point at (0,0)\n\
         (0,2).up points at (0,2), which is not on that side; it should be nothing\n\
         (0,1).left is nothing, so the link goes one way only; it should point at (0,0)\n",
    );
}

#[test]
fn a_blank_keeps_the_links_that_it_had_in_the_game() {
    script("size 1 4\n+ * * +\ntouch 0 1\nworkbench\nlink [0, 2] left\nlink [0, 0] left\necho faults() (piece(0, 1) == \"\")")
        .prints("{row: 0, col: 0}\nnothing\n[] true\n");
}

#[test]
fn each_fault_of_a_tree_has_its_words() {
    for (edits, faults) in [
        ("relink 7 right 6", "7.right points at 6, which makes a cycle\n"),
        ("relink 5 left 1", "5.left points at 1, and so does 2.left: it is reached twice\n"),
        ("blank 3", "2.right points at 3, which has been given up\n"),
        (
            "relink 3 right node(9)",
            "3.right points at 9, out of order: every key on the left of 4 has to be less\n",
        ),
        (
            "relink 4 left nothing",
            "4.left is nothing, but that is where 2 belongs\n\
             2 is lost, with 2 below it: no path from the root leads there\n",
        ),
        (
            "relink 4 left 3\nrelink 2 right 4",
            "root points at 4, which now hangs below 2; it should point at 2\n\
             2 is lost, with 1 below it: no path from the root leads there\n",
        ),
    ] {
        assert_eq!(faults_of_tree("avl", edits), faults, "{edits}");
    }
}

#[test]
fn only_an_avl_tree_has_to_be_in_balance() {
    let rotation = "relink 4 left 3\nrelink 2 right 4\nroot 2";
    assert_eq!(
        faults_of_tree("avl", rotation),
        "2 is out of balance: height 1 on its left, 3 on its right\n"
    );
    assert_eq!(faults_of_tree("bst", rotation), "");
}

#[test]
fn a_cycle_hangs_no_picture() {
    let folder = Folder::new();
    let look = "tree\nnodes\nexplain --frames\nexport a.svg\nexport b.svg --frame 1\nexport c.html";
    let printed = folder
        .script(&format!(
            "{SEVEN}workbench\nrelink 1 left 4\nrelink 7 right 7\nrelink 4 right nothing\n{look}"
        ))
        .success();
    assert_mentions(&printed, &["→4", "→7", "Lost\n", "{id: 3, depth: 2}]"]);
    assert_mentions(
        &folder.read("a.svg"),
        &["url(#faulty-head)", "1.left points at 4, which makes a cycle."],
    );
    assert_mentions(&folder.read("c.html"), &["Step 3: relink 4 right nothing"]);
}

#[test]
fn a_tree_as_deep_as_it_is_large_is_surveyed_and_drawn() {
    let chain = "board 9\nworkbench --kind bst\nroot node(1)\nfor id in 2..=30000\nrelink ($id - 1) right node($id)\nend";
    let printed =
        evaluate(&format!("{chain}\nrelink 30000 left 1\necho tree().height len(faults())\ntree"));
    assert_mentions(&printed, &["30000 1\n", "4 of 30000 nodes", "→1"]);
}

#[test]
fn frames_show_the_last_statement_with_the_lines_of_its_def() {
    let folder = Folder::new().with("lab.board", HALF_A_SPLICE);
    folder.script("source lab.board\nframes\nrelink [0, 3] left [0, 1]\nframes\necho len(frames(--step 2))").prints(
        "1/2 `relink $before right $after` (lab.board:7): (0,1).right now points at (0,3), and no longer at (0,2).\n\
         2/2 `blank $p` (lab.board:9): (0,2) is now blank, and keeps its pointers.\n\
         1/1 `relink [0, 3] left [0, 1]`: (0,3).left now points at (0,1), and no longer at (0,2).\n2\n",
    );
}

#[test]
fn each_change_is_a_step() {
    let steps = "let broken = position()\nfork other\nundo\nhistory\necho (position() == $broken)\nredo\necho (position() == $broken)\n\
                 blank [0, 2]\necho restart() faults()";
    script(&format!("{HALF_A_SPLICE}{steps}"))
        .prints("relink {row: 0, col: 1} right {row: 0, col: 3}\nfalse\ntrue\n2 []\n");
}

#[test]
fn a_saved_workbench_opens_whole_and_is_saved_again_unchanged() {
    let save = project_text("tests/saves/format-1-workbench.board");
    let folder = Folder::new().with("old", &save);
    let look = "echo status().game len(faults()) undo(99) len(faults()) root()";
    folder
        .script(&format!("source old\nsave new --all\nsave new --all\n{look}"))
        .prints("workbench 4 7 0 4\n");
    assert_eq!(folder.read("new"), save);
}

#[test]
fn opening_a_saved_workbench_leaves_the_earlier_game_for_restore() {
    let folder = Folder::new();
    folder.script("size 1 3\n* * +\ntouch 0 0\nworkbench\nblank [0, 2]\nsave bench").prints("");
    folder
        .script("board 9\nquiet insert 5 1 1\nsource bench\nleft\nrestore\necho printbyid()")
        .prints("Left: 0\n[{id: 5, x: 1, y: 1}]\n");
}

#[test]
fn a_workbench_never_takes_the_place_of_the_game_that_it_copies() {
    let names = "deal\nworkbench\ndeal\nworkbench\nnew lab\nboard 3\nworkbench\necho map(sessions(), |one| one.name)";
    let names = names.replace("one.name", "$one.name");
    script(&names)
        .prints("[\"lab\", \"lab-workbench\", \"main\", \"workbench\", \"workbench-2\"]\n");
}

#[test]
fn a_mistake_is_named_and_changes_nothing() {
    let pieces = "size 1 2\n+ *\nworkbench\n";
    let tree = format!("{SEVEN}workbench\n");
    for (start, command, complaint) in [
        ("deal\n", "faults", "`workbench` opens one"),
        ("deal --rules classic\n", "workbench", "have no links"),
        ("deal\n", "workbench --kind avl", "needs a player board"),
        (pieces, "workbench", "a workbench already"),
        (pieces, "touch 0 0", "has a workbench"),
        (pieces, "link link([0, 0], \"left\") right", "follows a null pointer"),
        (pieces, "relink [0, 0] right [0, 5]", "(0,5) is outside the board"),
        (pieces, "relink [0, 0] rigth nothing", "did you mean `right`"),
        (pieces, "blank 3", "a piece such as [0, 2]"),
        (pieces, "root", "needs a tree"),
        (&tree, "relink 4 up 2", "only a left and a right"),
        (&tree, "relink 4 left 8", "`node 8` makes one"),
        (&tree, "node 4", "a node 4 already"),
        (&tree, "tree xy", "only the tree that it was opened with"),
    ] {
        let ran = Folder::new()
            .pipe(&["--keep-going"], format!("{start}{command}\nuse status().session\nhistory"));
        assert_eq!(ran.fails(&[complaint]).stdout, "", "{command}");
    }
}

#[test]
fn explain_and_frames_show_any_step_and_leave_the_game_alone() {
    let same = "size 1 6\n+ * * + - -\ntouch 0 1\n";
    for (game, later) in
        [(same, "touch 0 0\ntouch 0 4\nundo\n"), (SEVEN, "quiet remove 4\nquiet find 9\n")]
    {
        let step = evaluate(&format!("{game}echo len(history())"));
        for command in ["explain", "frames", "explain --frames"] {
            let then = evaluate(&format!("{game}{command}"));
            assert_eq!(
                evaluate(&format!("{game}{later}{command} --step {step}")),
                then,
                "{command}"
            );
        }
        let after = format!("{game}{later}quiet frames --step {step}explain");
        assert_eq!(evaluate(&after), evaluate(&format!("{game}{later}explain")));
    }
    script(&format!("{same}explain --step 2")).fails(&["--step must be from 1 to 1"]);
}

#[test]
fn a_cycle_among_lost_nodes_is_named() {
    let tree = "board 99\nfor id in [50, 30, 70, 60, 80]\nquiet insert $id $id 1\nend\nworkbench --kind bst";
    let faults = evaluate(&format!("{tree}\nrelink 50 right nothing\nrelink 80 right 70\nfaults"));
    assert_mentions(&faults, &["80.right points at 70, which makes a cycle", "70 is lost, with 2"]);
}
