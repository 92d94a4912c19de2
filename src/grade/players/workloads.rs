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
const BOARD_SIZES: &[usize] = &[1000, 8000, 64_000, 1_000_000];

/// With a harness each operation is timed by itself. Without one, only those that can be repeated are.
pub fn experiments(has_harness: bool) -> Vec<Experiment> {
    let by_size = |size: &str| format!("with M = {size}");
    let by_count = |count: &str| format!("with {count} players");
    let of_size: fn(usize) -> Workload = match has_harness {
        true => |size| in_rounds(100, size),
        false => |size| repeated(100, size),
    };
    let of_count: fn(usize) -> Workload = match has_harness {
        true => |count| in_rounds(count, 8 * count),
        false => |count| repeated(count, 8 * count),
    };
    vec![
        Experiment { topic: "board", describe: by_size, sizes: BOARD_SIZES, workload: of_size },
        Experiment {
            topic: "players",
            describe: by_count,
            sizes: PLAYER_COUNTS,
            workload: of_count,
        },
    ]
}

/// A move goes a quarter of the board's side, in one of these directions and then back.
const DIRECTIONS: [(&str, Direction); 4] = [
    ("`moveto` along a row", ALONG_ROW),
    ("`moveto` along a column", (0, 1)),
    ("`moveto` along a rising diagonal", (1, 1)),
    ("`moveto` along a falling diagonal", (1, -1)),
];
const ALONG_ROW: Direction = (1, 0);
type Direction = (i64, i64);

/// A player in the left quarter of the board, with an x of its own, and away from the top and the
/// bottom. So each of its moves ends on a free cell.
#[derive(Clone, Copy)]
struct Spot {
    id: i64,
    home: Position,
    distance: i64,
}

impl Spot {
    fn insert(self) -> Request {
        Request::Insert(self.id, self.home)
    }

    fn far(self, (across, up): Direction) -> Position {
        Position { x: self.home.x + across * self.distance, y: self.home.y + up * self.distance }
    }

    fn move_out(self, direction: Direction) -> Request {
        Request::MoveTo(self.id, self.far(direction))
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
        Request::Insert(self.id + 1, self.far(ALONG_ROW))
    }
}

/// The lines that fill the board, and the players to work on.
fn setup(count: usize, size: usize) -> (Vec<Line>, Vec<Spot>) {
    let quarter = size as i64 / 4;
    let spacing = (quarter - 1) / count as i64;
    let spot = |n: i64| {
        let home = Position { x: n * spacing, y: quarter + 1 + n * 7919 % (2 * quarter - 1) };
        Spot { id: 2 * n, home, distance: quarter }
    };
    let spots: Vec<Spot> = (1..=count as i64).map(spot).collect();
    let inserts = spots.iter().map(|spot| Line::Ask(spot.insert()));
    let lines = [Line::Board(size as i64)].into_iter().chain(inserts);
    (lines.collect(), spots.into_iter().step_by(count / WORKED_ON).collect())
}

fn in_rounds(count: usize, size: usize) -> Workload {
    const ROUNDS: usize = 11;
    let (setup, spots) = setup(count, size);
    let each = |command: &dyn Fn(Spot) -> Request| {
        spots.iter().copied().map(command).map(Line::Ask).collect::<Vec<Line>>()
    };
    let mut round = vec![("`find`", each(&Spot::find))];
    for (name, direction) in DIRECTIONS {
        round.push((
            name,
            [each(&|spot| spot.move_out(direction)), each(&Spot::move_back)].concat(),
        ));
    }
    round.extend([
        ("`remove`", each(&Spot::remove)),
        ("`insert`", each(&Spot::insert)),
        ("", each(&Spot::insert_victim)),
        ("`moveto` onto another player", each(&|spot| spot.move_out(ALONG_ROW))),
        ("", each(&Spot::move_back)),
    ]);
    Workload {
        setup,
        batches: round.iter().cycle().take(ROUNDS * round.len()).cloned().collect(),
        closing: Vec::new(),
    }
}

/// Each batch takes a run of its own, so the moves in all directions share one.
fn repeated(count: usize, size: usize) -> Workload {
    const CALLS: usize = 10_000;
    let (setup, spots) = setup(count, size);
    let batch = |commands: &dyn Fn(Spot) -> Vec<Request>| {
        let calls = spots.iter().copied().cycle().flat_map(commands);
        calls.take(CALLS).map(Line::Ask).collect()
    };
    let moves = |spot: Spot| {
        let out_and_back = |&(_, direction)| [spot.move_out(direction), spot.move_back()];
        DIRECTIONS.iter().flat_map(out_and_back).collect()
    };
    let batches = vec![
        ("`find`", batch(&|spot| vec![spot.find()])),
        ("`moveto`", batch(&moves)),
        ("`remove` or `insert`", batch(&|spot| vec![spot.remove(), spot.insert()])),
    ];
    Workload { setup, batches, closing: Vec::new() }
}
