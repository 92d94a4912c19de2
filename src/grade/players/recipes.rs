//! The named checks of the player board.
//!
//! An input is its lines, with commas between. LOW and HIGH are the first and last coordinate;
//! BELOW and ABOVE are just off the board.

use crate::grade::examiner::Recipe;

pub const MESSAGES: &str = "messages";

/// The checks on which later ones rely. Each one's inputs need only those before it.
pub const BASICS: &[&str] = &[
    "insert-and-find",
    "order-by-id",
    "order-by-coordinate",
    "remove",
    "taken-cell",
    "duplicate-id",
    "straight-move",
    "diagonal-move",
    "freed-cell",
    "knight-move",
    "player-limit",
];

pub const LARGE_NUMBERS: Recipe = (
    "large-numbers",
    "IDs and coordinates above 127 work like any others, up to the ends of an `int`.",
    &[
        "board 1000, insert 128 2 3, insert 1000 5 7, find 128, insert 128 6 6, moveto 128 2 3, find 128, moveto 1000 5 9, remove 1000, find 1000, printbyid",
        "board 1000, insert 1 200 300, insert 2 200 300, moveto 1 200 700, moveto 1 900 700, moveto 1 600 400, insert 3 600 400, insert 4 200 300, printbycoordinate",
        "board 1000, insert 500 2 2, insert 600 5 2, moveto 500 5 2, find 600, find 500, printbyid",
        "board 1000, insert 70000 2 2, insert 80000 5 2, moveto 70000 5 2, find 80000, printbyid",
        "board 1000, insert 2147483647 2 3, insert 2147483646 4 6, insert 1 5 7, insert 65537 7 8, find 2147483647, find 2147483645, printbyid, remove 2147483646, find 2147483647",
        "board 1000, insert 1 2 2, insert 2 2147483647 3, insert 3 3 -2147483648, insert -2147483648 4 5, moveto 1 2147483647 2147483647, moveto 1 -2147483648 2, moveto 1 2 65538, printbyid",
    ],
);

