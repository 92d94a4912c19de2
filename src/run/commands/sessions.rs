//! Opening, switching and closing sessions.

use super::current_game::too_many_cells;
use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::base::limits::NAME_LENGTH;
use crate::base::memory;
use crate::base::stop::Run;
use crate::games::session::{SessionError, Sessions};
use crate::language::syntax::command::SessionCommand;
use crate::language::value::{Arg, Arguments};
use crate::show::outcome::{Outcome, SessionChange};

/// The names that a suggestion is sought among.
const MOST_CANDIDATES: usize = 10_000;

pub fn run<'s>(
    sessions: &'s mut Sessions,
    command: SessionCommand,
    args: Arguments,
) -> Run<Outcome<'s>> {
    let change = match command {
        SessionCommand::Sessions => return Ok(Outcome::Sessions(sessions)),
        SessionCommand::Status => return Ok(Outcome::Status(sessions)),
        SessionCommand::New { name } => {
            let name = new_name(name, args)?;
            SessionChange::Opened(sessions.open(&name))
        }
        SessionCommand::Use { name: arg } => {
            let name = args.word(arg)?;
            sessions
                .switch(&name)
                .map_err(|error| explain(error, &name, sessions).at(args.span(arg)))?;
            SessionChange::Switched
        }
        SessionCommand::Fork { name } => {
            let name = new_name(name, args)?;
            memory::claim(sessions.game().bytes())?;
            let replaced = sessions.fork(&name).map_err(|error| explain(error, &name, sessions))?;
            SessionChange::Forked(replaced)
        }
        SessionCommand::Restore { name } => {
            let name =
                name.map_or_else(|| Ok(sessions.name().to_owned()), |name| args.word(name))?;
            sessions.restore(&name).map_err(|error| explain(error, &name, sessions))?;
            SessionChange::Restored
        }
        SessionCommand::Drop { name: arg } => {
            let name = args.word(arg)?;
            let replaced = sessions
                .drop_session(&name)
                .map_err(|error| explain(error, &name, sessions).at(args.span(arg)))?;
            SessionChange::Dropped(name, replaced)
        }
    };
    Ok(Outcome::SessionChanged(change, sessions))
}

fn new_name(arg: Arg, args: Arguments) -> Result<String, Diagnostic> {
    let name = args.word(arg)?;
    // No string literal can spell a CR or a NUL, so no save could name the session.
    if name.is_empty() || name.chars().count() > NAME_LENGTH || name.contains(['\r', '\0']) {
        let message =
            format!("a session's name is 1 to {NAME_LENGTH} characters, without CR or NUL");
        return Err(args.error(arg, message));
    }
    memory::check()?;
    Ok(name)
}

fn explain(error: SessionError, name: &str, sessions: &Sessions) -> Diagnostic {
    let name = excerpt(name);
    match error {
        SessionError::TooManyCells => too_many_cells(),
        SessionError::Unknown => Cause::Session
            .error(format!("no session is named `{name}`"))
            .help("`sessions` lists them, and `new NAME` opens one")
            .suggest(&name, sessions.all().take(MOST_CANDIDATES).map(|(known, _)| known)),
        SessionError::NothingLost => Cause::Session
            .error(format!("session `{name}` has lost no game, so there is nothing to restore"))
            .suggest(&name, sessions.restorable(MOST_CANDIDATES).iter().map(String::as_str)),
    }
}
