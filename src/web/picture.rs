//! The live picture beside the prompt: the board, its links, a tree, or a frame.

use std::rc::Rc;

use serde_json::{Value as Json, json};

use crate::console::Console;
use crate::diagnostic::counted;
use crate::games::players::{Board, Position};
use crate::games::same::{Cell, Shape};
use crate::interrupt;
use crate::pointing::{Picked, prospect_of_touch};
use crate::render::svg::Panel;
use crate::render::{escaped, page};
use crate::session::{Game, SameSession};
use crate::teach::frames::{self, Film, Frame};
use crate::teach::scene::{Mark, PieceScene, PlayerScene, Scene};
use crate::teach::{TreeChoice, TreeView, Window};
use crate::trees::{Kind, Order};

const BOARD_VIEW: Shape = Shape { rows: 30, cols: 30 };
const LINK_VIEW: Shape = Shape { rows: 15, cols: 15 };

#[derive(Default)]
pub struct Picture {
    /// Whether to show the links or a tree, and which tree.
    shows_structure: bool,
    order: Option<Order>,
    kind: Option<Kind>,
    /// The two numbers of the cell that is pointed at.
    pointed: Option<(i64, i64)>,
    picked: Picked,
    /// Set by a `hint`, and then shown until the next entry.
    pub hinted: Rc<std::cell::Cell<Option<Cell>>>,
    hint: Option<Cell>,
    /// The last step's frames, and the one that is shown.
    film: Option<Film>,
}

impl Picture {
    pub fn choose(&mut self, view: &str, tree: &str) {
        (self.shows_structure, self.order, self.kind) =
            (view != "board", Order::named(view), Kind::named(tree));
        self.film = None;
    }

    /// `place` is a cell as it is written, or empty.
    pub fn point_at(&mut self, place: &str) {
        let numbers = place.trim_matches(['(', ')']).split_once(',');
        self.pointed =
            numbers.and_then(|(first, second)| Some((first.parse().ok()?, second.parse().ok()?)));
    }

    /// The command that a click stands for, if any.
    pub fn click(&mut self, game: &Game, place: &str) -> Option<String> {
        self.point_at(place);
        match (game, self.pointed?) {
            (Game::None, _) => None,
            (Game::Same(session), (row, col)) => {
                Some(session.game().shape().locate(row, col)?.as_touch())
            }
            (Game::Players(session), (x, y)) => {
                Some(self.picked.click(session.game(), Position { x, y })?.to_string())
            }
        }
    }

    /// After an entry, which may have changed anything.
    pub fn forget(&mut self) {
        (self.film, self.picked, self.hint) = (None, Picked::default(), self.hinted.take());
    }

    /// Past either end of the frames comes the game as it stands.
    pub fn step(&mut self, console: &mut Console, is_forward: bool) {
        let game = console.world_mut().sessions.current().1;
        let by = if is_forward { 1 } else { -1 };
        self.film = frames::step(self.film.take(), by, game, self.lens()).unwrap_or_default();
    }

    /// `viewed` is what `explain --frames` shows at the prompt.
    pub fn message(&self, console: &mut Console, viewed: Option<(&[Frame], usize)>) -> Json {
        let sessions = &mut console.world_mut().sessions;
        let heading = format!("{}: {}", escaped(sessions.name()), standing(sessions.game()));
        let game = sessions.current().1;
        let film = viewed.or(self.film.as_ref().map(|(frames, index)| (&frames[..], *index)));
        let (scene, sentence) = match film {
            Some((frames, index)) => {
                let sentence = frames[index].text.replace('`', "");
                (
                    Some(frames[index].scene().clone()),
                    format!("{}/{} {sentence}", index + 1, frames.len()),
                )
            }
            None => self.live(game),
        };
        json!({
            "kind": "picture",
            "game": game.kind(),
            "heading": heading,
            "sentence": sentence,
            "isFrame": film.is_some(),
            "drawing": page::drawing(scene.as_ref().map(Panel::of).unwrap_or_default()),
        })
    }

    fn live(&self, game: &mut Game) -> (Option<Scene>, String) {
        match game {
            Game::None => (None, String::new()),
            Game::Same(session) => self.same(session),
            Game::Players(session) => {
                match self.players(session.game()).filter(|_| !self.shows_structure) {
                    Some((scene, sentence)) => (Some(scene), sentence),
                    None => {
                        let tree = TreeView::of(session, self.lens()).ok();
                        (
                            tree.map(|tree| Scene::Tree(tree.scene_near(None))),
                            tree.map(TreeView::heading).unwrap_or_default(),
                        )
                    }
                }
            }
        }
    }

    fn same(&self, session: &SameSession) -> (Option<Scene>, String) {
        let (game, focus) = (session.game(), self.hint.unwrap_or(Window::focus(session)));
        let mut scene = match self.shows_structure {
            true => PieceScene::around(game, focus, LINK_VIEW).with_arrows(game),
            false => PieceScene::around(game, focus, BOARD_VIEW),
        };
        let mut sentence = String::new();
        let pointed = self.pointed.and_then(|(row, col)| game.shape().locate(row, col));
        let hint = self.hint.and_then(|cell| game.shape().locate(cell.row as i64, cell.col as i64));
        for (cell, mark) in [(pointed, Mark::Seen), (hint, Mark::Focus)] {
            let Some(cell) = cell else { continue };
            let group = game.group(cell);
            if group.0.len() > 1 {
                scene.mark(&group.0, mark);
            }
            if sentence.is_empty() {
                sentence = prospect_of_touch(game, cell, &group);
            }
        }
        if game.is_over() {
            sentence = "Game over. Review shows where points were lost.".to_owned();
        }
        (Some(Scene::Pieces(scene)), sentence)
    }

    /// Unless the board is too crowded to be drawn.
    fn players(&self, board: &Board) -> Option<(Scene, String)> {
        let mut scene = PlayerScene::of(board)?;
        // Even an empty board has to offer cells to click.
        for line in (board.origin()..=board.edge()).take(3) {
            scene.include(Position { x: line, y: line });
        }
        let cells = scene.xs.iter().flat_map(|&x| scene.ys.iter().map(move |&y| Position { x, y }));
        scene.targets = cells.filter(|&cell| self.picked.reaches(board, cell)).collect();
        for (_, mark) in
            scene.players.iter_mut().filter(|(player, _)| Some(player.id) == self.picked.0)
        {
            *mark = Mark::Focus;
        }
        let sentence = self.pointed.map(|(x, y)| self.picked.prospect(board, Position { x, y }));
        Some((Scene::Players(scene), sentence.unwrap_or_default()))
    }

    fn lens(&self) -> TreeChoice<'static> {
        TreeChoice {
            kind: self.kind.unwrap_or(Kind::Avl),
            order: self.order,
            interruption: &interrupt::REQUESTED,
        }
    }
}

fn standing(game: &Game) -> String {
    match game {
        Game::None => "no game".to_owned(),
        Game::Same(session) => {
            format!("score {}, {} left", session.game().score(), session.game().left())
        }
        Game::Players(session) => {
            format!(
                "{} on {1} x {1}",
                counted(session.game().count(), "player"),
                session.game().size()
            )
        }
    }
}
