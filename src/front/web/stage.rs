//! The picture beside the prompt, the sentence under it, and which of its buttons can be pressed.

use std::ops::RangeInclusive;

use super::messages::Picture;
use super::viewport::Viewport;
use crate::base::diagnostic::counted;
use crate::base::limits;
use crate::front::pointing::Controller;
use crate::games::players::Board;
use crate::games::same::{SameGame, Shape};
use crate::games::session::{Game, Sessions};
use crate::games::trees::Order;
use crate::run::console::Dialogue;
use crate::show::svg::{Panel, lay_out};
use crate::show::{escaped, page};
use crate::teach::TreeView;
use crate::teach::scene::{Scene, TreeScene};

const WORKBENCH_VIEW: Shape = Shape { rows: 15, cols: 15 };
/// A lesson's trees have up to this many nodes, and are always drawn whole.
const SMALL_TREE: usize = 12;
const NODES: RangeInclusive<usize> = 3..=31;

pub struct Stage {
    pub controller: Controller,
    pub viewport: Viewport,
    /// What has come of the last request, such as opening a file.
    pub notice: String,
    /// Whether the user plays with a finger.
    pub is_tapped: bool,
}

impl Stage {
    pub fn new() -> Stage {
        Stage {
            controller: Controller::default(),
            viewport: Viewport::new(),
            notice: String::new(),
            is_tapped: false,
        }
    }

    /// A frame that `explain --frames` shows at the prompt takes the place of any other picture.
    pub fn picture(&mut self, sessions: &mut Sessions, dialogue: &Dialogue) -> Picture {
        let heading = format!("{}: {}", escaped(sessions.name()), standing(sessions.game()));
        let can_restore = sessions.can_restore_played_game() && !dialogue.is_pacing();
        let game = sessions.current().1;
        self.viewport.beyond.clear();
        let frame = dialogue.frame().or(self.controller.frame());
        let is_frame = frame.is_some();
        let (panel, sentence) = match frame {
            Some((frames, index)) => {
                let (place, text) = (index + 1, frames[index].text.replace('`', ""));
                (lay_out(frames[index].scene()), format!("{place}/{} {text}", frames.len()))
            }
            // A lit group, or a tree's height, might be the very answer.
            None if dialogue.has_question() => {
                self.controller.point(None);
                (self.draw(game).0, "Answer the question at the prompt.".to_owned())
            }
            None => {
                let (panel, title) = self.draw(game);
                (panel, title.unwrap_or_else(|| self.sentence(game, dialogue.is_pacing())))
            }
        };
        let view = self.controller.view();
        let mut enabled = self.viewport.beyond.clone();
        enabled.extend(buttons(game, dialogue, is_frame, can_restore));
        Picture {
            game: game.kind(),
            heading,
            sentence,
            is_frame,
            is_playing_out: self.controller.playout.upcoming().is_some(),
            view: match (view.shows_structure, view.order) {
                (false, _) => "board",
                (true, Some(Order::ByCoordinate)) => "xy",
                (true, _) => "id",
            },
            tree: view.kind.word(),
            enabled,
            drawing: page::drawing(panel),
        }
    }

    /// The game as it stands. A tree comes with its title.
    fn draw(&mut self, game: &mut Game) -> (Panel, Option<String>) {
        let view = self.controller.view();
        let panel = match game {
            Game::None => Panel::default(),
            Game::Same(session) => self.pieces(session.game()),
            Game::Workbench(session) => {
                lay_out(&self.controller.workbench_scene(session, WORKBENCH_VIEW))
            }
            Game::Players(session) if !view.shows_structure => self.players(session.game()),
            Game::Players(session) => {
                let Ok(tree) = TreeView::of(session, view.tree()) else {
                    return Default::default();
                };
                return (self.top_of(tree), Some(tree.heading()));
            }
        };
        (panel, None)
    }

