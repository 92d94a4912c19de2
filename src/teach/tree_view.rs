//! One of the player board's trees, as it stands.

use super::TreeChoice;
use super::scene::{Mark, TreeScene, tree_name};
use crate::base::diagnostic::counted;
use crate::base::stop::Run;
use crate::games::players::{Board, Player};
use crate::games::session::PlayerSession;
use crate::games::trees::{Color, Event, Key, Model};

#[derive(Clone, Copy)]
pub struct TreeView<'a> {
    pub model: &'a Model,
    board: &'a Board,
}

impl<'a> TreeView<'a> {
    /// The tree by ID, unless the choice asks for the other.
    pub fn of(session: &'a mut PlayerSession, choice: TreeChoice) -> Run<TreeView<'a>> {
        choice.model(session, choice.orders()[0])?;
        let model = session.latest_model().expect("it has just been asked for");
        Ok(TreeView { model, board: session.game() })
    }

    pub fn count(self) -> usize {
        self.board.count()
    }

    pub fn height(self) -> usize {
        self.model.tree.height(self.model.tree.root) as usize
    }

    /// The ID of the player at the root, or 0.
    pub fn root_id(self) -> i64 {
        self.players().next().map_or(0, |(player, ..)| player.id)
    }

    /// In preorder, each with its depth.
    pub fn players(self) -> impl Iterator<Item = (Player, usize, Option<Color>)> {
        self.model.tree.preorder().filter_map(move |(node, depth)| {
            let id = match node.key {
                Key::Id(id) => id,
                Key::Cell(position) => self.board.at(position)?,
            };
            Some((self.board.find(id).ok()?, depth, node.color))
        })
    }

    /// The keys that a search for `key` would be compared with.
    pub fn path_to(self, key: Key) -> Vec<Key> {
        let mut path = Vec::new();
        let _ = self.model.tree.search(key, &mut |tree, event| {
            if let Event::Compared(id) = event {
                path.push(tree[id].key);
            }
        });
        path
    }

    pub fn scene(self, levels: usize, marked: &[Key]) -> TreeScene {
        TreeScene::top(&self.model.tree, self.model.order, levels, marked)
    }

    /// As much as a frame shows, around `key` if the tree has it.
    pub fn scene_near(self, key: Option<Key>) -> TreeScene {
        let Model { tree, order, .. } = self.model;
        let found = key.and_then(|key| tree.search(key, &mut |_, _| {}).ok());
        TreeScene::near(tree, *order, found, &Vec::from_iter(found.map(|id| (id, Mark::Focus))))
    }

    pub fn heading(self) -> String {
        let Model { tree, order, .. } = self.model;
        let players = counted(self.board.count(), "player");
        let rotations = counted(tree.rotations, "rotation");
        format!(
            "{}: {players}, height {}, {rotations}",
            tree_name(tree.kind, *order),
            self.height()
        )
    }

    /// Says so if the tree was not built from the game's first step.
    pub fn caveat(self) -> Option<String> {
        let forgotten = counted(self.model.first_step, "step");
        (self.model.first_step > 0)
            .then(|| format!("Built from the oldest state kept, without the first {forgotten}."))
    }
}
