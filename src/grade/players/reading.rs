//! Finds the answers and the listings among a program's own messages.

use std::iter::Peekable;
use std::str::Lines;

use crate::grade::protocol::{self, Returned};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Returned(Returned),
    /// The count that a listing announced, if any, and the integers on each of its lines.
    Listing(Option<usize>, Vec<Vec<i64>>),
}

#[derive(Debug)]
pub struct Reply<'a> {
    pub answer: Answer,
    /// What the program printed between the answer before and this one.
    before: Vec<&'a str>,
    lines: Vec<&'a str>,
    /// The program's own words that may belong to this answer.
    pub words_around: Vec<&'a str>,
    is_framed: bool,
}

pub struct Replies<'a> {
    /// False if a harness could not make the board.
    pub has_started: bool,
    pub all: Vec<Reply<'a>>,
    /// What came after the last answer.
    pub unread: Vec<&'a str>,
}

impl<'a> Replies<'a> {
    /// From a harness: what a method printed, then the frame and its result.
    pub fn framed(output: &'a str) -> Replies<'a> {
        let (played, rest) = protocol::read_output(output);
        let mut all = Vec::new();
        for command in played {
            let printed: Vec<&str> = command.printed.lines().collect();
            let lines = match command.returned {
                Returned::Truth(_) | Returned::Number(_) => vec![command.word],
                _ => Vec::new(),
            };
            all.push(Reply {
                answer: Answer::Returned(command.returned),
                before: printed.clone(),
                lines,
                words_around: printed,
                is_framed: true,
            });
        }
        // The first answer is to `board M`.
        let has_started = !all.is_empty();
        Replies {
            has_started,
            all: all.into_iter().skip(1).collect(),
            unread: rest.lines().collect(),
        }
    }

    /// From a program that speaks for itself: lines that start with `true`, `false` or `Players:`.
    pub fn loose(output: &'a str) -> Replies<'a> {
        let (mut all, mut unread): (Vec<Reply>, Vec<&str>) = (Vec::new(), Vec::new());
        let mut lines = output.lines().peekable();
        while let Some(line) = lines.next() {
            if let Some((truth, rest)) = truth_of(line) {
                let before = std::mem::take(&mut unread);
                let words_around = [&before[..], &[rest]].concat();
                all.push(Reply {
                    answer: Answer::Returned(Returned::Truth(truth)),
                    before,
                    lines: vec![line],
                    words_around,
                    is_framed: false,
                });
            } else if let Some(rest) = listing_header(line) {
                all.push(Reply {
                    before: std::mem::take(&mut unread),
                    ..listing(line, rest, &mut lines)
                });
            } else {
                unread.push(line);
                all.last_mut().into_iter().for_each(|latest| latest.words_around.push(line));
            }
        }
        Replies { has_started: true, all, unread }
    }
}

impl<'a> Reply<'a> {
    /// All that the program printed for this command.
    pub fn shown(&self) -> Vec<&'a str> {
        let mut lines = [&self.before[..], &self.lines].concat();
        lines.retain(|line| !line.trim().is_empty());
        if lines.is_empty() { vec!["(nothing)"] } else { lines }
    }

    /// The count that it announces, if any, and the integers on each of its lines.
    pub fn as_listing(&self) -> Option<(Option<usize>, Vec<Vec<i64>>)> {
        match &self.answer {
            Answer::Listing(count, lines) => Some((*count, lines.clone())),
            _ => self
                .is_framed
                .then(|| (None, self.before.iter().map(|line| with_ids_first(line)).collect())),
        }
    }

    /// Every integer of a listing, in the order printed.
    pub fn numbers(&self) -> Vec<i64> {
        let lines = if self.is_framed { &self.before } else { &self.lines };
        lines.iter().flat_map(|line| integers(line)).collect()
    }
}

/// The answer that a line starts with, and the rest of the line.
fn truth_of(line: &str) -> Option<(bool, &str)> {
    let line = line.trim_start();
    let (word, rest) =
        line.split_at(line.find(|letter: char| !letter.is_alphabetic()).unwrap_or(line.len()));
    Some((word.to_lowercase().parse().ok()?, rest))
}

fn listing_header(line: &str) -> Option<&str> {
    line.trim_start().strip_prefix("Players:")
}

fn listing<'a>(header: &'a str, rest: &str, lines: &mut Peekable<Lines<'a>>) -> Reply<'a> {
    let mut first = integers(rest);
    let count = (!first.is_empty()).then(|| usize::try_from(first.remove(0)).unwrap_or(usize::MAX));
    let (mut written, mut found) = (vec![header], first.len());
    let mut numbers = vec![first];
    let belongs = |line: &str, found: usize| match count {
        _ if truth_of(line).is_some() => false,
        None => true,
        Some(_) if listing_header(line).is_some() => false,
        // Past its count, a line of nothing but numbers is still a player, and one too many.
        Some(count) => {
            found / 3 < count || (integers(line).len() == 3 && !line.contains(char::is_alphabetic))
        }
    };
    while let Some(line) = lines.next_if(|line| belongs(line, found)) {
        written.push(line);
        if count.is_none() && line.trim() == "End" {
            break;
        }
        numbers.push(with_ids_first(line));
        found += numbers.last().map_or(0, Vec::len);
    }
    Reply {
        answer: Answer::Listing(count, numbers),
        before: Vec::new(),
        lines: written,
        words_around: Vec::new(),
        is_framed: false,
    }
}

/// The integers of a line. If it starts with a cell in parentheses, each ID comes after its cell.
fn with_ids_first(line: &str) -> Vec<i64> {
    let mut numbers = integers(line);
    let first_cell =
        line.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?.0)));
    if first_cell
        .is_some_and(|(before, inside)| integers(before).is_empty() && integers(inside).len() == 2)
    {
        numbers.as_chunks_mut::<3>().0.iter_mut().for_each(|player| player.rotate_right(1));
    }
    numbers
}

/// A dash is a minus sign only if it does not join two things, as it does in `7-3` and `id--7`.
pub fn integers(text: &str) -> Vec<i64> {
    let mut numbers = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|letter: char| letter.is_ascii_digit()) {
        let (before, from_digits) = text.split_at(text.len() - rest.len() + start);
        let length =
            from_digits.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(from_digits.len());
        let is_negative = before.strip_suffix('-').is_some_and(|before| {
            !before.ends_with(|last: char| last.is_alphanumeric() || last == '-')
        });
        let magnitude: i64 = from_digits[..length].parse().unwrap_or(i64::MAX);
        numbers.push(if is_negative { -magnitude } else { magnitude });
        rest = &from_digits[length..];
    }
    numbers
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_listing_is_read_in_any_layout() {
        for listing in [
            "Players: 2\n7 (3,2)\n9 (4,5)\nThat is 1 list.",
            "Players: 2 7-3-2 9-4-5",
            "Players:\n> #7\n> x=3, y=2\n> #9\n> x=4, y=5\nEnd\n1 2 3",
            "Players:\n(3,2): 7\nAt (4, 5) is 9\nEnd",
        ] {
            let found = Replies::loose(listing).all;
            assert!(
                matches!(&found[..], [Reply { answer: Answer::Listing(_, lines), .. }] if lines.concat() == [7, 3, 2, 9, 4, 5]),
                "{listing}"
            );
        }
    }
}
