//! What the assignment leaves to each program: how a method says that it succeeded, how a listing is
//! laid out, and what is printed when all is well. Each is found out by trying a small input.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use super::layout::{Layout, SAMPLE, SAMPLE_BOARD};
use super::reading::{Answer, Replies};
use crate::games::players::{Position, Request};
use crate::games::trees::Order;
use crate::grade::line::Line;
use crate::grade::process::{Capture, Feed};
use crate::grade::protocol::{self, Returned};
use crate::grade::subject::Subject;
use crate::grade::words::words_of;

/// For each method: an input whose last line fails, and whose lines before it, from the third, succeed.
const CODE_PROBES: [(&str, &str); 4] = [
    ("insert", "board 10, insert 1 2 2, insert 2 5 7, insert 2 5 7"),
    ("remove", "board 10, insert 1 2 2, remove 1, remove 7"),
    ("find", "board 10, insert 1 2 2, find 1, find 7"),
    ("moveto", "board 10, insert 1 2 2, moveto 1 2 5, moveto 1 5 8, moveto 1 7 8, moveto 1 50 51"),
];

/// What a method's result says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Code {
    /// A boolean, or a number that is positive for success.
    Usual,
    ZeroOrMore,
    Exactly(i64),
    /// It returns this whether it has succeeded or not.
    Silent(Returned),
}

pub struct Conventions<'a> {
    pub subject: &'a Subject,
    codes: [OnceLock<Code>; 4],
    layouts: [OnceLock<Option<Layout>>; 2],
    usual_words: OnceLock<HashSet<String>>,
}

impl<'a> Conventions<'a> {
    pub fn of(subject: &'a Subject) -> Conventions<'a> {
        let (codes, layouts, usual_words) = Default::default();
        Conventions { subject, codes, layouts, usual_words }
    }

    pub fn has_harness(&self) -> bool {
        self.subject.steady.feed == Feed::Harness
    }

    pub fn run(&self, lines: &[Line]) -> Arc<Capture> {
        self.subject.run(lines)
    }

    pub fn replies<'o>(&self, output: &'o Capture) -> Replies<'o> {
        if self.has_harness() {
            Replies::framed(&output.stdout)
        } else {
            Replies::loose(&output.stdout)
        }
    }

    /// Whether the method says if it succeeded.
    pub fn answers(&self, command: &str) -> bool {
        !matches!(self.code(command), Code::Silent(_))
    }

    /// What a method that does not answer does instead, as the end of a sentence.
    pub fn useless_result(&self, command: &str) -> Option<String> {
        let Code::Silent(returned) = self.code(command) else { return None };
        Some(match returned {
            Returned::Number(number) => format!("returns {number} whether it has succeeded or not"),
            Returned::Object => {
                "returns an object, which does not say whether it has succeeded".into()
            }
            Returned::Nothing => "returns `None`".into(),
            _ => "is `void`".into(),
        })
    }

    /// What an answer to `command` means, if anything.
    pub fn truth(&self, command: &str, answer: &Answer) -> Option<bool> {
        let Answer::Returned(returned) = answer else { return Some(false) };
        match (self.code(command), returned) {
            (Code::Silent(_), _) => None,
            (_, Returned::Truth(truth)) => Some(*truth),
            (Code::Usual, Returned::Number(number)) => Some(*number > 0),
            (Code::ZeroOrMore, Returned::Number(number)) => Some(*number >= 0),
            (Code::Exactly(success), Returned::Number(number)) => Some(*number == success),
            _ => Some(false),
        }
    }

    pub fn layout(&self, order: Order) -> Option<Layout> {
        *self.layouts[usize::from(order == Order::ById)].get_or_init(|| {
            let mut lines = vec![Line::Board(SAMPLE_BOARD)];
            lines
                .extend(SAMPLE.map(|[id, x, y]| Line::Ask(Request::Insert(id, Position { x, y }))));
            lines.push(Line::List(order));
            let output = self.run(&lines);
            Layout::learn(&self.replies(&output).all.get(SAMPLE.len())?.numbers())
        })
    }

    /// Whether `text` has a word that the program does not print when all is well, and that is no echo.
    pub fn is_message(&self, text: &str) -> bool {
        let usual = self.usual_words.get_or_init(|| {
            let written = "board 10, insert 1 2 2, find 1, insert 2 5 7, remove 2, moveto 1 2 5";
            let mut lines = Line::parse_all(written);
            let mut words: HashSet<String> = words_of(written).chain(["false".into()]).collect();
            // Where the move is refused, by a fault or by this year's rules, its words are a message.
            let output = self.run(&lines);
            let last = self.replies(&output).all.pop();
            if last.is_some_and(|reply| self.truth("moveto", &reply.answer) == Some(false)) {
                lines.pop();
            }
            words.extend(words_of(&self.run(&lines).everything()));
            words
        });
        words_of(text).any(|word| !usual.contains(&word))
    }

    fn code(&self, command: &str) -> Code {
        let place = CODE_PROBES.iter().position(|(known, _)| *known == command);
        let Some(place) = place.filter(|_| self.has_harness()) else { return Code::Usual };
        *self.codes[place].get_or_init(|| {
            let lines = Line::parse_all(CODE_PROBES[place].1);
            let output = self.run(&lines);
            let (played, _) = protocol::read_output(&output.stdout);
            // The first two lines make the board and put a player on it.
            let answers: Vec<Returned> = played.iter().skip(2).map(|one| one.returned).collect();
            let Some((failure, successes)) = answers.split_last() else { return Code::Usual };
            match (successes.iter().find(|success| *success != failure).unwrap_or(failure), failure)
            {
                (same @ (Returned::Void | Returned::Nothing | Returned::Object), _)
                    if !successes.is_empty() =>
                {
                    Code::Silent(*same)
                }
                (Returned::Number(success), Returned::Number(failure)) if success == failure => {
                    Code::Silent(Returned::Number(*success))
                }
                (Returned::Number(0), Returned::Number(..=0)) => Code::ZeroOrMore,
                (Returned::Number(success), Returned::Number(1..)) => Code::Exactly(*success),
                _ => Code::Usual,
            }
        })
    }
}
