//! The work on which `growth` times a game of Same. Groups have four pieces, so that no recursion
//! goes deep, and a course that asks for three or more removes them too.

use super::inputs::board;
use crate::games::same::Cell;
use crate::grade::experiment::{ACROSS_GAPS, Experiment, Workload};
use crate::grade::line::Line;

const GROUP: usize = 4;
const GAPS: &[usize] = &[96, 800, 6400];

pub fn experiments() -> Vec<Experiment> {
    vec![
        Experiment {
            topic: "board",
            describe: |side| format!("on a board of {side} by {side}"),
            sizes: &[40, 160, 320],
            workload: many_groups,
        },
        Experiment {
            topic: ACROSS_GAPS,
            describe: |gap| format!("beside a gap of {gap} in a row"),
            sizes: GAPS,
            workload: |gap| beside_gap(gap, true),
        },
        Experiment {
            topic: ACROSS_GAPS,
            describe: |gap| format!("beside a gap of {gap} in a column"),
            sizes: GAPS,
            workload: |gap| beside_gap(gap, false),
        },
    ]
}

fn workload(setup: Vec<Line>, touches: Vec<Line>) -> Workload {
    Workload { setup, batches: vec![("A touch", touches)], closing: vec![Line::Score, Line::Exit] }
}

/// Rows of `****+****+`, with rows of `-` between them. The touches are spread over the board.
fn many_groups(side: usize) -> Workload {
    let symbol = |row: usize, col: usize| match (row % 2, col % (GROUP + 1)) {
        (1, _) => '-',
        (_, GROUP) => '+',
        _ => '*',
    };
    let rows: Vec<Vec<char>> =
        (0..side).map(|row| (0..side).map(|col| symbol(row, col)).collect()).collect();
    let cells = (0..side)
        .step_by(2)
        .flat_map(|row| (0..side).step_by(GROUP + 1).map(move |col| (row, col)));
    let touches =
        cells.step_by((side / 80).max(1)).map(|(row, col)| Line::Touch(Cell { row, col }));
    workload(board(rows), touches.collect())
}

/// One line of pieces, of which all but the two at its ends are removed. They differ, so the first
/// can be touched again and again: each time, its neighbor has to be looked at.
fn beside_gap(gap: usize, is_row: bool) -> Workload {
    const TOUCHES: usize = 10_000;
    let between = (0..gap).map(|place| ['*', '-'][place / GROUP % 2]);
    let line: Vec<char> = ['+'].into_iter().chain(between).chain(['*']).collect();
    let rows =
        if is_row { vec![line] } else { line.into_iter().map(|symbol| vec![symbol]).collect() };
    let touch = |place: usize| {
        Line::Touch(if is_row { Cell { row: 0, col: place } } else { Cell { row: place, col: 0 } })
    };
    let mut setup = board(rows);
    setup.extend((1..=gap).step_by(GROUP).map(touch));
    workload(setup, vec![touch(0); TOUCHES])
}
