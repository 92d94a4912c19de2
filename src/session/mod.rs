//! Named games, with their steps.

mod game;
mod keepable;
mod lost;
mod models;
mod sessions;
mod timeline;

pub use game::{Answer, Game, PlayerSession, SameSession};
pub use keepable::Keepable;
pub use sessions::{Replaced, SessionError, Sessions};
pub use timeline::Latest;
