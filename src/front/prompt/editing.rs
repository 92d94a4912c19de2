//! Serves `edit`: opens a def or a file in the user's editor, and then runs it.

use std::path::Path;

use super::draft::Draft;
use super::leaving::before_ending;
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::interrupt;
use crate::base::stop::{Run, Stop};
use crate::language::syntax::grammar::first_word;
use crate::language::syntax::{as_argument, catalog};
use crate::run::commands::EditRequest;
use crate::run::console::{Console, Dialogue, KeptNames};
use crate::show::{Style, escaped};
use crate::system::{signals, text_editor};

pub struct Edit<'a> {
    pub console: &'a mut Console,
    pub dialogue: &'a mut Dialogue,
    /// What the visit keeps if a signal comes while the editor is open.
    pub kept_names: Option<&'a KeptNames>,
}

impl Edit<'_> {
    pub fn serve(&mut self, EditRequest { word, path }: &EditRequest) -> Run<()> {
        let is_def = self.console.context().globals.is_def(word);
        let is_new_def = first_word(word) == word && !path.exists();
        let served = if is_def {
            self.def(word)
        } else if is_new_def && catalog::first_words().any(|builtin| builtin == word) {
            let error = Cause::BadValue.error(format!("`{word}` is built in, so it has no text"));
            Err(error.help(format!("for a file of that name, type `edit ./{word}`")).into())
        } else if is_new_def {
            self.def(word)
        } else {
            self.file(path)
        };
        match served {
            Err(Stop::Error(error)) => self.console.output().report(&error),
            other => other,
        }
    }

    fn file(&mut self, path: &Path) -> Run<()> {
        if path.is_dir() {
            let message = format!("cannot edit `{}`: it is a folder", path.display());
            return Err(Cause::File.error(message).into());
        }
        // An editor would find this out only when the work is to be saved.
        if self.console.world().host.files().missing_folder(path).is_some() {
            let message = format!("cannot edit `{}`: its folder does not exist", path.display());
            return Err(Cause::File.error(message).into());
        }
        self.open_editor(path)?;
        if !path.exists() {
            return self.say("The file was not saved, so nothing is run.");
        }
        // After a `cd`, the same relative path would lead to another file.
        let has_moved = self.console.world().host.files().working_folder() != Path::new("");
        let path = std::path::absolute(path).ok().filter(|_| has_moved).unwrap_or(path.to_owned());
        let command = format!("source {}", as_argument(&path.to_string_lossy()));
        self.dialogue.enter(&command, self.console)
    }

    fn def(&mut self, name: &str) -> Run<()> {
        let draft = Draft::open(name, &self.console.context().globals)?;
        let errors_before = self.console.output().error_count();
        let edited = self.open_editor(draft.path());
        if let Err(error) = &edited {
            self.console.output().report(error)?;
        }
        let Some(text) = draft.new_text(&self.console.context().globals)? else {
            draft.remove();
            return if edited.is_ok() { self.say("Nothing was changed.") } else { Ok(()) };
        };
        if edited.is_ok() {
            // The text is entered like a paste, so the def counts as typed and a lesson sees it.
            self.dialogue.enter(&text, self.console)?;
            self.dialogue.close_entry(self.console)?;
        }
        if self.console.output().error_count() == errors_before {
            draft.remove();
            return Ok(());
        }
        let path = draft.keep(&self.console.context().globals);
        let path = escaped(&path.to_string_lossy());
        self.say(&format!("`edit {name}` opens your text again. It is kept in {path}"))
    }

    fn open_editor(&self, file: &Path) -> Result<(), Diagnostic> {
        let world = self.console.world();
        let folder = world.host.files().working_folder();
        let before_ending = before_ending(world, self.dialogue.lesson_session(), self.kept_names);
        // A Ctrl-C that is meant for the editor reaches boardsh too, and must not stop anything.
        signals::leaving_time_to_tidy_up(|| {
            let wait = || text_editor::open(file, &folder);
            let edited = signals::while_waiting(wait, || {}, before_ending);
            interrupt::clear();
            edited
        })
    }

    fn say(&mut self, note: &str) -> Run<()> {
        self.console.output().tell(|text| text.styled(Style::Faint, note).end_line())
    }
}
