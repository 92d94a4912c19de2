//! The manual is true: its examples run, and its command reference is `help`.

use std::collections::HashSet;
use std::fs;

use crate::support::{Folder, evaluate, project_file, project_files, project_text};

/// Every command and topic, with the heading that `help` lists it under.
pub fn help_index() -> Vec<(String, Vec<String>)> {
    let mut families: Vec<(String, Vec<String>)> = Vec::new();
    for line in evaluate("help").lines().take_while(|line| !line.is_empty()) {
        let (heading, names) = line.split_at(20);
        if !heading.trim().is_empty() {
            families.push((heading.trim().to_owned(), Vec::new()));
        }
        families.last_mut().unwrap().1.extend(names.split_whitespace().map(str::to_owned));
    }
    families
}

#[test]
fn the_command_reference_is_what_help_prints() {
    let mut page = "# Commands\n\nThis page is what `help` prints. `UPDATE_DOCS=1 cargo test manual` rewrites it.\n".to_owned();
    for (heading, names) in help_index() {
        page += &format!("\n## {heading}\n");
        for name in names {
            page += &format!("\n### {name}\n\n```text\n{}```\n", evaluate(&format!("help {name}")));
        }
    }
    if std::env::var_os("UPDATE_DOCS").is_some() {
        fs::write(project_file("docs/commands.md"), &page).unwrap();
    }
    assert!(project_text("docs/commands.md") == page, "run `UPDATE_DOCS=1 cargo test manual`");
}

/// `help NAME` has only one page to show, so a topic that shared a command's name would be hidden.
#[test]
fn no_name_is_listed_twice_in_help() {
    let mut seen = HashSet::new();
    for name in help_index().into_iter().flat_map(|(_, names)| names) {
        assert!(seen.insert(name.clone()), "`{name}` is listed twice");
    }
}

#[test]
fn every_example_in_help_runs() {
    for name in help_index().into_iter().flat_map(|(_, names)| names) {
        let help = evaluate(&format!("help {name}"));
        let (_, example) = help.split_once("Example:\n").unwrap();
        let ran = Folder::new().script(example);
        assert_eq!(ran.status, Some(0), "help {name}: {}", ran.stderr);
    }
}

/// The fenced blocks of the README and the docs, each with the word after its fence.
pub fn code_blocks() -> Vec<(String, String)> {
    let pages = project_files("docs", "md").into_iter().chain([project_file("README.md")]);
    let blocks_of = |page| {
        let text = fs::read_to_string(page).unwrap();
        let blocks =
            text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
        blocks.map(|(kind, code)| (kind.to_owned(), code.to_owned())).collect::<Vec<_>>()
    };
    pages.flat_map(blocks_of).collect()
}

/// A `boardsh` block is a script. An `output` block after it is what it prints.
#[test]
fn every_script_in_the_manual_runs() {
    let blocks = code_blocks();
    for (place, (_, script)) in blocks.iter().enumerate().filter(|(_, (kind, _))| kind == "boardsh")
    {
        let printed = Folder::new().script(script).success();
        if let Some((_, expected)) = blocks.get(place + 1).filter(|(kind, _)| kind == "output") {
            assert_eq!(&printed, expected, "{script}");
        }
    }
}

/// A `transcript` block is a session at the prompt.
#[cfg(unix)]
#[test]
fn every_transcript_in_the_manual_is_real() {
    for (_, transcript) in code_blocks().into_iter().filter(|(kind, _)| kind == "transcript") {
        let (typed, shown): (Vec<&str>, Vec<&str>) =
            transcript.lines().partition(|line| line.starts_with("main> "));
        let folder = Folder::new();
        let mut shell = folder.program("sh");
        shell.arg("-c").arg(format!("'{}' -i 2>&1", crate::support::BOARDSH));
        crate::support::finish(&mut shell, typed.join("\n").replace("main> ", "").as_bytes())
            .prints(&(shown.join("\n") + "\n"));
    }
}

/// A `console` block is a session in a shell, from the project's folder: `$ command`, then its output.
#[cfg(unix)]
#[test]
fn every_console_session_in_the_manual_is_real() {
    for (_, session) in code_blocks().into_iter().filter(|(kind, _)| kind == "console") {
        let folder = Folder::new();
        std::os::unix::fs::symlink(project_file("scripts"), folder.path("scripts")).unwrap();
        let (commands, shown): (Vec<&str>, Vec<&str>) =
            session.lines().partition(|line| line.starts_with("$ "));
        let commands: Vec<&str> = commands.iter().map(|command| &command[2..]).collect();
        let binaries = std::path::Path::new(crate::support::BOARDSH).parent().unwrap().display();
        let mut shell = folder.program("sh");
        shell.arg("-c").arg(format!("PATH='{binaries}':$PATH\nexec 2>&1\n{}", commands.join("\n")));
        let printed = crate::support::finish(&mut shell, b"").stdout;
        assert_eq!(printed.lines().collect::<Vec<_>>(), shown);
    }
}
