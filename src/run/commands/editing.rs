//! `edit`. The core starts no program, so the command only leaves a request for the prompt.

use std::path::PathBuf;

use super::paths;
use crate::base::diagnostic::{Cause, Diagnostic, KeptLine};
use crate::language::syntax::command::FileName;
use crate::language::value::Arguments;
use crate::run::host::Files;

#[derive(Default)]
pub struct Editing {
    /// What a person has just typed at a terminal. An `edit` on any other line is refused, so no
    /// script, lesson or pipe can start an editor.
    pub typed_entry: Option<String>,
    /// What the prompt is to open once the entry has run.
    pub request: Option<EditRequest>,
    latest: Option<EditRequest>,
}

#[derive(Clone)]
#[cfg_attr(not(feature = "native"), allow(dead_code, reason = "only a terminal has an editor"))]
pub struct EditRequest {
    /// The argument as it was written, which may be the name of a def.
    pub word: String,
    /// Where it leads if it is the name of a file.
    pub path: PathBuf,
}

impl Editing {
    pub(super) fn ask(
        &mut self,
        files: &dyn Files,
        subject: Option<&FileName>,
        line: &KeptLine,
        args: Arguments,
    ) -> Result<(), Diagnostic> {
        let is_typed = self.typed_entry.as_deref().map(str::trim) == Some(line.text.trim());
        if !is_typed || !line.file.is_prompt() {
            return Err(Cause::File
                .error("`edit` works only as a line that you type by itself in a terminal")
                .help(
                    "at any prompt, Up recalls a def that you typed, so that you can change it",
                ));
        }
        if let Some(subject) = subject {
            let (word, path) = (args.word(subject.path)?, paths::resolve(files, subject, args)?);
            self.latest = Some(EditRequest { word, path });
        }
        if self.latest.is_none() {
            let error = Cause::Arguments.error("nothing has been edited yet");
            return Err(
                error.help("name a def or a file, as in `edit double` or `edit game.board`")
            );
        }
        self.request.clone_from(&self.latest);
        Ok(())
    }
}
