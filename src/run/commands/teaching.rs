//! Pictures and explanations.

use std::rc::Rc;

use super::current_game::{player_session, same_session, workbench_session};
use super::tree_options::{game_for, tree_choice};
use super::{World, export};
use crate::base::diagnostic::Cause;
use crate::base::memory;
use crate::base::stop::Run;
use crate::games::same::Rules;
use crate::games::session::{Game, Sessions};
use crate::games::workbench::{Survey, Workbench};
use crate::language::syntax::catalog::TREE_ORDER;
use crate::language::syntax::command::{Command, TeachCommand, TreeArgs};
use crate::language::value::{Arg, Arguments, Value};
use crate::show::outcome::{Fit, Outcome};
use crate::teach::frames::{self, Frame};
use crate::teach::{RecursiveTouch, RequestStory, TouchStory, TreeChoice, TreeView};

/// What a cell's links take while they are drawn, and likewise a node.
const LINK_BYTES: usize = 160;
const NODE_BYTES: usize = 160;

pub fn run<'w>(world: &'w mut World, command: &TeachCommand, args: Arguments) -> Run<Outcome<'w>> {
    let fit = |all| if all { Fit::Whole } else { Fit::Screen };
    match *command {
        TeachCommand::Links { all } | TeachCommand::Tree { all, .. } if is_on_workbench(world) => {
            let session = workbench_session(&mut world.sessions)?;
            check_workbench_options(command, args)?;
            memory::claim(session.workbench().bytes())?;
            Ok(Outcome::Workbench(session, fit(all)))
        }
        TeachCommand::Nodes { .. } if is_on_workbench(world) => {
            check_workbench_options(command, args)?;
            workbench_nodes(workbench_session(&mut world.sessions)?.workbench())
        }
        TeachCommand::Explain { which, step, .. } if is_on_workbench(world) => {
            Ok(Outcome::FrameTexts(frames(world, which, step, args)?))
        }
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
        TeachCommand::Explain { which, step, all } => {
            let host = Rc::clone(&world.host);
            let choice = tree_choice(&*host, which, args)?;
            explain(game_after(world, which, step, args)?, choice, fit(all))
        }
        TeachCommand::Frames { which, step } => {
            Ok(Outcome::FrameTexts(frames(world, which, step, args)?))
        }
        TeachCommand::Export(ref export) => export::run(world, export, args),
    }
}

pub fn frames(
    world: &mut World,
    which: TreeArgs,
    step: Option<Arg>,
    args: Arguments,
) -> Run<Vec<Frame>> {
    world.check_game_is_known(&Command::Teach(TeachCommand::Frames { which, step }))?;
    let host = Rc::clone(&world.host);
    let choice = tree_choice(&*host, which, args)?;
    frames::latest(game_after(world, which, step, args)?, choice)
}

/// The current game, or if a step is named, a copy that has just made that step.
fn game_after<'w>(
    world: &'w mut World,
    which: TreeArgs,
    step: Option<Arg>,
    args: Arguments,
) -> Run<&'w mut Game> {
    world.earlier_game = Game::None;
    let game = game_for(&mut world.sessions, which)?;
    let Some(step) = step else { return Ok(game) };
    let (first, last) = (game.forgotten() + 1, game.step_count());
    if last < first {
        return Err(args.error(step, "there is no step yet").into());
    }
    let number = args.integer_in(step, first as i64..=last as i64, "--step")?;
    memory::claim(2 * game.bytes())?;
    world.earlier_game = game.clone();
    world.earlier_game.undo(last - number as usize + 1);
    world.earlier_game.redo(1);
    Ok(&mut world.earlier_game)
}

fn is_on_workbench(world: &World) -> bool {
    matches!(world.sessions.game(), Game::Workbench(_))
}

/// A workbench has one tree, whose kind was chosen when it was opened.
fn check_workbench_options(command: &TeachCommand, args: Arguments) -> Run<()> {
    let (TeachCommand::Tree { which, .. } | TeachCommand::Nodes { which }) = command else {
        return Ok(());
    };
    let is_by_id = TREE_ORDER.word(args, which.order)?.is_none_or(|order| order == "id");
    match which.kind.or(which.order.filter(|_| !is_by_id)) {
        Some(arg) => {
            Err(args.error(arg, "a workbench has only the tree that it was opened with").into())
        }
        None => Ok(()),
    }
}

fn workbench_nodes(bench: &Workbench) -> Run<Outcome<'static>> {
    let Workbench::Tree(nodes) = bench else {
        return Err(Cause::NoGame
            .error("`nodes` needs a tree, and this workbench has the pieces of Same")
            .into());
    };
    memory::claim(bench.bytes())?;
    let record =
        |(id, depth): (i64, usize)| Value::record([("id", id.into()), ("depth", depth.into())]);
    Ok(Outcome::Value(Value::list(Survey::of(nodes).preorder().into_iter().map(record))?))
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
            // A fall is traced on a copy of the board, and the splices on a copy of the group.
            let group_size = session.steps().next_back().map_or(0, |touch| touch.size);
            memory::claim(match session.game().settings().rules {
                Rules::Classic => 10 * bytes,
                Rules::Linked => RecursiveTouch::BYTES_PER_PIECE * group_size,
            })?;
            TouchStory::of(session).map(|story| Outcome::TouchExplained(story, fit))
        }
        Game::Players(session) => RequestStory::of(session, choice)?.map(Outcome::RequestExplained),
        Game::None | Game::Workbench(_) => None,
    };
    Ok(story.unwrap_or(nothing_to_explain()))
}
