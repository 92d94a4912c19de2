//! A copy of a game's structure whose pointers can be set at will, and what is then wrong with it.
//!
//! Start with `workbench.rs`. The faults of Same's links are found in `pieces.rs`, and those of a
//! tree in `survey.rs`.

mod fault;
mod nodes;
mod pieces;
mod pointer;
mod survey;
#[cfg(test)]
mod tests;
#[allow(clippy::module_inception, reason = "a type stays in the file of its name")]
mod workbench;

pub use fault::Fault;
#[cfg(feature = "native")]
pub use fault::Flaw;
pub use nodes::Nodes;
pub use pieces::Pieces;
pub use pointer::{Node, Pointer};
pub use survey::Survey;
pub use workbench::{Edit, Workbench};
