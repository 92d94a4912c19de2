//! What a session holds: a game of either kind, or none yet.

use super::models::Models;
use super::timeline::{Latest, Timeline};
use crate::games::Reversible;
use crate::games::players::{Board, Player, Refusal, Request, Step};
use crate::games::same::{Cell, SameGame, Shape, Touch};

pub type SameSession = Timeline<SameGame, Cell>;
pub type PlayerSession = Timeline<Board, Request, Models>;

/// In both trees, whose nodes may be half empty.
const PLAYER_BYTES: usize = 100;

#[derive(Clone, Debug, Default)]
pub enum Game {
    #[default]
    None,
    Same(Box<SameSession>),
    Players(Box<PlayerSession>),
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
        }
    }

    /// What this game counts toward the limit on cells.
    pub fn cells(&self) -> usize {
        match self {
            Game::Same(session) => session.game().shape().area(),
            Game::None | Game::Players(_) => 0,
        }
    }

    /// About how much memory this takes, and so a copy of it.
    pub fn bytes(&self) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => {
                let game = session.game();
                let removed = game.shape().area() - game.left();
                SameGame::bytes(game.shape(), game.settings().rules) + 4 * removed + session.bytes()
            }
            Game::Players(session) => PLAYER_BYTES * session.game().count() + session.bytes(),
        }
    }

    pub fn step_count(&self) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => session.step_count(),
            Game::Players(session) => session.step_count(),
        }
    }

    /// Whether any step has been made, even if it has been undone since.
    pub fn is_played(&self) -> bool {
        match self {
            Game::None => false,
            Game::Same(session) => session.is_played(),
            Game::Players(session) => session.is_played(),
        }
    }

    /// The number that `resume` gave this game. It stays with the game as that is played further,
    /// so that at the end of a visit boardsh can tell whether the game has been kept again.
    pub fn resumed_id(&self) -> Option<usize> {
        match self {
            Game::None => None,
            Game::Same(session) => session.resumed_id,
            Game::Players(session) => session.resumed_id,
        }
    }

    pub(super) fn set_resumed_id(&mut self, id: Option<usize>) {
        match self {
            Game::None => {}
            Game::Same(session) => session.resumed_id = id,
            Game::Players(session) => session.resumed_id = id,
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        match self {
            Game::None => Bookmark::None,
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

    pub fn undo(&mut self, count: usize) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => session.undo(count),
            Game::Players(session) => session.undo(count),
        }
    }

    pub fn redo(&mut self, count: usize) -> usize {
        match self {
            Game::None => 0,
            Game::Same(session) => session.redo(count),
            Game::Players(session) => session.redo(count),
        }
    }
}

impl SameSession {
    #[inline(always)]
    pub fn touch(&mut self, cell: Cell) -> Option<Touch> {
        let touch = self.game.play(cell);
        self.record(cell, touch);
        touch
    }
}

/// What the player board made of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Done(Step),
    Found(Player),
    Refused(Refusal),
}

impl Answer {
    pub fn is_true(self) -> bool {
        !matches!(self, Answer::Refused(_))
    }

    /// The change to the board, if there was one.
    pub fn step(self) -> Option<Step> {
        match self {
            Answer::Done(Step::Moved(made)) if made.from == made.to => None,
            Answer::Done(step) => Some(step),
            Answer::Found(_) | Answer::Refused(_) => None,
        }
    }

    /// Puts a request to a board.
    pub fn from_board(board: &mut Board, request: Request) -> Answer {
        let change = match request {
            Request::Find(id) => return board.find(id).map_or_else(Answer::Refused, Answer::Found),
            Request::Insert(id, position) => board.insert(id, position).map(Step::Inserted),
            Request::Remove(id) => board.remove(id).map(Step::Removed),
            Request::MoveTo(id, position) => board.move_to(id, position).map(Step::Moved),
        };
        change.map_or_else(Answer::Refused, Answer::Done)
    }
}

impl PlayerSession {
    pub fn ask(&mut self, request: Request) -> Answer {
        let answer = Answer::from_board(&mut self.game, request);
        self.record(request, answer.step());
        answer
    }

    /// What a request would be answered. It leaves no trace.
    pub fn preview(&mut self, request: Request) -> Answer {
        let answer = Answer::from_board(&mut self.game, request);
        answer.step().into_iter().for_each(|step| self.game.take_back(step));
        answer
    }
}
