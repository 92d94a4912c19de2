//! One line of the marks: a rule, and how it is tried.

use super::examiner::Examiner;
use super::game::Game;
use super::line::Line;
use super::recipe::{Demand, Recipe, Situation, Syllabus};
use crate::base::random::Random;

pub const MEMORY_SAFETY: &str = "memory-safety";

#[derive(Clone, Debug)]
pub struct Check {
    pub name: String,
    /// In a sentence.
    pub rule: &'static str,
    pub method: Method,
    pub turn: Turn,
    pub points: f64,
    /// Whether it is kept from students.
    pub is_hidden: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Method {
    Recipe(&'static Recipe),
    Random {
        seed: u64,
        count: usize,
    },
    /// A teacher's own input.
    Own(Vec<Line>),
    Classes,
    Links,
    Encapsulation,
    MemorySafety,
    Repeatable,
    Growth,
}

/// When a check is marked. A fault is charged to the first check that finds it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    /// With its place among the basic checks.
    Basic(usize),
    Ordinary,
    /// Its inputs use all the rules. It has its place among the general checks.
    General(usize),
}

impl Check {
    pub fn new(name: &str, rule: &'static str, method: Method) -> Check {
        let name = name.to_owned();
        Check { name, rule, method, turn: Turn::Ordinary, points: 1.0, is_hidden: false }
    }

    pub fn of_rules(syllabus: &Syllabus) -> Vec<Check> {
        let check = |&recipe: &&'static Recipe| {
            let place = |list: &[&Recipe]| list.iter().position(|&other| other == recipe);
            let turn = match (place(syllabus.basic), place(syllabus.general)) {
                (Some(place), _) => Turn::Basic(place),
                (_, Some(place)) => Turn::General(place),
                _ => Turn::Ordinary,
            };
            Check { turn, ..Check::new(recipe.name, recipe.rule, Method::Recipe(recipe)) }
        };
        syllabus.recipes.iter().map(check).collect()
    }

    /// The checks of how a program is written.
    pub fn of_design(game: Game) -> Vec<Check> {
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
        let memory = "The program has no bad access, no leak and no undefined behavior.";
        let repeatable = "The answers are the same on every run, whatever was in memory before.";
        let mut checks = vec![Check::new("classes", classes, Method::Classes)];
        if game == Game::Same {
            let links =
                "Each piece points at its nearest neighbors, at the start and after every touch.";
            let private = "`Gamepiece` and `Counter` have no public data.";
            checks.push(Check::new("links", links, Method::Links));
            checks.push(Check::new("encapsulation", private, Method::Encapsulation));
        }
        checks.extend([
            Check::new(MEMORY_SAFETY, memory, Method::MemorySafety),
            Check::new("repeatable", repeatable, Method::Repeatable),
            Check::new("growth", growth, Method::Growth),
        ]);
        checks
    }

    pub fn random(seed: u64, count: usize) -> Check {
        let (rule, method) = ("Every rule holds in random games.", Method::Random { seed, count });
        Check { turn: Turn::General(usize::MAX), ..Check::new("random", rule, method) }
    }

    /// Its inputs, if it has any of its own.
    pub fn inputs(&self, examiner: &dyn Examiner) -> Vec<Vec<Line>> {
        let inputs = match &self.method {
            Method::Recipe(recipe) => {
                recipe.inputs.iter().map(|shorthand| examiner.written_out(shorthand)).collect()
            }
            Method::Random { seed, count } => {
                let mut random = Random::seeded(*seed);
                (0..*count).map(|_| examiner.random_game(&mut random)).collect()
            }
            Method::Own(lines) => vec![lines.clone()],
            _ => Vec::new(),
        };
        inputs.into_iter().map(|lines| examiner.adapted(lines, self.demand())).collect()
    }

    pub fn demand(&self) -> Demand {
        match self.method {
            Method::Recipe(recipe) => recipe.demand,
            _ => Demand::Answers,
        }
    }

    /// Whether this is the check that fails if a program gets `situation` wrong.
    pub fn covers(&self, situation: &Situation) -> bool {
        self.method == Method::Recipe(situation.recipe)
    }

    pub fn is_random(&self) -> bool {
        matches!(self.method, Method::Random { .. })
    }

    pub fn is_general(&self) -> bool {
        matches!(self.turn, Turn::General(_))
    }
}
