//! The prompt keeps its games when it ends, and `resume` brings them back.

use rexpect::process::Signal;

use crate::support::pty::Terminal;
use crate::support::{Folder, assert_mentions};

const CTRL_D: &str = "\u{4}";

/// Types `lines` at a new prompt, and leaves it. Returns the screen.
fn visit(folder: &Folder, lines: &str) -> String {
    Terminal::plain(folder).press(&format!("{lines}\r{CTRL_D}")).end().1
}

#[test]
fn games_come_back_with_their_steps() {
    let folder = Folder::new();
    let screen = visit(
        &folder,
        "size 1 4\r+**+\rtouch 0 1\rtouch 0 0\rundo\rnew b\rboard 5\rinsert 1 2 2\ruse main",
    );
    assert_mentions(&screen, &["Kept 2 games (b, main)"]);
    let mut terminal = Terminal::start(&folder, "NO_COLOR=1 boardsh")
        .at("`resume` brings back 2 games (b, main)")
        .at("main> ");
    terminal
        .enter("resume", "Resumed 2 games")
        .enter("echo score() redo() score() undo(9)", "2 1 4 2");
    terminal.enter("use b", "1 player").enter("resume", "nothing to resume");
}

#[test]
fn a_visit_erases_no_other_and_replaces_no_game() {
    let folder = Folder::new();
    let mut first = Terminal::plain(&folder);
    first.enter("board 11", "New");
    visit(&folder, "board 12");
    first.press(CTRL_D).end();
    assert!(!visit(&folder, "new empty").contains("Kept"));
    folder.script("resume --list").prints("1  1 game (main)\n2  1 game (main)\n");
    folder.script("resume 3").fails(&["only 2 visits"]);
    let look = "board 13\necho resume(2) status().size resume() status().size\nuse main\necho status().size";
    folder.script(look).prints("[\"main-2\"] 12 [\"main-3\"] 11\n13\n");

    visit(&folder, "resume\rresume");
    folder.script("resume --list").prints("1  2 games (main, main-2)\n");
}

#[test]
fn a_signal_keeps_the_games_too() {
    for signal in [Signal::SIGHUP, Signal::SIGTERM] {
        for (setting, busy) in [("", ""), ("", "source spin\r"), ("TERM=dumb", "")] {
            let folder = Folder::new().with("spin", "echo spinning\nwhile true\nend");
            let mut terminal =
                Terminal::start(&folder, &format!("NO_COLOR=1 {setting} boardsh")).at("main> ");
            terminal.press("board 7\r").see("New 7");
            terminal.press(busy).see(if busy.is_empty() { "main> " } else { "spinning" });
            assert_eq!(terminal.signal(signal).death(), signal);
            folder.script("resume\necho status().size").prints("7\n");
        }
    }
}

#[test]
fn what_is_not_kept_is_said() {
    let folder = Folder::new();
    let screen = visit(&folder, "board 5\rnew big\rquiet deal 3000 3000 --rules classic");
    assert_mentions(&screen, &["Kept 1 game (main)", "too large to keep quickly: 1 game (big)"]);
    let blocked = Folder::new().with(".local", "a file in the way");
    assert_mentions(&visit(&blocked, "board 5"), &["Could not keep 1 game (main)"]);
}

#[test]
fn a_stopped_job_that_is_killed_keeps_its_games() {
    let folder = Folder::new();
    let mut terminal = Terminal::start(&folder, "NO_COLOR=1 PS1=sh: bash --norc -i").at("sh:");
    terminal.press(&format!("'{}'\r", crate::support::BOARDSH)).see("main> ");
    terminal.enter("board 7", "New 7").press("\u{1a}").see("Stopped");
    terminal.press("kill %%\r").see("Kept 1 game");
}
