//! The picture beside the prompt: the board, its links, a tree, or a frame.

use super::messages::Picture;
use crate::base::diagnostic::counted;
use crate::front::pointing::{Controller, Place};
use crate::games::players::{Board, Position};
use crate::games::same::{Cell, Shape};
use crate::games::session::{Game, SameSession, Sessions};
use crate::games::workbench::{Node, Pointer, Workbench};
use crate::show::svg::{Panel, lay_out};
use crate::show::{escaped, page};
use crate::teach::frames::Frame;
use crate::teach::scene::{PlayerScene, Scene};
use crate::teach::{TreeView, Window};

const BOARD_VIEW: Shape = Shape { rows: 30, cols: 30 };
const LINK_VIEW: Shape = Shape { rows: 15, cols: 15 };

/// The place that a sprite's name, such as `(2,0)`, stands for.
pub fn place_named(name: &str, game: &Game) -> Option<Place> {
    match game {
        Game::None => None,
        Game::Same(session) => cell_named(name, session.game().shape()).map(Place::Same),
        Game::Players(_) => pair_named(name).map(|(x, y)| Place::Players(Position { x, y })),
        Game::Workbench(session) => place_on_workbench(name, session.workbench()),
    }
}

fn pair_named(name: &str) -> Option<(i64, i64)> {
    let (first, second) = name.trim_matches(['(', ')']).split_once(',')?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

fn cell_named(name: &str, shape: Shape) -> Option<Cell> {
    pair_named(name).and_then(|(row, col)| shape.locate(row, col))
}

/// An arrow has the name of its pointer, such as `(2,0).left`, `5.right` or `root`.
fn place_on_workbench(name: &str, bench: &Workbench) -> Option<Place> {
    let node = |name: &str| match bench {
        Workbench::Pieces(pieces) => cell_named(name, pieces.shape()).map(Node::Cell),
        Workbench::Tree(nodes) => name.parse().ok().filter(|&id| nodes.has(id)).map(Node::Id),
    };
    match name.split_once('.') {
        Some((owner, side)) => {
            let side = bench.sides().iter().find(|known| known.name() == side)?;
            Some(Place::Arrow(Pointer::Of(node(owner)?, *side)))
        }
        None if name == Pointer::Root.to_string() => Some(Place::Arrow(Pointer::Root)),
        None => node(name).map(Place::Node),
    }
}

/// A frame that `explain --frames` shows `at_prompt` takes the place of any other picture.
pub fn picture(
    controller: &Controller,
    sessions: &mut Sessions,
    at_prompt: Option<(&[Frame], usize)>,
) -> Picture {
    let heading = format!("{}: {}", escaped(sessions.name()), standing(sessions.game()));
    let game = sessions.current().1;
    let frame = at_prompt.or(controller.frame());
    let (panel, sentence) = match frame {
        Some((frames, index)) => {
            let sentence = frames[index].text.replace('`', "");
            (lay_out(frames[index].scene()), format!("{}/{} {sentence}", index + 1, frames.len()))
        }
        None => live(controller, game),
    };
    let (is_frame, drawing) = (frame.is_some(), page::drawing(panel));
    Picture { game: game.kind(), heading, sentence, is_frame, drawing }
}

/// The game as it stands, and a sentence about it.
fn live(controller: &Controller, game: &mut Game) -> (Panel, String) {
    let caption = controller.caption(game);
    match game {
        Game::None => Default::default(),
        Game::Same(session) if session.game().is_over() => {
            let sentence = "Game over. Review shows where points were lost.";
            (same(controller, session), sentence.to_owned())
        }
        Game::Same(session) => (same(controller, session), caption),
        Game::Workbench(session) => {
            (lay_out(&controller.workbench_scene(session, LINK_VIEW)), caption)
        }
        Game::Players(session) => {
            if !controller.view().shows_structure
                && let Some(panel) = players(controller, session.game())
            {
                return (panel, caption);
            }
            match TreeView::of(session, controller.view().tree()) {
                Ok(tree) => (lay_out(&Scene::Tree(tree.scene_near(None))), tree.heading()),
                Err(_) => Default::default(),
            }
        }
    }
}

fn same(controller: &Controller, session: &SameSession) -> Panel {
    let (game, shows_links) = (session.game(), controller.view().shows_structure);
    let focus = controller.hint().unwrap_or(Window::focus(session));
    let most = if shows_links { LINK_VIEW } else { BOARD_VIEW };
    let scene = controller.piece_scene(game, Window::around(focus, most, game.shape()));
    lay_out(&Scene::Pieces(if shows_links { scene.with_arrows(game) } else { scene }))
}

/// Returns `None` if the board is too crowded to be drawn.
fn players(controller: &Controller, board: &Board) -> Option<Panel> {
    let mut whole = PlayerScene::of(board)?;
    // Even an empty board has to offer cells to click.
    for line in (board.origin()..=board.edge()).take(3) {
        whole.include(Position { x: line, y: line });
    }
    let marked = controller.player_scene(board, &whole.xs, &whole.ys);
    Some(lay_out(&Scene::Players(PlayerScene { note: whole.note, ..marked })))
}

fn standing(game: &Game) -> String {
    match game {
        Game::None => "no game".to_owned(),
        Game::Same(session) => {
            format!("score {}, {} left", session.game().score(), session.game().left())
        }
        Game::Players(session) => {
            let board = session.game();
            format!("{} on {1} x {1}", counted(board.count(), "player"), board.size())
        }
        Game::Workbench(session) => counted(session.workbench().faults().count(), "fault"),
    }
}
