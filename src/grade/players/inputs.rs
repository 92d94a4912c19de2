//! Plain commands, in the coordinates of the course.

use super::habits::Habits;
use super::model::{self, Command};
use crate::games::players::{Request, Step};
use crate::grade::Origin;
use crate::random::Random;
use crate::session::Answer;
use crate::trees::Order;

/// An ID that no input uses, and that is still a small number.
const PROBE_ID: i64 = 120;

/// The coordinates that surely are on a board, and the nearest that surely are not.
struct Edges {
    below: i64,
    low: i64,
    high: i64,
    above: i64,
}

impl Edges {
    fn of(size: i64, origin: Origin) -> Edges {
        match origin {
            Origin::Zero => Edges { below: -1, low: 0, high: size - 1, above: size },
            Origin::One => Edges { below: 0, low: 1, high: size, above: size + 1 },
            Origin::Either => Edges { below: -1, low: 1, high: size - 1, above: size + 1 },
        }
    }
}

/// A recipe's input in full. Those that name an edge are on a board of 10.
pub fn written_out(shorthand: &str, origin: Origin) -> Vec<String> {
    let Edges { below, low, high, above } = Edges::of(10, origin);
    let edges = [("BELOW", below), ("ABOVE", above), ("LOW", low), ("HIGH", high)];
    let text = edges
        .iter()
        .fold(shorthand.to_owned(), |text, (name, edge)| text.replace(name, &edge.to_string()));
    text.split(", ").map(str::to_owned).collect()
}

/// An input without what the submission cannot take: a listing that it lacks or that cannot be
/// read, outside that listing's own check; and negative IDs, if its IDs are unsigned.
///
/// After a move that gives no answer, lines are added that show where everybody is.
pub fn adapted(
    lines: Vec<String>,
    origin: Origin,
    student: &Habits,
    check: &str,
    has_silent_move: bool,
) -> Vec<String> {
    let Some(mut board) = lines.first().and_then(|first| model::start(first, origin)) else {
        return lines;
    };
    let has_unsigned_ids =
        student.subject.shape.as_ref().is_some_and(|shape| shape.has_unsigned_ids);
    let mut kept = vec![lines[0].clone()];
    for line in &lines[1..] {
        match Command::of(line) {
            Some(Command::List(order))
                if student.layout(order).is_none() && !check.starts_with("order-by") => {}
            Some(Command::Ask(Request::Insert(..0, _))) if has_unsigned_ids => {}
            Some(Command::Ask(request)) => {
                kept.push(line.clone());
                let answer = Answer::from_board(&mut board, request);
                if let (Request::MoveTo(id, _), true) = (request, has_silent_move) {
                    // A cell is taken if nobody else can be inserted there, which changes nothing.
                    let cell = board.find(id).map(|player| player.position);
                    kept.extend(
                        cell.map(|cell| format!("insert {PROBE_ID} {} {}", cell.x, cell.y)),
                    );
                    if let Answer::Done(Step::Moved(made)) = answer {
                        kept.extend(made.captured.map(|loser| format!("find {loser}")));
                    }
                    let shows_cells =
                        student.layout(Order::ById).is_some_and(|layout| layout.has_cells());
                    kept.extend(shows_cells.then(|| "printbyid".to_owned()));
                }
            }
            _ => kept.push(line.clone()),
        }
    }
    kept
}

/// A small, crowded board, on which refusals and captures are common.
pub fn random_game(origin: Origin, random: &mut Random) -> Vec<String> {
    let size = random.between(3, 7);
    let edges = Edges::of(size, origin);
    let coordinate = |random: &mut Random| match random.below(20) {
        0 => edges.below,
        1 => edges.above,
        _ => random.between(edges.low, edges.high),
    };
    let mut lines = vec![format!("board {size}")];
    for _ in 0..60 {
        let (id, x, y) = (random.between(1, size + 2), coordinate(random), coordinate(random));
        lines.push(match random.below(16) {
            0..5 => format!("insert {id} {x} {y}"),
            5..11 => format!("moveto {id} {x} {y}"),
            11 => format!("remove {id}"),
            12 | 13 => format!("find {id}"),
            14 => "printbyid".to_owned(),
            _ => "printbycoordinate".to_owned(),
        });
    }
    lines.extend(["printbyid", "printbycoordinate"].map(str::to_owned));
    lines
}
