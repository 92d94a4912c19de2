//! Reads entries: with rustyline where the terminal allows, and as plain lines elsewhere.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use super::entry::Entry;
use super::line_editor::LineEditor;
use crate::base::diagnostic::{Diagnostic, SourceFile};
use crate::base::stop::Run;
use crate::front::assist::Vocabulary;
use crate::language::syntax::{LineReader, Names};
use crate::run::view::Output;
use crate::system::signals;

pub enum Editor {
    Full(Box<LineEditor>),
    /// A dumb terminal, or no terminal at all.
    Plain(Box<LineReader>),
}

impl Editor {
    pub fn new(names: Rc<Names>, is_colored: bool) -> Self {
        // On these rustyline would print its prompt into redirected results.
        let is_dumb = std::env::var("TERM")
            .is_ok_and(|name| ["dumb", "emacs", "cons25"].contains(&name.as_str()));
        if io::stdin().is_terminal()
            && !is_dumb
            && let Ok(editor) = LineEditor::new(names, is_colored)
        {
            return Editor::Full(Box::new(editor));
        }
        Editor::plain()
    }

    fn plain() -> Self {
        let reader = LineReader::new(SourceFile::prompt(), Box::new(io::stdin()));
        Editor::Plain(Box::new(reader))
    }

    /// Lets Up recall a whole block.
    pub fn remember(&mut self, block: &str) {
        if let Editor::Full(editor) = self {
            editor.remember(block);
        }
    }

    /// Reads an entry. If a signal ends the process meanwhile, `before_ending` runs first.
    pub fn read(
        &mut self,
        prompt: &str,
        vocabulary: Vocabulary,
        output: &mut Output,
        before_ending: &(dyn Fn() + Sync),
    ) -> Run<Entry> {
        loop {
            let entry = match self {
                Editor::Full(editor) => editor.read(prompt, vocabulary.clone(), before_ending),
                Editor::Plain(reader) => {
                    if io::stdin().is_terminal() {
                        output.tell(|text| _ = text.push(prompt))?;
                    }
                    read_plain(reader, before_ending)
                }
            };
            match entry {
                Ok(entry) => return Ok(entry),
                Err(error) => output.report(&error)?,
            }
            // Plain lines still work where editing does not, and a closed terminal ends them.
            if matches!(self, Editor::Full(editor) if editor.is_broken()) {
                *self = Editor::plain();
            }
        }
    }
}

fn read_plain(
    reader: &mut LineReader,
    before_ending: &(dyn Fn() + Sync),
) -> Result<Entry, Diagnostic> {
    let must_wait = reader.must_wait();
    let mut read = || {
        let line = reader.next_line()?;
        Ok(line.map_or(Entry::Ended, |line| Entry::Text(line.text.to_owned())))
    };
    if must_wait { signals::while_waiting(read, || {}, before_ending) } else { read() }
}
