//! Playing on the player board.

use super::current_game::player_session;
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::memory;
use crate::base::stop::Run;
use crate::games::players::{Position, Request};
use crate::games::session::{PlayerSession, Sessions};
use crate::games::trees::Order;
use crate::language::syntax::command::PlayerCommand;
use crate::language::value::{Arg, Arguments};
use crate::show::outcome::Outcome;

pub fn run<'s>(
    sessions: &'s mut Sessions,
    command: PlayerCommand,
    args: Arguments,
) -> Run<Outcome<'s>> {
    let session = player_session(sessions)?;
    Ok(match command {
        PlayerCommand::Insert { id, x, y } => {
            ask(session, Request::Insert(args.integer(id)?, position(x, y, args)?))?
        }
        PlayerCommand::Remove { id } => ask(session, Request::Remove(args.integer(id)?))?,
        PlayerCommand::Find { id } => ask(session, Request::Find(args.integer(id)?))?,
        PlayerCommand::MoveTo { id, x, y } => {
            ask(session, Request::MoveTo(args.integer(id)?, position(x, y, args)?))?
        }
        PlayerCommand::Player { id } => {
            Outcome::Player(session.game().find(args.integer(id)?).map_err(|refusal| {
                let error = Cause::NoSuchPlayer.error(refusal.to_string());
                error.help("`find ID` asks without failing").at(args.span(id))
            })?)
        }
        PlayerCommand::At { x, y } => {
            Outcome::Value(session.game().at(position(x, y, args)?).unwrap_or(0).into())
        }
        PlayerCommand::PrintById => Outcome::Listing(session.game(), Order::ById),
        PlayerCommand::PrintByCoordinate => Outcome::Listing(session.game(), Order::ByCoordinate),
    })
}

fn ask(session: &mut PlayerSession, request: Request) -> Result<Outcome<'_>, Diagnostic> {
    memory::claim(session.growth())?;
    Ok(Outcome::Answered(request, session.ask(request), session.game()))
}

fn position(x: Arg, y: Arg, args: Arguments) -> Result<Position, Diagnostic> {
    Ok(Position { x: args.integer(x)?, y: args.integer(y)? })
}