pub const RECIPES: &[Recipe] = &[
    (
        "insert-and-find",
        "An inserted player can be found, and no other.",
        &[
            "board 10, find 1, insert 1 3 2, insert 2 3 5, insert 3 6 2, find 1, find 2, find 3, find 4",
            "board 10, insert 1 LOW LOW, insert 2 HIGH HIGH, insert 3 LOW HIGH",
            "board 10, insert 9 3 2, insert 5 4 6, find 4, find 7, find 5, find 9",
        ],
    ),
    (
        "remove",
        "`remove` takes a player off the board, and answers false if there is none.",
        &[
            "board 10, insert 1 3 2, insert 2 4 4, remove 3, remove 1, find 1, remove 1, find 2, insert 1 5 5",
        ],
    ),
    (
        "positive-id",
        "An ID of 0 or less is refused.",
        &["board 10, insert 0 2 2", "board 10, insert -1 2 2"],
    ),
    (
        "duplicate-id",
        "An ID that is on the board cannot be inserted again.",
        &["board 10, insert 1 2 2, insert 1 5 6, printbyid, insert 2 5 6"],
    ),
    (
        "taken-cell",
        "A player cannot be inserted on another's cell.",
        &["board 10, insert 1 2 3, insert 2 2 3, find 2, find 1, insert 2 3 2"],
    ),
    (
        "low-coordinate",
        "A coordinate below the first is off the board.",
        &[
            "board 10, insert 1 BELOW 2, insert 2 2 BELOW, insert 3 -2 -2",
            "board 10, insert 1 2 2, moveto 1 BELOW 2, moveto 1 2 BELOW, printbyid",
        ],
    ),
    (
        "high-coordinate",
        "A coordinate past the last is off the board.",
        &[
            "board 10, insert 1 ABOVE 2, insert 2 2 ABOVE, insert 3 50 50",
            "board 10, insert 1 2 2, moveto 1 ABOVE 2, moveto 1 2 ABOVE, printbyid",
        ],
    ),
    (
        "player-limit",
        "An M by M board holds M players, and no more.",
        &[
            "board 3, insert 1 1 1, insert 2 1 2, insert 3 2 1, insert 4 2 2, remove 1, insert 5 2 2",
        ],
    ),
    (
        "straight-move",
        "A player can move along its row or its column.",
        &[
            "board 10, insert 1 4 4, moveto 1 8 4, moveto 1 8 7, moveto 1 2 7, moveto 1 2 3, printbyid",
            "board 10, insert 1 4 4, moveto 1 4 7, printbyid",
        ],
    ),
    (
        "diagonal-move",
        "A player can move along both diagonals, in both directions.",
        &[
            "board 10, insert 1 4 5, moveto 1 6 7, moveto 1 8 5, moveto 1 6 3, moveto 1 3 6, printbyid",
            "board 10, insert 1 4 5, moveto 1 6 3, printbyid",
        ],
    ),
    (
        "knight-move",
        "A move that is not along a row, column or diagonal is refused.",
        &[
            "board 10, insert 1 4 4, moveto 1 5 6, moveto 1 6 3, moveto 1 7 6, moveto 1 6 7, printbyid",
            "board 10, insert 1 4 4, insert 2 5 6, moveto 1 5 6, find 2",
        ],
    ),
    (
        "move-to-edge",
        "A player can move to the first and the last row and column.",
        &["board 10, insert 1 4 4, moveto 1 HIGH 4, moveto 1 HIGH HIGH, moveto 1 LOW LOW"],
    ),
    (
        "own-cell",
        "A move to the player's own cell may answer either way, but the player stays.",
        &[
            "board 10, insert 1 4 4, moveto 1 4 4, find 1, printbyid, printbycoordinate, insert 2 4 4",
        ],
    ),
    (
        "unknown-id",
        "Moving an ID that is not on the board is refused, and creates nobody.",
        &[
            "board 10, insert 1 2 3, moveto 9 4 4, find 9, printbyid",
            "board 10, insert 1 2 2, moveto 9 2 2, find 1",
        ],
    ),
    (
        "freed-cell",
        "A cell is free again once its player is removed or has moved.",
        &[
            "board 10, insert 1 2 2, remove 1, insert 2 2 2",
            "board 10, insert 1 2 2, moveto 1 5 2, insert 2 2 2, insert 3 5 2",
        ],
    ),
    (
        "capture",
        "Moving onto another player removes that player.",
        &[
            "board 10, insert 1 2 2, insert 2 5 2, moveto 1 5 2, find 2, find 1, printbyid, printbycoordinate, insert 2 7 7",
            "board 3, insert 1 1 1, insert 2 1 2, insert 3 2 1, moveto 1 1 2, insert 4 2 2",
        ],
    ),
    (
        "jump",
        "Players along the way neither stop a move nor are removed by it.",
        &[
            "board 10, insert 1 2 2, insert 2 4 2, insert 3 6 4, moveto 1 6 2, moveto 1 6 6, printbyid",
        ],
    ),
    (
        "empty-board",
        "An empty board can be printed.",
        &[
            "board 10, printbyid, printbycoordinate",
            "board 10, insert 1 2 2, remove 1, printbyid, printbycoordinate",
        ],
    ),
    (
        "order-by-id",
        "`printbyid` lists every player, in increasing order of ID.",
        &["board 10, insert 9 2 5, insert 10 6 3, insert 2 8 4, insert 100 4 7, printbyid"],
    ),
    (
        "order-by-coordinate",
        "`printbycoordinate` lists every player, in increasing order of x.",
        &[
            "board 20, insert 1 10 2, insert 2 9 5, insert 3 2 8, insert 4 9 3, insert 5 4 2, printbycoordinate",
        ],
    ),
    (
        "huge-board",
        "A board of 1,000,000 a side works, since only the players are stored.",
        &[
            "board 1000000, insert 1 2 2, insert 2 999998 5, moveto 1 999998 999998, moveto 2 4 999999, insert 3 65538 2, printbyid, printbycoordinate",
            // In 32 bits, both distances have a square of 0.
            "board 1000000, insert 1 1 1, moveto 1 65537 131073",
        ],
    ),
    (
        MESSAGES,
        "A refused `insert` or `moveto` prints a message, and a capture prints the removed player's ID.",
        &[
            "board 10, insert 1 50 2",
            "board 10, insert 1 2 2, insert 1 3 3",
            "board 10, insert 1 2 2, insert 2 2 2",
            "board 3, insert 1 1 1, insert 2 1 2, insert 3 2 1, insert 4 2 2",
            "board 10, moveto 1 2 2",
            "board 10, insert 1 2 2, moveto 1 50 2",
            "board 10, insert 1 2 2, moveto 1 3 4",
            "board 10, insert 77 5 2, insert 1 2 2, moveto 1 5 2",
        ],
    ),
];
