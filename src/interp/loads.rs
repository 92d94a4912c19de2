//! Remembers which loads have failed. After one, the games in memory may be less than what a
//! save on disk holds, and writing over that save would lose the rest.

use std::path::{self, Path, PathBuf};

use crate::files::Destination;

#[derive(Clone, Debug, Default)]
pub struct Loads {
    /// No `source` and no game start has succeeded since one failed.
    has_failed: bool,
    /// The files that exist and did not load, until they do.
    unloaded: Vec<PathBuf>,
}

impl Loads {
    pub fn note(&mut self, path: &Path, has_loaded: bool) {
        self.has_failed = !has_loaded;
        self.note_file_alone(path, has_loaded);
    }

    /// Like `note`, for a file whose errors say nothing about the games in memory.
    pub fn note_file_alone(&mut self, path: &Path, has_loaded: bool) {
        // Comparing opens both files, and opening a pipe could wait for ever.
        if !path.is_file() {
            return;
        }
        self.unloaded.retain(|earlier| !same_file::is_same_file(earlier, path).unwrap_or(false));
        if !has_loaded {
            self.unloaded.extend(path::absolute(path));
        }
    }

    /// For a `source` that did not get as far as naming a file.
    pub fn note_failure(&mut self) {
        self.has_failed = true;
    }

    pub fn note_game_start(&mut self) {
        self.has_failed = false;
    }

    /// Why the file at `destination` should not be replaced unasked.
    pub fn objection(&self, destination: &Destination) -> Option<&'static str> {
        if self.unloaded.iter().any(|path| destination.is(path)) {
            return Some("it failed to load, so it may hold games that are not in memory");
        }
        self.has_failed.then_some("the last `source` failed, so games may be missing from memory")
    }
}
