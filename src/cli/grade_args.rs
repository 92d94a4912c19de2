//! The arguments of `boardsh grade`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::grade::Origin;
use crate::syntax::catalog::parse_duration;

#[derive(Debug, clap::Args)]
#[command(after_help = "The program runs with your rights: this is no sandbox.\n\
    Exit status: 0 if every check passed, 1 if any failed, 2 if the program could not be started.")]
pub struct GradeArgs {
    /// The assignment
    pub game: GameName,

    /// The seed of the random games
    #[arg(long, value_name = "N", default_value_t = 2704)]
    pub seed: u64,

    /// How many random games to play
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = clap::value_parser!(u32).range(..=10_000))]
    pub cases: u32,

    /// Add a command file of your own as a check; may be repeated
    #[arg(long = "case", value_name = "FILE")]
    pub case_files: Vec<PathBuf>,

    /// Run only this check; may be repeated
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    pub only: Vec<String>,

    /// Leave this check out; may be repeated
    #[arg(long, value_name = "CHECK", value_delimiter = ',')]
    pub skip: Vec<String>,

    /// Run nothing: list the checks and their rules
    #[arg(long, group = "instead")]
    pub list: bool,

    /// The time for one run of the program
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = duration)]
    pub timeout: Duration,

    /// Where the course's coordinates start on the player board [default: 1]
    #[arg(long)]
    pub origin: Option<Origin>,

    /// Run nothing: print a C++ main for a student's Board class
    #[arg(long, group = "instead")]
    pub driver: bool,

    /// The form of the report on standard output
    #[arg(long, default_value = "text")]
    pub format: Format,

    /// Grade a class: once for each folder, as if called from there
    #[arg(long, value_name = "DIR", num_args = 1..)]
    pub each: Vec<PathBuf>,

    /// Keep each smallest failing input as DIR/CHECK.txt
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,

    /// Run nothing: write the inputs and their expected outputs to DIR
    #[arg(long, value_name = "DIR", group = "instead")]
    pub emit: Option<PathBuf>,

    /// The program to grade, and its arguments
    #[arg(last = true, value_name = "PROGRAM", required_unless_present = "instead")]
    pub program: Vec<OsString>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum GameName {
    /// A program that reads sgIn.txt and writes sgOut.txt
    Same,
    /// A program that answers commands on standard input
    Players,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Gradescope,
    Csv,
}

fn duration(word: &str) -> Result<Duration, String> {
    parse_duration(word).map_err(|error| error.message.clone())
}
