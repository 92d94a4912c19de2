//! The game that each name last lost, for `restore`. These give way to everything else.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Game;
use crate::memory::{self, Spare};

/// Shared with `memory`, which may drop games whenever something else needs the room.
#[derive(Debug)]
pub struct LostGames(Arc<Mutex<Shelf>>);

#[derive(Debug, Default)]
pub struct Shelf {
    /// Each game with the number of losses before its own.
    games: BTreeMap<String, (Game, u64)>,
    /// Built only once the limit on cells is reached, which most runs never do.
    by_cells: Option<BTreeSet<(usize, String)>>,
    cells: usize,
    losses: u64,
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
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.games.keys().map(String::as_str)
    }

    pub fn get(&self, name: &str) -> Option<&Game> {
        self.games.get(name).map(|(game, _)| game)
    }

    pub fn put(&mut self, name: &str, game: Game) {
        let name = self.remove(name).map_or_else(|| name.to_owned(), |(name, _)| name);
        self.cells += game.cells();
        self.losses += 1;
        if let Some(by_cells) = &mut self.by_cells {
            by_cells.insert((game.cells(), name.clone()));
        }
        self.games.insert(name, (game, self.losses));
    }

    pub fn remove(&mut self, name: &str) -> Option<(String, Game)> {
        let (name, (game, _)) = self.games.remove_entry(name)?;
        self.cells -= game.cells();
        if let Some(by_cells) = &mut self.by_cells {
            by_cells.remove(&(game.cells(), name.clone()));
        }
        Some((name, game))
    }

    /// Drops the largest games until at most `cells` are left.
    pub fn shrink_to(&mut self, cells: usize) {
        while self.cells > cells {
            let sizes = self.games.iter().map(|(name, (game, _))| (game.cells(), name.clone()));
            let by_cells = self.by_cells.get_or_insert_with(|| sizes.collect());
            let Some((_, largest)) = by_cells.pop_last() else { return };
            self.remove(&largest);
        }
    }
}

impl Spare for Mutex<Shelf> {
    /// Drops the older games: about half of them.
    fn give_way(&self) -> bool {
        let Ok(mut shelf) = self.try_lock() else { return false };
        let Some(oldest) = shelf.games.values().map(|&(_, loss)| loss).min() else { return false };
        let middle = oldest.midpoint(shelf.losses);
        shelf.games.retain(|_, (_, loss)| *loss > middle);
        shelf.cells = shelf.games.values().map(|(game, _)| game.cells()).sum();
        shelf.by_cells = None;
        true
    }
}
