//! A game as a value.

use std::cell::OnceCell;
use std::fmt;
use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use crate::base::diagnostic::counted;
use crate::games::same::{SameGame, Symbol};
use crate::games::session::Game;

/// It keeps the score and the steps, but only its pieces count when it is compared.
#[derive(Debug)]
pub struct Position {
    pub game: Game,
    hash: OnceCell<u64>,
}

impl Position {
    pub fn new(game: Game) -> Position {
        Position { game, hash: OnceCell::new() }
    }

    pub(super) fn hash(&self) -> u64 {
        *self.hash.get_or_init(|| {
            let mut hasher = FxHasher::default();
            match &self.game {
                Game::None => {}
                Game::Same(session) => {
                    pieces(session.game()).for_each(|piece| piece.hash(&mut hasher))
                }
                Game::Players(session) => session.game().by_id().for_each(|player| {
                    (player.id, player.position.x, player.position.y).hash(&mut hasher)
                }),
                Game::Workbench(session) => {
                    session.workbench().pointers().for_each(|pointer| pointer.hash(&mut hasher))
                }
            }
            hasher.finish()
        })
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        match (&self.game, &other.game) {
            (Game::Same(one), Game::Same(other)) => {
                let (one, other) = (one.game(), other.game());
                one.shape() == other.shape() && pieces(one).eq(pieces(other))
            }
            (Game::Players(one), Game::Players(other)) => one.game() == other.game(),
            (Game::Workbench(one), Game::Workbench(other)) => {
                one.workbench().pointers().eq(other.workbench().pointers())
            }
            _ => false,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pieces, noun) = match &self.game {
            Game::None => (0, "piece"),
            Game::Same(session) => (session.game().left(), "piece"),
            Game::Players(session) => (session.game().count(), "player"),
            Game::Workbench(session) => (session.workbench().nodes().count(), "node"),
        };
        write!(out, "<position of {}, {:016x}>", counted(pieces, noun), self.hash())
    }
}

fn pieces(game: &SameGame) -> impl Iterator<Item = Option<Symbol>> {
    game.shape().cells().map(|cell| game.symbol(cell))
}
