//! The named checks of the player board.
//!
//! An input is its lines, with commas between. LOW and HIGH are the first and last coordinate;
//! BELOW and ABOVE are just off the board. Before those come -1 and 11, which are off a board of 10
//! however it is counted, so that a report shows a fault there if it can.

use crate::grade::recipe::{Demand, Recipe, Syllabus};

pub const SYLLABUS: Syllabus = Syllabus {
    recipes: &[
        &INSERT_AND_FIND,
        &REMOVE,
        &POSITIVE_ID,
        &DUPLICATE_ID,
        &TAKEN_CELL,
        &LOW_COORDINATE,
        &HIGH_COORDINATE,
        &PLAYER_LIMIT,
        &STRAIGHT_MOVE,
        &DIAGONAL_MOVE,
        &KNIGHT_MOVE,
        &MOVE_TO_EDGE,
        &OWN_CELL,
        &UNKNOWN_ID,
        &FREED_CELL,
        &CAPTURE,
        &JUMP,
        &EMPTY_BOARD,
        &ORDER_BY_ID,
        &ORDER_BY_COORDINATE,
        &HUGE_BOARD,
        &MESSAGES,
        &LARGE_NUMBERS,
    ],
    basic: &[
        &INSERT_AND_FIND,
        &ORDER_BY_ID,
        &ORDER_BY_COORDINATE,
        &REMOVE,
        &TAKEN_CELL,
        &DUPLICATE_ID,
        &STRAIGHT_MOVE,
        &DIAGONAL_MOVE,
        &FREED_CELL,
        &KNIGHT_MOVE,
        &PLAYER_LIMIT,
    ],
    general: &[&LARGE_NUMBERS, &HUGE_BOARD, &MESSAGES],
    foundations: &[(&INSERT_AND_FIND, "board 10, insert 1 3 2, insert 2 5 7, find 1")],
};

pub const INSERT_AND_FIND: Recipe = Recipe {
    name: "insert-and-find",
    rule: "An inserted player can be found, and no other.",
    inputs: &[
        "board 10, find 1, insert 1 3 2, insert 2 3 5, insert 3 6 2, find 1, find 2, find 3, find 4",
        "board 10, insert 1 5 5, insert 2 5 2, insert 3 2 5, find 1, find 2, find 3",
        "board 10, insert 1 LOW LOW, insert 2 HIGH HIGH, insert 3 LOW HIGH",
        "board 10, insert 9 3 2, insert 5 4 6, find 4, find 7, find 5, find 9",
    ],
    demand: Demand::Answers,
};

pub const REMOVE: Recipe = Recipe {
    name: "remove",
    rule: "`remove` takes a player off the board, and answers false if there is none.",
    inputs: &[
        "board 10, insert 1 3 2, insert 2 4 4, remove 3, remove 1, find 1, remove 1, find 2, insert 1 5 5",
    ],
    demand: Demand::Answers,
};

pub const POSITIVE_ID: Recipe = Recipe {
    name: "positive-id",
    rule: "An ID of 0 or less is refused.",
    inputs: &["board 10, insert 0 2 2", "board 10, insert -1 2 2"],
    demand: Demand::Answers,
};

pub const DUPLICATE_ID: Recipe = Recipe {
    name: "duplicate-id",
    rule: "An ID that is on the board cannot be inserted again.",
    inputs: &["board 10, insert 1 2 2, insert 1 5 6, printbyid, insert 2 5 6"],
    demand: Demand::Answers,
};

pub const TAKEN_CELL: Recipe = Recipe {
    name: "taken-cell",
    rule: "A player cannot be inserted on another's cell.",
    inputs: &["board 10, insert 1 2 3, insert 2 2 3, find 2, find 1, insert 2 3 2"],
    demand: Demand::Answers,
};

pub const LOW_COORDINATE: Recipe = Recipe {
    name: "low-coordinate",
    rule: "A coordinate below the first is off the board.",
    inputs: &[
        "board 10, insert 1 -1 2, insert 2 2 -1, insert 3 BELOW 2, insert 4 2 BELOW, insert 5 -2 -2",
        "board 10, insert 1 2 2, moveto 1 -1 2, moveto 1 2 -1, moveto 1 BELOW 2, moveto 1 2 BELOW, printbyid",
    ],
    demand: Demand::Answers,
};

