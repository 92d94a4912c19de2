//! The prompt, in a real pseudo-terminal.

use rexpect::process::Signal;

use crate::support::pty::Terminal;
use crate::support::{Folder, assert_mentions, project_text};

const CTRL_C: &str = "\u{3}";
const CTRL_D: &str = "\u{4}";
const UP: &str = "\u{1b}[A";
const HISTORY: &str = ".local/state/boardsh/history";

fn sample_without_exit() -> String {
    project_text("tests/cases/same-sample.board").replace("exit\n", "echo (6 * 7)\n")
}

#[test]
fn a_typed_tab_separates_words() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder);
    terminal
        .enter("size\t3\t4", "row 1/3> ")
        .enter("*\t-\t+\t*", "row 2/3> ")
        .enter("**-", "too short")
        .enter("", "row 2/3> ");
    terminal.enter("**-+", "row 3/3> ").enter("+ + - +", "New game");
    terminal.enter("touch\t2\t0", "2 . . - +\r\nRemoved 2 + (marked .) for +2. Score 2, 10 left.");
    terminal
        .enter("touch\t2\t0", "(2,0) is blank")
        .enter("touch 0 1", "no neighbor of the - at (0,1)");
    terminal
        .enter("board\t99", "New")
        .enter("insert\t12\t1\t1", "true")
        .enter("insert\t1\t2\t2", "player 1 inserted at (2,2)");
    terminal
        .enter("remove 1", "true")
        .enter("moveto\t1\t3\t3", "false: player 1 is not")
        .enter("moveto 1\t3\t3", "false: player 1 is not");
    terminal.enter("echo \u{e9}\u{4e16}\tlen(\"\u{e9}\")", " 1\r\n");
}

#[test]
fn a_pasted_file_arrives_whole() {
    for (open, close) in [("", ""), ("\u{1b}[200~", "\u{1b}[201~\r")] {
        let folder = Folder::new();
        let mut terminal = Terminal::plain(&folder);
        let screen =
            terminal.press(&format!("{open}{}{close}", sample_without_exit())).see("42\r\n");
        assert_mentions(&screen, &["Score: 2", "2     - +\r\n---------"]);
        assert!(!screen.contains("error"), "{screen}");
    }
}

#[test]
fn tab_completes_an_unfinished_word() {
    let folder = Folder::new().with("games/first game.board", "echo loaded");
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("dea\t--ru\tcl\t", "New game").enter("sta\t", "classic rules");
    terminal.enter("new puzzle", "puzzle> ").enter("use ma\t", "Switched to session main");
    terminal.enter("let answer = 41", "main> ").enter("$ans\t + 1", "42");
    terminal.enter("source 'ga\tfi\t", "loaded");
    terminal
        .enter("board 9", "New")
        .enter("insert 1234 1 1", "true")
        .enter("find 12\t", "player 1234 is at");
}

#[test]
fn the_line_is_highlighted_and_hinted() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "boardsh").at("main> ");
    terminal.press("touch").see("\u{1b}[32mtouch\u{1b}[0m\u{1b}[2m ROW COL");
    terminal.press(" 3 ").see("\u{1b}[35m3\u{1b}[0m \u{1b}[2mCOL");
}

#[test]
fn a_block_spans_lines_and_ctrl_c_cancels_it() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder);
    terminal
        .enter("for n in 6..8", "...> ")
        .enter("echo ($n *)", "expected a value")
        .enter("echo ($n * 7)", "...> ")
        .enter("end", "42\r\n49");
    terminal
        .enter("if false", "...> ")
        .enter("lfet", "warning: unknown command")
        .enter("end", "main> ");
    for opening in ["while true", "size 2 2"] {
        terminal.enter(opening, "> ").press(CTRL_C).see("Cancelled");
        terminal.see("main> ");
        terminal.press(CTRL_C).see("To leave");
        terminal.see("main> ");
    }
    assert_eq!(terminal.enter("oops", "unknown command").press(CTRL_D).end().0, 0);
}

#[test]
fn ctrl_c_stops_a_loop_and_keeps_every_session() {
    let folder = Folder::new().with("spin", "echo spinning\nwhile true\nend");
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("deal", "New game").enter("new other", "other> ");
    for _ in 0..2 {
        terminal.press("source spin\r").see("spinning");
        terminal.press(CTRL_C).see("Interrupted");
        terminal.see("other> ");
    }
    terminal.enter("use main", "60 left");
}

#[test]
fn a_solve_that_is_stopped_plays_nothing() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("deal 20 20 --seed 1 --rules classic --colors 4", "New game");
    terminal.press("solve --apply --time 1h\r").see("best score");
    terminal.press(CTRL_C).see("none of its moves is played");
    terminal.see("main> ");
    terminal.enter("left", "Left: 400");
}

#[test]
fn a_large_board_is_cropped_around_the_move() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("deal 200 200 --seed 1 --colors 2", "Cropped to rows 0-16, columns 0-18");
    terminal.enter("touch 100 100", "Cropped to rows 92-108, columns 91-109");
}

#[test]
fn no_color_and_dumb_terminals_get_no_color() {
    let folder = Folder::new();
    for (setting, forbidden) in [("NO_COLOR=1", "\u{1b}[0m"), ("TERM=dumb", "\u{1b}")] {
        let mut terminal =
            Terminal::start(&folder, &format!("{setting} boardsh")).at("`learn`").at("main> ");
        let (status, screen) = terminal.press("size 1 2\n* *\ntouch\t0\t0\noops\nexit\n").end();
        assert_mentions(&screen, &["row 1/1> ", "Game over", "Final score: 2", "unknown command"]);
        assert!(status == 0 && !screen.contains(forbidden), "{screen:?}");
    }
}

