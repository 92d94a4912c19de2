//! The named checks of Same.
//!
//! An input is its lines, with commas between. Rows with `/` between stand for a `size` and its
//! board. Most ask only for the score, so that a fault in `display` does not fail them all.

use crate::grade::recipe::{Demand, Recipe, Syllabus};

pub const SYLLABUS: Syllabus = Syllabus {
    recipes: &[
        &GROUP,
        &LONE_PIECE,
        &BLANK,
        &DIAGONAL,
        &GAP_IN_ROW,
        &GAP_IN_COLUMN,
        &RING,
        &EDGES,
        &ONE_ROW,
        &ONE_COLUMN,
        &WIDE_BOARD,
        &NOTHING_FALLS,
        &SCORE_ADDS_UP,
        &COMMENTS,
        &EXIT,
        &LETTER_CASE,
        &ROW_COUNT,
        &SYMBOL_COUNT,
    ],
    basic: &[
        &WIDE_BOARD,
        &GROUP,
        &LONE_PIECE,
        &SCORE_ADDS_UP,
        &NOTHING_FALLS,
        &DIAGONAL,
        &BLANK,
        &GAP_IN_ROW,
        &GAP_IN_COLUMN,
        &RING,
        &EDGES,
        &ONE_COLUMN,
    ],
    general: &[],
    // The two ways to see a game, and the simplest touches.
    foundations: &[
        (&NOTHING_FALLS, "*-/-+, display"),
        (&GROUP, "*+*/+*+/*--, display, touch 2 2, display"),
        (&GROUP, "***/+-+/-+-, display, touch 0 0, display"),
        (&SCORE_ADDS_UP, "**+/+--/++-, score, touch 0 0, score"),
    ],
};

pub const GROUP: Recipe = Recipe {
    name: "group",
    rule: "A touch removes a piece's whole group, for a point a piece.",
    inputs: &["++-/-+*/*++, display, touch 0 0, score", "***/---/+++, display, touch 0 1, score"],
    demand: Demand::Answers,
};

pub const LONE_PIECE: Recipe = Recipe {
    name: "lone-piece",
    rule: "Touching a piece that has no equal neighbor does nothing.",
    inputs: &["---/-+-/---, display, touch 1 1, score, display"],
    demand: Demand::Answers,
};

pub const BLANK: Recipe = Recipe {
    name: "blank",
    rule: "Touching a blank does nothing.",
    inputs: &["***/---/+++, touch 0 0, touch 0 1, touch 0 0, score"],
    demand: Demand::Answers,
};

pub const DIAGONAL: Recipe = Recipe {
    name: "diagonal",
    rule: "Diagonal pieces are not neighbors.",
    inputs: &["++-/--+/*--, touch 0 0, score", "--+/--+/*+-, touch 0 2, score"],
    demand: Demand::Answers,
};

pub const GAP_IN_ROW: Recipe = Recipe {
    name: "gap-in-row",
    rule: "The pieces to the left and right of a gap are neighbors.",
    inputs: &[
        "+**+/-+-*/*-*-/-*-*, touch 0 1, touch 0 0, score",
        "+**+/-+-*/*-*-/-*-*, touch 0 2, touch 0 3, score",
    ],
    demand: Demand::Answers,
};

pub const GAP_IN_COLUMN: Recipe = Recipe {
    name: "gap-in-column",
    rule: "The pieces above and below a gap are neighbors.",
    inputs: &[
        "+-*-/*+-+/*-*-/+*-*, touch 1 0, touch 0 0, score",
        "+-*-/*+-+/*-*-/+*-*, touch 2 0, touch 3 0, score",
    ],
    demand: Demand::Answers,
};

pub const RING: Recipe = Recipe {
    name: "ring",
    rule: "A piece that can be reached in two ways is counted once.",
    inputs: &["**/**, touch 0 0, score", "***/*-*/***, touch 1 0, score"],
    demand: Demand::Answers,
};

pub const EDGES: Recipe = Recipe {
    name: "edges",
    rule: "A piece on an edge or in a corner has no neighbor beyond it.",
    inputs: &[
        "+-+/-*-/+-+, touch 0 0, touch 2 2, score",
        "--+/+**/-*-, touch 0 2, touch 1 0, score",
        "++-/-*-/**+, touch 0 2, score",
        "+-*/-*-/*++, touch 2 2, score",
    ],
    demand: Demand::Answers,
};

pub const ONE_ROW: Recipe = Recipe {
    name: "one-row",
    rule: "A board may have a single row.",
    inputs: &["-**+, display, touch 0 2, score", "*, touch 0 0, score, display"],
    demand: Demand::Answers,
};

pub const ONE_COLUMN: Recipe = Recipe {
    name: "one-column",
    rule: "A board may have a single column.",
    inputs: &["-/*/*/+, display, touch 2 0, score"],
    demand: Demand::Answers,
};

pub const WIDE_BOARD: Recipe = Recipe {
    name: "wide-board",
    rule: "`size` and `touch` give the row first, and then the column.",
    inputs: &["+-*-+/-*-*+, display, touch 1 4, score", "+-/-*/*-/++, display, touch 3 1, score"],
    demand: Demand::Answers,
};

pub const NOTHING_FALLS: Recipe = Recipe {
    name: "nothing-falls",
    rule: "Removed pieces leave blanks, and the others stay where they are.",
    inputs: &[
        "+-+/-+-/***, display, touch 2 0, display",
        "*+-/*-+/*+-, display, touch 0 0, display",
        "+-*/-+*/+-*, display, touch 0 2, display",
        "***/-+-/+-+, display, touch 0 0, display",
    ],
    demand: Demand::Answers,
};

pub const SCORE_ADDS_UP: Recipe = Recipe {
    name: "score-adds-up",
    rule: "The score starts at 0, and each touch adds to it.",
    inputs: &["**+/+--/++-, score, touch 0 0, score, touch 2 2, score, score"],
    demand: Demand::Answers,
};

pub const COMMENTS: Recipe = Recipe {
    name: "comments",
    rule: "A line that starts with `;` is ignored, wherever it stands.",
    inputs: &[
        "; size 9 9, ;, size 2 2, ; the board, * *, ; between + its - rows, + -, ;touch 0 0, score, ; exit, touch 0 0, ; score, ;, score",
    ],
    demand: Demand::Answers,
};

pub const EXIT: Recipe = Recipe {
    name: "exit",
    rule: "`exit` ends the program, and nothing after it runs.",
    inputs: &["**/+-, score, exit, touch 0 0, score"],
    demand: Demand::Answers,
};

pub const LETTER_CASE: Recipe = Recipe {
    name: "letter-case",
    rule: "Commands are case-sensitive: one in other letters gets a message, and is not carried out.",
    inputs: &["**/+-, Touch 0 0, score", "**/+-, DISPLAY", "**/+-, Score"],
    demand: Demand::Answers,
};

pub const ROW_COUNT: Recipe = Recipe {
    name: "row-count",
    rule: "A board with too few or too many rows gets a message.",
    inputs: &["size 3 2, * *, + -, display", "size 2 2, * *, + -, - +, display"],
    demand: Demand::Answers,
};

pub const SYMBOL_COUNT: Recipe = Recipe {
    name: "symbol-count",
    rule: "A row with too few or too many symbols gets a message.",
    inputs: &[
        "size 2 2, *, + -, display",
        "size 2 2, * * *, + -, display",
        "size 2 2, * *, + - *, display",
        "size 2 2, *, + - *, display",
    ],
    demand: Demand::Answers,
};
