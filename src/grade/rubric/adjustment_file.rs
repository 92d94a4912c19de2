//! `--adjust FILE.csv`: a row for each mark or comment that the teacher gives by hand.

use std::collections::HashMap;
use std::io::Read;
use std::path::Path;

use super::adjustments::{Adjustments, Comment};
use super::terms::{ALL_CHECKS, LATE_PENALTY, Rubric, is_same_item};
use crate::base::diagnostic::{Diagnostic, SourceFile, closest, excerpt, listed};
use crate::data::{TextRow, text_rows};
use crate::grade::check::Check;
use crate::grade::class::{Student, roster};
use crate::language::syntax::decode_text;
use crate::system::files;

const LARGEST_FILE: u64 = 16 << 20;
const HEADINGS: [&str; 4] = ["student", "item", "points", "comment"];

#[derive(Default)]
pub struct AdjustmentFile {
    name: String,
    rows: Vec<Row>,
    /// Says so if the file's encoding had to be guessed.
    pub warning: Option<String>,
}

/// One row, as it is written.
struct Row {
    line: usize,
    student: String,
    item: String,
    points: String,
    comment: String,
}

impl AdjustmentFile {
    pub fn read(path: &Path) -> Result<AdjustmentFile, String> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        files::open(path)
            .and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes))
            .map_err(|error| format!("cannot read `{name}`: {}", files::reason(&error)))?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(format!("`{name}` is too long: it is limited to 16 MiB"));
        }
        let advice = "save it from a spreadsheet as CSV UTF-8";
        let located = |error: Diagnostic| match error.places.first() {
            Some(place) => format!("{name}:{}: {}; {advice}", place.line.number, error.message),
            None => format!("{name}: {}; {advice}", error.message),
        };
        let file = SourceFile::at(path);
        let (text, doubt) = decode_text(&file, &bytes, None).map_err(located)?;
        let (table, separator) = text_rows(&file, &text).map_err(located)?;
        let rows = rows_of(&table, separator).map_err(|why| format!("{name}:{why}"))?;
        let warning = doubt.map(located);
        Ok(AdjustmentFile { name, rows, warning })
    }

    /// The adjustments for each of `students`, or else a complaint about every faulty row.
    pub fn by_student(
        &self,
        students: &[&Student],
        checks: &[Check],
        rubric: &Rubric,
    ) -> Result<Vec<Adjustments>, Vec<String>> {
        let mut sorter = Sorter {
            students,
            checks,
            rubric,
            sorted: vec![Adjustments::default(); students.len()],
            lines: HashMap::new(),
        };
        let mut complaints = Vec::new();
        for row in &self.rows {
            if let Err(why) = sorter.add(row) {
                complaints.push(format!("{}:{}: {why}", self.name, row.line));
            }
        }
        if complaints.is_empty() { Ok(sorter.sorted) } else { Err(complaints) }
    }
}

/// The rows below the header. The error starts with the number of a line.
fn rows_of(table: &[TextRow], separator: Option<char>) -> Result<Vec<Row>, String> {
    let is_heading = |cell: &str, heading: &str| {
        cell.to_lowercase().trim_end_matches('s') == heading.trim_end_matches('s')
    };
    let places = |row: &TextRow| {
        HEADINGS.map(|heading| row.cells.iter().position(|cell| is_heading(cell, heading)))
    };
    let is_header = |row: &TextRow| places(row)[..3].iter().all(Option::is_some);
    let start = table.iter().position(is_header).ok_or_else(|| {
        let line = table.first().map_or(1, |row| row.line);
        format!("{line}: no row has the headings {}", HEADINGS.join(", "))
    })?;
    let header = &table[start];
    for heading in HEADINGS {
        if header.cells.iter().filter(|cell| is_heading(cell, heading)).count() > 1 {
            return Err(format!("{}: two columns have the heading `{heading}`", header.line));
        }
    }
    let columns = places(header);
    // Comments under another heading would be lost without a word.
    if columns[3].is_none() && header.cells.iter().filter(|cell| !cell.is_empty()).count() > 3 {
        return Err(format!("{}: no column has the heading `comment`", header.line));
    }

    let mut rows = Vec::new();
    for row in table[start + 1..].iter().filter(|row| row.cells != header.cells) {
        let line = row.line;
        if row.cells.len() > header.cells.len() {
            return Err(format!(
                "{line}: this row has a cell without a heading; a name, a number or a comment \
                 with `{}` in it goes in double quotes",
                separator.unwrap_or(',')
            ));
        }
        let cell = |column: Option<usize>| row.cells.get(column?).cloned();
        let [student, item, points, comment] = columns.map(|place| cell(place).unwrap_or_default());
        if separator == Some(',') && is_digits(&points) && is_digits(&comment) {
            return Err(format!(
                "{line}: `{points},{comment}` may be one number, or points and a comment; \
                 write {points}.{comment}, or put a word in the comment"
            ));
        }
        rows.push(Row { line, student, item, points, comment });
    }
    Ok(rows)
}

