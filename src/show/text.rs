//! Text with styles. A front end decides how a style looks.

use std::fmt::{self, Display};
use std::ops::Range;

use super::escape::{escaped, is_control_code};
use crate::base::diagnostic::Diagnostic;
use crate::base::memory;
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
    Error,
    Warning,
    /// The frame around a line that an error quotes.
    Margin,
}

#[derive(Debug, Default)]
pub struct Text {
    /// The text is UTF-8. It is kept as bytes so that a run of ASCII can be filled in place.
    bytes: Vec<u8>,
    /// The styled ranges are in order, and never overlap.
    spans: Vec<(Range<usize>, Style)>,
    has_styles: bool,
    room: Room,
}

/// Drawing cannot fail halfway, so a text that outgrows memory notes that, and starts afresh.
#[derive(Debug, Default)]
enum Room {
    #[default]
    Unchecked,
    Checked {
        start: usize,
    },
    Exhausted(usize, Diagnostic),
}

impl Text {
    pub fn new(has_styles: bool) -> Self {
        Text { has_styles, ..Text::default() }
    }

    /// Whatever `draw` writes, without styles.
    pub fn plain(draw: impl FnOnce(&mut Text)) -> String {
        let mut text = Text::default();
        draw(&mut text);
        text.into_string()
    }

    /// Like `plain`, for what may be too large for memory.
    pub fn try_plain(draw: impl FnOnce(&mut Text)) -> Result<String, Diagnostic> {
        let mut text = Text::default();
        text.try_draw(draw)?;
        Ok(text.into_string())
    }

    /// Adds all that `draw` writes, or nothing if memory runs out.
    pub fn try_draw(&mut self, draw: impl FnOnce(&mut Text)) -> Result<(), Diagnostic> {
        self.room = Room::Checked { start: self.bytes.len() };
        draw(self);
        let Room::Exhausted(start, error) = std::mem::take(&mut self.room) else { return Ok(()) };
        self.truncate(start);
        Err(error)
    }

    pub fn has_styles(&self) -> bool {
        self.has_styles
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap_or_default()
    }

    pub fn into_string(self) -> String {
        String::from_utf8(self.bytes).unwrap_or_default()
    }

    /// The whole text in stretches, each with its style if it has one.
    pub fn stretches(&self) -> impl Iterator<Item = (&str, Option<Style>)> {
        self.stretches_in(0..self.bytes.len())
    }

    /// The range of each line, without its ending.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        let mut start = 0;
        self.as_str().split_terminator('\n').map(move |line| {
            start += line.len() + 1;
            start - line.len() - 1..start - 1
        })
    }

    /// Empties the text, and gives back the memory of a long one.
    pub fn clear(&mut self) {
        self.truncate(0);
        self.bytes.shrink_to(1 << 20);
        self.spans.shrink_to(1 << 16);
    }

    #[inline(always)]
    pub fn push(&mut self, text: &str) -> &mut Self {
        self.make_room(text.len());
        self.bytes.extend_from_slice(text.as_bytes());
        self
    }

    pub fn styled(&mut self, style: Style, text: &str) -> &mut Self {
        if self.has_styles && self.spans.len() == self.spans.capacity() {
            self.claim(2 * size_of_val(&self.spans[..]));
        }
        self.push(text);
        if self.has_styles && !text.is_empty() {
            self.spans.push((self.bytes.len() - text.len()..self.bytes.len(), style));
        }
        self
    }

    /// Appends a part of another text, with its styles.
    pub fn append(&mut self, other: &Text, part: Range<usize>) -> &mut Self {
        for (stretch, style) in other.stretches_in(part) {
            match style {
                Some(style) => self.styled(style, stretch),
                None => self.push(stretch),
            };
        }
        self
    }

    /// Several times as fast as `write!`, which matters in listings.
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
    #[inline(always)]
    pub fn repeat(&mut self, letter: u8, count: usize) -> &mut Self {
        self.make_room(count);
        self.bytes.resize(self.bytes.len() + count, letter);
        self
    }

    /// Appends `count` spaces, and lends them out to be overwritten with ASCII.
    #[inline(always)]
    pub(super) fn blank_run(&mut self, count: usize) -> &mut [u8] {
        let start = self.repeat(b' ', count).bytes.len() - count;
        &mut self.bytes[start..]
    }

    /// Ends a line, without any trailing spaces.
    #[inline(always)]
    pub fn end_line(&mut self) {
        let spaces = self.bytes.iter().rev().take_while(|&&byte| byte == b' ').count();
        if spaces > 0 {
            self.truncate(self.bytes.len() - spaces);
        }
        self.push("\n");
    }

    /// Writes a user's prose, line by line, so that it cannot act on the terminal.
    pub fn prose(&mut self, style: Style, prose: &str) {
        for line in prose.lines() {
            self.styled(style, &escaped(line)).end_line();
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
        let _ = fmt::write(self, arguments);
    }

    fn stretches_in(&self, part: Range<usize>) -> impl Iterator<Item = (&str, Option<Style>)> {
        let mut spans =
            &self.spans[self.spans.partition_point(|(span, _)| span.end <= part.start)..];
        let mut start = part.start;
        std::iter::from_fn(move || {
            let (end, style) = match spans {
                _ if start == part.end => return None,
                [(span, style), later @ ..] if span.start <= start => {
                    spans = later;
                    (span.end, Some(*style))
                }
                [(span, _), ..] => (span.start, None),
                [] => (part.end, None),
            };
            let stretch = &self.bytes[start..end.min(part.end)];
            start += stretch.len();
            Some((str::from_utf8(stretch).unwrap_or_default(), style))
        })
    }

    fn truncate(&mut self, length: usize) {
        self.bytes.truncate(length);
        while self.spans.pop_if(|(span, _)| span.start >= length).is_some() {}
        if let Some((span, _)) = self.spans.last_mut() {
            span.end = span.end.min(length);
        }
    }

    fn make_room(&mut self, more: usize) {
        if more > self.bytes.capacity() - self.bytes.len() {
            self.claim(more.max(self.bytes.capacity()));
        }
    }

    #[cold]
    fn claim(&mut self, bytes: usize) {
        if let Room::Checked { start } = self.room
            && let Err(error) = memory::claim(bytes)
        {
            self.room = Room::Exhausted(start, error);
        }
        if let Room::Exhausted(start, _) = self.room {
            self.truncate(start);
        }
    }
}

/// Appends `text` to `safe` with its styles, and with its control codes spelled out.
pub fn escape_control_codes(text: &Text, safe: &mut Text) {
    let mut start = 0;
    for (place, code) in text.as_str().match_indices(is_control_code) {
        safe.append(text, start..place).push(&escaped(code));
        start = place + code.len();
    }
    safe.append(text, start..text.as_bytes().len());
}

impl fmt::Write for Text {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.push(text);
        Ok(())
    }
}
