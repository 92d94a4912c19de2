//! What each student's files are called.

use std::collections::HashSet;

use crate::grade::Student;

/// The teacher's page.
pub const INDEX: &str = "index";
/// The folder beside the index that has a folder of copies for each student.
pub const COPIES: &str = "files";
/// The page in a folder of copies that shows the student's code.
pub const SOURCES_PAGE: &str = "sources.html";

/// Hands out names that every system takes, and that differ in more than letter case.
#[derive(Default)]
pub struct Names {
    taken: HashSet<String>,
}

impl Names {
    pub fn reserve(&mut self, name: &str) {
        self.taken.insert(name.to_lowercase());
    }

    pub fn for_student(&mut self, student: &Student) -> String {
        self.reserve(INDEX);
        let written = format!("{} {}", student.name, student.id);
        self.unused(&plain(&written, "submission"), "")
    }

    /// A name like that of the file at `path`, with this `ending`.
    pub fn for_file(&mut self, path: &str, ending: &str) -> String {
        let name = path.rsplit('/').next().unwrap_or(path);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.unused(&plain(stem, "file"), &format!(".{ending}"))
    }

    fn unused(&mut self, stem: &str, ending: &str) -> String {
        let (mut name, mut number) = (format!("{stem}{ending}"), 1);
        while !self.taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}{ending}");
        }
        name
    }
}

/// The words of `written` with hyphens between them, or `otherwise` if it has none.
fn plain(written: &str, otherwise: &str) -> String {
    let words: Vec<&str> = written
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(60).collect();
    if stem.is_empty() { otherwise.to_owned() } else { stem }
}
