//! Named games, with their steps.

mod game;
mod keepable;
mod lost;
mod player_session;
mod sessions;
mod timeline;

pub use game::{Game, SameSession};
pub use keepable::Keepable;
pub use player_session::{Answer, PlayerSession};
pub use sessions::{Replaced, SessionError, Sessions};
pub use timeline::Latest;
