//! The ways to run boardsh from the command line.

mod args;
#[cfg(target_os = "linux")]
mod ceiling;
mod debug;
mod generated;
mod grade;
mod meter;
mod report;
mod run_args;
mod scripts;
mod status;
mod streams;

use std::process::ExitCode;

use crate::system::signals;
use args::{Args, Subcommand};

/// Runs the `boardsh` command with the process's own arguments.
pub fn main() -> ExitCode {
    crate::grade::sandbox::launch_if_asked();
    let (args, sources) = Args::from_process();
    // `colored` judges by standard output alone, so each stream is judged here instead.
    colored::control::set_override(true);
    // This switches the console itself to escape codes, whichever stream still leads to it.
    #[cfg(windows)]
    crossterm::ansi_support::supports_ansi();
    signals::listen();
    let status = match &args.subcommand {
        None => scripts::run(&args, sources),
        Some(Subcommand::Play) => scripts::play(&args),
        Some(Subcommand::Report(report)) => report::run(report, args.color),
        Some(Subcommand::Grade(grade)) => grade::run(grade, args.color),
        Some(Subcommand::Debug(debug)) => debug::run(debug, sources, args.color),
        Some(Subcommand::Completions { shell }) => generated::completions(*shell),
        Some(Subcommand::Man) => generated::man_page(),
    };
    signals::end_if_asked();
    ExitCode::from(status)
}
