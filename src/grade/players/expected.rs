//! What a player-board program should answer, and how its output is held against that.

use super::reading::{Answer, Reply, integers, replies};
use crate::grade::case::Origin;
use crate::grade::process::Capture;
use crate::grade::verdict::{Fault, FaultKind};
use crate::interp::Interpreter;
use crate::syntax::excerpt;

const COMMANDS: [&str; 6] =
    ["insert", "remove", "find", "moveto", "printbyid", "printbycoordinate"];

#[derive(Clone, Debug)]
pub struct Expected {
    pub output: String,
    exchanges: Vec<Exchange>,
}

/// A command, and what boardsh prints for it.
#[derive(Clone, Debug)]
struct Exchange {
    line_number: usize,
    command: String,
    printed: String,
}

impl Expected {
    pub fn of(lines: &[String], origin: Origin) -> Result<Expected, String> {
        let mut interpreter = Interpreter::new();
        let mut exchanges = Vec::new();
        let mut commands = lines.iter().zip(1..).filter(|(line, _)| !line.is_empty());
        let is_plain = |command: &str, names: &[&str]| {
            let mut words = command.split(' ');
            names.contains(&words.next().unwrap_or(""))
                && words.all(|word| word.parse::<i64>().is_ok())
        };
        let option = if origin == Origin::Zero { " --origin 0" } else { "" };
        let board = commands.next().filter(|(first, _)| is_plain(first, &["board"]));
        board
            .and_then(|(board, _)| interpreter.run(&format!("{board}{option}")).ok())
            .ok_or("it must start with `board M`")?;
        for (command, line_number) in commands {
            let printed =
                is_plain(command, &COMMANDS).then(|| interpreter.run(command).ok()).flatten();
            let not_plain = || {
                format!(
                    "line {line_number}: `{}` is not one of {} with its plain numbers",
                    excerpt(command),
                    COMMANDS.join(", ")
                )
            };
            exchanges.push(Exchange {
                line_number,
                command: command.clone(),
                printed: printed.ok_or_else(not_plain)?,
            });
        }
        Ok(Expected {
            output: exchanges.iter().map(|exchange| exchange.printed.as_str()).collect(),
            exchanges,
        })
    }

    pub fn judge(&self, output: &Capture, asks_for_messages: bool) -> Option<Fault> {
        let found = replies(&output.stdout);
        for (position, exchange) in self.exchanges.iter().enumerate() {
            let about = |kind, what: &str| {
                Fault::new(
                    kind,
                    format!("Line {}, `{}`, {what}", exchange.line_number, exchange.command),
                )
            };
            let expected = exchange.printed.lines();
            let Some(reply) = found.get(position) else {
                return Some(
                    about(FaultKind::MissingAnswer, "got no answer at the start of a line.")
                        .with("expected", expected),
                );
            };
            if !exchange.accepts(&reply.answer) {
                return Some(
                    about(FaultKind::WrongAnswer, "got a different answer.")
                        .with("expected", expected)
                        .with("found", reply.lines.clone()),
                );
            }
            if asks_for_messages && let Some(lack) = exchange.missing_message(reply, &output.stderr)
            {
                return Some(
                    about(FaultKind::NoMessage, lack)
                        .with("for example", expected)
                        .with("found", reply.lines.clone()),
                );
            }
        }
        let extra = found.get(self.exchanges.len())?;
        Some(
            Fault::new(FaultKind::ExtraAnswer, "There are more answers than commands.")
                .with("found", extra.lines.clone()),
        )
    }
}

impl Exchange {
    fn accepts(&self, found: &Answer) -> bool {
        // The numbers of a move are the ID, where from, and where to.
        let is_move = self.command.starts_with("moveto") && self.printed.starts_with("true");
        let stays_put =
            is_move && matches!(integers(&self.printed)[..], [_, a, b, x, y] if (a, b) == (x, y));
        match (replies(&self.printed).pop().map(|reply| reply.answer), found) {
            (_, Answer::Truth(_)) if stays_put => true,
            (Some(Answer::Listing(count, expected)), Answer::Listing(announced, lines)) => {
                // A line such as "3 players in all" does not spoil a listing that is otherwise right.
                let whole_players: Vec<i64> = lines
                    .iter()
                    .filter(|line| line.len().is_multiple_of(3))
                    .flatten()
                    .copied()
                    .collect();
                let is_right = |numbers: &[i64]| self.lists_the_same(&expected.concat(), numbers);
                (announced.is_none() || *announced == count)
                    && (is_right(&lines.concat())
                        || (announced.is_none() && is_right(&whole_players)))
            }
            (expected, _) => expected.as_ref() == Some(found),
        }
    }

    fn lists_the_same(&self, expected: &[i64], found: &[i64]) -> bool {
        let (players, []) = found.as_chunks::<3>() else { return false };
        let mut players = players.to_vec();
        // Players with the same x may come in any order.
        if self.command == "printbycoordinate" && players.is_sorted_by_key(|&[_, x, _]| x) {
            players.sort_by_key(|&[_, x, y]| (x, y));
        }
        players.as_flattened() == expected
    }

    /// What the program should have said, on either stream, and did not.
    fn missing_message(&self, reply: &Reply, stderr: &str) -> Option<&'static str> {
        let mut said = reply.words_around.iter().copied().chain([stderr]);
        if let Some((_, loser)) = self.printed.split_once("removed player") {
            let is_named = said.any(|text| {
                integers(text).iter().any(|number| integers(loser).contains(&number.abs()))
            });
            return (!is_named).then_some("removed a player without printing its ID.");
        }
        let is_refusal = self.printed.starts_with("false")
            && (self.command.starts_with("insert") || self.command.starts_with("moveto"));
        (is_refusal && !said.any(|text| text.contains(char::is_alphabetic)))
            .then_some("was refused without a message.")
    }
}
