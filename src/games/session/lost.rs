//! The game that each session last lost, for `restore`. These are dropped first when memory is
//! short.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Game;
use crate::base::memory::{self, Evictable};

/// Shared with `memory`, which may drop games whenever something else needs the room.
#[derive(Debug)]
pub struct LostGames(Arc<Mutex<Shelf>>);

#[derive(Debug, Default)]
pub struct Shelf {
    /// Each game is paired with the value of `losses` when it was lost, which tells its age.
    games: BTreeMap<String, (Game, u64)>,
    /// The order in which games are dropped at the limit on cells, from the last one backwards.
    /// It is built only once that limit is reached, which most runs never do.
    by_cells: Option<BTreeSet<(Rank, String)>>,
    cells: usize,
    losses: u64,
}

/// Whether a game has no steps, and its cells. The game of the highest rank is dropped first.
type Rank = (bool, usize);

fn rank(game: &Game) -> Rank {
    // Dropping a game that has no cells would make no room, so it comes last.
    (!game.is_played() && game.cells() > 0, game.cells())
}

impl Default for LostGames {
    fn default() -> Self {
        let shelf = Arc::<Mutex<Shelf>>::default();
        memory::register(Arc::<Mutex<Shelf>>::downgrade(&shelf));
        LostGames(shelf)
    }
}

impl LostGames {
    pub fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Shelf {
    pub fn games(&self) -> impl Iterator<Item = (&str, &Game)> {
        self.games.iter().map(|(name, (game, _))| (name.as_str(), game))
    }

    pub fn get(&self, name: &str) -> Option<&Game> {
        self.games.get(name).map(|(game, _)| game)
    }

    pub fn put(&mut self, name: &str, game: Game) {
        let name = self.remove(name).map_or_else(|| name.to_owned(), |(name, _)| name);
        self.cells += game.cells();
        self.losses += 1;
        if let Some(by_cells) = &mut self.by_cells {
            by_cells.insert((rank(&game), name.clone()));
        }
        self.games.insert(name, (game, self.losses));
    }

    pub fn remove(&mut self, name: &str) -> Option<(String, Game)> {
        let (name, (game, _)) = self.games.remove_entry(name)?;
        self.cells -= game.cells();
        if let Some(by_cells) = &mut self.by_cells {
            by_cells.remove(&(rank(&game), name.clone()));
        }
        Some((name, game))
    }

    /// Drops games until at most `cells` are left: those without steps first, and the largest first.
    /// Returns whether there were too many.
    pub fn shrink_to(&mut self, cells: usize) -> bool {
        let had_too_many = self.cells > cells;
        while self.cells > cells {
            let sizes = self.games.iter().map(|(name, (game, _))| (rank(game), name.clone()));
            let by_cells = self.by_cells.get_or_insert_with(|| sizes.collect());
            let Some((_, largest)) = by_cells.pop_last() else { break };
            self.remove(&largest);
        }
        had_too_many
    }
}

impl Evictable for Mutex<Shelf> {
    /// Drops the games without steps. If there are none, it drops the older half of the games.
    fn evict(&self) -> bool {
        let Ok(mut shelf) = self.try_lock() else { return false };
        let Some(oldest) = shelf.games.values().map(|&(_, loss)| loss).min() else { return false };
        if shelf.games.values().all(|(game, _)| game.is_played()) {
            let middle = oldest.midpoint(shelf.losses);
            shelf.games.retain(|_, (_, loss)| *loss > middle);
        } else {
            shelf.games.retain(|_, (game, _)| game.is_played());
        }
        shelf.cells = shelf.games.values().map(|(game, _)| game.cells()).sum();
        shelf.by_cells = None;
        true
    }
}
