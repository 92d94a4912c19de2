//! The limit on a value's weight, which is the number of its items at any depth.

use crate::base::diagnostic::{Cause, Diagnostic};
use crate::base::limits;

/// Checks that growing from `old` to `new` takes no more than the `room` that is left.
pub fn check_growth(old: usize, new: usize, room: usize) -> Result<(), Diagnostic> {
    if new > old + room { Err(too_large()) } else { Ok(()) }
}

pub fn check_weight(weight: usize) -> Result<(), Diagnostic> {
    if weight > limits::ITEMS { Err(too_large()) } else { Ok(()) }
}

#[cold]
pub fn too_large() -> Diagnostic {
    let limit = limits::spelled(limits::ITEMS);
    Cause::Limit.error(format!("a string, list or map is limited to {limit} items"))
}
