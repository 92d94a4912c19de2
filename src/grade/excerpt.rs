//! The part of a student's code that one command has run, as a report shows it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::code::{Code, Function};

/// Of a longer function, only what is near the lines that ran is kept.
const LONGEST_WHOLE: usize = 45;
const MOST_LINES: usize = 200;
const NEAR: usize = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excerpt {
    /// Names the command, and where in the code it ended.
    pub sentence: String,
    /// That line, which is in the first listing.
    pub focus: usize,
    /// One for each function that ran.
    pub listings: Vec<Listing>,
    /// Whether it is about making or destroying the board, and not about a command.
    pub is_of_setup: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    pub file: String,
    /// In order. Some may be left out.
    pub lines: Vec<ListedLine>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListedLine {
    pub number: usize,
    pub text: String,
    pub has_run: bool,
}

impl Excerpt {
    /// The file and the number of each line that ran.
    pub fn lines_run(&self) -> Vec<(String, usize)> {
        let mut found = Vec::new();
        for listing in &self.listings {
            let ran = listing.lines.iter().filter(|line| line.has_run);
            found.extend(ran.map(|line| (listing.file.clone(), line.number)));
        }
        found
    }
}

impl Listing {
    /// `ran` is empty where it is not known which lines have run.
    pub fn of(function: &Function, code: &Code, ran: &BTreeSet<usize>) -> Listing {
        let is_whole = ran.is_empty() || function.lines.clone().count() <= LONGEST_WHOLE;
        let is_near =
            |number: usize| ran.range(number.saturating_sub(NEAR)..=number + NEAR).count() > 0;
        let text = code.files.get(&function.file).map_or("", String::as_str);
        let mut lines = Vec::new();
        for (text, number) in text.lines().zip(1..) {
            if function.lines.contains(&number) && (is_whole || is_near(number)) {
                let text = text.replace('\t', "    ").trim_end().to_owned();
                lines.push(ListedLine { number, text, has_run: ran.contains(&number) });
            }
        }
        lines.truncate(MOST_LINES);
        Listing { name: function.name.clone(), file: function.file.clone(), lines }
    }
}
