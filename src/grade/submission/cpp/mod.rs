//! C++ submissions.

mod build;
mod calls;
mod compiler;
mod declarations;
mod includes;
mod project;
mod temporaries;
mod tracing;
mod visual_studio;

pub use build::build;
pub use compiler::Compiler;
