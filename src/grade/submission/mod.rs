//! From what a student handed in to programs that can be run.

mod archive;
mod arguments;
mod binding;
mod classes;
mod cpp;
mod entry;
mod java;
mod outline;
mod python;
mod sources;
mod workshop;

use std::sync::{Arc, OnceLock};

pub use archive::{Budget, is_archive, is_debris, plain_path, without_ending};
pub use entry::{Content, Entry, list_archive, list_folder};
pub use sources::{Language, MOST_FILES, is_header};

use super::Game;
use super::process::{Confinement, Feed, Limits, Program};
use super::subject::{Shape, Subject};
use super::verdict::Obstacle;
use crate::diagnostic::listed;
use binding::Binding;
use outline::Class;
use sources::{Gathered, Source};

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

    /// Adds to `remarks` what could not be read, if the rest can be built without it.
    pub fn build(&self, entries: &[Entry], remarks: &mut Vec<String>) -> Result<Subject, Obstacle> {
        let Gathered { sources, unread, .. } = sources::gather(entries).map_err(|error| {
            Obstacle::Unreadable(format!(
                "It is not graded, since {error}: {}.",
                file_names(entries)
            ))
        })?;
        let unread_names = listed(&unread);
        let Some(language) = self.main_language(&sources) else {
            let names = if unread.is_empty() { file_names(entries) } else { unread_names };
            let summary = format!("No C++, Java or Python source can be read in it: {names}.");
            return Err(Obstacle::Unreadable(summary));
        };
        let built = self.build_in(language, sources);
        if unread.is_empty() {
            return built;
        }
        match built {
            // The program, or the part of it that is missing, may be in what could not be read.
            Err(obstacle @ Obstacle::NotBuilt { .. }) => Err(Obstacle::Unreadable(format!(
                "Not read: {unread_names}. Without that: {}",
                obstacle.in_one_line()
            ))),
            other => {
                remarks.push(format!("Not read: {unread_names}."));
                other
            }
        }
    }

    fn build_in(&self, language: Language, mut sources: Vec<Source>) -> Result<Subject, Obstacle> {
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

fn file_names(entries: &[Entry]) -> String {
    let is_file = |entry: &&Entry| !matches!(entry.content, Content::Folder | Content::Debris);
    let names: Vec<String> =
        entries.iter().filter(is_file).map(|entry| entry.path.clone()).collect();
    if names.is_empty() { "the folder is empty".to_owned() } else { listed(&names) }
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
