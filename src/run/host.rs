//! What the core needs of the world around it: output, files, the clock and interruption.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::interrupt::Interruption;
use crate::base::memory;
use crate::base::stop::Run;
use crate::show::{Screen, Text};
use crate::teach::{Finish, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

/// Shows how far some work has come, from 0 to 1, with a message.
pub type Meter = Box<dyn Fn(f64, &str) + Sync>;

/// The time since some fixed moment.
pub type Clock = fn() -> Duration;

/// The process, or a program that uses boardsh as a library.
pub trait Host {
    fn write(&self, stream: Stream, text: &Text) -> io::Result<()>;

    fn files(&self) -> &dyn Files;

    fn clock(&self) -> Clock;

    /// The flag that Ctrl-C raises.
    fn interruption(&self) -> &Interruption;

    fn is_interrupted(&self) -> bool {
        self.interruption().is_raised()
    }

    /// Whether the interruption is for good, so that not even the prompt should go on.
    fn is_ending(&self) -> bool {
        false
    }

    /// Whether styles are of any use. Leaving them out is faster.
    fn shows_styles(&self, _stream: Stream) -> bool {
        false
    }

    /// The stream's size, if it is a terminal.
    fn screen(&self, _stream: Stream) -> Option<Screen> {
        None
    }

    /// Whether the board is always in view, so that feedback need not draw it.
    fn shows_board(&self) -> bool {
        false
    }

    fn clear_screen(&self) -> io::Result<()> {
        Ok(())
    }

    fn meter(&self) -> Option<Meter> {
        None
    }
}

/// Takes a file that a write would destroy, and refuses with an error.
pub type Guard<'a> = &'a dyn Fn(&Path) -> Result<(), Diagnostic>;

/// Adds a part to the end of the file that is being written.
pub type Append<'a> = &'a mut dyn FnMut(&str) -> Result<(), Diagnostic>;

/// Unless a method is written, the host has no files.
pub trait Files {
    fn open(&self, _path: &Path) -> io::Result<Box<dyn Read>> {
        Err(io::Error::other("there are no files here"))
    }

    /// Writes a file whole or not at all.
    fn write(&self, path: &Path, _contents: &[u8], _guard: Guard) -> Result<(), Diagnostic> {
        Err(Cause::File.error(cannot_write(path, &io::Error::other("there are no files here"))))
    }

    /// Like `write`, for long contents, which `make` appends part by part. If `make` fails,
    /// nothing is written. A host that has no disk gathers the parts in memory.
    fn write_in_parts(
        &self,
        path: &Path,
        make: &dyn Fn(Append) -> Run<()>,
        guard: Guard,
    ) -> Run<()> {
        let mut contents = Vec::new();
        make(&mut |part| {
            memory::claim_growth(&contents, part.len())?;
            contents.extend_from_slice(part.as_bytes());
            Ok(())
        })?;
        Ok(self.write(path, &contents, guard)?)
    }

    /// The folder that `file` is to be in, if that does not exist.
    fn missing_folder<'p>(&self, _file: &'p Path) -> Option<&'p Path> {
        None
    }

    /// Makes a folder, and those above it.
    fn make_folder(&self, _folder: &Path) -> io::Result<()> {
        Err(no_folders())
    }

    fn exists(&self, _path: &Path) -> bool {
        false
    }

    /// The one path that all spellings of a file's path lead to.
    fn real_path(&self, _path: &Path) -> Option<PathBuf> {
        None
    }

    /// Whether these are one ordinary file, be it through a link. A pipe is not even itself.
    fn is_same_file(&self, _one: &Path, _other: &Path) -> bool {
        false
    }

    /// Some of the names in a folder that begin with `start`. Those of folders end in `/`.
    fn names_in(&self, _folder: &Path, _start: &str) -> Vec<String> {
        Vec::new()
    }

    /// Like `names_in`, but with all the names, or with the reason why there are none.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        if folder.file_name().is_some() { Err(no_folders()) } else { Ok(self.names_in(folder, "")) }
    }

    /// The folder that `cd` has chosen. Until then the path is empty.
    fn working_folder(&self) -> PathBuf {
        PathBuf::new()
    }

    fn set_working_folder(&self, _folder: PathBuf) {}

    /// The full path of a folder, without links or `..`.
    fn real_folder(&self, _folder: &Path) -> io::Result<PathBuf> {
        Err(no_folders())
    }

    fn home(&self) -> Option<PathBuf> {
        None
    }

    /// The saves that earlier prompts have left for `resume`, the latest first.
    fn visits(&self) -> Vec<Visit> {
        Vec::new()
    }

    /// The lessons that were taken to their end, the earliest first.
    fn finishes(&self) -> Vec<Finish> {
        Vec::new()
    }

    fn note_finish(&self, _lesson: &str, _tally: Tally) -> io::Result<()> {
        Ok(())
    }
}

pub struct Visit {
    pub path: PathBuf,
    /// Such as `2 games (main, queens)`.
    pub summary: String,
}

fn no_folders() -> io::Error {
    io::Error::other("there are no folders here")
}

/// An error in words, without the system's number for it.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_lowercase()
}

pub fn cannot_write(path: &Path, error: &io::Error) -> String {
    format!("cannot write `{}`: {}", path.display(), reason(error))
}
