//! `--feedback`: a page for each student, and an index for the teacher. Each is one file that needs
//! no network. A student's page says nothing of anybody else, nor of the hidden checks.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::names::{INDEX, file_stems};
use super::replay;
use super::summary::{LEFT_A_PROCESS, note, totals};
use super::text::{MOST_LINES, input_heading, input_lines, preamble, visible};
use crate::base::diagnostic::counted;
use crate::grade::check::Check;
use crate::grade::class::Student;
use crate::grade::fault::Failure;
use crate::grade::marks::Grade;
use crate::grade::marks::Mark;
use crate::show::{escaped, page};
use crate::teach::frames::Chapter;

/// The file name of each student's page, and then that of the index.
pub fn page_names<'a>(students: impl IntoIterator<Item = &'a Student>) -> Vec<String> {
    let stems = file_stems(students).into_iter().chain([INDEX.to_owned()]);
    stems.map(|stem| stem + ".html").collect()
}

/// The name and the contents of each page.
pub fn feedback_pages(checks: &[Check], class: &[(Student, Grade)]) -> Vec<(String, String)> {
    let names = page_names(class.iter().map(|(student, _)| student));
    let pages = class.iter().map(|(student, grade)| student_page(student, grade));
    let index = index_page(checks, class, &names);
    names.into_iter().zip(pages.chain([index])).collect()
}

fn page(title: &str, body: Markup) -> String {
    let body = html! { body { h1 { (title) } (body) } };
    page::document(title, Some(include_str!("feedback.css")), body)
}

fn student_page(student: &Student, grade: &Grade) -> String {
    let shown: Vec<&Mark> = grade.marks.iter().filter(|mark| !mark.check.is_hidden).collect();
    let failed: Vec<&&Mark> = shown.iter().filter(|mark| !mark.failures.is_empty()).collect();
    let (score, most) = totals(grade, shown.iter().copied());
    let body = html! {
        p.score {
            @if grade.is_complete() { (score) " of " (most) " points" } @else { "Not graded yet" }
            @if shown.len() < grade.marks.len() { ", on the checks shown here" }
            @if student.is_late { " (handed in late)" }
        }
        @if grade.obstacle.is_some() { pre { (preamble(grade)) } }
        @if !failed.is_empty() { h2 { "What to mend" } }
        @for mark in &failed {
            section id=(mark.check.name) {
                h3.failed { (mark.check.name) }
                p { "Rule: " (with_code(mark.check.rule)) }
                @for failure in &mark.failures { (failure_part(failure)) }
            }
        }
        @if !failed.is_empty() { (page::replay_support()) }
        @if grade.has_left_a_process { p { (LEFT_A_PROCESS) } }
        @if grade.obstacle.is_none() {
            h2 { "All checks" }
            .table { table {
                tr { th { "check" } th.number { "points" } th { "rule" } }
                @for mark in shown {
                    tr {
                        @if grade.is_given(mark) {
                            td.name.passed[grade.has_passed(mark)].failed[!grade.has_passed(mark)] {
                                (if grade.has_passed(mark) { "\u{2713} " } else { "\u{2717} " }) (mark.check.name)
                            }
                            td.number { (grade.points(mark)) " / " (mark.check.points) }
                        } @else {
                            td.name { (mark.check.name) }
                            td.number { "not checked yet" }
                        }
                        td { (with_code(mark.check.rule)) }
                    }
                }
            } }
            @if !grade.notes.is_empty() { h2 { "How it was run" } pre { (preamble(grade)) } }
        }
    };
    page(&escaped(&student.name), body)
}

fn failure_part(failure: &Failure) -> Markup {
    let block = |heading: &str, mut lines: Vec<String>| {
        if lines.len() > MOST_LINES {
            let rest = format!("... and {} more lines", lines.len() - MOST_LINES);
            lines.splice(MOST_LINES.., [rest]);
        }
        html! { @if !lines.is_empty() { div { h4 { (heading) } pre { (lines.join("\n")) } } } }
    };
    html! {
        p { strong { (with_code(&escaped(&failure.fault.summary))) } }
        .evidence {
            (block(input_heading(failure), input_lines(failure)))
            @for (label, lines) in &failure.fault.evidence {
                (block(&format!("{label}:"), lines.iter().map(|line| visible(line)).collect()))
            }
        }
        @if (1..=MOST_LINES).contains(&failure.lines.len()) {
            h4 { "Explore it:" }
            pre.command { (failure.explore) }
            @if let Some(chapters) = replay_of(failure) {
                h4 { "What a correct program does with it:" }
                (page::replay(&chapters))
            }
        }
    }
}

/// Unless nothing happens in it.
fn replay_of(failure: &Failure) -> Option<Vec<Chapter>> {
    replay::chapters(&failure.script).ok().filter(|chapters| chapters.len() > 1)
}

/// What stands between backticks is set as code.
fn with_code(sentence: &str) -> Markup {
    html! {
        @for (place, part) in sentence.split('`').enumerate() {
            @if place % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}

fn index_page(checks: &[Check], class: &[(Student, Grade)], file_names: &[String]) -> String {
    let failing = |check: &Check| {
        class
            .iter()
            .filter(|(_, grade)| grade.failed().any(|mark| mark.check.name == check.name))
            .count()
    };
    let mut faults: Vec<(&Check, usize)> = checks
        .iter()
        .map(|check| (check, failing(check)))
        .filter(|(_, count)| *count > 0)
        .collect();
    faults.sort_by_key(|(_, count)| Reverse(*count));
    let unbuilt = class.iter().filter(|(_, grade)| grade.obstacle.is_some()).count();
    let body = html! {
        p.score {
            (counted(class.len(), "submission")) ", "
            (class.iter().filter(|(_, grade)| grade.is_perfect()).count()) " with full marks"
            @if unbuilt > 0 { ", " (unbuilt) " that could not be run" }
        }
        @if !faults.is_empty() {
            h2 { "The commonest faults" }
            .table { table {
                tr { th { "check" } th.number { "students" } th { "rule" } }
                @for (check, count) in faults {
                    tr {
                        td.name { (check.name) @if check.is_hidden { " (hidden)" } }
                        td.number { (count) }
                        td { (with_code(check.rule)) }
                    }
                }
            } }
        }
        h2 { "Marks" }
        .table { table {
            tr { th { "student" } th { "id" } th.number { "points" } th { "failed" } }
            @for ((student, grade), file_name) in class.iter().zip(file_names) {
                @let (score, most) = totals(grade, &grade.marks);
                tr {
                    td { a href=(file_name) { (escaped(&student.name)) } @if student.is_late { " (late)" } }
                    td { (student.id) }
                    td.number { @if grade.is_complete() { (score) " / " (most) } @else { "not graded" } }
                    td {
                        (grade.failed().map(|mark| mark.check.name.as_str()).collect::<Vec<&str>>().join(", "))
                        @if grade.obstacle.is_some() || !grade.is_complete() {
                            " " (with_code(&escaped(&note(grade))))
                        } @else {
                            " " (with_code(&escaped(&grade.remarks.join(" "))))
                        }
                    }
                }
            }
        } }
    };
    page("The class", body)
}
