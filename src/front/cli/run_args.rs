//! How a submission is run, which `boardsh grade` and `boardsh debug` are told in the same way.

use std::path::PathBuf;
use std::time::Duration;

use crate::grade::{Limits, Origin, sandbox};
use crate::language::syntax::catalog::parse_duration;

#[derive(Debug, clap::Args)]
pub struct RunArgs {
    /// How this year's assignment differs: points, penalties, hidden checks, cases, a reference
    #[arg(long, value_name = "FILE.toml")]
    pub assignment: Option<PathBuf>,

    /// Where the player board's coordinates start [default: either]
    #[arg(long)]
    pub origin: Option<Origin>,

    /// Go on even where the system cannot confine a submission: for your own code, or in a container
    #[arg(long)]
    pub trust: bool,

    /// The time for one run
    #[arg(long, value_name = "TIME", default_value = "5s", value_parser = duration)]
    timeout: Duration,

    /// The memory for one run, on Linux
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = clap::value_parser!(u64).range(1..))]
    memory: u64,
}

impl RunArgs {
    pub fn limits(&self) -> Limits {
        Limits { time: self.timeout, memory_mib: self.memory }
    }

    /// Fails if a submission could not be confined, and is not trusted.
    pub fn check_confinement(&self) -> Result<(), String> {
        let Some(why) = (!self.trust).then(sandbox::why_unavailable).flatten() else {
            return Ok(());
        };
        Err(format!(
            "this system cannot keep a submission away from your files: {why}. \
             Add --trust if the code is your own, or if you are grading in a container"
        ))
    }
}

fn duration(word: &str) -> Result<Duration, String> {
    parse_duration(word).map_err(|error| error.message.clone())
}
