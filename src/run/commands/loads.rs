//! Remembers which loads have failed. After one, the games in memory may be less than what a
//! save on disk holds, and writing over that save would lose the rest.

use std::path::{Path, PathBuf};

use crate::run::host::Files;

#[derive(Clone, Debug, Default)]
pub struct Loads {
    /// No `source` and no game start has succeeded since one failed.
    has_failed: bool,
    /// The files that exist and did not load, until they do.
    unloaded: Vec<PathBuf>,
}

impl Loads {
    pub fn note(&mut self, files: &dyn Files, path: &Path, has_loaded: bool) {
        self.has_failed = !has_loaded;
        self.note_file_alone(files, path, has_loaded);
    }

    /// Like `note`, for a file whose errors say nothing about the games in memory.
    pub fn note_file_alone(&mut self, files: &dyn Files, path: &Path, has_loaded: bool) {
        self.unloaded.retain(|earlier| !files.is_same_file(earlier, path));
        if !has_loaded && files.is_same_file(path, path) {
            self.unloaded.push(path.to_owned());
        }
    }

    /// For a `source` that did not get as far as naming a file.
    pub fn note_failure(&mut self) {
        self.has_failed = true;
    }

    pub fn note_game_start(&mut self) {
        self.has_failed = false;
    }

    /// A reason not to replace the file at `old` without `--force`, if there is one.
    pub fn objection(&self, files: &dyn Files, old: &Path) -> Option<&'static str> {
        if self.unloaded.iter().any(|path| files.is_same_file(path, old)) {
            return Some("it failed to load, so it may hold games that are not in memory");
        }
        self.has_failed.then_some("the last `source` failed, so games may be missing from memory")
    }
}
