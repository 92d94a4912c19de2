//! The shell completions and the man page, which clap makes from the arguments.

use std::io::{self, Write};

use clap::{Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::args::Args;
use super::status;

pub fn completions(shell: clap_complete::Shell) -> u8 {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "boardsh", &mut script);
    status::print(&script)
}

pub fn man_page() -> u8 {
    let mut page = Vec::new();
    // Writing to memory cannot fail.
    let _ = write_man_page(&mut page);
    status::print(&page)
}

/// One page for everything. clap's own layout would cite a further page for each tool.
fn write_man_page(page: &mut Vec<u8>) -> io::Result<()> {
    let mut command = Args::command();
    command.build();
    let man = Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    synopsis(&command).to_writer(page)?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    exit_status(&command).to_writer(page)?;

    for tool in command.get_subcommands() {
        let mut section = Vec::new();
        let man = Man::new(tool.clone());
        man.render_description_section(&mut section)?;
        man.render_options_section(&mut section)?;
        exit_status(tool).to_writer(&mut section)?;
        let name = tool.get_name().to_uppercase();
        let section = String::from_utf8_lossy(&section)
            .replace(".SH DESCRIPTION", &format!(".SH BOARDSH {name}"))
            .replace(".SH OPTIONS", &format!(".SH OPTIONS OF {name}"));
        page.write_all(section.as_bytes())?;
    }
    Ok(())
}

fn synopsis(command: &Command) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", ["SYNOPSIS"]);
    for command in [command].into_iter().chain(command.get_subcommands()) {
        let usage = command.clone().render_usage().to_string();
        let calls = usage.lines().filter_map(|line| line.split_once("boardsh "));
        for (_, arguments) in calls.filter(|(_, arguments)| !arguments.contains("TOOL")) {
            roff.text([bold("boardsh "), roman(arguments)]).control("br", []);
        }
    }
    roff
}

fn exit_status(command: &Command) -> Roff {
    let mut roff = Roff::new();
    if let Some(text) = command.get_after_help() {
        roff.control("PP", []).text([roman(text.to_string())]);
    }
    roff
}
