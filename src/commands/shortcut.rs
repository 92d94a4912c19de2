//! Runs a line that the grammar's shortcut has read.

use std::mem::ManuallyDrop;

use super::{World, players, same};
use crate::outcome::Outcome;
use crate::session::Game;
use crate::syntax::grammar::Shortcut;

/// `None` means that nothing was done, and the line has to take the general way,
/// which alone can point at what is wrong.
#[inline(always)]
pub fn shortcut<T>(
    world: &mut World,
    command: Shortcut,
    deliver: impl FnOnce(&Outcome) -> T,
) -> Option<T> {
    if world.is_adrift || world.calls.is_some() {
        return None;
    }
    // These outcomes own nothing, so the call that would find that out and drop them is spared.
    let deliver = |outcome: Outcome| deliver(&ManuallyDrop::new(outcome));
    Some(match (command, world.sessions.current().1) {
        (Shortcut::Touch { row, col }, Game::Same(session)) => {
            let cell = session.game().shape().locate(row, col)?;
            same::make_room(session).ok()?;
            deliver(same::touch(session, cell))
        }
        (Shortcut::Score, Game::Same(session)) => deliver(Outcome::Score(session.game().score())),
        (Shortcut::Display, Game::Same(session)) => deliver(Outcome::SameBoard(session.game())),
        (Shortcut::Players(request), Game::Players(session)) => {
            players::make_room(session, request).ok()?;
            deliver(Outcome::Answered(request, session.ask(request), session.game()))
        }
        _ => return None,
    })
}
