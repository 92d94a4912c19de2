//! What covers the board for a while: the keys, the menu, or what a command has printed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, Clear, Padding, Paragraph, Widget};

use super::theme::REVERSED;
use crate::front::pointing::PRESETS;

const KEYS: &str = "\
mouse, arrows, h j k l   point; with Shift, or the wheel, go faster
click, Enter, Space      touch; or place, pick, move or capture
u, r, R                  undo, redo; restart this board
n, m                     deal again; the menu of games
i                        mark a hint
s                        play out the solver's game; any key stops it
v                        review the game so far
e                        show the links or the tree beside the board
] and [                  step through the last move's frames
:                        type any command
q, Ctrl-C                back to the prompt

On a player board:
x, right click           remove the player
Esc                      let go of the player
Tab, Shift-Tab           go to the next player, or the one before
g                        go to a cell by its x and y
t                        another tree: by ID or cell, of three kinds";

pub struct Popup {
    title: String,
    lines: Vec<Line<'static>>,
    /// In the menu, the preset that Enter would start.
    pub choice: Option<usize>,
    first_line: usize,
    /// Where the lines were last drawn.
    inner: Rect,
}

impl Popup {
    pub fn new(title: &str, lines: Vec<Line<'static>>) -> Popup {
        Popup { title: format!(" {title} "), lines, choice: None, first_line: 0, inner: Rect::ZERO }
    }

    pub fn keys() -> Popup {
        Popup::new("Keys", KEYS.lines().map(Line::from).collect())
    }

    pub fn menu() -> Popup {
        let lines =
            PRESETS.iter().zip(1..).map(|((name, _), key)| Line::from(format!("{key}  {name}")));
        Popup { choice: Some(0), ..Popup::new("New game", lines.collect()) }
    }

    /// Moves the menu's choice, or else scrolls.
    pub fn move_by(&mut self, lines: isize) {
        let line = self.choice.as_mut().unwrap_or(&mut self.first_line);
        *line = line.saturating_add_signed(lines).min(self.lines.len() - 1);
    }

    pub fn line_at(&self, pointer: Position) -> Option<usize> {
        self.inner
            .contains(pointer)
            .then(|| self.first_line + usize::from(pointer.y - self.inner.y))
    }

    pub fn draw(&mut self, screen: Rect, buffer: &mut Buffer) {
        let widest = self.lines.iter().map(Line::width).max().unwrap_or(0).max(30);
        let fit = |wanted: usize, most: u16| wanted.min(most.into()) as u16;
        let (width, height) =
            (fit(widest + 4, screen.width), fit(self.lines.len() + 2, screen.height));
        let area =
            Rect::new((screen.width - width) / 2, (screen.height - height) / 2, width, height);
        let shown = usize::from(height.saturating_sub(2));
        let wanted =
            self.choice.map_or(self.first_line, |choice| (choice + 1).saturating_sub(shown));
        self.first_line = wanted.min(self.lines.len() - shown.max(1));
        let footer =
            if shown < self.lines.len() { " ↑ ↓ scroll, Esc closes " } else { " Esc closes " };
        let frame = Block::bordered().padding(Padding::horizontal(1));
        let frame =
            frame.title(self.title.as_str()).title_bottom(Line::from(footer).right_aligned());
        self.inner = frame.inner(area);
        let lines = self.lines.iter().enumerate().skip(self.first_line).take(shown);
        let lines = lines.map(|(number, line)| {
            if Some(number) == self.choice { line.clone().style(REVERSED) } else { line.clone() }
        });
        Clear.render(area, buffer);
        Paragraph::new(Vec::from_iter(lines)).block(frame).render(area, buffer);
    }
}
