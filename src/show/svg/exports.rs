//! The slides of `export`: a board, its links, a tree, or one frame.

use super::slide::{Slide, Wording};
use super::{Panel, lay_out, pieces};
use crate::base::diagnostic::counted;
use crate::games::players::Board;
use crate::games::same::Shape;
use crate::games::session::{SameSession, WorkbenchSession};
use crate::games::trees::{Action, Key};
use crate::games::workbench::Workbench;
use crate::teach::scene::{self, PieceScene, PlayerScene, Scene, of_workbench};
use crate::teach::{Operation, TreeView, Window};

/// More than this could not be read on a slide or a page.
const LARGEST: Shape = Shape { rows: 100, cols: 100 };
const MOST_LEVELS: usize = 6;
const MOST_KEYS_OF_A_PATH: usize = 12;

pub fn frame(name: &str, title: &str, scene: &Scene, sentence: &str) -> Slide {
    let mut slide = Slide::of(name, title, lay_out(scene));
    slide.sentence = Some(sentence.replace('`', ""));
    slide
}

pub fn same_board(name: &str, session: &SameSession, with_links: bool) -> Slide {
    let (game, steps) = (session.game(), counted(session.step_count(), "step"));
    let title = format!("Same after {steps}: score {}, {} left", game.score(), game.left());
    let scene = PieceScene::around(game, Window::focus(session), LARGEST);
    if !with_links {
        return Slide::of(name, &title, pieces::panel(&scene));
    }
    let (panel, lines) = pieces::panel_with_lines(&scene.with_lines(game));
    let mut slide = Slide::of(name, &title, panel);
    lines.into_iter().for_each(|line| slide.draw(line));
    slide.caption("Straight lines link adjacent pieces. Arcs link neighbors across gaps.");
    slide
}

pub fn workbench(name: &str, session: &WorkbenchSession) -> Slide {
    const MOST_FAULTS: usize = 8;
    let (bench, steps) = (session.workbench(), counted(session.timeline.step_count(), "step"));
    let title = format!("{} after {steps}", counted(bench.faults().count(), "fault"));
    let mut slide =
        Slide::of(name, &title, lay_out(&of_workbench(bench, session.last_edit(), LARGEST)));
    bench.faults().take(MOST_FAULTS).for_each(|fault| slide.caption(format!("{fault}.")));
    slide
}

/// The part of a structure in which its first fault is, without any words.
pub fn around_first_fault(bench: &Workbench) -> String {
    let slide = Slide::of("", "", lay_out(&scene::around_first_fault(bench)));
    slide.finish(&Wording { title: None, is_bare: true })
}

/// Returns `None` if too many rows or columns are occupied to draw them.
pub fn player_board(name: &str, board: &Board) -> Option<Slide> {
    let players = counted(board.count(), "player");
    let title = format!("Player board {0} \u{D7} {0}: {players}", board.size());
    Some(Slide::of(name, &title, lay_out(&Scene::Players(PlayerScene::of(board)?))))
}

/// Rotations may have scattered the nodes that the `latest` search passed, so what is marked is
/// the path that leads to its key now.
pub fn tree(name: &str, view: TreeView, latest: Option<&Operation>) -> Slide {
    let in_view = latest.filter(|latest| latest.action != Action::Remove);
    let mut path = in_view.map(|latest| view.path_to(latest.key)).unwrap_or_default();
    path.truncate(MOST_LEVELS);
    let mut slide = top_of_tree(name, view, MOST_LEVELS, &path);
    if let Some(latest) = latest {
        slide.caption(format!("The last search, to {}: {}.", latest.description(), route(latest)));
        if !latest.rotations.is_empty() {
            slide.caption(format!("Then: {}.", latest.rotations.join(", ")));
        }
        if !path.is_empty() {
            slide.caption(format!("Marked: the way to {} in the tree as it is now.", latest.key));
        }
    }
    view.caveat().into_iter().for_each(|caveat| slide.caption(caveat));
    slide
}

pub fn top_of_tree(name: &str, view: TreeView, levels: usize, marked: &[Key]) -> Slide {
    let scene = view.scene(levels, marked);
    let notes = vec![scene.legend.to_owned()];
    Slide::of(name, &view.heading(), Panel { notes, ..lay_out(&Scene::Tree(scene)) })
}

fn route(operation: &Operation) -> String {
    let keys = operation.path.iter().take(MOST_KEYS_OF_A_PATH);
    let mut passed: Vec<String> = keys.map(ToString::to_string).collect();
    passed.extend((operation.path.len() > passed.len()).then(|| "...".to_owned()));
    if passed.is_empty() { "the tree was empty".to_owned() } else { passed.join(" \u{2192} ") }
}
