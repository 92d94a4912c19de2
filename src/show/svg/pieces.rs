//! The drawer of Same as SVG, for slides, replays and the page.

use svg::node::element::Path;

use super::look::TILE;
use super::panel::Point;
use super::style::INK;
use super::{Look, Panel};
use crate::games::same::{Cell, Side};
use crate::games::workbench::{Node, Pointer};
use crate::teach::scene::{Arrow, Mark, PieceScene};
use crate::teach::{Link, Window};

/// The distance from the middle of one cell to the middle of the next.
const PITCH: i32 = 44;
const PITCH_WITH_LINES: i32 = 64;
const PITCH_WITH_ARROWS: i32 = 84;
/// The two links between neighbors run side by side, this far from the middle.
const LANE: i32 = 7;
const NULL_LENGTH: i32 = 13;
/// A piece that has left its lists is moved this far down and to the right, clear of the lanes.
const ASIDE: i32 = 32;

pub fn panel(scene: &PieceScene) -> Panel {
    panel_at_pitch(scene, if scene.arrows.is_some() { PITCH_WITH_ARROWS } else { PITCH })
}

/// The panel, and a path for each of the scene's lines, to be drawn under the pieces.
pub fn panel_with_lines(scene: &PieceScene) -> (Panel, Vec<Path>) {
    let center = |cell| center(&scene.window, PITCH_WITH_LINES, cell);
    let paths = scene.lines.iter().map(|&link| line(link, center(link.from), center(link.to)));
    (panel_at_pitch(scene, PITCH_WITH_LINES), paths.collect())
}

fn panel_at_pitch(scene: &PieceScene, pitch: i32) -> Panel {
    let Window { rows, cols } = &scene.window;
    let has_links = scene.arrows.is_some();
    let aside = if has_links { ASIDE } else { 0 };
    let extent = |cells: usize| TILE + cells as i32 * pitch + aside / 2 + 4;
    let mut panel =
        Panel { width: extent(cols.len()), height: extent(rows.len()), ..Panel::default() };
    let center = |cell| center(&scene.window, pitch, cell);
    for row in rows.clone() {
        let (_, y) = center(Cell { row, col: cols.start });
        panel.put(format!("r{row}"), Look::Label(row as i64), (TILE / 3, y));
    }
    for col in cols.clone() {
        let (x, _) = center(Cell { row: rows.start, col });
        panel.put(format!("c{col}"), Look::Label(col as i64), (x, TILE / 3));
    }
    for cell in scene.window.cells() {
        panel.put(cell.to_string(), Look::Blank, center(cell));
    }
    let shifted =
        |(x, y): Point, mark| if mark == Mark::Gone { (x + aside, y + aside) } else { (x, y) };
    for piece in &scene.pieces {
        let at = shifted(center(piece.cell), piece.mark);
        panel.put(format!("p{}", piece.name), Look::Piece(piece.symbol, piece.mark), at);
    }
    for arrow in scene.arrows.iter().flatten() {
        // Only a wrong link can lead to a piece that has left.
        let target = |to| match scene.piece_at(to) {
            Some(piece) if arrow.mark == Mark::Faulty => shifted(center(to), piece.mark),
            _ => center(to),
        };
        let (from, to) = ends(arrow, shifted(center(arrow.from), arrow.mark), arrow.to.map(target));
        let look = Look::Arrow { mark: arrow.mark, is_null: arrow.to.is_none() };
        panel.stroke(Pointer::Of(Node::Cell(arrow.from), arrow.side).to_string(), look, from, to);
    }
    if scene.arrows.iter().flatten().any(|arrow| arrow.mark == Mark::Faulty) {
        panel
            .notes
            .push("An arrow is a link, and a bar is null. The thick dashed ones are wrong.".into());
    } else if has_links {
        panel
            .notes
            .push("An arrow is a link, and a bar is null. Dashed ones are kept for undo.".into());
    }
    panel.notes.extend(scene.window.cropping(scene.shape).map(|note| note + "."));
    panel
}

/// A cell outside the window counts as just beyond its edge.
fn center(window: &Window, pitch: i32, cell: Cell) -> Point {
    let along = |place: usize, lines: &std::ops::Range<usize>| {
        let middle = TILE + pitch / 2 + (place as i32 - lines.start as i32) * pitch;
        middle.clamp(TILE / 3, TILE + lines.len() as i32 * pitch + TILE / 2)
    };
    (along(cell.col, &window.cols), along(cell.row, &window.rows))
}

/// A link across a gap is an arc, so that it passes beside the blanks.
fn line(link: Link, (x1, y1): Point, (x2, y2): Point) -> Path {
    let path = Path::new().set("fill", "none");
    if link.gap() == 0 {
        let line = path.set("d", format!("M{x1} {y1}L{x2} {y2}"));
        return line.set("stroke", "#9aa5b1").set("stroke-width", 2);
    }
    let bulge = (24 + 5 * link.gap()).min(48) as i32;
    let (x, y) = ((x1 + x2) / 2, (y1 + y2) / 2);
    let (x, y) = if link.is_in_row() { (x, y - bulge) } else { (x + bulge, y) };
    path.set("d", format!("M{x1} {y1}Q{x} {y} {x2} {y2}")).set("stroke", INK).set("stroke-width", 3)
}

/// An arrow runs from the edge of one tile to the edge of the next.
fn ends(arrow: &Arrow, from: Point, to: Option<Point>) -> (Point, Point) {
    let (dx, dy) = match arrow.side {
        Side::Up => (0, -1),
        Side::Down => (0, 1),
        Side::Left => (-1, 0),
        Side::Right => (1, 0),
    };
    let lane = if arrow.to.is_some() && arrow.mark != Mark::Gone { LANE } else { 0 };
    let along = |(x, y): Point, distance: i32| {
        (x + dx * distance + dy * lane, y + dy * distance - dx * lane)
    };
    let start = along(from, TILE / 2);
    let Some((x, y)) = to else { return (start, along(from, TILE / 2 + NULL_LENGTH)) };
    if matches!(arrow.mark, Mark::Gone | Mark::Faulty) {
        // Such an arrow need not run along a row or a column, so it aims at the target's nearest corner.
        let corner = |own: i32, other: i32| own + (other - own).signum() * (TILE / 2 + 2);
        return (start, (corner(x, from.0), corner(y, from.1)));
    }
    (start, along((x, y), -TILE / 2 - 7))
}
