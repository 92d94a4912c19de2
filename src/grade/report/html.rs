//! A student's page of feedback. It is one file that needs no network, and says nothing of anybody
//! else, nor of the hidden checks.

use maud::{Markup, PreEscaped, html};

use super::lines::{MOST_LINES, shortened, visible};
use super::replay;
use super::row::Row;
use super::summary::LEFT_A_PROCESS;
use super::text::{
    how_to_check_again, how_to_explore, input_heading, input_lines, preamble, why_not_counted,
};
use super::timings;
use crate::grade::excerpt::{Excerpt, Listing};
use crate::grade::fault::Failure;
use crate::grade::marks::Mark;
use crate::grade::rubric::{Comment, Item};
use crate::show::{escaped, page, svg};

pub fn page(title: &str, body: Markup) -> String {
    let body = html! { body { h1 { (title) } (body) } };
    page::document(title, Some(include_str!("feedback.css")), body)
}

pub fn student_page(row: &Row) -> String {
    let (student, grade, score) = (row.student(), &row.grade, row.score.without_hidden());
    let shown: Vec<&Mark> = grade.marks.iter().filter(|mark| !mark.check.is_hidden).collect();
    let failed: Vec<&&Mark> = shown.iter().filter(|mark| !mark.failures.is_empty()).collect();
    // Without a table of the checks, those that the teacher has marked are listed with the rest.
    let adjusted = score.checks.iter().filter(|item| item.is_adjusted && grade.obstacle.is_some());
    let by_hand: Vec<&Item> = adjusted.chain(&score.all_checks).chain(&score.by_hand).collect();
    let body = html! {
        p.score {
            @if let Some(total) = score.total() { (total) " of " (score.most()) " points" }
            @else if score.lacks_a_check() { "Not graded yet" }
            @else { (score.so_far()) " of " (score.most()) " points so far" }
            @if shown.len() < grade.marks.len() && score.all_checks.is_none() { ", on the checks shown here" }
            @if student.is_late { " (handed in late)" }
        }
        @for sentence in score.explanation() { p { (with_code(&escaped(&sentence))) } }
        @if !by_hand.is_empty() || !score.comments.is_empty() {
            (from_the_teacher(&by_hand, &score.comments))
        }
        @if grade.obstacle.is_some() { pre { (preamble(grade)) } }
        @if !failed.is_empty() { h2 { "What to mend" } }
        @for mark in &failed {
            section id=(mark.check.name) {
                h3.failed { (mark.check.name) }
                p { "Rule: " (with_code(mark.check.rule)) }
                @for (place, failure) in mark.failures.iter().enumerate() {
                    (failure_part(failure, how_to_explore(grade, mark, place)))
                }
                @if let Some(advice) = how_to_check_again(mark) { p { (with_code(&advice)) } }
            }
        }
        @if !failed.is_empty() { (page::replay_support()) }
        @if grade.has_left_a_process { p { (LEFT_A_PROCESS) } }
        @if grade.obstacle.is_none() {
            h2 { "All checks" }
            .table { table {
                tr { th { "check" } th.number { "points" } th { "rule" } }
                @for (mark, item) in shown.iter().zip(&score.checks) {
                    tr {
                        @if grade.is_given(mark) && why_not_counted(grade, mark).is_none() {
                            td.name.passed[grade.has_passed(mark)].failed[!grade.has_passed(mark)] {
                                (if grade.has_passed(mark) { "\u{2713} " } else { "\u{2717} " }) (mark.check.name)
                            }
                        } @else {
                            td.name { (mark.check.name) }
                        }
                        td.number { (points(item, "not checked yet")) }
                        td {
                            (with_code(mark.check.rule))
                            @if let Some(reason) = why_not_counted(grade, mark) { br; em { (with_code(&reason)) } }
                        }
                    }
                }
            } }
            @for mark in shown.iter().filter(|mark| !mark.timings.is_empty()) {
                (timings::as_html(&mark.timings))
            }
            @if !grade.notes.is_empty() { h2 { "How it was run" } pre { (preamble(grade)) } }
        }
    };
    page(&escaped(&student.name), body)
}

fn from_the_teacher(items: &[&Item], comments: &[Comment]) -> Markup {
    html! {
        h2 { "From your teacher" }
        @if !items.is_empty() {
            .table { table {
                tr { th { "item" } th.number { "points" } }
                @for item in items {
                    tr { td { (escaped(&item.name)) } td.number { (points(item, "not marked yet")) } }
                }
            } }
        }
        @for comment in comments {
            p.comment {
                @if !comment.item.is_empty() { strong { (escaped(&comment.item)) ": " } }
                (comment.text.lines().map(escaped).collect::<Vec<String>>().join("\n"))
            }
        }
    }
}

fn points(item: &Item, otherwise: &str) -> String {
    item.points.map_or(otherwise.to_owned(), |points| format!("{points} / {}", item.most))
}

fn failure_part(failure: &Failure, call_to_explore: Option<String>) -> Markup {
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
            @if let Some(bench) = failure.fault.links.as_ref().and_then(|links| links.workbench()) {
                div.links { h4 { "Your program's links:" } (PreEscaped(svg::around_first_fault(&bench))) }
            }
        }
        @if let Some((first, others)) = failure.excerpts.split_first() {
            p { (with_code(&escaped(&first.sentence))) @if !first.lines_run().is_empty() { " The lines that ran are shaded." } }
            (listings(first))
            @for other in others {
                details { summary { (with_code(&escaped(&other.sentence))) } (listings(other)) }
            }
        }
        @if let Some(call) = call_to_explore {
            h4 { "Explore it:" }
            pre.command { (escaped(&call)) }
        }
        @if let Some((chapters, first)) = replay::of(failure) {
            h4 { "What a correct program does with it:" }
            (page::replay(&chapters, first))
        }
    }
}

/// The first few functions are open, and the others are folded.
fn listings(excerpt: &Excerpt) -> Markup {
    const OPEN: usize = 3;
    let listing = |(place, listing): (usize, &Listing)| {
        let focus = (place == 0).then_some(excerpt.focus);
        html! {
            details.listing open[place < OPEN] {
                summary { code { (escaped(&listing.name)) } " in " (escaped(&listing.file)) }
                pre { @for line in &listing.lines {
                    span.ran[line.has_run].focus[line.has_run && focus == Some(line.number)] data-line=(line.number) {
                        (escaped(&shortened(&line.text))) "\n"
                    }
                } }
            }
        }
    };
    html! { @for one in excerpt.listings.iter().enumerate() { (listing(one)) } }
}

/// What stands between backticks is set as code.
pub fn with_code(sentence: &str) -> Markup {
    html! {
        @for (place, part) in sentence.split('`').enumerate() {
            @if place % 2 == 1 { code { (part) } } @else { (part) }
        }
    }
}
