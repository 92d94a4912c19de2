//! Tells what a dropped file holds, and so which command opens it.

use std::path::Path;

use crate::language::syntax::{as_argument, catalog, grammar};
use crate::run::commands::paths;
use crate::run::host::Files;

/// A file's kind shows long before this many bytes.
const MOST_READ: usize = 1 << 20;
const GAME_STARTERS: [&str; 5] = ["size", "deal", "board", "import", "new"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// A save, or another script that starts a game.
    Game,
    /// Any other script, such as a learner's defs.
    Script,
    Lesson,
    Json,
    /// Anything else. If it is no board, `import` says why.
    Board,
}

impl FileKind {
    pub fn of(name: &str, files: &dyn Files) -> FileKind {
        let text = beginning(Path::new(name), files);
        let is_written = |line: &&str| !line.is_empty() && !line.starts_with([';', '#']);
        let lines: Vec<&str> = text.lines().map(str::trim).filter(is_written).collect();
        let first_word = |line| grammar::first_word(str::trim_start_matches(line, '"'));
        let is_script = match lines[..] {
            // `import` takes `size 2 3` above a grid of letters too.
            [first, second, ..] if first_word(first) == "size" => {
                second.contains(['+', '-', '*', ':', '#', '@', '%', '&', '=', '~'])
            }
            [first, ..] => catalog::is_first_word_in_any_case(first_word(first)),
            [] => false,
        };
        let ending = name.rsplit('.').next().unwrap_or("").to_lowercase();
        match ending.as_str() {
            "json" => FileKind::Json,
            _ if !is_script && ending != "board" => FileKind::Board,
            _ if grammar::is_lesson(&text) => FileKind::Lesson,
            _ if lines.iter().any(|line| GAME_STARTERS.contains(&first_word(line))) => {
                FileKind::Game
            }
            _ => FileKind::Script,
        }
    }

    pub fn starts_a_game(self) -> bool {
        matches!(self, FileKind::Game | FileKind::Board)
    }

    pub fn command(self, name: &str) -> String {
        match self {
            FileKind::Game | FileKind::Script => format!("source {}", as_argument(name)),
            FileKind::Lesson => format!("learn {}", as_argument(&format!("./{name}"))),
            FileKind::Json => format!("read {}", as_argument(name)),
            FileKind::Board => format!("import {}", as_argument(name)),
        }
    }
}

/// The file's first lines, as far as they can be read. The command that opens it reports any fault.
fn beginning(path: &Path, files: &dyn Files) -> String {
    let mut text = String::new();
    let Ok(mut reader) = paths::open(files, path) else { return text };
    while text.len() < MOST_READ
        && let Ok(Some(line)) = reader.next_line()
    {
        text += line.text;
        text += "\n";
    }
    text
}
