//! Opening, switching and closing sessions.

use std::rc::Rc;

use super::{adrift, too_many_cells};
use crate::interp::output::Usage;
use crate::interp::stop::error_at;
use crate::interp::{Machine, Run, Stop};
use crate::limits::NAME_LENGTH;
use crate::outcome::{Outcome, SessionChange};
use crate::session::SessionError;
use crate::syntax::ast::Expr;
use crate::syntax::catalog::options::LIST;
use crate::syntax::command::{Options, SessionCommand};
use crate::syntax::{Diagnostic, excerpt};
use crate::value::Value;

impl Machine {
    pub(super) fn session_command(
        &mut self,
        command: &SessionCommand,
        options: &Options,
        usage: Usage,
    ) -> Run<Value> {
        let dropped;
        let change = match command {
            SessionCommand::Sessions => {
                return self.output.deliver(Outcome::Sessions(&self.sessions), usage);
            }
            SessionCommand::Status => {
                return self.output.deliver(Outcome::Status(&self.sessions), usage);
            }
            SessionCommand::New { name } => {
                self.choosing_game(|machine| machine.open_session(name))?
            }
            SessionCommand::Use { name } => {
                self.choosing_game(|machine| machine.use_session(name))?
            }
            SessionCommand::Fork { .. } | SessionCommand::Restore { name: None }
                if self.is_adrift =>
            {
                return Err(adrift());
            }
            SessionCommand::Fork { name } => {
                self.choosing_game(|machine| machine.fork_session(name))?
            }
            SessionCommand::Restore { name } => {
                self.choosing_game(|machine| machine.restore_session(name.as_ref()))?
            }
            SessionCommand::Resume { .. } if options.has(&LIST) => return self.list_visits(usage),
            SessionCommand::Resume { number } => {
                return self.choosing_game(|machine| machine.resume(number.as_ref(), usage));
            }
            SessionCommand::Drop { name } => {
                dropped = self.word(name)?;
                self.sessions
                    .close(&dropped)
                    .map_err(|error| self.session_error(error, &dropped).at(name.span))?;
                SessionChange::Dropped(&dropped)
            }
        };
        self.output.deliver(Outcome::SessionChanged(change, &self.sessions), usage)
    }

    fn open_session(&mut self, name: &Expr) -> Run<SessionChange<'static>> {
        let name = self.new_session_name(name)?;
        let replaced = self.sessions.has_game(&name);
        self.sessions.open(&name);
        Ok(SessionChange::Opened { replaced })
    }

    fn use_session(&mut self, expr: &Expr) -> Run<SessionChange<'static>> {
        let name = self.word(expr)?;
        self.sessions
            .switch(&name)
            .map_err(|error| self.session_error(error, &name).at(expr.span))?;
        Ok(SessionChange::Switched)
    }

    fn fork_session(&mut self, name: &Expr) -> Run<SessionChange<'static>> {
        let name = self.new_session_name(name)?;
        let replaced = self.sessions.has_game(&name) && *name != self.sessions.name();
        self.sessions.fork(&name).map_err(|error| self.session_error(error, &name))?;
        Ok(SessionChange::Forked { replaced })
    }

    fn restore_session(&mut self, name: Option<&Expr>) -> Run<SessionChange<'static>> {
        let name = match name {
            Some(name) => self.word(name)?,
            None => Rc::new(self.sessions.name().to_owned()),
        };
        self.sessions.restore(&name).map_err(|error| self.session_error(error, &name))?;
        Ok(SessionChange::Restored)
    }

    fn new_session_name(&mut self, expr: &Expr) -> Run<Rc<String>> {
        let name = self.word(expr)?;
        // No string literal can spell a CR or a NUL, so no save could name the session.
        if name.is_empty() || name.chars().count() > NAME_LENGTH || name.contains(['\r', '\0']) {
            return Err(error_at(
                expr.span,
                format!("a session's name is 1 to {NAME_LENGTH} characters, without CR or NUL"),
            ));
        }
        Ok(name)
    }

    fn session_error(&self, error: SessionError, name: &str) -> Stop {
        let name = excerpt(name);
        Stop::Error(match error {
            SessionError::TooManyCells => too_many_cells(),
            SessionError::Unknown => Diagnostic::new(format!("no session is named `{name}`"))
                .help("`sessions` lists them, and `new NAME` opens one")
                .suggest(&name, self.sessions.all().into_iter().map(|(known, _)| known)),
            SessionError::NothingLost => Diagnostic::new(format!(
                "session `{name}` has lost no game, so there is nothing to restore"
            ))
            .suggest(&name, self.sessions.restorable()),
        })
    }
}