/// Sorts the rows by student.
struct Sorter<'a> {
    students: &'a [&'a Student],
    checks: &'a [Check],
    rubric: &'a Rubric,
    sorted: Vec<Adjustments>,
    /// The line that gave the points for a student's item.
    lines: HashMap<(usize, String), usize>,
}

impl<'a> Sorter<'a> {
    fn add(&mut self, row: &Row) -> Result<(), String> {
        let student = roster::find(self.students, &row.student)?;
        let mut item = "";
        if !row.item.is_empty() {
            let Some((name, most)) = self.item_named(&row.item)? else { return Ok(()) };
            item = name;
            if !row.points.is_empty() {
                let points = points_of(&row.points, item, most)?;
                self.give(student, item, points, row.line)?;
            }
        } else if !row.points.is_empty() {
            return Err("this row has points, but names no item".to_owned());
        }
        let comment = Comment { item: item.to_owned(), text: row.comment.clone() };
        let comments = &mut self.sorted[student].comments;
        if !comment.text.is_empty() && !comments.contains(&comment) {
            comments.push(comment);
        }
        Ok(())
    }

    fn give(&mut self, student: usize, item: &str, points: f64, line: usize) -> Result<(), String> {
        let is_check = |name: &str| self.checks.iter().any(|check| check.name == name);
        let given = &mut self.sorted[student].points;
        for (earlier, &earlier_points) in given.iter() {
            let contradicts = (earlier == item && earlier_points != points)
                || (earlier == ALL_CHECKS && is_check(item))
                || (item == ALL_CHECKS && is_check(earlier));
            if contradicts {
                return Err(format!(
                    "line {} already gives {} {earlier_points} for `{earlier}`; keep one of the two rows",
                    self.lines[&(student, earlier.clone())],
                    self.students[student].name
                ));
            }
        }
        given.insert(item.to_owned(), points);
        self.lines.insert((student, item.to_owned()), line);
        Ok(())
    }

    /// The item's own name and its most points, or `None` for a check that this run leaves out.
    fn item_named(&self, written: &str) -> Result<Option<(&'a str, f64)>, String> {
        let by_hand = self.rubric.by_hand.iter().map(|(name, most)| (name.as_str(), *most));
        let mut items: Vec<(&str, f64)> = by_hand.collect();
        items.push((LATE_PENALTY, 100.0));
        items.push((ALL_CHECKS, self.checks.iter().map(|check| check.points).sum()));
        let others: Vec<String> = items.iter().map(|(name, _)| name.to_string()).collect();
        items.extend(self.checks.iter().map(|check| (check.name.as_str(), check.points)));

        if let Some(&item) = items.iter().find(|(name, _)| is_same_item(name, written)) {
            return Ok(Some(item));
        }
        if self.rubric.check_names.iter().any(|name| is_same_item(name, written)) {
            return Ok(None);
        }
        let help = match closest(written, items.iter().map(|(name, _)| *name)) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!(
                "the items are {} and each check; [by-hand] in the --assignment file adds others",
                listed(&others)
            ),
        };
        Err(format!("no item is named `{}`; {help}", excerpt(written)))
    }
}

/// Reads `17.5` or `17,5`, whichever way the teacher's spreadsheet writes it.
fn points_of(written: &str, item: &str, most: f64) -> Result<f64, String> {
    let unit = if item == LATE_PENALTY { "%" } else { "" };
    let number = written.strip_suffix(unit).unwrap_or(written).trim();
    let (whole, fraction) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let digits = format!("{whole}{fraction}");
    // The slack is for a sum of tenths, which is not exact in binary.
    let fits = |points: &f64| *points <= most + 1e-9;
    let points = format!("{whole}.{fraction}").parse().ok().filter(fits);
    let Some(points) = points.filter(|_| is_digits(&digits)) else {
        return Err(format!(
            "`{item}` takes a number from 0 to {most}, and this row has `{}`",
            excerpt(written)
        ));
    };
    if fraction.len() == 3 && points >= 1.0 && digits.parse().is_ok_and(|large| fits(&large)) {
        return Err(format!(
            "`{number}` may be {points} or {digits}; write it without a separator for thousands, \
             or with another number of decimals"
        ));
    }
    Ok(points)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
