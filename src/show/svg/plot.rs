//! A chart as the SVG file that `plot --to` writes.

use svg::node::element::{Circle, Line, Polyline};

use super::slide::{Slide, Wording};
use super::style::{BLUE, GREY, INK, ORANGE, PALE, text};
use crate::base::diagnostic::excerpt;
use crate::data::Chart;
use crate::show::escaped;

/// A plot starts with the same line as an export. They are told apart by this element, with which
/// every plot draws its axis, and which no export has.
pub const PLOT_MARK: &str = "<line ";

const WIDTH: usize = 640;
const HEIGHT: usize = 360;
/// Room for the labels below the plot, and for half a label above it.
const BELOW: usize = 56;
const ABOVE: usize = 10;
/// Okabe and Ito's colors, which the color-blind can tell apart. The dashes differ too.
const COLORS: [&str; 6] = [BLUE, ORANGE, "#009e73", "#cc79a7", "#e69f00", INK];
const DASHES: [&str; 5] = ["none", "9 4", "2 4", "12 4 2 4", "5 8"];
/// With more points than this, their dots would hide the line.
const MOST_DOTS: usize = 40;

pub fn plot(chart: &Chart) -> String {
    let names: Vec<String> =
        chart.lines.iter().map(|series| escaped(&excerpt(&series.name))).collect();
    let left = 44 + 8 * chart.y.ticks.iter().map(|(_, label)| label.len()).max().unwrap_or(0);
    let legend_width = 76 + 8 * names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let [x_title, y_title] = [&chart.x, &chart.y].map(|axis| escaped(&excerpt(&axis.title)));
    let title = match &chart.title {
        Some(title) => title.lines().map(escaped).collect::<Vec<_>>().join("\n"),
        None => format!("{y_title} by {x_title}"),
    };
    let mut slide = Slide::new("main", &title, left + WIDTH + legend_width, ABOVE + HEIGHT + BELOW);
    let x_of = |value| left + (chart.x.share(value) * WIDTH as f64).round() as usize;
    let y_of = |value| ABOVE + HEIGHT - (chart.y.share(value) * HEIGHT as f64).round() as usize;

    for (value, label) in &chart.y.ticks {
        slide.draw(segment((left, y_of(*value)), (left + WIDTH, y_of(*value))).set("stroke", PALE));
        slide.draw(text(label, (left - 8, y_of(*value)), 14, GREY).set("text-anchor", "end"));
    }
    let (floor, mut free_from) = (ABOVE + HEIGHT, 0);
    for (value, label) in &chart.x.ticks {
        slide.draw(segment((x_of(*value), floor), (x_of(*value), floor + 6)).set("stroke", GREY));
        // A label that would touch the one before is left out.
        let half = 4 * label.chars().count() + 4;
        if x_of(*value) >= free_from + half || free_from == 0 {
            slide.draw(text(&escaped(label), (x_of(*value), floor + 20), 14, GREY));
            free_from = x_of(*value) + half;
        }
    }
    slide.draw(segment((left, floor), (left + WIDTH, floor)).set("stroke", GREY));
    let x_label = format!("{x_title}{}", chart.x.scale_note());
    let y_label = format!("{y_title}{}", chart.y.scale_note());
    slide.draw(text(&x_label, (left + WIDTH / 2, floor + 46), 16, INK));
    let middle = ABOVE + HEIGHT / 2;
    slide.draw(
        text(&y_label, (12, middle), 16, INK).set("transform", format!("rotate(-90 12 {middle})")),
    );

    for (number, (series, name)) in chart.lines.iter().zip(&names).enumerate() {
        let (color, dashes) = (COLORS[number % COLORS.len()], DASHES[number % DASHES.len()]);
        let stroke = |points: &[(usize, usize)]| {
            let points: Vec<String> = points.iter().map(|(x, y)| format!("{x},{y}")).collect();
            let line = Polyline::new().set("points", points.join(" ")).set("fill", "none");
            line.set("stroke", color)
                .set("stroke-width", 2.5)
                .set("stroke-dasharray", dashes)
                .set("stroke-linejoin", "round")
        };
        let mut points: Vec<(usize, usize)> =
            series.points.iter().map(|&(x, y)| (x_of(x), y_of(y))).collect();
        points.dedup();
        slide.draw(stroke(&points));
        for &(x, y) in points.iter().filter(|_| points.len() <= MOST_DOTS) {
            slide.draw(Circle::new().set("cx", x).set("cy", y).set("r", 4).set("fill", color));
        }
        let (x, y) = (left + WIDTH + 24, ABOVE + 8 + 26 * number);
        slide.draw(stroke(&[(x, y), (x + 36, y)]));
        slide.draw(text(name, (x + 44, y), 14, INK).set("text-anchor", "start"));
    }
    if chart.has_means {
        slide.caption(format!("A point is the mean of the rows with that {x_title}."));
    }
    slide.finish(&Wording::default())
}

fn segment(from: (usize, usize), to: (usize, usize)) -> Line {
    Line::new().set("x1", from.0).set("y1", from.1).set("x2", to.0).set("y2", to.1)
}
