//! Styles as a terminal's colors.

use std::io::{self, BufWriter, Write};

use colored::{Color, ColoredString, Colorize};

use crate::show::{Style, Text};

/// Black, white and yellow each vanish on some background, so these come first.
const PIECE_COLORS: [Color; 5] =
    [Color::Red, Color::Green, Color::BrightBlue, Color::Magenta, Color::Cyan];

pub fn write(text: &Text, stream: impl Write) -> io::Result<()> {
    let mut stream = BufWriter::with_capacity(64 * 1024, stream);
    for (stretch, style) in text.stretches() {
        match style {
            Some(style) => write!(stream, "{}", paint(style, stretch))?,
            None => stream.write_all(stretch.as_bytes())?,
        }
    }
    stream.flush()
}

pub fn painted(text: &Text) -> String {
    let mut bytes = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(text, &mut bytes);
    String::from_utf8(bytes).unwrap_or_default()
}

fn paint(style: Style, text: &str) -> ColoredString {
    match style {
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
        Style::Error => text.bright_red().bold(),
        Style::Warning => text.yellow().bold(),
        Style::Margin => text.bright_blue().bold(),
    }
}
