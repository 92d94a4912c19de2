//! A file or a text that is ready to run.

use std::path::{Path, PathBuf};

use super::input::Input;
use crate::base::diagnostic::{Cause, Diagnostic, SourceFile, excerpt};
use crate::language::syntax::LineReader;
use crate::language::syntax::command::FileName;
use crate::language::value::Arguments;
use crate::run::commands::paths;
use crate::run::host::Files;
use crate::teach::LESSONS;

/// An input together with the stream that feeds it.
pub struct Script {
    pub(super) reader: LineReader,
    pub(super) input: Input,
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

    /// A built-in lesson, by its name or its number, or else a file.
    pub(super) fn of_lesson(
        files: &dyn Files,
        file: &FileName,
        args: Arguments,
        input: Input,
    ) -> Result<Self, Diagnostic> {
        let name = args.word(file.path)?;
        let mut numbered = LESSONS.iter().zip(1..);
        if let Some((lesson, _)) =
            numbered.find(|(lesson, number)| lesson.name == name || name.parse() == Ok(*number))
        {
            return Ok(Script::of_text(lesson.name, lesson.script, input));
        }
        let path = paths::resolve(files, file, args)?;
        if !files.exists(&path) {
            return Err(Cause::File
                .error(format!("no lesson or file is named `{}`", excerpt(&name)))
                .help("`learn` lists the lessons")
                .suggest(&name, LESSONS.iter().map(|lesson| lesson.name)));
        }
        Script::open(files, &path, input)
    }

    /// Whether the lines so far have shown this to be a save.
    pub fn is_save(&self) -> bool {
        self.input.is_save()
    }

    pub fn keeps_going(&self) -> bool {
        self.input.keeps_going
    }

    pub(super) fn name(&self) -> &str {
        &self.reader.file().name
    }

    /// Refuses a script that is among the files that are running, each with its name.
    pub(super) fn check_for_cycle(&self, running: &[(PathBuf, String)]) -> Result<(), Diagnostic> {
        let Some(first) = running.iter().position(|(path, _)| Some(path) == self.path.as_ref())
        else {
            return Ok(());
        };
        let chain: Vec<&str> = running[first..].iter().map(|(_, name)| name.as_str()).collect();
        let message =
            format!("`source` goes round in a cycle: {} -> {}", chain.join(" -> "), chain[0]);
        Err(Cause::File.error(message))
    }
}
