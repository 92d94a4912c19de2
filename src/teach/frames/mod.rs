//! The inside of a step, as frames: each a scene with what matters marked, and a sentence.

mod classic;
mod linked;
mod players;
mod recorder;
mod replay;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use replay::{Chapter, replay};

use super::scene::Scene;
use super::{RequestStory, TreeChoice};
use crate::games::same::Rules;
use crate::session::Game;
use crate::stop::Run;
use recorder::Recorder;

/// At most this many finds, splices or comparisons get a frame each. The rest share one frame.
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

/// The frames of the latest command, which `explain` describes. A game without a step has none.
pub fn latest(game: &mut Game, choice: TreeChoice) -> Run<Vec<Frame>> {
    Ok(match game {
        Game::None => Vec::new(),
        Game::Same(session) => match Recorder::on(session)? {
            None => Vec::new(),
            Some(recorder) if session.game().settings().rules == Rules::Linked => {
                linked::frames(recorder)
            }
            Some(recorder) => classic::frames(recorder),
        },
        Game::Players(session) => match RequestStory::of(session, choice)? {
            None => Vec::new(),
            Some(story) => players::frames(story, session.game()),
        },
    })
}

/// The latest frames, and the one that is shown.
pub type Film = (Vec<Frame>, usize);

/// Moves through a film, or else starts one at its near end. Past either end there is none.
pub fn step(
    film: Option<Film>,
    by: isize,
    game: &mut Game,
    choice: TreeChoice,
) -> Run<Option<Film>> {
    let Some((frames, index)) = film else {
        let frames = latest(game, choice)?;
        let Some(last) = frames.len().checked_sub(1) else { return Ok(None) };
        return Ok(Some((frames, if by > 0 { 0 } else { last })));
    };
    let next = index.checked_add_signed(by).filter(|&next| next < frames.len());
    Ok(next.map(|next| (frames, next)))
}
