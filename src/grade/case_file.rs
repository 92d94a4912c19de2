//! A teacher's own input. It is a script like any other: boardsh runs it, and the game commands
//! that it makes are what a student's program gets.

use std::path::Path;

use super::check::{Check, Method};
use super::game::Game;
use super::line::Line;
use super::players;
use super::same::{self, Dialect};
use super::transcript::transcribe;
use crate::base::diagnostic::{Diagnostic, KeptLine};
use crate::run::commands::paths;
use crate::show::diagnostic;
use crate::system::files::Disk;

pub fn read(game: Game, dialect: &Dialect, path: &Path) -> Result<Check, String> {
    let in_file = |problem: String| format!("`{}` cannot be a case: {problem}", path.display());
    let mut reader = paths::open(&Disk, path).map_err(|error| diagnostic::one_line(&error))?;
    let mut written = Vec::new();
    while let Some(line) =
        reader.next_line().map_err(|error| in_file(diagnostic::one_line(&error)))?
    {
        written.push(KeptLine { text: dialect.in_own_symbols(line.text).into(), ..line.keep() });
    }
    let explained = |error: Diagnostic| in_file(diagnostic::one_line(&error));
    let lines = match game {
        Game::Players => {
            let mut lines = transcribe(&written).map_err(explained)?;
            lines.retain(|line| !matches!(line, Line::Comment(_) | Line::Exit));
            Some(lines).filter(|lines| players::is_valid(lines))
        }
        // A command file of Same may be faulty on purpose, to see the program's message.
        Game::Same => {
            let lines =
                transcribe(&written).or_else(|error| same::faulty_input(&written).ok_or(error));
            Some(lines.map_err(explained)?).filter(|lines| same::play(lines).is_some())
        }
    };
    let start = if game == Game::Same {
        "start a game of Same, and play no other"
    } else {
        "start one player board, with `board M`, and keep its numbers within 32 bits"
    };
    let lines = lines.ok_or_else(|| in_file(format!("it must {start}")))?;

    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let name = format!("case-{}", stem.replace(|letter: char| !letter.is_alphanumeric(), "-"));
    Ok(Check::new(&name, "Every rule holds on the teacher's own input.", Method::Own(lines)))
}
