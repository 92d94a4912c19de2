//! A student's code as text, with the lines that ran marked.

use super::lines::shortened;
use crate::grade::excerpt::{Excerpt, ListedLine, Listing};
use crate::show::{Style, Text, escaped};

/// The lines that are quoted before the one that matters, and after it.
const BEFORE: usize = 4;
const AFTER: usize = 2;
const LEGEND: &str = "(`>` marks the line that is named, and `*` the others that ran.)";

/// How much of an excerpt is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    FewLines,
    Methods,
}

/// The first is quoted, and a few of the others are named.
pub fn excerpts<'e>(excerpts: &'e [Excerpt], extent: Extent, text: &mut Text) {
    const MOST_OTHERS: usize = 3;
    let Some((first, others)) = excerpts.split_first() else { return };
    text.line(escaped(&first.sentence));
    let mut quoted: Vec<&str> =
        first.listings.iter().take(1).map(|listing| listing.name.as_str()).collect();
    let mut is_new = |listing: &'e Listing| {
        let is_new = !quoted.contains(&listing.name.as_str());
        quoted.push(&listing.name);
        is_new
    };
    for (place, listing) in first.listings.iter().enumerate() {
        let focus = (place == 0).then_some(first.focus);
        let mut lines: Vec<&ListedLine> = listing.lines.iter().collect();
        if extent == Extent::FewLines {
            // Where no lines are known, the focus is the method's first, and the rest follows it.
            let after = if lines.iter().any(|line| line.has_run) { AFTER } else { 30 };
            lines.retain(|line| {
                (first.focus.saturating_sub(BEFORE)..=first.focus + after).contains(&line.number)
            });
            quote(&lines, focus, text);
            break;
        }
        if place > 0 {
            writeln!(text, "`{}`, in {}:", escaped(&listing.name), escaped(&listing.file));
        }
        quote(&lines, focus, text);
    }
    for other in others.iter().filter(|other| !other.is_of_setup).take(MOST_OTHERS) {
        text.line(escaped(&other.sentence));
        // The cause often lies in the command before.
        if let Some(listing) =
            other.listings.first().filter(|listing| extent == Extent::Methods && is_new(listing))
        {
            quote(&Vec::from_iter(&listing.lines), Some(other.focus), text);
        }
    }
    if extent == Extent::Methods && !first.lines_run().is_empty() {
        text.styled(Style::Faint, LEGEND).end_line();
    }
}

fn quote(lines: &[&ListedLine], focus: Option<usize>, text: &mut Text) {
    let width = lines.last().map_or(0, |last| last.number.to_string().len());
    let written = lines.iter().filter(|line| !line.text.is_empty());
    let indent =
        written.map(|line| line.text.len() - line.text.trim_start_matches(' ').len()).min();
    let mut next_number = lines.first().map(|first| first.number);
    for line in lines {
        if next_number.replace(line.number + 1) != Some(line.number) {
            text.styled(Style::Faint, "    ...").end_line();
        }
        let code = escaped(&shortened(line.text.get(indent.unwrap_or(0)..).unwrap_or("")));
        let number = line.number;
        match line.has_run {
            true if focus == Some(number) => {
                text.styled(Style::Strong, &format!("  > {number:width$} | {code}"))
            }
            true => text.push(&format!("  * {number:width$} | {code}")),
            false => text.styled(Style::Faint, format!("    {number:width$} | {code}").trim_end()),
        }
        .end_line();
    }
}
