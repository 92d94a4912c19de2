//! What a front end implements to receive outcomes and messages.

use crate::base::diagnostic::Diagnostic;
use crate::base::stop::Run;
use crate::show::Text;
use crate::show::outcome::Outcome;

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

/// What comes out besides outcomes.
pub enum Message<'a> {
    Error(&'a Diagnostic),
    Warning(&'a Diagnostic),
    /// For the person at the prompt. It stays out of redirected results.
    Remark(&'a Text),
    /// For standard error.
    Note(&'a str),
    /// One more line of results.
    Line(&'a str),
}

pub trait View {
    fn show(&mut self, outcome: &Outcome, usage: Usage, is_quiet: bool) -> Run<()>;

    fn say(&mut self, message: Message) -> Run<()>;

    /// Whether a program reads the output. Such a view is also told when each statement ends.
    fn is_for_programs(&self) -> bool {
        false
    }

    fn end_statement(
        &mut self,
        _session: &str,
        _command: &str,
        _: Usage,
        _is_quiet: bool,
    ) -> Run<()> {
        Ok(())
    }

    /// Writes whatever is being held back.
    fn flush(&mut self) -> Run<()> {
        Ok(())
    }
}
