//! A state to return to: for a goal that is tried again, or a lecture that goes back.

use std::collections::HashSet;

use crate::base::memory;
use crate::base::random::Random;
use crate::base::stop::Run;
use crate::games::session::Game;
use crate::run::commands::too_many_cells;
use crate::run::interp::{Context, Globals};

pub struct Checkpoint {
    /// The current session comes last.
    games: Vec<(String, Game)>,
    has_all_sessions: bool,
    /// How many visits had been resumed.
    resumed_count: usize,
    globals: Globals,
    random: Random,
}

impl Checkpoint {
    /// A lesson must leave the learner's other sessions alone.
    pub fn of_this_session(context: &Context) -> Run<Checkpoint> {
        Checkpoint::of(context, false)
    }

    pub fn of_all_sessions(context: &Context) -> Run<Checkpoint> {
        Checkpoint::of(context, true)
    }

    /// The session that was current.
    pub fn session(&self) -> &str {
        self.games.last().map_or("", |(name, _)| name)
    }

    pub fn bytes(&self) -> usize {
        self.games.iter().map(|(_, game)| game.bytes()).sum()
    }

    pub fn restore(&self, context: &mut Context) -> Run<()> {
        self.restore_games(context)?;
        context.globals.return_to(&self.globals);
        context.world.random = self.random.clone();
        Ok(())
    }

    /// A session that has been opened since is closed, and its game kept for `restore`.
    pub fn restore_games(&self, context: &mut Context) -> Run<()> {
        memory::claim(self.bytes())?;
        let sessions = &mut context.world.sessions;
        if self.has_all_sessions {
            let known: HashSet<&str> = self.games.iter().map(|(name, _)| name.as_str()).collect();
            let names = sessions.all().map(|(name, _)| name).filter(|name| !known.contains(name));
            let newer: Vec<String> = names.map(str::to_owned).collect();
            newer.iter().for_each(|name| _ = sessions.close(name));
            // The games of a visit that was resumed since are going, so it waits to be resumed again.
            context.world.resumed.truncate(self.resumed_count);
        }
        for (name, game) in &self.games {
            sessions.put_back(name, game.clone()).map_err(|_| too_many_cells())?;
        }
        Ok(())
    }

    fn of(context: &Context, has_all_sessions: bool) -> Run<Checkpoint> {
        let (world, globals) = (&context.world, &context.globals);
        let current = (world.sessions.name(), world.sessions.game());
        let others =
            world.sessions.all().filter(|(name, _)| has_all_sessions && *name != current.0);
        let mut games = Vec::new();
        for (name, game) in others.chain([current]) {
            memory::claim(game.bytes())?;
            games.push((name.to_owned(), game.clone()));
        }
        let (globals, random) = (globals.clone(), world.random.clone());
        let resumed_count = world.resumed.len();
        Ok(Checkpoint { games, has_all_sessions, resumed_count, globals, random })
    }
}
