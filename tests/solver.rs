//! `solve`, `hint` and `deal --solvable`.

use std::collections::HashMap;

use boardsh::Interpreter;
use proptest::prelude::*;

use crate::models::{SameModel, same_boards};
use crate::support::{evaluate, script, seeded, worked_example};

/// The best score, by trying every move.
fn brute_force(model: &SameModel, known: &mut HashMap<SameModel, i64>) -> i64 {
    if let Some(&best) = known.get(model) {
        return best;
    }
    let score_after = |cell| {
        let mut next = model.clone();
        next.touch(cell) + brute_force(&next, known)
    };
    let best = model.moves().into_iter().map(score_after).max().unwrap_or(0);
    known.insert(model.clone(), best);
    best
}

proptest! {
    #![proptest_config(seeded(200))]

    // Boards that are one line of up to 18 cells take the path for large boards.
    #[test]
    fn optimal_is_true_and_every_answer_replays(model in same_boards(4, 6), width in prop_oneof![Just(1), Just(3), Just(100_000)]) {
        let best = brute_force(&model, &mut HashMap::new());
        let mut shell = Interpreter::new();
        let answer = shell.run(&format!("{}solve --width {width}", model.script())).unwrap();
        let played = shell.run(&format!("{answer}assert over()\necho score() left()")).unwrap();
        let (score, left) = played.trim().split_once(' ').unwrap();
        let verdict = answer.lines().last().unwrap().strip_prefix(&format!("; score {score}, {left} left, ")).unwrap();
        match verdict {
            "optimal" => prop_assert_eq!(score, best.to_string()),
            _ => prop_assert!(verdict == "best found" && width < 100_000),
        }
        prop_assert_eq!(shell.run("restart\nlet found = solve(--time 1m)\necho $found.score $found.optimal").unwrap(), format!("{best} true\n"));
    }

    #[test]
    fn review_agrees_with_brute_force(mut model in same_boards(4, 6), picks in prop::collection::vec(0..99usize, 0..8)) {
        let (mut shell, mut known, mut losses) = (Interpreter::new(), HashMap::new(), String::new());
        shell.run(&model.script()).unwrap();
        let mut positions = Vec::new();
        for (pick, step) in picks.into_iter().zip(1..) {
            let Some(&(row, col)) = model.moves().iter().cycle().nth(pick) else { break };
            positions.push(model.clone());
            let lost = brute_force(&model, &mut known) - model.touch((row, col)) - brute_force(&model, &mut known);
            losses += &if lost > 0 { format!("{step} {lost} true\n") } else { String::new() };
            shell.run(&format!("touch {row} {col}")).unwrap();
        }
        let each = |fields| format!("for loss in $losses\necho {fields}\nend");
        shell.run("let losses = review()").unwrap();
        prop_assert_eq!(shell.run(&each("$loss.step $loss.lost $loss.optimal")).unwrap(), losses);
        for line in shell.run(&each("$loss.step $loss.better.row $loss.better.col")).unwrap().lines() {
            let numbers: Vec<usize> = line.split(' ').map(|word| word.parse().unwrap()).collect();
            let model = &mut positions[numbers[0] - 1];
            let best = brute_force(model, &mut known);
            prop_assert_eq!(model.touch((numbers[1], numbers[2])) + brute_force(model, &mut known), best);
        }
    }
}

#[test]
fn the_worked_example_is_solved_and_proved() {
    assert!(
        evaluate(&(worked_example() + "solve --time 1h"))
            .ends_with("\n; score 58, 2 left, optimal\n")
    );
    let later = "touch 3 4\nlet found = solve()\necho $found.score left()\nquiet solve --apply\necho score() (undo(99) > 1)";
    assert_eq!(evaluate(&(worked_example() + later)), "58 36\n58 true\n");
}

#[test]
fn a_width_gives_the_same_answer_on_any_number_of_threads() {
    for board in ["12 12 --colors 4 --rules classic", "10 10 --colors 6", "5 17 --rules classic"] {
        let answers = [1, 2, 5].map(|threads| {
            evaluate(&format!("deal {board} --seed 1\nsolve --width 40 --threads {threads}"))
        });
        assert!(answers[0] == answers[1] && answers[0] == answers[2], "{board}");
    }
}

/// A width gives the same scores on every 64-bit machine. Each floor is 5% under the measured total.
#[test]
fn a_narrow_search_keeps_its_strength() {
    for (board, floor) in [
        ("15 15 --colors 5 --rules classic", 7_900),
        ("15 15 --colors 5 --rules classic --scoring square2", 8_050),
        ("16 16 --colors 9 --rules classic", 495),
        ("17 12 --colors 4 --rules classic", 13_800),
        ("12 12 --colors 4 --scoring square2", 4_700),
    ] {
        let score =
            |seed| evaluate(&format!("deal {board} --seed {seed}\necho solve(--width 10).score"));
        let total: i64 = (1..=4).map(|seed| score(seed).trim().parse::<i64>().unwrap()).sum();
        assert!(total >= floor, "{board}: {total} is under {floor}");
    }
}

#[test]
fn the_answer_of_a_search_in_stages_replays() {
    for board in [
        "12 12 --colors 5 --rules classic",
        "12 12 --colors 5 --scoring square2",
        "5 20 --colors 5",
    ] {
        let replay = "let found = solve(--time 300ms, --apply)\necho over() (score() - $found.score) (left() - $found.left)";
        script(&format!("deal {board} --seed 1\ntouch groups()[0]\n{replay}")).prints("true 0 0\n");
    }
}

