//! The folder in which a submission is built, and the tools that build it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;
use std::{env, fs, io};

use tempfile::TempDir;

use crate::files;
use crate::grade::process::{Capture, Confinement, Ending, Feed, Limits, Program};
use crate::grade::subject::{Shape, Site, Subject};
use crate::grade::verdict::Obstacle;

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_mib: 2048 };
/// The folder inside a workshop that holds its copy of the sources.
const SOURCES: &str = "submission";
const MOST_ERROR_LINES: usize = 20;

#[derive(Clone)]
pub struct Workshop {
    folder: Arc<TempDir>,
    confinement: Confinement,
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Obstacle {
        Obstacle::NoTool(format!("cannot use the temporary folder: {}", files::reason(&error)))
    }
}

impl Workshop {
    pub fn new(confinement: Confinement) -> io::Result<Workshop> {
        Ok(Workshop { folder: Arc::new(confinement.scratch_folder()?), confinement })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// What has been built here. The folder lasts for as long as that is kept.
    pub fn subject(&self, program: Program, shape: Shape) -> Subject {
        let mut subject = Subject::new(program);
        subject.shape = Some(shape);
        subject.site = Some(Site { sources: self.sources(), _folder: Arc::clone(&self.folder) });
        subject
    }

    pub fn sources(&self) -> PathBuf {
        self.path(SOURCES)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        let folders: Vec<&Path> =
            path.ancestors().skip(1).take(name.matches('/').count()).collect();
        folders.into_iter().rev().try_for_each(|folder| self.confinement.create_folder(folder))?;
        fs::write(&path, text)?;
        self.confinement.hand_over(&path)?;
        Ok(path)
    }

    pub fn write_source(&self, path: &str, text: &str) -> Result<PathBuf, Obstacle> {
        self.write(&format!("{SOURCES}/{path}"), text).map_err(|error| match error.kind() {
            io::ErrorKind::StorageFull => error.into(),
            _ => Obstacle::not_built(format!(
                "`{path}` cannot be copied: {}.",
                files::reason(&error)
            )),
        })
    }

    pub fn program(&self, words: Vec<OsString>, feed: Feed, limits: Limits) -> Program {
        Program { words, variables: Vec::new(), feed, limits, confinement: self.confinement }
    }

    /// Runs a tool here. Paths in what it prints start from the submission.
    pub fn run(&self, words: Vec<OsString>) -> Capture {
        let program = self
            .program(words, Feed::StandardInput, TOOL_LIMITS)
            .with_variable("LC_ALL", "C.UTF-8");
        let mut ran = program.run_in(self.folder.path());
        ran.stderr = self.as_handed_in(&ran.stderr);
        ran
    }

    /// Shortens the paths in `text` to those that the student knows.
    pub fn as_handed_in(&self, text: &str) -> String {
        let without = |text: &str, folder: PathBuf| {
            text.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "")
        };
        without(&without(text, self.sources()), self.folder.path().to_owned())
    }

    /// The first program on the PATH, of any of these names, that passes `works`.
    pub fn find_tool(
        &self,
        names: Vec<OsString>,
        works: impl Fn(&Path) -> bool,
    ) -> Option<PathBuf> {
        let folders: Vec<PathBuf> =
            env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let file_names = names.into_iter().map(|mut name| {
            name.push(env::consts::EXE_SUFFIX);
            name
        });
        let mut places =
            file_names.flat_map(|name| folders.iter().map(move |folder| folder.join(&name)));
        places.find(|path| path.is_file() && works(path))
    }
}

/// What to show of a compiler that has failed: its first errors, and not the notes that follow them.
pub fn compile_error(ran: &Capture) -> Obstacle {
    let summary = match &ran.ending {
        Ending::NotStarted(why) => return Obstacle::NoTool(why.clone()),
        Ending::TimedOut(_) | Ending::TooMuchMemory(_) => "The compiler ran out of time or memory.",
        _ => "It does not compile.",
    };
    let mut lines = Vec::new();
    let mut is_in_error = false;
    for line in ran.stderr.lines() {
        let starts_message = !line.starts_with(' ') && line.contains(':');
        if starts_message {
            is_in_error = ["error", "undefined reference", "multiple definition"]
                .iter()
                .any(|word| line.contains(word));
        }
        if is_in_error && !line.starts_with("collect2") {
            lines.push(line.to_owned());
        }
    }
    lines.truncate(MOST_ERROR_LINES);
    Obstacle::NotBuilt { summary: summary.to_owned(), lines }
}

/// `words!["g++", path]` makes the words of a command from strings and paths alike.
macro_rules! words {
    ($($word:expr),* $(,)?) => {
        vec![$(std::ffi::OsString::from($word)),*]
    };
}
pub(super) use words;
