//! `--json`: a line for each statement.

use super::{Message, TextView, Usage, View};
use crate::base::stop::Run;
use crate::language::value::Value;
use crate::show::outcome::Outcome;
use crate::show::{self, Text, json};

pub struct JsonView {
    /// What is not JSON still comes as text.
    streams: TextView,
    /// The value, the text and the details of the statement that is running.
    latest: Option<(Value, String, Value)>,
}

impl JsonView {
    pub fn new(streams: TextView) -> Self {
        JsonView { streams, latest: None }
    }
}

impl View for JsonView {
    fn show(&mut self, outcome: &Outcome, usage: Usage, is_quiet: bool) -> Run<()> {
        if usage != Usage::Function {
            let text = match is_quiet {
                true => String::new(),
                false => Text::try_plain(|text| show::result(outcome, text))?,
            };
            self.latest = Some((show::value(outcome)?, text, show::details(outcome)));
        }
        Ok(())
    }

    fn say(&mut self, message: Message) -> Run<()> {
        let Message::Error(error) = message else { return self.streams.say(message) };
        self.latest = None;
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
        let nothing = || (Value::Nothing, String::new(), Value::record([]));
        let (value, text, details) = self.latest.take().unwrap_or_else(nothing);
        let is_nested = usage == Usage::Nested;
        if is_nested && is_quiet {
            return Ok(());
        }
        let statement = json::Statement {
            session,
            command,
            value: &value,
            text: &text,
            details: &details,
            is_nested,
        };
        self.streams.print(|text| json::line(&statement, text))
    }

    fn flush(&mut self) -> Run<()> {
        self.streams.flush()
    }
}
