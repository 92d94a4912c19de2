//! Named games, with their steps.

mod game;
mod sessions;
mod timeline;

pub use game::{Answer, Game, PlayerSession, SameSession};
pub use sessions::{SessionError, Sessions};
