//! A file or a text that is ready to run.

use std::path::{Path, PathBuf};

use super::Input;
use crate::commands::paths;
use crate::diagnostic::{Diagnostic, SourceFile};
use crate::host::Files;
use crate::syntax::LineReader;

/// An input together with the stream that feeds it.
pub struct Script {
    pub reader: LineReader,
    pub input: Input,
    /// The real path, by which a cycle is recognized.
    pub(super) path: Option<PathBuf>,
}

impl Script {
    pub fn new(reader: LineReader, input: Input) -> Self {
        Script { reader, input, path: None }
    }

    pub fn of_text(name: &str, text: &str, input: Input) -> Self {
        Script::new(LineReader::of_text(SourceFile::named(name), text), input)
    }

    pub fn open(files: &dyn Files, path: &Path, input: Input) -> Result<Self, Diagnostic> {
        Ok(Script { reader: paths::open(files, path)?, input, path: files.real_path(path) })
    }
}
