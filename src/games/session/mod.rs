//! Named games, with their steps.

mod game;
mod keepable;
mod lost;
mod player_session;
mod same_session;
mod sessions;
mod timeline;
mod workbench_session;

pub use game::Game;
pub use keepable::Keepable;
pub use player_session::{Answer, PlayerSession};
pub use same_session::SameSession;
pub use sessions::{Replaced, SessionError, Sessions};
pub use timeline::Latest;
pub use workbench_session::{Change, Original, WorkbenchSession};
