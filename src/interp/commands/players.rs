//! Playing on the player board.

use super::player_session;
use crate::games::players::{Position, Request};
use crate::interp::output::Usage;
use crate::interp::{Machine, Run};
use crate::outcome::Outcome;
use crate::syntax::Diagnostic;
use crate::syntax::ast::Expr;
use crate::syntax::command::PlayerCommand;
use crate::teach::Order;
use crate::value::Value;

impl Machine {
    #[inline]
    pub(super) fn player_command(&mut self, command: &PlayerCommand, usage: Usage) -> Run<Value> {
        let request = match command {
            PlayerCommand::Insert { id, x, y } => {
                Request::Insert(self.integer(id)?, self.position(x, y)?)
            }
            PlayerCommand::Remove { id } => Request::Remove(self.integer(id)?),
            PlayerCommand::Find { id } => Request::Find(self.integer(id)?),
            PlayerCommand::MoveTo { id, x, y } => {
                Request::MoveTo(self.integer(id)?, self.position(x, y)?)
            }
            PlayerCommand::Player { id } => return self.player(id, usage),
            PlayerCommand::At { x, y } => return self.at(x, y, usage),
            PlayerCommand::PrintById => return self.list_players(Order::ById, usage),
            PlayerCommand::PrintByCoordinate => {
                return self.list_players(Order::ByCoordinate, usage);
            }
        };
        let session = player_session(&mut self.sessions)?;
        let answer = session.ask(request);
        self.output.deliver(Outcome::Answered(request, answer, session.game()), usage)
    }

    fn player(&mut self, id: &Expr, usage: Usage) -> Run<Value> {
        let number = self.integer(id)?;
        let found = player_session(&mut self.sessions)?.game().find(number);
        let player = found.map_err(|refusal| {
            Diagnostic::new(refusal.to_string()).help("`find ID` asks without failing").at(id.span)
        })?;
        self.output.deliver(Outcome::Player(player), usage)
    }

    fn at(&mut self, x: &Expr, y: &Expr, usage: Usage) -> Run<Value> {
        let position = self.position(x, y)?;
        let id = player_session(&mut self.sessions)?.game().at(position).unwrap_or(0);
        self.output.deliver(Outcome::Plain(id.into()), usage)
    }

    fn list_players(&mut self, order: Order, usage: Usage) -> Run<Value> {
        let board = player_session(&mut self.sessions)?.game();
        self.output.deliver(Outcome::Listing(board, order), usage)
    }

    #[inline]
    fn position(&mut self, x: &Expr, y: &Expr) -> Run<Position> {
        Ok(Position { x: self.integer(x)?, y: self.integer(y)? })
    }
}
