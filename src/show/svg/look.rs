//! How each thing in a scene looks, drawn around the point (0, 0). No mark rests on color alone.

use svg::Node;
use svg::node::element::{Circle, Definitions, Element, Group, Marker, Path, Rectangle, Text};

use super::style::{BLUE, GREY, INK, ORANGE, PALE};
use crate::games::same::Symbol;
use crate::games::trees::Color;
use crate::teach::scene::Mark;

pub const TILE: i32 = 36;
pub const NODE_HEIGHT: i32 = 38;

const RED: &str = "#c62828";
const SILVER: &str = "#9aa5b1";
/// Dark enough for white symbols, and distinct to most color-blind readers.
const COLORS: [&str; Symbol::COUNT] =
    [ORANGE, "#00875f", BLUE, "#b0508c", "#946c00", "#4a3fb5", "#52606d", "#a61b1b", "#0b7285"];
/// The color behind a marked piece, player or node.
const GLOW: &str = "#ffd84d";

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// The number of a row or a column.
    Label(i64),
    /// The name of a pointer or of a part.
    Word(String),
    Blank,
    Piece(Symbol, Mark),
    Square {
        width: i32,
        is_target: bool,
    },
    Player {
        id: i64,
        width: i32,
        mark: Mark,
    },
    Node {
        key: String,
        note: String,
        hidden: usize,
        color: Option<Color>,
        mark: Mark,
    },
    Edge {
        is_marked: bool,
    },
    Arrow {
        mark: Mark,
        is_null: bool,
    },
}

impl Look {
    /// What is on a higher layer covers what is on a lower one.
    pub fn layer(&self) -> usize {
        match self {
            Look::Label(_) | Look::Word(_) | Look::Blank | Look::Square { .. } => 0,
            Look::Arrow { mark: Mark::Faulty, .. } => 2,
            Look::Edge { .. } | Look::Arrow { .. } => 1,
            Look::Piece(..) | Look::Player { .. } | Look::Node { .. } => 2,
        }
    }

    /// The element has no position yet. Whoever draws it sets that, or the two ends of a line.
    pub fn element(&self) -> Element {
        match self {
            Look::Label(number) => words(&number.to_string(), 0, 17, GREY).into(),
            Look::Word(word) => words(word, 0, 15, GREY).into(),
            Look::Blank => Circle::new().set("r", 3).set("fill", PALE).into(),
            &Look::Piece(symbol, mark) => piece(symbol, mark).into(),
            &Look::Square { width, is_target } => {
                let square = tile(width, TILE + 4, 6).set("fill", PALE);
                if is_target {
                    outlined(square, INK, 2).set("stroke-dasharray", "5 3")
                } else {
                    square
                }
                .into()
            }
            &Look::Player { id, width, mark } => marked(width - 6, TILE - 2, 6, mark)
                .add(tile(width - 6, TILE - 2, 6).set("fill", BLUE))
                .add(words(&id.to_string(), 0, 17, "white").set("font-weight", "bold"))
                .into(),
            Look::Node { key, note, hidden, color, mark } => {
                node(key, note, *hidden, *color, *mark).into()
            }
            Look::Edge { is_marked: true } => stroke(ORANGE, 5.0).into(),
            Look::Edge { is_marked: false } => stroke(GREY, 2.0).into(),
            &Look::Arrow { mark, is_null } => {
                let (name, path) = match mark {
                    Mark::Focus => ("marked", stroke(INK, 3.5)),
                    Mark::Faulty => ("faulty", stroke(RED, 3.5).set("stroke-dasharray", "9 3")),
                    Mark::Gone => ("kept", stroke(RED, 1.5).set("stroke-dasharray", "4 3")),
                    _ => ("plain", stroke(SILVER, 1.5)),
                };
                let end = if is_null { "null" } else { "head" };
                path.set("marker-end", format!("url(#{name}-{end})")).into()
            }
        }
    }
}

