//! Where outcomes go: to standard output, to the prompt as feedback, or into JSON.

use std::mem;

use super::transcript::Transcript;
use super::{Host, Meter, Run, Stop, Stream};
use crate::outcome::Outcome;
use crate::render::{self, Screen, Text, json};
use crate::syntax::Diagnostic;
use crate::value::Value;

const BUFFER_BYTES: usize = 32 * 1024;

/// How a command was called, which decides what becomes of its outcome.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// In an expression: it gives its value and prints nothing.
    Function,
    /// Inside a block or a `def`, or in a file that was sourced.
    Nested,
    TopLevel,
    /// At the prompt, where it also gets feedback.
    Typed,
}

pub struct Output {
    host: Box<dyn Host>,
    /// Results that have not been written yet.
    buffer: Text,
    /// Whether the results go to a terminal, which gets each at once.
    is_terminal: bool,
    pub(super) is_json: bool,
    pub(super) is_quiet: bool,
    /// The value and text for the current statement's JSON line.
    json_parts: (Value, String),
    error_count: usize,
    pub(super) transcript: Option<Transcript>,
}

impl Output {
    pub fn new(host: Box<dyn Host>, is_json: bool) -> Self {
        Output {
            buffer: Text::new(host.is_colored(Stream::Out)),
            is_terminal: host.screen(Stream::Out).is_some(),
            host,
            is_json,
            is_quiet: false,
            json_parts: Default::default(),
            error_count: 0,
            transcript: None,
        }
    }

    /// Turns an outcome into whichever forms `usage` calls for. Only a function gets the value.
    #[inline]
    pub(super) fn deliver(&mut self, outcome: Outcome, usage: Usage) -> Run<Value> {
        if let Some(transcript) = &mut self.transcript {
            transcript.record(&outcome, usage)?;
        }
        if usage == Usage::Function {
            return Ok(render::value(&outcome)?);
        }
        if self.is_json {
            let text = if self.is_quiet {
                String::new()
            } else {
                Text::plain(|text| render::result(&outcome, text))
            };
            self.json_parts = (render::value(&outcome)?, text);
        } else if !self.is_quiet {
            match self.is_terminal.then(|| self.result_screen()).flatten() {
                Some(screen) => {
                    render::result_on_terminal(&outcome, screen.width, &mut self.buffer)
                }
                None => render::result(&outcome, &mut self.buffer),
            }
            self.flush_if_full()?;
            if usage == Usage::Typed {
                let screen = self.screen();
                self.tell(|text| render::feedback(&outcome, screen, text))?;
            }
        }
        Ok(Value::Nothing)
    }

    /// Takes what a `def` returned to a statement. Only JSON and the prompt show it.
    pub(super) fn deliver_returned(&mut self, value: Value, usage: Usage) -> Run<()> {
        if self.is_json {
            self.json_parts = (value, String::new());
        } else if usage == Usage::Typed && !self.is_quiet && !matches!(value, Value::Nothing) {
            let mut shown = String::new();
            value.append_to(&mut shown)?;
            self.tell(|text| text.line(shown))?;
        }
        Ok(())
    }

    /// Writes the line with which a statement ends under `--json`.
    pub(super) fn end_statement(&mut self, session: &str, command: &str, usage: Usage) -> Run<()> {
        let (value, text) = mem::take(&mut self.json_parts);
        let is_nested = usage == Usage::Nested;
        if !(is_nested && self.is_quiet) {
            self.buffer.line(json::statement(session, command, &value, &text, is_nested));
        }
        self.flush_if_full()
    }

    /// Adds a line to the results.
    pub fn print_line(&mut self, line: &str) -> Run<()> {
        self.buffer.line(line);
        self.flush_if_full()
    }

    /// Shows something to the person at the prompt, and keeps it out of redirected results.
    pub fn tell(&mut self, draw: impl FnOnce(&mut Text)) -> Run<()> {
        self.flush()?;
        let stream = self.feedback_stream();
        let mut text = Text::new(self.host.is_colored(stream));
        draw(&mut text);
        let text = render::wrapped(&text.into_string(), self.width_of(stream));
        self.host.write(stream, text.as_bytes()).map_err(Stop::OutputFailed)
    }

    pub fn report(&mut self, error: &Diagnostic) -> Run<()> {
        self.error_count += 1;
        if self.is_json {
            self.json_parts = Default::default();
            return self.print_line(&json::error(error).to_string());
        }
        let is_colored = self.host.is_colored(Stream::Err);
        self.note_wrapped(&render::diagnostic::error(error, is_colored))
    }

    pub fn warn(&mut self, warning: &Diagnostic) -> Run<()> {
        // Nobody is there to read it, and what it warns of must not get into a case unseen.
        if self.transcript.is_some() {
            return Err(warning.clone().into());
        }
        let is_colored = self.host.is_colored(Stream::Err);
        self.note_wrapped(&render::diagnostic::warning(warning, is_colored))
    }

    fn note_wrapped(&mut self, diagnostic: &str) -> Run<()> {
        self.note(&render::diagnostic::fitted(diagnostic, self.width_of(Stream::Err)))
    }

    /// Only a terminal has a width.
    fn width_of(&self, stream: Stream) -> usize {
        self.host.screen(stream).map_or(usize::MAX, |screen| screen.width)
    }

    /// Writes to standard error, after the results that came before.
    pub fn note(&mut self, text: &str) -> Run<()> {
        let flushed = self.flush();
        // If standard error is gone, there is nowhere left to say so.
        let _ = self.host.write(Stream::Err, text.as_bytes());
        flushed
    }

    pub fn error_count(&self) -> usize {
        self.error_count
    }

    /// Errors at the prompt have been seen, so they do not count toward the exit status.
    pub fn set_error_count(&mut self, error_count: usize) {
        self.error_count = error_count;
    }

    pub fn flush(&mut self) -> Run<()> {
        let written = self.host.write(Stream::Out, self.buffer.as_bytes());
        self.buffer.clear();
        written.map_err(Stop::OutputFailed)
    }

    #[inline]
    fn flush_if_full(&mut self) -> Run<()> {
        let is_full = self.buffer.as_bytes().len() >= BUFFER_BYTES;
        if is_full || self.is_terminal { self.flush() } else { Ok(()) }
    }

    pub(super) fn meter(&self) -> Option<Meter> {
        self.host.meter()
    }

    /// The size of standard output, if results go to a terminal.
    pub(super) fn result_screen(&self) -> Option<Screen> {
        self.host.screen(Stream::Out).filter(|_| !self.is_json)
    }

    /// The size of the terminal on which feedback is shown.
    pub fn screen(&self) -> Screen {
        self.host.screen(self.feedback_stream()).unwrap_or(Screen::USUAL)
    }

    fn feedback_stream(&self) -> Stream {
        if self.host.screen(Stream::Out).is_some() { Stream::Out } else { Stream::Err }
    }
}
