//! The full screen's colors, and `Text` as ratatui's lines. No meaning rests on color alone.

use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};

use crate::games::same::Symbol;
use crate::show::{self, Text};

/// These colors of the terminal's 256 are dark enough for white symbols, and close to the SVG's.
const TILE_COLORS: [u8; Symbol::COUNT] = [166, 29, 25, 132, 136, 55, 240, 124, 30];
const PLAYER_COLOR: Color = Color::Indexed(25);
const WHITE: Color = Color::Indexed(231);

pub const FAINT: Style = Style::new().add_modifier(Modifier::DIM);
pub const STRONG: Style = Style::new().add_modifier(Modifier::BOLD);
pub const REVERSED: Style = Style::new().add_modifier(Modifier::REVERSED);

#[derive(Clone, Copy)]
pub struct Theme {
    pub is_colored: bool,
}

impl Theme {
    pub fn piece(self, symbol: Symbol, is_lit: bool) -> Style {
        self.tile(Color::Indexed(TILE_COLORS[symbol.index()]), is_lit)
    }

    pub fn player(self, is_lit: bool) -> Style {
        self.tile(PLAYER_COLOR, is_lit)
    }

    /// The style of a line or a letter that has a piece's color and no tile behind it.
    pub fn ink(self, symbol: Symbol) -> Style {
        self.colored(STRONG, Color::Indexed(TILE_COLORS[symbol.index()]))
    }

    pub fn style(self, style: show::Style) -> Style {
        use show::Style::*;
        match style {
            Strong => STRONG,
            Faint => FAINT,
            Piece(symbol) => self.ink(symbol),
            Good => self.colored(Style::new(), Color::Green),
            Bad => self.colored(Style::new(), Color::Red),
            Accent => self.colored(Style::new(), Color::Cyan),
            Literal => self.colored(Style::new(), Color::Magenta),
            Error => self.colored(STRONG, Color::LightRed),
            Warning => self.colored(STRONG, Color::Yellow),
            Margin => self.colored(STRONG, Color::LightBlue),
        }
    }

    pub fn lines(self, text: &Text) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default()];
        for (stretch, style) in text.stretches() {
            let style = style.map(|style| self.style(style)).unwrap_or_default();
            for (number, part) in stretch.split('\n').enumerate() {
                lines.extend((number > 0).then(Line::default));
                // A script may print anything, and none of it may act on the terminal.
                let span = Span::styled(show::escaped(&part.replace('\t', " ")), style);
                lines.last_mut().into_iter().for_each(|line| line.push_span(span.clone()));
            }
        }
        while lines.pop_if(|line| line.width() == 0).is_some() {}
        lines
    }

    /// A lit tile has its two colors swapped, and a light one stands out on any screen.
    fn tile(self, color: Color, is_lit: bool) -> Style {
        match (self.is_colored, is_lit) {
            (true, false) => STRONG.fg(WHITE).bg(color),
            (true, true) => STRONG.fg(color).bg(Color::Indexed(229)),
            (false, false) => Style::new(),
            (false, true) => STRONG.patch(REVERSED),
        }
    }

    fn colored(self, style: Style, color: Color) -> Style {
        if self.is_colored { style.fg(color) } else { style }
    }
}
