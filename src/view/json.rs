//! `--json`: a line for each statement.

use std::mem;

use super::{Message, TextView, Usage, View};
use crate::outcome::Outcome;
use crate::render::{self, Text, json};
use crate::stop::Run;
use crate::value::Value;

pub struct JsonView {
    /// What is not JSON still comes as text.
    streams: TextView,
    /// The value and the text of the statement that is running.
    latest: (Value, String),
}

impl JsonView {
    pub fn new(streams: TextView) -> Self {
        JsonView { streams, latest: Default::default() }
    }
}

impl View for JsonView {
    fn show(&mut self, outcome: &Outcome, usage: Usage, is_quiet: bool) -> Run<()> {
        if usage != Usage::Function {
            let text = match is_quiet {
                true => String::new(),
                false => Text::try_plain(|text| render::result(outcome, text))?,
            };
            self.latest = (render::value(outcome)?, text);
        }
        Ok(())
    }

    fn say(&mut self, message: Message) -> Run<()> {
        let Message::Error(error) = message else { return self.streams.say(message) };
        self.latest = Default::default();
        // The error may be that memory has run out, so this line claims none.
        let line = Text::plain(|text| json::line(&json::error(error), text));
        self.streams.say(Message::Line(line.trim_end()))
    }

    fn is_for_programs(&self) -> bool {
        true
    }

    fn end_statement(
        &mut self,
        session: &str,
        command: &str,
        usage: Usage,
        is_quiet: bool,
    ) -> Run<()> {
        let (value, text) = mem::take(&mut self.latest);
        let is_nested = usage == Usage::Nested;
        if is_nested && is_quiet {
            return Ok(());
        }
        let statement = json::Statement { session, command, value: &value, text: &text, is_nested };
        self.streams.print(|text| json::line(&statement, text))
    }

    fn flush(&mut self) -> Run<()> {
        self.streams.flush()
    }
}
