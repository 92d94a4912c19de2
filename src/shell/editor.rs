//! Reads entries: with rustyline where the terminal allows, and as plain lines elsewhere.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{
    Behavior, ColorMode, CompletionType, Config, EventHandler, KeyCode, KeyEvent, Modifiers,
};

use super::assistant::Assistant;
use super::completion::Vocabulary;
use super::history::{self, HistoryFile};
use crate::interp::{Output, Run};
use crate::render::{Style, Text};
use crate::syntax::{Diagnostic, LineReader, Names, SourceFile};

pub enum Entry {
    /// A line, or all the lines of a bracketed paste.
    Text(String),
    /// Ctrl-C.
    Cancelled,
    /// Ctrl-D.
    Ended,
}

pub enum Editor {
    Full(Box<LineEditor>),
    /// A dumb terminal, or no terminal at all.
    Plain(Box<LineReader>),
}

pub struct LineEditor {
    rustyline: rustyline::Editor<Assistant, DefaultHistory>,
    history: HistoryFile,
    is_colored: bool,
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
        Editor::Plain(Box::new(LineReader::new(
            SourceFile::named("<prompt>"),
            Box::new(io::stdin()),
        )))
    }

    pub fn has_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    pub fn read(
        &mut self,
        prompt: &str,
        vocabulary: Vocabulary,
        output: &mut Output,
    ) -> Run<Entry> {
        loop {
            let shows_prompt = self.has_terminal();
            let entry = match self {
                Editor::Full(editor) => editor.read(prompt, vocabulary.clone()),
                Editor::Plain(reader) => {
                    if shows_prompt {
                        output.tell(|text| _ = text.push(prompt))?;
                    }
                    reader.next_line().map(|line| {
                        line.map_or(Entry::Ended, |line| Entry::Text(line.text.to_owned()))
                    })
                }
            };
            match entry {
                Ok(entry) => return Ok(entry),
                Err(error) => output.report(&error)?,
            }
        }
    }
}

impl LineEditor {
    fn new(names: Rc<Names>, is_colored: bool) -> rustyline::Result<Self> {
        let config = Config::builder()
            .behavior(Behavior::PreferTerm)
            .color_mode(if is_colored { ColorMode::Forced } else { ColorMode::Disabled })
            .completion_type(CompletionType::List)
            .completion_show_all_if_ambiguous(true)
            .max_history_size(history::ENTRIES)?
            .build();
        let mut rustyline = rustyline::Editor::with_config(config)?;
        let assistant = Assistant::new(names, is_colored);
        let tab = KeyEvent(KeyCode::Tab, Modifiers::NONE);
        rustyline.bind_sequence(tab, EventHandler::Conditional(Box::new(assistant.tab_key())));
        rustyline.set_helper(Some(assistant));
        let history = HistoryFile::locate();
        for line in history.load() {
            rustyline.add_history_entry(line)?;
        }
        Ok(LineEditor { rustyline, history, is_colored })
    }

    fn read(&mut self, prompt: &str, vocabulary: Vocabulary) -> Result<Entry, Diagnostic> {
        if let Some(assistant) = self.rustyline.helper() {
            assistant.learn(vocabulary);
        }
        let mut styled = Text::new(self.is_colored);
        styled.styled(Style::Strong, prompt);
        match self.rustyline.readline(&(prompt, styled.into_string())) {
            Ok(text) => {
                self.remember(&text);
                Ok(Entry::Text(text))
            }
            Err(ReadlineError::Interrupted) => Ok(Entry::Cancelled),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Err(Diagnostic::new(
                    "the terminal sent text that is not UTF-8, so this line is dropped",
                ))
            }
            Err(_) => Ok(Entry::Ended),
        }
    }

    fn remember(&mut self, text: &str) {
        for line in text.lines().filter(|line| history::is_worth_keeping(line)) {
            if self.rustyline.add_history_entry(line).unwrap_or(false) {
                self.history.append(line);
            }
        }
    }
}
