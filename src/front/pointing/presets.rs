//! The menu of new games.

/// The games that a menu offers, each with its command.
pub const PRESETS: [(&str, &str); 9] = [
    ("Linked, as assigned: 6 × 10", "deal"),
    ("Linked, large: 15 × 15, four colors", "deal 15 15 --colors 4"),
    ("Linked, for big groups: 10 × 15", "deal 10 15 --colors 4 --scoring square2"),
    ("Classic, small, can be cleared: 5 × 8", "deal 5 8 --rules classic --solvable"),
    ("Classic, can be cleared: 10 × 15", "deal 10 15 --colors 4 --rules classic --solvable"),
    ("Classic, standard: 15 × 15, five colors", "deal 15 15 --colors 5 --rules classic"),
    ("Player board: 8 × 8", "board 8"),
    ("Player board: 15 × 15", "board 15"),
    ("Player board: a billion a side", "board 1000000000"),
];