pub const HIGH_COORDINATE: Recipe = Recipe {
    name: "high-coordinate",
    rule: "A coordinate past the last is off the board.",
    inputs: &[
        "board 10, insert 1 11 2, insert 2 2 11, insert 3 ABOVE 2, insert 4 2 ABOVE, insert 5 50 50",
        "board 10, insert 1 2 2, moveto 1 11 2, moveto 1 2 11, moveto 1 ABOVE 2, moveto 1 2 ABOVE, printbyid",
    ],
    demand: Demand::Answers,
};

pub const PLAYER_LIMIT: Recipe = Recipe {
    name: "player-limit",
    rule: "An M by M board holds M players, and no more.",
    inputs: &[
        "board 3, insert 1 1 1, insert 2 1 2, insert 3 2 1, insert 4 2 2, remove 1, insert 5 2 2",
    ],
    demand: Demand::Answers,
};

pub const STRAIGHT_MOVE: Recipe = Recipe {
    name: "straight-move",
    rule: "A player can move along its row or its column.",
    inputs: &[
        "board 10, insert 1 4 4, moveto 1 8 4, moveto 1 8 7, moveto 1 2 7, moveto 1 2 3, printbyid",
        "board 10, insert 1 4 4, moveto 1 4 7, printbyid",
    ],
    demand: Demand::Answers,
};

pub const DIAGONAL_MOVE: Recipe = Recipe {
    name: "diagonal-move",
    rule: "A player can move along both diagonals, in both directions.",
    inputs: &[
        "board 10, insert 1 4 5, moveto 1 6 7, moveto 1 8 5, moveto 1 6 3, moveto 1 3 6, printbyid",
        "board 10, insert 1 4 5, moveto 1 6 3, printbyid",
    ],
    demand: Demand::Answers,
};

pub const KNIGHT_MOVE: Recipe = Recipe {
    name: "knight-move",
    rule: "A move that is not along a row, column or diagonal is refused.",
    inputs: &[
        "board 10, insert 1 4 4, moveto 1 5 6, moveto 1 6 3, moveto 1 7 6, moveto 1 6 7, printbyid",
        "board 10, insert 1 4 4, insert 2 5 6, moveto 1 5 6, find 2",
    ],
    demand: Demand::Answers,
};

pub const MOVE_TO_EDGE: Recipe = Recipe {
    name: "move-to-edge",
    rule: "A player can move to the first and the last row and column.",
    inputs: &["board 10, insert 1 4 4, moveto 1 HIGH 4, moveto 1 HIGH HIGH, moveto 1 LOW LOW"],
    demand: Demand::Answers,
};

pub const OWN_CELL: Recipe = Recipe {
    name: "own-cell",
    rule: "A move to the player's own cell may answer either way, but the player stays.",
    inputs: &[
        "board 10, insert 1 4 4, moveto 1 4 4, find 1, printbyid, printbycoordinate, insert 2 4 4",
    ],
    demand: Demand::Answers,
};

pub const UNKNOWN_ID: Recipe = Recipe {
    name: "unknown-id",
    rule: "Moving an ID that is not on the board is refused, and creates nobody.",
    inputs: &[
        "board 10, insert 1 2 3, moveto 9 4 4, find 9, printbyid",
        "board 10, insert 1 2 2, moveto 9 2 2, find 1",
    ],
    demand: Demand::Answers,
};

pub const FREED_CELL: Recipe = Recipe {
    name: "freed-cell",
    rule: "A cell is free again once its player is removed or has moved.",
    inputs: &[
        "board 10, insert 1 2 2, remove 1, insert 2 2 2",
        "board 10, insert 1 2 2, moveto 1 5 2, insert 2 2 2, insert 3 5 2",
    ],
    demand: Demand::Answers,
};

pub const CAPTURE: Recipe = Recipe {
    name: "capture",
    rule: "Moving onto another player removes that player.",
    inputs: &[
        "board 10, insert 1 2 2, insert 2 5 2, moveto 1 5 2, find 2, find 1, printbyid, printbycoordinate, insert 2 7 7",
        "board 3, insert 1 1 1, insert 2 1 2, insert 3 2 1, moveto 1 1 2, insert 4 2 2",
    ],
    demand: Demand::Answers,
};

