//! The lines of a plot, as data. The terminal and SVG both draw this.

use std::collections::HashMap;

use super::Table;
use crate::base::diagnostic::{Cause, Diagnostic, excerpt};
use crate::base::memory;
use crate::language::syntax::command::PlotArgs;
use crate::language::value::{Arg, Arguments, Map, Value, access};

/// More could not be told apart.
const MOST_LINES: usize = 12;
const MOST_CATEGORIES: usize = 40;

pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    pub lines: Vec<Series>,
    /// Whether some point is the mean of several rows.
    pub has_means: bool,
}

pub struct Series {
    pub name: String,
    /// From left to right.
    pub points: Vec<(f64, f64)>,
}

pub struct Axis {
    pub title: String,
    low: f64,
    high: f64,
    pub ticks: Vec<(f64, String)>,
}

impl Chart {
    pub fn of(fields: &PlotArgs, args: Arguments) -> Result<Chart, Diagnostic> {
        let table = args.read(fields.rows, Table::of)?;
        let Some(first_row) = table.rows().next() else {
            return Err(args.error(fields.rows, "there are no rows to plot"));
        };
        memory::claim(64 * fields.ys.len() * table.rows().count())?;
        let is_named = matches!(cell(first_row, fields.x, args)?, Value::Text(_));
        let (mut categories, mut names) = (Numbering::default(), Numbering::default());
        let mut lines: Vec<Series> = Vec::new();
        for row in table.rows() {
            let x = match is_named {
                true => categories.number(cell(row, fields.x, args)?.to_string()) as f64,
                false => number(row, fields.x, args)?,
            };
            for &field in &fields.ys {
                let name = line_name(row, field, fields, args)?;
                let line = names.number(name.clone());
                if line == lines.len() {
                    lines.push(Series { name, points: Vec::new() });
                }
                lines[line].points.push((x, number(row, field, args)?));
            }
            if lines.len() > MOST_LINES || categories.0.len() > MOST_CATEGORIES {
                let message = format!(
                    "a plot is limited to {MOST_LINES} lines, and to {MOST_CATEGORIES} names along X"
                );
                return Err(Cause::Limit.error(message));
            }
        }
        let has_means = lines.iter_mut().fold(false, |any, line| line.take_means() | any);
        let points = || lines.iter().flat_map(|line| &line.points);
        let x_title = args.value(fields.x).to_string();
        let y_title = fields
            .ys
            .iter()
            .map(|&field| args.value(field).to_string())
            .collect::<Vec<_>>()
            .join(", ");
        let x = if is_named {
            Axis::of_names(x_title, categories)
        } else {
            Axis::around(x_title, points().map(|point| point.0))
        };
        Ok(Chart { x, y: Axis::around(y_title, points().map(|point| point.1)), lines, has_means })
    }
}

impl Series {
    /// Sorts the points, and merges those with one X. Returns whether there were any.
    fn take_means(&mut self) -> bool {
        let count = self.points.len();
        self.points.sort_by(|one, other| one.0.total_cmp(&other.0));
        let alike = self.points.chunk_by(|one, other| one.0 == other.0);
        self.points = alike
            .map(|alike| (alike[0].0, alike.iter().map(|point| point.1 / alike.len() as f64).sum()))
            .collect();
        self.points.len() < count
    }
}

impl Axis {
    /// How far along the axis a value lies, from 0 to 1.
    pub fn share(&self, value: f64) -> f64 {
        ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// About five ticks, at round numbers.
    fn around(title: String, values: impl Iterator<Item = f64> + Clone) -> Axis {
        let least = values.clone().fold(f64::INFINITY, f64::min);
        let most = values.clone().fold(f64::NEG_INFINITY, f64::max);
        let is_flat = most - least <= most.abs() * 1e-12 + 1e-200;
        let margin = if is_flat { (most.abs() / 10.0).max(1.0) } else { 0.0 };
        let (least, most) = (least - margin, most + margin);
        let smallest_step =
            if values.into_iter().all(|value| value.fract() == 0.0) { 1.0 } else { 0.0 };
        let rough = ((most - least) / 6.0).max(smallest_step);
        let power = 10_f64.powf(rough.log10().floor());
        let step = power
            * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * power >= rough).unwrap_or(10.0);
        let (first, last) = ((least / step).floor() as i64, (most / step).ceil() as i64);
        let digits = (-step.log10().floor()).max(0.0) as usize;
        let label = |value: f64| {
            if digits > 6 || value.abs() >= 1e12 {
                format!("{value:.2e}")
            } else {
                format!("{value:.digits$}")
            }
        };
        let ticks = (first..=last)
            .map(|steps| steps as f64 * step)
            .map(|value| (value, label(value)))
            .collect();
        Axis { title, low: first as f64 * step, high: last as f64 * step, ticks }
    }

    fn of_names(title: String, names: Numbering) -> Axis {
        let mut ticks: Vec<(f64, String)> =
            names.0.into_iter().map(|(name, place)| (place as f64, excerpt(&name))).collect();
        ticks.sort_by(|one, other| one.0.total_cmp(&other.0));
        Axis { title, low: -0.5, high: ticks.len() as f64 - 0.5, ticks }
    }
}

/// Numbers names in the order in which they come.
#[derive(Default)]
struct Numbering(HashMap<String, usize>);

impl Numbering {
    fn number(&mut self, name: String) -> usize {
        let next = self.0.len();
        *self.0.entry(name).or_insert(next)
    }
}

fn line_name(row: &Map, y: Arg, fields: &PlotArgs, args: Arguments) -> Result<String, Diagnostic> {
    let Some(by) = fields.by else { return Ok(args.value(y).to_string()) };
    let name = match cell(row, by, args)? {
        Value::Text(name) => name.to_string(),
        other => format!("{} {}", args.value(by), other.excerpt()),
    };
    Ok(if fields.ys.len() > 1 { format!("{name}: {}", args.value(y)) } else { name })
}

fn cell<'r>(row: &'r Map, field: Arg, args: Arguments) -> Result<&'r Value, Diagnostic> {
    row.get(args.value(field))
        .ok_or_else(|| access::no_such_key(row, args.value(field)).at(args.span(field)))
}

fn number(row: &Map, field: Arg, args: Arguments) -> Result<f64, Diagnostic> {
    let value = cell(row, field, args)?;
    // Further out, the distance between two numbers would overflow.
    value.to_decimal().ok().filter(|number| number.abs() < 1e300).ok_or_else(|| {
        args.error(field, format!("expected a number to plot, and a row has {}", value.excerpt()))
    })
}
