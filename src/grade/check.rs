//! A rule, and how it is tried.

use super::examiner::{Examiner, Recipe};
use super::{Game, players, same};
use crate::random::Random;

pub const RANDOM: &str = "random";

#[derive(Clone, Debug)]
pub struct Check {
    pub name: String,
    /// In a sentence.
    pub rule: &'static str,
    pub method: Method,
    pub points: f64,
    /// Whether it is kept from students.
    pub is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Method {
    /// Inputs in the game's shorthand.
    Recipe(&'static [&'static str]),
    Random {
        seed: u64,
        count: usize,
    },
    /// A teacher's own input.
    Own(Vec<String>),
    Classes,
    MemorySafety,
    Repeatable,
    Growth,
}

impl Check {
    pub fn new(name: &str, rule: &'static str, method: Method) -> Check {
        Check { name: name.to_owned(), rule, method, points: 1.0, is_hidden: false }
    }

    /// The checks of the rules, which every program gets.
    pub fn usual(game: Game) -> Vec<Check> {
        let recipes = if game == Game::Same { same::RECIPES } else { players::RECIPES };
        recipes.iter().map(Check::of_recipe).collect()
    }

    /// The checks that a submission gets as well, and a program with `--with`.
    pub fn further(game: Game) -> Vec<Check> {
        let (classes, growth) = match game {
            Game::Same => (
                "The classes `Gamepiece` and `Counter` are there, with their public methods.",
                "The time for a touch grows neither with the board nor with a gap that it crosses.",
            ),
            Game::Players => (
                "The classes `Board` and `Player` are there, and the board's methods are public and answer.",
                "An insert, remove, find or move takes about log n steps for n players, whatever M is.",
            ),
        };
        let large_numbers =
            (game == Game::Players).then(|| Check::of_recipe(&players::LARGE_NUMBERS));
        let memory = "The program has no bad access, no leak and no undefined behavior.";
        let repeatable = "The answers are the same on every run, whatever was in memory before.";
        let others = [
            Check::new("classes", classes, Method::Classes),
            Check::new("memory-safety", memory, Method::MemorySafety),
            Check::new("repeatable", repeatable, Method::Repeatable),
            Check::new("growth", growth, Method::Growth),
        ];
        large_numbers.into_iter().chain(others).collect()
    }

    pub fn random(seed: u64, count: usize) -> Check {
        Check::new(RANDOM, "Every rule holds in random games.", Method::Random { seed, count })
    }

    fn of_recipe(&(name, rule, cases): &Recipe) -> Check {
        Check::new(name, rule, Method::Recipe(cases))
    }

    /// Its inputs, if it has any of its own.
    pub fn cases(&self, examiner: &dyn Examiner) -> Vec<Vec<String>> {
        let cases = match &self.method {
            Method::Recipe(cases) => cases.iter().map(|case| examiner.written_out(case)).collect(),
            Method::Random { seed, count } => {
                let mut random = Random::seeded(*seed);
                (0..*count).map(|_| examiner.random_game(&mut random)).collect()
            }
            Method::Own(lines) => vec![lines.clone()],
            Method::Classes | Method::MemorySafety | Method::Repeatable | Method::Growth => {
                Vec::new()
            }
        };
        cases.into_iter().map(|lines| examiner.adapted(lines, &self.name)).collect()
    }

    /// Whether its inputs use all the rules, and no rule of its own could be left untried.
    pub fn is_general(&self) -> bool {
        self.generality().is_some()
    }

    /// Such checks are marked last, in this order.
    pub fn generality(&self) -> Option<usize> {
        let general = [players::LARGE_NUMBERS.0, "huge-board", players::MESSAGES, RANDOM];
        general.iter().position(|name| *name == self.name)
    }
}
