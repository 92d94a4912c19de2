//! The shell completions and the man page, which clap makes from the arguments.

use clap::CommandFactory;
use clap_mangen::Man;

use super::args::Args;
use super::status;

pub fn completions(shell: clap_complete::Shell) -> u8 {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), "boardsh", &mut script);
    status::print(&script)
}

/// One page, with a section for each tool that has options.
pub fn man_page() -> u8 {
    let mut page = Vec::new();
    let command = Args::command();
    // Writing to memory cannot fail.
    let _ = Man::new(command.clone()).render(&mut page);
    for tool in command.get_subcommands().filter(|tool| tool.get_opts().next().is_some()) {
        let mut options = Vec::new();
        let _ = Man::new(tool.clone()).render_options_section(&mut options);
        let heading = format!(".SH OPTIONS OF {}", tool.get_name().to_uppercase());
        page.extend(String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).bytes());
    }
    status::print(&page)
}
