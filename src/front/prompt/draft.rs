//! The file in which a def is edited. It is removed only once its text has run without an error.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::{Cause, Diagnostic, SourceFile};
use crate::language::syntax::decode_text;
use crate::run::interp::Globals;
use crate::system::files::{reason, state_folder, write_whole};

pub struct Draft {
    name: String,
    path: PathBuf,
}

impl Draft {
    /// The draft that an earlier edit of this def has left, or else a new one.
    pub fn open(name: &str, globals: &Globals) -> Result<Draft, Diagnostic> {
        let folder =
            state_folder().ok_or_else(|| Cause::File.error("cannot find the home folder"))?;
        let folder = folder.join("drafts");
        let text = text_of_def(name, globals);
        let draft = Draft { name: name.to_owned(), path: folder.join(file_name(name, &text)) };
        if !draft.path.exists() {
            fs::create_dir_all(&folder)
                .and_then(|()| write_whole(&draft.path, text.as_bytes()))
                .map_err(|error| draft.cannot("write", &error))?;
        }
        Ok(draft)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The text, unless it is blank or just what the def is already.
    pub fn new_text(&self, globals: &Globals) -> Result<Option<String>, Diagnostic> {
        let bytes = fs::read(&self.path).map_err(|error| self.cannot("read", &error))?;
        let (text, _) = decode_text(&SourceFile::at(&self.path), &bytes, None)?;
        let is_new = !text.trim().is_empty() && text != text_of_def(&self.name, globals);
        Ok(is_new.then_some(text))
    }

    /// Leaves the draft for the next `edit`, and returns where it is. The text may have changed the
    /// def before it failed, so the file is named again.
    pub fn keep(self, globals: &Globals) -> PathBuf {
        let text = text_of_def(&self.name, globals);
        let new_path = self.path.with_file_name(file_name(&self.name, &text));
        if fs::rename(&self.path, &new_path).is_ok() { new_path } else { self.path }
    }

    pub fn remove(self) {
        // A draft that stays behind does no harm.
        let _ = fs::remove_file(self.path);
    }

    fn cannot(&self, verb: &str, error: &io::Error) -> Diagnostic {
        Cause::File.error(format!("cannot {verb} `{}`: {}", self.path.display(), reason(error)))
    }
}

/// For a def that does not exist yet, this is its first line and its last.
fn text_of_def(name: &str, globals: &Globals) -> String {
    match globals.names.find(name).and_then(|name| globals.def(name)) {
        Some(def) => def.text.clone(),
        None => format!("def {name}\n\nend\n"),
    }
}

/// The name depends on the def's text, so an old draft never hides a def that was changed since.
fn file_name(name: &str, text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{name}-{:08x}.board", hasher.finish() as u32)
}
