//! Runs a line that the grammar's shortcut has read.

use super::{World, players, same};
use crate::outcome::Outcome;
use crate::session::Game;
use crate::syntax::grammar::Shortcut;

/// `None` means that nothing was done, and the line has to take the general way,
/// which alone can point at what is wrong.
pub fn shortcut(world: &mut World, command: Shortcut) -> Option<Outcome<'_>> {
    if world.is_adrift || world.calls.is_some() {
        return None;
    }
    match (command, world.sessions.current().1) {
        (Shortcut::Touch { row, col }, Game::Same(session)) => {
            let cell = session.game().shape().locate(row, col)?;
            same::touch(session, cell).ok()
        }
        (Shortcut::Score, Game::Same(session)) => Some(Outcome::Score(session.game().score())),
        (Shortcut::Display, Game::Same(session)) => Some(Outcome::SameBoard(session.game())),
        (Shortcut::Players(request), Game::Players(session)) => players::ask(session, request).ok(),
        _ => None,
    }
}
