//! The commands that list what there is: `help`, `vars` and `resume --list`.

use unicode_width::UnicodeWidthStr;

use crate::base::diagnostic::Diagnostic;
use crate::language::value::{Arg, Arguments};
use crate::run::commands::{self, World};
use crate::run::interp::Globals;
use crate::show::outcome::{HelpPage, Outcome};

pub fn help(
    globals: &Globals,
    topic: Option<Arg>,
    args: Arguments,
) -> Result<Outcome<'static>, Diagnostic> {
    let Some(topic) = topic else { return Ok(Outcome::Help(HelpPage::Index)) };
    let name = args.word(topic)?;
    if let Some(def) = globals.names.find(&name).and_then(|name| globals.def(name)) {
        return Ok(Outcome::Lines(def.text.lines().map(|line| line.replace('\t', "  ")).collect()));
    }
    let page = commands::help_page(&name, &globals.def_names());
    page.map(Outcome::Help).map_err(|error| error.at(args.span(topic)))
}

pub fn vars(globals: &Globals) -> Outcome<'static> {
    let names = globals.variable_names();
    let width = names.iter().map(|name| name.width()).max().unwrap_or(0).min(20);
    let variables = names.iter().filter_map(|name| {
        let value = globals.visible(globals.names.find(name)?)?;
        let mut line = format!("${name:width$} = {}", value.excerpt());
        if let Some((cut, _)) = line.char_indices().nth(76) {
            line.replace_range(cut.., "...");
        }
        Some(line)
    });
    let mut defs: Vec<String> = globals
        .defs()
        .map(|def| {
            let words = [&def.name]
                .into_iter()
                .chain(&def.params)
                .map(|&name| globals.names.spelling(name));
            format!("def {}", words.collect::<Vec<_>>().join(" "))
        })
        .collect();
    defs.sort();
    Outcome::Lines(variables.chain(defs).collect())
}

pub fn visits(world: &World) -> Outcome<'static> {
    Outcome::Visits(world.waiting_visits().into_iter().map(|visit| visit.summary).collect())
}
