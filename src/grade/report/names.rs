//! What each student's files are called.

use std::collections::HashSet;

use crate::grade::Student;

/// The teacher's page.
pub const INDEX: &str = "index";

/// Names that every system takes, and that differ in more than letter case.
pub fn file_stems<'a>(students: impl IntoIterator<Item = &'a Student>) -> Vec<String> {
    let mut taken = HashSet::from([INDEX.to_owned()]);
    let file_name = |student: &Student| {
        let written = format!("{} {}", student.name, student.id);
        let words: Vec<&str> = written
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let stem: String = words.join("-").chars().take(60).collect();
        let stem = if stem.is_empty() { "submission".to_owned() } else { stem };
        let (mut name, mut number) = (stem.clone(), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}");
        }
        name
    };
    students.into_iter().map(file_name).collect()
}
