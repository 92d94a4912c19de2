//! Holds a player board's replies against what is wanted.

use super::MESSAGES;
use super::habits::Habits;
use super::model::{Command, Exchange, Wanted};
use super::reading::{Answer, Reply, integers};
use crate::games::players::Request;
use crate::grade::process::Capture;
use crate::grade::verdict::{Fault, FaultKind, last_lines};
use crate::teach::Order;

pub struct Judge<'a> {
    pub student: &'a Habits<'a>,
    pub check: &'a str,
}

impl Judge<'_> {
    pub fn first_fault(&self, exchanges: &[Exchange], output: &Capture) -> Option<Fault> {
        let replies = self.student.replies(output);
        let unread = || last_lines(replies.unread.clone());
        if !replies.has_started {
            let stopped = Fault::new(FaultKind::MissingAnswer, "The board could not be made.");
            let fault = Fault::of_ending(&output.ending).unwrap_or(stopped).at(0, "board");
            return Some(fault.with("found", unread()).with_last_words(output));
        }
        for (index, exchange) in exchanges.iter().enumerate() {
            let about = |what: &str| format!("Line {}, `{}`, {what}", index + 2, exchange.line);
            let wanted = if let Wanted::Truth(truth) = exchange.wanted {
                format!(" {truth}")
            } else {
                String::new()
            };
            let at = |fault: Fault| fault.at(index + 1, format!("{}{wanted}", exchange.word()));
            let expected = exchange.printed.lines();
            let Some(reply) = replies.all.get(index) else {
                let place =
                    if self.student.is_submission() { "" } else { " at the start of a line" };
                let mut fault = Fault::of_ending(&output.ending)
                    .unwrap_or(Fault::new(FaultKind::MissingAnswer, ""));
                fault.summary =
                    format!("{} {}", about(&format!("got no answer{place}.")), fault.summary)
                        .trim_end()
                        .to_owned();
                return Some(
                    fault
                        .at(index + 1, exchange.word())
                        .with("expected", expected)
                        .with("found", unread())
                        .with_last_words(output),
                );
            };
            if let Some(complaint) = self.complaint(&exchanges[..=index], reply) {
                let fault = Fault::new(FaultKind::WrongAnswer, about(complaint));
                return Some(at(fault).with("expected", expected).with("found", reply.shown()));
            }
            if let Some(lack) = self.missing_message(exchange, reply, &output.stderr) {
                let fault = Fault::new(FaultKind::NoMessage, about(lack));
                return Some(at(fault).with("for example", expected).with("found", reply.shown()));
            }
        }
        if let Some(extra) = replies.all.get(exchanges.len()) {
            return Some(
                Fault::new(FaultKind::ExtraAnswer, "There are more answers than commands.")
                    .with("found", extra.shown()),
            );
        }
        Some(Fault::of_ending(&output.ending)?.with("found", unread()).with_last_words(output))
    }

    /// What is wrong with the reply to the last of `so_far`.
    fn complaint(&self, so_far: &[Exchange], reply: &Reply) -> Option<&'static str> {
        let exchange = so_far.last()?;
        let is_right = match (&exchange.wanted, exchange.command) {
            _ if reply.answer == Answer::Missing => return Some("has no method to call."),
            (Wanted::Listing(players), Command::List(order)) => {
                return self.complaint_of_listing(players, order, so_far, reply);
            }
            (_, Command::Ask(_)) if matches!(reply.answer, Answer::Listing(..)) => false,
            (Wanted::Truth(truth), _) => self
                .student
                .truth(exchange.word(), &reply.answer)
                .is_none_or(|found| found == *truth),
            _ => true,
        };
        (!is_right).then_some("got a different answer.")
    }

    fn complaint_of_listing(
        &self,
        players: &[[i64; 3]],
        order: Order,
        so_far: &[Exchange],
        reply: &Reply,
    ) -> Option<&'static str> {
        const DIFFERENT: Option<&str> = Some("got a different answer.");
        let is_right = |found: &[[i64; 3]]| lists_the_same(players, found, order);
        let in_threes =
            |numbers: Vec<i64>| matches!(numbers.as_chunks::<3>(), (found, []) if is_right(found));
        let Some((announced, lines)) = reply.as_listing() else { return DIFFERENT };
        if let Some(count) = announced {
            return if count == players.len() && in_threes(lines.concat()) {
                None
            } else {
                DIFFERENT
            };
        }
        // A line such as "3 players in all" does not spoil a listing that is otherwise right.
        let whole_players =
            lines.iter().filter(|line| line.len().is_multiple_of(3)).flatten().copied().collect();
        let layout = self
            .student
            .layout(order)
            .filter(|layout| layout.has_cells() || self.student.is_submission());
        let has_ids_only = layout.is_some_and(|layout| !layout.has_cells());
        if !has_ids_only && (in_threes(lines.concat()) || in_threes(whole_players)) {
            return None;
        }
        let Some(found) = layout.map(|layout| layout.read(&reply.numbers())) else {
            return DIFFERENT;
        };
        // For no players a program may print a message of its own, with numbers of its own.
        let was_inserted = |[id, ..]: &[i64; 3]| {
            so_far.iter().any(|earlier| matches!(earlier.command, Command::Ask(Request::Insert(known, _)) if known == *id))
        };
        let fits = match found {
            _ if players.is_empty() => !found.iter().flatten().any(was_inserted),
            Some(_) if has_ids_only && self.check.starts_with("order-by") => {
                return Some("lists the IDs without their positions.");
            }
            Some(mut found) if has_ids_only => {
                for player in &mut found {
                    *player = players
                        .iter()
                        .copied()
                        .find(|known| known[0] == player[0])
                        .unwrap_or(*player);
                }
                is_right(&found)
            }
            Some(found) if is_right(&found) => true,
            _ => {
                let regrouped =
                    layout.and_then(|layout| layout.read_grouped(reply.numbers(), players));
                regrouped.is_some_and(|found| is_right(&found)) || runs_together(players, reply)
            }
        };
        if fits { None } else { DIFFERENT }
    }

    /// What the program should have said, on either stream, and did not.
    fn missing_message(
        &self,
        exchange: &Exchange,
        reply: &Reply,
        stderr: &str,
    ) -> Option<&'static str> {
        if self.check != MESSAGES {
            return None;
        }
        let mut said = reply.words_around.iter().copied().chain([stderr]);
        if let Some(loser) = exchange.captured {
            let is_named =
                said.any(|text| integers(text).iter().any(|number| number.abs() == loser));
            return (!is_named).then_some("removed a player without printing its ID.");
        }
        let is_refusal = exchange.wanted == Wanted::Truth(false)
            && matches!(exchange.word(), "insert" | "moveto");
        (is_refusal && !said.any(|text| self.student.is_message(text)))
            .then_some("was refused without a message.")
    }
}

