//! From bytes to lines to the AST, and the catalog of commands.

pub mod ast;
mod blocks;
pub mod catalog;
pub mod command;
mod diagnostic;
mod encoding;
pub mod grammar;
pub mod import;
mod lines;
mod names;
mod parser;
mod quoting;
mod rows;
mod source;
mod walk;

pub use diagnostic::{Diagnostic, Place, Role, closest, counted, excerpt, slips_between};
pub use encoding::decode_whole;
pub use lines::LineReader;
pub use names::{Name, Names};
pub use parser::{Parsed, Parser, Recovery, SAVE_HEADER, SAVE_VERSION};
pub use quoting::{as_argument, quoted};
pub use rows::{BoardDraft, check_shape, looks_like_row};
pub use source::{KeptLine, Line, SourceFile, Span};
