//! The lines of a plot, as data. The terminal and SVG both draw this.

use std::collections::HashMap;

use super::{Axis, Table};
use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::memory;
use crate::language::syntax::catalog::options::LOG;
use crate::language::syntax::command::PlotArgs;
use crate::language::value::{Arg, Arguments, Map, Value, access};

/// More could not be told apart.
const MOST_LINES: usize = 12;
const MOST_CATEGORIES: usize = 40;

pub struct Chart {
    pub title: Option<String>,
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

impl Chart {
    pub fn of(fields: &PlotArgs, args: Arguments) -> Result<Chart, Diagnostic> {
        let table = args.read(fields.rows, Table::of)?;
        let Some(first_row) = table.rows().next() else {
            return Err(args.error(fields.rows, "there are no rows to plot"));
        };
        memory::claim(64 * fields.ys.len() * table.rows().count())?;
        let is_named = matches!(cell(first_row, fields.x, args)?, Value::Text(_));
        let title = fields.title.map(|title| args.word(title)).transpose()?;
        let log_axes = LOG.word(args, fields.log)?.unwrap_or_default();
        let (x_scale, y_scale) = (Scale::of('x', &log_axes), Scale::of('y', &log_axes));
        if is_named && x_scale == Scale::Logarithmic {
            return Err(
                args.error(fields.x, "a logarithmic axis needs numbers, and these are names")
            );
        }
        let (mut categories, mut names) = (Numbering::default(), Numbering::default());
        let mut lines: Vec<Series> = Vec::new();
        for row in table.rows() {
            let x = match is_named {
                true => categories.number(cell(row, fields.x, args)?.to_string()) as f64,
                false => number(row, fields.x, x_scale, args)?,
            };
            for &field in &fields.ys {
                let name = line_name(row, field, fields, args)?;
                let line = names.number(name.clone());
                if line == lines.len() {
                    lines.push(Series { name, points: Vec::new() });
                }
                lines[line].points.push((x, number(row, field, y_scale, args)?));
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
            Axis::of_names(x_title, categories.0.into_iter())
        } else {
            x_scale.axis(x_title, points().map(|point| point.0))
        };
        let y = y_scale.axis(y_title, points().map(|point| point.1));
        Ok(Chart { title, x, y, lines, has_means })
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    Linear,
    Logarithmic,
}

impl Scale {
    /// The scale of the axis `x` or `y`, where `log_axes` is the word after `--log`.
    fn of(axis: char, log_axes: &str) -> Scale {
        if log_axes.contains(axis) { Scale::Logarithmic } else { Scale::Linear }
    }

    fn axis(self, title: String, values: impl Iterator<Item = f64> + Clone) -> Axis {
        match self {
            Scale::Linear => Axis::around(title, values),
            Scale::Logarithmic => Axis::logarithmic(title, values),
        }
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

fn number(row: &Map, field: Arg, scale: Scale, args: Arguments) -> Result<f64, Diagnostic> {
    let value = cell(row, field, args)?;
    // Further out, the distance between two numbers would overflow.
    let number =
        value.to_decimal().ok().filter(|number| number.abs() < 1e300).ok_or_else(|| {
            args.error(
                field,
                format!("expected a number to plot, and a row has {}", value.excerpt()),
            )
        })?;
    if scale == Scale::Logarithmic && number <= 0.0 {
        let message = format!("a logarithmic axis needs numbers above 0, and a row has {value}");
        return Err(args.error(field, message).help("`filter` can leave such rows out"));
    }
    Ok(number)
}