fn lists_the_same(expected: &[[i64; 3]], found: &[[i64; 3]], order: Order) -> bool {
    let sorted = |players: &[[i64; 3]]| {
        let mut players = players.to_vec();
        // Players with the same x may come in any order.
        if order == Order::ByCoordinate && players.is_sorted_by_key(|&[_, x, _]| x) {
            players.sort_by_key(|&[_, x, y]| (x, y));
        }
        players
    };
    sorted(expected) == sorted(found)
}

/// In a table, numbers that are wider than their columns have no space between them.
fn runs_together(players: &[[i64; 3]], reply: &Reply) -> bool {
    let digits: String = reply.numbers().iter().map(|number| number.abs().to_string()).collect();
    let is_there = |[id, x, y]: &[i64; 3]| {
        digits.contains(&format!("{id}{x}{y}")) || digits.contains(&format!("{x}{y}{id}"))
    };
    let largest = players.iter().flatten().max().copied().unwrap_or(0);
    largest > 999
        && reply.numbers().iter().any(|&number| number > largest)
        && players.iter().all(is_there)
}

/// Puts the answers of the teacher's own program in the place of the rules'. Its coordinates are
/// `shift` more than the student's.
pub fn follow_reference(
    exchanges: &mut [Exchange],
    lines: &[String],
    reference: &Habits,
    shift: i64,
) {
    let shifted = |line: &String| match Command::of(line) {
        Some(Command::Ask(Request::Insert(id, cell) | Request::MoveTo(id, cell))) => {
            let moved = |at: i64| (at + shift).clamp(i32::MIN.into(), i32::MAX.into());
            format!("{} {id} {} {}", &line[.."insert".len()], moved(cell.x), moved(cell.y))
        }
        _ => line.clone(),
    };
    let output = reference.run(&lines.iter().map(shifted).collect::<Vec<String>>());
    let replies = reference.replies(&output).all;
    // Once it has answered otherwise, the rules no longer know what is on the board.
    let mut has_departed = false;
    for (index, exchange) in exchanges.iter_mut().enumerate() {
        let wanted = replies.get(index).and_then(|reply| match exchange.command {
            Command::Ask(_) if reply.answer == Answer::Missing => None,
            Command::Ask(_) => reference.truth(exchange.word(), &reply.answer).map(Wanted::Truth),
            Command::List(order) => {
                let players = reference
                    .layout(order)
                    .filter(|layout| layout.has_cells())?
                    .read(&reply.numbers())?;
                Some(Wanted::Listing(
                    players.into_iter().map(|[id, x, y]| [id, x - shift, y - shift]).collect(),
                ))
            }
        });
        let is_as_usual = |wanted: &Wanted| match (wanted, &exchange.wanted, exchange.command) {
            (Wanted::Listing(found), Wanted::Listing(usual), Command::List(order)) => {
                lists_the_same(usual, found, order)
            }
            (_, Wanted::Anything, _) => !has_departed,
            _ => *wanted == exchange.wanted,
        };
        match wanted {
            Some(wanted) if is_as_usual(&wanted) => {}
            Some(wanted) => {
                has_departed = true;
                exchange.printed = match &wanted {
                    Wanted::Listing(players) => {
                        players.iter().map(|[id, x, y]| format!("{id} ({x},{y})\n")).collect()
                    }
                    other => format!("{}\n", *other == Wanted::Truth(true)),
                };
                (exchange.wanted, exchange.captured) = (wanted, None);
            }
            // A move that says nothing may have departed unnoticed.
            None if has_departed || !reference.answers("moveto") || index >= replies.len() => {
                exchange.waive()
            }
            None => {}
        }
    }
}
