//! C++ submissions.

mod build;
mod calls;
mod compiler;
mod declarations;
mod project;

pub use build::build;
pub use compiler::Compiler;
