//! A whole game as frames.

use std::collections::HashMap;
use std::rc::Rc;

use super::recorder::{BOARD_VIEW, LINK_VIEW};
use super::{Frame, MOST_OF_A_KIND, latest, workbench};
use crate::base::memory;
use crate::base::stop::{Run, Stop};
use crate::games::same::{Cell, Rules};
use crate::games::session::Game;
use crate::teach::TreeChoice;
use crate::teach::scene::{Mark, PieceScene, PlayerScene, Scene, TreeScene};

/// A replay of a longer game starts late, so that its page stays quick to make and to open.
const MOST_PLAYER_STEPS: usize = 300;
const MOST_FRAMES_OF_SAME: usize = 4_000;
/// Copying this many cells for a step takes about as long as drawing a frame.
const CELLS_PER_FRAME: usize = 20_000;
/// The longest chapter takes about this much memory.
const CHAPTER_BYTES: usize = 2 * MOST_OF_A_KIND * 48 * 1024;

/// The frames of one command.
pub struct Chapter {
    pub title: String,
    pub frames: Vec<Frame>,
}

impl Chapter {
    /// The game as it stands, to start from.
    pub fn opening(game: &mut Game, choice: TreeChoice) -> Run<Chapter> {
        let title = match game.step_count() {
            0 => "The start".to_owned(),
            steps => format!("After step {steps}"),
        };
        let (board, structure) = match game {
            Game::None => return Ok(Chapter { title, frames: Vec::new() }),
            Game::Workbench(session) => {
                let text = "The structure before the first change shown.".to_owned();
                return Ok(Chapter {
                    title,
                    frames: vec![workbench::frame(text, session.workbench(), None)],
                });
            }
            Game::Same(session) => {
                let next = session.undone_steps().next().map(|touch| touch.cell);
                let focus = next.unwrap_or(Cell { row: 0, col: 0 });
                let game = session.game();
                let links = (game.settings().rules == Rules::Linked).then(|| {
                    Scene::Pieces(PieceScene::around(game, focus, LINK_VIEW).with_arrows(game))
                });
                (Scene::Pieces(PieceScene::around(game, focus, BOARD_VIEW)), links)
            }
            Game::Players(session) => {
                let order = choice.orders()[0];
                let tree = TreeScene::near(&choice.model(session, order)?.tree, order, None, &[]);
                match PlayerScene::of(session.game()) {
                    Some(board) => (Scene::Players(board), Some(Scene::Tree(tree))),
                    None => (Scene::Tree(tree), None),
                }
            }
        };
        let text = "The board before the first move shown.".to_owned();
        Ok(Chapter { title, frames: vec![Frame { text, board: Rc::new(board), structure }] })
    }
}

/// Gives `take` the opening, and then a chapter for each step. The chapters of a whole game could
/// fill the memory, so each is dropped before the next is made.
pub fn replay(
    game: &Game,
    choice: TreeChoice,
    mut take: impl FnMut(&Chapter) -> Run<()>,
) -> Run<()> {
    memory::claim(game.bytes())?;
    let mut game = game.clone();
    let last_step = game.step_count();
    game.undo(steps_to_show(&game));
    let mut opening = Chapter::opening(&mut game, choice)?;
    take(&opening)?;
    let mut last_frame = opening.frames.pop();
    while game.step_count() < last_step {
        if choice.interruption.is_raised() {
            return Err(Stop::Interrupted);
        }
        let steps = match &game {
            Game::Workbench(session) => session.steps_of_next_statement(),
            _ => 1,
        };
        game.redo(steps.min(last_step - game.step_count()));
        memory::claim(CHAPTER_BYTES)?;
        let mut frames = latest(&mut game, choice)?;
        if let Some(previous) = &last_frame {
            keep_names(previous, &mut frames, game.step_count());
        }
        let title = format!("Step {}: {}", game.step_count(), last_command(&game));
        let mut chapter = Chapter { title, frames };
        take(&chapter)?;
        last_frame = chapter.frames.pop();
    }
    Ok(())
}

fn steps_to_show(game: &Game) -> usize {
    let Game::Same(session) = game else { return MOST_PLAYER_STEPS };
    let mut frames = 0;
    let fitting = session.steps().rev().take_while(|touch| {
        frames += 2 + 2 * touch.size.min(MOST_OF_A_KIND) + game.cells() / CELLS_PER_FRAME;
        frames <= MOST_FRAMES_OF_SAME
    });
    fitting.count()
}

fn last_command(game: &Game) -> String {
    let command = match game {
        Game::None => None,
        Game::Same(session) => session.steps().next_back().map(|touch| touch.cell.as_touch()),
        Game::Players(session) => {
            session.steps().next_back().map(|step| step.request().to_string())
        }
        Game::Workbench(session) => session.last_edit().map(|edit| edit.command()),
    };
    command.unwrap_or_default()
}

/// Each step names a piece after the cell in which it starts, so a piece that fell would get a
/// new name. This gives it the name that it had in the `previous` frame.
fn keep_names(previous: &Frame, frames: &mut [Frame], step: usize) {
    let Scene::Pieces(earlier) = &*previous.board else { return };
    let staying = earlier.pieces.iter().filter(|piece| piece.mark != Mark::Gone);
    let names: HashMap<u64, u64> =
        staying.map(|piece| (earlier.shape.index(piece.cell).into(), piece.name)).collect();
    for frame in frames {
        let Scene::Pieces(scene) = Rc::make_mut(&mut frame.board) else { continue };
        for piece in &mut scene.pieces {
            let new_name = ((step as u64) << 32) | piece.name;
            piece.name = names.get(&piece.name).copied().unwrap_or(new_name);
        }
    }
}
