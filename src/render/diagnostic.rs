//! Errors and warnings, with the line and a caret under the place.

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{escaped, wrapped};
use crate::syntax::{Diagnostic, Place, Role, Span};

/// Characters of a long line that are shown on either side of the fault, and of the fault.
const CONTEXT: usize = 60;
/// Places of a long chain that are shown at either end.
const CHAIN_ENDS: usize = 5;

pub fn error(error: &Diagnostic, is_colored: bool) -> String {
    render(Level::ERROR, error, is_colored)
}

pub fn warning(warning: &Diagnostic, is_colored: bool) -> String {
    render(Level::WARNING, warning, is_colored)
}

/// `line 3: what is wrong; what to do`, as a report has it.
pub fn one_line(error: &Diagnostic) -> String {
    let place = error.places.first().map(|place| format!("line {}: ", place.line.number));
    let help = error.help.as_ref().map(|help| format!("; {help}"));
    escaped(&format!("{}{}{}", place.unwrap_or_default(), error.message, help.unwrap_or_default()))
}

/// A rendered diagnostic, with its prose broken at `width`. The quoted line stays above its caret.
pub fn fitted(rendered: &str, width: usize) -> String {
    let fit = |(number, line): (usize, &str)| {
        let is_note = line.split_once("= ").is_some_and(|(margin, _)| !margin.contains('|'));
        if number == 0 || is_note { wrapped(line, width) } else { line.to_owned() }
    };
    rendered.split_inclusive('\n').enumerate().map(fit).collect()
}

fn render(level: Level, diagnostic: &Diagnostic, is_colored: bool) -> String {
    let mut group = Group::with_title(level.primary_title(escaped(&diagnostic.message)));
    let mut correction = None;
    if let Some((fault, chain)) = diagnostic.places.split_first() {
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
        group =
            group.elements(chain_notes(chain).into_iter().map(|note| Level::NOTE.message(note)));
    }
    if let Some(help) = &diagnostic.help {
        group = group.element(Level::HELP.message(escaped(help)));
    }
    let renderer = if is_colored { Renderer::styled() } else { Renderer::plain() };
    let rendered = renderer.term_width(usize::from(u16::MAX)).render(&[group]) + "\n";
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

fn chain_notes(chain: &[Place]) -> Vec<String> {
    let note = |place: &Place| {
        let verb = match place.role {
            Role::Source => "sourced",
            Role::Import => "imported",
            Role::Call | Role::Fault => "called",
        };
        format!(
            "{verb} from {}:{}:{}",
            escaped(&place.line.file.name),
            place.line.number,
            place.column()
        )
    };
    let mut notes: Vec<String> = chain.iter().map(note).collect();
    if notes.len() > 2 * CHAIN_ENDS + 1 {
        let middle = CHAIN_ENDS..notes.len() - CHAIN_ENDS;
        notes.splice(middle.clone(), [format!("... and {} more ...", middle.len())]);
    }
    notes
}
