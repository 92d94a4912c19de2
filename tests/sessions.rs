//! Named sessions and their steps.

use crate::language::{assert_fails, output_of};
use crate::support::{Folder, script};

#[test]
fn a_fork_has_the_steps_and_goes_its_own_way() {
    assert_eq!(
        output_of("size 1 4\n++**\ntouch 0 0\nfork b\nundo\nleft\nuse main\nleft\nhistory"),
        "Left: 4\nLeft: 2\ntouch 0 0\n"
    );
}

#[test]
fn sessions_are_listed_by_name() {
    let listing = "  a     player board 8 x 8, origin 1, 0 players, 0 steps\n* b     no game\n  main  no game\n";
    assert_eq!(output_of("new b\nnew a\nboard 8\nuse b\nsessions"), listing);
    assert_eq!(output_of("echo sessions()"), "[{name: \"main\", game: \"none\", current: true}]\n");
}

#[test]
fn dropping_the_current_session_returns_to_main() {
    assert_eq!(
        output_of("deal\nnew b\ndrop b\nleft\ndrop main\nsessions"),
        "Left: 60\n* main  no game\n"
    );
    assert_eq!(
        output_of("new b\ndrop main\necho len(sessions())\ndrop b\nstatus"),
        "1\nmain: no game\n"
    );
}

#[test]
fn restore_swaps_in_what_was_lost() {
    assert_eq!(
        output_of("deal\nboard 3\nrestore\nleft\nrestore\necho status().size"),
        "Left: 60\n3\n"
    );
    assert_eq!(output_of("new b\ndeal\ndrop b\nrestore b\necho status().session left()"), "b 60\n");
    assert_eq!(output_of("deal\nnew main\nnew main\nrestore\nleft"), "Left: 60\n");
    assert_fails("restore", &["nothing to restore"]);
}

#[test]
fn undo_and_redo_go_as_far_as_there_are_steps() {
    let steps =
        "board 9\nfor n in 1..=5\nquiet insert $n $n 1\nend\nquiet moveto 1 1 1\nquiet find 1\n";
    assert_eq!(
        output_of(&format!("{steps}echo undo(2) undo(--to 1) undo(9) redo(3) restart() redo(9)")),
        "2 2 1 3 3 5\n"
    );
    assert_eq!(
        output_of(&format!("{steps}undo 2\nquiet remove 1\necho redo() history()[3]")),
        "0 remove 1\n"
    );
}

#[test]
fn a_player_board_keeps_its_last_100_000_steps_also_in_a_save() {
    let moves = "board 9\nquiet insert 1 1 1\nfor n in 1..=100_001\nquiet moveto 1 (1 + $n % 2) 1\nend\nsave s\n";
    let rewind = "echo restart() player(1).x\n";
    script(&format!("{moves}echo status().steps\n{rewind}source s\n{rewind}"))
        .prints("100002\n100000 2\n100000 2\n");
}

const PLAYED: &str = "size 1 4\n+**+\ntouch 0 1\n";

#[test]
fn a_game_without_steps_never_pushes_a_played_one_out_of_restore() {
    let unplayed = "new spare\ndeal 2 2\nlet fresh = position()\nuse main\n";
    for replace in [
        "deal",
        "size 1 1\n*",
        "board 3",
        "import '3x2c3s2:1,2,3,1,3,2'",
        "load $fresh",
        "new main\ndeal",
        "use spare\nfork main",
        "drop main\ndeal",
    ] {
        let replaced = format!("{replace}\n").repeat(3);
        for undo in ["", "undo\n"] {
            let script = format!("{unplayed}{PLAYED}{undo}{replaced}restore\nredo\nhistory");
            assert_eq!(output_of(&script), "touch 0 1\n", "{script}");
        }
    }
}

#[test]
fn restore_swaps_a_played_game_with_one_that_has_no_steps_and_back() {
    let swaps = "restore\nleft\n".repeat(3);
    let printed = output_of(&format!("{PLAYED}deal 3 3\ndeal 5 5\n{swaps}"));
    assert_eq!(printed, "Left: 2\nLeft: 25\nLeft: 2\n");
    let later = "board 4\nquiet insert 1 1 1\ndeal\ndeal\nrestore\nhistory";
    assert_eq!(output_of(&format!("{PLAYED}{later}")), "insert 1 1 1\n");
}

#[test]
fn the_prompt_says_which_game_restore_brings_back() {
    for (commands, last_line) in [
        ("deal", "It replaces a game of 1 step; `restore` brings that back."),
        ("load position()", "It replaces a game of 1 step; `restore` brings that back."),
        ("undo\ndeal", "It replaces a game whose steps were undone; `restore` brings that back."),
        ("deal\ndeal", "`restore` still brings back the earlier game of 1 step."),
        ("new main", "It had a game; `restore` brings that back."),
        ("deal\nnew main", "`restore` still brings back the earlier game of 1 step."),
        ("drop main", "`restore main` brings its game back."),
        ("deal\ndrop main", "`restore main` brings back its earlier game of 1 step."),
    ] {
        let said = Folder::new().pipe(&["-i"], format!("{PLAYED}{commands}")).stderr;
        assert!(said.contains(last_line), "{commands}: {said}");
        let after = said.rsplit(last_line).next().unwrap();
        assert!(!after.contains("restore"), "{commands}: {said}");
    }
}