#[test]
fn each_stream_can_be_redirected_alone() {
    let (folder, typed) = (Folder::new(), "deal\nleft\noops\nexit\n");
    let (_, screen) = Terminal::start(&folder, "boardsh >out").at("main> ").press(typed).end();
    assert_mentions(&screen, &["New game", "unknown command"]);
    assert_eq!(folder.read("out"), "Left: 60\n");

    let (_, screen) = Terminal::start(&folder, "boardsh 2>err").at("main> ").press(typed).end();
    assert_mentions(&screen, &["New game", "Left: 60"]);
    assert!(folder.read("err").starts_with("error: unknown command"));

    let (_, screen) = Terminal::start(&folder.with("in", "deal\nleft"), "boardsh <in").end();
    assert_eq!(screen, "Left: 60\r\n");
}

#[test]
fn history_lasts_and_two_shells_both_add_to_it() {
    let folder = Folder::new().with(HISTORY, b"echo old\n\xFF\0damaged");
    let (mut one, mut other) = (Terminal::plain(&folder), Terminal::plain(&folder));
    one.enter("echo (1 + 10)", "11");
    other.enter("echo (2 + 20)", "22");
    Terminal::plain(&folder).enter(&UP.repeat(2), "11");
    Terminal::plain(&folder).enter(&UP.repeat(4), "old");
}

#[test]
fn history_that_cannot_be_written_is_no_obstacle() {
    Terminal::plain(&Folder::new().with(".local", "a file in the way"))
        .enter("6 * 7", "42")
        .enter(UP, "42");
}

#[test]
fn a_resize_loses_nothing() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("deal", "New game").press("echo \u{16}").signal(Signal::SIGCHLD);
    terminal.signal(Signal::SIGWINCH).enter("(6 * 7) left()", "42 60");
    terminal
        .press("\u{1b}[200~let a = 40\nlet a +=")
        .signal(Signal::SIGCHLD)
        .signal(Signal::SIGWINCH);
    terminal.press(" 2\necho $a\u{1b}[201~\r").see("42\r\n");
}

#[test]
fn editing_goes_on_after_a_stop_from_elsewhere() {
    let folder = Folder::new();
    let mut terminal =
        Terminal::start(&folder, "NO_COLOR=1 sh -c \"tty > tty; exec boardsh\"").at("main> ");
    terminal.enter("echo (6 * 7)", "42").signal(Signal::SIGSTOP);
    // This is what a shell does when it gets the terminal back.
    crate::support::finish(folder.program("sh").args(["-c", "stty sane < $(cat tty)"]), b"")
        .prints("");
    terminal.signal(Signal::SIGCONT).see("main> ");
    terminal.press(UP).see("echo (6 * 7)");
}

#[test]
fn ctrl_c_ends_the_wait_for_a_pipe() {
    let folder = Folder::new();
    crate::support::finish(folder.program("mkfifo").arg("pipe"), b"").prints("");
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("deal", "New game");
    for command in ["source pipe", "import pipe", "save pipe"] {
        terminal.press(command).press("\r").see("\n");
        terminal.signal(Signal::SIGINT).see("nterrupted");
        terminal.see("main> ");
    }
    terminal.enter("left", "Left: 60");
}

#[test]
fn ctrl_c_straight_after_enter_stops_the_command() {
    let folder = Folder::new().with("spin", "while true\nend").with(HISTORY, "");
    let mut terminal = Terminal::plain(&folder);
    // With a pipe for its history, the shell is held between taking a line and running it.
    let history = folder.path(HISTORY);
    std::fs::remove_file(&history).unwrap();
    crate::support::finish(folder.program("mkfifo").arg(HISTORY), b"").prints("");
    terminal.press("source spin\r").see("\n");
    terminal.signal(Signal::SIGINT);
    assert_eq!(std::fs::read_to_string(&history).unwrap(), "source spin\n");
    terminal.see("Interrupted");
}

#[test]
fn an_interrupt_while_typing_stops_no_later_command() {
    let folder = Folder::new().with("count", "for n in [6, 7]\necho ($n * 7)\nend");
    let mut terminal = Terminal::plain(&folder);
    terminal.signal(Signal::SIGINT).enter("source count", "42\r\n49");
    assert_eq!(terminal.signal(Signal::SIGINT).press(CTRL_D).end().0, 0);
}

#[test]
fn up_recalls_a_whole_block_without_its_slips_also_in_the_next_visit() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder);
    terminal.enter("for n in [6,", "...> ").enter("7]", "...> ").enter("echo $", "error");
    terminal.enter("echo ($n * 111)", "...> ").enter("end", "777").enter(UP, "666\r\n777");
    terminal.press(CTRL_D).end();
    Terminal::plain(&folder).enter(UP, "666\r\n777");
}

#[test]
fn the_prompt_shows_its_names_completes_calls_and_clears() {
    let folder = Folder::new();
    let mut terminal = Terminal::plain(&folder);
    terminal
        .enter("def twice n", "...> ")
        .enter("  return 2 * $n ; easy", "...> ")
        .enter("end", "main> ");
    terminal.enter("let xs = reve\t[1, twi\t2)])", "main> ");
    terminal.enter("vars", "$xs   = [4, 1]\r\ndef twice n");
    terminal.enter("help twi\t", "def twice n\r\n  return 2 * $n ; easy\r\nend");
    terminal.enter("clear", "\u{1b}[2J");
}
