//! What a script computes with.

pub mod access;
mod arguments;
mod bulk;
pub mod change;
mod closure;
mod comparison;
mod display;
pub mod helpers;
mod list;
mod map;
mod operators;
mod position;
mod string;
#[allow(clippy::module_inception, reason = "a type stays in the file of its name")]
mod value;
mod weight;

pub use arguments::{Arg, Arguments, Written};
pub use closure::Closure;
pub use comparison::{Comparison, compare, contains, order};
pub use display::quoted;
pub use list::List;
pub use map::Map;
pub use operators::{Operator, arithmetic, negate};
pub use position::Position;
pub use string::Str;
pub use value::{Value, parse_integer};
