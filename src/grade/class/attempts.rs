//! The downloads of Blackboard and Brightspace, which have every attempt that a student has made.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Student;
use super::item::Item;
use crate::grade::submission::{Content, Entry};

/// `Program 3_aroe_attempt_2026-03-01-10-15-00_board.py`. The receipt has `.txt` after the date.
static BLACKBOARD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?<start>.+?)_attempt_(?<date>\d{4}(?:-\d\d){5})(?:_(?<file>.+)|\.txt)$").unwrap()
});
/// `1001-500 - Ann Roe - Mar 1, 2026 1015 AM - board.py`, or a folder that ends after the date.
static BRIGHTSPACE: LazyLock<Regex> = LazyLock::new(|| {
    // In any language a date has a year, and no dash after a space.
    let date = r"(?:\S| [^-])*? ?\d{4}(?:\S| [^-])*?";
    Regex::new(&format!(r"^(?<id>\d+)-\d+ - (?<name>.+?) - (?<date>{date})(?: - (?<file>.+))?$"))
        .unwrap()
});
static ENGLISH_DATE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([A-Z][a-z]{2})[a-z]* (\d\d?), (\d{4}) (\d\d?)[:_]?(\d\d) ([AP])M$").unwrap()
});

const MONTHS: [&str; 12] =
    ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/// When an attempt was made. A later time is greater.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Time {
    /// From the year down, or `None` for a date in another language.
    numbers: Option<Vec<u32>>,
    written: String,
}

/// What one student has handed in, attempt by attempt.
type Attempts = BTreeMap<Time, Vec<Entry>>;

pub fn fits_blackboard(name: &str) -> bool {
    BLACKBOARD.is_match(name)
}

pub fn fits_brightspace(name: &str) -> bool {
    BRIGHTSPACE.is_match(name)
}

pub fn students_of_blackboard(items: &[Item]) -> Vec<Student> {
    let mut class: BTreeMap<String, Attempts> = BTreeMap::new();
    for item in items {
        let Some(found) = BLACKBOARD.captures(&item.name) else { continue };
        let numbers = Some(found["date"].split('-').flat_map(str::parse).collect());
        let time = Time { numbers, written: found["date"].to_owned() };
        let own_name = found.name("file").map_or(item.name.as_str(), |file| file.as_str());
        let attempts = class.entry(found["start"].to_owned()).or_default();
        attempts.entry(time).or_default().extend(item.handed_in(own_name));
    }
    let title_length = shared_title(class.keys().collect()).len();
    let student = |(start, attempts): (String, Attempts)| {
        let user = &start[title_length..];
        with_newest(Student::named(user, user), attempts)
    };
    class.into_iter().map(student).collect()
}

/// Both the title and a user's name may hold `_`, so the title is what all names start with.
fn shared_title(starts: Vec<&String>) -> &str {
    let Some(first) = starts.first() else { return "" };
    let mut titles = first.rmatch_indices('_').map(|(place, _)| &first[..=place]);
    titles.find(|title| starts.iter().all(|start| start.starts_with(title))).unwrap_or("")
}

pub fn students_of_brightspace(items: &[Item]) -> Vec<Student> {
    let mut class: BTreeMap<String, (Student, Attempts)> = BTreeMap::new();
    for item in items {
        let Some(found) = BRIGHTSPACE.captures(&item.name) else { continue };
        let time = Time { numbers: numbers_of(&found["date"]), written: found["date"].to_owned() };
        let own_name = found.name("file").map_or(item.name.as_str(), |file| file.as_str());
        let new = || (Student::named(&found["name"], &found["id"]), Attempts::new());
        let (_, attempts) = class.entry(found["id"].to_owned()).or_insert_with(new);
        attempts.entry(time).or_default().extend(item.handed_in(own_name));
    }
    class.into_values().map(|(student, attempts)| with_newest(student, attempts)).collect()
}

/// `Mar 1, 2026 105 PM` gives 2026, 3, 1, 13 and 5.
fn numbers_of(date: &str) -> Option<Vec<u32>> {
    let found = ENGLISH_DATE.captures(date)?;
    let number = |group: usize| found[group].parse::<u32>().ok();
    let month = 1 + MONTHS.iter().position(|month| *month == &found[1])? as u32;
    let hour = number(4)? % 12 + if &found[6] == "P" { 12 } else { 0 };
    Some(vec![number(3)?, month, number(2)?, hour, number(5)?])
}

/// Gives the student the newest attempt that has code. A later one may be just a forgotten report.
fn with_newest(mut student: Student, attempts: Attempts) -> Student {
    let count = attempts.len();
    let has_code = |entries: &[Entry]| entries.iter().any(Entry::may_hold_code);
    let (mut with_code, without): (Vec<_>, Vec<_>) =
        attempts.into_iter().partition(|(_, entries)| has_code(entries));
    if with_code.len() > 1 && with_code.iter().any(|(time, _)| time.numbers.is_none()) {
        let why = "its date does not tell which attempt is the newest";
        for (time, _) in with_code {
            student
                .entries
                .push(Entry { path: time.written, content: Content::Unread(why.into()) });
        }
    } else if let Some((time, entries)) = with_code.pop() {
        student.entries = entries;
        if count > 1 {
            let written = time.written;
            student.remarks.push(format!("Of {count} attempts, that of {written} was taken."));
        }
    } else {
        student.entries = without.into_iter().flat_map(|(_, entries)| entries).collect();
    }
    student
}
