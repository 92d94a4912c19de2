//! Pictures and explanations.

use super::writing;
use super::{World, any_game, player_session, same_session};
use crate::diagnostic::{Cause, Diagnostic};
use crate::games::same::Rules;
use crate::memory;
use crate::outcome::{Fit, Outcome};
use crate::render::svg;
use crate::session::{Game, Sessions};
use crate::stop::Run;
use crate::syntax::catalog::TREE_ORDER;
use crate::syntax::catalog::options::VIEW;
use crate::syntax::command::{FileName, TeachCommand};
use crate::teach::{Order, RequestStory, TouchStory, TreeView};
use crate::value::{Arg, Arguments};

/// What a cell's links take while they are drawn.
const LINK_BYTES: usize = 160;

pub fn run<'w>(world: &'w mut World, command: &TeachCommand, args: Arguments) -> Run<Outcome<'w>> {
    let fit = |all| if all { Fit::Whole } else { Fit::Screen };
    match *command {
        TeachCommand::Links { all } => {
            // What is drawn is at most 1,000 by 1,000 cells.
            memory::claim(LINK_BYTES * world.sessions.game().cells().min(1_000_000))?;
            Ok(Outcome::Links(same_session(&mut world.sessions)?, fit(all)))
        }
        TeachCommand::Tree { order, all } => {
            let order = TREE_ORDER.word(args, order)?;
            Ok(Outcome::Tree(
                tree(&mut world.sessions, order.as_deref().unwrap_or("id"))?,
                fit(all),
            ))
        }
        TeachCommand::Explain { all } => explain(any_game(&mut world.sessions)?, fit(all)),
        TeachCommand::Export { ref file, view, force } => export(world, file, view, force, args),
    }
}

fn tree(sessions: &mut Sessions, order: &str) -> Run<TreeView> {
    claim_for_model(sessions.game())?;
    let order = if order == "id" { Order::ById } else { Order::ByCoordinate };
    Ok(TreeView::of(player_session(sessions)?, order))
}

fn explain(game: &Game, fit: Fit) -> Run<Outcome<'_>> {
    claim_for_model(game)?;
    let story = match game {
        Game::Same(session) => {
            TouchStory::of(session).map(|story| Outcome::TouchExplained(story, fit))
        }
        Game::Players(session) => RequestStory::of(session).map(Outcome::RequestExplained),
        Game::None => None,
    };
    Ok(story.unwrap_or_else(|| Outcome::Value("There is no step to explain yet.".into())))
}

/// The trees are built from a copy of the game, and a fall is traced on one.
fn claim_for_model(game: &Game) -> Result<(), Diagnostic> {
    memory::claim(match game {
        Game::Same(session) if session.game().settings().rules == Rules::Linked => 0,
        _ => 4 * game.bytes(),
    })
}

fn export(
    world: &mut World,
    file: &FileName,
    view: Option<Arg>,
    force: bool,
    args: Arguments,
) -> Run<Outcome<'static>> {
    let path = writing::picture_path(world, file, args)?;
    let view = VIEW.word(args, view)?;
    let picture = picture(&mut world.sessions, view.as_deref().unwrap_or("board"))?;
    writing::write_picture(world, &path, &picture, force)
        .map_err(|error| error.at(args.span(file.path)))?;
    Ok(Outcome::Wrote(path))
}

fn picture(sessions: &mut Sessions, view: &str) -> Run<String> {
    let name = sessions.name().to_owned();
    Ok(match (view, any_game(sessions)?) {
        ("board", Game::Players(session)) => {
            svg::player_board(&name, session.game()).ok_or_else(|| {
                Cause::Limit
                    .error("too many rows or columns are occupied to draw this board")
                    .help("try `--view xy`")
            })?
        }
        ("board" | "links", _) => svg::same_board(&name, same_session(sessions)?, view == "links"),
        _ => svg::tree(&name, &tree(sessions, view)?),
    })
}
