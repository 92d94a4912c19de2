//! The inside of a step, as frames: each a scene with what matters marked, and a sentence.

mod camera;
mod classic;
mod linked;
mod players;
mod replay;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use replay::{Chapter, replay};

use super::scene::Scene;
use super::{Lens, RequestStory};
use crate::games::same::Rules;
use crate::session::Game;
use crate::stop::Run;
use camera::Camera;

/// Pieces found, pieces spliced or keys compared. Any more share one frame.
pub const MOST_OF_A_KIND: usize = 100;

#[derive(Clone, Debug)]
pub struct Frame {
    pub text: String,
    pub board: Rc<Scene>,
    /// The links or a tree. Classic rules have neither.
    pub structure: Option<Scene>,
}

impl Frame {
    /// What to show where there is room for one picture.
    pub fn scene(&self) -> &Scene {
        self.structure.as_ref().unwrap_or(&self.board)
    }
}

/// The frames of what `explain` is about. A game without a step has none.
pub fn latest(game: &mut Game, lens: Lens) -> Run<Vec<Frame>> {
    Ok(match game {
        Game::None => Vec::new(),
        Game::Same(session) => match Camera::on(session)? {
            None => Vec::new(),
            Some(camera) if session.game().settings().rules == Rules::Linked => {
                linked::film(camera)
            }
            Some(camera) => classic::film(camera),
        },
        Game::Players(session) => match RequestStory::of(session, lens)? {
            None => Vec::new(),
            Some(story) => players::film(story, session.game()),
        },
    })
}

/// The latest frames, and the one that is shown.
pub type Film = (Vec<Frame>, usize);

/// Moves through a film, or else starts one at its near end. Past either end there is none.
pub fn step(film: Option<Film>, by: isize, game: &mut Game, lens: Lens) -> Run<Option<Film>> {
    let Some((frames, index)) = film else {
        let frames = latest(game, lens)?;
        let Some(last) = frames.len().checked_sub(1) else { return Ok(None) };
        return Ok(Some((frames, if by > 0 { 0 } else { last })));
    };
    let next = index.checked_add_signed(by).filter(|&next| next < frames.len());
    Ok(next.map(|next| (frames, next)))
}
