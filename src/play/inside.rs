//! The panel beside the board: the links or a tree, as they stand or frame by frame.

use crate::games::same::{Cell, Shape};
use crate::interrupt::Interruption;
use crate::render::{Screen, Text, scene};
use crate::session::Game;
use crate::stop::Run;
use crate::teach::frames::{self, Film};
use crate::teach::scene::{Mark, PieceScene, Scene};
use crate::teach::{TreeChoice, TreeView};
use crate::trees::{Key, Kind, Order};

/// More than any screen shows.
const LINK_VIEW: Shape = Shape { rows: 40, cols: 40 };
const KINDS: [Kind; 3] = [Kind::Avl, Kind::RedBlack, Kind::Plain];

#[derive(Default)]
pub struct Inside {
    /// Counts through each kind of tree, by ID and by coordinate.
    tree_number: usize,
    /// The last move's frames and the one that is shown, once they have been asked for.
    film: Option<Film>,
}

impl Inside {
    pub fn order(&self) -> Order {
        Order::BOTH[self.tree_number % 2]
    }

    pub fn next_tree(&mut self) {
        self.tree_number += 1;
        self.forget_frames();
    }

    pub fn forget_frames(&mut self) {
        self.film = None;
    }

    /// Past either end of the frames comes the structure as it stands. Returns whether there are any.
    pub fn step(&mut self, game: &mut Game, by: isize, interruption: &Interruption) -> Run<bool> {
        let had_frames = self.film.is_some();
        self.film = frames::step(self.film.take(), by, game, self.lens(interruption))?;
        Ok(had_frames || self.film.is_some())
    }

    pub fn sentence(&self) -> Option<Text> {
        let ((frames, index), mut text) = (self.film.as_ref()?, Text::new(true));
        scene::sentence(frames, *index, &mut text);
        Some(text)
    }

    /// Without frames it shows what is near the cursor, which in a tree is `key`.
    pub fn picture(
        &self,
        game: &mut Game,
        cursor: Cell,
        key: Option<Key>,
        room: Screen,
        interruption: &Interruption,
    ) -> Text {
        let mut text = Text::new(true);
        match (&self.film, game) {
            (Some((frames, index)), _) => scene::draw(frames[*index].scene(), room, &mut text),
            (None, Game::None) => {}
            (None, Game::Same(session)) => {
                let mut links = PieceScene::around(session.game(), cursor, LINK_VIEW)
                    .with_arrows(session.game());
                links.mark(&[cursor], Mark::Focus);
                scene::draw(&Scene::Pieces(links), room, &mut text);
            }
            (None, Game::Players(session)) => {
                match TreeView::of(session, self.lens(interruption)) {
                    Ok(view) => scene::draw(&Scene::Tree(view.scene_near(key)), room, &mut text),
                    Err(_) => text.line("The tree could not be built."),
                }
            }
        }
        text
    }

    fn lens<'a>(&self, interruption: &'a Interruption) -> TreeChoice<'a> {
        TreeChoice {
            kind: KINDS[self.tree_number / 2 % KINDS.len()],
            order: Some(self.order()),
            interruption,
        }
    }
}
