//! The panel beside the board: the links or a tree, as they stand or frame by frame.

use crate::front::pointing::{Controller, ViewChoice};
use crate::games::players::Player;
use crate::games::same::{Cell, Shape};
use crate::games::session::Game;
use crate::games::trees::{Kind, Order};
use crate::show::{Screen, Text, scene};
use crate::teach::TreeView;
use crate::teach::scene::{Mark, PieceScene, Scene};

/// This is more than any screen shows.
const LINK_VIEW: Shape = Shape { rows: 40, cols: 40 };

/// What the panel shows when it is opened.
pub const FIRST_VIEW: ViewChoice =
    ViewChoice { shows_structure: true, kind: Kind::Avl, order: Some(Order::ById) };

/// The key `t` goes through each kind of tree, first by ID and then by coordinate.
pub fn next_tree(view: ViewChoice) -> ViewChoice {
    match (view.order, view.kind) {
        (None, _) | (Some(Order::ByCoordinate), Kind::Plain) => FIRST_VIEW,
        (Some(Order::ById), _) => ViewChoice { order: Some(Order::ByCoordinate), ..view },
        (Some(Order::ByCoordinate), Kind::Avl) => ViewChoice { kind: Kind::RedBlack, ..FIRST_VIEW },
        (Some(Order::ByCoordinate), Kind::RedBlack) => {
            ViewChoice { kind: Kind::Plain, ..FIRST_VIEW }
        }
    }
}

/// Without frames, the panel shows the links near the `cursor`, or the nodes near the `player`.
pub fn picture(
    controller: &Controller,
    game: &mut Game,
    cursor: Cell,
    player: Option<Player>,
    room: Screen,
) -> Text {
    let mut text = Text::new(true);
    match (controller.frame(), game) {
        (Some((frames, index)), _) => scene::draw(frames[index].scene(), room, &mut text),
        (None, Game::None | Game::Workbench(_)) => {}
        (None, Game::Same(session)) => {
            let game = session.game();
            let mut links = PieceScene::around(game, cursor, LINK_VIEW).with_arrows(game);
            links.mark(&[cursor], Mark::Focus);
            scene::draw(&Scene::Pieces(links), room, &mut text);
        }
        (None, Game::Players(session)) => match TreeView::of(session, controller.view().tree()) {
            Ok(tree) => {
                let key = player.map(|player| tree.model.order.key_of(player));
                scene::draw(&Scene::Tree(tree.scene_near(key)), room, &mut text);
            }
            Err(_) => text.line("The tree could not be built."),
        },
    }
    text
}
