//! A download in which each folder, archive or file is one student's, and is named after them.

use std::collections::BTreeMap;

use super::Student;
use super::item::Item;
use crate::grade::submission::{Language, is_archive, is_header, without_ending};

/// What the assignments call their classes and files. No student has one of these names.
const NAMES_OF_SOURCES: [&str; 5] = ["board", "player", "gamepiece", "counter", "main"];

pub fn students(items: &[Item]) -> Vec<Student> {
    let mut by_stem: BTreeMap<&str, Vec<&Item>> = BTreeMap::new();
    for item in items {
        by_stem.entry(stem(item)).or_default().push(item);
    }
    let student = |name: &str, items: &[&Item]| {
        let entries = items.iter().flat_map(|item| item.handed_in(&item.name)).collect();
        Student { entries, ..Student::named(name, "") }
    };
    let is_program =
        |item: &&&Item| item.is_folder() || (item.may_hold_code() && !is_header(&item.name));
    let mut class = Vec::new();
    for (stem, items) in by_stem {
        // `lee.h` and `lee.pdf` go with `lee.cpp`. But `lee.py` and `lee/` may be two people's.
        if items.iter().filter(is_program).count() <= 1 {
            class.push(student(stem, &items));
        } else {
            class.extend(items.into_iter().map(|item| student(&item.name, &[item])));
        }
    }
    class
}

/// Whether these items are the files of one program, and not a class.
pub fn is_one_program(items: &[Item]) -> bool {
    let items: Vec<&Item> = items.iter().filter(|item| !item.is_nobodys()).collect();
    match items[..] {
        [] => true,
        [only] => !only.is_folder(),
        _ => items.into_iter().any(is_named_as_a_source),
    }
}

/// Why `items` may not be one student's each, if there is a reason to doubt it.
pub fn doubt(items: &[Item]) -> Option<String> {
    let otherwise = "if each file or folder in it is one student's, add --layout folders";
    if let Some(source) = items.iter().find(|item| is_named_as_a_source(item)) {
        return Some(format!(
            "`{}` looks like a part of one student's program, which is graded without --class; {otherwise}",
            source.name
        ));
    }
    let with_code: Vec<&Item> = items.iter().filter(|item| item.may_hold_code()).collect();
    let first = with_code.first()?;
    with_code.iter().all(|item| could_hold_students(item, with_code.len())).then(|| {
        format!(
            "`{}` may hold one student's work or that of several; if several, give that folder \
             to --class, and {otherwise}",
            first.name
        )
    })
}

/// Whether a folder, one of `count` that have code, looks like a class or a section of one.
fn could_hold_students(item: &Item, count: usize) -> bool {
    let mut inside = item.items_inside();
    inside.retain(Item::may_hold_code);
    if count == 1 {
        return !is_one_program(&inside);
    }
    // Loose sources are how most students hand in, so among several folders they raise no doubt.
    inside.len() > 1 && inside.iter().all(|item| item.is_folder() || is_archive(&item.name))
}

fn is_named_as_a_source(item: &Item) -> bool {
    let is_source = !item.is_folder() && Language::of(&item.name).is_some();
    is_source && NAMES_OF_SOURCES.contains(&stem(item).to_lowercase().as_str())
}

fn stem(item: &Item) -> &str {
    if item.is_folder() {
        &item.name
    } else if is_archive(&item.name) {
        without_ending(&item.name)
    } else {
        item.name.rsplit_once('.').map_or(&item.name, |(stem, _)| stem)
    }
}
