//! Finds the answers and the listings among a program's own messages.

use std::iter::Peekable;
use std::str::Lines;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Truth(bool),
    /// The count that a listing announced, if any, and the integers on each of its lines.
    Listing(Option<usize>, Vec<Vec<i64>>),
}

#[derive(Debug)]
pub struct Reply<'a> {
    pub answer: Answer,
    pub lines: Vec<&'a str>,
    /// The program's own words on this line, and from the answer before to the answer after.
    pub words_around: Vec<&'a str>,
}

pub fn replies(output: &str) -> Vec<Reply<'_>> {
    let mut replies: Vec<Reply> = Vec::new();
    let mut words_before = Vec::new();
    let mut lines = output.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some((truth, rest)) = truth_of(line) {
            words_before.push(rest);
            replies.push(Reply {
                answer: Answer::Truth(truth),
                lines: vec![line],
                words_around: std::mem::take(&mut words_before),
            });
        } else if let Some(rest) = listing_header(line) {
            replies.push(listing(line, rest, &mut lines));
            words_before.clear();
        } else {
            words_before.push(line);
            replies.last_mut().into_iter().for_each(|latest| latest.words_around.push(line));
        }
    }
    replies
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
        // Inside the driver's listing, the student's own may have such a header too.
        let skipped = usize::from(
            listing_header(line.trim_start_matches('>'))
                .is_some_and(|rest| integers(rest).len() % 3 == 1),
        );
        numbers.push(with_ids_first(line).split_off(skipped));
        found += numbers.last().map_or(0, Vec::len);
    }
    Reply { answer: Answer::Listing(count, numbers), lines: written, words_around: Vec::new() }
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
            "Players:\n> Players: 2\n> #7\n> x=3, y=2\n> #9\n> x=4, y=5\nEnd\n1 2 3",
            "Players:\n(3,2): 7\nAt (4, 5) is 9\nEnd",
        ] {
            let found = replies(listing);
            assert!(
                matches!(&found[..], [Reply { answer: Answer::Listing(_, lines), .. }] if lines.concat() == [7, 3, 2, 9, 4, 5]),
                "{listing}"
            );
        }
    }
}
