//! What the prompt puts on a screen of 80 by 24.

use crate::support::pty::Terminal;
use crate::support::{Folder, evaluate};

/// The lines that a command prints, between its own and the next prompt.
fn printed(terminal: &mut Terminal, command: &str) -> Vec<String> {
    terminal.press(command).press("\r").see("\n");
    lines_before(terminal, "main> ")
}

/// The whole lines that come before `end`.
fn lines_before(terminal: &mut Terminal, end: &str) -> Vec<String> {
    // The terminal library gives each byte as a character.
    let bytes = terminal.see(end).chars().map(|byte| byte as u8).collect();
    let text = String::from_utf8(bytes).unwrap();
    let lines = text.split("\r\n").map(str::to_owned).collect::<Vec<_>>();
    lines[..lines.len() - 1].to_vec()
}

fn assert_fits(lines: &[String], command: &str) {
    assert!(lines.iter().all(|line| line.chars().count() <= 80), "{command}: {lines:#?}");
}

#[test]
fn prose_is_broken_between_words_and_only_for_a_terminal() {
    let folder = Folder::new();
    let mut terminal = Terminal::sized(&folder, 80, 24);
    // All are pasted at once, because each wait for a reply takes a tenth of a second.
    let names = crate::manual::help_index().into_iter().flat_map(|(_, names)| names);
    let commands: Vec<String> = names.map(|name| format!("help {name}")).collect();
    let divider = "\recho (\"@\" * 3)\r";
    let paste = format!("\u{1b}[200~{divider}{}{divider}\u{1b}[201~\r", commands.join(divider));
    terminal.press(&paste).see("@@@\r\n");
    for command in &commands {
        let lines = lines_before(&mut terminal, "@@@\r\n");
        assert_fits(&lines, command);
        assert!(lines.join(" ").split_whitespace().eq(evaluate(command).split_whitespace()));
    }
    terminal.see("main> ");
    let fill = "for n in 1..=300\rquiet insert ($n * 1000) ($n * 1000) $n\rend\r";
    printed(&mut terminal, "board 1000000");
    terminal.press(fill).see("end");
    terminal.see("main> ");
    for command in ["explain", "deal 15 15 --rules classic", "status", "sessions", "deal 1", "tree"]
    {
        assert_fits(&printed(&mut terminal, command), command);
    }
    assert_eq!(evaluate("deal 15 15 --rules classic\nstatus").lines().count(), 1);
}

#[test]
fn a_picture_keeps_its_header_on_the_screen() {
    let folder = Folder::new();
    let mut terminal = Terminal::sized(&folder, 80, 24);
    for size in ["15 15", "10 10", "6 10"] {
        printed(&mut terminal, &format!("deal {size} --seed 1 --colors 2"));
        printed(&mut terminal, "touch groups()[0].row groups()[0].col");
        for command in ["links", "explain"] {
            let lines = printed(&mut terminal, command);
            assert_fits(&lines, command);
            assert!(lines.len() <= 22, "{command}: {lines:#?}");
        }
    }
}

#[test]
fn a_classic_move_and_a_hint_show_what_fits() {
    let folder = Folder::new();
    let mut terminal = Terminal::sized(&folder, 80, 24);
    for (size, is_marked) in [("15 15", false), ("6 10", true), ("5 20", true)] {
        printed(&mut terminal, &format!("deal {size} --seed 1 --rules classic"));
        let lines = printed(&mut terminal, "touch groups()[0]");
        assert_fits(&lines, size);
        assert!(lines.len() <= 22 && lines.concat().contains("marked") == is_marked, "{lines:#?}");
    }
    printed(&mut terminal, "import '3x2c3s2:1,2,3,1,3,2'");
    assert_eq!(printed(&mut terminal, "hint")[1..4], ["   0  1  2", "0 [+] -  *", "1 [+] *  -"]);
    assert!(printed(&mut terminal, "touch 0 0").concat().contains("`review` shows"));
}

#[test]
fn every_frame_fits_on_the_screen() {
    let trees = "board 1000000\nfor n in 1..=300\nquiet insert ($n * 1000) ($n * 1000) $n\nend\nquiet remove 128000";
    let touch = "--seed 1 --colors 2\ntouch groups()[0]";
    for game in [
        trees.to_owned(),
        format!("deal 40 40 {touch}"),
        format!("deal 40 40 --rules classic {touch}"),
    ] {
        let folder = Folder::new().with("game", game);
        let mut terminal = Terminal::sized(&folder, 80, 24);
        printed(&mut terminal, "source game");
        let lines = printed(&mut terminal, "explain --frames --all");
        assert_fits(&lines, "explain --frames");
        let is_sentence =
            |line: &&String| line.split(' ').next().is_some_and(|first| first.contains('/'));
        let heights: Vec<usize> = lines.split(|line| is_sentence(&line)).map(<[_]>::len).collect();
        // A stretch holds the rest of one sentence, an empty line, and the next picture.
        assert!(heights.len() > 10 && heights.iter().all(|&height| height <= 22), "{heights:?}");
    }
}

#[test]
fn the_first_prompt_erases_nothing() {
    for (before, expected) in [("partial", "partial"), ("whole\\n", "whole")] {
        let call = format!(
            "sh -c \"stty cols 80 rows 24; printf '{before}'; exec boardsh -i -c 'let a = 1'\""
        );
        let mut screen = vt100::Parser::default();
        screen.process(Terminal::start(&Folder::new(), &call).see("main> ").as_bytes());
        let top = screen.screen().rows(0, 80).next().unwrap();
        assert_eq!((top.trim_end(), screen.screen().cursor_position().0), (expected, 1));
    }
}
