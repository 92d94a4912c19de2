//! How `boardsh grade` ends early.

use crate::front::cli::status;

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
