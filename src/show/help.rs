//! The pages of `help`, from the catalog.

use super::wrap::unwrapped;
use super::{Style, Text};
use crate::language::syntax::catalog::{FAMILIES, Spec, TOOLS, TOPICS};
use crate::show::outcome::HelpPage;

const INDEX_WIDTH: usize = 79;

/// How the line breaks in the catalog's prose are treated.
type Flow = fn(&str) -> String;

/// If a terminal's `width` is given, each sentence is joined into one line so that it can be wrapped.
pub fn page(page: HelpPage, width: Option<usize>, text: &mut Text) {
    let flow: Flow = if width.is_some() { unwrapped } else { str::to_owned };
    match page {
        HelpPage::Index => index(width.map_or(INDEX_WIDTH, |width| width.min(INDEX_WIDTH)), text),
        HelpPage::Command(spec) => command(spec, flow, text),
        HelpPage::Topic(topic) => {
            text.styled(Style::Strong, topic.name).push("\n\n").line(flow(topic.text));
            text.end_line();
            example(topic.example, text);
        }
    }
}

fn index(width: usize, text: &mut Text) {
    for (family, commands) in FAMILIES {
        word_list(family, commands.iter().map(|spec| spec.name), width, text);
    }
    word_list("Topics", TOPICS.iter().map(|topic| topic.name), width, text);
    text.line("\nIn a terminal, outside this prompt:");
    for tool in &TOOLS {
        writeln!(text, "`{}` {}.", tool.call, tool.purpose);
    }
    text.line("\nType `help NAME` for any of these, such as `help touch`.");
}

fn word_list<'a>(
    heading: &str,
    words: impl Iterator<Item = &'a str>,
    width: usize,
    text: &mut Text,
) {
    const INDENT: usize = 20;
    text.styled(Style::Strong, heading).repeat(b' ', INDENT - heading.len());
    let mut column = INDENT;
    for word in words {
        if column + word.len() > width {
            text.end_line();
            text.repeat(b' ', INDENT);
            column = INDENT;
        }
        text.push(word).push("  ");
        column += word.len() + 2;
    }
    text.end_line();
}

fn command(spec: &Spec, flow: Flow, text: &mut Text) {
    text.styled(Style::Strong, &spec.usage()).push("\n\n").line(flow(spec.about));
    text.end_line();
    let width = spec.options.iter().map(|option| option.usage().len()).max().unwrap_or(0);
    for option in spec.options {
        text.push("  ")
            .styled(Style::Accent, &format!("{:width$}", option.usage()))
            .push("  ")
            .line(option.about);
    }
    if !spec.options.is_empty() {
        text.end_line();
    }
    for (label, fact) in [
        ("Also: ", spec.aliases.join(", ").as_str()),
        ("Value: ", spec.value),
        ("Cost: ", spec.cost),
    ] {
        if !fact.is_empty() {
            text.styled(Style::Strong, label).line(flow(fact).replace('\n', "\n  "));
        }
    }
    example(spec.example, text);
}

fn example(script: &str, text: &mut Text) {
    text.styled(Style::Strong, "Example:").end_line();
    for line in script.lines() {
        text.push("    ").line(line);
    }
}
