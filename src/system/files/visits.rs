//! The games, defs and variables that were there when a prompt ended, kept for `resume`.
//!
//! Each visit is a save with a file of its own, so shells that run side by side share nothing.

use std::collections::HashSet;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};
use std::{fs, process};

use super::{state_folder, write_whole};
use crate::base::diagnostic::{counted, excerpt, listed};
use crate::games::session::{Game, Keepable, Sessions};
use crate::run::commands::ResumedVisit;
use crate::run::console::KeptNames;
use crate::run::host::{Visit, reason};
use crate::show::{escaped, save};

const MOST_VISITS: usize = 10;
/// What can be written in a fraction of a second, in the units of `Keepable`.
const MOST_EFFORT: usize = 8_000_000;

/// The latest comes first.
pub fn kept() -> Vec<Visit> {
    kept_files().into_iter().map(|path| Visit { summary: read_summary(&path), path }).collect()
}

/// Keeps `names`, and the game of every session but `left_out`. A visit that was `resumed` is then
/// removed, but only if each of its games has been kept again or was dropped by the user.
/// Returns the lines that say how it went.
pub fn keep(
    sessions: &Sessions,
    left_out: Option<&str>,
    resumed: &[ResumedVisit],
    names: &KeptNames,
) -> Vec<String> {
    let open = Keepable::of(sessions, left_out, MOST_EFFORT);
    let open_ids = resumed_ids(&open.games);

    // A resumed game that has since been replaced is taken from `restore`, with any new steps.
    let is_wanted = |id: usize| {
        let is_resumed = resumed.iter().any(|visit| visit.game_ids.contains(&id));
        is_resumed && !open_ids.contains(&id) && !sessions.was_dropped(id)
    };
    let lost = sessions.lost();
    let wanted = lost.games().filter(|(_, game)| game.resumed_id().is_some_and(is_wanted));
    let replaced = Keepable::among(wanted, MOST_EFFORT).games;
    let replaced_ids = resumed_ids(&replaced);

    // The open games come first, so that they are what the next `resume` brings back.
    let mut paths = NewPaths::new();
    let mut notes = not_kept(&open, names);
    let no_names = KeptNames::default();
    for (games, names, are_open) in [(&open.games, names, true), (&replaced, &no_names, false)] {
        let Some(summary) = whole_summary(games, names) else { continue };
        let contents = save::visit(games, sessions.name(), &summary) + &names.comments();
        if let Err(error) = paths.next().and_then(|path| write_whole(&path, contents.as_bytes())) {
            notes.push(format!("Could not keep {summary}: {}.", reason(&error)));
            return notes;
        }
        let command = paths.command_for_last();
        notes.push(if are_open {
            format!("Kept {summary} for {command}.")
        } else {
            format!("Kept {summary} that you resumed and then replaced, for {command}.")
        });
    }

    for visit in resumed {
        let is_missing = |id: usize| is_wanted(id) && !replaced_ids.contains(&id);
        if !visit.game_ids.clone().any(is_missing) {
            let _ = fs::remove_file(&visit.path);
        } else if visit.path.exists() {
            // Under its old name it might be the oldest visit, and be removed below.
            let summary = read_summary(&visit.path);
            if paths.next().and_then(|path| fs::rename(&visit.path, path)).is_err() {
                return notes;
            }
            let command = paths.command_for_last();
            notes.push(format!("The visit that you resumed, with {summary}, stays for {command}."));
        }
    }
    for path in kept_files().iter().skip(MOST_VISITS.max(paths.count)) {
        let _ = fs::remove_file(path);
    }
    notes
}

/// Says which of the open games, and which of the names, are left out.
fn not_kept(open: &Keepable, names: &KeptNames) -> Vec<String> {
    let mut notes = Vec::new();
    let left_out = names.left_out();
    if !left_out.is_empty() {
        notes.push(format!("Not kept: {}.", listed(&left_out)));
    }
    if open.too_many > 0 {
        let count = open.too_many;
        notes.push(format!("Not kept, as too many: {count} more. `save --all` takes any number."));
    }
    if !open.too_large.is_empty() {
        let summary = summary(&open.too_large);
        notes.push(format!(
            "Not kept, as too large to keep quickly: {summary}. `save` takes any size."
        ));
    }
    notes
}

fn resumed_ids(games: &[Named]) -> HashSet<usize> {
    games.iter().filter_map(|(_, game)| game.resumed_id()).collect()
}

type Named<'a> = (&'a str, &'a Game);

/// Such as `1 game (main), 2 defs and 1 variable`, unless there is nothing to keep.
fn whole_summary(games: &[Named], names: &KeptNames) -> Option<String> {
    let mut parts = names.counts();
    if !games.is_empty() {
        parts.insert(0, summary(games));
    }
    let last = parts.pop()?;
    Some(if parts.is_empty() { last } else { format!("{} and {last}", parts.join(", ")) })
}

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
    Some(state_folder()?.join("visits"))
}

/// Each name starts with the time, so the latest comes first.
fn kept_files() -> Vec<PathBuf> {
    let entries = folder().and_then(|folder| folder.read_dir().ok()).into_iter().flatten();
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.is_file() && path.extension().is_some_and(|ending| ending == "board"));
    paths.sort_by(|one, other| other.cmp(one));
    paths
}

/// Names the visits that one prompt leaves, in the order in which `resume --list` will show them.
struct NewPaths {
    milliseconds: u128,
    count: usize,
}

impl NewPaths {
    fn new() -> NewPaths {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        NewPaths { milliseconds: now.as_millis(), count: 0 }
    }

    fn next(&mut self) -> io::Result<PathBuf> {
        let folder = folder().ok_or_else(|| io::Error::other("there is no home folder"))?;
        fs::create_dir_all(&folder)?;
        // The greatest name is listed first, so the last part of the name counts down.
        let rank = 999_usize.saturating_sub(self.count);
        self.count += 1;
        Ok(folder.join(format!("{:015}-{}-{rank:03}.board", self.milliseconds, process::id())))
    }

    /// What brings back the visit that was named last.
    fn command_for_last(&self) -> String {
        if self.count == 1 { "`resume`".to_owned() } else { format!("`resume {}`", self.count) }
    }
}
