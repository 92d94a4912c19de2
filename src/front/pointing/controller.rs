//! What is pointed at, picked, hinted and stepped through, and how that marks a scene.

use std::cell::OnceCell;

use super::playout::Playout;
use super::{Action, Move, Place, ViewChoice};
use crate::base::diagnostic::counted;
use crate::base::stop::Run;
use crate::games::players::{Board, Position, Request};
use crate::games::same::{Cell, SameGame, Side};
use crate::games::session::{Answer, Game, PlayerSession};
use crate::games::workbench::{Edit, Node, Pointer, Workbench};
use crate::show::outcome::Direction;
use crate::teach::frames::{self, Frame};
use crate::teach::scene::{Mark, PieceScene, PlayerScene};
use crate::teach::{Link, Window};
#[cfg(feature = "web")]
use crate::{
    games::same::Shape,
    games::session::WorkbenchSession,
    teach::scene::{Scene, of_workbench},
};

/// Everything but the pointer, the view and the playout describes the game as it was at the latest call of
/// `after_command`, so a front end must call that whenever it has run a command.
#[derive(Default)]
pub struct Controller {
    pointer: Option<Place>,
    view: ViewChoice,
    pub playout: Playout,
    /// A group can be huge, so it is found only when it is needed, and then kept for as long as
    /// the pointer stays in it.
    pointed_group: OnceCell<Group>,
    hint: Option<(Cell, Group)>,
    /// The ID of the player that the next click will move.
    picked: Option<i64>,
    /// Where the latest click has asked the picked player to go, until that command has run.
    destination: Option<Position>,
    /// The pointer on a workbench that the next click will set.
    picked_arrow: Option<Pointer>,
    /// The frames of the latest move, and the index of the one that is shown.
    frames: Option<(Vec<Frame>, usize)>,
}

/// The cells of a group in reading order, and what a touch would score.
struct Group {
    cells: Vec<Cell>,
    points: i64,
}

impl Controller {
    /// Moves the pointer to a place, or off the board.
    pub fn point(&mut self, place: Option<Place>) {
        let is_in_same_group = match (place, self.pointed_group.get()) {
            (Some(Place::Same(cell)), Some(group)) => group.contains(cell),
            _ => false,
        };
        if !is_in_same_group {
            self.pointed_group = OnceCell::new();
        }
        self.pointer = place;
    }

    /// Returns the move that the action stands for, if any. The game is left as it is, and is
    /// mutable only because it builds its trees when they are first needed.
    pub fn act(&mut self, action: Action, game: &mut Game) -> Run<Option<Move>> {
        match (action, game) {
            (Action::Click, Game::Same(session)) => {
                return Ok(self.pointed_cell(session.game()).map(Move::Touch));
            }
            (Action::Click, Game::Players(session)) => {
                let request = self.click_on_players(session.game());
                return Ok(request.map(|request| move_for(request, session)));
            }
            (Action::Click, Game::Workbench(session)) => {
                return Ok(self.click_on_workbench(session.workbench()).map(Move::Edit));
            }
            (Action::Tap(place), game) => return self.tap(place, game),
            (Action::RemovePlayer, Game::Players(session)) => {
                let id = self.pointed_position().and_then(|position| session.game().at(position));
                return Ok(id.map(|id| move_for(Request::Remove(id), session)));
            }
            (Action::Cancel, _) => {
                (self.picked, self.picked_arrow, self.frames) = (None, None, None)
            }
            (Action::ShowHint(cell), Game::Same(session)) => {
                let hinted = on_board(session.game(), cell);
                self.point(hinted.map(Place::Same));
                self.hint = hinted.map(|cell| (cell, Group::at(session.game(), cell)));
            }
            (Action::StepFrame(direction), game) => self.step_frame(direction, game)?,
            (Action::ChooseView(view), _) => (self.view, self.frames) = (view, None),
            (Action::Click | Action::RemovePlayer | Action::ShowHint(_), _) => {}
        }
        Ok(None)
    }

    /// Forgets what a command may have made untrue. A player whose move was refused stays picked.
    pub fn after_command(&mut self, game: &Game) {
        let was_refused = match (self.picked, self.destination, game) {
            (Some(id), Some(destination), Game::Players(session)) => {
                session.game().find(id).is_ok_and(|player| player.position != destination)
            }
            _ => false,
        };
        let hinted = self.hint.as_ref().map(|&(cell, _)| Place::Same(cell));
        *self = Controller {
            pointer: self.pointer.filter(|&place| Some(place) != hinted),
            view: self.view,
            playout: std::mem::take(&mut self.playout),
            picked: self.picked.filter(|_| was_refused),
            ..Controller::default()
        };
    }

    pub fn view(&self) -> ViewChoice {
        self.view
    }