#[test]
fn a_search_that_runs_out_of_time_still_answers() {
    for board in ["15 15 --colors 5 --rules classic", "50 50 --colors 5"] {
        let replay = "let found = solve(--time 1ms, --apply)\nassert over() and score() == $found.score\necho $found.optimal";
        script(&format!("deal {board} --seed 1\n{replay}")).prints("false\n");
    }
}

#[test]
fn following_hints_plays_a_small_board_perfectly() {
    let play = "size 2 4\n++-+\n*--*\nhint\nwhile not over()\ntouch hint().row hint().col\nend\nleft\nhint";
    let printed = script(play).fails(&["the game is over"]).stdout;
    assert!(printed.starts_with("touch ") && printed.ends_with("Left: 0\n"), "{printed}");
}

#[test]
fn a_review_tells_proofs_from_estimates_and_leaves_the_game_alone() {
    let small = evaluate("size 2 4\n++-+\n*--*\ntouch 0 0\nreview\necho history()");
    assert!(
        small.starts_with("Step 1, touch 0 0: lost 1 (8 to 7, proved). Better: touch "),
        "{small}"
    );
    assert!(small.ends_with("8 (proved) from the start, 7 (proved) from here.\n[\"touch 0 0\"]\n"));
    let large = "deal 15 15 --seed 1 --rules classic\nfor n in 1..=3\ntouch groups()[0]\nend\nreview --time 20ms";
    let large = script(large).success();
    assert!(
        large.contains("estimated") && large.contains("at least") && !large.contains("proved"),
        "{large}"
    );
}

#[test]
fn a_hint_is_the_same_for_the_same_position() {
    for board in ["12 12 --colors 5 --rules classic", "30 30 --colors 4"] {
        let deal = format!("deal {board} --seed 2\ntouch groups()[0]\n");
        let hints = script(&format!("{deal}hint\nundo\nredo\nhint")).success()
            + &script(&format!("{deal}hint")).success();
        assert_eq!(hints, hints.split_inclusive('\n').next().unwrap().repeat(3));
    }
}

#[test]
fn a_deal_again_keeps_the_size_and_the_settings() {
    let kind = "let s = status()\necho $s.rows $s.cols $s.colors $s.rules $s.scoring\n";
    let deals = format!(
        "deal 3 4 --colors 5 --rules classic --scoring square1\nboard 3\ndeal --again\n{kind}\
         deal --again --rules linked\n{kind}size 1 2\n**\ndeal --again\n{kind}"
    );
    assert_eq!(evaluate(&deals), "3 4 5 classic square1\n3 4 5 linked count\n1 2 3 linked count\n");
    script("deal 3 4 --colors 6 --solvable\nfor n in 1..9\ndeal --again\nassert solve().left == 0\nend").prints("");
    script("deal --again").fails(&["no game of Same to deal again"]);
}

#[test]
fn a_solvable_deal_is_cleared_by_the_solver() {
    for rules in ["linked", "classic"] {
        let deal =
            format!("deal 4 5 --solvable --colors 5 --seed $seed --rules {rules} --scoring count");
        script(&format!("for seed in 1..20\n{deal}\nassert solve().left == 0\nend")).prints("");
    }
    script("deal 1 1 --solvable").fails(&["cannot be cleared"]);
}

#[test]
fn the_solver_has_limits() {
    script("deal 50 50 --solvable\nleft").prints("Left: 2500\n");
    for command in ["deal 41 61 --solvable", "deal 41 61\nsolve", "deal 41 61\nhint"] {
        script(command).fails(&["limited to 2,500 cells"]);
    }
    script("deal\nsolve --width 1_000_000_000").fails(&["limited to 2 GiB"]);
    script("deal\nsolve --width 1 --time 1s").fails(&["not both"]);
    script("deal\nsolve --time soon").fails(&["such as 2s"]);
}

#[cfg(unix)]
#[test]
fn a_terminal_shows_progress_and_ctrl_c_gives_the_best_so_far() {
    let folder = crate::support::Folder::new();
    let mut terminal = crate::support::pty::Terminal::plain(&folder);
    terminal
        .enter("deal 15 15 --colors 5 --rules classic --seed 1", "New game")
        .press("solve --time 1h\r")
        .see("best score");
    terminal.press("\u{3}").see("best found");
    terminal.see("main> ");
    terminal.enter("left", "Left: 225");
}

#[test]
fn a_time_has_a_unit_or_is_in_seconds() {
    for time in ["2s", "500ms", "1.5m", "1h", "2", "0.5"] {
        script(&format!("size 1 2\n**\nsolve --time {time}")).success();
    }
    for time in ["0s", "-1", "soon", "2y"] {
        script(&format!("size 1 2\n**\nsolve --time {time}")).fails(&["expected a time"]);
    }
}

#[test]
fn a_width_just_past_what_memory_allows_is_refused() {
    let solve = |width: u64| script(&format!("deal --seed 1\nsolve --width {width}"));
    let refusal = solve(1_000_000_000).stderr;
    let words = refusal.lines().next().unwrap().split(' ');
    let widest: u64 = words.filter_map(|word| word.replace(',', "").parse().ok()).max().unwrap();
    solve(widest + 1).fails(&["limited to 2 GiB"]);
}
