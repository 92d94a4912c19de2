//! Finds the source files in what was handed in.

use std::fs;
use std::io::{self, Cursor};
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::archive::{self, Budget, Member, is_archive, is_debris, past_limit};
use super::entry::{Content, Entry, MOST_FILES, MOST_MIB};
use super::language::Language;
use crate::language::syntax::decode_with_lf;
use crate::system::files;

pub const MOST_NESTING: usize = 4;
/// No student's file is larger, and the rest together are no program either.
const LARGEST_SOURCE: u64 = 1 << 20;
const MOST_SOURCES: usize = 300;

/// In C++ or Java. A string is matched too, so that a `/*` inside one starts no comment.
static COMMENT_OR_STRING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?s)/\*.*?\*/|//[^\n]*|""".*?"""|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'"#)
        .unwrap()
});

#[derive(Clone, Debug)]
pub struct Source {
    /// Where it lies in the submission, with `/` between the parts.
    pub path: String,
    pub text: String,
    pub language: Language,
}

/// What a submission holds.
pub struct Gathered {
    /// With the likeliest to be meant first.
    pub sources: Vec<Source>,
    /// Each file that may hold code and cannot be read, with the reason.
    pub unread: Vec<String>,
    budget: Budget,
}

impl Source {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or(&self.path)
    }

    /// Its name without the ending.
    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// Its path without its name. That is empty, or ends in `/`.
    pub fn folder(&self) -> &str {
        &self.path[..self.path.len() - self.name().len()]
    }

    /// The nearer `other` lies, the greater this is.
    pub fn nearness(&self, other: &Source) -> (bool, usize) {
        let folders = self.folder().split_inclusive('/').zip(other.folder().split_inclusive('/'));
        (self.folder() == other.folder(), folders.take_while(|(own, its)| own == its).count())
    }

    /// Whether it has `name` as a whole word.
    pub fn names(&self, name: &str) -> bool {
        words_of(&self.text).any(|word| word == name)
    }

    /// The text of C++ or Java, with spaces for its comments and quotes for all of each string.
    /// Everything else is at the place that it has in the text.
    pub fn code(&self) -> String {
        let hidden = |found: &Captures| {
            if found[0].starts_with('/') { " " } else { "\"" }.repeat(found[0].len())
        };
        COMMENT_OR_STRING.replace_all(&self.text, hidden).into_owned()
    }

    /// Whether its path suggests an earlier version, or a test.
    pub fn is_sideline(&self) -> bool {
        const HINTS: [&str; 9] =
            ["old", "backup", "bak", "copy", "orig", "unused", "draft", "test", "tests"];
        let path = self.path.to_lowercase();
        path.split(|letter: char| !letter.is_alphabetic()).any(|word| HINTS.contains(&word))
    }
}

/// The names, keywords and numbers in a program's text.
pub fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    text.split(move |letter| !is_in_word(letter)).filter(|word| !word.is_empty())
}

/// Fails only if the submission is past a limit.
pub fn gather(entries: &[Entry]) -> io::Result<Gathered> {
    let budget = Budget::new(MOST_FILES, MOST_MIB);
    let mut gathered = Gathered { sources: Vec::new(), unread: Vec::new(), budget };
    for Entry { path, content } in entries {
        let added = match content {
            Content::Code(on_disk) => fs::metadata(on_disk)
                .and_then(|found| gathered.budget.spend(path, found.len()))
                .and_then(|()| gathered.add(path, fs::read(on_disk)?, 0)),
            Content::Unread(why) => Err(io::Error::other(why.clone())),
            Content::Document(_) | Content::Other => gathered.budget.spend(path, 0),
            Content::Folder | Content::Debris => Ok(()),
        };
        gathered.note_failure(path, added)?;
    }
    let sources = &mut gathered.sources;
    sources.sort_by_key(|source| {
        let is_final = source.path.to_lowercase().contains("final");
        (source.is_sideline(), !is_final, is_from_archive(source), source.path.len())
    });
    Ok(gathered)
}

fn is_from_archive(source: &Source) -> bool {
    source.path.split('/').any(is_archive)
}

impl Gathered {
    /// Takes a source or an archive, which lies inside `depth` others.
    fn add(&mut self, path: &str, bytes: Vec<u8>, depth: usize) -> io::Result<()> {
        if let Some(language) = Language::of(path) {
            if bytes.len() as u64 > LARGEST_SOURCE {
                return Err(io::Error::other("a source file is limited to 1 MiB"));
            }
            if self.sources.len() == MOST_SOURCES {
                return Err(past_limit(format!("it holds more than {MOST_SOURCES} source files")));
            }
            return self.add_source(path, &bytes, language);
        }
        if depth == MOST_NESTING {
            return Err(past_limit(format!("archives are nested more than {MOST_NESTING} deep")));
        }
        for (name, contents) in self.members(bytes)? {
            let path = format!("{path}/{name}");
            let added = contents.and_then(|bytes| self.add(&path, bytes, depth + 1));
            self.note_failure(&path, added)?;
        }
        Ok(())
    }

    fn add_source(&mut self, path: &str, bytes: &[u8], language: Language) -> io::Result<()> {
        let text = decode_with_lf(bytes);
        if text.contains('\0') {
            return Err(io::Error::other("it is not text, or is UTF-16 without a BOM"));
        }
        let text = text.replace(['\u{1A}', '\u{FEFF}'], "");
        // Windows takes `Board.PY` for `Board.py`, and Python and Java elsewhere do not.
        let (stem, ending) = path.rsplit_once('.').unwrap_or((path, ""));
        let path = format!("{stem}.{}", ending.to_lowercase());
        match self.sources.iter().find(|earlier| earlier.path == path) {
            None => self.sources.push(Source { path, text, language }),
            Some(earlier) if earlier.text == text => {}
            Some(_) => return Err(io::Error::other("another file has the same name")),
        }
        Ok(())
    }

    /// The members of an archive that may hold code, each with its contents.
    fn members(&mut self, packed: Vec<u8>) -> io::Result<Vec<(String, io::Result<Vec<u8>>)>> {
        let mut members = Vec::new();
        archive::visit(Cursor::new(packed), &mut self.budget, &mut |name, member| {
            let contents = match (member, Entry::of_file(name.to_owned(), name.as_ref()).content) {
                _ if is_debris(name) && !name.contains("..") => return Ok(()),
                (Member::Folder, _) | (_, Content::Document(_) | Content::Other) => return Ok(()),
                (Member::Refused(why), _) | (_, Content::Unread(why)) => Err(io::Error::other(why)),
                (Member::File(contents), _) => contents.read(),
            };
            members.push((name.to_owned(), contents));
            Ok(())
        })?;
        Ok(members)
    }

    /// A file that cannot be read spoils nothing else. A limit refuses the whole submission.
    fn note_failure(&mut self, path: &str, result: io::Result<()>) -> io::Result<()> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::QuotaExceeded => return Err(error),
            Err(error) => self.unread.push(format!("{path} ({})", files::reason(&error))),
            Ok(()) => {}
        }
        Ok(())
    }
}
