//! Pictures and explanations.

use super::current_game::{player_session, same_session};
use super::tree_options::{game_for, tree_choice};
use super::{World, export};
use crate::base::memory;
use crate::base::stop::Run;
use crate::games::same::Rules;
use crate::games::session::{Game, Sessions};
use crate::language::syntax::command::{Command, TeachCommand, TreeArgs};
use crate::language::value::Arguments;
use crate::show::outcome::{Fit, Outcome};
use crate::teach::frames::{self, Frame};
use crate::teach::{RequestStory, TouchStory, TreeChoice, TreeView};

/// What a cell's links take while they are drawn, and likewise a node.
const LINK_BYTES: usize = 160;
const NODE_BYTES: usize = 160;

pub fn run<'w>(world: &'w mut World, command: &TeachCommand, args: Arguments) -> Run<Outcome<'w>> {
    let fit = |all| if all { Fit::Whole } else { Fit::Screen };
    match *command {
        TeachCommand::Links { all } => {
            // What is drawn is at most 1,000 by 1,000 cells.
            memory::claim(LINK_BYTES * world.sessions.game().cells().min(1_000_000))?;
            Ok(Outcome::Links(same_session(&mut world.sessions)?, fit(all)))
        }
        TeachCommand::Tree { which, all } => {
            let view = tree(&mut world.sessions, tree_choice(&*world.host, which, args)?)?;
            memory::claim(NODE_BYTES * view.count())?;
            Ok(Outcome::Tree(view, fit(all)))
        }
        TeachCommand::Nodes { which } => {
            Ok(Outcome::Nodes(tree(&mut world.sessions, tree_choice(&*world.host, which, args)?)?))
        }
        TeachCommand::Explain { which, all } => {
            let choice = tree_choice(&*world.host, which, args)?;
            explain(game_for(&mut world.sessions, which)?, choice, fit(all))
        }
        TeachCommand::Frames { which } => Ok(Outcome::FrameTexts(frames(world, which, args)?)),
        TeachCommand::Export(ref export) => export::run(world, export, args),
    }
}

pub fn frames(world: &mut World, which: TreeArgs, args: Arguments) -> Run<Vec<Frame>> {
    world.check_game_is_known(&Command::Teach(TeachCommand::Frames { which }))?;
    let choice = tree_choice(&*world.host, which, args)?;
    frames::latest(game_for(&mut world.sessions, which)?, choice)
}

pub fn nothing_to_explain() -> Outcome<'static> {
    Outcome::Value("There is no step to explain yet.".into())
}

fn tree<'s>(sessions: &'s mut Sessions, choice: TreeChoice) -> Run<TreeView<'s>> {
    TreeView::of(player_session(sessions)?, choice)
}

fn explain<'g>(game: &'g mut Game, choice: TreeChoice, fit: Fit) -> Run<Outcome<'g>> {
    let bytes = game.bytes();
    let story = match game {
        Game::Same(session) => {
            // A fall is traced on a copy.
            if session.game().settings().rules == Rules::Classic {
                memory::claim(10 * bytes)?;
            }
            TouchStory::of(session).map(|story| Outcome::TouchExplained(story, fit))
        }
        Game::Players(session) => RequestStory::of(session, choice)?.map(Outcome::RequestExplained),
        Game::None => None,
    };
    Ok(story.unwrap_or(nothing_to_explain()))
}
