//! Moodle's download: `Full Name_501_assignsubmission_file`, a folder or the start of a file's name.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Student;
use super::item::Item;

/// The default group has no number.
static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?<name>.+?)(?:_(?<id>\d*))?_assignsubmission_[a-z]+_?(?<file>.*)$").unwrap()
});

pub fn fits(name: &str) -> bool {
    NAME.is_match(name)
}

pub fn students(items: &[Item]) -> Vec<Student> {
    let mut class = BTreeMap::new();
    for item in items {
        let Some(found) = NAME.captures(&item.name) else { continue };
        let (name, id) = (&found["name"], found.name("id").map_or("", |id| id.as_str()));
        let key = (name.to_owned(), id.to_owned());
        let student = class.entry(key).or_insert_with(|| Student::named(name, id));
        let own_name = if found["file"].is_empty() { &item.name } else { &found["file"] };
        student.entries.extend(item.handed_in(own_name));
    }
    class.into_values().collect()
}
