//! A grade as text, as Gradescope's results.json, and as CSV.

use serde_json::json;

use super::Check;
use super::case::{Assignment, Origin};
use super::grader::{Failure, Grade};
use crate::render::{Style, Text, escaped};
use crate::syntax::excerpt;

const MOST_LINES: usize = 40;
const LEFT_A_PROCESS: &str = "The program left a child process running, which was ended.";

pub fn text(grade: &Grade, text: &mut Text) {
    if let Some(error) = grade.start_error() {
        text.line(escaped(error));
    } else {
        for (check, failure) in &grade.results {
            let (style, verdict) =
                if failure.is_none() { (Style::Good, "pass") } else { (Style::Bad, "FAIL") };
            text.styled(style, verdict).push("  ").line(&check.name);
        }
        for (check, failure) in grade.failures() {
            text.push("\n")
                .styled(Style::Bad, "FAIL")
                .push("  ")
                .styled(Style::Strong, &check.name)
                .end_line();
            details(grade.assignment, check, failure)
                .lines()
                .for_each(|line| writeln!(text, "  {line}"));
        }
    }
    if grade.has_left_a_process {
        writeln!(text, "\n{LEFT_A_PROCESS}");
    }
    text.push("\n")
        .styled(
            Style::Strong,
            &format!("{} of {} checks passed.", grade.score(), grade.results.len()),
        )
        .end_line();
}

fn details(assignment: Assignment, check: &Check, failure: &Failure) -> String {
    Text::plain(|text| {
        writeln!(text, "Rule: {}", check.rule);
        text.line(if failure.is_smallest {
            "The smallest input that shows it:"
        } else {
            "An input that shows it (the time for shrinking it ran out):"
        });
        block(failure.case.lines.iter().map(|line| escaped(&line.replace('\t', " "))), text);
        text.line(escaped(&failure.fault.summary));
        for (label, lines) in failure.fault.evidence.iter().filter(|(_, lines)| !lines.is_empty()) {
            writeln!(text, "{label}:");
            block(lines.iter().map(|line| visible(line)), text);
        }
        if failure.case.lines.len() <= MOST_LINES {
            writeln!(text, "Explore it: {}", call_to_explore(assignment, failure));
        } else {
            text.line("Explore it: keep it with --out DIR, and run `boardsh -i DIR/CHECK.txt`");
        }
    })
}

fn block(lines: impl ExactSizeIterator<Item = String>, text: &mut Text) {
    let omitted = lines.len().saturating_sub(MOST_LINES);
    lines.take(MOST_LINES).for_each(|line| writeln!(text, "    {line}"));
    if omitted > 0 {
        writeln!(text, "    ... and {omitted} more lines");
    }
}

/// A program's line, safe to print, with its TABs, trailing spaces and look-alikes spelled out.
fn visible(line: &str) -> String {
    let line = excerpt(line);
    let shown = line.trim_end_matches(' ');
    shown.escape_default().to_string().replace("\\\"", "\"").replace("\\'", "'")
        + &"\u{B7}".repeat(line.len() - shown.len())
}

fn call_to_explore(assignment: Assignment, failure: &Failure) -> String {
    let mut lines: Vec<String> = failure
        .case
        .lines
        .iter()
        .filter(|line| !line.starts_with(';'))
        .map(|line| line.replace('\t', " "))
        .collect();
    if assignment == Assignment::Players(Origin::Zero) {
        lines[0].push_str(" --origin 0");
    }
    let script = escaped(&lines.join("\n")).replace('%', "%%");
    let flag = if failure.case.flaw().is_some() { " --keep-going" } else { "" };
    format!("boardsh -i{flag} -c \"$(printf '{script}')\"")
}

pub fn gradescope(grade: &Grade) -> String {
    let test = |(check, failure): &(&Check, Option<Failure>)| {
        let output =
            failure.as_ref().map_or(check.rule.to_owned(), |failure| match grade.start_error() {
                Some(error) => escaped(error),
                None => details(grade.assignment, check, failure),
            });
        json!({
            "name": check.name,
            "score": usize::from(failure.is_none()),
            "max_score": 1,
            "status": if failure.is_none() { "passed" } else { "failed" },
            "output": output,
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let tests: Vec<_> = grade.results.iter().map(test).collect();
    let mut results =
        json!({ "score": grade.score(), "execution_time": grade.time.as_secs(), "tests": tests });
    if grade.has_left_a_process {
        results["output"] = LEFT_A_PROCESS.into();
    }
    format!("{results:#}\n")
}

/// A row for each folder, and a column for each check.
pub fn csv(checks: &[Check], class: &[(String, Grade)]) -> csv::Result<Vec<u8>> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(
        ["folder", "score", "max_score"]
            .into_iter()
            .chain(checks.iter().map(|check| check.name.as_str()))
            .chain(["note"]),
    )?;
    for (folder, grade) in class {
        let mut row = vec![as_text(folder), grade.score().to_string(), checks.len().to_string()];
        row.extend(
            grade.results.iter().map(|(_, failure)| usize::from(failure.is_none()).to_string()),
        );
        let first_failure = grade
            .failures()
            .next()
            .map(|(check, failure)| format!("{}: {}", check.name, failure.fault.summary));
        let note = grade
            .start_error()
            .map(str::to_owned)
            .or(first_failure)
            .or(grade.has_left_a_process.then(|| LEFT_A_PROCESS.to_owned()));
        row.push(as_text(&note.unwrap_or_default()));
        writer.write_record(row)?;
    }
    writer.into_inner().map_err(|error| error.into_error().into())
}

/// An apostrophe keeps a spreadsheet from taking a name for a formula.
fn as_text(cell: &str) -> String {
    let cell = escaped(cell);
    if cell.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{cell}") } else { cell }
}
