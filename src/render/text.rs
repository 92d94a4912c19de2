//! A buffer of text, in which a style becomes color only if color is wanted.

use std::fmt::{self, Display};
use std::io::Write;

use colored::{Color, ColoredString, Colorize};

use crate::games::players::Position;
use crate::games::same::Symbol;

/// What a piece of text is. Its meaning never rests on the color alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Strong,
    Faint,
    Good,
    Bad,
    Accent,
    Literal,
    Piece(Symbol),
}

/// Black, white and yellow each vanish on some background, so these come first.
const PIECE_COLORS: [Color; 5] =
    [Color::Red, Color::Green, Color::BrightBlue, Color::Magenta, Color::Cyan];

impl Style {
    fn paint(self, text: &str) -> ColoredString {
        match self {
            Style::Strong => text.bold(),
            Style::Faint => text.dimmed(),
            Style::Good => text.green(),
            Style::Bad => text.red(),
            Style::Accent => text.cyan(),
            Style::Literal => text.magenta(),
            Style::Piece(symbol) => {
                let piece = text.color(PIECE_COLORS[symbol.index() % PIECE_COLORS.len()]).bold();
                if symbol.index() < PIECE_COLORS.len() { piece } else { piece.reversed() }
            }
        }
    }
}

#[derive(Debug, Default)]
pub struct Text {
    bytes: Vec<u8>,
    is_colored: bool,
}

impl Text {
    pub fn new(is_colored: bool) -> Self {
        Text { bytes: Vec::new(), is_colored }
    }

    /// Whatever `draw` writes, without color.
    pub fn plain(draw: impl FnOnce(&mut Text)) -> String {
        let mut text = Text::default();
        draw(&mut text);
        text.into_string()
    }

    pub fn is_colored(&self) -> bool {
        self.is_colored
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.bytes).unwrap_or_default()
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
    }

    #[inline]
    pub fn push(&mut self, text: &str) -> &mut Self {
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    #[inline]
    pub fn styled(&mut self, style: Style, text: &str) -> &mut Self {
        if self.is_colored {
            write!(self, "{}", style.paint(text));
            return self;
        }
        self.push(text)
    }

    /// Several times as fast as `write!`, which matters in listings.
    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.push(itoa::Buffer::new().format(number))
    }

    pub fn position(&mut self, position: Position) -> &mut Self {
        self.push("(").number(position.x).push(",").number(position.y).push(")")
    }

    pub fn symbol(&mut self, symbol: Symbol) -> &mut Self {
        self.styled(Style::Piece(symbol), symbol.as_str())
    }

    /// `count` copies of an ASCII character.
    #[inline]
    pub fn repeat(&mut self, letter: u8, count: usize) -> &mut Self {
        self.bytes.resize(self.bytes.len() + count, letter);
        self
    }

    /// Appends `count` spaces, and lends them out to be overwritten with ASCII.
    #[inline]
    pub(super) fn blank_run(&mut self, count: usize) -> &mut [u8] {
        let start = self.bytes.len();
        &mut self.repeat(b' ', count).bytes[start..]
    }

    /// Ends a line, without any trailing spaces.
    #[inline]
    pub fn end_line(&mut self) {
        while self.bytes.pop_if(|last| *last == b' ').is_some() {}
        self.bytes.push(b'\n');
    }

    /// Writes a user's prose, line by line, so that it cannot act on the terminal.
    pub fn prose(&mut self, style: Style, prose: &str) {
        for line in prose.lines() {
            self.styled(style, &super::escaped(line)).end_line();
        }
    }

    /// Says, if `count` items of a list were left out, which `command` shows them.
    pub fn note_omitted(&mut self, count: usize, command: &str) {
        if count > 0 {
            self.styled(Style::Faint, &format!("  ... and {count} more; `{command}` shows them."))
                .end_line();
        }
    }

    pub fn line(&mut self, line: impl Display) {
        writeln!(self, "{line}");
    }

    /// Lets `write!` be used, without a `Result` that could never be an error.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) {
        let _ = self.bytes.write_fmt(arguments);
    }
}
