//! Runs a line that the grammar's shortcut has read.

use std::mem::ManuallyDrop;

use super::{World, same};
use crate::base::memory;
use crate::games::session::Game;
use crate::language::syntax::grammar::Shortcut;
use crate::show::outcome::Outcome;

/// `None` means that nothing was done, and the line has to take the general way,
/// which alone can point at what is wrong.
#[inline(always)]
pub fn shortcut<T>(
    world: &mut World,
    command: Shortcut,
    deliver: impl FnOnce(&Outcome) -> T,
) -> Option<T> {
    if world.is_game_in_doubt || world.calls.is_some() {
        return None;
    }
    Some(match (command, world.sessions.current().1) {
        (Shortcut::Touch { row, col }, Game::Same(session)) => {
            let cell = session.game().shape().locate(row, col)?;
            memory::claim(session.growth()).ok()?;
            deliver_unowned(same::touch(session, cell), deliver)
        }
        (Shortcut::Score, Game::Same(session)) => {
            deliver_unowned(Outcome::Score(session.game().score()), deliver)
        }
        (Shortcut::Display, Game::Same(session)) => {
            deliver_unowned(Outcome::SameBoard(session.game()), deliver)
        }
        (Shortcut::Players(request), Game::Players(session)) => {
            memory::claim(session.growth()).ok()?;
            deliver_unowned(
                Outcome::Answered(request, session.ask(request), session.game()),
                deliver,
            )
        }
        _ => return None,
    })
}

/// Delivers an outcome without dropping it. These outcomes own no memory, so skipping the call of
/// their destructor is safe and saves time.
#[inline(always)]
fn deliver_unowned<T>(outcome: Outcome, deliver: impl FnOnce(&Outcome) -> T) -> T {
    deliver(&ManuallyDrop::new(outcome))
}
