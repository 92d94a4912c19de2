//! The scales and the title of a plot.

use crate::support::{Folder, assert_mentions, evaluate, project_file, script};

const CUBES: &str = "let rows = map([1, 10, 100, 1000], |n| {n: $n, cube: pow($n, 3)})\n";

/// The column of each point of the first line, from the highest point down.
fn columns_of_points(plot: &str) -> Vec<usize> {
    let rows = plot.lines().filter(|line| !line.starts_with('*'));
    rows.filter_map(|line| line.find('*')).collect()
}

#[test]
fn a_logarithmic_axis_gives_each_power_the_same_room() {
    let plot = evaluate(&format!("{CUBES}plot $rows n cube --log xy --title 'Cubes of n'"));
    assert_eq!(plot.lines().next().map(str::trim), Some("Cubes of n"));
    assert_mentions(&plot, &["cube (log scale)", "n (log scale)", "1e8 +", " 1000\n"]);
    let columns = columns_of_points(&plot);
    let gaps: Vec<usize> = columns.windows(2).map(|pair| pair[0] - pair[1]).collect();
    assert!(gaps.len() == 3 && gaps.iter().all(|gap| gap.abs_diff(gaps[0]) <= 1), "{plot}");

    let only_y = evaluate(&format!("{CUBES}plot $rows n cube --log y"));
    assert_eq!(only_y.matches("(log scale)").count(), 1);
}

#[test]
fn a_picture_has_the_scale_and_the_title_as_text() {
    let folder = Folder::new();
    folder.script(&format!("{CUBES}plot $rows n cube --log x --title '<b>' --to p.svg")).prints("");
    let picture = folder.read("p.svg");
    assert_mentions(&picture, &["n (log scale)", "&lt;b&gt;"]);
    assert!(!picture.contains("cube by n") && !picture.contains("<b>"));
}

#[test]
fn a_logarithmic_axis_takes_any_number_above_zero_and_no_other() {
    let extremes = evaluate("plot [{x: 5e-324, y: 1}, {x: 9e299, y: 1}] x y --log xy");
    assert_mentions(&extremes, &["1e-308", "2 +"]);
    script("plot [{x: 0, y: 1}] x y --log x").fails(&["numbers above 0", ":1:21"]);
    script("plot [{x: 'a', y: 1}] x y --log x").fails(&["these are names"]);
    script("plot [{x: 1, y: 1}] x y --log z").fails(&["one of x, y, xy"]);
}

#[test]
fn the_example_plots_the_cost_of_each_operation() {
    let example = project_file("scripts/examples/operation-costs.board");
    let plot = Folder::new().run(&[example.to_str().unwrap()]).success();
    let legend = "* insert   o find   x moveto   # remove";
    assert_mentions(&plot, &["The cost of one operation", "microseconds", "n (log scale)", legend]);
}
