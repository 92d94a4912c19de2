//! Finds the game that a command needs, or says why the current session does not have it.

use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::limits;
use crate::base::stop::{Run, Stop};
use crate::games::session::{Game, PlayerSession, SameSession, Sessions, WorkbenchSession};

const START_SAME: &str = "`deal` or `size ROWS COLS`";
const START_PLAYERS: &str = "`board M`";

pub fn same_session(sessions: &mut Sessions) -> Run<&mut SameSession> {
    match sessions.current() {
        (_, Game::Same(session)) => Ok(session),
        (name, game) => Err(wrong_game(name, game, "a game of Same", START_SAME)),
    }
}

pub fn player_session(sessions: &mut Sessions) -> Run<&mut PlayerSession> {
    match sessions.current() {
        (_, Game::Players(session)) => Ok(session),
        (name, game) => Err(wrong_game(name, game, "a player board", START_PLAYERS)),
    }
}

pub fn workbench_session(sessions: &mut Sessions) -> Run<&mut WorkbenchSession> {
    match sessions.current() {
        (_, Game::Workbench(session)) => Ok(session),
        (name, _) => {
            let message = format!("this command needs a workbench, and session `{name}` is none");
            let help = "`workbench` opens one, with a copy of the current game's links or tree";
            Err(Cause::NoGame.error(message).help(help).into())
        }
    }
}

/// The current game, of either kind.
pub fn any_game(sessions: &mut Sessions) -> Run<&mut Game> {
    match sessions.current() {
        (name, Game::None) => Err(no_game(name)),
        (_, game) => Ok(game),
    }
}

#[cold]
fn wrong_game(session: &str, game: &Game, needed: &str, start: &str) -> Stop {
    let elsewhere = format!("type `new NAME` and then {start}, or `use` another session");
    let (held, help) = match game {
        Game::None => ("no game", format!("start one with {start}")),
        Game::Same(_) => ("a game of Same", elsewhere),
        Game::Players(_) => ("a player board", elsewhere),
        Game::Workbench(_) => (
            "a workbench",
            "`help workbench` says what works here, and `sessions` lists the games".to_owned(),
        ),
    };
    Cause::NoGame
        .error(format!("this command needs {needed}, and session `{session}` has {held}"))
        .help(help)
        .into()
}

#[cold]
pub fn no_game(session: &str) -> Stop {
    let help = format!("start Same with {START_SAME}, or a player board with {START_PLAYERS}");
    Cause::NoGame.error(format!("session `{session}` has no game yet")).help(help).into()
}

pub fn too_many_cells() -> Diagnostic {
    let limit = limits::spelled(limits::ALL_CELLS);
    Cause::Limit
        .error(format!("all sessions together are limited to {limit} cells"))
        .help("`drop` a session to make room")
}
