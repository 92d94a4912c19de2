//! A grade as text.

use super::summary::{LEFT_A_PROCESS, totals};
use crate::grade::check::Method;
use crate::grade::fault::Failure;
use crate::grade::marks::Grade;
use crate::grade::marks::Mark;
use crate::show::{Style, Text, escaped};

pub const MOST_LINES: usize = 40;
const WIDEST_LINE: usize = 200;

pub fn text(grade: &Grade, text: &mut Text) {
    text.push(&preamble(grade));
    if !grade.marks.iter().any(|mark| grade.is_given(mark)) && grade.obstacle.is_some() {
        return;
    }
    if grade.obstacle.is_none() {
        text.push(if grade.notes.is_empty() { "" } else { "\n" });
        for mark in &grade.marks {
            let (style, verdict) = if !grade.is_given(mark) || mark.same_fault_as.is_some() {
                (Style::Strong, "----")
            } else if grade.has_passed(mark) {
                (Style::Good, "pass")
            } else {
                (Style::Bad, "FAIL")
            };
            text.styled(style, verdict).push("  ").push(&mark.check.name);
            if let Some(reason) = why_not_counted(grade, mark) {
                text.push("  ").push(&reason);
            }
            text.end_line();
        }
    }
    for mark in grade.failed() {
        text.push("\n")
            .styled(Style::Bad, "FAIL")
            .push("  ")
            .styled(Style::Strong, &mark.check.name)
            .end_line();
        details(mark).lines().for_each(|line| text.push("  ").push(line).end_line());
    }
    if grade.has_left_a_process {
        writeln!(text, "\n{LEFT_A_PROCESS}");
    }
    let passed = grade.marks.iter().filter(|mark| grade.has_passed(mark)).count();
    let mut summary = format!("{passed} of {} checks passed.", grade.marks.len());
    let uncounted = grade.marks.iter().filter(|mark| mark.same_fault_as.is_some()).count();
    if uncounted > 0 {
        summary += &format!(" That includes {uncounted} not counted against the program.");
    }
    if let Some(fault) = grade.machine_fault() {
        summary += &format!(" There is no score, since {}", escaped(&fault));
    } else if grade.marks.iter().any(|mark| mark.check.points != 1.0) {
        let (score, most) = totals(grade, &grade.marks);
        summary += &format!(" Score: {score} of {most}.");
    }
    text.push("\n").styled(Style::Strong, &summary).end_line();
}

/// How the submission was built, or why it was not.
pub fn preamble(grade: &Grade) -> String {
    Text::plain(|text| {
        grade.notes.iter().chain(&grade.remarks).for_each(|note| text.line(escaped(note)));
        if let Some(obstacle) = &grade.obstacle {
            text.line(escaped(obstacle.summary()));
            block(
                obstacle.details().iter().map(|line| escaped(&shortened(&line.replace('\t', " ")))),
                text,
            );
        }
    })
}

/// For a check that keeps its points, since another has lost them for the same fault.
pub fn why_not_counted(grade: &Grade, mark: &Mark) -> Option<String> {
    let name = mark.same_fault_as.as_ref()?;
    let is_hidden =
        grade.marks.iter().any(|other| other.check.name == *name && other.check.is_hidden);
    let other = if is_hidden { "another check".to_owned() } else { format!("`{name}`") };
    Some(format!("not counted: the same fault as {other}"))
}

/// A teacher's own case is not among the checks that a student can run.
pub fn how_to_check_again(mark: &Mark) -> Option<String> {
    let is_built_in = !matches!(mark.check.method, Method::Own(_));
    is_built_in.then(|| {
        format!("To run only this check, add `--only {}` to `boardsh grade`.", mark.check.name)
    })
}

pub fn details(mark: &Mark) -> String {
    Text::plain(|text| {
        writeln!(text, "Rule: {}", mark.check.rule);
        for (place, failure) in mark.failures.iter().enumerate() {
            text.push(if place > 0 && !failure.lines.is_empty() { "\n" } else { "" });
            one_failure(failure, text);
        }
        how_to_check_again(mark).inspect(|advice| text.line(advice));
    })
}

fn one_failure(failure: &Failure, text: &mut Text) {
    if !failure.lines.is_empty() {
        text.line(input_heading(failure));
        block(input_lines(failure).into_iter(), text);
    }
    text.line(escaped(&failure.fault.summary));
    for (label, lines) in failure.fault.evidence.iter().filter(|(_, lines)| !lines.is_empty()) {
        writeln!(text, "{label}:");
        block(lines.iter().map(|line| visible(line)), text);
    }
    if failure.lines.len() > MOST_LINES {
        text.line("Explore it: keep it with --out DIR, and run `boardsh -i DIR/CHECK.txt`");
    } else if !failure.lines.is_empty() {
        writeln!(text, "Explore it: {}", escaped(&failure.explore));
    }
}

pub fn input_heading(failure: &Failure) -> &'static str {
    if failure.is_smallest {
        "The smallest input that shows it:"
    } else {
        "An input that shows it:"
    }
}

pub fn input_lines(failure: &Failure) -> Vec<String> {
    failure.shown.iter().map(|line| escaped(&shortened(&line.replace('\t', " ")))).collect()
}

fn block(lines: impl ExactSizeIterator<Item = String>, text: &mut Text) {
    let omitted = lines.len().saturating_sub(MOST_LINES);
    lines.take(MOST_LINES).for_each(|line| writeln!(text, "    {line}"));
    if omitted > 0 {
        writeln!(text, "    ... and {omitted} more lines");
    }
}

fn shortened(line: &str) -> String {
    match line.char_indices().nth(WIDEST_LINE) {
        Some((cut, _)) => format!("{}...", &line[..cut]),
        None => line.to_owned(),
    }
}

/// A program's line, safe to print, with its TABs, trailing spaces and look-alikes spelled out.
pub fn visible(line: &str) -> String {
    let line = shortened(line);
    let shown = line.trim_end_matches(' ');
    let spelled = |letter: char| match letter {
        // These draw a board's frame, and could not be taken for anything else.
        '\u{2500}'..='\u{257F}' | '"' | '\'' => letter.to_string(),
        _ => letter.escape_default().to_string(),
    };
    shown.chars().map(spelled).collect::<String>() + &"\u{B7}".repeat(line.len() - shown.len())
}
