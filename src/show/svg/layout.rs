//! Chooses the drawer for a scene.

use super::{Panel, forest, pieces, players, tree};
use crate::teach::scene::Scene;

pub fn lay_out(scene: &Scene) -> Panel {
    match scene {
        Scene::Pieces(scene) => pieces::panel(scene),
        Scene::Players(scene) => players::panel(scene),
        Scene::Tree(scene) => tree::panel(scene),
        Scene::Forest(scene) => forest::panel(scene),
    }
}
