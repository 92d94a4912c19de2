//! The options that commands take.

use super::{Kind, OptionSpec, Param};

const fn flag(name: &'static str, about: &'static str) -> OptionSpec {
    OptionSpec { name, value: None, about }
}

const fn with_value(name: &'static str, value: Param, about: &'static str) -> OptionSpec {
    OptionSpec { name, value: Some(value), about }
}

const NUMBER: Param = Param("N", Kind::Integer);

pub const COLORS: OptionSpec =
    with_value("colors", NUMBER, "use the first N of + - * # @ % & = ~ (2 to 9; default 3)");
pub const RULES: OptionSpec = with_value(
    "rules",
    Param("linked|classic", Kind::OneOf(&["linked", "classic"])),
    "linked: neighbors reach across gaps; classic: pieces fall",
);
pub const SCORING: OptionSpec = with_value(
    "scoring",
    Param("NAME", Kind::OneOf(&["count", "standard", "square1", "square2"])),
    "count, standard, square1 or square2 (see `help scoring`)",
);
pub const SEED: OptionSpec = with_value("seed", NUMBER, "the same seed deals the same board");
pub const ORIGIN: OptionSpec =
    with_value("origin", Param("0|1", Kind::Integer), "the lowest coordinate (default 1)");
pub const TO: OptionSpec =
    with_value("to", Param("STEPS", Kind::Integer), "undo until this many steps remain");
pub const ALL_SESSIONS: OptionSpec = flag("all", "save every session");
pub const FORCE: OptionSpec =
    flag("force", "replace any file, and make its folder if that is missing");
pub const STEP: OptionSpec = flag("step", "wait for Enter before each statement, as for a lecture");
pub const UNCUT: OptionSpec = flag("all", "do not cut it short to fit the screen");
pub const HINT: OptionSpec = flag("hint", "give the next hint; in a lesson, so does `hint`");
pub const ANSWER: OptionSpec = flag("answer", "give the answer, or play it from the goal's start");
pub const STOP: OptionSpec = flag("stop", "leave the lesson");
pub const RECORD: OptionSpec = flag("record", "print the lessons that were finished, to hand in");
const LIST_OF: Param = Param("LIST", Kind::Any);
pub const CHOICES: OptionSpec = with_value("choices", LIST_OF, "accept only these as answers");
pub const HINTS: OptionSpec = with_value("hints", LIST_OF, "hints to give, one at a time");
pub const REPLIES: OptionSpec =
    with_value("replies", LIST_OF, "pairs [MISTAKE, REPLY]: what to say to a wrong answer");
pub const ANY_ORDER: OptionSpec = flag("any-order", "the answer's items may come in any order");
pub const ONCE: OptionSpec = flag("once", "go on after a wrong answer too");
pub const KIND: OptionSpec = with_value(
    "kind",
    Param("avl|bst|redblack", Kind::OneOf(&["avl", "bst", "redblack"])),
    "AVL (the default), a plain tree, or red-black like std::map",
);
pub const HERE: OptionSpec =
    flag("here", "put the workbench in this session, in place of its game");
pub const PROGRAM: OptionSpec =
    flag("program", "under `boardsh debug same`, take the links of your own program");
pub const OF_STEP: OptionSpec =
    with_value("step", NUMBER, "take step N of `history`, and not the last; the first is 1");
pub const FRAMES: OptionSpec = flag("frames", "draw each frame; at the prompt, step through them");
pub const FRAME: OptionSpec =
    with_value("frame", NUMBER, "draw frame N of the last step; the first is 1");
pub const TITLE: OptionSpec =
    with_value("title", Param("TEXT", Kind::Any), "write this in place of the title and captions");
pub const BARE: OptionSpec = flag("bare", "leave out the title and captions");
pub const VIEW: OptionSpec = with_value(
    "view",
    Param("board|links|id|xy", Kind::OneOf(&["board", "links", "id", "xy"])),
    "what to draw (default board)",
);
pub const SOLVABLE: OptionSpec = flag("solvable", "deal a board that can be cleared");
pub const TIME: OptionSpec = with_value(
    "time",
    Param("2s", Kind::Duration),
    "how long to search, in ms, s, m or h (default 2s)",
);
pub const TIME_EACH: OptionSpec = with_value(
    "time",
    Param("1s", Kind::Duration),
    "how long to search each position (default: about 0.2s, and the answer repeats)",
);
pub const AGAIN: OptionSpec = flag("again", "start from the last game's size and settings");
pub const WIDTH: OptionSpec =
    with_value("width", NUMBER, "keep N positions at each stage, untimed; the answer repeats");
pub const THREADS: OptionSpec =
    with_value("threads", NUMBER, "how many threads to use (default: one for each core)");
pub const APPLY: OptionSpec = flag("apply", "play the moves, as steps");
pub const LIST: OptionSpec = flag("list", "only list the visits that can be resumed");
pub const HEADER: OptionSpec =
    with_value("header", NUMBER, "the header is in row N, as a spreadsheet numbers the rows");
pub const SEPARATOR: OptionSpec = with_value(
    "separator",
    Param("CHAR", Kind::Any),
    r#"the character between cells, such as ";" or "\t""#,
);
pub const ENCODING: OptionSpec = with_value(
    "encoding",
    Param("NAME", Kind::Any),
    "the file's encoding, such as windows-1250 or macintosh",
);
pub const SKIP: OptionSpec = with_value("skip", NUMBER, "leave out the file's first N lines");
pub const PLAIN: OptionSpec = flag("plain", "every cell is a piece: there is no size or label");
pub const BY: OptionSpec =
    with_value("by", Param("FIELD", Kind::Any), "draw a line for each value of this field");
pub const LOG: OptionSpec = with_value(
    "log",
    Param("x|y|xy", Kind::OneOf(&["x", "y", "xy"])),
    "give these axes a logarithmic scale",
);
pub const PLOT_TITLE: OptionSpec =
    with_value("title", Param("TEXT", Kind::Any), "write this above the plot");
pub const TO_FILE: OptionSpec = with_value(
    "to",
    Param("FILE.svg", Kind::Path),
    "write a picture for a slide, in place of the text",
);
