//! From what a student handed in to programs that can be run.

mod archive;
mod arguments;
mod binding;
pub mod class;
mod classes;
mod cpp;
mod java;
mod outline;
mod python;
mod sources;
mod workshop;

use std::sync::{Arc, OnceLock};

pub use sources::Part;

use super::Game;
use super::process::{Confinement, Feed, Limits, Program};
use super::subject::{Shape, Subject};
use super::verdict::Obstacle;
use binding::Binding;
use outline::Class;
use sources::{Language, Source};

/// Builds submissions. Each tool is looked for when the first submission needs it.
pub struct Builder {
    game: Game,
    limits: Limits,
    confinement: Confinement,
    cpp: OnceLock<Result<Arc<cpp::Compiler>, Obstacle>>,
    java: OnceLock<Result<java::Tools, Obstacle>>,
    python: OnceLock<Result<python::Tools, Obstacle>>,
}

impl Builder {
    pub fn new(game: Game, limits: Limits, confinement: Confinement) -> Builder {
        let (cpp, java, python) = Default::default();
        Builder { game, limits, confinement, cpp, java, python }
    }

    pub fn build(&self, parts: &[Part]) -> Result<Subject, Obstacle> {
        let refused = |error| Obstacle::not_built(format!("It cannot be unpacked: {error}."));
        let mut sources = sources::gather(parts).map_err(refused)?;
        let language = self
            .main_language(&sources)
            .ok_or_else(|| Obstacle::not_built("It holds no C++, Java or Python source file."))?;
        sources.retain(|source| source.language == language);
        match language {
            Language::Cpp => cpp::build(
                self,
                found(&self.cpp, || cpp::Compiler::find(self).map(Arc::new))?,
                &sources,
            ),
            Language::Java => {
                java::build(self, found(&self.java, || java::Tools::find(self))?, &sources)
            }
            Language::Python => {
                python::build(self, found(&self.python, || python::Tools::find(self))?, &sources)
            }
        }
    }

    /// A C++ submission may come with a Python script that makes test data, or the reverse.
    fn main_language(&self, sources: &[Source]) -> Option<Language> {
        let telling_word = if self.game == Game::Same { "piece" } else { "board" };
        let weight = |language: &Language| {
            let own = || sources.iter().filter(|source| source.language == *language);
            let is_telling = |source: &&Source| source.text.to_lowercase().contains(telling_word);
            let has_class = |source: &&Source| {
                source.text.contains("class ") || source.text.contains("struct ")
            };
            let is_program = own().filter(is_telling).any(|source| has_class(&source));
            (is_program, own().map(|source| source.text.len() + 1).sum::<usize>())
        };
        Language::ALL.into_iter().max_by_key(weight).filter(|_| !sources.is_empty())
    }

    /// Of several programs with a `main`, the first that writes a report.
    fn first_that_reports(
        &self,
        candidates: Vec<(String, Program)>,
    ) -> Result<(String, Program), Obstacle> {
        const MOST_TRIED: usize = 8;
        let reports = |(_, program): &(String, Program)| {
            program.run(super::same::SOUND_INPUT).report.is_some()
        };
        let place = if candidates.len() > 1 {
            candidates.iter().take(MOST_TRIED).position(reports)
        } else {
            None
        };
        candidates.into_iter().nth(place.unwrap_or(0)).ok_or_else(no_main)
    }
}

impl Game {
    fn feed_of_submissions(self) -> Feed {
        if self == Game::Same { Feed::CommandFile } else { Feed::Harness }
    }
}

fn found<T>(
    tool: &OnceLock<Result<T, Obstacle>>,
    find: impl FnOnce() -> Result<T, Obstacle>,
) -> Result<&T, Obstacle> {
    tool.get_or_init(find).as_ref().map_err(Clone::clone)
}

fn no_main() -> Obstacle {
    Obstacle::not_built("It has no `main`.")
}

fn bind(classes: &[Class]) -> Result<Binding<'_>, Obstacle> {
    Binding::find(classes).ok_or_else(|| Obstacle::NotBuilt {
        summary: "It has no class with a method like `Insert(id, x, y)`.".to_owned(),
        lines: classes.iter().map(Class::spelled).collect(),
    })
}

fn shape_of_player_board(classes: &[Class], binding: &Binding, built_from: String) -> Shape {
    Shape {
        notes: [built_from].into_iter().chain(binding.notes()).collect(),
        lacks: classes::lacks_of_player_board(classes, binding),
        has_unsigned_ids: binding.calls[0].as_ref().is_some_and(|insert| insert.has_unsigned_id()),
    }
}

fn shape_of_same(classes: &[Class], built_from: String) -> Shape {
    Shape {
        notes: vec![built_from],
        lacks: classes::lacks_of_same(classes),
        has_unsigned_ids: false,
    }
}
