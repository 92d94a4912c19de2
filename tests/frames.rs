//! Frames: as values, text, slides and pages. `tests/browser/` steps through the pages.

use crate::support::{Folder, assert_mentions, evaluate, script};
use crate::trees::planted;

const PAIR: &str = "size 1 4\n+**+\ntouch 0 1\n";

fn sentences(game: &str, arguments: &str) -> Vec<String> {
    let printed =
        evaluate(&format!("{game}for frame in frames({arguments})\necho $frame.text\nend"));
    printed.lines().map(str::to_owned).collect()
}

#[test]
fn a_piece_is_blanked_and_spliced_out_before_the_next_and_an_undo_splices_back() {
    let touch = [
        "`touch 0 1` starts at the * on (0,1).",
        "(0,1) has a neighbor that matches, so it turns blank.",
        "(0,1) is spliced out: (0,0) and (0,2) point at each other.",
        "(0,1) touches its old right neighbor, (0,2), which matches and turns blank.",
        "(0,2) is spliced out: (0,0) and (0,3) point at each other.",
        "2 pieces are gone; the score is 2, with 2 left.",
    ];
    assert_eq!(sentences(PAIR, ""), touch);
    assert_mentions(
        &evaluate(&format!("{PAIR}explain --frames")),
        &["0 ∅← + ◄═══×═══► * ←─→ + →∅\n"],
    );
    let undo = sentences(&format!("{PAIR}undo\n"), "");
    assert!(
        undo[1].starts_with("(0,2) is spliced back")
            && undo[2].starts_with("(0,1) is spliced back")
    );
    assert_eq!(sentences(&format!("{PAIR}undo\nredo\n"), ""), touch);
}

/// The first cell that each of the lines with `marker` names.
fn cells_named(text: &str, marker: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| line.contains(marker));
    lines.map(|line| line[line.find('(').unwrap()..=line.find(')').unwrap()].to_owned()).collect()
}

#[test]
fn frames_and_explain_follow_the_assignments_recursion_and_an_undo_reverses_it() {
    let recursion = "def remove_from p color\nif piece($p) != $color\nreturn\nend\nblank $p\n\
        echo \"($($p.row),$($p.col))\"\nlet sides = ['up', 'down', 'left', 'right']\n\
        let old = map($sides, |side| link($p, $side))\n\
        for i, back in [1, 0, 3, 2]\nif $old[$i] != nothing\n\
        relink $old[$i] $sides[$back] $old[$back]\nend\nend\n\
        for next in filter($old, |next| $next != nothing)\nremove_from $next $color\nend\nend\n";
    for seed in 1..=12 {
        let game = format!(
            "deal 6 7 --seed {seed}\ntouch groups()[1]\nlet p = group(groups()[0]).cells[-1]\n"
        );
        let by_hand = format!("{recursion}{game}workbench\nremove_from $p piece($p)");
        let mut order = cells_named(&evaluate(&by_hand), "(");
        let told = |rest: &str| evaluate(&format!("{game}touch $p\n{rest}"));
        assert_eq!(cells_named(&told("frames"), "spliced out"), order);
        assert_eq!(cells_named(&told("explain"), ". ("), order);
        order.reverse();
        assert_eq!(cells_named(&told("undo\nframes"), "spliced back"), order);
    }
}

#[test]
fn under_classic_rules_pieces_are_removed_and_fall_and_close_up() {
    let told = sentences("size 2 3 --rules classic\n-*+\n**+\ntouch 0 1\n", "");
    assert_mentions(
        &told[4..].join("\n"),
        &["removed.\nWhat stood above them falls: 1 piece.\nThe pieces on the right"],
    );
}

#[test]
fn a_huge_group_shares_its_last_frames() {
    let told = sentences(&format!("size 1 5000\n{}\ntouch 0 0\n", "*".repeat(5000)), "");
    assert_eq!(told.len(), 202);
    assert_mentions(&told.join("\n"), &["the last 4900 in the same way"]);
}

