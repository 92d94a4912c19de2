//! The trees that model a player board. Each is built when first asked for, and then keeps up.

use super::PlayerSession;
use super::timeline::Follower;
use crate::interrupt::Interruption;
use crate::trees::{Kind, Model, Order};

/// About what a player or a step takes in a model, whose arrays double as they grow.
const MODEL_BYTES: usize = 320;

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

    /// What `model` gave last.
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
