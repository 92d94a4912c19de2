//! Chooses how the frames of a command are made, by the game and its rules.

use super::recorder::Recorder;
use super::{Frame, classic, linked, players, workbench};
use crate::base::stop::Run;
use crate::games::same::Rules;
use crate::games::session::Game;
use crate::teach::{RequestStory, TreeChoice};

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
        Game::Workbench(session) => workbench::frames(session, choice)?,
    })
}
