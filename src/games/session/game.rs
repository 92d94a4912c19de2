//! What a session holds: a game of either kind, a workbench, or nothing yet.

use super::player_session::PlayerSession;
use super::same_session::SameSession;
use super::timeline::{Latest, Timeline};
use super::workbench_session::{Original, WorkbenchSession};
use crate::games::players::{Board, Request};
use crate::games::same::{Cell, SameGame, Shape};

/// The bytes that a player takes in both B-trees, if their nodes are half empty.
const PLAYER_BYTES: usize = 100;

#[derive(Clone, Debug, Default)]
pub enum Game {
    #[default]
    None,
    Same(Box<SameSession>),
    Players(Box<PlayerSession>),
    Workbench(Box<WorkbenchSession>),
}

/// What `explain` would be about in a game, with the game's number of steps.
#[derive(Clone, Copy)]
pub enum Bookmark {
    None,
    Same(usize, Latest<Cell>),
    Players(usize, Latest<Request>),
}

impl Game {
    pub fn same(game: SameGame) -> Game {
        Game::Same(Box::new(Timeline::new(game)))
    }

    pub fn players(board: Board) -> Game {
        Game::Players(Box::new(Timeline::new(board)))
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Game::None => "none",
            Game::Same(_) => "same",
            Game::Players(_) => "players",
            Game::Workbench(_) => "workbench",
        }
    }

    /// What this game counts toward the limit on cells.
    pub fn cells(&self) -> usize {
        match self {
            Game::Same(session) => session.game().shape().area(),
            Game::Workbench(session) => match &*session.original {
                Original::Same(original) => original.game().shape().area(),
                Original::Players(..) => 0,
            },
            Game::None | Game::Players(_) => 0,
        }
    }

    /// About how many bytes this game takes, and so how many a copy would.
    pub fn bytes(&self) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => {
                let game = session.game();
                let removed = game.shape().area() - game.left();
                SameGame::bytes(game.shape(), game.settings().rules) + 4 * removed + session.bytes()
            }
            Game::Players(session) => PLAYER_BYTES * session.game().count() + session.bytes(),
            // Copies share the original.
            Game::Workbench(session) => session.workbench().bytes() + session.timeline.bytes(),
        }
    }

    pub fn step_count(&self) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => session.step_count(),
            Game::Players(session) => session.step_count(),
            Game::Workbench(session) => session.timeline.step_count(),
        }
    }

    /// Whether any step has been made, even if it has been undone since.
    pub fn is_played(&self) -> bool {
        match self {
            Game::None => false,
            Game::Same(session) => session.is_played(),
            Game::Players(session) => session.is_played(),
            Game::Workbench(session) => session.timeline.is_played(),
        }
    }

    #[cfg(feature = "web")]
    pub fn can_redo(&self) -> bool {
        match self {
            Game::None => false,
            Game::Same(session) => session.undone_steps().next().is_some(),
            Game::Players(session) => session.undone_steps().next().is_some(),
            Game::Workbench(session) => session.timeline.undone_steps().next().is_some(),
        }
    }

    /// The number that `resume` gave this game. It stays with the game as that is played further,
    /// so that at the end of a visit boardsh can tell whether the game has been kept again.
    pub fn resumed_id(&self) -> Option<usize> {
        match self {
            Game::None => None,
            Game::Same(session) => session.resumed_id,
            Game::Players(session) => session.resumed_id,
            Game::Workbench(session) => session.timeline.resumed_id,
        }
    }

    pub(super) fn set_resumed_id(&mut self, id: Option<usize>) {
        match self {
            Game::None => {}
            Game::Same(session) => session.resumed_id = id,
            Game::Players(session) => session.resumed_id = id,
            Game::Workbench(session) => session.timeline.resumed_id = id,
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        match self {
            Game::None | Game::Workbench(_) => Bookmark::None,
            Game::Same(session) => Bookmark::Same(session.step_count(), session.latest),
            Game::Players(session) => Bookmark::Players(session.step_count(), session.latest),
        }
    }

    /// Forgets the commands since `bookmark`, unless they have changed the game.
    pub fn return_to(&mut self, bookmark: Bookmark) {
        let steps_now = self.step_count();
        match (self, bookmark) {
            (Game::Same(session), Bookmark::Same(steps, latest)) if steps == steps_now => {
                // The commands may even have started another game, with fewer cells.
                let Shape { rows, cols } = session.game.shape();
                if !matches!(latest, Latest::Idle(cell) if cell.row >= rows || cell.col >= cols) {
                    session.latest = latest;
                }
            }
            (Game::Players(session), Bookmark::Players(steps, latest)) if steps == steps_now => {
                session.latest = latest
            }
            _ => {}
        }
    }

    /// The number of steps that lie beyond the reach of undo.
    pub fn forgotten(&self) -> usize {
        if let Game::Players(session) = self { session.forgotten() } else { 0 }
    }

    pub fn undo(&mut self, count: usize) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => session.undo(count),
            Game::Players(session) => session.undo(count),
            Game::Workbench(session) => session.timeline.undo(count),
        }
    }

    pub fn redo(&mut self, count: usize) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => session.redo(count),
            Game::Players(session) => session.redo(count),
            Game::Workbench(session) => session.timeline.redo(count),
        }
    }
}
