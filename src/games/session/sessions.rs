//! Every session by name, and the games that they lost.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::ops::{Bound, Range};
use std::sync::MutexGuard;

use super::Game;
use super::lost::{LostGames, Shelf};
use crate::base::limits;

const FIRST_SESSION: &str = "main";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SessionError {
    Unknown,
    NothingLost,
    TooManyCells,
}

/// What became of the game that a session had, and so what `restore` would bring back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replaced {
    /// The session had no game.
    Nothing,
    /// The game had no steps, and `restore` has it.
    Unplayed,
    /// The game was played, and `restore` has it. `steps` leaves out those that were undone.
    Played { steps: usize },
    /// The game had no steps, and is gone, because `restore` has an earlier one that was played.
    Discarded { earlier_steps: usize },
    /// The game is gone, because the open games leave no room for it.
    TooLarge,
}

#[derive(Debug)]
pub struct Sessions {
    // The current session is kept outside the map, so that a command finds it without a search.
    name: String,
    game: Game,
    others: BTreeMap<String, Game>,
    lost: LostGames,
    open_cells: usize,
    /// How many games have been resumed, which is also the ID for the next one.
    resumed_count: usize,
    /// The IDs of the resumed games that the user has dropped, and has not brought back.
    dropped_ids: BTreeSet<usize>,
}

impl Default for Sessions {
    fn default() -> Self {
        Sessions {
            name: FIRST_SESSION.to_owned(),
            game: Game::None,
            others: BTreeMap::new(),
            lost: LostGames::default(),
            open_cells: 0,
            resumed_count: 0,
            dropped_ids: BTreeSet::new(),
        }
    }
}

impl Sessions {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The name and the game, for playing. To put another game in its place, use `start`.
    pub fn current(&mut self) -> (&str, &mut Game) {
        (&self.name, &mut self.game)
    }

    /// Every session, in order of name.
    pub fn all(&self) -> impl Iterator<Item = (&str, &Game)> {
        let others = |from, to| {
            self.others.range::<str, _>((from, to)).map(|(name, game)| (name.as_str(), game))
        };
        let (open, current) = (Bound::Unbounded, Bound::Excluded(self.name()));
        others(open, current).chain([(self.name(), self.game())]).chain(others(current, open))
    }

    /// The first of the names for which `restore` has a game.
    pub fn restorable(&self, most: usize) -> Vec<String> {
        self.lost.shelf().games().take(most).map(|(name, _)| name.to_owned()).collect()
    }

