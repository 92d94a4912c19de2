//! The helpers that scripts compute with. Each has an entry in `syntax/catalog/`,
//! which has already checked the number of arguments.

pub mod chance;
pub mod lists;
pub mod numbers;
pub mod strings;

pub use super::arguments::Helped;
use super::arguments::{FIRST, SECOND, THIRD};
