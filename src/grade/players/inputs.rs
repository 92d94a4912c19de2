//! Plain commands, in the coordinates of the course.

use super::conventions::Conventions;
use super::model;
use crate::base::random::Random;
use crate::games::players::{Board, Position, Request, Step};
use crate::games::session::Answer;
use crate::games::trees::Order;
use crate::grade::game::Origin;
use crate::grade::line::Line;
use crate::grade::recipe::Demand;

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
pub fn written_out(shorthand: &str, origin: Origin) -> Vec<Line> {
    let Edges { below, low, high, above } = Edges::of(10, origin);
    let edges = [("BELOW", below), ("ABOVE", above), ("LOW", low), ("HIGH", high)];
    let text = edges
        .iter()
        .fold(shorthand.to_owned(), |text, (name, edge)| text.replace(name, &edge.to_string()));
    Line::parse_all(&text)
}

/// An input without what the program cannot take: a listing that it lacks or that cannot be
/// read, outside that listing's own check; and negative IDs, if its IDs are unsigned.
///
/// After a command whose method `is_silent`, lines are added that show what it has done.
pub fn adapted(
    lines: Vec<Line>,
    origin: Origin,
    student: &Conventions,
    demand: Demand,
    is_silent: &dyn Fn(&str) -> bool,
) -> Vec<Line> {
    let Some(mut board) = model::start(&lines, origin) else { return lines };
    let has_unsigned_ids = student.subject.structure.has_unsigned_ids;
    let mut kept = Vec::new();
    for line in lines {
        match line {
            Line::List(order)
                if demand != Demand::FullListing && student.layout(order).is_none() => {}
            Line::Ask(Request::Insert(..0, _)) if has_unsigned_ids => {}
            Line::Ask(request) => {
                kept.push(line);
                let answer = Answer::from_board(&mut board, request);
                if is_silent(request.command_name()) {
                    kept.extend(probes(request, answer, &board, student));
                }
            }
            _ => kept.push(line),
        }
    }
    kept
}

/// Lines that change nothing, and whose answers show whether `request` did the right thing.
fn probes(request: Request, answer: Answer, board: &Board, student: &Conventions) -> Vec<Line> {
    let mut requests = Vec::new();
    let mut wants_listing = true;
    match request {
        Request::Find(_) => wants_listing = false,
        Request::Remove(id) => requests.push(Request::Find(id)),
        Request::Insert(id, _) => {
            requests.push(Request::Find(id));
            // Plain inserts are marked before listings are, so they must not depend on one.
            wants_listing = !answer.is_true();
        }
        Request::MoveTo(id, _) => {
            // A cell is taken if nobody else can be inserted there.
            if let Ok(player) = board.find(id) {
                requests.push(Request::Insert(PROBE_ID, player.position));
            }
            if let Answer::Done(Step::Moved(made)) = answer {
                requests.extend(made.captured.map(Request::Find));
            }
        }
    }
    let mut lines: Vec<Line> = requests.into_iter().map(Line::Ask).collect();
    if wants_listing && student.layout(Order::ById).is_some_and(|layout| layout.has_cells()) {
        lines.push(Line::List(Order::ById));
    }
    lines
}

/// A small, crowded board, on which refusals and captures are common.
pub fn random_game(origin: Origin, random: &mut Random) -> Vec<Line> {
    let size = random.between(3, 7);
    let edges = Edges::of(size, origin);
    let coordinate = |random: &mut Random| match random.below(20) {
        0 => edges.below,
        1 => edges.above,
        _ => random.between(edges.low, edges.high),
    };
    let mut lines = vec![Line::Board(size)];
    for _ in 0..60 {
        let id = random.between(1, size + 2);
        let cell = Position { x: coordinate(random), y: coordinate(random) };
        lines.push(match random.below(16) {
            0..5 => Line::Ask(Request::Insert(id, cell)),
            5..11 => Line::Ask(Request::MoveTo(id, cell)),
            11 => Line::Ask(Request::Remove(id)),
            12 | 13 => Line::Ask(Request::Find(id)),
            14 => Line::List(Order::ById),
            _ => Line::List(Order::ByCoordinate),
        });
    }
    lines.extend([Line::List(Order::ById), Line::List(Order::ByCoordinate)]);
    lines
}
