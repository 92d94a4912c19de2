//! Takes the expected answers from the teacher's own program.

use super::habits::Habits;
use super::listing::lists_the_same;
use super::model::{Command, Exchange, Wanted};
use super::reading::Answer;
use crate::games::players::Request;

/// Puts the answers of the teacher's own program in the place of the rules'. Its coordinates are
/// `shift` more than the student's.
pub fn follow(exchanges: &mut [Exchange], lines: &[String], reference: &Habits, shift: i64) {
    let shifted = |line: &String| match Command::of(line) {
        Some(Command::Ask(Request::Insert(id, cell) | Request::MoveTo(id, cell))) => {
            let moved = |at: i64| (at + shift).clamp(i32::MIN.into(), i32::MAX.into());
            let word = line.split(' ').next().unwrap_or("");
            format!("{word} {id} {} {}", moved(cell.x), moved(cell.y))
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
