//! A Same board as SVG, with or without its links.

use svg::node::element::{Circle, Path};

use super::slide::{BLUE, GREY, INK, ORANGE, PALE, Slide, text, tile};
use crate::diagnostic::counted;
use crate::games::same::{Cell, Shape, Symbol};
use crate::render::window::Window;
use crate::session::SameSession;
use crate::teach::{self, Link};

/// More than this could not be read on a slide or a page.
const LARGEST: Shape = Shape { rows: 100, cols: 100 };
const TILE: usize = 36;
/// Dark enough for white symbols, and distinct to most color-blind readers.
const COLORS: [&str; Symbol::COUNT] =
    [ORANGE, "#00875f", BLUE, "#b0508c", "#946c00", "#4a3fb5", "#52606d", "#a61b1b", "#0b7285"];

pub fn same_board(name: &str, session: &SameSession, with_links: bool) -> String {
    let game = session.game();
    let window = Window::around(Window::focus(session), LARGEST, game.shape());
    let pitch = if with_links { 64 } else { 42 };
    let title = format!(
        "Same after {}: score {}, {} left",
        counted(session.step_count(), "step"),
        game.score(),
        game.left()
    );
    let (width, height) = (TILE + window.cols.len() * pitch, TILE + window.rows.len() * pitch);
    let mut slide = Slide::new(name, &title, width, height);
    // A link that leaves the window is drawn to the window's edge.
    let center = |cell: Cell| {
        let along = |place: usize, start: usize| {
            (TILE + pitch / 2 + place * pitch).saturating_sub(start * pitch)
        };
        (
            along(cell.col, window.cols.start).clamp(TILE, width),
            along(cell.row, window.rows.start).clamp(TILE, height),
        )
    };
    for row in window.rows.clone() {
        slide.draw(text(&row.to_string(), (TILE / 3, center(Cell { row, col: 0 }).1), 15, GREY));
    }
    for col in window.cols.clone() {
        slide.draw(text(&col.to_string(), (center(Cell { row: 0, col }).0, TILE / 3), 15, GREY));
    }
    let cells = || {
        window.rows.clone().flat_map(|row| window.cols.clone().map(move |col| Cell { row, col }))
    };
    for (x, y) in cells().filter(|&cell| game.symbol(cell).is_none()).map(center) {
        slide.draw(Circle::new().set("cx", x).set("cy", y).set("r", 5).set("fill", PALE));
    }
    if with_links {
        for link in teach::links(game, &window.rows, &window.cols) {
            slide.draw(stroke(link, center(link.from), center(link.to)));
        }
        slide.caption("Straight lines link adjacent pieces. Arcs link neighbors across gaps.");
    }
    for (cell, symbol) in cells().filter_map(|cell| Some((cell, game.symbol(cell)?))) {
        slide.draw(tile(center(cell), (TILE, TILE), 8).set("fill", COLORS[symbol.index()]));
        slide.draw(face(symbol, center(cell)));
    }
    if let Some(note) = window.cropping(game.shape()) {
        slide.caption(note + ".");
    }
    slide.finish()
}

fn face(symbol: Symbol, (x, y): (usize, usize)) -> svg::node::element::Text {
    // In most fonts a hyphen is tiny, and an asterisk sits high.
    let (glyph, size, drop) = match symbol.as_str() {
        "-" => ("\u{2212}", 24, 0),
        "*" => ("*", 34, 5),
        other => (other, 24, 0),
    };
    text(glyph, (x, y + drop), size, "white").set("font-weight", "bold")
}

fn stroke(link: Link, (x1, y1): (usize, usize), (x2, y2): (usize, usize)) -> Path {
    let path = Path::new().set("fill", "none");
    if link.gap() == 0 {
        return path
            .set("d", format!("M{x1} {y1}L{x2} {y2}"))
            .set("stroke", "#9aa5b1")
            .set("stroke-width", 2);
    }
    let bulge = (24 + 5 * link.gap()).min(48);
    let (x, y) = ((x1 + x2) / 2, (y1 + y2) / 2);
    let (x, y) = if link.is_in_row() { (x, y.saturating_sub(bulge)) } else { (x + bulge, y) };
    path.set("d", format!("M{x1} {y1}Q{x} {y} {x2} {y2}")).set("stroke", INK).set("stroke-width", 3)
}