    pub fn picked(&self) -> Option<i64> {
        self.picked
    }

    /// Whether the pointer is on a group that a touch would remove.
    pub fn is_on_group(&self, game: &Game) -> bool {
        let Game::Same(session) = game else { return false };
        self.pointed_group(session.game()).is_some_and(|(_, group)| group.cells.len() > 1)
    }

    /// A workbench, around the pointer that is picked or else around the last edit.
    #[cfg(feature = "web")]
    pub fn workbench_scene(&self, session: &WorkbenchSession, most: Shape) -> Scene {
        let picked =
            self.picked_arrow.map(|pointer| Edit::Relink { pointer, from: None, to: None });
        of_workbench(session.workbench(), picked.or(session.last_edit()), most)
    }

    /// The frames that are being stepped through, and the index of the one that is shown.
    pub fn frame(&self) -> Option<(&[Frame], usize)> {
        self.frames.as_ref().map(|(frames, index)| (&frames[..], *index))
    }

    /// A window on a game of Same. The group at the pointer is marked as seen, and has a line
    /// across each of its gaps. The hinted group is marked as the focus.
    pub fn piece_scene(&self, game: &SameGame, window: Window) -> PieceScene {
        let mut scene = PieceScene::of(game, window);
        if let Some((_, group)) = self.pointed_group(game)
            && group.cells.len() > 1
        {
            scene.mark(&group.cells, Mark::Seen);
            scene.lines = group.links_across_gaps(game, &scene.window);
        }
        if let Some((_, group)) = &self.hint {
            scene.mark(&group.cells, Mark::Focus);
        }
        scene
    }

    /// Some columns and rows of a player board. The picked player is marked as the focus, and
    /// the cells that it can reach are the targets.
    pub fn player_scene(&self, board: &Board, xs: &[i64], ys: &[i64]) -> PlayerScene {
        let mut scene = PlayerScene::of_lines(board, xs, ys);
        for (player, mark) in &mut scene.players {
            if self.picked == Some(player.id) {
                *mark = Mark::Focus;
            }
        }
        scene.targets = scene.positions().filter(|&cell| self.can_reach(board, cell)).collect();
        scene
    }

    /// Says what a click would do. If nothing is pointed at, it describes the hint.
    pub fn caption(&self, game: &Game) -> String {
        let caption = match game {
            Game::None => None,
            Game::Same(session) => {
                let hint = self.hint.as_ref().map(|(cell, group)| (*cell, group));
                let described = self.pointed_group(session.game()).or(hint);
                described.map(|(cell, group)| group.caption(session.game(), cell))
            }
            Game::Players(session) => self
                .pointed_position()
                .map(|position| self.player_caption(session.game(), position)),
            Game::Workbench(session) => Some(self.workbench_caption(session.workbench())),
        };
        caption.unwrap_or_default()
    }

    fn pointed_cell(&self, game: &SameGame) -> Option<Cell> {
        let Some(Place::Same(cell)) = self.pointer else { return None };
        on_board(game, cell)
    }

    fn pointed_position(&self) -> Option<Position> {
        let Some(Place::Players(position)) = self.pointer else { return None };
        Some(position)
    }

    fn pointed_group(&self, game: &SameGame) -> Option<(Cell, &Group)> {
        let cell = self.pointed_cell(game)?;
        Some((cell, self.pointed_group.get_or_init(|| Group::at(game, cell))))
    }

    fn tap(&mut self, place: Place, game: &mut Game) -> Run<Option<Move>> {
        let may_click = match place {
            Place::Same(cell) => {
                self.is_on_group(game)
                    && self.pointed_group.get().is_some_and(|group| group.contains(cell))
            }
            _ => true,
        };
        self.point(Some(place));
        let made = if may_click { self.act(Action::Click, game)? } else { None };
        // The finger is gone by now. Only a refusal is still to be explained at its place.
        let is_refused = matches!(made, Some(Move::Request(_, Answer::Refused(_))));
        if may_click && !is_refused {
            self.point(None);
        }
        Ok(made)
    }

    /// A click picks a player or lets go of it, or else makes a request to the board.
    fn click_on_players(&mut self, board: &Board) -> Option<Request> {
        let position = self.pointed_position()?;
        match (self.picked, board.at(position)) {
            (Some(picked), Some(id)) if picked == id => self.picked = None,
            (Some(picked), _) => {
                self.destination = Some(position);
                return Some(Request::MoveTo(picked, position));
            }
            (None, Some(id)) => self.picked = Some(id),
            (None, None) => return Some(Request::Insert(free_id(board), position)),
        }
        None
    }

