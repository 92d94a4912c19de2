//! What a traced program has noted of its run: which lines ran, and where its pieces' links led.
//!
//! `trace.cpp` and `boardsh_tracer.py` in `submission/harness/` write it to a file, in lines of these
//! forms with TABs between the fields:
//!
//! | line | meaning |
//! | --- | --- |
//! | `ran PLACE COUNT TICK CALLER` | A statement has run COUNT times. It was last at work at the time TICK, in a call from the place CALLER. |
//! | `touch PIECE` | This is the first piece that was touched in this part. |
//! | `start NAME PIECE NAME PIECE ...` | These are one piece's links, just before the first touch of all. |
//! | `piece NAME PIECE NAME PIECE ...` | These are its links at the end of this part. |
//! | `end` | This part is over. |
//!
//! A place is `FIRST LAST COLUMN FILE`, with the statement's first and last line. The pieces are
//! numbered from 0 in the order of their lines, and a link that leads to none of them is `-`.
//!
//! Under a harness, each command is a part. A whole program ends a part whenever it comes to the
//! place that the variable `BOARDSH_CHECKPOINT` names, and only then are its pieces read.

use std::collections::HashMap;
use std::ops::RangeInclusive;

/// Each link of a piece by its name, with the number of the piece that it leads to.
pub type Links = HashMap<String, Option<usize>>;

#[derive(Debug, Default)]
pub struct Trace {
    pub parts: Vec<Part>,
    /// The pieces as they were before the first touch.
    pub start: Vec<Links>,
}

#[derive(Clone, Debug, Default)]
pub struct Part {
    /// By place.
    pub visits: HashMap<String, Visit>,
    pub touched: Option<usize>,
    pub pieces: Vec<Links>,
}

#[derive(Clone, Debug)]
pub struct Visit {
    pub file: String,
    pub lines: RangeInclusive<usize>,
    pub count: u64,
    pub tick: u64,
    /// A place. It is empty in the outermost call.
    pub caller: String,
}

impl Trace {
    /// A part that was not ended is left out, since the program may have died while writing it.
    pub fn read(text: &str) -> Trace {
        let (mut trace, mut part) = (Trace::default(), Part::default());
        for line in text.lines() {
            match line.split('\t').collect::<Vec<&str>>()[..] {
                ["ran", place, count, tick, caller] => part.add(place, count, tick, caller),
                ["touch", piece] => part.touched = piece.parse().ok(),
                ["start", ref links @ ..] => trace.start.push(read_links(links)),
                ["piece", ref links @ ..] => part.pieces.push(read_links(links)),
                ["end"] => trace.parts.push(std::mem::take(&mut part)),
                _ => {}
            }
        }
        trace
    }
}

impl Part {
    pub fn count(&self, place: &str) -> u64 {
        self.visits.get(place).map_or(0, |visit| visit.count)
    }

    /// A statement in a header comes once for each C++ file that includes it.
    fn add(&mut self, place: &str, count: &str, tick: &str, caller: &str) {
        let Some(mut visit) = read_visit(place, count, tick, caller) else { return };
        if let Some(other) = self.visits.remove(place) {
            let count = visit.count.saturating_add(other.count);
            visit = Visit { count, ..if other.tick > visit.tick { other } else { visit } };
        }
        self.visits.insert(place.to_owned(), visit);
    }
}

fn read_visit(place: &str, count: &str, tick: &str, caller: &str) -> Option<Visit> {
    let [first, last, _, file] = place.splitn(4, ' ').collect::<Vec<&str>>()[..] else {
        return None;
    };
    Some(Visit {
        file: file.to_owned(),
        lines: first.parse().ok()?..=last.parse().ok()?,
        count: count.parse().ok()?,
        tick: tick.parse().ok()?,
        caller: caller.to_owned(),
    })
}

fn read_links(fields: &[&str]) -> Links {
    let (pairs, _) = fields.as_chunks::<2>();
    pairs.iter().map(|[name, target]| (name.to_string(), target.parse().ok())).collect()
}