pub const JUMP: Recipe = Recipe {
    name: "jump",
    rule: "Players along the way neither stop a move nor are removed by it.",
    inputs: &[
        "board 10, insert 1 2 2, insert 2 4 2, insert 3 6 4, moveto 1 6 2, moveto 1 6 6, printbyid",
    ],
    demand: Demand::Answers,
};

pub const EMPTY_BOARD: Recipe = Recipe {
    name: "empty-board",
    rule: "An empty board can be printed.",
    inputs: &[
        "board 10, printbyid, printbycoordinate",
        "board 10, insert 1 2 2, remove 1, printbyid, printbycoordinate",
    ],
    demand: Demand::Answers,
};

pub const ORDER_BY_ID: Recipe = Recipe {
    name: "order-by-id",
    rule: "`printbyid` lists every player, in increasing order of ID.",
    inputs: &["board 10, insert 9 2 5, insert 10 6 3, insert 2 8 4, insert 100 4 7, printbyid"],
    demand: Demand::FullListing,
};

pub const ORDER_BY_COORDINATE: Recipe = Recipe {
    name: "order-by-coordinate",
    rule: "`printbycoordinate` lists every player, in increasing order of x.",
    inputs: &[
        "board 20, insert 1 10 2, insert 2 9 5, insert 3 2 8, insert 4 9 3, insert 5 4 2, printbycoordinate",
    ],
    demand: Demand::FullListing,
};

pub const HUGE_BOARD: Recipe = Recipe {
    name: "huge-board",
    rule: "A board of 1,000,000 a side works, since only the players are stored.",
    inputs: &[
        "board 1000000, insert 1 2 2, insert 2 999998 5, moveto 1 999998 999998, moveto 2 4 999999, insert 3 65538 2, printbyid, printbycoordinate",
        // In 32 bits, both distances have a square of 0.
        "board 1000000, insert 1 1 1, moveto 1 65537 131073",
    ],
    demand: Demand::Answers,
};

pub const MESSAGES: Recipe = Recipe {
    name: "messages",
    rule: "A refused `insert` or `moveto` prints a message, and a capture prints the removed player's ID.",
    inputs: &[
        "board 10, insert 1 50 2",
        "board 10, insert 1 2 2, insert 1 3 3",
        "board 10, insert 1 2 2, insert 2 2 2",
        "board 3, insert 1 1 1, insert 2 1 2, insert 3 2 1, insert 4 2 2",
        "board 10, moveto 1 2 2",
        "board 10, insert 1 2 2, moveto 1 50 2",
        "board 10, insert 1 2 2, moveto 1 3 4",
        "board 10, insert 77 5 2, insert 1 2 2, moveto 1 5 2",
    ],
    demand: Demand::Messages,
};

pub const LARGE_NUMBERS: Recipe = Recipe {
    name: "large-numbers",
    rule: "IDs and coordinates above 127 work like any others, up to the ends of an `int`.",
    inputs: &[
        "board 1000, insert 128 2 3, insert 1000 5 7, find 128, insert 128 6 6, moveto 128 2 3, find 128, moveto 1000 5 9, remove 1000, find 1000, printbyid",
        "board 1000, insert 1 200 300, insert 2 200 300, moveto 1 200 700, moveto 1 900 700, moveto 1 600 400, insert 3 600 400, insert 4 200 300, printbycoordinate",
        "board 1000, insert 500 2 2, insert 600 5 2, moveto 500 5 2, find 600, find 500, printbyid",
        "board 1000, insert 70000 2 2, insert 80000 5 2, moveto 70000 5 2, find 80000, printbyid",
        "board 1000, insert 2147483647 2 3, insert 2147483646 4 6, insert 1 5 7, insert 65537 7 8, find 2147483647, find 2147483645, printbyid, remove 2147483646, find 2147483647",
        "board 1000, insert 1 2 2, insert 2 2147483647 3, insert 3 3 -2147483648, insert -2147483648 4 5, moveto 1 2147483647 2147483647, moveto 1 -2147483648 2, moveto 1 2 65538, printbyid",
    ],
    demand: Demand::Answers,
};
