//! The line at the bottom, which `:` and `g` open. `tui_input` edits it, and this adds a history.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::Input;
use tui_input::backend::crossterm::EventHandler;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Command,
    GoTo,
}

pub struct CommandLine {
    pub purpose: Purpose,
    input: Input,
    /// How far Up has gone back in the history.
    recalled: usize,
}

impl CommandLine {
    pub fn new(purpose: Purpose) -> CommandLine {
        CommandLine { purpose, input: Input::default(), recalled: 0 }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// The text before the caret, and the text after it.
    pub fn halves(&self) -> (&str, &str) {
        let caret = self.text().char_indices().nth(self.input.cursor());
        self.text().split_at(caret.map_or(self.text().len(), |(offset, _)| offset))
    }

    pub fn insert(&mut self, text: &str) {
        let (before, after) = self.halves();
        let caret = self.input.cursor() + text.chars().count();
        self.input = Input::new([before, text, after].concat()).with_cursor(caret);
    }

    pub fn edit(&mut self, key: KeyEvent, history: &[String]) {
        // AltGr comes as Ctrl with Alt. With Shift too, `tui_input` would not type its letter.
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        match key.code {
            KeyCode::Char(letter) if !is_control => self.insert(&letter.to_string()),
            // As at the prompt, Ctrl-U keeps what is after the caret. `tui_input` would drop it.
            KeyCode::Char('u') => self.input = Input::from(self.halves().1).with_cursor(0),
            KeyCode::Tab => self.insert(" "),
            KeyCode::Up => self.recall((self.recalled + 1).min(history.len()), history),
            KeyCode::Down => self.recall(self.recalled.saturating_sub(1), history),
            _ => _ = self.input.handle_event(&Event::Key(key)),
        }
    }

    fn recall(&mut self, back: usize, history: &[String]) {
        self.recalled = back;
        self.input = Input::new(history.get(history.len() - back).cloned().unwrap_or_default());
    }
}
