//! A screen, and how the part of a Same board that fits on it is labelled.

use super::{Style, Text};
use crate::games::same::Shape;
use crate::teach::Window;

/// A terminal's size, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub width: usize,
    pub height: usize,
}

impl Screen {
    /// For a terminal that does not tell its size.
    pub const USUAL: Screen = Screen { width: 80, height: 24 };

    /// The lines that a result may take, between its command and the next prompt.
    pub fn result_height(self) -> usize {
        self.height.saturating_sub(2)
    }

    /// The lines that a picture may take, leaving room for its caption and the prompt.
    pub fn picture_height(self) -> usize {
        self.height.saturating_sub(7).max(3)
    }
}

/// The width of the widest row label.
pub fn label_width(window: &Window) -> usize {
    digits(window.rows.end - 1)
}

/// The width of the widest column label, and a space.
pub fn cell_width(window: &Window) -> usize {
    digits(window.cols.end - 1) + 1
}

/// If some of the board is left out, says so, and which `command` shows more.
pub fn note_cropping(window: &Window, shape: Shape, command: Option<&str>, text: &mut Text) {
    if let Some(note) = window.cropping(shape) {
        let way = command.map(|command| format!("; `{command}` shows the rest"));
        text.styled(Style::Faint, &format!("{note}{}.", way.unwrap_or_default())).end_line();
    }
}

pub fn digits(number: usize) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
