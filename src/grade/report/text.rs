//! A grade as text.

use super::code::{self, Extent};
use super::lines::{MOST_LINES, block, shortened, visible};
use super::summary::{LEFT_A_PROCESS, totals};
use super::timings;
use crate::grade::check::Method;
use crate::grade::fault::Failure;
use crate::grade::marks::Grade;
use crate::grade::marks::Mark;
use crate::show::{Style, Text, escaped, workbench};

pub fn text(grade: &Grade, text: &mut Text) {
    text.push(&preamble(grade));
    if !grade.marks.iter().any(|mark| grade.is_given(mark)) && grade.obstacle.is_some() {
        return;
    }
    if grade.obstacle.is_none() {
        text.push(if grade.notes.is_empty() { "" } else { "\n" });
        for mark in &grade.marks {
            let (style, verdict) =
                if !grade.is_given(mark) || why_not_counted(grade, mark).is_some() {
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
    for mark in grade.marks.iter().filter(|mark| !mark.timings.is_empty()) {
        timings::as_text(&mark.timings, text);
    }
    for mark in grade.failed() {
        text.push("\n")
            .styled(Style::Bad, "FAIL")
            .push("  ")
            .styled(Style::Strong, &mark.check.name)
            .end_line();
        let mut inner = Text::new(text.has_styles());
        details(grade, mark, Extent::FewLines, &mut inner);
        inner.lines().for_each(|line| text.push("  ").append(&inner, line).end_line());
    }
    if grade.has_left_a_process {
        writeln!(text, "\n{LEFT_A_PROCESS}");
    }
    let passed = grade.marks.iter().filter(|mark| grade.has_passed(mark)).count();
    let mut summary = format!("{passed} of {} checks passed.", grade.marks.len());
    let uncounted =
        grade.marks.iter().filter(|mark| why_not_counted(grade, mark).is_some()).count();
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

/// For a check that keeps its points, since it could not be made or another has lost them for the same fault.
pub fn why_not_counted(grade: &Grade, mark: &Mark) -> Option<String> {
    if let Some(why) = mark.why_not_checked.as_ref().filter(|_| mark.failures.is_empty()) {
        return Some(format!("not checked: {why}"));
    }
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

/// The call that opens the failure at this `place` of a mark, unless it would be too long to type.
pub fn how_to_explore(grade: &Grade, mark: &Mark, place: usize) -> Option<String> {
    let failure = &mark.failures[place];
    let arguments = (1..=MOST_LINES).contains(&failure.lines.len()).then_some(&failure.explore);
    let Some(debug) = &grade.debug_call else { return Some(format!("boardsh {}", arguments?)) };
    // Only a check whose inputs are the same for everybody finds its failure again by its name.
    if matches!(mark.check.method, Method::Own(_) | Method::Random { .. }) {
        return Some(format!("{debug} {}", arguments?));
    }
    let call = format!("{debug} --only {}", mark.check.name);
    if place == 0 && !failure.lines.is_empty() {
        Some(call)
    } else {
        Some(format!("{call} {}", arguments?))
    }
}

pub fn details(grade: &Grade, mark: &Mark, extent: Extent, text: &mut Text) {
    writeln!(text, "Rule: {}", mark.check.rule);
    for (place, failure) in mark.failures.iter().enumerate() {
        if !failure.lines.is_empty() {
            text.push(if place > 0 { "\n" } else { "" }).line(input_heading(failure));
            block(input_lines(failure).into_iter(), text);
        }
        fault(failure, extent, text);
        if let Some(call) = how_to_explore(grade, mark, place) {
            writeln!(text, "Explore it: {}", escaped(&call));
        } else if !failure.lines.is_empty() {
            text.line("Explore it: keep it with --out DIR, and run `boardsh -i DIR/CHECK.txt`");
        }
    }
    how_to_check_again(mark).inspect(|advice| text.line(advice));
}

/// What went wrong, and where in the student's code.
pub fn fault(failure: &Failure, extent: Extent, text: &mut Text) {
    text.line(escaped(&failure.fault.summary));
    for (label, lines) in failure.fault.evidence.iter().filter(|(_, lines)| !lines.is_empty()) {
        writeln!(text, "{label}:");
        block(lines.iter().map(|line| visible(line)), text);
    }
    if let Some(bench) = failure.fault.links.as_ref().and_then(|links| links.workbench()) {
        text.line("The program's links, with a `!` at each wrong one:");
        workbench::around_first_fault(&bench, text);
    }
    code::excerpts(&failure.excerpts, extent, text);
}

/// The last `most` lines of the input up to the failing one, with the numbers by which a fault names them.
pub fn numbered_input(failure: &Failure, most: usize, text: &mut Text) {
    let lines = input_lines(failure);
    // A fault of making the board is at its first line, and needs the rows too.
    let end = failure.fault.line.filter(|&line| line > 0).map_or(lines.len(), |line| line + 1);
    let skipped = end.saturating_sub(most.min(MOST_LINES));
    text.push(if skipped > 0 { "       ...\n" } else { "" });
    let numbered = lines.iter().zip(1..end + 1).skip(skipped);
    numbered.for_each(|(line, number)| writeln!(text, "{number:5}  {line}"));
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
