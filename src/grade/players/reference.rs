//! Takes the expected answers from the teacher's own program.

use super::conventions::Conventions;
use super::listing::lists_the_same;
use super::model::{Exchange, Wanted};
use super::reading::Answer;
use crate::games::players::{Position, Request};
use crate::grade::line::Line;
use crate::grade::protocol::Returned;

/// Puts the answers of the teacher's own program in the place of the rules'. Its coordinates are
/// `shift` more than the student's.
pub fn follow(exchanges: &mut [Exchange], lines: &[Line], reference: &Conventions, shift: i64) {
    let moved = |at: i64| (at + shift).clamp(i32::MIN.into(), i32::MAX.into());
    let moved = |cell: Position| Position { x: moved(cell.x), y: moved(cell.y) };
    let shifted = |line: &Line| match *line {
        Line::Ask(Request::Insert(id, cell)) => Line::Ask(Request::Insert(id, moved(cell))),
        Line::Ask(Request::MoveTo(id, cell)) => Line::Ask(Request::MoveTo(id, moved(cell))),
        _ => line.clone(),
    };
    let output = reference.run(&lines.iter().map(shifted).collect::<Vec<Line>>());
    let replies = reference.replies(&output).all;
    // Once it has answered otherwise, the rules no longer know what is on the board.
    let mut has_departed = false;
    for (index, exchange) in exchanges.iter_mut().enumerate() {
        let wanted = replies.get(index).and_then(|reply| match exchange.line {
            Line::List(order) => {
                let players = reference
                    .layout(order)
                    .filter(|layout| layout.has_cells())?
                    .read(&reply.numbers())?;
                Some(Wanted::Listing(
                    players.into_iter().map(|[id, x, y]| [id, x - shift, y - shift]).collect(),
                ))
            }
            _ if reply.answer == Answer::Returned(Returned::Missing) => None,
            _ => reference.truth(exchange.line.word(), &reply.answer).map(Wanted::Truth),
        });
        let is_as_usual = |wanted: &Wanted| match (wanted, &exchange.wanted, &exchange.line) {
            (Wanted::Listing(found), Wanted::Listing(usual), &Line::List(order)) => {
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
