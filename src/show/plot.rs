//! The chart of `plot`, drawn in characters.

use unicode_width::UnicodeWidthStr;

use super::{Screen, Style, Text, escaped};
use crate::base::diagnostic::excerpt;
use crate::data::{Axis, Chart};
use crate::games::same::Symbol;

/// Each line has a mark of its own, so that lines can be told apart without color.
const MARKS: [&str; 12] = ["*", "o", "x", "#", "@", "%", "&", "=", "A", "B", "C", "D"];
/// One character joins the points of a line, and the other marks a point that two lines share.
const STROKE: &str = ".";
const SHARED: &str = "?";

/// The line that a cell belongs to, and what it shows.
type Canvas = Vec<Vec<Option<(usize, &'static str)>>>;

pub fn plot(chart: &Chart, screen: Screen, text: &mut Text) {
    let margin = chart.y.ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0);
    let last_label = chart.x.ticks.last().map_or(0, |(_, label)| label.width().min(20));
    let width = screen.width.clamp(30, 100).saturating_sub(margin + 3 + last_label / 2).max(10);
    // A whole number of rows between two ticks keeps them evenly spaced.
    let spaces = chart.y.ticks.len().max(2) - 1;
    let height = (screen.picture_height().min(17).saturating_sub(1) / spaces).max(1) * spaces + 1;
    let canvas = draw(chart, width, height);

    if let Some(title) = &chart.title {
        for line in title.lines().map(escaped) {
            let indent = (margin + 2 + width / 2).saturating_sub(line.width() / 2);
            text.repeat(b' ', indent).styled(Style::Strong, &line).end_line();
        }
    }
    text.styled(Style::Strong, &(escaped(&chart.y.title) + chart.y.scale_note())).end_line();
    for (row, cells) in canvas.iter().enumerate().rev() {
        let tick = chart.y.ticks.iter().find(|(value, _)| place(&chart.y, *value, height) == row);
        let (label, edge) = tick.map_or(("", '|'), |(_, label)| (label, '+'));
        text.styled(Style::Faint, &format!("{label:>margin$} {edge}"));
        for cell in cells {
            match cell {
                Some((line, mark)) => text.styled(style_of(*line), mark),
                None => text.push(" "),
            };
        }
        text.end_line();
    }
    x_axis(&chart.x, margin, width, text);
    legend(
        chart,
        canvas.iter().flatten().flatten().any(|(_, mark)| *mark == SHARED),
        screen.width,
        text,
    );
}

fn draw(chart: &Chart, width: usize, height: usize) -> Canvas {
    let mut canvas: Canvas = vec![vec![None; width]; height];
    let cell_of = |&(x, y): &(f64, f64)| (place(&chart.x, x, width), place(&chart.y, y, height));
    for (line, series) in chart.lines.iter().enumerate() {
        for pair in series.points.windows(2) {
            let (from, to) = (cell_of(&pair[0]), cell_of(&pair[1]));
            let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
            for step in 1..steps {
                let between =
                    |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
                canvas[between(from.1, to.1)][between(from.0, to.0)] = Some((line, STROKE));
            }
        }
    }
    for (line, series) in chart.lines.iter().enumerate() {
        for (col, row) in series.points.iter().map(cell_of) {
            let is_shared = canvas[row][col]
                .is_some_and(|(other, mark)| mark == SHARED || (other != line && mark != STROKE));
            canvas[row][col] = Some((line, if is_shared { SHARED } else { MARKS[line] }));
        }
    }
    canvas
}

fn x_axis(axis: &Axis, margin: usize, width: usize, text: &mut Text) {
    let is_tick = |col| axis.ticks.iter().any(|(value, _)| place(axis, *value, width) == col);
    let rule: String = (0..width).map(|col| if is_tick(col) { '+' } else { '-' }).collect();
    text.repeat(b' ', margin + 2).styled(Style::Faint, &rule).end_line();
    let mut labels = String::new();
    for (value, label) in &axis.ticks {
        let label = escaped(label);
        let start = (margin + 2 + place(axis, *value, width)).saturating_sub(label.width() / 2);
        // A label that would touch the one before is left out.
        if labels.is_empty() || start > labels.width() {
            labels += &(" ".repeat(start - labels.width()) + &label);
        }
    }
    text.styled(Style::Faint, &labels).end_line();
    let title = escaped(&axis.title) + axis.scale_note();
    text.repeat(b' ', (margin + 2 + width / 2).saturating_sub(title.width() / 2))
        .styled(Style::Strong, &title)
        .end_line();
}

fn legend(chart: &Chart, has_shared: bool, width: usize, text: &mut Text) {
    let names = chart.lines.iter().map(|series| escaped(&excerpt(&series.name)));
    let entries =
        MARKS.into_iter().zip(names).chain(has_shared.then(|| (SHARED, "several".to_owned())));
    let mut column = 0;
    for (line, (mark, name)) in entries.enumerate() {
        if column > 0 && column + 2 + name.width() > width {
            text.end_line();
            column = 0;
        }
        text.styled(style_of(line), mark).push(" ").push(&name).push("   ");
        column += name.width() + 5;
    }
    text.end_line();
    if chart.has_means {
        text.styled(
            Style::Faint,
            &format!("A point is the mean of the rows with that {}.", escaped(&chart.x.title)),
        )
        .end_line();
    }
}

fn place(axis: &Axis, value: f64, cells: usize) -> usize {
    (axis.share(value) * (cells - 1) as f64).round() as usize
}

fn style_of(line: usize) -> Style {
    Style::Piece(Symbol::nth(line % 5))
}
