//! The pages that are for the teacher alone: the index, and each student's sources.

use std::cmp::Reverse;

use maud::{Markup, html};

use super::html::{page, with_code};
use super::names::{COPIES, SOURCES_PAGE};
use super::row::Row;
use super::summary::note;
use crate::base::diagnostic::counted;
use crate::grade::check::Check;
use crate::grade::class::Student;
use crate::grade::submission::Source;
use crate::show::escaped;

pub fn index_page(checks: &[Check], class: &[Row]) -> String {
    let unbuilt = class.iter().filter(|row| row.grade.obstacle.is_some()).count();
    let unfinished = class.iter().filter(|row| row.score.total().is_none()).count();
    let perfect = class.iter().filter(|row| row.score.total() == Some(row.score.most())).count();
    let without_report: Vec<&Row> = class.iter().filter(|row| !has_report(row)).collect();
    let copies = copies(class);
    let body = html! {
        p.score {
            (counted(class.len(), "submission")) ", " (perfect) " with full marks"
            @if unbuilt > 0 { ", " (unbuilt) " that could not be run" }
            @if unfinished > 0 { ", " (unfinished) " without a total yet" }
        }
        (commonest_faults(checks, class))
        @if !copies.is_empty() {
            h2 { "Equal sources" }
            p { "The sources of the students on each line are equal but for comments and spacing." }
            ul { @for group in &copies { li { (names(group)) } } }
        }
        @if !without_report.is_empty() {
            h2 { "No report" }
            p { (names(&without_report)) }
        }
        h2 { "Marks" }
        .table { table {
            tr {
                th { "student" } th { "id" } th.number { "points" } th { "handed in" }
                th { "failed checks and notes" }
            }
            @for row in class { (table_row(row)) }
        } }
    };
    page("The class", body)
}

fn commonest_faults(checks: &[Check], class: &[Row]) -> Markup {
    let has_failed =
        |row: &Row, check: &Check| row.grade.failed().any(|mark| mark.check.name == check.name);
    let mut faults: Vec<(&Check, usize)> = checks
        .iter()
        .map(|check| (check, class.iter().filter(|row| has_failed(row, check)).count()))
        .filter(|(_, count)| *count > 0)
        .collect();
    faults.sort_by_key(|(_, count)| Reverse(*count));
    let programs = class.iter().filter(|row| row.grade.obstacle.is_none()).count();
    let is_nearly_everyone = |count: usize| count >= 3 && 5 * count >= 4 * programs;
    html! {
        @for (check, count) in faults.iter().filter(|(_, count)| is_nearly_everyone(*count)) {
            p.flag {
                strong { "Nearly everyone fails " code { (check.name) } }
                ": " (count) " of the " (programs) " programs that ran. "
                "If your assignment did not ask for it, add it to " code { "skip" } " in the assignment's file."
            }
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
    }
}

fn table_row(row: &Row) -> Markup {
    let Row { record, grade, score, .. } = row;
    let name = escaped(&row.student().name);
    let failed: Vec<&str> = grade.failed().map(|mark| mark.check.name.as_str()).collect();
    let is_held_up = grade.obstacle.is_some() || !grade.is_complete();
    let mut notes = if is_held_up { vec![note(grade)] } else { grade.remarks.clone() };
    notes.extend(row.note_on_substitute().into_iter().chain(score.explanation()));
    html! {
        tr {
            td {
                @if row.is_current { a href={ (record.stem) ".html" } { (name) } } @else { (name) }
                @if row.student().is_late { " (late)" }
            }
            td { (escaped(&row.student().id)) }
            td.number {
                @if let Some(total) = score.total() { (total) " / " (score.most()) }
                @else if score.lacks_a_check() { "not graded" }
                @else { (score.so_far()) " so far" }
            }
            td {
                @if record.tokens.is_some() { div { (link_to_copy(row, SOURCES_PAGE, "sources")) } }
                @for link in record.links() { div { (link_to_copy(row, &link.file, &link.name)) } }
                @if !has_report(row) { .failed.name { "no report" } }
            }
            td {
                (failed.join(", "))
                @for note in &notes { .note { (with_code(&escaped(note))) } }
            }
        }
    }
}

fn has_report(row: &Row) -> bool {
    row.record.links().any(|link| link.is_report)
}

/// Each group of students whose sources are equal but for comments and spacing.
pub fn copies<'r, 'a>(class: &'r [Row<'a>]) -> Vec<Vec<&'r Row<'a>>> {
    let mut groups: Vec<Vec<&Row>> = Vec::new();
    for row in class.iter().filter(|row| row.record.tokens.is_some()) {
        match groups.iter_mut().find(|group| group[0].record.tokens == row.record.tokens) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups.retain(|group| group.len() > 1);
    groups
}

fn names(rows: &[&Row]) -> String {
    let labels: Vec<String> = rows.iter().map(|row| row.student().label()).collect();
    escaped(&labels.join(", "))
}

fn link_to_copy(row: &Row, file: &str, name: &str) -> Markup {
    html! { a href={ (COPIES) "/" (row.record.stem) "/" (file) } { (escaped(name)) } }
}

/// All of a student's code as text, so that nothing in it can run.
pub fn sources_page(student: &Student, sources: &[Source]) -> String {
    let body = html! {
        ul {
            @for (place, source) in sources.iter().enumerate() {
                li { a href={ "#file-" (place) } { (escaped(&source.path)) } }
            }
        }
        @for (place, source) in sources.iter().enumerate() {
            h2 id={ "file-" (place) } { (escaped(&source.path)) }
            pre.source { @for line in source.text.lines() { span { (with_tabs(line)) } "\n" } }
        }
    };
    page(&format!("The sources of {}", escaped(&student.name)), body)
}

/// Spells out the characters that could hide code, but keeps the indentation.
fn with_tabs(line: &str) -> String {
    line.split('\t').map(escaped).collect::<Vec<String>>().join("\t")
}
