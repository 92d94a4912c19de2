//! One file or folder of a download, with all that lies in it.

use std::collections::BTreeMap;

use crate::grade::submission::{Content, Entry, is_debris};

/// The file by which a folder of boardsh's own output is known.
pub const OUTPUT_LIST: &str = ".boardsh-files";

pub struct Item {
    pub name: String,
    /// The folders that it lies in, each with its `/`.
    place: String,
    /// Their paths start with its name.
    entries: Vec<Entry>,
}

/// An item that belongs to no student.
pub struct Unread {
    pub path: String,
    pub may_hold_code: bool,
}

impl Item {
    /// The items of a folder that holds these entries, in order of name.
    pub fn group(entries: Vec<Entry>, place: &str) -> Vec<Item> {
        let mut by_name: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        for entry in entries {
            let name = entry.path.split('/').next().unwrap_or_default().to_owned();
            by_name.entry(name).or_default().push(entry);
        }
        let item = |(name, entries)| Item { name, place: place.to_owned(), entries };
        by_name.into_iter().map(item).collect()
    }

    pub fn is_folder(&self) -> bool {
        let shows_folder =
            |entry: &Entry| entry.path.contains('/') || matches!(entry.content, Content::Folder);
        self.entries.iter().any(shows_folder)
    }

    pub fn may_hold_code(&self) -> bool {
        self.entries.iter().any(Entry::may_hold_code)
    }

    /// Whether it is what teachers, sites and systems leave beside the submissions.
    pub fn is_nobodys(&self) -> bool {
        let name = self.name.to_lowercase();
        let is_usual = name.split('.').next() == Some("readme")
            || ["index.html", "thumbs.db", "desktop.ini"].contains(&name.as_str())
            || name.ends_with(".csv")
            || name.ends_with(".toml")
            || self.entries.iter().any(|entry| entry.path.ends_with(OUTPUT_LIST));
        // An archive's path that starts with `../` or `/` has such a name too.
        name.is_empty() || is_debris(&self.name) || (is_usual && !self.may_hold_code())
    }

    pub fn items_inside(&self) -> Vec<Item> {
        Item::group(self.entries_inside(), &format!("{}{}/", self.place, self.name))
    }

    /// An empty item for each name at any depth inside it, also inside its archives.
    pub fn names_inside(&self) -> Vec<Item> {
        let mut paths: Vec<String> = self.entries.iter().flat_map(Entry::members).collect();
        paths.extend(self.entries_inside().into_iter().map(|entry| entry.path));
        let names = paths.iter().filter(|path| !is_debris(path)).flat_map(|path| path.split('/'));
        let entries = names.map(|name| Entry { path: name.to_owned(), content: Content::Other });
        Item::group(entries.collect(), "")
    }

    /// What its student has handed in: all that is inside a folder, or a file under `own_name`.
    pub fn handed_in(&self, own_name: &str) -> Vec<Entry> {
        if self.is_folder() {
            return self.entries_inside();
        }
        self.entries.iter().map(|entry| entry.renamed(own_name)).collect()
    }

    pub fn as_unread(&self) -> Unread {
        let path = match &self.entries[..] {
            [only] => &only.path,
            _ => &self.name,
        };
        Unread { path: format!("{}{path}", self.place), may_hold_code: self.may_hold_code() }
    }

    fn entries_inside(&self) -> Vec<Entry> {
        let inside = |entry: &Entry| Some(entry.renamed(entry.path.split_once('/')?.1));
        self.entries.iter().filter_map(inside).collect()
    }
}