    /// A click on an arrow picks it. Then a click on a node makes it lead there, and a second click
    /// on the arrow makes it null.
    fn click_on_workbench(&mut self, bench: &Workbench) -> Option<Edit> {
        match (self.picked_arrow.take(), self.pointer?) {
            (Some(picked), Place::Node(node)) => bench.relinking(picked, Some(node)),
            (Some(picked), Place::Arrow(arrow)) if picked == arrow => bench.relinking(picked, None),
            (_, Place::Arrow(arrow)) => {
                self.picked_arrow = Some(arrow);
                None
            }
            _ => None,
        }
    }

    fn workbench_caption(&self, bench: &Workbench) -> String {
        let fault_of = |arrow| bench.faults().find(|fault| fault.pointer() == Some(arrow));
        match (self.picked_arrow, self.pointer) {
            (Some(picked), Some(Place::Node(node))) => format!("Make {picked} point at {node}."),
            (Some(picked), _) => {
                format!(
                    "Click the node that {picked} is to point at, or click the arrow again for nothing."
                )
            }
            (None, Some(Place::Arrow(arrow))) => match fault_of(arrow) {
                Some(fault) => format!("{fault}."),
                None => format!("{arrow} points at {}.", Node::or_nothing(bench.target(arrow))),
            },
            (None, _) => match bench.faults().next() {
                Some(fault) => format!("{fault}."),
                None => {
                    "There are no faults. Click an arrow and then a node, to relink it.".to_owned()
                }
            },
        }
    }

    fn player_caption(&self, board: &Board, position: Position) -> String {
        let effect = match (self.picked, board.at(position)) {
            (None, None) => format!("place player {}", free_id(board)),
            (None, Some(id)) => format!("pick player {id}"),
            (Some(picked), Some(id)) if picked == id => format!("let go of player {id}"),
            (Some(picked), _) if !self.can_reach(board, position) => {
                format!("is not in a row, column or diagonal with player {picked}")
            }
            (Some(picked), None) => format!("move player {picked} here"),
            (Some(picked), Some(id)) => format!("player {picked} captures {id}"),
        };
        format!("{position} {effect}")
    }

    fn can_reach(&self, board: &Board, position: Position) -> bool {
        let picked = self.picked.and_then(|id| board.find(id).ok());
        picked.is_some_and(|player| player.position.is_in_line_with(position))
    }

    fn step_frame(&mut self, direction: Direction, game: &mut Game) -> Run<()> {
        let (frames, next) = match (self.frames.take(), direction) {
            (Some((frames, index)), Direction::Forward) => (frames, Some(index + 1)),
            (Some((frames, index)), Direction::Back) => (frames, index.checked_sub(1)),
            (None, Direction::Forward) => (frames::latest(game, self.view.tree())?, Some(0)),
            (None, Direction::Back) => {
                let frames = frames::latest(game, self.view.tree())?;
                let last = frames.len().checked_sub(1);
                (frames, last)
            }
        };
        self.frames = next.filter(|&next| next < frames.len()).map(|next| (frames, next));
        Ok(())
    }
}

impl Group {
    fn at(game: &SameGame, cell: Cell) -> Group {
        let (cells, points) = game.group(cell);
        Group { cells, points }
    }

    fn contains(&self, cell: Cell) -> bool {
        self.cells.binary_search(&cell).is_ok()
    }

    /// The links across gaps that join two of its pieces, at least one of which is in the window.
    fn links_across_gaps(&self, game: &SameGame, window: &Window) -> Vec<Link> {
        let mut links = Vec::new();
        for cell in window.cells().filter(|&cell| self.contains(cell)) {
            let neighbors = Side::ALL.into_iter().filter_map(|side| game.neighbor(cell, side));
            for other in neighbors.filter(|&other| self.contains(other)) {
                links.push(Link { from: cell.min(other), to: cell.max(other) });
            }
        }
        links.retain(|link| link.gap() > 0);
        links.sort();
        links.dedup();
        links
    }

    fn caption(&self, game: &SameGame, cell: Cell) -> String {
        match (game.symbol(cell), self.cells.len()) {
            (None, _) => format!("{cell} blank"),
            (Some(symbol), 1) => format!("{cell} {symbol} alone"),
            (Some(symbol), size) => {
                format!("{cell} {symbol} {} for +{}", counted(size, "piece"), self.points)
            }
        }
    }
}

/// A command may have put a smaller board under the pointer.
fn on_board(game: &SameGame, cell: Cell) -> Option<Cell> {
    Window::whole(game.shape()).contains(cell).then_some(cell)
}

fn move_for(request: Request, session: &mut PlayerSession) -> Move {
    Move::Request(request, session.preview(request))
}

/// One more than the highest ID, or if there is no such number, the lowest that is free.
fn free_id(board: &Board) -> i64 {
    let next = board.highest_id().unwrap_or(0).checked_add(1);
    next.or_else(|| (1..).find(|&id| board.find(id).is_err())).unwrap_or(1)
}
