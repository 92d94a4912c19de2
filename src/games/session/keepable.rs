//! Chooses the games that boardsh saves by itself when it ends. Saving them has to be quick.

use super::{Game, Original, PlayerSession, SameSession, Sessions};

/// Only this many sessions are considered, since even listing a million names would be too slow.
const MOST_GAMES: usize = 50_000;

pub struct Keepable<'a> {
    /// Each game with its session's name, in order of name.
    pub games: Vec<(&'a str, &'a Game)>,
    pub too_large: Vec<(&'a str, &'a Game)>,
    pub too_many: usize,
}

impl<'a> Keepable<'a> {
    /// Chooses among the games of every session but `left_out`.
    pub fn of(sessions: &'a Sessions, left_out: Option<&str>, most_effort: usize) -> Keepable<'a> {
        let open = sessions
            .all()
            .filter(|(name, game)| !matches!(game, Game::None) && Some(*name) != left_out);
        Keepable::among(open, most_effort)
    }

    /// Takes the smallest games, until their effort adds up to `most_effort`. A cell counts 1, and
    /// a player or a step counts 20.
    pub fn among(
        mut all: impl Iterator<Item = (&'a str, &'a Game)>,
        most_effort: usize,
    ) -> Keepable<'a> {
        let mut games: Vec<_> = all.by_ref().take(MOST_GAMES).collect();
        games.sort_by_key(|(_, game)| effort(game));
        let mut total = 0;
        let fitting = games.iter().take_while(|(_, game)| {
            total += effort(game);
            total <= most_effort
        });
        let too_large = games.split_off(fitting.count());
        games.sort_by_key(|(name, _)| *name);
        Keepable { games, too_large, too_many: all.count() }
    }
}

/// A cell is written as one symbol, and a player or a step as a whole line.
fn effort(game: &Game) -> usize {
    const LINE: usize = 20;
    let of_same =
        |session: &SameSession| session.game().shape().area() + LINE * session.steps_kept();
    let of_players =
        |session: &PlayerSession| LINE * (session.game().count() + session.steps_kept());
    match game {
        Game::None => 0,
        Game::Same(session) => of_same(session),
        Game::Players(session) => of_players(session),
        Game::Workbench(session) => {
            let original = match &*session.original {
                Original::Same(original) => of_same(original),
                Original::Players(original, _) => of_players(original),
            };
            original + LINE * session.timeline.steps_kept()
        }
    }
}
