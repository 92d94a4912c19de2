//! Canvas's download: `name_[LATE_]USER_ATTACHMENT_original.ext`.
//!
//! A group's name may end in a number, and a file's may start with one. So some names can be cut in
//! two ways, and then the rest of the download tells which numbers are Canvas's own.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::Student;
use super::item::Item;
use crate::grade::submission::Entry;

/// What follows the student's name. A text entry has no attachment number.
static AFTER_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let file = r"(?<attachment>[1-9]\d{0,17})_(?<file>.+)|(?:text|link)\.html";
    Regex::new(&format!(r"^_(?<late>LATE_|late_)?(?<user>[1-9]\d{{0,17}})_(?:{file})$")).unwrap()
});
static ANONYMOUS: LazyLock<Regex> = LazyLock::new(|| {
    let file = r"(?<attachment>\d+)_(?<file>.+)|(?:text|link)\.html";
    Regex::new(&format!(r"^(?<late>LATE_)?(?<name>anon_(?<user>[A-Za-z0-9]+))_(?:{file})$"))
        .unwrap()
});
/// The `-1` to `-7`, or the UUID, that Canvas adds to a name that was handed in before.
static RESUBMITTED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"-(?:[1-7]|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})((?:\.tar)?\.[^.]+)$")
        .unwrap()
});

/// One way to read the name of a file.
#[derive(Clone)]
struct Reading {
    name: String,
    user: String,
    is_late: bool,
    attachment: Option<u64>,
    /// As the student named it.
    file: String,
}

pub fn fits(name: &str) -> bool {
    !readings(name).is_empty()
}

/// Canvas gives each file an attachment number of its own, unlike a course that asks for names such
/// as `PA3_2027_11_alice.zip`.
pub fn is_possible(items: &[Item]) -> bool {
    let mut seen = BTreeSet::new();
    let mut attachments = read_all(items).into_iter().filter_map(|(_, reading)| reading.attachment);
    attachments.all(|attachment| seen.insert(attachment))
}

/// Whether all files have one student's name, and some of them one number too. Then that name is
/// more likely the assignment's.
pub fn has_one_name(items: &[Item]) -> bool {
    let all = read_all(items);
    let names: BTreeSet<&String> = all.iter().map(|(_, reading)| &reading.name).collect();
    let users: BTreeSet<&String> = all.iter().map(|(_, reading)| &reading.user).collect();
    names.len() == 1 && users.len() < all.len()
}

pub fn students(items: &[Item]) -> Vec<Student> {
    let mut all = read_all(items);
    // The numbers go up with time, so of two files with one name the later comes last.
    all.sort_by_key(|(_, reading)| reading.attachment);
    let mut class = BTreeMap::new();
    for (item, Reading { name, user, is_late, file, .. }) in all {
        let new = Student::named(&name, &user);
        let student = class.entry((name, user)).or_insert(new);
        student.is_late |= is_late;
        let is_replaced = |earlier: &mut Entry| version_free(&earlier.path) == version_free(&file);
        for earlier in student.entries.extract_if(.., is_replaced) {
            let remark = format!("An earlier {} was replaced by {}.", earlier.path, item.name);
            student.remarks.push(remark);
        }
        student.entries.extend(item.handed_in(&file));
    }
    class.into_values().collect()
}

/// What all versions of a file have in common. `program-3.py` may be a student's own name, which
/// Canvas then continues with `program-3-1.py`.
fn version_free(file: &str) -> String {
    RESUBMITTED.replace(file, "$1").to_lowercase()
}

/// Each item that fits, with the reading that agrees with the others.
fn read_all(items: &[Item]) -> Vec<(&Item, Reading)> {
    let mut all: Vec<(&Item, Vec<Reading>)> =
        items.iter().map(|item| (item, readings(&item.name))).collect();
    all.retain(|(_, readings)| !readings.is_empty());
    let mut certain: Vec<&Reading> = Vec::new();
    for (_, readings) in &all {
        if let [only @ Reading { attachment: Some(_), .. }] = &readings[..] {
            certain.push(only);
        }
    }
    certain.sort_by_key(|reading| reading.attachment);
    let typical = certain.get(certain.len() / 2);

    // The number in `team_7` is short, or else `team` comes with several numbers.
    let is_group_number = |first: &Reading| {
        let is_namesake = |other: &Reading| other.name == first.name && other.user != first.user;
        first.user.len() <= 2 || all.iter().any(|(_, readings)| is_namesake(&readings[0]))
    };
    let choose = |readings: &[Reading]| match (typical, readings) {
        (Some(typical), _) => nearest(readings, typical).clone(),
        (None, [first, second, ..]) if is_group_number(first) => second.clone(),
        (None, _) => readings[0].clone(),
    };
    all.iter().map(|(item, readings)| (*item, choose(readings))).collect()
}

/// The reading whose numbers are most like those of `typical` in size.
fn nearest<'r>(readings: &'r [Reading], typical: &Reading) -> &'r Reading {
    let gap = |one: Option<u64>, other: Option<u64>| match (one, other) {
        (Some(one), Some(other)) => (one as f64 / other as f64).ln().abs(),
        _ => 0.0,
    };
    let distance = |reading: &Reading| {
        gap(reading.user.parse().ok(), typical.user.parse().ok())
            + gap(reading.attachment, typical.attachment)
    };
    let nearest = readings.iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
    nearest.unwrap_or(&readings[0])
}

/// Each way to read a file's name, from the shortest name of a student to the longest.
fn readings(written: &str) -> Vec<Reading> {
    let reading = |name: &str, found: &Captures| Reading {
        name: name.to_owned(),
        user: found["user"].to_owned(),
        is_late: found.name("late").is_some(),
        attachment: found.name("attachment").and_then(|number| number.as_str().parse().ok()),
        file: match found.name("file") {
            Some(file) => RESUBMITTED.replace(file.as_str(), "$1").into_owned(),
            None => written.to_owned(),
        },
    };
    if let Some(found) = ANONYMOUS.captures(written) {
        return vec![reading(&found["name"], &found)];
    }
    let mut all = Vec::new();
    for (place, _) in written.match_indices('_').filter(|(place, _)| *place > 0) {
        let Some(found) = AFTER_NAME.captures(&written[place..]) else { continue };
        all.push(reading(&written[..place], &found));
        // The word marks the end of the student's name, so no later place can be it.
        if found.name("late").is_some() {
            break;
        }
    }
    all
}
