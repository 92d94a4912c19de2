//! The full screen, in a real pseudo-terminal.

use rexpect::process::Signal;

use crate::support::display::{Display, is_put_back};
use crate::support::{Folder, evaluate, project_file, project_text, script, worked_example};

/// The full screen on the game of `game`, with the prompt behind it.
fn playing(folder: &Folder, environment: &str) -> Display {
    let mut display =
        Display::start(folder, &format!("{environment} exec boardsh -i game -c play"));
    display.see("q quit");
    display
}

/// A whole game, and the score that it ends with.
fn best_game(game: &str) -> (Vec<(usize, usize)>, String) {
    let printed = evaluate(&format!("{game}\nquiet solve --apply --width 50\nhistory\nscore"));
    let (moves, score) = printed.trim_end().rsplit_once('\n').unwrap();
    let cell = |line: &str| {
        let numbers: Vec<usize> =
            line.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
        (numbers[0], numbers[1])
    };
    (moves.lines().map(cell).collect(), score.to_owned())
}

fn assert_prompt_has(display: &mut Display, moves: &[(usize, usize)], score: &str) {
    let history: Vec<String> =
        moves.iter().map(|(row, col)| format!("touch {row} {col}")).collect();
    display.press("history\r", &format!("history\n{}\nmain>", history.join("\n")));
    display.press("score\r", &format!("score\n{score}\n"));
}

#[test]
fn a_whole_game_is_played_by_mouse() {
    let folder = Folder::new().with("game", worked_example());
    let (moves, score) = best_game(&worked_example());
    let mut display = playing(&folder, "");
    display.point((3, 4), "24 pieces for +24");
    display.click((3, 4), "Score 24").press("u", "Step 0");
    for (step, &(row, col)) in moves.iter().enumerate() {
        if step == 2 {
            display
                .resize(40, 16)
                .wait_until(|screen| screen.rows(0, 40).last().unwrap().starts_with("q quit"));
        }
        display.click((row, col), &format!("Step {}", step + 1));
    }
    display.resize(80, 24).see("Game over. v reviews it").press("u", "Undid").press("r", "Redid");
    display.leave_by("\x1b[<0;2;24M", "main>");
    assert_eq!(score, "Score: 58");
    assert_prompt_has(&mut display, &moves, &score);
}

#[test]
fn a_whole_game_is_played_by_keys_without_color() {
    let game = "deal 5 8 --seed 3 --rules classic";
    let (folder, (moves, score)) = (Folder::new().with("game", game), best_game(game));
    let mut display = playing(&folder, "NO_COLOR=1");
    display.press("l\x1b[B", "(1,1)");
    let is_plain =
        |(row, col)| display.screen().cell(row, col).unwrap().bgcolor() == vt100::Color::Default;
    assert!((0..24).flat_map(|row| (0..80).map(move |col| (row, col))).all(is_plain));
    // All at once: no animation may hold up or swallow a key.
    let keys =
        moves.iter().map(|&(row, col)| format!("HHKK{}{} ", "j".repeat(row), "\x1b[C".repeat(col)));
    display.press(&(keys.collect::<String>() + "uur\x1b[H"), &format!("Step {}", moves.len() - 1));
    display
        .resize(100, 30)
        .press("r", "Game over")
        .press("v", "Best reachable")
        .leave_by("q", "main>");
    assert_prompt_has(&mut display, &moves, &score);
}

#[test]
fn a_large_board_scrolls_and_any_size_of_screen_will_do() {
    let folder = Folder::new().with("game", "deal 100 100 --seed 1");
    let mut display = playing(&folder, "");
    display.see("more ↓→").press(&"JL".repeat(20), "more ←↑").click((98, 97), "(98,97)");
    for keys in ["e", "]", "?", "m", ":echo"] {
        display.terminal.press(keys);
        for (cols, rows) in [(2, 2), (7, 3), (20, 6), (300, 4), (80, 24)] {
            // Until boardsh draws again, the terminal shows the old picture, cut to the new size.
            let stale = display.resize(cols, rows).screen().contents_formatted();
            display.wait_until(|screen| screen.contents_formatted() != stale);
        }
        display.see("Same 100 × 100").see(if keys == ":echo" { ":echo" } else { "q quit" });
    }
    display.press(" (6 * 7)\r", "42").leave_by("q", "main>");
}

#[test]
fn the_solver_hints_and_plays_and_the_panel_steps_through_frames() {
    let folder = Folder::new().with("game", "size 2 4\n++-+\n*--*\ndef touch a b\nend");
    let mut display = playing(&folder, "");
    display.press("i", "Hint: the 3 pieces").see("{-}").press("\r", "Step 1");
    display
        .press("kh", "3 pieces for +3")
        .see("═")
        .press("e", "←─→")
        .press("]]", "2/8 ")
        .press("[", "1/8 ");
    display.press("s", "Score 8  Left 0").press("u", "Step 1").press("r", "Score 8  Left 0");
    display.press("R", "Left 8  Step 0").press("n", "seed ");
    display.press(":deal 15 15 --rules classic --seed 999999999\r", "seed 999999999");
    display
        .press("m6", "15 × 15, classic")
        .see(" 14 ")
        .press("?", "mark a hint")
        .press(":help\r", "Topics");
    assert!(!display.screen().contents().contains("more "));
}