#[test]
fn a_tree_shows_each_comparison_and_the_state_between_two_rotations() {
    let game = planted(&[3, 1, 2]);
    let told = sentences(&game, "\"id\"");
    assert_eq!(told[1..3], ["2 is less than 3, so go left.", "2 is greater than 1, so go right."]);
    assert!(told[4].starts_with("3 is out of balance (-2)"));
    assert!(sentences(&game, "").len() > told.len());
    let between =
        "           3 -2\n       ┌─────┘\n    [2] -1\n ┌─────┘\n[1]\n6/9 A left rotation at 1";
    assert_mentions(&evaluate(&format!("{game}explain id --frames")), &[between]);
    assert_mentions(
        &sentences(&game, "--kind redblack").join("\n"),
        &["In the red-black tree by ID, insert 2.", "Recolor 2 black, and 3 red."],
    );
}

#[test]
fn a_slide_of_a_frame_can_keep_its_answer_to_itself() {
    let folder = Folder::new();
    let exports = "export a.svg --frame 5\nexport b.svg --frame 5 --bare\nexport c.svg --frame 5 --title 'Why <b>?'\n\
                   export d.svg --view id --bare";
    folder.script(&(planted(&[3, 1, 2]) + exports)).prints("");
    assert_mentions(&folder.read("a.svg"), &["out of balance"]);
    assert_mentions(&folder.read("c.svg"), &["Why &lt;b&gt;?"]);
    for name in ["b.svg", "c.svg", "d.svg"] {
        let slide = folder.read(name);
        assert!(!slide.contains("balance") && !slide.contains("rotation"), "{slide}");
    }
}

/// The attributes, such as color and width, of the line between two nodes of a tree's slide.
fn look_of_edge(slide: &str, one: i64, other: i64) -> &str {
    let center = |key: i64| {
        let (before_key, _) = slide.split_once(&format!("\n{key}\n")).unwrap();
        let (_, place) = before_key.rsplit_once("translate(").unwrap();
        place.split_once(')').unwrap().0
    };
    let line = format!("<path d=\"M{}L{}\"", center(one.min(other)), center(one.max(other)));
    slide.lines().find_map(|element| element.strip_prefix(&line)).unwrap()
}

#[test]
fn the_marked_path_of_a_rotated_tree_does_not_fork() {
    let folder = Folder::new();
    folder.script(&(planted(&[50, 20, 70, 10, 30, 25]) + "export a.svg --view id")).prints("");
    let slide = folder.read("a.svg");
    let look = |parent, child| look_of_edge(&slide, parent, child);
    // The way to 25 goes from 30 to 20. The search had also passed 50, which is now off that way.
    let (marked, plain) = (look(30, 20), look(20, 10));
    assert_ne!(marked, plain);
    assert_eq!([look(20, 25), look(30, 50), look(50, 70)], [marked, plain, plain]);
    assert_mentions(&folder.read("a.svg"), &["50 \u{2192} 20 \u{2192} 30"]);
}

#[test]
fn a_frame_that_is_not_there_is_an_error() {
    script(&format!("{PAIR}export a.svg --frame 7")).fails(&["must be from 1 to 6, found 7"]);
    script("deal\nexport a.svg --frame 1").fails(&["no step yet"]);
    script(&format!("{PAIR}export a.html --frame 1")).fails(&["a replay has every frame"]);
}

#[test]
fn a_replay_replaces_only_an_export_and_leaves_the_game_alone() {
    let folder = Folder::new().with("mine.html", "<p>");
    let twice = format!("{PAIR}touch 0 0\nundo\nexport a.html\nexport a.html\necho redo() left()");
    folder.script(&twice).prints("1 0\n");
    assert_mentions(&folder.read("a.html"), &["Step 1: touch 0 1", "spliced out"]);
    folder.script(&format!("{PAIR}export mine.html")).fails(&["--force"]);
}

#[test]
fn a_replay_of_a_long_game_on_a_crowded_board_starts_late() {
    let folder = Folder::new();
    let game = "board 1_000_000_000\nfor id in 1..=400\nquiet insert $id ($id * 1000) $id\nend\n";
    folder.script(&format!("{game}export a.html --view id")).prints("");
    assert_mentions(
        &folder.read("a.html"),
        &["After step 100", "Step 400:", "Only the players of this step"],
    );
}