    /// The games that `restore` has.
    pub fn lost(&self) -> MutexGuard<'_, Shelf> {
        self.lost.shelf()
    }

    /// Whether the user has dropped the resumed game of this ID, and so no longer wants it.
    pub fn was_dropped(&self, resumed_id: usize) -> bool {
        self.dropped_ids.contains(&resumed_id)
    }

    pub fn can_restore(&self, name: &str) -> bool {
        self.lost.shelf().get(name).is_some()
    }

    /// Whether `restore` would bring a game that has been played back into the current session.
    pub fn can_restore_played_game(&self) -> bool {
        self.lost.shelf().get(&self.name).is_some_and(Game::is_played)
    }

    pub fn get(&self, name: &str) -> Option<&Game> {
        if name == self.name { Some(&self.game) } else { self.others.get(name) }
    }

    /// Checks that a game of `cells` may take the place of the game in session `name`.
    pub fn check_room(&self, name: &str, cells: usize) -> Result<(), SessionError> {
        let replaced = self.get(name).map_or(0, Game::cells);
        if self.open_cells - replaced + cells > limits::ALL_CELLS {
            return Err(SessionError::TooManyCells);
        }
        Ok(())
    }

    /// Puts `game` in the current session, whose room the caller has checked.
    pub fn start(&mut self, mut game: Game) -> Replaced {
        // A copy made by `fork` or `load` goes its own way, so it cannot stand for a resumed game.
        game.set_resumed_id(None);
        let replaced = self.swap_in(game);
        self.keep_lost(replaced)
    }

    /// Like `start`, but the game that goes never pushes a played one out of `restore`. A save of a
    /// workbench starts two games in a row, and it is the one before those that has to come back.
    pub fn start_in_passing(&mut self, game: Game) -> Replaced {
        let earlier_steps =
            self.lost.shelf().get(&self.name).filter(|lost| lost.is_played()).map(Game::step_count);
        let Some(earlier_steps) = earlier_steps else { return self.start(game) };
        self.swap_in(game);
        Replaced::Discarded { earlier_steps }
    }

    /// Switches to `name`, with an earlier state of its game. What `restore` has for it stays.
    pub fn put_back(&mut self, name: &str, game: Game) -> Result<(), SessionError> {
        self.check_room(name, game.cells())?;
        self.enter(name);
        self.swap_in(game);
        Ok(())
    }

    /// Switches to an empty session.
    pub fn open(&mut self, name: &str) -> Replaced {
        self.enter(name);
        self.start(Game::None)
    }

    pub fn switch(&mut self, name: &str) -> Result<(), SessionError> {
        self.get(name).ok_or(SessionError::Unknown)?;
        self.enter(name);
        Ok(())
    }

    /// Switches to a copy of the current session.
    pub fn fork(&mut self, name: &str) -> Result<Replaced, SessionError> {
        if name == self.name {
            return Ok(Replaced::Nothing);
        }
        self.check_room(name, self.game.cells())?;
        let copy = self.game.clone();
        self.enter(name);
        Ok(self.start(copy))
    }

    /// Closes a session because the user has asked for that.
    pub fn drop_session(&mut self, name: &str) -> Result<Replaced, SessionError> {
        let resumed_id = self.get(name).and_then(Game::resumed_id);
        self.dropped_ids.extend(resumed_id);
        self.close(name)
    }

    pub fn close(&mut self, name: &str) -> Result<Replaced, SessionError> {
        let next = if name == self.name { FIRST_SESSION } else { &self.name }.to_owned();
        self.switch(name)?;
        let replaced = self.start(Game::None);
        self.enter(&next);
        self.others.remove(name);
        Ok(replaced)
    }

    /// Switches to `name`, and swaps its game with the one that it last lost.
    pub fn restore(&mut self, name: &str) -> Result<(), SessionError> {
        let cells = self.lost.shelf().get(name).ok_or(SessionError::NothingLost)?.cells();
        self.check_room(name, cells)?;
        let (_, game) = self.lost.shelf().remove(name).ok_or(SessionError::NothingLost)?;
        self.enter(name);
        let replaced = self.swap_in(game);
        self.keep_lost(replaced);
        Ok(())
    }

    /// Takes in the games of `other`, and switches to its current one. None replaces a game here:
    /// it takes a free name instead. Returns their names, and the IDs that they are given.
    pub fn adopt(
        &mut self,
        mut other: Sessions,
    ) -> Result<(Vec<String>, Range<usize>), SessionError> {
        if self.open_cells + other.open_cells > limits::ALL_CELLS {
            return Err(SessionError::TooManyCells);
        }
        other.others.insert(other.name.clone(), other.game);
        other.others.retain(|_, game| !matches!(game, Game::None));
        let mut current = self.name.clone();
        let mut names = Vec::new();
        let first_id = self.resumed_count;
        for (wanted, game) in other.others {
            let name = self.free_name(&wanted);
            self.enter(&name);
            self.start(game);
            self.game.set_resumed_id(Some(self.resumed_count));
            self.resumed_count += 1;
            if wanted == other.name {
                current.clone_from(&name);
            }
            names.push(name);
        }
        self.enter(&current);
        Ok((names, first_id..self.resumed_count))
    }

    fn has_game(&self, name: &str) -> bool {
        !matches!(self.get(name), None | Some(Game::None))
    }

    fn free_name(&self, wanted: &str) -> String {
        // The number must not make the name too long for a save.
        let stem: String = wanted.chars().take(limits::NAME_LENGTH - 10).collect();
        let mut name = wanted.to_owned();
        let mut number = 1;
        while self.has_game(&name) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        name
    }

    /// Makes `name` current, creating it if need be.
    fn enter(&mut self, name: &str) {
        if name != self.name {
            let game = self.others.remove(name).unwrap_or_default();
            let old_name = mem::replace(&mut self.name, name.to_owned());
            self.others.insert(old_name, mem::replace(&mut self.game, game));
        }
    }

    /// Puts `game` in the current session, and returns the game that was there.
    fn swap_in(&mut self, game: Game) -> Game {
        if let Some(id) = game.resumed_id() {
            self.dropped_ids.remove(&id);
        }
        self.open_cells = self.open_cells - self.game.cells() + game.cells();
        mem::replace(&mut self.game, game)
    }

    /// Keeps `game` for `restore`, unless it has no steps and would push out a game that has.
    fn keep_lost(&mut self, game: Game) -> Replaced {
        let mut lost = self.lost.shelf();
        let replaced = if matches!(game, Game::None) {
            Replaced::Nothing
        } else if game.is_played() {
            Replaced::Played { steps: game.step_count() }
        } else if let Some(earlier) = lost.get(&self.name).filter(|earlier| earlier.is_played()) {
            Replaced::Discarded { earlier_steps: earlier.step_count() }
        } else {
            Replaced::Unplayed
        };
        if matches!(replaced, Replaced::Played { .. } | Replaced::Unplayed) {
            lost.put(&self.name, game);
        }
        // Lost games use only the room that open games leave.
        let has_dropped_any = lost.shrink_to(limits::ALL_CELLS.saturating_sub(self.open_cells));
        if has_dropped_any && replaced != Replaced::Nothing && lost.get(&self.name).is_none() {
            return Replaced::TooLarge;
        }
        replaced
    }
}
