//! The games as the page stores them, from one visit to the next.

use super::messages::Saved;
use crate::games::session::{Game, Keepable};
use crate::language::syntax::as_argument;
use crate::run::console::{Console, Dialogue};
use crate::show::{Text, escaped, save};

/// What a browser lets a page store, with room to spare, in the units of `Keepable`.
const MOST_KEPT: usize = 1_000_000;
/// The same for the games that `restore` would bring back.
const MOST_KEPT_LOST: usize = 100_000;

/// Also returns the first few names of the games that there is no room for, spelled for a reader.
pub fn saved(console: &Console, dialogue: &Dialogue) -> (Saved, Vec<String>) {
    let sessions = &console.world().sessions;
    let open = Keepable::of(sessions, dialogue.lesson_session(), MOST_KEPT);
    let shelf = sessions.lost();
    let played =
        shelf.games().filter(|&(name, game)| game.is_played() && sessions.get(name).is_some());
    let lost = Keepable::among(played, MOST_KEPT_LOST).games;
    // A replaced game is rebuilt first. The open game then replaces it again, and so `restore` has it.
    let commands = |name: &str, game: &Game| {
        Text::plain(|text| {
            if let Ok(place) = lost.binary_search_by_key(&name, |&(name, _)| name) {
                save::rebuild_with_undone(lost[place].1, text);
            }
            save::rebuild_with_undone(game, text);
        })
    };
    let games = open.games.iter().map(|&(name, game)| (as_argument(name), commands(name, game)));
    // In a session that `new` has emptied, it takes another `new` to replace the game again.
    let emptied = lost.iter().filter(|(name, _)| matches!(sessions.get(name), Some(Game::None)));
    let games = games.chain(emptied.map(|&(name, game)| {
        let text = Text::plain(|text| save::rebuild_with_undone(game, text));
        (as_argument(name), format!("{text}new\t{}\n", as_argument(name)))
    }));
    let saved = Saved {
        header: save::visit_header("Kept by the page"),
        current: as_argument(dialogue.own_session(console)),
        games: games.collect(),
        too_large: open.too_large.iter().map(|(name, _)| as_argument(name)).collect(),
    };
    (saved, open.too_large.iter().take(3).map(|(name, _)| escaped(name)).collect())
}
