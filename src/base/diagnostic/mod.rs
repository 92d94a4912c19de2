//! An error or a warning, with its place.

mod error;
mod source;
mod wording;

pub use error::{Cause, Diagnostic, Place, Role};
pub use source::{KeptLine, Line, SourceFile, Span};
pub use wording::{closest, counted, excerpt, listed, slips_between};
