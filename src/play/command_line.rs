//! The line at the bottom, which `:` and `g` open.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Command,
    GoTo,
}

pub struct CommandLine {
    pub purpose: Purpose,
    /// What stands before the caret, and after it.
    pub before: String,
    pub after: String,
    /// How far Up has gone into the history.
    recalled: usize,
}

impl CommandLine {
    pub fn new(purpose: Purpose) -> CommandLine {
        CommandLine { purpose, before: String::new(), after: String::new(), recalled: 0 }
    }

    pub fn into_text(self) -> String {
        self.before + &self.after
    }

    pub fn edit(&mut self, key: KeyEvent, history: &[String]) {
        // AltGr comes as Ctrl with Alt.
        let is_control = key.modifiers == KeyModifiers::CONTROL;
        match (key.code, is_control) {
            (KeyCode::Char('u'), true) => self.before.clear(),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => _ = self.before.pop(),
            (KeyCode::Home, _) | (KeyCode::Char('a'), true) => {
                self.after = std::mem::take(&mut self.before) + &self.after
            }
            (KeyCode::End, _) | (KeyCode::Char('e'), true) => {
                self.before += &std::mem::take(&mut self.after)
            }
            (KeyCode::Char(letter), false) => self.before.push(letter),
            (KeyCode::Tab, _) => self.before.push(' '),
            (KeyCode::Left, _) => {
                self.before.pop().into_iter().for_each(|letter| self.after.insert(0, letter))
            }
            (KeyCode::Right, _) if !self.after.is_empty() => self.before.push(self.after.remove(0)),
            (KeyCode::Delete, _) if !self.after.is_empty() => _ = self.after.remove(0),
            (KeyCode::Up, _) => self.recall((self.recalled + 1).min(history.len()), history),
            (KeyCode::Down, _) => self.recall(self.recalled.saturating_sub(1), history),
            _ => {}
        }
    }

    fn recall(&mut self, back: usize, history: &[String]) {
        self.recalled = back;
        self.before = history.get(history.len() - back).cloned().unwrap_or_default();
        self.after.clear();
    }
}
