//! The work on which `growth` times a player board.
//!
//! Players come in order of ID and of x, which an unbalanced tree cannot bear. Only a few of them,
//! spread evenly, are worked on: so they stay in the processor's cache at every size, and a scan
//! has to go half the way on average.

use crate::games::players::{Position, Request};
use crate::grade::experiment::{Experiment, Workload};
use crate::grade::line::Line;

const WORKED_ON: usize = 50;
const PLAYER_COUNTS: &[usize] = &[100, 400, 1600, 6400, 25_600];
const BOARD_SIZES: &[usize] = &[1000, 8000, 64_000, 512_000];

/// With a harness each operation is timed by itself. Without one, only those that can be repeated are.
pub fn experiments(has_harness: bool) -> Vec<Experiment> {
    let by_size = |size: &str| format!("with M = {size}");
    let by_count = |count: &str| format!("with {count} players");
    let of_size: fn(usize) -> Workload = match has_harness {
        true => |size| in_rounds(100, size),
        false => |size| repeated(100, size),
    };
    let of_count: fn(usize) -> Workload = match has_harness {
        true => |count| in_rounds(count, 4 * count),
        false => |count| repeated(count, 4 * count),
    };
    vec![
        Experiment { describe: by_size, sizes: BOARD_SIZES, workload: of_size },
        Experiment { describe: by_count, sizes: PLAYER_COUNTS, workload: of_count },
    ]
}

/// A player in the left half of the board, and the free cell in the right half of its row.
#[derive(Clone, Copy)]
struct Spot {
    id: i64,
    home: Position,
    far: Position,
}

impl Spot {
    fn insert(self) -> Request {
        Request::Insert(self.id, self.home)
    }

    fn move_out(self) -> Request {
        Request::MoveTo(self.id, self.far)
    }

    fn move_back(self) -> Request {
        Request::MoveTo(self.id, self.home)
    }

    fn find(self) -> Request {
        Request::Find(self.id)
    }

    fn remove(self) -> Request {
        Request::Remove(self.id)
    }

    /// IDs are even, which leaves the next one free.
    fn insert_victim(self) -> Request {
        Request::Insert(self.id + 1, self.far)
    }
}

/// The lines that fill the board, and the players to work on.
fn setup(count: usize, size: usize) -> (Vec<Line>, Vec<Spot>) {
    let spacing = (size / 2 - 1) / count;
    let spot = |n: usize| {
        let home = Position { x: (n * spacing) as i64, y: (1 + n * 7919 % (size - 1)) as i64 };
        Spot { id: 2 * n as i64, home, far: Position { x: home.x + size as i64 / 2, ..home } }
    };
    let spots: Vec<Spot> = (1..=count).map(spot).collect();
    let inserts = spots.iter().map(|spot| Line::Ask(spot.insert()));
    let lines = [Line::Board(size as i64)].into_iter().chain(inserts);
    (lines.collect(), spots.into_iter().step_by(count / WORKED_ON).collect())
}

fn in_rounds(count: usize, size: usize) -> Workload {
    const ROUNDS: usize = 15;
    let (setup, spots) = setup(count, size);
    let each = |command: fn(Spot) -> Request| {
        spots.iter().copied().map(command).map(Line::Ask).collect::<Vec<Line>>()
    };
    let round = [
        ("`find`", each(Spot::find)),
        ("`moveto`", [each(Spot::move_out), each(Spot::move_back)].concat()),
        ("`remove`", each(Spot::remove)),
        ("`insert`", each(Spot::insert)),
        ("", each(Spot::insert_victim)),
        ("A capture", each(Spot::move_out)),
        ("", each(Spot::move_back)),
    ];
    Workload {
        setup,
        batches: round.iter().cycle().take(ROUNDS * round.len()).cloned().collect(),
        closing: Vec::new(),
    }
}

fn repeated(count: usize, size: usize) -> Workload {
    const CALLS: usize = 10_000;
    let (setup, spots) = setup(count, size);
    let batch = |commands: &[fn(Spot) -> Request]| {
        let calls = spots
            .iter()
            .cycle()
            .flat_map(|&spot| commands.iter().map(move |command| command(spot)));
        calls.take(CALLS).map(Line::Ask).collect()
    };
    let batches = vec![
        ("`find`", batch(&[Spot::find])),
        ("`moveto`", batch(&[Spot::move_out, Spot::move_back])),
        ("`remove` or `insert`", batch(&[Spot::remove, Spot::insert])),
    ];
    Workload { setup, batches, closing: Vec::new() }
}
