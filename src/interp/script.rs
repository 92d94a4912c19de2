//! A file or a text that is ready to run.

use std::path::{Path, PathBuf};

use super::Input;
use crate::files;
use crate::syntax::{Diagnostic, LineReader, SourceFile};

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

    /// A file's first two lines, by which boardsh knows its own output.
    pub fn first_lines(path: &Path) -> [String; 2] {
        let Ok(mut script) = Script::open(path, Input::nested()) else { return Default::default() };
        std::array::from_fn(|_| match script.reader.next_line() {
            Ok(Some(line)) => line.text.trim_end().to_owned(),
            _ => String::new(),
        })
    }

    pub fn open(path: &Path, input: Input) -> Result<Self, Diagnostic> {
        let file = files::open(path).map_err(|error| {
            let error = Diagnostic::new(format!(
                "cannot open `{}`: {}",
                path.display(),
                files::reason(&error)
            ));
            let siblings = sibling_names(path);
            let typed = path.file_name().unwrap_or_default().to_string_lossy();
            error.suggest(&typed, siblings.iter().map(String::as_str).filter(|name| *name != typed))
        })?;
        let reader = LineReader::new(SourceFile::at(path), file);
        Ok(Script { reader, input, path: path.canonicalize().ok() })
    }
}

fn sibling_names(path: &Path) -> Vec<String> {
    let folder = Path::new(".").join(path.parent().unwrap_or(Path::new("")));
    let entries = folder.read_dir().into_iter().flatten().flatten().take(1000);
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}
