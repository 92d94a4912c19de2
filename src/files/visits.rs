//! The games that were open when a prompt ended, kept for `resume`.
//!
//! Each visit is a save with a file of its own, so shells that run side by side share nothing.

use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, process};

use crate::diagnostic::{counted, excerpt};
use crate::files;
use crate::host::Visit;
use crate::render::{escaped, save};
use crate::session::{Game, Keepable, Sessions};

const MOST_VISITS: usize = 10;
/// What can be written in a fraction of a second, in the units of `Keepable`.
const MOST_EFFORT: usize = 8_000_000;

/// The latest comes first.
pub fn kept() -> Vec<Visit> {
    kept_files().into_iter().map(|path| Visit { summary: read_summary(&path), path }).collect()
}

/// Keeps the game of every session but `left_out`, and then removes the visits that were `resumed`.
/// Returns the lines that say how it went.
pub fn keep(sessions: &Sessions, left_out: Option<&str>, resumed: &[PathBuf]) -> Vec<String> {
    let Keepable { games, too_large, too_many } = Keepable::of(sessions, left_out, MOST_EFFORT);
    let mut notes = Vec::new();
    if !games.is_empty() {
        let summary = summary(&games);
        if let Err(error) = write_visit(&save::visit(&games, sessions.name(), &summary)) {
            return vec![format!("Could not keep {summary}: {}.", files::reason(&error))];
        }
        notes.push(format!("Kept {summary} for `resume`."));
    }
    if too_many > 0 {
        notes.push(format!(
            "Not kept, as too many: {too_many} more. `save --all` takes any number."
        ));
    }
    if too_large.is_empty() && too_many == 0 {
        resumed.iter().for_each(|path| _ = fs::remove_file(path));
    } else if !too_large.is_empty() {
        let summary = summary(&too_large);
        notes.push(format!(
            "Not kept, as too large to keep quickly: {summary}. `save` takes any size."
        ));
    }
    kept_files().iter().skip(MOST_VISITS).for_each(|path| _ = fs::remove_file(path));
    notes
}

type Named<'a> = (&'a str, &'a Game);

fn summary(games: &[Named]) -> String {
    const NAMED: usize = 3;
    let mut names: Vec<String> =
        games.iter().take(NAMED).map(|(name, _)| escaped(&excerpt(name))).collect();
    names.extend((games.len() > NAMED).then(|| "...".to_owned()));
    format!("{} ({})", counted(games.len(), "game"), names.join(", "))
}

/// The summary is the comment on a visit's third line.
fn read_summary(path: &Path) -> String {
    let line = fs::File::open(path).ok().and_then(|file| BufReader::new(file).lines().nth(2)?.ok());
    let summary = line.as_deref().and_then(|line| line.strip_prefix("; "));
    escaped(summary.unwrap_or("a damaged save"))
}

fn folder() -> Option<PathBuf> {
    Some(files::state_folder()?.join("visits"))
}

/// Each name starts with the time, so the latest comes first.
fn kept_files() -> Vec<PathBuf> {
    let entries = folder().and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "board"));
    paths.sort_by(|one, other| other.cmp(one));
    paths
}

fn write_visit(contents: &str) -> io::Result<()> {
    let folder = folder().ok_or_else(|| io::Error::other("there is no home folder"))?;
    fs::create_dir_all(&folder)?;
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_millis();
    let name = format!("{now:015}-{}.board", process::id());
    files::write_whole(&folder.join(name), contents.as_bytes())
}
