//! `export`: a slide as SVG, or a replay as HTML.

use std::rc::Rc;

use super::current_game::{any_game, player_session, same_session};
use super::tree_options::{game_for, tree_choice};
use super::writing::Replacing;
use super::{World, paths, writing};
use crate::base::diagnostic::{Cause, counted};
use crate::base::memory;
use crate::base::stop::{Run, Stop};
use crate::games::session::{Game, Sessions};
use crate::games::trees::Order;
use crate::language::syntax::catalog::options::VIEW;
use crate::language::syntax::command::{Export, TreeArgs};
use crate::language::value::{Arg, Arguments};
use crate::run::host::Append;
use crate::show::outcome::Outcome;
use crate::show::page::{self, ReplayData};
use crate::show::svg::{self, Slide, Wording};
use crate::teach::frames::{self, Frame};
use crate::teach::{RequestStory, TreeChoice, TreeView};

pub fn run(world: &mut World, export: &Export, args: Arguments) -> Run<Outcome<'static>> {
    let path = paths::resolve(world.host.files(), &export.file, args)?;
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    if ending != "svg" && ending != "html" && ending != "htm" {
        let message = "the file's name must end in .svg, for a picture, or .html, for a replay";
        return Err(args.error(export.file.path, message).into());
    }
    let view = VIEW.word(args, export.view)?;
    let title = export.title.map(|title| args.word(title)).transpose()?;
    let wording = Wording { title, is_bare: export.bare };
    let (host, which) = (Rc::clone(&world.host), TreeArgs { order: None, kind: export.kind });
    let choice = TreeChoice {
        order: view.as_deref().and_then(Order::named),
        ..tree_choice(&*host, which, args)?
    };
    let (name, sessions) = (world.sessions.name().to_owned(), &mut world.sessions);
    check_game(sessions, view.as_deref(), which)?;

    let replacing = if export.force { Replacing::Anything } else { Replacing::Export };
    let written = if ending == "svg" {
        let slide = match export.frame {
            None => still(&name, sessions, view.as_deref(), choice, which)?,
            Some(number) => {
                let frames = frames::latest(any_game(sessions)?, choice)?;
                frame(&name, &frames, view.as_deref(), number, args)?
            }
        };
        writing::write(world, &path, &slide.finish(&wording), replacing).map_err(Stop::Error)
    } else if let Some(number) = export.frame {
        let error = args.error(number, "a replay has every frame");
        return Err(error.help("`--frame` draws one, in a file that ends in .svg").into());
    } else {
        let title = replay_title(&name, any_game(sessions)?);
        let game = world.sessions.game();
        let make = |append: Append| replay(game, choice, &title, &wording, append);
        writing::write_in_parts(world, &path, &make, replacing)
    };
    written.map_err(|stop| stop.map_error(|error| error.at(args.span(export.file.path))))?;
    Ok(Outcome::Wrote(path))
}

/// Writes the page of a replay, a step at a time.
fn replay(
    game: &Game,
    choice: TreeChoice,
    title: &str,
    wording: &Wording,
    append: Append,
) -> Run<()> {
    let (before, after) = page::around_data(title, wording);
    append(&before)?;
    append(ReplayData::START)?;
    let mut replay_data = ReplayData::new(!wording.is_bare);
    frames::replay(game, choice, |chapter| {
        memory::claim(replay_data.growth())?;
        Ok(append(&replay_data.add(chapter))?)
    })?;
    for part in replay_data.finish() {
        append(&part)?;
    }
    Ok(append(&after)?)
}

fn check_game(sessions: &mut Sessions, view: Option<&str>, which: TreeArgs) -> Run<()> {
    match view {
        Some("links" | "id") if matches!(sessions.game(), Game::Workbench(_)) => {}
        Some("links") => same_session(sessions).map(drop)?,
        Some("id" | "xy") => player_session(sessions).map(drop)?,
        _ => {}
    }
    game_for(sessions, which).map(drop)
}

/// The game as it stands. A kind of tree implies that a tree is meant.
fn still(
    name: &str,
    sessions: &mut Sessions,
    view: Option<&str>,
    choice: TreeChoice,
    which: TreeArgs,
) -> Run<Slide> {
    let view = view.unwrap_or(if which.kind.is_some() { "id" } else { "board" });
    Ok(match (view, any_game(sessions)?) {
        (_, Game::Workbench(session)) => svg::workbench(name, session),
        ("board", Game::Players(session)) => {
            svg::player_board(name, session.game()).ok_or_else(|| {
                Cause::Limit
                    .error("too many rows or columns are occupied to draw this board")
                    .help("try `--view xy`")
            })?
        }
        (_, Game::Players(session)) => {
            let choice = TreeChoice { order: Some(choice.orders()[0]), ..choice };
            let latest =
                RequestStory::of(session, choice)?.and_then(|mut story| story.operations.pop());
            svg::tree(name, TreeView::of(session, choice)?, latest.as_ref())
        }
        _ => svg::same_board(name, same_session(sessions)?, view == "links"),
    })
}

fn frame(
    name: &str,
    frames: &[Frame],
    view: Option<&str>,
    number: Arg,
    args: Arguments,
) -> Run<Slide> {
    if frames.is_empty() {
        return Err(args.error(number, "there is no step yet, and so no frame").into());
    }
    let number = args.integer_in(number, 1..=frames.len() as i64, "--frame").map_err(|error| {
        error.help(format!("this step has {}; `frames` lists them", counted(frames.len(), "frame")))
    })?;
    let frame = &frames[number as usize - 1];
    let scene = if view == Some("board") { &frame.board } else { frame.scene() };
    Ok(svg::frame(name, &format!("Frame {number} of {}", frames.len()), scene, &frame.text))
}

fn replay_title(name: &str, game: &Game) -> String {
    let kind = match game {
        Game::Same(_) => "Same",
        Game::Workbench(_) => "Workbench",
        Game::Players(_) | Game::None => "Player board",
    };
    let session = if name == "main" { String::new() } else { format!("{name}: ") };
    format!("{session}{kind}, {}", counted(game.step_count(), "step"))
}
