//! Exit statuses.

use std::io::{self, Write};

use crate::base::stop::{Run, Stop};
use crate::run::view::Output;
use crate::show::escaped;
use crate::system::files;
pub use crate::system::signals::INTERRUPTED;

pub const SUCCESS: u8 = 0;
pub const FAILURE: u8 = 1;
pub const WRONG_CALL: u8 = 2;
/// What a shell reports for any program whose reader has gone.
pub const CLOSED_PIPE: u8 = 141;

/// Reports how a run ended, writes the last of its output, and gives its status.
pub fn conclude(output: &mut Output, result: Run<()>) -> u8 {
    let result = match result {
        Err(Stop::Error(error)) => output.report(&error),
        other => other,
    };
    match output.flush().and(result) {
        Err(Stop::OutputFailed(error)) => of_failed_output(&error),
        Err(Stop::Interrupted) => INTERRUPTED,
        Err(Stop::Quit(status)) if status != SUCCESS => status,
        _ if output.error_count() > 0 => FAILURE,
        _ => SUCCESS,
    }
}

/// Writes a tool's whole output.
pub fn print(bytes: &[u8]) -> u8 {
    match io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()) {
        Ok(()) => SUCCESS,
        Err(error) => of_failed_output(&error),
    }
}

fn of_failed_output(error: &io::Error) -> u8 {
    if error.kind() == io::ErrorKind::BrokenPipe {
        return CLOSED_PIPE;
    }
    complain(FAILURE, &format!("cannot write the output: {}", files::reason(error)))
}

/// Reports an error that has no place in a script, and gives `status` back.
pub fn complain(status: u8, message: &str) -> u8 {
    say(&format!("error: {message}"));
    status
}

/// Tells the user something, apart from the results.
pub fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{}", escaped(line));
}