/// The heads of arrows, and the bars that end null links.
pub fn arrow_ends() -> Definitions {
    const KINDS: [(&str, &str, usize); 4] =
        [("plain", SILVER, 9), ("kept", RED, 9), ("marked", INK, 14), ("faulty", RED, 14)];
    let mut ends = Definitions::new();
    for (name, color, size) in KINDS {
        for (end, outline) in [("head", "M0 0L10 5L0 10z"), ("null", "M5 -2h3v14h-3z")] {
            let marker = Marker::new().set("id", format!("{name}-{end}")).set("orient", "auto");
            let marker = marker.set("viewBox", "0 0 10 10").set("refX", 6).set("refY", 5);
            let marker = marker.set("markerUnits", "userSpaceOnUse").set("overflow", "visible");
            let marker = marker.set("markerWidth", size).set("markerHeight", size);
            ends.append(marker.add(Path::new().set("d", outline).set("fill", color)));
        }
    }
    ends
}

pub fn node_width(key: &str) -> i32 {
    (18 + 10 * key.len() as i32).max(NODE_HEIGHT)
}

fn piece(symbol: Symbol, mark: Mark) -> Group {
    // In most fonts a hyphen is tiny, and an asterisk sits high.
    let (glyph, size, drop) = match symbol.as_str() {
        "-" => ("\u{2212}", 24, 0),
        "*" => ("*", 34, 5),
        other => (other, 24, 0),
    };
    let (color, shape) = (COLORS[symbol.index()], tile(TILE, TILE, 8));
    let (shape, ink) = match mark {
        Mark::Gone => {
            (outlined(shape, color, 2).set("fill", "white").set("stroke-dasharray", "4 3"), color)
        }
        _ => (shape.set("fill", color), "white"),
    };
    let face = words(glyph, drop, size, ink).set("font-weight", "bold");
    marked(TILE, TILE, 8, mark).add(shape).add(face)
}

fn node(key: &str, note: &str, hidden: usize, color: Option<Color>, mark: Mark) -> Group {
    let (fill, outline, ink) = match color {
        None if mark == Mark::Gone => ("white", RED, RED),
        None => ("#e6f2fa", BLUE, INK),
        Some(Color::Red) => (RED, RED, "white"),
        Some(Color::Black) => (INK, INK, "white"),
    };
    let (width, radius) = (node_width(key), NODE_HEIGHT / 2);
    let mut group = marked(width, NODE_HEIGHT, radius, mark)
        .add(outlined(tile(width, NODE_HEIGHT, radius), outline, 2).set("fill", fill))
        .add(words(key, 0, 16, ink).set("font-weight", "bold"));
    // Below a node are only its two edges, which leave room between them.
    let mut below = radius as usize + 15;
    if !note.is_empty() {
        let (size, color) = if mark == Mark::Faulty { (17, RED) } else { (14, GREY) };
        group.append(words(note, below, size, color));
        below += 16;
    }
    if hidden > 0 {
        group.append(words(&format!("{hidden} more"), below, 12, GREY));
    }
    group
}

/// Starts a group with what shows its mark: a glow, and for the focus or a fault also a ring.
fn marked(width: i32, height: i32, radius: i32, mark: Mark) -> Group {
    let glow = tile(width + 10, height + 10, radius + 5).set("fill", GLOW);
    match mark {
        Mark::None | Mark::Gone => Group::new(),
        Mark::Seen => Group::new().add(glow),
        Mark::Focus => Group::new().add(outlined(glow, INK, 3)),
        Mark::Faulty => Group::new().add(outlined(glow, RED, 4).set("stroke-dasharray", "7 4")),
    }
}

fn outlined(shape: Rectangle, color: &str, thickness: i32) -> Rectangle {
    shape.set("stroke", color).set("stroke-width", thickness)
}

fn stroke(color: &str, thickness: f32) -> Path {
    Path::new().set("fill", "none").set("stroke", color).set("stroke-width", thickness)
}

fn tile(width: i32, height: i32, radius: i32) -> Rectangle {
    let corner = Rectangle::new().set("x", -width / 2).set("y", -height / 2);
    corner.set("width", width).set("height", height).set("rx", radius)
}

fn words(words: &str, drop: usize, size: usize, color: &str) -> Text {
    super::style::text(words, (0, drop), size, color)
}
