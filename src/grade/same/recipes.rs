//! The named checks of Same.
//!
//! An input is its lines, with commas between. Rows with `/` between stand for a `size` and its
//! board. Most ask only for the score, so that a fault in `display` does not fail them all.

use crate::grade::examiner::Recipe;

/// The two ways to see a game, and the simplest touches. No other fault can show in these.
pub const FOUNDATIONS: &[(&str, &str)] = &[
    ("nothing-falls", "*-/-+, display"),
    ("group", "*+*/+*+/*--, display, touch 2 2, display"),
    ("group", "***/+-+/-+-, display, touch 0 0, display"),
    ("score-adds-up", "**+/+--/++-, score, touch 0 0, score"),
];

/// The checks on which later ones rely. Each one's inputs need only those before it.
pub const BASICS: &[&str] = &[
    "wide-board",
    "group",
    "lone-piece",
    "score-adds-up",
    "nothing-falls",
    "diagonal",
    "blank",
    "gap-in-row",
    "gap-in-column",
    "ring",
    "edges",
    "one-column",
];

pub const RECIPES: &[Recipe] = &[
    (
        "group",
        "A touch removes a piece's whole group, for a point a piece.",
        &["++-/-+*/*++, display, touch 0 0, score", "***/---/+++, display, touch 0 1, score"],
    ),
    (
        "lone-piece",
        "Touching a piece that has no equal neighbor does nothing.",
        &["---/-+-/---, display, touch 1 1, score, display"],
    ),
    (
        "blank",
        "Touching a blank does nothing.",
        &["***/---/+++, touch 0 0, touch 0 1, touch 0 0, score"],
    ),
    (
        "diagonal",
        "Diagonal pieces are not neighbors.",
        &["++-/--+/*--, touch 0 0, score", "--+/--+/*+-, touch 0 2, score"],
    ),
    (
        "gap-in-row",
        "The pieces to the left and right of a gap are neighbors.",
        &[
            "+**+/-+-*/*-*-/-*-*, touch 0 1, touch 0 0, score",
            "+**+/-+-*/*-*-/-*-*, touch 0 2, touch 0 3, score",
        ],
    ),
    (
        "gap-in-column",
        "The pieces above and below a gap are neighbors.",
        &[
            "+-*-/*+-+/*-*-/+*-*, touch 1 0, touch 0 0, score",
            "+-*-/*+-+/*-*-/+*-*, touch 2 0, touch 3 0, score",
        ],
    ),
    (
        "ring",
        "A piece that can be reached in two ways is counted once.",
        &["**/**, touch 0 0, score", "***/*-*/***, touch 1 0, score"],
    ),
    (
        "edges",
        "A piece on an edge or in a corner has no neighbor beyond it.",
        &[
            "+-+/-*-/+-+, touch 0 0, touch 2 2, score",
            "--+/+**/-*-, touch 0 2, touch 1 0, score",
            "++-/-*-/**+, touch 0 2, score",
            "+-*/-*-/*++, touch 2 2, score",
        ],
    ),
    (
        "one-row",
        "A board may have a single row.",
        &["-**+, display, touch 0 2, score", "*, touch 0 0, score, display"],
    ),
    ("one-column", "A board may have a single column.", &["-/*/*/+, display, touch 2 0, score"]),
    (
        "wide-board",
        "`size` and `touch` give the row first, and then the column.",
        &["+-*-+/-*-*+, display, touch 1 4, score", "+-/-*/*-/++, display, touch 3 1, score"],
    ),
    (
        "nothing-falls",
        "Removed pieces leave blanks, and the others stay where they are.",
        &[
            "+-+/-+-/***, display, touch 2 0, display",
            "*+-/*-+/*+-, display, touch 0 0, display",
            "+-*/-+*/+-*, display, touch 0 2, display",
            "***/-+-/+-+, display, touch 0 0, display",
        ],
    ),
    (
        "score-adds-up",
        "The score starts at 0, and each touch adds to it.",
        &["**+/+--/++-, score, touch 0 0, score, touch 2 2, score, score"],
    ),
    (
        "comments",
        "A line that starts with `;` is ignored, wherever it stands.",
        &[
            "; size 9 9, ;, size 2 2, ; the board, * *, ; between + its - rows, + -, ;touch 0 0, score, ; exit, touch 0 0, ; score, ;, score",
        ],
    ),
    (
        "exit",
        "`exit` ends the program, and nothing after it runs.",
        &["**/+-, score, exit, touch 0 0, score"],
    ),
    (
        "letter-case",
        "Commands are case-sensitive: one in other letters gets a message, and is not carried out.",
        &["**/+-, Touch 0 0, score", "**/+-, DISPLAY", "**/+-, Score"],
    ),
    (
        "row-count",
        "A board with too few or too many rows gets a message.",
        &["size 3 2, * *, + -, display", "size 2 2, * *, + -, - +, display"],
    ),
    (
        "symbol-count",
        "A row with too few or too many symbols gets a message.",
        &[
            "size 2 2, *, + -, display",
            "size 2 2, * * *, + -, display",
            "size 2 2, * *, + - *, display",
            "size 2 2, *, + - *, display",
        ],
    ),
];
