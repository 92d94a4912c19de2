//! Where outcomes go: to standard output, to the prompt as feedback, or into JSON.

use std::mem;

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
    /// A terminal gets each result at once.
    flush_size: usize,
    pub(super) is_json: bool,
    pub(super) is_quiet: bool,
    /// The value and text for the current statement's JSON line.
    json_parts: (Value, String),
    has_reported_error: bool,
}

impl Output {
    pub fn new(host: Box<dyn Host>, is_json: bool) -> Self {
        Output {
            buffer: Text::new(host.is_colored(Stream::Out)),
            flush_size: if host.screen(Stream::Out).is_some() { 1 } else { BUFFER_BYTES },
            host,
            is_json,
            is_quiet: false,
            json_parts: Default::default(),
            has_reported_error: false,
        }
    }

    /// Turns an outcome into whichever forms `usage` calls for. Only a function gets the value.
    #[inline]
    pub(super) fn deliver(&mut self, outcome: Outcome, usage: Usage) -> Run<Value> {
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
            render::result(&outcome, &mut self.buffer);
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
        self.host.write(stream, text.as_bytes()).map_err(Stop::OutputFailed)
    }

    pub fn report(&mut self, error: &Diagnostic) -> Run<()> {
        self.has_reported_error = true;
        if self.is_json {
            self.json_parts = Default::default();
            return self.print_line(&json::error(error).to_string());
        }
        self.note(&render::diagnostic::error(error, self.host.is_colored(Stream::Err)))
    }

    pub fn warn(&mut self, warning: &Diagnostic) -> Run<()> {
        self.note(&render::diagnostic::warning(warning, self.host.is_colored(Stream::Err)))
    }

    /// Writes to standard error, after the results that came before.
    pub fn note(&mut self, text: &str) -> Run<()> {
        let flushed = self.flush();
        // If standard error is gone, there is nowhere left to say so.
        let _ = self.host.write(Stream::Err, text.as_bytes());
        flushed
    }

    pub fn has_reported_error(&self) -> bool {
        self.has_reported_error
    }

    /// Errors at the prompt have been seen, so they do not count toward the exit status.
    pub fn set_reported_error(&mut self, has_reported_error: bool) {
        self.has_reported_error = has_reported_error;
    }

    pub fn flush(&mut self) -> Run<()> {
        let written = self.host.write(Stream::Out, self.buffer.as_bytes());
        self.buffer.clear();
        written.map_err(Stop::OutputFailed)
    }

    #[inline]
    fn flush_if_full(&mut self) -> Run<()> {
        if self.buffer.as_bytes().len() >= self.flush_size { self.flush() } else { Ok(()) }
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
