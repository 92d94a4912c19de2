//! Scripts whose output is known byte for byte.

use std::fs;

use crate::language::output_of;
use crate::support::{Folder, project_files, project_text};

#[test]
fn each_case_prints_its_expected_output() {
    for case in project_files("tests/cases", "board") {
        let expected = fs::read_to_string(case.with_extension("out")).unwrap();
        assert_eq!(output_of(&fs::read_to_string(&case).unwrap()), expected, "{case:?}");
    }
}

/// These run as a user runs them, since they read and write files.
#[test]
fn each_example_prints_its_expected_output() {
    for example in
        [project_files("scripts/examples", "board"), project_files("scripts/examples", "txt")]
            .concat()
    {
        let name = example.file_stem().unwrap().to_str().unwrap();
        // Its plot depends on the clock, so `plots.rs` tests the rest of what it prints.
        if name == "operation-costs" {
            continue;
        }
        Folder::new()
            .run(&[example.to_str().unwrap()])
            .prints(&project_text(&format!("tests/examples/{name}.out")));
    }
}

#[test]
fn the_worked_example_scores_as_the_assignment_says() {
    let output = output_of(&project_text("scripts/examples/worked-example.board"));
    let scores: Vec<&str> =
        output.lines().filter_map(|line| line.strip_prefix("Score: ")).collect();
    assert_eq!(scores, ["24", "35", "51", "58"]);
}

#[test]
fn a_huge_group_goes_in_one_touch() {
    let rows = format!("{}*\n", "* ".repeat(2999)).repeat(3000);
    assert_eq!(
        output_of(&format!("size 3000 3000\n{rows}touch 1500 1500\nscore\nleft")),
        "Score: 9000000\nLeft: 0\n"
    );
}

#[test]
fn a_huge_player_board_stores_only_its_players() {
    let filled =
        "board 1000000000\nfor id in 1..=10\nquiet insert $id ($id * 100_000_000) $id\nend\n";
    assert_eq!(output_of(&format!("{filled}find 10")), "true: player 10 is at (1000000000,10)\n");
}

#[test]
fn same_answers_questions_about_the_board() {
    let questions = "groups\nneighbors 0 0\npiece 0 0\npiece 0 1\nover\nleft\necho display()";
    let answers = "(0,0) + 3 pieces\n(1,0) - 3 pieces\ndown (1,0) -\nright (0,3) +\n+\n\nfalse\nLeft: 6\n[\"+  +\", \"---+\"]\n";
    assert_eq!(output_of(&format!("size 2 4\n+**+\n---+\ntouch 0 1\n{questions}")), answers);
}

#[test]
fn the_player_board_is_drawn_with_y_upward() {
    let small = "Board: 3 x 3\n2 | . . .\n1 | . . 7\n0 | . . .\n  +------\n    0 1 2\n";
    assert_eq!(output_of("board 3 --origin 0\nquiet insert 7 2 1\ndisplay"), small);
    let large = output_of("board 999\nquiet insert 1 5 900\nquiet insert 2 70 3\ndisplay");
    assert!(large.ends_with("900 |  1  .\n  3 |  .  2\n    +------\n       5 70\n"), "{large}");
    assert!(
        output_of("board 99\nfor n in 1..=41\nquiet insert $n $n 1\nend\ndisplay")
            .contains("`printbyid`")
    );
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    assert_eq!(output_of("deal 2 8 --seed 1\necho display()"), "[\"++--*-+*\", \"-++--*-+\"]\n");
    assert_eq!(output_of("deal 1 12 --seed -5 --colors 9\necho display()"), "[\"&--+#~=&@#=&\"]\n");
    assert_eq!(
        output_of("seed 7\necho random(1, 1000) random(-5, 5)\ndeal 1 6\necho display()"),
        "131 3\n[\"*-+**+\"]\n"
    );
}
