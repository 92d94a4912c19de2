//! Errors and warnings, with the line and a caret under the place.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::wrap::wrap_line;
use super::{Style, Text, escaped};
use crate::base::diagnostic::{Diagnostic, Place, Role, Span};

/// Of a long line, this many characters are shown before the fault, in it, and after it.
const CONTEXT: usize = 60;
/// Of a long chain of calls, this many places are shown at each end.
const CHAIN_ENDS: usize = 6;
/// What stands before a line that a note quotes.
const QUOTE_MARGIN: &str = "  ";

/// Prose is broken at `width`. The quoted line stays whole, above its caret.
pub fn error(error: &Diagnostic, width: usize) -> Text {
    styled(&render(Level::ERROR, error), Style::Error, width)
}

pub fn warning(warning: &Diagnostic, width: usize) -> Text {
    styled(&render(Level::WARNING, warning), Style::Warning, width)
}

/// `line 3: what is wrong; what to do`, as a report has it.
pub fn one_line(error: &Diagnostic) -> String {
    let place = error.places.first().map(|place| format!("line {}: ", place.line.number));
    let help = error.help.as_ref().map(|help| format!("; {help}"));
    escaped(&format!("{}{}{}", place.unwrap_or_default(), error.message, help.unwrap_or_default()))
}

/// Adds styles to the plain text that `annotate_snippets` drew.
fn styled(rendered: &str, level: Style, width: usize) -> Text {
    let mut text = Text::new(true);
    for (number, line) in rendered.lines().enumerate() {
        let mut own = Text::new(true);
        // A note's second line is quoted code, whose own signs are no margin.
        let is_margin =
            |start: &usize| line[..*start].chars().all(|letter| " -0123456789".contains(letter));
        let margin_end = line.find(['|', '=', '>']).filter(is_margin).map_or(0, |end| end + 1);
        let (margin, rest) = line.split_at(margin_end);
        let is_prose = number == 0 || margin.ends_with('=');
        match (line.split_once(':'), rest.split_once(':')) {
            (Some((label, message)), _) if number == 0 => {
                own.styled(level, label).styled(Style::Strong, &format!(":{message}"))
            }
            (_, Some((label, note))) if is_prose => {
                own.styled(Style::Margin, margin).styled(Style::Strong, label).push(":").push(note)
            }
            _ if margin.trim() == "|" => own.styled(Style::Margin, margin).styled(level, rest),
            _ => own.styled(Style::Margin, margin).push(rest),
        };
        wrap_line(&own, 0..line.len(), if is_prose { width } else { usize::MAX }, &mut text);
        text.push("\n");
    }
    text
}

fn render(level: Level, diagnostic: &Diagnostic) -> String {
    let mut group = Group::with_title(level.primary_title(escaped(&diagnostic.message)));
    let mut correction = None;
    if let Some(fault) = diagnostic.places.first() {
        let file = escaped(&fault.line.file.name);
        if fault.line.text.is_empty() {
            group = group.element(Origin::path(file).line(fault.line.number).char_column(1));
        } else {
            let [before, marked, after] = shown_parts(&fault.line.text, fault.span);
            let caret = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
            let place = |column| format!("{file}:{}:{column}\n", fault.line.number);
            correction = Some((place(before.chars().count() + 1), place(fault.column())));
            let line =
                Snippet::source(before + &marked + &after).line_start(fault.line.number).path(file);
            group = group.element(line.annotation(caret));
        }
        group = group.elements(
            chain_notes(&diagnostic.places).into_iter().map(|note| Level::NOTE.message(note)),
        );
    }
    if let Some(help) = &diagnostic.help {
        group = group.element(Level::HELP.message(escaped(help)));
    }
    let rendered = Renderer::plain().term_width(usize::from(u16::MAX)).render(&[group]) + "\n";
    // The library counts columns in the line that it shows, which may be shortened or escaped.
    match correction {
        Some((as_shown, as_written)) => rendered.replacen(&as_shown, &as_written, 1),
        None => rendered,
    }
}

/// The line before, in and after `span`: shortened, and safe to print.
fn shown_parts(line: &str, span: Span) -> [String; 3] {
    let start_of = |text: &str| match text.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    };
    let end_of = |text: &str| match text.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("...{}", &text[cut..]),
        None => text.to_owned(),
    };
    let before = Span::new(0, span.start()).of(line);
    let after = Span::new(span.end(), line.len()).of(line);
    [end_of(before), start_of(span.of(line)), start_of(after)]
        .map(|part| escaped(&part.replace('\t', " ")))
}

/// A note for each step from one place to the next, which quotes the line that has made the call.
fn chain_notes(places: &[Place]) -> Vec<String> {
    const MOST_OF_ONE_LINE: usize = 4;
    let steps: Vec<&[Place]> = places.windows(2).collect();
    let is_same_call = |one: &&[Place], other: &&[Place]| one[1].position() == other[1].position();
    // Each note comes with the number of calls that it stands for.
    let mut notes: Vec<(String, usize)> = Vec::new();
    for recursion in steps.chunk_by(is_same_call) {
        let shown = |step: &&[Place]| (chain_note(&step[0], &step[1]), 1);
        match recursion {
            [first, second, folded @ .., last] if recursion.len() > MOST_OF_ONE_LINE => {
                let fold = format!("... and {} more from the same line ...", folded.len());
                notes.extend([shown(first), shown(second), (fold, folded.len()), shown(last)]);
            }
            _ => notes.extend(recursion.iter().map(shown)),
        }
    }
    if notes.len() > 2 * CHAIN_ENDS + 1 {
        let middle = CHAIN_ENDS..notes.len() - CHAIN_ENDS;
        let count = notes[middle.clone()].iter().map(|(_, count)| count).sum();
        notes.splice(middle, [(format!("... and {count} more ..."), count)]);
    }
    notes.into_iter().map(|(note, _)| note).collect()
}

fn chain_note(inner: &Place, outer: &Place) -> String {
    let verb = match outer.role {
        Role::Source => "sourced",
        Role::Read => "read",
        Role::Import => "imported",
        Role::Call | Role::Fault => "called",
    };
    let place = escaped(&format!("{verb} from {}", outer.position()));
    match &inner.call {
        Some(call) => format!(
            "in {}, {place}\n{QUOTE_MARGIN}{}",
            escaped(call),
            shown_parts(&outer.line.text, outer.span).concat().trim()
        ),
        None => place,
    }
}
