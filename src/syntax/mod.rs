//! From bytes to lines to the AST, and the catalog of commands.

pub mod ast;
mod blocks;
mod board;
pub mod catalog;
pub mod cells;
pub mod command;
mod encoding;
pub mod grammar;
pub mod import;
mod labels;
mod lines;
mod names;
mod parser;
mod quoting;
mod rows;
mod settings;
mod walk;

pub use encoding::{decode_text, decode_whole, doubt_about_encoding};
pub use lines::LineReader;
pub use names::{Name, Names};
pub use parser::{Expecting, Parsed, Parser, Quick, Recovery, SAVE_HEADER, SAVE_VERSION};
pub use quoting::as_argument;
pub use rows::{BoardDraft, looks_like_row};
pub use settings::check_shape;
