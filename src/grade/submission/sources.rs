//! Finds the source files in what was handed in.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::PathBuf;

use walkdir::WalkDir;

use super::archive::{self, Budget, is_archive, is_debris, past_limit, plain_path};
use crate::syntax::decode_whole;

const MOST_FILES: usize = 10_000;
pub const MOST_MIB: u64 = 256;
const MOST_NESTING: usize = 4;
/// No student's file is larger, and the rest together are no program either.
const LARGEST_SOURCE: u64 = 1 << 20;
const MOST_SOURCES: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Cpp,
    Java,
    Python,
}

#[derive(Clone, Debug)]
pub struct Source {
    /// Where it lies in the submission, with `/` between the parts.
    pub path: String,
    pub text: String,
    pub language: Language,
}

/// A file or a folder that belongs to a submission, with the name that its author gave it.
#[derive(Clone, Debug)]
pub struct Part {
    pub path: PathBuf,
    pub name: String,
}

impl Language {
    pub const ALL: [Language; 3] = [Language::Python, Language::Java, Language::Cpp];

    pub fn of(name: &str) -> Option<Language> {
        match name.rsplit_once('.')?.1.to_lowercase().as_str() {
            "cpp" | "cc" | "cxx" | "c++" | "cp" | "c" => Some(Language::Cpp),
            "h" | "hpp" | "hh" | "hxx" | "tpp" | "inl" | "ipp" | "tcc" => Some(Language::Cpp),
            "java" => Some(Language::Java),
            "py" => Some(Language::Python),
            _ => None,
        }
    }
}

impl Source {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or(&self.path)
    }

    /// Whether its path suggests an earlier version, or a test.
    fn is_sideline(&self) -> bool {
        const HINTS: [&str; 9] =
            ["old", "backup", "bak", "copy", "orig", "unused", "draft", "test", "tests"];
        let path = self.path.to_lowercase();
        path.split(|letter: char| !letter.is_alphabetic()).any(|word| HINTS.contains(&word))
    }
}

/// The sources in `parts`, with the likeliest to be meant first.
pub fn gather(parts: &[Part]) -> io::Result<Vec<Source>> {
    let budget = Budget::new(MOST_FILES, MOST_MIB);
    let mut gatherer = Gatherer { budget, sources: Vec::new(), damage: None };
    for (path, name) in list_files(parts)? {
        if Language::of(&name).is_none() && !is_archive(&name) {
            continue;
        }
        let mut file = File::open(path)?;
        let size = file.metadata()?.len();
        gatherer.budget.spend(&name, size)?;
        let added = gatherer.add(&name, size, &mut file, 0);
        added.map_err(|error| io::Error::other(format!("{name}: {error}")))?;
    }
    // A damaged archive beside the sources is no reason to refuse them.
    let Gatherer { mut sources, damage, .. } = gatherer;
    if let Some(damage) = damage.filter(|_| sources.is_empty()) {
        return Err(damage);
    }
    sources
        .sort_by_key(|source| (source.is_sideline(), is_from_archive(source), source.path.len()));
    sources.dedup_by(|one, other| one.path == other.path);
    Ok(sources)
}

fn is_from_archive(source: &Source) -> bool {
    source.path.split('/').any(is_archive)
}

/// Links are not followed, since they could lead to anybody's files.
fn list_files(parts: &[Part]) -> io::Result<Vec<(PathBuf, String)>> {
    let mut files = Vec::new();
    for part in parts {
        if part.path.is_file() {
            files.extend(plain_path(&part.name).map(|name| (part.path.clone(), name)));
            continue;
        }
        let walk = WalkDir::new(&part.path).min_depth(1).sort_by_file_name().into_iter();
        let entries = walk.filter_entry(|entry| !is_debris(&entry.file_name().to_string_lossy()));
        let mut budget = Budget::new(MOST_FILES, 0);
        for entry in entries.flatten().filter(|entry| entry.file_type().is_file()) {
            budget.spend("", 0)?;
            let inside = entry.path().strip_prefix(&part.path).unwrap_or(entry.path());
            files.extend(
                plain_path(&inside.to_string_lossy()).map(|name| (entry.path().to_owned(), name)),
            );
        }
    }
    Ok(files)
}

struct Gatherer {
    budget: Budget,
    sources: Vec<Source>,
    /// What is wrong with the first archive that could not be read.
    damage: Option<io::Error>,
}

impl Gatherer {
    /// Takes a source or an archive, which lies inside `depth` others.
    fn add(
        &mut self,
        path: &str,
        size: u64,
        contents: &mut dyn Read,
        depth: usize,
    ) -> io::Result<()> {
        let mut bytes = Vec::new();
        if let Some(language) = Language::of(path).filter(|_| size <= LARGEST_SOURCE) {
            if self.sources.len() == MOST_SOURCES {
                return Err(past_limit(format!("it holds more than {MOST_SOURCES} source files")));
            }
            contents.read_to_end(&mut bytes)?;
            self.sources.push(Source { path: path.to_owned(), text: decoded(&bytes), language });
        } else if is_archive(path) {
            if depth == MOST_NESTING {
                return Err(past_limit(format!(
                    "archives are nested more than {MOST_NESTING} deep"
                )));
            }
            contents.read_to_end(&mut bytes)?;
            let members = match self.members(path, bytes) {
                Ok(members) => members,
                Err(error) if error.kind() == io::ErrorKind::QuotaExceeded => return Err(error),
                Err(error) => {
                    self.damage.get_or_insert(io::Error::other(format!("{path}: {error}")));
                    return Ok(());
                }
            };
            for (path, bytes) in members {
                self.add(&path, bytes.len() as u64, &mut &bytes[..], depth + 1)?;
            }
        }
        Ok(())
    }

    /// The sources and archives in the archive at `path`.
    fn members(&mut self, path: &str, packed: Vec<u8>) -> io::Result<Vec<(String, Vec<u8>)>> {
        let mut members = Vec::new();
        archive::visit(Cursor::new(packed), &mut self.budget, &mut |name, _, member| {
            if !is_debris(name) && (Language::of(name).is_some() || is_archive(name)) {
                let mut bytes = Vec::new();
                member.read_to_end(&mut bytes)?;
                members.push((format!("{path}/{name}"), bytes));
            }
            Ok(())
        })?;
        Ok(members)
    }
}

/// A source as UTF-8 with plain line ends. UTF-16 without a BOM shows by its many NULs.
fn decoded(bytes: &[u8]) -> String {
    let text = match bytes {
        [1..0x80, 0, 1..0x80, 0, ..] => decode_whole(&[&[0xFF, 0xFE], bytes].concat()),
        [0, 1..0x80, 0, 1..0x80, ..] => decode_whole(&[&[0xFE, 0xFF], bytes].concat()),
        _ => decode_whole(bytes),
    };
    text.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{1A}', '\u{FEFF}'], "")
}
