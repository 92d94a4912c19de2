//! How `boardsh grade` ends early, and what it says beside its report.

use std::io::Write;

use crate::front::cli::status;
use crate::show::escaped;

pub struct Refusal {
    pub status: u8,
    pub message: String,
}

pub fn wrong_call(message: impl Into<String>) -> Refusal {
    Refusal { status: status::WRONG_CALL, message: message.into() }
}

pub fn failure(message: String) -> Refusal {
    Refusal { status: status::FAILURE, message }
}

/// Tells the teacher something, apart from the report.
pub fn say(line: &str) {
    let _ = writeln!(std::io::stderr(), "{}", escaped(line));
}
