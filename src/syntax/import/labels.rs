//! Telling titles, labels and remarks from the cells of a board.

use super::color::Color;
use super::table::Table;

/// The line of cells along an edge that is no part of the board, if there is one.
pub fn labels(table: &Table) -> Option<&'static str> {
    let cols = table.shape().cols;
    let edges: [(&str, &dyn Fn(usize) -> bool); 3] = [
        ("first row", &|index| index < cols),
        ("first column", &|index| index % cols == 0),
        ("last column", &|index| index % cols == cols - 1),
    ];
    edges.into_iter().find_map(|(place, is_on_edge)| {
        let (mut edge, mut is_inside) = (Vec::new(), vec![false; table.colors.len()]);
        for (index, &color) in table.cells.iter().enumerate() {
            if is_on_edge(index) {
                edge.push(table.color(index));
            } else {
                is_inside[usize::from(color)] = true;
            }
        }
        let inside: Vec<&Color> = table
            .colors
            .iter()
            .zip(is_inside)
            .filter_map(|(color, is)| is.then_some(color))
            .collect();
        let are_labels = place != "last column" && count_upward(&edge, &inside);
        (!inside.is_empty() && (are_labels || are_remarks(&edge, &inside))).then_some(place)
    })
}

/// Labels count from 0, 1 or A, and have a value or a kind that the board lacks.
fn count_upward(edge: &[&Color], inside: &[&Color]) -> bool {
    let Some(labels) = edge.iter().map(|color| color.as_label()).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let counts_up = labels.len() > 1
        && labels[0].1 <= 1.0
        && labels.windows(2).all(|pair| pair[1] == (pair[0].0, pair[0].1 + 1.0));
    let is_unlike = inside.iter().all(|other| other.is_number() != edge[0].is_number());
    let foreign = edge.iter().filter(|label| !inside.contains(label)).count();
    let has_long_cells = inside.iter().all(|other| other.is_long());
    counts_up
        && (is_unlike
            || (edge.len() > 3 && foreign > 0)
            || (has_long_cells && foreign == edge.len()))
}

/// Words beside a board that has none: a title, headings or comments.
fn are_remarks(edge: &[&Color], inside: &[&Color]) -> bool {
    let words = edge.iter().filter(|color| color.is_word()).count();
    3 * words >= edge.len() && !inside.iter().any(|color| color.is_word())
}

/// What makes it likely, though not sure, that a table is not what its file means.
pub fn doubt(table: &Table) -> Option<&'static str> {
    let shape = table.shape();
    let has_long_cells = table.colors.iter().any(Color::is_long);
    if has_long_cells && shape.rows > 1 && shape.cols > 1 && table.colors.len() == shape.area() {
        return Some(
            "each word is read as one cell, and no two are alike; a comment needs a space before its `;`",
        );
    }
    // Colors are numbered as they are met, so a first row without repeats is 0, 1, 2, ...
    let (first_row, below) = table.cells.split_at(shape.cols);
    let has_no_repeats = first_row.iter().zip(0..).all(|(&color, place)| color == place);
    if !has_no_repeats || shape.rows < 3 || shape.cols < 3 {
        return None;
    }
    let foreign = first_row.iter().filter(|color| !below.contains(color)).count();
    let counts_from_zero =
        (0..shape.cols).all(|col| *table.color(col) == Color::Number(col as f64));
    (foreign >= 3 || (foreign > 0 && counts_from_zero))
        .then_some("the first line is read as a row, though it looks like a title or labels")
}
