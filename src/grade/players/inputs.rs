//! Plain commands, in the coordinates of the course.

use crate::grade::case::Origin;
use crate::grade::check::words_of;
use crate::random::Random;
use crate::syntax::catalog;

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

/// A line as a person wrote it, as a plain command.
pub fn plain_line(text: &str) -> String {
    let mut words = words_of(text);
    if let Some(name) = words.first_mut() {
        *name = catalog::find(name).map_or(*name, |spec| spec.name);
    }
    words.join(" ").replace('_', "")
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
