//! Builds a submission with the tools of its language.

use std::sync::{Arc, OnceLock};

use regex_lite::Regex;

use super::entry::{Content, Entry};
use super::language::Language;
use super::setup::{Errand, Setup};
use super::sources::{self, Gathered, Source};
use super::{cpp, java, python};
use crate::base::diagnostic::listed;
use crate::grade::game::Game;
use crate::grade::marks::Obstacle;
use crate::grade::process::{Confinement, Limits};
use crate::grade::subject::Subject;

/// Builds submissions. Each tool is looked for when the first submission needs it.
pub struct Builder {
    setup: Setup,
    cpp: OnceLock<Result<Arc<cpp::Compiler>, Obstacle>>,
    java: OnceLock<Result<java::Tools, Obstacle>>,
    python: OnceLock<Result<python::Tools, Obstacle>>,
}

impl Builder {
    pub fn new(game: Game, limits: Limits, confinement: Confinement) -> Builder {
        let (cpp, java, python) = Default::default();
        let setup = Setup { game, limits, confinement, errand: Errand::SomeChecks };
        Builder { setup, cpp, java, python }
    }

    pub fn for_errand(mut self, errand: Errand) -> Builder {
        self.setup.errand = errand;
        self
    }

    /// Adds to `remarks` any code that was handed in and will not be graded.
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
        remarks.extend(self.doubt_about_versions(&sources));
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

    /// Says so if different files define the main class. They may be drafts, or several students' work.
    fn doubt_about_versions(&self, sources: &[Source]) -> Option<String> {
        let class = if self.setup.game == Game::Same { "Gamepiece" } else { "Board" };
        let definition =
            Regex::new(&format!(r"(?im)^(?:public )?(?:class|struct) +{class}\b[^;\n]*$")).ok()?;
        let mut versions: Vec<&Source> = Vec::new();
        for source in sources.iter().filter(|source| definition.is_match(&source.text)) {
            if versions.iter().all(|earlier| earlier.text != source.text) {
                versions.push(source);
            }
        }
        let paths: Vec<String> = versions.iter().map(|source| source.path.clone()).collect();
        (paths.len() > 1).then(|| {
            format!(
                "Several files have a class {class}, and only one is graded: {}.",
                listed(&paths)
            )
        })
    }

    fn build_in(&self, language: Language, mut sources: Vec<Source>) -> Result<Subject, Obstacle> {
        sources.retain(|source| source.language == language);
        let setup = &self.setup;
        match language {
            Language::Cpp => {
                let compiler = found(&self.cpp, || cpp::Compiler::find(setup).map(Arc::new))?;
                cpp::build(setup, compiler, &sources)
            }
            Language::Java => {
                let tools = found(&self.java, || java::Tools::find(setup))?;
                java::build(setup, tools, &sources)
            }
            Language::Python => {
                let tools = found(&self.python, || python::Tools::find(setup))?;
                python::build(setup, tools, &sources)
            }
        }
    }

    /// A C++ submission may come with a Python script that makes test data, or the reverse. And in
    /// a course's repository, other assignments may be in other languages.
    fn main_language(&self, sources: &[Source]) -> Option<Language> {
        let (class_word, other_words) = match self.setup.game {
            Game::Same => ("piece", ["touch", "sgout"]),
            Game::Players => ("board", ["player", "move"]),
        };
        let weight = |language: &Language| {
            let own = sources.iter().filter(|source| source.language == *language);
            let texts: Vec<String> = own.map(|source| source.text.to_lowercase()).collect();
            let has_class = |text: &String| text.contains("class ") || text.contains("struct ");
            let is_program = texts.iter().any(|text| text.contains(class_word) && has_class(text));
            let is_used = |word: &&str| texts.iter().any(|text| text.contains(word));
            let signs = other_words.into_iter().filter(is_used).count();
            (is_program, signs, texts.iter().map(|text| text.len() + 1).sum::<usize>())
        };
        Language::ALL.into_iter().max_by_key(weight).filter(|_| !sources.is_empty())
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
