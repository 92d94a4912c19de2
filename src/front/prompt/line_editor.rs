//! Line editing, by rustyline.

use std::io::{self, IsTerminal};
use std::rc::Rc;

use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{
    Behavior, ColorMode, CompletionType, Config, EventHandler, KeyCode, KeyEvent, Modifiers,
};

use super::assistant::Assistant;
use super::entry::Entry;
use super::history::{self, HistoryFile};
#[cfg(unix)]
use super::terminal::Terminal;
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::front::assist::Vocabulary;
use crate::language::syntax::Names;
use crate::show::{Style, Text};
use crate::system::paint;

pub struct LineEditor {
    rustyline: rustyline::Editor<Assistant, DefaultHistory>,
    history: HistoryFile,
    is_colored: bool,
    failures_in_a_row: usize,
}

impl LineEditor {
    pub fn new(names: Rc<Names>, is_colored: bool) -> rustyline::Result<Self> {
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
        #[cfg(unix)]
        if let Some(terminal) = Terminal::open() {
            terminal.start_on_an_empty_line();
        }
        Ok(LineEditor { rustyline, history, is_colored, failures_in_a_row: 0 })
    }

    pub fn is_broken(&self) -> bool {
        self.failures_in_a_row > 2
    }

    pub fn read(
        &mut self,
        prompt: &str,
        vocabulary: Vocabulary,
        before_ending: &(dyn Fn() + Sync),
    ) -> Result<Entry, Diagnostic> {
        if let Some(assistant) = self.rustyline.helper() {
            assistant.learn(vocabulary);
        }
        let mut styled = Text::new(self.is_colored);
        styled.styled(Style::Strong, prompt);
        let cause = match self.edit(&(prompt, paint::painted(&styled)), before_ending) {
            Ok(text) => {
                self.failures_in_a_row = 0;
                text.lines().for_each(|line| self.remember(line));
                return Ok(Entry::Text(text));
            }
            Err(ReadlineError::Interrupted) => return Ok(Entry::Cancelled),
            Err(ReadlineError::Eof) => return Ok(Entry::Ended),
            Err(_) if !io::stdin().is_terminal() => return Ok(Entry::Ended),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                "the terminal sent text that is not UTF-8".to_owned()
            }
            Err(error) => {
                self.failures_in_a_row += 1;
                format!("the line editor failed ({error})")
            }
        };
        Err(Cause::File.error(format!("{cause}, so this line is dropped")))
    }

    #[cfg(unix)]
    fn edit(
        &mut self,
        prompt: &(&str, String),
        before_ending: &(dyn Fn() + Sync),
    ) -> rustyline::Result<String> {
        use rustyline::ExternalPrinter;

        let terminal = Terminal::open();
        let mut printer = self.rustyline.create_external_printer().ok();
        let on_continue = || {
            terminal.iter().for_each(Terminal::resume_editing);
            // After printing anything, rustyline draws the prompt and the line again.
            printer.iter_mut().for_each(|printer| _ = printer.print(String::new()));
        };
        let before_ending = || {
            terminal.iter().for_each(Terminal::stop_editing);
            before_ending();
        };
        crate::system::signals::while_waiting(
            || self.rustyline.readline(prompt),
            on_continue,
            before_ending,
        )
    }

    #[cfg(not(unix))]
    fn edit(
        &mut self,
        prompt: &(&str, String),
        _: &(dyn Fn() + Sync),
    ) -> rustyline::Result<String> {
        self.rustyline.readline(prompt)
    }

    pub fn remember(&mut self, entry: &str) {
        if history::is_worth_keeping(entry)
            && self.rustyline.add_history_entry(entry).unwrap_or(false)
        {
            self.history.append(entry);
        }
    }
}