#[test]
fn two_new_games_leave_the_played_one_for_restore() {
    let folder = Folder::new().with("game", "size 1 4\n+**+\ntouch 0 1");
    let mut display = playing(&folder, "");
    display.press("n", "Left 4  Step 0").press("u", "Nothing to undo").press("n", "`:restore`");
    display.press(":restore\r", "Score 2  Left 2  Step 1");
}

#[test]
fn players_are_placed_picked_moved_and_captured() {
    let folder = Folder::new().with("game", "board 8");
    let mut display = playing(&folder, "");
    display.click((1, 1), "player 1 inserted at (1,1)").click((4, 4), "2 players");
    display.click((1, 1), "×2×").click((3, 2), "is not along a row");
    display.click((4, 4), "removed player 2").press("t", "AVL tree by ID").press("x", "0 players");
    display
        .press("m9g900000000 5\r\r", "(900000000,5)")
        .press("g7 5\r\r\t\r\t\r", "removed player 2");
    display.leave_by("q", "main>").press("printbyid\r", "1 (7,5)");
}

#[test]
fn a_command_may_span_lines_fail_run_without_end_or_start_a_lesson() {
    let folder = Folder::new().with("game", "deal --seed 1");
    let mut display = playing(&folder, "");
    display
        .press(":size 1 2\r", "row 1/1>")
        .press("**\r", "Left 2")
        .press(":tuch 0 0\r", "did you mean");
    display.press("\x1b[200~echo qqq\x1b[201~", ":echo qqq").press("\r:while true\r", "...>");
    display.press("end\r", "Running");
    display.press("\x03", "Interrupted").leave_by(":learn gaps\r", "answer>");
}

#[test]
fn the_terminal_is_put_back_after_ctrl_c_and_ctrl_z() {
    let folder = Folder::new();
    let mut display = Display::start(&folder, "PS1=sh: exec bash --norc -i");
    display.see("sh:").press(&format!("'{}' play\r", crate::support::BOARDSH), "Left 60");
    display.leave_by("\x1a", "sh:").press("echo $((6 * 7))\r", "42").press("fg\r", "Left 60");
    display.press(":while true\rend\r", "Running").leave_by("\x1a", "sh:");
    display.press("echo $((7 * 8)); fg\r", "56");
    // A running command draws nothing, so nothing shows when it has the terminal again.
    std::thread::sleep(std::time::Duration::from_millis(500));
    display.press("\x03", "Interrupted");
    display.press("?", "Keys").leave_by("\x03", "main>").press("left\r", "Left: 60");
}

#[test]
fn a_signal_puts_the_terminal_back_and_keeps_the_game() {
    for signal in [Signal::SIGTERM, Signal::SIGHUP] {
        let folder = Folder::new();
        let mut display = Display::start(&folder, "exec boardsh play");
        display.see("Left 60").terminal.signal(signal);
        display.wait_until(is_put_back).see("Kept 1 game");
        assert_eq!(display.terminal.death(), signal);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn closing_the_terminal_keeps_the_game() {
    let folder = Folder::new();
    // `script` holds a terminal of its own, which closes when it is killed.
    let mut display = Display::start(&folder, "SHELL=sh exec script -qc boardsh\\ play /dev/null");
    display.see("Left 60").terminal.signal(Signal::SIGKILL);
    let is_kept = || folder.run(&["-c", "resume", "-c", "left"]).stdout.contains("Left: 60");
    let wait = || std::thread::sleep(std::time::Duration::from_millis(100));
    assert!((0..300).inspect(|_| wait()).any(|_| is_kept()));
}

#[test]
fn without_a_terminal_it_is_an_error_and_a_script_named_play_still_runs() {
    script("play").fails(&["`play` needs a terminal"]);
    Folder::new().run(&["play"]).fails(&["`play` needs a terminal"]);
    let folder = Folder::new().with("play", "echo mine");
    folder.run(&["play"]).fails(&["`play` needs a terminal"]);
    folder.run(&["./play"]).prints("mine\n");
}

#[test]
fn the_picture_in_the_readme_is_of_the_real_screen() {
    let folder = Folder::new().with("game", worked_example());
    let mut display = playing(&folder, "");
    display.click((3, 4), "Score 24").point((0, 5), "(0,5) +").see("═");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(project_file("docs/images/play.svg"), display.picture()).unwrap();
    }
    assert!(
        project_text("docs/images/play.svg") == display.picture(),
        "run `UPDATE_DOCS=1 cargo test picture`"
    );
}
