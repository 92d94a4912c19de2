//! A save: the script that rebuilds a game.

use super::{Text, players, sessions};
use crate::base::diagnostic::Diagnostic;
use crate::games::players::Request;
use crate::games::same::{Grid, Settings};
use crate::games::session::{Game, Original, PlayerSession, SameSession, Sessions};
use crate::language::syntax::{SAVE_HEADER, SAVE_VERSION, as_argument};

/// The second line of a save of every session.
pub const ALL_SESSIONS_MARK: &str = "; all sessions";

pub fn one_game(game: &Game) -> Result<String, Diagnostic> {
    Text::try_plain(|text| {
        writeln!(text, "{SAVE_HEADER}{SAVE_VERSION}");
        rebuild(game, text);
    })
}

pub fn all_sessions(sessions: &Sessions) -> Result<String, Diagnostic> {
    Text::try_plain(|text| {
        writeln!(text, "{SAVE_HEADER}{SAVE_VERSION}\n{ALL_SESSIONS_MARK}");
        for (name, game) in sessions.all() {
            writeln!(text, "new\t{}", as_argument(name));
            rebuild(game, text);
        }
        writeln!(text, "use\t{}", as_argument(sessions.name()));
    })
}

/// A save of all sessions that also holds what was undone, and a `note` on its third line.
pub fn visit(games: &[(&str, &Game)], current: &str, note: &str) -> String {
    Text::plain(|text| {
        text.push(&visit_header(note));
        for (name, game) in games {
            writeln!(text, "new\t{}", as_argument(name));
            rebuild_with_undone(game, text);
        }
        if games.iter().any(|(name, _)| *name == current) {
            writeln!(text, "use\t{}", as_argument(current));
        }
    })
}

/// The lines of a `visit` before its first session.
pub fn visit_header(note: &str) -> String {
    format!("{SAVE_HEADER}{SAVE_VERSION}\n{ALL_SESSIONS_MARK}\n; {note}\n")
}

/// Writes the commands that rebuild a game so that `redo` works as it does now.
pub fn rebuild_with_undone(game: &Game, text: &mut Text) {
    rebuild(game, text);
    let undone = undone_commands(game);
    undone.iter().for_each(|command| writeln!(text, "quiet\t{command}"));
    writeln!(text, "undo\t{}", undone.len());
}

/// The commands that rebuild a game, without a save's header.
#[cfg(feature = "web")]
pub fn commands(game: &Game) -> String {
    Text::plain(|text| rebuild(game, text))
}

fn undone_commands(game: &Game) -> Vec<String> {
    match game {
        Game::None => Vec::new(),
        Game::Same(session) => {
            session.undone_steps().map(|touch| sessions::touch_command(touch.cell, "\t")).collect()
        }
        Game::Players(session) => {
            session.undone_steps().map(|step| players::command(step.request(), "\t")).collect()
        }
        Game::Workbench(session) => {
            session.timeline.undone_steps().map(|change| change.edit.command()).collect()
        }
    }
}

fn rebuild(game: &Game, text: &mut Text) {
    match game {
        Game::None => {}
        Game::Same(session) => rebuild_same(session, text),
        Game::Players(session) => rebuild_players(session, text),
        Game::Workbench(session) => {
            match &*session.original {
                Original::Same(original) => {
                    rebuild_same(original, text);
                    text.line("workbench\t--here");
                }
                Original::Players(original, kind) => {
                    rebuild_players(original, text);
                    writeln!(text, "workbench\t--here\t--kind\t{}", kind.word());
                }
            }
            session.timeline.steps().for_each(|change| text.line(change.edit.command()));
        }
    }
}

fn rebuild_same(session: &SameSession, text: &mut Text) {
    board(session.game().start(), session.game().settings(), text);
    session.steps().for_each(|touch| text.line(sessions::touch_command(touch.cell, "\t")));
}

fn rebuild_players(session: &PlayerSession, text: &mut Text) {
    let oldest = session.oldest_state();
    let origin = if oldest.origin() == 0 { "\t--origin\t0" } else { "" };
    writeln!(text, "board\t{}{origin}", oldest.size());
    // Players who came before the reach of undo are simply put in place.
    let earlier = oldest.by_id().map(|player| Request::Insert(player.id, player.position));
    for request in earlier.chain(session.steps().map(|step| step.request())) {
        writeln!(text, "quiet\t{}", players::command(request, "\t"));
    }
}

/// `size` and its rows. Defaults are left out, so that the assignment's game is a valid sgIn.txt.
fn board(grid: &Grid, settings: Settings, text: &mut Text) {
    write!(text, "size\t{}\t{}", grid.shape.rows, grid.shape.cols);
    if settings.colors != Settings::default().colors {
        write!(text, "\t--colors\t{}", settings.colors);
    }
    if settings.rules != Settings::default().rules {
        write!(text, "\t--rules\t{}", settings.rules.name());
    }
    if settings.scoring != settings.rules.default_scoring() {
        write!(text, "\t--scoring\t{}", settings.scoring.name());
    }
    text.end_line();
    for row in grid.rows() {
        for (col, &symbol) in row.iter().enumerate() {
            text.push(if col > 0 { "\t" } else { "" }).symbol(symbol);
        }
        text.end_line();
    }
}
