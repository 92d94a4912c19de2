//! Translates the AST to register code, in one pass.
//!
//! A `StatementCompiler` hands its expressions to an `ExpressionCompiler`, and both write their
//! instructions to a `Builder`.

mod builder;
mod expression_compiler;
mod statement_compiler;
mod top_level;
mod variables;

pub use top_level::{assertion, expression, statement};
pub use variables::free_uses;
