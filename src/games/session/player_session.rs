//! A player board with its steps, and the trees that model it.

use super::timeline::{Follower, Timeline};
use crate::base::interrupt::Interruption;
use crate::games::Reversible;
use crate::games::players::{Board, Player, Refusal, Request, Step};
use crate::games::trees::{Kind, Model, Order};

/// About what a player or a step takes in a model, whose arrays double as they grow.
const MODEL_BYTES: usize = 320;

pub type PlayerSession = Timeline<Board, Request, Models>;

/// The result of a request to the player board.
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

/// The trees that have been asked for. Each is built once, and then brought up to date.
#[derive(Debug, Default)]
pub struct Models(Vec<Model>);

/// A copy of a game builds its own, so that `fork` and `position` stay cheap.
impl Clone for Models {
    fn clone(&self) -> Self {
        Models::default()
    }
}

impl Follower for Models {
    fn rewind_to(&mut self, step_count: usize) {
        self.0.iter_mut().for_each(|model| model.rewind_to(step_count));
    }
}

impl PlayerSession {
    pub fn ask(&mut self, request: Request) -> Answer {
        let answer = Answer::from_board(&mut self.game, request);
        self.record(request, answer.step());
        answer
    }

    /// The answer that a request would get. The board and its steps stay as they are.
    pub fn preview(&mut self, request: Request) -> Answer {
        let answer = Answer::from_board(&mut self.game, request);
        answer.step().into_iter().for_each(|step| self.game.take_back(step));
        answer
    }

    /// The tree that the steps within undo's reach build. `None` if `interruption` was raised.
    pub fn model(
        &mut self,
        order: Order,
        kind: Kind,
        interruption: &Interruption,
    ) -> Option<&mut Model> {
        let go_on = || (!interruption.is_raised()).then_some(());
        // A tree's shape depends on where it started, so it must start where a new one would.
        let forgotten = self.forgotten();
        self.follower.0.retain(|model| model.first_step == forgotten);
        let mut model = match self.find_model(order, kind) {
            Some(place) => self.follower.0.swap_remove(place),
            None => {
                let mut model = Model::new(order, kind, forgotten);
                for player in self.oldest_state().by_id() {
                    go_on()?;
                    model.start_with(player);
                }
                model
            }
        };
        for step in self.steps_after(model.step_count()) {
            go_on()?;
            model.follow(step);
        }
        self.follower.0.push(model);
        self.follower.0.last_mut()
    }

    /// The tree that `model` returned last.
    pub fn latest_model(&self) -> Option<&Model> {
        self.follower.0.last()
    }

    /// About how much memory `model` would take now.
    pub fn model_growth(&self, order: Order, kind: Kind) -> usize {
        let additions = match self.find_model(order, kind) {
            Some(place) => self.step_count() - self.follower.0[place].step_count(),
            None => self.game().count() + self.steps_kept(),
        };
        MODEL_BYTES * additions
    }

    fn find_model(&self, order: Order, kind: Kind) -> Option<usize> {
        let wanted = (order, kind, self.forgotten());
        let mut models = self.follower.0.iter();
        models.position(|model| (model.order, model.tree.kind, model.first_step) == wanted)
    }
}
