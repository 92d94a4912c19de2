//! Java submissions.

mod build;
mod declarations;

pub use build::{Tools, build};
