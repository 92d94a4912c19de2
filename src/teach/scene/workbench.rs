//! The structure on a workbench, however broken, with its faults marked.

use super::{Arrow, ForestScene, Mark, Piece, PieceScene, Scene};
use crate::games::same::{Cell, Shape, Side};
use crate::games::workbench::{Edit, Node, Pieces, Pointer, Workbench};
use crate::teach::Window;

/// It shows what is near the `latest` edit, and marks that. Of Same it has at most `most` cells.
pub fn of_workbench(bench: &Workbench, latest: Option<Edit>, most: Shape) -> Scene {
    match bench {
        Workbench::Pieces(pieces) => Scene::Pieces(piece_scene(pieces, latest, most)),
        Workbench::Tree(nodes) => Scene::Forest(ForestScene::of(nodes, latest)),
    }
}

/// It shows what is near the first fault, for a structure that has no latest edit.
pub fn around_first_fault(bench: &Workbench) -> Scene {
    const MOST: Shape = Shape { rows: 8, cols: 10 };
    let pointer = bench.faults().find_map(|fault| fault.pointer());
    let unchanged = pointer.map(|pointer| Edit::Relink { pointer, from: None, to: None });
    of_workbench(bench, unchanged, MOST)
}

fn piece_scene(pieces: &Pieces, latest: Option<Edit>, most: Shape) -> PieceScene {
    let edited = latest.and_then(Edit::node).and_then(Node::cell);
    let (shape, focus) = (pieces.shape(), edited.unwrap_or(Cell { row: 0, col: 0 }));
    let window = Window::around(focus, most, shape);
    let arrows_of = |from: Cell| {
        Side::ALL.map(|side| {
            let pointer = Pointer::Of(Node::Cell(from), side);
            let mark = match latest {
                _ if pieces.is_blank(from) => Mark::Gone,
                _ if pieces.fault(from, side).is_some() => Mark::Faulty,
                Some(Edit::Relink { pointer: changed, .. }) if changed == pointer => Mark::Focus,
                _ => Mark::None,
            };
            Arrow { from, side, to: pieces.link(from, side), mark }
        })
    };
    let mut arrows: Vec<Arrow> =
        window.cells().filter(|&cell| !pieces.is_blank(cell)).flat_map(arrows_of).collect();

    // A blank is drawn for as long as it matters: when it has just been changed, or is pointed at.
    let mut blanks: Vec<Cell> = arrows.iter().filter_map(|arrow| arrow.to).chain(edited).collect();
    blanks.retain(|&cell| pieces.is_blank(cell) && window.contains(cell));
    blanks.sort_unstable();
    blanks.dedup();
    arrows.extend(blanks.iter().copied().flat_map(arrows_of));

    let piece_at = |cell: Cell| {
        let mark = if pieces.is_blank(cell) {
            blanks.binary_search(&cell).ok().map(|_| Mark::Gone)?
        } else if Side::ALL.into_iter().any(|side| pieces.fault(cell, side).is_some()) {
            Mark::Faulty
        } else if Some(cell) == edited {
            Mark::Focus
        } else {
            Mark::None
        };
        Some(Piece::new(shape, cell, pieces.first_symbol(cell), mark))
    };
    PieceScene { focus, arrows: Some(arrows), ..PieceScene::new(shape, window, piece_at) }
}
