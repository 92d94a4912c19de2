//! Outcomes as text: results on standard output, and feedback at the prompt.

use std::rc::Rc;

use super::{Message, Usage, View};
use crate::base::stop::{Run, Stop};
use crate::run::host::{Host, Stream};
use crate::show::outcome::Outcome;
use crate::show::{self, Screen, Text, diagnostic};

const BUFFER_BYTES: usize = 32 * 1024;

pub struct TextView {
    host: Rc<dyn Host>,
    /// Results that have not been written yet.
    results: Text,
    /// Whether the results go to a terminal, which gets each at once.
    is_terminal: bool,
}

impl TextView {
    pub fn new(host: Rc<dyn Host>) -> Self {
        let results = Text::new(host.shows_styles(Stream::Out));
        TextView { results, is_terminal: host.screen(Stream::Out).is_some(), host }
    }

    pub(super) fn print(&mut self, draw: impl FnOnce(&mut Text)) -> Run<()> {
        self.results.try_draw(draw)?;
        let is_full = self.results.as_bytes().len() >= BUFFER_BYTES;
        if is_full || self.is_terminal { self.flush() } else { Ok(()) }
    }

    fn feedback(&mut self, outcome: &Outcome) -> Run<()> {
        let screen = self.host.screen(self.feedback_stream()).unwrap_or(Screen::USUAL);
        let screen = (!self.host.shows_board()).then_some(screen);
        let mut text = Text::new(true);
        text.try_draw(|text| show::feedback(outcome, screen, text))?;
        self.remark(&text)
    }

    fn remark(&mut self, text: &Text) -> Run<()> {
        self.flush()?;
        let stream = self.feedback_stream();
        let mut wrapped = Text::new(true);
        wrapped.try_draw(|wrapped| show::wrap(text, self.width_of(stream), wrapped))?;
        self.write(stream, &wrapped)
    }

    /// Writes to standard error, after the results that came before.
    fn note(&mut self, text: &Text) -> Run<()> {
        let flushed = self.flush();
        // If standard error is gone, there is nowhere left to say so.
        let _ = self.write(Stream::Err, text);
        flushed
    }

    /// Everything leaves through here. Any value may have come from a file, so a terminal is sent
    /// no control codes. A file or a pipe gets the text as it is.
    fn write(&self, stream: Stream, text: &Text) -> Run<()> {
        let is_terminal = match stream {
            Stream::Out => self.is_terminal,
            Stream::Err => self.host.screen(stream).is_some(),
        };
        if !is_terminal || !text.as_str().contains(show::is_control_code) {
            return self.host.write(stream, text).map_err(Stop::OutputFailed);
        }
        let mut safe = Text::new(text.has_styles());
        safe.try_draw(|safe| show::escape_control_codes(text, safe))?;
        self.host.write(stream, &safe).map_err(Stop::OutputFailed)
    }

    /// Only a terminal has a width.
    fn width_of(&self, stream: Stream) -> usize {
        self.host.screen(stream).map_or(usize::MAX, |screen| screen.width)
    }

    fn feedback_stream(&self) -> Stream {
        if self.is_terminal { Stream::Out } else { Stream::Err }
    }
}

impl View for TextView {
    fn show(&mut self, outcome: &Outcome, usage: Usage, is_quiet: bool) -> Run<()> {
        if usage == Usage::Function || is_quiet {
            return Ok(());
        }
        if let Outcome::Cleared = outcome {
            self.flush()?;
            return self.host.clear_screen().map_err(Stop::OutputFailed);
        }
        let is_typed = usage == Usage::Typed;
        match self.is_terminal.then(|| self.host.screen(Stream::Out)).flatten() {
            Some(screen) => {
                self.print(|text| show::result_on_terminal(outcome, screen, is_typed, text))?
            }
            None => self.print(|text| show::result(outcome, text))?,
        }
        if is_typed { self.feedback(outcome) } else { Ok(()) }
    }

    fn say(&mut self, message: Message) -> Run<()> {
        let width = || self.width_of(Stream::Err);
        match message {
            Message::Error(error) => self.note(&diagnostic::error(error, width())),
            Message::Warning(warning) => self.note(&diagnostic::warning(warning, width())),
            Message::Remark(text) => self.remark(text),
            Message::Note(note) => self.note(Text::default().push(note)),
            Message::Line(line) => {
                self.results.line(line);
                self.print(|_| {})
            }
        }
    }

    fn flush(&mut self) -> Run<()> {
        let written = self.write(Stream::Out, &self.results);
        self.results.clear();
        written
    }
}
