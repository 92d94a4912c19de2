//! The one way to a `View`.

use super::{Message, Usage, View};
use crate::base::diagnostic::Diagnostic;
use crate::base::stop::Run;
use crate::language::value::Value;
use crate::show::outcome::Outcome;
use crate::show::{self, Text};

pub struct Output {
    view: Box<dyn View>,
    is_for_programs: bool,
    /// How many `quiet`s are around the statement that is running.
    pub quiet_depth: usize,
    /// Whether typed statements are shown like those of a block, without feedback.
    withholds_feedback: bool,
    /// The errors that count toward the exit status.
    error_count: usize,
    /// The value of the latest typed statement that showed one, until the prompt takes it for `$_`.
    shown_value: Option<Value>,
}

impl Output {
    pub fn new(view: Box<dyn View>) -> Self {
        Output {
            is_for_programs: view.is_for_programs(),
            view,
            quiet_depth: 0,
            withholds_feedback: false,
            error_count: 0,
            shown_value: None,
        }
    }

    pub fn withhold_feedback(&mut self, withholds: bool) {
        self.withholds_feedback = withholds;
    }

    pub fn error_count(&self) -> usize {
        self.error_count
    }

    /// Takes back the errors after the first `count`, so that they do not fail the run.
    pub fn forgive_errors_after(&mut self, count: usize) {
        self.error_count = count;
    }

    /// Shows an outcome. Only a function gets its value, and any other usage `Value::Unset`.
    pub fn deliver(&mut self, outcome: &Outcome, usage: Usage) -> Run<Value> {
        self.show(outcome, usage)?;
        Ok(if usage == Usage::Function { show::value(outcome)? } else { Value::Unset })
    }

    #[inline(always)]
    pub fn show(&mut self, outcome: &Outcome, usage: Usage) -> Run<()> {
        if let Outcome::Read { warnings, .. } = outcome {
            warnings.iter().try_for_each(|warning| self.warn(warning))?;
        }
        // A person is shown nothing of a function, and of a touch only feedback.
        let is_silent = match outcome {
            Outcome::Touched { .. } | Outcome::Stepped { .. } => usage != Usage::Typed,
            _ => usage == Usage::Function,
        };
        if !is_silent || self.is_for_programs {
            let is_withheld = usage == Usage::Typed && self.withholds_feedback;
            let usage = if is_withheld { Usage::Nested } else { usage };
            self.view.show(outcome, usage, self.quiet_depth > 0)?;
            if usage == Usage::Typed {
                self.note_shown_value(outcome);
            }
        }
        Ok(())
    }

    #[cold]
    fn note_shown_value(&mut self, outcome: &Outcome) {
        if self.quiet_depth == 0 && outcome.is_data() {
            // A listing may be too long to be a value, and then `$_` must not keep an older one.
            self.shown_value = Some(show::value(outcome).unwrap_or(Value::Nothing));
        }
    }

    pub fn take_shown_value(&mut self) -> Option<Value> {
        self.shown_value.take()
    }

    pub fn is_for_programs(&self) -> bool {
        self.is_for_programs
    }

    pub fn end_statement(&mut self, session: &str, command: &str, usage: Usage) -> Run<()> {
        if !self.is_for_programs {
            return Ok(());
        }
        self.view.end_statement(session, command, usage, self.quiet_depth > 0)
    }

    pub fn report(&mut self, error: &Diagnostic) -> Run<()> {
        self.error_count += 1;
        self.view.say(Message::Error(error))
    }

    pub fn warn(&mut self, warning: &Diagnostic) -> Run<()> {
        self.view.say(Message::Warning(warning))
    }

    pub fn tell(&mut self, draw: impl FnOnce(&mut Text)) -> Run<()> {
        let mut text = Text::new(true);
        draw(&mut text);
        self.view.say(Message::Remark(&text))
    }

    pub fn note(&mut self, text: &str) -> Run<()> {
        self.view.say(Message::Note(text))
    }

    pub fn print_line(&mut self, line: &str) -> Run<()> {
        self.view.say(Message::Line(line))
    }

    pub fn flush(&mut self) -> Run<()> {
        self.view.flush()
    }
}
