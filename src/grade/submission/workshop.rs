//! The folder in which a submission is built, and the tools that build it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;
use std::{fs, io};

use tempfile::TempDir;

use super::sources::Source;
use crate::grade::code::{Code, Function};
use crate::grade::marks::Obstacle;
use crate::grade::process::{Capture, Confinement, Ending, Feed, Limits, Program};
use crate::grade::subject::{Sources, Structure, Subject};
use crate::system::files;

pub const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_mib: 2048 };
/// The folder inside a workshop that holds its copy of the sources.
const SOURCES: &str = "submission";
const MOST_ERROR_LINES: usize = 20;

/// How the system and the compilers say that the machine has run out of something.
const SHORTAGES: [&str; 10] = [
    "No space left on device",
    "Disk quota exceeded",
    "Too many open files",
    "Resource temporarily unavailable",
    "Cannot allocate memory",
    "memory exhausted",
    "out of memory",
    "insufficient memory",
    "failed to map segment",
    "terminated program",
];

#[derive(Clone)]
pub struct Workshop {
    folder: Arc<TempDir>,
    confinement: Confinement,
    /// Shared with every program that is run or built here.
    machine_fault: Arc<OnceLock<String>>,
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Obstacle {
        Obstacle::Machine(format!("cannot use the temporary folder: {}", files::reason(&error)))
    }
}

impl Workshop {
    pub fn new(mut confinement: Confinement) -> io::Result<Workshop> {
        let folder = confinement.scratch_folder()?;
        confinement.allow_reading(folder.path());
        Ok(Workshop { folder: Arc::new(folder), confinement, machine_fault: Arc::default() })
    }

    /// Builds a submission in a new workshop, which may read this one's files and use its tools.
    pub fn build_submission(
        &self,
        build: impl FnOnce(&Workshop) -> Result<Subject, Obstacle>,
    ) -> Result<Subject, Obstacle> {
        let workshop = Workshop::new(self.confinement.clone())?;
        let built = build(&workshop);
        match workshop.machine_fault.get() {
            Some(why) => Err(Obstacle::Machine(why.clone())),
            None => built,
        }
    }

    /// The same workshop, in which `tool` may now be run.
    pub fn with_tool(&self, tool: &Path) -> Workshop {
        let mut workshop = self.clone();
        workshop.confinement.allow_tool(tool);
        workshop
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// What has been built here. The folder lasts for as long as that is kept.
    pub fn subject(
        &self,
        program: Program,
        structure: Structure,
        sources: &[Source],
        functions: Vec<Function>,
    ) -> Subject {
        let files = sources.iter().map(|source| (source.path.clone(), source.text.clone()));
        let code = Code { files: files.collect(), functions };
        let mut subject = Subject::new(program);
        subject.structure = structure;
        subject.sources =
            Some(Sources { path: self.sources(), code, _folder: Arc::clone(&self.folder) });
        subject
    }

    pub fn sources(&self) -> PathBuf {
        self.path(SOURCES)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        let folders: Vec<&Path> =
            path.ancestors().skip(1).take(name.matches('/').count()).collect();
        for folder in folders.into_iter().rev() {
            fs::create_dir_all(folder)?;
            self.confinement.hand_over(folder)?;
        }
        fs::write(&path, text)?;
        self.confinement.hand_over(&path)?;
        Ok(path)
    }

    /// Lets the tools read a file that boardsh has put here.
    pub fn hand_over(&self, name: &str) -> io::Result<()> {
        self.confinement.hand_over(&self.path(name))
    }

    pub fn write_source(&self, path: &str, text: &str) -> Result<PathBuf, Obstacle> {
        self.write(&format!("{SOURCES}/{path}"), text).map_err(|error| {
            Obstacle::Machine(format!("cannot copy `{path}`: {}", files::reason(&error)))
        })
    }

    pub fn program(&self, words: Vec<OsString>, feed: Feed, limits: Limits) -> Program {
        let confinement = Some(self.confinement.clone());
        let machine_fault = Arc::clone(&self.machine_fault);
        Program { words, variables: Vec::new(), feed, limits, confinement, machine_fault }
    }

    /// Runs a tool here. Paths in what it prints start from the submission.
    pub fn run(&self, words: Vec<OsString>) -> Capture {
        let mut ran =
            self.program(words, Feed::StandardInput, TOOL_LIMITS).run_in(self.folder.path());
        ran.stderr = self.as_handed_in(&ran.stderr);
        ran
    }

    /// Runs a tool on boardsh's own files. The error says why it failed.
    pub fn try_tool(&self, words: Vec<OsString>) -> Result<(), String> {
        let ran = self.run(words);
        if ran.ending == Ending::Succeeded { Ok(()) } else { Err(ran.complaint()) }
    }

    /// Shortens the paths in `text` to those that the student knows.
    pub fn as_handed_in(&self, text: &str) -> String {
        let without = |text: &str, folder: PathBuf| {
            text.replace(&format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR), "")
        };
        without(&without(text, self.sources()), self.folder.path().to_owned())
    }
}

/// Tries each program on the PATH that has one of these names, until `set_up` succeeds with one.
/// `needed` says what is missing otherwise.
pub fn find_tool<T>(
    names: Vec<OsString>,
    needed: &str,
    set_up: impl Fn(&Path) -> Result<T, String>,
) -> Result<T, Obstacle> {
    let mut first_failure = None;
    for path in names.iter().flat_map(which::which_all).flatten() {
        match set_up(&path) {
            Ok(tool) => return Ok(tool),
            Err(why) => {
                _ = first_failure.get_or_insert(format!("`{}` fails: {why}", path.display()))
            }
        }
    }
    let why = first_failure.unwrap_or("none is on the PATH".to_owned());
    Err(Obstacle::Machine(format!("{needed}, and {why}")))
}

/// What to show of a compiler that has failed: its first errors, and not the notes that follow them.
pub fn compile_error(ran: &Capture) -> Obstacle {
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

    // An indented line quotes the student's code, whose own messages may have these words.
    let mut own_words = ran.stderr.lines().filter(|line| !line.starts_with(' '));
    let shortage = own_words.find(|line| SHORTAGES.iter().any(|words| line.contains(words)));
    if shortage.is_some() || lines.is_empty() || !ran.ending.is_orderly() {
        let why = shortage.map_or_else(|| ran.complaint(), str::to_owned);
        return Obstacle::Machine(format!("the compiler could not finish: {why}"));
    }
    Obstacle::NotBuilt { summary: "It does not compile.".to_owned(), lines }
}

/// `words!["g++", path]` makes the words of a command from strings and paths alike.
macro_rules! words {
    ($($word:expr),* $(,)?) => {
        vec![$(std::ffi::OsString::from($word)),*]
    };
}
pub(super) use words;