    /// A small tree is drawn as `tree` draws it. Of a larger one, this draws as many nodes as can still
    /// be read, and without their heights, which a lesson may ask for.
    fn top_of(&self, tree: TreeView) -> Panel {
        if tree.count() <= SMALL_TREE {
            return lay_out(&Scene::Tree(tree.scene(SMALL_TREE, &[])));
        }
        let near_root = tree.scene_near(None);
        let draw = |nodes| {
            let top = near_root.top.as_ref().and_then(|top| top.within(nodes));
            lay_out(&Scene::Tree(TreeScene { top, ..near_root.clone() }))
        };
        let (width, height) = self.viewport.room;
        let is_legible = |panel: &Panel| {
            panel.width as usize <= 2 * width && panel.height as usize <= 2 * height
        };
        NODES.rev().map(draw).find(is_legible).unwrap_or_else(|| draw(*NODES.start()))
    }

    fn pieces(&mut self, game: &SameGame) -> Panel {
        let shows_links = self.controller.view().shows_structure;
        let window = self.viewport.on_pieces(game.shape(), shows_links);
        let scene = self.controller.piece_scene(game, window);
        lay_out(&Scene::Pieces(if shows_links { scene.with_arrows(game) } else { scene }))
    }

    fn players(&mut self, board: &Board) -> Panel {
        let (xs, ys, leaves_lines_out) = self.viewport.on_players(board);
        let mut scene = self.controller.player_scene(board, &xs, &ys);
        if leaves_lines_out {
            scene.note = Some("Most empty rows and columns are left out.");
            self.viewport.beyond.push("elsewhere");
        }
        lay_out(&Scene::Players(scene))
    }

    /// Says what a click would do, or else what has just happened, or else how to play.
    fn sentence(&self, game: &Game, is_in_lesson: bool) -> String {
        let caption = self.controller.caption(game);
        let is_over = matches!(game, Game::Same(session) if session.game().is_over());
        if self.controller.playout.upcoming().is_some() {
            return self.notice.clone();
        }
        if self.is_tapped && self.controller.is_on_group(game) {
            return format!("{caption}. Tap again to remove.");
        }
        if !caption.is_empty() && !is_over {
            return caption;
        }
        if !self.notice.is_empty() {
            return self.notice.clone();
        }
        let verb = if self.is_tapped { "Tap" } else { "Click" };
        match (game, self.controller.picked()) {
            _ if is_over && is_in_lesson => "Game over.".to_owned(),
            _ if is_over && self.controller.playout.has_just_played(game) => {
                "Game over. Undo takes all the solver's moves back.".to_owned()
            }
            _ if is_over => "Game over. Review shows where points were lost.".to_owned(),
            (Game::Same(_), _) if self.is_tapped => {
                "Tap a group to see its points, and again to remove it.".to_owned()
            }
            (Game::Same(_), _) => "Click a group of equal symbols to remove it.".to_owned(),
            (_, Some(id)) => format!("{verb} a marked cell to move player {id} there."),
            (_, None) => format!("{verb} a cell to place a player, or a player to pick it."),
        }
    }
}

/// The names of the buttons that would do something.
fn buttons(
    game: &Game,
    dialogue: &Dialogue,
    is_frame: bool,
    can_restore: bool,
) -> impl Iterator<Item = &'static str> + use<> {
    let (suits_solver, is_over) = match game {
        Game::Same(session) => {
            (session.game().shape().area() <= limits::SOLVER_CELLS, session.game().is_over())
        }
        _ => (false, false),
    };
    let (has_steps, is_free) = (game.step_count() > game.forgotten(), !dialogue.has_question());
    let all = [
        ("undo", has_steps && is_free),
        ("redo", game.can_redo() && is_free),
        ("solve", suits_solver && !is_over),
        ("review", suits_solver && has_steps),
        ("frames", is_frame || (game.step_count() > 0 && is_free)),
        ("done", is_frame),
        ("save", !matches!(game, Game::None)),
        ("restore", can_restore),
    ];
    all.into_iter().filter(|button| button.1).map(|button| button.0)
}

fn standing(game: &Game) -> String {
    match game {
        Game::None => "no game".to_owned(),
        Game::Same(session) => {
            let seed = session.seed.map(|seed| format!(" (seed {seed})")).unwrap_or_default();
            format!("score {}, {} left{seed}", session.game().score(), session.game().left())
        }
        Game::Players(session) => {
            let board = session.game();
            format!("{} on {1} x {1}", counted(board.count(), "player"), board.size())
        }
        Game::Workbench(session) => counted(session.workbench().faults().count(), "fault"),
    }
}
